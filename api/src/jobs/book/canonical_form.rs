//! What a puzzle from a file is compared by. Two that have the same form are equivalent, and so no puzzle is lost by mistake.
//!
//! The converse holds for classic puzzles. Of the others, a few equivalent ones have different forms, and both are kept.

use itertools::Itertools;
use sudocube_core::AnyBoard;
use sudocube_core::variant::drawing::{Point, Shape};
use sudocube_core::variant::{Candidate, Cell, Cells, Rules};
use sudocube_core::write::Form;
use sudocube_dsl::Playable;

use super::fingerprint::{Fingerprint, cell_hashes, hash};
use crate::jobs::Variant;

#[derive(PartialEq, Eq, Hash)]
pub(super) enum CanonicalForm {
    /// The minlex, or else a position with its pencil marks, which a minlex ignores.
    Classic(Vec<u8>),
    /// A hash of all that the puzzle has, with its cells in an order of their own.
    Variant(u64),
}

impl CanonicalForm {
    pub fn of<B: Playable>(puzzle: &B, solution: &B, fingerprint: &Fingerprint) -> Self {
        if !puzzle.layout().is_classic() {
            Self::Variant(of_variant(&puzzle.general(), &solution.general()))
        } else if puzzle.has_marks() {
            let mut text = Vec::new();
            puzzle.layout().write(Form::Marks, &mut text);
            Self::Classic(text)
        } else {
            Self::Classic(fingerprint.kind.clone().into_bytes())
        }
    }
}

fn of_variant(puzzle: &Variant, solution: &Variant) -> u64 {
    let rules = puzzle.rules();
    let cells = puzzle.size().cells().collect_vec();
    let allows_all = rules.allowed().len() == puzzle.side().pow(3);
    let digit = |cell: &Cell| solution.value(*cell).map(|digit| digit.index());
    if rules.clues().len() == 0 && rules.bonds().is_empty() && allows_all {
        // The rules only say which cells differ, so any order of the cells and any names of the digits will do.
        let ranked = cell_hashes(puzzle, solution).into_iter().zip(cells).sorted_by_key(|&(hash, _)| hash);
        let order = ranked.map(|(_, cell)| cell).collect_vec();
        let names = order.iter().map(digit).unique().collect_vec();
        let digits =
            order.iter().map(|cell| names.iter().position(|&name| name == digit(cell))).collect_vec();
        return hash((digits, structure(puzzle, &order)));
    }
    let order_of =
        |turn: Turn| cells.iter().copied().sorted_by_key(|&cell| turn.of(Point::centre(cell))).collect_vec();
    let digits_of = |turn: Turn| order_of(turn).iter().map(digit).collect_vec();
    let turns =
        (0..8).map(|bits| Turn { bits, side: puzzle.side() as f32 }).min_set_by_key(|&turn| digits_of(turn));
    let form = |turn| {
        hash((digits_of(turn), structure(puzzle, &order_of(turn)), drawings(rules, turn), rules.sentences()))
    };
    turns.into_iter().map(form).min().unwrap_or_default()
}

/// A hash of the givens, candidates, houses, peers and clues, with each cell known by its place in `order`.
fn structure(puzzle: &Variant, order: &[Cell]) -> u64 {
    let rules = puzzle.rules();
    let index = |cell: Cell| cell.row() * puzzle.side() + cell.column();
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &cell)| places[index(cell)] = place);
    let set = |cells: Cells| cells.iter().map(|cell| places[index(cell)]).sorted().collect_vec();

    let contents = order.iter().map(|&cell| {
        let allowed =
            puzzle.size().digits().iter().map(|digit| rules.allowed().contains(Candidate::new(cell, digit)));
        (puzzle.value(cell).is_some(), allowed.collect_vec(), set(rules.peers(cell)))
    });
    let houses = rules.houses().iter().map(|&house| set(rules.cells_of(house)));
    let clues = rules.clues().map(|(id, clue)| (clue.label().noun.to_string(), set(rules.cells_of_clue(id))));
    let bonds = rules
        .bonds()
        .iter()
        .map(|bond| (bond.label().noun.to_string(), set(bond.cells().into_iter().collect())));
    hash((contents.collect_vec(), houses.sorted().collect_vec(), clues.chain(bonds).sorted().collect_vec()))
}

/// A hash of what the rules draw. That has their numbers, and the direction of each line.
fn drawings(rules: &Rules, turn: Turn) -> u64 {
    let area = |cells: Cells| cells.iter().map(|cell| turn.of(Point::centre(cell))).sorted().collect_vec();
    let path = |points: &[Point]| points.iter().map(|&point| turn.of(point)).collect_vec();
    let hashes = rules.shapes().iter().map(|(label, shape)| {
        let (points, text) = match shape {
            Shape::Shade { cells, .. } => (area(*cells), ""),
            Shape::Cage { cells, label } => (area(*cells), label.as_str()),
            Shape::Line { points, .. } | Shape::Arrow { points, .. } => (path(points), ""),
            Shape::Polygon { corners, .. } => (path(corners).into_iter().sorted().collect(), ""),
            Shape::Circle { centre, .. } => (path(&[*centre]), ""),
            Shape::Text { centre, text, .. } => (path(&[*centre]), text.as_str()),
        };
        hash((label.noun, points, text))
    });
    hash(hashes.sorted().collect_vec())
}

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy)]
struct Turn {
    bits: u8,
    side: f32,
}

impl Turn {
    /// Where a point goes, in hundredths of a cell.
    fn of(self, Point { x, y }: Point) -> [i32; 2] {
        let flipped = |length: f32, bit: u8| if self.bits & bit == 0 { length } else { self.side - length };
        let [x, y] = [flipped(x, 1), flipped(y, 2)].map(|length| (length * 100.0).round() as i32);
        if self.bits & 4 == 0 { [x, y] } else { [y, x] }
    }
}
