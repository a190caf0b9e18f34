//! The order in which names are offered.

use std::collections::HashMap;
use std::sync::OnceLock;

use sudocube_core::Rating;
use sudocube_core::registry::{Callee, Registry};
use sudocube_dsl::{Bundled, Symbol, SymbolKind};
use sudocube_render::reference::Entry;

use super::script::code;

/// A technique is common if one of these bundled scripts calls it by that name.
const EVERYDAY_SCRIPTS: [&str; 3] = ["basics", "original", "human"];

/// The likeliest comes first, and among techniques the easiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Declared,
    CommonTechnique(Rating),
    BuiltIn,
    RareTechnique(Rating),
}

impl Rank {
    pub fn of(symbol: &Symbol, registry: &'static Registry) -> Self {
        static TECHNIQUES: OnceLock<HashMap<&str, Rank>> = OnceLock::new();
        match symbol.kind {
            SymbolKind::Technique => TECHNIQUES.get_or_init(|| of_techniques(registry))[symbol.name.as_str()],
            SymbolKind::BuiltIn => Self::BuiltIn,
            _ => Self::Declared,
        }
    }
}

fn of_techniques(registry: &'static Registry) -> HashMap<&'static str, Rank> {
    let scripts = EVERYDAY_SCRIPTS.into_iter().filter_map(Bundled::named);
    let words: Vec<_> = scripts.flat_map(|script| code(script.text)).map(|token| token.text).collect();
    let rank = |callee: Callee| {
        let rating = Entry::new(callee, registry).rating();
        let is_common = words.contains(&callee.name());
        if is_common { Rank::CommonTechnique(rating) } else { Rank::RareTechnique(rating) }
    };
    registry.callees().iter().map(|&callee| (callee.name(), rank(callee))).collect()
}
