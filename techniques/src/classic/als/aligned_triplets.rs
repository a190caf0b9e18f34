//! Finds the triplets that aligned exclusion removes something from, without trying each.
//!
//! Fix two cells of a triplet. A digit goes from the last cell if each filling of the two, with that digit,
//! repeats one or empties an excluder.
//!
//! Say that the fixed cells are {1, 2} and {1, 3} and see each other, so their fillings are 13, 21 and 23, and that
//! both see the excluders {1, 4} and {2, 3, 4}. With a last digit of 4, the first two fillings empty {1, 4} and the
//! third empties {2, 3, 4}. So 4 goes from any last cell that sees both excluders.

use std::sync::LazyLock;

use sudocube_core::{Board, Cell, Cells, Digit, Digits};

use super::fillings::Fillings;

/// With more, it costs less to look at every base than to tell which they touch.
const FEW_CHANGES: usize = 8;

/// What the search needs to know of a cell with some digits.
struct Profile {
    as_first: Fillings,
    as_second: Fillings,
    /// By last digit, the fillings that empty it.
    emptied_by: [Fillings; 9],
    /// The fillings that empty it with some last digit.
    threatened_by: Fillings,
}

/// By the bits of a cell's digits.
static PROFILES: LazyLock<Vec<Profile>> = LazyLock::new(|| Digits::ALL.subsets().map(Profile::of).collect());

impl Profile {
    fn of(digits: Digits) -> Self {
        let emptied_by = Digit::ALL.map(|last| Fillings::using(digits.without(last)));
        Self {
            as_first: digits.iter().map(Fillings::with_first).collect(),
            as_second: digits.iter().map(Fillings::with_second).collect(),
            emptied_by,
            threatened_by: emptied_by.into_iter().collect(),
        }
    }
}

/// The profile of each cell of a board.
struct Profiles {
    marks: [Digits; 81],
    by_digits: &'static [Profile],
}

impl Profiles {
    fn of(&self, cell: Cell) -> &Profile {
        &self.by_digits[usize::from(self.marks[cell.index()].bits())]
    }
}

/// Two fixed cells.
struct Fixed {
    first: Cell,
    second: Cell,
    fillings: Fillings,
    /// The excluders that see both.
    excluders: Cells,
}

/// Visits each triplet that two excluders see and that loses a candidate, some more than once. There was none
/// before the cells `changed` did.
pub(super) fn for_each_fruitful_triplet(
    board: &Board,
    excluders: Cells,
    changed: Cells,
    mut visit: impl FnMut(Cells),
) {
    let undecided = board.empty() - board.cells_with(1) - board.cells_with(0);
    let changed = Some(changed & undecided).filter(|changed| changed.len() <= FEW_CHANGES);
    let usable = undecided & changed.map_or_else(|| seen_twice(excluders), |it| in_base_with(it, excluders));
    let profiles = Profiles { marks: board.marks(), by_digits: &PROFILES };
    for first in usable {
        let partners = usable.without(first) & seen_twice(excluders & first.peers());
        // Cells in different bands and stacks have two common peers, which no third cell sees both of.
        let mut seconds = chutes(first) & partners.after(first);
        if let Some(changed) = changed.filter(|changed| !changed.contains(first)) {
            seconds &= in_base_with(changed, excluders & first.peers());
        }
        for second in seconds {
            let fixed = Fixed::new(first, second, excluders, &profiles);
            for digit in fixed.suspects(&profiles) {
                let lasts = partners.without(second) & seen_twice(fixed.excluders) & board.places(digit);
                for last in fixed.losing(digit, lasts, &profiles) {
                    visit([first, second, last].into_iter().collect());
                }
            }
        }
    }
}

impl Fixed {
    fn new(first: Cell, second: Cell, excluders: Cells, profiles: &Profiles) -> Self {
        let any = profiles.of(first).as_first & profiles.of(second).as_second;
        let fillings = if first.sees(second) { any - Fillings::SAME_DIGIT } else { any };
        Self { first, second, fillings, excluders: excluders & first.peers() & second.peers() }
    }

    /// The digits that a last cell would lose if it saw both cells and all their excluders.
    fn suspects(&self, profiles: &Profiles) -> Digits {
        let excluders = || self.excluders.iter().map(|cell| profiles.of(cell));
        // A filling that threatens no excluder is barred only by repeating the last digit. Most pairs end here.
        if !(self.fillings - excluders().map(|it| it.threatened_by).collect()).share_a_digit() {
            return Digits::NONE;
        }
        let mut barred = Digit::ALL.map(Fillings::with_either);
        for excluder in excluders() {
            for (barred, emptying) in barred.iter_mut().zip(excluder.emptied_by) {
                *barred = *barred | emptying;
            }
        }
        Digit::ALL.into_iter().filter(|digit| self.fillings.is_subset(barred[digit.index()])).collect()
    }

    /// Those of `lasts` that lose `digit`: for each filling, they see a cell that bars it.
    fn losing(&self, digit: Digit, mut lasts: Cells, profiles: &Profiles) -> Cells {
        let seeing = |cell: Cell, bars: bool| if bars { cell.peers() } else { Cells::NONE };
        let mut unchecked = self.fillings;
        while !lasts.is_empty()
            && let Some(filling) = unchecked.pop()
        {
            let repeating =
                seeing(self.first, filling.first == digit) | seeing(self.second, filling.second == digit);
            let emptying = |cell| seeing(cell, profiles.of(cell).emptied_by[digit.index()].contains(filling));
            lasts &= repeating | self.excluders.iter().map(emptying).collect();
        }
        lasts
    }
}

/// The cells that can be in a base that has one of `cells` as a member or as one of its `excluders`.
fn in_base_with(cells: Cells, excluders: Cells) -> Cells {
    let as_member: Cells = cells.iter().map(|cell| seen_twice(excluders & cell.peers())).collect();
    as_member | (cells & excluders).any_peers()
}

/// The band and the stack of `cell`: all that a diagonal of its box sees.
fn chutes(cell: Cell) -> Cells {
    let diagonal = |slot| cell.r#box().cell(slot).peers();
    diagonal(0) | diagonal(4) | diagonal(8)
}

/// The cells that see two or more of `cells`.
fn seen_twice(cells: Cells) -> Cells {
    let mut once = Cells::NONE;
    let mut twice = Cells::NONE;
    for cell in cells {
        twice |= once & cell.peers();
        once |= cell.peers();
    }
    twice
}
