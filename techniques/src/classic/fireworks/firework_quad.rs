use itertools::Itertools;
use sudocube_core::{Args, Board, CONTINUE, Candidates, Cells, Effect, Flow, Role, Sink, Technique};

use super::firework::Firework;

register! {
    Technique::new("FireworkQuad", find)
        .family(super::FAMILY)
        .rated(80)
        .described(
            "Two pairs of fireworks have the same tips and opposite centres, so their four digits fill the four \
             cells. Each centre keeps only its own two digits, and the tips keep all four. Each pair goes from \
             the cells of its centre's box that are in neither of its lines. Scans by first centre, then tips.",
        )
        .examples(&[
            ":0000:x:.....9.5...4.6.31.....8.2..9....74+8..87.....65+4...8.7..72154.3....2.+6.+4.+41.+8.3...:715 717 789 799 889 955 965 969 987 989 997 998 999::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let fireworks = Firework::all(board, 2);
    for (one, other) in fireworks.iter().tuple_combinations() {
        if other.centre != one.opposite() || other.tips() != one.tips() || one.digits.intersects(other.digits)
        {
            continue;
        }
        let in_boxes = one.rest_of_box() | other.rest_of_box();
        let mut victims = in_boxes | Candidates::of_digits(!(one.digits | other.digits), one.tips());
        for firework in [one, other] {
            victims |= Candidates::of_digits(!firework.digits, Cells::only(firework.centre));
        }
        sink.offer(Effect::eliminate_all(victims), |why| {
            one.explain(board, Role::Pattern, why);
            write!(why, "; ");
            other.explain(board, Role::Extra, why);
            write!(why, "; the four digits fill the four cells");
            if in_boxes.intersects(board.open()) {
                write!(why, ", and each box has its two digits in its two lines");
            }
        })?;
    }
    CONTINUE
}
