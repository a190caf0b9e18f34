use sudocube_core::write::{self, Form};
use sudocube_core::{Board, minlex};

use crate::batch::{Batch, Printer, Puzzle, Verdict};
use crate::error::{Result, Status};
use crate::options::Io;
use crate::render::{Format, csv, json, position};

const COLUMNS: &[&str] = &["converted", "message"];

/// Rewrite puzzles in another form, whether or not they have a solution
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube convert --to line forum-post.txt folder.opensudoku
  sudocube convert --to marks puzzle.txt
  sudocube convert --unique old.txt new.txt   Drops shuffled copies of earlier puzzles
  sudocube convert -f csv collection.sdm      Keeps each puzzle's source and label")]
pub(crate) struct Options {
    /// The form to write
    #[arg(long, default_value = "line", value_name = "FORM")]
    to: Target,

    /// Drop each puzzle that has the same minlex as an earlier one
    #[arg(long)]
    unique: bool,

    /// How to print the results. text and line print the form alone
    #[arg(short, long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    io: Io,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// 81 characters, with . for an empty cell
    Line,
    /// Nine rows with borders
    Grid,
    /// 729 characters, nine a cell
    Candidates,
    /// Nine rows of pencil marks with borders
    Marks,
    /// A HoDoKu library line, which also tells givens from entries
    Hodoku,
    /// 81 characters that are the same for all equivalent puzzles
    Minlex,
}

impl Target {
    fn form(self) -> Form {
        match self {
            Self::Line | Self::Minlex => Form::Line,
            Self::Grid => Form::Grid,
            Self::Candidates => Form::Candidates,
            Self::Marks => Form::Marks,
            Self::Hodoku => Form::Hodoku,
        }
    }
}

pub(super) fn run(options: &Options) -> Result {
    let batch = Batch::open(&options.io, &[])?;
    if options.unique { batch.print_distinct(options, identity) } else { batch.print(options) }
}

/// What equivalent puzzles share. Minlex knows nothing of pencil marks, so a position with some equals only itself.
fn identity(board: &Board) -> Box<str> {
    if board.has_marks() { position(Form::Candidates, board) } else { position(Form::Line, &minlex(board)) }
        .into()
}

impl Printer for Options {
    type Worker = ();

    fn worker(&self) {}

    fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            csv::header(COLUMNS, out);
        }
    }

    fn puzzle(&self, (): &mut (), puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Verdict {
        let (form, canonical) = (self.to.form(), (self.to == Target::Minlex).then(|| minlex(board)));
        let converted = canonical.as_ref().unwrap_or(board);
        match self.format {
            Format::Json => {
                json::record(
                    puzzle,
                    Some(board),
                    serde_json::json!({ "converted": position(form, converted) }),
                    out,
                );
            }
            Format::Csv => csv::record(puzzle, Some(board), &[&position(form, converted), ""], out),
            Format::Text | Format::Line => {
                write::position(form, converted, out);
                out.extend_from_slice(if matches!(form, Form::Grid | Form::Marks) { b"\n\n" } else { b"\n" });
            }
        }
        Verdict::new("converted", Status::Success)
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        self.format.unreadable(puzzle, COLUMNS, message, out);
    }
}
