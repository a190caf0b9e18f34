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

pub use hint::hint;
pub use sudocube_core::variant::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Refusal, Rules, Size, Truth,
};
pub use sudocube_render::VariantMistake as Mistake;
use sudocube_rules::text::RuleList;

pub use crate::generate::generate_variant as generate;
use crate::jobs::Subject;
use crate::{Count, Token};

/// Reads one puzzle in any format that the command takes. `rules` is a list as `--rules` takes, or empty.
pub fn read(text: &str, rules: &str) -> Result<Board, Refusal> {
    let list = if rules.is_empty() { RuleList::default() } else { rules.parse()? };
    sudocube_rules::text::read(text, &list)
}

/// The number of solutions, up to `limit`, unless `token` stops the search first.
pub fn count(puzzle: &Board, limit: u64, token: &Token) -> Count {
    Subject::Variant(puzzle).count(limit, token)
}
