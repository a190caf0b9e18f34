//! The little that renderers do differently on each board.

use std::fmt::{Debug, Display};

use serde_json::Value;
use sudocube_core::variant::fpuzzles;
use sudocube_core::variant::{Board as Variant, Cell, Truth, Truths};
use sudocube_core::write::Form;
use sudocube_core::{Block, Blocks, Board, Cells};
use sudocube_dsl::Playable;
use sudocube_formats::write;

use crate::text::position;
use crate::{Mistake, VariantMistake};

/// A board whose runs and hints can be shown: the classic one, or that of other sizes and rules.
pub trait Rendered: Playable {
    /// Where a player has gone wrong on it.
    type Mistake: Copy + Debug + Display + Send + Sync;

    #[doc(hidden)]
    const IS_CLASSIC: bool;

    /// Whether any candidate is eliminated that its rules and filled cells do not account for.
    #[doc(hidden)]
    fn has_marks(&self) -> bool;

    /// The one line that a trace starts with, which reads back as the position.
    #[doc(hidden)]
    fn start(&self) -> String;

    /// The same in a snapshot, whose name must not change with a title, a drawing or our wording of a rule.
    #[doc(hidden)]
    fn start_in_snapshot(&self) -> String {
        self.start()
    }

    /// The same for a table, unless the cells say it all.
    #[doc(hidden)]
    fn start_in_table(&self) -> Option<String>;

    /// The `rules` of its JSON records.
    #[doc(hidden)]
    fn rules_record(&self) -> Option<Value>;

    #[doc(hidden)]
    fn mistake_record(mistake: &Self::Mistake) -> Value;

    #[doc(hidden)]
    fn mistaken_cell(mistake: &Self::Mistake) -> Cell;

    /// Whether `truths` look at no more than one house, or one clue.
    #[doc(hidden)]
    fn are_local(&self, truths: &Self::Truths) -> bool;
}

impl Rendered for Board {
    type Mistake = Mistake;

    const IS_CLASSIC: bool = true;

    #[inline]
    fn has_marks(&self) -> bool {
        Self::has_marks(self)
    }

    fn start(&self) -> String {
        let is_bare = !self.has_marks() && self.givens() == !self.empty();
        position(if is_bare { Form::Line } else { Form::Hodoku }, self)
    }

    fn start_in_table(&self) -> Option<String> {
        self.has_marks().then(|| position(Form::Hodoku, self))
    }

    #[inline]
    fn rules_record(&self) -> Option<Value> {
        None
    }

    fn mistake_record(mistake: &Mistake) -> Value {
        mistake.record()
    }

    fn mistaken_cell(mistake: &Mistake) -> Cell {
        Cell::at(mistake.cell().row().index_on_axis(), mistake.cell().column().index_on_axis())
    }

    fn are_local(&self, truths: &Blocks) -> bool {
        !truths.iter().map(Block::cells).collect::<Cells>().common_houses().is_empty()
    }
}

impl Rendered for Variant {
    type Mistake = VariantMistake;

    const IS_CLASSIC: bool = false;

    fn has_marks(&self) -> bool {
        Self::has_marks(self)
    }

    fn start(&self) -> String {
        let has_notes = !self.rules().cosmetics().is_empty() || self.rules().unread().prose;
        if do_cells_say_it_all(self) && !has_notes { self.to_string() } else { write::sudokupad_link(self) }
    }

    fn start_in_snapshot(&self) -> String {
        if do_cells_say_it_all(self) { self.to_string() } else { write::bare_link(self) }
    }

    fn start_in_table(&self) -> Option<String> {
        Some(write::sudokupad_link(self))
    }

    fn rules_record(&self) -> Option<Value> {
        Some(fpuzzles::write(self))
    }

    fn mistake_record(mistake: &VariantMistake) -> Value {
        mistake.record()
    }

    fn mistaken_cell(mistake: &VariantMistake) -> Cell {
        mistake.cell()
    }

    fn are_local(&self, truths: &Truths) -> bool {
        let rules = self.rules();
        let cells: sudocube_core::variant::Cells = truths.iter().map(|truth| truth.cells(rules)).collect();
        truths.len() == 1 && matches!(truths.first(), Some(Truth::Clue(_)))
            || rules.houses().iter().any(|&house| cells.is_subset(rules.cells_of(house)))
    }
}

fn do_cells_say_it_all(board: &Variant) -> bool {
    board.rules().extras().is_empty() && board.givens().len() == board.placed().len() && !board.has_marks()
}
