//! How the clues of a rule are drawn, as its author says after `as`.

use itertools::Itertools;
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::{Cell, Size};

use crate::puzzles::do_touch;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Figure {
    #[default]
    Line,
    Arrow,
    Cage,
    Circles,
    /// In the first cell alone.
    Circle,
    Shade,
    Outside,
    /// As `Outside`, for the cells up to the first wall of a box.
    Frame,
    Dot,
    Sign,
    Nothing,
}

impl Figure {
    pub const ALL: [(&str, Self); 11] = [
        ("Line", Self::Line),
        ("Arrow", Self::Arrow),
        ("Cage", Self::Cage),
        ("Circles", Self::Circles),
        ("Circle", Self::Circle),
        ("Shade", Self::Shade),
        ("Outside", Self::Outside),
        ("Frame", Self::Frame),
        ("Dot", Self::Dot),
        ("Sign", Self::Sign),
        ("Nothing", Self::Nothing),
    ];

    /// Whether nothing but a colour tells it from the same figure of another rule.
    pub fn needs_tint(self) -> bool {
        matches!(self, Self::Line | Self::Arrow | Self::Circles | Self::Circle | Self::Shade | Self::Dot)
    }

    /// Whether its cells are an area, and no path.
    pub fn is_area(self) -> bool {
        matches!(self, Self::Cage | Self::Shade)
    }
}

/// A colour with a name, light enough to lie beneath a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tint {
    pub name: &'static str,
    colour: Colour,
}

impl Tint {
    /// Those that no built-in line has come first, since a rule that names none takes the first that is free.
    pub const ALL: [Self; 11] = [
        Self { name: "Pink", colour: Colour(0xf7a8c4) },
        Self { name: "Brown", colour: Colour(0xcfab8a) },
        Self { name: "Olive", colour: Colour(0xc3cb6e) },
        Self { name: "Red", colour: Colour(0xf2938a) },
        Self { name: "Orange", colour: Colour(0xffb84d) },
        Self { name: "Blue", colour: Colour(0x9fc4f5) },
        Self { name: "Green", colour: Colour(0x9be59b) },
        Self { name: "Purple", colour: Colour(0xd3b0f0) },
        Self { name: "Yellow", colour: Colour(0xf5e68c) },
        Self { name: "Teal", colour: Colour(0x8fd8cf) },
        Self { name: "Grey", colour: Colour(0xc4c4c4) },
    ];

    /// The keys of the built-in kinds that a player would see in each colour.
    const OF_BUILT_IN_KINDS: [(&str, &[&str]); 9] = [
        ("Olive", &["clone"]),
        ("Red", &["doublearrow", "rowindexer"]),
        ("Orange", &["whispers", "entropicline"]),
        ("Blue", &["regionsumline", "slowthermometer", "lockout", "boxindexer"]),
        ("Green", &["whispers", "columnindexer"]),
        ("Purple", &["renban", "zipperline"]),
        ("Yellow", &["nabner"]),
        ("Teal", &["modularline"]),
        ("Grey", &["thermometer", "palindrome", "arrow", "betweenline", "odd", "even", "extraregion"]),
    ];

    /// The keys of the built-in kinds that have it.
    pub fn built_in_kinds(self) -> &'static [&'static str] {
        Self::OF_BUILT_IN_KINDS.iter().find(|(name, _)| *name == self.name).map_or(&[], |&(_, keys)| keys)
    }
}

/// The colours that a rule can be drawn in.
pub fn colour_names() -> impl Iterator<Item = &'static str> {
    Tint::ALL.into_iter().map(|tint| tint.name)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    pub figure: Figure,
    pub tint: Option<Tint>,
    /// What a `Sign` shows in place of the clue's number.
    pub sign: Option<String>,
}

impl Look {
    /// What a player sees, such as `orange line`.
    pub fn words(&self) -> Option<String> {
        let figure = match self.figure {
            Figure::Line => "line",
            Figure::Arrow => "arrow",
            Figure::Cage => "cage",
            Figure::Circles => "circles",
            Figure::Circle => "circle",
            Figure::Shade => "cells",
            Figure::Outside | Figure::Frame => "clue outside the grid",
            Figure::Dot => "dot",
            Figure::Sign => {
                return Some(format!("{} between cells", self.sign.as_deref().unwrap_or("number")));
            }
            Figure::Nothing => return None,
        };
        Some(self.tint.map_or(figure.into(), |tint| format!("{} {figure}", tint.name.to_lowercase())))
    }

