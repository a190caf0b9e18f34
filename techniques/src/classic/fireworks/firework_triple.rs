use sudocube_core::{Args, Board, CONTINUE, Candidates, Effect, Flow, Role, Sink, Technique};

use super::firework::Firework;

register! {
    Technique::new("FireworkTriple", find)
        .family(super::FAMILY)
        .rated(76)
        .described(
            "Three digits are fireworks on the same three cells, and fill them. A row and a column cross in the \
             centre. A digit that both still lack is a firework if, outside the centre's box, each has at most \
             one place for it, its tip. It is then in the centre or a tip, or the box would hold it twice. Other \
             digits go from the three cells, and the three digits from the box's cells in neither line. Scans by \
             centre, then tips.",
        )
        .examples(&[
            ":0000:x:7.4..+9...+86...1.7.+25.+7836+4.9+4......612.....9.3+7+62+945+18.8...5....+9.+8.63.....9.+2...:199 583 593 745 755::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for firework in Firework::all(board, 3) {
        let victims = Candidates::of_digits(!firework.digits, firework.cells()) | firework.rest_of_box();
        sink.offer(Effect::eliminate_all(victims), |why| {
            firework.explain(board, Role::Pattern, why);
            write!(why, "; the three digits fill the three cells");
            if firework.rest_of_box().intersects(board.open()) {
                write!(why, ", and the box has each in one of the two lines");
            }
        })?;
    }
    CONTINUE
}
