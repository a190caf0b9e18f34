//! The key `customrules` of f-puzzles JSON, which holds the text of each rule with its clues:
//!
//! ```json
//! "customrules": [{"rule": "rule Apart(gap: Integer; d: array of Digit); …", "clues": [{"cells": ["R1C1", "R1C2"], "value": 4}]}]
//! ```

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::notation;
use sudocube_core::variant::clue::graph::State;
use sudocube_core::variant::rules::{
    Builder, CUSTOM_RULES, Quoted, RuleCompiler, is_blank, row_and_column, whole_number,
};
use sudocube_core::variant::{Cell, Refusal, RuleKind, Size};

use crate::puzzles::place_of_clue;
use crate::rules::{Compiled, CustomRule, Fault, Figure, Look, Part, Tint, Usage, wording};
use crate::{check, limits};

sudocube_core::inventory::submit! { RuleCompiler(add_rules) }

fn add_rules(entries: &Value, builder: &mut Builder<'_>) -> Result<(), Refusal> {
    if is_blank(entries) {
        return Ok(());
    }
    let entries = entries.as_array().ok_or_else(|| Refusal::new(CUSTOM_RULES, "must be a list"))?;
    if entries.len() > limits::RULES {
        return Err(Refusal::new(CUSTOM_RULES, format_args!("the limit is {} rules", limits::RULES)));
    }
    let read = |(entry, number)| {
        Entry::read(entry).map_err(|cause| Refusal::new(format_args!("{CUSTOM_RULES} {number}"), cause))
    };
    let entries: Vec<Entry<'_>> = entries.iter().zip(1..).map(read).try_collect()?;
    if let Some(twin) = entries.iter().duplicates_by(|entry| entry.cached.rule.name.to_lowercase()).next() {
        return Err(Refusal::new(
            CUSTOM_RULES,
            format_args!("two rules are called {}", twin.cached.rule.name),
        ));
    }

    let mut nouns = Vec::new();
    let mut costs = Costs::default();
    for (entry, look) in entries.iter().zip(looks(&entries, builder)) {
        let mut wording = wording(&entry.cached.rule, &look, &nouns);
        if look.figure == Figure::Nothing {
            wording
                .sentence
                .extend(entry.clues.iter().filter_map(|clue| number_in_words(clue, builder.size())));
        }
        nouns.push(wording.noun);
        let kind = RuleKind::custom(wording);
        for (clue, number) in entry.clues.iter().zip(1..) {
            builder.begin(&kind, number);
            add_clue(entry, &look, clue, &mut costs, builder)
                .map_err(|cause| Refusal::new(place_of_clue(&entry.cached.rule.name, number), cause))?;
        }
    }
    Ok(())
}

/// One rule of a puzzle.
struct Entry<'a> {
    cached: Arc<CachedRule>,
    clues: &'a [Value],
}

impl<'a> Entry<'a> {
    fn read(entry: &'a Value) -> Result<Self, String> {
        check_fields(entry, &["rule", "clues"])?;
        let text = entry["rule"].as_str().ok_or("it needs the text of a \"rule\"")?;
        let clues = entry["clues"].as_array().ok_or("it needs a list of \"clues\"")?;
        Ok(Self { cached: CachedRule::of(text)?, clues })
    }
}

fn check_fields(object: &Value, known: &[&str]) -> Result<(), String> {
    let mut fields = object.as_object().ok_or("must be an object")?.keys();
    let unknown = fields.find(|field| !known.contains(&field.as_str()));
    unknown.map_or(Ok(()), |field| Err(format!("the field {} is not supported", Quoted(field))))
}

