use pest::iterators::Pair;

use super::{Builder, Parts, unknown};
use crate::syntax::{
    Constant, Declaration, Expression, File, Name, Procedure, RatingRule, Rule, Type, Variable,
};

impl Builder<'_> {
    /// `program`, `unit` or `puzzle`
    pub fn file(&mut self, pair: Pair<'_, Rule>) -> File {
        let mut parts = Parts::of(pair);
        assert!(parts.accept(Rule::PROGRAM) || parts.accept(Rule::UNIT) || parts.accept(Rule::PUZZLE));
        let name = self.name(&parts.next());
        parts.expect(Rule::SEMICOLON);
        let mut declarations = Vec::new();
        while !matches!(parts.peek(), Some(Rule::block | Rule::puzzle_block | Rule::END)) {
            declarations.push(self.declaration(parts.next()));
        }
        let body = parts.optional(Rule::block).map(|block| self.statement(block));
        let puzzle = parts.optional(Rule::puzzle_block).map(|block| self.puzzle_body(block));
        File { name, declarations, body, puzzle }
    }

    fn declaration(&mut self, pair: Pair<'_, Rule>) -> Declaration {
        let rule = pair.as_rule();
        let span = self.span(&pair);
        if rule == Rule::variables {
            return Declaration::Variables(self.variables(pair));
        } else if rule == Rule::rule_declaration {
            return Declaration::Rule(self.rule_declaration(pair).into());
        }
        let mut parts = Parts::of(pair);
        let _keyword = parts.next();
        let declaration = match rule {
            Rule::uses => Declaration::Uses { units: self.names(&mut parts), span },
            Rule::constants => {
                let constants = std::iter::from_fn(|| parts.optional(Rule::constant));
                return Declaration::Constants(constants.map(|constant| self.constant(constant)).collect());
            }
            Rule::rating => Declaration::Rating { rule: self.rating_rule(parts.next()), span },
            Rule::grades => {
                Declaration::Grades { grades: parts.separated(Rule::COMMA, |grade| self.grade(grade)), span }
            }
            Rule::procedure => {
                let name = self.name(&parts.next());
                let parameters = parts.in_parentheses(Rule::SEMICOLON, |list| self.parameters(list)).concat();
                parts.expect(Rule::SEMICOLON);
                let sections = std::iter::from_fn(|| parts.optional(Rule::variables));
                let variables = sections.flat_map(|section| self.variables(section)).collect();
                let body = self.statement(parts.next());
                Declaration::Procedure(Box::new(Procedure { name, parameters, variables, body, span }))
            }
            Rule::pattern => Declaration::Pattern(self.pattern(&mut parts, span).into()),
            Rule::example => Declaration::Example(self.example(&mut parts, span).into()),
            rule => unknown(rule),
        };
        parts.expect(Rule::SEMICOLON);
        declaration
    }

    fn constant(&mut self, pair: Pair<'_, Rule>) -> Constant {
        let mut parts = Parts::of(pair);
        let name = self.name(&parts.next());
        parts.expect(Rule::EQUALS);
        let value = self.expression(parts.next());
        let range = parts.after(Rule::MEMBER).map(|least| {
            parts.expect(Rule::THROUGH);
            [least, parts.next()].map(|end| self.expression(end))
        });
        parts.expect(Rule::SEMICOLON);
        Constant { name, value, range }
    }

    pub(super) fn variables(&self, pair: Pair<'_, Rule>) -> Vec<Variable> {
        let mut parts = Parts::of(pair);
        parts.expect(Rule::VAR);
        let mut variables = Vec::new();
        while let Some(group) = parts.optional(Rule::variable_group) {
            let mut group = Parts::of(group);
            let names = self.names(&mut group);
            group.expect(Rule::COLON);
            let word = group.next();
            variables.extend(names.into_iter().map(|name| Variable {
                extent: name.span.to(self.span(&word)),
                r#type: type_named(&word),
                name,
            }));
        }
        variables
    }

    fn rating_rule(&mut self, pair: Pair<'_, Rule>) -> RatingRule {
        match pair.as_rule() {
            Rule::SUM | Rule::MAX => RatingRule::Word(self.name(&pair)),
            _ => RatingRule::Formula(self.expression(pair)),
        }
    }

    fn grade(&mut self, pair: Pair<'_, Rule>) -> (Name, Option<Expression>) {
        let mut parts = Parts::of(pair);
        let name = self.name(&parts.next());
        let bound = parts.after(Rule::AT_MOST).map(|bound| self.expression(bound));
        parts.finish();
        (name, bound)
    }

    fn parameters(&self, pair: Pair<'_, Rule>) -> Vec<(Name, Type)> {
        let mut parts = Parts::of(pair);
        let names = self.names(&mut parts);
        parts.expect(Rule::COLON);
        let r#type = type_named(&parts.next());
        names.into_iter().map(|name| (name, r#type)).collect()
    }
}

fn type_named(word: &Pair<'_, Rule>) -> Type {
    match word.as_rule() {
        Rule::INTEGER => Type::Integer,
        Rule::REAL => Type::Real,
        Rule::AXIS => Type::Axis,
        rule => unknown(rule),
    }
}
