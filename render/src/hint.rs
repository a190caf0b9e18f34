//! A hint in words, giving away as much as was asked for.

use std::collections::HashMap;
use std::iter;

use itertools::Itertools;
use sudocube_core::space::Set;
use sudocube_core::variant::Cells;
use sudocube_core::{AnyBoard, Board, Step, Truths};
use sudocube_dsl::{BodyCounts, Playable, TracedStep};

use crate::draw::{Caption, Scene, Tone};
use crate::pointer::Pointer;
use crate::slide::Slides;
use crate::text::{Palette, match_counts, terminal, trace, worded};
use crate::{Mistake, Slide, Suspects, player_name, put};

/// How long the words of a hint's earlier steps may be in its picture, which is then twice as tall as its board.
const MOST_LETTERS: usize = 2500;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Which technique applies.
    Technique,
    /// Also where to look.
    Where,
    /// The whole step.
    Step,
}

/// What there is to say of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint<B: Playable = Board> {
    /// The position that it is about.
    pub position: B,
    /// The steps that can be taken there.
    pub steps: Vec<TracedStep<B>>,
    /// Whether each step builds on those before it. If not, any of them can be taken first.
    pub is_sequence: bool,
    /// What the player must put right first. There are no steps then.
    pub mistakes: Vec<Mistake<B>>,
    /// Why there is no step, or what is wrong with the puzzle.
    pub message: Option<String>,
    /// What to do instead if the position was meant otherwise. It gives the step away.
    pub aside: Option<String>,
    /// Under `--why`, how each body of the patterns that were asked fares.
    #[doc(hidden)]
    pub why: Vec<BodyCounts>,
    /// What may be at fault in a position with no solution.
    #[doc(hidden)]
    pub suspects: Option<Suspects>,
}

impl<B: Playable> Hint<B> {
    /// One with nothing to say yet.
    #[doc(hidden)]
    pub fn new(position: B) -> Self {
        Self {
            position,
            steps: Vec::new(),
            is_sequence: false,
            mistakes: Vec::new(),
            message: None,
            aside: None,
            why: Vec::new(),
            suspects: None,
        }
    }

    /// Each step, with the position that it is taken on.
    pub(crate) fn steps_on_boards(&self) -> impl Iterator<Item = (B, &TracedStep<B>)> {
        let mut board = self.position.clone();
        self.steps.iter().map(move |traced| {
            let before = board.clone();
            if self.is_sequence {
                board.apply(&traced.step.effect);
            }
            (before, traced)
        })
    }

    /// As `sudocube hint` prints it.
    pub fn text(&self, level: Level) -> String {
        self.styled_text(level, false, Palette::PLAIN)
    }

    /// For each step, the cells to highlight at `level`: none for its technique, the houses or the clue to look at, or
    /// those with the cells of its pattern and the cells that it changes.
    pub fn highlights(&self, level: Level) -> Vec<Cells> {
        let cells = |(board, traced): (B, &TracedStep<B>)| {
            let general = board.general();
            let place = || Pointer::at(&board, &traced.step).cells(general.rules());
            match level {
                Level::Technique => Cells::NONE,
                Level::Where => place(),
                Level::Step => {
                    let step = B::general_step(&traced.step);
                    let pattern = general.grounds(&step.truths) & *general.open();
                    let placed = step.effect.placed().map(|placed| placed.cell);
                    place()
                        | (pattern | *step.effect.eliminated()).cells()
                        | placed.into_iter().collect::<Cells>()
                }
            }
        };
        self.steps_on_boards().map(cells).collect()
    }

    /// The technique, the effect and the text of each step, as far as `level` tells them.
    #[doc(hidden)]
    pub fn rows(&self, level: Level) -> impl Iterator<Item = [String; 3]> {
        self.steps_on_boards().map(move |(board, TracedStep { step, .. })| match level {
            Level::Technique => [step.technique.into(), String::new(), String::new()],
            Level::Where => [step.technique.into(), String::new(), Pointer::at(&board, step).to_string()],
            Level::Step => [step.technique.into(), board.effect_text(&step.effect), step.text.clone()],
        })
    }

    /// With colours, the board comes first.
    #[doc(hidden)]
    pub fn styled_text(&self, level: Level, has_words: bool, palette: Palette) -> String {
        let Palette { strong, bad, .. } = palette;
        let mut text = if palette == Palette::COLOURED { self.board(level) } else { String::new() };
        for ((board, step), number) in self.distinct_steps().zip(1..) {
            let technique = step.technique;
            match level {
                Level::Technique => put!(text, "{strong}{technique}{strong:#}\n"),
                Level::Where => {
                    put!(text, "{strong}{technique}{strong:#}  {}\n", Pointer::at(&board, step))
                }
                Level::Step if has_words => worded::step(&board, step, number, palette, &mut text),
                Level::Step => trace::step(&board, step, palette, &mut text),
            }
        }
        self.aside.iter().filter(|_| level == Level::Step).for_each(|aside| put!(text, "{aside}\n"));
        self.message.iter().for_each(|message| put!(text, "{bad}{message}{bad:#}\n"));
        self.why.iter().for_each(|body| match_counts::body(body, palette, &mut text));
        text
    }

