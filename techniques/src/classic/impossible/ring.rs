//! Oddagons: rings of an odd number of cells, each seeing the next, round which two things would have to take
//! turns. They are two digits, or one digit's being there and not.

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::{
    Board, CONTINUE, Candidate, Candidates, Cell, Cells, Digit, Digits, Flow, House, Houses, Role, Sink, Why,
};

use super::guarded::{Guarded, offer_each};

/// A ring of three lies in one box, where it is a subset or an intersection.
const SHORTEST: usize = 5;
const LONGEST: usize = 9;
/// With more cells of a house, a ring of two digits would only hide a subset.
const MOST_IN_A_HOUSE: usize = 3;

/// What would take turns.
#[derive(Clone, Copy)]
pub(super) enum Turns {
    /// Two digits. The guardians are the other digits of the cells.
    Digits(Digits),
    /// A digit and its absence. The guardians are its other places in the house that joins each cell to the next.
    Places(Digit),
}

impl Turns {
    pub fn of_two_digits() -> impl Iterator<Item = Self> {
        Digit::ALL.into_iter().tuple_combinations().map(|(a, b)| Self::Digits(Digits::from_iter([a, b])))
    }

    fn digits(self) -> Digits {
        match self {
            Self::Digits(digits) => digits,
            Self::Places(digit) => Digits::only(digit),
        }
    }
}

#[derive(Clone)]
pub(super) struct Ring {
    turns: Turns,
    cells: Vec<Cell>,
    /// The houses that join them.
    houses: Houses,
    guardians: Candidates,
}

/// The search for rings whose guardians all rule out one candidate.
pub(super) struct Walk<'a, F> {
    pub board: &'a Board,
    /// The most cells in a ring.
    pub longest: usize,
    pub most_guardians: usize,
    /// What a guardian rules out.
    pub refuted: F,
}

/// How far a walk has come.
#[derive(Clone, Copy)]
struct Progress {
    path: Cells,
    /// The cells that may still join the path.
    pool: Cells,
    houses: Houses,
    guardians: Candidates,
    guardian_count: usize,
    /// What all the guardians rule out.
    victims: Candidates,
}

