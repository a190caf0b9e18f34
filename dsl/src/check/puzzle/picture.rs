//! What a player could not make out in the picture of a puzzle.

use std::collections::HashMap;

use itertools::Itertools;
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::rules::{CUSTOM_RULES, Label};
use sudocube_core::variant::{Rules, Size};

use super::Setter;
use crate::puzzles::place_of_clue;
use crate::rules::Figure;
use crate::source::Span;

/// Colours that are no further apart in red, green and blue go by one name.
const ALIKE: i32 = 30;
/// A thinner line is a sign or an outline.
const THINNEST_LINE: f32 = 0.05;

impl Setter<'_> {
    /// `rules` are those of the finished puzzle.
    pub(super) fn warn_of_picture(&mut self, rules: &Rules) {
        self.warn_of_covered_numbers(rules);
        self.warn_of_like_lines(rules);
        let undrawn =
            self.rules.iter().filter(|(rule, _)| rule.takes_number && rule.look.figure == Figure::Nothing);
        for name in undrawn.map(|(rule, _)| rule.name.clone()).collect_vec() {
            let Some(&call) = self.places.get(&place_of_clue(&name, 1)) else { continue };
            self.warn(
                call,
                format!("{name} draws nothing, so a player finds its number only in the text of the rules"),
            );
        }
    }

    fn warn_of_covered_numbers(&mut self, rules: &Rules) {
        let size = rules.size();
        let mut holders = HashMap::new();
        for (label, shape) in rules.shapes() {
            let Some(place) = place_of_number(shape, size) else { continue };
            let holder = *holders.entry(place).or_insert(*label);
            if holder == *label {
                continue;
            }
            let Some((earlier, later)) = self.calls_in_order(rules, holder, *label) else { continue };
            let (row, column) = place;
            let words = size
                .cell(row, column)
                .map_or("at one place outside the grid".into(), |cell| format!("in the corner of {cell}"));
            let line = self.source.position(earlier.start).line;
            self.warn(
                later,
                format!("the numbers of this clue and of one on line {line} are both drawn {words}"),
            );
        }
    }

    /// Only a rule of the script can have another colour, so two built-in kinds are not warned of.
    fn warn_of_like_lines(&mut self, rules: &Rules) {
        let lines = rules.shapes().iter().filter_map(|(label, shape)| match *shape {
            Shape::Line { colour, width, .. } if width >= THINNEST_LINE => Some((*label, colour)),
            _ => None,
        });
        let firsts = lines.unique_by(|(label, colour)| (label.noun, colour.0)).collect_vec();
        // The built-in kinds come first.
        for (index, &(label, colour)) in firsts.iter().enumerate() {
            let is_custom = rules.kind_of(label).is_some_and(|kind| kind.key() == CUSTOM_RULES);
            let twin = firsts[..index].iter().find(|(_, other)| is_custom && are_alike(colour, *other));
            if let Some(kind) = twin.and_then(|&(other, _)| rules.kind_of(other))
                && let Some(call) = self.call_behind(rules, label)
            {
                let advice = "give a rule of your own another, as in 'as Line(Pink)'";
                self.warn(call, format!("this line has the colour of the {}; {advice}", kind.name()));
            }
        }
    }

    fn calls_in_order(&self, rules: &Rules, one: Label, other: Label) -> Option<(Span, Span)> {
        let one = self.call_behind(rules, one)?;
        let other = self.call_behind(rules, other)?;
        Some(if one.start <= other.start { (one, other) } else { (other, one) })
    }

    fn call_behind(&self, rules: &Rules, label: Label) -> Option<Span> {
        let mut custom = rules.kinds().iter().filter(|kind| kind.key() == CUSTOM_RULES);
        let place = match custom.position(|kind| label.noun == kind.noun()) {
            Some(index) => place_of_clue(&self.rules.get(index)?.0.name, label.number.into()),
            None => format!("{} {}", rules.kind_of(label)?.key(), label.number),
        };
        self.places.get(&place).copied()
    }
}

/// The row and the column, from 1, of a number that stands outside the grid or in the corner of a cell.
fn place_of_number(shape: &Shape, size: Size) -> Option<(i32, i32)> {
    let place_at = |point: Point| (point.y.floor() as i32 + 1, point.x.floor() as i32 + 1);
    match shape {
        Shape::Cage { cells, label } if !label.is_empty() => {
            Some(place_at(Point::centre(cells.iter().next()?)))
        }
        Shape::Text { centre, text, .. } => {
            let (row, column) = place_at(*centre);
            let counts = size.cell(row, column).is_none_or(|cell| *shape == Shape::corner_text(cell, text));
            counts.then_some((row, column))
        }
        _ => None,
    }
}

fn are_alike(one: Colour, other: Colour) -> bool {
    let channels = one.0.to_be_bytes().into_iter().zip(other.0.to_be_bytes());
    channels.map(|(one, other)| i32::from(one.abs_diff(other)).pow(2)).sum::<i32>() <= ALIKE.pow(2)
}
