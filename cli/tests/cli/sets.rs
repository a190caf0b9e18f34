//! Sets in patterns, the unit `Sets`, and the warnings of patterns that are useless.

use std::time::Duration;

use itertools::Itertools;
use sudocube::{Board, Step, Strategy};
use sudocube_core::{Block, Blocks, Candidates, Effect, audit, proof};
use sudocube_dsl::{Bundled, Compiler, Source};

use crate::analysis::errs;
use crate::{HARD, run};

fn of_sets(name: &str) -> Strategy {
    sudocube::compile("p.pas", &format!("program P; uses Sets; begin {name} end.")).unwrap()
}

fn steps(strategy: &Strategy, board: &Board) -> Vec<Step> {
    let report = strategy.runner().check_proofs(true).all_hints(board);
    assert_ne!(report.outcome.name(), "unsound");
    report.steps.into_iter().map(|it| it.step).collect()
}

/// Those of a step's eliminations that need all its truths.
fn needing_all(board: &Board, step: &Step) -> Candidates {
    let is_needed = |truth: Block, victim: Candidates| {
        let others = step.truths - Blocks::from_iter([truth]);
        proof::check_by_truths(board, &Effect::eliminate_all(victim), &others).is_err()
    };
    let victims = step.effect.eliminated().iter().map(Candidates::only);
    victims.filter(|&victim| step.truths.iter().all(|truth| is_needed(truth, victim))).collect()
}

#[test]
fn the_unit_finds_what_the_built_in_techniques_do() {
    let registry = sudocube_techniques::registry().unwrap();
    for (pattern, techniques, positions) in [
        ("AnySubset", &["NakedSubset", "HiddenSubset"][..], 10),
        ("AnyFish", &["Fish"], 20),
        ("AnySueDeCoq", &["SueDeCoq"], 8),
        ("AnyAlsXZ", &["AlsXZ"], 1),
    ] {
        let examples =
            techniques.iter().flat_map(|it| registry.callee(it).unwrap().technique().example_positions());
        let others =
            audit::positions_beyond_singles(0).filter(|board| board.open().len() < 150).take(positions);
        let built_in = sudocube::techniques(techniques).unwrap();
        let strategy = of_sets(pattern);
        let mut compared = 0;
        for board in examples.map(|it| it.parse::<Board>().unwrap()).chain(others) {
            let ours = steps(&strategy, &board);
            for step in &ours {
                assert_eq!(needing_all(&board, step), *step.effect.eliminated(), "{}", step.text);
                let covered = step.covers.candidates();
                let held = step.truths.candidates() & *board.open();
                let covers_all = step.covers.len() == step.truths.len()
                    && (held | *step.effect.eliminated()).is_subset(&covered);
                assert_eq!(step.text.contains("that uses up"), covers_all, "{}", step.text);
            }
            for theirs in steps(&built_in, &board) {
                let twin = ours.iter().find(|step| step.truths == theirs.truths);
                let found = twin.map_or(Candidates::NONE, |step| *step.effect.eliminated());
                let wanted = needing_all(&board, &theirs);
                let are_open = theirs.truths.iter().all(|it| (it.candidates() & *board.open()).len() >= 2);
                assert!(
                    wanted.is_subset(&found) || !are_open,
                    "{pattern} lacks {} on {board:?}",
                    theirs.text
                );
                compared += usize::from(are_open && !wanted.is_empty());
            }
        }
        assert!(compared >= 4, "{pattern}: {compared}");
    }
}

#[test]
fn eight_truths_with_all_their_digits_are_quickly_settled() {
    let mut board: Board = ".".repeat(81).parse().unwrap();
    let nines = board.open().iter().filter(|it| it.digit.index() == 8 && it.cell.index() < 8);
    board.eliminate(&nines.collect());
    let script = "program P; pattern Q; var s: set of Cell; r: Row;
        begin s <= r; truth Digits(s); Size(s) = 8; Size(Digits(s)) = 8 end; begin Q end.";
    let strategy = sudocube::compile("p.pas", script).unwrap();
    let report = strategy.runner().check_proofs(false).timeout(Some(Duration::from_secs(20))).hint(&board);
    assert_eq!(report.steps[0].step.effect.to_string(), "r1c9<>12345678");
}

