//! From a caller's bytes to the puzzles of a job.

use serde_json::Value;
use sudocube_render::Origin;

use super::{Input, Purpose, RuleList, parts};
use crate::requests::{Blame, PuzzleText, RequestError};
use crate::{Entry, Puzzle, ReadError, Reader};

/// The `source` of one puzzle among many, before its number or its line.
const MANY: &str = "<puzzles>";

/// What a caller has passed as a puzzle.
pub(crate) struct Argument {
    pub input: Input,
    /// Why it is no puzzle, whatever its entry holds.
    refusal: Option<ReadError>,
}

impl Argument {
    /// The one puzzle of a text.
    pub fn only(text: &[u8]) -> Self {
        let (entry, refusal) = one_entry(text);
        Self { input: Input { name: Origin::CALLER.name, entry, ordinal: 1 }, refusal }
    }

    /// The same, as the item of a list with this `number`.
    pub fn item(number: u64, text: &[u8]) -> Self {
        let (entry, refusal) = one_entry(text);
        Self { input: Input { name: MANY, entry: entry.on_line(number), ordinal: number }, refusal }
    }

    /// Each puzzle of a text.
    pub fn all(text: &[u8]) -> impl Iterator<Item = Self> {
        Self::all_from(Reader::new(text))
    }

    /// Each puzzle that `reader` finds.
    pub fn all_from(reader: Reader<&[u8]>) -> impl Iterator<Item = Self> {
        let mut ordinal = 0;
        reader.flatten().map(move |entry| {
            ordinal += u64::from(entry.is_numbered());
            Self { input: Input { name: MANY, entry, ordinal }, refusal: None }
        })
    }

    pub fn unpack(&self, rules: Option<&RuleList>, purpose: Purpose) -> Result<Puzzle, ReadError> {
        self.refusal.clone().map_or_else(|| self.input.unpack(rules, purpose), Err)
    }
}

impl PuzzleText {
    /// The puzzle that is the value of `option`, with these further rules.
    pub(super) fn read(
        &self,
        option: &'static str,
        rules: Option<&RuleList>,
    ) -> Result<Puzzle, RequestError> {
        let argument = Argument::only(self.text.as_bytes());
        argument.unpack(rules, Purpose::Solving).map_err(|cause| {
            let place = self.name.as_ref().map(|name| format!("{name}:{}: ", argument.input.entry.line()));
            RequestError::blaming(Blame::Puzzle, option, format_args!("{}{cause}", place.unwrap_or_default()))
        })
    }
}

/// Where there are two, a fault in either is more likely the cause than that two were meant.
fn one_entry(text: &[u8]) -> (Entry, Option<ReadError>) {
    if let Some(puzzle) = parts::build(text) {
        return (Entry::of_built(puzzle), None);
    }
    let mut entries = Reader::new(text).flatten();
    let first = entries.next().expect("even an empty text has an entry that says so");
    let Some(second) = entries.next() else {
        let cause = if first.is_numbered() { None } else { earlier_refusal(text) };
        return (first, cause);
    };
    let fault = |entry: &Entry| if entry.is_numbered() { None } else { entry.puzzle().err() };
    match (fault(&first), fault(&second)) {
        (Some(cause), _) => (first, Some(cause)),
        (None, Some(cause)) => (second, Some(cause)),
        (None, None) => (second, Some(ReadError::new("several puzzles where one is needed"))),
    }
}

/// The place and the cause in the record of an unreadable puzzle, such as `read` gives among the others.
fn earlier_refusal(text: &[u8]) -> Option<ReadError> {
    let record: Value = serde_json::from_slice(text).ok().filter(|it: &Value| it["outcome"] == "invalid")?;
    Some(ReadError::new(format_args!("{}: {}", record["source"].as_str()?, record["message"].as_str()?)))
}
