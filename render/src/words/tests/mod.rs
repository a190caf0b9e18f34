//! That each claim holds on its board is tested in `api/tests/truthful/`, which can also prune traces.

mod notation;
mod variants;

use itertools::Itertools;
use sudocube_core::{Candidates, Effect};

use super::words;
use crate::samples;

#[test]
fn a_name_changes_no_word() {
    let steps =
        ["Fish", "Skyscraper", "XYWing", "Aic", "UniqueRectangle"].map(samples::first_on_examples).concat();
    for ((board, step), (_, other)) in steps.iter().cartesian_product(&steps) {
        let mut renamed = step.clone();
        renamed.technique = other.technique;
        assert_eq!(words(board, &renamed), words(board, step));
    }
}

#[test]
fn a_pattern_is_not_told_for_what_it_does_not_remove() {
    let patterns =
        ["Pointing", "NakedSubset", "HiddenSubset", "Fish", "FinnedFish", "Skyscraper", "XYWing", "WWing"];
    let others = ["Aic", "Whip", "ForcingNet", "SimpleColors", "FireworkTriple", "AlignedExclusion"];
    for name in patterns.into_iter().chain(others) {
        let (board, mut step) = samples::first_on_examples(name).swap_remove(0);
        let solution = *sudocube_core::exact::solutions(&board).unique().unwrap();
        for innocent in (solution & *board.open()).iter() {
            step.effect = Effect::eliminate_all(Candidates::only(innocent));
            assert!(words(&board, &step).contains("no way to"), "{}", words(&board, &step));
        }
    }
}