/// The look of each rule. One that needs a colour and names none takes one that no other has.
fn looks(entries: &[Entry<'_>], builder: &Builder<'_>) -> Vec<Look> {
    let named = entries.iter().filter_map(|entry| entry.cached.rule.look.tint).collect_vec();
    let has_items = |&key: &&'static str| builder.items(key).is_ok_and(|items| !items.is_empty());
    let is_free = |tint: &Tint| !named.contains(tint) && !tint.built_in_kinds().iter().any(has_items);
    let mut free = Tint::ALL.into_iter().filter(is_free).chain(Tint::ALL.into_iter().cycle());
    let coloured = |look: &Look| match look.tint {
        None if look.figure.needs_tint() => Look { tint: free.next(), ..look.clone() },
        Some(_) | None => look.clone(),
    };
    entries.iter().map(|entry| &entry.cached.rule.look).map(coloured).collect()
}

/// A further sentence for a clue whose number is not drawn, if it has one.
fn number_in_words(clue: &Value, size: Size) -> Option<String> {
    let number = whole_number(&clue["value"])?;
    Some(format!(" The number is {number} for {}.", notation::list(cells_of(clue, size).ok()?.iter())))
}

/// A player sees where such a clue ends only by the wall. The first two of `cells` lead in from the edge.
fn check_frame(cells: &[Cell], builder: &Builder<'_>) -> Result<(), String> {
    let region =
        builder.region(cells[0]).ok_or("it runs up to the first wall of a box, and starts in no box")?;
    let down = cells[1].row() as i32 - cells[0].row() as i32;
    let across = cells[1].column() as i32 - cells[0].column() as i32;
    let line = std::iter::successors(Some(cells[0]), |&cell| builder.size().moved(cell, (down, across)));
    let wanted = line.take_while(|&cell| builder.region(cell) == Some(region)).collect_vec();
    if wanted == cells {
        return Ok(());
    }
    let last = wanted[wanted.len() - 1];
    Err(format!(
        "it runs straight up to the first wall of a box, so its cells must be [{}..{last}]",
        cells[0]
    ))
}

fn add_clue(
    entry: &Entry<'_>,
    look: &Look,
    clue: &Value,
    costs: &mut Costs,
    builder: &mut Builder<'_>,
) -> Result<(), String> {
    let rule = &entry.cached.rule;
    let size = builder.size();
    check_fields(clue, &["cells", "value"])?;
    let list = cells_of(clue, size)?;
    let number = match (rule.takes_number, &clue["value"]) {
        (true, value) => Some(whole_number(value).ok_or("it needs a whole number as its \"value\"")?),
        (false, Value::Null) => None,
        (false, _) => return Err(format!("{} takes no \"value\"", rule.name)),
    };
    let shapes = look.shapes(&list, number, size)?;
    if look.figure == Figure::Frame {
        check_frame(&list, builder)?;
    }

    let cells = list.iter().copied().unique().collect_vec();
    let indices = list.iter().filter_map(|cell| cells.iter().position(|other| other == cell)).collect();
    let usage = Usage { size, number: number.unwrap_or(0), cells: indices };
    let compiled = entry.cached.compiled(&usage).map_err(|fault| fault.message(&rule.name, &usage))?;
    costs.add(&rule.name, usage, &compiled)?;
    compiled.parts.iter().for_each(|part| part.add_to(builder, &cells));
    shapes.into_iter().for_each(|shape| builder.draw(shape));
    Ok(())
}

fn cells_of(clue: &Value, size: Size) -> Result<Vec<Cell>, String> {
    let names = clue["cells"].as_array().filter(|names| (1..=limits::RULE_CELLS).contains(&names.len()));
    let names = names.ok_or_else(|| format!("it needs a list of 1 to {} cells", limits::RULE_CELLS))?;
    let cell = |name: &Value| {
        let (row, column) = row_and_column(name).ok_or("each of its \"cells\" must be such as R1C2")?;
        size.cell(row, column).ok_or_else(|| format!("R{row}C{column} is off the {size} board"))
    };
    names.iter().map(cell).collect()
}

/// What the clues of one puzzle have come to. The cache makes no difference to it, and so none to what is refused.
#[derive(Default)]
struct Costs {
    compiled: HashSet<(String, Usage)>,
    work: usize,
    states: usize,
    clues: usize,
    parts: usize,
}

impl Costs {
    fn add(&mut self, name: &str, usage: Usage, compiled: &Compiled) -> Result<(), String> {
        if self.compiled.insert((name.into(), usage)) {
            self.work += compiled.work;
        }
        self.states += compiled.parts.iter().map(Part::state_count).sum::<usize>();
        self.clues += compiled.parts.iter().filter(|part| part.is_clue()).count();
        self.parts += compiled.parts.len();
        let totals = [
            (self.work, limits::PUZZLE_WORK, "steps of compiling"),
            (self.states, limits::PUZZLE_STATES, "states"),
            (self.clues, limits::PUZZLE_CLUES, "sums and graphs"),
            (self.parts, limits::PUZZLE_PARTS, "ties between cells"),
        ];
        match totals.into_iter().find(|(total, limit, _)| total > limit) {
            Some((_, limit, what)) => {
                Err(format!("with this clue, the puzzle's own rules pass the limit of {limit} {what}"))
            }
            None => Ok(()),
        }
    }
}

/// A checked rule, with the usages that it has been compiled for.
struct CachedRule {
    rule: CustomRule,
    usages: Mutex<HashMap<Usage, Arc<Compiled>>>,
}

/// The puzzles of a batch mostly have the same rules. It is emptied when it is full, so its memory is bounded.
#[derive(Default)]
struct Cache {
    /// By their texts.
    rules: HashMap<String, Arc<CachedRule>>,
    /// Roughly.
    bytes: usize,
}

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    /// Notes that it holds so many more bytes.
    fn grow(&mut self, bytes: usize) {
        const MOST_BYTES: usize = 32 << 20;
        self.bytes += bytes;
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
    }
}

impl CachedRule {
    /// The rule that `text` declares, or the place in it and the cause of its first error.
    fn of(text: &str) -> Result<Arc<Self>, String> {
        /// A checked rule is at most so much larger than its text.
        const BYTES_A_LETTER: usize = 64;
        if let Some(known) = lock(&CACHE).rules.get(text) {
            return Ok(known.clone());
        }
        let rule = check::lone_rule(text).map_err(|error| {
            let place =
                error.position().map(|(line, column)| format!("line {line}, column {column} of its rule: "));
            place.unwrap_or_default() + &error.message().replace(char::is_control, " ")
        })?;
        let cached = Arc::new(Self { rule, usages: Mutex::default() });
        let mut cache = lock(&CACHE);
        cache.rules.insert(text.into(), cached.clone());
        cache.grow(BYTES_A_LETTER * text.len());
        Ok(cached)
    }

    fn compiled(&self, usage: &Usage) -> Result<Arc<Compiled>, Fault> {
        const BYTES_A_STATE: usize = size_of::<State>();
        const BYTES_A_PART: usize = 400;
        if let Some(known) = lock(&self.usages).get(usage) {
            return Ok(known.clone());
        }
        let compiled = Arc::new(self.rule.compile(usage, limits::RULE_WORK)?);
        lock(&self.usages).insert(usage.clone(), compiled.clone());
        let lists = 1 + compiled.parts.iter().filter(|part| part.is_clue()).count();
        let states: usize = compiled.parts.iter().map(Part::state_count).sum();
        let bytes = lists * size_of_val(usage.cells.as_slice()) + states * BYTES_A_STATE;
        lock(&CACHE).grow(bytes + (1 + compiled.parts.len()) * BYTES_A_PART);
        Ok(compiled)
    }
}
