//! The types that an option's value can have, and how each is read from a flag or from JSON.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Number, Value as Json};
use sudocube_core::generate::Symmetry;
use sudocube_core::notation::alternatives;
use sudocube_core::write::Form;
use sudocube_render::{Format, Level, Medium};
use sudocube_rules::text::RuleList;

use super::{Declaration, Given, Shell, Type, Word};

/// Above this, a floating-point number may not be the one that was written.
const LARGEST_EXACT: f64 = 9_007_199_254_740_991.0;

/// How a value fails to be what is expected.
pub(crate) enum Mismatch {
    Type,
    Value,
    /// This says more than what was expected.
    Because(String),
}

/// What an option can hold.
pub(crate) trait Value: Sized {
    const TYPE: Type;

    fn parse(given: &Given, option: &Declaration, shell: Shell) -> Result<Self, Mismatch>;

    /// For an error: "a string".
    fn expected(option: &Declaration, shell: Shell) -> String;
}

impl Given {
    pub(super) fn text(&self) -> Result<&str, Mismatch> {
        match self {
            Self::Json(value) => value.as_str(),
            Self::Argument(argument) => argument.to_str(),
            Self::File { text, .. } => Some(text.as_str()),
        }
        .ok_or(Mismatch::Type)
    }

    fn number(&self) -> Result<Number, Mismatch> {
        let number = match self {
            Self::Json(value) => value.as_number().cloned(),
            _ => {
                let text = self.text()?;
                text.parse::<u64>().ok().map(Number::from).or_else(|| Number::from_f64(text.parse().ok()?))
            }
        };
        number.ok_or(Mismatch::Type)
    }
}

/// Also of `1e6`, which some languages cannot tell from an integer.
fn whole(number: &Number) -> Result<u64, Mismatch> {
    let is_whole = |float: &f64| float.fract() == 0.0 && (0.0..=LARGEST_EXACT).contains(float);
    number
        .as_u64()
        .or_else(|| number.as_f64().filter(is_whole).map(|float| float as u64))
        .ok_or(Mismatch::Value)
}

impl Value for String {
    const TYPE: Type = Type::Text;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        given.text().map(Self::from)
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a string".into()
    }
}

impl Value for u64 {
    const TYPE: Type = Type::Whole;

    fn parse(given: &Given, option: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        Some(whole(&given.number()?)?).filter(|number| option.range.contains(number)).ok_or(Mismatch::Value)
    }

    fn expected(option: &Declaration, _: Shell) -> String {
        match option.range.clone().into_inner() {
            (least, Self::MAX) => format!("a whole number from {least} on"),
            (least, most) => format!("a whole number from {least} to {most}"),
        }
    }
}

impl Value for Duration {
    const TYPE: Type = Type::Seconds;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        let duration = given.number()?.as_f64().and_then(|seconds| Self::try_from_secs_f64(seconds).ok());
        duration.filter(|duration| !duration.is_zero()).ok_or(Mismatch::Value)
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a number of seconds above 0".into()
    }
}

impl Value for RangeInclusive<usize> {
    const TYPE: Type = Type::Range;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        let Given::Json(value) = given else {
            return givens_range(given.text()?).map_err(|cause| Mismatch::Because(cause.into()));
        };
        let end = |end: &Json| {
            usize::try_from(whole(end.as_number().ok_or(Mismatch::Type)?)?).map_err(|_| Mismatch::Value)
        };
        let ends = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        match ends.iter().map(end).collect::<Result<Vec<_>, _>>()?[..] {
            [only] => Ok(only..=only),
            [least, most] if least <= most => Ok(least..=most),
            _ => Err(Mismatch::Value),
        }
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a whole number, or the least and the most".into()
    }
}

/// `30`, `28..32` or `28-32`, both ends included. Either end of `..` may be left out.
pub fn givens_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    let ends = match text.split_once("..") {
        Some((least, most)) => (end(least, 0), end(most, usize::MAX)),
        None => text
            .split_once('-')
            .map_or((text.parse(), text.parse()), |(least, most)| (least.parse(), most.parse())),
    };
    match ends {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("the smaller number comes first"),
        _ => Err("expected a number, or a range such as 28..32"),
    }
}

impl Value for RuleList {
    const TYPE: Type = Type::Rules;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        let text = match given {
            Given::Json(names @ Json::Array(_)) => {
                Vec::<String>::deserialize(names).map_err(|_| Mismatch::Type)?.join(",")
            }
            _ => given.text()?.into(),
        };
        text.parse::<Self>()
            .map_err(|refusal| Mismatch::Because(refusal.to_string().replace("--rules: ", "")))
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a string or a list of strings".into()
    }
}

/// A puzzle in an option. It is read later, under the rules that the other puzzles have.
#[derive(Clone, Debug)]
pub struct PuzzleText {
    /// That of its file, if it has one.
    pub name: Option<String>,
    /// In any format.
    pub text: String,
}

