//! Game ids of Simon Tatham's Solo: `PARAMETERS:CLUES`, then `,WALLS` for a jigsaw, then `,WALLS,SUMS` for a killer.

use std::collections::HashSet;
use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::Draft;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Cells, Refusal, Size};
use sudocube_rules::text::RuleList;

use crate::cells::shape;
use crate::cells::square::is_cell;
use crate::entry::{Content, Reading};
use crate::error::fault;

/// What `a` to `z` stand for at most.
const LETTERS: usize = 26;
/// The letters of the options: those of the rules, and those that set the symmetry and the grade.
const OPTIONS: &str = "jxkrmadtbieu";

fn refuse(part: &str, cause: impl Display) -> Refusal {
    Refusal::new(format_args!("Solo id, {part}"), cause)
}

/// The number that `text` starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let (figures, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len()));
    (!figures.is_empty()).then(|| (figures.parse().unwrap_or(usize::MAX), rest))
}

struct Parameters<'a> {
    box_height: usize,
    box_width: usize,
    /// The letters after the size.
    options: &'a str,
}

impl<'a> Parameters<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (box_height, rest) = number(text)?;
        let (box_width, options) = match rest.strip_prefix('x').and_then(number) {
            Some(width_and_options) => width_and_options,
            None => rest.starts_with('j').then_some((1, rest))?,
        };
        options.bytes().all(|symbol| symbol.is_ascii_lowercase() || symbol.is_ascii_digit()).then_some(Self {
            box_height,
            box_width,
            options,
        })
    }

    /// Whether `option` is among them. A symmetry or a grade may follow, and has none of `j`, `x` and `k`.
    fn has(&self, option: char) -> bool {
        self.options.contains(option)
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        Parameters::of(parameters).is_some() && !rest.contains(char::is_whitespace)
    })
}

/// The id that a word among others is. This is stricter than `is_id`.
pub(crate) fn read(id: &str) -> Option<Reading> {
    if id == "SAVEFILE:41:Simon" {
        return Some(Err(fault!("the input is a save of Simon Tatham's puzzles: copy its game id instead")));
    }
    let (parameters, rest) = id.split_at(id.find([':', '#'])?);
    let parameters = Parameters::of(parameters)?;
    let side = parameters.box_height.saturating_mul(parameters.box_width);
    let clues = &rest[1..];
    let has_known_options = parameters.options.chars().all(|it| it.is_ascii_digit() || OPTIONS.contains(it));
    if !has_known_options || clues.is_empty() || side > shape::LARGEST_SIDE {
        return None;
    }
    let is_seed = rest.starts_with('#');
    // `9x9:` may also be the label of 81 plain cells.
    if is_seed != clues.bytes().all(is_cell) || clues.contains('.') {
        return None;
    }
    Some(match is_seed {
        true => Err(fault!("the id holds only a random seed: copy the descriptive game id instead")),
        false if side > Size::MAX.side() => Err(shape::other_size("the game id is of", side)),
        false => Ok(Content::packed(id, unpack)),
    })
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let (parameters, description) = text
        .split_once(':')
        .ok_or_else(|| refuse("after #", "it holds only a seed; use the game id, which has a colon"))?;
    let parameters =
        Parameters::of(parameters).ok_or_else(|| refuse("parameters", "they are not such as 2x3 or 9j"))?;
    let side = parameters.box_height.saturating_mul(parameters.box_width);
    let size = Size::new(side).ok_or_else(|| {
        refuse("parameters", format_args!("the size must be from {} to {}", Size::MIN, Size::MAX))
    })?;
    let mut parts = description.split(',');
    let mut next = |part| parts.next().ok_or_else(|| refuse(part, "they are missing"));

    let mut draft = Draft::new(size);
    for (cell, value) in numbers(size, next("clues")?).map_err(|cause| refuse("clues", cause))? {
        draft.give(
            cell,
            size.digit(value)
                .ok_or_else(|| refuse("clues", format_args!("{cell} has {value}, which is no digit")))?,
        );
    }
    if parameters.has('j') {
        draft.set_regions(&pieces(size, next("regions")?).map_err(|cause| refuse("regions", cause))?);
    } else {
        let box_of = |cell: Cell| (cell.row() / parameters.box_height, cell.column() / parameters.box_width);
        draft.set_regions(&size.pieces(|one, other| box_of(one) == box_of(other)));
    }
    if parameters.has('x') {
        draft.add_diagonals();
    }
    if parameters.has('k') {
        let cages = pieces(size, next("cages")?).map_err(|cause| refuse("cages", cause))?;
        let sums = numbers(size, next("sums")?).map_err(|cause| refuse("sums", cause))?;
        let with_total =
            |cage: Cells| match sums.iter().filter(|(cell, _)| cage.contains(*cell)).at_most_one() {
                Ok(sum) => Ok((cage, sum.map(|&(_, total)| total))),
                Err(_) => Err(refuse("sums", format_args!("the cage {} has several", size.cells_text(cage)))),
            };
        draft.set_cages(cages.into_iter().map(with_total).collect::<Result<Vec<_>, _>>()?);
    }
    match parts.next() {
        Some(extra) => {
            Err(refuse("end", format_args!("{} is more than its parameters call for", Quoted(extra))))
        }
        None => Ok(draft.into_json()),
    }
}

/// The cells that have a number. A letter skips cells, and `_` separates numbers.
fn numbers(size: Size, mut text: &str) -> Result<Vec<(Cell, i32)>, String> {
    let mut found = Vec::new();
    let mut position = 0;
    while let Some(symbol) = text.chars().next() {
        if let Some((value, rest)) = number(text) {
            found.push((position, i32::try_from(value).unwrap_or(i32::MAX)));
            position += 1;
            text = rest;
            continue;
        }
        position += match symbol {
            'a'..='z' => symbol as usize - 'a' as usize + 1,
            '_' => 0,
            _ => return Err(format!("{symbol:?} has no meaning here")),
        };
        text = &text[1..];
    }
    if position != size.area() {
        return Err(format!("they cover {position} cells, and a {size} board has {}", size.area()));
    }
    Ok(found
        .into_iter()
        .map(|(position, value)| (Cell::at(position / size.side(), position % size.side()), value))
        .collect())
}

/// The areas that walls enclose. The edges between columns come row by row, then those between rows column by column.
fn pieces(size: Size, text: &str) -> Result<Vec<Cells>, String> {
    let lines = || (0..size.side()).cartesian_product(1..size.side());
    let upright = lines().map(|(row, column)| [Cell::at(row, column - 1), Cell::at(row, column)]);
    let edges = upright
        .chain(lines().map(|(column, row)| [Cell::at(row - 1, column), Cell::at(row, column)]))
        .collect_vec();
    // Solo writes `z` for 25 open edges and reads it as 26. Only one of the two ends on the closing wall.
    for long_run in [LETTERS - 1, LETTERS] {
        let mut walls = HashSet::<[Cell; 2]>::new();
        let mut position = 0;
        for symbol in text.chars() {
            position += match symbol {
                '_' => 0,
                'a'..='y' => symbol as usize - 'a' as usize + 1,
                'z' => long_run,
                _ => return Err(format!("{symbol:?} has no meaning here")),
            };
            if symbol != 'z' {
                walls.extend(edges.get(position));
                position += 1;
            }
        }
        if position == edges.len() + 1 {
            return Ok(size.pieces(|one, other| !walls.contains(&[one.min(other), one.max(other)])));
        }
    }
    Err(format!("their walls do not fit a {size} board"))
}
