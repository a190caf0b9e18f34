//! `tune`: the puzzles are gathered first, and then searched over many times.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_dsl::{LabelDoubt, Source, Strategy, label_doubt, label_number};
use sudocube_render::json;
use sudocube_render::text::Palette;

use super::{Item, Status, Verdict};
use crate::Token;
use crate::requests::{Need, RequestError, TuneRequest};
use crate::scripts::compiler;
use crate::tune::{Goal, Host, TuneError, Tuned, Tuning};

/// A request to tune, with the puzzles so far.
#[derive(Debug)]
pub struct Tuner {
    /// What is asked for.
    pub request: TuneRequest,
    /// The script as it is.
    pub strategy: Arc<Strategy>,
    tuning: Tuning,
    /// Each kind is told once, of the first label that has it.
    doubts_told: Vec<LabelDoubt>,
}

impl From<TuneError> for RequestError {
    fn from(error: TuneError) -> Self {
        match error {
            TuneError::Script(diagnostic) => diagnostic.into(),
            TuneError::Goal { .. } => Self::value("minimize", error),
            _ => Self::whole(error),
        }
    }
}

impl Tuner {
    /// Checks the script and the goal.
    pub fn new(request: TuneRequest) -> Result<Self, RequestError> {
        let goal = match &request.minimize {
            Some(text) => Goal::minimizing(text),
            None if request.fit => Goal::Fit,
            None => return Err(RequestError::unmet(&[], ["minimize", "fit"].map(Need::option), None)),
        };
        let strategy = request.constants.applied_to(request.strategy.compiled()?)?;
        let mut tuning = Tuning::new(&strategy, goal)?;
        tuning.seed = request.seed;
        tuning.timeout = request.limit.timeout;
        Ok(Self { request, strategy, tuning, doubts_told: Vec::new() })
    }

    /// Takes a puzzle, and gives what the user must be told once of puzzles like it.
    pub fn add(&mut self, item: Item<'_>) -> Result<Vec<String>, RequestError> {
        let label = item.label().or_else(|| lone_count(item).filter(|_| self.request.fit));
        self.tuning
            .add(item.puzzle.clone(), label)
            .map_err(|error| RequestError::whole(format_args!("{}: {error}", item.input.place())))?;
        let verdict = Verdict::new("read", Status::Success);
        let mut notices = verdict.run_by(&self.strategy, item.puzzle.board()).notices;
        if self.request.fit {
            let doubt = label.and_then(|label| self.new_doubt(label));
            notices.extend(doubt.map(|doubt| format!("{}: {doubt}", item.input.place())));
        }
        Ok(notices)
    }

    /// How a label is read, if it could be read otherwise and is the first of its kind.
    fn new_doubt(&mut self, label: &str) -> Option<String> {
        let doubt = label_doubt(label).filter(|doubt| !self.doubts_told.contains(doubt))?;
        self.doubts_told.push(doubt);
        let cause = match doubt {
            LabelDoubt::SeveralNumbers => "it has several numbers, and the first counts",
            LabelDoubt::ThousandsOrFraction => {
                "before three figures, a comma sets off thousands and a point a fraction"
            }
        };
        let number = label_number(label)?;
        Some(format!("the label '{label}' is read as {number}: {cause}; later labels like it are not named"))
    }

    /// Searches until it is done, the request's time is up or `token` stops.
    pub fn run(&self, host: &dyn Host, token: &Token) -> Result<Tuned, RequestError> {
        Ok(self.tuning.run_on(host, &token.within(self.request.max_time))?)
    }

    /// The script as it is.
    pub fn source(&self) -> &Source {
        self.tuning.source()
    }

    /// The figures and the changes, in the request's format.
    pub fn report(&self, tuned: &Tuned, palette: Palette) -> String {
        if self.request.format.is_json() {
            crate::json::text(|out| json::line(tuned, out))
        } else {
            tuned.report(palette)
        }
    }

    /// Names the units that the new script would not find from `path`, or from anywhere else if it has none.
    pub fn lost_units(&self, tuned: &Tuned, path: Option<&Path>) -> Option<String> {
        let in_place = self.strategy.compiler().compile(self.source().with_text(&tuned.text)).ok()?;
        let moved = path.and_then(|path| compiler().ok()?.compile(Source::at(path, &tuned.text)).ok());
        let is_found = |unit: &Source| match &moved {
            Some(moved) => moved.sources().skip(1).any(|other| other.text() == unit.text()),
            None => unit.is_bundled(),
        };
        let lost = in_place.sources().skip(1).filter(|unit| !is_found(unit));
        let (hidden, files): (Vec<_>, Vec<_>) = lost.partition(|unit| unit.is_bundled());
        let script = path.map_or("the new script".into(), |path| path.display().to_string());
        if files.is_empty() {
            let names = list(hidden.iter().map(|unit| unit.name()));
            return (!hidden.is_empty())
                .then(|| format!("a file beside {script} hides the bundled unit {names}"));
        }
        let files = files.iter().filter_map(|unit| unit.path()).map(Path::display).collect_vec();
        Some(format!("{script} needs {} in its own folder", list(files)))
    }
}

/// The reader takes `PUZZLE 0` and `PUZZLE 1` for lines of `count`. In a fit, they can only be labels.
fn lone_count(item: Item<'_>) -> Option<&'static str> {
    let (_, after_cells) = str::from_utf8(item.input.entry.text()?).ok()?.trim().split_once(' ')?;
    ["0", "1"].into_iter().find(|&count| count == after_cells)
}
