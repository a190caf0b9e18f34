//! From a `rule` to what the solver reasons with.
//!
//! A rule is compiled for each size of board, length of list and number. Its statements are run once, for all
//! fillings together (`execute`): a variable then holds a function of the digits (`value`), which is kept as a decision
//! diagram (`diagram`). Each `require` leaves an equation or a diagram, and the cells that it depends on say what it
//! becomes (`parts`). Every step is counted, since a rule may come in a stranger's link.

mod automaton;
mod counts;
mod diagram;
mod execute;
mod liveness;
mod look;
mod obeyable;
mod parts;
mod regex;
pub(crate) mod tree;
mod value;
mod wording;

pub(crate) use automaton::{Automaton, digit_of};
pub(crate) use liveness::{mark_needed, read_by};
pub use look::colour_names;
pub(crate) use look::{Figure, Look, Tint};
pub(crate) use parts::Part;
pub(crate) use regex::Regex;
use sudocube_core::variant::Size;
pub(crate) use wording::wording;

use self::diagram::Diagrams;
use crate::{Diagnostic, limits};

/// A checked `rule`.
#[derive(Debug)]
pub(crate) struct CustomRule {
    pub name: String,
    /// Its comment, on one line. It may be empty.
    pub statement: String,
    pub look: Look,
    pub takes_number: bool,
    /// How many variables it needs, its number and those of its loops included.
    pub variable_count: usize,
    pub body: tree::Statement,
    /// Its declaration with each constant written out, so that it stands alone.
    pub text: String,
    /// The error for a puzzle that uses it, if `text` has bytes that could not be decoded.
    pub lost_letter: Option<Diagnostic>,
}

/// All that the compiled form of a clue depends on, beside its rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Usage {
    pub size: Size,
    pub number: i32,
    /// For each place in the list, which of the clue's different cells stands there. They count from 0, in order.
    pub cells: Vec<usize>,
}

/// A rule as it holds for one usage.
#[derive(Debug)]
pub(crate) struct Compiled {
    pub parts: Vec<Part>,
    /// The steps that compiling took.
    pub work: usize,
}

/// Why a clue cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// With the one part of the rule that is to blame, if there is one.
    NoFilling(Option<String>),
    TooManyStates,
    TooMuchWork,
}

type Fallible<T> = Result<T, Fault>;

impl CustomRule {
    /// It gives up after `most_work` steps.
    pub fn compile(&self, usage: &Usage, most_work: usize) -> Fallible<Compiled> {
        let mut diagrams = Diagrams::new(usage.size, most_work);
        let requirements = execute::requirements(self, usage, &mut diagrams)?;
        let parts = parts::of(requirements, &mut diagrams)?;
        let mut work = diagrams.work();
        if !obeyable::may_be_obeyed(&parts, usage, &mut work) {
            return Err(Fault::NoFilling(None));
        }
        Ok(Compiled { parts, work })
    }

    /// Whether it takes no number, and a short search shows that no list of a usual length can obey it on a 9×9.
    pub fn is_never_obeyed(&self) -> bool {
        const LONGEST: usize = 16;
        const MOST_WORK: usize = 20_000;
        let has_no_filling = |length| {
            let usage = Usage { size: Size::CLASSIC, number: 0, cells: (0..length).collect() };
            matches!(self.compile(&usage, MOST_WORK), Err(Fault::NoFilling(_)))
        };
        !self.takes_number && (1..=LONGEST).chain([Size::CLASSIC.area()]).all(has_no_filling)
    }
}

impl Fault {
    /// What is wrong with a clue of the rule `name`, and what to do about it.
    pub fn message(&self, name: &str, usage: &Usage) -> String {
        let cells = match usage.cells.len() {
            1 => "this cell".into(),
            length => format!("these {length} cells"),
        };
        match self {
            Self::NoFilling(None) => format!("no filling of {cells} obeys {name}"),
            Self::NoFilling(Some(cause)) => format!("no filling of {cells} obeys {name}: {cause}"),
            Self::TooManyStates => format!(
                "{name} needs more than {} states on {cells}; use fewer cells, ask for less in each 'require', or keep \
                 its variables small with 'Min', 'mod' or an earlier 'require'",
                limits::RULE_STATES
            ),
            Self::TooMuchWork => format!(
                "{name} takes too many steps to compile on {cells}; use fewer cells or shorter loops, or keep its \
                 variables small with 'Min', 'mod' or an earlier 'require'"
            ),
        }
    }
}
