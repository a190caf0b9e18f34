use itertools::Itertools;
use sudocube_core::variant::{Board, Candidate, Candidates};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use super::kernel::changed_since_miss;
use super::kernel::fillings::{Filled, FillingSet, filled_groups};
use super::kernel::groups::{PerGroup, has_no_clues};
use super::reasons::{CASES, Finding, Premises, offer_most_telling};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 42;

register! {
    Technique::for_clues("TwoClues", find)
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .also_called(&["Conflicting Combinations", "Cage Overlap"])
        .described(
            "Two clues that share cells or see each other must be filled together. Each may have up to 128 fillings. \
             Takes first the step that removes most for each case.",
        )
        .examples(&[
            r#"{"size":6,"grid":[[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"5"},{"cells":["R1C3","R1C4"],"value":"6"}]}"#,
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    if has_no_clues(board) {
        return CONTINUE;
    }
    let table = PerGroup::of(board, sink);
    let table = table.borrow();
    let groups = filled_groups(board, &table);
    let changed = changed_since_miss(board, sink);
    let mut findings = Vec::new();
    for (one, other) in groups.iter().tuple_combinations() {
        let are_one_clue = one.group.clues == other.group.clues;
        if are_one_clue
            || !one.reach.intersects(other.group.cells)
            || !changed.intersects(one.whole_cells | other.whole_cells)
        {
            continue;
        }
        let victims = victims(one, other);
        if !victims.is_empty() {
            sink.check_time()?;
            let premises = Premises::of_group(board, one.group).and_group(other.group);
            findings.extend(Finding::new(premises, &victims, args.integer(0), BASE));
        }
    }
    offer_most_telling(findings, sink)
}

/// The candidates that leave each clue a filling, but no two that go together.
fn victims(one: &Filled<'_>, other: &Filled<'_>) -> Candidates {
    let partners_of = |filling: &Vec<Candidate>| {
        filling.iter().fold(other.fillings.all, |left, &it| left & other.fillings.with(it))
    };
    let partners = one.fillings.each.iter().map(partners_of).collect_vec();
    let is_victim = |&suspect: &Candidate| {
        let these = one.fillings.with(suspect);
        let those = other.fillings.with(suspect);
        let is_hopeless =
            |(bit, partners): (usize, &FillingSet)| these >> bit & 1 == 0 || partners & those == 0;
        these != 0 && those != 0 && partners.iter().enumerate().all(is_hopeless)
    };
    (one.suspects | other.suspects).iter().filter(is_victim).collect()
}
