//! Steps in a book: the example that opens a teaching chapter, and the key step of each answer.

use itertools::Itertools;
use sudocube_core::Step;
use sudocube_core::variant::Truth;
use sudocube_dsl::Playable;

use super::artwork::Artwork;
use super::black_ink;
use super::boards::SOLUTION_CELL;
use super::column::Column;
use super::entry::Entry;
use super::layout::{Frame, Page};
use super::sheet::Style;
use crate::Slide;
use crate::draw::units::CELL;
use crate::draw::{Caption, Key, Look, Picture, Tone};

/// The least side of a cell in the picture of a step.
const STEP_CELL: f32 = 18.0;
/// An example gains little from a wider board, and an answer from one wider than the second.
const AMPLE_EXAMPLE: f32 = 360.0;
const AMPLE_ANSWER: f32 = 270.0;
/// Between the parts of an answer.
const GAP: f32 = 10.0;
/// Words need a column this wide, in font sizes.
const NARROWEST_COLUMN: f32 = 11.0;

/// A line of the key to a picture.
struct Symbol {
    artwork: Artwork,
    meaning: String,
    /// How the page that steps through a trace puts it.
    usual_meaning: Option<&'static str>,
}

impl Symbol {
    fn new(artwork: Artwork, key: Key, label: String, is_sum: bool) -> Self {
        let meaning = match key {
            Key::Case(_) => return Self { artwork, meaning: label, usual_meaning: None },
            Key::Truth if is_sum => "The cells that the step draws its conclusion from.",
            Key::Cover if is_sum => "The cells that they are compared with.",
            Key::Truth => "Look here first: the pattern lies in these cells.",
            Key::Cover => "Then look here: the pattern rules digits out in this area.",
            Key::Arrow { is_strong: true } => {
                "If the mark at its tail is wrong, the one at its tip is right."
            }
            Key::Arrow { is_strong: false } => {
                "If the mark at its tail is right, the one at its tip is wrong."
            }
            Key::Marker(Look::On) => "A mark that is right, if the first supposition holds.",
            Key::Marker(Look::Off) => "A mark that is wrong, if the first supposition holds.",
            Key::Marker(Look::Extra) => {
                "A mark that spoils the pattern, or at which the argument splits or ends."
            }
            Key::Marker(_) => key.meaning(),
        };
        Self { artwork, meaning: meaning.into(), usual_meaning: Some(key.meaning()) }
    }
}

/// A step as a picture, with the meanings of its symbols.
struct Drawing {
    artwork: Artwork,
    symbols: Vec<Symbol>,
}

impl Drawing {
    /// The scale nearest to a board this wide that keeps the type legible and fits the page.
    fn scale(&self, side: f32, page: Page) -> f32 {
        let least = self.artwork.legible_scale(page).max(STEP_CELL / CELL);
        (side / self.artwork.side()).max(least).min(page.grid(1).scale(&self.artwork))
    }
}

/// The picture of a step, with its words.
pub struct Illustration {
    /// The name of its step.
    pub(super) technique: &'static str,
    with_marks: Drawing,
    /// For a page on which pencil marks would be too small.
    without_marks: Drawing,
    caption: Caption,
}

