use sudocube_core::variant::Cells;

use super::shape::{Weight, point};
use super::units::corner;
use super::{Ink, Path, Pen, Point, Shape, Text, outline};

const LABEL_SIZE: f32 = 13.0;
/// Where a label of that size starts, from the corner of its patch of paper.
pub(super) const LABEL_START: Point = point(1.6, 10.6);

/// A dashed outline, with a label in its first cell.
pub(super) fn cage(cells: Cells, text: &str, edge: Ink, letters: Ink) -> Vec<Shape> {
    let mut shapes = vec![outline::around(cells, 4.6, 1.5).drawn(Pen::Dashed(1.1), edge)];
    if let Some(first) = cells.first().filter(|_| !text.is_empty()) {
        shapes.extend(label(text, corner(first) + point(2.2, 2.2), LABEL_SIZE, letters));
    }
    shapes
}

/// Text on a patch of paper, which hides the outline beneath it.
pub(super) fn label(text: &str, corner: Point, size: f32, ink: Ink) -> [Shape; 2] {
    let zoom = size / LABEL_SIZE;
    let room = point(Weight::Bold.width(text) * size + 3.4, 12.0 * zoom);
    let start = corner + point(LABEL_START.x, LABEL_START.y * zoom);
    [Path::panel(corner, room, 2.0).filled(Ink::Paper), Text::starting(text, start, size, Weight::Bold, ink)]
}
