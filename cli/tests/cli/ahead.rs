//! Sets of techniques, looking ahead, and arithmetic.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;
use sudocube::geometry::Candidate;
use sudocube::{Board, Outcome, Report, Strategy};
use sudocube_core::generate;

use crate::{EASY, HARD, run};

fn program(text: &str) -> Strategy {
    sudocube::compile("p.pas", &format!("program P; uses Common; {text}.")).unwrap()
}

fn body(statements: &str) -> Strategy {
    program(&format!("begin {statements} end"))
}

fn error(text: &str) -> String {
    sudocube::compile("p.pas", &format!("program P; uses Common; {text}.")).unwrap_err().to_string()
}

fn names(report: &Report) -> Vec<&str> {
    report.steps.iter().map(|traced| traced.step.technique).collect()
}

/// Where the basics get stuck on some seeded puzzles.
fn stuck_positions(count: usize) -> Vec<Board> {
    let basics = body("Basics");
    (0..)
        .map(|seed| basics.rate(&generate::puzzle(seed)).board)
        .filter(|it| !it.is_solved())
        .take(count)
        .collect()
}

#[test]
fn a_set_offers_the_steps_of_each_member_in_turn() {
    let members = ["XYWing", "Fish(2..3)", "XChain(3)"];
    let set = program("const Few = [XYWing, Fish(2..3)]; Same = Few; begin [Same, XChain(3), XYWing] end");
    let best = body(&format!("best [{}]", members.join(", ")));
    for position in stuck_positions(12) {
        let steps = |strategy: &Strategy| {
            strategy.runner().all_hints(&position).steps.into_iter().map(|traced| traced.step).collect_vec()
        };
        let all = steps(&sudocube::techniques(&members).unwrap());
        assert_eq!(steps(&set), all);
        assert_eq!(set.hint(&position).map(|it| it.step.technique), all.first().map(|step| step.technique));
        let removed = |step: &sudocube::Step| step.effect.removed_from(&position).len();
        assert!(best.hint(&position).map(|it| removed(&it.step)) >= all.iter().map(removed).max());
        assert!(all.iter().all(|step| step.technique != "XChain" || step.truths.len() <= 3));
    }
}

#[test]
fn a_set_can_hold_an_assumption_and_be_counted() {
    let strategy = program("const Any = [Single, assume(Singles)]; begin while Count(Any) < 30 do Any end");
    let report = strategy.solve(&HARD.parse().unwrap());
    assert!(
        report.steps.len() == 30
            && names(&report)[0] != "Assumption"
            && names(&report).contains(&"Assumption")
    );
    assert!(strategy.filter("Count(Any) = 30").unwrap().holds(&report));
}

#[test]
fn a_choice_that_was_made_on_a_copy_is_made_anew_if_a_variable_differs() {
    let taken = |position: &Board, statements: &str| {
        let moves = "var deep: Integer;
            procedure Follow; begin if deep = 1 then Basics end;
            procedure Move; begin best [XYWing, XChain, XYChain] before Follow end;";
        let report = program(&format!("{moves} begin {statements} end")).solve(position);
        report.steps.into_iter().map(|traced| traced.step).collect_vec()
    };
    let mut differing = 0;
    for position in stuck_positions(8) {
        let deep = taken(&position, "deep := 1; Move");
        assert_eq!(taken(&position, "deep := 1; if not Solves(Move) then Move"), deep);
        assert_eq!(taken(&position, "if not Solves(Move) then begin deep := 1; Move end"), deep);
        differing += usize::from(taken(&position, "Move") != deep);
    }
    assert!(differing > 0);
}

#[test]
fn best_before_takes_the_step_that_gets_furthest() {
    let basics = body("Basics");
    let ahead = body("best [XYWing, XChain, Aic(4)] before Basics rated 9.9");
    for position in stuck_positions(12) {
        let offered = ahead.runner().all_hints(&position).steps;
        let wanted = offered.iter().min_by_key(|traced| {
            let mut copy = position.clone();
            copy.apply(&traced.step.effect);
            (basics.rate(&copy).board.open().len(), traced.step.truths.len())
        });
        let report = ahead.solve(&position);
        assert_eq!(report.steps.iter().collect_vec(), Vec::from_iter(wanted));
        assert_eq!(
            (ahead.rate(&position).board, ahead.rate(&position).rating),
            (report.board, report.rating)
        );
    }
}

