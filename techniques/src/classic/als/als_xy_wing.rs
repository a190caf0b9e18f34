use sudocube_core::{Args, Board, Candidate, Candidates, Effect, Flow, Sink, Technique};

use super::path::Path;
use super::shortlist::Shortlist;
use super::web::{Losing, Web, tally};

register! {
    Technique::new("AlsXYWing", find)
        .family(super::FAMILY)
        .rated(78)
        .described(
            "An almost locked set has two different restricted commons with two other sets, its wings. It lacks \
             only one digit, so one wing is locked, and any other digit of both wings goes from the cells that \
             see all its places in both. The sets may overlap. Steps come by number of cells.",
        )
        .examples(&[
            ":0000:x:3+96.4...2+851....+46..+7...8.9..+87+314.5..3.9.+67..+7+56.....58+4...2..73+9..25.4..+2.+5.9..:168 175 194 198 199 234 235 368 696 698 868 894 899::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let web = Web::of(board);
    let losing = web.strike(&web.lock_directly());
    let take_two =
        |at: usize| tally(web.sets[at].digits.iter().map(|digit| web.causes(&losing, at, digit))).1;
    let mut wings = Shortlist::new(sink);
    for victim in (0..web.sets.len()).map(take_two).collect::<Candidates>().iter() {
        sink.check_time()?;
        if let Some(wing) = smallest_wing(board, &web, &losing, victim) {
            wings.add(wing.size(), wing.victims(), wing);
        }
    }
    wings.for_each(|victims, wing| {
        sink.offer(Effect::eliminate_all(victims), |why| {
            let chain = wing.draw(board, why);
            write!(why, "through three almost locked sets, {chain}");
        })
    })
}

fn smallest_wing<'a>(board: &Board, web: &'a Web, losing: &Losing, victim: Candidate) -> Option<Path<'a>> {
    let ends = web.locked_by(victim);
    let mut best = None;
    let mut fewest = usize::MAX;
    for (at, pivot) in web.sets.iter().enumerate() {
        if pivot.size() + 2 * ends.first()?.size() >= fewest {
            break;
        }
        let lost = pivot.digits.iter().filter(|&digit| web.causes(losing, at, digit).contains(victim));
        let wings = |digit| ends.iter().copied().filter(move |wing| pivot.restricts(board, digit, wing));
        for x in lost.clone() {
            for y in lost.clone().filter(|&y| y != x) {
                let a = wings(x).next()?;
                let Some(b) = wings(y).find(|b| b.cells != a.cells) else { continue };
                if a.size() + pivot.size() + b.size() < fewest {
                    (best, fewest) = (Some((a, x, pivot, y, b)), a.size() + pivot.size() + b.size());
                }
            }
        }
    }
    best.map(|(a, x, pivot, y, b)| Path { links: vec![(a, x), (pivot, y)], last: b })
}
