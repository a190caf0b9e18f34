use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::{
    Args, Block, Board, CONTINUE, Candidate, Candidates, Cell, Cells, Digit, Digits, Effect, Flow, Parameter,
    Pattern, Role, Sink, Technique, Why, register,
};

register! {
    Technique::new("AlignedExclusion", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("size", 2, 3)])
        .patterns(&[Pattern::new("AlignedPairExclusion", 62), Pattern::new("AlignedTripletExclusion", 75)])
        .described(
            "List the ways to fill two or three base cells, less those that repeat a digit in a house or leave \
             no candidate in an excluder, a cell that sees them all. A base candidate in none of the ways goes. \
             This is Sudoku Explainer's form: an excluder has at most as many candidates as there are base \
             cells, two or more must see them all, and one cell of a triplet is as small as an excluder and sees \
             another. Scans by the later of two base cells, then the earlier, then that third one.",
        )
        .examples(&[
            ":0000:x:..4..6+57...95+7...4+58+7.+4.3...+7......581+57+349..4.2.15....+482+97.5....4+5....7+5..6....:171 181 187 188 189 197 198 199 247 248 287 288 289 311 321 348 362 381 382 398 399 627 628 647 648 667 668 669 679 681 682 688 689 828 847 848 864 886 897 898 899 988 989::",
            ":0000:x:15+2....+483+47.+8.+29..9..42.35.+7.+25....2+3.8+69.+7+4...37..+2.51+4.2...+7.2.4+17.5.7.....41+2:126 634 637::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let search = Search::new(board, args.integer(0));
    let mut bases = Vec::new();
    search.for_each_fruitful_base(|base| bases.extend(search.place_in_scan(base).map(|place| (place, base))));
    bases.sort_unstable();
    bases.dedup();
    for (_, base) in bases {
        let possible = search.fillings(base).filter(|filling| search.flaw(base, filling).is_none());
        let victims = (*board.open() & Candidates::in_cells(base)) - possible.flatten().collect();
        sink.offer(Effect::eliminate_all(victims), |why| search.explain(base, &victims, why))?;
    }
    CONTINUE
}

struct Search<'a> {
    board: &'a Board,
    size: usize,
    marks: [Digits; 81],
    /// The cells that can be in a base.
    usable: Cells,
    excluders: Cells,
    /// For two digits, equal or not, the excluders that have at most one other.
    nearly_emptied: [[Cells; 9]; 9],
}

