//! From an f-puzzles object to rules. Every format is read by way of it.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::grid::{self, Grid};
use super::item::{is_blank, listed, shown, whole_number};
use super::kind::Form;
use super::{Builder, CUSTOM_RULES, Item, Quoted, Refusal, RuleKind, custom, default_drawing};
use crate::variant::notes::{Notes, is_note};
use crate::variant::{Board, Size};

/// The most cells, numbers and items that a puzzle's rules may name. A 16×16 with a dot on every side names 2,400.
const MOST_VALUES: usize = 10_000;

/// Keys that are neither rules nor kept.
const DROPPED: [&str; 4] = ["source", "label", "disabledlogic", "truecandidatesoptions"];

/// Under `negative`, this only says that the fog has no light.
const NO_FOG_LIGHT: &str = "foglight";

/// The puzzle that an f-puzzles object describes.
pub fn load(puzzle: Value) -> Result<Board, Refusal> {
    load_part(puzzle, None)
}

/// The same for some of the items of a `whole` puzzle. A rule that depends on other items still sees them all.
#[doc(hidden)]
pub fn load_part(puzzle: Value, whole: Option<&Map<String, Value>>) -> Result<Board, Refusal> {
    let Value::Object(mut source) = puzzle else {
        return Err(Refusal::new("puzzle", "must be a JSON object"));
    };
    let mut take =
        |key| source.remove(key).ok_or_else(|| Refusal::new("puzzle", format_args!("it has no \"{key}\"")));
    let size = read_size(&take("size")?)?;
    let mut grid = Grid::read(size, &take("grid")?)?;
    let (notes, mut source): (Map<_, _>, Map<_, _>) = source.into_iter().partition(|(key, _)| is_note(key));
    source.retain(|key, value| {
        !DROPPED.contains(&key.as_str()) && (RuleKind::with_key(key).is_some() || !is_blank(value))
    });
    for &(key, cell) in &grid.parities {
        let mut items = listed(key, source.get(key).unwrap_or(&Value::Null))?.to_vec();
        items.push(json!({ "cell": cell.to_string().to_ascii_uppercase() }));
        source.insert(key.into(), items.into());
    }
    check_keys(&source)?;

    let cell_notes = std::mem::take(&mut grid.notes);
    let givens = grid.givens;
    let mut builder = Builder::new(size, grid, whole.unwrap_or(&source));
    grid::add_houses(&mut builder)?;
    for kind in RuleKind::all() {
        if let Some(value) = source.get(kind.key()) {
            add(kind, value, &mut builder)?;
        }
    }
    if let Some(value) = source.get(CUSTOM_RULES) {
        custom::add(value, &mut builder)?;
    }
    let mut rules = builder.finish();
    rules.source = source;
    rules.notes = Notes::new(notes, cell_notes, &rules);
    Ok(Board::new(Arc::new(rules), &givens))
}

fn read_size(value: &Value) -> Result<Size, Refusal> {
    let size = whole_number(value).and_then(|side| Size::new(side.try_into().ok()?));
    size.ok_or_else(|| {
        Refusal::new(
            "size",
            format_args!("{} is not from {} to {}", shown(value), Size::MIN.side(), Size::MAX.side()),
        )
    })
}

fn check_keys(source: &Map<String, Value>) -> Result<(), Refusal> {
    const MOST_NAMED: usize = 8;
    let claims = |key: &str| {
        RuleKind::all().iter().filter(|kind| kind.key() == key).count() + usize::from(key == CUSTOM_RULES)
    };
    let unknown =
        source.keys().filter(|key| claims(key) == 0).take(MOST_NAMED).map(|key| Quoted(key)).join(", ");
    if !unknown.is_empty() {
        return Err(Refusal::new(unknown, "no such rule is supported"));
    }
    let mut values = 0;
    for (key, value) in source {
        values += count_values(value);
        if values > MOST_VALUES {
            return Err(Refusal::new(
                key,
                format_args!("the rules name more than {MOST_VALUES} cells and values"),
            ));
        }
        if claims(key) > 1 {
            return Err(Refusal::new(key, "two plugins register this kind of rule"));
        }
    }
    Ok(())
}

fn count_values(value: &Value) -> usize {
    match value {
        Value::Array(list) => 1 + list.iter().map(count_values).sum::<usize>(),
        Value::Object(fields) => 1 + fields.values().map(count_values).sum::<usize>(),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => 1,
    }
}

fn add(kind: &'static RuleKind, value: &Value, builder: &mut Builder<'_>) -> Result<(), Refusal> {
    let key = kind.key();
    match kind.form {
        Form::Switch(build) => {
            if !is_blank(value)
                && value.as_bool().ok_or_else(|| Refusal::new(key, "must be true or false"))?
            {
                builder.begin(kind, 0);
                build(builder);
            }
        }
        Form::Items(fields, build) => {
            for (item, number) in Item::all(key, value, builder.size())?.iter().zip(1..) {
                item.check_fields(fields)?;
                add_item(kind, number, item, builder, |builder| build(item, builder))?;
            }
        }
        Form::Lines(build) => {
            for (item, number) in Item::all(key, value, builder.size())?.iter().zip(1..) {
                item.check_fields(&["lines"])?;
                let lines = item.lines()?;
                add_item(kind, number, item, builder, |builder| {
                    lines.iter().try_for_each(|line| build(line, builder))
                })?;
            }
        }
        Form::Words(build) => {
            for (word, number) in listed(key, value)?.iter().unique().zip(1..) {
                if key == "negative" && word == NO_FOG_LIGHT {
                    continue;
                }
                builder.begin(kind, number);
                build(word.as_str().ok_or_else(|| builder.refuse("must be a string"))?, builder)?;
            }
        }
    }
    Ok(())
}

fn add_item(
    kind: &'static RuleKind,
    number: usize,
    item: &Item<'_>,
    builder: &mut Builder<'_>,
    build: impl FnOnce(&mut Builder<'_>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    builder.begin(kind, number);
    let shapes_before = builder.shape_count();
    build(builder)?;
    if !kind.is_bundled() && builder.shape_count() == shapes_before {
        default_drawing::of(item).into_iter().for_each(|shape| builder.draw(shape));
    }
    Ok(())
}
