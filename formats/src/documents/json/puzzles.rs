//! Finding the puzzles in valid JSON, wherever they are nested.

use itertools::Itertools;

use super::value::Value;
use super::{cell_objects, fpuzzles, large, setters};
use crate::cells::row::Row;
use crate::cells::shape;
use crate::cells::square::Square;
use crate::cells::symbols::Symbols;
use crate::entry::{Content, Entries, Entry, OtherSize, Reading};
use crate::error::{excerpt, fault};
use crate::mention::{self, Mention};
use crate::{codes, limits, names, text};

/// The formats of an array or an object. Each gives `None` for a value that is not of it, and the first to give more
/// owns the value.
const FORMATS: [fn(Value) -> Option<Reading>; 3] = [fpuzzles::read, setters::read, cell_objects::read];

/// A word this long is a puzzle in some packing, and no title.
const SHORTEST_PACKING: usize = 40;
/// No puzzle, of any size, has more cells or more rows.
const MOST_CELLS: usize = MOST_ROWS * MOST_ROWS;
const MOST_ROWS: usize = shape::LARGEST_SIDE;
/// Nor has any a shorter side.
const SMALLEST_SIDE: usize = 4;
/// A row of pencil marks with its borders is shorter than this.
const LONGEST_ROW: usize = 200;

/// The entries of a document, found as they are asked for.
pub(crate) struct Puzzles {
    document: String,
    walk: Walk,
}

struct Walk {
    /// What messages call the document.
    language: &'static str,
    /// The arrays and objects that are being searched, the innermost last.
    levels: Vec<Level>,
    entries: Entries,
    first_line: u64,
    /// Whether the document needs no error for holding no puzzle.
    is_accounted_for: bool,
    /// How many entries have been handed out.
    found: usize,
    /// What the objects around the value at hand say of its variant.
    variant: Option<Mention>,
    /// An offset in the document and its line, from which the next is counted.
    counted: (usize, u64),
}

#[derive(Clone, Copy)]
struct Level {
    next: usize,
    is_object: bool,
    /// Whether each item should be a puzzle, so that one which is not is an error.
    is_list: bool,
    /// Whether it is an object with a puzzle in it, so that a full grid beside that is its solution.
    has_puzzle: bool,
    /// Where its puzzle stands, if that cannot be read. Unless another is found in the object, it is an error.
    unreadable_puzzle: Option<usize>,
    /// How many entries were found before it.
    found_before: usize,
    variant: Option<Mention>,
}

impl Level {
    fn of_array(next: usize, is_list: bool, variant: Option<Mention>) -> Self {
        Self {
            next,
            is_object: false,
            is_list,
            has_puzzle: false,
            unreadable_puzzle: None,
            found_before: 0,
            variant,
        }
    }
}

impl Puzzles {
    pub(crate) fn of_json(first_line: u64, document: String) -> Self {
        Self::new("JSON", first_line, document, true)
    }

    /// YAML that has been rewritten as JSON. Unless a puzzle `is_due`, it may well hold none.
    pub(crate) fn of_yaml(first_line: u64, document: String, is_due: bool) -> Self {
        Self::new("YAML", first_line, document, is_due)
    }

    fn new(language: &'static str, first_line: u64, document: String, is_due: bool) -> Self {
        let walk = Walk {
            language,
            levels: vec![Level::of_array(0, is_due, None)],
            entries: Entries::new(),
            first_line,
            is_accounted_for: !is_due,
            found: 0,
            variant: None,
            counted: (0, first_line),
        };
        Self { document, walk }
    }
}

impl Iterator for Puzzles {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let Self { document, walk } = self;
        while walk.entries.is_empty() {
            let Some(level) = walk.levels.last_mut() else {
                let is_barren = !std::mem::replace(&mut walk.is_accounted_for, true);
                return is_barren
                    .then(|| Entry::fault(walk.first_line, fault!("the {} holds no puzzle", walk.language)));
            };
            let first = Value::after(document, level.next);
            let key = first.filter(|_| level.is_object);
            let Some(value) = key.map_or(first, |key| Value::after(document, key.end())) else {
                walk.leave_level(document);
                continue;
            };
            level.next = value.end();
            let Level { is_list, has_puzzle, variant, .. } = *level;
            let key = key.map(Value::scalar).unwrap_or_default();
            if !names::is_solution(&key) {
                walk.variant = variant.max(mention::in_title(&key));
                walk.visit(document, value, is_list, &key);
                walk.entries.retain(|entry| !has_puzzle || value.is_object() || !entry.is_full());
                text::mention_to_all(&mut walk.entries, walk.variant);
            }
        }
        walk.is_accounted_for = true;
        walk.found += 1;
        walk.entries.pop_front()
    }
}