/// Why a filling of the base is impossible.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    Empties(Cell),
    Repeats,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, size: usize) -> Self {
        let (bivalue, trivalue) =
            (board.cells_with(2), if size == 3 { board.cells_with(3) } else { Cells::NONE });
        let nearly_emptied = Digit::ALL.map(|y| {
            Digit::ALL.map(|z| {
                let (with_y, with_z) = (board.places(y), board.places(z));
                (bivalue & (with_y | with_z)) | if y == z { Cells::NONE } else { trivalue & with_y & with_z }
            })
        });
        let usable = board.empty() - board.cells_with(1) - board.cells_with(0);
        Self { board, size, marks: board.marks(), usable, excluders: bivalue | trivalue, nearly_emptied }
    }

    #[inline]
    fn digits(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    /// Visits each base that loses a candidate, some more than once. Rather than try all bases, it takes all
    /// cells of a base but one and asks where the last could be.
    fn for_each_fruitful_base(&self, mut visit: impl FnMut(Cells)) {
        for one in self.usable {
            let seen = self.excluders & one.peers();
            if !seen.has_several() {
                continue;
            }
            let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
            for peers in seen.iter().map(Cell::peers) {
                (once, twice) = (once | peers, twice | (once & peers));
            }
            // For a pair, `one` stands for both of the cells that are held fixed.
            let others = if self.size == 2 { Cells::only(one) } else { self.usable.after(one) & twice };
            for other in others {
                let lasts = (self.usable & twice).without(one).without(other);
                for last in self.losers(one, other, seen & other.peers(), lasts) {
                    visit([one, other, last].into_iter().collect());
                }
            }
        }
    }

    /// Those of `cells` with a candidate that fits no filling of `one` and `other`.
    #[inline]
    fn losers(&self, one: Cell, other: Cell, excluders: Cells, cells: Cells) -> Cells {
        let fillings = || {
            let seconds = move |y: Digit| match (one == other, one.sees(other)) {
                (true, _) => Digits::only(y),
                (_, true) => self.digits(other).without(y),
                _ => self.digits(other),
            };
            self.digits(one).iter().flat_map(move |y| seconds(y).iter().map(move |z| (y, z)))
        };
        let threatened = |y: Digit, z: Digit| {
            let cells = excluders & self.nearly_emptied[y.index()][z.index()];
            cells.iter().map(move |cell| (cell, self.digits(cell).without(y).without(z)))
        };
        let mut suspects = Digits::ALL;
        for (y, z) in fillings() {
            let left = threatened(y, z).map(|(_, left)| if left.is_empty() { Digits::ALL } else { left });
            suspects &= left.collect::<Digits>().with(y).with(z);
            if suspects.is_empty() {
                return Cells::NONE;
            }
        }
        let losers_of = |x: Digit| {
            fillings().fold(cells & self.board.places(x), |losers, (y, z)| {
                let emptied = threatened(y, z).filter(|(_, left)| left.without(x).is_empty());
                let clashing = [(one, y), (other, z)].into_iter().filter(|&(_, digit)| digit == x);
                losers
                    & (emptied.map(|(cell, _)| cell).chain(clashing.map(|(cell, _)| cell)).map(Cell::peers))
                        .collect()
            })
        };
        suspects.iter().map(losers_of).collect()
    }

    /// When Explainer's scan first meets `base`, if it ever does.
    fn place_in_scan(&self, base: Cells) -> Option<(Cell, Cell, Option<(bool, Cell)>)> {
        if !(self.excluders & base.common_peers()).has_several() {
            return None;
        } else if let Some((earlier, later)) = base.pair() {
            return Some((later, earlier, None));
        }
        let with_third = |third: Cell| {
            let (earlier, later) = base.without(third).pair()?;
            base.intersects(third.peers()).then_some((later, earlier, Some((!third.sees(earlier), third))))
        };
        (base & self.excluders).iter().filter_map(with_third).min()
    }

    /// Each choice of one candidate in each cell of `base`.
    fn fillings(&self, base: Cells) -> impl Iterator<Item = Vec<Candidate>> {
        let candidates = |cell| self.digits(cell).iter().map(move |digit| Candidate::new(cell, digit));
        base.iter().map(candidates).multi_cartesian_product()
    }

    fn flaw(&self, base: Cells, filling: &[Candidate]) -> Option<Flaw> {
        if filling.iter().tuple_combinations().any(|(one, other)| one.is_rival_of(*other)) {
            return Some(Flaw::Repeats);
        }
        let digits = filling.iter().map(|it| it.digit).collect();
        let mut excluders = (self.excluders & base.common_peers()).iter();
        excluders.find(|&cell| self.digits(cell).is_subset(digits)).map(Flaw::Empties)
    }

    fn explain(&self, base: Cells, victims: &Candidates, why: &mut Why) {
        let with_victim =
            self.fillings(base).filter(|filling| filling.iter().any(|&it| victims.contains(it)));
        let flawed = with_victim.filter_map(|filling| Some((self.flaw(base, &filling)?, filling))).sorted();
        let open = |cells| *self.board.open() & Candidates::in_cells(cells);
        why.cell_truths(base);
        why.role(Role::Pattern, open(base) - *victims);
        write!(why, "no filling of {} can use {victims}", list(base));
        for (at, (flaw, fillings)) in flawed.chunk_by(|(flaw, _)| *flaw).into_iter().enumerate() {
            let fillings = fillings.map(|(_, filling)| filling.iter().map(|it| it.digit).join(""));
            write!(why, "{} {}", if at == 0 { ":" } else { ";" }, alternatives(fillings));
            match flaw {
                Flaw::Repeats => write!(why, " repeats a digit in a house"),
                Flaw::Empties(cell) => {
                    why.truth(Block::Cell(cell));
                    why.role(Role::Extra, open(Cells::only(cell)));
                    write!(why, " empties {cell}");
                }
            }
        }
    }
}
