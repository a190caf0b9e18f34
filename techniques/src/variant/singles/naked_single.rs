use sudocube_core::variant::{Block, Board, Candidate, Sink};
use sudocube_core::{Args, CONTINUE, Flow};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    for cell in board.empty().iter() {
        if let Some(digit) = board.digits(cell).single() {
            sink.place(Candidate::new(cell, digit), |why| {
                why.truth(Block::Cell(cell).into());
                write!(why, "{cell} has one candidate left");
            })?;
        }
    }
    CONTINUE
}
