//! One item, read with errors that name it.

use std::fmt::Display;

use sudocube_core::variant::{Cell, Digit, Refusal, SIDE, Size};

use crate::error::excerpt;

pub(super) struct Item<'a> {
    text: &'a str,
    /// Its type, which is empty for givens.
    pub kind: &'a str,
    /// Those after the type.
    pub fields: Vec<&'a str>,
    pub size: Size,
}

impl<'a> Item<'a> {
    /// `text` is what follows its `.`.
    pub fn new(text: &'a str, size: Size) -> Self {
        let mut fields = text.split('~');
        Self { text, kind: fields.next().unwrap_or_default(), fields: fields.collect(), size }
    }

    pub fn refuse(&self, cause: impl Display) -> Refusal {
        Refusal::new(excerpt(&format!(".{}", self.text)), cause)
    }

    /// Its first field, and the others.
    pub fn split_first(&self) -> Result<(&'a str, &[&'a str]), Refusal> {
        self.fields
            .split_first()
            .map(|(first, rest)| (*first, rest))
            .ok_or_else(|| self.refuse("it has no fields"))
    }

    pub fn number(&self, field: &str) -> Result<i32, Refusal> {
        field.parse().map_err(|_| self.refuse(format_args!("{} is not a whole number", excerpt(field))))
    }

    /// A number that is not negative.
    pub fn count(&self, field: &str) -> Result<i32, Refusal> {
        Some(self.number(field)?)
            .filter(|&number| number >= 0)
            .ok_or_else(|| self.refuse("its number is negative"))
    }

    pub fn digit(&self, field: &str) -> Result<Digit, Refusal> {
        let digit = self.size.digit(self.number(field)?);
        digit.ok_or_else(|| self.refuse(format_args!("{field} is no digit of a {} board", self.size)))
    }

    /// A row and a column are one character each, with `a` for 10.
    pub fn cell(&self, field: &str) -> Result<Cell, Refusal> {
        let line = |symbol: u8| char::from(symbol).to_digit(SIDE as u32 + 1).map(|line| line as i32);
        let place = match *field.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => line(row).zip(line(column)),
            _ => None,
        };
        let (row, column) = place.ok_or_else(|| {
            self.refuse(format_args!("{} is not a cell of the grid, such as R1C2", excerpt(field)))
        })?;
        self.size
            .cell(row, column)
            .ok_or_else(|| self.refuse(format_args!("{field} is off the {} board", self.size)))
    }

    /// At least one, and no more than a board can have.
    pub fn cells(&self, fields: &[&str]) -> Result<Vec<Cell>, Refusal> {
        if !(1..=Cell::COUNT).contains(&fields.len()) {
            return Err(self.refuse(format_args!("it needs 1 to {} cells", Cell::COUNT)));
        }
        fields.iter().map(|field| self.cell(field)).collect()
    }

    pub fn only_cells(&self) -> Result<Vec<Cell>, Refusal> {
        self.cells(&self.fields)
    }

    pub fn number_and_cells(&self) -> Result<(i32, Vec<Cell>), Refusal> {
        let (number, cells) = self.split_first()?;
        Ok((self.count(number)?, self.cells(cells)?))
    }

    /// The six bits of each character of a field in base 64.
    pub fn sextets(&self, field: &str) -> Result<Vec<u8>, Refusal> {
        const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        let sextet = |symbol| ALPHABET.iter().position(|&known| known == symbol).map(|index| index as u8);
        field
            .trim_end_matches('=')
            .bytes()
            .map(sextet)
            .collect::<Option<_>>()
            .ok_or_else(|| self.refuse("its data is not in base 64"))
    }

    /// The bits of the bytes that such a field stands for, the highest of each first.
    pub fn bits(&self, field: &str) -> Result<Vec<bool>, Refusal> {
        let bits_of = |sextet: u8| (0..6).rev().map(move |bit| sextet >> bit & 1 == 1);
        let mut bits: Vec<bool> = self.sextets(field)?.into_iter().flat_map(bits_of).collect();
        bits.truncate(bits.len() / 8 * 8);
        Ok(bits)
    }
}
