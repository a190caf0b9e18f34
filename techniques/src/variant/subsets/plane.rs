//! The one kernel of fish, naked subsets and hidden subsets.
//!
//! Cut a plane out of the cube. Each of its lines is a block, and so is each line across. When the candidates of n
//! lines lie in only n lines across, those n true candidates use up the lines across.

use sudocube_core::variant::SIDE;
use sudocube_core::variant::{Board, Cells, Digit, Digits, House};
use sudocube_core::{Axis, CONTINUE, Flow};

/// A set of lines, each named by the digit that has its index.
pub(crate) type Lines = Digits;

/// Each line, with the lines across in which it has an open candidate.
#[derive(Clone, Copy)]
pub(crate) struct Plane(pub [Lines; SIDE]);

/// Those of `items` that `lines` stand for.
pub(crate) fn pick<T: Copy>(items: &[T], lines: Lines) -> impl Iterator<Item = T> {
    lines.iter().map(|line| items[line.index()])
}

impl Plane {
    /// A line for each cell of `house`, with its digits.
    #[inline]
    pub fn of_house(board: &Board, house: House) -> Self {
        let mut plane = Self([Lines::NONE; SIDE]);
        plane
            .0
            .iter_mut()
            .zip(board.rules().members(house))
            .for_each(|(line, &cell)| *line = board.digits(cell));
        plane
    }

    /// A line for each row, or each column, with its `places`.
    #[inline]
    pub fn of_places(places: Cells, axis: Axis) -> Self {
        let rows = Self(std::array::from_fn(|row| Lines::from_bits(places.columns_in(row))));
        if axis == Axis::Row { rows } else { rows.transposed() }
    }

    /// The same plane with lines and lines across swapped.
    #[inline]
    pub fn transposed(&self) -> Self {
        let mut plane = Self([Lines::NONE; SIDE]);
        for (at, line) in self.0.iter().enumerate() {
            line.iter().for_each(|across| plane.0[across.index()].insert(Digit::from_index(at)));
        }
        plane
    }

    /// The lines that `fit`.
    #[inline]
    pub fn lines(&self, fit: impl Fn(Lines) -> bool) -> Lines {
        Lines::from_bits(self.0.iter().rfold(0, |higher, &line| higher << 1 | u16::from(fit(line))))
    }

    /// Visits each `size` lines, of two candidates or more each, that lie in exactly `size` lines across.
    #[inline]
    pub fn for_each_subset(&self, size: usize, visit: impl FnMut(Lines, Lines) -> Flow) -> Flow {
        self.for_each_choice(self.lines(|line| line.has_several() && line.len() <= size), size, size, visit)
    }

    /// Visits each `count` of the `usable` lines that lie in exactly `width` lines across, by highest line.
    #[inline]
    pub fn for_each_choice(
        &self,
        usable: Lines,
        count: usize,
        width: usize,
        mut visit: impl FnMut(Lines, Lines) -> Flow,
    ) -> Flow {
        if usable.len() < count {
            return CONTINUE;
        }
        self.extend(usable, count, width, [Lines::NONE; 2], &mut visit)
    }

    fn extend(
        &self,
        usable: Lines,
        missing: usize,
        width: usize,
        [lines, across]: [Lines; 2],
        visit: &mut impl FnMut(Lines, Lines) -> Flow,
    ) -> Flow {
        let (mut lower, mut lower_count) = (Lines::NONE, 0);
        for line in usable.iter() {
            let (lines, across) = (lines | Lines::only(line), across | self.0[line.index()]);
            if across.len() > width {
                continue;
            }
            if missing == 1 && across.len() == width {
                visit(lines, across)?;
            } else if missing > 1 && lower_count + 1 >= missing {
                self.extend(lower, missing - 1, width, [lines, across], visit)?;
            }
            lower.insert(line);
            lower_count += 1;
        }
        CONTINUE
    }
}
