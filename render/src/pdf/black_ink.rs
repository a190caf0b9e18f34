//! What stands in for colour in a book that has none: a pattern for a line, and a letter for any other clue.
//!
//! A clue gets one if the sentence of its rule names its colour. Each colour has the same one in every book, so a
//! translation of that sentence keeps.

use itertools::Itertools;
use sudocube_core::variant::drawing::{self, Colour, Shape as Sign};
use sudocube_core::variant::rules::CUSTOM_RULES;
use sudocube_core::variant::{RuleKind, Rules};

use super::bounds::Bounds;
use super::flatten::parts_of_shade;
use crate::draw::font::Weight;
use crate::draw::units::CELL;
use crate::draw::{Ink, LinePattern, Pen, Picture, Point, Segment, Shape, Text, rules};

/// What the sentence of a rule may name the colour of.
const FIGURES: [&str; 9] = ["line", "cell", "cells", "arrow", "circle", "circles", "dot", "cage", "clue"];
/// A stroke that is no wider is an arrow or an outline.
const WIDEST_OUTLINE: f32 = 3.0;
const LETTER_SIZE: f32 = 15.0;
/// Of clones, whose shade is the same grey as that of an extra region.
const CLONE_LETTER: char = 'C';

/// A colour that rules name, and what stands in for it.
#[derive(Clone, Copy)]
struct StandIn {
    name: &'static str,
    /// About that of its clues.
    rgb: u32,
    pattern: LinePattern,
    letter: char,
}

const STAND_INS: [StandIn; 12] = {
    const fn of(name: &'static str, rgb: u32, pattern: LinePattern, letter: char) -> StandIn {
        StandIn { name, rgb, pattern, letter }
    }
    [
        of("purple", 0xe9b8f0, LinePattern::Double, 'P'),
        of("green", 0x9be59b, LinePattern::Zigzag, 'G'),
        of("orange", 0xffb84d, LinePattern::Dotted, 'A'),
        of("blue", 0x9fd4f5, LinePattern::Dashed, 'B'),
        of("peach", 0xffccaa, LinePattern::Triple, 'H'),
        of("teal", 0x8fd8cf, LinePattern::Ladder, 'T'),
        of("yellow", 0xf0dc82, LinePattern::Framed, 'Y'),
        of("lavender", 0xcdc0f0, LinePattern::Stitched, 'L'),
        of("red", 0xd08080, LinePattern::Wavy, 'R'),
        of("pink", 0xf7a8c4, LinePattern::Dark, 'K'),
        of("brown", 0xcfab8a, LinePattern::Chain, 'N'),
        of("olive", 0xc3cb6e, LinePattern::Crosses, 'E'),
    ]
};

