//! Techniques that a script declares with `pattern`.
//!
//! A pattern only says what to look for. What a match eliminates is worked out from its truths, in
//! `consequences`, so a pattern can be useless but never wrong.
//!
//! | File | Does |
//! |---|---|
//! | `terms`, `form` | A pattern as data: sets, conditions and truths over numbered variables. |
//! | `facts` | Takes conditions apart, as far as possible into ties between two variables. |
//! | `sizes`, `range` | Work out how large each set can be. |
//! | `deductions`, `room`, `flaws` | Prove that a body can never match, or never eliminate. |
//! | `symmetry` | Adds ties that keep one of each family of mirrored matches. |
//! | `order`, `level` | Choose the order in which to bind the variables, and what to look up for each. |
//! | `search`, `evaluate` | Run that on a `grid`. |
//! | `subsets`, `partial`, `lists` | Grow the variables that are sets, prune them, and keep those of each house. |
//! | `consequences`, `fillings` | Work out what the truths of a match rule out. |
//! | `offer` | Makes steps of the matches. |
//! | `explain`, `chain`, `covers`, `almost_locked` | Give a step its text and picture. |
//! | `counts` | Counts the matches that each statement leaves. |
//! | `classic/`, `variant` | The grid of each board. The classic one has a quicker way through the fillings. |

mod almost_locked;
mod chain;
mod classic;
mod consequences;
mod counts;
mod covers;
mod deductions;
mod evaluate;
mod explain;
mod facts;
mod fillings;
mod flaws;
mod form;
mod grid;
mod level;
mod lists;
mod names;
mod offer;
mod order;
mod partial;
mod range;
mod room;
mod search;
mod sizes;
mod subsets;
mod symmetry;
mod terms;
mod variant;

use std::sync::OnceLock;

use sudocube_core::Rating;

pub(crate) use self::classic::ClassicGrid;
pub use self::counts::{BodyCounts, Fates, StatementCount};
pub(crate) use self::flaws::Flaw;
pub(crate) use self::form::{Body, Form, Statement};
pub(crate) use self::grid::Grid;
use self::level::Level;
pub(crate) use self::names::intern;
pub(crate) use self::offer::Asking;
pub(crate) use self::terms::{Condition, Number, Set, Sort, Table, Truth, Truths, Type, Variable};
pub(crate) use self::variant::VariantGrid;

/// A pattern is called slow if a search is likely to take more steps than this, which is some 10 ms.
const SLOW: f64 = 1e6;

/// A checked pattern.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub name: &'static str,
    pub rating: Rating,
    pub bodies: Vec<Body>,
    /// Made when first needed, since a script seldom calls all the patterns of a unit.
    programs: OnceLock<Vec<Program>>,
}

/// The search for one form of a pattern.
#[derive(Debug)]
struct Program {
    truths: Vec<Truth>,
    set_truths: Vec<Truths>,
    /// The conditions that have no variable.
    premises: Vec<Condition>,
    /// One for each variable, in the order in which they are bound.
    levels: Vec<Level>,
    /// After so many levels the truths are known, and the rest need only one way to match.
    deciding_levels: usize,
    /// If all truths are places of one digit, its variable. A digit whose places all lie in a layout is then skipped,
    /// since no match of it could rule anything out.
    only_digit: Option<Variable>,
    /// The tables that it looks anything up in.
    tables: Vec<Table>,
    /// How many steps it is likely to take on a board where singles are stuck.
    cost: f64,
}

impl Pattern {
    pub fn new(name: &'static str, rating: Rating, bodies: Vec<Body>) -> Self {
        Self { name, rating, bodies, programs: OnceLock::new() }
    }

    fn programs(&self) -> &[Program] {
        self.programs.get_or_init(|| self.bodies.iter().map(|body| order::program(&body.form)).collect())
    }

    /// The tables that a grid must have for it.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        self.programs().iter().flat_map(|program| &program.tables).copied()
    }

    pub fn is_slow(&self) -> bool {
        self.programs().iter().map(|program| program.cost).sum::<f64>() > SLOW
    }
}
