//! Cages and dots that leave a puzzle exactly one solution.
//!
//! A clue can do that only if just one of the known solutions obeys it. That settles it if all are known, unless the
//! clue also changes another rule, as a dot lifts a negative constraint. Any other case takes a short search.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::notation::list;
use sudocube_core::variant::draft::cell_names;
use sudocube_core::variant::drawing::Shape;
use sudocube_core::variant::{Candidates, Cell, Cells, Digits, Rules, Size, rules};
use sudocube_render::{Draft, NamedClue, Suggestion};

use super::parts::{Parts, loaded};
use super::search::{Effort, ROUNDS, Searcher};

/// Of each kind, so many are suggested, and so many are searched.
const MOST_SUGGESTED: usize = 3;
const MOST_SEARCHED: usize = 24;

pub(super) struct Suggested {
    pub suggestions: Vec<Suggestion>,
    /// False if the time ran out. Even so they are only a few of all that there may be.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
enum Kind {
    WhiteDot,
    BlackDot,
    Cage,
}

impl Kind {
    /// The number in the clue of this kind that `solution` obeys on `cells`, if it obeys one.
    fn number(self, cells: Cells, solution: &Candidates) -> Option<i32> {
        let digits: Digits = solution.digits_in(cells);
        if digits.len() < cells.len() {
            return None;
        }
        let low = digits.first()?.value();
        let high = digits.last()?.value();
        match self {
            Self::WhiteDot => (high == low + 1).then_some(1),
            Self::BlackDot => (high == 2 * low).then_some(2),
            Self::Cage => Some(digits.total()),
        }
    }

    fn suggestion(self, cells: Cells, number: i32) -> Suggestion {
        let mut item = json!({ "cells": cell_names(cells) });
        let (key, name) = match self {
            Self::WhiteDot => ("difference", "a white dot between".into()),
            Self::BlackDot => ("ratio", "a black dot between".into()),
            Self::Cage => {
                item["value"] = number.to_string().into();
                ("killercage", format!("a cage of {number} on"))
            }
        };
        let clue = NamedClue::new(format!("{name} {}", list(cells.iter())), cells.iter().collect());
        Suggestion::new(clue, key, item)
    }
}

struct Search<'a> {
    parts: &'a Parts,
    draft: &'a Draft,
    /// Some solutions, no two the same.
    sample: Vec<Candidates>,
    effort: &'a Effort,
    is_cut_short: bool,
}

/// Dots, and then cages of two cells, or of three if none of two is found. `sample` holds some solutions of `draft`.
pub(super) fn find(parts: &Parts, draft: &Draft, sample: Vec<Candidates>, effort: &Effort) -> Suggested {
    let size = parts.position.size();
    let pairs = size.pairs(&[(0, 1), (1, 0)]).map(Cells::from_iter).collect_vec();
    let taken = parts.all().into_iter().map(|at| Cells::from_iter(parts.cells(at))).collect_vec();
    let free_edges = pairs.iter().copied().filter(|pair| !taken.contains(pair)).collect_vec();
    let no_cage = parts.position.placed().cells() | caged_cells(parts);
    let small_cages = pairs.into_iter().filter(|pair| !pair.intersects(no_cage)).collect_vec();

    let mut search = Search { parts, draft, sample, effort, is_cut_short: false };
    let mut suggestions = search.of_kind(Kind::WhiteDot, &free_edges);
    suggestions.extend(search.of_kind(Kind::BlackDot, &free_edges));
    let mut cages = search.of_kind(Kind::Cage, &small_cages);
    if cages.is_empty() {
        cages = search.of_kind(Kind::Cage, &one_cell_larger(&small_cages, no_cage, size));
    }
    suggestions.extend(cages);
    Suggested { suggestions, is_complete: !search.is_cut_short }
}

fn caged_cells(parts: &Parts) -> Cells {
    let cells =
        |(_, shape): &(_, Shape)| if let Shape::Cage { cells, .. } = shape { *cells } else { Cells::NONE };
    parts.rules.shapes().iter().map(cells).collect()
}

fn one_cell_larger(areas: &[Cells], barred: Cells, size: Size) -> Vec<Cells> {
    let grown = |&area: &Cells| {
        let is_free = move |&cell: &Cell| !(area | barred).contains(cell);
        let neighbours = area.iter().flat_map(move |cell| size.neighbours(cell)).filter(is_free);
        neighbours.map(move |cell| area | Cells::only(cell))
    };
    areas.iter().flat_map(grown).unique().collect()
}

impl Search<'_> {
    /// At most one for each area.
    fn of_kind(&mut self, kind: Kind, areas: &[Cells]) -> Vec<Suggestion> {
        let mut suggestions = Vec::new();
        let mut searched = 0;
        for &cells in areas {
            if suggestions.len() == MOST_SUGGESTED || searched == MOST_SEARCHED {
                break;
            }
            if self.effort.is_spent() {
                self.is_cut_short = true;
                break;
            }
            for number in self.numbers_seen_once(kind, cells) {
                if searched == MOST_SEARCHED {
                    break;
                }
                searched += 1;
                let suggestion = kind.suggestion(cells, number);
                if self.leaves_one_solution(&suggestion) {
                    suggestions.push(suggestion);
                    break;
                }
            }
        }
        suggestions
    }

    fn numbers_seen_once(&self, kind: Kind, cells: Cells) -> Vec<i32> {
        // Three digits add up to less than 64.
        let mut seen = 0_u64;
        let mut seen_twice = 0_u64;
        for number in self.sample.iter().filter_map(|solution| kind.number(cells, solution)) {
            seen_twice |= seen & 1 << number;
            seen |= 1 << number;
        }
        (0..64).filter(|number| (seen & !seen_twice) >> number & 1 == 1).collect()
    }

    /// A clue that would take a long search is passed over.
    fn leaves_one_solution(&mut self, Suggestion { key, item, .. }: &Suggestion) -> bool {
        let mut object = self.parts.object.clone();
        let mut items = object[key].as_array().cloned().unwrap_or_default();
        items.push(item.clone());
        object[key] = Value::Array(items);
        let others = rules::load_part(self.parts.object.clone(), object.as_object());
        let only_narrows = others.is_ok_and(|others| have_same_extent(others.rules(), &self.parts.rules));
        let knows_all = self.draft.is_complete && self.draft.solutions == self.sample.len() as u64;
        if only_narrows && knows_all {
            return true;
        }
        let Some(rules) = loaded(object) else { return false };
        let mut searcher = Searcher::new(&rules, self.effort);
        let solutions = if only_narrows {
            searcher.visit(&(self.draft.possible | self.draft.undecided), 2, ROUNDS[0], &mut |solution| {
                if !self.sample.contains(solution) {
                    self.sample.push(*solution);
                }
            })
        } else {
            searcher.count(&self.parts.live(|_| true), 2, ROUNDS[1])
        };
        self.is_cut_short |= solutions.is_none() && self.effort.is_spent();
        solutions == Some(1)
    }
}

/// Whether neither has a tie between cells that the other lacks, as far as their number and reach show.
fn have_same_extent(one: &Rules, other: &Rules) -> bool {
    one.bonds().len() == other.bonds().len()
        && one.clues().len() == other.clues().len()
        && one.all_peers() == other.all_peers()
        && one.allowed() == other.allowed()
}
