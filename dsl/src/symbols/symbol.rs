use std::ops::Range;
use std::sync::Arc;

use crate::source::{Position, Source, Span};
use crate::syntax::Name;

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// As its declaration spells it.
    pub name: String,
    /// What sort of thing it is.
    pub kind: SymbolKind,
    /// Its name where it is declared. Built-in names and techniques have none.
    pub declaration: Option<Location>,
    /// The whole of its declaration, such as a procedure with its body.
    pub extent: Option<Location>,
}

/// The sorts of things that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymbolKind {
    /// The name after `program` or `puzzle`.
    Program,
    /// The name after `unit` or `uses`.
    Unit,
    /// Declared with `const`.
    Constant,
    /// Declared with `grades`. Grades have names of their own, which hide no others.
    Grade,
    /// Declared with `procedure`.
    Procedure,
    /// Declared with `pattern`.
    Pattern,
    /// Declared with `rule`.
    Rule,
    /// A parameter of a procedure or a rule.
    Parameter,
    /// Declared with `var`, or the variable of a `for`.
    Variable,
    /// A word such as `Row`, `Stuck` or `Count`.
    BuiltIn,
    /// A technique of the registry.
    Technique,
}

/// A stretch of one script.
#[derive(Clone, Debug)]
pub struct Location {
    source: Arc<Source>,
    span: Span,
}

impl Symbol {
    pub(crate) fn declared(kind: SymbolKind, source: &Arc<Source>, name: &Name, extent: Span) -> Arc<Self> {
        Arc::new(Self {
            name: name.text.clone(),
            kind,
            declaration: Some(Location::new(source, name.span)),
            extent: Some(Location::new(source, extent)),
        })
    }

    pub(crate) fn given(kind: SymbolKind, name: &str) -> Arc<Self> {
        Arc::new(Self { name: name.into(), kind, declaration: None, extent: None })
    }

    pub(crate) fn is_declared_in(&self, source: &Arc<Source>) -> bool {
        self.declaration.as_ref().is_some_and(|declaration| declaration.is_in(source))
    }
}

impl Location {
    pub(crate) fn new(source: &Arc<Source>, span: Span) -> Self {
        Self { source: source.clone(), span }
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    pub(crate) fn is_in(&self, source: &Arc<Source>) -> bool {
        Arc::ptr_eq(&self.source, source)
    }

    /// The script.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its offsets in the script's [`Source::text`].
    pub fn bytes(&self) -> Range<usize> {
        self.span.start..self.span.end
    }

    /// Where it starts.
    pub fn start(&self) -> Position {
        self.source.position(self.span.start)
    }

    /// Where it ends, just after its last character.
    pub fn end(&self) -> Position {
        self.source.position(self.span.end)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.is_in(&other.source) && self.span == other.span
    }
}

impl Eq for Location {}
