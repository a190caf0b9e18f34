//! Variables, division, `Available`, ratings that are worked out, and `Label`.

use itertools::Itertools;
use sudocube::geometry::Candidates;
use sudocube::{Board, Rating, Strategy};
use sudocube_core::generate;

use crate::analysis::errs;
use crate::{EASY, HARD, MEDIUM, folder, puzzles, run, run_in};

fn program(text: &str) -> Strategy {
    sudocube::compile("p.pas", &format!("program P; uses Common; {text}.")).unwrap()
}

fn board(puzzle: &str) -> Board {
    puzzle.parse().unwrap()
}

/// The value of `number` after a run on `puzzle`.
fn shown(strategy: &Strategy, puzzle: &Board, number: &str) -> f64 {
    strategy.quantity(number).unwrap().of(&strategy.rate(puzzle)).unwrap()
}

/// Runs the command with `script` as `p.pas`.
fn with_script(script: &str, arguments: &[&str], input: &str) -> crate::Ran {
    let folder = folder(&[("p.pas", script)]);
    run_in(folder.path(), &[arguments, &["-s", "p.pas"]].concat(), input)
}

#[test]
fn numbers_divide_as_in_pascal_whether_they_are_constant_or_not() {
    for (number, value) in [
        ("7 * U / 2", 3.5),
        ("7 * U div 2", 3.0),
        ("(-7 * U) div 2", -3.0),
        ("(-7 * U) mod 3", -1.0),
        ("1 + 8 * U / 4 * 3", 7.0),
        ("U / 0 + U div 0 + U mod 0", 0.0),
        ("Min(U, 0.5) + Max(U, -3) + Abs(U - 5)", 5.5),
        ("U / 3 * 3000000", 1e6),
        ("U / 4", 0.3),
        ("-U / 4", -0.3),
        // Only a product of two decimals is rounded.
        ("100 * (0.5 * U * 0.5)", 30.0),
        ("100 * (U / 2 * 0.5)", 25.0),
    ] {
        for declaration in ["const U = 1; begin end", "var U: Integer; begin U := 1 end"] {
            assert_eq!(shown(&program(declaration), &board(EASY), number), value, "{declaration}: {number}");
        }
    }
    let growing = program("var x: Real; begin x := 2; for i := 1 to 99 do x := x * x / (1 / 1000) end");
    assert_eq!(shown(&growing, &board(EASY), "x"), 1e14);
    let harmonic = program("var x: Real; begin for i := 1 to 10000 do x := x + 1000 / i end");
    assert_eq!(shown(&harmonic, &board(EASY), "x"), 9787.6);
}

#[test]
fn variables_start_at_0_for_each_puzzle_and_each_call() {
    let strategy = program(
        "var total: Integer;
         procedure Add(n: Integer); var own: Integer; begin own := own + n; Single; total := total + own + n end;
         begin Add(1); Add(Steps + 10) end",
    );
    let total = strategy.quantity("total").unwrap();
    let mut runner = strategy.runner();
    for _ in 0..2 {
        assert_eq!(total.of(&runner.rate(&board(EASY))), Some(24.0));
    }
}

#[test]
fn a_copy_reads_the_variables_and_its_changes_are_thrown_away() {
    let stuck = program("begin Singles end").rate(&board(HARD)).board;
    for (statement, steps) in [
        ("assume(Trial)", 1.0),
        ("Refute(Trial)", 1.0),
        ("best Pointing before Trial", 1.0),
        ("if Backdoor(Trial) < 3 then Pointing", 1.0),
        ("if Available(assume(Trial)) > 5 then Pointing", 1.0),
        ("n := 2; if Available(assume(Trial)) > 5 then Pointing; n := 1", 0.0),
    ] {
        let strategy = program(&format!(
            "var n: Integer; procedure Trial; begin n := n + 1; if n = 2 then Singles end;
             begin n := 1; {statement} end"
        ));
        assert_eq!(["n", "Steps"].map(|it| shown(&strategy, &stuck, it)), [1.0, steps], "{statement}");
        let solved = strategy.runner().check_proofs(true).solve(&stuck);
        assert_eq!(solved.steps.len() as f64, steps, "{statement}");
    }
    let sweeping = program(
        "var n: Integer; procedure T; begin if n = 1 then Singles end; begin n := 1; sweep assume(T) end",
    );
    assert_eq!(sweeping.solve(&stuck).board, program("begin sweep assume(Singles) end").solve(&stuck).board);
}

