use sudocube_core::variant::{Board, Candidates, ClueId, Digits};
use sudocube_core::variant_steps::{Effect, Sink};
use sudocube_core::{Args, CONTINUE, Flow, Role, Technique};

use super::kernel::groups::{Group, PerGroup, has_no_clues};
use super::kernel::reading::Readings;
use super::reasons::{CASES, Finding, MOST_CASES, Premises, explain, offer_most_telling};
use crate::intersections::common_rival::common_rivals;
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 28;

register! {
    Technique::for_clues("RequiredDigit", find)
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .scanned()
        .also_called(&["Cage Pointing", "Mandatory Inclusion"])
        .described(
            "A candidate that every way to fill a clue rules out is false. Most often each way has some digit, and the \
             candidate sees all its places. Scans the cages, and then takes first the clue that removes most for each \
             case.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}"#,
        ])
}

/// The candidates outside a group, open or not, that all its fillings rule out.
struct Outward(Candidates);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let most_cases = args.integer(0);
    let rules = board.rules();
    if has_no_clues(board) {
        return CONTINUE;
    }
    if sink.is_supposing() && most_cases == usize::from(MOST_CASES) {
        return by_held_digits(board, rules.clues().map(|(id, _)| id), sink);
    }
    let table = PerGroup::<Outward>::of(board, sink);
    let table = table.borrow();
    let cages = table.wholes(board).filter(|(_, group)| group.is_plain_cage);
    by_held_digits(board, cages.map(|(_, group)| group.clues[0]), sink)?;

    let finding = |(number, group): (usize, &Group)| {
        let victims = table.get(number, |group| Outward(ruled_out(board, group))).0 & *board.open();
        (!victims.is_empty())
            .then(|| Finding::new(Premises::of_group(board, group), &victims, most_cases, BASE))?
    };
    offer_most_telling(
        table.wholes(board).filter(|(_, group)| !group.is_plain_cage).filter_map(finding).collect(),
        sink,
    )
}

fn ruled_out(board: &Board, group: &Group) -> Candidates {
    let rules = board.rules();
    let own = board.open().within(group.cells);
    let touched: Candidates = own.iter().map(|candidate| *rules.rivals(candidate)).collect();
    group.search(rules).ruled_out(&board.live(), touched - touched.within(group.cells))
}

/// From the digits that each condition knows itself to hold, with no search.
fn by_held_digits(board: &Board, clues: impl Iterator<Item = ClueId>, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    let readings = Readings::of(board, sink);
    let readings = readings.borrow();
    for id in clues.filter(|&id| rules.cells_of_clue(id).intersects(board.empty())) {
        let places = |digit| board.places(digit) & rules.cells_of_clue(id);
        let mut pointing = Candidates::NONE;
        let mut victims = None;
        for digit in readings.get(board, id).held.unwrap_or_default().iter() {
            if let Some(rivals) = common_rivals(board, digit, places(digit)) {
                *victims.get_or_insert(Candidates::NONE) |= rivals;
                pointing |= Candidates::of(Digits::only(digit), places(digit));
            }
        }
        if let Some(effect) = victims.map(Effect::eliminate_all) {
            sink.offer(effect, |why| {
                why.role(Role::Pattern, pointing);
                explain(&Premises::of_group(board, &Group::of_clue(rules, id)), why);
            })?;
        }
    }
    CONTINUE
}
