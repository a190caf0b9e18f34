//! Writes an f-puzzles object as a `puzzle` file that reads back to the same puzzle.
//!
//! What no call can say exactly, such as a drawing or an item with a colour, goes into a call of `Json`.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use sudocube_core::variant::rules::{CUSTOM_RULES, is_blank, row_and_column, whole_number};
use sudocube_core::variant::{Cell, Digit, RuleKind, Size};

use crate::check;
use crate::puzzles::{
    Action, Arguments, SLANTS, UNTITLED, is_area, is_quadruple, is_two_by_two, puzzle_calls,
};
use crate::syntax::{is_name, words};

/// A list that would make a line longer goes on in the next.
const LONGEST_LINE: usize = 100;

/// The text of a puzzle, with the rules that it uses. `object` must be one that has been read without a refusal.
pub fn write_puzzle(object: &Value, size: Size) -> String {
    let mut keys = object.as_object().cloned().unwrap_or_default();
    let mut writer = Writer { size, calls: Vec::new() };
    if size != Size::CLASSIC {
        writer.calls.push(format!("Grid({})", size.side()));
    }
    let is_own_name = |title: &&str| is_name(title) && !title.eq_ignore_ascii_case(UNTITLED);
    let name = object["title"].as_str().filter(is_own_name);
    keys.retain(|key, _| {
        !["size", "grid", CUSTOM_RULES].contains(&key.as_str()) && (key != "title" || name.is_none())
    });
    writer.notes(&mut keys);
    let other_fields = writer.grid(&object["grid"]);
    writer.kinds(&mut keys);
    let declarations = writer.custom_rules(object[CUSTOM_RULES].as_array().map_or(&[], Vec::as_slice));
    writer.calls.extend(other_fields);
    writer.calls.extend(
        keys.into_iter().map(|(key, value)| format!("Json({})", quoted_json(&json!({ key: value })))),
    );

    let declarations = declarations.iter().map(|text| format!("\n{text}\n")).join("");
    let gap = if declarations.is_empty() { "" } else { "\n" };
    let body = writer.calls.iter().map(|call| format!("\n  {call}")).join(";");
    format!("puzzle {};\n{declarations}{gap}begin{body}\nend.", name.unwrap_or(UNTITLED))
}

struct Writer {
    size: Size,
    calls: Vec<String>,
}

impl Writer {
    fn notes(&mut self, keys: &mut Map<String, Value>) {
        for call in puzzle_calls() {
            let Action::Note(key) = call.action else { continue };
            let lines =
                keys.get(key).and_then(Value::as_str).map(|text| text.split('\n').map(quoted).collect());
            if let Some(Some(lines)) = lines {
                self.add_with_rows(&call.name, lines);
                keys.remove(key);
            }
        }
    }

    fn add_with_rows(&mut self, name: &str, rows: Vec<String>) {
        let gap = if rows.len() > 1 { "\n    " } else { "" };
        self.calls.push(format!("{name}({gap}{})", rows.join(&format!(",{gap}"))));
    }

    fn add_symbols(&mut self, name: &str, symbol: impl Fn(Cell) -> Option<Digit>) {
        let side = self.size.side();
        let symbols = self.size.cells().map(|cell| symbol(cell).map_or('.', Digit::symbol)).collect_vec();
        self.add_with_rows(
            name,
            symbols.chunks(side).map(|row| format!("'{}'", String::from_iter(row))).collect(),
        );
    }

    /// Adds the regions, givens and pencil marks, and returns the calls for all other fields of cells.
    fn grid(&mut self, grid: &Value) -> Vec<String> {
        let size = self.size;
        let fields = |cell: Cell| &grid[cell.row()][cell.column()];
        let region = |cell| fields(cell).get("region").map_or(Some(size.box_of(cell) as i32), whole_number);
        let regions = size.cells().filter_map(region).sorted().dedup().collect_vec();
        if regions.is_empty() {
            self.calls.push("NoBoxes".into());
        } else if size.cells().any(|cell| fields(cell).get("region").is_some()) {
            self.add_symbols("Regions", |cell| {
                regions.iter().position(|&it| Some(it) == region(cell)).map(Digit::from_index)
            });
        }

        let given = |cell| {
            size.digit(whole_number(&fields(cell)["value"])?).filter(|_| fields(cell)["given"] == true)
        };
        let givens = size
            .cells()
            .filter_map(|cell| Some(format!("Given({}, {cell})", given(cell)?.value())))
            .collect_vec();
        if givens.len() > size.side() {
            self.add_symbols("Givens", given);
        } else {
            self.calls.extend(givens);
        }

        let mut others = Vec::new();
        for cell in size.cells() {
            let mut rest = fields(cell).as_object().cloned().unwrap_or_default();
            if let Some(marks) = rest.remove("givenPencilMarks").and_then(|marks| self.digits(&marks)) {
                self.calls.push(format!("PencilMarks({marks}, {cell})"));
            }
            rest.retain(|field, _| {
                field != "region" && (given(cell).is_none() || field != "given" && field != "value")
            });
            others.extend((!rest.is_empty()).then(|| format!("Json({cell}, {})", quoted_json(&rest.into()))));
        }
        others
    }

