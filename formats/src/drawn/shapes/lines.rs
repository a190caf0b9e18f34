//! Rules along lines: plain ones, those with a bulb or a circle at an end, and arrows.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::drawing::{Colour, Point};
use sudocube_core::variant::{Cell, Cells};

use super::Find;
use crate::drawn::colours::{self, ALIKE};
use crate::drawn::naming::Naming;
use crate::drawn::picture::{Figure, Form, Id, LONGEST_PATH, Path, Picture, distance};
use crate::fields::{bundled_clue, line_item, path_names};

/// A line that is drawn in more pieces is not put together.
const MOST_PIECES: usize = 40;
/// The width, in cells, from which a figure is a bulb or a circle, and no dot.
const SMALLEST_BULB: f32 = 0.5;

/// Paths that look alike and end on each other, and so are one line to the eye. Those that only cross stay apart.
struct Line<'a> {
    pieces: Vec<&'a Path>,
    /// The pieces, with those that meet end to end made one. There are several only if the line branches.
    joined: Vec<Vec<Cell>>,
}

impl Line<'_> {
    fn colour(&self) -> Colour {
        self.pieces[0].colour
    }

    fn find(&self, items: Vec<Value>) -> Find {
        Find::new(items, self.pieces.iter().map(|piece| piece.id).collect(), Some(self.colour()))
    }

    /// The line as one, or else its pieces as lines of their own. `item` gives none for a path that is unfit.
    fn joined_or_apart(&self, item: impl Fn(&[Cell]) -> Option<Value>) -> Option<Find> {
        let joined = self.joined.iter().map(|cells| item(cells)).collect::<Option<_>>()?;
        let apart: Option<Vec<Value>> = self.pieces.iter().map(|piece| item(&piece.cells)).collect();
        // Two lines may also end in one cell, and stop just short of each other.
        let find = self.find(joined).certain_if(self.pieces.len() == 1);
        Some(apart.into_iter().filter(|_| self.pieces.len() > 1).fold(find, Find::or))
    }
}

fn ends(cells: &[Cell]) -> [Cell; 2] {
    [cells[0], cells[cells.len() - 1]]
}

fn is_loop(cells: &[Cell]) -> bool {
    cells.first() == cells.last()
}

fn reversed(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().rev().copied().collect()
}

fn lines<'a>(picture: &'a Picture) -> Vec<Line<'a>> {
    let paths = picture.paths.iter().filter(|path| !path.is_arrow);
    let mut left: Vec<(&Path, Cells)> =
        paths.map(|path| (path, path.cells.iter().copied().collect())).collect();
    let mut lines = Vec::new();
    while !left.is_empty() {
        let mut pieces = vec![left.remove(0)];
        let mut done = 0;
        while let Some(&(path, cells)) = pieces.get(done) {
            let ends_on =
                |path: &Path, cells: Cells| ends(&path.cells).iter().any(|&end| cells.contains(end));
            pieces.extend(left.extract_if(.., |&mut (other, others)| {
                (other.colour, other.width) == (path.colour, path.width)
                    && (ends_on(path, others) || ends_on(other, cells))
            }));
            done += 1;
        }
        let length: usize = pieces.iter().map(|(path, _)| path.cells.len()).sum();
        if pieces.len() <= MOST_PIECES && length <= LONGEST_PATH {
            let pieces = pieces.into_iter().map(|(path, _)| path).collect_vec();
            lines.push(Line { joined: joined(&pieces), pieces });
        }
    }
    lines
}

fn joined(pieces: &[&Path]) -> Vec<Vec<Cell>> {
    let visits = pieces.iter().flat_map(|piece| &piece.cells).counts();
    let mut joined: Vec<Vec<Cell>> = Vec::new();
    for piece in pieces {
        let mut path = piece.cells.clone();
        for _ in 0..2 {
            let end = path[path.len() - 1];
            if let Some(at) = joined.iter().position(|other| visits[&end] == 2 && ends(other).contains(&end))
            {
                let other = joined.remove(at);
                path.extend(if other[0] == end { other } else { reversed(&other) }.into_iter().skip(1));
            }
            path.reverse();
        }
        joined.push(path);
    }
    joined
}

