//! The pages before the first chapter: the title, the imprint, the contents, and how to play.

use super::book::{Book, Chapter};
use super::column::Column;
use super::entry::Entry;
use super::rule::Rule;
use super::sheet::{Compositor, Style};

const TASK: &str = "Fill each empty cell with a number.";
const ONE_SOLUTION: &str = "Every puzzle has exactly one solution.";
const OTHER_RULES: &str = "Any other rules stand at the start of a chapter, or below their puzzle.";
const MINUTES_MEANING: &str = "The time above a puzzle is an estimate of how long it takes to solve.";
const GRADE_MEANING: &str = "The grade above a puzzle tells what kind of reasoning its hardest step needs.";
const GRADES_AND_RATINGS: &str = "The ratings of two grades overlap, since a plain step of a hard kind can be simpler than an awkward one of an easier kind.";
const GRADES_AND_MINUTES: &str = "The time counts all the steps, so a puzzle with one hard step can be quicker than an easier one that takes a long search.";

impl Book {
    pub(super) fn title_pages(&self, pages: &mut Compositor<'_>) {
        let page = pages.page;
        pages.blank_page();
        let size = (pages.room() / 11.0)
            .min(page.height / 18.0)
            .round()
            .clamp(16.0, 48.0)
            .max(1.5 * page.least_type);
        let mut column = Column { pages, heading: ["", ""], y: (page.height * 0.28).max(page.top()) };
        column.centred(&self.title, Style::bold(size));
        column.y += size / 2.0;
        column.pages.rule(column.y.min(page.bottom()));
        column.y += size / 2.0;
        column.centred(&self.subtitle, Style::faint(page.legible(size / 2.0)));
        column.y = (column.y + size).max((page.height * 0.7).min(page.bottom() - size));
        column.centred(&self.author, Style::plain(page.legible(size / 2.0)));

        if !self.imprint.trim().is_empty() {
            column.pages.blank_page();
            let small = Style::plain(page.legible(8.5));
            column.y = (page.bottom() - column.height_of(&self.imprint, small) - 1.0).max(page.top());
            column.paragraph(&self.imprint, small);
        }
    }

    /// The contents, which name each of `parts` with the index of its sheet, and then how to play.
    pub(super) fn contents(
        &self,
        parts: &[(String, usize)],
        basic_rule: Option<&Rule>,
        pages: &mut Compositor<'_>,
    ) {
        let heading = self.contents_title.clone().unwrap_or_else(|| pages.glossary.get("Contents"));
        let mut column = Column::opening(&heading, pages);
        let size = column.text_size() + 1.0;
        let small = Style::faint(column.pages.page.legible(size - 2.0));
        let [puzzles, page] = ["Puzzles", "Page"].map(|word| column.pages.glossary.get_optional(word));
        let page_column = (3.5 * size).max(column.pages.width(&page, small) + size);
        if !(puzzles.is_empty() && page.is_empty()) {
            let baseline = column.next_line(small);
            let right = column.pages.left() + column.pages.room();
            column.pages.text_up_to(&puzzles, [right - page_column, baseline], small);
            column.pages.text_up_to(&page, [right, baseline], small);
        }
        let mut ranges = self.numbered_chapters().map(|(chapter, first)| numbers(chapter, first));
        for (title, sheet) in parts {
            let (plain, range) = (Style::plain(size), ranges.next().unwrap_or_default());
            let room =
                column.pages.room() - column.pages.width(&range, Style::faint(size)) - page_column - size;
            let lines = column.pages.lines(title, plain, room.max(5.0 * size));
            column.y += size / 2.0;
            column.make_room(lines.len() as f32 * plain.leading());
            let (top, mut baseline) = (column.y, column.y);
            for line in lines {
                baseline = column.next_line(plain);
                column.pages.text(&line, [column.pages.left(), baseline], plain);
            }
            let (left, right) = (column.pages.left(), column.pages.left() + column.pages.room());
            column.pages.text_up_to(&range, [right - page_column, baseline], Style::faint(size));
            column.pages.text_up_to(&(sheet + 1).to_string(), [right, baseline], Style::bold(size));
            if self.has_bookmarks {
                column.pages.sheet().links.push(([left, top, right, column.y], *sheet));
            }
        }
        let y = column.y;
        self.how_to_play(basic_rule, y, pages);
    }

    /// The sentences on grades, those on the numbers in captions, and those on why they may seem to disagree.
    fn caption_meanings(&self) -> [Vec<&str>; 3] {
        let has = |chapter: &Chapter, is_shown: fn(&Entry) -> bool| chapter.entries.iter().any(is_shown);
        let any_has = |is_shown| self.chapters.iter().any(|chapter| has(chapter, is_shown));
        let has_ratings = any_has(|entry| entry.rating.is_some());
        let has_minutes = any_has(|entry| entry.minutes.is_some());
        let mut graded = self.chapters.iter().filter(|chapter| has(chapter, |entry| entry.grade.is_some()));
        let explains_grades =
            any_has(|entry| entry.grade.is_some()) && graded.all(|chapter| chapter.grades_by_hardest_step);
        let rates_steps = has_ratings && self.chapters.iter().all(|chapter| chapter.grades_by_hardest_step);
        let differences = [
            (explains_grades && has_ratings).then_some(GRADES_AND_RATINGS),
            (has_minutes && (explains_grades || rates_steps)).then_some(GRADES_AND_MINUTES),
        ];
        [
            Vec::from_iter(explains_grades.then_some(GRADE_MEANING)),
            self.common_rating_meaning().into_iter().chain(has_minutes.then_some(MINUTES_MEANING)).collect(),
            differences.into_iter().flatten().collect(),
        ]
    }

    /// It follows what ends at `y`, if that page has room for all of it.
    fn how_to_play(&self, basic_rule: Option<&Rule>, y: f32, pages: &mut Compositor<'_>) {
        let glossary = pages.glossary;
        let has_other_rules = self.chapters.iter().any(|chapter| {
            let rules = chapter.rules(basic_rule);
            !rules.shared.is_empty() || chapter.entries.iter().any(|entry| !rules.below(entry).is_empty())
        });
        let rules = basic_rule.into_iter().flat_map(|rule| {
            [TASK, rule.text.as_str(), ONE_SOLUTION].into_iter().chain(has_other_rules.then_some(OTHER_RULES))
        });
        let [grades, numbers, differences] = self.caption_meanings();
        let rules = glossary.paragraph(rules);
        let meanings = [glossary.optional_paragraph(grades), glossary.paragraph(numbers)].join(" ");
        let paragraphs = [rules, meanings.trim().into(), glossary.optional_paragraph(differences)];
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
