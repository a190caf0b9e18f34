//! Where things stand on a page, in points from its top left corner.

use super::artwork::Artwork;
use super::limits::LEAST_TYPE;

/// What the heading takes below the top margin, and the page's number above the bottom one. Large type takes more.
const HEAD: f32 = 32.0;
const FOOT: f32 = 22.0;
/// Lines stop this short of the margins, since a stroke reaches a little past its path.
const CLEARANCE: f32 = 1.0;
/// The part of a line that is left between two boards.
const GUTTER: f32 = 0.045;

/// How many boards can share a page.
pub const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

/// The size of a booklet's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// With margins that are clear of what any printer leaves blank.
    pub fn page(self) -> Page {
        let [width, height] = match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        };
        Page { width, height, inner_margin: 46.0, margin: 46.0, least_type: LEAST_TYPE }
    }
}

/// The size of a page as it is trimmed, and its margins, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    /// From the spine to the fore edge.
    pub width: f32,
    /// From top to bottom.
    pub height: f32,
    /// At the spine: on the left of an odd page, and on the right of an even one.
    pub inner_margin: f32,
    /// On the other three sides.
    pub margin: f32,
    /// The font size that all its type has at least.
    pub least_type: f32,
}

/// The place of one picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub left: f32,
    pub top: f32,
    /// The points that one unit of the picture takes.
    pub scale: f32,
}

/// A page that is divided among some boards, each in a square below its caption.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// Of a square.
    pub side: f32,
    /// Of a row, with its captions and the space below it.
    pub row_height: f32,
    pub caption_size: f32,
    line_length: f32,
}

impl Grid {
    const LARGEST_CAPTION: f32 = 16.0;
    /// What a caption takes above its board, in font sizes.
    pub const CAPTION: f32 = 1.55;
    /// The least space below a board, in the same.
    pub const GAP: f32 = 0.8;

    fn new(page: Page, columns: usize, rows: usize) -> Self {
        let line_length = page.line_length();
        let widest = line_length * (1.0 - GUTTER * (columns - 1) as f32) / columns as f32;
        let row_height = (page.bottom() - page.top()) / rows as f32;
        let caption_size =
            page.legible((6.5 + widest.min(row_height) / 60.0).round().min(Self::LARGEST_CAPTION));
        let side = widest.min(row_height - (Self::CAPTION + Self::GAP) * caption_size);
        Self { columns, rows, side, row_height, caption_size, line_length }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The scale at which an artwork fills a square.
    pub fn scale(self, artwork: &Artwork) -> f32 {
        self.side / artwork.side()
    }

    /// How far the square of a column is from the start of the lines.
    pub fn indent(self, column: usize) -> f32 {
        let across = self.columns as f32;
        let spare = self.line_length - self.side * across;
        let gap = (spare / (across + 1.0)).max(self.line_length * GUTTER);
        (spare - gap * (across - 1.0)) / 2.0 + column as f32 * (self.side + gap)
    }
}

impl Page {
    /// The least width and height that the margins must leave.
    pub fn least_room(self) -> [f32; 2] {
        [180.0, 280.0].map(|length| length * (self.least_type / 12.0).max(1.0))
    }

    /// This font size, or the least that is allowed.
    pub(super) fn legible(self, size: f32) -> f32 {
        size.max(self.least_type)
    }

    /// The width and the height within the margins.
    pub fn room(self) -> [f32; 2] {
        [self.width - self.inner_margin - self.margin, self.height - 2.0 * self.margin]
    }

    /// The width that text and pictures may take.
    pub(super) fn line_length(self) -> f32 {
        self.room()[0] - 2.0 * CLEARANCE
    }

    /// Where the lines of the page with this index start. The first page is a right-hand one.
    pub(super) fn left(self, index: usize) -> f32 {
        CLEARANCE + if index.is_multiple_of(2) { self.inner_margin } else { self.margin }
    }

    /// Below the heading.
    pub(super) fn top(self) -> f32 {
        self.margin + HEAD.max(2.0 * self.least_type)
    }

    /// Above the page's number.
    pub(super) fn bottom(self) -> f32 {
        self.height - self.margin - FOOT.max(2.0 * self.least_type)
    }

    /// The division among `count` boards that leaves them largest.
    pub(super) fn grid(self, count: usize) -> Grid {
        let columns = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let grids = columns.map(|columns| Grid::new(self, columns, count / columns));
        grids.max_by(|one, other| one.side.total_cmp(&other.side)).expect("a page has a board")
    }

    /// A width and a height, in whole quarters of an inch, at which these margins leave room for a board this wide.
    pub(super) fn trim_for(self, side: f32) -> [f32; 2] {
        let caption = (Grid::CAPTION + Grid::GAP) * self.legible(Grid::LARGEST_CAPTION);
        let width = self.width + (side - self.line_length()).max(0.0);
        let height = self.height + (side + caption - (self.bottom() - self.top())).max(0.0);
        [width, height].map(|length| (length / 18.0).ceil() * 18.0)
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::pdf::boards::SOLUTION_CELL;
    use crate::pdf::limits::least_inner_margin;

    fn pages() -> [Page; 5] {
        let smallest = |least_type| {
            let page = Page { inner_margin: 60.0, margin: 10.0, least_type, ..Paper::A4.page() };
            let [width, height] = page.least_room();
            Page { width: width + 70.0, height: height + 20.0, ..page }
        };
        let least = smallest(LEAST_TYPE);
        [Paper::A4.page(), Paper::Letter.page(), least, Page { width: 900.0, ..least }, smallest(24.0)]
    }

    #[test]
    fn boards_keep_within_the_margins_and_apart() {
        for (page, count) in iproduct!(pages(), PER_PAGE) {
            let grid = page.grid(count);
            assert_eq!(grid.count(), count);
            assert!(grid.indent(0) > -0.01 && grid.indent(1) > grid.indent(0) + grid.side, "{grid:?}");
            assert!(grid.indent(grid.columns - 1) + grid.side < page.line_length() + 0.01, "{grid:?}");
            assert!(grid.side > 0.0 && grid.side + grid.caption_size < grid.row_height, "{grid:?}");
        }
    }

    #[test]
    fn the_thickest_book_of_the_usual_size_still_has_twelve_solutions_a_page() {
        let page = Page {
            width: 432.0,
            height: 648.0,
            inner_margin: least_inner_margin(828),
            margin: 36.0,
            least_type: LEAST_TYPE,
        };
        assert!(page.grid(12).side > 9.1 * SOLUTION_CELL);
    }

    #[test]
    fn the_trim_for_a_board_has_room_for_it() {
        for (page, side) in iproduct!(pages(), [100.0, 333.3, 900.0]) {
            let [width, height] = page.trim_for(side);
            assert!(Page { width, height, ..page }.grid(1).side >= side, "{page:?} {side}");
        }
    }
}