#[test]
fn available_counts_the_candidates_of_all_hints_and_leaves_them_to_be_taken() {
    for call in ["Single", "HiddenSingle(Box)", "FullHouse", "[NakedSingle, Pointing]", "Subset(2)", "XChain"]
    {
        let counting = program(&format!("var n: Integer; begin n := Available({call}); {call} end"));
        let listing = sudocube::techniques(&[call]).unwrap();
        let advancing = program("begin while Empty > 40 do Single end");
        let mut most = 0;
        for position in (0..8).map(|seed| advancing.rate(&generate::puzzle(seed)).board) {
            let steps = listing.runner().all_hints(&position).steps;
            let count = steps.iter().map(|it| it.step.effect.decided()).collect::<Candidates>().len();
            assert_eq!(shown(&counting, &position, "n"), count as f64, "{call}");
            assert_eq!(counting.rate(&position).board, listing.rate(&position).board, "{call}");
            assert_eq!(shown(&program("begin end"), &position, &format!("Available({call})")), count as f64);
            most = most.max(count);
        }
        assert!(most > 0, "{call}");
    }
}

#[test]
fn available_counts_all_digits_in_a_hint_and_works_on_other_sizes() {
    let script = "program P; begin Single rated Available([FullHouse, Single]) end.";
    let rating = |arguments: &[&str], puzzle| {
        with_script(script, arguments, puzzle).records()[0]["steps"][0]["rating"].clone()
    };
    let digit = program("begin Single end").hint(&board(EASY)).unwrap().step.effect.placed().unwrap();
    let digit = digit.digit.to_string();
    let all = shown(&program("begin end"), &board(EASY), "Available(Single)");
    assert_eq!(rating(&["hint", "-f", "json", "--digit", &digit], EASY), all);
    assert_eq!(rating(&["hint", "-f", "json", "--all"], EASY), all);
    assert_eq!(rating(&["solve", "-f", "json"], ".2433.2143.2213."), 4.0);
}

#[test]
fn a_rating_is_worked_out_once_before_its_action_and_the_innermost_wins() {
    let ratings = |statements: &str| {
        let report = program(&format!("begin {statements} end")).solve(&board(EASY));
        report.steps.iter().map(|it| it.step.rating.to_string()).join(" ")
    };
    assert_eq!(ratings("for i := 1 to 3 do Single rated Steps / 4"), "0.0 0.3 0.5");
    assert_eq!(ratings("Single rated 1; begin Single; Single end rated Steps + 1"), "1.0 2.0 2.0");
    assert_eq!(
        ratings("begin Single rated Steps + 7; Single rated 3; Single end rated Steps + 1"),
        "7.0 3.0 1.0"
    );
    assert_eq!(ratings("Single rated Steps - 5"), "0.0");
}

#[test]
fn a_formula_gives_the_rating_and_the_grade_but_not_the_pearl() {
    let strategy = program(
        "var sum: Real; rating sum; grades Low <= 1, Middle <= 5, High;
         begin sum := 10 / 3; Singles rated 9 end",
    );
    for report in [strategy.rate(&board(EASY)), strategy.solve(&board(EASY))] {
        assert_eq!([report.rating, report.pearl], [33, 90].map(Rating::from_tenths));
        assert_eq!(report.grade.as_deref(), Some("Middle"));
    }
    assert_eq!(strategy.rate(&board(HARD)).grade, None);
    let rating = |declaration: &str| {
        program(&format!("{declaration}; begin Single rated 2; Single rated 3 end"))
            .rate(&board(EASY))
            .rating
            .tenths()
    };
    assert_eq!(rating("rating Max(Rating, 1) * 10 + Pearl + Backdoor(Singles)"), 320);
    assert_eq!(rating("const Max = 7; rating max"), 30);
    assert_eq!(rating("rating 1 - Steps"), 0);
}

