use std::cell::RefCell;

use sudocube_core::variant::clue::Condition;
use sudocube_core::variant::{Board, Candidates, Cells, Truth};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Parameter, Technique};

use super::kernel::changed_since_miss;
use super::kernel::ledgers::{Derived, MOST_TERMS, derive};
use super::kernel::reading::Reading;
use super::kernel::search::Search;
use super::reasons::{CASES, Finding, Premises};
use crate::intersections::common_rival::common_rivals;
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 36;
const EACH_TERM: u64 = 2;

register! {
    Technique::for_clues("Sums", find)
        .family(VARIANT_FAMILY)
        .parameters(&[Parameter::limit("most terms", 2, MOST_TERMS as u8), CASES])
        .rated(BASE + 2 * EACH_TERM)
        .also_called(&["Algebra", "Hidden Cage", "Parity", "Cage Splitting"])
        .described(
            "Houses and any clues that are sums, such as arrows, little killers and an X, are added and taken away until \
             few empty cells are left. Those keep only the candidates that fit, by bounds, parity or combinations. Each \
             house or clue adds 0.2 to the rating. The search is greedy, and takes the smallest sum first.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R2C1"]]}]}"#,
        ])
}

/// For each limit on the terms, the sums of the board that had these digits placed.
#[derive(Default)]
struct Memory {
    placed: Candidates,
    sums: Vec<(usize, Vec<Derived>)>,
}

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let most_terms = args.integer(0);
    if board.rules().all_clues().all(|(_, clue)| clue.equation().is_none()) {
        return CONTINUE;
    }
    let memory = sink.memory::<RefCell<Memory>>();
    let Memory { placed, sums } = &mut *memory.borrow_mut();
    if std::mem::replace(placed, *board.placed()) != *board.placed() {
        sums.clear();
    }
    let at = sums.iter().position(|(limit, _)| *limit == most_terms).unwrap_or_else(|| {
        sums.push((most_terms, derive(board, most_terms)));
        sums.len() - 1
    });
    let changed = changed_since_miss(board, sink);
    let is_refilled = !changed.is_subset(board.empty());
    for derived in
        sums[at].1.iter().filter(|it| is_refilled || it.cells.iter().any(|&cell| changed.contains(cell)))
    {
        let victims = victims(board, derived);
        if let Some(clue) = (!victims.is_empty()).then(|| derived.ledger.clue(board.rules())).flatten() {
            sink.check_time()?;
            let premises = Premises::of_ledger(board, Truth::Sum(derived.ledger.clone()), &clue);
            let base = BASE + EACH_TERM * derived.term_count() as u64;
            if let Some(finding) = Finding::new(premises, &victims, args.integer(1), base) {
                finding.offer(sink)?;
            }
        }
    }
    CONTINUE
}

/// What a sum removes from its own cells, or else from those that see a digit that it must hold.
fn victims(board: &Board, derived: &Derived) -> Candidates {
    let Derived { sum, cells, .. } = derived;
    let reading = Reading::new(board, cells, |digits| sum.narrow(digits));
    if reading.removes_any() {
        return reading.lost(cells);
    }
    let all: Cells = cells.iter().copied().collect();
    let held = reading.held.unwrap_or_default().iter();
    let pointed: Candidates =
        held.filter_map(|digit| common_rivals(board, digit, board.places(digit) & all)).collect();
    if pointed.is_empty() && derived.is_worth_a_search {
        Search::of_condition(board.rules(), cells, sum).unsupported(board.open())
    } else {
        pointed
    }
}
