//! A draft as text.

use itertools::Itertools;
use sudocube_core::variant::Candidate;
use sudocube_core::write::Form;

use super::{Draft, Finding};
use crate::put;
use crate::text::{Palette, position, printable};

const GIVENS_ON_A_LINE: usize = 12;

impl Draft {
    /// As `sudocube draft` prints it, after the puzzle's place.
    pub fn text(&self) -> String {
        self.styled_text(Palette::PLAIN)
    }

    #[doc(hidden)]
    pub fn styled_text(&self, palette: Palette) -> String {
        let style = match (self.solutions, self.is_complete) {
            (0, true) => palette.bad,
            (1, true) => palette.good,
            _ => palette.strong,
        };
        let mut text = format!("{style}{}{style:#}", self.headline());
        self.message.iter().for_each(|message| put!(text, "; {message}"));
        text += "\n";
        if self.solutions > 0 {
            put!(text, "\n{}\n", position(Form::Marks, &self.with_possible_digits()));
        }
        for Finding { sentence, items, .. } in self.givens_to_add().into_iter().chain(self.findings()) {
            put!(text, "\n{sentence}{}\n", if items.is_empty() { '.' } else { ':' });
            items.iter().for_each(|item| put!(text, "  {}\n", printable(item)));
        }
        text
    }

    fn givens_to_add(&self) -> Option<Finding> {
        let givens = self.unique_by.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}"));
        let givens = givens.collect_vec();
        (!givens.is_empty()).then(|| Finding {
            items: givens.chunks(GIVENS_ON_A_LINE).map(|line| line.join(" ")).collect(),
            ..Finding::remark("Any one of these givens leaves exactly one solution")
        })
    }
}
