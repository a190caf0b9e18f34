//! The 9×9 board as a `Grid`.
//!
//! A cell's number is its bit in `Cells`, so that the board's own sets serve as they are.

use std::cell::OnceCell;
use std::sync::LazyLock;

use sudocube_core::{Axis, Block, Board, Candidates, Cell, Cells, Digit, Digits, House, Houses};

use super::acquit;
use super::bits::Bits;
use crate::patterns::grid::{Grid, Late, Members, Watch};
use crate::patterns::terms::{Count, Table, Truth, Type};

/// All numbers are lower: `Cells` has three lanes of 32 bits.
const NUMBERS: usize = 96;
const HOUSES: usize = House::ALL.len();
const DIGITS: usize = Digit::ALL.len();
const COUNTS: usize = 4;

/// The tables that are the same for every position.
struct Geometry {
    same: [Bits; NUMBERS],
    from: [Bits; NUMBERS],
    up_to: [Bits; NUMBERS],
    peers: [Bits; NUMBERS],
    houses: [Bits; NUMBERS],
    cells: [Bits; HOUSES],
    /// For each cell's index, its number.
    numbers: [usize; 81],
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let for_cells =
        |row: fn(Cell) -> Bits| std::array::from_fn(|number| cell(number).map_or(Bits::NONE, row));
    Geometry {
        same: std::array::from_fn(|number| Bits(1 << number)),
        from: std::array::from_fn(|number| Bits(u128::MAX << number)),
        up_to: std::array::from_fn(|number| Bits((2 << number) - 1)),
        peers: for_cells(|cell| cell.peers().into()),
        houses: for_cells(|cell| Houses::from_iter(cell.houses()).into()),
        cells: House::ALL.map(|house| house.cells().into()),
        numbers: Cell::ALL.map(|cell| Cells::only(cell).bits().trailing_zeros() as usize),
    }
});

fn cell(number: usize) -> Option<Cell> {
    Cells::from_bits(Cells::ALL.bits() & 1 << number).first()
}

/// A position. Of its tables, only those that are asked for are filled.
pub(crate) struct ClassicGrid<'a> {
    board: &'a Board,
    geometry: &'static Geometry,
    digits: [Bits; NUMBERS],
    places: [Bits; DIGITS],
    houses_with: [[Bits; DIGITS]; COUNTS],
    digits_with: [[Bits; HOUSES]; COUNTS],
    digits_with_strays: OnceCell<Digits>,
}

impl<'a> ClassicGrid<'a> {
    /// With `tables` and their inverses.
    pub fn new(board: &'a Board, tables: impl Iterator<Item = Table>) -> Self {
        let mut grid = Self {
            board,
            geometry: &GEOMETRY,
            digits: [Bits::NONE; NUMBERS],
            places: Digit::ALL.map(|digit| board.places(digit).into()),
            houses_with: [[Bits::NONE; DIGITS]; COUNTS],
            digits_with: [[Bits::NONE; HOUSES]; COUNTS],
            digits_with_strays: OnceCell::new(),
        };
        let marks = board.marks();
        for (digits, number) in marks.iter().zip(grid.geometry.numbers) {
            grid.digits[number] = Bits(digits.bits().into());
        }
        let mut is_counted = [false; COUNTS];
        for table in tables {
            if let Table::HousesWith(count) | Table::DigitsWith(count) = table
                && !std::mem::replace(&mut is_counted[count as usize], true)
            {
                grid.count_places(&marks, count);
            }
        }
        grid
    }

    fn count_places(&mut self, marks: &[Digits; 81], count: Count) {
        for house in House::ALL {
            // The digits with at least one, two, three and four places so far.
            let [mut one, mut two, mut three, mut four] = [Digits::NONE; 4];
            for slot in 0..DIGITS {
                let digits = marks[house.cell(slot).index()];
                four |= three & digits;
                three |= two & digits;
                two |= one & digits;
                one |= digits;
            }
            let digits = match count {
                Count::Two => two - three,
                Count::Three => three - four,
                Count::TwoOrThree => two - four,
                Count::Several => two,
            };
            self.digits_with[count as usize][house.index()] = Bits(digits.bits().into());
            for digit in digits {
                self.houses_with[count as usize][digit.index()].0 |= u128::from(1u32 << house.index());
            }
        }
    }
}

