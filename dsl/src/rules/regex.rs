//! The regular expressions of `Matches`, whose letters are digits.

use std::iter::Peekable;
use std::vec;

use sudocube_core::variant::{Digits, Size};

use super::automaton::{Automaton, State, digit_of};
use super::diagram::Diagrams;
use super::{Fallible, Fault};
use crate::limits;

#[derive(Debug)]
pub(crate) enum Regex {
    OneOf(Digits),
    Sequence(Vec<Regex>),
    Alternatives(Vec<Regex>),
    Repeat { repeated: Box<Regex>, least: usize, most: Option<usize> },
}

type Parsed<T> = Result<T, String>;

impl Regex {
    /// Spaces in `pattern` mean nothing.
    pub fn new(pattern: &str) -> Parsed<Self> {
        let symbols: Vec<char> = pattern.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        let mut parser = Parser { symbols: symbols.into_iter().peekable(), depth: 0 };
        let regex = parser.alternatives()?;
        parser.symbols.next().map_or(Ok(regex), |_| Err("it has a ')' that closes nothing".into()))
    }

    pub(super) fn automaton(&self, diagrams: &mut Diagrams) -> Fallible<Automaton> {
        let mut states = vec![State::default()];
        let end = self.add(0, &mut states, diagrams)?;
        states[end].is_accepting = true;
        Ok(Automaton { starts: vec![0], states })
    }

    /// Adds the states that lead on from `start`, and returns the one where a match ends. None leads back to `start`.
    fn add(&self, start: usize, states: &mut Vec<State>, diagrams: &mut Diagrams) -> Fallible<usize> {
        diagrams.spend(4)?;
        if states.len() >= limits::RULE_STATES {
            return Err(Fault::TooManyStates);
        }
        let end = states.len();
        states.push(State::default());
        match self {
            Self::OneOf(digits) => states[start].moves.push((*digits, end)),
            Self::Sequence(parts) => {
                let last = parts.iter().try_fold(start, |at, part| part.add(at, states, diagrams))?;
                states[last].skips.push(end);
            }
            Self::Alternatives(alternatives) => {
                for alternative in alternatives {
                    let last = alternative.add(start, states, diagrams)?;
                    states[last].skips.push(end);
                }
            }
            Self::Repeat { repeated, least, most } => {
                let mut at = (0..*least).try_fold(start, |at, _| repeated.add(at, states, diagrams))?;
                states[at].skips.push(end);
                for _ in *least..most.unwrap_or(*least) {
                    at = repeated.add(at, states, diagrams)?;
                    states[at].skips.push(end);
                }
                if most.is_none() {
                    let again = states.len();
                    states.push(State::default());
                    states[at].skips.push(again);
                    let last = repeated.add(again, states, diagrams)?;
                    states[last].skips.extend([again, end]);
                }
            }
        }
        Ok(end)
    }
}

struct Parser {
    symbols: Peekable<vec::IntoIter<char>>,
    /// Of the groups that are open.
    depth: usize,
}

impl Parser {
    fn accept(&mut self, symbol: char) -> bool {
        self.symbols.next_if_eq(&symbol).is_some()
    }

    fn alternatives(&mut self) -> Parsed<Regex> {
        let mut alternatives = vec![self.sequence()?];
        while self.accept('|') {
            alternatives.push(self.sequence()?);
        }
        Ok(Regex::Alternatives(alternatives))
    }

    fn sequence(&mut self) -> Parsed<Regex> {
        /// As in `1+?`. Each is one more level to recurse through.
        const MOST_COUNTS_IN_A_ROW: usize = 3;
        let mut parts = Vec::new();
        while let Some(symbol) = self.symbols.next_if(|symbol| !"|)".contains(*symbol)) {
            let mut part = self.atom(symbol)?;
            for _ in 0..MOST_COUNTS_IN_A_ROW {
                let Some((least, most)) = self.count()? else { break };
                part = Regex::Repeat { repeated: part.into(), least, most };
            }
            parts.push(part);
        }
        Ok(Regex::Sequence(parts))
    }

    fn atom(&mut self, symbol: char) -> Parsed<Regex> {
        match symbol {
            '.' => Ok(Regex::OneOf(Size::MAX.digits())),
            '[' => self.class().map(Regex::OneOf),
            '(' if self.depth >= limits::NESTING => {
                Err(format!("it is nested deeper than the limit of {}", limits::NESTING))
            }
            '(' => {
                self.depth += 1;
                let group = self.alternatives()?;
                self.depth -= 1;
                if self.accept(')') { Ok(group) } else { Err("it has a '(' that is never closed".into()) }
            }
            _ => Ok(Regex::OneOf(Digits::between(value_of(symbol)?, value_of(symbol)?))),
        }
    }

    fn class(&mut self) -> Parsed<Digits> {
        let is_negated = self.accept('^');
        let mut digits = Digits::NONE;
        while !self.accept(']') {
            let low = self.class_member()?;
            let high = if self.accept('-') { self.class_member()? } else { low };
            if high < low {
                return Err("it has a range that is empty; the smaller digit comes first".into());
            }
            digits |= Digits::between(low, high);
        }
        Ok(if is_negated { Size::MAX.digits() - digits } else { digits })
    }

    fn class_member(&mut self) -> Parsed<i32> {
        value_of(self.symbols.next().ok_or("it has a '[' that is never closed")?)
    }

    /// The least and the most of `*`, `+`, `?` or `{2,3}`, if one comes next.
    fn count(&mut self) -> Parsed<Option<(usize, Option<usize>)>> {
        let count = match self.symbols.next_if(|symbol| "*+?{".contains(*symbol)) {
            None => return Ok(None),
            Some('*') => Some((0, None)),
            Some('+') => Some((1, None)),
            Some('?') => Some((0, Some(1))),
            Some(_) => self.count_in_braces(),
        };
        count.map(Some).ok_or_else(|| "a count is such as {3}, {2,} or {2,4}".into())
    }

    fn count_in_braces(&mut self) -> Option<(usize, Option<usize>)> {
        let inside: String = std::iter::from_fn(|| self.symbols.next_if(|symbol| *symbol != '}')).collect();
        let (least, most) = inside.split_once(',').unwrap_or((&inside, &inside));
        let least = least.parse().ok()?;
        let most =
            if most.is_empty() { None } else { Some(most.parse().ok().filter(|&most| most >= least)?) };
        self.accept('}').then_some((least, most))
    }
}

fn value_of(symbol: char) -> Parsed<i32> {
    let digit =
        digit_of(symbol).ok_or_else(|| format!("it has '{}' where a digit is needed", symbol.escape_debug()));
    Ok(digit?.value())
}
