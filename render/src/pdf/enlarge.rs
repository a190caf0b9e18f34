//! In a picture that is printed small, type and lines grow in their places until they meet the limits.
//!
//! A line can always grow. Type has only so much room, and so it decides how small a picture may be.

use super::limits::LEAST_LINE;
use crate::draw::{Ink, Pen, Shape, Text};

/// No rounding in the file may take a size below its limit.
const SAFETY: f32 = 1.001;
/// By this much a digit can grow and still fit its cell or its marker, and the digits of a quadruple their circle.
const GROWTH: f32 = 1.25;
/// The font size that a short clue may reach, such as a cage's total. A larger one would touch the cell's digit.
const LARGEST_CLUE: f32 = 23.0;
/// A clue that is drawn smaller than this is so because it has no more room.
const ROOMY_CLUE: f32 = 13.0;
/// Any text may reach this size, however small its author made it.
const SMALLEST_CLUE: f32 = 15.0;

/// The scale at which this font size comes to `least_type` points.
pub(super) fn legible_scale(size: f32, least_type: f32) -> f32 {
    least_type * SAFETY / size
}

/// The font size that a digit or a pencil mark has room for.
pub(super) fn largest_digit(text: &Text) -> f32 {
    text.size * GROWTH
}

/// The font size that any other text of a picture has room for.
pub(super) fn largest_clue(text: &Text) -> f32 {
    let has_room = text.size >= ROOMY_CLUE && text.content.chars().count() <= 3;
    let largest =
        if has_room { LARGEST_CLUE } else { (text.size * GROWTH).clamp(SMALLEST_CLUE, LARGEST_CLUE) };
    largest.max(text.size)
}

/// `least` is the font size to reach, in the units of its picture.
pub(super) fn digit(text: Text, least: f32) -> Text {
    let size = (least * SAFETY).clamp(text.size, largest_digit(&text));
    text.resized(size)
}

/// Likewise.
pub(super) fn clue(text: &Text, least: f32) -> Vec<Shape> {
    let size = (least * SAFETY).min(largest_clue(text));
    if size > text.size { text.enlarged(size) } else { vec![Shape::Text(text.clone())] }
}

/// The walls of boxes stay twice as thick as the thinnest line, or they could not be told from it.
pub(super) fn pen(pen: Pen, ink: Ink, scale: f32) -> Pen {
    let least = if ink == Ink::Frame { 2.0 * LEAST_LINE } else { LEAST_LINE } * SAFETY / scale;
    match pen {
        Pen::Fill => pen,
        Pen::Solid(width) => Pen::Solid(width.max(least)),
        Pen::Dashed(width) => Pen::Dashed(width.max(least)),
    }
}
