//! Measures a page as a print shop does: its type, its lines, and where its ink lies. Lengths are in points.

use std::collections::HashMap;

use itertools::Itertools;
use ttf_parser::{Face, GlyphId};

use super::{Pdf, between, string};

#[derive(Debug)]
pub struct Measures {
    pub smallest_type: f32,
    pub thinnest_line: f32,
    /// From 0 for black to 1 for white, which does not count.
    pub lightest_grey: f32,
    /// How far the ink stays from the left, right, bottom and top edges. A blank page has infinity.
    pub margins: [f32; 4],
    /// Whether it sets a graphics state, as any opacity, mask or blend mode needs.
    pub has_transparency: bool,
    size: [f32; 2],
}

impl Measures {
    fn add_ink(&mut self, [x, y]: [f32; 2], reach: f32) {
        let distances = [x, self.size[0] - x, y, self.size[1] - y];
        for (margin, distance) in self.margins.iter_mut().zip(distances) {
            *margin = margin.min(distance - reach);
        }
    }
}

/// We only move and scale, so that is all that it holds.
#[derive(Clone, Copy)]
struct Matrix {
    scale: [f32; 2],
    shift: [f32; 2],
}

impl Matrix {
    const IDENTITY: Self = Self { scale: [1.0; 2], shift: [0.0; 2] };

    fn after(self, numbers: &[f32]) -> Self {
        let [across, 0.0, 0.0, down, x, y] = *numbers else { panic!("a turn: {numbers:?}") };
        Self { scale: [self.scale[0] * across, self.scale[1] * down], shift: self.of([x, y]) }
    }

    fn of(self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| point[axis] * self.scale[axis] + self.shift[axis])
    }
}

/// The advance of a glyph, and the corners of its ink if it has any, for a font size of 1.
type Glyph = (f32, Option<[[f32; 2]; 2]>);

fn glyphs(file: &[u8]) -> Vec<Glyph> {
    let face = Face::parse(file, 0).unwrap();
    let scaled = |units: f32| units / f32::from(face.units_per_em());
    let glyph = |id| {
        let corners = face.glyph_bounding_box(id).map(|it| [[it.x_min, it.y_min], [it.x_max, it.y_max]]);
        let corners = corners.map(|corners| corners.map(|corner| corner.map(|units| scaled(units.into()))));
        (scaled(face.glyph_hor_advance(id).unwrap().into()), corners)
    };
    (0..face.number_of_glyphs()).map(GlyphId).map(glyph).collect()
}

fn cubic(points: [[f32; 2]; 4], part: f32) -> [f32; 2] {
    let rest = 1.0 - part;
    let weights = [rest.powi(3), 3.0 * rest * rest * part, 3.0 * rest * part * part, part.powi(3)];
    [0, 1].map(|axis| points.iter().zip(weights).map(|(point, weight)| point[axis] * weight).sum())
}

impl Pdf {
    /// Those of each page.
    pub fn measures(&self) -> Vec<Measures> {
        let mut fonts = HashMap::new();
        self.page_objects().map(|page| self.measure(page, &mut fonts)).collect()
    }

    /// The glyphs of each font are kept by the number of its object.
    fn measure<'a>(&'a self, page: &'a str, fonts: &mut HashMap<&'a str, Vec<Glyph>>) -> Measures {
        let size = between(page, "/MediaBox [0 0 ", "]").split(' ').map(|it| it.parse().unwrap());
        let mut measures = Measures {
            smallest_type: f32::INFINITY,
            thinnest_line: f32::INFINITY,
            lightest_grey: 0.0,
            margins: [f32::INFINITY; 4],
            has_transparency: false,
            size: size.collect_array().unwrap(),
        };
        let resources = self.object(page, "/Resources");
        let mut saved = Vec::new();
        let mut matrix = Matrix::IDENTITY;
        let mut width = 1.0;
        let mut text_matrix = Matrix::IDENTITY;
        let mut font = ("", 0.0);
        let mut path: Vec<[f32; 2]> = Vec::new();
        for line in self.stream(page, "/Contents").lines() {
            let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
            let numbers: Vec<f32> = operands.split(' ').map_while(|word| word.parse().ok()).collect();
            match (operator, &numbers[..]) {
                ("q", _) => saved.push((matrix, width)),
                ("Q", _) => (matrix, width) = saved.pop().unwrap(),
                ("cm", _) => matrix = matrix.after(&numbers),
                ("w", &[own]) => width = own,
                ("g" | "G", &[grey]) if grey < 1.0 => {
                    measures.lightest_grey = measures.lightest_grey.max(grey)
                }
                ("gs", _) => measures.has_transparency = true,
                ("m" | "l", &[x, y]) => path.push([x, y]),
                ("c", &[a, b, c, d, x, y]) => {
                    let points = [*path.last().unwrap(), [a, b], [c, d], [x, y]];
                    path.extend([0.25, 0.5, 0.75, 1.0].map(|part| cubic(points, part)));
                }
                ("f", _) => path.drain(..).for_each(|point| measures.add_ink(matrix.of(point), 0.0)),
                ("S", _) => {
                    let width = width * matrix.scale[0];
                    measures.thinnest_line = measures.thinnest_line.min(width);
                    path.drain(..).for_each(|point| measures.add_ink(matrix.of(point), width / 2.0));
                }
                ("Tf", _) => {
                    let (key, size) = operands.split_once(' ').unwrap();
                    let names = between(resources, "/Font <<", ">>");
                    font = (between(names, key, " 0 R"), size.parse().unwrap());
                    fonts.entry(font.0).or_insert_with(|| {
                        let descendant = self.object(self.object(names, key), "/DescendantFonts [");
                        glyphs(&self.binary_stream(self.object(descendant, "/FontDescriptor"), "/FontFile2"))
                    });
                }
                ("Tm", _) => text_matrix = matrix.after(&numbers),
                ("TJ" | "Tj", _) => {
                    measures.smallest_type = measures.smallest_type.min(font.1 * text_matrix.scale[0]);
                    for corner in ink_corners(operands, &fonts[font.0]) {
                        measures.add_ink(text_matrix.of(corner.map(|length| length * font.1)), 0.0);
                    }
                }
                (
                    "g" | "G" | "rg" | "RG" | "J" | "j" | "d" | "M" | "h" | "BT" | "ET" | "Tr" | "BDC"
                    | "EMC",
                    _,
                ) => {}
                _ => assert!(line.starts_with([' ', '/', '>']), "{line} is not measured"),
            }
        }
        measures
    }
}

/// Two corners of each glyph that these operands show, in font sizes from the start of the run.
fn ink_corners(mut operands: &str, glyphs: &[Glyph]) -> Vec<[f32; 2]> {
    let mut corners = Vec::new();
    let mut start = 0.0;
    while let Some(at) = operands.find(['(', '<']) {
        start -= operands[..at].trim_matches(['[', ' ']).parse().unwrap_or(0.0) / 1000.0;
        let (codes, rest) = string(&operands[at..]);
        for code in codes.chunks(2) {
            let (advance, ink) = glyphs[usize::from(u16::from_be_bytes([code[0], code[1]]))];
            corners.extend(ink.into_iter().flatten().map(|[x, y]| [start + x, y]));
            start += advance;
        }
        operands = rest;
    }
    corners
}
