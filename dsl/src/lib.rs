//! Sudocube's strategy language. A script goes from text (`grammar.pest`) to a syntax tree, is checked and
//! unrolled into a plan of direct calls, and is run.
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

mod analysis;
mod arithmetic;
mod bundled;
mod call;
mod check;
mod compiler;
mod diagnostic;
mod filter;
mod format;
mod grades;
mod limits;
mod loader;
mod outcome;
mod patterns;
mod plan;
mod playable;
mod report;
mod run;
mod source;
mod strategy;
mod suggestion;
mod syntax;
mod without_singles;

pub use analysis::{Analysis, Location, Mention, Symbol, SymbolKind, Token, TokenKind, tokens};
pub use bundled::{BUNDLED, Bundled};
pub use compiler::Compiler;
pub use diagnostic::{Diagnostic, Fix, Severity};
pub use filter::{Filter, Quantity};
pub use loader::Loader;
pub use outcome::Outcome;
pub use playable::Playable;
pub use report::{Report, TracedStep};
#[doc(hidden)]
pub use run::Ceiling;
pub use run::{CallProfile, Cost, Runner};
pub use source::{Position, Source};
pub use strategy::Strategy;
pub use sudocube_core::Line;
pub use suggestion::{suggestion, technique_suggestion};
#[doc(hidden)]
pub use without_singles::{Score, is_single};
