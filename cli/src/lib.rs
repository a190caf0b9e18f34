//! A Sudoku solver that reasons as a person does, by a script that you can edit, with a proof for every step.

mod app;
mod batch;
mod commands;
mod draw;
mod error;
mod library;
mod options;
mod render;

pub use app::main;
#[cfg(fuzzing)]
pub use commands::verify::is_valid_trace;
pub use library::{Error, Mistake, compile, mistakes, strategy, techniques, trace};
pub use sudocube_core::read::ReadError;
pub use sudocube_core::{Board, Candidate, Cell, Digit, Rating, Step};
pub use sudocube_dsl::{Diagnostic, Filter, Line, Outcome, Report, Runner, Strategy, TracedStep};
