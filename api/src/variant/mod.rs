//! Puzzles of other sizes, and with other rules. They have a [`Board`] of their own, on which the same strategies run.
//!
//! ```
//! # use sudocube_api as sudocube;
//! use sudocube::variant;
//!
//! let puzzle = variant::read("1..4.4..2..3...1", "4x4")?;
//! let report = sudocube::strategy("variant")?.runner().solve_on(&puzzle);
//! assert!(report.outcome.is_solved());
//! print!("{}", variant::trace(&puzzle, &report));
//! let step = &report.steps[0].step;
//! assert!(variant::words(&puzzle, step).contains("place") && variant::svg(&puzzle, step).starts_with("<svg"));
//! sudocube::verify(variant::json(&puzzle, &report))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod hint;

pub use hint::hint;
pub use sudocube_dsl::Ending;
use sudocube_dsl::Report;
use sudocube_render::Origin;
pub use sudocube_render::VariantMistake as Mistake;
use sudocube_render::json::{self, Fields};
use sudocube_render::text::{self, Detail, Palette};
use sudocube_variants::text::RuleList;
pub use sudocube_variants::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Refusal, Rules, Size, Truth,
};

pub use crate::generate::generate_variant as generate;
use crate::jobs::Subject;
use crate::prune::prune_report;
use crate::{Count, Step, Strategy, Token};

/// Reads one puzzle in any format that the command takes. `rules` is a list as `--rules` takes, or empty.
pub fn read(text: &str, rules: &str) -> Result<Board, Refusal> {
    let list = if rules.is_empty() { RuleList::default() } else { rules.parse()? };
    sudocube_variants::text::read(text, &list)
}

/// The number of solutions, up to `limit`, unless `token` stops the search first.
pub fn count(puzzle: &Board, limit: u64, token: &Token) -> Count {
    Subject::Variant(puzzle).count(limit, token)
}

/// A run as `sudocube solve` prints it.
pub fn trace(puzzle: &Board, report: &Report<Board>) -> String {
    text::trace::run(puzzle, report, Detail::Full, Palette::PLAIN)
}

/// The record of `solve -f json`, which [`verify`](crate::verify) checks.
pub fn json(puzzle: &Board, report: &Report<Board>) -> String {
    let run = json::Run::traced(puzzle, report, Fields::USUAL);
    crate::json::text(|out| json::record(Origin::CALLER, puzzle, run, out))
}

/// As [`prune`](crate::prune).
pub fn prune(puzzle: &Board, mut report: Report<Board>) -> Report<Board> {
    prune_report(puzzle, &mut report);
    report
}

/// A step in plain sentences, given the position before it.
pub fn words(position: &Board, step: &Step<Board>) -> String {
    sudocube_render::words::words(position, step)
}

/// As [`draw::svg`](crate::draw::svg).
pub fn svg(position: &Board, step: &Step<Board>) -> String {
    sudocube_render::Slide::of_lone_step(position, step).svg(None)
}

/// As [`draw::html`](crate::draw::html).
pub fn html(strategy: &Strategy, puzzle: &Board, report: &Report<Board>) -> String {
    crate::draw::page(strategy, puzzle, report)
}
