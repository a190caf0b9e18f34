//! `convert`.

use std::hash::Hasher;
use std::sync::Arc;

use sudocube_core::variant::Rules;
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Shuffle, minlex};
use sudocube_dsl::Playable;
use sudocube_formats::write::{grid, link_of_object, object, pascal, remove_sentence_of_houses};
use sudocube_formats::{BoardRef, Progress};
use sudocube_render::json::{Fields, schema};
use sudocube_render::{Diagram, Format, Medium, Origin, csv, json};

use super::{Item, Job, RuleList, Status, Variant, Verdict, diagram, on_board};

pub use crate::convert::identity;
use crate::requests::{ConvertRequest, RequestError, Target};

const COLUMNS: &[&str] = &["converted", "message"];

/// Rewrites each puzzle. Where the request asks for no repeats, the shell leaves them out by their [`identity`].
#[derive(Debug)]
pub struct Conversion {
    /// What is asked for.
    pub request: ConvertRequest,
    /// Whether the caller passes on only the field `converted` of a JSON record.
    pub(crate) is_record_dropped: bool,
    fields: Fields,
}

/// The shuffle depends on nothing but the seed and the puzzle's number, so that threads make no difference.
fn shuffled(board: &Board, seed: u64, ordinal: u64) -> Board {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write([seed, ordinal].map(u64::to_le_bytes).as_flattened());
    Shuffle::from_seed(hasher.finish()).apply(board)
}

/// The f-puzzles object of `board`, which has the rules of `item`. It claims nothing that unknown rules may deny.
fn object_of(item: Item<'_>, board: &Variant, progress: &Progress) -> serde_json::Value {
    let mut object = object(board, progress);
    if item.puzzle.has_unknown_rules() {
        remove_sentence_of_houses(&mut object, board.rules());
    }
    object
}

impl Conversion {
    /// Checks that the form can be had in the format.
    pub fn new(request: ConvertRequest) -> Result<Self, RequestError> {
        if request.format.is_picture() && !matches!(request.to, Target::Form(Form::Line | Form::Marks)) {
            return Err(RequestError::value("to", "a picture takes only marks, which adds pencil marks"));
        }
        Ok(Self { fields: request.selection.of(&schema::CONVERT)?, is_record_dropped: false, request })
    }

    #[inline]
    fn classic(&self, item: Item<'_>, board: &Board, out: &mut Vec<u8>) -> Result<(), String> {
        let solution = self.request.solution.then(|| diagram::solved(board)).transpose()?;
        let board = solution.as_ref().unwrap_or(board);
        let image = self.request.shuffle.map(|seed| shuffled(board, seed, item.input.ordinal));
        let position = image.as_ref().unwrap_or(board);
        match self.request.to {
            _ if self.request.format.is_picture() => {
                let drawings = item.puzzle.drawings().filter(|_| image.is_none());
                out.extend(self.picture(item, position, drawings));
            }
            Target::Form(form) => write::position(form, position, out),
            Target::Minlex => write::position(Form::Line, &minlex(position), out),
            Target::Fpuzzles if self.keeps_save(item) => {
                let (givens, progress) = item.puzzle.saved().ok_or("the save cannot be written")?;
                out.extend(self.general(item, &givens, &progress)?.bytes());
            }
            Target::Fpuzzles | Target::Sudokupad | Target::Pascal => {
                // Colours, drawings and a solution do not fit a shuffled puzzle.
                let no_progress = Progress::default();
                let text = match item.puzzle.authored().filter(|_| image.is_none()) {
                    Some((authored, _)) if self.request.solution => {
                        let solution =
                            Variant::new(authored.rules().clone(), Variant::from_classic(position).placed());
                        self.general(item, &solution, &no_progress)
                    }
                    // A classic object reads back as a save, in which a player's entries would count as part of the puzzle.
                    Some((authored, _)) if self.request.to == Target::Fpuzzles => {
                        self.general(item, authored, &no_progress)
                    }
                    Some((authored, progress)) => self.general(item, authored, progress),
                    None => {
                        let general = RuleList::default().apply(position, item.label(), None);
                        self.general(item, &general.map_err(|it| it.to_string())?, &no_progress)
                    }
                };
                out.extend(text?.bytes());
            }
        }
        Ok(())
    }

