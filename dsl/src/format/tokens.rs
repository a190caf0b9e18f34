//! Walks the parse tree, and gives each token its spelling, the space before it and its indentation.

use std::ops::Range;

use itertools::Itertools;
use pest::iterators::Pair;

use crate::syntax::Rule;

/// One level of indentation.
const LEVEL: usize = 2;

pub(super) struct Token {
    pub text: String,
    pub bytes: Range<usize>,
    /// `statement` or `grade` for the first token of one.
    pub rule: Rule,
    pub follows_closely: bool,
    /// Where it goes if it starts a line.
    pub slot: Slot,
    /// Where a comment on the lines before it goes, if not where the token does.
    pub comment_indent: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub indent: usize,
    /// For a list or condition that goes on over lines, its first token, which the author may hang it from.
    pub head: Option<usize>,
}

impl Slot {
    fn at(indent: usize) -> Self {
        Self { indent, head: None }
    }
}

/// How the name at an offset is spelled in its declaration. An unknown name stays as it is.
type Spelling<'a> = &'a dyn Fn(usize) -> Option<&'a str>;

pub(super) fn of<'a>(file: Pair<'a, Rule>, text: &'a str, spelling: Spelling<'a>) -> Vec<Token> {
    let mut walk = Walk { text, spelling, tokens: Vec::new(), margin: 0 };
    file.into_inner().for_each(|part| walk.node(part, Rule::file, Slot::at(0)));
    walk.tokens
}

struct Walk<'a> {
    text: &'a str,
    spelling: Spelling<'a>,
    tokens: Vec<Token>,
    /// The indentation of the latest line that does not merely continue a condition or a call.
    margin: usize,
}

impl<'a> Walk<'a> {
    fn node(&mut self, pair: Pair<'a, Rule>, parent: Rule, slot: Slot) {
        use Rule::*;
        let (rule, start) = (role(&pair), self.tokens.len());
        let parts = pair.clone().into_inner().collect_vec();
        match rule {
            block | first | repeat | while_loop | choice | for_loop => self.compound(rule, parts, slot),
            example => self.declaration(rule, parts),
            uses | constants | variables | rating | grades | procedure => self.declaration(rule, parts),
            technique_set => {
                let members = Slot::at(slot.indent + LEVEL);
                for part in parts {
                    let slot = if matches!(part.as_rule(), OPEN_LIST | CLOSE_LIST) { slot } else { members };
                    self.node(part, rule, slot);
                }
            }
            pattern => self.pattern(parts),
            form => self.compound(block, parts, slot),
            formula if parent == claim => self.continued(&pair, parts, slot),
            action | assignment | term_name if parent == statement => self.continued(&pair, parts, slot),
            statement | claim | labels => parts.into_iter().for_each(|part| self.node(part, rule, slot)),
            _ if parts.is_empty() => self.leaf(&pair, parent, slot),
            _ => parts.into_iter().for_each(|part| self.node(part, rule, slot)),
        }
        if let (statement | claim | grade, Some(token)) = (rule, self.tokens.get_mut(start)) {
            token.rule = if rule == claim { statement } else { rule };
        }
    }

    /// A simple statement, whose further lines go one level deeper.
    fn continued(&mut self, pair: &Pair<'a, Rule>, parts: Vec<Pair<'a, Rule>>, slot: Slot) {
        let start = self.tokens.len();
        let base = self.open_line(pair, slot.indent);
        parts.into_iter().for_each(|part| self.node(part, pair.as_rule(), Slot::at(base + LEVEL)));
        self.tokens[start].slot = slot;
    }

    fn pattern(&mut self, parts: Vec<Pair<'a, Rule>>) {
        let mut rest = Slot::at(LEVEL);
        for part in parts {
            let rule = part.as_rule();
            if rule == Rule::VAR {
                rest.head = Some(self.tokens.len() + 1);
            }
            let starts_line = matches!(rule, Rule::PATTERN | Rule::VAR | Rule::form | Rule::OR);
            self.margin = 0;
            self.node(part, Rule::pattern, if starts_line { Slot::at(0) } else { rest });
        }
    }

