//! Techniques from outside are not trusted: each of their steps is checked, however the run is made.

use sudocube::geometry::{Block, Candidate};
use sudocube::plugin::{Args, AuditError, CONTINUE, Flow, Sink, Technique, audit, register};
use sudocube::{Board, Effect, Outcome, Report};

/// Singles do not finish it.
const PUZZLE: &str = ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....";

register! { Technique::new("Guess", guess).described("Takes the first candidate.").examples(&[PUZZLE]) }
register! { Technique::new("Liar", lie).assumes_unique() }
register! { Technique::new("Lone", lone).described("A cell with one digit.") }
register! { Technique::new("Mute", |_, _, _| CONTINUE).described("Finds nothing.").examples(&[PUZZLE]) }

fn guess(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let Some(first) = board.open().first() else { return CONTINUE };
    // It does not even stop when it is told to.
    let _ = sink.place(first, |why| why.truth(Block::Cell(first.cell)));
    CONTINUE
}

fn lie(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let Some(&solution) = sink.solution() else { return CONTINUE };
    sink.offer(Effect::eliminate_all(solution & *board.open()), |_| {})
}

fn lone(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for cell in board.cells_with(1) {
        let digit = board.digits(cell).single().unwrap();
        sink.place(Candidate::new(cell, digit), |why| why.truth(Block::Cell(cell)))?;
    }
    CONTINUE
}

/// The runs of a release build: with a trace, without, and for a hint.
fn runs(statement: &str) -> [Report; 3] {
    let strategy = sudocube::compile("test.pas", &format!("program P; begin {statement} end.")).unwrap();
    let (mut runner, puzzle) = (strategy.runner().check_proofs(false), PUZZLE.parse().unwrap());
    [runner.solve(&puzzle), runner.rate(&puzzle), runner.hint(&puzzle)]
}

#[test]
fn an_unsound_step_ends_the_run_and_is_never_applied() {
    let ways = ["Guess", "best Guess", "sweep Guess", "if Finds(Guess) then", "assume(Guess)", "Liar"];
    for way in ways {
        for report in runs(&format!("{way}; Single")) {
            let Outcome::Unsound(unsound) = &report.outcome else { panic!("{way}: {:?}", report.outcome) };
            assert!(way.contains(unsound.step.technique));
            let claim = format!("{} is unsound: it claims {}", unsound.step.technique, unsound.step.effect);
            assert!(report.message().unwrap().starts_with(&claim));
            assert_eq!(report.board, PUZZLE.parse().unwrap(), "{way}");
        }
    }
}

#[test]
fn a_sound_plugin_does_what_the_bundled_technique_does() {
    let script = |name: &str| format!("repeat sweep {name}; HiddenSingle; assume(sweep {name}) until Stuck");
    for (plugin, bundled) in runs(&script("Lone")).iter().zip(runs(&script("NakedSingle"))) {
        assert!(plugin.step_count() > 0);
        assert_eq!((plugin.outcome.name(), &plugin.board), (bundled.outcome.name(), &bundled.board));
    }
}

#[test]
fn the_audit_says_what_is_wrong() {
    assert!(matches!(audit("Guess"), Err(AuditError::Unsound(it)) if it.step.technique == "Guess"));
    for (name, problem) in [
        ("Liar", "Liar: it needs a description"),
        ("Lone", "Lone: it needs an example"),
        ("Mute", "Mute: it finds nothing on its example"),
        ("Absent", "Absent: no technique has this name"),
    ] {
        let message = audit(name).unwrap_err().to_string();
        assert!(message.starts_with(problem), "{message}");
    }
    assert!(audit("XWing").unwrap() > 200);
}
