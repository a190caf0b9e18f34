use sudocube_core::variant::Board;
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use super::kernel::groups::{Group, PerGroup, has_no_clues, is_cage};
use super::kernel::reading::Readings;
use super::reasons::{CASES, Finding, MOST_CASES, Plan, Premises, explain, offer_most_telling};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 24;

register! {
    Technique::for_clues("ClueFilling", find)
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .scanned()
        .also_called(&["Arrow Sum", "Min/Max", "Renban Range", "Sandwich Sum", "Thermometer Range", "Whisper Line"])
        .described(
            "A whole line, an arrow, a group of dots or any other clue but a plain cage keeps only the candidates with \
             which it can still be filled, given which of its cells see each other. Every second case of its reason \
             adds 0.1 to the rating. Takes first the clue that removes most for each case.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"]]}]}"#,
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"thermometer":[{"lines":[["R1C1","R2C2","R2C3"]]}]}"#,
        ])
}

/// Why a group rules out candidates of its own cells.
struct Inward(Plan);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let most_cases = args.integer(0);
    if has_no_clues(board) {
        return CONTINUE;
    }
    if sink.is_supposing() && most_cases == usize::from(MOST_CASES) {
        return find_quickly(board, sink);
    }
    let table = PerGroup::<Inward>::of(board, sink);
    let table = table.borrow();
    let finding = |(number, group): (usize, &Group)| {
        let plan = table.get(number, |group| Inward(plan(board, group))).0.within(most_cases)?;
        Some(Finding { premises: Premises::of_group(board, group), plan, base: BASE })
    };
    offer_most_telling(
        table.wholes(board).filter(|(_, group)| !group.is_plain_cage).filter_map(finding).collect(),
        sink,
    )
}

fn plan(board: &Board, group: &Group) -> Plan {
    let victims = group.search(board.rules()).unsupported(&board.live()) & *board.open();
    if victims.is_empty() { Plan::default() } else { Plan::new(&Premises::of_group(board, group), &victims) }
}

/// Under an assumption, each condition takes what it sees at once, and bonds are left to `Neighbour`.
fn find_quickly(board: &Board, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    let readings = Readings::of(board, sink);
    let readings = readings.borrow();
    for (id, clue) in rules.clues().filter(|&(id, _)| rules.cells_of_clue(id).intersects(board.empty())) {
        let reading = readings.get(board, id);
        if reading.removes_any() && !is_cage(rules, clue) {
            let effect = reading.effect(board, clue.cells());
            sink.offer(effect, |why| explain(&Premises::of_group(board, &Group::of_clue(rules, id)), why))?;
        }
    }
    CONTINUE
}
