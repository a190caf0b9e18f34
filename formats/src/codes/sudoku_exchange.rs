//! Sudoku Exchange's short form of `s=`. A character is a number in base 62, whose units are a cell and whose
//! tens are the blanks after it: `k` is 46, so `6....`.

use super::address::Address;
use crate::cells::shape;
use crate::cells::square::{self, Square};
use crate::entry::Reading;
use crate::error::fault;

const BASE_62: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(crate) fn read(link: &Address) -> Option<Reading> {
    let code = link.value("s").filter(|_| link.is_on("sudokuexchange.com"))?.trim_end_matches(['.', '!']);
    let is_plain =
        code.contains(',') || code.bytes().all(|it| square::is_cell(it) && it != b'x' && it != b'X');
    (!is_plain).then(|| expand(code))
}

fn expand(code: &str) -> Reading {
    let mut squares = Vec::new();
    for character in code.chars() {
        let number = BASE_62.iter().position(|&known| char::from(known) == character);
        let number = number.ok_or_else(|| fault!("{character:?} is no part of Sudoku Exchange's code"))?;
        squares.extend(Square::from_symbol(b'0' + (number % 10) as u8));
        squares.extend(std::iter::repeat_n(Square::Blank(b'0'), number / 10));
    }
    if squares.len() == 81 { square::position(squares) } else { Err(shape::wrong_line(squares.len())) }
}
