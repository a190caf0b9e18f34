//! JSON with an object for each cell, in order or with its place: apps' saves, GNOME Sudoku's among them.

use sudocube_core::{Candidate, Candidates, Cell, Digit, Digits};

use super::value::Value;
use crate::cells::shape::{self, LARGEST_SIDE, OTHER_SIDES};
use crate::cells::square::{Square, digit};
use crate::entry::Reading;
use crate::error::{ReadError, excerpt, fault};
use crate::mention;
use crate::position::Position;

const VALUE: &[&str] = &["value", "val", "digit", "number", "num", "v"];
const IS_GIVEN: &[&str] =
    &["given", "isGiven", "fixed", "isFixed", "locked", "readonly", "clue", "isClue", "initial"];
const IS_ENTRY: &[&str] = &["editable", "isEditable"];
const MARKS: &[&str] =
    &["earmarks", "notes", "marks", "candidates", "pencilMarks", "centerPencilMarks", "givenPencilMarks"];
const ROW: &[&str] = &["row", "r", "y"];
const COLUMN: &[&str] = &["col", "column", "c", "x"];
/// GNOME Sudoku's row and column, counted from 0.
const PLACE: &[&str] = &["position"];

/// The cells of the smallest puzzle. A shorter list is of something else, unless it is GNOME Sudoku's.
const FEWEST_CELLS: usize = 16;
const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

pub(crate) fn read(array: Value) -> Option<Reading> {
    let first = array.items().next().filter(|_| array.is_array())?;
    let is_nested = first.is_array();
    let first_cell = if is_nested { first.items().next()? } else { first };
    if !first_cell.is_object() && first_cell.text != "null" {
        return None;
    }
    let rows: Vec<Value> =
        if is_nested { array.items().take(LARGEST_SIDE + 1).collect() } else { vec![array] };
    let cells: Vec<Value> = rows.iter().flat_map(|row| row.items()).take(MOST_CELLS + 1).collect();
    let has_value = |cell: &&Value| cell.get(VALUE).is_some_and(Value::is_cell);
    let valued = cells.iter().filter(has_value).count();
    let bare = cells.iter().filter(|cell| !cell.is_set() || cell.get(&["region"]).is_some()).count();
    let is_gnome = first_cell.get(PLACE).is_some() && first_cell.get(&["fixed"]).is_some();
    let are_cells =
        valued > 0 && 2 * (valued + bare) > cells.len() && (cells.len() >= FEWEST_CELLS || is_gnome);
    // Rows that are each as long as a puzzle are a list of puzzles.
    let is_list = is_nested && first.items().nth(LARGEST_SIDE).is_some();
    (are_cells && !is_list).then(|| {
        let is_square = !is_nested || rows.iter().all(|row| row.items().count() == rows.len());
        position(&cells, places(&cells, is_square)?)
    })
}

/// The position in rows of objects that are known to be cells, if any has a digit.
pub(crate) fn read_rows(rows: Value) -> Option<Reading> {
    let cells: Vec<Value> = rows.items().flat_map(Value::items).take(MOST_CELLS + 1).collect();
    let is_square = rows.items().all(|row| row.items().count() == 9);
    cells.iter().any(|cell| cell.get(VALUE).is_some()).then(|| position(&cells, places(&cells, is_square)?))
}

