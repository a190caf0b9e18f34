//! The digits of a grid, a row at a time. Each call to draw text costs far more than a glyph does, in time and in bytes.

use krilla::text::KrillaGlyph;

use super::typesetter::Run;
use crate::draw::{Ink, Point, Text};

/// Numbers of one look on one baseline, as a single run of glyphs with gaps.
pub(super) struct DigitRow {
    pub start: Point,
    pub face: usize,
    pub size: f32,
    pub ink: Ink,
    pub glyphs: Vec<KrillaGlyph>,
    pub text: String,
    /// Where its last glyph ends, in font sizes from its start.
    width: f32,
}

#[derive(Default)]
pub(super) struct DigitRows {
    pub rows: Vec<DigitRow>,
}

impl DigitRows {
    /// Adds a run of `text` that begins at `start`.
    pub fn add(&mut self, run: &Run, start: Point, text: &Text) {
        let Text { size, ink, .. } = *text;
        let is_its_row = |row: &DigitRow| {
            row.start.y == start.y && row.face == run.face && row.size == size && row.ink == ink
        };
        let at = self.rows.iter().rposition(is_its_row).unwrap_or_else(|| {
            let face = run.face;
            self.rows.push(DigitRow {
                start,
                face,
                size,
                ink,
                glyphs: Vec::new(),
                text: String::new(),
                width: 0.0,
            });
            self.rows.len() - 1
        });
        self.rows[at].append(run, start.x);
    }
}

impl DigitRow {
    fn append(&mut self, run: &Run, x: f32) {
        if let Some(last) = self.glyphs.last_mut() {
            // Rounded gaps recur, and so make a smaller file.
            let gap = (((x - self.start.x) / self.size - self.width) * 1000.0).round() / 1000.0;
            last.x_advance += gap;
            self.width += gap;
        }
        for glyph in &run.glyphs {
            let mut glyph = glyph.clone();
            glyph.text_range =
                self.text.len() + glyph.text_range.start..self.text.len() + glyph.text_range.end;
            self.width += glyph.x_advance;
            self.glyphs.push(glyph);
        }
        self.text += &run.text;
    }
}
