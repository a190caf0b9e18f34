use std::cmp::Reverse;

use itertools::Itertools;
use sudocube_core::{
    Args, Board, Candidates, Cell, Cells, Digits, Effect, Flow, House, Parameter, Pattern, Rating, Sink,
    Technique,
};

use super::als_xz;
use super::set::{Als, for_each_choice};

const FEWEST_DIGITS: usize = 4;

const PATTERNS: &[Pattern] = &[
    Pattern::new("FourDigitWing", 55),
    Pattern::new("FiveDigitWing", 62),
    Pattern::new("SixDigitWing", 66),
    Pattern::new("SevenDigitWing", 75),
];

register! {
    Technique::new("AlsWing", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("digits", FEWEST_DIGITS as u8, 7)])
        .patterns(PATTERNS)
        .described(
            "Sukaku Explainer's wings from WXYZ to TUVWXYZ: an `AlsXZ` of a set with so many digits and a bivalue \
             cell outside it, which holds two of them. With four digits it is rated 5.6 if the set's fullest cell \
             has three candidates, and otherwise 5.5. With five it is rated 6.3, 6.4, 6.3 or 6.2 as that cell \
             has two to five. The lowest rating comes first, then the step that removes most.",
        )
        .examples(&[
            ":0000:x:+3..+9..7.886.+7+32...+7+4.+851.3+6..73.+5.4...3+1....5.5.2..+3..1+3..9....+974+5+236+8+1+5...1...3:118 123 242 252 297 476 496 663 676 696 756 766 856 866 958 963::",
            ":0000:x:+4825+19+63+7.+7.46+8.+2..1.+7+3+29+4+8.....+7..+2..+82537..+7+2...4.53..7+92+1.8.+851+3+4+6+2+7+9+29+4+87+5316:521 523 641 643::",
            ":0000:x:...3...98+9.6+1...2+4..+892..6+1.4...1...79..3.4...8.7...........1+528..5.....5...178..:341 347 361 367 373 383 387 393 399 411 475 476 485 486 513 547 567 671 682 686 689 747 782 783 787 967 983 986 989::",
        ])
}

struct Wing {
    set: Als,
    tip: Als,
    restricted: Digits,
    victims: Candidates,
    /// Whether it removes more than one restricted common would.
    needs_both_links: bool,
}

/// The lowest is preferred.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Rating,
    removals: Reverse<usize>,
    /// Both links, the fullest cell and the set's candidates. The original compares this as text, so 9 beats 10.
    code: Reverse<String>,
    /// The set's cells, then the tip.
    cells: Vec<Cell>,
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    let marks = board.marks();
    let bivalue = board.cells_with(2);
    let mut wings = Vec::new();
    for house in House::ALL {
        if board.empty().slots_in(house).len() < size - 1 {
            continue;
        }
        for_each_choice(board, &marks, house, |slots, digits| {
            if (slots.len() == size - 1) & (digits.len() == size) {
                let cells = house.cells_at(slots);
                let with_other_digits: Cells = (!digits).iter().map(|digit| board.places(digit)).collect();
                for tip in bivalue - with_other_digits - cells {
                    wings.extend(Wing::new(board, house, cells, tip, marks[tip.index()]));
                }
            }
        });
    }
    wings.sort_by_cached_key(|wing| wing.rank(&marks));
    wings.iter().unique_by(|wing| wing.victims).try_for_each(|wing| {
        sink.offer(Effect::eliminate_all(wing.victims).rated(wing.rating(&marks)), |why| {
            why.variant(if wing.needs_both_links { "doubly linked" } else { "singly linked" });
            als_xz::explain(board, (&wing.tip, &wing.set), wing.restricted, why);
        })
    })
}

impl Wing {
    /// The wing of a set and a `tip` that holds `pair`, if it removes something.
    fn new(board: &Board, house: House, cells: Cells, tip: Cell, pair: Digits) -> Option<Self> {
        let unseen = cells - tip.peers();
        let restricted: Digits =
            pair.iter().filter(|&digit| !board.places(digit).intersects(unseen)).collect();
        let seeing_all = |digit| (board.places(digit) & cells).common_peers() & board.places(digit);
        // Most have one link and remove nothing, which shows before any set is built.
        let is_idle = |other| !seeing_all(other).intersects(tip.peers());
        if restricted.is_empty()
            || (pair - restricted).single().is_some_and(is_idle)
            || cells.common_houses().first() != Some(house)
        {
            return None;
        }
        let set = Als::new(board, house, cells);
        let tip = Als::new(board, tip.row(), Cells::only(tip));
        let victims = als_xz::victims(&tip, &set, restricted);
        let needs_both_links = victims.digits().has_several() || !victims.digits().is_subset(pair);
        (!victims.is_empty()).then_some(Self { set, tip, restricted, victims, needs_both_links })
    }

    /// How many candidates each cell of the set has.
    fn counts(&self, marks: &[Digits; 81]) -> impl Iterator<Item = usize> {
        self.set.cells.iter().map(|cell| marks[cell.index()].len())
    }

    fn rating(&self, marks: &[Digits; 81]) -> Rating {
        let size = self.set.digits.len();
        let bonus = match (size, self.counts(marks).max()) {
            (5, Some(3)) => 2,
            (4, Some(3)) | (5, Some(2 | 4)) => 1,
            _ => 0,
        };
        Rating::from_tenths(PATTERNS[size - FEWEST_DIGITS].rating.tenths() + bonus)
    }

    fn rank(&self, marks: &[Digits; 81]) -> Rank {
        let fullest = self.counts(marks).max().unwrap_or(0);
        let candidates: usize = self.counts(marks).sum();
        Rank {
            rating: self.rating(marks),
            removals: Reverse(self.victims.len()),
            code: Reverse(format!("{}{fullest}{candidates}", u8::from(self.needs_both_links))),
            cells: self.set.cells.iter().chain(self.tip.cells).collect(),
        }
    }
}
