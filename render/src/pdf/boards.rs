//! Puzzles or solutions in rows, from where a column stands and on over further pages.
//!
//! Each page takes as many as stay large enough. So a large board or a long note costs room only on its own page.

use super::artwork::Artwork;
use super::column::Column;
use super::layout::{Frame, Grid, PER_PAGE, Page};
use super::limits::{Remedy, SmallType};
use super::note::{Note, NoteLine};
use super::sheet::Style;
use crate::draw::units::CELL;

/// The least side of a cell, in points: to write in, and to read from.
const PUZZLE_CELL: f32 = 24.0;
pub(super) const SOLUTION_CELL: f32 = 11.0;
/// The part of its size that a board keeps when it makes room for its note.
const BESIDE_NOTE: f32 = 0.75;
/// The part that a puzzle keeps when it makes room for what is on its page already, and the part that a solution does.
const PUZZLE_BELOW_TEXT: f32 = 0.75;
const SOLUTION_BELOW_TEXT: f32 = 0.85;
/// The least side of a puzzle's cell there. That is better than a page with a puzzle fewer.
const PUZZLE_CELL_BELOW_TEXT: f32 = 19.0;
/// Two scales that differ by less are the same but for rounding.
const ROUNDING: f32 = 1e-5;

pub(super) struct CaptionedBoard<'a> {
    pub artwork: &'a Artwork,
    pub number: u64,
    pub grade: String,
    pub label: &'a str,
    /// At the right end of the caption.
    pub figures: String,
    /// Below the board.
    pub note: Note,
}

/// How many boards share a page.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The user's choice, which holds even if type gets too small.
    per_page: Option<usize>,
    /// The limit without that choice.
    most: usize,
    /// The least width of a cell without that choice.
    least_cell: f32,
    /// Whether they spread over all that is left of a page. Otherwise more may follow them there.
    fills_page: bool,
    /// Whether a board that has its page to itself grows to suit it.
    enlarges_lone_boards: bool,
}

impl Spacing {
    pub fn of_book(per_page: Option<usize>) -> Self {
        let enlarges_lone_boards = per_page.is_none();
        Self { per_page, most: 6, least_cell: PUZZLE_CELL, fills_page: true, enlarges_lone_boards }
    }

    pub fn of_booklet(per_page: Option<usize>) -> Self {
        Self { per_page, most: 4, least_cell: 0.0, fills_page: true, enlarges_lone_boards: false }
    }

    pub fn of_solutions(per_page: Option<usize>) -> Self {
        Self { per_page, most: 12, least_cell: SOLUTION_CELL, fills_page: false, enlarges_lone_boards: false }
    }

    /// For a page that has text on it already.
    fn below_text(self) -> Self {
        Self { least_cell: self.least_cell.min(PUZZLE_CELL_BELOW_TEXT), ..self }
    }

    /// For a page that takes the last `count` boards, which are to be no smaller than the `previous` page's.
    fn for_last(self, count: usize, previous: usize) -> Self {
        let enough = PER_PAGE.into_iter().find(|&places| places >= count.max(previous));
        Self {
            most: enough.filter(|_| self.enlarges_lone_boards).unwrap_or(self.most).min(self.most),
            ..self
        }
    }

    /// The scale below which a board does not go in this grid.
    fn least_scale(self, artwork: &Artwork, grid: Grid, page: Page) -> f32 {
        let for_cells = if self.per_page.is_some() { 0.0 } else { self.least_cell / CELL };
        let attainable = page.grid(self.per_page.unwrap_or(1)).scale(artwork);
        artwork.legible_scale(page).max(for_cells).min(attainable).max(BESIDE_NOTE * grid.scale(artwork))
    }
}

