use sudocube_core::{Args, Board, CONTINUE, Flow, Sink, Technique};

use super::deadly::Deduction;
use super::rectangle::{Rectangle, lines};

const RATING: u64 = 46;

register! {
    Technique::new("HiddenRectangle", find)
        .family(super::FAMILY)
        .rated(RATING)
        .assumes_unique()
        .also_called(&["Hidden Unique Rectangle"])
        .described(
            "One corner of a unique rectangle holds just its two digits, and both its neighbours hold more. If \
             one of the two lies only in the rectangle in the row and the column of the opposite corner, that \
             corner loses the other. Corners may have lost one of the two digits if the givens alone have one \
             solution. Scans by first bivalue corner.",
        )
        .examples(&[
            ":0000:x:2+1+86+495+37+3+7+5..+29+46+49+63+5+71+2+885....+6+7+2+7+21..6..36+3.72....163.7.2.9..+2...7....7+2.1+3..:469 484 486 858 868::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    Rectangle::for_each(board, |rectangle| {
        for corner in rectangle.cells - rectangle.roof {
            let neighbours = rectangle.cells & corner.peers();
            if !neighbours.is_subset(rectangle.roof) {
                continue;
            }
            let opposite = rectangle.cells.without(corner) - neighbours;
            let lines = lines(opposite);
            for (digit, struck) in rectangle.both_ways() {
                if rectangle.confines(board, digit, lines) {
                    let deduction = Deduction::Confined { lines, digit, struck, victims: opposite };
                    rectangle.offer(board, deduction, RATING, sink)?;
                }
            }
        }
        CONTINUE
    })
}
