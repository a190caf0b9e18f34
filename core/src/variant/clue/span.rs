//! The totals that cells can reach if they all differ.

use super::combinations;
use crate::variant::geometry::SIDE;
use crate::variant::{Digit, Digits};

/// With no more totals than this to reach, going through their combinations pays.
const FEW_TOTALS: i32 = 2;

/// The totals of some cells that all differ: from `low` to `high`, perhaps with gaps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) low: i32,
    pub(super) high: i32,
    /// Bit `i` is clear if the total `low + i` is out of reach. Gaps are known for up to two open cells.
    pub(super) reach: u64,
    open: usize,
    /// The digits of the cells that have one left.
    settled: Digits,
    /// The digits of the open cells at the lowest total, and at the highest.
    lowest: Digits,
    highest: Digits,
}

impl Span {
    /// `None` if the cells cannot all differ.
    #[inline]
    pub(super) fn of(cells: &[Digits]) -> Option<Self> {
        let mut settled = Digits::NONE;
        let mut available = Digits::NONE;
        let mut base = 0;
        for &digits in cells {
            if digits.has_several() {
                available |= digits;
            } else {
                base += digits.first().filter(|&digit| !settled.contains(digit))?.value();
                settled |= digits;
            }
        }
        available -= settled;
        let mut span = Self {
            low: base,
            high: base,
            reach: 1,
            open: 0,
            settled,
            lowest: Digits::NONE,
            highest: Digits::NONE,
        };
        let mut last_two = [Digits::NONE; 2];
        for digits in cells.iter().filter(|digits| digits.has_several()).map(|&digits| digits - settled) {
            // Each cell takes the nearest digit to its extreme that no other has taken.
            let low = ((available - span.lowest) & from(digits.first()?)).first()?;
            let high = ((available - span.highest) & up_to(digits.last()?)).last()?;
            span.lowest.insert(low);
            span.highest.insert(high);
            span.low += low.value();
            span.high += high.value();
            span.open += 1;
            last_two = [digits, last_two[0]];
        }
        let [one, other] = last_two;
        span.reach = match span.open {
            0 => 1,
            1 => values(one) >> (span.low - base),
            2 => {
                one.iter().fold(0, |sums, digit| sums | values(other.without(digit)) << digit.value())
                    >> (span.low - base)
            }
            _ => u64::MAX >> (63 - (span.high - span.low).clamp(0, 63)),
        };
        (span.low <= span.high).then_some(span)
    }

    /// Keeps the digits that fit a total of `wanted`, which is like `reach`. Returns digits that the cells must hold.
    #[inline]
    pub(super) fn narrow_to_set(&self, cells: &mut [Digits], wanted: u64) -> Option<Digits> {
        if wanted == self.reach && self.high > self.low {
            return Some(Digits::NONE);
        }
        if self.open > 2 {
            let high = self.low + wanted.checked_ilog2()? as i32;
            return self.narrow_to_range(cells, self.low + wanted.trailing_zeros() as i32, high);
        }
        // Bit `i` stands for the open cells adding up to `i`.
        let totals = wanted << self.lowest.total();
        let fitting = |totals: u64| Digits::from_bits((totals >> 1) as u16) - self.settled;
        let mut open = cells.iter_mut().filter(|digits| digits.has_several());
        match (open.next(), open.next()) {
            (Some(one), Some(other)) => {
                let mut partners = Digits::NONE;
                for digit in one.iter() {
                    let fit = (fitting(totals >> digit.value()) & *other).without(digit);
                    partners |= fit;
                    *one = if fit.is_empty() { one.without(digit) } else { *one };
                }
                *other = partners;
                let both = *one | *other;
                Some(if both.len() == 2 { both } else { Digits::NONE })
            }
            (Some(one), None) => {
                *one &= fitting(totals);
                Some(Digits::NONE)
            }
            (None, _) => Some(Digits::NONE),
        }
    }

    /// Keeps the digits that fit a total from `low` to `high`. Returns digits that the cells must hold.
    pub(super) fn narrow_to_range(&self, cells: &mut [Digits], low: i32, high: i32) -> Option<Digits> {
        if high - low < FEW_TOTALS {
            let mut supported = [Digits::NONE; SIDE];
            let held = (low..=high).filter_map(|total| combinations::add_up(cells, total, &mut supported));
            let held = held.reduce(|common, digits| common & digits)?;
            cells.copy_from_slice(&supported[..cells.len()]);
            return Some(held);
        }
        // The other cells take at least all but one of the lowest digits, and at most all but one of the highest.
        if let (Some(top), Some(bottom)) = (self.lowest.last(), self.highest.first()) {
            let fitting =
                Digits::between(bottom.value() - (self.high - low), top.value() + (high - self.low));
            cells.iter_mut().filter(|digits| digits.has_several()).for_each(|digits| *digits &= fitting);
        }
        Some(Digits::NONE)
    }
}

/// Bit `i` stands for the digit of value `i`.
fn values(digits: Digits) -> u64 {
    u64::from(digits.bits()) << 1
}

fn from(digit: Digit) -> Digits {
    Digits::from_bits(u16::MAX << digit.index())
}

fn up_to(digit: Digit) -> Digits {
    Digits::from_bits(u16::MAX >> (SIDE - 1 - digit.index()))
}
