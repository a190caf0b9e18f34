//! What a print shop asks of a book, in points. These are the limits that Amazon KDP publishes for paperbacks.

use std::ops::RangeInclusive;

const INCH: f32 = 72.0;

/// The smallest font size.
pub const LEAST_TYPE: f32 = 7.0;
/// The width of the thinnest line.
pub const LEAST_LINE: f32 = 0.75;
/// A tint of less than a tenth of black may not print.
pub(super) const LIGHTEST_GREY: u8 = 229;
/// On the three sides away from the spine.
pub const LEAST_MARGIN: f32 = 0.25 * INCH;
/// A thinner book cannot be bound.
pub const LEAST_PAGES: usize = 24;
/// The widths of a page.
pub const WIDTHS: RangeInclusive<f32> = 4.0 * INCH..=8.5 * INCH;
/// The heights of a page, up to that of A4.
pub const HEIGHTS: RangeInclusive<f32> = 6.0 * INCH..=11.7 * INCH;

/// The most pages that a book of this width may have, in black ink on white paper.
pub fn most_pages(width: f32) -> usize {
    if width < *WIDTHS.end() { 828 } else { 590 }
}

/// The margin at the spine, into which a thicker book curves more.
pub fn least_inner_margin(pages: usize) -> f32 {
    let inches = match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        701.. => 0.875,
    };
    inches * INCH
}

/// What the publisher should know about a chapter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    /// Its puzzles have type below the limit.
    Puzzles(SmallType),
    /// Its solutions have.
    Solutions(SmallType),
    /// Its steps are drawn without pencil marks, which would need this width and height of the page.
    NoPencilMarks([f32; 2]),
    /// Its rules name this colour, and the book has none.
    NamedColour(&'static str),
}

/// Type that is smaller than its page allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmallType {
    /// The smallest, rounded down to a tenth.
    pub size: f32,
    /// What would keep the limit.
    pub remedy: Remedy,
}

/// A change that gives boards more room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// So many on a page.
    PerPage(usize),
    /// One on a page of this width and height.
    Trim([f32; 2]),
}
