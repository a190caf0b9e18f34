//! The calls for a [`Puzzle`], which may be classic or of any size and rules.
//!
//! ```
//! # use sudocube_api as sudocube;
//! use sudocube::{Puzzle, Token, puzzle};
//!
//! let small: Puzzle = "1.....2..3.....4".parse()?;
//! let run = puzzle::solve(&mut sudocube::strategy("variant")?.runner(), &small);
//! assert_eq!((run.outcome(), run.cells().as_str()), ("solved", "1243342143122134"));
//! assert_eq!(puzzle::count(&small, 2, &Token::NEVER).solutions, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hint;
mod run;

pub use hint::{Hint, hint};
pub use run::{Run, rate, solve};
use sudocube_formats::on_board;
pub use sudocube_render::{Draft, NamedClue, Suggestion, Suspect, Suspects};

pub use crate::compare::compare_puzzles as compare;
pub use crate::draft::{draft, suspects};
#[cfg(feature = "pdf")]
use crate::draw::TooManyPuzzles;
use crate::jobs::convert::Conversion;
use crate::jobs::{Input, Item, Job};
pub use crate::requests::Target;
use crate::requests::{ConvertRequest, Request};
use crate::{Count, Entry, Puzzle, ReadError, Token};

/// The number of solutions, up to `limit`, unless `token` stops the search first.
pub fn count(puzzle: &Puzzle, limit: u64, token: &Token) -> Count {
    crate::count::count_board(puzzle.board(), limit, token)
}

/// A puzzle in another form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// With no line end after its last line.
    pub text: String,
    /// What the form could not hold, if anything.
    pub loss: Option<String>,
}

/// What `sudocube convert --to` writes. It fails if the form is for classic puzzles alone, and this is none.
pub fn convert(puzzle: &Puzzle, to: Target) -> Result<Converted, ReadError> {
    let conversion =
        Conversion::new(ConvertRequest { to, ..ConvertRequest::usual() }).expect("text takes any form");
    let entry = Entry::of_built(Ok(puzzle.clone()));
    let item = Item { input: &Input { name: "", entry, ordinal: 1 }, puzzle };
    let mut out = Vec::new();
    let mut verdict = conversion.puzzle(&mut (), item, &mut out).map_err(ReadError::new)?;
    Ok(Converted {
        text: String::from_utf8_lossy(&out).trim_end().into(),
        loss: verdict.warnings.pop().or(verdict.notices.pop()),
    })
}

fn diagram(puzzle: &Puzzle) -> sudocube_render::Diagram {
    on_board!(puzzle, |board| sudocube_render::Diagram::drawn_with(board, false, puzzle.drawings()))
}

/// A picture of the puzzle with its rules.
pub fn svg(puzzle: &Puzzle) -> String {
    diagram(puzzle).svg(puzzle.title())
}

/// The picture of [`svg`] in pixels.
#[cfg(feature = "png")]
pub fn png(puzzle: &Puzzle) -> Vec<u8> {
    diagram(puzzle).png()
}

/// A booklet with the solutions at the back, or `None` of no puzzles. With a runner, each has its grade and rating.
#[cfg(feature = "pdf")]
pub fn pdf<'a>(
    title: &str,
    puzzles: impl IntoIterator<Item = &'a Puzzle>,
    mut runner: Option<&mut crate::Runner<'_>>,
) -> Result<Option<Vec<u8>>, TooManyPuzzles> {
    use sudocube_render::pdf::{self, Booklet, Design};

    let mut booklet = Booklet::new(Design { title: title.into(), ..Design::default() });
    for puzzle in puzzles {
        booklet.add(on_board!(puzzle, |board| {
            let report = runner.as_mut().map(|runner| runner.rate(board));
            pdf::Entry::until(board, report.as_ref(), puzzle.title(), puzzle.drawings(), &Token::NEVER)
                .with_notes_of(puzzle)
        }))?;
    }
    Ok(booklet.file().map(|printed| printed.bytes))
}
