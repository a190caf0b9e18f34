//! Rows on their way into a grid.

use super::gap::Gap;
use crate::cells::row::Row;
use crate::text::headings::Heading;

pub(crate) const SIDE: usize = 9;
/// More rows after a whole grid are nearer to being a short grid of their own.
pub(crate) const MOST_EXTRA_ROWS: usize = SIDE / 2;

pub(crate) struct Gathered {
    pub(crate) line: u64,
    pub(crate) row: Row,
    pub(crate) heading: Heading,
    pub(crate) gap_before: Gap,
}

pub(crate) fn name(first_line: u64, last_line: u64) -> String {
    format!("the grid on lines {first_line} to {last_line}")
}
