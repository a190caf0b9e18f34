//! Marks on a cell, on an edge or on a corner.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::drawing::{Colour, Point};

use super::{Find, clue_number};
use crate::drawn::colours;
use crate::drawn::naming::Naming;
use crate::drawn::picture::{Figure, Form, Id, Picture, distance};
use crate::fields::{cell_name, path_names};

/// A figure on an edge that is wider than this, in cells, is no dot.
const LARGEST_DOT: f32 = 0.62;

/// The text of a figure, with that of the texts that lie on it, and their ids.
fn label(picture: &Picture, figure: &Figure) -> (String, Vec<Id>) {
    let is_on =
        |it: &&Figure| it.form == Form::Text && distance(it.centre, figure.centre) < figure.width / 2.0;
    let texts = picture.figures.iter().filter(is_on).collect_vec();
    let text = texts.iter().map(|it| &it.text).chain([&figure.text]).join(" ");
    (text.trim().into(), texts.iter().map(|it| it.id).collect())
}

/// The colours of the dots that lie between cells.
pub(super) fn dot_colours<'a>(picture: &'a Picture) -> impl Iterator<Item = Colour> + 'a {
    dot_figures(picture).map(|dot| dot.fill)
}

fn dot_figures<'a>(picture: &'a Picture) -> impl Iterator<Item = &'a Figure> {
    let is_dot = |it: &&Figure| it.form == Form::Round && it.width.max(it.height) <= LARGEST_DOT;
    picture.figures.iter().filter(is_dot).filter(|it| picture.cells_meeting_at(it.centre).len() == 2)
}

/// A dot between cells whose digits differ by 1, or by its number.
pub(in crate::drawn) fn difference_dot(picture: &Picture, naming: &Naming) -> Vec<Find> {
    dots(picture, naming, 1, naming.has(&["consecutive|1", "by|of one"]))
}

/// A dot between cells of which one is twice the other, or as many times as its number.
pub(in crate::drawn) fn ratio_dot(picture: &Picture, naming: &Naming) -> Vec<Find> {
    dots(picture, naming, 2, naming.has(&["double|twice|half|2"]))
}

/// A dot with no number stands for one in the prose, or else for the `usual` one. The 1 in `1:3` is no such number.
fn dots(picture: &Picture, naming: &Naming, usual: i32, is_usual_stated: bool) -> Vec<Find> {
    let mut values = naming.numbers().into_iter().filter(|&number| number > usual).collect_vec();
    let is_certain =
        values.len() + usize::from(is_usual_stated) == 1 || values.is_empty() && naming.has(&["kropki"]);
    values.insert(if is_usual_stated { 0 } else { values.len() }, usual);
    let find = |dot: &Figure| {
        let item = |value: i32| {
            let mut item = json!({ "cells": path_names(&picture.cells_meeting_at(dot.centre)) });
            if value != usual {
                item["value"] = value.to_string().into();
            }
            vec![item]
        };
        let (text, texts) = label(picture, dot);
        let find = |value| Find::new(item(value), vec![dot.id], Some(dot.fill));
        if !text.is_empty() {
            return Some(
                find(clue_number(&text)?).with_parts(texts).certain_if(naming.has(&["differ*|ratio*|times"])),
            );
        }
        Some(
            values[1..]
                .iter()
                .map(|&value| item(value))
                .fold(find(values[0]), Find::or)
                .certain_if(is_certain),
        )
    };
    dot_figures(picture).filter_map(find).collect()
}

pub(in crate::drawn) fn letter_x(picture: &Picture, _: &Naming) -> Vec<Find> {
    letters(picture, "X")
}

pub(in crate::drawn) fn letter_v(picture: &Picture, _: &Naming) -> Vec<Find> {
    letters(picture, "V")
}

fn letters(picture: &Picture, letter: &str) -> Vec<Find> {
    let find = |figure: &Figure| {
        let cells = picture.cells_meeting_at(figure.centre);
        let item = json!({ "cells": path_names(&cells), "value": letter });
        (cells.len() == 2).then(|| Find::new(vec![item], vec![figure.id], None))
    };
    picture.figures.iter().filter(|it| it.text.eq_ignore_ascii_case(letter)).filter_map(find).collect()
}