/// A line whose rule reads the same from both ends, and that cannot be a loop.
pub(in crate::drawn) fn open_line(picture: &Picture, _: &Naming) -> Vec<Find> {
    let item = |cells: &[Cell]| (!is_loop(cells)).then(|| line_item(cells));
    lines(picture).iter().filter_map(|line| line.joined_or_apart(item)).collect()
}

/// The same, with a small mark of its own colour at its middle.
pub(in crate::drawn) fn zipper(picture: &Picture, _: &Naming) -> Vec<Find> {
    let find = |line: &Line| {
        let middles = line.joined.iter().map(|it| Point::amid(&[it[(it.len() - 1) / 2], it[it.len() / 2]]));
        let middles = middles.collect_vec();
        let is_mark = |figure: &&Figure| {
            is_alike(figure, line.colour())
                && figure.text.is_empty()
                && middles.iter().any(|&it| distance(it, figure.centre) < 0.1)
        };
        let marks = picture.figures.iter().filter(is_mark).map(|figure| figure.id).collect();
        Some(line.joined_or_apart(|cells| (!is_loop(cells)).then(|| line_item(cells)))?.with_parts(marks))
    };
    lines(picture).iter().filter_map(find).collect()
}

/// A line of a bundled rule that is on each two neighbours, so that it may branch or loop.
pub(in crate::drawn) fn bundled_on_neighbours(picture: &Picture, _: &Naming) -> Vec<Find> {
    let find = |line: &Line| line.find(line.joined.iter().map(|cells| bundled_clue(cells)).collect());
    lines(picture).iter().map(find).collect()
}

/// A line whose rule is on all its cells, in any order.
pub(in crate::drawn) fn set_of_cells(picture: &Picture, _: &Naming) -> Vec<Find> {
    let item = |cells: Vec<Cell>| line_item(&in_short_order(cells.into_iter().unique().collect()));
    let find = |line: &Line| {
        let apart = line.pieces.iter().map(|piece| item(piece.cells.clone())).collect();
        line.find(vec![item(line.joined.concat())]).or(apart).certain_if(line.pieces.len() == 1)
    };
    lines(picture).iter().map(find).collect()
}

/// A line cannot branch once it is a rule, so it is drawn anew through its cells. This keeps that drawing short.
fn in_short_order(cells: Vec<Cell>) -> Vec<Cell> {
    let gap =
        |one: Cell, other: Cell| one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()));
    let length =
        |path: &Vec<Cell>| path.iter().tuple_windows().map(|(&one, &next)| gap(one, next)).sum::<usize>();
    if length(&cells) < cells.len() || cells.len() > sudocube_core::variant::SIDE {
        return cells;
    }
    let from = |&start: &Cell| {
        let mut path = vec![start];
        while let Some(&next) =
            cells.iter().filter(|it| !path.contains(it)).min_by_key(|&&it| gap(path[path.len() - 1], it))
        {
            path.push(next);
        }
        path
    };
    cells.iter().map(from).min_by_key(length).unwrap_or_default()
}

/// A line whose rule is on each three cells in a row, with classes of digits that are settled only on a 9×9.
pub(in crate::drawn) fn threes_in_a_row(picture: &Picture, _: &Naming) -> Vec<Find> {
    let item =
        |cells: &[Cell]| Some(line_item(&[cells, if is_loop(cells) { &cells[1..2] } else { &[] }].concat()));
    let finds = lines(picture).into_iter().filter_map(|line| line.joined_or_apart(item));
    finds.map(|find| find.certain_if(picture.size.side() == 9)).collect()
}

