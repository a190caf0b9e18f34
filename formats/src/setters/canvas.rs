//! Drawings with coordinates, as those of f-puzzles JSON, which lie on cells or amid a list of them.
//!
//! Lengths are in cells, from the top left corner of the grid.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::drawing::Point;
use sudocube_core::variant::{Cell, Size};

use crate::fields::{self, exact, path_names};

/// How far from the middle of a cell a line may turn, and how far from it one may end, and still be on that cell.
const TURN_TOLERANCE: f32 = 0.26;
const END_TOLERANCE: f32 = 0.47;
/// Past so many thin rectangles, further lines are kept but not shown. So what is written stays short enough to read.
const MOST_BARS: usize = 2000;
/// No board has a longer line.
const LONGEST_PATH: usize = 2 * Cell::COUNT;
/// No coordinate or length is larger, so that all arithmetic stays finite.
const FARTHEST: f64 = 64.0;
const NO_COLOUR: &str = "#FFFFFF00";

pub(super) struct Canvas<'a> {
    pub(super) object: &'a mut Value,
    pub(super) size: Size,
    bars: usize,
}

/// How a line looks.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) colour: &'a str,
    pub(super) width: f32,
    pub(super) is_arrow: bool,
}

/// A rectangle or an ellipse, perhaps with a text, or a text alone. An empty colour is none.
#[derive(Default)]
pub(super) struct Figure<'a> {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) angle: f32,
    pub(super) is_round: bool,
    pub(super) fill: &'a str,
    pub(super) outline: &'a str,
    pub(super) text: String,
    pub(super) text_colour: &'a str,
    pub(super) text_height: f32,
}

/// A coordinate or a length.
pub(super) fn length(value: &Value) -> Option<f32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    number.is_finite().then(|| number.clamp(-FARTHEST, FARTHEST) as f32)
}

/// An angle in degrees.
pub(super) fn angle(value: &Value) -> f32 {
    value.as_f64().unwrap_or_default().rem_euclid(360.0) as f32
}

pub(super) fn is_transparent(colour: &str) -> bool {
    let has_no_opacity =
        |hex: &str| hex.len() == 4 && hex.ends_with('0') || hex.len() == 8 && hex.ends_with("00");
    matches!(colour, "" | "none" | "transparent") || colour.strip_prefix('#').is_some_and(has_no_opacity)
}

/// Whether nothing of it shows on white paper.
pub(super) fn is_blank(colour: &str) -> bool {
    let is_white = |hex: &str| hex.bytes().all(|figure| figure.eq_ignore_ascii_case(&b'f'));
    is_transparent(colour) || colour == "white" || colour.strip_prefix('#').is_some_and(is_white)
}

impl<'a> Canvas<'a> {
    /// `object` has a well-formed `grid` of this size.
    pub(super) fn new(object: &'a mut Value, size: Size) -> Self {
        Self { object, size, bars: 0 }
    }

    pub(super) fn line(&mut self, points: &[Point], pen: Pen) {
        let mut corners = corners(points);
        let mut item = json!({ "lines": [], "outlineC": pen.colour, "width": rounded(2.0 * pen.width) });
        let mut bars = Vec::new();
        if let Some(cells) = self.path(&corners) {
            item["lines"] = json!([path_names(&cells)]);
            corners = Point::path(&cells);
        } else {
            item[exact::POINTS] = corners.iter().copied().map(coordinates).collect();
            bars.extend(corners.iter().copied().tuple_windows::<(_, _)>());
        }
        if let (true, &[.., before, tip]) = (pen.is_arrow, &corners[..]) {
            item[exact::IS_ARROW] = true.into();
            let base = tip.towards(before, 0.15);
            let wing = |side: f32| base.moved(side * (tip.y - base.y), side * (base.x - tip.x));
            bars.extend([(wing(1.0), tip), (wing(-1.0), tip)]);
        }
        if !bars.is_empty() && self.bars + bars.len() <= MOST_BARS {
            let stroke = self.bars;
            item[exact::STROKE] = stroke.into();
            bars.into_iter().for_each(|(from, to)| self.bar(from, to, pen, stroke));
        }
        fields::push(self.object, "line", item);
    }

    pub(super) fn figure(&mut self, centre: Point, figure: &Figure) {
        let has_text = !figure.text.trim().is_empty();
        let paint = |colour| if is_transparent(colour) { NO_COLOUR } else { colour };
        let (key, mut item) = if has_text && is_blank(figure.fill) && is_blank(figure.outline) {
            ("text", json!({ "size": rounded(2.0 * figure.text_height) }))
        } else if is_transparent(figure.fill) && is_transparent(figure.outline) || self.shade(centre, figure)
        {
            return;
        } else {
            let item = json!({
                "baseC": paint(figure.fill),
                "outlineC": paint(figure.outline),
                "width": rounded(figure.width),
                "height": rounded(figure.height),
            });
            (if figure.is_round { "circle" } else { "rectangle" }, item)
        };
        if has_text {
            item["value"] = figure.text.as_str().into();
            item["fontC"] =
                (if figure.text_colour.is_empty() { "#000000" } else { figure.text_colour }).into();
        }
        if figure.angle != 0.0 {
            item["angle"] = rounded(figure.angle);
        }
        self.place(key, item, centre);
    }

    /// A cage that is only drawn, for its caller to add to.
    pub(super) fn cage(cells: &[Cell], label: &str, colour: &str) -> Value {
        let colour = if colour.is_empty() { "#000000" } else { colour };
        let mut item = json!({ "cells": path_names(cells), "outlineC": colour, "fontC": "#000000" });
        super::set_text(&mut item, "value", label);
        item
    }

