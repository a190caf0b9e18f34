//! Patterns that would give the puzzle a second solution, and so cannot arise.

mod avoidable_rectangle;
mod bug;
mod bug_lite;
mod deadly;
mod extended_rectangle;
mod hidden_rectangle;
mod rectangle;
mod rules;
mod unique_loop;
mod unique_rectangle;
mod unrepaired_bug;
mod unrepaired_unique_loop;

use sudocube_core::{Axis, Cells};

const FAMILY: &str = "Uniqueness";

/// Whether a search has the repairs that Sukaku Explainer makes by default, and that two of its flags turn off.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repairs {
    On,
    Off,
}

/// Those of `cells` that are the only one in their box, row or column.
#[inline]
fn alone_in_a_house(cells: Cells) -> Cells {
    cells.alone_along(Axis::Box) | cells.alone_along(Axis::Row) | cells.alone_along(Axis::Column)
}
