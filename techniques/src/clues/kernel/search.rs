//! The fillings of a few cells: those that obey some clues, and pick no two rivals.

use std::ops::ControlFlow;

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::variant::clue::{Condition, narrow_by};
use sudocube_core::variant::rules::Tie;
use sudocube_core::variant::{Candidate, Candidates, Cell, Cells, Clue, Digits, Rules, SIDE};

/// A search that needs more has no short reason either.
const MOST_PICKS: u32 = 400;

/// The digits of each cell of a search.
pub(crate) type Marks = SmallVec<[Digits; SIDE]>;

/// It has used up its picks, or found more fillings than were wanted.
pub(crate) struct GaveUp;

/// Another cell that a digit bears on, by its position. Without a tie, the two just differ.
struct Neighbour<'a> {
    at: usize,
    tie: Option<&'a Tie>,
}

pub(crate) struct Search<'a> {
    rules: &'a Rules,
    cells: Vec<Cell>,
    neighbours: Vec<Vec<Neighbour<'a>>>,
    /// Each with the positions of its cells.
    conditions: Vec<(&'a dyn Condition, Vec<usize>)>,
}

/// What one search keeps as it goes down.
struct Walk<'v> {
    picks_left: u32,
    /// The digits to try first in each cell.
    preferred: &'v [Digits],
    visit: &'v mut dyn FnMut(&Marks) -> ControlFlow<()>,
}

impl<'a> Search<'a> {
    /// `cells` must include those of `clues`.
    pub fn new(rules: &'a Rules, cells: Cells, clues: impl IntoIterator<Item = &'a Clue>) -> Self {
        Self::of_conditions(rules, cells, clues.into_iter().map(|clue| (clue.cells(), clue.condition())))
    }

    pub fn of_condition(rules: &'a Rules, cells: &'a [Cell], condition: &'a dyn Condition) -> Self {
        Self::of_conditions(rules, cells.iter().copied().collect(), [(cells, condition)].into_iter())
    }

    fn of_conditions(
        rules: &'a Rules,
        cells: Cells,
        conditions: impl Iterator<Item = (&'a [Cell], &'a dyn Condition)>,
    ) -> Self {
        let cells = cells.iter().collect_vec();
        let neighbours_of = |&cell: &Cell| {
            let neighbour = |(at, &other): (usize, &Cell)| {
                let tie = rules.ties(cell).iter().find(|tie| tie.cell == other);
                (tie.is_some() || rules.peers(cell).contains(other)).then_some(Neighbour { at, tie })
            };
            cells.iter().enumerate().filter_map(neighbour).collect()
        };
        let position = |cell: &Cell| cells.binary_search(cell).expect("a clue's cells are among them");
        let conditions =
            conditions.map(|(own, condition)| (condition, own.iter().map(position).collect())).collect();
        Self { rules, neighbours: cells.iter().map(neighbours_of).collect(), conditions, cells }
    }

    pub fn marks(&self, live: &Candidates) -> Marks {
        self.cells.iter().map(|&cell| live.digits_at(cell)).collect()
    }

    pub fn candidates<'m>(&'m self, marks: &'m [Digits]) -> impl Iterator<Item = Candidate> + 'm {
        let in_cell =
            |(&cell, digits): (&Cell, &Digits)| digits.iter().map(move |digit| Candidate::new(cell, digit));
        self.cells.iter().zip(marks).flat_map(in_cell)
    }

    /// All that a filling rules out, on the whole board.
    pub fn rivals(&self, filling: &[Digits]) -> Candidates {
        self.candidates(filling).map(|candidate| *self.rules.rivals(candidate)).collect()
    }

