//! Proves that a body can never match, or that its truths can never give a step. What is not proved is no flaw.

use itertools::Itertools;

use super::deductions::Deductions;
use super::form::{Body, Form, Statement};
use super::room::has_too_little_room;
use super::terms::{Condition, Number, Set, Table, Truth, Truths};
use crate::syntax::Relation;

/// Why a body is useless.
///
/// All but the first two suppose that two rivals share their cell or their digit. That holds on every board, unless
/// its rules tie different digits in different cells, as dots and thermometers do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Flaw {
    /// The statement contradicts itself or those before it.
    NeverMatches,
    /// With the statement, some truths have too little room: three cells of a house with two digits, say.
    TooLittleRoom,
    /// The statement's truth has no rival in some of the others, however indirectly. So one part would do.
    ApartFromTheRest,
    /// The statement's cells have a digit left, whatever is supposed and however the other truths are filled.
    TooManyDigits,
}

impl Body {
    /// The first flaw that can be proved, and the statement at fault.
    pub fn flaw(&self) -> Option<(Flaw, &Statement)> {
        let deductions = Deductions::of(&self.form);
        if deductions.is_contradictory() {
            return Some((Flaw::NeverMatches, self.first_contradiction()));
        }
        if has_too_little_room(&self.form) {
            let statement = self.statements.iter().find(|it| has_too_little_room(&self.up_to(it)))?;
            return Some((Flaw::TooLittleRoom, statement));
        }
        if !self.form.set_truths.is_empty() {
            let statement = self.statements.iter().find(|it| it.set_truths > 0)?;
            return is_one_loose_set(self, &deductions).then_some((Flaw::TooManyDigits, statement));
        }
        let truths = self.form.truths.iter().copied().unique().collect_vec();
        let apart = apart_from_the_first(&truths, &deductions).map(|truth| (Flaw::ApartFromTheRest, truth));
        let (flaw, truth) =
            apart.or_else(|| Some((Flaw::TooManyDigits, loose_cell(&truths, &deductions)?)))?;
        let statement = self.statements.iter().find(|it| self.form.truths[..it.truths].contains(&truth))?;
        Some((flaw, statement))
    }

    /// A statement with which the body is proved contradictory, while it is not with the one before.
    fn first_contradiction(&self) -> &Statement {
        let mut sound = 0;
        let mut contradictory = self.statements.len();
        while contradictory - sound > 1 {
            let middle = (sound + contradictory) / 2;
            if Deductions::of(&self.up_to(&self.statements[middle - 1])).is_contradictory() {
                contradictory = middle;
            } else {
                sound = middle;
            }
        }
        &self.statements[contradictory - 1]
    }
}

/// Whether a candidate of one truth can be one of the other, or its rival.
fn may_touch(one: Truth, other: Truth, deductions: &Deductions<'_>) -> bool {
    let are_disjoint = || deductions.are_disjoint(&one.set(), &other.set());
    !match (one, other) {
        (Truth::Cell(a), Truth::Cell(b)) => {
            deductions.differ(a, b) && deductions.refutes(&Condition::tie(a, Table::Peers, b))
                || are_disjoint()
        }
        (cell @ Truth::Cell(_), Truth::Places { digit, .. })
        | (Truth::Places { digit, .. }, cell @ Truth::Cell(_)) => deductions.lacks(&cell.set(), digit),
        (Truth::Places { digit: x, .. }, Truth::Places { digit: y, .. }) => {
            deductions.differ(x, y) && are_disjoint()
        }
    }
}

/// A truth that no row of touching truths joins to the first.
fn apart_from_the_first(truths: &[Truth], deductions: &Deductions<'_>) -> Option<Truth> {
    let (&first, rest) = truths.split_first()?;
    let mut apart = rest.to_vec();
    let mut joined = vec![first];
    while let Some(truth) = joined.pop() {
        joined.extend(apart.extract_if(.., |other| may_touch(truth, *other, deductions)));
    }
    apart.first().copied()
}

/// A cell with digits to spare. A supposed candidate takes one from it at most, and so does each other truth.
fn loose_cell(truths: &[Truth], deductions: &Deductions<'_>) -> Option<Truth> {
    truths.iter().copied().filter(|truth| matches!(truth, Truth::Cell(_))).find(|&cell| {
        let spare = deductions.sizes.range(&cell.set()).least - 1;
        let touching = truths.iter().filter(|&&other| other != cell && may_touch(cell, other, deductions));
        (touching.take(spare as usize).count() as i64) < spare
    })
}

/// Whether the only truths are cells of one house with more digits than they are many. A supposed candidate takes
/// one digit from them. If they then cannot be filled, neither can some smaller part of them.
fn is_one_loose_set(body: &Body, deductions: &Deductions<'_>) -> bool {
    let ([], [Truths::Cells(cells)]) = (&body.form.truths[..], &body.form.set_truths[..]) else {
        return false;
    };
    let Some(last) = body.statements.last().filter(|_| deductions.houses_of(cells).next().is_some()) else {
        return false;
    };
    let digits = Number::Size(Set::union_of_rows(Table::Digits, cells));
    let mut locked: Form = body.up_to(last);
    locked.conditions.push(Condition::Compare(digits, Relation::AtMost, Number::Size(cells.clone())));
    Deductions::of(&locked).is_contradictory()
}
