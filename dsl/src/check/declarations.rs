//! Checks a file's declarations in order.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::registry::Registry;

use super::constants::Constants;
use super::examples::Example;
use super::findings::Findings;
use super::puzzle::CheckedPuzzle;
use super::resolve::{Place, Resolver};
use super::scope::{Entry, Meaning, Scope};
use super::tree::{Measure, Procedure, Statement};
use super::units::{Unit, UnitId, UnitUsed};
use crate::patterns::Pattern;
use crate::plan::Scale;
use crate::rules::CustomRule;
use crate::source::{Source, Span};
use crate::symbols::{Location, Symbol, SymbolKind};
use crate::syntax::{self, Declaration, Expression, ExpressionKind, IfBroken, Name, RatingRule};
use crate::{Diagnostic, Loader, limits};

/// A program, unit or puzzle, with its names looked up.
pub(crate) struct Module {
    pub symbol: Arc<Symbol>,
    pub source: Arc<Source>,
    pub scope: Scope,
    pub scale: Scale,
    /// The number after `rating`, and where that is written.
    pub formula: Option<(Measure, Span)>,
    /// Only a program has one.
    pub body: Option<Statement>,
    /// Only a puzzle that has no errors has one.
    pub puzzle: Option<CheckedPuzzle>,
    pub is_puzzle: bool,
    is_unit: bool,
    declares_rating: bool,
    pub(super) grades: HashMap<String, Arc<Symbol>>,
    pub(super) units_used: HashMap<String, UnitUsed>,
    pub examples: Vec<Example>,
    pub(super) checks_examples: bool,
    /// What its examples call, until the end of the file is reached.
    pub(super) example_calls: Vec<Statement>,
}

/// Checks a script and its units. An error does not stop it: what is at fault counts as if it were not there.
pub(crate) struct Checker<'a> {
    pub(super) registry: &'a Registry,
    pub(super) loader: &'a dyn Loader,
    pub(super) findings: &'a Findings,
    pub(super) if_broken: IfBroken,
    pub procedures: Vec<Procedure>,
    pub constants: Constants,
    /// Where each variable is declared, those of procedures included.
    pub(super) variables: Vec<(Arc<Source>, Span)>,
    /// Each with its name in its declaration.
    pub patterns: Vec<(Location, Arc<Pattern>)>,
    /// Likewise.
    pub(super) rules: Vec<(Location, Arc<CustomRule>)>,
    pub sources: Vec<Arc<Source>>,
    pub(super) units: HashMap<UnitId, Unit>,
    /// The units that are being read, outermost first, each with its name as written.
    pub(super) loading: Vec<(UnitId, String)>,
    /// The names after `as`, in any file.
    pub(super) grades_named: Vec<(Arc<Source>, Name)>,
}

impl<'a> Checker<'a> {
    pub fn new(
        registry: &'a Registry,
        loader: &'a dyn Loader,
        findings: &'a Findings,
        if_broken: IfBroken,
    ) -> Self {
        Self {
            registry,
            loader,
            findings,
            if_broken,
            procedures: Vec::new(),
            constants: Constants::default(),
            variables: Vec::new(),
            patterns: Vec::new(),
            rules: Vec::new(),
            sources: Vec::new(),
            units: HashMap::new(),
            loading: Vec::new(),
            grades_named: Vec::new(),
        }
    }

    /// Checks the program or unit that the user named.
    pub fn script(&mut self, source: Arc<Source>) -> Module {
        let module = self.module(source);
        self.link_grades(&module);
        module
    }

    pub(super) fn module(&mut self, source: Arc<Source>) -> Module {
        self.sources.push(source.clone());
        let syntax::Parsed { file, errors, damage } = syntax::file(&source, self.if_broken);
        errors.into_iter().for_each(|error| self.findings.report(error));
        self.findings.excuse(&source, &damage);
        let mut scope = Scope::default();
        scope.doubts.damage = damage;
        scope.doubts.is_lost = file.is_none();

        let file = file.unwrap_or_default();
        let is_unit = file.body.is_none() && file.puzzle.is_none();
        let kind = if is_unit { SymbolKind::Unit } else { SymbolKind::Program };
        let symbol = Symbol::declared(kind, &source, &file.name, Span { start: 0, end: source.text().len() });
        self.findings.mention(&source, &file.name, &symbol);
        // A run of a bundled script spends nothing on its examples.
        let is_trusted = source.is_bundled() && self.if_broken == IfBroken::Stop;
        let mut module = Module {
            symbol,
            source,
            scope,
            scale: Scale::default(),
            formula: None,
            body: None,
            puzzle: None,
            is_puzzle: file.puzzle.is_some(),
            is_unit,
            declares_rating: false,
            grades: HashMap::new(),
            units_used: HashMap::new(),
            examples: Vec::new(),
            checks_examples: self.loading.is_empty() && !is_trusted,
            example_calls: Vec::new(),
        };
        if self.loading.is_empty() {
            self.constants.note_own(&file.declarations);
        }
        for declaration in &file.declarations {
            self.declaration(declaration, &mut module);
        }
        module.body = file.body.map(|body| self.body(&body, None, &module));
        if let Some(body) = file.puzzle.as_ref().filter(|_| self.loading.is_empty()) {
            module.puzzle = self.puzzle(&file.name, body, &module);
        }
        self.examples(&file.declarations, &mut module);
        module
    }

