//! The numbers of scripts. They are held in billionths, so that every machine gets the same results.

use std::ops::{Add, Neg, Sub};

use sudocube_core::Rating;

use crate::limits;

pub(crate) const PLACES: usize = 9;
const ONE: i128 = 10_i128.pow(PLACES as u32);
const TENTH: i128 = ONE / 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Number(i128);

impl Number {
    pub const ZERO: Self = Self(0);
    pub const TENTH: Self = Self(TENTH);
    /// The gap between two neighbouring numbers.
    pub const BILLIONTH: Self = Self(1);
    /// The most that a script can write, and the highest rating of a step.
    pub const MOST_WRITTEN: Self = Self::whole(limits::NUMBER);
    /// Above any number of a run, even a sum of ratings.
    pub const UNBOUNDED: Self = Self::whole(100 * limits::NUMBER_IN_A_RUN);
    const MOST_WORKED_OUT: Self = Self::whole(limits::NUMBER_IN_A_RUN);

    pub const fn whole(integer: i64) -> Self {
        Self(integer as i128 * ONE)
    }

    #[inline]
    pub const fn from_tenths(tenths: i64) -> Self {
        Self(tenths as i128 * TENTH)
    }

    /// The number with these digits before and after its point. Places beyond the ninth are dropped.
    pub fn from_digits(whole: &str, fraction: &str) -> Self {
        let fraction = fraction.bytes().chain(std::iter::repeat(b'0')).take(PLACES);
        let append =
            |so_far: i128, digit: u8| so_far.saturating_mul(10).saturating_add((digit - b'0').into());
        Self(whole.bytes().chain(fraction).fold(0, append)).saturated()
    }

    /// Rounded to the nearest, and a half away from 0.
    pub fn tenths(self) -> i64 {
        rounded_quotient(self.0, TENTH) as i64
    }

    /// Without its fraction.
    pub fn integer(self) -> i64 {
        (self.0 / ONE) as i64
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    /// The nearest rating.
    pub fn to_rating(self) -> Rating {
        Rating::from_tenths(self.clamp(Self::ZERO, Self::MOST_WRITTEN).tenths() as u64)
    }

    pub fn rounded_to_one_place(self) -> Self {
        Self::from_tenths(self.tenths())
    }

    /// The greatest multiple of `unit` that is not above it.
    pub fn floor_to(self, unit: Self) -> Self {
        Self(self.0 - self.0.rem_euclid(unit.0))
    }

    pub fn ceil_to(self, unit: Self) -> Self {
        -(-self).floor_to(unit)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Within the limit of what arithmetic can give.
    pub fn saturated(self) -> Self {
        self.clamp(-Self::MOST_WORKED_OUT, Self::MOST_WORKED_OUT)
    }

    pub fn times(self, other: Self) -> Self {
        // A product that overflows is still far beyond the limit once it is scaled back.
        let product = self.0.saturating_mul(other.0).clamp(i128::MIN / 2, i128::MAX / 2);
        Self(rounded_quotient(product, ONE)).saturated()
    }

    /// `divisor` is not 0, here and in the next two.
    pub fn divided_by(self, divisor: Self) -> Self {
        Self(rounded_quotient(self.0 * ONE, divisor.0))
    }

    pub fn whole_quotient(self, divisor: Self) -> Self {
        Self(self.0 / divisor.0 * ONE)
    }

    pub fn remainder(self, divisor: Self) -> Self {
        Self(self.0 % divisor.0)
    }
}

fn rounded_quotient(dividend: i128, divisor: i128) -> i128 {
    (dividend + dividend.signum() * (divisor.abs() / 2)) / divisor
}

impl From<usize> for Number {
    #[inline]
    fn from(count: usize) -> Self {
        Self::whole(count as i64)
    }
}

impl From<Rating> for Number {
    #[inline]
    fn from(rating: Rating) -> Self {
        Self::from_tenths(rating.tenths() as i64)
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Number {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
