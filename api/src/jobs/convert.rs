//! `convert`.

use std::borrow::Cow;
use std::hash::Hasher;
use std::sync::Arc;

use sudocube_core::variant::Rules;
use sudocube_core::variant::fpuzzles;
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Shuffle, minlex};
use sudocube_dsl::Playable;
use sudocube_render::{Diagram, Format, Medium, csv, json};
use sudocube_rules::text::{self, link};

use super::subject::described;
use super::{Job, Puzzle, RuleList, Status, Subject, Variant, Verdict, diagram};
pub use crate::convert::identity;

const COLUMNS: &[&str] = &["converted", "message"];

/// What a puzzle is rewritten as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same position.
    Form(Form),
    /// The line that all equivalent puzzles share.
    Minlex,
    /// The JSON of f-puzzles.
    Fpuzzles,
    /// A link that opens it in SudokuPad.
    Sudokupad,
}

impl Target {
    /// Whether a picture can follow it: the cells alone, or with their pencil marks.
    pub fn can_be_drawn(self) -> bool {
        matches!(self, Self::Form(Form::Line | Form::Marks))
    }
}

/// Rewrites each puzzle.
#[derive(Debug)]
pub struct Conversion {
    /// What as.
    pub to: Target,
    /// The seed of the shuffles, if each puzzle gives way to an equivalent one.
    pub shuffle: Option<u64>,
    /// Whether the shell leaves out repeats, by their [`identity`].
    pub is_unique: bool,
    /// Whether each puzzle gives way to its solution.
    pub is_solution: bool,
    /// Text and line print the form alone. A picture is a whole file, with pencil marks only for [`Form::Marks`].
    pub format: Medium,
}

/// The shuffle depends on nothing but the seed and the puzzle's number, so that threads make no difference.
fn shuffled(board: &Board, seed: u64, ordinal: u64) -> Board {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write([seed, ordinal].map(u64::to_le_bytes).as_flattened());
    Shuffle::from_seed(hasher.finish()).apply(board)
}

