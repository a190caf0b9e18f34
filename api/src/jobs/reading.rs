//! From an entry to a board: the classic one wherever that will do, and else the general one.

use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::Arc;

use sudocube_core::Board;
use sudocube_core::read::{Entry, Foreign, Mention, Notation, ReadError, TextStream, decode_line};
use sudocube_core::variant::Rules;
use sudocube_core::variant::exact::is_plainly_proper;
use sudocube_render::Rendered;
pub use sudocube_rules::text::RuleList;
use sudocube_rules::text::{self, Format, RuleName};

use super::{Puzzle, Subject, Variant};

impl Puzzle {
    /// Hands `work` this puzzle under `rules`, or why it cannot be read. `read` makes a board of a classic entry.
    #[inline]
    pub fn read<T>(
        &mut self,
        rules: Option<&RuleList>,
        read: impl Fn(&Entry) -> Result<Board, ReadError>,
        work: impl FnOnce(&Self, Result<Subject<'_>, &str>) -> T,
    ) -> T {
        let variant = match rules.is_some() || Foreign::of(&self.entry).is_some() {
            true => self.variant(rules.unwrap_or(&RuleList::default())),
            false => Ok(None),
        };
        match variant {
            Ok(None) => match read(&self.entry) {
                Ok(ref board) => work(self, Ok(Subject::Classic(board))),
                Err(error) => work(self, Err(&error.to_string())),
            },
            Ok(Some(board)) => work(self, Ok(Subject::Variant(&board))),
            Err(message) => work(self, Err(&message)),
        }
    }

    /// The puzzle on the general board, if it needs that. If a code holds a classic one, the entry becomes that.
    #[cold]
    fn variant(&mut self, rules: &RuleList) -> Result<Option<Box<Variant>>, String> {
        let board = Box::new(match (self.entry.board(), Foreign::of(&self.entry)) {
            (Ok(_), _) if rules.is_classic() => return Ok(None),
            (Ok(position), _) => self.with_rules(&position, rules)?,
            (Err(error), Some(foreign)) => read_foreign(foreign, &error, rules)?,
            (Err(_), None) => return Ok(None),
        });
        board.rules().title().into_iter().for_each(|title| Foreign::entitle(&mut self.entry, title));
        // Prose beside a proper puzzle most likely says that the usual rules apply.
        let is_all_read = || board.rules().unread().note().is_none() || is_plainly_proper(&board);
        let Some(classic) = board.to_classic().filter(|_| is_all_read()) else { return Ok(Some(board)) };
        if Foreign::of(&self.entry).is_some() {
            Foreign::settle(&mut self.entry, &classic, board.classic_progress());
            self.original = Some(board);
        }
        Ok(None)
    }

    /// A classic position of this puzzle on the general board, with its label and any notes of a plain f-puzzles object.
    pub(super) fn with_rules(&self, position: &Board, rules: &RuleList) -> Result<Variant, String> {
        rules.apply(position, self.entry.label(), self.entry.fpuzzles()).map_err(|it| it.to_string())
    }

    /// The f-puzzles form that a classic puzzle came in, with its author, prose, solution and drawings.
    pub(super) fn original(&self) -> Option<Cow<'_, Variant>> {
        if let Some(original) = &self.original {
            return Some(Cow::Borrowed(original));
        }
        self.entry.fpuzzles()?;
        self.with_rules(&self.entry.board().ok()?, &RuleList::default()).ok().map(Cow::Owned)
    }

    /// The rules to draw a classic puzzle with, if it came with colours or drawings. Any other board has its own.
    pub(super) fn drawings<B: Rendered>(&self, _board: &B) -> Option<Arc<Rules>> {
        let original = B::IS_CLASSIC.then(|| self.original())??;
        Some(original.rules().clone()).filter(|rules| !rules.cosmetics().is_empty())
    }
}

/// Whether an entry counts among the puzzles that have an ordinal. It is quick, and opens no code.
#[inline]
pub fn is_numbered(entry: &Entry) -> bool {
    entry.is_readable() || Foreign::of(entry).is_some_and(|foreign| foreign.notation == Notation::Code)
}

/// `error` is what the classic reader says of the text.
fn read_foreign(foreign: &Foreign, error: &ReadError, rules: &RuleList) -> Result<Variant, String> {
    let reading = text::read(&foreign.text, rules);
    let board = match foreign.notation {
        Notation::Code if Format::of(&foreign.text).is_none() => return Err(error.to_string()),
        Notation::Code => return reading.map_err(|refusal| refusal.to_string()),
        Notation::Cells => reading.map_err(|refusal| format!("{error}; {refusal}"))?,
        Notation::DoubtfulCells => {
            let is_meant = |board: &Variant| rules.size().is_some() || is_plainly_proper(board);
            reading.ok().filter(is_meant).ok_or_else(|| error.to_string())?
        }
    };
    foreign.mention.map_or(Ok(()), |mention| check_mention(mention, &board, rules))?;
    Ok(board)
}

/// Refuses plain cells whose title names a rule that `rules` lack.
fn check_mention(mention: Mention, board: &Variant, rules: &RuleList) -> Result<(), String> {
    match RuleName::ALL.iter().find(|rule| rule.name() == mention.word()) {
        Some(&rule) if rules.has(rule) => Ok(()),
        _ if !mention.is_explicit && is_plainly_proper(board) => Ok(()),
        None | Some(RuleName::Jigsaw | RuleName::Killer) => Err(mention.error().to_string()),
        Some(rule) => Err(format!("{}; --rules {} gives it that rule", mention.error(), rule.name())),
    }
}

/// The whole of a file that a person has typed, in any encoding that puzzles are read in.
pub fn short_text(file: impl Read) -> io::Result<String> {
    const MOST_BYTES: usize = 1 << 20;
    let mut bytes = Vec::new();
    if TextStream::new(file).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(io::Error::other("it is longer than the limit of 1 MiB"));
    }
    Ok(decode_line(&bytes).into())
}
