//! Plain text of any size: a symbol or a number for each cell, on one line or as a grid, perhaps with rules between.

use std::fmt::Display;

use itertools::Itertools;
use sudocube_core::variant::Draft;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Digit, Refusal, Size};
use sudocube_rules::text::{Alphabet, RuleList};

/// What a cell's text means: `Some(None)` for an empty cell, `None` if it is not in `alphabet`.
fn digit(alphabet: Alphabet, token: &str, size: Size) -> Option<Option<Digit>> {
    const FIGURES_AND_LETTERS: u32 = 36;
    let value = match token.chars().exactly_one() {
        _ if token.chars().all(is_blank) => return Some(None),
        Ok(symbol) => symbol.to_digit(FIGURES_AND_LETTERS)? as i32,
        Err(_) => token.parse::<u8>().ok().filter(|_| alphabet != Alphabet::Letters)?.into(),
    };
    match alphabet {
        Alphabet::FromOne | Alphabet::Letters if value == 0 => Some(None),
        Alphabet::FromOne => size.digit(value).map(Some),
        Alphabet::FromZero => size.digit(value + 1).map(Some),
        Alphabet::Letters => size.digit(value - 9).map(Some),
    }
}

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("plain text", cause)
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '*' | '_' | '·')
}

fn is_border(symbol: char) -> bool {
    matches!(symbol, '-' | '+' | '=' | '|' | '\u{2500}'..='\u{257f}')
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || is_border(symbol) || matches!(symbol, ',' | ';' | '[' | ']')
}

/// A line such as `.---+---.`, whose corners are no cells.
fn is_rule(line: &str) -> bool {
    line.contains(['-', '='])
        && !line.contains(char::is_alphanumeric)
        && line.contains("--") | line.contains("==")
}

/// The lines that have cells.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !is_rule(line) && !line.trim_start().starts_with('#') && !line.chars().all(is_gap))
}

fn words(text: &str) -> Vec<&str> {
    rows(text).flat_map(|line| line.split(is_gap)).filter(|word| !word.is_empty()).collect()
}

fn symbols(text: &str) -> Vec<&str> {
    words(text).into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

/// The size that has this many cells, if `list` allows it.
fn size_of(cells: usize, list: &RuleList) -> Option<Size> {
    Size::all().find(|&size| size.area() == cells && list.size().is_none_or(|named| named == size))
}

/// The text of each cell: numbers with gaps between if they come to a board, or else single symbols.
fn cells<'a>(text: &'a str, list: &RuleList) -> Option<(Size, Vec<&'a str>)> {
    let sized = |cells: Vec<&'a str>| Some((size_of(cells.len(), list)?, cells));
    let are_numbers = |words: &Vec<&str>| words.iter().all(|word| word.chars().count() <= 2);
    Some(words(text)).filter(are_numbers).and_then(sized).or_else(|| sized(symbols(text)))
}

pub(crate) fn read(text: &str, list: &RuleList) -> Result<Draft, Refusal> {
    let (size, cells) = cells(text, list).ok_or_else(|| match list.size() {
        Some(size) => refuse(format_args!(
            "it has {} cells, and a {size} board has {}",
            symbols(text).len(),
            size.area()
        )),
        None => refuse(format_args!(
            "it has {} cells, which is no board from {} to {}",
            symbols(text).len(),
            Size::MIN,
            Size::MAX
        )),
    })?;
    let mut draft = Draft::new(size);
    for (cell, digit) in size.cells().zip(digits(&cells, size, list)?) {
        digit.into_iter().for_each(|digit| draft.give(cell, digit));
    }
    Ok(draft)
}

/// The cells' digits, in the one alphabet that they fit.
fn digits(cells: &[&str], size: Size, list: &RuleList) -> Result<Vec<Option<Digit>>, Refusal> {
    let zeros = cells.iter().filter(|&&cell| cell == "0").count();
    let has_blanks = cells.iter().any(|cell| cell.chars().all(is_blank));
    // Beside dots, a zero is a digit; and more zeros than rows are empty cells.
    let is_likely = |alphabet: &Alphabet| match alphabet {
        Alphabet::FromZero => {
            size > Size::CLASSIC && zeros <= size.side() && (zeros > 0 || size == Size::MAX)
        }
        Alphabet::FromOne | Alphabet::Letters => {
            size <= Size::CLASSIC || !has_blanks || !(1..=size.side()).contains(&zeros)
        }
    };
    let alphabets = list
        .alphabet()
        .map_or_else(|| Alphabet::ALL.into_iter().filter(is_likely).collect(), |named| vec![named]);
    let reading = |&alphabet: &Alphabet| {
        Some((alphabet, cells.iter().map(|cell| digit(alphabet, cell, size)).collect::<Option<Vec<_>>>()?))
    };
    let mut readings =
        alphabets.iter().filter_map(reading).unique_by(|(_, digits)| digits.clone()).collect_vec();
    // Numbers of two figures count from 1, unless there is a zero among them.
    if zeros == 0 && cells.iter().any(|cell| cell.len() > 1 && cell.is_ascii()) {
        readings.truncate(1);
    }
    match &mut readings[..] {
        [(_, digits)] => Ok(std::mem::take(digits)),
        [] => {
            let first_stranger =
                |&alphabet: &Alphabet| cells.iter().position(|cell| digit(alphabet, cell, size).is_none());
            let (cell, text) = size
                .cells()
                .zip(cells)
                .nth(alphabets.iter().filter_map(first_stranger).max().unwrap_or(0))
                .unzip();
            let place = format!("plain text, {}", cell.iter().join(""));
            Err(Refusal::new(
                place,
                format_args!(
                    "{} is no digit of a {size} board, in the alphabet of the others",
                    Quoted(text.unwrap_or(&""))
                ),
            ))
        }
        several => {
            let names = several.iter().map(|(alphabet, _)| alphabet.name()).join(" or ");
            Err(refuse(format_args!("its symbols do not settle the alphabet; add {names} to --rules")))
        }
    }
}
