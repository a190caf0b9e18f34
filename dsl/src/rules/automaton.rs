//! An automaton that reads the digits of a list in order, as `Accepts` and `Matches` have. It may guess.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use sudocube_core::variant::{Digit, Digits, SIDE};

use super::diagram::{Diagrams, Node};
use super::{Fallible, Fault};
use crate::limits;

#[derive(Debug, Default)]
pub(crate) struct Automaton {
    pub(super) starts: Vec<usize>,
    pub(super) states: Vec<State>,
}

#[derive(Debug, Default)]
pub(super) struct State {
    /// The states that it goes to on some digits.
    pub moves: Vec<(Digits, usize)>,
    /// Those that it goes to without reading a digit.
    pub skips: Vec<usize>,
    pub is_accepting: bool,
}

/// The digit that one of `123456789ABCDEFG` stands for.
pub(crate) fn digit_of(symbol: char) -> Option<Digit> {
    Digit::new(symbol.to_digit(SIDE as u32 + 1)? as i32)
}

impl Automaton {
    /// Reads lines such as `start 0`, `accept 1 2` and `0: 135>1 2>0`. An error has the index of its line.
    pub fn of_table(lines: &[&str]) -> Result<Self, (usize, &'static str)> {
        let mut automaton = Self::default();
        let mut indices = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            let cause = "a line of an automaton is such as 'start 0', 'accept 1 2' or '0: 135>1 24>0'";
            automaton.read_line(line, &mut indices).ok_or((index, cause))?;
        }
        if automaton.starts.is_empty() {
            return Err((0, "this automaton has no line such as 'start 0'"));
        }
        Ok(automaton)
    }

    fn read_line<'a>(&mut self, line: &'a str, indices: &mut HashMap<&'a str, usize>) -> Option<()> {
        let mut state_named = |states: &mut Vec<State>, name: &'a str| {
            let is_name = !name.is_empty() && name.chars().all(char::is_alphanumeric);
            is_name.then(|| {
                *indices.entry(name).or_insert_with(|| {
                    states.push(State::default());
                    states.len() - 1
                })
            })
        };
        let mut words = line.split_whitespace();
        let first = words.next()?;
        for word in words {
            if let Some(name) = first.strip_suffix(':') {
                let (symbols, target) = word.split_once('>')?;
                let digits = symbols.chars().map(digit_of).collect::<Option<Digits>>()?;
                let from = state_named(&mut self.states, name)?;
                let to = state_named(&mut self.states, target)?;
                self.states[from].moves.push((digits, to));
                continue;
            }
            let state = state_named(&mut self.states, word)?;
            match first {
                "start" => self.starts.push(state),
                "accept" => self.states[state].is_accepting = true,
                _ => return None,
            }
        }
        (first.ends_with(':') || matches!(first, "start" | "accept")).then_some(())
    }

    /// The condition that it accepts the digits of `cells`.
    pub(super) fn diagram(&self, cells: &[usize], diagrams: &mut Diagrams) -> Fallible<Node> {
        let states = self.closure(self.starts.clone(), diagrams)?;
        let start = Progress { place: 0, states, remembered: Vec::new() };
        Reading { automaton: self, cells, known: HashMap::new() }.node_for(start, diagrams)
    }

    /// `states` and all that their skips lead to, in order.
    fn closure(&self, mut states: Vec<usize>, diagrams: &mut Diagrams) -> Fallible<Vec<usize>> {
        let mut closure = BTreeSet::new();
        while let Some(state) = states.pop() {
            diagrams.spend(2)?;
            if closure.insert(state) {
                states.extend(&self.states[state].skips);
            }
        }
        let matters = |state: &State| state.is_accepting || !state.moves.is_empty();
        Ok(closure.into_iter().filter(|&state| matters(&self.states[state])).collect())
    }
}

/// All that the digits before some place mean for the rest.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Progress {
    place: usize,
    states: Vec<usize>,
    /// The cells that come again, each with its digit.
    remembered: Vec<(usize, Digit)>,
}

struct Reading<'a> {
    automaton: &'a Automaton,
    cells: &'a [usize],
    known: HashMap<Progress, Node>,
}

impl Reading<'_> {
    fn node_for(&mut self, progress: Progress, diagrams: &mut Diagrams) -> Fallible<Node> {
        let Some(&cell) = self.cells.get(progress.place).filter(|_| !progress.states.is_empty()) else {
            return Ok(Node::of_truth(
                progress.states.iter().any(|&it| self.automaton.states[it].is_accepting),
            ));
        };
        if let Some(&known) = self.known.get(&progress) {
            return Ok(known);
        } else if self.known.len() >= limits::RULE_STATES {
            return Err(Fault::TooManyStates);
        }
        let node = match progress.remembered.iter().find(|(known, _)| *known == cell) {
            Some(&(_, digit)) => self.after(&progress, digit, diagrams)?,
            None => diagrams
                .branch(cell, |diagrams, digit| self.after(&progress, Digit::from_index(digit), diagrams))?,
        };
        self.known.insert(progress, node);
        Ok(node)
    }

    fn after(&mut self, progress: &Progress, digit: Digit, diagrams: &mut Diagrams) -> Fallible<Node> {
        let moves = progress.states.iter().flat_map(|&state| &self.automaton.states[state].moves);
        diagrams.spend(moves.clone().count() / 2 + progress.remembered.len())?;
        let targets = moves.filter(|(digits, _)| digits.contains(digit)).map(|&(_, target)| target).collect();
        let states = self.automaton.closure(targets, diagrams)?;
        let later = &self.cells[progress.place + 1..];
        let remembered = progress.remembered.iter().copied().chain([(self.cells[progress.place], digit)]);
        let remembered = remembered.filter(|(cell, _)| later.contains(cell)).sorted().dedup().collect();
        self.node_for(Progress { place: progress.place + 1, states, remembered }, diagrams)
    }
}
