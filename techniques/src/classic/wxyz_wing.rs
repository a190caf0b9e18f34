use sudocube_core::notation::list;
use sudocube_core::{
    Args, Block, Board, CONTINUE, Candidates, Cells, Digit, Digits, Flow, Role, Sink, Technique, Why,
};

const SIZE: usize = 4;

register! {
    Technique::new("WXYZWing", find)
        .family(crate::wings::FAMILY)
        .rated(55)
        .described(
            "Four cells hold four digits, and for each digit but z, its places among them all see each other. \
             Those three digits fill three cells at most, so one cell is z, and z goes from every cell that sees \
             all its places among them. Cells of one house do not count, nor does a smaller wing with an idle \
             cell. Scans by the four digits (1234, 1235, 1245 and so on), then by cells.",
        )
        .examples(&[
            ":0000:x:.+7...86.42.+47..15...3...+7.+23+4+5+8+7+2+9+6+17..41+6+32+56+12...8+4+795....4+76.+2+6..75...+37...21.:114 131 384 385 536 914 934 996::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let usable: Cells = (2..=SIZE).map(|count| board.cells_with(count)).collect();
    for digits in Digits::ALL.subsets().filter(|digits| digits.len() == SIZE) {
        sink.check_time()?;
        let with_others: Cells = (!digits).iter().map(|digit| board.places(digit)).collect();
        Wing { digits, cells: Cells::NONE, spread: Digits::NONE }.grow(board, usable - with_others, sink)?;
    }
    CONTINUE
}

/// A wing, or some of its cells.
#[derive(Clone, Copy)]
struct Wing {
    digits: Digits,
    cells: Cells,
    /// The digits with two places among the cells that do not see each other.
    spread: Digits,
}

impl Wing {
    fn grow(self, board: &Board, mut pool: Cells, sink: &mut Sink) -> Flow {
        if self.cells.len() == SIZE {
            return self.offer(board, sink);
        }
        while let Some(cell) = pool.pop() {
            let spread =
                self.spread | (board.digits(cell) & board.open().digits_in(self.cells - cell.peers()));
            if !spread.has_several() {
                Self { cells: self.cells.with(cell), spread, ..self }.grow(board, pool, sink)?;
            }
        }
        CONTINUE
    }

    fn offer(self, board: &Board, sink: &mut Sink) -> Flow {
        let places = |digit| board.places(digit) & self.cells;
        if !self.cells.common_houses().is_empty() {
            return CONTINUE;
        }
        for z in if self.spread.is_empty() { self.digits } else { self.spread } {
            if !places(z).is_empty() && self.digits.without(z).iter().all(|digit| places(digit).has_several())
            {
                sink.eliminate(z, places(z).common_peers(), |why| self.explain(board, z, why))?;
            }
        }
        CONTINUE
    }

    fn explain(self, board: &Board, z: Digit, why: &mut Why) {
        let Self { digits, cells, .. } = self;
        let others = digits.without(z);
        let places = |digit| board.places(digit) & cells;
        why.cell_truths(cells);
        why.covers(
            others.iter().filter_map(|it| Some(Block::House(places(it).common_houses().first()?, it))),
        );
        why.role(Role::Pattern, Candidates::of_digits(others, cells) & *board.open());
        why.role(Role::Extra, Candidates::of_digit(z, places(z)));
        write!(
            why,
            "the four cells {cells} hold only {digits}, and can take {} only once each, ",
            list(others)
        );
        write!(why, "so {z} is in {}", places(z));
    }
}
