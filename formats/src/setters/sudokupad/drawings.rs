//! SudokuPad's lines, arrows, underlays and overlays.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::Refusal;
use sudocube_core::variant::drawing::Point;

use super::{Frame, refuse};
use crate::fields;
use crate::setters::canvas::{self, Canvas, Figure, Pen, length};
use crate::setters::{listed, text_of};

/// The side of a cell, in the pixels in which widths of lines and sizes of text are given.
const CELL_PIXELS: f32 = 64.0;

pub(super) fn draw(canvas: &mut Canvas, source: &Value, frame: Frame) -> Result<(), Refusal> {
    for key in ["underlays", "lines", "arrows", "overlays"] {
        for (item, number) in listed(&source[key]).iter().zip(1..) {
            let drawn = match key {
                _ if item.as_object().is_some_and(|fields| fields.is_empty()) => Some(()),
                "lines" | "arrows" => line(canvas, item, key == "arrows", frame),
                _ => figure(canvas, item, frame),
            };
            drawn.ok_or_else(|| {
                refuse(format_args!("{key} {number}"), "a place must be a row and a column")
            })?;
        }
    }
    draw_margin(canvas, source, frame);
    Ok(())
}

fn point(place: &Value, frame: Frame) -> Option<Point> {
    Some(Point { x: length(&place[1])? - frame.left as f32, y: length(&place[0])? - frame.top as f32 })
}

fn colour<'a>(item: &'a Value, fields: &[&str]) -> &'a str {
    fields.iter().find_map(|&field| item[field].as_str()).unwrap_or_default()
}

fn line(canvas: &mut Canvas, item: &Value, is_arrow: bool, frame: Frame) -> Option<()> {
    let points: Vec<Point> =
        listed(&item["wayPoints"]).iter().map(|it| point(it, frame)).collect::<Option<_>>()?;
    let colour = Some(colour(item, &["color", "stroke"])).filter(|it| !it.is_empty()).unwrap_or("#000000");
    if item["d"].is_string() {
        // An outline in the language of SVG cannot be shown, but is kept.
        fields::push(canvas.object, "line", json!({ "lines": [], "outlineC": colour, "d": item["d"] }));
    } else if points.len() > 1 && !canvas::is_transparent(colour) && !is_part_of_grid(canvas, item, &points) {
        let width = length(&item["thickness"]).unwrap_or(2.0) / CELL_PIXELS;
        canvas.line(&points, Pen { colour, width, is_arrow });
    }
    Some(())
}

/// Puzzles from Penpa+ wipe out the grid of their margin, and draw the walls of their regions once more.
fn is_part_of_grid(canvas: &Canvas, item: &Value, points: &[Point]) -> bool {
    let region = |point: Point| {
        let cell = canvas.size.cell(point.y.floor() as i32 + 1, point.x.floor() as i32 + 1)?;
        Some(&canvas.object["grid"][cell.row()][cell.column()]["region"])
    };
    let is_wall = |(&from, &to): (&Point, &Point)| {
        let is_on_grid = [from.x, from.y, to.x, to.y].iter().all(|at| at.fract() == 0.0);
        let steps = ((to.x - from.x).abs() + (to.y - from.y).abs()) as usize;
        let parts_regions = |step: usize| {
            let middle = from.towards(to, step as f32 + 0.5);
            let (right, down) = if from.x == to.x { (0.5, 0.0) } else { (0.0, 0.5) };
            region(middle.moved(right, down)) != region(middle.moved(-right, -down))
        };
        is_on_grid && (from.x == to.x || from.y == to.y) && (0..steps).all(parts_regions)
    };
    item["target"] == "cell-grids" && canvas::is_blank(colour(item, &["color"]))
        || item["color"] == "#000000" && points.iter().tuple_windows().all(is_wall)
}

fn figure(canvas: &mut Canvas, item: &Value, frame: Frame) -> Option<()> {
    let figure = Figure {
        width: length(&item["width"]).unwrap_or(0.5),
        height: length(&item["height"]).unwrap_or(0.5),
        angle: canvas::angle(&item["angle"]),
        is_round: item["rounded"] == true,
        fill: colour(item, &["backgroundColor", "fill"]),
        outline: colour(item, &["borderColor"]),
        text: text_of(&item["text"]),
        text_colour: colour(item, &["textColor", "color"]),
        text_height: length(&item["fontSize"]).unwrap_or(24.0) / CELL_PIXELS,
    };
    canvas.figure(point(&item["center"], frame)?, &figure);
    Some(())
}

/// The values of the cells around the board are clues.
fn draw_margin(canvas: &mut Canvas, source: &Value, frame: Frame) {
    for (cells, row) in listed(&source["cells"]).iter().zip(0..) {
        for (cell, column) in listed(cells).iter().zip(0..) {
            if frame.cell((row, column)).is_none() {
                let centre =
                    Point { x: (column - frame.left) as f32 + 0.5, y: (row - frame.top) as f32 + 0.5 };
                canvas.figure(
                    centre,
                    &Figure { text: text_of(&cell["value"]), text_height: 0.6, ..Figure::default() },
                );
            }
        }
    }
}
