//! The classic notation: `r1c78`, `(3)r1c7`, `b1n5`. Numbers above 9 are written out, and never run together.

use std::fmt::{self, Debug, Display, Formatter};

use itertools::Itertools;

use super::{Block, Candidate, Candidates, Cell, Cells, Digit, Digits, Family, House, Size};
use crate::notation::list;

/// `179`. On a large board `{1,2}` and `{7,12}`, which would be misread if they ran together.
fn numbers(numbers: &[usize], is_large: bool) -> String {
    let is_unclear = match numbers {
        [_] => false,
        [1, 2..=6] => is_large,
        several => several.iter().any(|&number| number > 9),
    };
    if is_unclear { format!("{{{}}}", numbers.iter().format(",")) } else { numbers.iter().join("") }
}

/// Groups pairs by their first number, then joins the groups that have the same second numbers.
fn rectangles(pairs: impl Iterator<Item = (usize, usize)>) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut groups: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
    for (line, members) in &pairs.sorted().chunk_by(|pair| pair.0) {
        let across = members.map(|pair| pair.1).collect_vec();
        match groups.iter_mut().find(|(_, known)| *known == across) {
            Some((lines, _)) => lines.push(line),
            None => groups.push((vec![line], across)),
        }
    }
    groups
}

/// Sets are written for a size, since `r12` is two rows of a small board and one of a large one.
impl Size {
    /// `179`; from size 10, `{1,2}` and `{7,12}` where the figures would run together.
    pub fn digits_text(self, digits: Digits) -> String {
        numbers(&digits.iter().map(|digit| digit.index() + 1).collect_vec(), self > Self::CLASSIC)
    }

    /// `r1c78,r2c9`.
    pub fn cells_text(self, cells: Cells) -> String {
        self.rectangles(cells).join(",")
    }

    /// `r1c78` and `r2c9`: as few as grouping by rows or by columns gives.
    pub(crate) fn rectangles(self, cells: Cells) -> Vec<String> {
        let by_row = rectangles(cells.iter().map(|cell| (cell.row() + 1, cell.column() + 1)));
        let by_column = rectangles(cells.iter().map(|cell| (cell.column() + 1, cell.row() + 1)));
        let by_column = by_column
            .into_iter()
            .map(|(columns, rows)| (rows, columns))
            .sorted_by_key(|(rows, columns)| (rows[0], columns[0]))
            .collect_vec();
        let is_large = self > Self::CLASSIC;
        let fewest = std::cmp::min_by_key(by_row, by_column, Vec::len);
        fewest
            .iter()
            .map(|(rows, columns)| format!("r{}c{}", numbers(rows, is_large), numbers(columns, is_large)))
            .collect()
    }

    /// `(3)r1c78,(45)r2c1`.
    pub fn candidates_text(self, candidates: &Candidates) -> String {
        let text = |(digits, cells)| format!("({}){}", self.digits_text(digits), self.cells_text(cells));
        candidates.by_cells().into_iter().map(text).join(",")
    }
}

impl Candidates {
    /// Groups the digits that have the same cells.
    pub fn by_cells(&self) -> Vec<(Digits, Cells)> {
        let digits = self.digits();
        let sharing = |cells| digits.iter().filter(|&digit| self.places(digit) == cells).collect();
        digits.iter().map(|digit| self.places(digit)).unique().map(|cells| (sharing(cells), cells)).collect()
    }
}

impl House {
    /// `rows 1 and 5 and box 3`.
    pub fn names(houses: impl IntoIterator<Item = Self>) -> String {
        let part = |(family, houses): (Family, _)| {
            let numbers = Iterator::map(houses, Self::number).sorted().collect_vec();
            let ending = match family {
                _ if numbers.len() == 1 => "",
                Family::Box => "es",
                _ => "s",
            };
            format!("{}{ending} {}", family.noun(), list(numbers))
        };
        list(houses.into_iter().sorted().chunk_by(|house| house.family()).into_iter().map(part))
    }
}

impl Digits {
    /// `2, 3 or 7`, and for a run of four or more, `2 to 5`.
    pub fn choices(self) -> String {
        const SHORTEST_RUN: usize = 4;
        let digits = self.iter().collect_vec();
        let runs = digits.chunk_by(|one, next| one.value() + 1 == next.value());
        crate::notation::alternatives(runs.flat_map(|run| match run {
            [first, .., last] if run.len() >= SHORTEST_RUN => vec![format!("{first} to {last}")],
            _ => run.iter().map(Digit::to_string).collect(),
        }))
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

impl Display for Digit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.value(), f)
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl Display for Candidate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

impl Display for House {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{}{}", self.family.letter(), self.number)
        } else {
            write!(f, "{} {}", self.family.noun(), self.number)
        }
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(house, digit) => write!(f, "{house:#}n{digit}"),
        }
    }
}

macro_rules! debug {
    (as_displayed: $($item:ty),*; as_members: $($set:ty),*) => {
        $(impl Debug for $item {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        })*
        $(impl Debug for $set {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        })*
    };
}

debug!(as_displayed: Digit, Cell, Candidate, House, Block; as_members: Cells, Candidates);