impl Illustration {
    /// That of a step, on the position before it.
    pub fn new<B: Playable>(board: &B, step: &Step<B>, has_colour: bool) -> Self {
        let Slide { scene, caption, .. } = Slide::of_lone_step(board, step);
        let is_sum =
            B::general_step(step).truths.iter().any(|it| matches!(it, Truth::Sum(_) | Truth::Same(_)));
        let artwork = |mut picture: Picture| {
            if !has_colour {
                black_ink::restyle_shades(&mut picture);
            }
            Artwork::new(picture)
        };
        let board_artwork = |mut picture: Picture| {
            if !has_colour {
                black_ink::restyle_clues(&mut picture, scene.board.rules());
            }
            artwork(picture)
        };
        let symbol = |(key, label): (Key, String)| Symbol::new(artwork(key.picture()), key, label, is_sum);
        let with_marks = Drawing {
            artwork: board_artwork(Picture::printed(&scene, true)),
            symbols: Key::of_scene(&scene).map(symbol).collect(),
        };

        let shaded = scene.without_markers();
        let shades = [(Tone::Truth, Key::Truth), (Tone::Cover, Key::Cover)];
        let shown =
            shades.into_iter().filter(|(tone, _)| shaded.shades.iter().any(|shade| shade.tone == *tone));
        let changed = Symbol {
            artwork: artwork(Picture::of_shade(Tone::Mistake)),
            meaning: "The step changes this cell.".into(),
            usual_meaning: None,
        };
        let mut picture = Picture::printed(&shaded, false);
        picture.remove_pencil_marks();
        let without_marks = Drawing {
            artwork: board_artwork(picture),
            symbols: shown.map(|(_, key)| symbol((key, String::new()))).chain([changed]).collect(),
        };
        Self { technique: step.technique, with_marks, without_marks, caption }
    }

    /// How wide a board its pencil marks need, if this page has no room for that.
    pub(super) fn side_beyond(&self, page: Page) -> Option<f32> {
        let artwork = &self.with_marks.artwork;
        Some(artwork.side() * artwork.legible_scale(page)).filter(|&side| side > page.grid(1).side)
    }

    fn drawing(&self, page: Page) -> &Drawing {
        if self.side_beyond(page).is_some() { &self.without_marks } else { &self.with_marks }
    }
}

/// Where the parts of an answer go, from the top left corner of its step.
struct Answer<'a> {
    step: &'a Artwork,
    step_scale: f32,
    solution: Frame,
    /// The first of the words, which stand in a narrow column beside a board.
    narrow_lines: Vec<String>,
    narrow_left: f32,
    narrow_top: f32,
    /// The rest of them, below both boards.
    wide_lines: Vec<String>,
    wide_top: f32,
}

