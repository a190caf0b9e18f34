use std::cell::OnceCell;

use sudocube_core::variant::{Board, Clue, Ledger, Truth, leftovers};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, Flow, Technique};

use super::kernel::same_digits::suspects;
use super::reasons::{CASES, Finding, Plan, Premises, offer_most_telling};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 30;

register! {
    Technique::for_other_rules("Leftovers", find)
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .also_called(&["Law of Leftovers"])
        .described(
            "A run of rows or of columns holds the same digits as as many regions. Where the two almost coincide, the \
             cells that only the lines have match those that only the regions have. Takes first the step that removes \
             most for each case.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{"region":0},{"region":0},{"region":0},{"region":1,"givenPencilMarks":[1,2]}],[{"region":0},{"region":1},{"region":1},{"region":1}],[{"region":2},{"region":2},{"region":3},{"region":3}],[{"region":2},{"region":2},{"region":3},{"region":3}]]}"#,
        ])
}

#[derive(Default)]
struct Memory(OnceCell<Vec<(Ledger, Clue)>>);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let memory = sink.memory::<Memory>();
    let with_clue = |ledger: Ledger| Some((ledger.clone(), ledger.same_digits(board.rules())?));
    let ledgers = memory
        .0
        .get_or_init(|| leftovers::ledgers(board.rules()).into_iter().filter_map(with_clue).collect());
    let findings = ledgers.iter().filter_map(|(ledger, clue)| {
        let suspects = suspects(board, clue.cells())?;
        let premises = Premises::of_ledger(board, Truth::Same(ledger.clone()), clue);
        let plan = Plan::by_moves(&premises, &suspects).within(args.integer(0))?;
        Some(Finding { premises, plan, base: BASE })
    });
    offer_most_telling(findings.collect(), sink)
}
