//! What follows through almost locked sets from supposing a candidate true, for all candidates at once.
//!
//! A set that loses one digit is locked, so it holds each of the others. That strikes them from the sets for
//! which they are restricted commons, and so on. A candidate is false if this leads back to a rival of it.
//!
//! Many sets have the same places for a digit, so the work is done on those groups of places. Each gets its
//! causes: the candidates that, if true, would make it true, or false.

use sudocube_core::{Board, Candidate, Candidates, Cells, Digit};

use super::set::Als;

/// The sets of a board and their groups.
pub(super) struct Web {
    /// The smallest first.
    pub sets: Vec<Als>,
    /// By set and digit, an index into `groups`.
    group_of: Vec<[u32; 9]>,
    /// By digit.
    groups: Vec<Group>,
    /// Where each digit's groups start.
    starts: [usize; 10],
}

/// The places of a digit in some set.
struct Group {
    digit: Digit,
    places: Cells,
    rivals: Cells,
}

/// For each group, the candidates that would make it hold its digit.
pub(super) struct Holding(Vec<Candidates>);

/// For each group, the candidates that would make it lose its digit.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Losing(Vec<Candidates>);

impl Web {
    pub fn of(board: &Board) -> Self {
        let sets = Als::all(board);
        let mut group_of = vec![[0; 9]; sets.len()];
        let mut groups = Vec::<Group>::new();
        let mut starts = [0; 10];
        for digit in Digit::ALL {
            let start = groups.len();
            for (set, indices) in sets.iter().zip(&mut group_of).filter(|(set, _)| set.digits.contains(digit))
            {
                let places = set.places(board, digit);
                let known = groups[start..].iter().position(|group| group.places == places);
                indices[digit.index()] = known.map_or(groups.len(), |at| start + at) as u32;
                if known.is_none() {
                    groups.push(Group { digit, places, rivals: set.rivals[digit] });
                }
            }
            starts[digit.index() + 1] = groups.len();
        }
        Self { sets, group_of, groups, starts }
    }

    /// What makes each group lose its digit with no set in between: its rivals.
    pub fn directly(&self) -> Losing {
        Losing(self.groups.iter().map(|group| Candidates::of_digit(group.digit, group.rivals)).collect())
    }

    /// A set that loses one digit holds the others.
    pub fn lock(&self, losing: &Losing) -> Holding {
        let mut holding = vec![Candidates::NONE; self.groups.len()];
        for (set, groups) in self.sets.iter().zip(&self.group_of) {
            let groups = set.digits.iter().map(|digit| groups[digit.index()] as usize);
            let (any, several) = tally(groups.clone().map(|group| &losing.0[group]));
            groups.for_each(|group| holding[group] |= several | (any - losing.0[group]));
        }
        Holding(holding)
    }

    /// `lock` of `directly`, which is cheaper: a rival of a set locks it.
    pub fn lock_directly(&self) -> Holding {
        let mut holding = vec![Candidates::NONE; self.groups.len()];
        for (set, groups) in self.sets.iter().zip(&self.group_of) {
            set.digits.iter().for_each(|digit| holding[groups[digit.index()] as usize] |= set.rivals);
        }
        for (group, causes) in self.groups.iter().zip(&mut holding) {
            causes[group.digit] = Cells::NONE;
        }
        Holding(holding)
    }

    /// A group that holds its digit strikes it from the groups that it sees.
    pub fn strike(&self, holding: &Holding) -> Losing {
        Losing(self.groups.iter().map(|group| self.striking(holding, group.digit, group.places)).collect())
    }

    /// The candidates that would strike `digit` from all of `places` by way of one group.
    #[inline]
    pub fn striking(&self, holding: &Holding, digit: Digit, places: Cells) -> Candidates {
        let of_digit = self.starts[digit.index()]..self.starts[digit.index() + 1];
        let groups = self.groups[of_digit.clone()].iter().zip(&holding.0[of_digit]);
        groups.filter(|(group, _)| places.is_subset(group.rivals)).map(|(_, causes)| *causes).collect()
    }

    /// The candidates that would make a group hold their own digit while they see all of it.
    pub fn refuted(&self, holding: &Holding) -> Candidates {
        let mut refuted = Candidates::NONE;
        for (group, causes) in self.groups.iter().zip(&holding.0) {
            refuted[group.digit] |= group.rivals & causes[group.digit];
        }
        refuted
    }

    /// The candidates that would make the set at `index` lose `digit`, which must be one of its own.
    #[inline]
    pub fn causes<'a>(&self, losing: &'a Losing, index: usize, digit: Digit) -> &'a Candidates {
        &losing.0[self.group_of[index][digit.index()] as usize]
    }

    /// The sets that `victim` would lock by taking its digit from them, the smallest first.
    pub fn locked_by(&self, victim: Candidate) -> Vec<&Als> {
        self.sets.iter().filter(|set| set.rivals.contains(victim)).collect()
    }
}

impl Losing {
    /// Adds the causes of `other`.
    #[must_use]
    pub fn or(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(causes, more)| *causes |= *more);
        self
    }
}

/// The candidates in at least one of `sets`, and those in at least two.
#[inline]
pub(super) fn tally<'a>(sets: impl Iterator<Item = &'a Candidates>) -> (Candidates, Candidates) {
    sets.fold((Candidates::NONE, Candidates::NONE), |(any, several), &set| (any | set, several | (any & set)))
}
