//! KSudoku's saves. Cells go column by column, `_` is a blank and `b` is 1. The moves follow as a history.

use quick_xml::events::{BytesStart, Event};
use sudocube_core::{Candidate, Candidates, Cell, Cells, Digit, Digits};

use crate::cells::shape;
use crate::entry::Reading;
use crate::error::{ReadError, excerpt, fault};
use crate::mention;
use crate::position::Position;

pub(crate) fn read(document: &str) -> Reading {
    let mut parser = quick_xml::Reader::from_str(document);
    let mut position = None;
    let mut is_in_values = false;
    loop {
        match parser.read_event().map_err(|_| fault!("KSudoku's save is malformed or cut off"))? {
            Event::Start(tag) | Event::Empty(tag) => {
                let name = tag.local_name().into_inner();
                is_in_values = name == "values";
                match (name, &mut position) {
                    ("graph", _) => check_graph(&tag)?,
                    ("values", Some(_)) => return Err(fault!("KSudoku's save holds more than one game")),
                    ("simple-event", Some(position)) => {
                        play(&tag, position)
                            .ok_or_else(|| fault!("a move in KSudoku's history is damaged"))?;
                    }
                    _ => {}
                }
            }
            Event::Text(text) if is_in_values => position = Some(Position::of_givens(givens(text.trim())?)),
            Event::End(tag) if tag.local_name().into_inner() == "ksudoku" => {
                return position.map(Into::into).ok_or_else(|| fault!("KSudoku's save holds no puzzle"));
            }
            Event::End(_) => is_in_values = false,
            Event::Eof => return Err(fault!("KSudoku's save is cut off")),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    tag.try_get_attribute(name).ok()?.map(|attribute| attribute.value.into_owned())
}

fn check_graph(graph: &BytesStart) -> Result<(), ReadError> {
    let differs =
        |key: &str, classic: &str| attribute(graph, key).filter(|it| !it.eq_ignore_ascii_case(classic));
    let side = attribute(graph, "order").and_then(|order| order.parse().ok()).filter(|&side| side != 9);
    let kind = differs("specific-type", "Plain");
    match (kind, side, differs("type", "sudoku")) {
        (None, Some(side), _) => Err(shape::other_size("KSudoku's save is of", side)),
        (Some(kind), ..) | (None, None, Some(kind)) => {
            Err(mention::unsupported("KSudoku's save is of the kind", &excerpt(&kind)))
        }
        (None, None, None) => Ok(()),
    }
}

fn cell(index: usize) -> Option<Cell> {
    (index < 81).then(|| Cell::at(index % 9, index / 9))
}

fn givens(values: &str) -> Result<Candidates, ReadError> {
    if values.chars().count() != 81 {
        return Err(shape::wrong_line(values.chars().count()));
    }
    let filled = values.chars().zip((0..81).filter_map(cell)).filter(|&(letter, _)| letter != '_');
    filled
        .map(|(letter, cell)| match letter {
            'b'..='j' => Ok(Candidate::new(cell, Digit::from_index(usize::from(letter as u8 - b'b')))),
            _ => Err(fault!("KSudoku's save has {letter:?} in {cell}, which is no digit")),
        })
        .collect()
}

fn play(event: &BytesStart, position: &mut Position) -> Option<()> {
    let cell = cell(attribute(event, "index")?.parse().ok()?)?;
    let value =
        attribute(event, "value").map_or(Some(0), |it| it.parse().ok().filter(|&value: &u8| value <= 9))?;
    let markers = attribute(event, "markers").unwrap_or_default();
    let marks: Digits =
        Digit::ALL.into_iter().zip(markers.bytes()).filter(|it| it.1 == b'1').map(|it| it.0).collect();
    // A puzzle that is typed in gets its givens as moves.
    if attribute(event, "given").is_some() {
        position.givens -= Candidates::in_cells(Cells::only(cell));
        Digit::new(value).into_iter().for_each(|digit| position.givens.insert(Candidate::new(cell, digit)));
    } else if !position.givens.cells().contains(cell) {
        position.enter(cell, Digit::new(value));
        position.note(cell, marks);
    }
    Some(())
}
