//! What was read from a puzzle's prose and drawings, and what was not, in words.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use sudocube_core::variant::Refusal;

use super::choice::Choice;
use super::colours;
use super::naming::Namings;
use super::picture::Picture;

/// Further sorts of unread drawing are only counted.
const MOST_SORTS: usize = 5;

/// Why the rules that the drawings seem to be were not taken.
pub(super) enum Doubt {
    Unchecked,
    Refused(Refusal),
    NoSolution,
    SeveralSolutions,
    OtherSolution,
    LongSearch,
}

#[derive(Clone, Debug)]
pub(crate) struct Account {
    pub(crate) text: Box<str>,
    /// Whether nothing was left unread.
    pub(crate) is_complete: bool,
}

impl Account {
    /// None if there is nothing to say. With a `doubt`, the chosen rules were not taken.
    pub(super) fn new(
        picture: &Picture,
        namings: &Namings,
        choice: &Choice,
        doubt: Option<Doubt>,
    ) -> Option<Self> {
        let mut parts = Vec::new();
        let rules = rules(choice).join(", ");
        match &doubt {
            _ if rules.is_empty() => {}
            None => parts.push(format!("read from its prose and drawings: {rules}")),
            Some(doubt) => parts.push(format!("not taken as rules, since {doubt}: {rules}")),
        }
        let mut unread = drawings(picture, choice);
        let sentences = match doubt {
            Some(Doubt::Unchecked) => namings.not_understood(),
            _ => namings.unread(&choice.sentences),
        };
        let sentences = sentences.into_iter().map(|it| it.quoted().to_string());
        match &sentences.dedup().collect_vec()[..] {
            [] => {}
            [only] => unread.push(format!("the sentence {only}")),
            [first, rest @ ..] => unread.push(format!("the sentence {first} and {} more", rest.len())),
        }
        if !unread.is_empty() {
            parts.push(format!("not read: {}", unread.join(", ")));
        }
        let is_complete = unread.is_empty() && doubt.is_none();
        (!parts.is_empty()).then(|| Self { text: parts.join("; ").into(), is_complete })
    }
}

/// `4 thermometers`, or `the anti-knight rule`, for each kind.
fn rules(choice: &Choice) -> Vec<String> {
    let count =
        |name| choice.rules.iter().filter(|(kind, _)| kind.name == name).map(|(_, items)| items.len()).sum();
    let names = choice.rules.iter().map(|(kind, _)| kind.name).unique();
    names
        .map(|name| if name.starts_with("the ") { name.into() } else { counted(count(name), name) })
        .collect()
}

/// `3 red lines`, for each sort of drawing that was not used.
fn drawings(picture: &Picture, choice: &Choice) -> Vec<String> {
    let noun = |(colour, noun): (Option<_>, &str)| match colour {
        Some(colour) => format!("{} {noun}", colours::name(colour)),
        None => noun.into(),
    };
    let nouns = picture.unread(&choice.used).map(noun).sorted().dedup_with_count();
    let nouns = nouns.sorted_by_key(|&(count, _)| std::cmp::Reverse(count)).collect_vec();
    let (named, rest) = nouns.split_at(nouns.len().min(MOST_SORTS));
    let rest: usize = rest.iter().map(|(count, _)| count).sum();
    let rest = (rest > 0).then(|| counted(rest, "further drawing"));
    named.iter().map(|(count, noun)| counted(*count, noun)).chain(rest).collect()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Account {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unchecked => {
                f.write_str("not all is understood and the puzzle has no solution to check them against")
            }
            Self::Refused(refusal) => write!(f, "they make no puzzle ({refusal})"),
            Self::NoSolution => f.write_str("they leave no solution"),
            Self::SeveralSolutions => f.write_str("they leave several solutions"),
            Self::OtherSolution => f.write_str("their solution is not the puzzle's own"),
            Self::LongSearch => f.write_str("the search for their solutions takes too long"),
        }
    }
}
