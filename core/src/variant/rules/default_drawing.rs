//! The drawing of a plugin's item that draws nothing itself. Without one, no player could tell where the rule lies.

use super::Item;
use crate::variant::drawing::{Colour, Shape};

pub(super) fn of(item: &Item<'_>) -> Vec<Shape> {
    let label = item.value_text();
    let lines = item.lines().unwrap_or_default();
    let mut shapes: Vec<Shape> = lines.iter().map(|line| Shape::thread(line, Colour::GREY)).collect();
    if let Ok(cells) = item.cells("cells").or_else(|_| item.cell().map(|cell| vec![cell])) {
        shapes.push(Shape::Cage { cells: cells.into_iter().collect(), label });
    } else if let Some(centre) = item.place().filter(|_| !label.is_empty()) {
        shapes.push(Shape::Text { centre, text: label, height: 0.5 });
    } else if !label.is_empty() {
        shapes.extend(lines.iter().map(|line| Shape::corner_text(line[0], &label)));
    }
    shapes
}
