use itertools::Itertools;
use sudocube_core::variant::{Board, Cell, Cells, Digit, Digits, House, Sink};
use sudocube_core::{Args, CONTINUE, Flow};

use crate::variant::shared::{eliminate, in_cells, in_house};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    let mut later = board.cells_with(2);
    for first in later.iter() {
        later.remove(first);
        let Some([low, high]) = board.digits(first).iter().collect_array() else { continue };
        for second in (later & board.places(low) & board.places(high)).iter() {
            for (z, x) in [(low, high), (high, low)] {
                let targets = rules.peers(first) & rules.peers(second) & board.places(z);
                if targets.is_empty() {
                    continue;
                }
                let Some((house, near, far)) = bridge(board, x, first, second) else { continue };
                eliminate(board, Digits::only(z), targets, sink, |why| {
                    why.truths(in_cells(Cells::from_iter([first, second])).chain([in_house(house, x)]));
                    let terms = [(first, z), (first, x), (near, x), (far, x), (second, x), (second, z)];
                    super::explain(why, board, terms);
                })?;
            }
        }
    }
    CONTINUE
}

/// A house with just two places of `digit`, neither a wing: one that sees `first` and one that sees `second`.
fn bridge(board: &Board, digit: Digit, first: Cell, second: Cell) -> Option<(House, Cell, Cell)> {
    let (rules, places) = (board.rules(), board.places(digit));
    let ends = places.without(first).without(second);
    (ends & rules.peers(first)).iter().find_map(|near| {
        rules.houses_at(near).iter().find_map(|&house| {
            let far = (places & rules.cells_of(house)).without(near).single()?;
            (ends & rules.peers(second)).contains(far).then_some((house, near, far))
        })
    })
}
