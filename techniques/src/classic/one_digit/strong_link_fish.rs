use itertools::Itertools;
use sudocube_core::{
    Args, Board, CONTINUE, Candidates, Cells, Digit, Effect, Flow, House, Parameter, Pattern, Rating, Sink,
    Technique, Why,
};

use super::for_each_prospect;
use super::split::{End, Split};
use super::split_chain::{Chain, MOST_LINKS, Rank};
use crate::shared::eureka::Eureka;

const FEWEST_LINKS: usize = 2;

const PATTERNS: &[Pattern] = &[
    Pattern::new("TwoStrongLinks", 40),
    Pattern::new("ThreeStrongLinks", 54),
    Pattern::new("FourStrongLinks", 58),
    Pattern::new("FiveStrongLinks", 62),
    Pattern::new("SixStrongLinks", 66),
];

register! {
    Technique::new("StrongLinkFish", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("links", FEWEST_LINKS as u8, MOST_LINKS as u8)])
        .patterns(PATTERNS)
        .described(
            "Sukaku Explainer's chain of so many strong links on one digit; two make a skyscraper, kite, turbot \
             fish or empty rectangle. A link is a house whose places fall into two groups, and one house holds a \
             group of each of two neighbouring links. The digit goes from the cells that see both outer groups, \
             and in a loop from those that see any two neighbouring ones. The rating rises by 0.3 if a link has \
             more than two places, else by 0.2 if the links lie in a box, a row and a column, else by 0.1 unless \
             they are parallel. The lowest rating comes first, then the step that removes most.",
        )
        .examples(&[
            ":0000:x:.56+1.9..+4..9643...1+4....+6+9.+62.4+9..7...+5.16+429+9+14.....+6+4+9.5.+1+367+5+31+9+6+72+48.+6..34+91+5:233 291 754::",
            ":0000:x:.8...+536+11.563.+2+8...3+8....4.+5+1...8+3..+3+6+5.871.+8.2..+3.4531+84+92.....935..+2+85+2..86.9+3:215 245 411 445 481 687 711 714 726 731 732 744 746 922 931 936 941 949 964::",
        ])
}

/// A chain that removes something.
struct Catch {
    rank: Rank,
    digit: Digit,
    victims: Cells,
    /// The ends of its links, in order, with the house of each link.
    links: Vec<(House, [End; 2])>,
    is_loop: bool,
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let length = args.integer(0);
    let mut catches = Vec::new();
    for_each_prospect(board, sink, |prospect, sink| {
        Chain::for_each(&Split::all(prospect.places), prospect, length, |chain| {
            catches.extend(Catch::of(&chain.clone().normalised(), prospect.digit, prospect.places));
        });
        if length > FEWEST_LINKS { sink.check_time() } else { CONTINUE }
    })?;
    catches.sort_unstable_by(|a, b| a.rank.cmp(&b.rank));

    let base = PATTERNS[length - FEWEST_LINKS].rating.tenths();
    catches.iter().unique_by(|catch| (catch.digit, catch.victims)).try_for_each(|catch| {
        let effect = Effect::eliminate(catch.digit, catch.victims);
        sink.offer(effect.rated(Rating::from_tenths(base + catch.rank.bonus)), |why| catch.explain(why))
    })
}

impl Catch {
    fn of(chain: &Chain, digit: Digit, places: Cells) -> Option<Self> {
        let by_gap = chain.victims_by_gap(places);
        let removals = by_gap.iter().map(|victims| victims.len()).sum();
        (removals > 0).then(|| Self {
            rank: chain.rank(digit, removals),
            digit,
            victims: by_gap.into_iter().collect(),
            links: chain.links.iter().map(|link| (link.split.house, [*link.entry(), *link.exit()])).collect(),
            is_loop: chain.is_loop(),
        })
    }

    fn explain(&self, why: &mut Why) {
        why.house_truths(self.digit, self.links.iter().map(|&(house, _)| house));
        if !why.is_read() {
            return;
        }
        let ends = self.links.iter().flat_map(|(_, ends)| ends);
        let terms = ends.map(|end| Candidates::of_digit(self.digit, end.cells)).collect_vec();
        let mut chain = Eureka::new(terms[0]);
        for (at, &term) in terms.iter().enumerate().skip(1) {
            if at % 2 == 1 { chain.strong(term) } else { chain.weak(term) }
        }
        if self.is_loop {
            chain.weak(terms[0]);
            why.variant("loop");
        }
        chain.draw(why);
        write!(why, "{chain}{}", if self.is_loop { ", a loop" } else { "" });
    }
}
