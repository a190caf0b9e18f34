//! Sorts what a rule requires into what the solver has: digits of a cell, bonds, equations, counts and graphs.

use std::collections::{BTreeMap, BTreeSet};

use fnv::FnvHashMap;
use itertools::Itertools;
use sudocube_core::variant::clue::Equation;
use sudocube_core::variant::clue::graph::{Graph, State};
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cell, Digit, Digits, SIDE, Size};

use super::counts::{self, ANY_COUNTS, AllowedCounts, Counts};
use super::diagram::{Diagrams, Node};
use super::execute::{Requirements, Test};
use super::{Fallible, Fault};
use crate::limits;

/// One graph narrows more than two do, but a larger one than this takes longer to walk than that gains.
const MOST_STATES_WHEN_JOINED: usize = 8_000;
/// The counts of digits in fewer cells fit into one graph, which misses nothing.
const FEWEST_CELLS_OF_COUNTS: usize = 10;

/// Cells are numbered as in a [`Usage`](super::Usage).
#[derive(Debug)]
pub(crate) enum Part {
    Allow(usize, Digits),
    /// For each digit of the first cell, those that the second may hold.
    Bond([usize; 2], [Digits; SIDE]),
    /// Cells with their weights, and their total.
    Sum(Vec<(usize, i32)>, i32),
    Counts(Vec<usize>, Box<AllowedCounts>),
    Graph(Vec<usize>, Graph),
}

impl Part {
    /// Adds it to a puzzle, for a clue whose different cells are `cells`.
    pub fn add_to(&self, builder: &mut Builder<'_>, cells: &[Cell]) {
        match self {
            Self::Allow(cell, digits) => builder.allow(cells[*cell], *digits),
            Self::Bond(pair, partners) => {
                let pair = pair.map(|cell| cells[cell]);
                if self.only_differs(builder.size()) {
                    builder.differ(pair.into_iter().collect());
                } else {
                    builder.bond(pair, |one, other| {
                        partners[one as usize - 1].contains(Digit::from_index(other as usize - 1))
                    });
                }
            }
            Self::Sum(terms, total) => {
                builder.sum(Equation::new(terms.iter().map(|&(cell, weight)| (cells[cell], weight)), *total));
            }
            Self::Counts(own, allowed) => {
                let own = own.iter().map(|&cell| cells[cell]).collect_vec();
                builder.clue(&own, Counts::new(**allowed, &own, builder));
            }
            Self::Graph(own, graph) => {
                builder.clue(&own.iter().map(|&cell| cells[cell]).collect_vec(), graph.clone());
            }
        }
    }

    /// Whether it says that two cells differ, and no more.
    fn only_differs(&self, size: Size) -> bool {
        let all = size.digits();
        matches!(self, Self::Bond(_, partners) if all.iter().all(|it| partners[it.index()] == all.without(it)))
    }

    pub fn state_count(&self) -> usize {
        if let Self::Graph(_, graph) = self { graph.state_count() } else { 0 }
    }

    /// Whether it is a clue to the solver, which costs far more than a bond.
    pub fn is_clue(&self) -> bool {
        matches!(self, Self::Sum(..) | Self::Counts(..) | Self::Graph(..))
    }
}

pub(super) fn of(requirements: Requirements, diagrams: &mut Diagrams) -> Fallible<Vec<Part>> {
    let (short, long): (Vec<_>, Vec<_>) =
        requirements.tests.into_iter().partition(|test| test.cells.len() <= 2);
    let mut tables = BTreeMap::<Vec<usize>, Node>::new();
    for Test { node, cells } in short {
        let known = tables.entry(cells.into_iter().collect()).or_insert(Node::TRUE);
        *known = diagrams.and(*known, node)?;
    }
    let mut parts = tables.iter().map(|(cells, &node)| table(cells, node, diagrams)).collect_vec();
    let mut long = without_counts(long, &mut parts, diagrams)?;
    long.extend(circle_of_bonds(&tables, &parts, diagrams));
    parts.extend(requirements.equations.into_iter().unique().map(|(terms, total)| Part::Sum(terms, total)));
    let mut states = 0;
    for Test { node, cells } in joined(long, diagrams) {
        let cells = cells.into_iter().collect_vec();
        let graph = graph(&cells, node, diagrams)?;
        states += graph.state_count();
        if states > limits::PUZZLE_STATES {
            return Err(Fault::TooManyStates);
        }
        parts.push(Part::Graph(cells, graph));
    }
    Ok(parts)
}

