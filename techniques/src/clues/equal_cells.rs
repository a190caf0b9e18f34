use sudocube_core::variant::{Board, Cells, Digits};
use sudocube_core::variant_steps::{Effect, Sink};
use sudocube_core::{Args, CONTINUE, Flow, Parameter, Rating, Technique};

use super::kernel::changed_since_miss;
use super::kernel::trail::{Cause, Equality, Trail, classes};
use super::kernel::unknown::{Position, Unknown, fewest};
use crate::shared::VARIANT_FAMILY;
use crate::shared::changes::changed_digits;

/// A step that rests on more is too large to read.
const MOST_TRUTHS: usize = 12;
const MOST_HOUSES: u8 = 12;
/// With fewer, none is spent on showing two cells to be equal before the digit of a third is followed.
const HOUSES_FOR_LEMMAS: usize = 4;
const BASE: u64 = 30;
const EACH_HOUSE: u64 = 4;

register! {
    Technique::for_other_rules("EqualCells", find)
        .family(VARIANT_FAMILY)
        .parameters(&[Parameter::limit("most houses", 1, MOST_HOUSES)])
        .rated(BASE + EACH_HOUSE)
        .also_called(&["Colouring an Unknown Digit", "Virtual Clone"])
        .described(
            "Whatever digit a cell holds, each house has it somewhere. Where the cell, and those that a rule makes equal \
             to it, see all of a house but one cell, that cell is equal too; where they leave a few, those point. Equal \
             cells keep only the digits that they share, and that each house has a place for. Each house adds 0.4 to \
             the rating. Takes the step with the fewest first.",
        )
        .examples(&[
            r#"{"size":6,"grid":[[{},{},{},{},{},{}],[{"givenPencilMarks":[1,2]},{},{"givenPencilMarks":[1,3]},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}],[{},{},{},{},{},{}]],"palindrome":[{"lines":[["R1C4","R2C3","R3C2"]]}]}"#,
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let most_houses = args.integer(0);
    let position = Position::new(board);
    let mut equalities = Equality::by_clues(board);
    // Without lemmas, a cell's trail depends only on the places of its own digits, until a cell is filled.
    let changed = changed_since_miss(board, sink);
    let is_known =
        most_houses < HOUSES_FOR_LEMMAS && changed.is_subset(board.empty()) && changed != board.empty();
    let digits = if is_known { changed_digits(board, sink) } else { board.size().digits() };
    let mut trails = Vec::new();
    for _ in 0..1 + most_houses / HOUSES_FOR_LEMMAS * 2 {
        sink.check_time()?;
        let known = equalities.len();
        trails = explore(&position, digits, &mut equalities, most_houses);
        if !trails.is_empty() || equalities.len() == known {
            break;
        }
    }
    trails.sort_by_cached_key(|trail| (trail.house_count(), trail.truths().count()));
    for trail in &trails {
        let rating = Rating::from_tenths(BASE + EACH_HOUSE * trail.house_count() as u64);
        sink.offer(Effect::eliminate_all(trail.victims).rated(rating), |why| trail.explain(&position, why))?;
    }
    CONTINUE
}

/// A trail for each class of cells with one of `digits` whose digit leads to a victim. Adds the equalities that the others show.
fn explore(
    position: &Position<'_>,
    digits: Digits,
    equalities: &mut Vec<Equality>,
    most_houses: usize,
) -> Vec<Trail> {
    let board = position.board;
    let classes = classes(position, equalities);
    let mut trails = Vec::new();
    let mut shown = Vec::new();
    let mut followed = Cells::NONE;
    for first in board.empty().iter().filter(|&cell| board.digits(cell).has_several()) {
        if followed.contains(first) || !board.digits(first).intersects(digits) {
            continue;
        }
        let start = Unknown::in_cell(position, &classes, first);
        followed |= start.cells;
        let mut end = start.clone();
        let path = end.explore(most_houses);
        if end.has_victims() {
            let houses = fewest(path, |houses| start.clone().after(houses).has_victims());
            trails.extend(
                (houses.len() <= most_houses).then(|| Trail::new(position, first, equalities, houses)),
            );
        } else if most_houses >= HOUSES_FOR_LEMMAS {
            for other in (end.cells - start.cells).iter() {
                let houses = fewest(path.clone(), |houses| start.clone().after(houses).cells.contains(other));
                shown.push(Equality { cells: [first, other], cause: Cause::Houses(houses) });
            }
        }
    }
    shown.sort_by_key(|equality| equality.houses().len());
    let mut joined = classes;
    for equality in shown {
        let [one, other] = equality.cells;
        if !joined.around(Cells::only(one)).contains(other) {
            joined.join(equality.cells);
            equalities.push(equality);
        }
    }
    trails.retain(|trail| {
        (1..=most_houses).contains(&trail.house_count()) && trail.truths().count() <= MOST_TRUTHS
    });
    trails
}
