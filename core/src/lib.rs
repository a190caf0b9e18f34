//! The ground that the rest of Sudocube stands on: the classic board and that of [`variant`]s, steps and
//! their proofs, the interface and registry of techniques, and the exact solvers.
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

pub mod activity;
mod any_board;
#[doc(hidden)]
pub mod argument;
pub mod audit;
mod bit_set;
mod board;
mod clock;
mod effect;
#[doc(hidden)]
pub mod engine;
pub mod exact;
pub mod generate;
mod geometry;
mod kernels;
mod line;
mod minlex;
pub mod proof;
mod rating;
pub mod registry;
mod shuffle;
pub mod space;
mod step;
mod text;
pub mod variant;
mod why;

#[doc(hidden)]
pub use any_board::{AnyBoard, Truths, Value};
pub use bit_set::{BitSet, Members};
pub use board::{Board, Breach};
pub use clock::{Stopwatch, Token};
pub use effect::{Change, Effect};
pub use engine::{CONTINUE, Flow, Sink, Want};
pub use geometry::{
    Axis, Block, Blocks, Candidate, Candidates, Cell, Cells, Crossing, Digit, Digits, House, Houses, Slots,
};
#[doc(hidden)]
pub use inventory;
pub use line::Line;
pub use minlex::minlex;
pub use rating::Rating;
pub use registry::{Args, Parameter, Pattern, Technique};
pub use shuffle::Shuffle;
pub use step::{Case, Link, Role, Step};
pub use text::{eureka, notation, read, write};
pub use why::Why;
