use std::fmt::{self, Write};

use crate::argument::{Argument, Split};
use crate::space::Set;
use crate::{AnyBoard, Block, Board, Case, Cells, Change, Digit, House, Link, Role, Step, Truths};

/// Takes down why a step holds: its truths, its text (with `write!`) and what to draw.
///
/// A technique gets one only for a step that somebody will look at.
#[derive(Debug)]
pub struct Why<B: AnyBoard = Board> {
    pub(crate) step: Step<B>,
    pub(crate) is_read: bool,
}

impl<B: AnyBoard> Why<B> {
    /// Whether anything but the truths will be used. Text that is costly to build can wait for this.
    pub fn is_read(&self) -> bool {
        self.is_read
    }

    /// What the step does. That may be less than was offered, since a pruned trace keeps only what it needs.
    #[doc(hidden)]
    pub fn effect(&self) -> &Change<B> {
        &self.step.effect
    }

    /// Says which form of its pattern the step is.
    #[doc(hidden)]
    pub fn variant(&mut self, variant: &'static str) {
        self.step.variant = variant;
    }

    /// Adds a block that the step rests on.
    pub fn truth(&mut self, block: B::Truth) {
        self.step.truths.add(block);
    }

    /// Adds several truths.
    pub fn truths(&mut self, blocks: impl IntoIterator<Item = B::Truth>) {
        blocks.into_iter().for_each(|block| self.step.truths.add(block));
    }

    /// Adds blocks that do the eliminating, to be shaded in a picture.
    pub fn covers(&mut self, blocks: impl IntoIterator<Item = B::Truth>) {
        blocks.into_iter().for_each(|block| self.step.covers.add(block));
    }

    /// Gives candidates a role, to be coloured in a picture.
    pub fn role(&mut self, role: Role, candidates: impl Into<B::Candidates>) {
        let candidates = candidates.into();
        match self.step.roles.iter_mut().find(|(known, _)| *known == role) {
            Some((_, known)) => *known = *known | candidates,
            None if self.is_read && !candidates.is_empty() => self.step.roles.push((role, candidates)),
            None => {}
        }
    }

    /// Adds an arrow: if `from` is false, `to` is true.
    pub fn strong_link(&mut self, from: impl Into<B::Candidates>, to: impl Into<B::Candidates>) {
        self.link(Link { from: from.into(), to: to.into(), strong: true });
    }

    /// Adds an arrow: if `from` is true, `to` is false.
    pub fn weak_link(&mut self, from: impl Into<B::Candidates>, to: impl Into<B::Candidates>) {
        self.link(Link { from: from.into(), to: to.into(), strong: false });
    }

    fn link(&mut self, link: Link<B>) {
        if self.is_read && !self.step.links.contains(&link) {
            self.step.links.push(link);
        }
    }

    /// Adds a step taken under an assumption, and its truths.
    #[doc(hidden)]
    pub fn inner(&mut self, step: Step<B>) {
        self.step.truths.add_all(&step.truths);
        self.step.inner.push(step);
    }

    /// Adds one of the cases that the step tries.
    #[doc(hidden)]
    pub fn case(&mut self, case: Case<B>) {
        self.step.cases.push(case);
    }

    /// Takes down the course of the step, in place of any that a chain has given.
    #[doc(hidden)]
    pub fn argument(&mut self, argument: impl FnOnce() -> Argument<B>) {
        self.step.argument = self.is_read.then(|| Box::new(argument()));
    }

    /// The split by `guardians`, without which the truths so far could not be filled.
    #[doc(hidden)]
    pub fn guarded_by(&self, guardians: B::Candidates) -> Split<B> {
        Split::Guardians { pattern: self.step.truths.clone(), guardians }
    }

    /// Gives the explanation once more, in Eureka notation with every digit of each almost locked set.
    #[doc(hidden)]
    pub fn eureka(&mut self, text: impl FnOnce() -> String) {
        self.step.eureka = self.is_read.then(text);
    }

    /// Adds a clause to the explanation. It has no notation but the names of cells, so it serves as words too.
    #[doc(hidden)]
    pub fn clause(&mut self, clause: &str) {
        let joint = if self.step.text.is_empty() { "" } else { "; " };
        self.step.has_plain_text = true;
        write!(self, "{joint}{clause}");
    }

    /// Adds a rule that the clauses take as known, for the words to start with.
    #[doc(hidden)]
    pub fn rule_sentence(&mut self, sentence: String) {
        if !self.step.rule_sentences.contains(&sentence) {
            self.step.rule_sentences.push(sentence);
        }
    }

    /// Appends to the explanation. This is what `write!(why, …)` calls.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        if self.is_read {
            self.step.text.write_fmt(text).expect("a string takes any text");
        }
    }
}

impl Why {
    /// Adds each of these cells as a truth.
    pub fn cell_truths(&mut self, cells: Cells) {
        self.truths(cells.iter().map(Block::Cell));
    }

    /// Adds `digit` in each of these houses as a truth.
    pub fn house_truths(&mut self, digit: Digit, houses: impl IntoIterator<Item = House>) {
        self.truths(houses.into_iter().map(|house| Block::House(house, digit)));
    }
}
