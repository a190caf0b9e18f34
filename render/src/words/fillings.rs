//! Steps that try each way to fill a few cells, as an aligned exclusion does.

use itertools::Itertools;
use sudocube_core::Role;
use sudocube_core::notation::list;
use sudocube_core::variant::{Block, Candidate, Cell};

use super::Sight;
use super::phrase::any_of;

/// More cells than these have too many fillings to list.
const MOST_CELLS: usize = 4;

/// Why a filling is impossible.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Flaw {
    Empties(Cell),
    Repeats,
}

/// Each filling that has a victim repeats a digit, or empties one of the cells that the step marks as extra.
pub(super) fn each_fails(sight: &Sight<'_>) -> Option<String> {
    let others = sight.role(Role::Extra).cells();
    let base = sight.cells - others;
    let holds = sight.houses.is_empty()
        && sight.has_open_truths()
        && sight.step.links.is_empty()
        && sight.rules.kinds().is_empty()
        && (2..=MOST_CELLS).contains(&base.len())
        && !others.is_empty()
        && sight.removes_only(sight.board.open().within(base));
    if !holds {
        return None;
    }
    let flaw = |filling: &[Candidate]| {
        if filling.iter().tuple_combinations().any(|(one, other)| sight.rules.rivals(*one).contains(*other)) {
            return Some(Flaw::Repeats);
        }
        let digits = filling.iter().map(|it| it.digit).collect();
        let mut seeing = (others & sight.common_peers(base) & sight.board.empty()).iter();
        seeing.find(|&cell| sight.board.digits(cell).is_subset(digits)).map(Flaw::Empties)
    };
    let fillings = base.iter().map(|cell| sight.open(Block::Cell(cell)).iter()).multi_cartesian_product();
    let fillings = fillings.filter(|filling| filling.iter().any(|&it| sight.victims.contains(it)));
    let flawed: Vec<_> = fillings.map(|filling| Some((flaw(&filling)?, filling))).collect::<Option<_>>()?;
    let sentence = |(flaw, fillings): (Flaw, Vec<Vec<Candidate>>)| {
        let digits =
            fillings.iter().map(|filling| list(filling.iter().map(|it| it.digit))).join(", or with ");
        match flaw {
            Flaw::Empties(cell) => format!("With {digits}, no digit is left for {cell}."),
            Flaw::Repeats => format!("With {digits}, a house has a digit twice."),
        }
    };
    Some(format!(
        "Try each way to fill {}, in that order, that has {}. {} No such way works, so {}.",
        list(base.iter()),
        any_of(&sight.victims),
        flawed.into_iter().into_group_map().into_iter().sorted().map(sentence).join(" "),
        sight.action(),
    ))
}
