//! Warns of patterns that are useless or slow.

use crate::check::declarations::Checker;
use crate::patterns::{Flaw, Pattern};
use crate::symbols::Location;
use crate::{Diagnostic, limits};

const SLOW: &str = "this pattern is likely to be slow: it leaves many ways to choose its variables; tie them with \
                    Sees, 'in' or = [ ]";

impl Checker<'_> {
    pub fn pattern_warnings(&self) -> impl Iterator<Item = Diagnostic> {
        let own = self.patterns.iter().filter(|(name, _)| !name.source().is_bundled());
        own.flat_map(|(name, pattern)| warnings(name, pattern)).take(limits::WARNINGS)
    }
}

fn warnings(name: &Location, pattern: &Pattern) -> Vec<Diagnostic> {
    let warning = |at: &Location, message: String| Diagnostic::warning(at.source(), at.span(), message);
    let subject = if pattern.bodies.len() == 1 { "this pattern" } else { "this body" };
    let flaws = pattern.bodies.iter().filter_map(|body| body.flaw());
    let flaws = flaws.map(|(flaw, statement)| warning(&statement.location, message(subject, flaw)));
    flaws.chain(pattern.is_slow().then(|| warning(name, SLOW.into()))).collect()
}

fn message(subject: &str, flaw: Flaw) -> String {
    let cause = match flaw {
        Flaw::NeverMatches => {
            return format!(
                "{subject} can never match: on no board can the statements up to this one all hold"
            );
        }
        Flaw::TooLittleRoom => {
            return format!(
                "{subject} can never match in a puzzle that has a solution: with this statement, its truths are more \
                 than the digits, cells or houses that are left for them"
            );
        }
        Flaw::ApartFromTheRest => "nothing links this truth to the first one",
        Flaw::TooManyDigits => "this truth always has a digit to spare",
    };
    format!(
        "{subject} can never eliminate, except under rules that tie different digits, such as dots: {cause}"
    )
}
