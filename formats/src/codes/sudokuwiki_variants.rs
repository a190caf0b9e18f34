//! Links to SudokuWiki's X, jigsaw and killer solvers.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::Draft;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Cells, Refusal, Size};
use sudocube_rules::text::RuleList;

use super::address::Address;

const SIZE: Size = Size::CLASSIC;

#[derive(Clone, Copy)]
enum Page {
    Diagonal,
    Jigsaw,
    Killer,
}

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("SudokuWiki link", cause)
}

/// The page's name in lower case, less its extension.
fn page_name(path: &str) -> Option<String> {
    Some(path.trim_start_matches('/').split(['.', '?']).next()?.to_ascii_lowercase())
}

/// Any page of the site with a board on it, but for the classic solver's.
pub(crate) fn is_link(text: &str) -> bool {
    let is_variant = |name: String| {
        ["sudokux", "jigsaw", "killer", "windoku", "colour", "ken", "kakuro", "str8ts"]
            .iter()
            .any(|word| name.contains(word))
    };
    Address::of(text)
        .filter(|link| link.is_on("sudokuwiki.org"))
        .and_then(|link| page_name(link.path()))
        .is_some_and(is_variant)
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let link = Address::of(text).ok_or_else(|| refuse("it is no link"))?;
    let page = match page_name(link.path()).unwrap_or_default().as_str() {
        "sudokux" => Page::Diagonal,
        "jigsaw" => Page::Jigsaw,
        "killersudoku" => Page::Killer,
        other => {
            return Err(refuse(format_args!(
                "the page {} is none of SudokuX, Jigsaw and KillerSudoku",
                Quoted(other)
            )));
        }
    };
    let board = link.value("bd").ok_or_else(|| refuse("it has no board, bd="))?.as_bytes();
    let mut draft = Draft::new(SIZE);
    match page {
        Page::Diagonal => {
            add_givens(&mut draft, board)?;
            draft.add_diagonals();
        }
        Page::Jigsaw => {
            add_givens(&mut draft, board)?;
            let map = link
                .value("jigmap")
                .ok_or_else(|| refuse("it names one of the site's own shapes; use a link with jigmap="))?;
            let map = numbers(map.as_bytes(), 1).ok_or_else(|| refuse("jigmap= must have 81 digits"))?;
            let region = |number| SIZE.cells().filter(|&cell| map[SIZE.position(cell)] == number).collect();
            draft.set_regions(&map.iter().copied().sorted().dedup().map(region).collect_vec());
        }
        Page::Killer => draft.set_cages(cages(board)?),
    }
    Ok(draft.into_json())
}

/// A number of `width` figures for each cell.
fn numbers(text: &[u8], width: usize) -> Option<Vec<i32>> {
    let figure = |symbol: u8| if symbol == b'.' { Some(0) } else { char::from(symbol).to_digit(10) };
    let number = |figures: &[u8]| {
        figures.iter().try_fold(0, |number, &symbol| Some(10 * number + figure(symbol)? as i32))
    };
    (text.len() == width * SIZE.area()).then(|| text.chunks(width).map(number).collect())?
}

fn add_givens(draft: &mut Draft, board: &[u8]) -> Result<(), Refusal> {
    let values = numbers(board, 1)
        .ok_or_else(|| refuse("bd= must have 81 digits; a board packed with its candidates is not read"))?;
    SIZE.cells()
        .zip(values)
        .filter_map(|(cell, value)| Some((cell, SIZE.digit(value)?)))
        .for_each(|(cell, digit)| draft.give(cell, digit));
    Ok(())
}

/// Neighbours of one colour form a cage, and one of its cells has the total.
fn cages(board: &[u8]) -> Result<Vec<(Cells, Option<i32>)>, Refusal> {
    let lists = board.split(|&symbol| symbol == b',').collect_tuple();
    let (colours, totals) =
        lists
            .and_then(|(colours, totals)| numbers(colours, 1).zip(numbers(totals, 2)))
            .ok_or_else(|| refuse("bd= must have 81 colours, a comma, and 81 totals of two figures"))?;
    let colour = |cell: Cell| colours[SIZE.position(cell)];
    let with_total = |cage: Cells| match cage
        .iter()
        .map(|cell| totals[SIZE.position(cell)])
        .filter(|&total| total > 0)
        .exactly_one()
    {
        Ok(total) => Ok((cage, Some(total))),
        Err(totals) => {
            Err(refuse(format_args!("the cage {} has {} totals", SIZE.cells_text(cage), totals.count())))
        }
    };
    SIZE.pieces(|one, other| colour(one) == colour(other)).into_iter().map(with_total).collect()
}
