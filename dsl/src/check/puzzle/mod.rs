//! Turns the calls of a `puzzle` into an f-puzzles object: the general ones here, and the clues in `clues`.
//!
//! `slips` finds calls that hardly mean what they say, and `picture` what a player could not make out.

mod arguments;
mod clues;
mod picture;
mod slips;

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value, json};
use sudocube_core::variant::rules::CUSTOM_RULES;
use sudocube_core::variant::{Cell, Digit, Refusal, Size, fpuzzles};

use super::Checked;
use super::declarations::{Checker, Module};
use super::findings::Findings;
use super::scope::{Meaning, Scope};
use crate::bundled::unit_of_rule;
use crate::puzzles::{Action, PuzzleCall, UNTITLED, puzzle_calls};
use crate::rules::{CustomRule, digit_of};
use crate::source::{Source, Span};
use crate::symbols::{Symbol, SymbolKind};
use crate::syntax::rule::{PuzzleBody, Term, TermKind};
use crate::syntax::{IfBroken, Name};
use crate::{Diagnostic, limits};

/// A puzzle that has no errors.
pub(crate) struct CheckedPuzzle {
    /// Its f-puzzles object.
    pub object: Value,
    pub warnings: Vec<Diagnostic>,
}

impl Checker<'_> {
    /// The puzzle, unless there is an error. It is loaded here, so that what the rules refuse is an error at its call.
    pub(super) fn puzzle(&self, name: &Name, body: &PuzzleBody, module: &Module) -> Option<CheckedPuzzle> {
        let mut setter = Setter {
            source: &module.source,
            scope: &module.scope,
            findings: self.findings,
            size: None,
            keys: Map::new(),
            cells: HashMap::new(),
            rules: Vec::new(),
            places: HashMap::new(),
            cells_named: 0,
            warnings: Vec::new(),
        };
        if !name.text.eq_ignore_ascii_case(UNTITLED) {
            setter.keys.insert("title".into(), name.text.clone().into());
        }
        for call in &body.calls {
            self.findings.keep(setter.call(call));
        }
        if self.findings.has_errors() || self.findings.has_damage() {
            return None;
        }
        let object = setter.object();
        let loaded = fpuzzles::read(object.clone()).map_err(|refusal| setter.explain(&refusal, name));
        let board = self.findings.keep(loaded)?;
        // The picture makes no difference to a solver, so only `check` and editors look at it.
        if self.if_broken == IfBroken::Repair {
            setter.warn_of_picture(board.rules());
        }
        Some(CheckedPuzzle { object, warnings: setter.warnings })
    }
}

/// A puzzle in the making.
struct Setter<'a> {
    source: &'a Arc<Source>,
    scope: &'a Scope,
    findings: &'a Findings,
    /// It is settled by `Grid`, or by the first call that needs it.
    size: Option<Size>,
    keys: Map<String, Value>,
    /// The fields of each cell that has any.
    cells: HashMap<Cell, Map<String, Value>>,
    /// The script's rules with their clues, in the order of their first calls.
    rules: Vec<(Arc<CustomRule>, Vec<Value>)>,
    /// The call behind each place that a refusal can name.
    places: HashMap<String, Span>,
    /// A short range or call can name many.
    cells_named: usize,
    warnings: Vec<Diagnostic>,
}

/// One call of a built-in name.
struct Call<'a> {
    known: &'a PuzzleCall,
    arguments: &'a [Term],
    span: Span,
}

