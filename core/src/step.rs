use crate::argument::Argument;
use crate::{AnyBoard, Board, Change, Line, Rating};

/// A deduction with its name, its proof and its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<B: AnyBoard = Board> {
    /// The name of its pattern, whichever call found it.
    pub technique: &'static str,
    /// Which form of its pattern it is, where one name covers several: `type 3`, `region`. Else empty.
    #[doc(hidden)]
    pub variant: &'static str,
    /// What it places or eliminates.
    pub effect: Change<B>,
    /// How hard it is.
    pub rating: Rating,
    /// The blocks that it rests on. Under other rules, also clues and sums.
    pub truths: B::Truths,
    /// Whether it holds only because the puzzle has one solution.
    pub assumes_unique: bool,
    /// Why it holds, on one line, for a player.
    pub text: String,
    /// Whether its text is plain clauses, with semicolons between them, which its words can take as they are.
    #[doc(hidden)]
    pub has_plain_text: bool,
    /// The rules that such a text takes as known, each in a sentence.
    #[doc(hidden)]
    pub rule_sentences: Vec<String>,
    /// Blocks that hold the pattern's candidates and do the eliminating, such as a fish's cover.
    pub covers: B::Truths,
    /// Candidates that play a part. With none, the pattern is the open candidates of the truths.
    pub roles: Vec<(Role, B::Candidates)>,
    /// The links of its chains, in reading order.
    pub links: Vec<Link<B>>,
    /// For an `Assumption`, the steps that led to the contradiction.
    pub inner: Vec<Step<B>>,
    /// For an inner step, the line of the script that took it.
    #[doc(hidden)]
    pub inner_line: Option<Line>,
    /// The board that a sweep found it on, if earlier steps of that sweep have changed what it may name.
    #[doc(hidden)]
    pub found_on: Option<Box<B>>,
    /// For a forcing chain or net, what follows from each supposition.
    #[doc(hidden)]
    pub cases: Vec<Case<B>>,
    /// For a chain, a whip or a net, the course that its text and its links follow.
    #[doc(hidden)]
    pub argument: Option<Box<Argument<B>>>,
    /// Its text in Eureka notation with every digit of each almost locked set, if it has such sets.
    #[doc(hidden)]
    pub eureka: Option<String>,
}

impl<B: AnyBoard> Step<B> {
    /// One that is yet to be explained.
    #[doc(hidden)]
    #[inline]
    pub fn new(technique: &'static str, mut effect: Change<B>, rating: Rating) -> Self {
        effect.rating = None;
        Self {
            technique,
            variant: "",
            effect,
            rating,
            truths: B::Truths::default(),
            assumes_unique: false,
            text: String::new(),
            has_plain_text: false,
            rule_sentences: Vec::new(),
            covers: B::Truths::default(),
            roles: Vec::new(),
            links: Vec::new(),
            inner: Vec::new(),
            inner_line: None,
            found_on: None,
            cases: Vec::new(),
            argument: None,
            eureka: None,
        }
    }

    /// The board that its text and its picture speak of, given the one that it is applied to.
    #[doc(hidden)]
    pub fn board<'a>(&'a self, before: &'a B) -> &'a B {
        self.found_on.as_deref().unwrap_or(before)
    }
}

/// One supposition of a step that tries each of several, and the candidates that it decides.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<B: AnyBoard = Board> {
    pub start: B::Candidate,
    /// Whether `start` is supposed true, or false.
    pub is_on: bool,
    pub on: B::Candidates,
    pub off: B::Candidates,
}

/// The part that a candidate plays in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The body of the pattern.
    Pattern,
    /// What keeps it from being the plain pattern: a fin, a roof's extra digit, a restricted common.
    Extra,
    /// True along a chain, or the first of two colours.
    On,
    /// False along a chain, or the second of two colours.
    Off,
}

/// An inference from one candidate, or group of them, to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link<B: AnyBoard = Board> {
    /// Where it starts.
    pub from: B::Candidates,
    /// Where it ends.
    pub to: B::Candidates,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

impl<B: AnyBoard> Link<B> {
    #[doc(hidden)]
    pub fn new(from: B::Candidates, to: B::Candidates, strong: bool) -> Self {
        Self { from, to, strong }
    }
}
