//! What a file has that can be run.

use itertools::Itertools;
use serde::Serialize;
use sudocube_dsl::SymbolKind;

use super::Script;

/// What an editor can offer to run or to open for a file.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The patterns that it declares or calls.
    pub patterns: Vec<String>,
    /// How many examples it has.
    pub examples: usize,
    /// The file names of its units, and of theirs.
    pub units: Vec<String>,
}

impl Script<'_> {
    /// What it has that can be run or opened.
    pub fn summary(&self) -> Summary {
        let symbols = self.analysis.mentions().map(|mention| &mention.symbol);
        let patterns = symbols.filter(|symbol| symbol.kind == SymbolKind::Pattern);
        Summary {
            patterns: patterns.map(|pattern| pattern.name.clone()).unique().collect(),
            examples: self.analysis.examples().len(),
            units: self.analysis.sources().skip(1).map(|unit| unit.name().into()).collect(),
        }
    }
}
