//! options.ts and records.ts.

use itertools::{Itertools, chain};
use sudocube_api::requests::{
    Arity, ConvertRequest, CountRequest, Declaration, DraftRequest, GenerateRequest, HintRequest,
    RateRequest, Shell, SolveRequest, TuneRequest, Type,
};
use sudocube_render::json::schema::{OUTCOMES, Schema, Shape};

use super::{LINE_LENGTH, NOTICE, options, options_on_puzzles, quoted, records, sentences, wrapped};

fn comment(text: &str, indent: &str) -> String {
    match &wrapped(text, LINE_LENGTH - indent.len() - "/**  */".len())[..] {
        [] => String::new(),
        [line] => format!("{indent}/** {line} */\n"),
        lines => format!(
            "{indent}/**\n{}{indent} */\n",
            lines.iter().map(|line| format!("{indent} * {line}\n")).join("")
        ),
    }
}

pub fn options_file() -> String {
    let interfaces = [
        ("Solve", options_on_puzzles::<SolveRequest>()),
        ("Rate", options_on_puzzles::<RateRequest>()),
        ("Hint", options_on_puzzles::<HintRequest>()),
        ("Count", options_on_puzzles::<CountRequest>()),
        ("Draft", options_on_puzzles::<DraftRequest>()),
        ("Convert", options_on_puzzles::<ConvertRequest>()),
        ("Generate", options::<GenerateRequest>()),
        (
            "Tune",
            options_on_puzzles::<TuneRequest>().into_iter().filter(|it| it.name() != "format").collect(),
        ),
    ];
    let imports =
        "import type { Strategy } from \"./strategy.js\";\nimport type { Puzzle } from \"./types.js\";\n";
    let interfaces = interfaces.iter().map(|(call, options)| interface(call, options));
    chain([format!("// {NOTICE}\n"), imports.into()], interfaces).join("\n")
}

/// A format decides the type of a call's result, so it is kept apart, for the overloads.
fn interface(call: &str, options: &[&Declaration]) -> String {
    let mut text = format!("export interface {call}Options {{\n");
    for option in options.iter().filter(|option| !["format", "count"].contains(&option.name())) {
        text += &comment(&sentences(option), "  ");
        text += &format!("  {}?: {};\n", Shell::JavaScript.spell(option.name()), option_type(option));
    }
    text += "}\n";
    if let Some(format) = options.iter().find(|option| option.name() == "format") {
        let words = format.choices(Shell::JavaScript).into_iter().map(|word| word.name);
        text += "\n/** The formats in which the call gives a string. */\n";
        text +=
            &format!("export type {call}Format = {};\n", quoted(words.filter(|&word| word != "json"), " | "));
    }
    text
}

fn option_type(option: &Declaration) -> String {
    let one = |value_type| match value_type {
        Type::Text | Type::Drawing => "string".into(),
        Type::Whole if *option.range.end() == u64::MAX => "number | bigint".into(),
        Type::Whole | Type::Seconds => "number".into(),
        Type::Range => "number | readonly [number, number]".into(),
        Type::Choice(_) => quoted(option.choices(Shell::JavaScript).iter().map(|word| word.name), " | "),
        Type::Rules => "string | readonly string[]".into(),
        Type::Strategy => "string | Strategy".into(),
        Type::Overrides => "Readonly<Record<string, number | string>>".into(),
        Type::Puzzle => "Puzzle".into(),
    };
    match option.arity {
        Arity::Switch => "boolean".into(),
        Arity::One(value_type) | Arity::Many(value_type @ Type::Overrides) => one(value_type),
        Arity::Many(value_type) => format!("{0} | readonly {1}", one(value_type), list_of(&one(value_type))),
    }
}

fn list_of(item: &str) -> String {
    if item.contains(" | ") { format!("({item})[]") } else { format!("{item}[]") }
}

pub fn records_file() -> String {
    let head = [
        format!(
            "// {NOTICE}\n// The records of `sudocube -f json`, as plain objects. Rows, columns and digits count from 1.\n"
        ),
        "export type Candidate = [row: number, column: number, digit: number];\n".into(),
        format!("export type Outcome = {};\n", quoted(OUTCOMES.iter().copied(), " | ")),
    ];
    chain(head, records().map(record)).join("\n")
}

fn record(schema: &Schema) -> String {
    let partial = schema.may_extend.map(|other| format!("Partial<{}>", other.name));
    let bases = chain(schema.extends.iter().map(|other| other.name.to_owned()), partial).join(", ");
    let extends = if bases.is_empty() { bases } else { format!(" extends {bases}") };
    // A hint's steps have fewer fields at its lower levels.
    let is_hint = schema.name == "Hint";
    let parameter = if is_hint { "<S = Step>" } else { "" };
    let mut text =
        comment(schema.about, "") + &format!("export interface {}{parameter}{extends} {{", schema.name);
    text += if schema.fields.is_empty() { "" } else { "\n" };
    for field in schema.fields {
        let shape = if is_hint && field.name == "steps" { "S[]".into() } else { field_type(field.shape) };
        text += &comment(field.about, "  ");
        text += &format!("  {}{}: {shape};\n", field.name, if field.is_optional { "?" } else { "" });
    }
    text + "}\n"
}

fn field_type(shape: Shape) -> String {
    match shape {
        Shape::Text => "string".into(),
        Shape::Whole | Shape::Number => "number".into(),
        Shape::Flag => "boolean".into(),
        Shape::Null => "null".into(),
        Shape::Words(OUTCOMES) => "Outcome".into(),
        Shape::Words(words) => quoted(words.iter().copied(), " | "),
        Shape::Cell => "[row: number, column: number]".into(),
        Shape::Candidate => "Candidate".into(),
        Shape::Object => "Record<string, unknown>".into(),
        Shape::OrNull(&inner) => format!("{} | null", field_type(inner)),
        Shape::Pair(&inner) => format!("[{0}, {0}]", field_type(inner)),
        Shape::List(&inner) => list_of(&field_type(inner)),
        Shape::Map(&inner) => format!("Record<string, {}>", field_type(inner)),
        Shape::Record(schema) => schema().name.into(),
    }
}
