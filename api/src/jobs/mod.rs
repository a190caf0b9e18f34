//! Each command's work on one puzzle, down to the bytes of its record. Not a stable interface.
//!
//! A shell, such as the command line, brings the puzzles and the threads and takes the bytes away. Since it adds
//! nothing else, no two shells can disagree.

mod allowance;
mod argument;
#[cfg(feature = "book")]
pub mod book;
pub mod compare;
pub mod convert;
pub mod count;
mod diagram;
pub mod draft;
pub mod generate;
pub mod hint;
mod input;
mod parts;
pub mod profile;
pub mod reference;
pub mod run;
pub mod serate;
mod shown;
pub mod snapshot;
pub mod test;
pub mod tune;
mod verdict;

pub(crate) use argument::Argument;
pub use input::{Input, Item, Purpose};
pub use shown::Shown;
pub use sudocube_core::activity::{Activity, Watch};
pub use sudocube_core::read::{Decoded, NOT_UTF8, check_is_text, decode};
pub use sudocube_core::variant::Board as Variant;
pub use sudocube_dsl::{Ceiling, Compiler, Source};
pub use sudocube_formats::write::pascal;
use sudocube_formats::{Puzzle, ReadError, on_board};
pub use sudocube_formats::{is_puzzle_like, short_text};
use sudocube_render::Origin;
use sudocube_render::json::Fields;
pub use sudocube_rules::text::RuleList;
pub use verdict::{Status, Verdict};

pub use crate::examples::{Examples, analyse};
#[cfg(feature = "files")]
pub use crate::files::file_reader;
pub use crate::scripts::compiler;

/// Work that prints a record for each puzzle.
pub trait Job: Sync {
    /// What one thread keeps from puzzle to puzzle.
    type Worker<'a>
    where
        Self: 'a;

    /// What its puzzles are read for.
    const PURPOSE: Purpose = Purpose::Solving;

    /// Sets up a thread.
    fn worker(&self) -> Self::Worker<'_>;

    /// What [`Job::record`] keeps of a JSON record.
    fn fields(&self) -> &Fields {
        Fields::USUAL
    }

    /// Whether its records are those of `-f line`, which name a puzzle's rules and do not hold them.
    fn writes_lines(&self) -> bool {
        false
    }

    /// What comes before the first puzzle.
    fn header(&self, _out: &mut Vec<u8>) {}

    /// What comes after the last.
    fn footer(&self) -> &str {
        ""
    }

    /// The record of a puzzle, or why this job refuses it.
    fn puzzle(
        &self,
        worker: &mut Self::Worker<'_>,
        item: Item<'_>,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String>;

    /// The record of a puzzle that cannot be read, in a format that has one. The shell reports the error.
    fn unreadable(&self, _origin: Origin<'_>, _message: &str, _out: &mut Vec<u8>) {}

    /// The record of any input: [`Job::puzzle`], or [`Job::unreadable`] if it has no puzzle or that is refused.
    #[inline]
    fn record(
        &self,
        worker: &mut Self::Worker<'_>,
        input: &Input,
        puzzle: Result<&Puzzle, &ReadError>,
        out: &mut Vec<u8>,
    ) -> Verdict {
        self.fields().select(out, |out| {
            let (origin, message) = match puzzle {
                Ok(puzzle) => match self.puzzle(worker, Item { input, puzzle }, out) {
                    Ok(verdict) if self.writes_lines() => {
                        return verdict.on_line(puzzle.board()).with_reading(puzzle);
                    }
                    Ok(verdict) => return verdict.with_reading(puzzle),
                    Err(message) => (Item { input, puzzle }.origin(), message),
                },
                Err(cause) => (input.origin(), cause.to_string()),
            };
            self.unreadable(origin, &message, out);
            Verdict::refused(message)
        })
    }
}