impl Walk {
    fn leave_level(&mut self, document: &str) {
        let barren = self.levels.pop().filter(|level| level.found_before == self.found);
        if let Some(value) = barren.and_then(|level| Value::after(document, level.unreadable_puzzle?)) {
            self.visit(document, value, true, "");
        }
    }

    /// Reads `value`, or goes into it. If a puzzle `is_due` there, anything else is an error.
    fn visit(&mut self, document: &str, value: Value, is_due: bool, label: &str) {
        let line = self.line_at(document, value.start);
        if let Some(reading) =
            value.is_container().then(|| FORMATS.iter().find_map(|read| read(value))).flatten()
        {
            // A key that only says what the list is made of is no name for it.
            let key = if label == "cells" { "" } else { label };
            let title = value.get(&["label"]).or_else(|| value.get(&["title"])).filter(|it| it.is_string());
            let title = title.map(Value::scalar).unwrap_or_default();
            self.entries.push_back(Entry::new(line, reading).labelled(key).labelled(&title));
        } else if value.is_object() {
            self.visit_object(document, value);
        } else if value.is_array() {
            match self.array(document, value, is_due) {
                Some(entry) => self.entries.push_back(entry.labelled(label)),
                None => self.levels.push(Level::of_array(value.start + 1, is_due, self.variant)),
            }
        } else if (is_due || value.is_string() && is_whole_puzzle(value))
            && !text::read_value(line, &value.scalar(), label, &mut self.entries)
        {
            let cause = fault!("the {} has {} where a puzzle is needed", self.language, excerpt(value.text));
            self.entries.push_back(Entry::fault(line, cause).labelled(label));
        }
    }

    fn visit_object(&mut self, document: &str, object: Value) {
        let mut puzzle = None;
        let mut label = None;
        let mut has_containers = false;
        let mut has_puzzle = false;
        let mut has_solution = false;
        for (key, value) in object.items().tuples() {
            let key = key.scalar();
            // Under a puzzle's name there may also be its number or title.
            let is_unlikely = !value.is_container() && !is_whole_puzzle(value);
            // In Sudocube's own records, `start` is the puzzle with its pencil marks.
            let is_start = key == "start" && value.is_string() && !is_unlikely;
            let rank = if is_start { Some(0) } else { names::puzzle_rank(&key).map(|rank| rank + 1) };
            keep_best(&mut puzzle, rank.map(|rank| (is_unlikely, rank)), value);
            keep_best(&mut label, names::label_rank(&key).filter(|_| value.text != "null"), value);
            let is_full_grid = !is_unlikely && value.is_string() && !has_blanks(value);
            has_solution |= is_full_grid || names::is_solution(&key) && !is_unlikely;
            has_containers |= value.is_container();
            has_puzzle |= key == "input" || !is_unlikely && has_blanks(value);
            self.variant = self.variant.max(mention::in_field(&key, &value.scalar()));
        }
        let label = label.filter(|(_, value)| !value.is_container()).map(|(_, value)| value.scalar());
        let is_listed = self.levels.last().is_some_and(|level| level.is_list);
        match puzzle {
            Some(((is_unlikely, _), value)) if !is_unlikely || is_listed && !has_containers => {
                let label = label.unwrap_or_default();
                // The label of a list is on none of its puzzles.
                self.variant =
                    self.variant.max(value.is_container().then(|| mention::in_title(&label)).flatten());
                self.visit(document, value, true, &label);
            }
            _ => {
                let variant = self.variant.max(label.and_then(|label| mention::in_title(&label)));
                // Its solution must not stand in for a puzzle that cannot be read. A number may be an id or a count.
                let text = puzzle.map(|(_, value)| value).filter(|it| it.is_string() || it.text == "null");
                let is_packed =
                    |value: Value| value.text.len() > SHORTEST_PACKING && !value.text.contains(' ');
                let unreadable = text.filter(|&value| has_solution || is_packed(value));
                let may_be_title = unreadable.is_none_or(|value| value.is_set() && !is_packed(value));
                self.levels.push(Level {
                    next: object.start + 1,
                    is_object: true,
                    is_list: false,
                    has_puzzle: has_puzzle || !may_be_title,
                    unreadable_puzzle: unreadable.map(|value| value.start),
                    found_before: self.found,
                    variant,
                });
            }
        }
    }

