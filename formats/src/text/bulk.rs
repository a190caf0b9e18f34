//! A short cut through the lines that large collections are made of. It reads them as `one_line` would, and
//! leaves to the formats whatever needs a closer look.

use sudocube_core::read::Ascii;
use wide::u8x16;

use super::jigsaw_line::may_be_regions;
use super::one_line::{SHORTEST_SECOND_ATTEMPT, fields_apart};
use super::results;
use crate::cells::symbols::label_within;
use crate::entry::{Entries, Entry};
use crate::mention;

pub(crate) const CELLS: usize = 81;
/// Too short to be a mistyped puzzle.
const LONGEST_ID: usize = 24;

/// What a byte of a label tells: its letter as `mention::letters` has it, and these.
const IS_ALPHANUMERIC: u32 = 1 << 30;
const IS_NOT_PLAIN: u32 = 1 << 31;
const LETTERS: u32 = IS_ALPHANUMERIC - 1;
static TRAITS: [u32; 256] = {
    let mut traits = [0; 256];
    let mut byte = 0;
    while byte < traits.len() {
        traits[byte] = match byte as u8 {
            symbol if symbol.is_ascii_alphanumeric() => IS_ALPHANUMERIC | mention::letters(&[symbol]),
            // It may start the note of `result_line`.
            b'{' => IS_NOT_PLAIN,
            b' '..=b'~' => 0,
            _ => IS_NOT_PLAIN,
        };
        byte += 1;
    }
    traits
};

/// Reads 81 digits and dots, with perhaps an id before them, and a solution, a result or a plain label after.
#[inline]
pub(crate) fn read(number: u64, line: &[u8], entries: &mut Entries) -> Option<Ascii> {
    let (id, cells, rest) = parts(line)?;
    let label = label(&cells, rest, !id.is_empty())?;
    // A full grid with a label may be called a solution.
    if (!id.is_empty() || !label.is_empty()) && !cells.has_blank() {
        return None;
    }
    // An entry is large, so it is labelled where it will lie.
    let entry = entries.push_back_mut(Entry::of_givens(number, cells));
    entry.append_label(id);
    entry.append_label(label);
    Some(cells)
}

/// `text`, if it is 81 digits and dots that can be nothing but a puzzle.
#[inline(always)]
pub(crate) fn ordinary_cells(text: &[u8; 81]) -> Option<Ascii> {
    let sixteen = |at: usize| -> u8x16 { bytemuck::pod_read_unaligned(&text[at..at + 16]) };
    let may_end_in_full_stop =
        (text[80] == b'.') & (sixteen(0).simd_eq(u8x16::splat(b'.')).to_bitmask() == 0);
    // In a row of pencil marks each digit stands at its own place, and a rounded number ends in zeros. Any
    // puzzle has some digit elsewhere in these four rows.
    let places = u8x16::from_array(*b"1234567891234567");
    let fits = |at| sixteen(at).simd_eq(places) | sixteen(at).min(u8x16::splat(b'0')).simd_eq(sixteen(at));
    let may_be_marks_or_number = (fits(45) & fits(63)).to_bitmask() == u32::from(u16::MAX);
    if may_end_in_full_stop | may_be_marks_or_number { None } else { Ascii::new(text) }
}

#[inline(always)]
fn parts(line: &[u8]) -> Option<(&[u8], Ascii, &[u8])> {
    if let Some((cells, rest)) = cells(line) {
        return Some((&[], cells, rest));
    }
    let length = line.iter().take(LONGEST_ID + 1).position(|byte| !byte.is_ascii_alphanumeric())?;
    let (cells, rest) = cells(after_separator(&line[length..])?)?;
    Some((plain(&line[..length])?, cells, rest))
}

/// The label in what follows `cells`, unless that needs a closer look.
#[inline(always)]
fn label<'a>(cells: &Ascii, rest: &'a [u8], has_id: bool) -> Option<&'a [u8]> {
    if rest.is_empty() {
        return Some(rest);
    }
    let text = after_separator(rest).or(rest.strip_prefix(b"#"))?;
    if text.len() >= SHORTEST_SECOND_ATTEMPT {
        let solution = Ascii::new(text.try_into().ok()?)?;
        return (cells.has_blank() && !solution.has_blank() && !may_be_regions(text)).then_some(&[]);
    }
    let text = match if has_id { 0 } else { results::length(cells.bytes(), rest) } {
        0 => text,
        length => &rest[length..],
    };
    plain(&text[label_within(text)]).filter(|label| !label.contains(&b',') || !has_joined_fields(label, rest))
}

#[inline(never)]
fn has_joined_fields(label: &[u8], rest: &[u8]) -> bool {
    str::from_utf8(label).is_ok_and(|label| fields_apart(label, rest) != label)
}

/// `label`, if it is plain ASCII that names no variant.
#[inline(always)]
fn plain(label: &[u8]) -> Option<&[u8]> {
    let traits = label.iter().fold(0, |all, &byte| all | TRAITS[usize::from(byte)]);
    if traits & IS_NOT_PLAIN != 0 || mention::may_be_in(traits & LETTERS) && mention::has_word(label) {
        return None;
    }
    Some(if traits & IS_ALPHANUMERIC == 0 { &[] } else { label })
}

#[inline(always)]
fn cells(text: &[u8]) -> Option<(Ascii, &[u8])> {
    let (cells, rest) = text.split_first_chunk()?;
    Some((ordinary_cells(cells)?, rest))
}

fn after_separator(text: &[u8]) -> Option<&[u8]> {
    if let [b' ' | b'\t' | b',' | b';', rest @ ..] = text { Some(rest) } else { None }
}
