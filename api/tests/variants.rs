//! Scripts on the second board.

use sudocube_api::variant::Board;
use sudocube_api::{self as sudocube, Strategy};
use sudocube_core::generate::{self, Symmetry};
use sudocube_rules::generate::Generator;

fn puzzles(seeds: u64) -> impl Iterator<Item = Board> {
    let lists = ["4x4", "6x6,nonconsecutive", "6x6,jigsaw,killer", "7x7,jigsaw", "x", "antiknight", "killer"];
    lists.into_iter().flat_map(move |list| {
        let generator = Generator::new(&list.parse().unwrap(), Symmetry::None).unwrap();
        (0..seeds).map(move |seed| generator.puzzle(seed).unwrap())
    })
}

fn script(text: &str) -> Strategy {
    sudocube::compile("test.pas", text).unwrap()
}

#[test]
fn only_a_script_for_classic_puzzles_has_a_notice() {
    assert_eq!(sudocube::strategy("variant").unwrap().classic_only_notice(), None);
    assert_eq!(sudocube::strategy("basics").unwrap().classic_only_notice(), None);
    assert!(sudocube::strategy("explainer").unwrap().classic_only_notice().is_some());
}

#[test]
fn the_bundled_script_solves_with_proofs_and_rates_alike() {
    let strategy = sudocube::strategy("variant").unwrap();
    let mut runner = strategy.runner().check_proofs(true);
    for puzzle in puzzles(3) {
        let (solved, rated) = (runner.solve(&puzzle), runner.rate(&puzzle));
        assert!(solved.outcome.is_solved(), "{:?} on {puzzle:?}", solved.message());
        assert_eq!(sudocube::json::trace(&puzzle, &solved), {
            let mut fresh = strategy.runner();
            sudocube::json::trace(&puzzle, &fresh.solve(&puzzle))
        });
        assert_eq!(
            (solved.rating, solved.pearl, solved.diamond, &solved.grade, &solved.counts, &solved.board),
            (rated.rating, rated.pearl, rated.diamond, &rated.grade, &rated.counts, &rated.board)
        );
    }
}

/// What a technique remembers of one assumption's copy must not hide a step on the next, or its proof would differ.
#[test]
fn assumptions_that_use_the_clues_are_proved() {
    let strategy = script(
        "program P; uses Common;
         procedure Clues; begin
           repeat Singles; sweep Neighbour; sweep CageCombination; sweep RequiredDigit; sweep Innies(4) until Stuck
         end;
         begin repeat first NakedSingle; HiddenSingle; assume(Clues) end until Steps > 60 end.",
    );
    let mut runner = strategy.runner().check_proofs(true);
    let mut assumptions = 0;
    for puzzle in puzzles(1) {
        let report = runner.solve(&puzzle);
        assert!(matches!(report.outcome.name(), "solved" | "stuck"), "{:?}", report.message());
        assert_eq!(report.board, runner.rate(&puzzle).board);
        assumptions += report.steps.iter().filter(|it| it.step.technique == "Assumption").count();
    }
    assert!(assumptions > 20);
}

#[test]
fn the_patterns_of_scripts_are_proved_and_match_a_built_in_one() {
    let bent = "pattern Bent; var hinge, left, right: Cell; x, y, z: Digit;
        begin
          truth Digits(left) = [z, x]; Sees(left, hinge);
          truth Digits(hinge) = [x, y]; Sees(hinge, right);
          truth Digits(right) = [y, z]
        end;";
    let sweep =
        |name| script(&format!("program P; uses Common, Wings; {bent} begin Singles; sweep {name} end."));
    let names = ["MWing", "SWing", "HWing", "LWing", "Bent", "XYWing"];
    let strategies = names.map(sweep);
    let mut fired = [false; 6];
    let jigsaws = Generator::new(&"7x7,jigsaw".parse().unwrap(), Symmetry::None).unwrap();
    for puzzle in puzzles(2).chain((2..100).map(|seed| jigsaws.puzzle(seed).unwrap())) {
        let reports = strategies.each_ref().map(|it| it.runner().check_proofs(true).solve(&puzzle));
        for ((report, name), fired) in reports.iter().zip(names).zip(&mut fired) {
            assert_ne!(report.outcome.name(), "unsound", "{:?}", report.message());
            *fired |= report.steps.iter().any(|it| it.step.technique == name);
        }
        // A pattern also removes what its truths rule out by other rules.
        assert!(reports[4].board.open().is_subset(reports[5].board.open()), "{puzzle:?}");
    }
    assert_eq!(fired, [true; 6]);
}

#[test]
fn a_classic_puzzle_ends_where_it_does_on_the_classic_board() {
    let strategy = sudocube::strategy("basics").unwrap();
    let mut runner = strategy.runner();
    let mut stuck = 0;
    for puzzle in (0..300).map(generate::puzzle) {
        let (classic, general) = (runner.rate(&puzzle), runner.rate(&Board::from_classic(&puzzle)));
        assert_eq!(general.board, Board::from_classic(&classic.board));
        stuck += usize::from(!classic.outcome.is_solved());
    }
    assert!(stuck > 50);
}