impl<F: Fn(Candidate) -> Candidates> Walk<'_, F> {
    /// Visits each ring that may remove one of `victims`, once: by first cell, then depth first.
    pub fn for_each_ring(
        &self,
        turns: Turns,
        victims: Candidates,
        sink: &Sink,
        visit: &mut dyn FnMut(Ring),
    ) -> Flow {
        let mut pool =
            turns.digits().iter().fold(Cells::ALL, |cells, digit| cells & self.board.places(digit));
        while pool.len() >= SHORTEST
            && let Some(start) = pool.pop()
        {
            let none = Progress {
                path: Cells::only(start),
                pool,
                houses: Houses::NONE,
                guardians: Candidates::NONE,
                guardian_count: 0,
                victims,
            };
            if let Some(progress) = self.entering(turns, start, none) {
                self.extend(turns, &mut vec![start], &progress, sink, visit)?;
            }
        }
        CONTINUE
    }

    fn extend(
        &self,
        turns: Turns,
        cells: &mut Vec<Cell>,
        progress: &Progress,
        sink: &Sink,
        visit: &mut dyn FnMut(Ring),
    ) -> Flow {
        let (start, last) = (cells[0], cells[cells.len() - 1]);
        if cells.len() == SHORTEST {
            sink.check_time()?;
        }
        // A ring reads both ways, so only one of them counts.
        let may_close = cells.len() >= SHORTEST && cells.len() % 2 == 1 && cells[1] < last;
        let mut choices = if cells.len() < self.longest { progress.pool } else { Cells::NONE };
        if cells.len() + 1 == self.longest {
            choices &= start.peers();
        }
        if may_close {
            choices.insert(start);
        }
        for house in last.houses() {
            for next in choices & house.cells() {
                let Some(joined) = self.joining(turns, house, [last, next], progress) else { continue };
                if next == start {
                    visit(Ring {
                        turns,
                        cells: cells.clone(),
                        houses: joined.houses,
                        guardians: joined.guardians,
                    });
                } else if let Some(longer) = self.entering(turns, next, joined) {
                    cells.push(next);
                    self.extend(turns, cells, &longer, sink, visit)?;
                    cells.pop();
                }
            }
            // For two digits it makes no difference which house joins two cells.
            if matches!(turns, Turns::Digits(_)) {
                choices -= house.cells();
            }
        }
        CONTINUE
    }

    /// Joins two cells through `house`.
    fn joining(&self, turns: Turns, house: House, ends: [Cell; 2], progress: &Progress) -> Option<Progress> {
        let Turns::Places(digit) = turns else { return Some(*progress) };
        let others = (self.board.places(digit) & house.cells()) - Cells::from_iter(ends);
        if others.intersects(progress.path) {
            return None;
        }
        let joined =
            Progress { pool: progress.pool - others, houses: progress.houses.with(house), ..*progress };
        self.guarded_by(others.iter().map(|cell| Candidate::new(cell, digit)), joined)
    }

    /// Adds `cell` to the path.
    fn entering(&self, turns: Turns, cell: Cell, mut progress: Progress) -> Option<Progress> {
        progress.path.insert(cell);
        progress.pool.remove(cell);
        let Turns::Digits(digits) = turns else { return Some(progress) };
        let others = self.board.digits(cell) - digits;
        let mut progress =
            self.guarded_by(others.iter().map(|digit| Candidate::new(cell, digit)), progress)?;
        for house in
            cell.houses().into_iter().filter(|&it| progress.path.slots_in(it).len() == MOST_IN_A_HOUSE)
        {
            progress.pool -= house.cells();
        }
        Some(progress)
    }

    fn guarded_by(
        &self,
        guardians: impl Iterator<Item = Candidate>,
        mut progress: Progress,
    ) -> Option<Progress> {
        for guardian in guardians {
            if progress.guardians.contains(guardian) {
                continue;
            }
            progress.guardians.insert(guardian);
            progress.guardian_count += 1;
            if progress.guardian_count > self.most_guardians {
                return None;
            }
            progress.victims &= (self.refuted)(guardian);
            if progress.victims.is_empty() {
                return None;
            }
        }
        Some(progress)
    }
}

/// Offers what the guardians of rings prove without a chain, the shorter rings first. Each kind of ring comes
/// with the candidates that it might remove.
pub(super) fn offer_rings(board: &Board, kinds: &[(Turns, Candidates)], sink: &mut Sink) -> Flow {
    let walk = Walk { board, longest: LONGEST, most_guardians: usize::MAX, refuted: Candidate::rivals };
    let mut rings = Vec::new();
    for &(turns, victims) in kinds {
        walk.for_each_ring(turns, victims, sink, &mut |ring| rings.push(ring))?;
    }
    rings.sort_by_key(|ring| ring.cells.len());
    offer_each(board, &rings, sink)
}

impl Guarded for Ring {
    fn guardians(&self) -> Candidates {
        self.guardians
    }

    fn explain_pattern(&self, _: &Board, why: &mut Why) {
        let cells = Cells::from_iter(self.cells.iter().copied());
        let ring = format!("the odd ring {}", self.cells.iter().format("-"));
        why.role(Role::Pattern, Candidates::of_digits(self.turns.digits(), cells));
        let sides = self.cells.iter().circular_tuple_windows().map(|(&from, &to)| [from, to]);
        match self.turns {
            Turns::Digits(digits) => {
                why.cell_truths(cells);
                for side in sides {
                    let [from, to] = side.map(|cell| Candidates::of_digits(digits, Cells::only(cell)));
                    why.weak_link(from, to);
                }
                write!(why, "{} cannot take turns round {ring}", list(digits));
            }
            Turns::Places(digit) => {
                why.house_truths(digit, self.houses);
                for [from, to] in sides {
                    why.strong_link(Candidate::new(from, digit), Candidate::new(to, digit));
                }
                write!(
                    why,
                    "{digit} cannot fill every other cell of {ring}, as it would with no other place "
                );
                write!(why, "in {}", self.houses);
            }
        }
    }
}
