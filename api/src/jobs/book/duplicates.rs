//! The puzzles that a book has, so that no other like one of them gets in.

use std::collections::{HashMap, HashSet};

use super::canonical_form::CanonicalForm;
use super::fingerprint::Fingerprint;

#[derive(Default)]
pub(super) struct SeenPuzzles {
    /// The place of each puzzle that came from a file.
    from_files: HashMap<CanonicalForm, String>,
    /// How many givens each puzzle has.
    given_counts: Vec<usize>,
    kinds: HashSet<String>,
    grids: HashSet<String>,
    /// The puzzles that have a given, by the number of their cells, its cell and its digit.
    holders: HashMap<(usize, usize, u8), Vec<usize>>,
}

impl SeenPuzzles {
    /// Takes a puzzle from a file, or gives the place of an equivalent one. Its author chose it, so mere likeness is no fault.
    pub fn admit_from_file(
        &mut self,
        form: CanonicalForm,
        puzzle: Fingerprint,
        place: &str,
    ) -> Result<(), String> {
        if let Some(other) = self.from_files.get(&form) {
            return Err(other.clone());
        }
        self.from_files.insert(form, place.into());
        self.record(puzzle);
        Ok(())
    }

    /// Takes a new puzzle, unless it resembles an earlier one. Another is easily made.
    pub fn admit_new(&mut self, puzzle: Fingerprint) -> bool {
        let is_twin = self.kinds.contains(&puzzle.kind)
            || puzzle.grid.as_ref().is_some_and(|grid| self.grids.contains(grid))
            || self.shares_most_givens(&puzzle);
        if !is_twin {
            self.record(puzzle);
        }
        !is_twin
    }

    fn shares_most_givens(&self, puzzle: &Fingerprint) -> bool {
        let count = givens(puzzle).count();
        let mut shared = vec![0_usize; self.given_counts.len()];
        givens(puzzle)
            .filter_map(|given| self.holders.get(&given))
            .flatten()
            .for_each(|&other| shared[other] += 1);
        // A killer may have two givens, which say nothing about it.
        let least = puzzle.givens.len().isqrt();
        let is_twin = |(&shared, &other_count): (&usize, &usize)| {
            shared >= least && 2 * shared > count.min(other_count)
        };
        shared.iter().zip(&self.given_counts).any(is_twin)
    }

    fn record(&mut self, puzzle: Fingerprint) {
        let index = self.given_counts.len();
        self.given_counts.push(givens(&puzzle).count());
        givens(&puzzle).for_each(|given| self.holders.entry(given).or_default().push(index));
        self.kinds.insert(puzzle.kind);
        self.grids.extend(puzzle.grid);
    }
}

fn givens(puzzle: &Fingerprint) -> impl Iterator<Item = (usize, usize, u8)> {
    let filled = puzzle.givens.bytes().enumerate().filter(|&(_, symbol)| symbol != b'.');
    filled.map(|(cell, symbol)| (puzzle.givens.len(), cell, symbol))
}
