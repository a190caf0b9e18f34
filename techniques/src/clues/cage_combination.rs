use std::cell::OnceCell;

use smallvec::SmallVec;
use sudocube_core::variant::clue::combinations;
use sudocube_core::variant::{Board, ClueId, Digits, SIDE};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Parameter, Technique};

use super::kernel::groups::{Group, is_cage};
use super::kernel::reading::{Reading, Readings};
use super::reasons::{Premises, explain, rating};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 24;
/// As a limit, it stands for any number.
const MOST_COMBINATIONS: u8 = 30;

register! {
    Technique::for_clues("CageCombination", find)
        .family(VARIANT_FAMILY)
        .parameters(&[Parameter::limit("most combinations", 1, MOST_COMBINATIONS), Parameter::limit("most empty cells", 1, 16)])
        .rated(BASE)
        .scanned()
        .also_called(&["Killer Combinations", "Cage Sum"])
        .described(
            "A cage, or any sum of cells that all differ, keeps only the candidates that fit some combination of digits \
             with its total. Its last empty cell is filled. Every second combination that it can still have adds 0.1 \
             to the rating. Takes the cage with the fewest first.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"4"}]}"#,
        ])
}

/// The puzzle's cages.
#[derive(Default)]
struct Cages(OnceCell<Vec<ClueId>>);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let most_combinations = args.integer(0);
    let most_empty = args.integer(1);
    let rules = board.rules();
    if rules.clues().len() == 0 {
        return CONTINUE;
    }
    let cages = sink.memory::<Cages>();
    let cages = cages
        .0
        .get_or_init(|| rules.clues().filter(|(_, clue)| is_cage(rules, clue)).map(|it| it.0).collect());
    let readings = Readings::of(board, sink);
    let readings = readings.borrow();
    let mut found: SmallVec<[(usize, ClueId, &Reading); 32]> = SmallVec::new();
    for &id in cages {
        if !(1..=most_empty).contains(&(rules.cells_of_clue(id) & board.empty()).len()) {
            continue;
        }
        let reading = readings.get(board, id);
        if reading.removes_any() {
            let count = if sink.is_supposing() && most_combinations == usize::from(MOST_COMBINATIONS) {
                1
            } else {
                combination_count(board, id)
            };
            found.extend((count <= most_combinations).then_some((count, id, reading)));
        }
    }
    found.sort_by_key(|&(count, ..)| count);
    found.into_iter().try_for_each(|(count, id, reading)| {
        let effect = reading.effect(board, rules.clue(id).cells());
        sink.offer(effect.rated(rating(BASE, count)), |why| {
            explain(&Premises::of_group(board, &Group::of_clue(rules, id)), why);
        })
    })
}

/// How many sets of the digits that its empty cells still have would do, up to the most that are told apart.
fn combination_count(board: &Board, id: ClueId) -> usize {
    let clue = board.rules().clue(id);
    let placed = board.placed().digits_in(board.rules().cells_of_clue(id));
    let digits: SmallVec<[Digits; SIDE]> =
        clue.cells().iter().map(|&cell| board.digits(cell)).filter(|it| !it.is_empty()).collect();
    let available: Digits = digits.iter().copied().collect();
    let total = clue.equation().map_or(0, |equation| equation.total() - placed.total());
    let sets = combinations::with_total(digits.len(), total).iter().filter(|set| set.is_subset(available));
    sets.take(MOST_COMBINATIONS.into()).count()
}
