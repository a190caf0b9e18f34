use super::{Args, Argument, Parameter};
use crate::{Axis, Board, CONTINUE, Flow, Rating, Sink, variant};

/// Code that finds steps. It reads the board and hands each step to the sink, in its scan order.
pub type Finder<B = Board> = fn(&B, Args, &mut Sink<'_, B>) -> Flow;

/// The calls of other techniques that a group stands for.
pub(super) type Members = fn(Args) -> Vec<(&'static str, Vec<Argument>)>;

/// The axis and the rating of a call whose steps are exactly the singles along that axis.
pub(super) type SinglesAlong = fn(Args) -> (Axis, Rating);

#[derive(Clone, Copy, Debug)]
pub(super) enum Body {
    Finder(Finder),
    Group(Members),
}

/// What one search costs, against asking whether a run is still worth going on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One pass over the board, which costs no more than the asking.
    Scan,
    /// Anything longer.
    Search,
}

/// The name and rating that a technique's steps bear for one value of its first parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// The name, which scripts can call too.
    pub name: &'static str,
    /// The rating of a step that brings none of its own.
    pub rating: Rating,
    pub(super) effort: Effort,
}

impl Pattern {
    /// A pattern with its rating in tenths: 32 for 3.2.
    pub const fn new(name: &'static str, tenths: u64) -> Self {
        Self { name, rating: Rating::from_tenths(tenths), effort: Effort::Search }
    }

    /// Declares that finding it is an [`Effort::Scan`].
    #[doc(hidden)]
    #[must_use]
    pub const fn scanned(mut self) -> Self {
        self.effort = Effort::Scan;
        self
    }
}

/// A technique's entry in the registry: its finder, and all that the reference says of it.
#[derive(Debug)]
pub struct Technique {
    pub(super) own: Pattern,
    pub(super) body: Body,
    pub(super) parameters: &'static [Parameter],
    pub(super) patterns: &'static [Pattern],
    pub(super) singles_along: Option<SinglesAlong>,
    variant_finder: Option<Finder<variant::Board>>,
    family: &'static str,
    description: &'static str,
    other_names: &'static [&'static str],
    examples: &'static [&'static str],
    assumes_unique: bool,
    is_plugin: bool,
    needs_other_rules: bool,
    reads_clues: bool,
}

/// A name of the registry, with whose it is. No two techniques or patterns have the same.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameKey {
    pub(super) name: &'static str,
    pub(super) is_plugin: bool,
}

/// Marks a technique as one of ours, whose steps our own tests audit and a run therefore does not check.
///
/// It is no method, so that a plugin, which sees only the `sudocube` crate, cannot call it.
pub const fn bundled(mut technique: Technique) -> Technique {
    technique.is_plugin = false;
    technique
}

impl Technique {
    /// A technique whose steps `find` finds. They bear `name`, unless it has `patterns`.
    pub const fn new(name: &'static str, find: Finder) -> Self {
        Self::with_body(name, Body::Finder(find))
    }

    /// A name for several calls of other techniques, as `Single` is.
    #[doc(hidden)]
    pub const fn group(name: &'static str, members: Members) -> Self {
        Self::with_body(name, Body::Group(members))
    }

    /// One for clues or sizes that no classic puzzle has. On the classic board it finds nothing.
    #[doc(hidden)]
    pub const fn for_other_rules(name: &'static str, find: Finder<variant::Board>) -> Self {
        let mut technique = Self::new(name, |_, _, _| CONTINUE).on_variants(find);
        technique.needs_other_rules = true;
        technique
    }

    /// One that reasons from what cages, arrows and the like ask of their cells. No other technique sees that.
    #[doc(hidden)]
    pub const fn for_clues(name: &'static str, find: Finder<variant::Board>) -> Self {
        let mut technique = Self::for_other_rules(name, find);
        technique.reads_clues = true;
        technique
    }

    /// Sets its finder for puzzles of other sizes and rules. Without one, it finds nothing there.
    #[doc(hidden)]
    #[must_use]
    pub const fn on_variants(mut self, find: Finder<variant::Board>) -> Self {
        self.variant_finder = Some(find);
        self
    }