impl Setter<'_> {
    fn fail<T>(&self, span: Span, message: impl Into<String>) -> Checked<T> {
        Err(Diagnostic::error(self.source, span, message))
    }

    fn warn(&mut self, span: Span, message: impl Into<String>) {
        if self.warnings.len() < limits::WARNINGS {
            self.warnings.push(Diagnostic::warning(self.source, span, message));
        }
    }

    fn misuse<T>(&self, call: &Call<'_>) -> Checked<T> {
        self.fail(call.span, format!("this is written {}", call.known.form))
    }

    fn count_cells(&mut self, count: usize, span: Span) -> Checked<()> {
        self.cells_named += count;
        if self.cells_named > limits::PUZZLE_CELLS {
            return self.fail(
                span,
                format!("the calls of a puzzle may name {} cells at most", limits::PUZZLE_CELLS),
            );
        }
        Ok(())
    }

    fn size(&mut self) -> Size {
        *self.size.get_or_insert(Size::CLASSIC)
    }

    fn object(&mut self) -> Value {
        let side = self.size().side();
        let fields =
            |row, column| Value::Object(self.cells.get(&Cell::at(row, column)).cloned().unwrap_or_default());
        let rows = (0..side).map(|row| (0..side).map(|column| fields(row, column)).collect::<Value>());
        let mut object = self.keys.clone();
        object.insert("grid".into(), rows.collect());
        object.insert("size".into(), side.into());
        let entries = self.rules.iter().map(|(rule, clues)| json!({ "rule": rule.text, "clues": clues }));
        if !self.rules.is_empty() {
            object.insert(CUSTOM_RULES.into(), entries.collect());
        }
        object.into()
    }

    fn explain(&self, refusal: &Refusal, name: &Name) -> Diagnostic {
        match self.places.get(refusal.place()) {
            Some(&call) => Diagnostic::error(self.source, call, refusal.cause()),
            None => Diagnostic::error(self.source, name.span, refusal.to_string()),
        }
    }

    fn call(&mut self, call: &Term) -> Checked<()> {
        let TermKind::Name(name, arguments) = &call.kind else {
            return self.fail(call.span, "the arguments of a call stand in parentheses");
        };
        let entry = self.scope.look_up(&name.key());
        let known = puzzle_calls().iter().find(|known| known.name.eq_ignore_ascii_case(&name.text));
        entry.iter().for_each(|entry| self.findings.mention(self.source, name, &entry.symbol));
        match (entry.map(|entry| entry.meaning), known) {
            (Some(Meaning::Rule(rule)), _) => self.custom_clue(rule, arguments, call.span),
            (Some(Meaning::Unknown), _) => Err(Diagnostic::consequence()),
            (Some(Meaning::Ambiguous(one, other)), _) => {
                self.fail(name.span, format!("'{}' is declared by both {one} and {other}", name.text))
            }
            // A puzzle can call no procedure, so one of a unit hides nothing.
            (_, Some(known)) => {
                self.findings.mention(self.source, name, &Symbol::given(SymbolKind::BuiltIn, &known.name));
                self.built_in(&Call { known, arguments, span: call.span })
            }
            (Some(_), None) => {
                self.fail(name.span, format!("'{}' is no rule, so a puzzle cannot call it", name.text))
            }
            (None, None) => Err(self.unknown_call(name)),
        }
    }

    fn unknown_call(&self, name: &Name) -> Diagnostic {
        /// Fewer letters start too many names.
        const SHORTEST_START: usize = 4;
        let calls = || puzzle_calls().iter();
        let error = self.unknown(name, calls().map(|known| known.name.as_str()));
        if error.is_consequence() {
            return error;
        }
        let message = format!("unknown name '{}'", name.text);
        if let Some(unit) = unit_of_rule(&name.text) {
            let advice = format!("it is a rule of the bundled unit {unit}, so add 'uses {unit};'");
            return Diagnostic::error(self.source, name.span, format!("{message}; {advice}"));
        }
        // Setters say "thermo", "killer" and "white dot".
        let key = name.key();
        let is_meant = |known: &&PuzzleCall| {
            key.len() >= SHORTEST_START && known.name.to_lowercase().starts_with(&key)
                || matches!(known.action, Action::Kind(kind, _) if kind.noun() == key)
        };
        match &calls().filter(is_meant).map(|known| known.name.as_str()).collect_vec()[..] {
            [] => error,
            meant => Diagnostic::meaning(self.source, name.span, &message, meant),
        }
    }

    fn unknown(&self, name: &Name, built_in: impl Iterator<Item = &'static str>) -> Diagnostic {
        if name.is_made_up() || self.scope.doubts.excuses(&name.key()) || self.findings.is_full() {
            return Diagnostic::consequence();
        }
        let known = self.scope.spellings().chain(built_in.map(|name| -> &str { name }));
        Diagnostic::misspelt(self.source, name.span, &format!("unknown name '{}'", name.text), known)
    }

    fn built_in(&mut self, call: &Call<'_>) -> Checked<()> {
        match (&call.known.action, call.arguments) {
            (Action::Kind(kind, arguments), _) => self.clue(kind, arguments, call),
            (Action::Grid, [side]) => self.grid(side, call.span),
            (Action::Note(key), lines @ [_, ..]) => {
                let lines: Vec<&str> = lines.iter().map(|line| self.text(line)).try_collect()?;
                self.keys.insert((*key).into(), lines.join("\n").into());
                Ok(())
            }
            (Action::Given, [digit, cell]) => {
                let digit = self.digit(digit)?;
                self.cell_or_cells(cell)?.into_iter().try_for_each(|cell| self.give(cell, digit, call.span))
            }
            (Action::Givens, rows @ [_, ..]) => self.givens(rows, call.span),
            (Action::PencilMarks, [digits, cells]) => self.pencil_marks(digits, cells),
            (Action::Regions, rows @ [_, ..]) => self.regions(rows, call.span),
            (Action::NoBoxes, []) => {
                self.size().cells().try_for_each(|cell| self.set(cell, "region", Value::Null, call.span))
            }
            (Action::Json, [object]) => self.json(object),
            (Action::Json, [cell, object]) => {
                let cell = self.cell(cell)?;
                let mut fields = self.json_object(object)?.into_iter();
                fields.try_for_each(|(field, value)| self.set(cell, &field, value, call.span))
            }
            _ => self.misuse(call),
        }
    }

    fn grid(&mut self, side: &Term, call: Span) -> Checked<()> {
        if self.size.is_some() {
            return self.fail(call, "Grid comes once, and before any cell or digit");
        }
        let size = usize::try_from(self.integer(side)?).ok().and_then(Size::new);
        // After an error, the largest board spares the errors about cells that would follow from it.
        self.size = size.or(Some(Size::MAX));
        let range = format!("the size is from {} to {}", Size::MIN.side(), Size::MAX.side());
        if size.is_some() { Ok(()) } else { self.fail(side.span, range) }
    }

    /// Sets a field of a cell, which must not have another value yet.
    fn set(&mut self, cell: Cell, field: &str, value: Value, call: Span) -> Checked<()> {
        self.count_cells(1, call)?;
        let earlier = self.cells.entry(cell).or_default().insert(field.into(), value.clone());
        let what = match field {
            "value" => "another digit",
            "givenPencilMarks" => "other pencil marks",
            "region" => "another region",
            _ => "another value for this field",
        };
        if earlier.is_some_and(|it| it != value) {
            self.fail(call, format!("{cell} already has {what}"))
        } else {
            Ok(())
        }
    }

    fn give(&mut self, cell: Cell, digit: Digit, call: Span) -> Checked<()> {
        self.set(cell, "value", digit.value().into(), call)?;
        self.set(cell, "given", true.into(), call)
    }

    /// Each cell with its symbol, and the argument that this stands in.
    fn symbols(&mut self, rows: &[Term], call: Span) -> Checked<Vec<(Cell, char, Span)>> {
        let size = self.size();
        let mut symbols = Vec::new();
        for row in rows {
            let own = self.text(row)?.chars().filter(|symbol| !symbol.is_whitespace()).collect_vec();
            if rows.len() > 1 && own.len() != size.side() {
                return self
                    .fail(row.span, format!("this row has {} cells, and needs {}", own.len(), size.side()));
            }
            symbols.extend(own.into_iter().map(|symbol| (symbol, row.span)));
        }
        if symbols.len() != size.area() {
            return self.fail(
                call,
                format!("these are {} cells, and a {size} board has {}", symbols.len(), size.area()),
            );
        }
        Ok(size.cells().zip(symbols).map(|(cell, (symbol, row))| (cell, symbol, row)).collect())
    }

    fn givens(&mut self, rows: &[Term], call: Span) -> Checked<()> {
        let size = self.size();
        for (cell, symbol, row) in self.symbols(rows, call)? {
            match digit_of(symbol).filter(|&digit| digit <= size.top()) {
                Some(digit) => self.give(cell, digit, row)?,
                None if symbol == '.' || symbol == '0' => {}
                None => {
                    return self
                        .fail(row, format!("'{}' is no digit of a {size} board", symbol.escape_debug()));
                }
            }
        }
        Ok(())
    }

    fn pencil_marks(&mut self, digits: &Term, cells: &Term) -> Checked<()> {
        let marks: Value = self.digits(digits)?.into_iter().sorted().dedup().map(Digit::value).collect();
        if marks == json!([]) {
            return self.fail(digits.span, "this list has no digit");
        }
        let mut marked = self.cell_or_cells(cells)?.into_iter();
        marked.try_for_each(|cell| self.set(cell, "givenPencilMarks", marks.clone(), cells.span))
    }

    /// Regions are numbered in the order of their symbols. A `.` lies in none.
    fn regions(&mut self, rows: &[Term], call: Span) -> Checked<()> {
        let side = self.size().side();
        let symbols = self.symbols(rows, call)?;
        let named = symbols.iter().map(|&(_, symbol, _)| symbol).filter(|&symbol| symbol != '.');
        let regions = named.sorted().dedup_with_count().collect_vec();
        if let Some((count, symbol)) = regions.iter().find(|(count, _)| *count != side) {
            return self.fail(
                call,
                format!("the region '{}' has {count} cells, and needs {side}", symbol.escape_debug()),
            );
        }
        symbols.into_iter().try_for_each(|(cell, symbol, _)| {
            self.set(cell, "region", regions.iter().position(|region| region.1 == symbol).into(), call)
        })
    }

    fn json_object(&self, text: &Term) -> Checked<Map<String, Value>> {
        serde_json::from_str(self.text(text)?)
            .or_else(|error| self.fail(text.span, format!("this is no JSON object: {error}")))
    }

    /// A list goes on from the items that its key has, and anything else takes the key's place.
    fn json(&mut self, text: &Term) -> Checked<()> {
        for (key, value) in self.json_object(text)? {
            if ["size", "grid", CUSTOM_RULES].contains(&key.as_str()) {
                return self.fail(text.span, format!("the key \"{key}\" is set by other calls"));
            }
            self.places.insert(format!("{key:?}"), text.span);
            match value {
                Value::Array(items) => {
                    items.into_iter().for_each(|item| self.add_item(&key, item, text.span))
                }
                value => drop(self.keys.insert(key, value)),
            }
        }
        Ok(())
    }

    fn add_item(&mut self, key: &str, item: Value, call: Span) {
        let number = append(&mut self.keys, key, item);
        self.places.insert(format!("{key} {number}"), call);
    }
}

/// Adds to the list under `key`, and returns the number of the new item.
fn append(keys: &mut Map<String, Value>, key: &str, item: Value) -> usize {
    match keys.entry(key).or_insert(Value::Null) {
        Value::Array(items) => {
            items.push(item);
            items.len()
        }
        other => {
            *other = json!([item]);
            1
        }
    }
}
