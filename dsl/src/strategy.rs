use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use sudocube_core::registry::Registry;
use sudocube_core::variant::Board as Variant;
use sudocube_core::{AnyBoard, Board};

use crate::call::Call;
use crate::check::{Declared, Scope};
use crate::plan::{ASSUMPTION, Plan};
use crate::run::Grader;
use crate::{Bundled, Compiler, Diagnostic, Filter, Playable, Quantity, Report, Runner, Source, TracedStep};

/// A checked script, ready to run on any number of puzzles and threads.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub(crate) name: String,
    pub(crate) plan: Plan,
    pub(crate) sources: Vec<Arc<Source>>,
    pub(crate) constants: Scope,
    pub(crate) declared: Arc<Declared>,
    pub(crate) registry: &'static Registry,
    pub(crate) stand_in: Option<Arc<StandIn>>,
    pub(crate) grader: Option<Arc<Grader>>,
}

/// The bundled script for puzzles that are not classic, which is compiled only once there is one.
#[derive(Debug)]
pub(crate) struct StandIn {
    keeps_calls: bool,
    strategy: OnceLock<Strategy>,
}

impl Compiler {
    /// `strategy` as the default of a command, which leaves puzzles that are not classic to the script `variant`.
    #[must_use]
    pub fn as_default(&self, strategy: Strategy) -> Strategy {
        let stand_in = StandIn { keeps_calls: self.keeps_calls, strategy: OnceLock::new() };
        Strategy { stand_in: Some(Arc::new(stand_in)), ..strategy }
    }
}

impl Strategy {
    // These three name the classic board, so that `strategy.rate(&text.parse()?)` knows what to parse.

    /// Runs it on a classic puzzle and keeps the trace. A [`Runner`] takes any puzzle.
    pub fn solve(&self, puzzle: &Board) -> Report {
        self.runner().solve(puzzle)
    }

    /// The same run without a trace, which is much faster.
    pub fn rate(&self, puzzle: &Board) -> Report {
        self.runner().rate(puzzle)
    }

    /// The first step that it takes from a position. [`Runner::hint`] also tells why there is none.
    pub fn hint(&self, position: &Board) -> Option<TracedStep> {
        self.runner().hint(position).steps.pop()
    }

    /// A runner, which takes options and keeps its memory from one puzzle to the next.
    pub fn runner(&self) -> Runner<'_> {
        Runner::new(Cow::Borrowed(self))
    }

    /// A runner that owns the strategy, to keep in a struct or send to a thread.
    pub fn into_runner(self) -> Runner<'static> {
        Runner::new(Cow::Owned(self))
    }

    /// Checks a condition on the result of a run, such as `(Rating >= 8.3) and (Count(XWing) > 0)`.
    pub fn filter(&self, condition: &str) -> Result<Filter, Diagnostic> {
        Filter::new(self, condition)
    }

    /// Checks a number to work out from the result of a run, such as `Steps - Count(Single)` or `Backdoor(Singles)`.
    pub fn quantity(&self, number: &str) -> Result<Quantity, Diagnostic> {
        Quantity::new(self, number)
    }

    /// The name after `program`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its grades, easiest first.
    pub fn grades(&self) -> impl Iterator<Item = &str> {
        self.plan.scale.grades.iter().map(|grade| grade.name.as_str())
    }

    /// The grade that it gives a stuck run, if it has one for that.
    #[doc(hidden)]
    pub fn stuck_grade(&self) -> Option<&str> {
        self.grades().nth(self.plan.stuck_grade?)
    }

    /// Whether the two rate in the same way, by maximum or by sum, and have grades of the same names.
    #[doc(hidden)]
    pub fn has_scale_of(&self, other: &Self) -> bool {
        self.plan.scale.is_sum == other.plan.scale.is_sum && self.grades().eq(other.grades())
    }

    /// Whether it is made from calls of techniques, and not from a script.
    #[doc(hidden)]
    pub fn is_list_of_techniques(&self) -> bool {
        self.sources.is_empty()
    }

    /// The program's text, then that of each unit.
    #[doc(hidden)]
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().map(|source| &**source)
    }

    /// The strategy that runs in its name on one of the two boards.
    #[doc(hidden)]
    pub fn on<B: Playable>(&self) -> &Self {
        B::strategy(self)
    }

    pub(crate) fn on_variants(&self) -> &Self {
        let Some(StandIn { keeps_calls, strategy }) = self.stand_in.as_deref() else { return self };
        strategy.get_or_init(|| {
            let mut compiler = Compiler::new(self.registry);
            compiler.keeps_calls = *keeps_calls;
            let script = Source::bundled(Bundled::named("variant").expect("it is bundled"));
            compiler.compile(script).expect("the tests compile each bundled script")
        })
    }

    /// The techniques that it calls which find nothing on a puzzle that is not classic, in its order.
    #[doc(hidden)]
    pub fn classic_only(&self) -> Vec<&'static str> {
        let calls = self.on_variants().plan.searches.iter().flatten().filter_map(|leaf| match &leaf.call {
            Call::Technique(call) => Variant::finder(call).is_none().then(|| call.technique().name()),
            Call::Pattern(_) => None,
        });
        calls.unique().collect()
    }

    /// The names that its steps can bear.
    #[doc(hidden)]
    pub fn step_names(&self) -> BTreeSet<&'static str> {
        let mut names = BTreeSet::new();
        self.plan.body.for_each_action(&mut |action| names.extend(self.plan.step_names(&action.finder)));
        names
    }

    /// The same strategy, except that calls whose steps bear one of `names` find nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn without(&self, names: &BTreeSet<&'static str>) -> Self {
        let mut strategy = Self { grader: None, ..self.clone() };
        strategy
            .plan
            .searches
            .iter_mut()
            .for_each(|leaves| leaves.retain(|leaf| !names.contains(leaf.call.name())));
        strategy.plan.can_assume &= !names.contains(ASSUMPTION);
        strategy
    }
}
