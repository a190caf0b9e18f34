//! Puts a deduction into words and arrows.
//!
//! A chain is written in Eureka notation. A net is written as the singles that follow from its assumption, in
//! order, each with the house in which it is hidden; a lemma stands among them with its reason in brackets.

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::{Block, Candidates, Case, Cells, Digits, Effect, Houses, Role, Why};

use super::argument::{argument, as_eureka, emptied, inferences_to_contradiction, main_chain, told_in_order};
use super::deduction::{Branch, Deduction, Form, Inference, Pattern, Reason};
use crate::shared::complexity::rating;

pub(super) fn explain(deduction: &Deduction, why: &mut Why) {
    why.truths(deduction.truths().iter());
    if why.is_read() {
        why.variant(variant(deduction));
        write!(why, "{}", text(deduction));
        why.argument(|| argument(deduction));
        deduction.branches.iter().for_each(|branch| draw(branch, why));
        match deduction.form {
            Form::Chain | Form::Cycle | Form::Contradiction => {}
            Form::Double | Form::Chains(_) | Form::Nets(_) => {
                deduction.branches.iter().filter_map(decided).for_each(|case| why.case(case));
            }
        }
    }
}

/// What a branch supposes, and what it turns on and off.
fn decided(branch: &Branch) -> Option<Case> {
    let start = branch.inferences.iter().min_by_key(|it| it.time)?.node;
    let nodes = branch.inferences.iter().map(|it| it.node);
    let turned =
        |is_on| nodes.clone().filter(|node| node.is_on == is_on).map(|node| node.candidate).collect();
    Some(Case { start: start.candidate, is_on: start.is_on, on: turned(true), off: turned(false) })
}

/// A chain or cycle that is rated below the mixed ones keeps to one digit, or else to bivalue cells.
fn variant(deduction: &Deduction) -> &'static str {
    let nodes: Candidates = deduction.branches[0].inferences.iter().map(|it| it.node.candidate).collect();
    let is_mixed = deduction.rating >= rating(70, deduction.complexity);
    match (deduction.form, is_mixed, nodes.digits().has_several()) {
        (Form::Chain, true, _) => "chain",
        (Form::Chain, false, _) => "X-chain",
        (Form::Cycle, true, _) => "cycle",
        (Form::Cycle, false, true) => "Y-cycle",
        (Form::Cycle, false, false) => "X-cycle",
        (Form::Contradiction, ..) => "contradiction",
        (Form::Double, ..) => "double",
        (Form::Chains(Block::Cell(_)) | Form::Nets(Block::Cell(_)), ..) => "cell",
        (Form::Chains(_) | Form::Nets(_), ..) => "region",
    }
}

fn text(deduction: &Deduction) -> String {
    let branches = &deduction.branches;
    let cases = || branches.iter().map(case).join("; ");
    match deduction.form {
        Form::Chain => main_chain(deduction).to_string(),
        Form::Cycle => format!("{}, a loop", main_chain(deduction)),
        Form::Contradiction => contradiction(branches),
        Form::Double => cases(),
        Form::Chains(root) => {
            let chains = branches.iter().map(|branch| as_eureka(&branch.inferences));
            format!("{}: {}", choice(root), chains.format(" || "))
        }
        Form::Nets(root) => format!("{}: {}", choice(root), cases()),
    }
}

fn choice(root: Block) -> String {
    match root {
        Block::Cell(cell) => format!("whichever digit {cell} holds"),
        Block::House(house, digit) => format!("wherever {digit} lies in {house}"),
    }
}

fn case(branch: &Branch) -> String {
    let end = &branch.inferences[0];
    let last = matches!(end.reason, Reason::Rival(_)).then(|| end.node.to_string());
    consequences(branch.inferences.iter(), last)
}

fn contradiction(branches: &[Branch]) -> String {
    let last = match emptied(branches) {
        Block::House(house, digit) => format!("{digit} has no place in {house}"),
        Block::Cell(cell) => format!("{cell} has no candidate"),
    };
    consequences(inferences_to_contradiction(branches), Some(last))
}

/// `if A then B, C and D`.
fn consequences<'a>(inferences: impl Iterator<Item = &'a Inference>, last: Option<String>) -> String {
    let told = told_in_order(inferences);
    let mut clauses = told.iter().map(|group| clause(group)).chain(last);
    let assumption = clauses.next().unwrap_or_default();
    match list(clauses) {
        rest if rest.is_empty() => format!("{assumption} itself"),
        rest => format!("if {assumption} then {rest}"),
    }
}

/// One node, or the nodes of one lemma.
fn clause(group: &[&Inference]) -> String {
    let gone = || Effect::eliminate_all(group.iter().map(|it| it.node.candidate).collect());
    match &group[0].reason {
        Reason::Last(Block::House(house, _)) => format!("{} ({house})", group[0].node),
        Reason::Pattern(pattern) => format!("{} [{}]", gone(), pattern_text(pattern)),
        Reason::Inner(inner) => format!("{} [{}]", gone(), text(inner)),
        _ => group[0].node.to_string(),
    }
}

fn pattern_text(pattern: &Pattern) -> String {
    let parts = |blocks: [Block; 2]| {
        let mut cells = Cells::NONE;
        let mut houses = Houses::NONE;
        let mut digits = Digits::NONE;
        for block in blocks {
            match block {
                Block::Cell(cell) => cells.insert(cell),
                Block::House(house, digit) => (houses, digits) = (houses.with(house), digits.with(digit)),
            }
        }
        (cells, houses, list(digits))
    };
    match (parts(pattern.truths), parts(pattern.covers)) {
        ((cells, ..), (_, house, digits)) if !cells.is_empty() => {
            format!("in {house}, {cells} hold only {digits}")
        }
        ((_, house, digits), (cells, ..)) if !cells.is_empty() => {
            format!("in {house}, {digits} lie only in {cells}")
        }
        ((_, base, digit), (_, cover, _)) => format!("in {base}, {digit} lies only in {cover}"),
    }
}

/// Colours the nodes and joins each to its parents. A lemma's own chains stay out of the picture.
fn draw(branch: &Branch, why: &mut Why) {
    let mut off = Candidates::NONE;
    for Inference { node, reason, .. } in branch.inferences.iter().sorted_by_key(|it| it.time) {
        why.role(if node.is_on { Role::On } else { Role::Off }, node.candidate);
        match reason {
            Reason::Rival(rival) => why.weak_link(*rival, node.candidate),
            Reason::Last(block) => {
                let rest = (off & block.candidates()) - node.candidate.into();
                rest.iter().for_each(|parent| why.strong_link(parent, node.candidate));
            }
            Reason::Pattern(_) | Reason::Inner(_) => why.role(Role::Extra, node.candidate),
            Reason::Assumed => {}
        }
        if !node.is_on {
            off.insert(node.candidate);
        }
    }
}