#[test]
fn a_filter_gives_up_only_on_runs_that_fail_it() {
    let strategy = program(
        "var n: Integer; rating 60 / n; grades Low <= 5, High;
         begin repeat n := n + 1; first sweep Single; Aic rated 99 + n; assume(Singles) end until Stuck end",
    );
    for condition in [
        "Rating < 5",
        "Grade = Low",
        "n > 12",
        "Steps mod 2 = 0",
        "Abs(Steps - 57) < 2",
        "100 / (Steps - 57) > 0",
        "Min(Steps, 58) div 2 = 28",
    ] {
        let filter = strategy.filter(condition).unwrap();
        let kept = (0..20).map(generate::puzzle).filter(|puzzle| {
            let holds = filter.holds(&strategy.rate(puzzle));
            assert_eq!(
                strategy.runner().rate_if(puzzle, &filter).is_some(),
                holds,
                "{condition} on {puzzle}"
            );
            holds
        });
        assert!((1..20).contains(&kept.count()), "{condition} tells no puzzles apart");
    }
}

#[test]
fn generate_refuses_only_what_no_run_can_show() {
    let script = "program P; uses Common; var x: Real; rating 1; begin x := 1 / 4; Singles rated 2 end.";
    for (condition, status) in [
        ("(Rating < 1.5) and (Pearl > 1.5)", 0),
        ("(x > 0.2) and (x < 0.3)", 0),
        ("(x > 0.3) and (x < 0.2)", 2),
        ("(Rating > 0.2) and (Rating < 0.3)", 2),
        ("Label > 0", 2),
    ] {
        let ran = with_script(script, &["generate", "--seed", "1", "--where", condition], "");
        assert_eq!(ran.status, status, "{condition}: {ran:?}");
    }
}

