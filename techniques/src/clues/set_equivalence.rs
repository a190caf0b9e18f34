use std::cell::OnceCell;

use itertools::Itertools;
use multiversion::multiversion;
use sudocube_core::variant::{Board, Cells, Digit, House, Ledger, Term, Truth};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use super::kernel::changed_since_miss;
use super::kernel::rings::{Ring, rings};
use super::kernel::same_digits::suspects;
use super::reasons::{CASES, Finding, Plan, Premises};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 56;

register! {
    Technique::for_other_rules("SetEquivalence", find)
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .also_called(&["SET", "Phistomefel Ring"])
        .described(
            "In each of two stacks, take all columns but one. They hold the same digits as one row in each of two bands, \
             and the boxes of those stacks in the other bands. What is left on either side is alike: four blocks of \
             cells, and a ring. It needs boxes, and a board of at most 9×9. Scans by stacks, then bands.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{"value":1,"given":true},{},{},{"value":2,"given":true}],[{},{},{},{}],[{},{},{},{}],[{"value":2,"given":true},{},{},{"value":1,"given":true}]]}"#,
        ])
}

#[derive(Default)]
struct Memory(OnceCell<Vec<Ring>>);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    let memory = sink.memory::<Memory>();
    let placed =
        board.size().digits().iter().map(|digit| (digit, board.placed().places(digit))).collect_vec();
    let changed = changed_since_miss(board, sink);
    for ring in
        memory.0.get_or_init(|| rings(rules)).iter().filter(|it| changed.intersects(it.blocks | it.ring))
    {
        if !is_tight(board, &placed, ring) {
            continue;
        }
        let Some(suspects) = suspects(board, &ring.blocks.iter().chain(ring.ring.iter()).collect_vec())
        else {
            continue;
        };
        let terms = |houses: &[House]| houses.iter().copied().map(Term::House).collect();
        let ledger = Ledger { plus: terms(&ring.columns), minus: terms(&ring.others) };
        let Some(clue) = ledger.same_digits(rules) else { continue };
        let premises = Premises::of_ledger(board, Truth::Same(ledger), &clue);
        if let Some(plan) = Plan::by_moves(&premises, &suspects).within(args.integer(0)) {
            Finding { premises, plan, base: BASE }.offer(sink)?;
        }
    }
    CONTINUE
}

/// Whether some digit, or some side, has so little room that the ring may have a step. Most have none.
#[multiversion(targets("x86_64+popcnt"))]
fn is_tight(board: &Board, placed: &[(Digit, Cells)], ring: &Ring) -> bool {
    /// A missing digit with more spare places than these points at nothing.
    const MOST_SPARE: usize = 2;
    [(ring.blocks, ring.ring), (ring.ring, ring.blocks)].into_iter().any(|(own, other)| {
        let mut cells_needed = 0;
        for &(digit, cells) in placed {
            let places = (board.places(digit) & own).len();
            match (cells & other).len().saturating_sub((cells & own).len()) {
                0 if places > 0 && !board.places(digit).intersects(other) => return true,
                0 => {}
                missing if places <= missing + MOST_SPARE => return true,
                missing => cells_needed += missing,
            }
        }
        cells_needed >= (board.empty() & own).len()
    })
}
