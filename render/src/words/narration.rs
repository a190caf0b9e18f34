//! Forced moves and clashes as clauses.

use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::Block;

use super::Sight;
use super::moves::{Clash, Move};
use super::phrase::{clue_name, dead_end, removal};
use crate::houses::Houses;

impl Move<'_> {
    pub fn told(&self, sight: &Sight<'_>) -> String {
        match *self {
            Self::Confined(Block::Cell(cell), left) => {
                format!("{cell} must be {}", alternatives(left.digits().iter()))
            }
            Self::Confined(Block::House(house, digit), left) => {
                format!("the {digit} of {house} must go in {}", alternatives(left.cells().iter()))
            }
            Self::Naked(left) => {
                let (cells, digits) = (list(left.cells().iter()), list(left.digits().iter()));
                // The digit that they have lost is the link from what came before.
                let lost = sight.board.open().digits_in(left.cells()) - left.digits();
                if lost.is_empty() {
                    format!("{cells} must take {digits} between them")
                } else {
                    format!("{cells}, now without {}, must take {digits} between them", list(lost.iter()))
                }
            }
            Self::Hidden(house, digits, cells) => {
                format!("the {} of {house} must fill {}", list(digits.iter()), list(cells.iter()))
            }
            Self::Fish(digit, base, cover) => {
                format!("the {digit}s of {} must go in {}", Houses::from_iter(base), Houses::from_iter(cover))
            }
            Self::Unfit(clue, unfit) => {
                format!("{} removes {}", clue_name(sight.rules, clue), removal(&unfit))
            }
            Self::Needed(clue, digit, cells) => {
                format!("{} needs {digit} in {}", clue_name(sight.rules, clue), alternatives(cells.iter()))
            }
        }
    }
}

impl Clash<'_> {
    pub fn told(&self, sight: &Sight<'_>) -> String {
        match *self {
            Self::Empty(block) => dead_end(sight.rules, &block.into()),
            Self::Broken(clue) => dead_end(sight.rules, clue),
            Self::FewDigits(cells, digits) => {
                format!("only {} are left for {}", list(digits.iter()), list(cells.iter()))
            }
            Self::FewCells(house, digits, cells) => {
                let verb = if cells.has_several() { "are" } else { "is" };
                format!("only {} {verb} left for the {} of {house}", list(cells.iter()), list(digits.iter()))
            }
        }
    }
}