    /// The puzzle that an array of cells or of rows makes. None if it is a list of other things.
    fn array(&mut self, document: &str, array: Value, is_due: bool) -> Option<Entry> {
        let items: Vec<Value> = array.items().take(MOST_CELLS + 1).collect();
        let line = self.line_at(document, array.start);
        if items.is_empty() {
            return None;
        }
        let language = self.language;
        let whole = || format!("the {language} array that starts on line {line}");
        if let Some((side, cells)) = large::board(&items).filter(|_| is_due || items[0].is_array()) {
            let description = format!("{} is a {side}x{side} puzzle", whole());
            let other = OtherSize { cells, description, is_doubtful: false };
            return Some(Entry::new(line, Ok(Content::OtherSize(other.into()))));
        }
        if items.iter().all(|item| item.is_cell()) && !items.iter().any(|item| string_row(*item).is_some()) {
            if items.len() > MOST_CELLS {
                return is_due.then(|| Entry::fault(line, shape::wrong_line(array.items().count())));
            }
            let row = cells(array);
            return (is_due || row.width() == 81 && row.fault.is_none()).then(|| shape::line(line, row));
        }
        let row = |item: &Value| match item.is_array() {
            true => {
                item.items().enumerate().all(|(at, it)| at <= MOST_ROWS && is_field(it)).then(|| cells(*item))
            }
            false => string_row(*item),
        };
        let rows: Vec<Row> = items.iter().map(row).collect::<Option<_>>()?;
        let is_likely = (SMALLEST_SIDE..=MOST_ROWS).contains(&rows.len())
            && rows.iter().all(|row| row.width() >= SMALLEST_SIDE);
        if !is_due && !is_likely {
            return None;
        }
        let lines: Vec<u64> = items.iter().map(|item| self.line_at(document, item.start)).collect();
        let mut rows: Vec<(u64, &Row)> = lines.into_iter().zip(&rows).collect();
        if rows.len() != 9 || rows[0].1.width() == 9 && rows[0].1.fault.is_none() {
            rows[0].0 = line;
        }
        Some(match rows.len() {
            10.. if rows.iter().all(|(_, row)| row.width() == 9) => {
                Entry::fault(line, shape::wrong_height(&whole(), array.items().count()))
            }
            _ => shape::grid(&whole(), &rows),
        })
    }

    fn line_at(&mut self, document: &str, offset: usize) -> u64 {
        let (from, line) = self.counted;
        let between = &document.as_bytes()[from.min(offset)..from.max(offset)];
        let count = memchr::memchr_iter(b'\n', between).count() as u64;
        self.counted = (offset, if offset >= from { line + count } else { line - count });
        self.counted.1
    }
}

fn keep_best<'a, Rank: Ord>(best: &mut Option<(Rank, Value<'a>)>, rank: Option<Rank>, value: Value<'a>) {
    if let Some(rank) = rank.filter(|rank| best.as_ref().is_none_or(|(best, _)| rank < best)) {
        *best = Some((rank, value));
    }
}

fn is_whole_puzzle(value: Value) -> bool {
    value.text.len() <= limits::LINE && codes::is_whole_puzzle(&value.scalar())
}

/// Whether it is a code, or a string or an array of 81 cells that are not all filled.
fn has_blanks(value: Value) -> bool {
    let is_grid =
        || value.is_array() && value.text.len() <= limits::LINE && value.text.matches(',').count() == 80;
    let is_code = || value.is_string() && codes::read(&value.scalar()).is_some();
    (value.is_string() || is_grid())
        && (value.text.contains(['.', '0', '_', '*', '-']) || value.text.contains("null"))
        || is_code()
}

/// Whether it is short enough for a cell with all its pencil marks.
fn is_field(value: Value) -> bool {
    !value.is_container() && value.scalar().len() <= 9
}

/// The row in a string such as `"53..7...."`.
fn string_row(value: Value) -> Option<Row> {
    let text = (value.is_string() && value.text.len() < LONGEST_ROW).then(|| value.scalar())?;
    let is_marks = Square::from_field(text.as_bytes()).is_some() && text.len() < 9;
    Row::read(&Symbols::new(&text)).filter(|row| !is_marks && row.width() <= MOST_ROWS)
}

/// The row of an array's items.
fn cells(array: Value) -> Row {
    let mut row = Row::default();
    // Beside zeros, -1 is a slip.
    let has_zeros = array.items().any(|item| item.text == "0");
    for (at, item) in array.items().enumerate() {
        let square = match item.scalar().trim() {
            "-1" | "-1.0" if !has_zeros => Some(Square::Blank(b'0')),
            field => Square::from_number(field.as_bytes()),
        };
        if square.is_none() && row.fault.is_none() {
            row.fault =
                Some(fault!("item {}, {}, is neither a digit nor a blank", at + 1, excerpt(item.text)));
        }
        row.squares.push(square.unwrap_or(Square::Blank(b'?')));
    }
    row
}