#[test]
fn two_moves_deep_gets_at_least_as_far_as_two_single_moves() {
    let script = |first: &str| {
        program(&format!(
            "procedure Move; begin Basics; best XChain before Basics; Basics end;
             begin best XChain before {first}; Move end"
        ))
    };
    let left =
        |position| ["Move", "Basics"].map(|first| Reverse(script(first).rate(position).board.open().len()));
    let positions = stuck_positions(25);
    assert!(positions.iter().map(left).all(|[deep, shallow]| deep >= shallow));
}

#[test]
fn shortest_takes_fewer_steps_than_human_and_no_chain_crosses_itself() {
    let basic = body("Basics; FullHouse; LockedSubset").step_names();
    let beyond_basics = |name| {
        let strategy = sudocube::strategy(name).unwrap();
        let reports = stuck_positions(10).iter().map(|position| strategy.solve(position)).collect_vec();
        assert!(reports.iter().all(|report| report.outcome.is_solved()));
        let steps = reports.into_iter().flat_map(|report| report.steps).map(|traced| traced.step);
        steps.filter(|step| !basic.contains(step.technique) && step.truths.len() != 1).collect_vec()
    };
    let crosses_itself = |step: &sudocube::Step| {
        let strong = step.links.iter().filter(|link| link.strong);
        let mut terms = strong.flat_map(|link| [link.from, link.to]).collect_vec();
        let first = terms.first().copied();
        terms.pop_if(|last| Some(*last) == first);
        step.technique.ends_with("Aic") && !terms.iter().flat_map(|term| term.iter()).all_unique()
    };
    let steps = beyond_basics("shortest");
    assert!(3 * steps.len() < 2 * beyond_basics("human").len());
    assert!(!steps.iter().any(crosses_itself));

    let listed =
        |call| sudocube::techniques(&[call]).unwrap().runner().all_hints(&stuck_positions(1)[0]).steps;
    assert!(listed("AlsAic").iter().any(|traced| crosses_itself(&traced.step)));
    assert!(!listed("AlsAic(40, 0)").iter().any(|traced| crosses_itself(&traced.step)));
}

#[test]
fn shortest_is_not_the_longer_where_human_has_a_rare_step() {
    let basic = body("Basics; FullHouse; LockedSubset").step_names();
    let sk_loop = ".....9..4.3.624.7.4.........7.9...3.1.3.7..9..6......2.....75...9.2.1.6...83.....";
    let tridagon = ".69..4...5..8.7.9.7...6..54....7..868.75....964..98...9.8.....7.5...9.21.7.......";
    let hidden_rectangle =
        "...1..96...3.7...58..59.1.....8..4.67.8.......1...5......4......2...159.98....3..";
    for puzzle in [sk_loop, tridagon, hidden_rectangle] {
        let beyond_basics = |name| {
            let report = sudocube::strategy(name).unwrap().rate(&puzzle.parse().unwrap());
            assert!(report.outcome.is_solved());
            let counts = report.counts.iter().filter(|(technique, _)| !basic.contains(technique));
            counts.map(|(_, count)| count).sum::<usize>()
        };
        assert!(beyond_basics("shortest") <= beyond_basics("human"), "{puzzle}");
    }
}

#[test]
fn shortest_knows_all_that_human_does() {
    let names = |name| sudocube::strategy(name).unwrap().step_names();
    // Each is a case of a single, a subset or a chain.
    let special_cases =
        ["FullHouse", "LockedPair", "LockedTriple", "RemotePair", "SimpleColors", "TurbotFish"];
    // On other rules, these only put off an assumption.
    let for_variants = ["Braid", "LargeSubset", "SetEquivalence", "Whip"];
    let special_cases = special_cases.into_iter().chain(for_variants).sorted().collect_vec();
    assert_eq!(names("human").difference(&names("shortest")).copied().collect_vec(), special_cases);
}

