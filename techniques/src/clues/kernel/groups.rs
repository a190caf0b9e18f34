//! What a player takes in as one clue: a cage, a line, or a few dots that hang together.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use itertools::Itertools;
use sudocube_core::variant::{Board, Cells, Clue, ClueId, Rules};
use sudocube_core::variant_steps::Sink;

use super::Seen;
use super::search::Search;

/// Two such groups make the twelve truths that a step should not exceed.
const MOST_DOTS: usize = 6;

pub(crate) struct Group {
    pub clues: Vec<ClueId>,
    pub cells: Cells,
    /// For a piece of a line or a dot of several, the number of the whole among the groups.
    pub whole: Option<usize>,
    /// Whether it is a cage with no ties within, so that its combinations say all there is to say.
    pub is_plain_cage: bool,
}

impl Group {
    pub fn of_clue(rules: &Rules, id: ClueId) -> Self {
        let cells = rules.cells_of_clue(id);
        let is_untied = |cell| rules.ties(cell).iter().all(|tie| !cells.contains(tie.cell));
        let is_plain_cage = is_cage(rules, rules.clue(id)) && cells.iter().all(is_untied);
        Self { clues: vec![id], cells, whole: None, is_plain_cage }
    }

    pub fn search<'a>(&self, rules: &'a Rules) -> Search<'a> {
        let with_conditions = self.clues.iter().filter(|&&id| rules.bonds_of(id).is_empty());
        Search::new(rules, self.cells, with_conditions.map(|&id| rules.clue(id)))
    }
}

/// Whether a clue gives the total of cells that all differ.
pub(crate) fn is_cage(rules: &Rules, clue: &Clue) -> bool {
    clue.equation().is_some_and(|equation| {
        let cells = equation.cells();
        equation
            .terms()
            .iter()
            .all(|&(cell, weight)| weight == 1 && cells.without(cell).is_subset(rules.peers(cell)))
    })
}

/// The wholes in the puzzle's order, and then their pieces.
fn groups(rules: &Rules) -> Vec<Group> {
    let is_dot = |&id: &ClueId| rules.bonds_of(id).len() == 1;
    let (mut dots, others): (Vec<_>, Vec<_>) = rules.all_clues().map(|(id, _)| id).partition(is_dot);
    let mut groups = others.into_iter().map(|id| Group::of_clue(rules, id)).collect_vec();
    while !dots.is_empty() {
        let mut group = Group::of_clue(rules, dots.remove(0));
        while group.clues.len() < MOST_DOTS {
            let belongs = |&id: &ClueId| rules.cells_of_clue(id).intersects(group.cells);
            let Some(at) = dots.iter().position(belongs) else { break };
            group.cells |= rules.cells_of_clue(dots[at]);
            group.clues.push(dots.remove(at));
        }
        groups.push(group);
    }
    let pieces =
        groups.iter().enumerate().flat_map(|(whole, group)| pieces(rules, group, whole)).collect_vec();
    groups.extend(pieces);
    groups
}

fn pieces(rules: &Rules, group: &Group, whole: usize) -> Vec<Group> {
    let piece =
        |id: ClueId, cells: Cells| Group { clues: vec![id], cells, whole: Some(whole), is_plain_cage: false };
    match group.clues[..] {
        [id] if rules.bonds_of(id).len() < 2 => Vec::new(),
        [id] => {
            // Each bond, with the next if they share a cell.
            let pairs = rules.bonds_of(id).iter().map(|bond| Cells::from_iter(bond.cells())).collect_vec();
            let with_next = |(at, &pair): (usize, &Cells)| {
                let next = pairs.get(at + 1).filter(|next| next.intersects(pair));
                let is_taken = at > 0 && pairs[at - 1].intersects(pair);
                next.map(|&next| pair | next).or((!is_taken).then_some(pair))
            };
            pairs.iter().enumerate().filter_map(with_next).map(|cells| piece(id, cells)).collect()
        }
        _ => group.clues.iter().map(|&id| piece(id, rules.cells_of_clue(id))).collect(),
    }
}

/// A value for each group, which is kept for as long as the group's cells stay the same.
pub(crate) struct PerGroup<T> {
    pub groups: Rc<[Group]>,
    values: Vec<OnceCell<T>>,
    live: Seen,
    placed: Seen,
}

#[derive(Default)]
struct AllGroups(OnceCell<Rc<[Group]>>);

impl<T: 'static> PerGroup<T> {
    /// The run's one table of this type, brought up to `board`.
    pub fn of(board: &Board, sink: &Sink<'_>) -> Rc<RefCell<Self>> {
        let memory = sink.memory::<OnceCell<Rc<RefCell<Self>>>>();
        let table = memory.get_or_init(|| {
            let groups = sink.memory::<AllGroups>().0.get_or_init(|| groups(board.rules()).into()).clone();
            let values = groups.iter().map(|_| OnceCell::new()).collect();
            Rc::new(RefCell::new(Self { groups, values, live: Seen::default(), placed: Seen::default() }))
        });
        table.borrow_mut().update(board);
        table.clone()
    }

    fn update(&mut self, board: &Board) {
        let changed = self.live.update(board.live()) | self.placed.update(*board.placed());
        for (group, value) in self.groups.iter().zip(&mut self.values) {
            if group.cells.intersects(changed) {
                value.take();
            }
        }
    }

    pub fn get(&self, number: usize, work_out: impl FnOnce(&Group) -> T) -> &T {
        self.values[number].get_or_init(|| work_out(&self.groups[number]))
    }

    /// The groups that are no pieces and have an empty cell, each with its number.
    pub fn wholes<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (usize, &'a Group)> {
        let wholes = self.groups.iter().take_while(|group| group.whole.is_none()).enumerate();
        wholes.filter(|(_, group)| group.cells.intersects(board.empty()))
    }
}

/// Whether a puzzle has no clue, dot or line.
#[inline]
pub(crate) fn has_no_clues(board: &Board) -> bool {
    board.rules().all_clues().next().is_none()
}
