//! Arrays of boards larger than 9×9, whose numbers of two figures are no pencil marks.

use itertools::Itertools;

use super::value::Value;
use crate::cells::glyph;
use crate::cells::square::Square;

/// Its side and its cells as plain text, if `items` are its cells or its rows and it has a number above 9.
pub(crate) fn board(items: &[Value]) -> Option<(usize, String)> {
    let cells: Vec<Value> = match glyph::side_of(items.len()) {
        Some(_) if !items[0].is_array() => items.to_vec(),
        _ if glyph::is_side(items.len()) => {
            let is_row =
                |row: &Value| row.is_array() && row.items().take(items.len() + 1).count() == items.len();
            items.iter().all(is_row).then(|| items.iter().flat_map(|row| row.items()).collect())?
        }
        _ => return None,
    };
    let side = cells.len().isqrt();
    let number = |cell: &Value| {
        let text = cell.scalar();
        let text = text.trim();
        match text.strip_suffix(".0").unwrap_or(text).parse::<usize>() {
            Ok(number) => (number <= side).then_some(Some(number)),
            Err(_) if text == "-1" => Some(None),
            Err(_) => matches!(Square::from_field(text.as_bytes()), Some(Square::Blank(_))).then_some(None),
        }
    };
    let numbers: Vec<Option<usize>> = cells.iter().map(number).collect::<Option<_>>()?;
    let text = numbers.iter().map(|number| number.map_or(".".into(), |number| number.to_string())).join(" ");
    let is_large = numbers.iter().flatten().any(|&number| number > 9);
    is_large.then_some((side, text))
}