    /// Whether the puzzle is a classic save, and is written as it stands.
    #[inline]
    fn keeps_save(&self, item: Item<'_>) -> bool {
        item.puzzle.is_save() && !self.request.solution && self.request.shuffle.is_none()
    }

    /// What the output does not say of the entries of a classic puzzle, which `board` has if they count for a solver.
    #[inline]
    fn loss_of_entries(&self, item: Item<'_>, board: &Board) -> Option<&'static str> {
        let ConvertRequest { to, format, solution, shuffle, .. } = self.request;
        if item.puzzle.is_save() {
            let is_in_record = match format {
                Medium::Records(Format::Json) => true,
                Medium::Records(Format::Csv) => board.has_marks(),
                _ => format.is_picture(),
            };
            let is_in_form = to == Target::Form(Form::Hodoku) || to == Target::Fpuzzles && shuffle.is_none();
            let is_lost = board.givens() != !board.empty() && !solution && !is_in_record && !is_in_form;
            return is_lost.then_some(
                "a player's entries are written as givens; --to hodoku and --to fpuzzles keep them apart",
            );
        }
        let (_, progress) = item.puzzle.authored()?;
        let is_kept = matches!(to, Target::Sudokupad | Target::Pascal) && shuffle.is_none();
        (*progress != Progress::default() && !solution && !is_kept && !format.is_picture())
            .then_some("a player's entries and marks are left out; --to sudokupad keeps them")
    }

    fn variant(&self, item: Item<'_>, board: &Variant) -> Result<Vec<u8>, String> {
        match (self.request.shuffle, self.request.unique) {
            (Some(_), _) => return Err(only_classic(item, "--shuffle")),
            (None, true) => return Err(only_classic(item, "--unique")),
            (None, false) => {}
        }
        let solution = self.request.solution.then(|| diagram::solved(board)).transpose()?;
        match solution {
            _ if self.request.format.is_picture() => {
                Ok(self.picture(item, solution.as_ref().unwrap_or(board), None))
            }
            // As givens, since SudokuPad shows no other digits.
            Some(solution) => {
                let solution = Variant::new(board.rules().clone(), solution.placed());
                self.general(item, &solution, &Progress::default()).map(Vec::from)
            }
            None => {
                let (authored, progress) =
                    item.puzzle.authored().expect("a puzzle that is not classic has rules");
                self.general(item, authored, progress).map(Vec::from)
            }
        }
    }

    fn picture(&self, item: Item<'_>, position: &impl Playable, drawings: Option<&Arc<Rules>>) -> Vec<u8> {
        let drawn = Diagram::drawn_with(position, self.request.to == Target::Form(Form::Marks), drawings);
        diagram::file(&drawn, self.request.format, item.label())
    }

    /// The f-puzzles object, with the label as its title unless it has one.
    fn object(&self, item: Item<'_>, board: &Variant, progress: &Progress) -> serde_json::Value {
        let mut object = object_of(item, board, progress);
        if let Some(label) = item.label().filter(|_| board.rules().title().is_none()) {
            object["title"] = label.into();
        }
        object
    }

    fn general(&self, item: Item<'_>, board: &Variant, progress: &Progress) -> Result<String, String> {
        match self.request.to {
            Target::Fpuzzles => Ok(self.object(item, board, progress).to_string()),
            Target::Sudokupad => Ok(link_of_object(&self.object(item, board, progress))),
            Target::Pascal => Ok(pascal(board, progress, item.label())),
            Target::Form(Form::Line) => Ok(board.to_string()),
            Target::Form(Form::Grid) => Ok(grid(board)),
            Target::Form(form) => Err(only_classic(item, &format!("--to {form:?}").to_lowercase())),
            Target::Minlex => Err(only_classic(item, "--to minlex")),
        }
    }

    /// What the converted form does not say of a puzzle.
    fn loss(&self, board: &Variant, progress: &Progress) -> Option<String> {
        let unread = board.rules().unread();
        let mut lost = board.rules().extras();
        lost.extend(unread.prose.then_some("its prose"));
        lost.extend((unread.drawings || !board.rules().cosmetics().is_empty()).then_some("its drawings"));
        lost.extend(
            (!self.request.solution && *progress != Progress::default()).then_some("its entries and marks"),
        );
        let written = if self.request.solution { "its solution is" } else { "its givens are" };
        let is_kept = match self.request.format {
            Medium::Records(Format::Json) => !self.is_record_dropped && self.fields.has("rules"),
            Medium::Records(Format::Csv) => true,
            format => format.is_picture(),
        };
        (matches!(self.request.to, Target::Form(_)) && !is_kept && !lost.is_empty())
            .then(|| format!("only {written} written; --to fpuzzles also keeps: {}", lost.join(", ")))
    }

    /// What a shuffle takes from a classic puzzle in a form that would have kept it.
    fn loss_by_shuffle(&self, item: Item<'_>) -> Option<String> {
        let would_keep = self.request.format.is_picture()
            || matches!(self.request.to, Target::Fpuzzles | Target::Sudokupad | Target::Pascal);
        (self.request.shuffle.is_some() && would_keep && item.puzzle.rules().has_notes()).then(|| {
            "--shuffle keeps the title, and leaves out any author, prose, solution, colours and drawings"
                .into()
        })
    }
}

fn only_classic(item: Item<'_>, option: &str) -> String {
    format!("{}, and {option} takes only classic ones", item.puzzle.description())
}

impl Job for Conversion {
    type Worker<'a> = ();

