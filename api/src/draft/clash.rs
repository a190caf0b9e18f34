//! Some parts of a broken puzzle that have no solution together, and none of which can be left out.
//!
//! A group of parts is dropped if the rest still has no solution, and is otherwise halved. A small clash among many
//! parts thus takes few searches. What is kept never has a solution, so a search that is cut short still gives a clash.

use itertools::Itertools;
use sudocube_core::variant::{Breach, Cells};

use super::parts::Parts;
use super::search::{Effort, Found, ROUNDS, Searcher};

/// The `suspects` are in every clash, and need no search.
pub(super) fn find(parts: &Parts, suspects: &[usize], effort: &Effort) -> Found {
    let mut is_kept = vec![true; parts.list.len()];
    let mut groups = first_groups(parts, suspects);
    for guesses in ROUNDS {
        let mut undecided = Vec::new();
        while let Some(mut group) = groups.pop() {
            if effort.is_spent() {
                undecided.push(group);
                continue;
            }
            let is_in_rest = |at: usize| is_kept[at] && !group.contains(&at);
            let solutions = match parts.rules_keeping(is_in_rest) {
                Some(rules) => Searcher::new(&rules, effort).count(&parts.live(is_in_rest), 1, guesses),
                // The rest cannot be stated without the group.
                None => Some(1),
            };
            match solutions {
                Some(0) => group.iter().for_each(|&at| is_kept[at] = false),
                _ if group.len() > 1 => {
                    let later_half = group.split_off(group.len() / 2);
                    groups.extend([group, later_half]);
                }
                Some(_) => {}
                None => undecided.push(group),
            }
        }
        groups = undecided;
    }
    Found {
        parts: is_kept.into_iter().positions(|is_kept| is_kept).collect(),
        is_complete: groups.is_empty(),
    }
}

/// The parts near the fault and then the others, which are tried first. Of several clashes, that leaves a plain one.
fn first_groups(parts: &Parts, suspects: &[usize]) -> Vec<Vec<usize>> {
    let fault: Cells = match parts.position.breach() {
        Some(Breach::Rivals(one, other)) => [one.cell, other.cell].into_iter().collect(),
        Some(Breach::NotAllowed(placed)) => Cells::only(placed.cell),
        _ => suspects.iter().flat_map(|&at| parts.cells(at)).collect(),
    };
    let is_near = |&at: &usize| {
        let cells = parts.cells(at);
        cells.is_empty() || cells.iter().any(|&cell| fault.contains(cell))
    };
    let others = parts.all().into_iter().filter(|at| !suspects.contains(at));
    let (near, far): (Vec<usize>, Vec<usize>) = others.partition(is_near);
    [near, far].into_iter().filter(|group| !group.is_empty()).collect()
}