    fn declaration(&mut self, declaration: &Declaration, module: &mut Module) {
        if let Declaration::Rating { span, .. } | Declaration::Grades { span, .. } = declaration
            && module.is_unit
        {
            self.report(module, *span, "a unit has no rating or grades; they belong to the program");
        }
        match declaration {
            Declaration::Rating { rule, span } => {
                if std::mem::replace(&mut module.declares_rating, true) {
                    self.report(module, *span, "rating is declared twice");
                }
                self.rating_rule(rule, module);
            }
            Declaration::Grades { grades, span } => {
                if !module.scale.grades.is_empty() {
                    self.report(module, *span, "grades are declared twice");
                }
                self.grades(grades, module);
            }
            Declaration::Uses { units, span } => {
                module.scope.doubts.lacks_a_unit |= module.scope.doubts.damage.touches(*span);
                units.iter().for_each(|unit| self.import(unit, module));
            }
            Declaration::Constants(constants) => {
                constants.iter().for_each(|constant| self.constant(constant, module));
            }
            Declaration::Variables(variables) => {
                variables.iter().for_each(|variable| self.global_variable(variable, module));
            }
            Declaration::Procedure(procedure) => self.procedure(procedure, module),
            Declaration::Pattern(pattern) => self.pattern(pattern, module),
            Declaration::Rule(rule) => self.rule(rule, module),
            Declaration::Example(example) => self.example_call(example, module),
        }
    }

    fn rating_rule(&mut self, rule: &RatingRule, module: &mut Module) {
        match rule {
            RatingRule::Formula(number) => self.formula(number, module),
            RatingRule::Word(name) if module.scope.has_variable(&name.key()) => {
                let kind = ExpressionKind::Reference(name.clone(), Vec::new());
                self.formula(&Expression { kind, span: name.span }, module);
            }
            RatingRule::Word(word) => module.scale.is_sum = word.key() == "sum",
        }
    }

    fn formula(&mut self, number: &Expression, module: &mut Module) {
        let mut resolver = self.resolver(module);
        let measure = resolver.at(Place::Formula, |resolver| resolver.measure(number));
        let measure = measure.map_err(|error| resolver.give_up(error, [number])).ok();
        let grades_named = resolver.grades_named;
        self.grades_named.extend(grades_named.into_iter().map(|name| (module.source.clone(), name)));
        module.formula = measure.map(|(measure, _)| (measure, number.span));
    }

    fn procedure(&mut self, procedure: &syntax::Procedure, module: &mut Module) {
        let syntax::Procedure { name, parameters, variables, body, span } = procedure;
        let own_names = parameters.iter().map(|(name, _)| name).chain(variables.iter().map(|it| &it.name));
        for twin in own_names.duplicates_by(|name| name.key()) {
            self.report(module, twin.span, format!("'{}' is already declared", twin.text));
        }
        if let Some((extra, _)) = parameters.get(limits::PARAMETERS) {
            self.report(module, extra.span, format!("the limit is {} parameters", limits::PARAMETERS));
            return self.declare(SymbolKind::Procedure, name, *span, Meaning::Unknown, module);
        }
        let heading = parameters.last().map_or(name.span, |(last, _)| name.span.to(last.span));
        let is_certain = !module.scope.doubts.damage.touches(heading);
        let meaning = if is_certain { Meaning::Procedure(self.procedures.len()) } else { Meaning::Unknown };
        let body = self.body(body, Some(procedure), module);
        self.declare(SymbolKind::Procedure, name, *span, meaning, module);
        let parameters = parameters.iter().map(|(_, r#type)| *r#type).collect();
        self.procedures.push(Procedure { source: module.source.clone(), parameters, body: body.into() });
    }

    /// That of the program, or of the procedure that it is `inside`.
    fn body(
        &mut self,
        body: &syntax::Statement,
        inside: Option<&syntax::Procedure>,
        module: &Module,
    ) -> Statement {
        let locals = inside.map(|procedure| self.local_variables(procedure, module));
        let mut resolver = self.resolver(module);
        resolver.inside = inside.map(|procedure| &procedure.name);
        resolver.locals = locals.unwrap_or_default();
        for (name, r#type) in inside.iter().flat_map(|procedure| &procedure.parameters) {
            resolver.declare_variable(SymbolKind::Parameter, name, Some(*r#type), body.extent);
        }
        let body = resolver.statement(body);
        let body = resolver.with_fresh_locals(body);
        let grades_named = resolver.grades_named;
        self.grades_named.extend(grades_named.into_iter().map(|name| (module.source.clone(), name)));
        body
    }

    /// Makes `name` known from the end of its declaration, `extent`, on.
    pub(super) fn declare(
        &self,
        kind: SymbolKind,
        name: &Name,
        extent: Span,
        meaning: Meaning,
        module: &mut Module,
    ) {
        let symbol = Symbol::declared(kind, &module.source, name, extent);
        let rest_of_file = Span { start: extent.end, end: module.source.text().len() };
        self.findings.declare(&module.source, name, &symbol, rest_of_file);
        if !module.scope.declare(Entry { meaning, symbol }) {
            self.report(module, name.span, format!("'{}' is already declared", name.text));
        }
    }

    pub(super) fn resolver<'m>(&'m self, module: &'m Module) -> Resolver<'m> {
        let mut resolver =
            Resolver::new(self.registry, &module.source, &module.scope, self.findings, Place::OutsideLoops);
        resolver.procedures = &self.procedures;
        resolver
    }

    pub(super) fn report(&self, module: &Module, span: Span, message: impl Into<String>) {
        self.findings.report(Diagnostic::error(&module.source, span, message));
    }
}