/// The part for a test of one or two cells.
fn table(cells: &[usize], node: Node, diagrams: &Diagrams) -> Part {
    let passing = |node: Node, cell: usize| -> Digits {
        let digits = diagrams.size.digits().iter();
        digits.filter(|digit| diagrams.child(node, cell, digit.index()) == Node::TRUE).collect()
    };
    let [first, second] = *cells else { return Part::Allow(cells[0], passing(node, cells[0])) };
    let mut partners = [Digits::NONE; SIDE];
    for digit in diagrams.size.digits().iter() {
        partners[digit.index()] = passing(diagrams.child(node, first, digit.index()), second);
    }
    Part::Bond([first, second], partners)
}

/// Adds a part for the tests that only count digits in many cells, and returns the others.
fn without_counts(tests: Vec<Test>, parts: &mut Vec<Part>, diagrams: &mut Diagrams) -> Fallible<Vec<Test>> {
    let mut counted = BTreeMap::<Vec<usize>, AllowedCounts>::new();
    let mut others = Vec::new();
    for test in tests {
        let cells = test.cells.iter().copied().collect_vec();
        let is_long = (FEWEST_CELLS_OF_COUNTS..=counts::MOST_CELLS).contains(&cells.len());
        match if is_long { counts::of_test(test.node, &cells, diagrams)? } else { None } {
            Some((digit, allowed)) => counted.entry(cells).or_insert(ANY_COUNTS)[digit] &= allowed,
            None => others.push(test),
        }
    }
    parts.extend(counted.into_iter().map(|(cells, allowed)| Part::Counts(cells, allowed.into())));
    Ok(others)
}

/// Bonds along a line narrow all that they can by themselves. Those that close a circle do not, so they also become
/// one test, if that is small. `parts` starts with a part for each of `tables`.
fn circle_of_bonds(
    tables: &BTreeMap<Vec<usize>, Node>,
    parts: &[Part],
    diagrams: &mut Diagrams,
) -> Option<Test> {
    const MOST_STATES: usize = 1_000;
    let is_close = |part: &Part| matches!(part, Part::Bond(..)) && !part.only_differs(diagrams.size);
    let bonds =
        tables.iter().zip(parts).filter(|(_, part)| is_close(part)).map(|(bond, _)| bond).collect_vec();
    let cells: BTreeSet<usize> = bonds.iter().flat_map(|(pair, _)| pair.iter().copied()).collect();
    if cells.is_empty() || bonds.len() < cells.len() {
        return None;
    }
    let mut nodes = bonds.iter().sorted_by_key(|(pair, _)| pair[1]).map(|(_, node)| **node);
    let node = nodes.try_fold(Node::TRUE, |all, bond| diagrams.and_within(all, bond, MOST_STATES)).ok()?;
    Some(Test { node, cells })
}

/// Joins each test to the latest one that shares a cell with it, unless they would be too large together.
fn joined(tests: Vec<Test>, diagrams: &mut Diagrams) -> Vec<Test> {
    /// How far back a test looks for one to join.
    const REACH: usize = 16;
    let mut groups: Vec<Test> = Vec::new();
    for test in tests {
        let latest = groups.iter_mut().rev().take(REACH).find(|group| !group.cells.is_disjoint(&test.cells));
        if let Some(group) = latest
            && let Ok(both) = diagrams.and_within(group.node, test.node, MOST_STATES_WHEN_JOINED)
        {
            group.node = both;
            group.cells.extend(test.cells);
        } else {
            groups.push(test);
        }
    }
    groups
}

/// A diagram skips a cell whose digit makes no difference, and a graph has a layer for each of `cells`.
fn graph(cells: &[usize], node: Node, diagrams: &Diagrams) -> Fallible<Graph> {
    if node == Node::FALSE {
        return Err(Fault::NoFilling(None));
    }
    let mut states = Vec::new();
    let mut layer = vec![node];
    for &cell in cells {
        let next_start = states.len() + layer.len();
        let mut next_layer = Vec::new();
        let mut indices = FnvHashMap::default();
        for node in layer {
            let mut state = State::default();
            for digit in diagrams.size.digits().iter() {
                let child = diagrams.child(node, cell, digit.index());
                if child == Node::FALSE {
                    continue;
                }
                let index = *indices.entry(child).or_insert_with(|| {
                    next_layer.push(child);
                    next_start + next_layer.len() - 1
                });
                if index >= limits::RULE_STATES {
                    return Err(Fault::TooManyStates);
                }
                state.connect(digit, index as u16);
            }
            states.push(state);
        }
        layer = next_layer;
    }
    states.push(State::default());
    Ok(Graph::new(states))
}
