//! The kernel of XY-Wing and XYZ-Wing: a pivot that sees a wing xz and a wing yz.

use sudocube_core::{BitSet, CONTINUE, Flow};

use crate::geometry::Geometry;

/// A pivot that has x and y, perhaps z, and nothing else. Its x makes one wing z, and its y the other.
pub(super) struct Wing<B: Geometry> {
    pub pivot: B::Cell,
    pub xz: B::Cell,
    pub yz: B::Cell,
    pub x: B::Digit,
    pub y: B::Digit,
    pub z: B::Digit,
}

/// Visits the wings whose pivot has `size` candidates, 2 or 3: by pivot, then first wing, then second.
#[inline]
pub(super) fn for_each_wing<B: Geometry>(
    board: &B,
    size: usize,
    mut visit: impl FnMut(Wing<B>) -> Flow,
) -> Flow {
    let bivalue = board.cells_with(2);
    let pivots = if size == 2 { bivalue } else { board.cells_with(size) };
    for pivot in pivots.iter() {
        let near = bivalue & board.peers(pivot);
        if !near.has_several() {
            continue;
        }
        let in_pivot = board.digits(pivot);
        let mut with_one = B::Cells::NONE;
        let mut with_two = B::Cells::NONE;
        for digit in in_pivot.iter() {
            with_two = with_two | (with_one & board.places(digit));
            with_one = with_one | board.places(digit);
        }
        let mut wings = near & if size == 2 { with_one - with_two } else { with_two };
        while wings.has_several()
            && let Some(xz) = wings.pop()
        {
            let in_xz = board.digits(xz);
            let Some(y) = (in_pivot - in_xz).single() else { continue };
            let all = in_pivot | in_xz;
            for yz in (wings & board.places(y)).iter() {
                let in_yz = board.digits(yz);
                if in_yz != in_pivot
                    && let Some(z) = (in_xz & in_yz).single()
                    && let Some(x) = (all - in_yz).single()
                {
                    visit(Wing { pivot, xz, yz, x, y, z })?;
                }
            }
        }
    }
    CONTINUE
}
