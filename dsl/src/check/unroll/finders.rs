//! Unrolls what an action calls: a technique, a set of them, or `assume`.

use itertools::Itertools;
use sudocube_core::Rating;
use sudocube_core::registry::Argument;

use super::{Frame, Unroller};
use crate::call::Callee;
use crate::check::Checked;
use crate::check::tree::{Finder, Statement, TechniqueCall};
use crate::plan::{self, ASSUMPTION, Assume, Leaf, Order};
use crate::source::Span;

/// What tells one call in a script from another.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct SearchKey {
    callee: Callee,
    arguments: Vec<Argument>,
}

impl Unroller<'_> {
    pub(super) fn finder(&mut self, finder: &Finder, span: Span, frame: Frame<'_>) -> Checked<plan::Finder> {
        let mut parts = Vec::new();
        self.for_each_member(finder, span, frame, &mut |this, member, span, frame| {
            parts.push(match member {
                Member::Technique(technique) => plan::Finder::Search(this.search(technique, frame)?),
                Member::Assume(body, order) => this.assumption(body, order, span, frame)?,
            });
            Ok(())
        })?;
        let search =
            |part: &plan::Finder| if let plan::Finder::Search(search) = part { Some(*search) } else { None };
        Ok(match parts.iter().map(search).collect::<Option<Vec<usize>>>() {
            _ if parts.len() == 1 => parts.remove(0),
            None => plan::Finder::Each(parts),
            Some(searches) => plan::Finder::Search(self.joined_search(searches)),
        })
    }

    /// The search that makes the calls of all `searches`, each once.
    fn joined_search(&mut self, searches: Vec<usize>) -> usize {
        *self.joined_searches.entry(searches).or_insert_with_key(|searches| {
            let leaves = searches.iter().flat_map(|&search| &self.plan.searches[search]);
            let leaves = leaves.unique_by(|leaf| leaf.memo).cloned().collect();
            self.plan.searches.push(leaves);
            self.plan.searches.len() - 1
        })
    }

    /// The names that the steps of `finder` can bear, sorted.
    pub(super) fn step_names(
        &mut self,
        finder: &Finder,
        span: Span,
        frame: Frame<'_>,
    ) -> Checked<Vec<&'static str>> {
        let mut names = Vec::new();
        self.for_each_member(finder, span, frame, &mut |this, member, _, frame| {
            match member {
                Member::Technique(technique) => {
                    let search = plan::Finder::Search(this.search(technique, frame)?);
                    names.extend(this.plan.step_names(&search));
                }
                Member::Assume(..) => names.push(ASSUMPTION),
            }
            Ok(())
        })?;
        Ok(names.into_iter().sorted().dedup().collect())
    }

    fn for_each_member(
        &mut self,
        finder: &Finder,
        span: Span,
        frame: Frame<'_>,
        visit: &mut Visit<'_>,
    ) -> Checked<()> {
        match finder {
            Finder::Technique(technique) => visit(self, Member::Technique(technique), span, frame),
            Finder::Assume(body, order) => visit(self, Member::Assume(body, *order), span, frame),
            Finder::Set(set) => set.members.iter().try_for_each(|(member, span)| {
                // Sets of sets can double at each level, so a member counts as a statement.
                let frame = self.enter(*span, Frame { source: &set.source, ..frame })?;
                self.for_each_member(member, *span, frame, visit)
            }),
        }
    }

    fn assumption(
        &mut self,
        body: &Statement,
        order: Order,
        span: Span,
        outer: Frame<'_>,
    ) -> Checked<plan::Finder> {
        let assumptions = outer.assumptions + 1;
        let frame = Frame { assumptions, ..outer.on_a_copy("assume", span)? };
        let deepest_so_far = std::mem::replace(&mut self.deepest_assumption, assumptions);
        let body = self.statement(body, frame)?;
        let rating = assumption_rating(self.deepest_assumption - assumptions);
        self.deepest_assumption = self.deepest_assumption.max(deepest_so_far);
        let counter = index_of(ASSUMPTION, &mut self.plan.counters);
        Ok(plan::Finder::Assume(Box::new(Assume { body, order, rating, counter })))
    }

    fn search(&mut self, technique: &TechniqueCall, frame: Frame<'_>) -> Checked<usize> {
        for (from, to, span) in &technique.arguments {
            frame.value(from, *span)?;
            frame.value(to, *span)?;
        }
        let key = SearchKey {
            callee: technique.callee.clone(),
            arguments: technique.values(frame.variables).unwrap_or_default(),
        };
        if let Some(&known) = self.searches.get(&key) {
            return Ok(known);
        }
        let calls = self.findings.keep(technique.calls(&key.arguments, self.registry, frame.source));
        // Another place that makes the same mistake is to be told so too.
        if calls.is_some() {
            self.searches.insert(key, self.plan.searches.len());
        }
        let leaves = calls.into_iter().flatten().map(|call| Leaf {
            effort: call.effort(),
            singles: call.singles_along(),
            memo: index_of(call.clone(), &mut self.distinct_calls),
            counter: index_of(call.name(), &mut self.plan.counters),
            call,
        });
        let leaves = leaves.collect();
        self.plan.searches.push(leaves);
        Ok(self.plan.searches.len() - 1)
    }
}

/// What a set is made of, once the sets inside it are opened.
enum Member<'a> {
    Technique(&'a TechniqueCall),
    Assume(&'a Statement, Order),
}

type Visit<'v> = dyn FnMut(&mut Unroller<'_>, Member<'_>, Span, Frame<'_>) -> Checked<()> + 'v;

/// On Explainer's scale, one assumption is about a net with extra rules, and each inside it about a nested one.
fn assumption_rating(levels_inside: usize) -> Rating {
    Rating::from_tenths(90 + 15 * levels_inside as u64)
}

fn index_of<T: PartialEq>(item: T, known: &mut Vec<T>) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}