    const fn with_body(name: &'static str, body: Body) -> Self {
        Self {
            own: Pattern::new(name, 0),
            body,
            parameters: &[],
            patterns: &[],
            singles_along: None,
            variant_finder: None,
            family: "Other",
            description: "",
            other_names: &[],
            examples: &[],
            assumes_unique: false,
            is_plugin: true,
            needs_other_rules: false,
            reads_clues: false,
        }
    }

    /// Sets the heading that the reference lists it under.
    #[must_use]
    pub const fn family(mut self, family: &'static str) -> Self {
        self.family = family;
        self
    }

    /// Sets its rating in tenths, on Sudoku Explainer's scale: 26 for 2.6.
    #[must_use]
    pub const fn rated(mut self, tenths: u64) -> Self {
        self.own.rating = Rating::from_tenths(tenths);
        self
    }

    /// Sets its parameters, four at most.
    #[must_use]
    pub const fn parameters(mut self, parameters: &'static [Parameter]) -> Self {
        assert!(parameters.len() <= Args::MOST, "a technique takes four parameters at most");
        self.parameters = parameters;
        self
    }

    /// Names and rates its steps by its first parameter, an integer: one pattern for each value, ascending.
    #[must_use]
    pub const fn patterns(mut self, patterns: &'static [Pattern]) -> Self {
        self.patterns = patterns;
        self
    }

    /// Sets what the reference says: a sentence that defines it, then its details and scan order.
    #[must_use]
    pub const fn described(mut self, description: &'static str) -> Self {
        self.description = description;
        self
    }

    /// Sets what else players call it. A script cannot call these names, but is pointed to its own.
    #[must_use]
    pub const fn also_called(mut self, other_names: &'static [&'static str]) -> Self {
        self.other_names = other_names;
        self
    }

    /// Sets positions on which it has a step, each in any one-line format.
    #[must_use]
    pub const fn examples(mut self, examples: &'static [&'static str]) -> Self {
        self.examples = examples;
        self
    }

    /// Marks its steps as resting on uniqueness. It is then asked only if there is exactly one solution.
    #[must_use]
    pub const fn assumes_unique(mut self) -> Self {
        self.assumes_unique = true;
        self
    }

    /// Declares that finding its steps is an [`Effort::Scan`].
    #[doc(hidden)]
    #[must_use]
    pub const fn scanned(mut self) -> Self {
        self.own = self.own.scanned();
        self
    }

    /// Declares that its steps are the singles along an axis, which a sweep can then place all at once.
    #[doc(hidden)]
    #[must_use]
    pub const fn singles_along(mut self, axis_and_rating: SinglesAlong) -> Self {
        self.singles_along = Some(axis_and_rating);
        self
    }

    /// Whether each of its steps is checked before it is used.
    #[doc(hidden)]
    #[inline]
    pub fn is_plugin(&self) -> bool {
        self.is_plugin
    }

    /// Its finder for puzzles of other sizes and rules, if it has one.
    #[doc(hidden)]
    #[inline]
    pub fn variant_finder(&self) -> Option<Finder<variant::Board>> {
        self.variant_finder
    }

    /// Whether it has steps only on puzzles that are not classic.
    #[doc(hidden)]
    pub fn needs_other_rules(&self) -> bool {
        self.needs_other_rules
    }

    /// Whether it was made `for_clues`.
    #[doc(hidden)]
    pub fn reads_clues(&self) -> bool {
        self.reads_clues
    }

    pub(super) fn key(&self) -> NameKey {
        NameKey { name: self.name(), is_plugin: self.is_plugin }
    }

    /// The name that scripts call it by.
    pub fn name(&self) -> &'static str {
        self.own.name
    }

    /// The heading that the reference lists it under.
    pub fn family_name(&self) -> &'static str {
        self.family
    }

    /// What the reference says of it.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// What else players call it.
    pub fn other_names(&self) -> &'static [&'static str] {
        self.other_names
    }

    /// Positions on which it has a step.
    pub fn example_positions(&self) -> &'static [&'static str] {
        self.examples
    }

    /// Whether its steps rest on uniqueness.
    #[inline]
    pub fn is_uniqueness(&self) -> bool {
        self.assumes_unique
    }
}
