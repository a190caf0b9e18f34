//! Each command's work on one puzzle, down to the bytes of its record. Not a stable interface.
//!
//! A shell, such as the command line, brings the puzzles and the threads and takes the bytes away. Since it adds
//! nothing else, no two shells can disagree.

mod allowance;
#[cfg(feature = "book")]
pub mod book;
pub mod compare;
pub mod convert;
pub mod count;
mod diagram;
pub mod generate;
pub mod hint;
pub mod profile;
mod reading;
pub mod reference;
pub mod run;
mod selected;
pub mod serate;
mod shown;
pub mod snapshot;
mod subject;
mod verdict;

pub use reading::{RuleList, is_numbered, short_text};
pub use selected::Selected;
pub use shown::Shown;
use subject::on_either;
pub use subject::{Kept, Subject, Variant};
use sudocube_core::Board;
pub use sudocube_core::activity::{Activity, Watch};
use sudocube_core::read::{Entry, ReadError};
pub use sudocube_core::read::{TextStream, decode_line, is_puzzle_like};
pub use sudocube_dsl::{Ceiling, Compiler, Source};
use sudocube_render::Origin;
pub(crate) use verdict::notice;
pub use verdict::{Status, Verdict};

pub use crate::scripts::{compiler, strategy_or_default};

/// A puzzle of a batch.
#[derive(Debug)]
pub struct Puzzle {
    /// The name of its file.
    pub name: &'static str,
    /// What was read there.
    pub entry: Entry,
    /// How many readable puzzles all inputs have had, up to and including it.
    pub ordinal: u64,
    /// The general board that turned out to be classic.
    original: Option<Box<Variant>>,
}

impl Puzzle {
    /// One that is not read yet.
    #[inline]
    pub fn new(name: &'static str, entry: Entry, ordinal: u64) -> Self {
        Self { name, entry, ordinal, original: None }
    }

    /// Where it stands.
    pub fn origin(&self) -> Origin<'_> {
        Origin { label: self.entry.label(), ..self.place() }
    }

    /// Its origin without its label, which can outlive it.
    pub fn place(&self) -> Origin<'static> {
        Origin { name: self.name, line: self.entry.line(), label: None }
    }
}

/// Work that prints a record for each puzzle.
pub trait Job: Sync {
    /// What one thread keeps from puzzle to puzzle.
    type Worker;

    /// Sets up a thread.
    fn worker(&self) -> Self::Worker;

    /// What comes before the first puzzle.
    fn header(&self, _out: &mut Vec<u8>) {}

    /// What comes after the last.
    fn footer(&self) -> &str {
        ""
    }

    /// The position that an entry stands for.
    #[inline]
    fn read(entry: &Entry) -> Result<Board, ReadError> {
        entry.board()
    }

    /// The record of a puzzle that reads as `subject`, or why this job refuses it.
    fn puzzle(
        &self,
        worker: &mut Self::Worker,
        puzzle: &Puzzle,
        subject: Subject<'_>,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String>;

    /// The record of a puzzle that cannot be read, in a format that has one. The shell reports the error.
    fn unreadable(&self, _puzzle: &Puzzle, _message: &str, _out: &mut Vec<u8>) {}

    /// The record of any puzzle: [`Job::puzzle`], or [`Job::unreadable`] if there is no subject or it is refused.
    #[inline]
    fn record(
        &self,
        worker: &mut Self::Worker,
        puzzle: &Puzzle,
        subject: Result<Subject<'_>, &str>,
        out: &mut Vec<u8>,
    ) -> Verdict {
        let verdict =
            subject.map_err(String::from).and_then(|subject| self.puzzle(worker, puzzle, subject, out));
        verdict.unwrap_or_else(|message| {
            self.unreadable(puzzle, &message, out);
            Verdict::refused(message)
        })
    }
}
