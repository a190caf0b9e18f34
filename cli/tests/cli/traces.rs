//! Brief and pruned traces, and posts.

use itertools::Itertools;
use sudocube::{Board, Report, Step, TracedStep};
use sudocube_core::{generate, proof};

use crate::{EASY, HARD, MEDIUM, folder, puzzles, run, run_in};

fn script(order: &str) -> String {
    format!("program P; begin repeat first {order} end rated 1 until Stuck end.")
}

fn runs(strategy: &str, puzzles: u64) -> impl Iterator<Item = (Board, Report)> {
    let mut runner = sudocube::strategy(strategy).unwrap().into_runner().check_proofs(false);
    (0..puzzles).map(generate::puzzle).map(move |puzzle| (puzzle.clone(), runner.solve(&puzzle)))
}

/// Each step, with the position before it.
fn walk<'a>(start: &Board, steps: &'a [TracedStep]) -> Vec<(Board, &'a Step)> {
    let mut board = start.clone();
    let take = |TracedStep { step, .. }: &'a TracedStep| {
        let before = board.clone();
        board.apply(&step.effect);
        (before, step)
    };
    steps.iter().map(take).collect()
}

pub(crate) fn follows(start: &Board, steps: &[TracedStep]) -> bool {
    walk(start, steps).iter().all(|(board, step)| proof::check(board, step).is_ok())
}

#[test]
fn a_brief_trace_hides_the_order_of_singles_and_nothing_else() {
    let folder = folder(&[
        ("one.pas", &script("NakedSingle; HiddenSingle; Pointing; Subset")),
        ("other.pas", &script("HiddenSingle; NakedSingle; Pointing; Subset")),
    ]);
    let input = puzzles(30);
    let text = |options: &str| run_in(folder.path(), &options.split(' ').collect_vec(), &*input).out;
    let (full, brief) = (text("solve -s one.pas"), text("solve -s one.pas --brief"));
    assert_ne!(full, text("solve -s other.pas"));
    assert_eq!(brief, text("solve -s other.pas --brief"));
    let placements = |text: &str| text.split_whitespace().filter(|it| it.contains('=')).sorted().join(" ");
    assert_eq!(placements(&brief), placements(&full));
    let rest = |text: &str| text.lines().filter(|line| !line.contains("Single")).join("\n");
    assert_eq!(rest(&brief), rest(&full));

    let compare = |more: &[&str]| {
        run_in(folder.path(), &[&["compare", "-s", "one.pas", "-s", "other.pas"], more].concat(), MEDIUM)
    };
    assert!(compare(&[]).out.contains("part after") && compare(&["--brief"]).out.contains("make the same"));
    assert!(compare(&["--brief", "-f", "csv"]).err.contains("--brief needs"));
}

#[test]
fn a_pruned_run_verifies_and_ends_as_the_whole_one() {
    for strategy in ["human", "basics", "depth", "explainer"] {
        let mut dropped = 0;
        for (puzzle, whole) in runs(strategy, 40) {
            let pruned = sudocube::prune(&puzzle, whole.clone());
            sudocube::verify(sudocube::json::trace(&puzzle, &pruned)).unwrap();
            assert_eq!((&pruned.board, pruned.rating), (&whole.board, whole.rating));
            dropped += whole.steps.len() - pruned.steps.len();
        }
        assert!(dropped > 10, "{strategy}");
    }
}

#[test]
fn no_basic_elimination_that_is_left_can_go() {
    for (puzzle, whole) in runs("basics", 80).filter(|(_, report)| report.board.is_solved()) {
        let steps = sudocube::prune(&puzzle, whole).steps;
        for at in steps.iter().positions(|traced| traced.step.effect.placed().is_none()) {
            assert!(!follows(&puzzle, &[&steps[..at], &steps[at + 1..]].concat()), "{puzzle}: {at}");
        }
    }
}

#[test]
fn a_chain_or_a_uniqueness_step_that_is_left_has_the_candidates_that_it_had() {
    let (mut unique, mut chains) = (0, 0);
    for (puzzle, whole) in runs("human", 300) {
        let pruned = sudocube::prune(&puzzle, whole.clone());
        let before = walk(&puzzle, &whole.steps);
        for (now, step) in walk(&puzzle, &pruned.steps) {
            let (then, original) = before.iter().find(|(_, it)| it.effect == step.effect).unwrap();
            if step.assumes_unique || step.argument.is_some() {
                let reopened = (*now.open() - *then.open()) & step.truths.candidates();
                assert!(reopened.is_empty() && step == *original, "{puzzle}: {step:?}");
                *(if step.assumes_unique { &mut unique } else { &mut chains }) += 1;
            }
        }
    }
    assert!(unique > 0 && chains > 0, "{unique} {chains}");
}

#[test]
fn a_cage_is_told_anew_on_the_board_that_a_pruned_run_has() {
    let killer = run(&["generate", "--rules", "killer", "--seed", "3", "-n", "1", "-q"], "").out;
    let [whole, pruned] =
        [&["solve", "-q"][..], &["solve", "-q", "--prune"]].map(|args| run(args, &*killer).out);
    let is_retold = |line: &str| line.starts_with("CageCombination") && !whole.contains(line);
    assert!(pruned.lines().count() < whole.lines().count() && pruned.lines().any(is_retold), "{pruned}");
    assert!(!pruned.contains("still open"), "{pruned}");
}

#[test]
fn a_post_has_the_grid_before_each_step_beyond_the_basics() {
    let post = |puzzle| run(&["solve", "-f", "forum", puzzle], "").out;
    assert_eq!(post(EASY), format!("[code]{EASY}[/code]\nstte\n\n"));
    assert!(post(MEDIUM).contains("\nPointing: ") && post(MEDIUM).matches("[code]").count() == 1);

    let post = post(HARD);
    assert!(post.ends_with("; stte\n\n"), "{post}");
    let parts = post.split("[code]\n").skip(1).collect_vec();
    assert!(!parts.is_empty() && parts.len() == post.matches("[b]").count());
    for (part, number) in parts.iter().zip(1..) {
        let (grid, rest) = part.split_once("[/code]\n").unwrap();
        assert!(rest.starts_with(&format!("[b]{number}. ")) && rest.contains(" => -"), "{post}");
        assert_eq!(sudocube::count(&grid.parse().unwrap(), 2).solutions, 1);
    }
    let stuck = run(&["solve", "-s", "basics", "-f", "forum", HARD], "").out;
    assert!(stuck.contains("[/code]\nstuck with") && !stuck.contains("stte"), "{stuck}");
}

#[test]
fn a_label_opens_no_tag() {
    let label = "[/code][url=x]y[/url] [B]z [*] [3]";
    let post = run(&["solve", "-f", "forum"], format!("{EASY} {label}")).out;
    assert_eq!(post.replace('\u{200b}', ""), format!("[code]# {label}\n{EASY}[/code]\nstte\n\n"));
    assert_eq!(post.matches("[\u{200b}").count(), 5);
}
