//! Two sets of cells that hold the same digits, as often each. Houses that overlap leave such sets.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Clue, Condition, Reason, View};
use crate::notation::{alternatives, list};
use crate::variant::geometry::SIDE;
use crate::variant::label::Label;
use crate::variant::{Cell, Cells, Digit, Digits, Size};

/// The first half of the cells and the second hold the same digits.
#[derive(Debug)]
pub struct SameDigits;

impl SameDigits {
    /// The halves must be equally long.
    pub(crate) fn clue(
        first: impl IntoIterator<Item = Cell>,
        second: impl IntoIterator<Item = Cell>,
    ) -> Clue {
        let cells = first.into_iter().chain(second).collect();
        Clue { label: Label::plain("same"), cells, condition: Box::new(Self), equation: None }
    }
}

/// How often each digit comes: the digits that come once or more, those that come twice or more, and so on.
#[derive(Default)]
struct Multiset(SmallVec<[Digits; SIDE]>);

impl Multiset {
    #[inline]
    fn add(&mut self, mut digits: Digits) {
        for level in &mut self.0 {
            (*level, digits) = (*level | digits, *level & digits);
        }
        if !digits.is_empty() {
            self.0.push(digits);
        }
    }

    /// Level by level, what it has beyond `other`.
    #[inline]
    fn beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Digits> + 'a {
        self.0.iter().enumerate().map(|(at, &level)| level - other.0.get(at).copied().unwrap_or_default())
    }
}

/// The digits of one half.
#[derive(Default)]
struct Counts {
    settled: Multiset,
    /// The settled ones are among these.
    possible: Multiset,
    open_cells: usize,
}

impl Counts {
    #[inline]
    fn of(half: &[Digits]) -> Self {
        let mut counts = Self::default();
        for &digits in half {
            counts.possible.add(digits);
            if digits.has_several() { counts.open_cells += 1 } else { counts.settled.add(digits) }
        }
        counts
    }
}

/// What the other half asks of the open cells of one.
struct Demands {
    /// The digits of which the other half has more.
    missing: Digits,
    /// Those of them that have too few places.
    unmatched: Digits,
    /// Those of them that need all their places.
    forced: Digits,
    /// How many cells the missing digits take.
    cells_needed: usize,
    /// The digits of which the other half has no room for more.
    spent: Digits,
}

impl Demands {
    #[inline]
    fn on(own: &Counts, other: &Counts) -> Self {
        let missing: Digits = other.settled.beyond(&own.settled).collect();
        Self {
            missing,
            unmatched: other.settled.beyond(&own.possible).collect(),
            forced: missing - own.possible.beyond(&other.settled).collect(),
            cells_needed: other.settled.beyond(&own.settled).map(Digits::len).sum(),
            spent: Size::MAX.digits() - other.possible.beyond(&own.settled).collect(),
        }
    }
}

fn open_cells(cells: &[Cell], digits: &[Digits], with: Digits) -> Cells {
    cells
        .iter()
        .zip(digits)
        .filter(|it| it.1.has_several() && it.1.intersects(with))
        .map(|it| *it.0)
        .collect()
}

impl Condition for SameDigits {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let (first, second) = digits.split_at(digits.len() / 2);
        first.iter().sorted().eq(second.iter().sorted())
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let (first, second) = cells.split_at_mut(cells.len() / 2);
        let counts = [Counts::of(first), Counts::of(second)];
        for (half, own, other) in [(first, &counts[0], &counts[1]), (second, &counts[1], &counts[0])] {
            let demands = Demands::on(own, other);
            if !demands.unmatched.is_empty() || demands.cells_needed > own.open_cells {
                return None;
            }
            for digits in half.iter_mut().filter(|digits| digits.has_several()) {
                if digits.intersects(demands.forced) {
                    *digits &= demands.forced;
                } else if demands.cells_needed == own.open_cells {
                    *digits &= demands.missing;
                } else {
                    *digits -= demands.spent;
                }
            }
        }
        Some(Digits::NONE)
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let middle = view.cells.len() / 2;
        let mut reasons = Vec::new();
        for (own, other) in [(0..middle, middle..2 * middle), (middle..2 * middle, 0..middle)] {
            let counts = Counts::of(&view.digits[own.clone()]);
            let demands = Demands::on(&counts, &Counts::of(&view.digits[other.clone()]));
            let with = |digits| open_cells(&view.cells[own.clone()], &view.digits[own.clone()], digits);
            let narrowed = |cells: Cells, allowed: Digits| {
                let keep = |(&cell, &digits)| if cells.contains(cell) { digits & allowed } else { digits };
                view.cells.iter().zip(view.digits).map(keep).collect_vec()
            };
            if let Some(digit) = demands.unmatched.first() {
                return vec![Reason::broken(1, format!("the {digit} on one side has no match on the other"))];
            }
            let open = with(view.rules.size().digits());
            let missing = list(demands.missing.iter());
            if demands.cells_needed > counts.open_cells {
                return vec![Reason::broken(2, format!("too few cells are left to match {missing}"))];
            }
            if demands.cells_needed == counts.open_cells && !open.is_empty() {
                let clause = format!("matching {missing} takes all of {}", list(open.iter()));
                reasons.push(Reason::keeping(
                    &narrowed(open, demands.missing),
                    demands.missing.len(),
                    clause,
                ));
            }
            for digit in demands.missing.iter() {
                let places = with(Digits::only(digit));
                let is_forced = demands.forced.contains(digit);
                let names = if is_forced { list(places.iter()) } else { alternatives(places.iter()) };
                let kept = narrowed(if is_forced { places } else { Cells::NONE }, Digits::only(digit));
                let clause = format!("the {digit} on the other side can only be matched in {names}");
                reasons.push(Reason { needed: vec![(digit, places)], ..Reason::keeping(&kept, 1, clause) });
            }
            let unsettled = view.digits[own.clone()].iter().copied().filter(|digits| digits.has_several());
            let spent = demands.spent & unsettled.collect();
            if !spent.is_empty() {
                let clause = format!(
                    "the other side has no match for {} in {}",
                    alternatives(spent.iter()),
                    alternatives(with(spent).iter())
                );
                let kept = narrowed(open, view.rules.size().digits() - spent);
                reasons.push(Reason::keeping(&kept, spent.len(), clause));
            }
        }
        reasons
    }
}
