use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::{Args, Board, CONTINUE, Candidates, Effect, Flow, Sink, Technique, Why};

use super::exocet::Exocet;

register! {
    Technique::new("DoubleExocet", find)
        .family(super::FAMILY)
        .rated(96)
        .described(
            "Two Junior Exocets share their band, their cross lines and four digits, and have their bases in \
             different boxes. If the cross lines have no place for those digits in the band that sees neither \
             base, no digit is in both bases. So the bases hold all four, and so do the targets. Each digit goes \
             from the cells that see all its places in the bases, or all in the targets, and from the rest of \
             the two houses that hold it in the cross lines. The targets lose all other digits. Scans as \
             `JuniorExocet`, by the first of the two.",
        )
        .examples(&[
            ":0000:x:..7....+685..6....769..+7.5...6..3..52..59..73.....2..+8...+62..8..41..6..+7...37.16..:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for (one, other) in Exocet::all(board).iter().tuple_combinations() {
        if are_double(board, one, other) {
            let effect = Effect::eliminate_all(victims(board, one, other));
            sink.offer(effect, |why| explain(board, one, other, why))?;
        }
    }
    CONTINUE
}

fn are_double(board: &Board, one: &Exocet, other: &Exocet) -> bool {
    let digits = one.digits | other.digits;
    let unseen = one.cross_lines.cells() - one.outside - one.base.common_peers() - other.base.common_peers();
    one.outside == other.outside
        && !one.base.intersects(other.base)
        && digits.len() == 4
        && !board.live().digits_in(unseen).intersects(digits)
}

fn victims(board: &Board, one: &Exocet, other: &Exocet) -> Candidates {
    let mut victims = one.strangers() | other.strangers();
    for digit in one.digits | other.digits {
        for cells in [one.base | other.base, one.target_cells() | other.target_cells()] {
            let places = board.places(digit) & cells;
            if !places.is_empty() {
                victims[digit] |= places.common_peers();
            }
        }
        // One target has the digit, so the cross lines take it twice outside the band.
        victims[digit] |= one.cover(board, digit).unwrap_or_default().cells() - one.outside;
    }
    victims
}

fn explain(board: &Board, one: &Exocet, other: &Exocet, why: &mut Why) {
    let digits = one.digits | other.digits;
    one.draw(board, why);
    other.draw(board, why);
    write!(why, "{}, and {}: ", one.name(), other.name());
    one.explain_covers(board, digits, why);
    write!(why, ", and a digit of both bases would have no third place; so {} lie once each ", list(digits));
    write!(why, "in the bases and in the targets, and use up those houses");
}
