//! Other sizes and rules: a second board, on which the rules are data.
//!
//! [`Rules`] are of three sorts. A [`Block`] holds exactly one true candidate. Rivals are two candidates that
//! cannot both be true. A [`Clue`] is a rule over a few cells. Each [`Kind`] of rule is a file that turns its
//! f-puzzles JSON into those three, so the [`Board`], the [`proof`] checker and the exact solver know no kind.

mod board;
mod classic;
pub mod clue;
pub mod drawing;
pub mod exact;
mod general;
pub mod generate;
mod geometry;
pub mod innies;
mod kinds;
mod notes;
pub mod proof;
pub mod rules;
mod space;
mod step;
mod techniques;
pub mod text;
mod truth;

pub use board::{Board, Breach};
pub use clue::{Clue, ClueId};
pub use general::General;
pub use geometry::{Block, Candidate, Candidates, Cell, Cells, Digit, Digits, Family, House, Size};
#[doc(hidden)]
pub use inventory;
pub use notes::cosmetic;
pub use rules::{Kind, Refusal, Rules};
pub use step::{Effect, Eureka, Link, Sink, Step, Truths, Why};
#[doc(hidden)]
pub use techniques::Counterpart;
pub use truth::{Ledger, Term, Truth};
