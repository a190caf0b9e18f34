//! Sudoku Maker's cosmetic lines, cages and symbols, and the constraints that are there only for their looks.

use serde_json::Value;
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::{Draft, Refusal, fpuzzles};

use super::constraint::Constraint;
use super::rules;
use crate::fields::push;
use crate::setters::canvas::{self, Canvas, Figure, Pen, length};
use crate::setters::text_of;

const LINES: u64 = 2000;
const CAGES: u64 = 2001;
const SYMBOLS: u64 = 2002;

pub(super) fn is_drawing(constraint: &Constraint) -> bool {
    [LINES, CAGES, SYMBOLS].contains(&constraint.kind)
}

pub(super) fn draw(canvas: &mut Canvas, constraint: &Constraint) -> Result<(), Refusal> {
    let style = &constraint.fields["style"];
    let misplaced = || constraint.refuse("a place must have an x and a y");
    match constraint.kind {
        LINES => {
            let colour = style["color"].as_str().unwrap_or("#000000");
            let pen = Pen { colour, width: length(&style["thickness"]).unwrap_or(0.15), is_arrow: false };
            for line in constraint.list("lines")? {
                let points: Option<Vec<Point>> = constraint.items(line)?.iter().map(point).collect();
                canvas.line(&points.ok_or_else(misplaced)?, pen);
            }
        }
        CAGES => {
            let colour = style["cage"]["color"].as_str().unwrap_or_default();
            for cage in constraint.list("cages")? {
                let cells = constraint.cells(&cage["cells"])?;
                push(canvas.object, "cage", Canvas::cage(&cells, &text_of(&cage["value"]), colour));
            }
        }
        SYMBOLS => {
            for item in constraint.list("symbols")? {
                // In the packed form, a symbol is x, y and the number of its looks.
                let (place, looks) = match item.is_array() {
                    true => {
                        (item, &constraint.fields["params"][item[2].as_u64().unwrap_or_default() as usize])
                    }
                    false => (&item["position"], &item["params"]),
                };
                symbol(canvas, point(place).ok_or_else(misplaced)?, looks);
            }
        }
        _ => {
            let mut alone = Draft::new(constraint.size).into_json();
            rules::add(&mut alone, *constraint)?;
            let board = fpuzzles::read(alone).map_err(|refusal| constraint.refuse(refusal))?;
            board.rules().shapes().iter().for_each(|(_, it)| shape(canvas, it, style["color"].as_str()));
        }
    }
    Ok(())
}

fn point(place: &Value) -> Option<Point> {
    let coordinate = |field: &str, at: usize| length(place.get(field).unwrap_or(&place[at]));
    Some(Point { x: coordinate("x", 0)?, y: coordinate("y", 1)? })
}

fn symbol(canvas: &mut Canvas, centre: Point, looks: &Value) {
    let measure = |field: &str| length(&looks[field]).unwrap_or_default();
    let fill = looks["fill"].as_str().unwrap_or_default();
    let outline = looks["stroke"].as_str().filter(|_| measure("strokeWidth") > 0.0).unwrap_or_default();
    let angle = canvas::angle(&looks["angle"]);
    let plain = Figure { angle, fill, outline, ..Figure::default() };
    let figure = match looks["type"].as_str() {
        Some("arrow") => {
            let (down, right) = angle.to_radians().sin_cos();
            let ends = [-0.5, 0.5]
                .map(|side| side * measure("length"))
                .map(|by| centre.moved(by * right, by * down));
            return canvas
                .line(&ends, Pen { colour: outline, width: measure("strokeWidth"), is_arrow: true });
        }
        Some("text") => Figure {
            angle,
            text: text_of(&looks["text"]),
            text_colour: fill,
            text_height: measure("size"),
            ..Figure::default()
        },
        Some("ellipse") => {
            Figure { width: 2.0 * measure("rx"), height: 2.0 * measure("ry"), is_round: true, ..plain }
        }
        _ => Figure { width: measure("width"), height: measure("height"), ..plain },
    };
    canvas.figure(centre, &figure);
}

/// Draws a part of a rule, in the setter's colour if the constraint has just one.
fn shape(canvas: &mut Canvas, shape: &Shape, own_colour: Option<&str>) {
    let hex = |colour: Colour| match own_colour {
        Some(own) if colour != Colour::WHITE && colour != Colour::BLACK => own.to_owned(),
        _ => format!("#{:06X}", colour.0),
    };
    let mut figure = |centre, side: f32, is_round, fill: Colour, outline: Option<Colour>| {
        let fill = &hex(fill);
        let outline = &outline.map(hex).unwrap_or_default();
        canvas.figure(
            centre,
            &Figure { width: side, height: side, is_round, fill, outline, ..Figure::default() },
        );
    };
    match *shape {
        Shape::Shade { cells, colour } => {
            cells.iter().for_each(|it| figure(Point::centre(it), 1.0, false, colour, None))
        }
        Shape::Circle { centre, radius, fill, outline } => figure(centre, 2.0 * radius, true, fill, outline),
        Shape::Polygon { ref corners, fill, outline } => {
            figure(Point::mean(corners), 0.7, false, fill, outline)
        }
        Shape::Cage { cells, ref label } => {
            push(canvas.object, "cage", Canvas::cage(&Vec::from_iter(cells.iter()), label, ""));
        }
        Shape::Line { ref points, colour, width } => {
            canvas.line(points, Pen { colour: &hex(colour), width, is_arrow: false });
        }
        Shape::Arrow { ref points, colour } => {
            canvas.line(points, Pen { colour: &hex(colour), width: 0.05, is_arrow: true });
        }
        Shape::Text { centre, ref text, height } => {
            canvas.figure(centre, &Figure { text: text.clone(), text_height: height, ..Figure::default() });
        }
    }
}
