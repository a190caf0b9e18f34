//! `tune`, on one thread.

use itertools::Itertools;
use sudocube_render::text::Palette;

use super::Answer;
use crate::jobs::tune::Tuner;
use crate::jobs::{Argument, Item, Purpose};
use crate::requests::{Options, Reading, Request, RequestError};
use crate::tune::OneThread;
use crate::{Reader, Token};

/// The record of `tune -f json` for a text of puzzles. One that cannot be read gets a warning.
pub(super) fn script(mut options: Options, text: &[u8], token: &Token) -> Result<Answer, RequestError> {
    let Reading { rules } = Reading::take(&mut options)?;
    let mut tuner = Tuner::new(options.read()?)?;
    let mut warnings = Vec::new();
    for argument in Argument::all_from(Reader::new(text).keeping_lines(tuner.request.fit)) {
        match argument.unpack(rules.as_ref(), Purpose::Solving) {
            Ok(puzzle) => warnings.extend(tuner.add(Item { input: &argument.input, puzzle: &puzzle })?),
            Err(cause) => warnings.push(format!("{}: {cause}", argument.input.place())),
        }
    }
    let tuned = tuner.run(&OneThread, token)?;
    warnings.extend(tuned.failure.clone());
    Ok(Answer {
        text: tuner.report(&tuned, Palette::PLAIN),
        warnings: warnings.into_iter().unique().collect(),
    })
}
