//! Checks a `rule`: its heading and statements here, what they compute in `terms`, and its comment and text in `text`.

mod terms;
mod text;

use std::sync::Arc;

use itertools::Itertools;

use super::Checked;
use super::declarations::{Checker, Module};
use super::findings::Findings;
use super::scope::{Meaning, Scope};
use crate::rules::tree::{NUMBER, Requirement, Statement};
use crate::rules::{CustomRule, Figure, Look, Tint, mark_needed, read_by};
use crate::source::{Source, Span};
use crate::symbols::{Location, Symbol, SymbolKind};
use crate::syntax::rule::{self as written, RuleDeclaration, StatementKind, TermKind};
use crate::syntax::{self, Name, Type};
use crate::{Diagnostic, limits};

const HEADING: &str =
    "a rule takes a list of digits, and perhaps one number before it, as in (n: Integer; d: array of Digit)";

impl Checker<'_> {
    pub(super) fn rule(&mut self, declaration: &RuleDeclaration, module: &mut Module) {
        let RuleDeclaration { name, span, .. } = declaration;
        let mut meaning = Meaning::Unknown;
        if self.rules.len() >= limits::RULES {
            self.report(module, name.span, format!("the limit is {} rules", limits::RULES));
        } else {
            let (rule, is_sound) =
                RuleChecker::check(declaration, &module.source, &module.scope, self.findings);
            let rule = Arc::new(rule);
            self.rules.push((Location::new(&module.source, name.span), rule.clone()));
            if is_sound && !module.scope.doubts.damage.touches(*span) {
                meaning = Meaning::Rule(rule);
            }
        }
        self.declare(SymbolKind::Rule, name, *span, meaning, module);
    }

    /// What is odd about the rules of `source`, which must have no errors.
    pub fn rule_warnings(&self, source: &Arc<Source>) -> Vec<Diagnostic> {
        let complaint = |rule: &CustomRule| match rule {
            _ if rule.is_never_obeyed() => {
                Some("on a 9x9 board, no list of up to 16 digits obeys this rule, nor one of all 81")
            }
            _ if rule.statement.is_empty() => {
                Some("this rule has no comment after its heading, so no player will be told what it means")
            }
            _ => None,
        };
        let own = self.rules.iter().filter(|(name, _)| name.is_in(source));
        let warnings =
            own.filter_map(|(name, rule)| Some(Diagnostic::warning(source, name.span(), complaint(rule)?)));
        warnings.take(limits::WARNINGS).collect()
    }
}

/// The rule in a text that holds nothing else, as a puzzle's JSON has it.
pub(crate) fn lone_rule(text: &str) -> Checked<CustomRule> {
    let source = Arc::new(Source::new("rule", text));
    let findings = Findings::default();
    let (rule, _) = RuleChecker::check(&syntax::rule(&source)?, &source, &Scope::default(), &findings);
    findings.first_or(Ok(rule))
}

/// What a name of the rule's own stands for.
#[derive(Clone, Copy)]
enum Role {
    List,
    /// The clue's number, or the variable of a loop. It has its index among the variables.
    Fixed(usize),
    Variable(usize, Type),
}

struct Local {
    key: String,
    symbol: Arc<Symbol>,
    role: Role,
}

struct RuleChecker<'a> {
    source: &'a Arc<Source>,
    scope: &'a Scope,
    findings: &'a Findings,
    /// The innermost last.
    locals: Vec<Local>,
    /// How many variables are in use here, and the most that have been.
    variable_count: usize,
    most_variables: usize,
    /// Each use of a script's constant, with its value written out.
    constants: Vec<(Span, String)>,
    is_sound: bool,
}

