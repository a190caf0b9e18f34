//! Rearranges the alternatives of a program and changes its constants, in its text, so that comments and layout stay.

mod first;
mod gap;
mod section;
mod unused;
mod write;

use std::collections::BTreeMap;
use std::ops::Range;

pub use first::Alternative;
use first::First;
pub use unused::{Removed, Tidied};
use write::Writer;

use crate::syntax::{self, Declaration, IfBroken};
use crate::{Diagnostic, Source};

/// A script, with the parts of it that can be edited. Alternatives and constants are known by their places in its lists.
#[derive(Debug)]
pub struct Editable {
    source: Source,
    /// In the order in which they begin.
    firsts: Vec<First>,
    alternatives: Vec<Alternative>,
    constants: Vec<Constant>,
}

/// A constant that the script itself declares.
#[derive(Debug)]
pub struct Constant {
    /// As its declaration spells it.
    pub name: String,
    /// Its line, counted from 1.
    pub line: usize,
    /// Its value as it is written.
    pub value: String,
    code: Range<usize>,
}

/// How a script is to differ from its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edits {
    /// For each `first`, the alternatives that it keeps, in their new order. It keeps one at least.
    pub orders: Vec<Vec<usize>>,
    /// What to write as the value of a constant.
    pub values: BTreeMap<usize, String>,
}

/// A script with its edits.
#[derive(Debug)]
pub struct Edited {
    /// It has the name, the place and the encoding of the original.
    pub source: Source,
    /// The offsets of each alternative in its text, unless that is gone.
    pub alternatives: Vec<Option<Range<usize>>>,
}

impl Editable {
    /// It fails on a syntax error.
    pub fn new(source: Source) -> Result<Self, Diagnostic> {
        let parsed = syntax::file(&source, IfBroken::Stop);
        if let Some(error) = parsed.errors.into_iter().next() {
            return Err(error);
        }
        let file = parsed.file.unwrap_or_default();
        let mut constants = Vec::new();
        let mut bodies = Vec::new();
        for declaration in &file.declarations {
            match declaration {
                Declaration::Constants(declared) => {
                    constants.extend(declared.iter().map(|it| constant(it, &source)))
                }
                Declaration::Procedure(procedure) => bodies.push(&procedure.body),
                _ => {}
            }
        }
        let mut firsts = Vec::new();
        let mut alternatives = Vec::new();
        for body in bodies.into_iter().chain(&file.body) {
            first::collect(body, &source, &mut firsts, &mut alternatives);
        }
        Ok(Self { source, firsts, alternatives, constants })
    }

    /// The script as it is written.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Those of every `first`.
    pub fn alternatives(&self) -> &[Alternative] {
        &self.alternatives
    }

    /// From top to bottom.
    pub fn constants(&self) -> &[Constant] {
        &self.constants
    }

    /// The edits that change nothing.
    pub fn no_edits(&self) -> Edits {
        let orders = self.firsts.iter().map(|first| first.alternatives.clone().collect());
        Edits { orders: orders.collect(), values: BTreeMap::new() }
    }

    /// The script with these edits.
    pub fn edited(&self, edits: &Edits) -> Edited {
        let writer = Writer::write(self, edits);
        Edited { source: self.source.with_text(&writer.text), alternatives: writer.places }
    }
}

impl Edits {
    /// The `first` that an alternative is in, and its place there, unless it is dropped.
    pub fn place_of(&self, alternative: usize) -> Option<(usize, usize)> {
        let mut orders = self.orders.iter().enumerate();
        orders.find_map(|(first, order)| Some((first, order.iter().position(|&it| it == alternative)?)))
    }

    /// The same edits, with an alternative at another place in its `first`, or at none.
    #[must_use]
    pub fn moving(&self, alternative: usize, to: Option<usize>) -> Self {
        let mut edits = self.clone();
        if let Some((first, from)) = self.place_of(alternative) {
            edits.orders[first].remove(from);
            if let Some(to) = to {
                edits.orders[first].insert(to, alternative);
            }
        }
        edits
    }
}

fn constant(declared: &syntax::Constant, source: &Source) -> Constant {
    let code = first::code_in(declared.value.span, source);
    Constant {
        name: declared.name.text.clone(),
        line: source.position(declared.name.span.start).line,
        value: source.text()[code.clone()].into(),
        code,
    }
}
