use pest::iterators::Pair;

use super::expressions::relation;
use super::{Builder, Parts, unknown};
use crate::arithmetic::Operator;
use crate::source::Span;
use crate::syntax::Rule;
use crate::syntax::rule::{
    Parameter, PuzzleBody, Range, RuleDeclaration, Statement, StatementKind, Term, TermKind,
};

impl Builder<'_> {
    /// `rule_declaration`
    pub fn rule_declaration(&mut self, pair: Pair<'_, Rule>) -> RuleDeclaration {
        let span = self.span(&pair);
        let mut parts = Parts::of(pair);
        parts.expect(Rule::RULE);
        let name = self.name(&parts.next());
        let parameters = parts.in_parentheses(Rule::SEMICOLON, |parameter| self.rule_parameter(parameter));
        let look = parts.after(Rule::AS).map(|look| self.term(look));
        let heading_end = self.span(&parts.next()).end;
        let mut sections = Vec::new();
        while let Some(section) = parts.optional(Rule::variables) {
            sections.push(section);
        }
        let block = parts.next();
        let next_start = self.span(sections.first().unwrap_or(&block)).start;
        let after_heading = Span { start: heading_end, end: next_start.max(heading_end) };
        let variables = sections.into_iter().flat_map(|section| self.variables(section)).collect();
        let body = self.rule_statement(block);
        parts.expect(Rule::SEMICOLON);
        RuleDeclaration { name, parameters, look, after_heading, variables, body, span }
    }

    fn rule_parameter(&self, pair: Pair<'_, Rule>) -> Parameter {
        let mut parts = Parts::of(pair);
        let name = self.name(&parts.next());
        parts.expect(Rule::COLON);
        let element = parts.after(Rule::ARRAY).map(|_of| self.name(&parts.next()));
        Parameter { name, element }
    }

    /// `rule_statement`, or any of its choices
    fn rule_statement(&mut self, pair: Pair<'_, Rule>) -> Statement {
        let rule = pair.as_rule();
        let span = self.span(&pair);
        let mut parts = Parts::of(pair);
        let kind = match rule {
            Rule::rule_statement if parts.peek().is_none() => StatementKind::Block(Vec::new()),
            Rule::rule_statement => return self.rule_statement(parts.next()),
            Rule::rule_block => {
                parts.expect(Rule::BEGIN);
                StatementKind::Block(parts.separated(Rule::SEMICOLON, |it| self.rule_statement(it)))
            }
            Rule::requirement => {
                parts.expect(Rule::REQUIRE);
                StatementKind::Require(self.term(parts.next()))
            }
            Rule::rule_assignment => {
                let variable = self.name(&parts.next());
                parts.expect(Rule::BECOMES);
                StatementKind::Assignment(variable, self.term(parts.next()))
            }
            Rule::rule_choice => {
                parts.expect(Rule::IF);
                let test = self.term(parts.next());
                parts.expect(Rule::THEN);
                let then = self.rule_statement(parts.next());
                let otherwise = parts.after(Rule::ELSE).map(|it| self.rule_statement(it).into());
                StatementKind::If(test, then.into(), otherwise)
            }
            Rule::rule_loop => self.rule_loop(parts),
            rule => unknown(rule),
        };
        Statement { kind, span }
    }

    fn rule_loop(&mut self, mut parts: Parts<'_>) -> StatementKind {
        parts.expect(Rule::FOR);
        let variable = self.name(&parts.next());
        let mut is_down = false;
        let ranges = match parts.after(Rule::IN) {
            Some(list) => self.ranges(list),
            None => {
                parts.expect(Rule::ASSIGN);
                let from = self.term(parts.next());
                is_down = parts.next().as_rule() == Rule::DOWNTO;
                vec![Range { from, to: Some(self.term(parts.next())) }]
            }
        };
        parts.expect(Rule::DO);
        StatementKind::For { variable, ranges, is_down, body: self.rule_statement(parts.next()).into() }
    }

    /// `puzzle_block`
    pub(super) fn puzzle_body(&mut self, pair: Pair<'_, Rule>) -> PuzzleBody {
        let mut parts = Parts::of(pair);
        parts.expect(Rule::BEGIN);
        let calls = parts.separated(Rule::SEMICOLON, |clue| clue.into_inner().next().map(|it| self.term(it)));
        parts.expect(Rule::END);
        PuzzleBody { calls: calls.into_iter().flatten().collect() }
    }

    /// `term`, or any rule below it
    fn term(&mut self, pair: Pair<'_, Rule>) -> Term {
        let rule = pair.as_rule();
        let mut tokens = pair.clone().into_inner();
        let is_rung = matches!(
            rule,
            Rule::term | Rule::term_all | Rule::term_test | Rule::term_sum | Rule::term_product
        );
        if is_rung && tokens.len() == 1 {
            return self.term(Parts::of(pair).next());
        }
        // A pair that could have gone on reaches over any comment after it, so a term ends with its last token.
        let start = self.span(&pair).start;
        let span = Span { start, end: self.end_of(tokens.next_back().or(Some(pair.clone()))).max(start) };
        let mut parts = Parts::of(pair.clone());
        let kind = match rule {
            Rule::number => TermKind::Number(self.expression(pair)),
            Rule::quoted => TermKind::Text(self.quoted(&pair).text),
            Rule::term => TermKind::Or(parts.separated(Rule::OR, |it| self.term(it))),
            Rule::term_all => TermKind::And(parts.separated(Rule::AND, |it| self.term(it))),
            Rule::term_not => {
                parts.expect(Rule::NOT);
                TermKind::Not(self.term(parts.next()).into())
            }
            Rule::term_test => {
                let left = self.term(parts.next()).into();
                match parts.after(Rule::MEMBER) {
                    Some(list) => TermKind::In(left, self.ranges(list)),
                    None => {
                        let relation = relation(parts.next().as_str());
                        TermKind::Compare(left, relation, self.term(parts.next()).into())
                    }
                }
            }
            Rule::term_sum | Rule::term_product => TermKind::Arithmetic(self.term_operands(pair)),
            Rule::term_list => TermKind::List(self.ranges(pair)),
            Rule::term_group => {
                parts.expect(Rule::OPEN);
                self.term(parts.next()).kind
            }
            Rule::term_name => {
                let name = self.name(&parts.next());
                match parts.after(Rule::OPEN_INDEX) {
                    Some(index) => TermKind::Index(name, self.term(index).into()),
                    None => TermKind::Name(name, parts.in_parentheses(Rule::COMMA, |it| self.term(it))),
                }
            }
            rule => unknown(rule),
        };
        Term { kind, span }
    }

    fn term_operands(&mut self, pair: Pair<'_, Rule>) -> Vec<(Operator, Term)> {
        let mut operator = Operator::Add;
        let mut operands = Vec::new();
        for part in pair.into_inner() {
            match super::expressions::operator(part.as_rule()) {
                Some(next) => operator = next,
                None => operands.push((operator, self.term(part))),
            }
        }
        operands
    }

    /// `term_list`
    fn ranges(&mut self, pair: Pair<'_, Rule>) -> Vec<Range> {
        let mut parts = Parts::of(pair);
        parts.expect(Rule::OPEN_LIST);
        if parts.accept(Rule::CLOSE_LIST) {
            return Vec::new();
        }
        parts.separated(Rule::COMMA, |range| {
            let mut ends = Parts::of(range);
            let from = self.term(ends.next());
            Range { from, to: ends.after(Rule::THROUGH).map(|to| self.term(to)) }
        })
    }
}