impl<'a> Column<'_, 'a> {
    /// Sets the boards, and says so if their type is too small.
    pub fn boards(&mut self, boards: &[CaptionedBoard<'a>], spacing: Spacing) -> Option<SmallType> {
        let mut rest = boards;
        let mut previous = 0;
        while !rest.is_empty() {
            let mut grid = self.grid_for(rest, spacing.for_last(rest.len(), previous));
            let rows = self.rows_that_fit(rest, grid, spacing).unwrap_or_else(|| {
                self.make_room(f32::INFINITY);
                grid.rows
            });
            if spacing.enlarges_lone_boards && rows * grid.columns == 1 {
                let whole = self.pages.page.grid(1);
                grid = self.rows_that_fit(rest, whole, spacing).map_or(grid, |_| whole);
            }
            previous = grid.count();
            let (on_page, later) = rest.split_at(rest.len().min(rows * grid.columns));
            let share = self.space_left() / rows as f32;
            let row_height = if spacing.fills_page {
                share
            } else if later.is_empty() && spacing.per_page.is_none() {
                // These close up, to leave room for the next chapter's.
                share.min(grid.side + (Grid::CAPTION + Grid::GAP) * grid.caption_size)
            } else {
                share.min(grid.row_height)
            };
            on_page
                .chunks(grid.columns)
                .for_each(|row| self.row(row, grid, row_height, spacing.below_text()));
            rest = later;
        }
        small_type(boards, spacing, self.pages.page)
    }

    /// Whether the first of these boards would go on this page.
    pub fn has_room_for(&self, boards: &[CaptionedBoard<'_>], spacing: Spacing) -> bool {
        self.rows_that_fit(boards, self.grid_for(boards, spacing), spacing).is_some()
    }

    /// The grid of an empty page that takes most of the next boards.
    fn grid_for(&self, boards: &[CaptionedBoard<'_>], spacing: Spacing) -> Grid {
        let page = self.pages.page;
        let fits = |grid: &Grid| {
            boards.iter().take(grid.count()).all(|board| {
                self.scale(board, *grid, grid.row_height) + ROUNDING
                    >= spacing.least_scale(board.artwork, *grid, page)
            })
        };
        let counts = PER_PAGE.into_iter().filter(|&count| count <= spacing.per_page.unwrap_or(spacing.most));
        counts.map(|count| page.grid(count)).rfind(fits).unwrap_or_else(|| page.grid(1))
    }

    /// How many rows of a grid the rest of this page takes, if any.
    fn rows_that_fit(&self, boards: &[CaptionedBoard<'_>], grid: Grid, spacing: Spacing) -> Option<usize> {
        let kept = if spacing.fills_page { PUZZLE_BELOW_TEXT } else { SOLUTION_BELOW_TEXT };
        let fits = |board: &CaptionedBoard<'_>, row_height: f32| {
            let least = spacing.below_text().least_scale(board.artwork, grid, self.pages.page);
            let on_empty_page = self.scale(board, grid, grid.row_height);
            // A note that no page holds runs on to the next, so only its board needs room.
            let runs_on = on_empty_page + ROUNDING < least;
            let row_height = row_height + if runs_on { self.note_height(board, grid) } else { 0.0 };
            self.scale(board, grid, row_height) + ROUNDING >= least.max(kept * on_empty_page)
        };
        (1..=grid.rows).rfind(|&rows| {
            boards.iter().take(rows * grid.columns).all(|board| fits(board, self.space_left() / rows as f32))
        })
    }

    /// The greatest scale at which a board fits a row, with its caption and its note.
    fn scale(&self, board: &CaptionedBoard<'_>, grid: Grid, row_height: f32) -> f32 {
        let taken = (Grid::CAPTION + Grid::GAP) * grid.caption_size + self.note_height(board, grid);
        grid.scale(board.artwork).min((row_height - taken) / board.artwork.size.y)
    }

    fn note_style(&self, grid: Grid) -> Style {
        Style::plain(self.pages.page.legible((grid.caption_size - 2.0).clamp(8.0, 11.0)))
    }

    fn note_gap(&self, grid: Grid) -> f32 {
        0.4 * self.note_style(grid).size
    }

    /// With no neighbour, a note takes the whole line.
    fn note_lines(&self, board: &CaptionedBoard<'_>, grid: Grid) -> Vec<NoteLine> {
        let width = if grid.columns == 1 { self.pages.room() } else { grid.side };
        self.broken_note(&board.note, self.note_style(grid), width)
    }

    fn note_height(&self, board: &CaptionedBoard<'_>, grid: Grid) -> f32 {
        match self.note_lines(board, grid).len() {
            0 => 0.0,
            lines => self.note_gap(grid) + lines as f32 * self.note_style(grid).leading(),
        }
    }

    fn row(&mut self, row: &[CaptionedBoard<'a>], grid: Grid, row_height: f32, spacing: Spacing) {
        let page = self.pages.page;
        let scale_of = |board: &CaptionedBoard<'_>| {
            self.scale(board, grid, row_height).max(spacing.least_scale(board.artwork, grid, page))
        };
        let scales: Vec<f32> = row.iter().map(scale_of).collect();
        let heights = row
            .iter()
            .zip(&scales)
            .map(|(board, scale)| board.artwork.size.y * scale + self.note_height(board, grid));
        let spare =
            row_height - (Grid::CAPTION + Grid::GAP) * grid.caption_size - heights.fold(0.0, f32::max);
        let top = self.y + Grid::CAPTION * grid.caption_size + 0.3 * spare.max(0.0);
        let row_end = self.y + row_height;
        let page_count = self.pages.sheets.len();
        for (column, (board, scale)) in row.iter().zip(scales).enumerate() {
            let size = board.artwork.size * scale;
            let is_alone = grid.columns == 1;
            let indent = if is_alone { (self.pages.room() - size.x) / 2.0 } else { grid.indent(column) };
            let frame = Frame { left: self.pages.left() + indent, top, scale };
            self.caption(board, frame, grid.caption_size);
            self.pages.sheet().pictures.push((board.artwork, frame));

            let style = self.note_style(grid);
            let lines = self.note_lines(board, grid);
            let widest = self.note_width(&lines, style);
            // A note starts where its board does, as far as its longest line allows.
            let indent = if is_alone { indent.min((self.pages.room() - widest) / 2.0) } else { indent };
            self.y = top + size.y + self.note_gap(grid);
            self.set_note_lines(&lines, style, indent);
        }
        self.y = if self.pages.sheets.len() == page_count { row_end } else { self.y + grid.caption_size };
    }

    fn caption(&mut self, board: &CaptionedBoard<'_>, frame: Frame, size: f32) {
        let baseline = frame.top - 0.55 * size;
        let width = board.artwork.size.x * frame.scale;
        let number = board.number.to_string();
        // The number matters most.
        let room = width - self.pages.width(&number, Style::bold(size)) - size;
        let figures = Some(&*board.figures).filter(|text| self.pages.width(text, Style::faint(size)) <= room);
        let end = self.pages.text_up_to(
            figures.unwrap_or_default(),
            [frame.left + width, baseline],
            Style::faint(size),
        );
        let runs = [
            (&*number, Style::bold(size)),
            (&*board.grade, Style::plain(size)),
            (board.label, Style::faint(size)),
        ];
        self.pages.runs(&runs, [frame.left, baseline], end - frame.left - size / 2.0);
    }
}

/// No board is set smaller than its type allows, unless the user's `per_page` or the page itself forces that.
fn small_type(boards: &[CaptionedBoard<'_>], spacing: Spacing, page: Page) -> Option<SmallType> {
    let smallest = |count: usize| {
        let grid = page.grid(count);
        boards
            .iter()
            .map(|board| board.artwork.smallest_type * grid.scale(board.artwork))
            .fold(f32::INFINITY, f32::min)
    };
    let size = smallest(spacing.per_page.unwrap_or(1));
    if size >= page.least_type {
        return None;
    }
    let remedy = PER_PAGE.into_iter().rfind(|&count| smallest(count) >= page.least_type).map_or_else(
        || {
            let sides = boards.iter().map(|board| board.artwork.side() * board.artwork.legible_scale(page));
            Remedy::Trim(page.trim_for(sides.fold(0.0, f32::max)))
        },
        Remedy::PerPage,
    );
    Some(SmallType { size: (size * 10.0).floor() / 10.0, remedy })
}
