//! Rules as data: the f-puzzles object that every board is built from, and the list that `--rules` takes.

mod alphabet;
mod draft;
pub mod fpuzzles;
mod rule_list;

pub use alphabet::Alphabet;
pub use draft::Draft;
pub(crate) use draft::cell_names;
pub use rule_list::{RuleList, RuleName};