    fn worker(&self) {}

    fn fields(&self) -> &Fields {
        &self.fields
    }

    fn header(&self, out: &mut Vec<u8>) {
        if self.request.format == Medium::Records(Format::Csv) {
            csv::header(COLUMNS, out);
        }
    }

    fn puzzle(&self, (): &mut (), item: Item<'_>, out: &mut Vec<u8>) -> Result<Verdict, String> {
        let mut verdict = Verdict::new("converted", Status::Success);
        let start = out.len();
        match item.puzzle.board() {
            BoardRef::Classic(board) => {
                self.classic(item, board, out)?;
                verdict.warnings.extend(self.loss_by_shuffle(item));
                verdict.notices.extend(self.loss_of_entries(item, board).map(String::from));
            }
            BoardRef::General(board) => {
                out.extend(self.variant(item, board)?);
                verdict.warnings.extend(self.loss(board, &item.puzzle.progress()));
            }
        }
        let Medium::Records(format) = self.request.format else { return Ok(verdict) };
        let mut take = || String::from_utf8(out.split_off(start)).expect("every form is text");
        match format {
            Format::Json => {
                let results = json::Converted { converted: take() };
                // The packages pass this record on as the puzzle, so `rules` has its drawings, entries and marks.
                let is_played = item.puzzle.authored().is_some_and(|(_, it)| *it != Progress::default());
                let needs_rules =
                    item.puzzle.classic().is_err() || item.puzzle.drawings().is_some() || is_played;
                let save = item.puzzle.saved().map(|(givens, progress)| object(&givens, &progress));
                match item.puzzle.authored().filter(|_| needs_rules) {
                    _ if save.is_some() => on_board!(item.puzzle, |board| {
                        json::record_with_rules(item.origin(), board, results, save, out)
                    }),
                    Some((board, progress)) => json::record_with_rules(
                        item.origin(),
                        board,
                        results,
                        Some(object_of(item, board, progress)),
                        out,
                    ),
                    None => on_board!(item.puzzle, |board| json::record(item.origin(), board, results, out)),
                }
            }
            Format::Csv => match (item.puzzle.board(), item.puzzle.authored()) {
                (BoardRef::General(_), Some((board, progress))) => {
                    csv::record(item.origin(), &progress.applied_to(board), &[&take(), ""], out)
                }
                _ => on_board!(item.puzzle, |board| csv::record(item.origin(), board, &[&take(), ""], out)),
            },
            Format::Text | Format::Line => {
                let is_grid = matches!(self.request.to, Target::Form(Form::Grid | Form::Marks));
                out.extend_from_slice(if is_grid { b"\n\n" } else { b"\n" });
            }
        }
        Ok(verdict)
    }

    fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        if let Medium::Records(format) = self.request.format {
            format.unreadable(origin, COLUMNS, message, out);
        }
    }
}
