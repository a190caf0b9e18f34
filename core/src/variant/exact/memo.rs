//! Remembers what clues said of their cells. A search comes back to the same digits in a few cells again and again.

use crate::variant::Digits;

/// The most cells of a clue that is remembered.
pub(super) const WIDTH: usize = 12;

/// So many answers, a quarter of a megabyte, still fit a processor's cache.
const BITS: u32 = 12;

/// The digits of a clue's cells, and none in the rest.
pub(super) type Row = [Digits; WIDTH];

/// What a clue says.
#[derive(Clone, Copy, Default)]
pub(super) struct Answer {
    /// The digits that are left; none if there is no filling.
    pub(super) left: Row,
    /// Digits that the cells must hold, and that none has to itself yet.
    pub(super) held: Digits,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Entry {
    asked: Row,
    job: u32,
    answer: Answer,
}

/// It starts with room for one answer, since most puzzles are solved before more would pay.
pub(super) struct Memo(Vec<Entry>);

impl Memo {
    pub(super) fn new() -> Self {
        Self(vec![Entry { job: u32::MAX, ..Entry::default() }])
    }

    pub(super) fn grow(&mut self) {
        self.0.resize(1 << BITS, self.0[0]);
    }

    /// `hash` must come from `mix`ing `asked` into `job`.
    #[inline]
    pub(super) fn answer(
        &mut self,
        job: u32,
        asked: &Row,
        hash: u64,
        work_out: impl FnOnce() -> Answer,
    ) -> &Answer {
        let at =
            (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BITS)) as usize & (self.0.len() - 1);
        let entry = &mut self.0[at];
        if entry.job != job || !are_same(&entry.asked, asked) {
            *entry = Entry { asked: *asked, job, answer: work_out() };
        }
        &entry.answer
    }
}

#[inline]
pub(super) fn mix(hash: u64, digits: Digits) -> u64 {
    hash.rotate_left(9) ^ u64::from(digits.bits())
}

/// As `==`, with no branch for each cell.
#[inline]
pub(super) fn are_same(one: &Row, other: &Row) -> bool {
    one.iter().zip(other).fold(0, |differing, (one, other)| differing | one.bits() ^ other.bits()) == 0
}