    /// Every filling, unless there are more than `most`.
    pub fn all(&self, marks: Marks, most: usize) -> Result<Vec<Marks>, GaveUp> {
        let mut found = Vec::new();
        let mut visit = |filling: &Marks| {
            found.push(filling.clone());
            if found.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match self.start(marks, &[], &mut visit) {
            ControlFlow::Break(()) => Err(GaveUp),
            ControlFlow::Continue(()) => Ok(found),
        }
    }

    /// One filling, with as many of the `preferred` digits as come easily.
    pub fn one(&self, marks: Marks, preferred: &[Digits]) -> Result<Option<Marks>, GaveUp> {
        let mut found = None;
        let flow = self.start(marks, preferred, &mut |filling| {
            found = Some(filling.clone());
            ControlFlow::Break(())
        });
        if flow.is_break() && found.is_none() { Err(GaveUp) } else { Ok(found) }
    }

    /// The live candidates of its cells that no filling has.
    pub fn unsupported(&self, live: &Candidates) -> Candidates {
        let mut marks = self.marks(live);
        let mut unseen = marks.clone();
        let mut unsupported = Candidates::NONE;
        for at in 0..self.cells.len() {
            while let Some(digit) = unseen[at].pop() {
                let mut supposed = marks.clone();
                supposed[at] = Digits::only(digit);
                match self.one(supposed, &unseen) {
                    Ok(Some(filling)) => {
                        unseen.iter_mut().zip(filling).for_each(|(unseen, seen)| *unseen -= seen)
                    }
                    Ok(None) => {
                        marks[at].remove(digit);
                        unsupported.insert(Candidate::new(self.cells[at], digit));
                    }
                    Err(GaveUp) => {}
                }
            }
        }
        unsupported
    }

    /// Those of `suspects` that every filling rules out.
    pub fn ruled_out(&self, live: &Candidates, mut suspects: Candidates) -> Candidates {
        let mut ruled_out = Candidates::NONE;
        let mut unseen = self.marks(live);
        while let Some(suspect) = suspects.first() {
            suspects.remove(suspect);
            match self.one(self.marks(&(*live - *self.rules.rivals(suspect))), &unseen) {
                Ok(Some(filling)) => {
                    suspects &= self.rivals(&filling);
                    unseen.iter_mut().zip(filling).for_each(|(unseen, seen)| *unseen -= seen);
                }
                Ok(None) => ruled_out.insert(suspect),
                Err(GaveUp) => {}
            }
        }
        ruled_out
    }

    fn start(
        &self,
        mut marks: Marks,
        preferred: &[Digits],
        visit: &mut dyn FnMut(&Marks) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if marks.contains(&Digits::NONE) || !self.settle(&mut marks, (0..self.cells.len()).collect()) {
            return ControlFlow::Continue(());
        }
        self.fill(&marks, &mut Walk { picks_left: MOST_PICKS, preferred, visit })
    }

    fn fill(&self, marks: &Marks, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let open = (0..marks.len()).filter(|&at| marks[at].has_several());
        let Some(at) = open.min_by_key(|&at| marks[at].len()) else { return (walk.visit)(marks) };
        let preferred = marks[at] & walk.preferred.get(at).copied().unwrap_or_default();
        for digit in preferred.iter().chain((marks[at] - preferred).iter()) {
            let Some(picks_left) = walk.picks_left.checked_sub(1) else { return ControlFlow::Break(()) };
            walk.picks_left = picks_left;
            let mut picked = marks.clone();
            picked[at] = Digits::only(digit);
            if self.settle(&mut picked, SmallVec::from_slice(&[at])) {
                self.fill(&picked, walk)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Follows up the `changed` cells, and tells whether there may still be a filling.
    fn settle(&self, marks: &mut Marks, mut changed: SmallVec<[usize; SIDE]>) -> bool {
        while !changed.is_empty() {
            while let Some(from) = changed.pop() {
                let digits = marks[from];
                for &Neighbour { at, tie } in &self.neighbours[from] {
                    let barred = match tie {
                        Some(tie) => {
                            digits.iter().fold(marks[at], |barred, digit| barred & tie.barred_by(digit))
                        }
                        None if digits.has_several() => continue,
                        None => digits,
                    };
                    if !keep(marks, at, marks[at] - barred, &mut changed) {
                        return false;
                    }
                }
            }
            for (condition, positions) in &self.conditions {
                let mut narrowed: Marks = positions.iter().map(|&at| marks[at]).collect();
                let is_possible = narrow_by(*condition, &mut narrowed).is_some();
                if !is_possible
                    || !positions.iter().zip(narrowed).all(|(&at, left)| keep(marks, at, left, &mut changed))
                {
                    return false;
                }
            }
        }
        true
    }
}

/// Leaves a cell only these digits, and tells whether it has any.
#[inline]
fn keep(marks: &mut Marks, at: usize, digits: Digits, changed: &mut SmallVec<[usize; SIDE]>) -> bool {
    if !marks[at].is_subset(digits) {
        marks[at] &= digits;
        changed.push(at);
    }
    !marks[at].is_empty()
}