#[test]
fn solves_and_backdoor_measure_and_change_nothing() {
    let solves_with = |position: &Board, digits: Vec<Candidate>| {
        let mut copy = position.clone();
        digits.into_iter().for_each(|digit| copy.place(digit));
        copy.after_singles().is_solved()
    };
    let nothing = body("");
    let backdoor = nothing.quantity("Backdoor(Singles)").unwrap();
    let solves = nothing.filter("Solves(Singles)").unwrap();
    let mut sizes = Vec::new();
    for puzzle in (0..60).map(generate::puzzle) {
        let solution = *sudocube_core::exact::solutions(&puzzle).unique().unwrap();
        let opens = |&size: &usize| {
            solution
                .iter()
                .combinations(size)
                .any(|it| it.iter().all(|&digit| puzzle.open().contains(digit)) && solves_with(&puzzle, it))
        };
        let size = (0..3).find(opens).unwrap_or(3);
        let report = nothing.rate(&puzzle);
        assert_eq!((backdoor.of(&report), solves.holds(&report)), (Some(size as f64), size == 0));
        let asking = body(&format!(
            "if Backdoor(Singles) = {size} and not Solves(sweep Pointing) then assume(Singles)"
        ));
        assert_eq!(asking.solve(&puzzle).board, body("assume(Singles)").solve(&puzzle).board);
        sizes.push(size);
    }
    assert!(sizes.contains(&0) && sizes.contains(&1));
    assert_eq!(backdoor.of(&nothing.rate(&Board::BLANK)), Some(3.0));
}

#[test]
fn a_filter_asks_of_the_puzzle_as_it_began_and_knows_the_scripts_procedures() {
    let human = sudocube::strategy("human").unwrap();
    let report = human.rate(&HARD.parse().unwrap());
    let holds = |condition| human.filter(condition).unwrap().holds(&report);
    assert!(holds("Solved and not Solves(Basics) and Solves(OneDeep) and Backdoor(Scan) = 3"));
    assert!(!holds("Solves(best Pointing before Singles)"));
}

#[test]
fn looking_ahead_keeps_to_the_time_limit() {
    let endless = program(
        "procedure A; begin while best Aic before OneDeep do end;
         procedure B; begin while best Aic before A do end;
         begin if Backdoor(B) > 0 then B end",
    );
    let limited = |strategy: &Strategy| {
        strategy.runner().timeout(Some(Duration::from_nanos(1))).rate(&HARD.parse::<Board>().unwrap())
    };
    assert!(matches!(limited(&endless).outcome, Outcome::Limit));
    let report = limited(&body(""));
    assert_eq!(endless.quantity("1 + Backdoor(B)").unwrap().of(&report), None);
    assert!(["Solves(B)", "not Solves(B)"].iter().all(|it| !endless.filter(it).unwrap().holds(&report)));
}

#[test]
fn numbers_join_with_pascals_precedence() {
    let strategy = program(
        "const Two = 5 - 3; Big = 100000 * 1000000; begin for n := Two - 1 to Two do Single rated n * 1.5 + 1 end",
    );
    let report = strategy.rate(&EASY.parse().unwrap());
    for (number, value) in [
        ("Rating", 4.0),
        ("1 + Steps * 3 - Two", 5.0),
        ("(1 + Steps) * (3 - 10)", -21.0),
        ("-Steps - 1", -3.0),
        ("Diamond * 0.5", 1.3),
        ("Steps * Big * Big", 1e14),
    ] {
        assert_eq!(strategy.quantity(number).unwrap().of(&report), Some(value), "{number}");
    }
    for condition in
        ["(Steps) + 1 = 3", "((Steps + 1) * 2 > 5) and (Rating - Diamond = 1.5)", "0 - Rating < 0"]
    {
        assert!(
            strategy
                .runner()
                .rate_if(&EASY.parse::<Board>().unwrap(), &strategy.filter(condition).unwrap())
                .is_some()
        );
    }
}

#[test]
fn a_filter_with_arithmetic_gives_up_only_on_runs_that_fail_it() {
    let human = sudocube::strategy("human").unwrap();
    for condition in ["Steps - Count(Single) < 6", "Rating * (0 - 2) > -9", "Empty - Steps < -55"] {
        let filter = human.filter(condition).unwrap();
        for puzzle in (0..25).map(generate::puzzle) {
            assert_eq!(
                human.runner().rate_if(&puzzle, &filter).is_some(),
                filter.holds(&human.rate(&puzzle))
            );
        }
    }
}

