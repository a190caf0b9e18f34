use sudocube_core::{
    Args, Board, CONTINUE, Candidates, Cell, Cells, Digit, Digits, Flow, Parameter, Pattern, Rating, Sink,
    Technique,
};

use super::deadly::{Body, Deadly, Deduction};
use super::rectangle::corner;

const RATING: u64 = 45;

register! {
    Technique::new("AvoidableRectangle", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("type", 1, 2)])
        .patterns(&[Pattern::new("AvoidableRectangle1", RATING), Pattern::new("AvoidableRectangle2", RATING)])
        .assumes_unique()
        .described(
            "Four cells in two rows, two columns and two boxes, none a given, cannot end with two digits \
             crosswise, which could be swapped. Type 1: three corners are filled, and the fourth loses the digit \
             that would complete them. Type 2: two corners in a line are filled, and the others each hold the \
             completing digit and the same extra one, which goes from cells that see both. The givens alone \
             must have one solution. Type 1 scans by the digit that is filled in twice, type 2 by first empty \
             corner.",
        )
        .examples(&[
            ":0000:x:+1+8+75....+92+9+46+3+7+1+8+5+5+63+9+184+7+29+1+2..57...+3+5.+71.9..783+9.+5.1+7+49+1...5.3+51..9..7+8+2+675+3+9+14:648 657 668 677 679 685::",
            ":0000:x:8...+1.5+344+2+5368+9+1+7+31....+82+618...9+3.+2..21.+3+6+8+9.938+2.+7.+19+3+1.+8.4+75....31+2+98+2.+8..516+3:684 782::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let entries = *board.placed() - Candidates::in_cells(board.givens());
    let mut offer = |digits: Digits, corners: [Cell; 4], deduction: Deduction| {
        let cells: Cells = corners.into_iter().collect();
        if !in_two_boxes(corners[0], cells) || !sink.givens_are_proper() {
            return CONTINUE;
        }
        let roof = cells & board.empty();
        let extras = board.open().digits_in(roof) - digits;
        let deadly = Deadly { body: Body::Filled { digits, cells }, roof, extras };
        deadly.offer(board, deduction, Rating::from_tenths(RATING), sink)
    };
    match args.integer(0) {
        1 => three_filled(board, &entries, |digits, corners| offer(digits, corners, Deduction::OneCell)),
        _ => two_filled(board, &entries, |digits, corners| offer(digits, corners, Deduction::OneDigit)),
    }
}

fn in_two_boxes(corner: Cell, cells: Cells) -> bool {
    (cells & corner.r#box().cells()).len() == 2
}

/// Two opposite corners are filled with one digit, and a third with a digit that the fourth could take.
fn three_filled(
    board: &Board,
    entries: &Candidates,
    mut visit: impl FnMut(Digits, [Cell; 4]) -> Flow,
) -> Flow {
    let filled = entries.cells();
    for twice in Digit::ALL {
        for one in entries[twice] {
            for other in entries[twice].without(one) {
                let open = corner(one, other);
                let opposite = corner(other, one);
                if board.empty().contains(open) && filled.contains(opposite) {
                    let completing = board.digits(open) & entries.digits_at(opposite);
                    if !completing.is_empty() {
                        visit(completing.with(twice), [open, one, other, opposite])?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// Two bivalue cells in a line share one digit, and the other digit of each fills the corner opposite to it.
fn two_filled(board: &Board, entries: &Candidates, mut visit: impl FnMut(Digits, [Cell; 4]) -> Flow) -> Flow {
    let bivalue = board.cells_with(2);
    for one in bivalue {
        let in_line = bivalue.after(one) & (one.row().cells() | one.column().cells());
        for other in in_line {
            let (of_one, of_other) = (board.digits(one), board.digits(other));
            let (Some(a), Some(b)) = ((of_one - of_other).single(), (of_other - of_one).single()) else {
                continue;
            };
            let across = if one.row() == other.row() { Cell::column } else { Cell::row };
            let entry = |digit: Digit, beside: Cell| (entries[digit] & across(beside).cells()).first();
            if let (Some(near), Some(far)) = (entry(b, one), entry(a, other))
                && (near.row() == far.row() || near.column() == far.column())
            {
                visit(of_one ^ of_other, [one, other, near, far])?;
            }
        }
    }
    CONTINUE
}
