//! _calls.py and _fields.py, as ruff would format them.

use itertools::{Itertools, chain};
use sudocube_api::requests::{
    Arity, ConvertRequest, CountRequest, Declaration, DraftRequest, GenerateRequest, HintRequest,
    RateRequest, Shell, SolveRequest, TuneRequest, Type,
};
use sudocube_render::json::schema::{Field, OUTCOMES, Schema, Shape};

use super::{LINE_LENGTH, NOTICE, options, options_on_puzzles, quoted, records, sentences, wrapped};

/// A function of the package. Its body is the one of the same name in _answers.py.
struct Function {
    name: &'static str,
    about: &'static str,
    /// Its first parameter, if that is no option.
    subject: &'static str,
    options: Vec<&'static Declaration>,
    /// The one option that needs no keyword.
    positional: &'static str,
    /// Options for which its result has methods, or that make no sense here.
    lacks: &'static [&'static str],
    /// A keyword that is Python's own.
    extra: Option<&'static str>,
    returns: &'static str,
}

fn functions() -> [Function; 10] {
    let on_puzzle = |name, options, returns, about| Function {
        name,
        about,
        subject: "puzzle: PuzzleLike",
        options,
        positional: "strategy",
        lacks: &["format", "brief"],
        extra: None,
        returns,
    };
    let solve = "Solves a puzzle step by step. One that is not solved is no error: see `outcome`.";
    let rate = "Rates and grades a puzzle: the run of `solve` without its steps, which is much faster.";
    let rate_many = "Yields what `rate` gives for each puzzle, in order, or an `Invalid` for one that cannot be read. \
        It works on `threads`, by default one a core, and reads at most about a thousand puzzles ahead for each.";
    let hint = "The next step from a position, pencil marks included, or else the player's mistakes. \
        If that step would erase no pencil mark, the hint goes on to the first placement.";
    let count = "Counts the solutions of a puzzle, by search.";
    let draft = "What a setter asks of an unfinished puzzle: its possible digits and what would make it unique, its \
        needless clues, or its clash and suspects.";
    let convert = "A puzzle in another form or as a picture. It warns if the form loses any rules.";
    let read = "Each puzzle of a text or a file, in any mix of formats. \
        The other functions take these records as puzzles.";
    let generate = "Makes new puzzles, each with one solution: those of `sudocube generate` with the same seed and \
        options. If it gives up, it raises `GaveUpError`.";
    let tune = "Improves a script on some puzzles, on one thread, and gives its new `text` with the figures before and \
        after. The puzzles are a text or a file of them, or a list. It needs `minimize` or `fit`.";
    [
        on_puzzle("solve", options_on_puzzles::<SolveRequest>(), "Report", solve),
        on_puzzle("rate", options_on_puzzles::<RateRequest>(), "Rating", rate),
        Function {
            subject: "puzzles: Iterable[PuzzleLike]",
            extra: Some("threads: int | None = None"),
            ..on_puzzle(
                "rate_many",
                options_on_puzzles::<RateRequest>(),
                "Generator[Rating | Invalid, None, None]",
                rate_many,
            )
        },
        Function {
            subject: "position: PuzzleLike",
            ..on_puzzle("hint", options_on_puzzles::<HintRequest>(), "Hint", hint)
        },
        Function {
            positional: "limit",
            ..on_puzzle("count", options_on_puzzles::<CountRequest>(), "Count", count)
        },
        Function {
            positional: "limit",
            ..on_puzzle("draft", options_on_puzzles::<DraftRequest>(), "Draft", draft)
        },
        Function {
            positional: "to",
            lacks: &["fields"],
            ..on_puzzle("convert", options_on_puzzles::<ConvertRequest>(), "str", convert)
        },
        Function {
            subject: "text: str | bytes | os.PathLike[str]",
            positional: "to",
            ..on_puzzle("read", options_on_puzzles::<ConvertRequest>(), "list[Converted | Invalid]", read)
        },
        Function {
            subject: "",
            positional: "count",
            ..on_puzzle("generate", options::<GenerateRequest>(), "list[Puzzle]", generate)
        },
        Function {
            subject: "puzzles: str | bytes | os.PathLike[str] | Iterable[PuzzleLike]",
            ..on_puzzle("tune", options_on_puzzles::<TuneRequest>(), "Tuned", tune)
        },
    ]
}

