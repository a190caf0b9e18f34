//! Scripts mean what docs/language.md says.

use sudocube::{Board, Report};

use crate::{EASY, HARD, folder, run_in};

fn solve(puzzle: &str, body: &str) -> Report {
    sudocube::compile("case.pas", &format!("program P; {body}")).unwrap().solve(&puzzle.parse().unwrap())
}

fn error(script: &str) -> String {
    match sudocube::compile("case.pas", script) {
        Ok(_) => panic!("`{script}` should be refused"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn statements_take_as_many_steps_as_they_say() {
    for (steps, body) in [
        (0, "begin ; ; end."),
        (1, "begin first Single; Single end end."),
        (1, "begin first for i := 1 to 3 do for j in [1, 2] do Single end end."),
        (3, "begin first begin for i := 1 to 3 do Single end end end."),
        (0, "begin for i := 3 to 2 do Single end."),
        (6, "begin for i := 3 downto 1 do for j := 1 to i do Single end."),
        (2, "begin if Single or Single then Single end."),
        (2, "begin if not Single and Single then else Single end."),
        (0, "begin if Steps > 0 then if Steps > 1 then else Single end."),
        (1, "begin if not Steps > 0 and Finds(Single) then Single end."),
        (4, "begin while Steps < 4 do Single end."),
        (0, "begin while Steps < 4 do; repeat until Steps > 0 end."),
        (2, "begin while Steps < 2 do begin Single; if Stuck then Single end end."),
        (
            3,
            "const N = 3; M = N; procedure S(n: Integer); begin for i := 1 to n do Single end; begin S(M) end.",
        ),
        (
            2,
            "procedure Rating; begin Single end; procedure Single; begin Rating; Single end; begin Single end.",
        ),
        (1, "begin for a in [Row, Box] do if a = Box then Single end."),
        (5, "begin repeat HiddenSingle until Count(Single(Row)) = 5 end."),
    ] {
        assert_eq!(solve(EASY, body).steps.len(), steps, "{body}");
    }
}

#[test]
fn sweep_reads_a_frozen_board() {
    let puzzle: Board = EASY.parse().unwrap();
    let singles: sudocube_core::Candidates =
        sudocube_core::Axis::ALL.into_iter().map(|it| puzzle.singles(it)).collect();
    assert_eq!(*solve(EASY, "begin sweep Single end.").board.placed(), *puzzle.placed() | singles);
}

#[test]
fn best_takes_the_step_that_removes_most() {
    let puzzle: Board = EASY.parse().unwrap();
    let all = sudocube::techniques(&["Single"]).unwrap().runner().all_hints(&puzzle).steps;
    let removed = |traced: &sudocube::TracedStep| traced.step.effect.removed_from(&puzzle).len();
    let best = removed(&solve(EASY, "begin best Single end.").steps[0]);
    assert_eq!(Some(best), all.iter().map(removed).max());
    assert!(best > removed(&all[0]));
}

#[test]
fn ratings_and_grades_follow_the_innermost_label() {
    let empty = EASY.matches('.').count();
    for (body, rating, grade) in [
        ("rating sum; begin while Single rated 0.1 do end.", format!("{}.{}", empty / 10, empty % 10), None),
        ("grades A <= 2, B; begin begin while Single rated 2 do end rated 9 end.", "2.0".into(), Some("A")),
        ("grades A <= 1, B <= 2; begin while Single rated 3 do end.", "3.0".into(), Some("B")),
        ("grades A, B, C; begin begin while Single rated 1 as B do end as C end.", "1.0".into(), Some("B")),
        ("grades A, B, C; begin Single rated 1 as A end.", "1.0".into(), Some("C")),
    ] {
        let report = solve(EASY, body);
        assert_eq!((report.rating.to_string(), report.grade.as_deref()), (rating, grade), "{body}");
    }
}

#[test]
fn an_assumption_keeps_only_the_steps_that_it_needs() {
    let report =
        solve(HARD, "uses Common; grades A, B; begin Singles rated 0; assume(Singles rated 99 as B) end.");
    let step = &report.steps.last().unwrap().step;
    assert_eq!((step.technique, report.rating.to_string().as_str()), ("Assumption", "9.0"));

    let mut before = solve(HARD, "uses Common; begin Singles end.").board;
    sudocube_core::proof::check(&before, step).unwrap();
    before.place(step.effect.eliminated().first().unwrap());
    for inner in &step.inner {
        assert!(inner.effect.removed_from(&before).intersects(&(step.truths - inner.truths).candidates()));
        before.apply(&inner.effect);
    }
    assert!(before.is_broken());
}

#[test]
fn a_copy_that_gets_solved_is_no_step() {
    let report = solve(EASY, "uses Common; begin while Empty > 1 do Single; assume(Singles) end.");
    assert_eq!((report.outcome.name(), report.board.empty().len()), ("stuck", 1));
}

#[test]
fn an_error_names_its_cause_and_place() {
    for (script, place, words) in [
        ("program P;\nbegin\n  NakedSingel\nend.", "3:3", "did you mean 'NakedSingle'?"),
        ("program P;\nbegin\n  Single\n  Pointing\nend.", "4:3", "expected ';' or 'end', found 'Pointing'"),
        ("program P;\r\nbegin\r  Fish(9)\r\nend.", "3:8", "the size of Fish must be 2 to 4"),
        ("\u{feff}program P; begin Fish(4..2) end.", "1:23", "the range 4..2 is empty"),
        ("program P; begin HiddenSingle(Digit) end.", "1:31", "must be Box, Column or Row"),
        ("program P; begin Pointing(2) end.", "1:27", "Pointing takes no argument"),
        ("program P; begin Fish(Row) end.", "1:23", "expected an integer"),
        ("program P; begin for n := 2 to 5 do Fish(n) end.", "1:42", "2 to 4"),
        ("program P; procedure Q; begin Fish(7) end; begin end.", "1:36", "2 to 4"),
        ("program P; procedure Q; begin Q end; begin Q end.", "1:31", "no recursion"),
        ("program P; procedure Q(n: Integer); begin end; begin Q end.", "1:54", "takes 1 argument, not 0"),
        ("program P; procedure Q; begin end; begin sweep Q end.", "1:48", "is a procedure"),
        ("program P; begin (* é\nend.", "1:18", "never closed"),
        ("program P; begin if Stuck then end.", "1:21", "needs a repeat or while"),
        ("program P; begin repeat while Stuck do until Stuck end.", "1:31", "always hold"),
        ("program P; begin if Pearl > 2 then end.", "1:21", "--where"),
        ("program P; grades Easy; begin Single as Eazy end.", "1:41", "did you mean 'Easy'?"),
        ("program P; begin Single rated 1.25 end.", "1:31", "one place"),
        ("program P; const A = 1; a = 2; begin end.", "1:25", "already declared"),
        ("program P; uses Nothing; begin end.", "1:17", "no Nothing.pas"),
        (
            "program P; begin if Single then; else end.",
            "1:34",
            "a statement or 'end', found 'else'; a ';' before",
        ),
        ("program P; begin end", "1:21", "expected '.'"),
        ("unit U; rating sum; end.", "1:9", "a unit has no rating"),
    ] {
        let error = error(script);
        assert!(error.contains(&format!("case.pas:{place}\n")) && error.contains(words), "{script}\n{error}");
    }
}

#[test]
fn each_limit_is_named() {
    let nested = |depth: usize| format!("program P; {}{}.", "begin ".repeat(depth), "end ".repeat(depth));
    let calls = |count: usize, body: &dyn Fn(usize) -> String| {
        let chain: String =
            (1..=count).map(|n| format!("procedure P{n}; begin {} end;", body(n - 1))).collect();
        format!("program P; procedure P0; begin Single end; {chain} begin P{count} end.")
    };
    for (script, limit) in [
        (nested(65), "64"),
        (format!("program P; begin if {}Single then end.", "not ".repeat(50_000)), "64"),
        (format!("program P; begin {} end.", "if Single then else ".repeat(20_000)), "64"),
        ("program P; begin for i := 1 to 99999999999 do; end.".into(), "100,000"),
        (calls(40, &|n| format!("P{n}; P{n}")), "100,000"),
        (calls(5_000, &|n| format!("P{n}")), "512"),
        (calls(5, &|n| format!("assume(P{n})")), "limit of 4"),
        (format!("program P; begin end.{}", " ".repeat(1 << 20)), "1 MiB"),
    ] {
        assert!(error(&script).contains(limit), "{limit}");
    }
    let flat = format!("program P; begin if {} then end.", ["not XWing"; 200].join(" and "));
    for script in [nested(64), flat, calls(4, &|n| format!("assume(P{n})")), calls(200, &|n| format!("P{n}"))]
    {
        sudocube::compile("case.pas", &script).unwrap();
    }
}

#[test]
fn units_are_found_beside_the_script_and_not_passed_on() {
    let folder = folder(&[
        ("MINE.pas", "unit Mine; uses Common; procedure Go; begin Singles as Hard end; end."),
        ("twin.pas", "unit Twin; procedure Go; begin end; end."),
        ("a.pas", "unit A; uses B; end."),
        ("b.pas", "unit B; uses A; end."),
        ("good.pas", "program P; uses mine; grades Easy, Hard, Worse; begin Go end."),
        ("hidden.pas", "program P; uses Mine; begin Singles end."),
        ("clash.pas", "program P; uses Mine, Twin; begin Go end."),
        ("cycle.pas", "program P; uses A; begin end."),
    ]);
    let ran = |script| run_in(folder.path(), &["solve", "-f", "json", "-s", script, EASY], "");
    let record = &ran("good.pas").records()[0];
    assert_eq!((&record["grade"], &record["steps"][0]["line"]), (&"Hard".into(), &"common.pas:5".into()));
    assert!(ran("hidden.pas").err.contains("unknown name 'Singles'"));
    assert!(ran("clash.pas").err.contains("declared by both Mine and Twin"));
    assert!(ran("cycle.pas").err.contains("A uses B uses A"));
}

#[test]
fn check_warns_of_what_can_never_fire() {
    for (body, warns) in [
        ("first Subset(2); NakedPair end", true),
        ("repeat Single until Stuck; NakedSingle", true),
        ("if not (Pointing or Claiming) then Claiming", true),
        ("first NakedPair; Subset(2) end", false),
        ("Single; Single", false),
        ("repeat Single until Steps > 3; Single", false),
    ] {
        let folder = folder(&[("case.pas", &format!("program P; begin {body} end."))]);
        let ran = run_in(folder.path(), &["check", "case.pas"], "");
        assert_eq!((ran.status, ran.err.contains("can never fire")), (0, warns), "{body}");
    }
}

#[test]
fn the_bundled_scripts_earn_no_warning() {
    for script in sudocube_dsl::BUNDLED {
        let ran = crate::run(&["check", script.name], "");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{}", script.name);
    }
}
