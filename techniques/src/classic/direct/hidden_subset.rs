use sudocube_core::notation::list;
use sudocube_core::{
    Args, Block, Board, CONTINUE, Candidate, Candidates, Digit, Digits, Flow, Parameter, Pattern, Role, Sink,
    Technique,
};

use crate::shared::plane::Plane;
use crate::subsets::HOUSES;

register! {
    Technique::new("DirectHiddenSubset", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("size", 2, 3), HOUSES])
        .patterns(&[
            Pattern::new("DirectHiddenPair", 20).scanned(),
            Pattern::new("DirectHiddenTriple", 25).scanned(),
        ])
        .described(
            "When a hidden pair or triple would leave another digit one place in the same house, that digit \
             goes there; of several, the lowest. Nothing else is eliminated. Scans by house, then by highest \
             digit of the subset.",
        )
        .examples(&[
            ":0000:x:+7+54..39..+92+147+5+38+6+36+8...7+45+6+35..4.+9+7+2+4+97+3.6+5.18+7+5...3..+92+3......7+6+952..+3.+13.....9:::",
            ":0000:x:...8.+23....2.....1....4.2.87+2+1..9...63547+1.......2.1...17.6......63..5..5...9....:::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    for house in board.open().houses_with_hidden_subset(args.axis(1), size) {
        Plane::of_house(board, house).for_each_subset(size, |digits, slots| {
            let cells = house.cells_at(slots);
            let digits = Digits::from_bits(digits.bits());
            let uncovered = |digit: Digit| {
                Some(Candidate::new(super::last_place(board.places(digit) & house.cells(), cells)?, digit))
            };
            let Some(single) = (!digits).iter().find_map(uncovered) else { return CONTINUE };
            sink.place(single, |why| {
                let digit = single.digit;
                why.truths(digits.with(digit).iter().map(|digit| Block::House(house, digit)));
                why.covers(cells.iter().map(Block::Cell));
                why.role(Role::Pattern, Candidates::of_digits(digits, cells) & *board.open());
                why.role(Role::Off, Candidates::of_digit(digit, cells) & *board.open());
                write!(
                    why,
                    "in {house}, {} lie only in {cells}, which leaves {digit} one place",
                    list(digits)
                );
            })
        })?;
    }
    CONTINUE
}
