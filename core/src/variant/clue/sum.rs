//! The condition of every clue that is an equation.
//!
//! Its cells are split into parts that have one weight and all differ. Each part can reach a span of totals. Taking
//! every part at its least leaves some slack to the equation's total, and a part's total stays possible if the other
//! parts can use up exactly the slack that it leaves.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;

use super::span::Span;
use super::{Clue, Condition, Equation};
use crate::variant::geometry::{Ones, SIDE};
use crate::variant::label::Label;
use crate::variant::{Cell, Cells, Digit, Digits};

#[derive(Debug)]
struct Part {
    cells: Range<usize>,
    weight: i32,
}

impl Part {
    /// The slack that it uses at the total `span.low + above`.
    #[inline]
    fn slack_used(&self, span: &Span, above: usize) -> u32 {
        let steps = if self.weight > 0 { above as i32 } else { span.high - span.low - above as i32 };
        (steps * self.weight.abs()) as u32
    }
}

/// The condition that some cells, each with a weight, add up to a total.
#[derive(Debug)]
pub struct Sum {
    parts: SmallVec<[Part; 4]>,
    total: i32,
}

impl Sum {
    /// The clue that `equation` holds, where `peers` has the cells that differ from each cell.
    pub(crate) fn clue(label: Label, equation: Equation, peers: &[Cells]) -> Clue {
        let terms = equation.terms();
        let weights = terms.iter().map(|&(_, weight)| weight).sorted_unstable().dedup();
        let cells_with = |weight| terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
        let (sum, cells) =
            Self::new(weights.map(|weight| (cells_with(weight), weight)), equation.total(), peers);
        Clue { label, cells: cells.into_vec(), condition: Box::new(sum), equation: Some(equation) }
    }

    /// The condition that these sets of cells, each with its weight, come to `total`; and the order of its cells.
    pub fn new(
        sets: impl IntoIterator<Item = (Cells, i32)>,
        total: i32,
        peers: &[Cells],
    ) -> (Self, SmallVec<[Cell; SIDE]>) {
        let mut cells = SmallVec::new();
        let mut parts = SmallVec::new();
        for (mut left, weight) in sets {
            while !left.is_empty() {
                let part = mutual_peers(left, peers);
                let start = cells.len();
                cells.extend(part.iter());
                parts.push(Part { cells: start..cells.len(), weight });
                left -= part;
            }
        }
        (Self { parts, total }, cells)
    }

    /// For slack too large for a word of bits: only the ends of each span count.
    fn narrow_by_ends(
        &self,
        cells: &mut [Digits],
        spans: &[Span],
        slack: i32,
        excess: i32,
    ) -> Option<Digits> {
        let mut held = Digits::NONE;
        for (part, span) in self.parts.iter().zip(spans) {
            let (rise, fall) = if part.weight > 0 { (slack, excess) } else { (excess, slack) };
            let low = span.low.max(span.high - fall / part.weight.abs());
            let high = span.high.min(span.low + rise / part.weight.abs());
            held |= span.narrow_to_range(&mut cells[part.cells.clone()], low, high)?;
        }
        Some(held)
    }
}

/// Many of `cells` that are all peers of each other, chosen greedily.
pub fn mutual_peers(mut cells: Cells, peers: &[Cells]) -> Cells {
    if cells.iter().all(|cell| cells.without(cell).is_subset(peers[cell.index()])) && cells.len() <= SIDE {
        return cells;
    }
    let mut chosen = Cells::NONE;
    let best =
        |cells: Cells| cells.iter().min_by_key(|cell: &Cell| Reverse((peers[cell.index()] & cells).len()));
    while let Some(cell) = best(cells).filter(|_| chosen.len() < SIDE) {
        chosen.insert(cell);
        cells &= peers[cell.index()];
    }
    chosen
}

impl Condition for Sum {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let total_of =
            |part: &Part| digits[part.cells.clone()].iter().map(|digit| digit.value()).sum::<i32>();
        self.parts.iter().map(|part| part.weight * total_of(part)).sum::<i32>() == self.total
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        if let [Part { weight: weight @ (1 | -1), .. }] = self.parts[..] {
            let mut supported = [Digits::NONE; SIDE];
            let held = super::combinations::add_up(cells, self.total * weight, &mut supported)?;
            cells.copy_from_slice(&supported[..cells.len()]);
            return Some(held);
        }
        let mut spans = SmallVec::<[Span; 8]>::new();
        let mut slack = self.total;
        let mut excess = -self.total;
        for part in &self.parts {
            let span = Span::of(&cells[part.cells.clone()])?;
            let ends = [span.low * part.weight, span.high * part.weight];
            slack -= ends[0].min(ends[1]);
            excess += ends[0].max(ends[1]);
            spans.push(span);
        }
        if slack < 0 || excess < 0 {
            return None;
        }
        if slack >= 64 || spans.iter().any(|span| span.high - span.low >= 64) {
            return self.narrow_by_ends(cells, &spans, slack, excess);
        }

        // Bit `i` of each is set if the parts before that one can use `i` of the slack.
        let mut usable_before = SmallVec::<[u64; 8]>::new();
        let mut usable = 1_u64;
        for (part, span) in self.parts.iter().zip(&spans) {
            usable_before.push(usable);
            let shifted =
                Ones::of([span.reach]).map(|above| usable.unbounded_shl(part.slack_used(span, above)));
            usable = shifted.fold(0, |all, bits| all | bits);
        }
        let mut to_use = usable & 1 << slack;
        if to_use == 0 {
            return None;
        }
        let mut held = Digits::NONE;
        for ((part, span), usable) in self.parts.iter().zip(&spans).zip(usable_before.iter()).rev() {
            let mut wanted = 0;
            let mut left_to_use = 0;
            for above in Ones::of([span.reach]) {
                let left = to_use.unbounded_shr(part.slack_used(span, above)) & usable;
                wanted |= u64::from(left != 0) << above;
                left_to_use |= left;
            }
            to_use = left_to_use;
            held |= span.narrow_to_set(&mut cells[part.cells.clone()], wanted)?;
        }
        Some(held)
    }
}
