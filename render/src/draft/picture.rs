//! A draft as a picture: its possible digits, its needless clues, or its clash.

use itertools::Itertools;
use sudocube_core::variant::{Board, Candidate, Candidates};

use super::{Draft, Finding};
use crate::draw::{Scene, Tone};
use crate::{NamedClue, Slide};

/// The rest of a longer list is only shaded.
const MOST_NAMED: usize = 12;

impl Draft {
    /// The picture of `sudocube draft -f svg`, with `label` in its title.
    pub fn svg(&self, label: Option<&str>) -> String {
        self.slide().svg(label)
    }

    /// The same in pixels.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Vec<u8> {
        self.slide().png()
    }

    fn slide(&self) -> Slide {
        let mut slide = Slide::note(&self.position, &self.headline(), "");
        slide.scene = self.scene();
        slide.caption.later =
            self.legend().into_iter().chain(self.findings().iter().map(paragraph)).collect();
        slide
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::plain(&self.drawn_board());
        scene.point_at(self.unique_by);
        if let Some(first) = self.suggestions.first() {
            scene.shade_area(Tone::Placement, first.clue.area());
        }
        let is_suspect = |clue: &NamedClue| self.suspects.iter().any(|suspect| suspect.clue == *clue);
        for clue in self.redundant.iter().chain(self.clash.iter().filter(|&clue| !is_suspect(clue))) {
            scene.shade_area(Tone::Truth, clue.area());
        }
        self.suspects.iter().for_each(|suspect| scene.shade_area(Tone::Elimination, suspect.clue.area()));
        scene
    }

    /// A digit that every solution has is an entry. With no solution, only given pencil marks are left.
    fn drawn_board(&self) -> Board {
        if self.solutions == 0 {
            let mut board = self.position.clone();
            let unmarked = board.empty() - board.rules().marked_cells();
            board.eliminate(&Candidates::of(board.size().digits(), unmarked));
            return board;
        }
        let mut board = self.with_possible_digits();
        for cell in (board.empty() - self.undecided.cells()).iter() {
            if let Some(digit) = self.possible.digits_at(cell).single() {
                board.place(Candidate::new(cell, digit));
            }
        }
        board
    }

    fn legend(&self) -> Option<String> {
        let mut sentences =
            Vec::from_iter(self.message.iter().map(|message| format!("Note that {message}.")));
        if self.solutions > 1 || self.solutions == 1 && !self.is_complete {
            sentences.push("Each pencil mark is in some solution, and each blue digit is in all.".into());
        }
        if !self.unique_by.is_empty() {
            sentences.push("Any one yellow mark, as a given, leaves exactly one solution.".into());
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

fn paragraph(Finding { sentence, items, sign }: &Finding) -> String {
    let Some(sign) = sign else { return format!("{sentence}.") };
    let unnamed = items.len().saturating_sub(MOST_NAMED);
    let more = if unnamed > 0 { format!("; and {unnamed} more") } else { String::new() };
    let named = items.iter().take(MOST_NAMED).format("; ");
    format!("{sentence} ({sign}): {named}{more}.")
}
