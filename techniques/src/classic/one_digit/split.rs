//! The strong links of one digit as Sukaku Explainer sees them: a house's places, split into two ends.

use sudocube_core::{Axis, Cell, Cells, House, Houses};

/// One or more places in a box and a line.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub cells: Cells,
    /// The houses that hold all of it, through which a chain can go on.
    pub houses: Houses,
    /// The cells that see all of it.
    pub peers: Cells,
}

/// The places of a digit in `house`. One of the two ends holds the digit.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub house: House,
    pub ends: [End; 2],
}

impl Split {
    /// Each split of a digit's places: by box, then row, then column.
    pub fn all(places: Cells) -> Vec<Self> {
        let mut splits = Vec::new();
        for house in House::BOXES.into_iter().chain(House::ROWS).chain(House::COLUMNS) {
            let inside = places & house.cells();
            let mut add = |first: Cells, second: Cells| {
                let end =
                    |cells: Cells| End { cells, houses: cells.common_houses(), peers: cells.common_peers() };
                splits.push(Self { house, ends: [end(first), end(second)] });
            };
            let is_box = house.axis() == Axis::Box;
            match inside.pair() {
                // It counts as the line's, if the line has no other place.
                Some(_) if is_box && inside.common_houses().has_several() => {}
                Some((first, second)) => add(Cells::only(first), Cells::only(second)),
                None if !inside.has_several() => {}
                None if is_box => split_box(house, inside, add),
                None => split_line(inside, add),
            }
        }
        splits
    }

    pub fn cells(&self) -> Cells {
        self.ends[0].cells | self.ends[1].cells
    }

    /// Whether it has more than two places.
    pub fn is_grouped(&self) -> bool {
        self.ends.iter().any(|end| end.cells.has_several())
    }
}

/// A line splits if its places lie in two boxes. A lone place is the first end.
fn split_line(places: Cells, mut add: impl FnMut(Cells, Cells)) {
    match halves(places, |cell| cell.r#box()) {
        Some((first, second)) if second.has_several() => add(first, second),
        Some((group, lone)) => add(lone, group),
        None => {}
    }
}

/// A box splits if its places lie in a row and a column, or else in two rows or two columns.
fn split_box(r#box: House, places: Cells, mut add: impl FnMut(Cells, Cells)) {
    if let Some(centre) =
        r#box.cells().iter().find(|centre| places.is_subset(centre.row().cells() | centre.column().cells()))
    {
        let row = places & centre.row().cells();
        let column = places & centre.column().cells();
        // A place at the centre goes with a longer arm, or with both. Of two short arms it takes the column.
        match (row.without(centre).len(), column.without(centre).len()) {
            (0, _) | (_, 0) => {}
            (1, _) => add(row.without(centre), column),
            (_, 1) => add(column.without(centre), row),
            _ => add(column, row),
        }
    } else if places.len() > 3 {
        // Three places in two lines are always a row and a column. Only a rectangle splits both ways.
        let by_rows = halves(places, |cell| cell.row());
        let by_columns = halves(places, |cell| cell.column());
        by_rows.into_iter().chain(by_columns).for_each(|(first, second)| add(first, second));
    }
}

/// The places in each of two houses, if they lie in exactly two of that kind.
fn halves(places: Cells, house_of: impl Fn(Cell) -> House) -> Option<(Cells, Cells)> {
    let first = places & house_of(places.first()?).cells();
    let second = places - first;
    second.is_subset(house_of(second.first()?).cells()).then_some((first, second))
}
