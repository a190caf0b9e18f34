use std::ops::RangeInclusive;

use sudocube_core::{
    Args, Axis, Board, CONTINUE, Candidates, Cells, Digit, Digits, Effect, Flow, House, Houses, Sink, Slots,
    Technique,
};

use super::locked_set::LockedSet;
use crate::shared::cover::fewest_houses;
use crate::shared::plane::Plane;

/// How many rows, and how many columns.
const LINES: RangeInclusive<usize> = 4..=5;
/// How many of their crossings may be filled.
const MOST_FILLED: usize = 2;
/// How many links it may save to use boxes, or both rows and columns for one digit.
const MOST_SAVED: usize = 2;
/// The sizes of a naked subset that may join a set.
const JOINING: RangeInclusive<usize> = 2..=4;

register! {
    Technique::new("Msls", find)
        .family(super::FAMILY)
        .rated(97)
        .described(
            "A multi-sector locked set: some cells have only as many digits to share as they are cells, \
             counting a digit once for each house that is needed to hold its places among them. The cells are \
             where four or five rows cross four or five columns, of which two at most may be filled. Usually \
             some digits are counted by rows and the others by columns; boxes and mixtures may save two more. \
             Each digit goes from the rest of its houses, and from a cell that is in two of them. A naked subset \
             that this leaves in a house joins the set for a further step. Scans by rows, then columns, each by \
             the last.",
        )
        .examples(&[
            ":0000:x:.4....9.+2.....45.83......1+4..9..8..56...7.......1..2....5..24..7......2.4..36..+5.:348 358 368 378::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let rows = Lines::all(board, House::ROWS);
    let columns = Lines::all(board, House::COLUMNS);
    let mut offered = Candidates::NONE;
    for rows in &rows {
        sink.check_time()?;
        for columns in columns.iter().filter(|columns| rows.may_lock(columns)) {
            let Some(set) = locked_set(board, rows, columns) else { continue };
            for set in std::iter::once(set).chain(extensions(board, &set)) {
                let victims = set.victims(board);
                if victims.is_subset(&offered) {
                    continue;
                }
                offered |= victims;
                sink.offer(Effect::eliminate_all(victims), |why| {
                    write!(why, "the {} cells {} ", set.cells.len(), set.cells);
                    set.explain(board, &House::ALL, Houses::besides(Axis::Row), why);
                })?;
            }
        }
    }
    CONTINUE
}

/// Some parallel lines, and what the lines across meet in them.
struct Lines {
    slots: Slots,
    cells: Cells,
    /// The lines across that meet a filled cell, those that meet two, and those that meet more.
    filled: [Slots; MOST_FILLED + 1],
    /// By digit, the lines across that meet a place of it.
    places: [Slots; 9],
}

impl Lines {
    fn all(board: &Board, lines: [House; 9]) -> Vec<Self> {
        let planes = Digit::ALL.map(|digit| Plane::of_digit(board, digit, lines));
        let filled_in = lines.map(|line| !board.empty().slots_in(line));
        let of = |slots: Slots| {
            let mut filled = [Slots::NONE; MOST_FILLED + 1];
            for line in slots {
                let mut carry = filled_in[line];
                for level in &mut filled {
                    (*level, carry) = (*level | carry, *level & carry);
                }
            }
            let cells = slots.iter().map(|line| lines[line].cells()).collect();
            let places = planes.map(|plane| slots.iter().map(|line| plane.0[line]).collect());
            Self { slots, cells, filled, places }
        };
        let is_usable = |lines: &Self| (!lines.filled[MOST_FILLED]).len() >= *LINES.start();
        Slots::ALL.subsets().filter(|slots| LINES.contains(&slots.len())).map(of).filter(is_usable).collect()
    }

    /// A quick test of their crossings with `across`, which counts each digit by rows alone or by columns alone.
    fn may_lock(&self, across: &Self) -> bool {
        if self.filled[MOST_FILLED].intersects(across.slots) {
            return false;
        }
        let filled: usize = self.filled.iter().map(|&level| (level & across.slots).len()).sum();
        let links = |digit: usize| {
            (self.places[digit] & across.slots).len().min((across.places[digit] & self.slots).len())
        };
        filled <= MOST_FILLED
            && (0..9).map(links).sum::<usize>() + filled <= self.slots.len() * across.slots.len() + MOST_SAVED
    }
}

fn locked_set(board: &Board, rows: &Lines, columns: &Lines) -> Option<LockedSet> {
    let cells = rows.cells & columns.cells & board.empty();
    let mut links = [Houses::NONE; 9];
    let mut spare = cells.len();
    for digit in Digit::ALL {
        links[digit.index()] = fewest_houses(board.places(digit) & cells, spare, Axis::Row)?;
        spare -= links[digit.index()].len();
    }
    (spare == 0).then_some(LockedSet { cells, links })
}

/// The set with each naked subset that its eliminations make. That adds as many links as cells.
fn extensions(board: &Board, set: &LockedSet) -> Vec<LockedSet> {
    let victims = set.victims(board);
    let thinned = victims.cells() - set.cells;
    let mut after = board.clone();
    after.eliminate(&(victims | Candidates::in_cells(set.cells)));
    let mut larger = Vec::new();
    for house in House::ALL.into_iter().filter(|house| house.cells().intersects(thinned)) {
        let plane = Plane::of_house(&after, house).transposed();
        for size in JOINING {
            let _ = plane.for_each_subset(size, |slots, digits| {
                let cells = house.cells_at(slots);
                if cells.intersects(thinned) {
                    let mut links = set.links;
                    Digits::from_bits(digits.bits())
                        .iter()
                        .for_each(|digit| links[digit.index()].insert(house));
                    larger.push(LockedSet { cells: set.cells | cells, links });
                }
                CONTINUE
            });
        }
    }
    larger
}