/// A line whose neighbours differ by at least the number in the prose.
pub(in crate::drawn) fn whisper(picture: &Picture, naming: &Naming) -> Vec<Find> {
    const GERMAN: i32 = 5;
    const DUTCH: i32 = 4;
    let usual = picture.size.side().div_ceil(2) as i32;
    let mut numbers = naming.numbers();
    let is_plain = naming.has(&["least|ormore|minimum"]) && numbers.len() == 1;
    let is_by_name = numbers.is_empty() && !naming.has(&["differ*|apart"]) && picture.size.side() == 9;
    let is_certain = is_plain || is_by_name && !(naming.has(&["dutch"]) && naming.has(&["german"]));
    if numbers.is_empty() {
        numbers = if naming.has(&["dutch"]) { vec![GERMAN, DUTCH] } else { vec![usual] };
        numbers.retain(|&it| it != GERMAN || !naming.has(&["dutch"]) || naming.has(&["german"]));
    }
    // A solution that obeys a larger difference obeys each smaller one too.
    numbers.sort_unstable_by_key(|&number| -number);
    let find = |line: &Line| {
        let item = |least: i32| {
            let mut item = json!({ "lines": Value::from_iter(line.joined.iter().map(|it| path_names(it))) });
            if least != usual {
                item["value"] = least.to_string().into();
            }
            vec![item]
        };
        Find { readings: numbers.iter().copied().map(item).collect(), ..line.find(Vec::new()) }
            .certain_if(is_certain)
    };
    lines(picture).iter().map(find).collect()
}

/// A line that regions cut into stretches.
pub(in crate::drawn) fn region_sum(picture: &Picture, naming: &Naming) -> Vec<Find> {
    let region = |cell: &Cell| picture.rules.region(*cell);
    let opened = |cells: &[Cell]| {
        let mut cells = cells.to_vec();
        if is_loop(&cells) {
            cells.pop();
            let wall = cells.iter().position(|cell| region(cell) != region(&cells[0])).unwrap_or_default();
            cells.rotate_left(wall);
        }
        cells
    };
    // Setters differ on whether two stretches in one region are added together.
    let counts_each_stretch = naming.has(&["segment*|section*|separately|individually", "each|every time"]);
    let find = |line: &Line| {
        let comes_back =
            line.joined.iter().any(|cells| !opened(cells).iter().map(region).dedup().all_unique());
        let mut find = line.joined_or_apart(|cells| Some(line_item(&opened(cells))))?;
        if line.joined.len() > 1 {
            let paths = line.joined.iter().map(|cells| opened(cells)).collect_vec();
            find.readings.insert(
                0,
                paths.iter().map(|it| line_item(&with_whole_stretches(picture, it, &paths))).collect(),
            );
        }
        Some(find.certain_if(counts_each_stretch || !comes_back))
    };
    lines(picture).iter().filter_map(find).collect()
}

/// Where a line branches within a region, the stretches of all its `paths` that meet there are one.
fn with_whole_stretches(picture: &Picture, path: &[Cell], paths: &[Vec<Cell>]) -> Vec<Cell> {
    let in_one_region = |one: &Cell, next: &Cell| picture.rules.region(*one) == picture.rules.region(*next);
    let mut whole = Vec::new();
    for stretch in path.chunk_by(in_one_region) {
        let meets = |other: &&[Cell]| other.iter().any(|cell| stretch.contains(cell));
        let met = paths.iter().flat_map(|path| path.chunk_by(in_one_region)).filter(meets).flatten();
        let further = met.filter(|cell| !stretch.contains(cell)).unique().copied().collect_vec();
        whole.extend(if whole.is_empty() { [&further, stretch] } else { [stretch, &further] }.concat());
    }
    whole
}

fn is_alike(figure: &Figure, colour: Colour) -> bool {
    [figure.fill, figure.outline].iter().any(|&own| colours::distance(own, colour) <= ALIKE)
}

/// The figures that fill much of one cell, each with that cell.
fn bulbs<'a>(picture: &'a Picture, forms: &[Form]) -> Vec<(Cell, &'a Figure)> {
    let is_bulb = |it: &&Figure| {
        forms.contains(&it.form)
            && it.text.is_empty()
            && [it.width, it.height].iter().all(|it| (SMALLEST_BULB..1.1).contains(it))
    };
    picture
        .figures
        .iter()
        .filter(is_bulb)
        .filter_map(|it| Some((picture.cell_centred_at(it.centre)?, it)))
        .collect()
}

