//! The kernel of XY-Wing and XYZ-Wing: a pivot that sees a wing xz and a wing yz.

use sudocube_core::variant::{Board, Cell, Cells, Digit};
use sudocube_core::{CONTINUE, Flow};

/// A pivot that has x and y, perhaps z, and nothing else. Its x makes one wing z, and its y the other.
#[derive(Clone, Copy)]
pub(crate) struct Wing {
    pub pivot: Cell,
    pub xz: Cell,
    pub yz: Cell,
    pub x: Digit,
    pub y: Digit,
    pub z: Digit,
}

impl Wing {
    pub fn cells(&self) -> Cells {
        Cells::from_iter([self.pivot, self.xz, self.yz])
    }
}

/// Visits the wings whose pivot has `size` candidates, 2 or 3: by pivot, then first wing, then second.
#[inline]
pub(crate) fn for_each_wing(board: &Board, size: usize, mut visit: impl FnMut(Wing) -> Flow) -> Flow {
    let bivalue = board.cells_with(2);
    let pivots = if size == 2 { bivalue } else { board.cells_with(size) };
    for pivot in pivots.iter() {
        let in_pivot = board.digits(pivot);
        let mut later = bivalue & board.rules().peers(pivot);
        for xz in later.iter() {
            later.remove(xz);
            let Some(y) = (in_pivot - board.digits(xz)).single() else { continue };
            let all = in_pivot | board.digits(xz);
            for yz in (later & board.places(y)).iter().filter(|&yz| board.digits(yz) != in_pivot) {
                if let Some(z) = (board.digits(xz) & board.digits(yz)).single()
                    && let Some(x) = (all - board.digits(yz)).single()
                {
                    visit(Wing { pivot, xz, yz, x, y, z })?;
                }
            }
        }
    }
    CONTINUE
}
