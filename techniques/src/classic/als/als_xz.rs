use sudocube_core::notation::list;
use sudocube_core::{
    Args, Board, Candidates, Cells, Digit, Digits, Effect, Flow, Role, Sink, Technique, Why,
};

use super::path::{Path, cover};
use super::set::Als;
use super::shortlist::Shortlist;
use crate::shared::eureka::Eureka;

register! {
    Technique::new("AlsXZ", find)
        .family(super::FAMILY)
        .rated(75)
        .also_called(&["Almost Locked Sets"])
        .described(
            "Two almost locked sets, each n cells of a house with n + 1 digits, have a restricted common: a digit \
             whose places in one all see its places in the other. One set lacks it and is locked, so any other \
             digit of both goes from the cells that see all its places in both. With two restricted commons \
             both sets are locked, and each of their digits goes from the cells that see all its places in its \
             set. The sets may overlap. Steps come by number of cells.",
        )
        .examples(&[
            ":0000:x:+57+436..1+8.2..8+5.6+4+69+8+1.4.+53.3..+5.4+82.+5....+6+39.+8+6.9+3+57+1.+15...+8+478+4+251+7+3+9+67+6....12+5:151::",
            ":0000:x:.379+5+68.1...+1+723.....+3+8+4.7....7+68....26+5+3+9.1..9.4+2+1.6.68.+2+1+7.3..+7.+69+5+1+8..+1584+3+6.7:423 443 481::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let sets = Als::all(board);
    let mut pairs = Shortlist::new(sink);
    for (at, b) in sets.iter().enumerate() {
        if at % 128 == 127 {
            sink.check_time()?;
        }
        let in_reach = b.rivals.cells();
        for a in
            sets[..at].iter().filter(|a| (a.digits & b.digits).has_several() & a.cells.intersects(in_reach))
        {
            let shared = a.digits & b.digits;
            let restricted: Digits = shared.iter().filter(|&digit| b.restricts(board, digit, a)).collect();
            if !restricted.is_empty() {
                pairs.add(a.size() + b.size(), victims(a, b, restricted), (a, b, restricted));
            }
        }
    }
    pairs.for_each(|victims, &(a, b, restricted)| {
        sink.offer(Effect::eliminate_all(victims), |why| explain(board, (a, b), restricted, why))
    })
}

#[inline]
pub(super) fn victims(a: &Als, b: &Als, restricted: Digits) -> Candidates {
    let mut victims = a.rivals & b.rivals;
    match restricted.single() {
        Some(digit) => victims[digit] = Cells::NONE,
        None => ((a.digits | b.digits) - restricted)
            .iter()
            .for_each(|it| victims[it] = a.rivals[it] | b.rivals[it]),
    }
    victims
}

pub(super) fn explain(board: &Board, (a, b): (&Als, &Als), restricted: Digits, why: &mut Why) {
    write!(why, "{a} and {b} are almost locked and ");
    if let Some(digit) = restricted.single() {
        let path = Path { links: vec![(a, digit)], last: b };
        path.draw(board, why);
        return write!(
            why,
            "cannot both hold {digit}, so one of them holds {}",
            list(path.victims().digits())
        );
    }
    [a, b].into_iter().for_each(|set| set.draw(board, why));
    if let Some(pair) = restricted.pair() {
        why.eureka(|| format!("continuous loop {}", as_loop(board, (a, b), pair).in_full(board)));
        why.argument(|| as_loop(board, (a, b), pair).argument());
    }
    for digit in restricted {
        let [from, to] = [a, b].map(|set| set.candidates(board, Digits::only(digit)));
        why.weak_link(from, to);
        why.role(Role::Extra, from | to);
        why.covers(cover(digit, (from | to).cells()));
    }
    write!(
        why,
        "can hold {} only once between them, so each holds one of those and all its other digits",
        list(restricted)
    );
}

/// Two sets with two restricted commons, as a chain that closes.
fn as_loop(board: &Board, (a, b): (&Als, &Als), (x, y): (Digit, Digit)) -> Eureka {
    let places = |set: &Als, digit| set.candidates(board, Digits::only(digit));
    let mut chain = Eureka::new(places(a, x));
    chain.strong_within(a.cells, places(a, y));
    chain.weak(places(b, y));
    chain.strong_within(b.cells, places(b, x));
    chain.weak(places(a, x));
    chain
}
