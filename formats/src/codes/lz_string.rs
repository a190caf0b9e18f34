//! Unpacks lz-string's Base64 form. The crate that packs it has no limit on what it unpacks, and a link of a few
//! kilobytes can hold gigabytes.
//!
//! The stream is a series of codes of growing width. Three are special; each other one names a stretch of the output
//! so far, namely what an earlier code gave and one character more.

use std::ops::Range;

use sudocube_core::variant::Refusal;

use crate::limits::LONGEST_PUZZLE;

/// The codes for a new character of 8 bits, one of 16, and the end.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;
const SPECIAL_CODES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    TooLong,
}

/// The value of a symbol, in Base64 or in its form for links. A `+` may have been turned into a space.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// The text of a puzzle in the packed part of a link. An error has `place` as its place.
pub(super) fn unpack_puzzle(packed: &str, place: &str) -> Result<String, Refusal> {
    unpack(packed.as_bytes(), LONGEST_PUZZLE).map_err(|fault| match fault {
        Fault::Damaged => Refusal::new(place, "its puzzle is cut short or damaged"),
        Fault::TooLong => {
            Refusal::new(place, format_args!("it unpacks past the limit of {LONGEST_PUZZLE} characters"))
        }
    })
}

/// The text in `packed`, if it has at most `limit` UTF-16 units.
pub(crate) fn unpack(packed: &[u8], limit: usize) -> Result<String, Fault> {
    let sextets = packed.iter().map_while(|&symbol| sextet(symbol));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut read = |width: u32| {
        (0..width).try_fold(0, |code, bit| Some(code | bits.next()? << bit)).ok_or(Fault::Damaged)
    };

    let mut text: Vec<u16> = Vec::new();
    let mut stretches: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest_code = END + stretches.len() + usize::from(previous.is_some());
        match read(highest_code.ilog2() + 1)? {
            END => return String::from_utf16(&text).map_err(|_| Fault::Damaged),
            code @ (NARROW | WIDE) => {
                text.push(read(if code == WIDE { 16 } else { 8 })? as u16);
                stretches.push(start..start + 1);
            }
            code if code > highest_code => return Err(Fault::Damaged),
            code => {
                // The newest code names the stretch that it is itself about to complete.
                let pending = previous.as_ref().map(|previous| previous.start..previous.end + 1);
                for at in stretches.get(code - SPECIAL_CODES).cloned().or(pending).ok_or(Fault::Damaged)? {
                    text.push(text[at]);
                }
            }
        }
        if text.len() > limit {
            return Err(Fault::TooLong);
        }
        stretches.extend(previous.map(|previous| previous.start..previous.end + 1));
        previous = Some(start..text.len());
    }
}
