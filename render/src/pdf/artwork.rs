//! A picture that is ready for print.

use super::bounds::Bounds;
use super::enlarge;
use super::flatten::flattened;
use super::layout::Page;
use crate::draw::{Picture, Point, Shape, Text};

/// Opaque shapes, within a rectangle that holds all their ink.
pub(super) struct Artwork {
    pub corner: Point,
    pub size: Point,
    pub shapes: Vec<Shape>,
    /// The size of its smallest type, once that is enlarged as far as it has room.
    pub smallest_type: f32,
}

impl Artwork {
    pub fn new(Picture { corner, size, mut shapes }: Picture) -> Self {
        shapes.retain(
            |shape| !matches!(shape, Shape::Text(text) if text.size == 0.0 || text.content.trim().is_empty()),
        );
        let shapes = flattened(shapes);
        let mut bounds = Bounds { start: corner, end: corner + size };
        let mut smallest_type = f32::INFINITY;
        for shape in &shapes {
            match shape {
                Shape::Path { path, pen, .. } => {
                    bounds = Bounds::of_path(path, *pen).into_iter().fold(bounds, Bounds::union);
                }
                Shape::Text(text) => {
                    let largest = enlarge::largest_clue(text);
                    smallest_type = smallest_type.min(largest);
                    bounds = texts(&text.enlarged(largest)).map(Bounds::of_text).fold(bounds, Bounds::union);
                }
                Shape::Stamp { stamp, .. } => {
                    smallest_type =
                        texts(&stamp.shapes()).map(enlarge::largest_digit).fold(smallest_type, f32::min);
                }
            }
        }
        Self { corner: bounds.start, size: bounds.size(), shapes, smallest_type }
    }

    /// Of the square that it fits.
    pub fn side(&self) -> f32 {
        self.size.x.max(self.size.y)
    }

    /// The least scale at which all its type is as large as this page asks.
    pub fn legible_scale(&self, page: Page) -> f32 {
        enlarge::legible_scale(self.smallest_type, page.least_type)
    }
}

fn texts(shapes: &[Shape]) -> impl Iterator<Item = &Text> {
    shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
}
