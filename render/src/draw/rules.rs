//! The shapes of a puzzle's rules, in the units and inks of a picture.

use itertools::Itertools;
use sudocube_core::variant::drawing::{self, Colour, Shape as Sign};
use sudocube_core::variant::rules::CUSTOM_RULES;
use sudocube_core::variant::{Cell, Cells, RuleKind, Rules};

use super::cage::cage;
use super::font::Weight;
use super::shape::{point, polyline};
use super::units::{CELL, corner, scaled};
use super::{Ink, Path, Point, Segment, Shape, Text, cosmetics, outline};

/// An outlined circle below this radius is a dot, whose black or white is its meaning.
const DOT: f32 = 0.2;

/// The room that clues outside the grid take.
const RIM: f32 = 0.88 * CELL;

/// What lies beneath the lines of the grid, or what lies over them.
pub(super) fn shapes(rules: &Rules, are_over_the_grid: bool) -> Vec<Shape> {
    let signs = rules.shapes().iter().map(|it| &it.1).filter(|it| it.is_over_the_grid() == are_over_the_grid);
    let dots = signs.clone().filter_map(|sign| Some(dot(sign)?.0)).collect_vec();
    let shades = signs.clone().filter_map(|sign| match *sign {
        Sign::Shade { cells, colour } => Some((cells, colour)),
        _ => None,
    });
    let (grounds, others): (Vec<_>, Vec<_>) = signs.partition(|sign| matches!(sign, Sign::Shade { .. }));
    let all = |signs: Vec<&Sign>| signs.into_iter().flat_map(|sign| drawn(sign, &dots)).collect();
    let colours = if are_over_the_grid { Vec::new() } else { cosmetics::grounds(rules) };
    [all(grounds), hidden_shades(shades), colours, all(others), cosmetics::shapes(rules, are_over_the_grid)]
        .concat()
}

/// A cell with two shades shows the first in its upper left half.
fn hidden_shades(shades: impl Iterator<Item = (Cells, Colour)> + Clone) -> Vec<Shape> {
    let half = |cell: Cell| {
        let mut colours = shades.clone().filter(|it| it.0.contains(cell)).map(|it| it.1);
        let first = colours.next().filter(|&first| colours.last().is_some_and(|last| last != first))?;
        let corners = [point(0.0, 0.0), point(CELL, 0.0), point(0.0, CELL)].map(|it| corner(cell) + it);
        Some(Path::polygon(corners).filled(Ink::Themed(first.0)))
    };
    shades.clone().map(|it| it.0).collect::<Cells>().iter().filter_map(half).collect()
}

/// Its centre and its colour, if it is a dot.
pub(crate) fn dot(sign: &Sign) -> Option<(drawing::Point, Colour)> {
    match *sign {
        Sign::Circle { centre, radius, fill, outline: Some(_) } if radius < DOT => Some((centre, fill)),
        _ => None,
    }
}

fn drawn(sign: &Sign, dots: &[drawing::Point]) -> Vec<Shape> {
    let body = |path: Path, fill: Ink, outline: Option<Colour>, width| {
        let edge = outline.map(|colour| path.clone().stroked(width, Ink::Themed(colour.0)));
        [path.filled(fill)].into_iter().chain(edge).collect()
    };
    match *sign {
        Sign::Shade { cells, colour } => vec![outline::around(cells, 0.0, 0.0).filled(Ink::Themed(colour.0))],
        Sign::Cage { cells, ref label } => cage(cells, label, Ink::Slate, Ink::Text),
        Sign::Line { ref points, colour, width } => {
            vec![polyline(points.iter().copied().map(scaled)).stroked(width * CELL, Ink::Themed(colour.0))]
        }
        Sign::Arrow { ref points, colour } => {
            let mut path = polyline(points.iter().copied().map(scaled));
            if let [.., before, tip] = points[..] {
                let (before, tip) = (scaled(before), scaled(tip));
                let back = tip.towards(before) * (before.distance(tip) * 0.4).min(10.0);
                path.0.extend(
                    polyline([tip + back + back.turned() * 0.7, tip, tip + back - back.turned() * 0.7]).0,
                );
            }
            vec![path.stroked(2.2, Ink::Themed(colour.0))]
        }
        Sign::Circle { centre, radius, fill, outline } => {
            let ink = if dot(sign).is_some() { Ink::Fixed(fill.0) } else { Ink::Themed(fill.0) };
            body(
                Path::circle(scaled(centre), radius * CELL),
                ink,
                outline,
                if radius < Sign::RING { 1.3 } else { 2.2 },
            )
        }
        Sign::Polygon { ref corners, fill, outline } => {
            let mut path = polyline(corners.iter().copied().map(scaled));
            path.0.push(Segment::Close);
            body(path, Ink::Themed(fill.0), outline, 2.2)
        }
        Sign::Text { centre, ref text, height } => {
            let ink = if dots.contains(&centre) { Ink::Fixed(Colour::BLACK.0) } else { Ink::Text };
            vec![Text::centred(text, scaled(centre), height * CELL, Weight::Regular, ink)]
        }
    }
}

/// The points that a shape is drawn through or around, unless it is made of cells.
pub(crate) fn anchors(sign: &Sign) -> &[drawing::Point] {
    match sign {
        Sign::Shade { .. } | Sign::Cage { .. } => &[],
        Sign::Line { points, .. } | Sign::Arrow { points, .. } | Sign::Polygon { corners: points, .. } => {
            points
        }
        Sign::Circle { centre, .. } | Sign::Text { centre, .. } => std::slice::from_ref(centre),
    }
}

/// The top left and bottom right corners of the grid and any clues and drawings outside it.
pub(super) fn bounds(rules: &Rules) -> [Point; 2] {
    let side = rules.size().side() as f32;
    let anchors = || rules.shapes().iter().flat_map(|(_, sign)| anchors(sign));
    let rim =
        |is_outside: &dyn Fn(&drawing::Point) -> bool| if anchors().any(is_outside) { RIM } else { 0.0 };
    let mut start = Point::default() - point(rim(&|at| at.x < 0.0), rim(&|at| at.y < 0.0));
    let mut end = point(side, side) * CELL + point(rim(&|at| at.x > side), rim(&|at| at.y > side));
    for at in cosmetics::extremes(rules) {
        start = point(start.x.min(at.x), start.y.min(at.y));
        end = point(end.x.max(at.x), end.y.max(at.y));
    }
    [start, end]
}

/// The sentence of each kind of rule.
pub(crate) fn described(rules: &Rules) -> String {
    sentences(rules, rules.kinds().iter()).join(" ")
}

/// The sentence of each kind of rule that draws nothing, and of the puzzle's own, whose drawings no player knows.
pub(crate) fn undrawn(rules: &Rules) -> Vec<String> {
    let is_drawn = |kind: &RuleKind| rules.shapes().iter().any(|(label, _)| label.noun == kind.noun());
    sentences(rules, rules.kinds().iter().filter(|kind| !is_drawn(kind) || kind.key() == CUSTOM_RULES))
}

fn sentences<'a>(rules: &Rules, kinds: impl Iterator<Item = &'a RuleKind>) -> Vec<String> {
    kinds.flat_map(|kind| rules.sentences_of(kind)).collect()
}
