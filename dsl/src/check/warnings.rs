//! Finds actions that can never fire, because all their searches have just come up empty on the same board,
//! and loops that never run.

use std::collections::BTreeSet;

use crate::plan::{Counted, Finder, Measure, Node, Plan, Test};
use crate::{Diagnostic, Source, limits};

/// Calls, by their memos, that are known to have no step on the board as it stands.
type Dry = BTreeSet<usize>;

/// A warning for each place in a script whose action fires, or whose loop runs, in none of its unrolled copies.
pub(crate) fn never_firing(plan: &Plan, program: &Source) -> Vec<Diagnostic> {
    let mut walk = Walk { plan, can_fire: vec![false; plan.sites.len()] };
    for body in plan.trials.iter().chain([&plan.body]) {
        walk.node(body, &Dry::new());
    }
    let message = "this can never fire: whatever it could find has just been looked for";
    let dead = plan.sites.iter().zip(walk.can_fire).filter(|(_, can_fire)| !can_fire);
    let idle = "this loop has no rounds: 'to' counts up, and 'downto' down";
    let all = dead.map(|(site, _)| (site, message)).chain(plan.idle_loops.iter().map(|site| (site, idle)));
    // A bundled unit is not the writer's to mend.
    let own = all.filter(|(site, _)| site.source.path().is_some() || std::ptr::eq(&*site.source, program));
    own.take(limits::WARNINGS)
        .map(|(site, message)| Diagnostic::warning(&site.source, site.span, message))
        .collect()
}

struct Walk<'a> {
    plan: &'a Plan,
    can_fire: Vec<bool>,
}

/// What is known to be dry after a statement.
struct After {
    if_unchanged: Dry,
    always: Dry,
}

/// What is known to be dry after a condition.
struct Branches {
    if_true: Dry,
    if_false: Dry,
    if_unchanged: Dry,
}

impl Walk<'_> {
    fn finder(&mut self, finder: &Finder, site: usize, dry: &Dry) -> Dry {
        let tried: Dry = match finder {
            Finder::Search(search) => self.plan.searches[*search].iter().map(|leaf| leaf.memo).collect(),
            Finder::Assume(assume) => {
                self.node(&assume.body, &Dry::new());
                Dry::new()
            }
            Finder::Each(parts) => {
                return parts.iter().fold(dry.clone(), |dry, part| self.finder(part, site, &dry));
            }
        };
        self.can_fire[site] |= tried.is_empty() || !tried.is_subset(dry);
        dry | &tried
    }

    fn node(&mut self, node: &Node, dry: &Dry) -> After {
        let mut after = After { if_unchanged: dry.clone(), always: Dry::new() };
        match node {
            Node::Action(action) => after.if_unchanged = self.finder(&action.finder, action.site, dry),
            Node::Call(_, body) => return self.node(body, dry),
            Node::Assign(_, number) => {
                self.measure(number, dry);
                after.always = dry.clone();
            }
            Node::WorkOutRating(index) => {
                self.measure(&self.plan.worked_out_ratings[*index].number, dry);
                after.always = dry.clone();
            }
            Node::All(nodes) => {
                after.always = dry.clone();
                for node in nodes {
                    let next = self.node(node, &after.always);
                    after =
                        After { if_unchanged: &after.if_unchanged | &next.if_unchanged, always: next.always };
                }
            }
            Node::First(nodes) => {
                for node in nodes {
                    after.if_unchanged = self.node(node, &after.if_unchanged).if_unchanged;
                }
            }
            Node::Repeat(body, until) => {
                let round = self.node(body, &Dry::new());
                self.test(until, &round.always);
                after.if_unchanged = dry | &round.if_unchanged;
                if matches!(**until, Test::Stuck | Test::Solved) {
                    after.always = round.if_unchanged;
                }
            }
            Node::While(test, body) => {
                let branches = self.test(test, &Dry::new());
                self.node(body, &branches.if_true);
                after.if_unchanged = dry | &branches.if_unchanged;
                after.always = &branches.if_false & &branches.if_unchanged;
            }
            Node::If(test, then, otherwise) => {
                let branches = self.test(test, dry);
                after.always = &self.node(then, &branches.if_true).always
                    & &self.node(otherwise, &branches.if_false).always;
                after.if_unchanged = branches.if_unchanged;
            }
        }
        after
    }

    fn test(&mut self, test: &Test, dry: &Dry) -> Branches {
        let mut known = Branches { if_true: dry.clone(), if_false: dry.clone(), if_unchanged: dry.clone() };
        match test {
            Test::Changes(node) => {
                let After { if_unchanged, always } = self.node(node, dry);
                known = Branches { if_true: always, if_false: if_unchanged.clone(), if_unchanged };
            }
            Test::Finds { finder, site } => known.if_false = self.finder(finder, *site, dry),
            Test::Not(test) => {
                let Branches { if_true, if_false, if_unchanged } = self.test(test, dry);
                known = Branches { if_true: if_false, if_false: if_true, if_unchanged };
            }
            Test::And(tests) => {
                known.if_true = tests.iter().fold(known.if_true, |dry, test| self.test(test, &dry).if_true);
                known.if_false.clear();
            }
            Test::Or(tests) => {
                known.if_false =
                    tests.iter().fold(known.if_false, |dry, test| self.test(test, &dry).if_false);
                known.if_true.clear();
                if tests.iter().all(|test| matches!(test, Test::Changes(_))) {
                    known.if_unchanged = known.if_false.clone();
                }
            }
            Test::Compare(left, _, right) => {
                self.measure(left, dry);
                self.measure(right, dry);
            }
            Test::Solved | Test::Classic | Test::Stuck => {}
        }
        known
    }

    /// An `Available` that can only be 0 is as useless as an action that cannot fire.
    fn measure(&mut self, measure: &Measure, dry: &Dry) {
        match measure {
            Measure::Arithmetic(operands) => {
                operands.iter().for_each(|(_, operand)| self.measure(operand, dry))
            }
            Measure::Available(index) => {
                let Counted { finder, site } = &self.plan.counted[*index];
                self.finder(finder, *site, dry);
            }
            _ => {}
        }
    }
}
