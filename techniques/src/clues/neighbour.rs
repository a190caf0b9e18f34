use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::variant::rules::{Bond, Tie};
use sudocube_core::variant::{Block, Board, Candidates, Cell, Cells, Digits};
use sudocube_core::variant_steps::{Effect, Sink, Why};
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use crate::shared::VARIANT_FAMILY;
use crate::shared::changes::changed_cells;

register! {
    Technique::for_other_rules("Neighbour", find)
        .family(VARIANT_FAMILY)
        .rated(24)
        .scanned()
        .also_called(&["Kropki Pair", "Whisper Pair", "Non-Consecutive Forcing Cell"])
        .described(
            "Where a dot, a line or a rule such as non-consecutive ties two cells, each keeps only the digits that go \
             with some candidate of the other. Scans by the cell that rules out.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"ratio":[{"cells":["R1C1","R1C2"]}]}"#,
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    if rules.bonds().is_empty() {
        return CONTINUE;
    }
    let changed = changed_cells(board, sink);
    for cell in board.empty().iter().filter(|&cell| !board.digits(cell).is_empty()) {
        for tie in rules.ties(cell).iter().filter(|tie| changed.contains(cell) || changed.contains(tie.cell))
        {
            let barred = barred(board, cell, tie);
            if !barred.is_empty() {
                let effect = Effect::eliminate_all(Candidates::of(barred, Cells::only(tie.cell)));
                sink.offer(effect, |why| explain(board, cell, tie, why))?;
            }
        }
    }
    CONTINUE
}

/// The open digits of the tied cell that no candidate of `cell` goes with.
#[inline]
fn barred(board: &Board, cell: Cell, tie: &Tie) -> Digits {
    board.digits(cell).iter().fold(board.digits(tie.cell), |barred, digit| barred & tie.barred_by(digit))
}

fn explain(board: &Board, cell: Cell, tie: &Tie, why: &mut Why) {
    why.truth(Block::Cell(cell).into());
    let ties_them = |bond: &&Bond| bond.cells() == [cell, tie.cell] || bond.cells() == [tie.cell, cell];
    let bonds = board.rules().bonds().iter().filter(ties_them);
    let kinds = bonds.filter_map(|bond| board.rules().kind_of(bond.label())).map(|kind| kind.name());
    let by = list(kinds.unique().map(|name| format!("the {name}")));
    let barred = barred(board, cell, tie).choices();
    write!(why, "{cell} is {}, so by {by}, {} is not {barred}", board.digits(cell).choices(), tie.cell);
}
