//! From text to glyphs: in the order of reading, joined and kerned as the font says, each from a font that has it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use itertools::Itertools;
use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::font::{Fonts, postscript_name};
use crate::draw::font::Weight;
use crate::text::printable;

/// A warning lists no more letters.
const MOST_LISTED: usize = 12;

/// Glyphs of one face and direction in a line. Lengths are for a font size of 1.
pub(super) struct Run {
    /// Its place among the typesetter's faces.
    pub face: usize,
    pub x: f32,
    /// From left to right. Each names the part of `text` that it stands for.
    pub glyphs: Vec<KrillaGlyph>,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Line {
    pub runs: Vec<Run>,
    pub width: f32,
}

pub(super) struct Typesetter<'a> {
    /// Noto Sans in each weight, then the user's.
    faces: Vec<Face<'a>>,
    /// The same, to be embedded.
    pub fonts: Vec<krilla::text::Font>,
    /// The face to try first, for each weight.
    chosen: [usize; 2],
    lines: [RefCell<HashMap<String, Rc<Line>>>; 2],
    /// By the face that lacks them, and whether Noto Sans stands in.
    lacking: RefCell<BTreeMap<(usize, bool), BTreeSet<char>>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let usual = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
        let own = || [&fonts.regular, &fonts.bold].into_iter().flatten();
        let files = usual.into_iter().chain(own().map(|font| font.0.as_slice()));
        let faces = files.map(|file| Face::from_slice(file, 0).expect("it was read before")).collect_vec();
        let chosen = [if fonts.regular.is_some() { 2 } else { 0 }, faces.len() - 1];
        let data = usual.into_iter().map(krilla::Data::from).chain(own().map(|font| font.0.clone().into()));
        let fonts = data.map(|data| krilla::text::Font::new(data, 0).expect("it was read before")).collect();
        Self { faces, fonts, chosen, lines: Default::default(), lacking: RefCell::default() }
    }

    pub fn line(&self, text: &str, weight: Weight) -> Rc<Line> {
        let mut lines = self.lines[weight as usize].borrow_mut();
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let line = Rc::new(self.set(&printable(text), weight));
        lines.insert(text.into(), line.clone());
        line
    }

    pub fn width(&self, text: &str, weight: Weight) -> f32 {
        self.line(text, weight).width
    }

    /// How far the ink of `text` reaches before its start and past its end, as the hook of a J does.
    pub fn overhang(&self, text: &str, weight: Weight) -> [f32; 2] {
        let line = self.line(text, weight);
        let ink = |run: &Run, glyph: &KrillaGlyph| {
            let face = &self.faces[run.face];
            let bounds = face.glyph_bounding_box(ttf_parser::GlyphId(glyph.glyph_id.to_u32() as u16))?;
            let ends = [bounds.x_min, bounds.x_max];
            Some(ends.map(|end| glyph.x_offset + f32::from(end) / face.units_per_em() as f32))
        };
        let before = line.runs.first().and_then(|run| Some(-ink(run, run.glyphs.first()?)?[0]));
        let past = line.runs.last().and_then(|run| {
            let glyph = run.glyphs.last()?;
            Some(ink(run, glyph)?[1] - glyph.x_advance)
        });
        [before, past].map(|length| length.unwrap_or_default().max(0.0))
    }

    /// How much lower than those of Noto Sans, which pictures are laid out for, digits must stand to look centred.
    pub fn sinking(&self, weight: Weight) -> f32 {
        let middle = |face: &Face<'_>| {
            let bounds = face.glyph_bounding_box(face.glyph_index('8')?)?;
            Some((f32::from(bounds.y_min) + f32::from(bounds.y_max)) / 2.0 / face.units_per_em() as f32)
        };
        let [own, usual] = [self.chosen[weight as usize], weight as usize].map(|at| middle(&self.faces[at]));
        own.zip(usual).map_or(0.0, |(own, usual)| own - usual)
    }

    /// The length in bytes of the longest start of `text` that is no wider than `room`.
    fn fitting(&self, text: &str, weight: Weight, room: f32) -> usize {
        /// No line has room for more letters.
        const LONGEST: usize = 500;
        let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).take(LONGEST).collect_vec();
        let count = ends.partition_point(|&end| self.width(&text[..end], weight) <= room);
        count.checked_sub(1).map_or(0, |last| ends[last])
    }

    /// As much of `text` as fits in `room`, with an ellipsis if that is not all.
    pub fn fitted(&self, text: &str, weight: Weight, room: f32) -> String {
        if self.width(text, weight) <= room {
            return text.into();
        }
        let kept = text[..self.fitting(text, weight, room - 1.0)].trim_end();
        if kept.is_empty() { String::new() } else { format!("{kept}…") }
    }

    /// Lines no wider than `room`, broken at a space, or else anywhere.
    pub fn wrapped(&self, text: &str, weight: Weight, room: f32) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while let Some(first) = rest.chars().next() {
            let end = self.fitting(rest, weight, room).max(first.len_utf8());
            let is_at_gap = end == rest.len() || rest[end..].starts_with(' ');
            let end = if is_at_gap { end } else { rest[..end].rfind(' ').unwrap_or(end) };
            lines.push(rest[..end].trim_end().into());
            rest = rest[end..].trim_start();
        }
        lines
    }

    fn set(&self, text: &str, weight: Weight) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_backward = levels[run.start].is_rtl();
            let letters = text[run].chars().filter_map(|letter| self.source(letter, weight));
            let by_face = letters.chunk_by(|&(face, _)| face);
            let mut pieces: Vec<(usize, String)> =
                by_face.into_iter().map(|(face, letters)| (face, letters.map(|it| it.1).collect())).collect();
            if is_backward {
                pieces.reverse();
            }
            pieces.iter().for_each(|(face, piece)| self.shape(piece, *face, is_backward, &mut line));
        }
        line
    }

    /// The face to take a letter from, and the letter or the question mark that stands for it.
    fn source(&self, letter: char, weight: Weight) -> Option<(usize, char)> {
        let (chosen, usual) = (self.chosen[weight as usize], weight as usize);
        let has = |face: usize| self.faces[face].glyph_index(letter).is_some_and(|glyph| glyph.0 != 0);
        if has(chosen) {
            return Some((chosen, letter));
        }
        // Joiners and the like have no look of their own.
        if bidi_class(letter) == BidiClass::BN {
            return None;
        }
        // The two weights of Noto Sans have the same letters, and share one warning.
        let blamed = if chosen == usual { 0 } else { chosen };
        self.lacking.borrow_mut().entry((blamed, has(usual))).or_default().insert(letter);
        Some((usual, if has(usual) { letter } else { '?' }))
    }

    fn shape(&self, text: &str, face: usize, is_backward: bool, line: &mut Line) {
        let font = &self.faces[face];
        // Most text is numbers, which need no shaping.
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let glyphs =
            if is_number { digit_glyphs(font, text) } else { shaped_glyphs(font, text, is_backward) };
        let x = line.width;
        line.width = glyphs.iter().fold(x, |width, glyph| width + glyph.x_advance);
        line.runs.push(Run { face, x, glyphs, text: text.into() });
    }

    /// A sentence for each font that lacks some letters.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |(&(face, is_replaced), letters): (&(usize, bool), &BTreeSet<char>)| {
            let name = if face == 0 { "Noto Sans".into() } else { postscript_name(&self.faces[face]) };
            let listed =
                letters.iter().take(MOST_LISTED).map(|&it| format!("{it:?} (U+{:04X})", u32::from(it)));
            let more = letters.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
            let more = more.map(|more| format!(" and {more} more")).unwrap_or_default();
            let remedy = if is_replaced {
                "Noto Sans stands in"
            } else {
                "? stands in, and --font takes another font"
            };
            format!("the font {name} lacks {}{more}; {remedy}", listed.format(", "))
        };
        self.lacking.borrow().iter().map(warning).collect()
    }
}

