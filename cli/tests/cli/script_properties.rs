//! Seeded properties of the script parser and the interpreter, on made-up scripts and on noise.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudocube_core::audit;

use crate::{EASY, MEDIUM};

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    }
}

fn one_of(words: &'static str) -> impl Strategy<Value = String> + Clone {
    prop::sample::select(words.split('|').collect::<Vec<_>>()).prop_map(String::from)
}

fn integer() -> impl Strategy<Value = String> + Clone {
    let plain = one_of(
        "0|3|W|n|Steps|Empty|Available ( Single )|Available ( [ FullHouse , Pointing ] )|Count ( NakedSingle )",
    );
    plain.prop_recursive(2, 4, 2, |inner| {
        let forms =
            one_of("( L + R )|( L - R )|( L * R )|( L div R )|( L mod R )|Min ( L , R )|Abs ( L - R )");
        (forms, inner.clone(), inner)
            .prop_map(|(form, left, right)| form.replace('R', &right).replacen('L', &left, 1))
    })
}

fn real() -> impl Strategy<Value = String> + Clone {
    let forms = one_of("N|N / 7|x * N|Max ( x , 2.5 / N )|x - N * 0.5|Rating * 0.5 + N");
    (forms, integer()).prop_map(|(form, integer)| form.replace('N', &integer))
}

fn assignment() -> impl Strategy<Value = String> + Clone {
    prop_oneof![
        integer().prop_map(|number| format!("n := {number}")),
        real().prop_map(|number| format!("x := {number}")),
        integer().prop_map(|number| format!("Q ( {number} )")),
    ]
}

fn action() -> impl Strategy<Value = String> + Clone {
    let calls = one_of(
        "Single|NakedSingle|HiddenSingle ( Row )|Pointing|Subset ( 2 .. 3 , Box )|assume ( sweep Single )|\
         [ Claiming , [ Fish ( 1 + 1 ) ] ]|[ FullHouse , assume ( Single ) ]|assume ( Q ( n ) )",
    );
    let forms = one_of("T|best T|sweep T|best T before sweep Single");
    let labels = prop_oneof![
        3 => one_of("|rated 2.5|rated 2 * 1.5 - 1|as B"),
        1 => real().prop_map(|number| format!("rated {number} - n")),
    ];
    (forms, calls, labels).prop_map(|(form, call, label)| format!("{} {label}", form.replace('T', &call)))
}

fn condition() -> impl Strategy<Value = String> + Clone {
    let plain = prop_oneof![
        action(),
        real().prop_map(|number| format!("{number} > 2")),
        one_of(
            "Solved|Steps < 9|Count ( Single ) >= 3|Finds ( XWing )|Rating <> 1.5|\
         Solves ( sweep Single )|( Steps + 1 ) * 2 > Empty - 40"
        )
    ];
    plain.prop_recursive(2, 6, 2, |inner| {
        let joined = (inner.clone(), one_of("and|or|and not"), inner);
        joined.prop_map(|(left, word, right)| format!("( {left} {word} {right} )"))
    })
}

/// Programs whose tokens are separated by spaces.
fn program() -> impl Strategy<Value = String> {
    let statement = prop_oneof![2 => action(), 1 => assignment()].prop_recursive(4, 12, 3, |inner| {
        let list = prop::collection::vec(inner.clone(), 0..3).prop_map(|all| all.join(" ; "));
        prop_oneof![
            (one_of("begin|first"), list.clone()).prop_map(|(word, list)| format!("{word} {list} end")),
            (list, condition()).prop_map(|(list, test)| format!("repeat {list} until {test} or Stuck")),
            (condition(), inner.clone()).prop_map(|(test, body)| format!("while {test} do {body}")),
            (condition(), inner.clone(), inner.clone())
                .prop_map(|(test, a, b)| format!("if {test} then {a} else {b}")),
            inner.prop_map(|body| format!("for i := 1 to 2 do {body}")),
        ]
    });
    let rating = prop_oneof![one_of("max|sum"), real()];
    (rating, prop::collection::vec(statement, 1..3)).prop_map(|(rating, body)| {
        format!(
            "program P ; const W = 2 in 1 .. 4 ; var n : Integer ; x : Real ; rating {rating} ; grades A <= 3 , B , C ; \
             procedure Q ( k : Integer ) ; var own : Real ; \
             begin own := own + k ; n := n + 1 ; if n mod 3 <> 2 then sweep Single rated own end ; begin {} end .",
            body.join(" ; ")
        )
    })
}

