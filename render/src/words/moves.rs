//! The forced moves that words may use, and the clashes that they end in.

use itertools::Itertools;
use sudocube_core::AnyBoard;
use sudocube_core::variant::{Block, Candidates, Cells, Digit, Digits, Family, House, Truth, Truths};

use super::Sight;
use crate::houses::Houses;

/// Something that must be so.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move<'a> {
    /// A truth has only these candidates left, which may be one.
    Confined(Block, Candidates),
    /// Some cells have only these candidates left, of as many digits, and can take each digit only once.
    Naked(Candidates),
    /// These digits have only as many cells left in a house.
    Hidden(House, Digits, Cells),
    /// In two rows a digit has only two columns left, or the other way round.
    Fish(Digit, [House; 2], [House; 2]),
    /// No filling of a clue has any of these.
    Unfit(&'a Truth, Candidates),
    /// Each filling of a clue has this digit in one of these cells.
    Needed(&'a Truth, Digit, Cells),
}

/// Something that cannot be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Clash<'a> {
    Empty(Block),
    /// These cells of a house have fewer digits left.
    FewDigits(Cells, Digits),
    /// These digits have fewer cells left in a house.
    FewCells(House, Digits, Cells),
    /// A clue has no filling left.
    Broken(&'a Truth),
}

impl Move<'_> {
    /// That the cells of `left` hold only those candidates, if they have as many digits, and none twice.
    pub fn naked(sight: &Sight<'_>, left: Candidates) -> Option<Self> {
        let cells = left.cells();
        let fits_once =
            |digit| left.places(digit).iter().tuple_combinations().all(|(one, other)| sight.sees(one, other));
        match cells.single() {
            Some(cell) => Some(Self::Confined(Block::Cell(cell), left)),
            None if cells.is_empty() || cells.len() != left.digits().len() => None,
            None => left.digits().iter().all(fits_once).then_some(Self::Naked(left)),
        }
    }

    /// That `truths` have only their part of `live` left, if that makes an intersection, a subset or an X-Wing.
    pub fn of_pattern(sight: &Sight<'_>, truths: &Truths, live: &Candidates) -> Option<Self> {
        let block = |truth: &Truth| if let Truth::Block(block) = truth { Some(*block) } else { None };
        let blocks: Vec<Block> = truths.iter().map(block).collect::<Option<_>>()?;
        let left = sight.board.grounds(truths) & *live;
        if blocks.iter().any(|&block| !sight.rules.candidates_of(block).intersects(&left)) {
            return None;
        }
        let in_house = |block: &Block| if let Block::House(house, _) = block { Some(*house) } else { None };
        let houses = blocks.iter().filter_map(in_house).collect_vec();
        match (&blocks[..], &houses[..]) {
            (&[block], _) => Some(Self::Confined(block, left)),
            (_, []) => Self::naked(sight, left),
            _ if houses.len() < blocks.len() => None,
            (_, &[house, ..]) if houses.iter().all_equal() => {
                (left.cells().len() == blocks.len()).then(|| Self::Hidden(house, left.digits(), left.cells()))
            }
            (_, &[one, other]) => {
                let across = match (one.family(), other.family()) {
                    (Family::Row, Family::Row) => Family::Column,
                    (Family::Column, Family::Column) => Family::Row,
                    _ => return None,
                };
                let cover = Houses::meeting(sight.rules, left.cells(), across).iter().collect_array()?;
                Some(Self::Fish(left.digits().single()?, [one, other], cover))
            }
            _ => None,
        }
    }

    pub fn rules_out(&self, sight: &Sight<'_>) -> Candidates {
        match *self {
            Self::Confined(_, left) => sight.common_rivals(&left),
            Self::Needed(_, digit, cells) => sight.common_rivals(&Candidates::of(Digits::only(digit), cells)),
            Self::Fish(digit, base, cover) => digit_outside(sight, digit, cover, base),
            Self::Naked(left) => {
                let struck = |digit| sight.common_rivals(&left.with_digits(Digits::only(digit)));
                left.digits().iter().map(struck).collect()
            }
            Self::Hidden(_, digits, cells) => sight.all_but(digits, cells),
            Self::Unfit(_, unfit) => unfit,
        }
    }

    /// The candidates of which those that are false by then make it hold.
    pub fn grounds(&self, sight: &Sight<'_>) -> Candidates {
        match *self {
            Self::Confined(truth, left) => sight.rules.candidates_of(truth) - left,
            Self::Naked(left) => sight.all_but(Digits::NONE, left.cells()) - left,
            Self::Hidden(house, digits, cells) => Candidates::of(digits, sight.rules.cells_of(house) - cells),
            Self::Fish(digit, base, cover) => digit_outside(sight, digit, base, cover),
            Self::Unfit(clue, _) | Self::Needed(clue, ..) => Clash::Broken(clue).grounds(sight),
        }
    }
}

/// `digit` in the cells of `houses` that are in none of `others`.
fn digit_outside(sight: &Sight<'_>, digit: Digit, houses: [House; 2], others: [House; 2]) -> Candidates {
    let cells = |houses: [House; 2]| Houses::from_iter(houses).cells(sight.rules);
    Candidates::of(Digits::only(digit), cells(houses) - cells(others))
}

impl<'a> Clash<'a> {
    /// That `truth` cannot hold.
    pub fn of(truth: &'a Truth) -> Self {
        match truth {
            Truth::Block(block) => Self::Empty(*block),
            _ => Self::Broken(truth),
        }
    }

    pub fn grounds(&self, sight: &Sight<'_>) -> Candidates {
        match *self {
            Self::Empty(block) => sight.rules.candidates_of(block),
            Self::FewDigits(cells, digits) => sight.all_but(digits, cells),
            Self::FewCells(house, digits, cells) => Move::Hidden(house, digits, cells).grounds(sight),
            Self::Broken(clue) => sight.all_but(Digits::NONE, clue.cells(sight.rules)),
        }
    }
}