/// A line, perhaps with branches, from a bulb of its own colour.
pub(in crate::drawn) fn thermometer(picture: &Picture, _: &Naming) -> Vec<Find> {
    let all_bulbs = bulbs(picture, &[Form::Round]);
    let find = |line: &Line| {
        // An arrow's circle is hollow too, but its line is thin.
        let is_own = |bulb: &Figure| {
            is_alike(bulb, line.colour()) && (!colours::is_white(bulb.fill) || line.pieces[0].width > 0.12)
        };
        let is_on_line = |cell: &Cell| line.pieces.iter().any(|piece| piece.cells.contains(cell));
        let own = all_bulbs.iter().filter(|(cell, bulb)| is_own(bulb) && is_on_line(cell)).collect_vec();
        let has_bulb = |cell: Cell| own.iter().any(|(own, _)| *own == cell);
        let mut paths = Vec::new();
        let mut branches = Vec::new();
        for cells in line.pieces.iter().map(|piece| &piece.cells) {
            match cells.iter().position(|&cell| has_bulb(cell)) {
                Some(0) => paths.push(cells.clone()),
                _ if has_bulb(cells[cells.len() - 1]) => paths.push(reversed(cells)),
                Some(at) => paths.extend([cells[at..].to_vec(), reversed(&cells[..=at])]),
                None => branches.push(cells.clone()),
            }
        }
        let is_plain = paths.iter().all(|path| !path[1..].iter().any(|&cell| has_bulb(cell)));
        let paths = with_branches(paths, branches, true)?;
        let starts = paths.iter().map(|path| path[0]).unique().collect_vec();
        let item = |&start: &Cell| json!({ "lines": lines_from(&paths, Cells::only(start)) });
        let used = own.iter().filter(|(cell, _)| starts.contains(cell)).map(|(_, bulb)| bulb.id).collect();
        let find = line.find(starts.iter().map(item).collect());
        Some(find.with_parts(used).certain_if(is_plain).distinctive_if(true))
    };
    lines(picture).iter().filter_map(find).collect()
}

/// Adds each branch to the start of the path that it leaves. None if one leaves no path.
fn with_branches(
    mut paths: Vec<Vec<Cell>>,
    mut branches: Vec<Vec<Cell>>,
    may_turn: bool,
) -> Option<Vec<Vec<Cell>>> {
    while !branches.is_empty() {
        let grown = |branch: &[Cell]| {
            paths.iter().find_map(|path| {
                Some([&path[..path.iter().position(|&it| it == branch[0])?], branch].concat())
            })
        };
        let grown = |(at, branch): (usize, &Vec<Cell>)| {
            Some((at, grown(branch).or_else(|| grown(&reversed(branch)).filter(|_| may_turn))?))
        };
        let (at, path) = branches.iter().enumerate().find_map(grown)?;
        branches.remove(at);
        paths.push(path);
    }
    Some(paths)
}

fn lines_from(paths: &[Vec<Cell>], starts: Cells) -> Value {
    paths.iter().filter(|path| starts.contains(path[0])).unique().map(|path| path_names(path)).collect()
}

/// A line with a circle at each end.
pub(in crate::drawn) fn between_circles(picture: &Picture, _: &Naming) -> Vec<Find> {
    between(picture, &[Form::Round])
}

/// A line with a diamond or a circle at each end. The least difference of those is settled only on a 9×9.
pub(in crate::drawn) fn lockout(picture: &Picture, _: &Naming) -> Vec<Find> {
    let finds = between(picture, &[Form::Round, Form::Diamond]);
    finds.into_iter().map(|find| find.certain_if(picture.size.side() == 9)).collect()
}

