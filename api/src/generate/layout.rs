//! Puzzles on a setter's layout, whose rules, clues and givens stay while givens are added.

use std::time::Duration;

use serde_json::Value;
use sudocube_core::Token;
use sudocube_core::variant::exact::{self, is_plainly_proper};
use sudocube_core::variant::{Board as Variant, Candidates, fpuzzles};
use sudocube_dsl::unread_note;
use sudocube_rules::generate as general;

use super::maker::{AnyMaker, Maker, OnClassicBoard};
use super::spare_givens::SpareGivens;
use super::{Order, OrderError};
use crate::draft::suspects_of_broken;

/// A layout with no solution mostly shows it at once. Any other ends the first climb.
const GLANCE: Duration = Duration::from_millis(200);

pub(crate) struct Layout {
    board: Variant,
    /// The solution that it came with, if that obeys it.
    solution: Option<Candidates>,
}

impl Layout {
    /// The filled cells of `position` become givens. It is refused if it has no solution.
    pub fn new(position: &Variant) -> Result<Self, OrderError> {
        if exact::count(position, 1, &Token::NEVER.within(Some(GLANCE))) == Ok(0) {
            let suspects = suspects_of_broken(position.clone(), &Token::NEVER);
            return Err(OrderError::Layout(format!("it has no solution; {suspects}")));
        }
        let board = Variant::new(position.rules().clone(), position.placed());
        let mut object = Value::Object(fpuzzles::with_notes(&board));
        let is_obeyed =
            |grid: &Candidates| board.placed().is_subset(grid) && board.rules().are_obeyed_by(grid);
        let solution = fpuzzles::solution(&object, board.size()).filter(is_obeyed);
        if solution.is_some() || object["solution"].is_null() {
            return Ok(Self { board, solution });
        }
        // SudokuPad would check players against a solution that is out of date.
        object["solution"] = Value::Null;
        let board = fpuzzles::read(object).map_err(|refusal| OrderError::Layout(refusal.to_string()))?;
        Ok(Self { board, solution: None })
    }

    /// Whether its puzzles lose nothing on the classic board.
    pub fn is_classic(&self) -> bool {
        let rules = self.board.rules();
        rules.is_classic()
            && rules.marked_cells().is_empty()
            && rules.cosmetics().is_empty()
            && rules.unread().note().is_none()
    }

    /// A sentence on what it has that may be a rule and was not read, if it has any.
    pub fn unread(&self) -> Option<&'static str> {
        unread_note(&self.board)
    }

    /// Whether a line of cells cannot say its rules.
    pub fn needs_a_link(&self) -> bool {
        sudocube_formats::write::line_loss(&self.board).is_some()
    }

    /// Whether it is the only puzzle that `order` can give.
    pub fn is_the_only_puzzle(&self, order: &Order) -> bool {
        order.leaves_givens_open() && !order.is_choosy() && is_plainly_proper(&self.board)
    }

    /// What makes its puzzles, and how a climb may add givens to those that are too hard.
    pub(super) fn maker(
        &self,
        order: &Order,
        is_classic: bool,
    ) -> Result<(AnyMaker, Option<SpareGivens>), OrderError> {
        if order.pattern.is_some() {
            return Err(OrderError::Pattern("it cannot be used with a layout".into()));
        }
        let mut generator = general::Generator::on_layout(&self.board, self.solution, order.symmetry);
        let fixed = generator.fixed_givens();
        if let Some(givens) = &order.givens {
            if *givens.end() < fixed.len() {
                let images =
                    if fixed == self.board.givens() { "" } else { ", with those that the symmetry adds" };
                return Err(OrderError::Givens(format!("the layout has {} already{images}", fixed.len())));
            }
            generator =
                generator.aiming_at(givens.clone()).map_err(|it| OrderError::Givens(it.to_string()))?;
        } else if order.is_choosy() {
            generator = generator.without_long_searches();
        }
        let spare_givens = order.leaves_givens_open().then_some(SpareGivens {
            symmetry: order.symmetry,
            every: 1,
            thins_every_find: order.is_choosy() && self.board.size().side() <= general::LARGEST_MINIMAL_SIDE,
            fixed,
        });
        let maker = match is_classic {
            true => AnyMaker::ClassicLayout(Maker { generator: OnClassicBoard(generator), fitter: None }),
            false => AnyMaker::Variant(Maker { generator, fitter: None }),
        };
        Ok((maker, spare_givens))
    }
}