    /// Many techniques find the same chain. This has it under the first of their names, which is the easiest.
    fn distinct_steps(&self) -> impl Iterator<Item = (B, &Step<B>)> {
        let mut told: HashMap<Vec<B::Candidates>, Vec<&Step<B>>> = HashMap::new();
        self.steps_on_boards().map(|(board, traced)| (board, &traced.step)).filter(move |&(_, step)| {
            // By their candidates, since the same two places may be all that a row has, and a box too.
            let open = |truth: B::Truth| self.position.candidates_of(&truth) & *self.position.open();
            let mut grounds: Vec<B::Candidates> = step.truths.iter().map(open).collect();
            grounds.sort_by(|one, other| one.iter().cmp(other.iter()));
            grounds.dedup();
            if self.is_sequence || grounds.len() < 2 {
                return true;
            }
            let alike = told.entry(grounds).or_default();
            let is_told_by = |known: &&Step<B>| {
                !(known.links.is_empty() && step.links.is_empty())
                    && known.effect.placed() == step.effect.placed()
                    && step.effect.eliminated().is_subset(known.effect.eliminated())
            };
            let is_new = !alike.iter().any(is_told_by);
            alike.push(step);
            is_new
        })
    }

    /// A slide for each step, or one that says why there is none.
    #[doc(hidden)]
    pub fn slides(&self, level: Level) -> Slides<'_> {
        let board = &self.position;
        if self.steps.is_empty() {
            let title = if self.mistakes.is_empty() { "No hint" } else { "Mistake" };
            let mut slide = Slide::note(board, title, self.message.as_deref().unwrap_or_default());
            slide.scene.shade_cells(Tone::Mistake, self.mistakes.iter().map(Mistake::general_cell).collect());
            self.suspects.iter().for_each(|suspects| slide.shade_suspects(suspects));
            return Box::new(iter::once(slide));
        }
        let steps = self.steps_on_boards().enumerate();
        Box::new(steps.flat_map(move |(at, (board, _))| self.slides_of_step(at, &board, level)))
    }

    /// Those of one of its steps, which is taken on `board`.
    fn slides_of_step(&self, at: usize, board: &B, level: Level) -> Slides<'_> {
        let traced = &self.steps[at];
        let place = format!("Hint {} of {}", at + 1, self.steps.len());
        if level == Level::Step {
            return Slide::of_step(board, traced, place);
        }
        let mut slide = Slide { place, ..Slide::note(board, &player_name(traced.step.technique), "") };
        if level == Level::Where {
            let pointer = Pointer::at(board, &traced.step);
            pointer.show(&mut slide.scene);
            slide.caption.words = pointer.to_string();
        }
        Box::new(iter::once(slide))
    }

    /// The one slide that stands for it: the first, or the last of a sequence that is told in full.
    #[doc(hidden)]
    pub fn picture(&self, level: Level) -> Slide {
        let first = || self.slides(level).next().expect("a hint has a slide");
        let last = self.steps_on_boards().enumerate().last().filter(|&(at, _)| self.is_sequence && at > 0);
        let Some((at, (board, _))) = last else { return first() };
        if level == Level::Step {
            let mut slide = self.slides_of_step(at, &board, level).next().expect("each step has a slide");
            slide.caption.earlier = self.steps_before(at);
            return slide;
        }
        // The board of a later step would give away what the earlier ones do.
        let mut slide = first();
        let told = |[technique, _, place]: [String; 3]| match &*place {
            "" => format!("Then {}.", player_name(&technique)),
            _ => format!("Then {}: {place}.", player_name(&technique)),
        };
        slide.caption.later = self.rows(level).skip(1).map(told).collect();
        slide
    }

    /// The steps of a sequence up to `last`, a paragraph each. They are in words, if a picture has room for those.
    fn steps_before(&self, last: usize) -> Vec<String> {
        let caption = |(board, traced): (B, &TracedStep<B>)| {
            Caption::of_step(&board.general(), &B::general_step(&traced.step), "")
        };
        let captions = self.steps_on_boards().take(last).map(caption).collect_vec();
        let has_room = captions.iter().map(|caption| caption.words.len()).sum::<usize>() <= MOST_LETTERS;
        let paragraph = |(number, caption): (usize, Caption)| {
            let Caption { title, action, words, .. } = caption;
            if has_room {
                format!("{number}. {title}. {words}")
            } else {
                format!("{number}. {title}. {action}.")
            }
        };
        let heading = if has_room {
            "These steps come first. The board shows the candidates that they leave."
        } else {
            "These steps come first. The page, and the hint with words, give their reasons."
        };
        iter::once(heading.into()).chain((1..).zip(captions).map(paragraph)).collect()
    }

    /// The position for a terminal. Several steps would crowd it, so only a lone one is marked.
    fn board(&self, level: Level) -> String {
        match self.steps.len() {
            ..=1 => terminal::board(&self.picture(level).scene),
            _ => terminal::board(&Scene::plain(&self.position.general())),
        }
    }
}
