use itertools::Itertools;
use sudocube_core::argument::{Argument, Split};
use sudocube_core::notation::list;
use sudocube_core::{
    Args, Block, Board, Candidate, Candidates, Cell, Cells, Digits, Effect, Flow, Role, Sink, Technique, Why,
};

use super::path::cover;
use super::set::Als;
use super::shortlist::Shortlist;
use super::web::Web;
use crate::shared::eureka::Eureka;

register! {
    Technique::new("DeathBlossom", find)
        .family(super::FAMILY)
        .rated(82)
        .described(
            "Each candidate of a cell, the stem, sees all places of its digit in an almost locked set, a petal, \
             and would lock it. A digit of all the petals, and not of the stem, goes from the cells that see all \
             its places in them. The petals may overlap. Steps come by number of cells.",
        )
        .examples(&[
            ":0000:x:6....+7.9.3.....7..+471.....81.+79....3..4.5..+7..6+37.....7+1+8...5+642+461+7+5..+9.3.+684+12+7:212 214 222 236 334 336 415 425 514 842 852 925 926::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let web = Web::of(board);
    let mut blossoms = Shortlist::new(sink);
    let holding = web.lock_directly();
    for stem in board.empty() - board.cells_with(0) - board.cells_with(1) {
        let digits = board.digits(stem);
        let striking = digits.iter().map(|digit| web.striking(&holding, digit, Cells::only(stem)));
        for victim in striking.fold(Candidates::ALL, |all, causes| all & causes).iter() {
            sink.check_time()?;
            let locked = web.locked_by(victim);
            let petal = |digit| locked.iter().copied().find(|set| set.rivals[digit].contains(stem));
            let Some(petals) = digits.iter().map(petal).collect::<Option<Vec<_>>>() else { continue };
            let other_digits = Candidates::of_digits(!digits, Cells::ALL);
            let victims = petals.iter().fold(other_digits, |victims, petal| victims & petal.rivals);
            blossoms.add(petals.iter().map(|petal| petal.size()).sum(), victims, (stem, petals));
        }
    }
    blossoms.for_each(|victims, (stem, petals)| {
        sink.offer(Effect::eliminate_all(victims), |why| explain(board, *stem, petals, victims.digits(), why))
    })
}

fn explain(board: &Board, stem: Cell, petals: &[&Als], common: Digits, why: &mut Why) {
    let branches = || board.digits(stem).iter().zip(petals);
    why.cell_truths(Cells::only(stem));
    for (digit, petal) in branches() {
        let start = Candidate::new(stem, digit);
        let lost = petal.candidates(board, Digits::only(digit));
        let held = petal.candidates(board, common);
        petal.draw(board, why);
        why.covers(cover(digit, lost.cells().with(stem)));
        why.role(Role::Extra, lost | start.into());
        why.role(Role::On, held);
        why.weak_link(start, lost);
        why.strong_link(lost, held);
    }
    let chain = |(digit, petal): (_, &&Als)| {
        let mut chain = Eureka::new(Candidate::new(stem, digit));
        chain.weak(petal.candidates(board, Digits::only(digit)));
        chain.strong_within(petal.cells, petal.candidates(board, common));
        chain
    };
    let chains = || branches().map(chain);
    why.eureka(|| {
        format!("whichever digit {stem} holds: {}", chains().map(|it| it.in_full(board)).join(" || "))
    });
    why.argument(|| Argument {
        split: Some(Split::Block(Block::Cell(stem))),
        branches: chains().map(|chain| chain.branch()).collect(),
    });
    let branches = list(branches().map(|(digit, petal)| format!("{digit} locks {petal}")));
    write!(why, "in {stem}, {branches}, so one of those sets holds {}", list(common));
}