impl<'a> Column<'_, 'a> {
    /// A step as large as the rest of the page allows, above its words and its key.
    pub fn example(&mut self, step: &'a Illustration) {
        let (size, room) = (self.text_size(), self.pages.room());
        let (plain, small) = (Style::plain(size), Style::faint(self.pages.page.legible(size - 1.5)));
        let drawing = step.drawing(self.pages.page);
        let words = self.pages.glossary.get(&step.caption.words);
        let indent = 2.6 * small.size;
        let key = drawing.symbols.iter().map(|symbol| {
            let meaning = self.pages.glossary.get_reworded(&symbol.meaning, symbol.usual_meaning);
            (&symbol.artwork, self.pages.lines(&meaning, small, room - indent))
        });
        let key = key.filter(|(_, lines)| !lines.is_empty()).collect_vec();
        let key_height = key.iter().map(|(_, lines)| lines.len()).sum::<usize>() as f32 * small.leading();
        let below = self.height_of(&words, plain) + key_height + 2.0 * size;

        let scale = drawing.scale((self.space_left() - below).min(AMPLE_EXAMPLE), self.pages.page);
        let board = drawing.artwork.size * scale;
        self.make_room(board.y);
        let frame = Frame { left: self.pages.left() + (room - board.x) / 2.0, top: self.y, scale };
        self.pages.sheet().pictures.push((&drawing.artwork, frame));
        self.y += board.y + size;
        self.paragraph(&words, plain);
        for (symbol, lines) in key {
            self.make_room(small.leading());
            let frame =
                Frame { left: self.pages.left(), top: self.y + 0.5, scale: small.leading() / symbol.size.y };
            self.pages.sheet().pictures.push((symbol, frame));
            self.lines(&lines, small, indent);
        }
        self.y += size;
    }

    /// The key step with the solution and its words, all on one page if they fit.
    pub fn answer(&mut self, entry: &'a Entry, step: &'a Illustration, number: u64) {
        let size = self.pages.page.legible(self.text_size() - 1.0);
        self.make_room(self.answer_height(entry, step));
        let answer = self.arrange(entry, step);
        let (left, top) = (self.pages.left(), self.y + self.answer_caption_height());
        let title = self.pages.glossary.get(&step.caption.title);
        let runs = [(&*number.to_string(), Style::bold(size + 1.0)), (&title, Style::plain(size))];
        self.pages.runs(&runs, [left, top - 0.55 * size], self.pages.room());
        self.pages.sheet().pictures.push((answer.step, Frame { left, top, scale: answer.step_scale }));

        // On a low page, a solution below its step goes on to the next.
        self.y = top + answer.solution.top;
        self.make_room(entry.solution.size.y * answer.solution.scale);
        let top = self.y - answer.solution.top;
        let solution =
            Frame { left: self.pages.left() + answer.solution.left, top: self.y, ..answer.solution };
        self.pages.sheet().pictures.push((&entry.solution, solution));

        let page_count = self.pages.sheets.len();
        self.y = top + answer.narrow_top;
        self.lines(&answer.narrow_lines, self.answer_style(), answer.narrow_left);
        if self.pages.sheets.len() == page_count {
            self.y = top + answer.wide_top;
        }
        self.lines(&answer.wide_lines, self.answer_style(), 0.0);
        self.y += 0.8 * size;
    }

    pub fn answer_height(&self, entry: &Entry, step: &Illustration) -> f32 {
        let answer = self.arrange(entry, step);
        self.answer_caption_height()
            + answer.wide_top
            + answer.wide_lines.len() as f32 * self.answer_style().leading()
    }

    fn answer_caption_height(&self) -> f32 {
        1.5 * self.text_size()
    }

    fn answer_style(&self) -> Style {
        Style::plain(self.pages.page.legible((self.text_size() - 2.0).max(8.0)))
    }

    /// The solution stands beside the step, above the words. If the step is too wide for that, it stands below, beside the words.
    fn arrange<'s>(&self, entry: &Entry, step: &'s Illustration) -> Answer<'s> {
        let (page, room) = (self.pages.page, self.pages.room());
        let drawing = step.drawing(page);
        let half_page = (page.bottom() - page.top()) / 2.0 - 4.0 * self.text_size();
        let step_scale = drawing.scale(half_page.min(0.62 * room).min(AMPLE_ANSWER), page);
        let step_size = drawing.artwork.size * step_scale;

        let least_scale = (SOLUTION_CELL / CELL).max(entry.solution.legible_scale(page));
        let least_side = entry.solution.side() * least_scale.min(page.grid(1).scale(&entry.solution));
        let beside = room - step_size.x - GAP;
        let style = self.answer_style();
        let narrowest = NARROWEST_COLUMN * style.size;
        let is_beside = beside >= least_side.max(narrowest);
        let side = if is_beside { beside.min(0.45 * step_size.y).max(least_side) } else { least_side };
        let scale = side / entry.solution.side();
        let solution = if is_beside {
            Frame { left: room - beside, top: 0.0, scale }
        } else {
            Frame { left: room - side, top: step_size.y + GAP / 2.0, scale }
        };
        let boards_end = step_size.y.max(solution.top + side);

        let (narrow_left, narrow_top) =
            if is_beside { (solution.left, side + GAP / 3.0) } else { (0.0, solution.top) };
        let width = if is_beside { beside } else { room - side - GAP };
        let words = self.pages.glossary.get(&step.caption.words);
        let mut narrow_lines = Vec::new();
        if width >= narrowest {
            narrow_lines = self.pages.lines(&words, style, width);
            narrow_lines.truncate(((boards_end - narrow_top) / style.leading()).ceil() as usize);
        }
        let rest = narrow_lines.iter().fold(&*words, |rest, line| &rest.trim_start()[line.len()..]);
        Answer {
            step: &drawing.artwork,
            step_scale,
            solution,
            wide_lines: self.pages.lines(rest, style, room),
            wide_top: boards_end.max(narrow_top + narrow_lines.len() as f32 * style.leading()),
            narrow_lines,
            narrow_left,
            narrow_top,
        }
    }
}
