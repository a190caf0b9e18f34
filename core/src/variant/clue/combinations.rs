//! Cells that all differ: which sets of digits they can hold, and where each digit can then go.
//!
//! Both functions take at most 16 cells, and add what they find to `supported`, so that a rule with several
//! cases can call them once for each.

use std::sync::LazyLock;

use crate::variant::geometry::SIDE;
use crate::variant::{Digits, Size};

/// What all 16 digits add up to.
const HIGHEST_TOTAL: usize = SIDE * (SIDE + 1) / 2;

/// The sets of `count` digits that add up to `total`, those with the lowest top digit first.
pub fn with_total(count: usize, total: i32) -> &'static [Digits] {
    static SETS: LazyLock<Vec<[Vec<Digits>; HIGHEST_TOTAL + 1]>> = LazyLock::new(|| {
        let mut sets = vec![[const { Vec::new() }; HIGHEST_TOTAL + 1]; SIDE + 1];
        for set in (0..=Size::MAX.digits().bits()).map(Digits::from_bits) {
            sets[set.len()][set.total() as usize].push(set);
        }
        sets
    });
    let sets = SETS.get(count).zip(usize::try_from(total).ok()).and_then(|(sets, total)| sets.get(total));
    sets.map_or(&[], Vec::as_slice)
}

/// Whether the cells may hold exactly the digits of `set`, as far as naked and hidden singles tell.
#[inline]
pub fn arrange(cells: &[Digits], set: Digits, supported: &mut [Digits]) -> bool {
    let mut left = [Digits::NONE; SIDE];
    let left = &mut left[..cells.len()];
    left.iter_mut().zip(cells).for_each(|(left, &digits)| *left = digits & set);
    loop {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut settled = Digits::NONE;
        let mut is_broken = false;
        for &digits in left.iter() {
            twice |= once & digits;
            once |= digits;
            let single = if digits.has_several() { Digits::NONE } else { digits };
            is_broken |= digits.is_empty() | settled.intersects(single);
            settled |= single;
        }
        if is_broken || once != set {
            return false;
        }
        let hidden = once - twice - settled;
        if hidden.is_empty() && !settled.intersects(twice) {
            supported.iter_mut().zip(left).for_each(|(supported, left)| *supported |= *left);
            return true;
        }
        for digits in left.iter_mut().filter(|digits| digits.has_several()) {
            let forced = *digits & hidden;
            if forced.has_several() {
                return false;
            }
            *digits = if forced.is_empty() { *digits - settled } else { forced };
        }
    }
}

/// The digits that the cells hold whenever they add up to `total`, or `None` if they cannot.
pub fn add_up(cells: &[Digits], total: i32, supported: &mut [Digits]) -> Option<Digits> {
    let mut open = [Digits::NONE; SIDE];
    let mut count = 0;
    let mut settled = Digits::NONE;
    let mut available = Digits::NONE;
    let mut rest = total;
    for &digits in cells {
        if digits.has_several() {
            open[count] = digits;
            count += 1;
            available |= digits;
        } else {
            rest -= digits.first().filter(|&digit| !settled.contains(digit))?.value();
            settled |= digits;
        }
    }
    available -= settled;

    let mut found = [Digits::NONE; SIDE];
    let mut held = None;
    for &set in with_total(count, rest).iter().take_while(|&&set| set <= available) {
        if set.is_subset(available) && arrange(&open[..count], set, &mut found) {
            held = Some(held.unwrap_or(set) & set);
        }
    }
    let held = held?;
    let mut found = found.into_iter();
    for (supported, &digits) in supported.iter_mut().zip(cells) {
        *supported |= if digits.has_several() { found.next()? } else { digits };
    }
    Some(held | settled)
}
