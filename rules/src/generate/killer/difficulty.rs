//! How hard a killer is meant to be, and the cages that go with that.

use std::ops::RangeInclusive;

use sudocube_core::variant::Size;

/// What it takes to solve a killer. The first three follow the grades of the strategy `human`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// Singles, the combinations of a cage, and the one cell that the cages leave of a house.
    Easy,
    /// Also locked digits, naked pairs, sums of two cells, and a cage with one more house or cell.
    Medium,
    /// Also sums of up to four cells.
    Hard,
    /// Anything more.
    Harder,
}

impl Difficulty {
    /// All of them, the easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Harder];

    pub(super) fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&other| other < self)
    }

    /// The most cells of a cage. One with a cell for each digit would say nothing.
    pub(super) fn largest_cage(self, size: Size) -> usize {
        let largest = match self {
            Self::Easy => 4,
            Self::Medium => 5,
            Self::Hard => 6,
            Self::Harder => 7,
        };
        largest.min(size.side() - 1)
    }

    /// The numbers of cages to aim at.
    pub(super) fn cage_counts(self, size: Size) -> RangeInclusive<usize> {
        // The mean cells of a cage on a 9×9, in hundredths.
        let (smallest_mean, largest_mean) = match self {
            Self::Easy => (240, 270),
            Self::Medium => (265, 305),
            Self::Hard => (300, 345),
            Self::Harder => (320, 370),
        };
        // A smaller board has less room for large cages, and on a larger one a total says less.
        let side = size.side();
        let classic = Size::CLASSIC.side();
        let scaled = |mean: usize| 220 + (mean - 220) * side.min(classic).pow(2) / side.max(classic).pow(2);
        100 * size.area() / scaled(largest_mean)..=100 * size.area() / scaled(smallest_mean)
    }
}
