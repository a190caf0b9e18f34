use sudocube_core::notation::list;
use sudocube_core::{Args, BitSet, CONTINUE, Flow, Pattern, Sink, Technique};

use crate::geometry::{Geometry, SubsetKind, eliminate_digits};
use crate::shared::plane::for_each_subset;

register! {
    Technique::new("HiddenSubset", find)
        .on_variants(find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE, super::HOUSES])
        .patterns(&[
            Pattern::new("HiddenPair", 34).scanned(),
            Pattern::new("HiddenTriple", 40),
            Pattern::new("HiddenQuad", 54),
        ])
        .also_called(&["Hidden Set", "Hidden Twins"])
        .described(
            "When some digits lie in only as many cells of a house, the other digits go from those cells. Each \
             digit has two places or more. Scans by house, then by highest digit.",
        )
        .examples(&[
            ":0000:x:..4.86.....1..3.....5.7..2....72.4......6.837..+7......9.......5...4...1.7.3..9...:142 152 162 261 262 274 294 361 362 452 462 942 952 962::",
            ":0000:x:+98...+4.2...38.94+6..64.179..1.9.4.6...3..........9........5...4.6+57+43+8.........85.:177 179 199 246 249 277 279 299 344 368 555 565 729 748 749 757 759 767 769 858 859 868 869 979 999::",
            ":0000:x:+4.+9.7..+26+6.7....+933.1....7+57+4.51.6.+9.6.4....2.9..8..+4.+93514..+688.+4....5.+2.+6...9.4:157 167 187 226 526 766 767 784 786 787 796 826 827 857::",
        ])
}

fn find<B: Geometry>(board: &B, args: Args, sink: &mut Sink<B>) -> Flow {
    let size = args.integer(0);
    find_in(board, board.houses_with_subset(SubsetKind::Hidden, args.axis(1), size, sink), size, sink)
}

#[inline]
pub(crate) fn find_in<B: Geometry>(
    board: &B,
    houses: impl IntoIterator<Item = B::House>,
    size: usize,
    sink: &mut Sink<B>,
) -> Flow {
    for house in houses {
        let plane = board.plane_of_house(house, SubsetKind::Hidden);
        for_each_subset::<B>(plane.as_ref(), size, |digits, slots| {
            let cells = board.cells_at(house, slots);
            eliminate_digits(board, board.all_digits() - digits, cells, sink, |why| {
                why.truths(digits.iter().map(|digit| B::house_block(house, digit)));
                why.covers(cells.iter().map(B::cell_block));
                write!(why, "in {house}, {} lie only in {}", list(digits.iter()), board.cells_text(cells));
            })
        })?;
    }
    CONTINUE
}
