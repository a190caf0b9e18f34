//! A clue with one more truth: a cell, or the places of a digit in a house.

use itertools::Itertools;
use sudocube_core::variant::{Block, Board, Candidate, Candidates, Cells};
use sudocube_core::variant_steps::Sink;
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use super::kernel::changed_since_miss;
use super::kernel::fillings::{Filled, filled_groups};
use super::kernel::groups::{PerGroup, has_no_clues};
use super::reasons::{CASES, Finding, Premises, offer_most_telling};
use crate::shared::VARIANT_FAMILY;

const BASE: u64 = 32;
/// With more, a player would not look at the block.
const MOST_CHOICES: usize = 5;

register! {
    Technique::for_clues("ClueAndHouse", |board, args, sink| find(board, args, houses(board), sink))
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .also_called(&["Hidden Cage Digit", "Cage Claiming", "Locked Cage"])
        .described(
            "A clue must be filled so that a digit keeps a place in some house. Most often all its places lie in the \
             clue, which must then hold it. Takes first the step that removes most for each case.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{"value":1,"given":true},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"5"}]}"#,
        ])
}

register! {
    Technique::for_clues("ClueAndCell", |board, args, sink| find(board, args, cells(board), sink))
        .family(VARIANT_FAMILY)
        .parameters(&[CASES])
        .rated(BASE)
        .also_called(&["Killer Pair", "Cage Blocker"])
        .described(
            "A clue must be filled so that a cell outside it keeps a digit, and what the two then rule out together is \
             false. Takes first the step that removes most for each case.",
        )
        .examples(&[
            r#"{"size":4,"grid":[[{},{},{"givenPencilMarks":[1,4]},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"5"}]}"#,
        ])
}

/// A block with its open candidates.
struct Choices {
    block: Block,
    /// All its cells, and those of them with a candidate.
    area: Cells,
    cells: Cells,
    open: Vec<Candidate>,
}

fn houses(board: &Board) -> impl Iterator<Item = Choices> {
    let rules = board.rules();
    let blocks = rules.houses().iter().cartesian_product(board.size().digits().iter());
    let blocks = blocks.map(|(&house, digit)| (house, digit, board.places(digit) & rules.cells_of(house)));
    let blocks = blocks.filter(|(.., cells)| (2..=MOST_CHOICES).contains(&cells.len()));
    blocks.unique_by(|&(_, digit, cells)| (digit, cells)).map(|(house, digit, cells)| Choices {
        block: Block::House(house, digit),
        area: rules.cells_of(house),
        cells,
        open: cells.iter().map(|cell| Candidate::new(cell, digit)).collect(),
    })
}

fn cells(board: &Board) -> impl Iterator<Item = Choices> {
    let cells = board.empty().iter().filter(|&cell| (2..=MOST_CHOICES).contains(&board.digits(cell).len()));
    cells.map(|cell| Choices {
        block: Block::Cell(cell),
        area: Cells::only(cell),
        cells: Cells::only(cell),
        open: board.digits(cell).iter().map(|digit| Candidate::new(cell, digit)).collect(),
    })
}

fn find(board: &Board, args: Args, blocks: impl Iterator<Item = Choices>, sink: &mut Sink<'_>) -> Flow {
    if has_no_clues(board) {
        return CONTINUE;
    }
    let table = PerGroup::of(board, sink);
    let table = table.borrow();
    let blocks = blocks.collect_vec();
    let changed = changed_since_miss(board, sink);
    let mut findings = Vec::new();
    for filled in filled_groups(board, &table) {
        sink.check_time()?;
        let is_own = |choices: &Choices| matches!(choices.block, Block::Cell(cell) if filled.group.cells.contains(cell));
        let is_new = |choices: &Choices| changed.intersects(choices.area | filled.whole_cells);
        for choices in
            blocks.iter().filter(|it| it.cells.intersects(filled.reach) && is_new(it) && !is_own(it))
        {
            if let Some(victims) = victims(board, &filled, &choices.open) {
                let premises = Premises::of_group(board, filled.group).and_block(choices.block);
                findings.extend(Finding::new(premises, &victims, args.integer(0), BASE));
            }
        }
    }
    offer_most_telling(findings, sink)
}

/// The candidates that leave no filling with one of `choices`, though they leave a filling and a choice.
fn victims(
    board: &Board,
    Filled { fillings, suspects, .. }: &Filled<'_>,
    choices: &[Candidate],
) -> Option<Candidates> {
    let rules = board.rules();
    // A choice that goes with every filling has to be ruled out directly.
    let free = choices.iter().filter(|&&choice| fillings.with(choice) == fillings.all);
    if free.clone().count() == choices.len() {
        return None;
    }
    let suspects = free.fold(*suspects, |suspects, &choice| suspects & *rules.rivals(choice));
    let is_victim = |&suspect: &Candidate| {
        let mut left = choices.iter().filter(|&&choice| !rules.rivals(choice).contains(suspect)).peekable();
        left.peek().is_some() && left.all(|&choice| fillings.with(choice) & fillings.with(suspect) == 0)
    };
    Some(suspects.iter().filter(is_victim).collect::<Candidates>()).filter(|victims| !victims.is_empty())
}
