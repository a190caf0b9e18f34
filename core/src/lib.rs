//! The ground that the rest of Sudocube stands on: the cube and its blocks, the board, steps and their
//! proofs, the interface and registry of techniques, the exact solver, and reading puzzles.
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

pub mod audit;
mod board;
mod effect;
#[doc(hidden)]
pub mod engine;
pub mod exact;
mod facts;
pub mod generate;
mod geometry;
mod guard;
mod minlex;
pub mod notation;
pub mod proof;
mod rating;
pub mod read;
pub mod registry;
mod shuffle;
mod sink;
mod step;
mod why;
pub mod write;

pub use board::{Board, Breach};
pub use effect::Effect;
pub use geometry::{
    Axis, Block, Blocks, Candidate, Candidates, Cell, Cells, Crossing, Digit, Digits, House, Houses, Members,
    Slots,
};
#[doc(hidden)]
pub use inventory;
pub use minlex::minlex;
pub use rating::Rating;
pub use registry::{Args, Parameter, Pattern, Technique};
pub use shuffle::Shuffle;
pub use sink::{CONTINUE, Flow, Sink, Want};
pub use step::{Link, Role, Step};
pub use why::Why;