    /// Gives cells their colour, if `figure` is no more than a fill of whole cells that have none yet.
    fn shade(&mut self, centre: Point, figure: &Figure) -> bool {
        let is_plain = !figure.is_round && figure.angle == 0.0 && figure.text.trim().is_empty();
        let has_border = !is_transparent(figure.outline) && figure.outline != figure.fill;
        let lines = |middle: f32, length: f32| {
            let [first, last] = [middle - length / 2.0, middle + length / 2.0].map(|at| (at, at.round()));
            let is_whole = [first, last].iter().all(|(at, whole)| (at - whole).abs() < 0.02);
            (is_whole && first.1 < last.1).then_some(first.1 as i32 + 1..=last.1 as i32)
        };
        let area = lines(centre.y, figure.height).zip(lines(centre.x, figure.width));
        let Some((rows, columns)) = area.filter(|_| is_plain && !has_border && !is_blank(figure.fill)) else {
            return false;
        };
        let is_free = |cell: &Cell| self.object["grid"][cell.row()][cell.column()]["c"].is_null();
        let cells =
            rows.cartesian_product(columns).map(|(row, column)| self.size.cell(row, column).filter(is_free));
        let Some(cells) = cells.collect::<Option<Vec<Cell>>>() else { return false };
        for cell in cells {
            self.object["grid"][cell.row()][cell.column()]["c"] = figure.fill.into();
        }
        true
    }

    /// The cells that a line runs through, if it keeps to their middles.
    fn path(&self, corners: &[Point]) -> Option<Vec<Cell>> {
        let mut cells: Vec<Cell> = Vec::new();
        for (at, point) in corners.iter().enumerate() {
            let cell = self.size.cell(point.y.floor() as i32 + 1, point.x.floor() as i32 + 1)?;
            let middle = Point::centre(cell);
            let is_end = at == 0 || at == corners.len() - 1;
            let tolerance = if is_end { END_TOLERANCE } else { TURN_TOLERANCE };
            if (point.x - middle.x).abs().max((point.y - middle.y).abs()) > tolerance
                || cells.len() > LONGEST_PATH
            {
                return None;
            }
            let Some(&last) = cells.last() else {
                cells.push(cell);
                continue;
            };
            let down = cell.row() as i32 - last.row() as i32;
            let across = cell.column() as i32 - last.column() as i32;
            // A slanting line is on the cells whose middles it meets.
            let divides = |steps: &i32| down % steps == 0 && across % steps == 0;
            let steps = (1..=down.abs().max(across.abs())).rfind(divides).unwrap_or_default();
            let moves = (1..=steps).map(|step| (down / steps * step, across / steps * step));
            cells.extend(moves.filter_map(|by| self.size.moved(last, by)));
        }
        // An outline within one cell, or a dash across a wall, joins no cells.
        let drawn: f32 = corners.iter().tuple_windows().map(|(&from, &to)| distance(from, to)).sum();
        (cells.len() > 1 && drawn > 0.3).then_some(cells)
    }

    fn bar(&mut self, from: Point, to: Point, pen: Pen, stroke: usize) {
        let item = json!({
            "baseC": pen.colour,
            "outlineC": NO_COLOUR,
            "width": rounded(distance(from, to)),
            "height": rounded(pen.width),
            "angle": (to.y - from.y).atan2(to.x - from.x).to_degrees().round() as i32,
            (exact::STROKE): stroke,
        });
        self.bars += 1;
        self.place("rectangle", item, Point::mean(&[from, to]));
    }

    /// Adds a drawing, with a list of cells that has `centre` in its middle. A cell may be listed several times.
    fn place(&mut self, key: &str, mut item: Value, centre: Point) {
        const MOST_LISTED: i32 = 10;
        // SudokuPad has no name for what lies before row 0 or column 0.
        if centre.x.min(centre.y) < -0.55 {
            item[exact::CENTRE] = coordinates(centre);
        }
        let row = (centre.y + 0.5).max(0.0);
        let column = (centre.x + 0.5).max(0.0);
        let total = |line: f32, count: i32| (line * count as f32).round();
        let is_near = |line: f32, count: i32| (total(line, count) / count as f32 - line).abs() < 0.03;
        let count =
            (1..MOST_LISTED).find(|&it| is_near(row, it) && is_near(column, it)).unwrap_or(MOST_LISTED);
        let share = |line: f32, at: i32| (total(line, count) as i32 + at) / count;
        item["cells"] = (0..count).map(|at| format!("R{}C{}", share(row, at), share(column, at))).collect();
        fields::push(self.object, key, item);
    }
}

/// The points at which a line starts, turns and ends.
fn corners(points: &[Point]) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for &point in points.iter().dedup() {
        if let [.., before, last] = corners[..]
            && distance(before, last) + distance(last, point) - distance(before, point) < 1e-4
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners
}

fn distance(one: Point, other: Point) -> f32 {
    (one.x - other.x).hypot(one.y - other.y)
}

fn coordinates(point: Point) -> Value {
    json!([rounded(point.x), rounded(point.y)])
}

/// To two places, and whole numbers without any.
fn rounded(number: f32) -> Value {
    let hundredths = (number * 100.0).round() as i32;
    if hundredths % 100 == 0 { (hundredths / 100).into() } else { (f64::from(hundredths) / 100.0).into() }
}