const CALLS_HEAD: &str = r#""""The package's functions, with a keyword for each option."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Literal

from . import _answers
from ._fields import Converted, Count, Tuned
from ._results import Invalid, Puzzle
from ._runs import Draft, Hint, Rating, Report
from ._strategy import StrategyLike, as_option, as_options
from ._values import PuzzleLike, as_text
"#;

pub fn calls() -> String {
    chain([format!("# {NOTICE}\n{CALLS_HEAD}")], functions().iter().map(function)).join("\n\n")
}

fn function(function: &Function) -> String {
    let Function { name, about, subject, extra, returns, .. } = *function;
    let options =
        function.options.iter().filter(|option| !function.lacks.contains(&option.name())).collect_vec();
    let (positional, keywords): (Vec<&&Declaration>, Vec<_>) =
        options.iter().copied().partition(|option| option.name() == function.positional);
    let subject = Some(subject).filter(|subject| !subject.is_empty());

    let mut parameters = Vec::from_iter(subject.map(String::from));
    parameters.extend(positional.iter().map(|option| parameter(option)));
    parameters.push("*".into());
    parameters.extend(extra.map(String::from));
    parameters.extend(keywords.iter().map(|option| parameter(option)));
    let mut text = format!("def {name}(\n");
    parameters.iter().for_each(|parameter| text += &format!("    {parameter},\n"));
    text += &format!(") -> {returns}:\n");

    text += &format!("    \"\"\"{}\n\n", wrapped(about, LINE_LENGTH - 7).join("\n    "));
    for option in &options {
        let lines = wrapped(&format!("{}: {}", option.name(), sentences(option)), LINE_LENGTH - 8);
        text += &format!("    {}\n", lines.join("\n        "));
    }
    text += "    \"\"\"\n    options = {\n";
    options
        .iter()
        .for_each(|option| text += &format!("        \"{}\": {},\n", option.name(), encoded(option)));
    let arguments = chain(subject, extra).filter_map(|parameter| parameter.split(':').next());
    text + &format!("    }}\n    return _answers.{name}({})\n", arguments.chain(["options"]).join(", "))
}

fn parameter(option: &Declaration) -> String {
    let one = |value_type| match value_type {
        Type::Text | Type::Drawing => "str".into(),
        Type::Whole => "int".into(),
        Type::Seconds => "float".into(),
        Type::Range => "int | tuple[int, int]".into(),
        Type::Choice(_) => literal(&option.choices(Shell::Python).iter().map(|word| word.name).collect_vec()),
        Type::Rules => "Sequence[str]".into(),
        Type::Strategy => "StrategyLike".into(),
        Type::Overrides => "Mapping[str, float | str]".into(),
        Type::Puzzle => String::from("PuzzleLike"),
    };
    let name = option.name();
    match (option.arity, option.default_in(Shell::Python)) {
        (Arity::Switch, _) => format!("{name}: bool = False"),
        (Arity::One(Type::Whole), Some(default)) => format!("{name}: int = {default}"),
        (Arity::One(value_type), Some(default)) => format!("{name}: {} = \"{default}\"", one(value_type)),
        (Arity::One(value_type), None) => format!("{name}: {} | None = None", one(value_type)),
        (Arity::Many(Type::Overrides), _) => format!("{name}: {} | None = None", one(Type::Overrides)),
        (Arity::Many(Type::Text), _) => format!("{name}: Sequence[str] | None = None"),
        (Arity::Many(value_type), _) => format!("{name}: {0} | Sequence[{0}] | None = None", one(value_type)),
    }
}

/// A long one has a line for each word.
fn literal(words: &[&str]) -> String {
    const ROOM: usize = 90;
    let on_one_line = quoted(words.iter().copied(), ", ");
    if on_one_line.len() <= ROOM {
        return format!("Literal[{on_one_line}]");
    }
    format!("Literal[\n        {},\n    ]", quoted(words.iter().copied(), ",\n        "))
}

/// The expression that gives an option's value as the engine takes it.
fn encoded(option: &Declaration) -> String {
    let name = option.name();
    match option.arity {
        Arity::One(Type::Strategy) => format!("as_option({name})"),
        Arity::Many(Type::Strategy) => format!("as_options({name})"),
        Arity::One(Type::Puzzle) => format!("as_text({name})"),
        _ => name.into(),
    }
}

