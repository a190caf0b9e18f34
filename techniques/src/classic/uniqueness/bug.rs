use sudocube_core::{
    Args, Axis, Board, CONTINUE, Candidates, Cells, Digit, Digits, Flow, Houses, Parameter, Pattern, Rating,
    Sink, Technique,
};

use super::Repairs;
use super::deadly::{Body, Deadly, Deduction};

/// In the order of a cell's houses.
const AXES: [Axis; 3] = [Axis::Box, Axis::Row, Axis::Column];
pub(super) const ONE_CELL: u64 = 56;
pub(super) const SEVERAL_CELLS: u64 = 57;
const SUBSET_SIZES: [usize; 5] = [2, 3, 4, 5, 6];

register! {
    Technique::new("Bug", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("type", 1, 4)])
        .patterns(&[
            Pattern::new("Bug1", ONE_CELL),
            Pattern::new("Bug2", SEVERAL_CELLS),
            Pattern::new("Bug3", SEVERAL_CELLS + 1),
            Pattern::new("Bug4", SEVERAL_CELLS),
        ])
        .assumes_unique()
        .also_called(&["Bivalue Universal Grave"])
        .described(
            "A bivalue universal grave, in which each empty cell has two candidates and each digit two places \
             in a house, cannot have one solution, so one of the candidates that stand in its way is true. Type \
             1: they lie in one cell, which loses the rest. Type 2: they are of one digit, which goes from \
             cells that see them all. Type 3: they lie in one house and make a naked subset with cells that \
             hold all their digits, rated 5.8 for a pair to 6.2 for six digits, the smallest first. Type 4: \
             they lie in two cells of a house that share one other digit, and those cells lose the rest. Sudoku \
             Explainer tries the types in the order 1, 2, 4, 3.",
        )
        .examples(&[
            ":0000:x:+7+52+83.9+6..+6+4+2..+87..81..7+52..4+79+8+23.68+2+6..3.+9..9+3.+7.+2+482.+85...+3+9+4+3571+9+6+8+2+6.9+32+84..:159 166 199::",
            ":0000:x:+9.4..+8+3+6...+81+3+94+253.+2.6+4+98..8..+4..9+6.+3.+9.7.4+8+1+4+9+8562+7+3+59+1.82.3+4+8.349+5.1+2+42....8+5+9:712 732::",
            ":0000:x:8+5.+2.+46+71+7+6..+8.+5+2+441+25+67+9+8+3.+4...+83+6.3+864...5..9.+6...+48+63+18+2549+7+5+7+834+92+16+92+47+1+6+8+3+5:945::",
            ":0000:x:8+5.+2.+46+71+7+6..+8.+5+2+441+25+67+9+8+3.+4...+83+6.3+864...5..9.+6...+48+63+18+2549+7+5+7+834+92+16+92+47+1+6+8+3+5:945::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    find_with(Repairs::On, board, args, sink)
}

pub(super) fn find_with(repairs: Repairs, board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let Some(extras) = extras_of_grave(board, repairs) else { return CONTINUE };
    let grave = Deadly { body: Body::Grave { extras }, roof: extras.cells(), extras: extras.digits() };
    let mut offer = |deduction, tenths| grave.offer(board, deduction, Rating::from_tenths(tenths), sink);
    match (args.integer(0), grave.roof.has_several()) {
        (1, false) => offer(Deduction::OneCell, ONE_CELL),
        (2, true) if !grave.extras.has_several() => offer(Deduction::OneDigit, SEVERAL_CELLS),
        (3, true) if grave.extras.has_several() => {
            let mut subsets = |size, house| {
                grave.for_each_naked(board, house, size, |cells, digits| {
                    if board.open().digits_in(cells) != digits {
                        return CONTINUE;
                    }
                    let houses = Houses::only(house);
                    offer(Deduction::Naked { houses, cells, digits }, SEVERAL_CELLS + size as u64 - 1)
                })
            };
            match repairs {
                Repairs::On => SUBSET_SIZES
                    .into_iter()
                    .try_for_each(|size| grave.roof_houses().try_for_each(|house| subsets(size, house))),
                Repairs::Off => grave
                    .roof_houses()
                    .try_for_each(|house| SUBSET_SIZES.into_iter().try_for_each(|size| subsets(size, house))),
            }
        }
        (4, true) => {
            let shared = grave.roof.iter().fold(!grave.extras, |shared, cell| shared & board.digits(cell));
            let locked = grave.locked(board, shared).filter(|_| !shared.has_several());
            locked.map_or(CONTINUE, |deduction| offer(deduction, SEVERAL_CELLS))
        }
        _ => CONTINUE,
    }
}

/// The candidates without which the board would be a grave.
///
/// Where a digit has other than two places in a house, and only one of them is in a cell with candidates to
/// spare, that one must be an extra. If only one digit is ever out of line, the repairs add all such places.
fn extras_of_grave(board: &Board, repairs: Repairs) -> Option<Candidates> {
    let crowded = board.empty() - board.cells_with(2);
    if !may_all_have_extras(board, crowded) {
        return None;
    }
    let mut extras = Candidates::NONE;
    let mut suspects = Candidates::NONE;
    for digit in Digit::ALL {
        let places = board.places(digit);
        for (at, axis) in AXES.into_iter().enumerate() {
            let mut irregular = places - places.paired_along(axis);
            while let Some(cell) = irregular.first() {
                let house = cell.houses()[at].cells();
                let spare = irregular & house & crowded;
                spare.first()?;
                suspects[digit] |= spare;
                extras[digit] |= if spare.has_several() { Cells::NONE } else { spare };
                irregular -= house;
            }
        }
    }
    if repairs == Repairs::On && !extras.is_empty() && !suspects.digits().has_several() {
        extras = suspects;
    }
    let mut grave = board.clone();
    grave.eliminate(&extras);
    let is_paired = |places: Cells| AXES.iter().all(|&axis| places.paired_along(axis) == places);
    let is_grave =
        grave.cells_with(2) == board.empty() && Digit::ALL.iter().all(|&it| is_paired(grave.places(it)));
    (is_grave && !extras.is_empty()).then_some(extras)
}

/// A quick test that most boards fail: each crowded cell is the only one in a house with one of its digits, or
/// they all share a digit.
fn may_all_have_extras(board: &Board, crowded: Cells) -> bool {
    let alone = |digit: Digit| {
        let places = board.places(digit) & crowded;
        if places == crowded { places } else { super::alone_in_a_house(places) }
    };
    Digits::ALL.iter().map(alone).collect::<Cells>() == crowded
}