impl<'a> RuleChecker<'a> {
    /// The rule, less whatever is in error; and whether nothing is.
    fn check(
        declaration: &RuleDeclaration,
        source: &'a Arc<Source>,
        scope: &'a Scope,
        findings: &'a Findings,
    ) -> (CustomRule, bool) {
        let mut checker = Self {
            source,
            scope,
            findings,
            locals: Vec::new(),
            variable_count: NUMBER + 1,
            most_variables: NUMBER + 1,
            constants: Vec::new(),
            is_sound: true,
        };
        let heading = checker.heading(declaration);
        checker.keep(heading);
        let look = declaration.look.as_ref().and_then(|look| checker.keep(checker.look(look)));
        let mut body = checker.statement(&declaration.body);
        mark_needed(&mut body, 0);
        let comment = text::Comment::of(declaration, source.text());
        let rule = CustomRule {
            name: declaration.name.text.clone(),
            text: text::standing_alone(declaration, &comment, checker.constants, source.text()),
            lost_letter: source.check_letters(comment.extent_of(declaration)).err(),
            statement: comment.statement,
            look: look.unwrap_or_default(),
            takes_number: declaration.parameters.len() > 1,
            variable_count: checker.most_variables,
            body,
        };
        (rule, checker.is_sound)
    }

    fn fail<T>(&self, span: Span, message: impl Into<String>) -> Checked<T> {
        Err(Diagnostic::error(self.source, span, message))
    }

    fn keep<T>(&mut self, checked: Checked<T>) -> Option<T> {
        self.is_sound &= checked.is_ok();
        self.findings.keep(checked)
    }

    fn mention_built_in(&self, name: &Name, spelling: &str) {
        self.findings.mention(self.source, name, &Symbol::given(SymbolKind::BuiltIn, spelling));
    }

    fn declare(&mut self, kind: SymbolKind, name: &Name, role: Role, scope: Span) {
        let symbol = Symbol::declared(kind, self.source, name, name.span);
        self.findings.declare(self.source, name, &symbol, scope);
        self.locals.push(Local { key: name.key(), symbol, role });
    }

    fn new_variable(&mut self) -> usize {
        self.variable_count += 1;
        self.most_variables = self.most_variables.max(self.variable_count);
        self.variable_count - 1
    }