    fn kinds(&mut self, keys: &mut Map<String, Value>) {
        for call in puzzle_calls() {
            let Action::Kind(kind, arguments) = &call.action else { continue };
            let Some(value) = keys.remove(kind.key()).filter(|value| !is_blank(value)) else { continue };
            let Value::Array(items) = value else {
                self.calls.push(call.name.clone());
                continue;
            };
            for item in items {
                self.calls.push(match self.arguments(kind, arguments, &item) {
                    Some(arguments) => wrapped(&call.name, &arguments),
                    None => format!("Json({})", quoted_json(&json!({ kind.key(): [item] }))),
                });
            }
        }
    }

    /// `None` if a call cannot say all of the item.
    fn arguments(&self, kind: &RuleKind, arguments: &Arguments, item: &Value) -> Option<Vec<String>> {
        let fields: &[&str] = match arguments {
            Arguments::None => return None,
            Arguments::Word => return Some(vec![quoted(item.as_str()?)?]),
            Arguments::Fields(fields) => fields,
            Arguments::Outside { .. } => &["value", "cell", "cells", "direction"],
            Arguments::Arrow => &["cells", "lines"],
        };
        if item
            .as_object()?
            .iter()
            .any(|(field, value)| !is_blank(value) && !fields.contains(&field.as_str()))
        {
            return None;
        }
        let mut written = Vec::new();
        let is_xv = kind.key() == "xv" && kind.is_bundled();
        match &item["value"] {
            value if is_xv => {
                written.push([("X", "10"), ("V", "5")].iter().find(|it| *value == it.0)?.1.into())
            }
            value if is_blank(value) => {}
            value => match whole_number(value).filter(|&number| number >= 0) {
                Some(number) => written.push(number.to_string()),
                None => written.push(quoted(value.as_str()?)?),
            },
        }
        match arguments {
            Arguments::Outside { .. } => written.push(list(&self.line_from_outside(item)?)),
            Arguments::Arrow => {
                let circle = self.cells(&item["cells"])?;
                let lines = self
                    .lines(&item["lines"])
                    .filter(|lines| lines.iter().all(|it| circle.contains(&it[0])))?;
                written.extend((circle.len() > 1 || lines.len() > 1).then(|| list(&circle)));
                written.extend(lines.iter().map(|line| list(line)));
            }
            _ => {
                for &field in fields {
                    match field {
                        "value" => {}
                        "values" => written.push(self.digits(&item[field])?),
                        "cell" => {
                            let place =
                                row_and_column(&item[field]).filter(|&(row, column)| row.min(column) >= 0);
                            written.push(place.map(|(row, column)| format!("r{row}c{column}"))?);
                        }
                        "lines" => written.extend(self.lines(&item[field])?.iter().map(|line| list(line))),
                        _ => match self.cells(&item[field])? {
                            cells if is_quadruple(kind) && !is_two_by_two(&cells) => return None,
                            cells if is_area(kind) => written.push(area(&cells)),
                            cells => written.push(list(&cells)),
                        },
                    }
                }
            }
        }
        Some(written)
    }

    fn line_from_outside(&self, item: &Value) -> Option<Vec<Cell>> {
        let (row, column) = row_and_column(&item["cell"])?;
        let side = self.size.top().value();
        let inwards = |line: i32| i32::from(line < 1) - i32::from(line > side);
        let slant = SLANTS.iter().find(|(word, _)| item["direction"] == *word).map(|&(_, step)| step);
        let (down, across) = slant.unwrap_or((inwards(row), inwards(column)));
        let cells = (1..=side).map_while(|steps| self.size.cell(row + steps * down, column + steps * across));
        // One cell in a corner does not say from which side its clue looks.
        Some(cells.collect_vec()).filter(|cells| cells.len() > 1)
    }

    fn digits(&self, values: &Value) -> Option<String> {
        let digit = |value| self.size.digit(whole_number(value)?).map(Digit::value);
        let digits: Vec<i32> = values.as_array()?.iter().map(digit).collect::<Option<_>>()?;
        Some(format!("[{}]", digits.iter().join(", ")))
    }

