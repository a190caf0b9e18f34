//! A rule's [`Shape`] as the drawings of f-puzzles JSON.
//!
//! Those have no coordinates. A line runs through the middles of cells, and all else lies amid a list of cells.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::variant::Cells;
use crate::variant::draft::cell_names;
use crate::variant::drawing::{Colour, Point, Shape};

/// A drawing, and the key that lists it.
type Drawing = (&'static str, Value);

/// How far a drawing may lie from where its shape does.
const TOLERANCE: f32 = 0.02;
/// The most cells that are listed to place one drawing.
const MOST_CELLS: i32 = 12;
/// The width of arrows and outlines.
const THIN: f32 = 0.04;

pub(super) fn items(shape: &Shape) -> Vec<Drawing> {
    match *shape {
        // A square that filled its cell would hide the lines of the grid.
        Shape::Shade { cells, colour } => {
            let square = |cell| figure("rectangle", Point::centre(cell), [0.9, 0.9], colour, None);
            cells.iter().map(square).collect()
        }
        Shape::Cage { cells, ref label } => vec![cage(cells, Colour::BLACK, label)],
        Shape::Line { ref points, colour, width } => line(points, colour, width),
        Shape::Arrow { ref points, colour } => {
            [line(points, colour, THIN), line(&arrowhead(points), colour, THIN)].concat()
        }
        Shape::Circle { centre, radius, fill, outline } => {
            vec![figure("circle", centre, [2.0 * radius; 2], fill, outline)]
        }
        Shape::Polygon { ref corners, fill, outline } => polygon(corners, fill, outline),
        // Sizes of text and widths of lines count in half cells.
        Shape::Text { centre, ref text, height } => {
            let size = rounded(2.0 * height);
            vec![(
                "text",
                json!({ "cells": cells_around(centre), "value": text, "fontC": hex(Colour::BLACK), "size": size }),
            )]
        }
    }
}

pub(super) fn cage(cells: Cells, colour: Colour, label: &str) -> Drawing {
    let mut item =
        json!({ "cells": cell_names(cells), "outlineC": hex(colour), "fontC": hex(Colour::BLACK) });
    if !label.is_empty() {
        item["value"] = label.into();
    }
    ("cage", item)
}

/// One that leaves the middles of cells is laid from thin rectangles.
fn line(points: &[Point], colour: Colour, width: f32) -> Vec<Drawing> {
    let names = points.iter().map(|&point| cells_around(point).into_iter().exactly_one().ok());
    match names.collect::<Option<Vec<String>>>() {
        Some(names) if names.is_empty() => Vec::new(),
        Some(names) => {
            vec![(
                "line",
                json!({ "lines": [names], "outlineC": hex(colour), "width": rounded(2.0 * width) }),
            )]
        }
        None => {
            let bar = |(&from, &to)| rectangle([from, to], Point::mean(&[from, to]), width, colour, None);
            points.iter().tuple_windows().map(bar).collect()
        }
    }
}

fn arrowhead(points: &[Point]) -> Vec<Point> {
    let [.., before, tip] = *points else { return Vec::new() };
    let base = tip.towards(before, 0.17);
    let wing = |side: f32| base.moved(side * (tip.y - base.y), side * (base.x - tip.x));
    vec![wing(1.0), tip, wing(-1.0)]
}

/// Only a rectangle can be filled. Any other polygon is its outline.
fn polygon(corners: &[Point], fill: Colour, outline: Option<Colour>) -> Vec<Drawing> {
    if let [first, second, third, fourth] = *corners {
        let centre = Point::mean(corners);
        let radius = distance(centre, first);
        let is_rectangle =
            [second, third, fourth].iter().all(|&it| (distance(centre, it) - radius).abs() < TOLERANCE);
        if is_rectangle {
            return vec![rectangle([first, second], centre, distance(second, third), fill, outline)];
        }
    }
    let border = corners.iter().chain(corners.first()).copied().collect_vec();
    line(&border, outline.unwrap_or(fill), THIN)
}

/// One that is as wide as `side` is long, and turned as that is.
fn rectangle(side: [Point; 2], centre: Point, height: f32, fill: Colour, outline: Option<Colour>) -> Drawing {
    let [from, to] = side;
    let (key, mut item) = figure("rectangle", centre, [distance(from, to), height], fill, outline);
    let degrees = (to.y - from.y).atan2(to.x - from.x).to_degrees().round() as i32;
    if degrees % 180 != 0 {
        item["angle"] = degrees.rem_euclid(180).into();
    }
    (key, item)
}

fn figure(
    key: &'static str,
    centre: Point,
    size: [f32; 2],
    fill: Colour,
    outline: Option<Colour>,
) -> Drawing {
    let item = json!({
        "cells": cells_around(centre),
        "baseC": hex(fill),
        "outlineC": hex(outline.unwrap_or(fill)),
        "fontC": hex(Colour::BLACK),
        "width": rounded(size[0]),
        "height": rounded(size[1]),
    });
    (key, item)
}

/// The shortest list of cells that has `point` in its middle. A cell may be listed twice, which draws the middle nearer.
fn cells_around(point: Point) -> Vec<String> {
    // No name is left for what lies before row 0 or column 0.
    let place = [point.y, point.x].map(|length| (length + 0.5).max(0.0));
    let totals = |count: i32| place.map(|line| (line * count as f32).round() as i32);
    let is_near = |&count: &i32| {
        totals(count)
            .iter()
            .zip(place)
            .all(|(&total, line)| (total as f32 / count as f32 - line).abs() < TOLERANCE)
    };
    let count = (1..MOST_CELLS).find(is_near).unwrap_or(MOST_CELLS);
    let [rows, columns] = totals(count);
    (0..count).map(|at| format!("R{}C{}", (rows + at) / count, (columns + at) / count)).collect()
}

fn distance(one: Point, other: Point) -> f32 {
    ((one.x - other.x).powi(2) + (one.y - other.y).powi(2)).sqrt()
}

fn hex(colour: Colour) -> String {
    format!("#{:06X}", colour.0)
}

/// To two places. A whole number has none, as JavaScript writes it, so that it reads back equal from f-puzzles.
fn rounded(length: f32) -> Value {
    let hundredths = (length * 100.0).round() as i32;
    if hundredths % 100 == 0 { (hundredths / 100).into() } else { (f64::from(hundredths) / 100.0).into() }
}
