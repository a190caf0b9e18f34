//! The scan for pointing and claiming on the classic board.

use sudocube_core::{Axis, CONTINUE, Candidates, Cell, Digit, Digits, Flow, House, Houses};

/// A digit whose places in `base`, two or more, all lie in `cover`.
#[derive(Clone, Copy)]
pub(crate) struct Lock {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

/// Visits the locks that remove something, from a house along `bases` to one along `covers`: by digit, then base.
#[inline]
pub(crate) fn for_each_lock(
    open: &Candidates,
    digits: Digits,
    (bases, covers): (Axis, Axis),
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    let locked = open.in_locks(bases, covers);
    if locked.is_empty() {
        return CONTINUE;
    }
    for digit in digits & locked.digits() {
        let members = locked[digit];
        for base in members.iter().map(|cell| house_of(cell, bases)).collect::<Houses>() {
            let Some(cell) = (members & base.cells()).first() else { continue };
            visit(Lock { digit, base, cover: house_of(cell, covers) })?;
        }
    }
    CONTINUE
}

#[inline]
fn house_of(cell: Cell, axis: Axis) -> House {
    match axis {
        Axis::Row => cell.row(),
        Axis::Column => cell.column(),
        _ => cell.r#box(),
    }
}
