//! The list of rules that `--rules` takes.

mod alphabet;
mod rule_list;

pub use alphabet::Alphabet;
pub use rule_list::{RuleList, RuleName};
