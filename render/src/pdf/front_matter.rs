//! The pages before the first chapter: the title, the imprint, the contents, and how to play.

use super::book::{Book, Chapter};
use super::column::Column;
use super::sheet::{Compositor, Style};
use super::stated_rules::ChapterRules;

const TASK: &str = "Fill each empty cell with a number.";
const ONE_SOLUTION: &str = "Every puzzle has exactly one solution.";
const OTHER_RULES: &str = "Any other rules stand at the start of a chapter, or below their puzzle.";
const MINUTES_MEANING: &str = "The time above a puzzle is an estimate of how long it takes to solve.";

impl Book {
    pub(super) fn title_pages(&self, pages: &mut Compositor<'_>) {
        let page = pages.page;
        pages.blank_page();
        let size = (pages.room() / 11.0).min(page.height / 18.0).round().clamp(16.0, 48.0);
        let mut column = Column { pages, heading: ["", ""], y: (page.height * 0.28).max(page.top()) };
        column.centred(&self.title, Style::bold(size));
        column.y += size / 2.0;
        column.pages.rule(column.y.min(page.bottom()));
        column.y += size / 2.0;
        column.centred(&self.subtitle, Style::faint(size / 2.0));
        column.y = (column.y + size).max((page.height * 0.7).min(page.bottom() - size));
        column.centred(&self.author, Style::plain(size / 2.0));

        if !self.imprint.trim().is_empty() {
            column.pages.blank_page();
            let small = Style::plain(8.5);
            column.y = (page.bottom() - column.height_of(&self.imprint, small) - 1.0).max(page.top());
            column.paragraph(&self.imprint, small);
        }
    }

    /// The contents, which name each of `parts` with the index of its sheet, and then how to play.
    pub(super) fn contents(
        &self,
        parts: &[(String, usize)],
        basic_rule: Option<&str>,
        pages: &mut Compositor<'_>,
    ) {
        let heading = self.contents_title.clone().unwrap_or_else(|| pages.glossary.get("Contents"));
        let mut column = Column::opening(&heading, pages);
        let size = column.text_size() + 1.0;
        let mut ranges = self.numbered_chapters().map(|(chapter, first)| numbers(chapter, first));
        for (title, sheet) in parts {
            let (plain, range) = (Style::plain(size), ranges.next().unwrap_or_default());
            let room = column.pages.room() - column.pages.width(&range, Style::faint(size)) - 4.5 * size;
            let lines = column.pages.lines(title, plain, room.max(5.0 * size));
            column.y += size / 2.0;
            column.make_room(lines.len() as f32 * plain.leading());
            let (top, mut baseline) = (column.y, column.y);
            for line in lines {
                baseline = column.next_line(plain);
                column.pages.text(&line, [column.pages.left(), baseline], plain);
            }
            let (left, right) = (column.pages.left(), column.pages.left() + column.pages.room());
            column.pages.text_up_to(&range, [right - 3.5 * size, baseline], Style::faint(size));
            column.pages.text_up_to(&(sheet + 1).to_string(), [right, baseline], Style::bold(size));
            if self.has_bookmarks {
                column.pages.sheet().links.push(([left, top, right, column.y], *sheet));
            }
        }
        let y = column.y;
        self.how_to_play(basic_rule, y, pages);
    }

    /// It follows what ends at `y`, if that page has room for all of it.
    fn how_to_play(&self, basic_rule: Option<&str>, y: f32, pages: &mut Compositor<'_>) {
        let glossary = pages.glossary;
        let has_other_rules = self.chapters.iter().any(|chapter| {
            let rules = ChapterRules::new(chapter, basic_rule);
            !rules.shared.is_empty() || chapter.entries.iter().any(|entry| !rules.below(entry).is_empty())
        });
        let rules = basic_rule.into_iter().flat_map(|rule| {
            [TASK, rule, ONE_SOLUTION].into_iter().chain(has_other_rules.then_some(OTHER_RULES))
        });
        let has_minutes =
            self.chapters.iter().flat_map(|chapter| &chapter.entries).any(|entry| entry.minutes.is_some());
        let captions = self.common_rating_meaning().into_iter().chain(has_minutes.then_some(MINUTES_MEANING));
        let paragraphs = [glossary.paragraph(rules), glossary.paragraph(captions)];
        if paragraphs.iter().all(String::is_empty) {
            return;
        }

        let title = glossary.get("How to play");
        let mut column = Column { pages, heading: [&title, ""], y };
        let plain = Style::plain(column.text_size());
        let bold = Style::bold(1.4 * plain.size);
        column.y += 2.5 * plain.size;
        let text_height: f32 = paragraphs.iter().map(|text| column.height_of(text, plain) + plain.size).sum();
        if column.height_of(&title, bold) + text_height <= column.space_left() {
            column.paragraph(&title, bold);
        } else {
            column = Column::opening(&title, column.pages);
        }
        paragraphs.iter().for_each(|text| column.paragraph(text, plain));
    }
}

/// Those of its puzzles.
fn numbers(chapter: &Chapter, first: u64) -> String {
    match chapter.entries.len() as u64 {
        ..=1 => first.to_string(),
        count => format!("{first}–{}", first + count - 1),
    }
}
