//! Finds the bases that aligned exclusion removes something from, without trying each.
//!
//! Fix two cells of a triplet. Their fillings form a 9×9 table, with the digit of one as the row and that of
//! the other as the column, so a set of them fits in `Cells`. A digit goes from the third cell if each of those
//! fillings, with that digit, repeats one or empties an excluder. For a pair, one cell stands for both fixed ones.

use std::sync::LazyLock;

use sudocube_core::{Board, Candidates, Cell, Cells, Digit, Digits, House};

/// Fillings of the two fixed cells.
type Table = Cells;

/// A table for each digit of the last cell.
type Tables = Candidates;

#[inline(always)]
fn with_first(digit: Digit) -> Table {
    House::ROWS[digit.index()].cells()
}

#[inline(always)]
fn with_second(digit: Digit) -> Table {
    House::COLUMNS[digit.index()].cells()
}

#[inline(always)]
fn with_either(digit: Digit) -> Table {
    with_first(digit) | with_second(digit)
}

/// What the search needs to know of a cell with some digits.
struct Entry {
    as_first: Table,
    as_second: Table,
    /// The fillings that empty it with some last digit.
    threatened_by: Table,
    /// The fillings that empty it.
    emptied_by: Tables,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| Digits::ALL.subsets().map(Entry::of).collect());

impl Entry {
    fn of(digits: Digits) -> Self {
        let using =
            |digits: Digits| digits.iter().fold(Table::ALL, |table, digit| table & with_either(digit));
        let emptied_by = Tables::from_fn(|last| using(digits.without(last)));
        let (as_first, as_second) =
            (digits.iter().map(with_first).collect(), digits.iter().map(with_second).collect());
        Self { as_first, as_second, threatened_by: emptied_by.cells(), emptied_by }
    }
}

/// Whether one digit is in all these fillings.
#[inline]
fn share_a_digit(fillings: Table) -> bool {
    let is_shared = |line: House| fillings.is_subset(with_either(Digit::from_index(line.index_on_axis())));
    fillings.first().is_none_or(|one| is_shared(one.row()) | is_shared(one.column()))
}

/// Visits each base of `size` cells that two excluders see and that loses a candidate, some more than once.
pub(super) fn for_each_fruitful_base(
    board: &Board,
    size: usize,
    excluders: Cells,
    mut visit: impl FnMut(Cells),
) {
    let usable = (board.empty() - board.cells_with(1) - board.cells_with(0)) & seen_twice(excluders);
    let (marks, entries) = (board.marks(), ENTRIES.as_slice());
    let entry = |cell: Cell| &entries[usize::from(marks[cell.index()].bits())];
    let same_digit: Table =
        Digit::ALL.into_iter().map(|digit| with_first(digit) & with_second(digit)).collect();
    let repeating = Tables::from_fn(with_either);

    for first in usable {
        let partners = usable.without(first) & seen_twice(excluders & first.peers());
        // Cells in different bands and stacks have two common peers, which no third cell sees both of.
        let in_chutes = chutes(first) & partners.after(first);
        for second in if size == 2 { Cells::only(first) } else { in_chutes } {
            let both = entry(first).as_first & entry(second).as_second;
            let fillings = match first.sees(second) {
                true => both - same_digit,
                false if size == 2 => both & same_digit,
                false => both,
            };
            let common = excluders & first.peers() & second.peers();
            if !share_a_digit(common.iter().fold(fillings, |safe, cell| safe - entry(cell).threatened_by)) {
                continue;
            }
            let barred = common.iter().fold(repeating, |barred, cell| barred | entry(cell).emptied_by);
            let suspects = !(Tables::in_cells(fillings) - barred).digits();
            if suspects.is_empty() {
                continue;
            }
            let lasts = partners.without(second) & seen_twice(common);
            for digit in suspects {
                let (mut lasts, mut unchecked) = (lasts & board.places(digit), fillings);
                while !lasts.is_empty()
                    && let Some(filling) = unchecked.pop()
                {
                    let barring = |cell: Cell, table: Table| {
                        if table.contains(filling) { cell.peers() } else { Cells::NONE }
                    };
                    let repeats = barring(first, with_first(digit)) | barring(second, with_second(digit));
                    lasts &= common
                        .iter()
                        .fold(repeats, |cells, it| cells | barring(it, entry(it).emptied_by[digit]));
                }
                lasts.iter().for_each(|last| visit([first, second, last].into_iter().collect()));
            }
        }
    }
}

/// The band and the stack of `cell`.
#[inline]
fn chutes(cell: Cell) -> Cells {
    let diagonal = |slot| cell.r#box().cell(slot).peers();
    diagonal(0) | diagonal(4) | diagonal(8)
}

/// The cells that see two or more of `cells`.
#[inline]
fn seen_twice(cells: Cells) -> Cells {
    let tally = |(once, twice): (Cells, Cells), peers: Cells| (once | peers, twice | (once & peers));
    cells.iter().map(Cell::peers).fold((Cells::NONE, Cells::NONE), tally).1
}
