//! The one kernel of fish, naked subsets and hidden subsets.
//!
//! Cut a plane out of the cube. Each of its lines is a block, and so is each line across. When the
//! candidates of n lines lie in only n lines across, those n true candidates use up the lines across, and
//! every other candidate there is false.

use sudocube_core::{AnyBoard, BitSet, Board, CONTINUE, Candidates, Cells, Digit, Flow, House, Slots};

/// Visits each `size` lines, of two candidates or more each, that lie in exactly `size` lines across.
#[inline]
pub(crate) fn for_each_subset<B: AnyBoard>(
    plane: &[B::Digits],
    size: usize,
    visit: impl FnMut(B::Digits, B::Digits) -> Flow,
) -> Flow {
    let usable = lines_that::<B>(plane, |line| line.has_several() && line.len() <= size);
    for_each_choice(plane, usable, size, size, visit)
}

/// The lines of `plane` that `fit`.
#[inline]
pub(crate) fn lines_that<B: AnyBoard>(plane: &[B::Digits], fit: impl Fn(B::Digits) -> bool) -> B::Digits {
    B::digits_from_bits(plane.iter().rfold(0, |higher, &line| higher << 1 | u16::from(fit(line))))
}

/// Visits each `count` of the `usable` lines that lie in exactly `width` lines across. They come by highest line, then
/// next highest.
#[inline]
pub(crate) fn for_each_choice<Lines: BitSet>(
    plane: &[Lines],
    usable: Lines,
    count: usize,
    width: usize,
    mut visit: impl FnMut(Lines, Lines) -> Flow,
) -> Flow {
    if usable.len() < count {
        return CONTINUE;
    }
    extend(plane, usable, count, width, [Lines::NONE; 2], &mut visit)
}

fn extend<Lines: BitSet>(
    plane: &[Lines],
    usable: Lines,
    missing: usize,
    width: usize,
    [lines, across]: [Lines; 2],
    visit: &mut impl FnMut(Lines, Lines) -> Flow,
) -> Flow {
    let mut lower = Lines::NONE;
    let mut lower_count = 0;
    for line in usable.iter() {
        let lines = lines | Lines::only(line);
        let across = across | plane[Lines::bit_of(line)];
        if across.len() > width {
            continue;
        }
        if missing == 1 && across.len() == width {
            visit(lines, across)?;
        } else if missing > 1 && lower_count + 1 >= missing {
            extend(plane, lower, missing - 1, width, [lines, across], visit)?;
        }
        lower = lower | Lines::only(line);
        lower_count += 1;
    }
    CONTINUE
}

/// A plane of the classic board: nine lines, each with the positions of its open candidates.
#[derive(Clone, Copy)]
pub(crate) struct Plane(pub [Slots; 9]);

impl Plane {
    /// A line for each digit, with its places in `house`.
    #[inline]
    pub fn of_house(board: &Board, house: House) -> Self {
        Self::in_house(board.open(), house)
    }

    /// `of_house`, for candidates that are not a board's.
    #[inline]
    pub fn in_house(open: &Candidates, house: House) -> Self {
        Self::from_fn(|at| open[Digit::from_index(at)].slots_in(house))
    }

    /// A line for each of `lines`, with the places of `digit` there.
    #[inline]
    pub fn of_digit(board: &Board, digit: Digit, lines: [House; 9]) -> Self {
        Self::in_lines(board.places(digit), lines)
    }

    /// `of_digit`, for places that are not a board's.
    #[inline]
    pub fn in_lines(places: Cells, lines: [House; 9]) -> Self {
        Self::from_fn(|at| places.slots_in(lines[at]))
    }

    /// A plain loop, since `array::from_fn` is not inlined here.
    #[inline]
    fn from_fn(line: impl Fn(usize) -> Slots) -> Self {
        let mut plane = Self([Slots::NONE; 9]);
        for at in 0..9 {
            plane.0[at] = line(at);
        }
        plane
    }

    /// The same plane with lines and lines across swapped.
    #[inline]
    pub fn transposed(&self) -> Self {
        let across = |at: usize| (0..9).map(|line| (self.0[line].bits() >> at & 1) << line).sum();
        Self::from_fn(|at| Slots::from_bits(across(at)))
    }

    /// Visits each `size` lines, of two candidates or more each, that lie in exactly `size` lines across.
    /// They come by highest line, then next highest.
    #[inline]
    pub fn for_each_subset(&self, size: usize, visit: impl FnMut(Slots, Slots) -> Flow) -> Flow {
        let fits = |line: usize| u16::from((2..=size).contains(&self.0[line].len())) << line;
        let usable = Slots::from_bits((0..9).map(fits).sum());
        for_each_choice(&self.0, usable, size, size, visit)
    }
}