    /// Notes that `pair` sets the margin if it starts a line, and returns the margin.
    fn open_line(&mut self, pair: &Pair<'a, Rule>, indent: usize) -> usize {
        let gap = self.tokens.last().map(|last| &self.text[last.bytes.end..pair.as_span().start()]);
        if gap.is_none_or(|gap| gap.contains('\n')) {
            self.margin = indent;
        }
        self.margin
    }

    fn declaration(&mut self, rule: Rule, parts: Vec<Pair<'a, Rule>>) {
        let keyword = self.tokens.len();
        let rest = Slot { indent: LEVEL, head: (rule != Rule::procedure).then_some(keyword + 1) };
        for (index, part) in parts.into_iter().enumerate() {
            let slot = if index == 0 || role(&part) == Rule::block { Slot::at(0) } else { rest };
            self.margin = 0;
            self.node(part, rule, slot);
        }
    }

    fn compound(&mut self, rule: Rule, parts: Vec<Pair<'a, Rule>>, slot: Slot) {
        use Rule::*;
        let base = self.open_line(&parts[0], slot.indent);
        let (outer, inner) = (Slot::at(base), Slot::at(base + LEVEL));
        let has_list = matches!(rule, block | first | repeat);
        // The rest of a heading goes deeper than the body, so that the two can be told apart.
        let continued = if has_list { inner } else { Slot::at(base + 2 * LEVEL) };
        for (index, part) in parts.into_iter().enumerate() {
            let (kind, next) = (role(&part), self.tokens.len());
            let slot = match kind {
                _ if index == 0 => slot,
                END | UNTIL | THEN | ELSE | DO => {
                    self.open_line(&part, base);
                    outer
                }
                statement if !has_list && is_block(&part) => outer,
                statement | claim => inner,
                condition | term => Slot { head: Some(next), ..continued },
                _ => continued,
            };
            self.node(part, rule, slot);
            if matches!(kind, END | UNTIL) {
                self.tokens[next].comment_indent = Some(inner.indent);
            }
        }
    }

    fn leaf(&mut self, pair: &Pair<'a, Rule>, parent: Rule, slot: Slot) {
        use Rule::*;
        let (rule, written) = (role(pair), pair.as_str());
        let text = match (rule, parent) {
            // The letter case of a unit's name can choose between two files.
            (name, uses) | (quoted, _) => written.into(),
            (name, _) => (self.spelling)(pair.as_span().start()).unwrap_or(written).into(),
            (INTEGER, _) => "Integer".into(),
            (REAL, _) => "Real".into(),
            (AXIS, _) => "Axis".into(),
            _ => written.to_ascii_lowercase(),
        };
        let follows_closely = matches!(rule, SEMICOLON | COMMA | COLON | DOT | THROUGH | CLOSE | CLOSE_LIST)
            || rule == OPEN
                && matches!(parent, reference | assumption | procedure | formula_call | term_name)
            || pair.as_rule() == OPEN_INDEX
            || self
                .tokens
                .last()
                .is_some_and(|last| matches!(last.rule, OPEN | OPEN_LIST | THROUGH | NEGATIVE));
        let bytes = pair.as_span().start()..pair.as_span().end();
        self.tokens.push(Token { text, bytes, rule, follows_closely, slot, comment_indent: None });
    }
}

/// The parts of a rule and of a puzzle are laid out as those of a procedure are.
fn role(pair: &Pair<'_, Rule>) -> Rule {
    match pair.as_rule() {
        Rule::rule_declaration => Rule::procedure,
        Rule::rule_block | Rule::puzzle_block => Rule::block,
        Rule::rule_statement | Rule::clue => Rule::statement,
        Rule::rule_choice => Rule::choice,
        Rule::rule_loop => Rule::for_loop,
        Rule::rule_assignment | Rule::requirement => Rule::assignment,
        Rule::OPEN_INDEX => Rule::OPEN_LIST,
        other => other,
    }
}

/// `begin` stands under the `if`, `while` or `for` that it belongs to.
fn is_block(statement: &Pair<'_, Rule>) -> bool {
    statement.clone().into_inner().next().is_some_and(|inner| role(&inner) == Rule::block)
}
