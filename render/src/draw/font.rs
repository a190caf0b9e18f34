//! Letters as outlines, so that a picture needs no font where it is made or shown.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub(crate) use super::shape::Weight;
use super::shape::point;
use super::{Ink, Path, Point, Segment, Shape, Text};

/// The height of a digit, as a part of the font size.
pub(super) const DIGIT_HEIGHT: f32 = 0.714;

#[cfg(not(target_family = "wasm"))]
const FILES: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
/// See `build.rs`.
#[cfg(target_family = "wasm")]
const FILES: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
];
include!("latin.rs");

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("a valid font")));

impl Weight {
    fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    /// How wide `text` is at a font size of 1.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| Glyph(self, letter).advance()).sum::<f32>() / Glyph::EM
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Glyph(pub Weight, pub char);

impl Glyph {
    /// The font size that outlines and advances have.
    pub const EM: f32 = 2048.0;

    fn id(self) -> GlyphId {
        let is_kept = !cfg!(target_family = "wasm") || is_latin(self.1);
        self.0.face().glyph_index(self.1).filter(|_| is_kept).unwrap_or_default()
    }

    fn advance(self) -> f32 {
        self.0.face().glyph_hor_advance(self.id()).unwrap_or_default().into()
    }

    pub fn outline(self) -> Path {
        let mut path = Path::default();
        self.0.face().outline_glyph(self.id(), &mut path);
        path
    }
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Move(point(x, -y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Line(point(x, -y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.push(Segment::Quadratic([point(x1, -y1), point(x, -y)]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.push(Segment::Cubic([point(x1, -y1), point(x2, -y2), point(x, -y)]));
    }

    fn close(&mut self) {
        self.0.push(Segment::Close);
    }
}

impl Text {
    pub fn starting(content: impl ToString, at: Point, size: f32, weight: Weight, ink: Ink) -> Shape {
        Shape::Text(Self { content: content.to_string(), at, is_centred: false, size, weight, ink })
    }

    /// Digits with their middle at `centre`.
    pub fn centred(digits: impl ToString, centre: Point, size: f32, weight: Weight, ink: Ink) -> Shape {
        let at = centre + point(0.0, size * DIGIT_HEIGHT / 2.0);
        Shape::Text(Self { content: digits.to_string(), at, is_centred: true, size, weight, ink })
    }

    /// Its visible glyphs, each with its distance from `at` when the size is [`Glyph::EM`].
    pub fn glyphs(&self) -> impl Iterator<Item = (Glyph, f32)> {
        let mut next =
            if self.is_centred { self.weight.width(&self.content) * Glyph::EM / -2.0 } else { 0.0 };
        self.content.chars().filter_map(move |letter| {
            let (glyph, offset) = (Glyph(self.weight, letter), next);
            next += glyph.advance();
            (letter != ' ').then_some((glyph, offset))
        })
    }
}