const FIELDS_HEAD: &str = r#""""The fields of each record. Rows, columns and digits count from 1."""

from __future__ import annotations

import builtins
from typing import Any, Literal

from ._record import Record, field, or_dict, or_list, tuples
"#;

/// These have methods or attributes of their own, in a subclass that takes their name.
const SUBCLASSED: [&str; 6] = ["Invalid", "Rating", "Report", "Hint", "Draft", "Generated"];
/// These stay dictionaries, or are of no use to Python.
const NO_CLASS: [&str; 4] = ["Link", "Parameter", "StepName", "ProfiledCall"];

pub fn fields() -> String {
    let head = format!("# {NOTICE}\n{FIELDS_HEAD}\nOutcome = {}\n", literal(OUTCOMES));
    let classes = records().into_iter().filter(|schema| !NO_CLASS.contains(&schema.name)).map(class);
    chain([head], classes).join("\n\n")
}

fn class_name(schema: &Schema) -> String {
    format!("{}{}", schema.name, if SUBCLASSED.contains(&schema.name) { "Fields" } else { "" })
}

fn class(schema: &Schema) -> String {
    let bases =
        schema.extends.iter().map(|base| class_name(base)).pad_using(1, |_| "Record".into()).join(", ");
    let mut parts =
        vec![format!("class {}({bases}):\n    \"\"\"{}\"\"\"\n", class_name(schema), schema.about)];
    if !schema.summary.is_empty() {
        parts.push(format!("    _SUMMARY = ({})\n", quoted(schema.summary.iter().copied(), ", ")));
    }
    let perhaps =
        schema.may_extend.into_iter().flat_map(Schema::all_fields).map(|field| attribute(field, true));
    let attributes =
        perhaps.chain(schema.fields.iter().map(|field| attribute(field, field.is_optional))).join("");
    parts.extend(Some(attributes).filter(|attributes| !attributes.is_empty()));
    parts.join("\n")
}

/// A list or a dictionary that a record lacks is empty, a flag is false, and anything else is `None`.
fn attribute(field: &Field, is_optional: bool) -> String {
    let (annotation, conversion) = match field.shape {
        Shape::Cell => ("tuple[int, int]".into(), "lambda cell: cell and tuple(cell)".into()),
        Shape::List(Shape::Cell) => ("list[tuple[int, int]]".into(), "tuples".into()),
        Shape::List(Shape::Candidate) => ("list[tuple[int, int, int]]".into(), "tuples".into()),
        Shape::List(Shape::Record(schema)) if !NO_CLASS.contains(&schema().name) => (
            format!("list[{}]", schema().name),
            format!("lambda records: {}._all_of(records)", schema().name),
        ),
        Shape::List(_) | Shape::Pair(_) => (json_type(field.shape), "or_list".into()),
        Shape::Map(_) => (json_type(field.shape), "or_dict".into()),
        Shape::Flag if is_optional => ("bool".into(), "bool".into()),
        Shape::OrNull(_) => (json_type(field.shape), String::new()),
        shape => (json_type(shape) + if is_optional { " | None" } else { "" }, String::new()),
    };
    // The attribute hides the type of the same name.
    let module = if field.name == "list" { "builtins." } else { "" };
    let about =
        if field.about.is_empty() { String::new() } else { format!("    \"\"\"{}\"\"\"\n", field.about) };
    format!("    {}: {module}{annotation} = field({conversion})\n{about}", field.name)
}

/// As `json.loads` gives it.
fn json_type(shape: Shape) -> String {
    match shape {
        Shape::Text => "str".into(),
        Shape::Whole => "int".into(),
        Shape::Number => "float".into(),
        Shape::Flag => "bool".into(),
        Shape::Null => "None".into(),
        Shape::Words(OUTCOMES) => "Outcome".into(),
        Shape::Words(words) => literal(words),
        Shape::Cell | Shape::Candidate => "list[int]".into(),
        Shape::Object | Shape::Record(_) => "dict[str, Any]".into(),
        Shape::OrNull(&inner) => format!("{} | None", json_type(inner)),
        Shape::Pair(&inner) | Shape::List(&inner) => format!("list[{}]", json_type(inner)),
        Shape::Map(&inner) => format!("dict[str, {}]", json_type(inner)),
    }
}
