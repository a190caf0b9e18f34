use super::{Cell, Digit};

/// What a house is, which gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// `r1`.
    Row,
    /// `c1`.
    Column,
    /// `b1`, where all regions are rectangles.
    Box,
    /// `b1` too, in a jigsaw.
    Region,
    /// `d1` from the top left, `d2` from the bottom left.
    Diagonal,
    /// `g1`: the cells at one place in their boxes.
    Group,
    /// `x1`, numbered as the puzzle lists its extra regions.
    Extra,
    /// `k1`: a cage with a cell for every digit, numbered as the puzzle lists its cages.
    Cage,
}

impl Family {
    /// The letter that its houses' names start with.
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box | Self::Region => 'b',
            Self::Diagonal => 'd',
            Self::Group => 'g',
            Self::Extra => 'x',
            Self::Cage => 'k',
        }
    }

    /// What a player calls one of its houses.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Group => "disjoint group",
            Self::Extra => "extra region",
            Self::Cage => "cage",
        }
    }
}

/// Cells that hold every digit once. It belongs to the [`Rules`](crate::variant::Rules) that gave it, which know its cells.
///
/// It displays as `row 1`, and with `{:#}` as `r1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(crate) index: u16,
    pub(crate) family: Family,
    pub(crate) number: u16,
}

impl House {
    /// Where it comes in its rules' `houses`, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// What it is.
    pub const fn family(self) -> Family {
        self.family
    }

    /// Which of its family it is, from 1.
    pub const fn number(self) -> usize {
        self.number as usize
    }
}

/// Candidates of which exactly one is true. It displays as `r1c2` or `b3n5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    House(House, Digit),
}
