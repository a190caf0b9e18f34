//! `-f html`: one page that needs nothing else. It is written as a stream: the viewer, then a section a puzzle.
//!
//! A section lists slides. Each holds the cells that differ from the slide before, and a template with its
//! layers and its words. `page.js` only moves those into the viewer.
//!
//! An outline lists its slides with no cells and no template. Its reader asks for each [`lone_slide`] as it shows it.
//!
//! The viewer starts with the classic board. The section of any other puzzle ends in a template with its own board,
//! its rules, and its script if that is not the page's.

mod board;

use board::Changes;
use itertools::Itertools;
use sudocube_core::variant::{Rules, classic};
use sudocube_core::{BoardRef, Token};
use sudocube_dsl::{Line, Strategy};

use crate::draw::{Caption, Key, Pad, Stamp, picture, rules};
use crate::svg::{self, Escaped, Writer};
use crate::{Listing, Origin, Slide, put};

/// All that comes after the last puzzle.
pub const FOOTER: &str = "</div>\n</main>\n</body>\n</html>\n";

/// The page of one strategy.
pub struct Page<'a> {
    /// Its script stands beside the steps.
    pub strategy: &'a Strategy,
}

impl Page<'_> {
    /// All that comes before the first puzzle.
    pub fn header(&self, out: &mut Vec<u8>) {
        let mut writer = Writer::default();
        writer.stamps.extend(Stamp::all(Pad::CLASSIC));
        let key = |key: Key| format!("<dt>{}{}</dt><dd>{}</dd>", symbol(key), key.name(), key.meaning());
        put!(
            out,
            include_str!("page.html"),
            name = Escaped(self.strategy.name()),
            style = concat!(include_str!("viewer.css"), include_str!("page.css")),
            inks = svg::style(None),
            code = include_str!("page.js"),
            board = board::empty(classic::rules(), writer),
            key = Key::all().map(key).join("\n"),
            script = self.script(),
        );
    }

    fn script(&self) -> String {
        let mut html = String::new();
        for (file, source) in self.strategy.sources().enumerate() {
            put!(html, "<h3>{}</h3>\n<ol>\n", Escaped(source.name()));
            for (line, number) in source.text().lines().zip(1..) {
                put!(html, "<li id=\"line-{file}-{number}\">{}</li>\n", Escaped(&line.replace('\t', "    ")));
            }
            html += "</ol>\n";
        }
        html
    }

    fn line_id(&self, line: &Line) -> Option<String> {
        let file = self.strategy.sources().position(|source| source.name() == &*line.file)?;
        Some(format!("line-{file}-{}", line.number))
    }

    /// The slides of one puzzle that starts from `board`, until `token` stops. Tells whether that was all of them.
    pub fn section(
        &self,
        origin: Origin<'_>,
        board: BoardRef<'_>,
        slides: impl IntoIterator<Item = Slide>,
        token: &Token,
        out: &mut Vec<u8>,
    ) -> bool {
        let own = self.start_section(origin, board, out);
        let mut changes = Changes::default();
        let mut slides = slides.into_iter().peekable();
        let rules = slides.peek().map(|slide| slide.scene.board.rules().clone());
        let mut is_whole = true;
        while is_whole && let Some(slide) = slides.next() {
            own.slide(&slide.until(token), &mut changes, out);
            if token.is_stopped()
                && let Some(next) = slides.peek()
            {
                own.slide(&cut_off(next), &mut changes, out);
                is_whole = false;
            }
        }
        self.end_section(board, rules.as_deref(), changes.writer, out);
        is_whole
    }

    /// A section in which only the `first` slide is drawn.
    pub fn outline(
        &self,
        origin: Origin<'_>,
        board: BoardRef<'_>,
        first: &Slide,
        rest: impl Iterator<Item = Listing>,
        out: &mut Vec<u8>,
    ) {
        let own = self.start_section(origin, board, out);
        let mut changes = Changes::default();
        own.slide(first, &mut changes, out);
        for listing in rest {
            put!(out, "<li");
            own.listing(&listing, out);
            put!(out, "</li>\n");
        }
        self.end_section(board, Some(first.scene.board.rules()), changes.writer, out);
    }

    /// The strategy that runs `board` in place of the page's, if one does.
    fn stand_in(&self, board: BoardRef<'_>) -> Option<&Strategy> {
        if board.is_classic() { None } else { self.strategy.stand_in() }
    }

    /// Gives the page of the script that the section's steps come from.
    fn start_section(&self, origin: Origin<'_>, board: BoardRef<'_>, out: &mut Vec<u8>) -> Page<'_> {
        let name = origin.label.map_or_else(|| origin.to_string(), |label| format!("{label} ({origin})"));
        put!(out, "<section>\n<h2>{}</h2>\n<ol>\n", Escaped(&name));
        Page { strategy: self.stand_in(board).unwrap_or(self.strategy) }
    }

    fn end_section(&self, board: BoardRef<'_>, rules: Option<&Rules>, writer: Writer, out: &mut Vec<u8>) {
        put!(out, "</ol>\n");
        if let Some(rules) = rules.filter(|rules| !board.is_classic() || !rules.cosmetics().is_empty()) {
            Self::furniture(self.stand_in(board), rules, writer, out);
        }
        put!(out, "</section>\n");
    }

    /// What the viewer shows for a puzzle that is not classic or has drawings. A `stand_in` has run it, if not the page's script.
    fn furniture(stand_in: Option<&Strategy>, rules: &Rules, mut writer: Writer, out: &mut Vec<u8>) {
        // In the playground, a player may write any digit, whether or not a slide has it.
        let pad = Pad::of(rules);
        writer
            .stamps
            .extend(pad.digits().iter().flat_map(|digit| [Stamp::Entry(digit), Stamp::Mark(digit, pad)]));
        put!(out, "<template>{}", board::empty(rules, writer));
        put!(out, r#"<p id="rules">{}</p></template>"#, Escaped(&rules::described(rules)));
        if let Some(strategy) = stand_in {
            let name = Escaped(strategy.name());
            let script = Page { strategy }.script();
            put!(out, r#"<template data-script="{name}"><div id="script">{script}</div></template>"#);
        }
        put!(out, "\n");
    }

    /// The section of a puzzle that cannot be read.
    pub fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        let board = BoardRef::Classic(&sudocube_core::Board::BLANK);
        self.section(origin, board, [Slide::unreadable(message)], &Token::NEVER, out);
    }

    fn slide(&self, slide: &Slide, changes: &mut Changes, out: &mut Vec<u8>) {
        put!(out, r#"<li data-cells="{}""#, changes.of_cells(&slide.scene));
        self.listing(&slide.listing(), out);
        let [under, over] = layers(slide, &mut changes.writer);
        let words = explanation(slide);
        put!(out, "<template><svg>{under}</svg><svg>{over}</svg><div>{words}</div></template></li>\n");
    }

    /// Ends the open tag of a slide's item, and adds its button.
    fn listing(&self, Listing { title, brief, line, is_routine, depth }: &Listing, out: &mut Vec<u8>) {
        line.iter().flat_map(|line| self.line_id(line)).for_each(|id| put!(out, r#" data-line="{id}""#));
        if *depth > 0 {
            put!(out, r#" class="inner" style="--depth:{depth}""#);
        } else if *is_routine {
            put!(out, r#" class="routine""#);
        }
        put!(out, "><button><b>{}</b> {}</button>", Escaped(title), Escaped(brief));
    }
}

/// The template of a slide that an outline has listed. It has all its cells, and defines all that it draws.
pub fn lone_slide(slide: &Slide) -> String {
    let mut changes = Changes::default();
    let cells = changes.of_cells(&slide.scene);
    let [under, over] = layers(slide, &mut changes.writer);
    let definitions = changes.writer.definitions();
    let words = explanation(slide);
    format!(
        r#"<template data-cells="{cells}"><svg>{definitions}{under}</svg><svg>{over}</svg><div>{words}</div></template>"#
    )
}

/// What lies under the digits, and what lies over them.
fn layers(Slide { scene, .. }: &Slide, writer: &mut Writer) -> [String; 2] {
    [picture::underlay(scene), picture::overlay(scene)].map(|layer| writer.shapes(&layer))
}

/// What stands in for `next` and all after it.
fn cut_off(next: &Slide) -> Slide {
    let words = "The time limit ran out while the steps were being drawn, so the rest are left out.";
    let mut slide = Slide::note(&next.scene.board, "Time limit", words);
    slide.scene.supposed = next.scene.supposed;
    slide
}

fn explanation(Slide { scene, caption, place, line, .. }: &Slide) -> String {
    let Caption { title, action, words, notation, .. } = caption;
    let place = [place.clone()].into_iter().chain(line.as_ref().map(Line::to_string)).join(" · ");
    let tone = if scene.places() { "gain" } else { "loss" };
    let mut html = format!(r#"<p class="place">{}</p><h2>{}</h2>"#, Escaped(&place), Escaped(title));
    for (class, text) in [(tone, action), ("why", words), ("notation", notation)] {
        if !text.is_empty() {
            put!(html, r#"<p class="{class}">{}</p>"#, Escaped(text));
        }
    }
    if !scene.cases.is_empty() {
        let cases = Key::of_cases(scene).map(|(key, label)| format!("<li>{}{label}</li>", symbol(key)));
        put!(html, r#"<ul class="cases">{}</ul>"#, cases.format(""));
    }
    html
}

fn symbol(key: Key) -> String {
    let picture = key.picture();
    let shapes = Writer::default().shapes(&picture.shapes);
    format!(r#"<svg viewBox="{}" aria-hidden="true">{shapes}</svg>"#, svg::view_box(&picture))
}