fn digit_glyphs(font: &Face<'_>, digits: &str) -> Vec<KrillaGlyph> {
    let glyph = |(at, digit)| {
        let id = font.glyph_index(digit).unwrap_or_default();
        let advance = f32::from(font.glyph_hor_advance(id).unwrap_or_default()) / font.units_per_em() as f32;
        KrillaGlyph::new(GlyphId::new(id.0.into()), advance, 0.0, 0.0, 0.0, at..at + 1, None)
    };
    digits.char_indices().map(glyph).collect()
}

fn shaped_glyphs(font: &Face<'_>, text: &str, is_backward: bool) -> Vec<KrillaGlyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_backward { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_cluster_level(rustybuzz::BufferClusterLevel::MonotoneCharacters);
    let shaped = rustybuzz::shape(font, &[], buffer);
    let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
    let scaled = |units: i32| units as f32 / font.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        let start = info.cluster as usize;
        let end = starts.range(start + 1..).next().copied().unwrap_or(text.len());
        let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(scaled);
        KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, start..end, None)
    });
    glyphs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_lose_no_letter() {
        let fonts = Fonts::default();
        let typesetter = Typesetter::new(&fonts);
        let text = "Zażółć gęślą jaźń, Donaudampfschifffahrtsgesellschaftskapitän, a b c";
        for room in [1.0, 4.0, 11.0, 80.0] {
            let lines = typesetter.wrapped(text, Weight::Bold, room);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            let fitted = typesetter.fitted(text, Weight::Bold, room);
            assert!(lines.iter().chain([&fitted]).all(|line| typesetter.width(line, Weight::Bold) <= room));
        }
        assert_eq!(typesetter.wrapped(text, Weight::Bold, 11.0)[0], "Zażółć gęślą jaźń,");
        assert!(typesetter.warnings().is_empty());
    }

    #[test]
    fn text_from_right_to_left_is_turned_round_but_not_its_numbers() {
        let fonts = Fonts::default();
        let line = Typesetter::new(&fonts).line("א 12 ב!", Weight::Regular);
        let letters = |run: &Run| run.glyphs.iter().map(|glyph| &run.text[glyph.text_range.clone()]).join("");
        assert_eq!(line.runs.iter().map(letters).join(""), "!? 12 ?");
    }
}
