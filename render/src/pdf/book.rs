//! A book: its front matter, its chapters, and their solutions.

use std::collections::HashMap;

use itertools::Itertools;

use super::black_ink::named_colour;
use super::boards::Spacing;
use super::column::Column;
use super::document::{Document, Printed};
use super::entry::Entry;
use super::font::Fonts;
use super::glossary::{Glossary, PAGE};
use super::layout::Page;
use super::lesson::Illustration;
use super::limits::{Shortfall, least_inner_margin};
use super::note::Note;
use super::rule::Rule;
use super::sheet::{Compositor, Style};
use super::stated_rules::{StatedRules, basic_rule};
use super::typesetter::Typesetter;
use crate::technique_guide::{explained_terms, guide};

/// A book that replaces this many fixed texts is a translation. One in English may have its own word for a few.
const FEWEST_TRANSLATED: usize = 3;

/// All that a book has. A text that is empty is left out.
pub struct Book {
    /// On the title page.
    pub title: String,
    /// Under the title.
    pub subtitle: String,
    /// Under both.
    pub author: String,
    /// At the foot of the title page's back.
    pub imprint: String,
    /// The heading of the contents, if it is not the usual one.
    pub contents_title: Option<String>,
    /// Likewise for the solutions.
    pub solutions_title: Option<String>,
    /// Whether the solutions follow the chapters.
    pub has_solutions: bool,
    /// That of the first puzzle.
    pub first_number: u64,
    /// Its size and margins.
    pub page: Page,
    /// Whether the inner margin grows to what the number of pages needs.
    pub widens_inner_margin: bool,
    /// Whether each chapter and the solutions start on a right-hand page.
    pub opens_right: bool,
    /// Whether the file has bookmarks, links and metadata, which serve a screen and which a print shop refuses.
    pub has_bookmarks: bool,
    /// What it is set in.
    pub fonts: Fonts,
    /// Otherwise colours become greys.
    pub has_colour: bool,
    /// What to print in place of each fixed English text.
    pub replacements: HashMap<String, String>,
    /// In their order.
    pub chapters: Vec<Chapter>,
}

/// Puzzles under one title.
#[derive(Default)]
pub struct Chapter {
    /// In the contents, and over each of its pages.
    pub title: String,
    /// The author's, at its start.
    pub paragraphs: Vec<String>,
    /// What the reference says of the technique that it teaches. It stands in if its steps have no guide.
    pub description: Option<String>,
    /// Whether the book states the rules of its puzzles.
    pub states_rules: bool,
    /// What the rating in a caption means.
    pub rating_meaning: String,
    /// Whether a grade goes by the kind of a puzzle's hardest step, and a rating by that very step.
    pub grades_by_hardest_step: bool,
    /// After all text.
    pub example: Option<Illustration>,
    /// One of [`PER_PAGE`](super::PER_PAGE). By default, as many as leave room to write.
    pub per_page: Option<usize>,
    /// Likewise. By default, as many as stay legible.
    pub solutions_per_page: Option<usize>,
    /// Its puzzles.
    pub entries: Vec<Entry>,
}

impl Chapter {
    /// If any caption has a rating.
    fn needed_rating_meaning(&self) -> Option<&str> {
        self.entries.iter().any(|entry| entry.rating.is_some()).then_some(&self.rating_meaning)
    }

    pub(super) fn rules<'a>(&'a self, basic_rule: Option<&'a Rule>) -> StatedRules<'a> {
        StatedRules::new(&self.entries, self.states_rules, basic_rule)
    }

    fn steps(&self) -> impl Iterator<Item = &Illustration> {
        self.example.iter().chain(self.entries.iter().flat_map(|entry| &entry.key_step))
    }

    /// A paragraph for each pattern that it teaches, and one for the words of the trade in them.
    fn lesson(&self, glossary: &Glossary<'_>) -> Vec<String> {
        let described = |step: &Illustration| guide(step.technique).or_else(|| self.description.clone());
        let texts = self.steps().filter_map(described).unique().collect_vec();
        // The description is about the whole technique, so a translation of it replaces every guide.
        let printed = texts.iter().map(|text| glossary.get_reworded(text, self.description.as_deref()));
        let mut paragraphs = printed.unique().collect_vec();
        paragraphs.push(glossary.optional_paragraph(explained_terms(&texts.join(" "))));
        paragraphs
    }
}

/// What comes of laying out a book, beside its pages.
#[derive(Default)]
struct Outline<'a> {
    /// The title of each chapter and of the solutions, with the index of its first sheet.
    parts: Vec<(String, usize)>,
    /// The rules that the start of a chapter has stated, with the index of its sheet.
    stated: Vec<(Vec<&'a Rule>, usize)>,
    shortfalls: Vec<(usize, Shortfall)>,
}

