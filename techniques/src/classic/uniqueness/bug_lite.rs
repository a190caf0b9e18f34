use itertools::Itertools;
use sudocube_core::{
    Args, Board, CONTINUE, Candidates, Cell, Cells, Digit, Digits, Flow, House, Houses, Sink, Technique,
};

use super::deadly::{Body, Deadly};

const RATING: u64 = 56;
const MOST_CELLS: usize = 12;

register! {
    Technique::new("BugLite", find)
        .family(super::FAMILY)
        .rated(RATING)
        .assumes_unique()
        .described(
            "Some cells cannot be left with two digits each so that every house has each digit twice among \
             them or not at all, since every cell could then be switched to its other digit. The pattern has \
             three digits or more and up to twelve cells, one of them bivalue. Its extra candidates are used as \
             in unique rectangles of types 1 to 4, rated 0.1 more for each other cell of a subset. Scans by \
             number of cells, then first bivalue cell.",
        )
        .examples(&[
            ":0000:x:...+1+9+435+84+1375+8+296+98+5+6+32+47+17..+56+91.3...3+21...+1+39+48+7+6+25..4..+6....6.9.+5+8.+4.9+1.43.+6.:271 272 291 777 779 851::",":0000:x:+4+73......25+1..3..+46891.+4.32+8+6+4....+5.+31...847+9..7+43..86......6+4...694..+1.14+8+3..9+25:146 216 246 272 516 571 576 614 615 774 775 776 786 787 879 915 966::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    let mut pool = board.empty();
    for start in board.cells_with(2) {
        let none = Part { pool, ..Part::default() };
        none.with(board, start, board.digits(start))
            .map_or(CONTINUE, |it| it.grow(board, sink, &mut found))?;
        // The patterns through it have all been found.
        pool.remove(start);
    }
    found.sort_by_key(|part| part.cells.len());
    found.iter().try_for_each(|&Part { body, roof, extras, .. }| {
        Deadly { body: Body::Pairs { candidates: body }, roof, extras }.offer_types(board, RATING, sink)
    })
}

/// A pattern in the making.
#[derive(Clone, Copy, Default)]
struct Part {
    body: Candidates,
    cells: Cells,
    roof: Cells,
    extras: Digits,
    /// The cells that may still join.
    pool: Cells,
    /// By digit, the houses that have it once.
    unpaired: [Houses; 9],
    /// The candidates in houses that have their digit twice.
    barred: Candidates,
}

impl Part {
    /// Pairs off some digit of some house in each way, until none is left alone.
    fn grow(&self, board: &Board, sink: &Sink, found: &mut Vec<Self>) -> Flow {
        let partners_in = |digit: Digit, house: House| {
            (board.places(digit) & house.cells() & self.pool) - self.barred[digit]
        };
        let needs = Digit::ALL.into_iter().flat_map(|digit| {
            self.unpaired[digit.index()].iter().map(move |house| (digit, partners_in(digit, house)))
        });
        let Some((digit, partners)) = needs.min_by_key(|(_, partners)| partners.len()) else {
            if !self.roof.is_empty() && self.body.digits().len() > 2 {
                found.push(*self);
            }
            return CONTINUE;
        };
        if self.cells.len() == MOST_CELLS {
            return sink.check_time();
        }
        for cell in partners {
            for second in (board.digits(cell) - self.barred.digits_at(cell)).without(digit) {
                if let Some(larger) = self.with(board, cell, Digits::only(digit).with(second)) {
                    larger.grow(board, sink, found)?;
                }
            }
        }
        CONTINUE
    }

    /// Adds `cell` with these two of its digits, unless the extra candidates could then prove nothing.
    fn with(&self, board: &Board, cell: Cell, digits: Digits) -> Option<Self> {
        let own_extras = board.digits(cell) - digits;
        let extras = self.extras | own_extras;
        let roof = if own_extras.is_empty() { self.roof } else { self.roof.with(cell) };
        let is_side = roof.len() <= 2 && roof.iter().tuple_windows().all(|(one, other)| one.sees(other));
        let has_victim = |extra| board.places(extra).intersects(roof.common_peers());
        if !is_side && !extras.single().is_some_and(has_victim) {
            return None;
        }
        let mut larger =
            Self { cells: self.cells.with(cell), roof, extras, pool: self.pool.without(cell), ..*self };
        let houses = Houses::from_iter(cell.houses());
        for digit in digits {
            larger.body[digit].insert(cell);
            larger.barred[digit] |= (self.unpaired[digit.index()] & houses).cells();
            larger.unpaired[digit.index()] ^= houses;
        }
        Some(larger)
    }
}