#[test]
fn show_adds_numbers_to_every_kind_of_record() {
    let shown = |command: &[&str], format| {
        let numbers =
            ["--show", "Rating * 2", "--show", "-Givens", "--show", "Backdoor(Singles)", "-f", format];
        run(&[command, &numbers].concat(), format!("{EASY} Monday\n{}\n", &EASY[1..]))
    };
    let givens = EASY.replace('.', "").len();
    let rating = "3.0";
    let words = format!(" {rating} -{givens} 0");
    let rate = ["rate"];
    assert!(shown(&rate, "line").out.ends_with(&format!("{words}\n")));
    let named = format!(", Rating * 2 {rating}, -Givens -{givens}, Backdoor(Singles) 0");
    assert!(shown(&rate, "text").out.ends_with(&format!("{named}  # Monday\n")));
    assert!(shown(&["solve", "--prune"], "text").out.ends_with(&format!("{named}\n\n")));
    let json = serde_json::json!({ "Rating * 2": 3.0, "-Givens": -(givens as i64), "Backdoor(Singles)": 0 });
    assert_eq!(shown(&["solve", "--fields", "shown"], "json").records()[0]["shown"], json);

    let table = shown(&rate, "csv").out;
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(table.as_bytes()).records().try_collect().unwrap();
    assert!(table.contains(",Rating * 2,'-Givens,Backdoor(Singles),start\n") && rows.len() == 2);
    assert!(table.contains(&format!(",{rating},-{givens},0,\n")));

    let made =
        shown(&["generate", "--seed", "1", "--where", "Backdoor(Singles) = 2"], "json").records().remove(0);
    assert_eq!(made["shown"]["Backdoor(Singles)"], 2);
    assert!(shown(&["solve"], "html").err.contains("--show needs"));
    assert!(run(&["rate", "--show", "Grade"], "").err.contains("Grade is no number"));
}

#[test]
fn errors_name_their_cause() {
    let doubling = (1..40).map(|level| format!("S{level} = [S{0}, S{0}];", level - 1)).join(" ");
    for (text, cause) in [
        ("const N = 1000000 * 1000000; begin end", "this overflows"),
        ("begin Single rated 1 - 2 end", "a rating must be from 0"),
        ("begin for n := 0 to 1 do Single rated n - 1 end", "a rating must be from 0"),
        ("begin Fish(1 + 0.5) end", "expected an integer"),
        ("begin if Row + 1 > 0 then end", "expected a number"),
        ("begin XWing before Singles end", "'before' needs 'best'"),
        ("begin best Singles before Singles end", "'Singles' is a procedure"),
        ("begin [XWing, Singles] end", "'Singles' is a procedure"),
        ("const S = [XWing]; begin S(2) end", "'S' is a set, and takes no argument"),
        ("begin Fish([XWing]) end", "found a set of techniques"),
        ("begin if Solves then end", "Solves takes one action"),
        ("begin if Solves(Singles) > 0 then end", "Solves is a condition"),
        ("begin if Backdoor(Singles) then end", "'Backdoor' is a value"),
        (
            "begin best Aic before best Aic before best Aic before TwoDeep end",
            "nested deeper than the limit of 4",
        ),
        ("begin Y-Wing end", "a name has no hyphen"),
        (
            &format!("begin {} Single end", "best Aic before ".repeat(10_000)),
            "nested deeper than the limit of 64",
        ),
        (&format!("const S0 = [Aic]; {doubling} begin S39 end"), "over the limit of 100,000"),
    ] {
        assert!(error(text).contains(cause), "{cause}: {}", error(text));
    }
}

#[test]
fn fmt_spaces_and_spells_the_new_forms() {
    let untidy = "program P; uses Common; const S=[ xwing,aic(2*2) ]; N=- 1+( 2-3 );\n\
                  begin BEST s BEFORE singles; if solves( sweep [single] ) or backdoor(basics)*N>0 then end.\n";
    let tidy = "program P; uses Common; const S = [XWing, Aic(2 * 2)]; N = -1 + (2 - 3);\n\
                begin best S before Singles; if Solves(sweep [Single]) or Backdoor(Basics) * N > 0 then end.\n";
    assert_eq!(run(&["fmt", "-"], untidy).out, tidy);
}
