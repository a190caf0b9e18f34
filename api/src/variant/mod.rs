//! Puzzles of other sizes, and with other rules. They have a [`Board`] of their own, on which the same strategies run.
//!
//! ```
//! # use sudocube_api as sudocube;
//! use sudocube::variant;
//!
//! let puzzle = variant::read("1..4.4..2..3...1", "4x4")?;
//! let report = sudocube::strategy("variant")?.runner().solve(&puzzle);
//! assert!(report.outcome.is_solved());
//! print!("{}", sudocube::trace(&puzzle, &report));
//! let step = &report.steps[0].step;
//! assert!(sudocube::words(&puzzle, step).contains("place"));
//! assert!(sudocube::draw::svg(&puzzle, step).starts_with("<svg"));
//! sudocube::verify(sudocube::json::trace(&puzzle, &report))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod hint;

use std::sync::Arc;

pub use hint::hint;
use sudocube_core::variant::Draft;
pub use sudocube_core::variant::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Refusal, Rules, Size, Truth,
};
use sudocube_formats::BoardRef;
use sudocube_rules::text::RuleList;

pub use crate::generate::{generate_on_layout, generate_variant as generate};
use crate::{Count, Token};

/// Where a player has gone wrong.
pub type Mistake = sudocube_render::Mistake<Board>;

/// The rules and givens of one f-puzzles object, link or game id, or of plain cells. `rules` is a list as `--rules`
/// takes, or empty. A [`Puzzle`](crate::Puzzle) reads from any format, and keeps a player's entries and marks.
pub fn read(text: &str, rules: &str) -> Result<Board, Refusal> {
    let list = if rules.is_empty() { RuleList::default() } else { rules.parse()? };
    sudocube_formats::read_general(text, &list)
}

/// The rules of a list as `--rules` takes, such as `6x6,x`. With no size, they are those of a 9×9.
pub fn rules(list: &str) -> Result<Arc<Rules>, Refusal> {
    let list: RuleList = list.parse()?;
    let blank = Draft::new(list.size().unwrap_or(Size::CLASSIC));
    Ok(list.load(blank.into_json())?.rules().clone())
}

/// The number of solutions, up to `limit`, unless `token` stops the search first.
pub fn count(puzzle: &Board, limit: u64, token: &Token) -> Count {
    crate::count::count_board(BoardRef::General(puzzle), limit, token)
}
