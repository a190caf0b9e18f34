use sudocube_core::variant::{Block, Board, Candidates, Cell, Cells, Digit, Digits};
use sudocube_core::variant_steps::{Effect, Sink};
use sudocube_core::{Args, CONTINUE, Flow, Technique};

use crate::shared::VARIANT_FAMILY;
use crate::shared::changes::{changed_cells, changed_digits};

register! {
    Technique::for_other_rules("CommonRival", find)
        .family(VARIANT_FAMILY)
        .rated(29)
        .scanned()
        .also_called(&["Common Peer Elimination", "Generalized Intersection"])
        .described(
            "A candidate that every place of a digit in some house rules out is false. The places may rule it out by \
             any mix of rules: houses, cages, a knight's move, a dot. Scans by digit, then house.",
        )
        .examples(&["2x2x:a2_3m"])
}

fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    // Through a bond, a digit rules out others, which may have come back on another assumption's copy.
    let has_only_lost = sink.last_miss().is_some_and(|then| board.open().is_subset(then));
    let changed = if rules.bonds().is_empty() { changed_digits(board, sink) } else { rules.size().digits() };
    let changed_cells =
        if has_only_lost { changed_cells(board, sink) } else { rules.size().cells().collect() };
    for digit in changed.iter() {
        for &house in rules.houses().iter().filter(|&&house| rules.cells_of(house).intersects(changed_cells))
        {
            let places = board.places(digit) & rules.cells_of(house);
            if places.has_several()
                && let Some(rivals) = common_rivals(board, digit, places)
            {
                sink.offer(Effect::eliminate_all(rivals), |why| {
                    why.truth(Block::House(house, digit).into());
                    let places = board.size().cells_text(places);
                    write!(why, "in {house}, {digit} lies only in {places}, and each rules this out");
                })?;
            }
        }
    }
    CONTINUE
}

/// The open candidates that `digit` rules out from each of `places`, if there are any.
#[inline]
pub(crate) fn common_rivals(board: &Board, digit: Digit, places: Cells) -> Option<Candidates> {
    let rules = board.rules();
    let peers = rules.common_peers(places, board.places(digit));
    let mut rivals = (!peers.is_empty()).then(|| Candidates::of(Digits::only(digit), peers));
    if rules.bonds().is_empty() {
        return rivals;
    }
    // A common rival that is not a peer of all is tied to some place.
    let Some(first) = places.first() else { return rivals };
    for (from, tie) in places.iter().flat_map(|place| rules.ties(place).iter().map(move |tie| (place, tie))) {
        let mut barred = board.digits(tie.cell) & tie.barred_by(digit);
        // Another digit must also be tied to the first place, or lie there.
        if from != first && tie.cell != first {
            barred &= Digits::only(digit);
        }
        for place in places.iter() {
            if barred.is_empty() {
                break;
            }
            barred &= barred_in(board, tie.cell, place, digit);
        }
        if !barred.is_empty() {
            let rivals = rivals.get_or_insert_default();
            rivals.set_digits(tie.cell, rivals.digits_at(tie.cell) | barred);
        }
    }
    rivals
}

/// The digits that `cell` cannot hold if `place` holds `digit`.
#[inline]
fn barred_in(board: &Board, cell: Cell, place: Cell, digit: Digit) -> Digits {
    let rules = board.rules();
    match rules.ties(place).iter().find(|tie| tie.cell == cell) {
        Some(tie) => tie.barred_by(digit),
        None if cell == place => board.size().digits().without(digit),
        None if rules.peers(place).contains(cell) => Digits::only(digit),
        None => Digits::NONE,
    }
}