/// Where each of `cells` stands.
fn places(cells: &[Value], is_square: bool) -> Result<Vec<Cell>, ReadError> {
    let named: Vec<[usize; 2]> = cells.iter().filter_map(|&cell| coordinates(cell)).collect();
    if named.is_empty() {
        return match cells.len() {
            81 if is_square => Ok(Cell::ALL.into()),
            81 => Err(fault!("the rows of cells are not 9 of 9")),
            count => Err(shape::wrong_line(count)),
        };
    } else if named.len() < cells.len() {
        return Err(fault!("a cell has no row or no column, where others have both"));
    }
    let lowest = named.as_flattened().iter().copied().min().unwrap_or(0);
    let highest = named.as_flattened().iter().copied().max().unwrap_or(0);
    let origin = usize::from(lowest > 0 && cells[0].get(PLACE).is_none());
    let side = highest + 1 - origin;
    if side > 9 || side < 9 && OTHER_SIDES.contains(&side) && cells[0].get(PLACE).is_none() && side != 8 {
        return Err(shape::other_size("the rows and columns of the cells make", side));
    } else if origin == 1 && side < 9 {
        return Err(fault!("the cells do not show whether their rows and columns count from 0 or from 1"));
    }
    let places: Vec<Cell> =
        named.iter().map(|[row, column]| Cell::at(row - origin, column - origin)).collect();
    let lists_blanks =
        cells.iter().any(|cell| cell.get(VALUE).is_none_or(|it| !it.is_set()) && cell.get(PLACE).is_none());
    match places.iter().enumerate().find(|&(at, place)| places[..at].contains(place)) {
        Some((_, place)) => Err(fault!("{place} is listed twice")),
        None if lists_blanks && places.len() != 81 => Err(shape::wrong_line(places.len())),
        None => Ok(places),
    }
}

fn coordinates(cell: Value) -> Option<[usize; 2]> {
    let number = |value: Value| value.scalar().parse::<u8>().ok().map(usize::from);
    match cell.get(PLACE) {
        Some(place) if place.is_array() => {
            let mut numbers = place.items().map(number);
            Some([numbers.next()??, numbers.next()??])
        }
        place => {
            Some([number(place.unwrap_or(cell).get(ROW)?)?, number(place.unwrap_or(cell).get(COLUMN)?)?])
        }
    }
}

fn position(cells: &[Value], places: Vec<Cell>) -> Reading {
    let tells_givens = cells.iter().any(|cell| cell.get(IS_GIVEN).is_some_and(Value::is_set));
    let mut position = Position::of_givens(Candidates::NONE);
    for (&cell, place) in cells.iter().zip(places) {
        if cell.get(&["cage", "cageId"]).is_some_and(|cage| cage.text != "null") {
            return Err(mention::unsupported("the cells are in the cages of a", "killer Sudoku"));
        }
        let r#box = place.index() / 27 * 3 + place.index() % 9 / 3;
        let is_own_box =
            |region: Value| [r#box, r#box + 1].iter().any(|it| region.scalar() == it.to_string());
        if cell.get(&["region"]).is_some_and(|region| !is_own_box(region)) {
            return Err(mention::unsupported("the cells are in the regions of a", "jigsaw Sudoku"));
        }
        let is_entry = tells_givens && !cell.get(IS_GIVEN).is_some_and(Value::is_set)
            || cell.get(IS_ENTRY).is_some_and(Value::is_set);
        let value = if cell.is_object() { cell.get(VALUE) } else { Some(cell) };
        let text = value.map(Value::scalar).unwrap_or_default();
        let damage =
            |text: &str| fault!("{place} has {}, which is neither a digit nor a blank", excerpt(text));
        match Square::from_number(text.as_bytes()).or((text == "-1").then_some(Square::EMPTY_FIELD)) {
            Some(Square::Digit(digit)) if is_entry => position.enter(place, Some(digit)),
            Some(Square::Digit(digit)) => position.givens.insert(Candidate::new(place, digit)),
            Some(Square::Blank(_)) => {
                if let Some(list) = cell.get(MARKS).filter(|list| list.text != "null") {
                    position.note(place, marks(list).ok_or_else(|| damage(list.text))?);
                }
            }
            Some(Square::Entered(_) | Square::Marks(_)) | None => return Err(damage(&text)),
        }
    }
    Ok(position.into())
}

/// The digits of `[1, 5]` or `"15"`, or of nine flags.
fn marks(list: Value) -> Option<Digits> {
    if !list.is_array() {
        return list.scalar().bytes().map(digit).collect();
    }
    let items: Vec<Value> = list.items().collect();
    if items.len() == 9 && items.iter().all(|it| matches!(it.text, "true" | "false" | "0" | "1")) {
        return Some(Digit::ALL.into_iter().zip(items).filter(|it| it.1.is_set()).map(|it| it.0).collect());
    }
    items.iter().map(|item| Digit::new(item.scalar().parse().ok()?)).collect()
}