/// A line that runs on through such a figure is cut there.
fn between(picture: &Picture, forms: &[Form]) -> Vec<Find> {
    let bulbs = bulbs(picture, forms);
    let find = |line: &Line| {
        // A filled circle of the line's colour is the bulb of a thermometer.
        let is_end = |bulb: &Figure| bulb.form == Form::Diamond || bulb.fill != line.colour();
        let end_at =
            |cell: Cell| bulbs.iter().find(|&&(own, bulb)| own == cell && is_end(bulb)).map(|&(_, it)| it);
        let mut items = Vec::new();
        let mut figures: Vec<&Figure> = Vec::new();
        for cells in &line.joined {
            let stops = cells.iter().positions(|&cell| end_at(cell).is_some()).collect_vec();
            if (stops.first(), stops.last()) != (Some(&0), Some(&(cells.len() - 1))) {
                return None;
            }
            items.extend(stops.iter().tuple_windows().map(|(&from, &to)| line_item(&cells[from..=to])));
            figures.extend(stops.iter().filter_map(|&at| end_at(cells[at])));
        }
        let is_distinctive = figures.iter().all(|figure| is_alike(figure, line.colour()));
        Some(
            line.find(items)
                .with_parts(figures.iter().map(|it| it.id).collect())
                .distinctive_if(is_distinctive),
        )
    };
    lines(picture).iter().filter_map(find).collect()
}

/// A circle or a pill, with the arrows that leave it.
pub(in crate::drawn) fn arrow(picture: &Picture, _: &Naming) -> Vec<Find> {
    let circles = circles(picture);
    let starts: Cells = circles.iter().flat_map(|(_, cells)| cells.iter()).collect();
    // f-puzzles can draw no heads, so there a shaft is a line with a circle at one end.
    let has_heads = picture.paths.iter().any(|path| path.is_arrow);
    let shaft = |path: &Path| match ends(&path.cells).map(|end| starts.contains(end)) {
        _ if has_heads => path.is_arrow.then(|| path.cells.clone()),
        [true, false] => Some(path.cells.clone()),
        [false, true] => Some(reversed(&path.cells)),
        _ => None,
    };
    let shafts = picture.paths.iter().filter_map(|path| Some((path, shaft(path)?)));
    let (rooted, branches): (Vec<_>, Vec<_>) = shafts.partition(|(_, cells)| starts.contains(cells[0]));
    let forks = |cell: Cell| rooted.iter().filter(|(_, cells)| cells.contains(&cell)).count();
    let branches = branches.iter().take(MOST_PIECES).filter(|(_, cells)| forks(cells[0]) == 1).collect_vec();
    let find = |&(circle, cells): &(Id, Cells)| {
        let own = rooted.iter().filter(|(_, shaft)| cells.contains(shaft[0])).collect_vec();
        let colour = own.first()?.0.colour;
        let leaves_own = |branch: &[Cell]| own.iter().any(|(_, shaft)| shaft.contains(&branch[0]));
        let own_branches = branches.iter().copied().filter(|(_, branch)| leaves_own(branch)).collect_vec();
        let paths_of =
            |shafts: &[&(&Path, Vec<Cell>)]| shafts.iter().map(|(_, cells)| cells.clone()).collect();
        let mut paths = with_branches(paths_of(&own), paths_of(&own_branches), false)?;
        // Only the last cell of its pill stands before a shaft.
        paths
            .iter_mut()
            .for_each(|path| _ = path.drain(..path.iter().take_while(|&&it| cells.contains(it)).count() - 1));
        let item =
            json!({ "cells": path_names(&cells.iter().collect_vec()), "lines": lines_from(&paths, cells) });
        let drawings = own.iter().chain(&own_branches).map(|(path, _)| path.id).collect();
        Some(Find::new(vec![item], drawings, Some(colour)).with_parts(vec![circle]).distinctive_if(has_heads))
    };
    circles.iter().filter_map(find).collect()
}