impl Book {
    /// Whether its replacements make it a book in another language. Other names for grades do not.
    pub fn is_translated(&self) -> bool {
        let entries = || self.chapters.iter().flat_map(|chapter| &chapter.entries);
        let translations = self.replacements.iter().filter(|&(english, text)| {
            !text.is_empty() && text != english && !entries().any(|it| it.grade.as_ref() == Some(english))
        });
        translations.take(FEWEST_TRANSLATED).count() == FEWEST_TRANSLATED
    }

    /// The file. It has an even number of pages.
    pub fn print(&self) -> Printed {
        let typesetter = Typesetter::new(&self.fonts);
        let mut page = self.page;
        loop {
            let glossary = Glossary::new(&self.replacements, self.is_translated());
            let mut pages = Compositor::new(&typesetter, &glossary, page);
            let Outline { parts, shortfalls, .. } = self.lay_out(&mut pages);
            // A wider margin may take more pages, and those a wider margin still.
            let needed = least_inner_margin(pages.sheets.len());
            if self.widens_inner_margin && needed > page.inner_margin {
                page.inner_margin = needed;
                continue;
            }
            let document = Document {
                title: self.has_bookmarks.then_some(&self.title),
                author: &self.author,
                page,
                sheets: pages.sheets,
                bookmarks: if self.has_bookmarks { parts } else { Vec::new() },
                has_colour: self.has_colour,
            };
            return Printed { shortfalls, fixed_words: glossary.used(), ..document.print(&typesetter) };
        }
    }

    fn lay_out<'a>(&'a self, pages: &mut Compositor<'a>) -> Outline<'a> {
        let stating = self.chapters.iter().filter(|chapter| chapter.states_rules);
        let basic_rule = basic_rule(stating.flat_map(|chapter| &chapter.entries));
        let has_solutions =
            self.has_solutions && self.chapters.iter().any(|chapter| !chapter.entries.is_empty());
        let solutions_title = has_solutions
            .then(|| self.solutions_title.clone().unwrap_or_else(|| pages.glossary.get("Solutions")));
        let titles = self.chapters.iter().map(|chapter| &chapter.title).chain(&solutions_title);
        let mut outline =
            Outline { parts: titles.map(|title| (title.clone(), 0)).collect(), ..Outline::default() };

        self.title_pages(pages);
        // The back of the title page is for the imprint alone.
        pages.skip_to_right();
        let contents_start = pages.sheets.len();
        // The contents take as many pages with any numbers, so they are set once to make room, and again with the right ones.
        self.contents(&outline.parts, basic_rule, pages);
        let contents_end = pages.sheets.len();
        for (index, (chapter, first)) in self.numbered_chapters().enumerate() {
            outline.parts[index].1 = self.start_part(pages);
            let shortfalls = self.chapter(chapter, first, basic_rule, &mut outline.stated, pages);
            outline.shortfalls.extend(shortfalls.into_iter().map(|shortfall| (index, shortfall)));
        }
        if let Some(title) = &solutions_title {
            outline.parts[self.chapters.len()].1 = self.start_part(pages);
            let mut column = Column { y: pages.page.bottom(), pages, heading: [title, ""] };
            for (index, (chapter, first)) in self.numbered_chapters().enumerate() {
                outline
                    .shortfalls
                    .extend(solutions(chapter, first, &mut column).map(|shortfall| (index, shortfall)));
            }
        }
        pages.skip_to_right();

        let rest = pages.sheets.split_off(contents_end);
        pages.sheets.truncate(contents_start);
        self.contents(&outline.parts, basic_rule, pages);
        pages.sheets.extend(rest);
        outline
    }

    /// The index of the sheet on which the next part starts.
    fn start_part(&self, pages: &mut Compositor<'_>) -> usize {
        if self.opens_right {
            pages.skip_to_right();
        }
        pages.sheets.len()
    }

    /// Each with the number of its first puzzle.
    pub(super) fn numbered_chapters(&self) -> impl Iterator<Item = (&Chapter, u64)> {
        self.chapters.iter().scan(self.first_number, |next, chapter| {
            Some((chapter, std::mem::replace(next, *next + chapter.entries.len() as u64)))
        })
    }

    /// What all ratings in the book mean, if that is one thing. Otherwise each chapter explains its own.
    pub(super) fn common_rating_meaning(&self) -> Option<&str> {
        self.chapters.iter().filter_map(Chapter::needed_rating_meaning).all_equal_value().ok()
    }

