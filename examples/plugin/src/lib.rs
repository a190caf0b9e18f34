//! The M-Wing, a pattern that players spot by eye and that Sudocube knows only as a chain.

use sudocube::geometry::{Block, Candidate, Cell, Digit, House};
use sudocube::plugin::{Args, CONTINUE, Flow, Sink, Technique, Why, register};
use sudocube::{Board, Role};

register! {
    Technique::new("MWing", find)
        .family("Wings")
        .rated(45)
        .described(
            "A wing holds just x and y. If it is y, then a house with two places for y puts y in a hinge, \
             and a house with two places for x, the hinge and a tip, puts x in the tip. So x goes from every \
             cell that sees both wing and tip. Scans by wing, then x, then hinge, then tip.",
        )
        .examples(&[
            ":0000:x:..+4+57+8.1+65.+7+9+6+18..8+6+12+4+3+957.+59.+264.3+4867+3+5+1+29..2+4.+9.+6..1..9.6...+4.........3..4..1:279 778 889::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for wing in board.cells_with(2) {
        let Some((low, high)) = board.digits(wing).pair() else { continue };
        for (x, y) in [(low, high), (high, low)] {
            for hinge in (board.places(x) & board.places(y)).without(wing) {
                let is_seen = |&(_, cell): &(House, Cell)| wing.sees(cell);
                let Some((y_house, near)) = partners(board, hinge, y).find(is_seen) else { continue };
                for (x_house, tip) in partners(board, hinge, x).filter(|(_, tip)| *tip != wing) {
                    sink.eliminate(x, wing.peers() & tip.peers(), |why| {
                        why.truths([Block::Cell(wing), Block::House(y_house, y), Block::House(x_house, x)]);
                        write!(why, "{wing} is {x}, or else {hinge} is {y} and {tip} is {x}");
                        draw(why, [(wing, x), (wing, y), (near, y), (hinge, y), (hinge, x), (tip, x)]);
                    })?;
                }
            }
        }
    }
    CONTINUE
}

/// Each house of `cell` in which `digit` has just one other place, with that place.
fn partners(board: &Board, cell: Cell, digit: Digit) -> impl Iterator<Item = (House, Cell)> {
    let others = board.places(digit).without(cell);
    cell.houses().into_iter().filter_map(move |house| Some((house, (others & house.cells()).single()?)))
}

/// Colours a chain that starts with a false candidate, and gives it its arrows.
fn draw(why: &mut Why, chain: [(Cell, Digit); 6]) {
    let chain = chain.map(|(cell, digit)| Candidate::new(cell, digit));
    for (at, &candidate) in chain.iter().enumerate() {
        let is_false = at % 2 == 0;
        why.role(if is_false { Role::Off } else { Role::On }, candidate);
        match chain.get(at + 1) {
            Some(&next) if is_false => why.strong_link(candidate, next),
            Some(&next) => why.weak_link(candidate, next),
            None => {}
        }
    }
}
