//! A deduction in the order in which it is told. Its text and its words both follow this.

use std::rc::Rc;

use itertools::Itertools;
use sudocube_core::Block;
use sudocube_core::argument::{self, Argument, End, Split};

use super::deduction::{Branch, Deduction, Form, Inference, Reason};
use crate::shared::eureka::Eureka;

pub(super) fn argument(deduction: &Deduction) -> Argument {
    let branches = &deduction.branches;
    let nets = || branches.iter().map(|branch| net(branch.inferences.iter(), End::Conclusion)).collect();
    match deduction.form {
        Form::Chain | Form::Cycle => main_chain(deduction).argument(),
        Form::Contradiction => {
            Argument::of(vec![net(inferences_to_contradiction(branches), End::Empty(emptied(branches)))])
        }
        Form::Double => Argument::of(nets()),
        Form::Chains(root) | Form::Nets(root) => {
            Argument { split: Some(Split::Block(root)), branches: nets() }
        }
    }
}

/// The one branch of a chain or a cycle.
pub(super) fn main_chain(deduction: &Deduction) -> Eureka {
    let inferences = &deduction.branches[0].inferences;
    match deduction.form {
        // The victim stands at both ends, and goes without saying.
        Form::Chain if deduction.placed.is_none() => as_eureka(&inferences[1..inferences.len() - 1]),
        _ => as_eureka(inferences),
    }
}

/// `chain` is given from its end back.
pub(super) fn as_eureka(chain: &[Inference]) -> Eureka {
    let mut nodes = chain.iter().rev().map(|inference| inference.node);
    let mut path = Eureka::new(nodes.next().expect("a chain has a node").candidate);
    nodes.for_each(|node| if node.is_on { path.strong(node.candidate) } else { path.weak(node.candidate) });
    path
}

/// The candidate that is both on and off was the last of a block, so that block is empty.
pub(super) fn emptied(branches: &[Branch]) -> Block {
    let on = &branches[0].inferences[0];
    match on.reason {
        Reason::Last(block) => block,
        _ => Block::Cell(on.node.candidate.cell),
    }
}

/// Those that empty the block, from both branches.
pub(super) fn inferences_to_contradiction(branches: &[Branch]) -> impl Iterator<Item = &Inference> {
    let on = branches[0].inferences[0].node;
    branches.iter().flat_map(|branch| &branch.inferences).filter(move |inference| inference.node != on)
}

/// The assumption first, and without the nodes that a rival turns off. The nodes of one lemma stand together.
pub(super) fn told_in_order<'a>(inferences: impl Iterator<Item = &'a Inference>) -> Vec<Vec<&'a Inference>> {
    let told = inferences.filter(|inference| !matches!(inference.reason, Reason::Rival(_)));
    let told = told.sorted_by_key(|it| it.time).dedup_by(|a, b| a.time == b.time).collect_vec();
    told.chunk_by(|a, b| share_a_lemma(a, b)).map(<[_]>::to_vec).collect()
}

fn share_a_lemma(a: &Inference, b: &Inference) -> bool {
    match (&a.reason, &b.reason) {
        (Reason::Pattern(a), Reason::Pattern(b)) => a == b,
        (Reason::Inner(a), Reason::Inner(b)) => Rc::ptr_eq(a, b),
        _ => false,
    }
}

fn net<'a>(inferences: impl Iterator<Item = &'a Inference>, end: End) -> argument::Branch {
    let told = told_in_order(inferences);
    let start = told[0][0].node;
    let inferences = told.iter().filter_map(|group| inference(group)).collect();
    argument::Branch { start: start.candidate.into(), is_on: start.is_on, inferences, end }
}

fn inference(group: &[&Inference]) -> Option<argument::Inference> {
    let decided = group.iter().map(|it| it.node.candidate).collect();
    match &group[0].reason {
        Reason::Last(block) => Some(argument::Inference::Last(*block, decided)),
        Reason::Pattern(pattern) => Some(argument::Inference::Pattern {
            truths: pattern.truths.into_iter().collect(),
            covers: pattern.covers.into_iter().collect(),
            removes: decided,
        }),
        Reason::Inner(inner) => {
            Some(argument::Inference::Lemma { argument: argument(inner), removes: decided })
        }
        Reason::Assumed | Reason::Rival(_) => None,
    }
}
