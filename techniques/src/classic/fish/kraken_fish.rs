use itertools::Itertools;
use sudocube_core::{
    Args, Board, Candidates, Cells, Digit, Flow, House, Houses, Parameter, Sink, Technique, Why,
};

use super::pattern::{Fish, Shape};
use crate::classic::chains::branches::Branches;
use crate::classic::impossible::forcing::Forcing;
use crate::classic::impossible::guarded::Guarded;

/// The rating of an X-Wing with short chains. Each further base line adds a tenth.
const RATING: u64 = 80;
const LONGEST_CHAIN: usize = 6;
const MOST_FINS: usize = 3;

register! {
    Technique::new("KrakenFish", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("size", 2, 4)])
        .rated(RATING)
        .described(
            "A finned fish with chains. Either a fin is true, or the fish holds and each cover line has the \
             digit in the base. So a candidate goes if each fin, and each place of the base in one cover line, \
             is its rival or leads to one by a chain. Type 1 removes the digit from that cover line, so only the \
             fins need chains; type 2 removes any other candidate. The fish is of rows and columns, with three \
             fins at most, and each chain has up to six strong links of `GroupedAic`. Steps come by size, then \
             by the length of all their chains together, then by the candidate to remove; the rating grows with \
             the first two.",
        )
        .examples(&[
            ":0000:x:.+7...86.42.+47..15...3...+7.+23+4+5+8+7+2+9+6+17..41+6+32+56+12...8+4+795....4+76.+2+6..75...+37...21.:114 131 384 385 536 914 934 996::",":0000:x:...12.9+48+2+1+8+47+9+5+6+34.9...+2+71.2+4...7+59+75+1..43+8.+9+8.7..+41...2...+8.48+4..3.+1.+71..8+4.+6.5:346 516 645 646::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    let branches = Branches::new(board, LONGEST_CHAIN);
    let mut forcing = Forcing::new(board, &branches);
    for (digit, &(bases, covers)) in Digit::ALL.into_iter().cartesian_product(Shape::Basic.sides()) {
        sink.check_time()?;
        let places = board.places(digit);
        let bases: Houses = bases.iter().filter(|line| (places & line.cells()).has_several()).collect();
        for base in bases.subsets().filter(|base| base.len() == size) {
            let in_base = places & base.cells();
            // In a fish with no smaller one inside, each cover line but the last meets two base lines.
            let shared: Houses =
                covers.iter().filter(|line| (in_base & line.cells()).has_several()).collect();
            for held in shared.subsets().filter(|held| held.len() == size - 1) {
                if let Some(kraken) = Kraken::new(digit, in_base, base, covers, held) {
                    forcing.add(&kraken);
                }
            }
        }
    }
    forcing.offer(RATING + size as u64 - 2, sink)
}

/// The base lines cannot all have the digit in the `held` cover lines, which are one fewer.
#[derive(Clone, Copy)]
struct Kraken {
    digit: Digit,
    base: Houses,
    held: Houses,
    /// The cover line that is left.
    last: House,
    /// The places of the base outside `held`: the fins, and those in `last`.
    loose: Cells,
}

impl Kraken {
    /// `in_base` has the digit's places in the base. Of `lines`, the one that leaves fewest fins is the last.
    fn new(digit: Digit, in_base: Cells, base: Houses, lines: Houses, held: Houses) -> Option<Self> {
        let loose = in_base - held.cells();
        let body = in_base - loose;
        if loose.len() > base.len() + MOST_FINS || !base.iter().all(|line| body.intersects(line.cells())) {
            return None;
        }
        let fins = |last: &House| (loose - last.cells()).len();
        let last = (lines - held).iter().min_by_key(fins)?;
        (1..=MOST_FINS).contains(&fins(&last)).then_some(Self { digit, base, held, last, loose })
    }
}

impl Guarded for Kraken {
    fn guardians(&self) -> Candidates {
        Candidates::of_digit(self.digit, self.loose)
    }

    fn explain_pattern(&self, board: &Board, why: &mut Why) {
        let fish = Fish::new(board.places(self.digit), self.base, self.held.with(self.last));
        fish.explain(why, self.digit);
    }

    fn explain(&self, board: &Board, why: &mut Why) {
        self.explain_pattern(board, why);

        let Self { digit, last, loose, .. } = *self;
        write!(why, ", so a fin is true or {last} has its {digit} in {}", loose & last.cells());
    }
}
