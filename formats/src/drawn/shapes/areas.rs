//! Cages, and areas of coloured cells.

use itertools::Itertools;
use serde_json::json;
use sudocube_core::variant::draft::cell_names;
use sudocube_core::variant::drawing::{Colour, Point};
use sudocube_core::variant::{Cell, Cells};

use super::{Find, clue_number};
use crate::drawn::naming::Naming;
use crate::drawn::picture::{Cage, Figure, Form, Id, Picture};

/// A cage with a total or none, in which no digit repeats.
pub(in crate::drawn) fn killer_cage(picture: &Picture, naming: &Naming) -> Vec<Find> {
    let bars_repeats = naming.has(&["norepeat|different|distinct|unique|killer"]);
    let has_totals = naming.has(&["sum|killer"]);
    let find = |cage: &Cage| {
        let in_corner = text_in_corner(picture, cage).filter(|_| cage.label.is_empty());
        let label = in_corner.map_or(&cage.label, |figure| &figure.text);
        let mut item = json!({ "cells": cell_names(cage.cells) });
        let total = clue_number(label);
        if total.is_some_and(|total| total > 0) || label.starts_with('?') {
            item["value"] = label.as_str().into();
        } else if !label.is_empty() {
            return None;
        }
        let cannot_repeat =
            cage.cells.iter().all(|it| cage.cells.without(it).is_subset(picture.rules.peers(it)));
        let is_certain = (bars_repeats || cage.is_unique || cannot_repeat) && (has_totals || total.is_none());
        let find = Find::new(vec![item], vec![cage.id], Some(cage.colour));
        Some(find.with_parts(Vec::from_iter(in_corner.map(|it| it.id))).certain_if(is_certain))
    };
    picture.cages.iter().filter_map(find).collect()
}

/// Some programs write a cage's total as a text of its own, in the top left of its first cell.
fn text_in_corner<'a>(picture: &'a Picture, cage: &Cage) -> Option<&'a Figure> {
    let middle = Point::centre(cage.cells.first()?);
    let is_in_corner = |it: &&Figure| {
        [middle.x - it.centre.x, middle.y - it.centre.y].iter().all(|by| (0.1..0.48).contains(by))
    };
    picture.figures.iter().filter(|it| it.form == Form::Text).filter(is_in_corner).exactly_one().ok()
}

/// The cells of each colour.
fn shaded(picture: &Picture) -> Vec<(Colour, Cells)> {
    let cells_of =
        |colour| picture.shades.iter().filter(|it| it.colour == colour).map(|it| it.cell).collect();
    picture
        .shades
        .iter()
        .map(|it| it.colour)
        .unique_by(|colour| colour.0)
        .map(|it| (it, cells_of(it)))
        .collect()
}

fn ids(picture: &Picture, colour: Colour, cells: Cells) -> Vec<Id> {
    picture
        .shades
        .iter()
        .filter(|it| it.colour == colour && cells.contains(it.cell))
        .map(|it| it.id)
        .collect()
}

/// The areas into which `cells` fall.
fn pieces(picture: &Picture, cells: Cells) -> Vec<Cells> {
    let mut pieces = picture.size.pieces(|one, other| cells.contains(one) && cells.contains(other));
    pieces.retain(|piece| piece.is_subset(cells));
    pieces
}

/// Coloured areas with a cell for each digit. So many cells of one colour are one region, even if they lie apart.
/// Without any, the cages of that size are meant.
pub(in crate::drawn) fn extra_region(picture: &Picture, _: &Naming) -> Vec<Find> {
    let side = picture.size.side();
    let find = |(colour, cells): (Colour, Cells)| {
        let regions = if cells.len() == side { vec![cells] } else { pieces(picture, cells) };
        let items = regions.iter().map(|&region| json!({ "cells": cell_names(region) })).collect();
        let find = Find::new(items, ids(picture, colour, cells), Some(colour));
        regions.iter().all(|region| region.len() == side).then_some(find)
    };
    let cages = picture.cages.iter().filter(|cage| cage.label.is_empty() && cage.cells.len() == side);
    let cages = cages.map(|it| Find::new(vec![json!({ "cells": cell_names(it.cells) })], vec![it.id], None));
    let finds = shaded(picture).into_iter().filter_map(find).collect_vec();
    if finds.is_empty() { cages.collect() } else { finds }
}

/// Coloured areas that have a twin of the same shape and colour.
pub(in crate::drawn) fn clones(picture: &Picture, _: &Naming) -> Vec<Find> {
    // Beside clones that the puzzle states, colours only tell those apart.
    if picture.states("clone") {
        return Vec::new();
    }
    let shape = |piece: &Cells| {
        let first = piece.first().unwrap_or(Cell::at(0, 0));
        piece
            .iter()
            .map(|it| (it.row() - first.row(), it.column() as i32 - first.column() as i32))
            .collect_vec()
    };
    let find = |(colour, cells): (Colour, Cells)| {
        let mut items = Vec::new();
        for (_, alike) in &pieces(picture, cells).into_iter().sorted_by_key(shape).chunk_by(shape) {
            let alike = Some(alike.collect_vec()).filter(|alike| alike.len() > 1)?;
            let pairs = alike.into_iter().map(cell_names).tuple_windows();
            items.extend(pairs.map(|(one, other)| json!({ "cells": one, "cloneCells": other })));
        }
        Some(Find::new(items, ids(picture, colour, cells), Some(colour)))
    };
    shaded(picture).into_iter().filter_map(find).collect()
}

/// Coloured cells. Setters' words for rows and columns do not tell the indexers apart, so only a solution can.
pub(in crate::drawn) fn indexers(picture: &Picture, _: &Naming) -> Vec<Find> {
    let find = |(colour, cells): (Colour, Cells)| {
        Find::new(vec![json!({ "cells": cell_names(cells) })], ids(picture, colour, cells), Some(colour))
            .certain_if(false)
    };
    shaded(picture).into_iter().map(find).collect()
}
