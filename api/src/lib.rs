//! All that Sudocube can do, for the command line and for other languages alike. It prints nothing, starts no thread,
//! and opens a file only with the feature `files`.
//!
//! Programs should depend on the `sudocube` crate, which re-exports all of this one but [`requests`], [`jobs`], [`calls`]
//! and [`editor`].

// The modules stand in layers. Each imports only from its own layer and those before it, and never in a circle.

// Scripts and techniques.
pub mod editor;
mod examples;
#[cfg(feature = "files")]
mod files;
pub mod list;
pub mod plugin;
mod scripts;

// The calls that take a board.
mod compare;
mod convert;
mod count;
mod draft;
pub mod draw;
mod generate;
mod hint;
pub mod json;
mod prune;
mod to_digit;
mod traces;
pub mod variant;
mod verify;

// The calls that take a puzzle, and the work of each command.
mod any_hint;
pub mod jobs;
pub mod puzzle;
pub mod requests;
pub mod tune;

// Other languages.
pub mod calls;

pub use compare::{Comparison, compare};
pub use convert::convert;
pub use count::{Count, count, count_until};
pub use examples::{Tested, test, test_script};
pub use generate::{Find, GaveUp, Order, OrderError, Puzzles, generate};
pub use hint::{HintOptions, hint, hint_as_written, mistakes};
pub use prune::prune;
pub use scripts::{Error, compile, strategy, strategy_from, techniques};
pub use sudocube_core::generate::Symmetry;
pub use sudocube_core::proof::{Flaw, Unsound};
pub use sudocube_core::registry::DuplicateName;
pub use sudocube_core::write::Form;
pub use sudocube_core::{Board, Breach, Effect, Link, Rating, Role, Step, Token, minlex};
pub use sudocube_dsl::{
    Diagnostic, Filter, Fix, Line, Loader, Outcome, Position, Quantity, Report, Runner, Severity, Strategy,
    TracedStep,
};
pub use sudocube_formats::{Entry, Puzzle, ReadError, Reader};
pub use sudocube_render::{Hint, Level, Mistake};
pub use traces::{brief_trace, forum_post, trace, words};
pub use verify::{Rejection, Verified, verify};

/// The cube of 729 candidates, its parts, and sets of them. Each displays in the community's notation.
pub mod geometry {
    pub use sudocube_core::{
        Axis, Block, Blocks, Candidate, Candidates, Cell, Cells, Crossing, Digit, Digits, House, Houses,
        Members, Slots,
    };
}
