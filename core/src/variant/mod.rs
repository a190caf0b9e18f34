//! Other sizes and rules: a second board, on which the rules are data.
//!
//! [`Rules`] are of three sorts. A [`Block`] holds exactly one true candidate. Rivals are two candidates that
//! cannot both be true. A [`Clue`] is a rule over a few cells. Each [`RuleKind`] of rule turns its f-puzzles JSON
//! into those three, so the [`Board`], the proof checker and the exact solver know no kind.

mod board;
pub mod classic;
pub mod clue;
pub mod draft;
pub mod drawing;
pub mod exact;
pub mod fpuzzles;
mod geometry;
pub mod innies;
mod label;
pub mod leftovers;
mod notes;
mod premises;
pub mod rules;
mod space;
mod truth;

pub(crate) use board::position;
pub use board::{Board, Breach};
pub use clue::{Clue, ClueId};
pub use draft::Draft;
pub use geometry::{
    Block, Candidate, Candidates, Cell, Cells, Digit, Digits, Family, House, Ones, SIDE, Size,
};
pub use notes::cosmetic;
pub(crate) use premises::RulePremises;
pub use rules::{Refusal, RuleKind, Rules};
pub use truth::{Ledger, Term, Truth, Truths};
