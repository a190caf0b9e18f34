use super::{len_of_nine, table};
use crate::bit_set::bit_set;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The nine digits, ascending.
    pub const ALL: [Self; 9] = table!(9, |index| Self(index as u8));

    /// The digit written as `value`, 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit at `index`, 0 to 8.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// 0 to 8, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 9, as it is written.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0 + 1
    }
}

/// A set of digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u16);

bit_set!(Digits(u16) of Digit, all: 0x1ff, bit: |digit: Digit| 1 << digit.0, item: Digit::from_index);

impl Digits {
    /// How many digits it holds.
    #[inline]
    pub fn len(self) -> usize {
        len_of_nine(self.0)
    }

    /// The set whose bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0x1ff)
    }

    /// Bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }
}
