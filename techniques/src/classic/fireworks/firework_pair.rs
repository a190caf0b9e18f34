use sudocube_core::notation::alternatives;
use sudocube_core::{Args, Board, CONTINUE, Candidates, Cell, Cells, Effect, Flow, Role, Sink, Technique};

use super::firework::Firework;

register! {
    Technique::new("FireworkPair", find)
        .family(super::FAMILY)
        .rated(74)
        .described(
            "Two digits are fireworks on the same three cells, and each tip sees a cell with just those two. \
             They go from the corner opposite the centre, if it sees both those cells: one digit there would \
             put the other in both, which leaves neither for the tips and both for the centre. Scans by centre, \
             then tips.",
        )
        .examples(&[
            ":0000:x:+2+37+1+6859+4.1...+3..+86.+8.....3..+36+714+82+8+6+12+49+35+7..+2+83+5..+9..+6.8.93+1+1..3.7+8+46+384+9+1+62+75:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for firework in Firework::all(board, 2) {
        let Firework { centre, row_tip, column_tip, digits } = firework;
        let corner = firework.opposite();
        let pairs = digits.iter().fold(board.cells_with(2), |cells, digit| cells & board.places(digit));
        let wing_of = |tip: Cell| (pairs & corner.peers() & tip.peers()).first();
        let (Some(one), Some(other)) = (wing_of(row_tip), wing_of(column_tip)) else { continue };
        let wings = Cells::from_iter([one, other]);
        sink.offer(Effect::eliminate_all(Candidates::of_digits(digits, Cells::only(corner))), |why| {
            firework.explain(board, Role::Pattern, why);
            why.cell_truths(wings);
            why.role(Role::Extra, Candidates::of_digits(digits, wings));
            write!(why, "; {} in {corner} would put the other in {wings}, ", alternatives(digits));
            write!(why, "and leave only {centre} for both");
        })?;
    }
    CONTINUE
}
