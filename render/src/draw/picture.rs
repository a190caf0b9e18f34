//! A scene laid out in layers: backdrop, underlay, digits, overlay. The grid's top left corner is the origin.

use itertools::Itertools;
use sudocube_core::variant::{Cell, Digit, Rules};

use super::caption::Column;
use super::font::Weight;
use super::shape::point;
use super::stamp;
use super::units::CELL;
use super::{Caption, Ink, Path, Point, Scene, Shape, Stamp, Text, arrows, outline, rules};

const MARGIN: f32 = 26.0;
/// The words under a small grid need more room than it has.
const NARROWEST_CARD: f32 = 400.0;
/// The width of the thick lines of a grid on paper.
pub(super) const PRINTED_WALL: f32 = 3.4;

/// Shapes in the order of painting, within a rectangle.
pub(crate) struct Picture {
    pub corner: Point,
    pub size: Point,
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// The empty grid with its rules, the numbers of its rows and columns, and no more margin than they need.
    pub fn backdrop(rules: &Rules) -> Self {
        let [start, end] = rules::bounds(rules);
        let number = |digit: Digit| {
            let along = (digit.index() as f32 + 0.5) * CELL;
            [point(along, start.y - 11.0), point(start.x - 10.5, along)]
                .map(|at| Text::centred(digit, at, 12.0, Weight::Regular, Ink::Faint))
        };
        let shapes =
            grid(rules, 2.2).into_iter().chain(rules.size().digits().iter().flat_map(number)).collect();
        Self { corner: start - point(19.0, 19.0), size: end - start + point(22.0, 22.0), shapes }
    }

    /// A scene and its caption on paper of their own, so that they can stand on any background.
    pub fn card(scene: &Scene, caption: &Caption) -> Self {
        let rules = scene.board.rules();
        let [start, end] = rules::bounds(rules);
        let width = (end.x - start.x).max(NARROWEST_CARD);
        let left = (start.x + end.x - width) / 2.0;
        let mut words = Column::new(point(left, end.y + 8.0), width);
        caption.write(scene, &mut words);
        let corner = point(left, start.y) - point(MARGIN, MARGIN);
        let size = point(left + width + MARGIN, (words.bottom() + MARGIN * 0.7).ceil()) - corner;
        let paper = Path::panel(corner + point(0.5, 0.5), size - point(1.0, 1.0), 10.0);
        let paper = vec![paper.clone().filled(Ink::Paper), paper.stroked(1.0, Ink::Rule)];
        let backdrop = Self::backdrop(rules).shapes;
        let layers = [paper, backdrop, underlay(scene), digits(scene, true), overlay(scene), words.shapes];
        Self { corner, size, shapes: layers.concat() }
    }

    /// A scene with no paper, and the bold lines that print needs. Its only words are the rules that draw nothing.
    pub fn bare(scene: &Scene, has_marks: bool) -> Self {
        let rules = scene.board.rules();
        let [start, mut end] = rules::bounds(rules);
        let mut words = Column::new(point(start.x, end.y + 2.0), end.x - start.x);
        let undrawn = rules::undrawn(rules).join(" ");
        words.paragraph(&undrawn, 2.0 * rules.size().side() as f32, Weight::Regular, Ink::Text);
        if !words.shapes.is_empty() {
            end.y = (words.bottom() + 3.0).ceil();
        }
        let layers = [
            grid(rules, PRINTED_WALL),
            underlay(scene),
            digits(scene, has_marks),
            overlay(scene),
            words.shapes,
        ];
        Self { corner: start - point(2.0, 2.0), size: end - start + point(4.0, 4.0), shapes: layers.concat() }
    }
}

pub(super) fn digits(scene: &Scene, has_marks: bool) -> Vec<Shape> {
    // Given pencil marks are part of the puzzle.
    let shown = scene.board.rules().marked_cells() | scene.board.placed().cells();
    let cells = scene.board.size().cells().filter(|&cell| has_marks || shown.contains(cell));
    cells.flat_map(|cell| contents(scene, cell).into_iter().map(move |it| it.on(cell))).collect()
}

/// The lines of the grid, amid what the rules draw.
pub(super) fn grid(rules: &Rules, thickness: f32) -> Vec<Shape> {
    [rules::shapes(rules, false), grid_lines(rules, thickness), rules::shapes(rules, true)].concat()
}

/// The thin lines, then the thick ones.
pub(super) fn grid_lines(rules: &Rules, thickness: f32) -> Vec<Shape> {
    let lines = |are_thick| {
        outline::grid_lines(rules, are_thick)
            .into_iter()
            .map(|[from, to]| Path::line(from, to))
            .collect::<Path>()
    };
    vec![lines(false).stroked(1.0, Ink::Rule), lines(true).stroked(thickness, Ink::Frame)]
}

/// Shades and arrows, which leave the digits over them legible.
pub(crate) fn underlay(scene: &Scene) -> Vec<Shape> {
    let shades = scene.shades.iter().sorted_by_key(|shade| shade.tone);
    shades
        .filter_map(|shade| stamp::shading(shade.cells, shade.tone))
        .chain(arrows::of_scene(scene))
        .collect()
}

/// A cell's digit, or its pencil marks.
pub(crate) fn contents(scene: &Scene, cell: Cell) -> Vec<Stamp> {
    match scene.board.value(cell) {
        Some(digit) if scene.board.givens().contains(cell) => vec![Stamp::Given(digit)],
        Some(digit) if scene.supposed.contains(cell) => vec![Stamp::Supposed(digit)],
        Some(digit) => vec![Stamp::Entry(digit)],
        None => scene.board.digits(cell).iter().map(|digit| Stamp::Mark(digit, scene.pad)).collect(),
    }
}

/// The markers.
pub(crate) fn overlay(scene: &Scene) -> Vec<Shape> {
    scene
        .marked()
        .map(|(mark, look)| Stamp::Marked(mark.digit, look, scene.hue(mark), scene.pad).on(mark.cell))
        .collect()
}
