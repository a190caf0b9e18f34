//! A checked program, unrolled into direct calls: no names, parameters or `for` loops are left.

use std::sync::Arc;

use sudocube_core::registry::Effort;
use sudocube_core::{Axis, BoardRef, Line, Rating, Technique};

use crate::arithmetic::Operator;
use crate::call::Call;
use crate::number::Number;
use crate::source::{Source, Span};
use crate::syntax::{Mode, Relation};

/// The name that the steps of `assume` bear.
pub(crate) const ASSUMPTION: &str = "Assumption";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Action(Action),
    /// The call of a procedure, with its site. Only a plan that is made for profiling keeps these.
    Call(usize, Box<Node>),
    Assign(Slot, Box<Measure>),
    /// Works out one of `Plan::worked_out_ratings`, for the actions that follow.
    WorkOutRating(usize),
    All(Vec<Node>),
    First(Vec<Node>),
    Repeat(Box<Node>, Box<Test>),
    While(Box<Test>, Box<Node>),
    If(Box<Test>, Box<Node>, Box<Node>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub mode: Mode,
    pub finder: Finder,
    /// What `best` looks ahead with, as an index into `Plan::trials`.
    pub ahead: Option<usize>,
    pub labels: Labels,
    /// An index into `Plan::worked_out_ratings`, if its innermost `rated` is not constant.
    pub worked_out_rating: Option<usize>,
    pub site: usize,
    /// If its site is in a unit, the line of the program that leads there.
    pub caller: Option<usize>,
}

/// Where a run keeps a number. There is no recursion, so even a procedure's variable has one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// A variable, by its place among all that the script and its units declare.
    Declared(usize),
    /// An argument or a rating that is not constant, while its procedure or action runs.
    Temporary(usize),
}

/// The number after a `rated`, and where it is kept once it is worked out.
#[derive(Clone, Debug)]
pub(crate) struct WorkedOutRating {
    pub number: Measure,
    pub slot: Slot,
}

/// The technique of an `Available`.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    pub finder: Finder,
    pub site: usize,
}

/// What the innermost `rated` and `as` around an action say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labels {
    pub rating: Option<Rating>,
    pub grade: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finder {
    /// An index into `Plan::searches`.
    Search(usize),
    Assume(Box<Assume>),
    /// A set that has an `assume` in it. Any other is one search.
    Each(Vec<Finder>),
}

impl Finder {
    /// Its searches and assumptions, in order.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Each(parts) => parts,
            Self::Search(_) | Self::Assume(_) => std::slice::from_ref(self),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assume {
    pub body: Node,
    pub order: Order,
    pub rating: Rating,
    pub counter: usize,
}

/// In what order candidates are assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// By row, column and digit, as `assume` does.
    Scan,
    /// As `Refute` does.
    Promise,
}

/// A call, with its places among a run's memos and counts.
#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub call: Call,
    pub effort: Effort,
    pub singles: Option<(Axis, Rating)>,
    pub memo: usize,
    pub counter: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// Holds when the node changes the board.
    Changes(Node),
    Finds {
        finder: Finder,
        site: usize,
    },
    Not(Box<Test>),
    And(Vec<Test>),
    Or(Vec<Test>),
    Solved,
    Classic,
    Stuck,
    Compare(Measure, Relation, Measure),
}

/// A number that may depend on the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Constant(Number),
    Variable(Slot),
    Givens,
    Empty,
    Candidates,
    Steps,
    Rating,
    Pearl,
    Diamond,
    Grade,
    Label,
    /// The steps that bear any of these names, which are sorted.
    Count(Vec<&'static str>),
    Arithmetic(Vec<(Operator, Measure)>),
    /// Asked of the board as it stands, about an index into `Plan::trials`.
    Trial(Question, usize),
    /// Asked after a run, of the puzzle as it began.
    Survey(Question, Survey),
    /// Asked of the board as it stands, about an index into `Plan::counted`.
    Available(usize),
    /// Asked after a run, of the board that it ended on, about the last of the survey's `Plan::counted`.
    LeftAvailable(Survey),
}

/// What running an action on copies of a board can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// 1 if it solves the board, and else 0.
    Solves,
    Backdoor,
}

impl Question {
    /// The highest answer.
    pub const MOST: usize = 3;
}

/// An action with a plan of its own, since the strategy's knows nothing of it.
#[derive(Clone, Debug)]
pub(crate) struct Survey(pub Arc<Plan>);

impl PartialEq for Survey {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Survey {}

/// A place in a script where a technique is called.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub source: Arc<Source>,
    pub span: Span,
    pub line: Line,
}

#[derive(Clone, Debug)]
pub(crate) struct Grade {
    pub name: String,
    pub bound: Option<Rating>,
    pub span: Span,
}

/// How a puzzle's rating and grade follow from its steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scale {
    pub is_sum: bool,
    pub grades: Vec<Grade>,
}

