//! Loads the units that a file uses.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::Checked;
use super::declarations::{Checker, Module};
use super::scope::Scope;
use crate::loader::unit_beside;
use crate::source::{Source, Span};
use crate::symbols::{Symbol, SymbolKind};
use crate::syntax::{IfBroken, Name};
use crate::{Bundled, Diagnostic, limits};

/// What tells units apart: a file can have the name of a bundled unit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct UnitId {
    key: String,
    is_file: bool,
}

/// What a unit gives to its users.
#[derive(Clone)]
pub(super) struct Unit {
    symbol: Arc<Symbol>,
    scope: Scope,
}

/// The bundled units that hold nothing but rules, by their keys. Each puzzle of a batch may use them.
static UNITS_OF_RULES: Mutex<BTreeMap<String, Unit>> = Mutex::new(BTreeMap::new());

impl Checker<'_> {
    pub(super) fn import(&mut self, name: &Name, user: &mut Module) {
        if let Some(used) = user.units_used.get(&name.key()) {
            return used.symbol.iter().for_each(|symbol| self.findings.mention(&user.source, name, symbol));
        }
        let path = user.source.path().and_then(|script| unit_beside(self.loader, script, &name.text));
        let id = UnitId { key: name.key(), is_file: path.is_some() };
        if !self.units.contains_key(&id)
            && let Some(unit) = self.findings.keep(self.load(name, &id, path, user))
        {
            self.units.insert(id.clone(), unit);
        }
        let mut used = UnitUsed { name: name.clone(), symbol: None, keys: Vec::new() };
        match self.units.get(&id) {
            Some(Unit { symbol, scope }) => {
                self.findings.mention(&user.source, name, symbol);
                let rest_of_file = Span { start: name.span.end, end: user.source.text().len() };
                for symbol in scope.symbols() {
                    self.findings.names.borrow_mut().offer(&user.source, rest_of_file, symbol);
                }
                user.scope.import(&name.text, scope);
                used.symbol = Some(symbol.clone());
                used.keys = scope.symbols().map(|symbol| symbol.name.to_lowercase()).collect();
            }
            None => user.scope.doubts.lacks_a_unit = true,
        }
        user.units_used.insert(name.key(), used);
    }

    fn load(&mut self, unit: &Name, id: &UnitId, path: Option<PathBuf>, user: &Module) -> Checked<Unit> {
        let name = &unit.text;
        let fail = |message: String| Err(Diagnostic::error(&user.source, unit.span, message));
        if let Some(start) = self.loading.iter().position(|(loading, _)| loading == id) {
            let cycle = self.loading[start..].iter().map(|(_, name)| name).join(" uses ");
            return fail(format!("these units form a cycle: {cycle} uses {name}"));
        } else if self.loading.len() >= limits::NESTING {
            return fail(format!("units are nested deeper than the limit of {}", limits::NESTING));
        }
        // An editor needs the names inside a unit too, which only checking it gives.
        let is_shared = !id.is_file && user.is_puzzle && self.if_broken == IfBroken::Stop;
        if is_shared
            && let Some(known) = UNITS_OF_RULES.lock().ok().and_then(|units| units.get(&id.key).cloned())
        {
            return Ok(known);
        }
        let source = match (path, Bundled::named(name)) {
            (Some(path), _) => Source::read_from(self.loader.open(&path), &path)?,
            (None, Some(bundled)) => Source::bundled(bundled),
            (None, None) => {
                return fail(format!("there is no {name}.pas beside the script, and no such bundled unit"));
            }
        };
        self.loading.push((id.clone(), name.clone()));
        let module = self.module(Arc::new(source));
        self.loading.pop();
        if (module.body.is_some() || module.is_puzzle) && id.is_file {
            let sort = if module.is_puzzle { "puzzle" } else { "program" };
            let message = format!("'{name}' is a {sort}, and only a unit or a bundled program can be used");
            self.findings.report(Diagnostic::error(&user.source, unit.span, message));
        }
        let unit = Unit { symbol: module.symbol, scope: module.scope };
        if is_shared
            && !self.findings.has_errors()
            && unit.scope.symbols().all(|symbol| symbol.kind == SymbolKind::Rule)
            && let Ok(mut units) = UNITS_OF_RULES.lock()
        {
            units.insert(id.key.clone(), unit.clone());
        }
        Ok(unit)
    }
}

/// A name after `uses`.
pub(super) struct UnitUsed {
    pub name: Name,
    /// The unit, if it could be read.
    symbol: Option<Arc<Symbol>>,
    /// The keys of what it declares.
    pub keys: Vec<String>,
}
