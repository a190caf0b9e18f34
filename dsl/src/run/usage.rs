//! Which calls one run has used. From that, a tuner knows which runs an edit cannot change.

use super::profile::{Cost, Profile};
use super::{Playable, Quantity, Runner};
use crate::plan::{Finder, Measure, Node, Slot, Test};
use crate::{Report, Strategy};

impl Runner<'_> {
    /// `rate`, with the tries and hits of each of [`Strategy::call_offsets`].
    #[doc(hidden)]
    pub fn rate_counting_calls<B: Playable>(&mut self, puzzle: &B) -> (Report<B>, Vec<Cost>) {
        let (plan, memory) = self.parts::<B>();
        memory.profile = Some(Profile::untimed(plan.sites.len()));
        let report = self.rate(puzzle);
        let profile = self.parts::<B>().1.profile.take();
        (report, profile.map(Profile::into_costs).unwrap_or_default())
    }
}

impl Strategy {
    /// For each call, where it starts in the program's text. One in a unit has no offset.
    #[doc(hidden)]
    pub fn call_offsets(&self) -> Vec<Option<usize>> {
        let program = self.sources().next();
        let is_own = |source| program.is_some_and(|program| std::ptr::eq(program, source));
        self.plan.sites.iter().map(|site| is_own(&*site.source).then_some(site.span.start)).collect()
    }

    /// Whether an alternative can matter to the rating or to `quantity` in a run in which none of its calls hits.
    ///
    /// It can by setting a variable, or in a `Backdoor` that is worked out after the run.
    #[doc(hidden)]
    pub fn can_matter_without_hits(&self, quantity: Option<&Quantity>) -> bool {
        let mut measures = self.plan.formula.iter().chain(quantity.map(Quantity::measure));
        let is_mixed = |alternative: &Node| {
            let acts = |node: &Node| matches!(node, Node::Action(_) | Node::Call(..));
            has_part(alternative, &acts)
                && has_part(alternative, &|it| matches!(it, Node::Assign(Slot::Declared(_), _)))
        };
        let has_mixed_alternative =
            |node: &Node| matches!(node, Node::First(all) if all.iter().any(is_mixed));
        let mut bodies = self.plan.trials.iter().chain([&self.plan.body]);
        measures.any(has_survey) || bodies.any(|body| has_part(body, &has_mixed_alternative))
    }
}

fn has_survey(measure: &Measure) -> bool {
    match measure {
        Measure::Arithmetic(operands) => operands.iter().any(|(_, operand)| has_survey(operand)),
        _ => matches!(measure, Measure::Survey(..) | Measure::LeftAvailable(_)),
    }
}

/// Whether `node`, or any in it, is `wanted`.
fn has_part(node: &Node, wanted: &dyn Fn(&Node) -> bool) -> bool {
    wanted(node)
        || match node {
            Node::Action(action) => finder_has_part(&action.finder, wanted),
            Node::Assign(..) | Node::WorkOutRating(_) => false,
            Node::Call(_, body) => has_part(body, wanted),
            Node::All(nodes) | Node::First(nodes) => nodes.iter().any(|node| has_part(node, wanted)),
            Node::Repeat(body, test) | Node::While(test, body) => {
                has_part(body, wanted) || test_has_part(test, wanted)
            }
            Node::If(test, then, otherwise) => {
                test_has_part(test, wanted) || has_part(then, wanted) || has_part(otherwise, wanted)
            }
        }
}

fn test_has_part(test: &Test, wanted: &dyn Fn(&Node) -> bool) -> bool {
    match test {
        Test::Changes(node) => has_part(node, wanted),
        Test::Finds { finder, .. } => finder_has_part(finder, wanted),
        Test::Not(test) => test_has_part(test, wanted),
        Test::And(tests) | Test::Or(tests) => tests.iter().any(|test| test_has_part(test, wanted)),
        Test::Solved | Test::Classic | Test::Stuck | Test::Compare(..) => false,
    }
}

fn finder_has_part(finder: &Finder, wanted: &dyn Fn(&Node) -> bool) -> bool {
    finder.parts().iter().any(|part| matches!(part, Finder::Assume(assume) if has_part(&assume.body, wanted)))
}
