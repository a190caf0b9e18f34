//! The options of each call on puzzles, under the names of the command's flags.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use sudocube_render::json::{Fields, Schema};
use sudocube_render::text::Detail;
use sudocube_render::{Format, Medium};

use super::input::Argument;
use super::{Failure, Kind, Options};
use crate::jobs::convert::{Conversion, Target};
use crate::jobs::count::Counting;
use crate::jobs::run::Running;
use crate::jobs::{Purpose, RuleList};
use crate::{Form, HintOptions, Level, Puzzle, Strategy};

const JSON: (&str, Medium) = ("json", Medium::Records(Format::Json));
const TEXT: (&str, Medium) = ("text", Medium::Records(Format::Text));
const HTML: (&str, Medium) = ("html", Medium::Html);
const SVG: (&str, Medium) = ("svg", Medium::Svg);

const TARGETS: &[(&str, Target)] = &[
    ("line", Target::Form(Form::Line)),
    ("grid", Target::Form(Form::Grid)),
    ("candidates", Target::Form(Form::Candidates)),
    ("marks", Target::Form(Form::Marks)),
    ("hodoku", Target::Form(Form::Hodoku)),
    ("minlex", Target::Minlex),
    ("fpuzzles", Target::Fpuzzles),
    ("sudokupad", Target::Sudokupad),
];

/// What a job is made from.
#[derive(Debug)]
pub(super) enum Task {
    /// `rate` tells a trace only on a page.
    Run(Run, Option<Trace>),
    Hint(Box<Hinting>),
    Count(Counting),
    Convert(Conversion),
}

#[derive(Debug)]
pub(super) struct Run {
    pub strategy: Arc<Strategy>,
    pub running: Running,
    pub numbers: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Trace {
    pub detail: Detail,
    pub prunes: bool,
}

#[derive(Debug)]
pub(super) struct Hinting {
    pub strategy: Arc<Strategy>,
    pub options: HintOptions,
    pub givens: Option<Puzzle>,
    pub digit: Option<usize>,
    pub timeout: Option<Duration>,
    pub level: Level,
}

/// What the answers look like.
#[derive(Debug)]
pub(super) struct Output {
    pub format: Medium,
    pub fields: Fields,
    pub has_words: bool,
}

impl Output {
    fn new(options: &mut Options, schema: Schema, formats: &[(&str, Medium)]) -> Result<Self, Failure> {
        let format = options.choice("format", formats)?.unwrap_or(JSON.1);
        let paths = options.texts("fields")?;
        if !paths.is_empty() && !format.is_json() {
            return Err(options.refusal("fields", "only the format json has any"));
        }
        let fields = Fields::new(&paths, schema).map_err(|error| options.refusal("fields", error))?;
        Ok(Self { format, fields, has_words: false })
    }

    fn worded(self, options: &mut Options) -> Result<Self, Failure> {
        match options.flag("words")? {
            true if self.format == Medium::Forum => {
                Err(options.refusal("words", "a forum post has no room for them"))
            }
            true => Ok(Self { fields: self.fields.with_words(), has_words: true, ..self }),
            false => Ok(self),
        }
    }

