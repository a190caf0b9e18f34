//! The pictures of a PDF. Its pages set all words themselves, so these have none.

use sudocube_core::variant::{Board, Cells};

use super::font::DIGIT_HEIGHT;
use super::picture::{PRINTED_WALL, digits, grid, grid_lines, overlay, underlay};
use super::shape::point;
use super::units::CELL;
use super::{Key, Look, Path, Picture, Point, Scene, Shape, Stamp, Text, Tone, cage, rules, stamp};

impl Picture {
    /// A scene with all that its rules draw.
    pub fn printed(scene: &Scene, has_marks: bool) -> Self {
        let rules = scene.board.rules();
        // A mark that is enlarged would show around the marker that hides it.
        let hidden: Vec<Shape> =
            scene.marked().map(|(mark, _)| Stamp::Mark(mark.digit, scene.pad).on(mark.cell)).collect();
        let mut digits = digits(scene, has_marks);
        digits.retain(|digit| !hidden.contains(digit));
        let layers = [grid(rules, PRINTED_WALL), underlay(scene), digits, overlay(scene)];
        Self::around_grid(rules::bounds(rules), layers.into_iter().flatten().collect())
    }

    /// Only the digits and the regions. A solution is too small for more.
    pub fn of_solution(board: &Board) -> Self {
        let mut shapes = grid_lines(board.rules(), PRINTED_WALL);
        shapes.extend(board.size().cells().filter_map(|cell| {
            let stamp = if board.givens().contains(cell) { Stamp::Given } else { Stamp::Entry };
            Some(stamp(board.value(cell)?).on(cell))
        }));
        let side = board.size().side() as f32 * CELL;
        Self::around_grid([Point::default(), point(side, side)], shapes)
    }

    /// The symbol of a shade, as large as those of a key.
    pub fn of_shade(tone: Tone) -> Self {
        let area = Path::panel(point(0.0, -8.0), point(Key::Truth.width(), 16.0), 4.0);
        Self { shapes: stamp::shade(tone, area), ..Key::Truth.picture() }
    }

    /// Even the given ones go.
    pub fn remove_pencil_marks(&mut self) {
        self.shapes.retain(|shape| !matches!(shape, Shape::Stamp { stamp: Stamp::Mark(..), .. }));
    }

    fn around_grid([start, end]: [Point; 2], shapes: Vec<Shape>) -> Self {
        Self { corner: start - point(2.0, 2.0), size: end - start + point(4.0, 4.0), shapes }
    }
}

impl Scene {
    /// The same step for a picture with no pencil marks, in which shaded cells stand for the markers and arrows.
    pub fn without_markers(&self) -> Self {
        let cells_with = |is_wanted: fn(Look) -> bool| -> Cells {
            self.marked().filter(|&(_, look)| is_wanted(look)).map(|(mark, _)| mark.cell).collect()
        };
        let mut scene = Self::plain(&self.board);
        scene.shades.clone_from(&self.shades);
        if !scene.shades.iter().any(|shade| shade.tone == Tone::Truth) {
            scene.shade_cells(
                Tone::Truth,
                cells_with(|look| !matches!(look, Look::Placed | Look::Eliminated)),
            );
        }
        // This tone has the heaviest edge, which shows in black ink too.
        scene.shade_cells(Tone::Mistake, cells_with(|look| matches!(look, Look::Placed | Look::Eliminated)));
        scene
    }
}

impl Text {
    /// Centred text in another size, around the same middle.
    pub fn resized(self, size: f32) -> Self {
        Self { at: self.at + point(0.0, (size - self.size) * DIGIT_HEIGHT / 2.0), size, ..self }
    }

    /// The same for any text of a printed picture. One that is not centred is a cage's label, whose paper grows with it.
    pub fn enlarged(&self, size: f32) -> Vec<Shape> {
        if self.is_centred {
            vec![Shape::Text(self.clone().resized(size))]
        } else {
            cage::label(&self.content, self.at - cage::LABEL_START, size, self.ink).into()
        }
    }
}