/// A circle on a corner, with up to four digits.
pub(in crate::drawn) fn quadruple(picture: &Picture, _: &Naming) -> Vec<Find> {
    let find = |circle: &Figure| {
        let cells = Some(picture.cells_meeting_at(circle.centre)).filter(|cells| cells.len() == 4)?;
        let (text, texts) = label(picture, circle);
        let numbers = text.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty());
        let values: Vec<i32> = match picture.size.side() {
            ..10 => {
                numbers.flat_map(str::chars).map(|it| Some(it.to_digit(10)? as i32)).collect::<Option<_>>()?
            }
            _ => numbers.map(clue_number).collect::<Option<_>>()?,
        };
        let item = json!({ "cells": path_names(&cells), "values": values });
        (1..=4)
            .contains(&values.len())
            .then(|| Find::new(vec![item], vec![circle.id], Some(circle.fill)).with_parts(texts))
    };
    picture.figures.iter().filter(|it| it.form == Form::Round).filter_map(find).collect()
}

pub(in crate::drawn) fn circle_in_cell(picture: &Picture, naming: &Naming) -> Vec<Find> {
    in_cell(picture, naming, Form::Round)
}

pub(in crate::drawn) fn square_in_cell(picture: &Picture, naming: &Naming) -> Vec<Find> {
    in_cell(picture, naming, Form::Square)
}

/// Where the prose speaks of neither shape, or only of squares and none is drawn, the coloured cells are meant.
fn in_cell(picture: &Picture, naming: &Naming, form: Form) -> Vec<Find> {
    let find = |id, cell, colour| Find::new(vec![json!({ "cell": cell_name(cell) })], vec![id], Some(colour));
    let fits = |it: &&Figure| {
        it.form == form && it.text.is_empty() && (0.4..1.05).contains(&it.width.max(it.height))
    };
    let figures = picture.figures.iter().filter(fits);
    let finds = figures
        .filter_map(|it| Some(find(it.id, picture.cell_centred_at(it.centre)?, it.fill)))
        .collect_vec();

    if !finds.is_empty() || picture.states(naming.kind.key) || naming.has(&["circle*"]) {
        return finds;
    }
    let is_certain = !naming.has(&["square*"]);
    picture.shades.iter().map(|it| find(it.id, it.cell, it.colour).certain_if(is_certain)).collect()
}

pub(in crate::drawn) fn maximum(picture: &Picture, naming: &Naming) -> Vec<Find> {
    extremes(picture, naming, true)
}

pub(in crate::drawn) fn minimum(picture: &Picture, naming: &Naming) -> Vec<Find> {
    extremes(picture, naming, false)
}

/// Coloured cells. If they have arrowheads, those point at the lower digit.
fn extremes(picture: &Picture, naming: &Naming, do_heads_point_out: bool) -> Vec<Find> {
    // `Blue cells are greater than adjacent red ones` is another rule.
    let is_colour = |word: &&String| *word != "white" && colours::named(word).is_some();
    let is_certain = naming.sentences().all(|it| it.words.iter().filter(is_colour).all_equal());
    let heads = picture.strokes.iter().filter_map(|stroke| {
        let [one, tip, other] = stroke.points[..] else { return None };
        let cell = picture.cell_at(tip).filter(|_| distance(one, other) < 0.5)?;
        let middle = Point::centre(cell);
        Some((cell, stroke.id, distance(middle, tip) > distance(middle, Point::mean(&[one, other]))))
    });
    let heads = heads.collect_vec();
    let is_shaded = |cell| picture.shades.iter().any(|shade| shade.cell == cell);
    let mut finds = Vec::new();
    for shade in &picture.shades {
        let own = heads.iter().filter(|(cell, ..)| *cell == shade.cell).collect_vec();
        let fits = match own[..] {
            [] => heads.is_empty() || picture.size.neighbours(shade.cell).all(is_shaded),
            _ => own.iter().all(|&&(.., points_out)| points_out == do_heads_point_out),
        };
        if fits {
            let item: Value = json!({ "cell": cell_name(shade.cell) });
            let find =
                Find::new(vec![item], vec![shade.id], Some(shade.colour)).distinctive_if(!heads.is_empty());
            finds.push(find.with_parts(own.iter().map(|&&(_, id, _)| id).collect()).certain_if(is_certain));
        }
    }
    finds
}
