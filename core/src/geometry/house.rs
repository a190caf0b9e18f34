use super::{Axis, Cell, Cells, len_of_nine, table};
use crate::bit_set::bit_set;

/// A row, a column or a box. They order in that way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The rows, then the columns, then the boxes.
    pub const ALL: [Self; 27] = table!(27, |index| Self(index as u8));
    /// The rows, from the top.
    pub const ROWS: [Self; 9] = table!(9, |index| Self(index as u8));
    /// The columns, from the left.
    pub const COLUMNS: [Self; 9] = table!(9, |index| Self(9 + index as u8));
    /// The boxes, in reading order.
    pub const BOXES: [Self; 9] = table!(9, |index| Self(18 + index as u8));

    /// The house at `index` of `House::ALL`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// 0 to 26, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 to 8: its place among the houses of its kind.
    #[inline]
    pub const fn index_on_axis(self) -> usize {
        self.index() % 9
    }

    /// `Row`, `Column` or `Box`.
    #[inline]
    pub const fn axis(self) -> Axis {
        match self.0 {
            0..9 => Axis::Row,
            9..18 => Axis::Column,
            _ => Axis::Box,
        }
    }

    /// Its cell number `slot`, 0 to 8, in reading order.
    #[inline]
    pub const fn cell(self, slot: usize) -> Cell {
        let index = self.index_on_axis();
        match self.axis() {
            Axis::Row => Cell::at(index, slot),
            Axis::Column => Cell::at(slot, index),
            _ => Cell::at(index / 3 * 3 + slot / 3, index % 3 * 3 + slot % 3),
        }
    }

    /// Its nine cells.
    #[inline]
    pub fn cells(self) -> Cells {
        static CELLS: [Cells; 27] = table!(27, |index| Cells::of_house(House::ALL[index]));
        CELLS[self.index()]
    }

    /// Its cells at these slots.
    #[inline]
    pub fn cells_at(self, slots: Slots) -> Cells {
        slots.iter().map(|slot| self.cell(slot)).collect()
    }
}

/// A set of houses.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Houses(u32);

bit_set!(Houses(u32) of House, all: (1 << 27) - 1, bit: |house: House| 1 << house.0, item: House::from_index);

impl Houses {
    /// The nine houses along an axis. `Digit` has none.
    #[inline]
    pub const fn along(axis: Axis) -> Self {
        match axis {
            Axis::Digit => Self::NONE,
            Axis::Row => Self(0x1ff),
            Axis::Column => Self(0x1ff << 9),
            Axis::Box => Self(0x1ff << 18),
        }
    }

    /// The houses that are not along an axis.
    #[inline]
    pub const fn besides(axis: Axis) -> Self {
        Self(Self::ALL.0 & !Self::along(axis).0)
    }

    /// How many houses it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells of all members.
    #[inline]
    pub fn cells(self) -> Cells {
        self.iter().map(House::cells).collect()
    }
}

/// A set of positions, 0 to 8, along one edge of the cube: cells of a house, rows, columns or digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slots(u16);

bit_set!(Slots(u16) of usize, all: 0x1ff, bit: |slot: usize| 1 << slot, item: |bit: usize| bit);

impl Slots {
    /// How many positions it holds.
    #[inline]
    pub fn len(self) -> usize {
        len_of_nine(self.0)
    }

    /// The set whose bit `i` stands for position `i`.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0x1ff)
    }

    /// Bit `i` stands for position `i`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }
}
