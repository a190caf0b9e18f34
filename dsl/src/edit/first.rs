//! A `first` as it is written: its alternatives, and the gaps around them.

use std::ops::Range;

use itertools::Itertools;

use super::gap::Gap;
use super::section::Section;
use crate::source::Span;
use crate::syntax::{Condition, Labels, Statement, StatementKind};
use crate::{Source, TokenKind, tokens};

/// One statement of a `first`.
#[derive(Debug)]
pub struct Alternative {
    /// Its line in the script, counted from 1.
    pub line: usize,
    /// How it begins, to name it by.
    pub name: String,
    /// Whether it only sets variables. It counts how often the `first` gets that far, so its place has a meaning.
    pub is_counter: bool,
    pub(super) code: Range<usize>,
    /// The labels of an action. Any other statement cannot stand in for its `first`.
    pub(super) action: Option<HasLabels>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HasLabels {
    No,
    Yes,
}

impl HasLabels {
    fn of(labels: &Labels) -> Self {
        if labels.rated.is_some() || labels.grade.is_some() { Self::Yes } else { Self::No }
    }
}

#[derive(Debug)]
pub(super) struct First {
    /// From `first` to `end`, both included.
    pub code: Range<usize>,
    /// The numbers of its alternatives, among all of the script.
    pub alternatives: Range<usize>,
    /// One before each alternative, and one before `end`.
    pub gaps: Vec<Gap>,
    pub sections: Vec<Section>,
    pub labels: HasLabels,
}

pub(super) const FIRST: &str = "first";
pub(super) const END: &str = "end";
/// Of an alternative, in characters. A word that has begun is finished.
const LONGEST_NAME: usize = 40;

/// Adds each `first` in `statement` that has an alternative, an outer one before those in it.
pub(super) fn collect(
    statement: &Statement,
    source: &Source,
    firsts: &mut Vec<First>,
    alternatives: &mut Vec<Alternative>,
) {
    if let StatementKind::First(statements, labels) = &statement.kind {
        let written = statements.iter().filter(|it| !matches!(it.kind, StatementKind::Empty));
        let own = written.map(|it| alternative(it, source)).collect_vec();
        if let Some(last) = own.last() {
            let text = source.text();
            let after_last = tokens(&text[last.code.end..statement.extent.end]);
            let end = after_last.iter().find(|token| token.is_any(&[END])).expect("a first has an end");
            let end = last.code.end + end.start;
            // A comment after the keyword is not the keyword's unless it ends the line, just as after a semicolon.
            let after_keyword = statement.extent.start + FIRST.len();
            let head = format!(";{}", &text[after_keyword..own[0].code.start]);
            let column = |offset: usize| source.position(offset).column - 1;
            let mut gaps = vec![Gap::new(&head, column(after_keyword))];
            for (one, next) in own.iter().tuple_windows() {
                gaps.push(Gap::new(&text[one.code.end..next.code.start], column(one.code.end)));
            }
            gaps.push(Gap::last(&text[last.code.end..end], column(last.code.end)));
            let names = own.iter().map(|it| it.name.as_str()).collect_vec();
            let sections = Section::all(&mut gaps, &names);
            firsts.push(First {
                code: statement.extent.start..end + END.len(),
                alternatives: alternatives.len()..alternatives.len() + own.len(),
                gaps,
                sections,
                labels: HasLabels::of(labels),
            });
            alternatives.extend(own);
        }
    }
    inner_statements(statement).into_iter().for_each(|inner| collect(inner, source, firsts, alternatives));
}

fn inner_statements(statement: &Statement) -> Vec<&Statement> {
    match &statement.kind {
        StatementKind::Block(body, _) | StatementKind::First(body, _) | StatementKind::Repeat(body, _) => {
            body.iter().collect()
        }
        StatementKind::While(_, body) | StatementKind::For(_, _, body) => vec![body],
        StatementKind::If(_, then, otherwise) => {
            std::iter::once(&**then).chain(otherwise.as_deref()).collect()
        }
        StatementKind::Empty | StatementKind::Action(_) | StatementKind::Assignment(..) => Vec::new(),
    }
}

/// A span of the parser may take in the space and the comments after its code.
pub(super) fn code_in(span: Span, source: &Source) -> Range<usize> {
    let words = tokens(&source.text()[span.start..span.end]);
    let last = words.iter().rfind(|token| token.kind != TokenKind::Comment);
    span.start..span.start + last.map_or(0, |last| last.bytes().end)
}

fn alternative(statement: &Statement, source: &Source) -> Alternative {
    let code = code_in(statement.extent, source);
    let mut words = tokens(&source.text()[code.clone()]);
    words.retain(|token| token.kind != TokenKind::Comment);
    let action = match &statement.kind {
        StatementKind::Action(action) => Some(HasLabels::of(&action.labels)),
        _ => None,
    };
    let mut name = String::new();
    let mut end = 0;
    for word in words.iter().take_while(|word| action.is_none() || !word.is_any(&["rated", "as"])) {
        if name.chars().count() >= LONGEST_NAME && word.start > end {
            name += " …";
            break;
        }
        name += if word.start > end { " " } else { "" };
        name += word.text;
        end = word.bytes().end;
    }
    Alternative { line: source.position(code.start).line, name, is_counter: !acts(statement), code, action }
}

/// Whether it calls anything that could change the board.
fn acts(statement: &Statement) -> bool {
    let in_condition = match &statement.kind {
        StatementKind::Action(_) => true,
        StatementKind::Repeat(_, test) | StatementKind::While(test, _) | StatementKind::If(test, ..) => {
            has_action(test)
        }
        _ => false,
    };
    in_condition || inner_statements(statement).into_iter().any(acts)
}

fn has_action(condition: &Condition) -> bool {
    match condition {
        Condition::Action(_) => true,
        Condition::Not(inner) => has_action(inner),
        Condition::And(all) | Condition::Or(all) => all.iter().any(has_action),
        Condition::Compare(..) => false,
    }
}
