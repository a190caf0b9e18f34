//! A call on puzzles, put to one or to many.

use sudocube_render::Medium;

use super::{Answer, Failure, FailureKind, Passed};
use crate::Token;
use crate::jobs::convert::Conversion;
use crate::jobs::count::Counting;
use crate::jobs::draft::Drafting;
use crate::jobs::hint::Hints;
use crate::jobs::run::Runs;
use crate::jobs::{Argument, Item, Job, RuleList, Status, Verdict};
use crate::requests::{Reading, Request, RequestError};

/// `solve`, `rate`, `hint`, `count`, `draft` or `convert`, with its options. Threads can share it.
#[derive(Debug)]
pub struct Question {
    job: AnyJob,
    format: Medium,
    rules: Option<RuleList>,
}

#[derive(Debug)]
enum AnyJob {
    Runs(Box<Runs>),
    Hints(Box<Hints>),
    Counting(Counting),
    Drafting(Drafting),
    Conversion(Conversion),
}

/// Some puzzles, and who hears how each went.
struct Round<'a> {
    inputs: &'a mut dyn Iterator<Item = Argument>,
    hear: &'a mut dyn FnMut(Verdict),
    out: Vec<u8>,
}

impl Question {
    /// Checks the options of the call of this name.
    pub fn new(name: &str, options: Passed<'_>) -> Result<Self, Failure> {
        options.with(|mut options| {
            let Reading { rules } = Reading::take(&mut options)?;
            let job = match name {
                "solve" => AnyJob::Runs(Runs::solve(options.read()?)?.into()),
                "rate" => AnyJob::Runs(Runs::rate(options.read()?)?.into()),
                "hint" => AnyJob::Hints(Hints::new(options.read()?, rules.as_ref())?.into()),
                "count" => AnyJob::Counting(Counting::new(options.read()?)?),
                "draft" => AnyJob::Drafting(Drafting::new(options.read()?)?),
                "convert" => {
                    let mut conversion = Conversion::new(options.read()?)?;
                    conversion.is_record_dropped = true;
                    AnyJob::Conversion(conversion)
                }
                _ => return Err(RequestError::whole(format_args!("there is no call '{name}'"))),
            };
            let format = match &job {
                AnyJob::Runs(runs) => runs.request.format,
                AnyJob::Hints(hints) => hints.request.format,
                AnyJob::Counting(counting) => counting.request.format,
                AnyJob::Drafting(drafting) => drafting.request.format,
                AnyJob::Conversion(conversion) => conversion.request.format,
            };
            Ok(Self { job, format, rules })
        })
    }

    /// The answer for a text of one puzzle, which must be readable.
    pub fn of_one(&self, text: &[u8], token: &Token) -> Result<Answer, Failure> {
        let input = Argument::only(text);
        let line = input.input.entry.line();
        let mut verdict = Verdict::UNREADABLE;
        let answer = self.ask(&mut std::iter::once(input), &mut |heard| verdict = heard, token);
        if verdict.status != Status::BadInput {
            return Ok(Answer { text: answer, warnings: [verdict.warnings, verdict.notices].concat() });
        }
        let has_lines = text.trim_ascii_end().iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        let place = if has_lines { format!("line {line}: ") } else { String::new() };
        Err(Failure {
            line: Some(line),
            ..Failure::new(FailureKind::Puzzle, place + &verdict.warnings.join("; "))
        })
    }

    /// A record for each text of one puzzle, numbered from `first`. That of an unreadable one says why.
    pub fn of_each(&self, first: u64, texts: &[impl AsRef<[u8]>], token: &Token) -> Result<String, Failure> {
        let mut inputs = (first..).zip(texts).map(|(number, text)| Argument::item(number, text.as_ref()));
        self.of_many(&mut inputs, token)
    }

    /// A record for each puzzle of one text, likewise.
    pub(super) fn of_collection(&self, text: &[u8], token: &Token) -> Result<String, Failure> {
        self.of_many(&mut Argument::all(text), token)
    }

    fn of_many(&self, inputs: &mut dyn Iterator<Item = Argument>, token: &Token) -> Result<String, Failure> {
        if !self.format.is_json() {
            return Err(Failure::new(FailureKind::Value, "format: many puzzles have only json"));
        }
        Ok(self.ask(inputs, &mut drop, token))
    }

    fn ask(
        &self,
        inputs: &mut dyn Iterator<Item = Argument>,
        hear: &mut dyn FnMut(Verdict),
        token: &Token,
    ) -> String {
        let mut inputs = inputs.take_while(|_| !token.is_stopped());
        let mut round = Round { inputs: &mut inputs, hear, out: Vec::new() };
        match &self.job {
            AnyJob::Runs(runs) => self.print(&**runs, runs.worker().token(token), &mut round),
            AnyJob::Hints(hints) if self.format == Medium::Svg => self.draw(hints, token, &mut round),
            AnyJob::Hints(hints) => self.print(&**hints, hints.worker().token(token), &mut round),
            AnyJob::Counting(counting) => self.print(counting, token.clone(), &mut round),
            AnyJob::Drafting(drafting) => self.print(drafting, token.clone(), &mut round),
            AnyJob::Conversion(conversion) => self.print(conversion, (), &mut round),
        }
        String::from_utf8(round.out).expect("renderers write UTF-8")
    }

    fn print<J: Job>(&self, job: &J, mut worker: J::Worker<'_>, round: &mut Round<'_>) {
        job.header(&mut round.out);
        for argument in &mut round.inputs {
            let puzzle = argument.unpack(self.rules.as_ref(), J::PURPOSE);
            (round.hear)(job.record(&mut worker, &argument.input, puzzle.as_ref(), &mut round.out));
        }
        round.out.extend(job.footer().bytes());
    }

    fn draw(&self, hints: &Hints, token: &Token, round: &mut Round<'_>) {
        let mut runner = hints.worker().token(token);
        for argument in &mut round.inputs {
            let puzzle =
                argument.unpack(self.rules.as_ref(), Hints::PURPOSE).map_err(|cause| cause.to_string());
            let drawn = puzzle.and_then(|puzzle| {
                let item = Item { input: &argument.input, puzzle: &puzzle };
                let (slide, verdict) = hints.slide(&mut runner, item)?;
                round.out.extend(slide.svg(item.label()).bytes());
                Ok(verdict.with_reading(&puzzle))
            });
            (round.hear)(drawn.unwrap_or_else(Verdict::refused));
        }
    }
}