    fn heading(&mut self, declaration: &RuleDeclaration) -> Checked<()> {
        let RuleDeclaration { name, parameters, variables, body, .. } = declaration;
        for parameter in parameters.iter().take(limits::PARAMETERS) {
            let role = if parameter.element.is_some() { Role::List } else { Role::Fixed(NUMBER) };
            self.declare(SymbolKind::Parameter, &parameter.name, role, body.span);
        }
        for variable in variables.iter().take(limits::RULE_VARIABLES) {
            let role = Role::Variable(self.new_variable(), variable.r#type);
            self.declare(SymbolKind::Variable, &variable.name, role, body.span);
        }
        let element = match &parameters[..] {
            [list] | [written::Parameter { element: None, .. }, list] => list.element.as_ref(),
            _ => None,
        };
        match element {
            Some(element) if element.key() == "digit" => self.mention_built_in(element, "Digit"),
            Some(element) => return self.fail(element.span, "the list of a rule is an array of Digit"),
            None => return self.fail(name.span, HEADING),
        }
        let names = parameters.iter().map(|it| &it.name).chain(variables.iter().map(|it| &it.name));
        if let Some(twin) = names.duplicates_by(|name| name.key()).next() {
            self.fail(twin.span, format!("'{}' is already declared", twin.text))
        } else if let Some(extra) = variables.get(limits::RULE_VARIABLES) {
            self.fail(extra.name.span, format!("the limit is {} variables in a rule", limits::RULE_VARIABLES))
        } else if name.text.chars().count() > limits::PATTERN_NAME {
            self.fail(
                name.span,
                format!("the name of a rule has {} characters at most", limits::PATTERN_NAME),
            )
        } else {
            Ok(())
        }
    }

    /// `Cage`, `Line(Orange)` or `Sign('>')`.
    fn look(&self, look: &written::Term) -> Checked<Look> {
        const LONGEST_SIGN: usize = 3;
        let TermKind::Name(name, arguments) = &look.kind else {
            return self.fail(look.span, "expected how the rule is drawn, such as Cage or Line(Orange)");
        };
        let figure = self.one_of(name, &Figure::ALL, "a rule is drawn as")?;
        match (figure, &arguments[..]) {
            (_, []) => Ok(Look { figure, ..Look::default() }),
            (Figure::Sign, [written::Term { kind: TermKind::Text(sign), .. }])
                if (1..=LONGEST_SIGN).contains(&sign.chars().count())
                    && !sign.contains(|it: char| it.is_control() || it.is_whitespace()) =>
            {
                Ok(Look { figure, tint: None, sign: Some(sign.clone()) })
            }
            (Figure::Sign, _) => {
                self.fail(look.span, format!("a sign has 1 to {LONGEST_SIGN} characters, as in Sign('>')"))
            }
            (Figure::Nothing, _) => self.fail(look.span, "Nothing has no colour"),
            (_, [written::Term { kind: TermKind::Name(colour, none), .. }]) if none.is_empty() => {
                let tint = self.one_of(colour, &Tint::ALL.map(|tint| (tint.name, tint)), "the colour is")?;
                Ok(Look { figure, tint: Some(tint), sign: None })
            }
            _ => self.fail(look.span, format!("expected one colour, as in {}(Orange)", name.text)),
        }
    }

    fn one_of<T: Copy>(&self, name: &Name, choices: &[(&str, T)], opening: &str) -> Checked<T> {
        let Some(&(spelling, choice)) =
            choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&name.text))
        else {
            let words = || choices.iter().map(|(word, _)| *word);
            let message = format!("{opening} {}", sudocube_core::notation::alternatives(words()));
            return Err(Diagnostic::misspelt(self.source, name.span, &message, words()));
        };
        self.mention_built_in(name, spelling);
        Ok(choice)
    }

    /// What is in error becomes an empty statement.
    fn statement(&mut self, statement: &written::Statement) -> Statement {
        let empty = || Statement::Block(Vec::new());
        let checked = match &statement.kind {
            StatementKind::Block(statements) => {
                Ok(Statement::Block(statements.iter().map(|it| self.statement(it)).collect()))
            }
            StatementKind::Require(condition) => self.requirement(condition),
            StatementKind::Assignment(name, value) => self.assignment(name, value),
            StatementKind::If(condition, then, otherwise) => {
                let condition = self.condition(condition);
                let condition = self.keep(condition);
                let then = self.statement(then);
                let otherwise = otherwise.as_ref().map_or_else(empty, |it| self.statement(it));
                Ok(condition.map_or_else(empty, |condition| Statement::If {
                    condition,
                    then: then.into(),
                    otherwise: otherwise.into(),
                    needed: 0,
                }))
            }
            StatementKind::For { variable: name, ranges, is_down, body } => {
                let ranges = self.ranges(ranges, Type::Integer);
                let ranges = self.keep(ranges).unwrap_or_default();
                let variable = self.new_variable();
                self.declare(SymbolKind::Variable, name, Role::Fixed(variable), body.span);
                let body = self.statement(body).into();
                self.locals.pop();
                self.variable_count -= 1;
                Ok(Statement::For { variable, ranges, is_down: *is_down, body, needed: 0 })
            }
        };
        self.keep(checked).unwrap_or_else(empty)
    }

    fn requirement(&mut self, written: &written::Term) -> Checked<Statement> {
        let condition = self.condition(written)?;
        let text = text::excerpt(&self.source.text()[written.span.start..written.span.end]);
        Ok(Statement::Require(Requirement { reads: read_by(&condition), condition, text }))
    }

    fn assignment(&mut self, name: &Name, value: &written::Term) -> Checked<Statement> {
        let Some(Role::Variable(variable, r#type)) = self.local(name) else {
            let message =
                format!("'{}' is not declared with 'var' in this rule, so it takes no value", name.text);
            return self.fail(name.span, message);
        };
        self.findings.names.borrow_mut().assign(self.source, name.span);
        Ok(Statement::Assign(variable, self.number_of(value, r#type)?))
    }

    fn local(&self, name: &Name) -> Option<Role> {
        let key = name.key();
        let local = self.locals.iter().rfind(|local| local.key == key)?;
        self.findings.mention(self.source, name, &local.symbol);
        Some(local.role)
    }
}
