//! What reading a puzzle has found out, beside its rules and givens.

use serde_json::Value;

use super::account::Account;
use super::solution::StoredSolution;

const NEXT_STEP: &str = "to state its rules, write it out with `convert --to pascal` and add their calls";

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// What was read from its prose and drawings.
    pub(crate) account: Option<Account>,
    /// Whether it may lack rules that its prose or drawings state.
    pub(super) may_lack_rules: bool,
    /// Whether some prose is not understood, and no solution shows that the rules mean what they usually do.
    pub(crate) has_unknown_rules: bool,
    pub(super) warnings: Vec<String>,
}

impl Findings {
    /// SudokuPad would check players against it.
    pub(crate) fn leave_out_solution(&mut self, object: &mut Value) {
        StoredSolution::remove_from(object);
        self.warnings
            .push("the solution that it comes with breaks its rules or givens, and is left out".into());
    }

    /// A line for each thing.
    pub(crate) fn in_words(&self) -> Vec<String> {
        let account = self.account.as_ref().map(|account| match self.may_lack_rules {
            true => format!("{account}; {NEXT_STEP}"),
            false => account.to_string(),
        });
        account.into_iter().chain(self.warnings.iter().cloned()).collect()
    }
}
