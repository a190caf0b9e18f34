use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::{
    Args, Block, Board, CONTINUE, Candidate, Candidates, Cell, Cells, Effect, Flow, Parameter, Pattern, Role,
    Sink, Technique, Why,
};

use super::aligned_pairs::for_each_fruitful_pair;
use super::aligned_triplets::for_each_fruitful_triplet;

register! {
    Technique::new("AlignedExclusion", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("size", 2, 3)])
        .patterns(&[Pattern::new("AlignedPairExclusion", 62), Pattern::new("AlignedTripletExclusion", 75)])
        .also_called(&["APE"])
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
    let size = args.integer(0);
    let exclusion = Exclusion { board, excluders: (2..=size).map(|count| board.cells_with(count)).collect() };
    let mut bases = Vec::new();
    let keep = |base| bases.extend(exclusion.place_in_scan(base).map(|place| (place, base)));
    match size {
        2 => for_each_fruitful_pair(board, exclusion.excluders, keep),
        _ => for_each_fruitful_triplet(board, exclusion.excluders, sink.changed_cells(), keep),
    }
    bases.sort_unstable();
    bases.dedup();
    for (_, base) in bases {
        let possible = exclusion.fillings(base).filter(|filling| exclusion.flaw(base, filling).is_none());
        let victims = (*board.open() & Candidates::in_cells(base)) - possible.flatten().collect();
        sink.offer(Effect::eliminate_all(victims), |why| exclusion.explain(base, &victims, why))?;
    }
    CONTINUE
}

struct Exclusion<'a> {
    board: &'a Board,
    excluders: Cells,
}

/// The later and the earlier cell of a pair; for a triplet, whether the earlier misses the third, and the third.
type Place = (Cell, Cell, Option<(bool, Cell)>);

/// Why a filling of the base is impossible.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    Empties(Cell),
    Repeats,
}

impl Exclusion<'_> {
    /// When Explainer's scan first meets `base`, if it ever does.
    fn place_in_scan(&self, base: Cells) -> Option<Place> {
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
        let candidates = |cell| self.board.digits(cell).iter().map(move |digit| Candidate::new(cell, digit));
        base.iter().map(candidates).multi_cartesian_product()
    }

    fn flaw(&self, base: Cells, filling: &[Candidate]) -> Option<Flaw> {
        if filling.iter().tuple_combinations().any(|(one, other)| one.is_rival_of(*other)) {
            return Some(Flaw::Repeats);
        }
        let digits = filling.iter().map(|it| it.digit).collect();
        let mut excluders = (self.excluders & base.common_peers()).iter();
        excluders.find(|&cell| self.board.digits(cell).is_subset(digits)).map(Flaw::Empties)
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
