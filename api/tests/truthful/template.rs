//! Matches the forms of sentences, and reads the cells, digits and houses in them. Boards are at most 10×10.
//!
//! In a form, `{C}` stands for cells, `{D}` for digits, `{H}` for houses, `{M}` for marks in words, `{K}` for
//! candidates in notation, `{N}` for a number, `{S}` for the side of a sum, `{A}` for a list of sums or fillings,
//! `{*}` for any part of a sentence
//! and `{$}` for all the rest.

use itertools::iproduct;
use sudocube_core::variant::{Candidates, Cell, Cells, Digit, Digits, House, Rules};

const SEPARATORS: &[&str] = &[", ", " and ", " or ", " nor ", ","];
const HOUSE_NOUNS: &[&str] =
    &["row", "column", "box", "region", "diagonal", "disjoint group", "extra region", "cage"];

/// The length of the start of `text` that has this form, and what stands for each placeholder.
pub fn matched<'a>(form: &str, text: &'a str) -> Option<(usize, Vec<&'a str>)> {
    let Some(at) = form.bytes().position(|byte| byte == b'{') else {
        return text.starts_with(form).then(|| (form.len(), Vec::new()));
    };
    let text = text.strip_prefix(&form[..at])?;
    ends(form.as_bytes()[at + 1], text).into_iter().find_map(|end| {
        let (length, mut parts) = matched(&form[at + 3..], &text[end..])?;
        parts.insert(0, &text[..end]);
        Some((at + end + length, parts))
    })
}

/// Where a placeholder at the start of `text` could end, in the order to try.
fn ends(placeholder: u8, text: &str) -> Vec<usize> {
    let first_end = |form: &'static str| move |text: &str| Some(matched(form, text)?.0);
    match placeholder {
        b'N' => number_end(text).into_iter().collect(),
        b'D' => list_ends(text, &[SEPARATORS, &[" to "]].concat(), number_end),
        b'A' => list_ends(text, &[", ", " or ", "+", "-"], number_end),
        b'C' => list_ends(text, SEPARATORS, cell_end),
        b'S' => list_ends(text, SEPARATORS, |text| cell_end(text).or_else(|| first_end("{N}×{C}")(text))),
        b'H' => list_ends(text, SEPARATORS, houses_end),
        b'K' => list_ends(text, &[",", " "], first_end("({N}){C}")),
        b'M' => list_ends(text, &[", and ", ", or ", "; "], |text| {
            first_end("{D} in {C}")(text).or_else(|| first_end("{D} from {C}")(text))
        }),
        b'$' => vec![text.len()],
        _ => (0..=text.find(". ").unwrap_or(text.len())).filter(|&end| text.is_char_boundary(end)).collect(),
    }
}

/// The longest first.
fn list_ends(text: &str, separators: &[&str], item_end: impl Fn(&str) -> Option<usize>) -> Vec<usize> {
    let next = |&end: &usize| {
        let mut starts =
            separators.iter().filter(|it| text[end..].starts_with(**it)).map(|it| end + it.len());
        starts.find_map(|start| Some(start + item_end(&text[start..])?))
    };
    let mut ends: Vec<usize> = std::iter::successors(item_end(text), next).collect();
    ends.reverse();
    ends
}

fn number_end(text: &str) -> Option<usize> {
    Some(text.bytes().take_while(u8::is_ascii_digit).count()).filter(|&end| end > 0)
}

fn cell_end(text: &str) -> Option<usize> {
    let rows = 1 + number_end(text.strip_prefix('r')?)?;
    Some(rows + 1 + number_end(text[rows..].strip_prefix('c')?)?)
}

/// Of `row 1`, or `rows 1, 2 and 3`.
fn houses_end(text: &str) -> Option<usize> {
    let rest = HOUSE_NOUNS.iter().find_map(|noun| text.strip_prefix(noun))?;
    let length = match matched(" {N}", rest) {
        Some((length, _)) => length,
        None => matched("s {N}", rest.trim_start_matches('e')).and(matched("{*} and {N}", rest))?.0,
    };
    Some(text.len() - rest.len() + length)
}

/// The first part of `text` that has this form, then the next, and so on.
pub fn each<'a>(form: &str, text: &'a str) -> Vec<Vec<&'a str>> {
    let (mut all, mut done) = (Vec::new(), 0);
    for (at, _) in text.char_indices() {
        if at >= done
            && let Some((length, parts)) = matched(form, &text[at..])
        {
            all.push(parts);
            done = at + length;
        }
    }
    all
}

/// `r1c8910` for `r1c{8,9,10}`. No digit is 0, so 10 can still be told apart.
pub fn without_braces(text: &str) -> String {
    let parts = text.split(['{', '}']).enumerate();
    parts.map(|(at, part)| if at % 2 == 1 { part.replace(',', "") } else { part.into() }).collect()
}

pub fn numbers(text: &str) -> Vec<i32> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// Reads `135` or `1, 3 and 5`.
pub fn digits(text: &str) -> Digits {
    let figures = text.chars().filter_map(|it| it.to_digit(10)).collect::<Vec<_>>();
    let value = |number: &[u32]| number.iter().fold(0, |value, &figure| 10 * value + figure as i32);
    figures.chunk_by(|_, &next| next == 0).filter_map(|number| Digit::new(value(number))).collect()
}

/// Reads `r1c23,r4c5` or `r1c2 and r4c5`, in order.
pub fn cell_list(text: &str) -> Vec<Cell> {
    let rectangle = |part: Vec<&str>| iproduct!(digits(part[0]).iter(), digits(part[1]).iter());
    let places = each("r{N}c{N}", text).into_iter().flat_map(rectangle);
    places.map(|(row, column)| Cell::at(row.index(), column.index())).collect()
}

pub fn cells(text: &str) -> Cells {
    cell_list(text).into_iter().collect()
}

pub fn marks(some_digits: &str, some_cells: &str) -> Candidates {
    Candidates::of(digits(some_digits), cells(some_cells))
}

/// Reads an `{M}` or a `{K}`.
pub fn many_marks(text: &str) -> Candidates {
    let parts = ["{D} in {C}", "{D} from {C}", "({N}){C}"].into_iter().flat_map(|form| each(form, text));
    parts.map(|part| marks(part[0], part[1])).collect()
}

/// Reads `rows 1 and 2 and box 3`. A house that the rules lack is left out.
pub fn houses(rules: &Rules, text: &str) -> Vec<House> {
    let (mut noun, mut houses) = ("", Vec::new());
    let mut rest = text;
    while !rest.is_empty() {
        let length = if let Some(named) = HOUSE_NOUNS.iter().find(|noun| rest.starts_with(**noun)) {
            noun = named;
            named.len()
        } else if let Some(end) = number_end(rest) {
            let name = format!("{noun} {}", &rest[..end]);
            houses.extend(rules.houses().iter().find(|house| house.to_string() == name));
            end
        } else {
            1
        };
        rest = &rest[length..];
    }
    houses
}