    fn chapter<'a>(
        &self,
        chapter: &'a Chapter,
        first: u64,
        basic_rule: Option<&'a Rule>,
        stated: &mut Vec<(Vec<&'a Rule>, usize)>,
        pages: &mut Compositor<'a>,
    ) -> Vec<Shortfall> {
        let (glossary, page) = (pages.glossary, pages.page);
        let mut column = Column::opening(&chapter.title, pages);
        let plain = Style::plain(column.text_size());
        chapter.paragraphs.iter().for_each(|text| column.paragraph(text, plain));
        chapter.lesson(glossary).iter().for_each(|text| column.paragraph(text, plain));

        let rules = chapter.rules(basic_rule);
        let mut statement = Note::default();
        match stated.iter().find(|(earlier, _)| *earlier == rules.shared) {
            Some((_, sheet)) => {
                let text = glossary.get(&format!("The rules are on page {PAGE}."));
                statement.add_text(text.replace(PAGE, &(sheet + 1).to_string()));
            }
            None if rules.shared.is_empty() => {}
            None => {
                column.make_room(plain.leading());
                stated.push((rules.shared.clone(), column.pages.sheets.len() - 1));
                statement.add_rules(&rules.shared, glossary);
            }
        }
        column.note(&statement, plain);
        if self.common_rating_meaning().is_none() {
            column.paragraph(&glossary.paragraph(chapter.needed_rating_meaning()), plain);
        }
        chapter.example.iter().for_each(|example| column.example(example));

        let numbered = chapter.entries.iter().zip(first..);
        let boards = numbered
            .map(|(entry, number)| entry.puzzle_board(number, &rules.below(entry), glossary))
            .collect_vec();
        let small_type = column.boards(&boards, Spacing::of_book(chapter.per_page));

        let answers = chapter.entries.iter().filter(|_| self.has_solutions).flat_map(|entry| &entry.key_step);
        let side_for_marks =
            chapter.example.iter().chain(answers).filter_map(|step| step.side_beyond(page)).reduce(f32::max);
        let colour = if self.has_colour { None } else { colour_in_rules(chapter, &rules, glossary) };
        let shortfalls = [
            small_type.map(Shortfall::Puzzles),
            side_for_marks.map(|side| Shortfall::NoPencilMarks(page.trim_for(side))),
            colour.map(Shortfall::NamedColour),
        ];
        shortfalls.into_iter().flatten().collect()
    }
}

/// The first colour that is named in the rules that a chapter prints, or in the prose of its puzzles.
fn colour_in_rules<'a>(
    chapter: &'a Chapter,
    rules: &StatedRules<'a>,
    glossary: &Glossary<'_>,
) -> Option<&'static str> {
    let below = chapter.entries.iter().flat_map(|entry| rules.below(entry));
    let mut printed = rules.shared.iter().copied().chain(below).map(|rule| rule.printed(glossary));
    let in_prose = chapter.entries.iter().find_map(|entry| named_colour(&entry.prose));
    in_prose.or_else(|| printed.find_map(|text| named_colour(&text)))
}

/// The solutions of a chapter follow those of the last on the same page, if the first of them has room there.
fn solutions<'c, 'a: 'c>(chapter: &'a Chapter, first: u64, column: &mut Column<'c, 'a>) -> Option<Shortfall> {
    column.heading[1] = &chapter.title;
    let steps: Option<Vec<_>> = chapter.entries.iter().map(|entry| entry.key_step.as_ref()).collect();
    if let Some(steps) = steps {
        let height = column.answer_height(chapter.entries.first()?, steps[0]);
        subheading(&chapter.title, column, |column| height <= column.space_left());
        for ((entry, step), number) in chapter.entries.iter().zip(steps).zip(first..) {
            column.answer(entry, step, number);
        }
        return None;
    }
    let boards =
        chapter.entries.iter().zip(first..).map(|(entry, number)| entry.solution_board(number)).collect_vec();
    let spacing = Spacing::of_solutions(chapter.solutions_per_page);
    subheading(&chapter.title, column, |column| column.has_room_for(&boards, spacing));
    column.boards(&boards, spacing).map(Shortfall::Solutions)
}

/// Names a chapter in the middle of a page, if what follows has room below that. Otherwise the next page's heading does.
fn subheading(title: &str, column: &mut Column<'_, '_>, has_room: impl Fn(&Column<'_, '_>) -> bool) {
    let style = Style::bold(column.text_size());
    column.y += 1.3 * style.leading();
    if has_room(column) {
        let (left, room) = (column.pages.left(), column.pages.room());
        column.pages.runs(&[(title, style)], [left, column.y - 0.4 * style.size], room);
    } else {
        column.end_page();
    }
}