impl Grid for ClassicGrid<'_> {
    type Set = Bits;
    type Candidates = Candidates;
    type Block = Block;

    fn all(&self, r#type: Type) -> Bits {
        let [rows, columns, boxes] =
            [0, 1, 2].map(|axis| Bits(u128::from(Digits::ALL.bits()) << (DIGITS * axis)));
        match r#type {
            Type::Cell => Cells::ALL.into(),
            Type::Digit => Bits(Digits::ALL.bits().into()),
            Type::House => rows | columns | boxes,
            Type::Row => rows,
            Type::Column => columns,
            Type::Box => boxes,
            Type::Line => rows | columns,
        }
    }

    fn cells_with(&self, count: Count) -> Bits {
        let with = |count| self.board.cells_with(count);
        Bits::from(match count {
            Count::Two => with(2),
            Count::Three => with(3),
            Count::TwoOrThree => with(2) | with(3),
            Count::Several => self.board.open().cells() - self.board.singles(Axis::Digit).cells(),
        })
    }

    #[inline]
    fn table(&self, table: Table) -> &[Bits] {
        match table {
            Table::Same => &self.geometry.same,
            Table::From => &self.geometry.from,
            Table::UpTo => &self.geometry.up_to,
            Table::Peers => &self.geometry.peers,
            Table::Houses => &self.geometry.houses,
            Table::Cells => &self.geometry.cells,
            Table::Digits => &self.digits,
            Table::Places => &self.places,
            Table::HousesWith(count) => &self.houses_with[count as usize],
            Table::DigitsWith(count) => &self.digits_with[count as usize],
        }
    }

    fn block(&self, truth: Truth) -> Block {
        match truth {
            Truth::Cell(number) => Block::Cell(cell(number).expect("a truth is bound to a cell")),
            Truth::Places { house, digit } => Block::House(House::ALL[house], Digit::ALL[digit]),
        }
    }

    fn house_of(block: &Block) -> Option<String> {
        match block {
            Block::House(house, _) => Some(house.to_string()),
            Block::Cell(_) => None,
        }
    }

    fn open(&self) -> &Candidates {
        self.board.open()
    }

    #[inline]
    fn choices(&self, truth: Truth, live: &Candidates) -> Bits {
        match truth {
            Truth::Cell(cell) => Bits(live.digits_in(self.geometry.same[cell].into()).bits().into()),
            Truth::Places { house, digit } => {
                self.geometry.cells[house] & live[Digit::from_index(digit)].into()
            }
        }
    }

    #[inline]
    fn after(&self, truth: Truth, choice: usize, live: &Candidates) -> Candidates {
        let (cell, digit) = match truth {
            Truth::Cell(cell) => (cell, Digit::from_index(choice)),
            Truth::Places { digit, .. } => (choice, Digit::from_index(digit)),
        };
        let mut after = *live - Candidates::in_cells(self.geometry.same[cell].into());
        after[digit] = live[digit] - self.geometry.peers[cell].into();
        after
    }

    fn pop(&self, candidates: &mut Candidates) -> Option<(usize, usize)> {
        let first = candidates.first()?;
        candidates.remove(first);
        Some((self.geometry.numbers[first.cell.index()], first.digit.index()))
    }

    #[inline]
    fn meet(&self, one: &Candidates, other: &Candidates) -> bool {
        one.intersects(other)
    }

    fn digits_with_strays(&self) -> Bits {
        let has_strays = |digit: &Digit| !self.board.strays(*digit).is_empty();
        let find = || self.open().digits().iter().filter(has_strays).collect();
        Bits(self.digits_with_strays.get_or_init(find).bits().into())
    }

    fn acquit(&self, truths: &[Truth], suspects: &mut Candidates, watch: &mut Watch<'_>) -> Result<(), Late> {
        acquit::in_place(self, truths, suspects);
        watch.tick()
    }
}