impl Value for PuzzleText {
    const TYPE: Type = Type::Puzzle;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        Ok(match given {
            Given::File { name, text } => Self { name: Some(name.clone()), text: text.clone() },
            Given::Json(value) if !value.is_string() => Self { name: None, text: value.to_string() },
            _ => Self { name: None, text: given.text()?.into() },
        })
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a puzzle".into()
    }
}

/// Some cells, drawn or named.
#[derive(Clone, Debug)]
pub struct Drawing(pub String);

impl Value for Drawing {
    const TYPE: Type = Type::Drawing;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        Ok(Self(given.text()?.into()))
    }

    fn expected(_: &Declaration, _: Shell) -> String {
        "a string".into()
    }
}

/// What a puzzle is rewritten as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same position.
    Form(Form),
    /// The line that all equivalent puzzles share.
    Minlex,
    /// The JSON of f-puzzles.
    Fpuzzles,
    /// A link that opens it in SudokuPad.
    Sudokupad,
    /// A `puzzle` in Sudocube's language.
    Pascal,
}

/// Makes a type the value of an option that takes one of a few words.
macro_rules! choice {
    ($type:ty, $table:expr) => {
        impl Value for $type {
            const TYPE: Type = Type::Choice(|| $table.into_iter().map(|(word, _)| word).collect());

            fn parse(given: &Given, option: &Declaration, shell: Shell) -> Result<Self, Mismatch> {
                let name = option.word_for(given.text()?, shell).ok_or(Mismatch::Value)?;
                $table
                    .into_iter()
                    .find(|(word, _)| word.name == name)
                    .map(|(_, value)| value)
                    .ok_or(Mismatch::Value)
            }

            fn expected(option: &Declaration, shell: Shell) -> String {
                alternatives(option.choices(shell).iter().map(|word| word.name)).to_string()
            }
        }
    };
}

const fn word(name: &'static str, help: &'static str) -> Word {
    Word { name, help, alias: None }
}

const FORMATS: [(Word, Medium); 10] = [
    (word("text", "For people"), Medium::Records(Format::Text)),
    (
        word("line", "The puzzle's cells, then its results, separated by spaces"),
        Medium::Records(Format::Line),
    ),
    (word("csv", "A table with a header"), Medium::Records(Format::Csv)),
    (word("json", "One object a line"), Medium::Records(Format::Json)),
    (word("markdown", "For a pull request or a manual"), Medium::Markdown),
    (word("forum", "A post in BBCode: pruned and brief, with the grid before each hard step"), Medium::Forum),
    (word("html", "A page to step through, which works offline"), Medium::Html),
    (word("svg", "A picture"), Medium::Svg),
    (word("png", "The same picture in pixels"), Medium::Png),
    (word("pdf", "A booklet to print, with solutions at the back"), Medium::Pdf),
];

const TARGETS: [(Word, Target); 9] = [
    (word("line", "81 characters, with . for an empty cell"), Target::Form(Form::Line)),
    (word("grid", "Nine rows with borders"), Target::Form(Form::Grid)),
    (word("candidates", "729 characters, nine a cell"), Target::Form(Form::Candidates)),
    (word("marks", "Nine rows of pencil marks with borders"), Target::Form(Form::Marks)),
    (
        word("hodoku", "A HoDoKu library line, which also tells givens from entries"),
        Target::Form(Form::Hodoku),
    ),
    (word("minlex", "81 characters that are the same for all equivalent puzzles"), Target::Minlex),
    (word("fpuzzles", "The JSON of f-puzzles, for any size and rules"), Target::Fpuzzles),
    (word("sudokupad", "A link that opens it in SudokuPad, for any size and rules"), Target::Sudokupad),
    (word("pascal", "A puzzle file in Sudocube's language, for any size and rules"), Target::Pascal),
];

const LEVELS: [(Word, Level); 3] = [
    (Word { alias: Some("1"), ..word("technique", "(1) Which technique applies") }, Level::Technique),
    (Word { alias: Some("2"), ..word("where", "(2) Also where to look") }, Level::Where),
    (Word { alias: Some("3"), ..word("step", "(3) The whole step") }, Level::Step),
];

fn symmetries() -> Vec<(Word, Symmetry)> {
    Symmetry::ALL.iter().map(|&symmetry| (word(symmetry.name(), ""), symmetry)).collect_vec()
}

/// As the option `format` takes it.
pub fn format_word(format: Medium) -> &'static str {
    FORMATS.iter().find(|(_, other)| *other == format).map_or("", |(word, _)| word.name)
}

/// As the option `level` takes it.
pub(crate) fn level_word(level: Level) -> &'static str {
    LEVELS[level as usize].0.name
}

choice!(Medium, FORMATS);
choice!(Target, TARGETS);
choice!(Level, LEVELS);
choice!(Symmetry, symmetries());
