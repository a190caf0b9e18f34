//! What a kind of rule can say: houses, rivals, clues and shapes.

use std::fmt::Display;
use std::sync::OnceLock;

use serde_json::{Map, Value};

use super::grid::Grid;
use super::{Bond, Item, Label, Refusal, RuleKind, Rules, Tables};
use crate::variant::clue::{Condition, Equation, Sum};
use crate::variant::drawing::{self, Shape};
use crate::variant::notes::Notes;
use crate::variant::{Candidates, Cell, Cells, Clue, Digits, Family, House, Size};

/// A clue as it waits for all peers to be known.
#[derive(Debug)]
enum Pending {
    Ready(Clue),
    Sum(Label, Equation),
}

/// Rules in the making. What is added gets the label of the item being read.
#[derive(Debug)]
pub struct Builder<'a> {
    source: &'a Map<String, Value>,
    rules: Rules,
    clues: Vec<Pending>,
    key: &'static str,
    label: Label,
    /// Each with the index of its kind.
    shapes: Vec<(usize, Label, Shape)>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(size: Size, grid: Grid, source: &'a Map<String, Value>) -> Self {
        let rules = Rules {
            size,
            source: Map::new(),
            notes: Notes::default(),
            has_unread_clue: false,
            kinds: Vec::new(),
            stated: Vec::new(),
            regions: grid.regions,
            pencil_marks: grid.pencil_marks.clone(),
            allowed: Candidates::of(size.digits(), size.cells().collect()),
            houses: Vec::new(),
            house_cells: Vec::new(),
            peers: vec![Cells::NONE; Cell::COUNT],
            bonds: Vec::new(),
            clues: Vec::new(),
            tied_clues: OnceLock::new(),
            unlike: Vec::new(),
            shapes: Vec::new(),
            shape_kinds: Vec::new(),
            rivals: OnceLock::new(),
            tables: Tables::default(),
        };
        let mut builder = Self {
            source,
            rules,
            clues: Vec::new(),
            key: "grid",
            label: Label::plain("grid"),
            shapes: Vec::new(),
        };
        grid.pencil_marks.into_iter().for_each(|(cell, digits)| builder.allow(cell, digits));
        builder
    }

    /// Goes on to an item of `kind`, counted from 1, or with 0 to a rule over the whole grid.
    #[doc(hidden)]
    pub fn begin(&mut self, kind: &RuleKind, number: usize) {
        if self.key != kind.key() || self.label.noun != kind.noun() {
            self.rules.kinds.push(kind.clone());
        }
        self.key = kind.key();
        self.label = Label { noun: kind.noun_of_labels(), number: number as u16, part: 0 };
    }

    /// The rules, as yet without their source and notes.
    pub(super) fn finish(mut self) -> Rules {
        let made = self.clues.into_iter().map(|pending| match pending {
            Pending::Ready(clue) => clue,
            Pending::Sum(label, equation) => Sum::clue(label, equation, &self.rules.peers),
        });
        self.rules.clues = made.collect();
        self.shapes.sort_by_key(|(_, _, shape)| shape.layer());
        drawing::narrow_upper_bands(self.shapes.iter_mut().map(|(_, _, shape)| shape));
        for (kind, label, shape) in self.shapes {
            self.rules.shape_kinds.push(kind);
            self.rules.shapes.push((label, shape));
        }
        self.rules.tables = Tables::of(&self.rules);
        self.rules
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.rules.size
    }

    /// The region that the grid gives `cell`.
    pub fn region(&self, cell: Cell) -> Option<u8> {
        self.rules.regions[cell.index()]
    }

    /// The cells of the region that `cell` lies in, in reading order. There are none if it lies in no region.
    pub fn region_cells(&self, cell: Cell) -> Vec<Cell> {
        let Some(region) = self.region(cell) else { return Vec::new() };
        self.size().cells().filter(|&other| self.region(other) == Some(region)).collect()
    }

    /// Whether the regions are boxes, and no jigsaw's pieces.
    #[doc(hidden)]
    pub fn has_boxes(&self) -> bool {
        self.rules.houses.iter().any(|house| house.family == Family::Box)
    }

    /// The items under any key of the puzzle, for a rule that depends on others.
    pub fn items(&self, key: &'a str) -> Result<Vec<Item<'a>>, Refusal> {
        self.source.get(key).map_or(Ok(Vec::new()), |value| Item::all(key, value, self.size()))
    }

    /// A refusal that names the item being read.
    pub fn refuse(&self, cause: impl Display) -> Refusal {
        Refusal::new(format_args!("{} {}", self.key, self.label.number), cause)
    }

    /// `cell` holds one of `digits`.
    pub fn allow(&mut self, cell: Cell, digits: Digits) {
        self.rules.allowed.set_digits(cell, self.rules.allowed.digits_at(cell) & digits);
    }

    /// `cells` hold every digit once. There must be as many as digits.
    pub fn house(&mut self, family: Family, number: usize, cells: Cells) {
        assert_eq!(cells.len(), self.size().side(), "a house has a cell for each digit");
        if !self.rules.house_cells.contains(&cells) {
            self.rules.houses.push(House {
                index: self.rules.houses.len() as u16,
                family,
                number: number as u16,
            });
            self.rules.house_cells.push(cells);
            self.make_peers(cells);
        }
    }

    /// No two of `cells` hold the same digit.
    pub fn differ(&mut self, cells: Cells) {
        self.rules.unlike.push((self.label, cells));
        self.make_peers(cells);
    }

    fn make_peers(&mut self, cells: Cells) {
        for cell in cells.iter() {
            self.rules.peers[cell.index()] |= cells;
            self.rules.peers[cell.index()].remove(cell);
        }
    }

    /// As `differ`, but refuses more cells than there are digits. As many make a house of `family`, if one is given.
    pub fn distinct(&mut self, cells: &[Cell], family: Option<Family>) -> Result<(), Refusal> {
        let set: Cells = cells.iter().copied().collect();
        let side = self.size().side();
        match family {
            _ if cells.len() > side => {
                return Err(self.refuse(format_args!(
                    "its {} cells must differ, and there are only {side} digits",
                    cells.len()
                )));
            }
            _ if set.len() < cells.len() => {
                return Err(self.refuse("its cells must differ, and it has one of them twice"));
            }
            Some(family) if cells.len() == side => self.house(family, self.label.number.into(), set),
            Some(_) | None => self.differ(set),
        }
        Ok(())
    }

    /// Two cells hold only values that `allows` takes, in this order. All other pairs become rivals.
    pub fn bond(&mut self, cells: [Cell; 2], allows: impl Fn(i32, i32) -> bool) {
        let bond = Bond::new(Label { part: 0, ..self.label }, cells, self.size(), allows);
        if cells[0] == cells[1] {
            return self.allow(cells[0], bond.repeatable());
        }
        if bond.repeatable().is_empty() {
            self.make_peers(cells.into_iter().collect());
        }
        self.rules.bonds.push(bond);
    }

    /// Bonds each cell of `line` to the next.
    pub fn bond_along(&mut self, line: &[Cell], allows: impl Fn(i32, i32) -> bool) {
        line.windows(2).for_each(|pair| self.bond([pair[0], pair[1]], &allows));
    }

    /// The digits of `cells`, in this order, obey `condition`.
    pub fn clue(&mut self, cells: &[Cell], condition: impl Condition + 'static) {
        let clue = Clue {
            label: self.next_label(),
            cells: cells.to_vec(),
            condition: Box::new(condition),
            equation: None,
        };
        self.clues.push(Pending::Ready(clue));
    }

    /// `equation` holds. This is a clue that can also be added to others.
    pub fn sum(&mut self, equation: Equation) {
        let label = self.next_label();
        self.clues.push(Pending::Sum(label, equation));
    }

    fn next_label(&mut self) -> Label {
        let label = self.label;
        self.label.part += 1;
        label
    }

    /// Adds to the picture.
    pub fn draw(&mut self, shape: Shape) {
        let kind = self.rules.kinds.len().checked_sub(1).expect("only a kind of rule draws");
        self.shapes.push((kind, Label { part: 0, ..self.label }, shape));
    }

    /// How many shapes the picture has so far.
    pub(super) fn shape_count(&self) -> usize {
        self.shapes.len()
    }

    /// Tells a player the rule as this puzzle has it, in place of the kind's description. A repeat is left out.
    pub fn state(&mut self, sentence: impl Into<String>) {
        let statement = (self.key, sentence.into());
        if !self.rules.stated.contains(&statement) {
            self.rules.stated.push(statement);
        }
    }

    /// Notes that the item shows a clue, such as `<9`, which is drawn and not read.
    #[doc(hidden)]
    pub fn leave_unread(&mut self) {
        self.rules.has_unread_clue = true;
    }
}
