//! Text and pictures that run down a page, and on to the next.

use super::sheet::{Compositor, Style};

pub(super) struct Column<'c, 'a> {
    pub pages: &'c mut Compositor<'a>,
    /// Of the pages that it begins.
    pub heading: [&'c str; 2],
    /// How far down the last page is taken.
    pub y: f32,
}

impl<'c, 'a> Column<'c, 'a> {
    /// Begins a page with a large title.
    pub fn opening(title: &'c str, pages: &'c mut Compositor<'a>) -> Self {
        pages.numbered_page();
        let mut column = Self { y: pages.page.margin + 1.0, pages, heading: [title, ""] };
        let size = 2.2 * column.text_size();
        column.indented(title, Style::bold(size), 0.0);
        column.pages.rule(column.y + 0.2 * size);
        column.y += 0.7 * size;
        column
    }

    /// The size of running text.
    pub fn text_size(&self) -> f32 {
        self.pages.page.legible((self.pages.room() / 34.0).round().clamp(9.0, 12.0))
    }

    pub fn space_left(&self) -> f32 {
        self.pages.page.bottom() - self.y
    }

    /// Begins a page, unless this one has `height` left, or is as empty as another would be.
    pub fn make_room(&mut self, height: f32) {
        if height > self.space_left() && self.y > self.pages.page.top() {
            self.pages.headed_page(self.heading[0], self.heading[1]);
            self.y = self.pages.page.top();
        }
    }

    /// Leaves the rest of the page empty.
    pub fn end_page(&mut self) {
        self.y = self.pages.page.bottom();
    }

    /// Takes the space of a line, and returns its baseline.
    pub fn next_line(&mut self, style: Style) -> f32 {
        self.make_room(style.leading());
        self.y += style.leading();
        self.y - 0.35 * style.size
    }

    /// Lines that start `indent` from the left, with no space after them.
    pub fn indented(&mut self, text: &str, style: Style, indent: f32) {
        self.lines(&self.pages.lines(text, style, self.pages.room() - indent), style, indent);
    }

    /// The same for lines that are broken already.
    pub fn lines(&mut self, lines: &[String], style: Style, indent: f32) {
        for line in lines {
            let baseline = self.next_line(style);
            self.pages.text(line, [self.pages.left() + indent, baseline], style);
        }
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        if !text.is_empty() {
            self.indented(text, style, 0.0);
            self.end_paragraph();
        }
    }

    pub fn end_paragraph(&mut self) {
        self.y += 0.7 * self.text_size();
    }

    pub fn centred(&mut self, text: &str, style: Style) {
        for line in self.pages.lines(text, style, self.pages.room()) {
            let baseline = self.next_line(style);
            let indent = (self.pages.room() - self.pages.width(&line, style)) / 2.0;
            self.pages.text(&line, [self.pages.left() + indent, baseline], style);
        }
    }

    pub fn height_of(&self, text: &str, style: Style) -> f32 {
        self.pages.lines(text, style, self.pages.room()).len() as f32 * style.leading()
    }
}
