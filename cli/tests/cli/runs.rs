//! Seeded properties of whole runs.

use sudocube::{Board, Report};
use sudocube_core::{Candidates, audit, generate};

/// A minimal puzzle, or that with a given less or a wrong one more.
fn puzzle(seed: u64) -> Board {
    let proper = generate::puzzle(seed);
    let solution = *sudocube_core::exact::solutions(&proper).unique().unwrap();
    let pick = |set: Candidates| Candidates::only(set.iter().nth(seed as usize % 17).unwrap());
    match seed % 5 {
        0 => Board::from_givens(&(*proper.placed() - pick(*proper.placed()))),
        1 => Board::from_givens(&(*proper.placed() | pick(*proper.open() - solution))),
        _ => proper,
    }
}

fn result(report: &Report) -> String {
    let Report { board, rating, pearl, diamond, grade, counts, .. } = report;
    format!(
        "{} {:?} {board:?} {rating} {pearl} {diamond} {grade:?} {counts:?}",
        report.outcome.name(),
        report.message()
    )
}

#[test]
fn rate_and_solve_agree_and_every_step_is_proved() {
    for script in sudocube_dsl::BUNDLED.iter().filter(|script| !script.is_unit()) {
        let strategy = sudocube::strategy(script.name).unwrap();
        // One runner for all, so that what it remembers of one puzzle could spoil the next.
        let mut runner = strategy.runner().check_proofs(true);
        // Looking ahead makes a run of `shortest` dozens of times as long.
        let count = if script.name == "shortest" { audit::cases(5, 16) } else { audit::cases(20, 60) };
        for puzzle in (0..count).map(puzzle) {
            let solved = runner.solve(&puzzle);
            assert_ne!(solved.outcome.name(), "unsound", "{:?}", solved.message());
            assert_eq!(result(&runner.rate(&puzzle)), result(&solved), "{} on {puzzle}", script.name);
            assert_eq!(result(&strategy.rate(&puzzle)), result(&solved), "{} on {puzzle}", script.name);
            assert_eq!(solved.steps.len(), solved.step_count());
        }
    }
}

#[test]
fn stopping_early_never_changes_what_a_filter_keeps() {
    let strategy = sudocube::strategy("human").unwrap();
    for condition in [
        "Rating <= 4.2",
        "(Count(XYWing) = 0) and (Grade >= Hard)",
        "not (Steps > 60) or (Pearl > 1.2)",
        "Stuck or (Diamond = 1.2) and (Givens < 24)",
    ] {
        let (filter, mut runner) = (strategy.filter(condition).unwrap(), strategy.runner());
        let kept = (0..60).map(puzzle).filter(|puzzle| {
            let holds = filter.holds(&runner.rate(puzzle));
            assert_eq!(runner.rate_if(puzzle, &filter).is_some(), holds, "{condition} on {puzzle}");
            holds
        });
        assert!((1..60).contains(&kept.count()), "{condition} tells no puzzles apart");
    }
}
