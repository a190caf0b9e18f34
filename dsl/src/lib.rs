//! Sudocube's strategy language. A script goes from text (`grammar.pest`) to a syntax tree, is checked and
//! unrolled into a plan of direct calls, and is run.
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

// The modules stand in layers. Each imports only from its own layer and those before it, and never in a circle.

// The text of a script, and its syntax.
mod arithmetic;
mod bundled;
mod diagnostic;
mod label;
mod limits;
mod loader;
mod number;
mod read;
mod source;
mod suggestion;
mod symbols;
mod syntax;

// What a script is made into.
mod call;
mod grades;
mod patterns;
mod plan;
mod puzzles;
mod rules;

// From a text to a strategy.
mod analysis;
mod check;
mod compiler;
mod custom_rules;
#[doc(hidden)]
pub mod edit;
pub mod example;
mod format;
mod overrides;
mod stand_in;
mod strategy;
mod wings;
mod write_puzzle;

// Runs and their results.
mod causes;
mod match_counter;
mod outcome;
mod report;
mod run;
mod unread;
mod without_singles;

pub use analysis::{Analysis, Token, TokenKind, tokens};
#[doc(hidden)]
pub use bundled::bundled_rule;
pub use bundled::{BUNDLED, Bundled};
pub use check::RangedConstant;
pub use compiler::Compiler;
pub use diagnostic::{Diagnostic, Fix, Severity};
pub use label::{LabelDoubt, label_doubt, label_number};
pub use loader::Loader;
#[doc(hidden)]
pub use match_counter::MatchCounter;
pub use outcome::Outcome;
#[doc(hidden)]
pub use patterns::{BodyCounts, Fates, StatementCount};
#[doc(hidden)]
pub use puzzles::{PuzzleCall, call_with_key, cell_numbers, puzzle_calls};
pub use report::{Report, TracedStep};
#[doc(hidden)]
pub use rules::colour_names;
#[doc(hidden)]
pub use run::Ceiling;
pub use run::{CallProfile, Cost, Filter, Playable, Quantity, Runner};
pub use source::{Position, Source};
pub use strategy::Strategy;
pub use sudocube_core::Line;
pub use suggestion::{suggestion, technique_suggestion};
pub use symbols::{Location, Mention, Symbol, SymbolKind};
#[doc(hidden)]
pub use unread::{ProseCheck, unread_note};
#[doc(hidden)]
pub use without_singles::{Score, is_single};
#[doc(hidden)]
pub use write_puzzle::write_puzzle;
