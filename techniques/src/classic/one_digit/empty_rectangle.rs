use sudocube_core::{Args, Axis, Board, CONTINUE, Candidates, Cell, Cells, Flow, House, Sink, Technique};

use super::pair::Pair;
use super::{Prospect, for_each_prospect};
use crate::shared::short_chain::explain_chain;

register! {
    Technique::new("EmptyRectangle", find)
        .family(super::FAMILY)
        .rated(43)
        .also_called(&["Rectangle Elimination"])
        .described(
            "A digit's places in a box, two or more, lie in a cross of one row and one column but not in \
             one line. Outside the box, a line across one arm has just two places, one of them on that arm. \
             Then the digit goes from the cell on the other arm that sees the second place. Scans by digit, \
             then box, then the centre of the cross, then its row before its column.",
        )
        .examples(&[
            ":0000:x:.+8493..7+11..+428+5.+9......+4.88......9+5+4...5..1.+7....3.423..51.9..6..+3....49..7...5.:232 233 246 256 282 283 287 532 533 697 732 733 865 883 887 897::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_prospect(board, sink, |prospect, sink| {
        for r#box in House::BOXES {
            let inside = prospect.places & r#box.cells();
            if !inside.has_several() {
                continue;
            }
            for centre in r#box.cells() {
                let (row, column) = (centre.row(), centre.column());
                let (off_row, off_column) = (inside - row.cells(), inside - column.cells());
                if !off_row.is_empty() && !off_column.is_empty() && !off_row.intersects(off_column) {
                    follow_arm(prospect, r#box, row, column, sink)?;
                    follow_arm(prospect, r#box, column, row, sink)?;
                }
            }
        }
        CONTINUE
    })
}

/// Offers the steps whose conjugate pair starts on `arm` of a cross in `box`, and which remove on `other`.
fn follow_arm(prospect: Prospect, r#box: House, arm: House, other: House, sink: &mut Sink) -> Flow {
    let Prospect { digit, places, .. } = prospect;
    let across = |cell: Cell| if arm.axis() == Axis::Row { cell.column() } else { cell.row() };
    for near in (places & arm.cells()) - r#box.cells() {
        let Some(pair) = Pair::starting_at(near, places, across(near)) else { continue };
        sink.eliminate(digit, (pair.far.peers() & other.cells()) - r#box.cells(), |why| {
            why.house_truths(digit, [pair.house, r#box]);
            let inside = places & r#box.cells();
            let terms =
                [Cells::only(pair.far), Cells::only(near), inside & arm.cells(), inside - arm.cells()];
            explain_chain(why, &Board::BLANK, terms.map(|cells| Candidates::of_digit(digit, cells)));
        })?;
    }
    CONTINUE
}
