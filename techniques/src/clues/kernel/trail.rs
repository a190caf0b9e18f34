//! The way of an unknown digit through some houses, with the equalities that it needs, and its words.

use itertools::Itertools;
use sudocube_core::Role;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::rules::Bond;
use sudocube_core::variant::{Block, Board, Candidates, Cell, Cells, ClueId, Digits, House, Truth};
use sudocube_core::variant_steps::Why;

use super::unknown::{Classes, Position, Unknown, fewest};

/// Two cells that hold one digit.
#[derive(Clone)]
pub(crate) struct Equality {
    pub cells: [Cell; 2],
    pub cause: Cause,
}

#[derive(Clone)]
pub(crate) enum Cause {
    Clue(ClueId),
    /// Given the equalities before it, these houses lead the digit of the first cell to the second.
    Houses(Vec<House>),
}

impl Equality {
    /// Those that a clue states: by a bond, or as a sum with two empty cells left.
    pub fn by_clues(board: &Board) -> Vec<Self> {
        let rules = board.rules();
        let mut equalities = Vec::new();
        for (id, clue) in rules.all_clues() {
            let equates = |bond: &&Bond| {
                board
                    .size()
                    .digits()
                    .iter()
                    .all(|digit| bond.partners(Digits::only(digit)).is_subset(Digits::only(digit)))
            };
            let by_bonds = rules.bonds_of(id).iter().filter(equates).map(|bond| bond.cells());
            let by_sum = clue.equation().filter(|_| rules.bonds_of(id).is_empty()).and_then(|equation| {
                let placed = |&(cell, weight): &(Cell, i32)| Some(board.value(cell)?.value() * weight);
                let [one, other] =
                    equation.terms().iter().filter(|term| placed(term).is_none()).collect_array()?;
                let is_even = one.1 == -other.1
                    && equation.terms().iter().filter_map(placed).sum::<i32>() == equation.total();
                is_even.then_some([one.0, other.0])
            });
            let open =
                by_bonds.chain(by_sum).filter(|cells| cells.iter().any(|&cell| board.empty().contains(cell)));
            equalities.extend(open.map(|cells| Self { cells, cause: Cause::Clue(id) }));
        }
        equalities
    }

    fn clue(&self) -> Option<ClueId> {
        if let Cause::Clue(id) = self.cause { Some(id) } else { None }
    }

    pub fn houses(&self) -> &[House] {
        if let Cause::Houses(houses) = &self.cause { houses } else { &[] }
    }
}

/// The classes of those that hold, each given only those before it.
pub(crate) fn classes(position: &Position<'_>, equalities: &[Equality]) -> Classes {
    let mut classes = Classes::default();
    for Equality { cells: [one, other], cause } in equalities {
        let holds = match cause {
            Cause::Clue(_) => true,
            Cause::Houses(houses) => {
                Unknown::in_cell(position, &classes, *one).after(houses).cells.contains(*other)
            }
        };
        if holds {
            classes.join([*one, *other]);
        }
    }
    classes
}

pub(crate) struct Trail {
    first: Cell,
    equalities: Vec<Equality>,
    houses: Vec<House>,
    pub victims: Candidates,
}

impl Trail {
    /// The trail from `first` through `houses`, with as few of `equalities` as leave it a victim.
    pub fn new(position: &Position<'_>, first: Cell, equalities: &[Equality], houses: Vec<House>) -> Self {
        let has_victims = |equalities: &[Equality]| {
            Unknown::in_cell(position, &classes(position, equalities), first).after(&houses).has_victims()
        };
        let equalities = fewest(equalities.to_vec(), has_victims);
        let victims =
            Unknown::in_cell(position, &classes(position, &equalities), first).after(&houses).victims();
        Self { first, equalities, houses, victims }
    }

    /// How often it looks at a house, also for its equalities.
    pub fn house_count(&self) -> usize {
        self.houses.len() + self.equalities.iter().map(|it| it.houses().len()).sum::<usize>()
    }

    pub fn truths(&self) -> impl Iterator<Item = Truth> {
        let clues = self.equalities.iter().filter_map(Equality::clue).map(Truth::Clue);
        let houses =
            self.equalities.iter().flat_map(Equality::houses).chain(&self.houses).copied().map(Truth::House);
        // The houses show that a digit has a place, and so need no cell but the one that it starts from.
        let starts =
            self.equalities.iter().filter(|it| it.clue().is_none()).map(|it| it.cells[0]).chain([self.first]);
        let in_clues: Cells =
            self.equalities.iter().filter(|it| it.clue().is_some()).flat_map(|it| it.cells).collect();
        let cells = starts.filter(move |&cell| !in_clues.contains(cell)).map(|cell| Block::Cell(cell).into());
        clues.chain(houses).chain(cells).unique()
    }

    pub fn explain(&self, position: &Position<'_>, why: &mut Why) {
        why.truths(self.truths());
        let rules = position.board.rules();
        let by_clues = self.equalities.iter().filter_map(|it| Some((rules.kind_name(it.clue()?), it.cells)));
        for (kind, pairs) in &by_clues.chunk_by(|(kind, _)| *kind) {
            let pairs = pairs.map(|(_, [one, other])| format!("{one} equals {other}"));
            why.clause(&format!("by the {kind}, {}", pairs.format(", and ")));
        }
        for (at, equality) in self.equalities.iter().enumerate().filter(|(_, it)| it.clue().is_none()) {
            let [one, other] = equality.cells;
            let classes = classes(position, &self.equalities[..at]);
            follow(position.board, Unknown::in_cell(position, &classes, one), equality.houses(), why);
            write!(why, ", so {one} equals {other}");
        }
        let classes = classes(position, &self.equalities);
        let unknown =
            follow(position.board, Unknown::in_cell(position, &classes, self.first), &self.houses, why);
        let cells = list(unknown.cells.iter());
        let verb = if unknown.cells.has_several() { "hold one digit, which is" } else { "is" };
        why.clause(&match unknown.digits.is_empty() {
            true => format!("no digit is left for {cells}"),
            false => format!("that means {cells} {verb} {}", unknown.digits.choices()),
        });
        why.role(Role::Pattern, position.board.open().within(unknown.cells).with_digits(unknown.digits));
    }
}

/// Tells where the digit can be in each of `houses`.
fn follow<'a>(board: &Board, mut unknown: Unknown<'a>, houses: &[House], why: &mut Why) -> Unknown<'a> {
    let mut subject = format!("the digit of {}", list(unknown.cells.iter()));
    for &house in houses {
        let before = unknown.clone();
        let Some(places) = unknown.follow(house) else { continue };
        let subject = std::mem::replace(&mut subject, "it".into());
        why.clause(&match places.is_empty() {
            true => format!("in {house}, {subject} has no place"),
            false => format!("in {house}, {subject} can only be in {}", alternatives(places.iter())),
        });
        let barred = board.rules().cells_of(house) & (before.in_sight - before.possible);
        if !barred.is_empty() {
            let equals = if barred.has_several() { "equals" } else { "equal" };
            write!(why, " (not in {}, whose {equals} cannot hold it)", alternatives(barred.iter()));
        }
        why.role(Role::Extra, board.open().within(places - unknown.cells).with_digits(before.digits));
    }
    unknown
}
