use sudocube_core::notation::list;
use sudocube_core::{Args, BitSet, CONTINUE, Flow, Pattern, Sink, Technique};

use crate::geometry::{Geometry, SubsetKind, eliminate_digits};
use crate::shared::plane::for_each_subset;

register! {
    Technique::new("NakedSubset", find)
        .on_variants(find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE, super::HOUSES])
        .patterns(&[
            Pattern::new("NakedPair", 30).scanned(),
            Pattern::new("NakedTriple", 36).scanned(),
            Pattern::new("NakedQuad", 50),
        ])
        .also_called(&["Naked Set", "Naked Twins", "Obvious Pair", "Obvious Triple"])
        .described(
            "When some cells of a house hold only as many digits, those digits go from its other cells. Each \
             cell has two candidates or more. Scans by house, then by last cell.",
        )
        .examples(&[
            ":0000:x:5+97...1+4+8+23+6..8+59+7.4.95+73...6..........8.......5.63..4..2..1+4.5....7.8..4.32..6..:248 249 258 259 268 748 758 768 949 959::",
            ":0000:x:9.2....83....5+8..2.1...+24...6....21.57.8+21...............2.......4.8..+2.....1576.:177 187 449 468 469 667 669 724 734 735::",
            ":0000:x:..4+7.+95+31....3+4.+6+8....8..94+625+4+7+83+1+9..+83+5+16+7217+3+9..+84+5..7.95+1+2...9.+1+3+48+7....47+9+5.:224 234 634::",
        ])
}

fn find<B: Geometry>(board: &B, args: Args, sink: &mut Sink<B>) -> Flow {
    let size = args.integer(0);
    find_in(board, board.houses_with_subset(SubsetKind::Naked, args.axis(1), size, sink), size, sink)
}

#[inline]
pub(crate) fn find_in<B: Geometry>(
    board: &B,
    houses: impl IntoIterator<Item = B::House>,
    size: usize,
    sink: &mut Sink<B>,
) -> Flow {
    for house in houses {
        let plane = board.plane_of_house(house, SubsetKind::Naked);
        for_each_subset::<B>(plane.as_ref(), size, |slots, digits| {
            let cells = board.cells_at(house, slots);
            eliminate_digits(board, digits, board.cells_of(house) - cells, sink, |why| {
                why.truths(cells.iter().map(B::cell_block));
                why.covers(digits.iter().map(|digit| B::house_block(house, digit)));
                write!(why, "in {house}, {} hold only {}", board.cells_text(cells), list(digits.iter()));
            })
        })?;
    }
    CONTINUE
}
