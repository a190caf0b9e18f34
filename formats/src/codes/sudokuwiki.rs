//! SudokuWiki's two packings, each with two characters a cell.
//!
//! Version B starts with a letter for the kind of puzzle, its size and `B`. A cell is a number in base 36: 1 to 9
//! for a given, 10 to 18 for an entry, and above that 18 plus a bit for each pencil mark. The older one has no
//! header and is in base 32: a bit for each digit, above a lowest bit that marks a given.

use sudocube_core::{Candidate, Candidates, Cell, Digit, Digits};

use super::address::Address;
use crate::cells::shape;
use crate::cells::square::is_cell;
use crate::entry::Reading;
use crate::error::fault;
use crate::mention;
use crate::position::Position;

const LENGTH: usize = 2 * 81;
/// A shorter word that starts as a header does is a name.
const SHORTEST_CODE: usize = 32;
/// In version B, the numbers up to here are filled cells.
const LAST_ENTRY: u16 = 18;

pub(crate) fn read(code: &str) -> Option<Reading> {
    if let [kind @ b'A'..=b'Z', side @ b'4'..=b'9', b'B', cells @ ..] = code.as_bytes() {
        let is_code = cells.len() >= SHORTEST_CODE && !cells.iter().any(u8::is_ascii_uppercase);
        return is_code.then(|| match (kind, side) {
            (b'S', b'9') => unpack(&code[code.len() - cells.len()..], 36, version_b),
            (b'S', _) => Err(shape::other_size("the code is of", usize::from(side - b'0'))),
            (b'X', _) => Err(mention::unsupported("the code is of", "Sudoku X")),
            (b'J', _) => Err(mention::unsupported("the code is of", "jigsaw Sudoku")),
            _ => Err(mention::unsupported(
                "the code is of",
                &format!("SudokuWiki's variant {}", char::from(*kind)),
            )),
        });
    }
    // With no header, only its being valid tells it from any other word.
    let may_be_older = code.len() == LENGTH && !code.bytes().all(is_cell);
    may_be_older.then(|| unpack(code, 32, older)).filter(Result::is_ok)
}

pub(crate) fn read_link(link: &Address) -> Option<Reading> {
    let code = link.value("bd")?.trim_end_matches(['.', '!']);
    let is_packed = code.len().abs_diff(LENGTH) < SHORTEST_CODE && !code.bytes().all(is_cell);
    read(code).or_else(|| is_packed.then(|| unpack(code, 32, older)))
}

fn unpack(code: &str, base: u32, fill: fn(&mut Position, Cell, u16) -> Option<()>) -> Reading {
    if code.len() != LENGTH {
        return Err(fault!(
            "SudokuWiki's code has {} characters for its cells where {LENGTH} are needed",
            code.len()
        ));
    }
    let mut position = Position::of_givens(Candidates::NONE);
    for (cell, pair) in Cell::ALL.into_iter().zip(code.as_bytes().chunks(2)) {
        let number =
            pair.iter().try_fold(0, |number, &it| Some(number * base + char::from(it).to_digit(base)?));
        number
            .and_then(|number| fill(&mut position, cell, number as u16))
            .ok_or_else(|| fault!("SudokuWiki's code is damaged at {cell}"))?;
    }
    Ok(position.into())
}

fn version_b(position: &mut Position, cell: Cell, number: u16) -> Option<()> {
    match number {
        0 => {}
        1..=9 => position.givens.insert(Candidate::new(cell, Digit::new(number as u8)?)),
        10..=LAST_ENTRY => position.enter(cell, Digit::new(number as u8 - 9)),
        _ => position.note(cell, digits(number - LAST_ENTRY)?),
    }
    Some(())
}

fn older(position: &mut Position, cell: Cell, number: u16) -> Option<()> {
    let digits = digits(number >> 1)?;
    match digits.single() {
        single if number & 1 == 1 => position.givens.insert(Candidate::new(cell, single?)),
        Some(digit) => position.enter(cell, Some(digit)),
        None => position.note(cell, digits),
    }
    Some(())
}

fn digits(bits: u16) -> Option<Digits> {
    (bits <= Digits::ALL.bits()).then(|| Digits::from_bits(bits))
}