#[test]
fn a_brief_snapshot_does_not_lock_a_formula_that_the_order_of_singles_moves() {
    let script = |singles: &str| {
        format!(
            "program P; rating Count(NakedSingle); grades Low <= 20, High;
             begin repeat first {singles}; Pointing end until Stuck end."
        )
    };
    let files =
        [("a.pas", script("NakedSingle; HiddenSingle")), ("b.pas", script("HiddenSingle; NakedSingle"))];
    let folder = folder(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    let snapshot =
        |flags: &[&str]| run_in(folder.path(), &[&["snapshot", "--dir", "d"], flags].concat(), MEDIUM).status;
    assert_eq!([snapshot(&["-s", "a.pas", "--update", "--brief"]), snapshot(&["-s", "b.pas"])], [0, 0]);
}

#[test]
fn a_number_can_be_written_with_nine_places() {
    let strategy = program("const Share = 0.25; var x: Real; begin x := Share * 0.125 + 0.000000001 end");
    assert_eq!(shown(&strategy, &board(EASY), "x * 1000000000"), 31_250_001.0);
    // Zeros at the end make no finer kind.
    assert_eq!(shown(&strategy, &board(EASY), "0.50 * 0.50 * 100"), 30.0);
}

#[test]
fn label_is_the_first_number_in_the_label() {
    for (label, number) in [
        ("time 312.5 s, 3 players", Some(312.5)),
        ("day-7", Some(7.0)),
        ("No.7", Some(7.0)),
        ("z = -.5", Some(-0.5)),
        ("7.1/1.2/1.2", Some(7.1)),
        ("é 12.", Some(12.0)),
        ("1,720 s", Some(1720.0)),
        ("1'234'567", Some(1_234_567.0)),
        ("1\u{202f}720", Some(1720.0)),
        ("1,720.5", Some(1720.5)),
        ("1.720,5", Some(1720.5)),
        ("1.720", Some(1.72)),
        ("86,5 s", Some(86.5)),
        ("0,125", Some(0.125)),
        ("12:30", Some(750.0)),
        ("1:02:03.5", Some(3723.5)),
        ("3:1", Some(3.0)),
        ("1,2,3", Some(1.0)),
        ("7,1.2", Some(7.0)),
        ("1.10.2026", Some(1.1)),
        ("#5 30 s", Some(5.0)),
        ("Monday", None),
    ] {
        assert_eq!(sudocube_dsl::label_number(label), number, "{label}");
    }
    assert_eq!(sudocube_dsl::label_number(&"9".repeat(60)).map(f64::round), Some(1e14));
    let input = format!("{EASY} time 300\n{EASY} Monday\n{EASY}\n{EASY} time 20\n");
    let records = run(&["rate", "--show", "Label / 2", "-f", "json"], &*input).records();
    let values = records.iter().map(|record| record["shown"]["Label / 2"].as_f64()).collect_vec();
    assert_eq!(values, [Some(150.0), None, None, Some(10.0)]);
    for command in ["rate -f json", "compare -s basics -s cube -f json"] {
        let arguments = command.split(' ').chain(["--where", "Label < 100"]).collect_vec();
        assert_eq!(run(&arguments, &*input).records().len(), 1, "{command}");
    }
}

#[test]
fn a_comma_between_the_fields_of_a_row_is_no_part_of_a_number() {
    for (line, number) in [
        ("$,303,120", 303.0),
        ("$,86,5,é", 86.0),
        ("303,120,$", 303.0),
        ("$,1.5,120", 1.5),
        ("$,\"1,720\",3", 1720.0),
        ("$ 1,720", 1720.0),
        ("$;86,5", 86.5),
    ] {
        let records = run(&["rate", "--show", "Label", "-f", "json"], line.replace('$', EASY)).records();
        assert_eq!(records[0]["shown"]["Label"].as_f64(), Some(number), "{line}");
    }
}

#[test]
fn text_names_each_shown_number_and_still_reads_back() {
    let script = "program P; uses Common; var killer, diagonal: Integer; begin killer := 12; Singles end.";
    let small = run(&["generate", "--seed", "1", "--rules", "4x4,antiknight"], "").out;
    let input = format!("{EASY} Monday\n{HARD}\n{small}");
    let read = |text: &str| run(&["count", "-f", "json", "--fields", "puzzle,label,rules"], text).out;
    let numbers = ["--show", "killer", "--show", "diagonal { # } +\n1"];
    let rated = with_script(script, &[&["rate"][..], &numbers].concat(), &input).out;
    assert!(rated.contains(", killer 12, diagonal + 1 1  # Monday\n"), "{rated}");
    assert_eq!(read(&rated), read(&input));
    let solved = |flags: &[&str]| read(&with_script(script, &[&["solve"], flags].concat(), &input).out);
    assert_eq!(solved(&numbers), solved(&[]));
}

#[test]
fn a_profile_lists_available_but_no_procedure_that_only_measures() {
    let script = "program P; var n: Integer; procedure Look; begin n := Available(Single) end; begin Look; Pointing end.";
    let records = with_script(script, &["profile", "-f", "json"], &puzzles(3)).records();
    let calls = records.iter().map(|record| format!("{} {}", record["call"], record["tries"])).join(", ");
    assert_eq!(calls, r#""Single" 3, "Pointing" 3"#);
}

#[test]
fn the_new_words_are_not_reserved() {
    let strategy = program(
        "const div = 7; mod = 2; Min = 1; var var, Real, Label, Grade: Integer;
         procedure Available; begin Single end;
         begin var := div div mod; Real := div mod mod + Min; Label := 5; Grade := 6; Available end",
    );
    assert_eq!(shown(&strategy, &board(EASY), "var * 100 + Real * 10 + Label + Steps"), 326.0);
    assert!(strategy.filter("Grade = 6").unwrap().holds(&strategy.rate(&board(EASY))));
}

#[test]
fn errors_name_their_cause_and_place() {
    for (marked, cause) in [
        ("begin n := @Empty / 2 end", "'n' is an Integer, and this number may have a fraction"),
        ("begin n := @x end", "declare it as Real"),
        ("begin x := @Row end", "expected a number"),
        ("begin Fish(@n) end", "'n' is a variable, and a constant is needed"),
        ("begin for i := 1 to @n + 1 do end", "'n' is a variable, and a constant is needed"),
        ("procedure Q(k: Integer); begin Fish(@k) end; begin Q(n) end", "only the run knows"),
        ("procedure Q(k: Integer); begin @for i := 1 to k do end; begin Q(n) end", "only the run knows"),
        ("procedure Q(k: Integer); begin end; begin Q(@x) end", "expected an integer"),
        ("procedure Q(k: Integer); var @K: Real; begin end; begin end", "already declared"),
        ("procedure Q; var k: Real; begin end; begin @k := 1 end", "unknown name 'k'"),
        ("const C = 1; begin @C := 2 end", "'C' cannot be assigned"),
        ("begin for i := 1 to 2 do @i := 2 end", "'i' cannot be assigned"),
        ("begin n @= 2 end", "an assignment is written ':='"),
        ("begin n := n div @x end", "div and mod take integers"),
        ("begin n := @Min(1) end", "Min takes two numbers"),
        ("begin n := @Available end", "Available takes one technique"),
        ("begin if @n then end", "'n' is a value"),
        ("begin x := @Label end", "known only to --where and --show"),
        ("rating @Label; begin end", "known only to --where and --show"),
        ("var b: @Boolean; begin end", "expected 'Integer' or 'Real'"),
        ("begin x := @0.0000000001 end", "9 decimal places at most"),
        ("grades A <= @2.25, B; begin end", "a rating has one place"),
        ("const C = @1 / 0; begin end", "divides by 0"),
        ("const C = @5 in 1..4; begin end", "outside the range 1..4"),
        ("const C = 2 in @4..1; begin end", "this range is empty"),
        ("const C = @Row in 1..4; begin end", "takes integers, or decimals"),
        ("const C = 2 in 1.0..4; begin Fish(@C) end", "expected an integer"),
    ] {
        let marked = format!("program P; var n: Integer; x: Real; {marked}.");
        errs(&marked);
        let error = sudocube::compile("p.pas", &marked.replace('@', "")).unwrap_err();
        assert!(error.to_string().contains(cause), "{marked}: {error}");
    }
    let many = (0..1001).map(|number| format!("v{number}")).join(", ");
    let error = sudocube::compile("p.pas", &format!("program P; var {many}: Real; begin end.")).unwrap_err();
    assert!(error.to_string().contains("the limit is 1000 variables"));
}

#[test]
fn fmt_spaces_and_spells_the_new_forms() {
    let untidy = "program P;\nCONST W=1.0 IN 0.0 .. 5.0;\nVAR\nn:INTEGER;\nx,y:real;\nRATING max(X,1)/2;\n\
                  procedure Q;\n  var k:integer;\nbegin\nK:=N DIV 2+\navailable(single) MOD 3\nend;\nbegin Q end.\n";
    let tidy = "program P;\nconst W = 1.0 in 0.0..5.0;\nvar\n  n: Integer;\n  x, y: Real;\nrating Max(x, 1) / 2;\n\
                procedure Q;\nvar k: Integer;\nbegin\n  k := n div 2 +\n    Available(Single) mod 3\nend;\nbegin Q end.\n";
    assert_eq!(run(&["fmt", "-"], untidy).out, tidy);
}
