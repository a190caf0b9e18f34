//! What rules look like, as plain data for a renderer to lay out.
//!
//! Lengths are in cells, from the top left corner of the grid. Clues outside it lie within one cell of its edge.
//! Shapes come in the order in which to paint them, all beneath the digits. Regions are not shapes: their walls
//! follow from [`Rules::region`](crate::variant::Rules::region).

use std::collections::HashMap;

use itertools::Itertools;

use crate::variant::{Cell, Cells};

/// A place on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// The middle of a cell.
    pub fn centre(cell: Cell) -> Self {
        Self { x: cell.column() as f32 + 0.5, y: cell.row() as f32 + 0.5 }
    }

    /// The middle of several cells: of the side that two share, or the corner of four.
    pub fn amid(cells: &[Cell]) -> Self {
        Self::mean(&Self::path(cells))
    }

    #[doc(hidden)]
    pub fn mean(points: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> f32| points.iter().map(part).sum::<f32>() / points.len() as f32;
        Self { x: mean(|point| point.x), y: mean(|point| point.y) }
    }

    /// The middles of cells.
    pub fn path(cells: &[Cell]) -> Vec<Self> {
        cells.iter().copied().map(Self::centre).collect()
    }

    /// The point so far right and down from this one.
    #[must_use]
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// The point at `distance` on the way to `goal`.
    #[must_use]
    pub fn towards(self, goal: Self, distance: f32) -> Self {
        let (right, down) = (goal.x - self.x, goal.y - self.y);
        let share = distance / (right * right + down * down).sqrt().max(f32::EPSILON);
        self.moved(right * share, down * share)
    }
}

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Of text and dots.
    pub const BLACK: Self = Self(0x000000);
    /// Of the page.
    pub const WHITE: Self = Self(0xffffff);
    /// Of thin lines.
    pub const GREY: Self = Self(0x8c8c8c);
    /// Of what lies beneath digits.
    pub const SILVER: Self = Self(0xd4d4d4);
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Shape {
    /// Cells with a coloured ground.
    Shade { cells: Cells, colour: Colour },
    /// A dashed outline just inside these cells, with a label, perhaps empty, in the corner of the first.
    Cage { cells: Cells, label: String },
    /// A line with round ends and joints.
    Line { points: Vec<Point>, colour: Colour, width: f32 },
    /// A thin line with a head at its last point.
    Arrow { points: Vec<Point>, colour: Colour },
    /// A disc, such as a dot or a bulb.
    Circle { centre: Point, radius: f32, fill: Colour, outline: Option<Colour> },
    /// A filled polygon.
    Polygon { corners: Vec<Point>, fill: Colour, outline: Option<Colour> },
    /// Black text, centred on a point inside the grid or outside it.
    Text { centre: Point, text: String, height: f32 },
}

impl Shape {
    /// The radius of a circle that holds a cell's digit.
    pub const RING: f32 = 0.4;

    const BAND: f32 = 0.24;

    /// The usual thick line through cells.
    pub fn band(cells: &[Cell], colour: Colour) -> Self {
        Self::Line { points: Point::path(cells), colour, width: Self::BAND }
    }

    /// A thin line through cells.
    pub fn thread(cells: &[Cell], colour: Colour) -> Self {
        Self::Line { points: Point::path(cells), colour, width: 0.07 }
    }

    /// A circle round a cell's digit.
    pub fn ring(cell: Cell, colour: Colour) -> Self {
        Self::Circle {
            centre: Point::centre(cell),
            radius: Self::RING,
            fill: Colour::WHITE,
            outline: Some(colour),
        }
    }

    /// A filled circle beneath a cell's digit.
    pub fn bulb(cell: Cell, colour: Colour) -> Self {
        Self::Circle { centre: Point::centre(cell), radius: Self::RING, fill: colour, outline: None }
    }

    /// Small text in the top left corner of a cell.
    #[doc(hidden)]
    pub fn corner_text(cell: Cell, text: impl ToString) -> Self {
        Self::Text { centre: Point::centre(cell).moved(-0.33, -0.33), text: text.to_string(), height: 0.22 }
    }

    /// Whether it hides the lines of the grid, as a dot does.
    pub fn is_over_the_grid(&self) -> bool {
        self.layer() >= 3
    }

    /// Where it comes in the painting: grounds, then lines, then what sits on them.
    pub(crate) fn layer(&self) -> u8 {
        match self {
            Self::Shade { .. } => 0,
            Self::Line { .. } | Self::Arrow { .. } => 1,
            Self::Circle { radius, .. } if *radius >= Self::RING => 2,
            Self::Polygon { .. } => 2,
            Self::Cage { .. } => 3,
            Self::Circle { .. } => 4,
            Self::Text { .. } => 5,
        }
    }
}

/// Narrows each band that would hide one of another colour, so that both show.
pub(crate) fn narrow_upper_bands<'a>(shapes: impl Iterator<Item = &'a mut Shape>) {
    let mut colours_by_stretch = HashMap::<_, Vec<Colour>>::new();
    for shape in shapes {
        let Shape::Line { points, colour, width: width @ Shape::BAND } = shape else { continue };
        let mut beneath = 0;
        for (one, other) in points.iter().map(|point| [point.x, point.y].map(f32::to_bits)).tuple_windows() {
            let colours = colours_by_stretch.entry([one.min(other), one.max(other)]).or_default();
            beneath = beneath.max(colours.iter().take_while(|&known| known != colour).count());
            if !colours.contains(colour) {
                colours.push(*colour);
            }
        }
        *width /= (1 + beneath) as f32;
    }
}