    /// The drawing of one clue, which has at least one cell; or why those cells cannot be drawn so.
    pub fn shapes(
        &self,
        cells: &[Cell],
        number: Option<i32>,
        size: Size,
    ) -> Result<Vec<Shape>, &'static str> {
        let colour = self.tint.map_or(Colour::GREY, |tint| tint.colour);
        let text = number.iter().join("");
        let shade = Shape::Shade { cells: cells.iter().copied().collect(), colour: paler(colour) };
        let middles = || cells.windows(2).map(Point::amid);
        let mut shapes = match self.figure {
            Figure::Line | Figure::Arrow if cells.len() == 1 => vec![Shape::bulb(cells[0], colour)],
            Figure::Line => vec![Shape::band(cells, colour)],
            Figure::Arrow => vec![Shape::Arrow { points: Point::path(cells), colour }],
            Figure::Circles => cells.iter().unique().map(|&cell| ring(Point::centre(cell), colour)).collect(),
            Figure::Circle => vec![ring(Point::centre(cells[0]), colour)],
            Figure::Shade => vec![shade],
            Figure::Cage if !cells.iter().all_unique() => {
                return Err("it is drawn as a cage, which cannot have a cell twice");
            }
            Figure::Cage => {
                let cage = Shape::Cage { cells: cells.iter().copied().collect(), label: text };
                return Ok(self.tint.map(|_| shade).into_iter().chain([cage]).collect());
            }
            Figure::Outside | Figure::Frame => return self.outside(cells, text, size),
            Figure::Dot | Figure::Sign
                if cells.len() < 2 || !cells.windows(2).all(|pair| do_touch(pair[0], pair[1])) =>
            {
                return Err("it is drawn between cells, so each of its cells must touch the next");
            }
            Figure::Dot => return Ok(middles().flat_map(|centre| dot(centre, colour, &text)).collect()),
            Figure::Sign => {
                let shown = self.sign.as_ref().unwrap_or(&text);
                let signs = cells.windows(2).flat_map(|pair| sign(pair, shown));
                let hidden_number = self.sign.as_ref().and(number).map(|it| Shape::corner_text(cells[0], it));
                return Ok(signs.chain(hidden_number).collect());
            }
            Figure::Nothing => return Ok(Vec::new()),
        };
        shapes.extend(number.map(|number| Shape::corner_text(cells[0], number)));
        Ok(shapes)
    }

    /// The number stands before the first cell, on the line from the second.
    fn outside(&self, cells: &[Cell], text: String, size: Size) -> Result<Vec<Shape>, &'static str> {
        let misplaced = "it is drawn outside the grid, so its first two cells must lead in from the edge";
        let [first, second, ..] = *cells else { return Err(misplaced) };
        let down = first.row() as i32 - second.row() as i32;
        let across = first.column() as i32 - second.column() as i32;
        if !do_touch(first, second) || size.moved(first, (down, across)).is_some() {
            return Err(misplaced);
        }
        let centre = Point::centre(first).moved(across as f32, down as f32);
        let mut shapes = self.tint.map(|tint| ring(centre, tint.colour)).into_iter().collect_vec();
        if text.is_empty() || down != 0 && across != 0 {
            let reach = if text.is_empty() { [0.0, 0.36] } else { [0.42, 0.68] };
            let points = reach.map(|distance| centre.towards(Point::centre(first), distance)).to_vec();
            shapes.push(Shape::Arrow { points, colour: Colour::BLACK });
        }
        shapes.extend((!text.is_empty()).then_some(Shape::Text { centre, text, height: 0.5 }));
        Ok(shapes)
    }
}

/// Halfway to white, for an area.
fn paler(Colour(colour): Colour) -> Colour {
    Colour(colour >> 1 & 0x7f7f7f | 0x808080)
}

fn ring(centre: Point, colour: Colour) -> Shape {
    Shape::Circle { centre, radius: Shape::RING, fill: paler(colour), outline: Some(colour) }
}

fn dot(centre: Point, fill: Colour, text: &str) -> Vec<Shape> {
    let radius = if text.is_empty() { 0.11 } else { 0.18 };
    let mut shapes = vec![Shape::Circle { centre, radius, fill, outline: Some(Colour::BLACK) }];
    shapes.extend((!text.is_empty()).then(|| Shape::Text { centre, text: text.into(), height: 0.24 }));
    shapes
}

/// `>` and `<` are drawn and not written, so that they turn with the cells.
fn sign(pair: &[Cell], text: &str) -> Vec<Shape> {
    const HALF: f32 = 0.1;
    let centre = Point::amid(pair);
    let lower = match text {
        ">" => pair[1],
        "<" => pair[0],
        _ => {
            let ground = Shape::Circle { centre, radius: 0.15, fill: Colour::WHITE, outline: None };
            return vec![ground, Shape::Text { centre, text: text.into(), height: 0.3 }];
        }
    };
    let tip = centre.towards(Point::centre(lower), HALF);
    let base = centre.towards(Point::centre(lower), -HALF);
    let wing = |side: f32| base.moved(side * (tip.y - centre.y), side * (centre.x - tip.x));
    vec![Shape::Line { points: vec![wing(1.4), tip, wing(-1.4)], colour: Colour::BLACK, width: 0.04 }]
}
