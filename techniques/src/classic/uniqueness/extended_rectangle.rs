use std::ops::RangeInclusive;

use itertools::Itertools;
use sudocube_core::{Args, Board, CONTINUE, Cells, Digits, Flow, House, Sink, Slots, Technique};

use super::deadly::Deadly;

/// The rating with three pairs. Each further pair adds a tenth.
const RATING: u64 = 46;
const PAIRS: RangeInclusive<usize> = 3..=7;

register! {
    Technique::new("ExtendedRectangle", find)
        .family(super::FAMILY)
        .rated(RATING)
        .assumes_unique()
        .described(
            "Three to seven pairs of cells that face each other in two parallel lines cannot be left with only \
             as many digits as there are pairs, since every pair could then be swapped. The lines pass through \
             the same boxes, or there are three pairs and each line's cells share a box. The extra candidates \
             are used as in unique rectangles of types 1 to 4. The two cells of a pair may differ in the \
             pattern's digits if the givens alone have one solution. Rated 0.1 more for each further pair, and \
             for each other cell of a subset. Scans rows, then columns, by the two lines, then by last pair.",
        )
        .examples(&[
            ":0000:x:+1.748.6..+8+263+5+1+479+5.+4+7.+6..1+4.3.75+9.+2+76+59....+49.2..+47..+34+1+26+7+5+9+8+6+591+4+8237+2+7+8+5..+1+46:848 868::",":0000:x:.27+4..+9.+6.+3+9.6..4.8+6+49.7...+798...654+45+3.+9+6...+61+2.4.3+9.+3.1.29+46.+2.+5+6.4..9+9+46...2..:138 139 154 229 254 318 335 524 529 539 594 774 794 824 894::",":0000:x:3..+4.....+8.2+3+974+6....8...+3..95+1.3...72+1+5+8+63+49.8+32.+9+51.5+7+86+3+4.9.+2+36+91+8+75+4...+7+52+683:431 491 631::",":0000:x:+53+86+7+9+1+422+6+4.8.597+19+7+5+4+2..8+6+8+3+2+9471+5729.5.+4.345+1......34+5......+9..+4.5...+8..9...5+4:174 176 196 877 878::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let marks = board.marks();
    for parallel in [House::ROWS, House::COLUMNS] {
        for (one, other) in parallel.into_iter().tuple_combinations() {
            let facing = board.empty().slots_in(one) & board.empty().slots_in(other);
            let pairs = std::array::from_fn(|slot| [one, other].map(|line| marks[line.cell(slot).index()]));
            let ladder = Ladder { board, lines: [one, other], pairs };
            if one.cell(0).r#box() == other.cell(0).r#box() {
                let mut choices = facing.subsets().filter(|slots| PAIRS.contains(&slots.len()));
                choices.try_for_each(|slots| ladder.offer(slots, sink))?;
            } else {
                let thirds = [0, 3, 6].map(|first| Slots::from_iter(first..first + 3));
                let mut choices = thirds.into_iter().filter(|slots| slots.is_subset(facing));
                choices.try_for_each(|slots| ladder.offer(slots, sink))?;
            }
        }
    }
    CONTINUE
}

/// Two parallel lines.
struct Ladder<'a> {
    board: &'a Board,
    lines: [House; 2],
    /// By slot, the candidates of the two cells.
    pairs: [[Digits; 2]; 9],
}

impl Ladder<'_> {
    /// Offers what the pairs at `slots` prove, with each choice of the pattern's digits.
    fn offer(&self, slots: Slots, sink: &mut Sink) -> Flow {
        let [mut all, mut twice, mut thrice] = [Digits::NONE; 3];
        for digits in slots.iter().flat_map(|slot| self.pairs[slot]) {
            thrice |= twice & digits;
            twice |= all & digits;
            all |= digits;
        }
        let spare = all.len().saturating_sub(slots.len());
        // Several extra digits are of use only if they lie in two cells at most.
        let pool = if spare == 1 { all } else { all - thrice };
        if spare == 0 || pool.len() < spare {
            return CONTINUE;
        }
        let cells: Cells = self.lines.iter().map(|line| line.cells_at(slots)).collect();
        for extras in pool.subsets().filter(|extras| extras.len() == spare) {
            let digits = all - extras;
            let roof = cells & extras.iter().map(|digit| self.board.places(digit)).collect();
            let is_usable = spare == 1 || roof.len() <= 2;
            if is_usable
                && self.is_tight(slots, digits)
                && (self.is_whole(slots, digits) || sink.givens_are_proper())
            {
                let rating = RATING + (slots.len() - PAIRS.start()) as u64;
                Deadly::of_loop(self.board, digits, cells, roof).offer_types(self.board, rating, sink)?;
            }
        }
        CONTINUE
    }

    /// Whether each pair could be swapped, and no fewer pairs make a pattern of their own.
    fn is_tight(&self, slots: Slots, digits: Digits) -> bool {
        let can_swap = |[one, other]: [Digits; 2]| (one & other & digits).has_several();
        let held_by =
            |part: Slots| part.iter().flat_map(|slot| self.pairs[slot]).collect::<Digits>() & digits;
        let mut parts = slots.subsets().filter(|&part| part != slots && part.has_several());
        slots.iter().all(|slot| can_swap(self.pairs[slot]))
            && parts.all(|part| held_by(part).len() > part.len())
    }

    /// Whether any swap would fit the pencil marks.
    fn is_whole(&self, slots: Slots, digits: Digits) -> bool {
        slots.iter().map(|slot| self.pairs[slot]).all(|[one, other]| one & digits == other & digits)
    }
}