    fn plain() -> Self {
        Self { format: JSON.1, fields: Fields::USUAL.clone(), has_words: false }
    }
}

impl Task {
    pub fn new(
        name: &str,
        options: &mut Options,
        rules: Option<&RuleList>,
    ) -> Result<(Self, Output), Failure> {
        match name {
            "solve" => solve(options),
            "rate" => {
                let mut output = Output::new(options, Schema::RATE, &[JSON, TEXT, HTML])?;
                let trace =
                    (output.format == HTML.1).then_some(Trace { detail: Detail::Full, prunes: false });
                Ok((Self::Run(run(options, "explainer", &mut output)?, trace), output))
            }
            "hint" => hint(options, rules),
            "count" => Ok((count(options)?, Output::plain())),
            "convert" => convert(options),
            _ => Err(Failure::new(Kind::Type, format_args!("there is no call '{name}'"))),
        }
    }
}

fn run(options: &mut Options, usual: &str, output: &mut Output) -> Result<Run, Failure> {
    let numbers = options.texts("show")?;
    if !numbers.is_empty() && !matches!(output.format, Medium::Records(_)) {
        return Err(options.refusal("show", "only the formats json and text have room for it"));
    }
    output.fields = output.fields.clone().with_if("shown", !numbers.is_empty());
    let running = Running {
        timeout: options.seconds("timeout")?,
        checks_proofs: options.flag("check_proofs")?,
        condition: None,
    };
    Ok(Run {
        strategy: options.strategy("strategy")?.unwrap_or_else(|| usual.into()).compiled()?,
        running,
        numbers,
    })
}

fn solve(options: &mut Options) -> Result<(Task, Output), Failure> {
    let formats = [JSON, TEXT, ("forum", Medium::Forum), HTML];
    let mut output = Output::new(options, Schema::SOLVE, &formats)?.worded(options)?;
    let detail = match options.flag("brief")? {
        true if output.format == TEXT.1 || output.format == Medium::Forum => Detail::Brief,
        true => return Err(options.refusal("brief", "it needs the format text")),
        false => Detail::Full,
    };
    let trace = Trace { detail, prunes: options.flag("prune")? };
    if trace.prunes && !output.fields.has("steps") && !output.fields.has("counts") {
        return Err(options.refusal("prune", "it needs steps or counts among the fields"));
    }
    Ok((Task::Run(run(options, "human", &mut output)?, Some(trace)), output))
}

fn hint(options: &mut Options, rules: Option<&RuleList>) -> Result<(Task, Output), Failure> {
    let formats = [JSON, TEXT, HTML, SVG];
    let output = Output::new(options, Schema::HINT, &formats)?.worded(options)?;
    let strategy = match (options.strategy("strategy")?, &options.texts("techniques")?[..]) {
        (named, []) => named.unwrap_or_else(|| "human".into()).compiled()?,
        (None, calls) => Arc::new(crate::techniques(calls)?),
        (Some(_), _) => return Err(options.conflict("techniques", "strategy")),
    };
    let asked = HintOptions {
        all: options.flag("all")?,
        to_digit: options.flag("to_digit")?,
        one_step: options.flag("one_step")?,
        givens: None,
    };
    if asked.all && asked.to_digit {
        return Err(options.conflict("to_digit", "all"));
    } else if asked.one_step && (asked.all || asked.to_digit) {
        return Err(options.conflict("one_step", if asked.all { "all" } else { "to_digit" }));
    } else if asked.all && output.format == Medium::Svg {
        return Err(options.refusal("all", "a picture shows one step; the format html shows any number"));
    }
    let digit = options.whole("digit", 1..=16)?.map(|digit| digit as usize);
    let levels = [("technique", Level::Technique), ("where", Level::Where), ("step", Level::Step)];
    let hinting = Hinting {
        strategy,
        options: asked,
        givens: givens(options, rules)?,
        digit,
        timeout: options.seconds("timeout")?,
        level: options.choice("level", &levels)?.unwrap_or(Level::Step),
    };
    if output.has_words && hinting.level != Level::Step {
        return Err(options.refusal("words", "they need the level step"));
    }
    Ok((Task::Hint(Box::new(hinting)), output))
}

/// A text, or the JSON of an array or a record.
fn givens(options: &mut Options, rules: Option<&RuleList>) -> Result<Option<Puzzle>, Failure> {
    let text = |value: Value| Some(value.as_str().map_or_else(|| value.to_string(), String::from));
    let Some(text) = options.take("givens", "a puzzle", text)? else { return Ok(None) };
    let puzzle = Argument::only(text.as_bytes()).unpack(rules, Purpose::Solving);
    puzzle.map(Some).map_err(|cause| Failure { kind: Kind::Puzzle, ..options.refusal("givens", cause) })
}

fn count(options: &mut Options) -> Result<Task, Failure> {
    Ok(Task::Count(Counting {
        limit: options.whole("limit", 1..=u64::MAX)?.unwrap_or(2),
        lists: options.flag("list")?,
        timeout: options.seconds("timeout")?,
        format: Format::Json,
    }))
}

fn convert(options: &mut Options) -> Result<(Task, Output), Failure> {
    let format = options.choice("format", &[JSON, SVG])?.unwrap_or(JSON.1);
    let to = options.choice("to", TARGETS)?.unwrap_or(Target::Form(Form::Line));
    if format == SVG.1 && !to.can_be_drawn() {
        return Err(options.refusal("to", "a picture takes only marks, which adds pencil marks"));
    }
    let conversion = Conversion {
        to,
        shuffle: options.whole("shuffle", 0..=u64::MAX)?,
        is_unique: false,
        is_solution: options.flag("solution")?,
        format,
    };
    Ok((Task::Convert(conversion), Output { format, ..Output::plain() }))
}

pub(super) fn rules(options: &mut Options) -> Result<Option<RuleList>, Failure> {
    let words = options.texts("rules")?;
    let list = (!words.is_empty()).then(|| words.join(",").parse());
    list.transpose().map_err(|error| options.refusal("rules", error))
}
