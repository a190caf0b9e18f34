//! A comment that heads several alternatives, and so stays while any of them does.

use std::ops::Range;

use itertools::Itertools;

use super::gap::Gap;
use crate::syntax::words;

/// What a comment is underlined or set off with.
const RULES: [&str; 4] = ["---", "===", "***", "───"];

/// The alternatives from a heading to the next blank line or heading.
#[derive(Debug)]
pub(super) struct Section {
    /// Its comments, with the space that follows them.
    pub heading: String,
    /// Their places in their `first`.
    pub members: Range<usize>,
}

impl Section {
    /// Takes the headings out of the `gaps` before the alternatives with these `names`.
    pub fn all(gaps: &mut [Gap], names: &[&str]) -> Vec<Self> {
        let mut sections: Vec<Self> = Vec::new();
        for (at, (gap, name)) in gaps.iter_mut().zip(names).enumerate() {
            let starts_paragraph = at == 0 || gap.has_blank_line();
            let heading: String =
                gap.lead.drain(..heading_length(&gap.lead, name, starts_paragraph)).collect();
            if !heading.is_empty() {
                sections.push(Self { heading, members: at..at + 1 });
            } else if let Some(open) =
                sections.last_mut().filter(|it| it.members.end == at && !starts_paragraph)
            {
                open.members.end += 1;
            }
        }
        sections
    }

    /// The member that the heading stands above in a new order of places: the first of the most that stay together.
    pub fn leader(&self, order: &[usize]) -> Option<usize> {
        let is_member = |at: &usize| self.members.contains(at);
        let runs = order.chunk_by(|one, next| is_member(one) == is_member(next));
        // Of equals, this gives the last, so they are taken from the end.
        runs.rev().filter(|run| is_member(&run[0])).max_by_key(|run| run.len()).map(|run| run[0])
    }
}

/// How much of the comments before an alternative is a heading: those up to the last that is set off by a rule, or
/// else all that start a paragraph without naming the alternative.
fn heading_length(lead: &str, name: &str, starts_paragraph: bool) -> usize {
    let parts = words(lead).collect_vec();
    let end = match parts.iter().rposition(|part| RULES.iter().any(|rule| part.contains(rule))) {
        Some(ruled) => ruled + 1,
        None if starts_paragraph && !mentions(lead, name) => {
            parts.iter().rposition(|part| *part == "\n").unwrap_or(0)
        }
        None => 0,
    };
    let comments: usize = parts[..end].iter().map(|part| part.len()).sum();
    let length = lead.len() - lead[comments..].trim_start().len();
    let has_own_line = lead[comments..length].contains('\n');
    if comments > 0 && has_own_line { length } else { 0 }
}

/// Whether a comment has one of the capitalised words of a statement, which are its names.
fn mentions(comment: &str, statement: &str) -> bool {
    let mut names = words(statement).filter(|word| word.starts_with(char::is_uppercase));
    names.any(|name| comment.split(|letter: char| !letter.is_alphanumeric()).contains(&name))
}
