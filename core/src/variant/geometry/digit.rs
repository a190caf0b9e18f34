use super::SIDE;
use crate::bit_set::bit_set;

const SYMBOLS: &[u8; SIDE] = b"123456789ABCDEFG";

/// One of 1 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit written as `value`, 1 to 16.
    #[inline]
    pub fn new(value: i32) -> Option<Self> {
        (1..=SIDE as i32).contains(&value).then(|| Self(value as u8 - 1))
    }

    /// The digit at `index`, 0 to 15.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < SIDE);
        Self(index as u8)
    }

    /// 0 to 15, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % SIDE
    }

    /// 1 to 16, for sums.
    #[inline]
    pub const fn value(self) -> i32 {
        self.0 as i32 + 1
    }

    /// Its one character, from `123456789ABCDEFG`.
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }
}

/// A set of digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u16);

bit_set!(Digits(u16) of Digit, all: u16::MAX, bit: |digit: Digit| 1 << digit.0, item: Digit::from_index);

impl Digits {
    /// The digits from `low` to `high`. Either may lie outside 1 to 16.
    #[inline]
    pub fn between(low: i32, high: i32) -> Self {
        let up_to = |value: i32| (1_u32 << value.clamp(0, SIDE as i32)) - 1;
        Self((up_to(high) & !up_to(low - 1)) as u16)
    }

    /// The set whose bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The highest member.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit(index as u8))
    }

    /// What the members add up to.
    #[inline]
    pub fn total(self) -> i32 {
        self.iter().map(Digit::value).sum()
    }
}
