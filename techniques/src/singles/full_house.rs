use sudocube_core::{Args, Axis, Block, Board, CONTINUE, Candidate, Flow, Houses, Sink, Technique};

register! {
    Technique::new("FullHouse", find)
        .on_variants(crate::variant::singles::full_house::find)
        .family(super::FAMILY)
        .rated(10)
        .scanned()
        .also_called(&["Last Digit", "Last Free Cell"])
        .described("The last empty cell of a house gets the missing digit. Scans boxes, columns, then rows.")
        .examples(&[
            ":0000:x:26+4..+1.5..953+6+8+2+7+43..24+5+9+1+67.+2..+41.9.....2..76...37.2+5+8.+6.195.+2.2...+36..4...+26+7..:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for axis in [Axis::Box, Axis::Column, Axis::Row] {
        let last_cells = board.empty().alone_along(axis);
        if last_cells.is_empty() {
            continue;
        }
        for house in Houses::along(axis) {
            let Some(cell) = (last_cells & house.cells()).first() else { continue };
            let Some(digit) = board.digits(cell).single() else { continue };
            sink.place(Candidate::new(cell, digit), |why| {
                why.truth(Block::House(house, digit));
                write!(why, "{cell} is the last empty cell of {house}");
            })?;
        }
    }
    CONTINUE
}