/// The round figures that an arrow may leave, each with its cells. Of two on a cell, the one with an outline counts.
fn circles(picture: &Picture) -> Vec<(Id, Cells)> {
    let is_circle = |it: &&Figure| {
        let narrow_side = it.width.min(it.height);
        it.form == Form::Round && it.text.is_empty() && (SMALLEST_BULB..1.1).contains(&narrow_side)
    };
    let mut covered = Cells::NONE;
    let mut circles = Vec::new();
    for figure in picture.figures.iter().filter(is_circle).sorted_by_key(|it| !colours::is_white(it.fill)) {
        let is_inside = |cell: &Cell| {
            let middle = Point::centre(*cell);
            (middle.x - figure.centre.x).abs() < figure.width / 2.0 - 0.1
                && (middle.y - figure.centre.y).abs() < figure.height / 2.0 - 0.1
        };
        let cells: Cells = picture.size.cells().filter(is_inside).collect();
        if !cells.is_empty() && !cells.intersects(covered) {
            covered |= cells;
            circles.push((figure.id, cells));
        }
    }
    // A pill may also be a line that is as wide as a circle.
    let pills = picture.paths.iter().filter(|path| path.width > SMALLEST_BULB && !path.is_arrow);
    circles.extend(pills.map(|path| (path.id, path.cells.iter().copied().collect())));
    circles
}

/// The diagonal from the top left.
pub(in crate::drawn) fn falling_diagonal(picture: &Picture, naming: &Naming) -> Vec<Find> {
    main_diagonal(picture, naming, main_diagonals(picture)[0])
}

/// The diagonal from the bottom left.
pub(in crate::drawn) fn rising_diagonal(picture: &Picture, naming: &Naming) -> Vec<Find> {
    main_diagonal(picture, naming, main_diagonals(picture)[1])
}

/// A straight line along any other diagonal.
pub(in crate::drawn) fn other_diagonal(picture: &Picture, _: &Naming) -> Vec<Find> {
    let others = diagonals(picture).into_iter().filter(|(_, cells)| !main_diagonals(picture).contains(cells));
    let item = |cells: Cells| json!({ "cells": path_names(&cells.iter().collect_vec()) });
    others.map(|(id, cells)| Find::new(vec![item(cells)], vec![id], None)).collect()
}

fn main_diagonals(picture: &Picture) -> [Cells; 2] {
    let last = picture.size.side() - 1;
    [(0..=last).map(|at| Cell::at(at, at)).collect(), (0..=last).map(|at| Cell::at(at, last - at)).collect()]
}

/// If none is drawn, the prose must speak of both.
fn main_diagonal(picture: &Picture, naming: &Naming, cells: Cells) -> Vec<Find> {
    let drawn = diagonals(picture);
    let own = drawn.iter().filter(|(_, own)| *own == cells).map(|&(id, _)| id).collect_vec();
    let is_stated = picture.states("diagonal+") || picture.states("diagonal-");
    let names_both = naming.has(&["both|two|main|long|major .. diagonals", "x sudoku", "sudoku x"]);
    let is_implied = drawn.is_empty() && !is_stated && names_both;
    Vec::from_iter(
        (!own.is_empty() || is_implied).then(|| Find::new(vec![true.into()], own, None).distinctive_if(true)),
    )
}

/// The straight lines that cross the whole grid along a diagonal, each with its cells.
fn diagonals(picture: &Picture) -> Vec<(Id, Cells)> {
    let paths = picture.paths.iter().filter(|it| !it.is_arrow).map(|it| (it.id, Point::path(&it.cells)));
    let strokes = picture.strokes.iter().filter(|it| !it.is_arrow).map(|it| (it.id, it.points.clone()));
    let diagonal = |(id, points): (Id, Vec<Point>)| {
        let [from, to] = [points[0], points[points.len() - 1]];
        let is_on = |point: &Point| distance(from, *point) + distance(*point, to) - distance(from, to) < 0.01;
        let slope = (to.y - from.y) / (to.x - from.x);
        let is_in_line = |middle: &Point| (middle.y - from.y - slope * (middle.x - from.x)).abs() < 0.2;
        let cells: Cells = picture.size.cells().filter(|&cell| is_in_line(&Point::centre(cell))).collect();
        let is_whole = cells.has_several() && cells.iter().all(|cell| is_on(&Point::centre(cell)));
        ((slope.abs() - 1.0).abs() < 0.02 && is_whole && points.iter().all(is_on)).then_some((id, cells))
    };
    paths.chain(strokes).filter_map(diagonal).collect()
}