    /// At least one.
    fn cells(&self, names: &Value) -> Option<Vec<Cell>> {
        let cell = |name| row_and_column(name).and_then(|(row, column)| self.size.cell(row, column));
        names.as_array().filter(|names| !names.is_empty())?.iter().map(cell).collect()
    }

    /// At least one.
    fn lines(&self, lines: &Value) -> Option<Vec<Vec<Cell>>> {
        lines.as_array().filter(|lines| !lines.is_empty())?.iter().map(|line| self.cells(line)).collect()
    }

    /// Adds their clues, and returns their declarations.
    fn custom_rules(&mut self, entries: &[Value]) -> Vec<String> {
        let rules = entries.iter().filter_map(|entry| {
            Some((
                check::lone_rule(entry["rule"].as_str()?).ok()?,
                entry["clues"].as_array().filter(|it| !it.is_empty())?,
            ))
        });
        let rules = rules.collect_vec();
        // A rule would hide a built-in call or a cell of its name.
        let built_in = self.calls.iter().filter_map(|call| call.split('(').next()).chain(["Json"]);
        let mut taken = built_in
            .map(str::to_lowercase)
            .chain(self.size.cells().map(|cell| cell.to_string()))
            .collect_vec();
        let own_names = rules.iter().map(|(rule, _)| rule.name.to_lowercase()).collect_vec();
        let mut declarations = Vec::new();
        for (rule, clues) in rules {
            let mut name = rule.name.clone();
            while taken.contains(&name.to_lowercase())
                || name != rule.name && own_names.contains(&name.to_lowercase())
            {
                name.push('_');
            }
            taken.push(name.to_lowercase());
            declarations.push(renamed(&rule.text, &name));
            for clue in clues {
                let number = whole_number(&clue["value"]).map(|number| number.to_string());
                let write = if rule.look.figure.is_area() { area } else { list };
                let cells = self.cells(&clue["cells"]).map(|cells| write(&cells));
                self.calls.push(wrapped(&name, &number.into_iter().chain(cells).collect_vec()));
            }
        }
        declarations
    }
}

/// The text of a rule with another name, and with spaces for what a terminal would obey.
fn renamed(text: &str, name: &str) -> String {
    let mut words = words(text).collect_vec();
    if let Some(old) = words.iter_mut().filter(|word| is_name(word)).nth(1) {
        *old = name;
    }
    words.concat().replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', " ")
}

/// `None` if the text has a control character.
fn quoted(text: &str) -> Option<String> {
    (!text.contains(char::is_control)).then(|| format!("'{}'", text.replace('\'', "''")))
}

fn quoted_json(value: &Value) -> String {
    let escaped = |letter: char| match letter {
        '\'' => "''".into(),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("'{}'", value.to_string().chars().map(escaped).join(""))
}

/// `[r1c1..r1c3, r2c3]`: three or more cells in a straight line are a range.
fn list(cells: &[Cell]) -> String {
    with_ranges(cells, |[down, across]| down.abs().max(across.abs()) == 1)
}

/// The same with no range along a diagonal, which would look like a block.
fn area(cells: &[Cell]) -> String {
    with_ranges(cells, |[down, across]| down.abs() + across.abs() == 1)
}

fn with_ranges(mut cells: &[Cell], is_direction: fn([i32; 2]) -> bool) -> String {
    let step =
        |pair: &[Cell]| [Cell::row, Cell::column].map(|line| line(pair[1]) as i32 - line(pair[0]) as i32);
    let mut items = Vec::new();
    while let Some(first) = cells.first() {
        let direction = cells.windows(2).next().map(step).filter(|&step| is_direction(step));
        let length = 1 + cells.windows(2).take_while(|pair| Some(step(pair)) == direction).count();
        let length = if length < 3 { 1 } else { length };
        items.push(if length == 1 { first.to_string() } else { format!("{first}..{}", cells[length - 1]) });
        cells = &cells[length..];
    }
    format!("[{}]", items.join(", "))
}

/// A call, broken after a comma of its lists wherever a line would be too long.
fn wrapped(name: &str, arguments: &[String]) -> String {
    let pieces = arguments
        .iter()
        .flat_map(|it| if it.starts_with('[') { it.split(", ").collect() } else { vec![it.as_str()] });
    let mut lines = vec![format!("{name}(")];
    for (index, piece) in pieces.enumerate() {
        let last = lines.len() - 1;
        match index {
            0 => lines[last] += piece,
            _ if lines[last].len() + piece.len() < LONGEST_LINE => lines[last] += &format!(", {piece}"),
            _ => lines.push(piece.into()),
        }
    }
    lines.join(",\n    ") + ")"
}