impl Scale {
    /// The first grade whose bound holds `rating`, or else the last.
    pub fn grade_of(&self, rating: Rating) -> usize {
        let holds = |grade: &Grade| grade.bound.is_none_or(|bound| rating <= bound);
        self.grades.iter().position(holds).unwrap_or(self.last_grade())
    }

    pub fn last_grade(&self) -> usize {
        self.grades.len().saturating_sub(1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub body: Node,
    pub scale: Scale,
    /// The number after `rating`. Until the run ends and this is worked out, its rating is that of its hardest step.
    pub formula: Option<Measure>,
    /// The grade of a stuck run, if the scale has one for that.
    pub stuck_grade: Option<usize>,
    pub searches: Vec<Vec<Leaf>>,
    /// The actions that run on a copy, to choose or to measure.
    pub trials: Vec<Node>,
    pub counted: Vec<Counted>,
    pub worked_out_ratings: Vec<WorkedOutRating>,
    /// How many slots of each kind it uses.
    pub declared_slots: usize,
    pub temporary_slots: usize,
    pub sites: Vec<Site>,
    /// The name that each counter counts.
    pub counters: Vec<&'static str>,
    pub memos: usize,
    pub can_assume: bool,
    /// Whether it calls a technique for cages, arrows and the like.
    pub reads_clues: bool,
    /// The `for` loops that have no rounds wherever they are unrolled.
    pub idle_loops: Vec<Site>,
}

impl Plan {
    /// The names that the steps of `finder` can bear.
    pub fn step_names(&self, finder: &Finder) -> Vec<&'static str> {
        match finder {
            Finder::Search(search) => self.searches[*search].iter().map(|leaf| leaf.call.name()).collect(),
            Finder::Assume(_) => vec![ASSUMPTION],
            Finder::Each(parts) => parts.iter().flat_map(|part| self.step_names(part)).collect(),
        }
    }

    /// The techniques that it calls, some more than once.
    pub fn techniques(&self) -> impl Iterator<Item = &'static Technique> + Clone {
        self.searches.iter().flatten().filter_map(|leaf| match &leaf.call {
            Call::Technique(call) => Some(call.technique()),
            Call::Pattern(_) => None,
        })
    }

    /// Whether `node` only tries techniques that find nothing in a classic puzzle.
    pub fn is_for_other_rules(&self, node: &Node) -> bool {
        match node {
            Node::First(nodes) => nodes.iter().all(|node| self.is_for_other_rules(node)),
            Node::Action(Action { finder: Finder::Search(search), .. }) => (self.searches[*search].iter())
                .all(|leaf| matches!(&leaf.call, Call::Technique(call) if call.technique().needs_other_rules())),
            _ => false,
        }
    }

    /// Whether `board` has clues that it could meet only by filling them.
    #[inline]
    pub fn ignores_clues(&self, board: BoardRef<'_>) -> bool {
        !self.reads_clues && matches!(board, BoardRef::General(board) if board.rules().clues().len() > 0)
    }

    /// Whether it was written for classic puzzles: it has techniques for those alone, and none for others alone.
    pub fn is_for_classic(&self) -> bool {
        self.techniques().any(|it| it.variant_finder().is_none())
            && !self.techniques().any(Technique::needs_other_rules)
    }

    /// The calls of `finder`, if all of them find singles.
    pub fn singles(&self, finder: &Finder) -> Option<&[Leaf]> {
        let Finder::Search(search) = finder else { return None };
        Some(&self.searches[*search][..]).filter(|leaves| leaves.iter().all(|leaf| leaf.singles.is_some()))
    }
}

impl Node {
    pub fn has_action(&self) -> bool {
        let mut has_action = false;
        self.for_each_action(&mut |_| has_action = true);
        has_action
    }

    /// Visits each action that works on the real board, in the order written.
    pub fn for_each_action<'a>(&'a self, visit: &mut dyn FnMut(&'a Action)) {
        match self {
            Self::Action(action) => visit(action),
            Self::Assign(..) | Self::WorkOutRating(_) => {}
            Self::Call(_, body) => body.for_each_action(visit),
            Self::All(nodes) | Self::First(nodes) => {
                nodes.iter().for_each(|node| node.for_each_action(visit))
            }
            Self::Repeat(body, until) => {
                body.for_each_action(visit);
                until.for_each_action(visit);
            }
            Self::While(test, body) => {
                test.for_each_action(visit);
                body.for_each_action(visit);
            }
            Self::If(test, then, otherwise) => {
                test.for_each_action(visit);
                then.for_each_action(visit);
                otherwise.for_each_action(visit);
            }
        }
    }
}

impl Test {
    fn for_each_action<'a>(&'a self, visit: &mut dyn FnMut(&'a Action)) {
        match self {
            Self::Changes(node) => node.for_each_action(visit),
            Self::Not(test) => test.for_each_action(visit),
            Self::And(tests) | Self::Or(tests) => tests.iter().for_each(|test| test.for_each_action(visit)),
            Self::Finds { .. } | Self::Solved | Self::Classic | Self::Stuck | Self::Compare(..) => {}
        }
    }
}

impl Relation {
    pub(crate) fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}
