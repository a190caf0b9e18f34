//! The shapes of the drawing model on a page.

use krilla::color::{luma, rgb};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::digit_rows::DigitRows;
use super::enlarge;
use super::layout::Frame;
use super::limits::LIGHTEST_GREY;
use super::sheet::Sheet;
use super::typesetter::{Line, Run, Typesetter};
use crate::draw::font::Weight;
use crate::draw::{Ink, Path, Pen, Point, Segment, Shape, Stamp, Text, Theme};

pub(super) struct Painter<'a> {
    typesetter: &'a Typesetter<'a>,
    has_colour: bool,
    least_type: f32,
    sinking: [f32; 2],
}

impl<'a> Painter<'a> {
    pub fn new(typesetter: &'a Typesetter<'a>, has_colour: bool, least_type: f32) -> Self {
        let sinking = [Weight::Regular, Weight::Bold].map(|weight| typesetter.sinking(weight));
        Self { typesetter, has_colour, least_type, sinking }
    }

    pub fn sheet(&self, sheet: &Sheet<'_>, surface: &mut Surface<'_>) {
        sheet.shapes.iter().for_each(|shape| self.shape(shape, Point::default(), 1.0, surface));
        for &(artwork, Frame { left, top, scale }) in &sheet.pictures {
            let [x, y] = [left - artwork.corner.x * scale, top - artwork.corner.y * scale];
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            self.picture(&artwork.shapes, scale, surface);
            surface.pop();
        }
    }

    fn picture(&self, shapes: &[Shape], scale: f32, surface: &mut Surface<'_>) {
        for group in shapes.chunk_by(|one, next| is_digit(one) && is_digit(next)) {
            match &group[0] {
                first if is_digit(first) => self.digits(group, scale, surface),
                Shape::Text(text) => {
                    let parts = enlarge::clue(text, self.least_type / scale);
                    parts.iter().for_each(|part| self.shape(part, Point::default(), scale, surface));
                }
                other => self.shape(other, Point::default(), scale, surface),
            }
        }
    }

    fn shape(&self, shape: &Shape, origin: Point, scale: f32, surface: &mut Surface<'_>) {
        match shape {
            Shape::Path { path, pen, ink } => {
                if let Some(path) = outline(path, origin) {
                    self.choose(enlarge::pen(*pen, *ink, scale), *ink, surface);
                    surface.draw_path(&path);
                }
            }
            Shape::Text(text) => self.text(text, origin, surface),
            Shape::Stamp { stamp, at } => {
                for part in stamp.shapes() {
                    match part {
                        Shape::Text(text) => {
                            self.text(&enlarge::digit(text, self.least_type / scale), origin + *at, surface)
                        }
                        other => self.shape(&other, origin + *at, scale, surface),
                    }
                }
            }
        }
    }

    /// Digits never overlap, so their order does not matter.
    fn digits(&self, stamps: &[Shape], scale: f32, surface: &mut Surface<'_>) {
        let mut digits = DigitRows::default();
        for shape in stamps {
            let Shape::Stamp { stamp, at } = shape else { continue };
            for part in stamp.shapes() {
                let Shape::Text(text) = part else { continue };
                let text = enlarge::digit(text, self.least_type / scale);
                let line = self.typesetter.line(&text.content, text.weight);
                for run in &line.runs {
                    digits.add(run, self.start_of(run, &line, &text, *at), &text);
                }
            }
        }
        for row in &digits.rows {
            self.choose(Pen::Fill, row.ink, surface);
            let font = self.typesetter.fonts[row.face].clone();
            surface.draw_glyphs(rounded(row.start), &row.glyphs, font, &row.text, row.size, false);
        }
    }

    fn choose(&self, pen: Pen, ink: Ink, surface: &mut Surface<'_>) {
        // An artwork has no translucent ink.
        let [red, green, blue, _] = ink.rgba(Theme::Print);
        // A grey is given as one, so that a press prints it with black ink alone.
        let paint = if !self.has_colour || red == green && green == blue {
            let grey =
                (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)).round() as u8;
            luma::Color::new(if grey == u8::MAX { grey } else { grey.min(LIGHTEST_GREY) }).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        };
        match pen {
            Pen::Fill => {
                surface.set_stroke(None);
                surface.set_fill(Some(Fill { paint, ..Fill::default() }));
            }
            Pen::Solid(width) | Pen::Dashed(width) => {
                // The round ends of a wider line would close the gaps.
                let stretch = (width / 1.7).max(1.0);
                let dashes = || StrokeDash { array: Pen::DASHES.map(|it| it * stretch).into(), offset: 0.0 };
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke {
                    paint,
                    width,
                    dash: matches!(pen, Pen::Dashed(_)).then(dashes),
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }));
            }
        }
    }

    fn text(&self, text: &Text, origin: Point, surface: &mut Surface<'_>) {
        let line = self.typesetter.line(&text.content, text.weight);
        self.choose(Pen::Fill, text.ink, surface);
        for run in &line.runs {
            let start = rounded(self.start_of(run, &line, text, origin));
            let font = self.typesetter.fonts[run.face].clone();
            surface.draw_glyphs(start, &run.glyphs, font, &run.text, text.size, false);
        }
    }

    /// Where a run begins, in the `line` that `text` is set as.
    fn start_of(&self, run: &Run, line: &Line, text: &Text, origin: Point) -> Point {
        let mut offset = Point { x: run.x, y: 0.0 };
        if text.is_centred {
            offset = offset + Point { x: line.width / -2.0, y: self.sinking[text.weight as usize] };
        }
        origin + text.at + offset * text.size
    }
}

/// Whether it is a cell's digit or pencil mark, and nothing more.
fn is_digit(shape: &Shape) -> bool {
    matches!(shape, Shape::Stamp { stamp: Stamp::Given(_) | Stamp::Entry(_) | Stamp::Mark(..), .. })
}

/// Shorter numbers make a smaller file.
fn rounded(point: Point) -> geom::Point {
    let [x, y] = [point.x, point.y].map(|length| (length * 100.0).round() / 100.0);
    geom::Point::from_xy(x, y)
}

/// `None` if it has nothing to draw.
fn outline(path: &Path, origin: Point) -> Option<geom::Path> {
    let Point { x, y } = origin;
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(x + to.x, y + to.y),
            Segment::Line(to) => builder.line_to(x + to.x, y + to.y),
            Segment::Quadratic([a, to]) => builder.quad_to(x + a.x, y + a.y, x + to.x, y + to.y),
            Segment::Cubic([a, b, to]) => {
                builder.cubic_to(x + a.x, y + a.y, x + b.x, y + b.y, x + to.x, y + to.y)
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
