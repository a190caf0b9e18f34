use sudocube_core::notation::list;
use sudocube_core::{
    Args, Board, CONTINUE, Candidates, Digits, Effect, Flow, Houses, Pattern, Sink, Technique,
};

use super::with_room;
use crate::shared::plane::Plane;
use crate::subsets::{FAMILY, HOUSES, SIZE};

register! {
    Technique::new("GeneralizedNakedSubset", find)
        .family(FAMILY)
        .parameters(&[SIZE, HOUSES])
        .patterns(&[
            Pattern::new("GeneralizedNakedPair", 30),
            Pattern::new("GeneralizedNakedTriple", 36),
            Pattern::new("GeneralizedNakedQuad", 50),
        ])
        .described(
            "Sukaku Explainer's `RoomyNakedSubset` that reaches beyond its house: each digit goes from every cell \
             that sees all its places in the subset.",
        )
        .examples(&[
            ":0000:x:5+97...1+4+8+23+6..8+59+7.4.95+73...6..........8.......5.63..4..2..1+4.5....7.8..4.32..6..:248 249 258 259 268 748 758 768 949 959::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    for house in with_room(board, Houses::along(args.axis(1)), 2 * size) {
        Plane::of_house(board, house).transposed().for_each_subset(size, |slots, digits| {
            let cells = house.cells_at(slots);
            let digits = Digits::from_bits(digits.bits());
            let mut victims = Candidates::NONE;
            for digit in digits {
                victims[digit] = (board.places(digit) & cells).common_peers();
            }
            sink.offer(Effect::eliminate_all(victims), |why| {
                why.cell_truths(cells);
                write!(why, "in {house}, {cells} hold only {}, and so each of those", list(digits));
            })
        })?;
    }
    CONTINUE
}
