//! No puzzle is misjudged.

use crate::{EASY, HARD, run};

fn judged(puzzle: &str) -> (i32, String, String) {
    let ran = run(&["rate", "-s", "basics", "-f", "json"], puzzle);
    let field = |name: &str| ran.records()[0][name].as_str().unwrap_or_default().to_owned();
    (ran.status, field("outcome"), field("message"))
}

#[test]
fn each_outcome_has_its_status_and_cause() {
    for (puzzle, status, outcome, cause) in [
        (EASY.into(), 0, "solved", ""),
        (HARD.into(), 1, "stuck", ""),
        (".".repeat(81), 1, "ambiguous", "differ in"),
        (format!("55{}", ".".repeat(79)), 1, "contradiction", "5 stands twice in row 1, at r1c1 and r1c2"),
        (format!("12345678.........9{}", ".".repeat(63)), 1, "contradiction", "r1c9 has no candidate left"),
        (HARD.replacen('.', "8", 1), 1, "contradiction", "no solution"),
        (EASY[1..].into(), 2, "invalid", "80"),
    ] {
        let found = judged(&puzzle);
        assert!(
            (found.0, found.1.as_str()) == (status, outcome) && found.2.contains(cause),
            "{puzzle}: {found:?}"
        );
    }
}

#[test]
fn a_run_ends_when_its_time_is_up() {
    let ran = run(&["solve", "--timeout", "0.000000001", "-f", "json"], HARD);
    assert_eq!((ran.status, &ran.records()[0]["outcome"]), (1, &"limit".into()));
}

#[test]
fn count_says_whether_it_reached_its_limit() {
    let ran = run(&["count", "--limit", "50", "-f", "line"], format!("{EASY}\n{}\n", ".".repeat(81)));
    assert_eq!(ran.out, format!("{EASY} 1\n{} 50+\n", ".".repeat(81)));
}
