//! Pages as shapes and pictures, and the furniture that all of them have.

use super::artwork::Artwork;
use super::glossary::Glossary;
use super::layout::{Frame, Page};
use super::limits::LEAST_LINE;
use super::typesetter::Typesetter;
use crate::draw::font::Weight;
use crate::draw::{Ink, Path, Point, Shape, Text};

/// How a run of text is set.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::Text }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub fn faint(size: f32) -> Self {
        Self { ink: Ink::Faint, ..Self::plain(size) }
    }

    pub fn leading(self) -> f32 {
        self.size * 1.4
    }
}

/// What is on one page.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub shapes: Vec<Shape>,
    pub pictures: Vec<(&'a Artwork, Frame)>,
    /// The left, top, right and bottom of each, and the index of the sheet that it leads to.
    pub links: Vec<([f32; 4], usize)>,
}

/// Lays out pages, one after the other. All that it adds goes on the last.
pub(super) struct Compositor<'a> {
    pub typesetter: &'a Typesetter<'a>,
    pub glossary: &'a Glossary<'a>,
    pub page: Page,
    pub sheets: Vec<Sheet<'a>>,
}

impl<'a> Compositor<'a> {
    pub fn new(typesetter: &'a Typesetter<'a>, glossary: &'a Glossary<'a>, page: Page) -> Self {
        Self { typesetter, glossary, page, sheets: Vec::new() }
    }

    pub fn sheet(&mut self) -> &mut Sheet<'a> {
        self.sheets.last_mut().expect("a page is begun first")
    }

    pub fn left(&self) -> f32 {
        self.page.left(self.sheets.len() - 1)
    }

    pub fn room(&self) -> f32 {
        self.page.line_length()
    }

    pub fn blank_page(&mut self) {
        self.sheets.push(Sheet::default());
    }

    /// Leaves a page blank if the next would be a left-hand one.
    pub fn skip_to_right(&mut self) {
        if !self.sheets.len().is_multiple_of(2) {
            self.blank_page();
        }
    }

    pub fn numbered_page(&mut self) {
        self.blank_page();
        let (number, style) = (self.sheets.len().to_string(), Style::faint(self.page.legible(9.0)));
        let left = self.left() + (self.room() - self.width(&number, style)) / 2.0;
        // Some fonts have digits that reach below the baseline.
        self.text(&number, [left, self.page.height - self.page.margin - 0.3 * style.size], style);
    }

    /// A numbered page under a heading: a title in bold, and the name of a part of it.
    pub fn headed_page(&mut self, title: &str, part: &str) {
        self.numbered_page();
        let (left, room) = (self.left(), self.room());
        let size = self.page.legible((room / 32.0).round().clamp(10.0, 16.0));
        let baseline = self.page.margin + 1.1 * size;
        // A long title gives way to the name of the part.
        let spare = room / size - (self.typesetter.width(part, Weight::Regular) + 1.0).min(room / size / 2.0);
        let title = self.typesetter.fitted(title, Weight::Bold, spare);
        self.runs(&[(&title, Style::bold(size)), (part, Style::faint(size))], [left, baseline], room);
        self.rule(baseline + size * 0.55);
    }

    pub fn rule(&mut self, y: f32) {
        let ends = [self.left(), self.left() + self.room()].map(|x| Point { x, y });
        self.sheet().shapes.push(Path::line(ends[0], ends[1]).stroked(LEAST_LINE, Ink::Rule));
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.typesetter.width(text, style.weight) * style.size
    }

    /// It is moved a little if a letter would reach into a margin.
    pub fn text(&mut self, text: &str, [x, y]: [f32; 2], style: Style) {
        if text.is_empty() {
            return;
        }
        let Style { size, weight, ink } = style;
        let [before, past] = self.typesetter.overhang(text, weight).map(|length| length * size);
        let last_start = self.left() + self.room() - self.width(text, style) - past;
        let x = x.min(last_start).max(self.left() + before);
        self.sheet().shapes.push(Text::starting(text, Point { x, y }, size, weight, ink));
    }

    /// Text that ends at `right`. It returns where that starts.
    pub fn text_up_to(&mut self, text: &str, [right, baseline]: [f32; 2], style: Style) -> f32 {
        let left = right - self.width(text, style);
        self.text(text, [left, baseline], style);
        left
    }

    /// Texts on one line with gaps between them, cut off where they exceed `room`.
    pub fn runs(&mut self, runs: &[(&str, Style)], [mut left, baseline]: [f32; 2], room: f32) {
        let right = left + room;
        for &(text, style) in runs.iter().filter(|(text, _)| !text.is_empty()) {
            let text = self.typesetter.fitted(text, style.weight, (right - left) / style.size);
            self.text(&text, [left, baseline], style);
            left += self.width(&text, style) + 0.8 * style.size;
        }
    }

    /// The lines that `text` takes in `room`. Each of its own line ends is kept.
    pub fn lines(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let wrapped = |line| match self.typesetter.wrapped(line, style.weight, room / style.size) {
            lines if lines.is_empty() => vec![String::new()],
            lines => lines,
        };
        text.trim().lines().flat_map(wrapped).collect()
    }
}
