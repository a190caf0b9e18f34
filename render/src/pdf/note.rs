//! Rules and other words on a puzzle. A rule about a patterned line has a sample of it.

use std::sync::LazyLock;

use itertools::Itertools;

use super::artwork::Artwork;
use super::column::Column;
use super::glossary::Glossary;
use super::layout::Frame;
use super::rule::Rule;
use super::sheet::Style;
use crate::draw::LinePattern;

static SAMPLES: LazyLock<[Artwork; LinePattern::ALL.len()]> =
    LazyLock::new(|| LinePattern::ALL.map(|pattern| Artwork::new(pattern.sample())));

/// Each paragraph may have a sample before it.
#[derive(Default)]
pub(super) struct Note {
    paragraphs: Vec<(String, Option<LinePattern>)>,
}

pub(super) struct NoteLine {
    text: String,
    /// The room that it leaves for a sample.
    indent: f32,
    sample: Option<&'static Artwork>,
}

impl Note {
    pub fn add_text(&mut self, text: String) {
        self.paragraphs.push((text, None));
    }

    /// Those without a sample make one paragraph.
    pub fn add_rules(&mut self, rules: &[&Rule], glossary: &Glossary<'_>) {
        let plain = rules.iter().filter(|rule| rule.sample.is_none()).map(|rule| rule.printed(glossary));
        self.add_text(plain.filter(|text| !text.is_empty()).join(" "));
        let sampled = rules.iter().filter(|rule| rule.sample.is_some());
        self.paragraphs.extend(sampled.map(|rule| (rule.printed(glossary), rule.sample)));
    }
}

fn sample_scale(sample: &Artwork, style: Style) -> f32 {
    1.1 * style.size / sample.size.y
}

impl Column<'_, '_> {
    pub fn broken_note(&self, note: &Note, style: Style, width: f32) -> Vec<NoteLine> {
        let mut lines = Vec::new();
        for (text, pattern) in &note.paragraphs {
            let mut sample: Option<&'static Artwork> = pattern.map(|pattern| &SAMPLES[pattern as usize]);
            let indent = sample.map_or(0.0, |it| it.size.x * sample_scale(it, style) + 0.4 * style.size);
            for text in self.pages.lines(text, style, width - indent) {
                lines.push(NoteLine { text, indent, sample: sample.take() });
            }
        }
        lines
    }

    pub fn note_width(&self, lines: &[NoteLine], style: Style) -> f32 {
        lines.iter().map(|line| line.indent + self.pages.width(&line.text, style)).fold(0.0, f32::max)
    }

    /// They start `indent` from the left, and have no space after them.
    pub fn set_note_lines(&mut self, lines: &[NoteLine], style: Style, indent: f32) {
        for line in lines {
            let baseline = self.next_line(style);
            let left = self.pages.left() + indent;
            self.pages.text(&line.text, [left + line.indent, baseline], style);
            if let Some(sample) = line.sample {
                let top = baseline - 0.85 * style.size;
                self.pages
                    .sheet()
                    .pictures
                    .push((sample, Frame { left, top, scale: sample_scale(sample, style) }));
            }
        }
    }

    /// A note as running text.
    pub fn note(&mut self, note: &Note, style: Style) {
        let lines = self.broken_note(note, style, self.pages.room());
        if !lines.is_empty() {
            self.set_note_lines(&lines, style, 0.0);
            self.end_paragraph();
        }
    }
}
