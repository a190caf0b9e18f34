use sudocube_core::argument::{Argument, Branch, Inference, Split};
use sudocube_core::variant::{Block, Board, Candidate, Candidates, Cells, Digits, Sink};
use sudocube_core::{Args, Flow, Role};

use super::pivoted::{Wing, for_each_wing};
use crate::variant::shared::{eliminate, in_cells};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    for_each_wing(board, 3, |wing| {
        let Wing { pivot, xz, yz, x, y, z } = wing;
        let seen = board.rules().common_peers(wing.cells(), board.empty());
        eliminate(board, Digits::only(z), seen, sink, |why| {
            why.truths(in_cells(wing.cells()));
            why.role(Role::Extra, Candidates::of(Digits::only(z), wing.cells()));
            for (end, digit) in [(xz, x), (yz, y)] {
                why.role(Role::Pattern, Candidates::of(Digits::only(digit), Cells::from_iter([pivot, end])));
                why.weak_link(Candidate::new(pivot, digit), Candidate::new(end, digit));
                why.strong_link(Candidate::new(end, digit), Candidate::new(end, z));
            }
            why.argument(|| argument(wing));
            write!(why, "{pivot} is {z}, or {x} and then {xz} is {z}, or {y} and then {yz} is {z}");
        })
    })
}

fn argument(Wing { pivot, xz, yz, x, y, z }: Wing) -> Argument<Board> {
    let through = |digit, end| Branch {
        inferences: vec![Inference::Last(Block::Cell(end).into(), Candidate::new(end, z).into())],
        ..Branch::on(Candidate::new(pivot, digit))
    };
    let branches = vec![Branch::on(Candidate::new(pivot, z)), through(x, xz), through(y, yz)];
    Argument { split: Some(Split::Block(Block::Cell(pivot).into())), branches }
}
