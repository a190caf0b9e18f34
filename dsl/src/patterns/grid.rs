//! What a search needs of a board, whatever its size and rules.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};

use super::terms::{Count, Table, Truth, Type};

/// A set of cells, of digits or of houses, each known by a number.
pub(crate) trait Members:
    Copy + Eq + Hash + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const NONE: Self;

    fn len(self) -> usize;

    fn contains(self, member: usize) -> bool;

    /// Takes out the lowest.
    fn pop(&mut self) -> Option<usize>;

    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }

    fn is_within(self, other: Self) -> bool {
        self - other == Self::NONE
    }
}

/// A position, with the tables of its geometry and its open candidates.
///
/// The numbers of cells, digits and houses need not be dense, but their order is the order of a pattern's steps.
pub(crate) trait Grid {
    type Set: Members;
    type Candidates: Copy + Sub<Output = Self::Candidates>;
    /// A truth as the steps of its board have it.
    type Block;

    /// The values of a variable of this type.
    fn all(&self, r#type: Type) -> Self::Set;

    /// The cells with so many open digits.
    fn cells_with(&self, count: Count) -> Self::Set;

    /// The rows of a table, by the number of their key.
    fn table(&self, table: Table) -> &[Self::Set];

    fn block(&self, truth: Truth) -> Self::Block;

    /// The name of a block's house, unless it is a cell.
    fn house_of(block: &Self::Block) -> Option<String>;

    fn open(&self) -> &Self::Candidates;

    /// The digits or cells of `truth` that are among `live`.
    fn choices(&self, truth: Truth, live: &Self::Candidates) -> Self::Set;

    /// `live` without the rivals of one of those choices.
    fn after(&self, truth: Truth, choice: usize, live: &Self::Candidates) -> Self::Candidates;

    /// Takes out one of `candidates`, and gives its cell and its digit.
    fn pop(&self, candidates: &mut Self::Candidates) -> Option<(usize, usize)>;

    fn meet(&self, one: &Self::Candidates, other: &Self::Candidates) -> bool;

    fn is_empty(&self, candidates: &Self::Candidates) -> bool {
        !self.meet(candidates, candidates)
    }

    /// The digits that have a place in none of their layouts, and perhaps others.
    fn digits_with_strays(&self) -> Self::Set {
        self.all(Type::Digit)
    }

    /// Takes from `suspects` what some filling of a few `truths` leaves alive. Most of a search's time goes to this.
    fn acquit(
        &self,
        truths: &[Truth],
        suspects: &mut Self::Candidates,
        watch: &mut Watch<'_>,
    ) -> Result<(), Late> {
        acquit_from(self, truths, self.open(), suspects, watch)
    }
}

/// Takes from `suspects` what some filling of `truths` from `live` leaves alive.
pub(super) fn acquit_from<G: Grid + ?Sized>(
    grid: &G,
    truths: &[Truth],
    live: &G::Candidates,
    suspects: &mut G::Candidates,
    watch: &mut Watch<'_>,
) -> Result<(), Late> {
    let Some((&truth, rest)) = truths.split_first() else {
        *suspects = *suspects - *live;
        return Ok(());
    };
    watch.tick()?;
    let mut choices = grid.choices(truth, live);
    while let Some(choice) = choices.pop() {
        let live = grid.after(truth, choice, live);
        if rest.is_empty() {
            *suspects = *suspects - live;
        } else if grid.meet(suspects, &live) {
            acquit_from(grid, rest, &live, suspects, watch)?;
        }
    }
    Ok(())
}

/// Asks whether the time is up, but only now and then.
pub(crate) struct Watch<'a> {
    is_late: &'a dyn Fn() -> bool,
    ticks: u32,
}

/// The time is up, or the search is to stop for another reason.
pub(crate) struct Late;

impl<'a> Watch<'a> {
    pub const TICKS_BETWEEN_LOOKS: u32 = 4096;

    pub fn new(is_late: &'a dyn Fn() -> bool) -> Self {
        Self { is_late, ticks: 0 }
    }

    #[inline]
    pub fn tick(&mut self) -> Result<(), Late> {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(Self::TICKS_BETWEEN_LOOKS) && (self.is_late)() {
            Err(Late)
        } else {
            Ok(())
        }
    }
}
