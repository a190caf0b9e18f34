use sudocube_core::{Args, Board, CONTINUE, Candidate, Candidates, Effect, Flow, Rating, Sink, Technique};

use super::path::Path;
use super::set::Als;
use super::shortlist::Shortlist;
use super::web::{Losing, Web};

const UP_TO_FOUR_SETS: u64 = 80;

register! {
    Technique::new("AlsChain", find)
        .family(super::FAMILY)
        .rated(UP_TO_FOUR_SETS)
        .also_called(&["ALS-XY-Chain"])
        .described(
            "Almost locked sets in a row, each joined to the next by a restricted common other than the one \
             before. One of the two ends is locked, so any other digit of both goes from the cells that see all \
             its places in both. The sets may overlap, and two or three count as a chain too. Rated 0.1 more \
             for each set after the fourth. Steps come by number of sets, then of cells.",
        )
        .examples(&[
            ":0000:x:+83..4+9+571+9+75.+8+1......7.+58.9..+78+1....1....7......952+1.74..1+7+6.......2+8+76.768.+9.2+1.:232 233 248 253 327 341 353 358 359 368 378 383 429 438 449 452 458 459 463 582 624 633 641 653 657 659 952 958 972 973::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let web = Web::of(board);
    // Layer n has the causes that need n sets or fewer.
    let mut layers = vec![web.directly()];
    let mut removed = Candidates::NONE;
    loop {
        sink.check_time()?;
        let losing = &layers[layers.len() - 1];
        let holding = web.lock(losing);
        let refuted = web.refuted(&holding);
        let mut chains = Shortlist::new(sink);
        for path in (refuted - removed).iter().filter_map(|victim| trace(board, &web, &layers, victim)) {
            chains.add(path.size(), path.victims(), path);
        }
        let rating = Rating::from_tenths(UP_TO_FOUR_SETS + layers.len().saturating_sub(4) as u64);
        chains.for_each(|victims, path| {
            sink.offer(Effect::eliminate_all(victims).rated(rating), |why| {
                let chain = path.draw(board, why);
                write!(why, "through almost locked sets, {chain}");
            })
        })?;
        let next = web.strike(&holding).or(losing);
        if next == *losing {
            return CONTINUE;
        }
        removed = refuted;
        layers.push(next);
    }
}

/// Walks back from the set that refutes `victim`, one set a layer, taking the smallest that will do each time.
fn trace<'a>(board: &Board, web: &'a Web, layers: &[Losing], victim: Candidate) -> Option<Path<'a>> {
    let mut links: Vec<(&Als, _)> = Vec::new();
    let mut held = victim.digit;
    for losing in layers.iter().rev() {
        let strikes = |set: &Als| match links.last() {
            Some(&(before, digit)) => before.restricts(board, digit, set),
            None => set.rivals.contains(victim),
        };
        let (set, lost) =
            web.sets.iter().enumerate().filter(|(_, set)| strikes(set)).find_map(|(at, set)| {
                let is_lost = |&digit: &_| web.causes(losing, at, digit).contains(victim);
                Some((set, set.digits.without(held).iter().find(is_lost)?))
            })?;
        links.push((set, lost));
        held = lost;
    }
    let (last, _) = links.pop()?;
    Some(Path { links, last })
}