/// All that a script does on one puzzle, with and without a trace.
fn behaviour(script: &str) -> String {
    let (strategy, puzzle) = (sudocube::compile("case.pas", script).unwrap(), MEDIUM.parse().unwrap());
    let (solved, rated) = (strategy.runner().check_proofs(false).solve(&puzzle), strategy.rate(&puzzle));
    assert_eq!((&solved.board, &solved.counts, solved.rating), (&rated.board, &rated.counts, rated.rating));
    sudocube::trace(&puzzle, &solved)
}

/// All that a run tells, with or without a trace.
fn result(strategy: &sudocube::Strategy, report: &sudocube::Report) -> String {
    let sudocube::Report { outcome, board, counts, rating, pearl, diamond, grade, .. } = report;
    let variables = ["n", "x * 1000"].map(|number| strategy.quantity(number).unwrap().of(report));
    format!("{} {board:?} {counts:?} {rating} {pearl} {diamond} {grade:?} {variables:?}", outcome.name())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: audit::cases(20, 60), ..config() })]

    #[test]
    fn case_comments_and_line_ends_change_nothing(script in program(), gap in one_of("\r\n|\r|\t{ end }|(* { *)| // (*\n")) {
        prop_assert_eq!(behaviour(&script), behaviour(&script.to_uppercase().replace(' ', &gap)));
    }

    #[test]
    fn any_script_ends_takes_only_proved_steps_and_rates_as_it_solves(script in program(), number in real()) {
        let strategy = sudocube::compile("case.pas", &script).unwrap();
        let filter = strategy.filter(&format!("{number} < 9")).unwrap();
        // The last has no solution, which only steps show. So `rate` has to start again.
        let puzzles = [MEDIUM, EASY, &EASY.replacen('.', "4", 1)];
        let mut runner = strategy.runner().check_proofs(true);
        for puzzle in puzzles.map(|puzzle| puzzle.parse::<sudocube::Board>().unwrap()) {
            let solved = runner.solve(&puzzle);
            prop_assert_ne!(solved.outcome.name(), "unsound");
            prop_assert_eq!(result(&strategy, &runner.rate(&puzzle)), result(&strategy, &solved));
            prop_assert_eq!(runner.rate_if(&puzzle, &filter).is_some(), filter.holds(&solved));
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_bytes_are_refused_without_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        let error = sudocube::compile("case.pas", &String::from_utf8_lossy(&bytes)).unwrap_err();
        prop_assert!(error.to_string().contains("case.pas:"));
    }

    #[test]
    fn a_damaged_script_runs_or_is_refused_with_its_place(
        script in program(),
        at in any::<prop::sample::Index>(),
        token in prop_oneof![one_of("|;|(|)|end|Stuck|Row|0|99999999999999999999|..|{|i"), "\\PC{1,3}"],
    ) {
        let mut tokens: Vec<&str> = script.split_whitespace().collect();
        *at.get_mut(&mut tokens) = &token;
        match sudocube::compile("case.pas", &tokens.join(" ")) {
            Ok(strategy) => prop_assert!(!strategy.rate(&MEDIUM.parse().unwrap()).board.is_broken()),
            Err(error) => prop_assert!(error.to_string().contains("case.pas:1:")),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: audit::cases(20, 60), ..config() })]

    #[test]
    fn a_damaged_script_still_has_a_tree_and_its_first_error(
        script in program(),
        faults in prop::collection::vec((any::<prop::sample::Index>(), one_of("|;|(|)|end|begin|if|1.25|é|\n{")), 1..4),
    ) {
        let mut tokens: Vec<&str> = script.split_whitespace().collect();
        faults.iter().for_each(|(at, token)| *at.get_mut(&mut tokens[3..]) = token);
        let compiler = sudocube_dsl::Compiler::new(sudocube_techniques::registry().unwrap());
        let source = sudocube_dsl::Source::new("case.pas", &tokens.join(" "));
        let analysis = compiler.analyse(source.clone());
        prop_assert_eq!(analysis.outline().next().map(|it| it.name.as_str()), Some("P"));
        let first = analysis.diagnostics().first().filter(|_| analysis.has_errors());
        prop_assert_eq!(first.map(ToString::to_string), compiler.compile(source).err().map(|it| it.to_string()));
    }
}
