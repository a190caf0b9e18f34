use std::cell::RefCell;

use arrayvec::ArrayVec;
use sudocube_core::variant::clue::{Condition, Sum};
use sudocube_core::variant::{Board, Candidates, Cells, Digits, Truth};
use sudocube_core::variant_steps::{Effect, Sink, Why};
use sudocube_core::{Args, CONTINUE, Flow, Parameter, Rating, Technique};

use super::kernel::Seen;
use super::kernel::areas::{Area, Balance, Taken};
use super::kernel::groups::has_no_clues;
use super::kernel::reading::Reading;
use super::reasons::{Premises, explain};
use crate::shared::VARIANT_FAMILY;

const MOST_CELLS: u8 = 8;
const ONE_CELL: u64 = 26;
const EACH_FURTHER_CELL: u64 = 4;

register! {
    Technique::for_clues("Innies", find)
        .family(VARIANT_FAMILY)
        .parameters(&[Parameter::limit("most cells", 1, MOST_CELLS), Parameter::limit("most houses", 1, 16)])
        .rated(ONE_CELL)
        .also_called(&["Outies", "Innies and Outies", "Rule of 45"])
        .described(
            "Whole houses have a known total, and taking their cages away leaves a sum over a few cells: innies within \
             them, outies that stick out, or the difference of both. Those cells keep only the candidates that fit, \
             and a digit that they must hold goes from the cells that see its places. \
             The houses are one alone, a run of rows or of columns, or up to three boxes that hang together. Only \
             empty cells count, and each after the first adds 0.4 to the rating. Scans by the number of houses.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2","R2C1"],"value":"7"}]}"#,
        ])
}

/// A balance of an area, for as long as no digit is placed or taken back within the area's reach.
struct Leftover {
    taken: Taken,
    balance: Balance,
    cell_count: usize,
    /// If it is known to have no step, the cells that must change for it to have one.
    quiet_while: Option<Cells>,
}

#[derive(Default)]
struct Memory {
    live: Seen,
    placed: Seen,
    areas: Option<Vec<(Area, Option<Leftovers>)>>,
}

type Leftovers = ArrayVec<Leftover, 3>;

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let (most_cells, most_houses) = (args.integer(0), args.integer(1));
    if has_no_clues(board) {
        return CONTINUE;
    }
    let memory = sink.memory::<RefCell<Memory>>();
    let Memory { live, placed, areas } = &mut *memory.borrow_mut();
    let areas =
        areas.get_or_insert_with(|| Area::all(board.rules()).into_iter().map(|area| (area, None)).collect());
    let (changed, refilled) = (live.update(board.live()), placed.update(*board.placed()));
    for (area, leftovers) in areas.iter_mut() {
        if area.reach.intersects(refilled) {
            *leftovers = None;
        }
        for leftover in leftovers.iter_mut().flatten() {
            leftover.quiet_while.take_if(|cells| cells.intersects(changed | refilled));
        }
    }
    for (area, leftovers) in areas.iter_mut().take_while(|(area, _)| area.houses.len() <= most_houses) {
        for leftover in leftovers.get_or_insert_with(|| leftovers_of(board, area)) {
            if leftover.cell_count <= most_cells && leftover.quiet_while.is_none() {
                offer(board, area, leftover, sink)?;
            }
        }
    }
    CONTINUE
}

fn leftovers_of(board: &Board, area: &Area) -> Leftovers {
    let mut leftovers = Leftovers::new();
    for taken in [Taken::None, Taken::All, Taken::Mostly] {
        match area.balance(board, taken, MOST_CELLS.into()) {
            Some(balance) if leftovers.iter().all(|known| known.balance != balance) => {
                let cell_count = (balance.innies | balance.outies).len();
                leftovers.push(Leftover { taken, balance, cell_count, quiet_while: None });
            }
            _ => {}
        }
    }
    leftovers
}

/// Offers what the sum removes from its own cells, or else from those that see a digit that it must hold.
fn offer(board: &Board, area: &Area, leftover: &mut Leftover, sink: &mut Sink<'_>) -> Flow {
    let Leftover { taken, balance, cell_count, .. } = *leftover;
    let Balance { innies, outies, total } = balance;
    let (rules, rating) =
        (board.rules(), Rating::from_tenths(ONE_CELL + EACH_FURTHER_CELL * (cell_count as u64 - 1)));
    let (sum, cells) = Sum::new([(innies, 1), (outies, -1)], total, rules.all_peers());
    let reading = Reading::new(board, &cells, |digits| sum.narrow(digits));
    let tell = |why: &mut Why| {
        let ledger = area.ledger(board, taken);
        match why.is_read().then(|| ledger.clue(rules)).flatten() {
            Some(clue) => explain(&Premises::of_ledger(board, Truth::Sum(ledger), &clue), why),
            None => why.truth(ledger.into()),
        }
    };
    if reading.removes_any() {
        let effect = reading.effect(board, &cells);
        return sink.offer(effect.rated(rating), tell);
    }
    leftover.quiet_while = Some(innies | outies);
    for digit in reading.held.unwrap_or_default().iter() {
        let seeing = rules.common_peers(board.places(digit) & (innies | outies), board.empty());
        if seeing.intersects(board.places(digit)) {
            leftover.quiet_while = None;
            let effect =
                Effect::eliminate_all(Candidates::of(Digits::only(digit), seeing & board.places(digit)));
            sink.offer(effect.rated(rating), tell)?;
        } else if let Some(watched) = &mut leftover.quiet_while {
            // Another assumption's copy may have the digit in a cell that is filled here.
            let places = board.places(digit) & (innies | outies);
            *watched |=
                places.first().map_or(Cells::NONE, |first| rules.common_peers(places, rules.peers(first)));
        }
    }
    CONTINUE
}