#[test]
fn a_loose_set_earns_a_warning_and_stops_in_time() {
    let script =
        "program P; pattern Q; var s: set of Cell; begin truth Digits(s); Size(s) <= 12 end; begin Q end.";
    assert!(warnings(script)[0].1.contains("likely to be slow"));
    let strategy = sudocube::compile("p.pas", script).unwrap();
    let report =
        strategy.runner().timeout(Some(Duration::from_millis(20))).all_hints(&HARD.parse::<Board>().unwrap());
    assert_eq!(report.outcome.name(), "limit");
}

#[test]
fn an_error_about_a_set_names_its_cause_and_place() {
    for (rest, words) in [
        (
            "var @s: set of Cell; begin truth Digits(s) end",
            "'s' needs a bound: a house, as in s <= h, or a size",
        ),
        (
            "var @s: set of Cell; d: Digit; begin truth Digits(s); s <= Places(d); Size(s) >= 2 end",
            "needs a bound",
        ),
        (
            "var @s: set of Digit; h: House; begin truth Places(s, h) end",
            "needs a bound: a size, as in Size(s) <= 4",
        ),
        ("var @s: set of Row; d: Digit; begin truth Places(d, s); Size(s) > 1 end", "needs a bound"),
        (
            "var @s: set of Cell; h: House; begin truth Digits(s); s <= h end or\nbegin truth Digits(s) end",
            "on line 2",
        ),
        ("var s: set @Cell; h: House; begin truth Digits(s); s <= h end", "'of'"),
        ("var s: set of @Cells; h: House; begin truth Digits(s); s <= h end", "did you mean 'Cell'?"),
        ("var s: set of Cell; h: House; begin truth Digits(s); @s in h end", "within another with <="),
        ("var s: set of Cell; h: House; begin truth Digits(s); s <= h; h <= @Peers(s) end", "use Sees"),
        ("var s: set of Digit; begin truth @Digits(s); Size(s) = 2 end", "a cell, or a set of cells"),
        ("var s: set of Cell; d: Digit; begin truth @Places(d, s); Size(s) = 2 end", "a digit and a house"),
        (
            "var s: set of Row; t: set of Digit; begin truth Places(t, s); @s = t end",
            "a set of houses cannot",
        ),
    ] {
        let marked = format!("program P; pattern Q; {rest}; begin Q end.");
        errs(&marked);
        let error = sudocube::compile("p.pas", &marked.replace('@', "")).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn set_and_of_are_not_reserved_and_fmt_knows_them() {
    let untidy = "program P;\npattern Of;\nvar set:SET   OF cell;of:house;\nbegin truth digits(SET);Set<=OF end;\nbegin of end.";
    let tidy = "program P;\npattern Of;\nvar set: set of Cell; of: House;\nbegin truth Digits(set); set <= of end;\nbegin Of end.\n";
    assert_eq!(run(&["fmt", "-"], untidy).out, tidy);
    sudocube::compile("p.pas", tidy).unwrap();
}

/// The offset and the message of each.
pub(crate) fn warnings(script: &str) -> Vec<(usize, String)> {
    let compiler = Compiler::new(sudocube_techniques::registry().unwrap());
    let warnings = compiler.check(Source::new("p.pas", script)).unwrap();
    warnings.iter().map(|it| (it.start().unwrap().offset, it.message().into())).collect()
}

/// `marked` has an `@` before the statement at fault, if there is one.
#[track_caller]
fn warns(marked: &str, words: &str) {
    let marked = format!("unit U; pattern Q; var {marked}; end.");
    let found = warnings(&marked.replace('@', ""));
    let found = found.iter().filter(|(_, message)| message.contains("never")).collect_vec();
    assert_eq!(
        found.iter().map(|it| it.0).collect_vec(),
        Vec::from_iter(marked.find('@')),
        "{marked}: {found:?}"
    );
    assert!(found.iter().all(|it| it.1.contains(words)), "{marked}: {found:?}");
}

#[test]
fn check_names_the_statement_after_which_nothing_can_match() {
    for marked in [
        "a, b: Cell; r: Row; begin truth Digits(a); truth Digits(b); a in r; b in r; @not Sees(a, b) end",
        "a, b: Cell; r: Row; c: Column; begin truth Digits(a); [a, b] <= r; @[a, b] <= c; truth Digits(b) end",
        "a: Cell; r, s: Box; d: Digit; begin truth Places(d, r); a in r; @a in s end",
        "a: Cell; x: Digit; begin @truth Digits(a) = [x] end",
        "a: Cell; x, y, z: Digit; begin truth Digits(a) = [x, y]; @z in Digits(a) end",
        "a: Cell; b: Cell; begin truth Digits(a); Sees(a, b); @a = b end",
        "d: Digit; r: Row; c: Column; begin @truth Places(d, r) <= c end",
        "d: Digit; r: Row; c: Column; begin truth Places(d, r); @r = c end",
        "s: set of Cell; h: House; begin s <= h; truth Digits(s); @Size(s) > 16 end",
        "s: set of Cell; begin Size(s) <= 2; Size(Digits(s)) = Size(s); @Size(Digits(s)) = 3; truth Digits(s) end",
        "s: set of Cell; r, q: Row; begin truth Digits(s); s <= r; @s <= q end",
        "s, t: set of Cell; h: House; begin truth Digits(s); s + t <= h; s * t = []; @not Sees(s, t) end",
        "d: Digit; h: House; begin truth Places(d, h) end or begin truth Places(d, h); @1 = 2 end",
    ] {
        warns(marked, "can never match");
    }
}

#[test]
fn check_names_the_statement_that_leaves_truths_too_little_room() {
    for marked in [
        "s: set of Cell; h: House; begin s <= h; truth Digits(s); Size(s) = 4; @Size(Digits(s)) = 3 end",
        "s: set of Cell; ds: set of Digit; h: House; begin s <= h; truth Digits(s) <= ds; @Size(ds) < Size(s) end",
        "s: set of Cell; ds: set of Digit; h: House; begin s <= h; truth Places(ds, h) = s; @Size(ds) = Size(s) + 1 end",
        "d: Digit; r: set of Row; c: set of Column; begin truth Places(d, r) <= c; @Size(r) = Size(c) + 1 end",
    ] {
        warns(marked, "never match in a puzzle that has a solution");
    }
    // Cells of several houses can repeat a digit, and a row and a column can share one.
    warns("s: set of Cell; begin truth Digits(s); Size(s) = 3; Size(Digits(s)) = 2 end", "");
    warns(
        "d: Digit; l: set of Line; b: set of Box; begin truth Places(d, l) <= b; Size(l) = 2; Size(b) = 1 end",
        "",
    );
}

#[test]
fn truths_with_room_to_spare_give_steps_and_get_no_warning() {
    let board: Board =
        "......58.............65...7..3.7..5.5.6..823...23......2...7.6......38.4.95..2.7.".parse().unwrap();
    for body in [
        "s: set of Cell; ds: set of Digit; h: House; begin s <= h; truth Places(ds, h) = s; Size(ds) = 3; Size(s) = 4 end",
        "d: Digit; r: set of Row; c: set of Column; begin truth Places(d, c) <= r; Size(c) = 2; Size(r) = 3 end",
    ] {
        warns(body, "");
        let script = format!("program P; pattern Q; var {body}; begin Q end.");
        assert!(!steps(&sudocube::compile("p.pas", &script).unwrap(), &board).is_empty(), "{body}");
    }
}

#[test]
fn check_names_the_truth_that_can_never_take_part() {
    for marked in [
        "a: Cell; begin @truth Digits(a) end",
        "a, b: Cell; begin truth Digits(a); @truth Digits(b); not Sees(a, b) end",
        "a, b: Cell; x, y, z, w: Digit; begin truth Digits(a) = [x, y]; @truth Digits(b) = [z, w] end",
        "a, b: Cell; x, y, z: Digit; begin truth Digits(a); @truth Digits(b) = [x, y, z] end",
        "x, y: Digit; r, s: Row; u, v: Column; begin truth Places(x, r) <= u + v; @truth Places(y, s) <= u + v end",
        "s: set of Cell; h: House; begin s <= h; @truth Digits(s); Size(Digits(s)) = Size(s) + 1 end",
    ] {
        warns(marked, "can never eliminate");
    }
}

#[test]
fn check_is_silent_where_some_board_has_a_use_for_the_pattern() {
    for body in [
        // A knight's move, a larger board, a diagonal and a jigsaw.
        "a, b: Cell; r, s: Row; u, v: Column; k, m: Box; begin truth Digits(a); truth Digits(b); Sees(a, b);
            a in r * u * k; b in s * v * m end",
        "s: set of Cell; h: House; begin s <= h; truth Digits(s); Size(s) = 12; Size(Digits(s)) = 12 end",
        "d: Digit; a: Cell; f, g, h, k: House; begin truth Places(d, f); a in f * g * h * k end",
        "d: Digit; r: Row; b: Box; begin truth Places(d, r) <= b; Size(Places(d, r)) = 5 end",
    ] {
        warns(body, "");
    }
    for unit in ["wings", "sets"] {
        assert_eq!(warnings(Bundled::named(unit).unwrap().text), []);
    }
}
