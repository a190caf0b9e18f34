//! Links to Sudoku Maker, which carry its JSON, packed with lz-string.

use serde_json::Value;
use sudocube_core::variant::Refusal;
use sudocube_rules::text::RuleList;

use super::address::Address;
use super::lz_string;
use crate::entry::{Content, Reading};
use crate::setters::sudoku_maker;

fn payload(link: &Address) -> Option<&str> {
    link.value("puzzle").filter(|_| link.is_on("sudokumaker.app"))
}

pub(crate) fn read(word: &str) -> Option<Reading> {
    // Most words that come here are no such link, and parsing an address takes time.
    let link = Address::of(Some(word).filter(|word| word.contains("sudokumaker.app"))?)?;
    payload(&link).map(|_| Ok(Content::packed(word, unpack)))
}

fn unpack(text: &str, list: &RuleList) -> Result<Value, Refusal> {
    let link = Address::of(text);
    let packed = link.as_ref().and_then(payload).unwrap_or_default();
    sudoku_maker::unpack(&lz_string::unpack_puzzle(packed, "Sudoku Maker link")?, list)
}