impl Conversion {
    #[inline]
    fn classic(&self, puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Result<(), String> {
        let solution = self.is_solution.then(|| diagram::solved(board)).transpose()?;
        let board = solution.as_ref().unwrap_or(board);
        let image = self.shuffle.map(|seed| shuffled(board, seed, puzzle.ordinal));
        let position = image.as_ref().unwrap_or(board);
        match self.to {
            _ if self.format.is_picture() => {
                let drawings = puzzle.drawings(board).filter(|_| image.is_none());
                out.extend(self.picture(puzzle, position, drawings.as_ref()));
            }
            Target::Form(form) => write::position(form, position, out),
            Target::Minlex => write::position(Form::Line, &minlex(position), out),
            Target::Fpuzzles | Target::Sudokupad => {
                // Colours, drawings and a solution do not fit a shuffled puzzle.
                let general = match puzzle.original().filter(|_| image.is_none()) {
                    Some(original) if self.is_solution => Cow::Owned(Variant::new(
                        original.rules().clone(),
                        Variant::from_classic(position).placed(),
                    )),
                    Some(original) => original,
                    None => Cow::Owned(
                        RuleList::default()
                            .apply(position, puzzle.entry.label(), None)
                            .map_err(|it| it.to_string())?,
                    ),
                };
                out.extend(self.general(puzzle, &general)?.bytes());
            }
        }
        Ok(())
    }

    fn variant(&self, puzzle: &Puzzle, board: &Variant) -> Result<Vec<u8>, String> {
        match (self.shuffle, self.is_unique) {
            (Some(_), _) => return Err(only_classic(board, "--shuffle")),
            (None, true) => return Err(only_classic(board, "--unique")),
            (None, false) => {}
        }
        let solution = self.is_solution.then(|| diagram::solved(board)).transpose()?;
        match solution {
            _ if self.format.is_picture() => {
                Ok(self.picture(puzzle, solution.as_ref().unwrap_or(board), None))
            }
            // As givens, since SudokuPad shows no other digits.
            Some(solution) => {
                self.general(puzzle, &Variant::new(board.rules().clone(), solution.placed())).map(Vec::from)
            }
            None => self.general(puzzle, board).map(Vec::from),
        }
    }

    fn picture(&self, puzzle: &Puzzle, position: &impl Playable, drawings: Option<&Arc<Rules>>) -> Vec<u8> {
        let drawn = Diagram::drawn_with(position, self.to == Target::Form(Form::Marks), drawings);
        diagram::file(&drawn, self.format, puzzle.entry.label())
    }

    /// The f-puzzles object, with the label as its title unless it has one.
    fn object(&self, puzzle: &Puzzle, board: &Variant) -> serde_json::Value {
        // A classic object may read back as a save, in which a player's entries would count as part of the puzzle.
        let keeps_progress = self.to == Target::Sudokupad || !board.rules().is_classic();
        let mut object =
            if keeps_progress { fpuzzles::write_as_played(board) } else { fpuzzles::write(board) };
        if let Some(label) = puzzle.entry.label().filter(|_| board.rules().title().is_none()) {
            object["title"] = label.into();
        }
        object
    }

    fn general(&self, puzzle: &Puzzle, board: &Variant) -> Result<String, String> {
        match self.to {
            Target::Fpuzzles => Ok(self.object(puzzle, board).to_string()),
            Target::Sudokupad => Ok(link::of_object(&self.object(puzzle, board))),
            Target::Form(Form::Line) => Ok(board.to_string()),
            Target::Form(Form::Grid) => Ok(text::grid(board)),
            Target::Form(form) => Err(only_classic(board, &format!("--to {form:?}").to_lowercase())),
            Target::Minlex => Err(only_classic(board, "--to minlex")),
        }
    }

    /// What the converted form does not say of a puzzle.
    fn loss(&self, board: &Variant) -> Option<String> {
        let unread = board.rules().unread();
        let mut lost = board.rules().extras();
        lost.extend(unread.prose.then_some("its prose"));
        lost.extend((unread.drawings || !board.rules().cosmetics().is_empty()).then_some("its drawings"));
        let written = if self.is_solution { "its solution is" } else { "its givens are" };
        (matches!(self.to, Target::Form(_)) && !self.format.is_picture() && !lost.is_empty())
            .then(|| format!("only {written} written; --to fpuzzles also keeps: {}", lost.join(", ")))
    }

    /// What a shuffle takes from a classic puzzle in a form that would have kept it.
    fn loss_by_shuffle(&self, puzzle: &Puzzle) -> Option<String> {
        let would_keep = self.format.is_picture() || matches!(self.to, Target::Fpuzzles | Target::Sudokupad);
        let original = (self.shuffle.is_some() && would_keep).then(|| puzzle.original())??;
        original.rules().has_notes().then(|| {
            "--shuffle keeps the title, and leaves out any author, prose, solution, colours and drawings"
                .into()
        })
    }
}

fn only_classic(board: &Variant, option: &str) -> String {
    format!("{}, and {option} takes only classic ones", described(board))
}

impl Job for Conversion {
    type Worker = ();

    fn worker(&self) {}

    fn header(&self, out: &mut Vec<u8>) {
        if self.format == Medium::Records(Format::Csv) {
            csv::header(COLUMNS, out);
        }
    }

    fn puzzle(
        &self,
        (): &mut (),
        puzzle: &Puzzle,
        subject: Subject<'_>,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String> {
        let mut verdict = Verdict::new("converted", Status::Success);
        let start = out.len();
        match subject {
            Subject::Classic(board) => {
                self.classic(puzzle, board, out)?;
                verdict.warnings.extend(self.loss_by_shuffle(puzzle));
            }
            Subject::Variant(board) => {
                out.extend(self.variant(puzzle, board)?);
                verdict.warnings.extend(self.loss(board));
            }
        }
        let Medium::Records(format) = self.format else { return Ok(verdict) };
        let mut take = || String::from_utf8(out.split_off(start)).expect("every form is text");
        match format {
            Format::Json => {
                // The packages pass this record on as the puzzle, so that of a classic one with drawings has `rules` too.
                let drawn = subject.classic().ok().filter(|board| puzzle.drawings(*board).is_some());
                let original = drawn.and_then(|_| puzzle.original());
                let subject = original.as_deref().map_or(subject, Subject::Variant);
                subject.json(puzzle.origin(), json::Converted { converted: take() }, out)
            }
            Format::Csv => subject.csv(puzzle.origin(), &[&take(), ""], out),
            Format::Text | Format::Line => {
                let is_grid = matches!(self.to, Target::Form(Form::Grid | Form::Marks));
                out.extend_from_slice(if is_grid { b"\n\n" } else { b"\n" });
            }
        }
        Ok(verdict)
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        if let Medium::Records(format) = self.format {
            format.unreadable(puzzle.origin(), COLUMNS, message, out);
        }
    }
}
