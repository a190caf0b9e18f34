//! A picture with no transparency, which a print shop refuses.
//!
//! A translucent colour is mixed with the ground that it lies on. An area of it then goes down to just above that
//! ground, so that it hides none of the lines that showed through it.

use super::bounds::{Bounds, encloses};
use crate::draw::units::CELL;
use crate::draw::{Ink, Pen, Shape, Stamp, Text, Theme};

/// A stroke up to this width hides next to nothing.
const THIN: f32 = 5.0;

/// An opaque shape.
struct Layer {
    shape: Shape,
    /// If it is large enough to hide something.
    area: Option<Bounds>,
    was_translucent: bool,
}

impl Layer {
    /// Its colour, if it lies beneath all of `area`.
    fn ground_of(&self, area: Bounds) -> Option<Ink> {
        let Shape::Path { ref path, pen: Pen::Fill, ink } = self.shape else { return None };
        (self.area?.contains(area) && encloses(path, area.centre())).then_some(ink)
    }
}

pub(super) fn flattened(shapes: Vec<Shape>) -> Vec<Shape> {
    if shapes.iter().all(|shape| opacity(shape) == u8::MAX && !is_shade(shape)) {
        return shapes;
    }
    let mut layers: Vec<Layer> = Vec::new();
    for shape in shapes.into_iter().flat_map(parts_of_shade).filter(|shape| opacity(shape) > 0) {
        let was_translucent = opacity(&shape) < u8::MAX;
        let area = area(&shape);
        let (place, ground) = match area {
            Some(area) if was_translucent => place_of(&shape, area, &layers),
            _ => (layers.len(), Ink::Paper),
        };
        let shape = if was_translucent { mixed_with(shape, ground) } else { shape };
        layers.insert(place, Layer { shape, area, was_translucent });
    }
    layers.into_iter().map(|layer| layer.shape).collect()
}

/// Where a translucent area goes among the layers so far, and the colour of its ground.
fn place_of(shape: &Shape, area: Bounds, layers: &[Layer]) -> (usize, Ink) {
    let ground =
        layers.iter().enumerate().rev().find_map(|(at, layer)| Some((at + 1, layer.ground_of(area)?)));
    let (lowest, ink) = ground.unwrap_or((0, Ink::Paper));
    // It stays above those that went down before it, unless it would hide one whole.
    let hides = |other: Bounds| matches!(shape, Shape::Path { path, pen: Pen::Fill, .. } if area.contains(other) && encloses(path, other.centre()));
    let stays_beneath = |layer: &&Layer| layer.was_translucent && layer.area.is_some_and(|it| !hides(it));
    (lowest + layers[lowest..].iter().take_while(stays_beneath).count(), ink)
}

fn area(shape: &Shape) -> Option<Bounds> {
    let Shape::Path { path, pen, .. } = shape else { return None };
    if matches!(*pen, Pen::Solid(width) | Pen::Dashed(width) if width <= THIN) {
        return None;
    }
    Bounds::of_path(path, *pen).filter(|bounds| bounds.size().x.max(bounds.size().y) > CELL / 2.0)
}

/// No other stamp has translucent ink.
fn is_shade(shape: &Shape) -> bool {
    matches!(shape, Shape::Stamp { stamp: Stamp::Shade(..) | Stamp::Patch(..), .. })
}

/// The tint and the edge of a shade, in their place. Any other shape stays whole.
pub(super) fn parts_of_shade(shape: Shape) -> Vec<Shape> {
    match shape {
        Shape::Stamp { stamp, at } if is_shade(&shape) => {
            let moved = |part| match part {
                Shape::Path { path, pen, ink } => path.mapped(|point| point + at).drawn(pen, ink),
                other => other,
            };
            stamp.shapes().into_iter().map(moved).collect()
        }
        other => vec![other],
    }
}

fn opacity(shape: &Shape) -> u8 {
    match shape {
        Shape::Path { ink, .. } | Shape::Text(Text { ink, .. }) => ink.rgba(Theme::Print)[3],
        Shape::Stamp { .. } => u8::MAX,
    }
}

fn mixed_with(mut shape: Shape, ground: Ink) -> Shape {
    if let Shape::Path { ink, .. } | Shape::Text(Text { ink, .. }) = &mut shape {
        let [own, ground] = [*ink, ground].map(|it| it.rgba(Theme::Print).map(u32::from));
        let channel = |at: usize| (own[at] * own[3] + ground[at] * (255 - own[3]) + 127) / 255;
        *ink = Ink::Fixed(channel(0) << 16 | channel(1) << 8 | channel(2));
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Path, Point};

    #[test]
    fn a_tint_goes_beneath_the_lines_but_stays_above_its_ground() {
        let square = |middle, half| Path::tile(Point { x: middle, y: middle }, half, 0.0);
        let ground = square(100.0, 90.0).filled(Ink::Fixed(0xff0000));
        let line = square(100.0, 10.0).stroked(1.0, Ink::Rule);
        let tint = |middle, ink| square(middle, 30.0).filled(ink);
        let black = |opacity| Ink::Translucent(0, opacity);
        let shapes = vec![
            ground.clone(),
            line.clone(),
            tint(100.0, black(51)),
            tint(300.0, black(51)),
            tint(0.0, black(0)),
        ];
        let expected = [tint(300.0, Ink::Fixed(0xcccccc)), ground, tint(100.0, Ink::Fixed(0xcc0000)), line];
        assert_eq!(flattened(shapes), expected);
    }
}
