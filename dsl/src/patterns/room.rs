//! Proves that a set of truths cannot all be filled, so that a form matches only on a board with no solution.
//!
//! Room to spare is no such flaw. Three digits in four cells can hide a pair and a pointing, and two columns within
//! three rows can be a skyscraper.

use super::deductions::Deductions;
use super::form::Form;
use super::terms::{Condition, Number, Set, Table, Truths, Type};
use crate::syntax::Relation;

/// Whether some of its truths are proved to be more than the digits, cells or houses that they must share out.
pub(super) fn has_too_little_room(form: &Form) -> bool {
    let mut needs = form.set_truths.iter().flat_map(|truths| needs(truths, form));
    needs.any(|Need { truths, room }| {
        let mut solvable = form.clone();
        solvable.conditions.push(Condition::Compare(
            Number::Size(truths),
            Relation::AtMost,
            Number::Size(room),
        ));
        Deductions::of(&solvable).is_contradictory()
    })
}

/// In a solution, each member of `truths` takes a member of `room` for itself.
struct Need {
    truths: Set,
    room: Set,
}

fn needs(truths: &Truths, form: &Form) -> Vec<Need> {
    let candidates = truths.set();
    let mut around = sets_around(&candidates, form);
    let (members, rooms) = match truths {
        Truths::Cells(cells) if Deductions::of(form).houses_of(cells).next().is_some() => {
            around.push(candidates);
            (cells, around)
        }
        Truths::Places { houses: Set::Row(Table::Same, _), digits } => {
            around.push(candidates);
            (digits, around)
        }
        // Houses of one of these kinds share no cell, and any house has a digit once.
        Truths::Places { houses: houses @ Set::Members(variable), digits: Set::Row(Table::Same, _) }
            if matches!(form.types[*variable], Type::Row | Type::Column | Type::Box) =>
        {
            let covers = around.into_iter().filter_map(|set| match set {
                Set::UnionOfRows(Table::Cells, covers) => Some(*covers),
                _ => None,
            });
            (houses, covers.collect())
        }
        Truths::Cells(_) | Truths::Places { .. } => return Vec::new(),
    };
    rooms.into_iter().map(|room| Need { truths: members.clone(), room }).collect()
}

/// The sets that a statement puts `set` within, or makes it equal to.
fn sets_around(set: &Set, form: &Form) -> Vec<Set> {
    let around = form.conditions.iter().filter_map(|condition| match condition {
        Condition::Subset(part, whole) | Condition::Equal(part, whole) if part == set => Some(whole),
        Condition::Equal(whole, part) if part == set => Some(whole),
        _ => None,
    });
    around.cloned().collect()
}
