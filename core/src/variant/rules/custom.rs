//! The kinds of rule that a puzzle brings along as text. The language compiles them, so core only has the hook for it.

use serde_json::Value;

use super::{Builder, Noun, Refusal};

/// The key of f-puzzles JSON that lists them, each with its clues.
pub const CUSTOM_RULES: &str = "customrules";

/// Adds all that a puzzle lists under [`CUSTOM_RULES`].
#[derive(Debug)]
pub struct RuleCompiler(pub fn(&Value, &mut Builder<'_>) -> Result<(), Refusal>);

inventory::collect!(RuleCompiler);

/// What such a kind is called, and what it says.
#[derive(Clone, Debug)]
pub struct Wording {
    /// The word that its labels start with. No other kind of the puzzle may have it.
    pub noun: Noun,
    /// What a player calls it, after "the".
    pub name: String,
    /// The rule in its author's words.
    pub description: String,
    /// The same among the other rules of a puzzle, where it must also say which clues it is about.
    pub sentence: String,
}

pub(super) fn add(rules: &Value, builder: &mut Builder<'_>) -> Result<(), Refusal> {
    let compiler = inventory::iter::<RuleCompiler>.into_iter().next();
    let compiler = compiler.ok_or_else(|| Refusal::new(CUSTOM_RULES, "this program cannot compile rules"))?;
    compiler.0(rules, builder)
}
