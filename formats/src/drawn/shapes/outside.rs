//! Numbers outside the grid.

use itertools::Itertools;
use sudocube_core::variant::drawing::Point;

use super::{Find, clue_number};
use crate::drawn::naming::Naming;
use crate::drawn::picture::{Figure, Form, Picture, Stroke, distance};
use crate::fields::{bundled_outside_clue, direction_name, outside_item};

/// The figures with a number that lie outside the grid, each with that number.
fn numbers<'a>(picture: &'a Picture) -> impl Iterator<Item = (&'a Figure, i32)> {
    let outside = picture.figures.iter().filter(|it| picture.cell_at(it.centre).is_none());
    outside.filter_map(|it| Some((it, clue_number(&it.text)?)))
}

/// A number right beside a row or a column.
pub(in crate::drawn) fn beside_line(picture: &Picture, _: &Naming) -> Vec<Find> {
    let side = picture.size.top().value();
    let find = |(figure, number): (&Figure, i32)| {
        let [row, column] = [figure.centre.y, figure.centre.x].map(|at| at.floor() as i32 + 1);
        let faces_grid =
            |along: i32, across: i32| (1..=side).contains(&along) && [0, side + 1].contains(&across);
        // The number may stand in a figure that is drawn by itself.
        let is_frame = |it: &&Figure| {
            it.form != Form::Text && it.text.is_empty() && distance(it.centre, figure.centre) < 0.3
        };
        let frames = picture.figures.iter().filter(is_frame).map(|it| it.id).collect();
        let find = Find::new(vec![outside_item((row, column), number)], vec![figure.id], None);
        (faces_grid(row, column) || faces_grid(column, row)).then(|| find.with_parts(frames))
    };
    numbers(picture).filter_map(find).collect()
}

/// The same for a bundled rule.
pub(in crate::drawn) fn bundled_beside_line(picture: &Picture, naming: &Naming) -> Vec<Find> {
    let with_clue = |find: Find| {
        let clue = bundled_outside_clue(&find.readings[0][0], picture.size)?;
        Some(Find { readings: vec![vec![clue]], ..find })
    };
    beside_line(picture, naming).into_iter().filter_map(with_clue).collect()
}

/// A number with a short arrow along a diagonal.
pub(in crate::drawn) fn little_killer(picture: &Picture, _: &Naming) -> Vec<Find> {
    let find = |arrow: &Stroke| {
        // An arrow from Penpa+ is an outline that starts along its shaft.
        let [tail, tip, ..] = arrow.points[..] else { return None };
        let [down, across] = [tip.y - tail.y, tip.x - tail.x];
        let has_head = arrow.is_arrow || arrow.points.len() > 4;
        if !has_head
            || picture.cell_at(tail).is_some()
            || (down.abs() - across.abs()).abs() > 0.3 * down.abs()
        {
            return None;
        }
        let [down, across] = [down, across].map(f32::signum);
        let is_ahead = |middle: Point| {
            let [rows, columns] = [(middle.y - tail.y) * down, (middle.x - tail.x) * across];
            (rows - columns).abs() < 0.4 && (0.0..1.6).contains(&rows)
        };
        let ahead = picture.size.cells().filter(|&cell| is_ahead(Point::centre(cell)));
        let first = ahead.min_by(|&one, &other| nearer(tail, Point::centre(one), Point::centre(other)))?;
        let behind = tail.moved(-0.25 * across, -0.25 * down);
        let near = numbers(picture).filter(|(figure, _)| distance(figure.centre, behind) < 0.65);
        let (figure, total) = near.min_by(|one, other| nearer(behind, one.0.centre, other.0.centre))?;

        let slant = (down as i32, across as i32);
        let mut item =
            outside_item((first.row() as i32 + 1 - slant.0, first.column() as i32 + 1 - slant.1), total);
        item["direction"] = direction_name(slant);
        Some(Find::new(vec![item], vec![arrow.id], None).with_parts(vec![figure.id]).distinctive_if(true))
    };
    let finds = picture.strokes.iter().filter_map(find).collect_vec();
    let are_numbers_own = finds.iter().map(|find| &find.parts).all_unique();
    finds.into_iter().map(|find| find.certain_if(are_numbers_own)).collect()
}

fn nearer(goal: Point, one: Point, other: Point) -> std::cmp::Ordering {
    distance(goal, one).total_cmp(&distance(goal, other))
}
