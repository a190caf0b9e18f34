use super::{Axis, Cell, House, Houses, Slots, table};
use crate::bit_set::bit_set;

/// A set of cells.
//
// A band of three rows takes one 32-bit lane, and a row ten bits of it. The tenth is always clear, so that
// carries stop there and all nine rows can be counted at once (`kernels::lanes`).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Cells(u128);

const fn shift_of_row(row: usize) -> usize {
    32 * (row / 3) + 10 * (row % 3)
}

const fn bit_of(cell: Cell) -> u128 {
    1 << (shift_of_row(cell.index() / 9) + cell.index() % 9)
}

const BAND: u128 = 0x1ff | 0x1ff << 10 | 0x1ff << 20;
static BITS: [u128; 81] = table!(81, |index| bit_of(Cell::ALL[index]));
static CELLS: [Cell; 128] = table!(128, |bit| Cell::ALL[(bit / 32 * 27 + bit % 32 - bit % 32 / 10) % 81]);

bit_set!(
    Cells(u128) of Cell,
    all: BAND | BAND << 32 | BAND << 64,
    bit: |cell: Cell| BITS[cell.index()],
    item: |bit: usize| CELLS[bit]
);

impl Cell {
    /// Where it lies among the [`bands`](Cells::bands).
    #[inline]
    pub(super) fn band_and_bit(self) -> (usize, usize) {
        static PLACES: [u8; 81] = table!(81, |index| bit_of(Cell::ALL[index]).trailing_zeros() as u8);
        let place = usize::from(PLACES[self.index()]);
        (place / 32 % 4, place % 32)
    }
}

impl Cells {
    /// How many cells it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells that see every member. With no member, all cells.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells that see at least one member.
    #[inline]
    pub fn any_peers(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }

    /// The houses that hold every member. With no member, none.
    #[inline]
    pub fn common_houses(self) -> Houses {
        let Some(first) = self.first() else { return Houses::NONE };
        first.houses().into_iter().filter(|house| self.is_subset(house.cells())).collect()
    }

    /// Where in `house` the members lie.
    #[inline]
    pub fn slots_in(self, house: House) -> Slots {
        let index = house.index_on_axis();
        let bands = self.bands();
        Slots::from_bits(match house.axis() {
            Axis::Row => bands[index / 3] >> (10 * (index % 3)),
            Axis::Column => {
                let gather = |band: u32| (band >> index & 0x10_0401).wrapping_mul(0x4_0201) >> 18 & 7;
                gather(bands[0]) | gather(bands[1]) << 3 | gather(bands[2]) << 6
            }
            _ => {
                let corner = bands[index / 3] >> (3 * (index % 3));
                corner & 7 | corner >> 7 & 0o70 | corner >> 14 & 0o700
            }
        } as u16)
    }

    /// A word for each band of three rows, in which a cell is bit `10 * (row % 3) + column`.
    #[doc(hidden)]
    #[inline]
    pub const fn bands(self) -> [u32; 3] {
        [self.0 as u32, (self.0 >> 32) as u32, (self.0 >> 64) as u32]
    }

    /// One of the `bands`, read where it lies.
    #[inline]
    pub(super) fn band(&self, band: usize) -> u32 {
        let lane = if cfg!(target_endian = "little") { band } else { 3 - band };
        bytemuck::cast_ref::<u128, [u32; 4]>(&self.0)[lane]
    }

    /// The three `bands` as one word, the first lowest.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// The inverse of `bits`. No bit outside `Cells::ALL` may be set.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        debug_assert!(bits & !Self::ALL.0 == 0);
        Self(bits)
    }

    pub(super) const fn of_house(house: House) -> Self {
        let mut bits = 0;
        let mut slot = 0;
        while slot < 9 {
            bits |= bit_of(house.cell(slot));
            slot += 1;
        }
        Self(bits)
    }

    pub(super) const fn peers_of(cell: Cell) -> Self {
        let lines = Self::of_house(cell.row()).0 | Self::of_house(cell.column()).0;
        Self((lines | Self::of_house(cell.r#box()).0) & !bit_of(cell))
    }
}
