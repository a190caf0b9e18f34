//! What names mean. A script's own hide those of units, which hide built-in names and techniques.

use std::collections::HashMap;
use std::sync::Arc;

use sudocube_core::Axis;
use sudocube_core::registry::Registry;

use super::tree::{TechniqueSet, Term, Value};
use crate::Source;
use crate::call::Callee;
use crate::plan::{ASSUMPTION, Measure, Question};
use crate::rules::CustomRule;
use crate::symbols::{Symbol, SymbolKind};
use crate::syntax::{Damage, Type};

#[derive(Clone, Debug)]
pub(crate) enum Meaning {
    Value(Term, Type),
    /// One that is declared with `var`, by its place among all of them.
    Variable(usize, Type),
    Function(Function),
    Procedure(usize),
    Technique(Callee),
    Rule(Arc<CustomRule>),
    Set(Arc<TechniqueSet>),
    Measure(Measure),
    Question(Question),
    Solved,
    Classic,
    Stuck,
    Finds,
    Refute,
    Count,
    Available,
    Assumption,
    /// These two units declare it.
    Ambiguous(String, String),
    /// Its declaration is in error, so nothing can be said against a use of it.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Function {
    Min,
    Max,
    Abs,
}

/// A name's meaning for the checker, and its symbol for an editor.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub meaning: Meaning,
    pub symbol: Arc<Symbol>,
}

const fn axis(axis: Axis) -> Meaning {
    Meaning::Value(Term::Known(Value::Axis(axis)), Type::Axis)
}

static BUILT_IN: &[(&str, Meaning)] = &[
    ("Digit", axis(Axis::Digit)),
    ("Row", axis(Axis::Row)),
    ("Column", axis(Axis::Column)),
    ("Box", axis(Axis::Box)),
    ("Solved", Meaning::Solved),
    ("Classic", Meaning::Classic),
    ("Stuck", Meaning::Stuck),
    ("Finds", Meaning::Finds),
    ("Refute", Meaning::Refute),
    ("Count", Meaning::Count),
    ("Available", Meaning::Available),
    ("Min", Meaning::Function(Function::Min)),
    ("Max", Meaning::Function(Function::Max)),
    ("Abs", Meaning::Function(Function::Abs)),
    ("Solves", Meaning::Question(Question::Solves)),
    ("Backdoor", Meaning::Question(Question::Backdoor)),
    (ASSUMPTION, Meaning::Assumption),
    ("Givens", Meaning::Measure(Measure::Givens)),
    ("Empty", Meaning::Measure(Measure::Empty)),
    ("Candidates", Meaning::Measure(Measure::Candidates)),
    ("Steps", Meaning::Measure(Measure::Steps)),
    ("Rating", Meaning::Measure(Measure::Rating)),
    ("Pearl", Meaning::Measure(Measure::Pearl)),
    ("Diamond", Meaning::Measure(Measure::Diamond)),
    ("Grade", Meaning::Measure(Measure::Grade)),
    ("Label", Meaning::Measure(Measure::Label)),
];

pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|(name, _)| *name)
}

/// The built-in name or technique that `name` means in `source`.
pub(super) fn given(name: &str, registry: &Registry, source: &Source) -> Option<Entry> {
    if let Some((name, meaning)) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Some(Entry { meaning: meaning.clone(), symbol: Symbol::given(SymbolKind::BuiltIn, name) });
    }
    // A plugin hides a technique from its user's scripts only, so that it cannot break ours.
    let callee = if source.is_bundled() { registry.bundled_callee(name) } else { registry.callee(name) }?;
    let symbol = Symbol::given(SymbolKind::Technique, callee.name());
    Some(Entry { meaning: Meaning::Technique(Callee::Technique(callee)), symbol })
}

/// The names that one file has declared or imported so far, by their keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    own: HashMap<String, Entry>,
    /// With the name of each unit that declares it.
    imported: HashMap<String, Vec<(String, Entry)>>,
    pub(super) doubts: Doubts,
}

/// Why a name might be missing from a scope through no fault of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Doubts {
    pub damage: Damage,
    /// Nothing could be made of the file.
    pub is_lost: bool,
    pub lacks_a_unit: bool,
}

impl Doubts {
    pub fn excuses(&self, key: &str) -> bool {
        self.lacks_a_unit || self.damage.names.contains(key)
    }
}

impl Scope {
    /// Says whether the name is new.
    pub fn declare(&mut self, entry: Entry) -> bool {
        self.own.insert(entry.symbol.name.to_lowercase(), entry).is_none()
    }

    /// Takes in what a unit declares, though not what that unit imports.
    pub fn import(&mut self, unit_name: &str, unit: &Self) {
        for (key, entry) in &unit.own {
            self.imported.entry(key.clone()).or_default().push((unit_name.into(), entry.clone()));
        }
        self.doubts.lacks_a_unit |= unit.doubts.is_lost;
        self.doubts.damage.names.extend(unit.doubts.damage.names.iter().cloned());
    }

    /// What the file declares.
    pub fn symbols(&self) -> impl Iterator<Item = &Arc<Symbol>> {
        self.own.values().map(|entry| &entry.symbol)
    }

    /// The names that it declares or imports.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let imported = self.imported.values().flatten().map(|(_, entry)| &entry.symbol);
        self.symbols().chain(imported).map(|symbol| symbol.name.as_str())
    }

    /// The file's own constants, and the variables and patterns that it knows, which is all of it that a filter can use.
    pub fn constants(&self) -> Self {
        let is_shared =
            |entry: &Entry| matches!(entry.meaning, Meaning::Variable(..) | Meaning::Technique(_));
        let mut own = self.own.clone();
        own.retain(|_, entry| {
            is_shared(entry) || matches!(entry.meaning, Meaning::Value(..) | Meaning::Set(_))
        });
        let mut imported = self.imported.clone();
        imported.retain(|_, all| all.iter().any(|(_, entry)| is_shared(entry)));
        // A name that is in error stays, so that no use of it counts as a further error.
        let in_error = self.own.iter().filter(|(_, entry)| matches!(entry.meaning, Meaning::Unknown));
        own.extend(in_error.map(|(key, entry)| (key.clone(), entry.clone())));
        Self { own, imported, ..Self::default() }
    }

    /// Takes in what a unit declares, where the name means nothing else here.
    pub fn import_missing(&mut self, unit: &Self) {
        for (key, entry) in unit.own.iter().filter(|(key, _)| !self.imported.contains_key(*key)) {
            self.own.entry(key.clone()).or_insert_with(|| entry.clone());
        }
    }

    pub fn has_variable(&self, key: &str) -> bool {
        self.look_up(key).is_some_and(|entry| matches!(entry.meaning, Meaning::Variable(..)))
    }

    pub fn look_up(&self, key: &str) -> Option<Entry> {
        self.own.get(key).cloned().or_else(|| match &self.imported.get(key)?[..] {
            [] => None,
            [(_, entry)] => Some(entry.clone()),
            [(one, _), (other, entry), ..] => {
                Some(Entry { meaning: Meaning::Ambiguous(one.clone(), other.clone()), ..entry.clone() })
            }
        })
    }
}