/// The first colour that a text names, and that black ink cannot show.
pub(super) fn named_colour(text: &str) -> Option<&'static str> {
    let names = || STAND_INS.iter().map(|it| it.name).chain(["gold"]);
    words(text).find_map(|word| names().find(|name| name.eq_ignore_ascii_case(word)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The colour that the sentence of a rule gives its clues, and what it calls them.
fn coloured_figure(kind: &RuleKind, sentence: &str) -> Option<(StandIn, &'static str)> {
    // An author's rule has its look in brackets, between its name and its own words.
    let look = match kind.key() {
        CUSTOM_RULES => sentence.strip_suffix(kind.description())?.split_once('(')?.1,
        _ => sentence,
    };
    words(look).tuple_windows().find_map(|(colour, figure)| {
        let stand_in = STAND_INS.into_iter().find(|it| it.name == colour)?;
        Some((stand_in, FIGURES.into_iter().find(|&known| known == figure)?))
    })
}

fn is_clone_among_shades(kind: &RuleKind, rules: &Rules) -> bool {
    let mut shades = rules.shapes().iter().filter(|(_, sign)| matches!(sign, Sign::Shade { .. }));
    kind.key() == "clone" && kind.is_bundled() && shades.any(|(label, _)| label.noun != kind.noun())
}

/// The sentence of a rule with the look of its clues in place of their colour, and the pattern if they are lines.
pub(super) fn reworded(
    kind: &RuleKind,
    sentence: &str,
    rules: &Rules,
) -> Option<(String, Option<LinePattern>)> {
    if is_clone_among_shades(kind, rules) {
        return Some((sentence.replace("shaded areas", &format!("areas marked {CLONE_LETTER}")), None));
    }
    let (StandIn { name, pattern, letter, .. }, figure) = coloured_figure(kind, sentence)?;
    let phrase = format!("{name} {figure}");
    let text = sentence
        .replace(&format!("A {phrase}'s digit"), &format!("The digit in a {phrase}"))
        .replace(&format!(" an {phrase}"), &format!(" a {phrase}"));
    Some(match figure {
        "line" => (text.replace(&phrase, &format!("{} line", pattern.name())), Some(pattern)),
        _ => (text.replace(&phrase, &format!("{figure} marked {letter}")), None),
    })
}

/// Gives the clues in a picture of these rules the looks that [`reworded`] names.
pub(super) fn restyle_clues(picture: &mut Picture, rules: &Rules) {
    let mut patterns = Vec::new();
    let mut letters = Vec::new();
    for kind in rules.kinds() {
        let figures =
            rules.sentences_of(kind).iter().filter_map(|it| coloured_figure(kind, it)).collect_vec();
        let is_marked_clone = is_clone_among_shades(kind, rules);
        for (_, sign) in rules.shapes().iter().filter(|(label, _)| label.noun == kind.noun()) {
            let Some(colour) = colour_of(sign) else { continue };
            // Whispers come in two colours.
            match figures.iter().min_by_key(|(stand_in, _)| distance(stand_in.rgb, colour.0)) {
                Some((stand_in, "line")) => patterns.push((Ink::Themed(colour.0), stand_in.pattern)),
                Some((stand_in, _)) => letters.extend(letter_places(sign).map(|at| (at, stand_in.letter))),
                None if is_marked_clone => letters.extend(letter_places(sign).map(|at| (at, CLONE_LETTER))),
                None => {}
            }
        }
    }
    if !patterns.is_empty() {
        picture.shapes = with_patterns(std::mem::take(&mut picture.shapes), &patterns);
    }
    for place in letters.iter().map(|&(at, _)| at).unique_by(|at| [at.x, at.y].map(f32::to_bits)) {
        let text: String = letters.iter().filter(|(at, _)| *at == place).map(|it| it.1).unique().collect();
        let shift = Point { x: 6.0 * (text.len() - 1) as f32, y: 0.0 };
        picture.shapes.push(Text::centred(text, place - shift, LETTER_SIZE, Weight::Bold, Ink::Text));
    }
}

/// That of its rule, which black and white parts of a clue do not have.
fn colour_of(sign: &Sign) -> Option<Colour> {
    let colour = match *sign {
        Sign::Shade { colour, .. } | Sign::Line { colour, .. } | Sign::Arrow { colour, .. } => colour,
        Sign::Circle { fill, .. } => fill,
        Sign::Cage { .. } | Sign::Polygon { .. } | Sign::Text { .. } => return None,
    };
    Some(colour).filter(|colour| ![Colour::BLACK, Colour::WHITE].contains(colour))
}

fn distance(one: u32, other: u32) -> u32 {
    one.to_be_bytes().into_iter().zip(other.to_be_bytes()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// Beside a dot, or else in the top right corner of each cell that an area has or that a figure starts in.
fn letter_places(sign: &Sign) -> impl Iterator<Item = Point> {
    let centres = match sign {
        Sign::Shade { cells, .. } => cells.iter().map(drawing::Point::centre).collect(),
        _ => Vec::from_iter(rules::anchors(sign).first().copied()),
    };
    let offset = if rules::dot(sign).is_some() { 0.23 } else { 0.31 };
    centres.into_iter().map(move |at| Point { x: at.x + offset, y: at.y - offset } * CELL)
}

/// The open patterns come after the others, which would hide them.
fn with_patterns(shapes: Vec<Shape>, patterns: &[(Ink, LinePattern)]) -> Vec<Shape> {
    let mut restyled = Vec::new();
    let mut open = Vec::new();
    let mut end_of_lines = 0;
    for shape in shapes {
        match patterned_line(&shape, patterns) {
            Some((pattern, shapes)) => {
                if pattern.is_open() {
                    open.extend(shapes)
                } else {
                    restyled.extend(shapes)
                }
                end_of_lines = restyled.len();
            }
            None => restyled.push(shape),
        }
    }
    restyled.splice(end_of_lines..end_of_lines, open);
    restyled
}

fn patterned_line(shape: &Shape, patterns: &[(Ink, LinePattern)]) -> Option<(LinePattern, Vec<Shape>)> {
    let Shape::Path { path, pen, ink } = shape else { return None };
    let &(_, pattern) = patterns.iter().find(|(known, _)| known == ink)?;
    let shapes = match *pen {
        Pen::Solid(width) if width > WIDEST_OUTLINE => {
            let corner = |segment: &Segment| match *segment {
                Segment::Move(to) | Segment::Line(to) => Some(to),
                _ => None,
            };
            pattern.shapes(&path.0.iter().map(corner).collect::<Option<Vec<_>>>()?, width)
        }
        // A line of one cell is a disc.
        Pen::Fill => {
            let centre = Bounds::of_path(path, *pen)?.centre();
            let half = Point { x: CELL / 4.0, y: 0.0 };
            pattern.shapes(&[centre - half, centre + half], CELL / 4.0)
        }
        _ => return None,
    };
    Some((pattern, shapes))
}

/// Makes the shade of a step's pattern much darker than that of its surroundings. Their colours are the same grey.
pub(super) fn restyle_shades(picture: &mut Picture) {
    picture.shapes = std::mem::take(&mut picture.shapes).into_iter().flat_map(parts_of_shade).collect();
    for shape in &mut picture.shapes {
        if let Shape::Path { ink, .. } = shape {
            *ink = match *ink {
                Ink::Truth => Ink::Translucent(0, 58),
                Ink::Cover => Ink::Translucent(0, 26),
                Ink::TruthEdge | Ink::CoverEdge => Ink::Rule,
                other => other,
            };
        }
    }
}
