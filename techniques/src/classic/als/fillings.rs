//! Sets of ways to fill two cells.

use std::ops::{BitAnd, BitOr, Sub};

use sudocube_core::{Digit, Digits};

/// A digit for a first cell and one for a second.
#[derive(Clone, Copy)]
pub(super) struct Filling {
    pub first: Digit,
    pub second: Digit,
}

/// A set of fillings: a 9×9 table in one word, with a row for each first digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fillings(u128);

impl Fillings {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);
    /// One digit in both cells: every tenth bit.
    pub const SAME_DIGIT: Self = Self(((1 << 90) - 1) / ((1 << 10) - 1));
    const FIRST_ROW: u128 = (1 << 9) - 1;
    /// Every ninth bit.
    const FIRST_COLUMN: u128 = Self::ALL.0 / Self::FIRST_ROW;

    #[inline]
    pub fn with_first(digit: Digit) -> Self {
        Self(Self::FIRST_ROW << (9 * digit.index()))
    }

    #[inline]
    pub fn with_second(digit: Digit) -> Self {
        Self(Self::FIRST_COLUMN << digit.index())
    }

    #[inline]
    pub fn with_either(digit: Digit) -> Self {
        Self::with_first(digit) | Self::with_second(digit)
    }

    /// Those that use up all of `digits`.
    #[inline]
    pub fn using(digits: Digits) -> Self {
        digits.iter().map(Self::with_either).fold(Self::ALL, Self::bitand)
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self - other == Self::NONE
    }

    #[inline]
    pub fn contains(self, Filling { first, second }: Filling) -> bool {
        self.0 >> (9 * first.index() + second.index()) & 1 == 1
    }

    /// Takes a member out.
    #[inline]
    pub fn pop(&mut self) -> Option<Filling> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(Filling { first: Digit::from_index(bit / 9), second: Digit::from_index(bit % 9) })
    }

    /// Whether one digit is in all of them. If so, it is in any one, which leaves two digits to try.
    #[inline]
    pub fn share_a_digit(mut self) -> bool {
        let Some(Filling { first, second }) = self.pop() else { return true };
        self.is_subset(Self::with_either(first)) | self.is_subset(Self::with_either(second))
    }
}

impl BitAnd for Fillings {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Fillings {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Fillings {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Self> for Fillings {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}
