//! Killer cages over a full grid.

use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;
use sudocube_core::Token;
use sudocube_core::variant::{Board, Candidates, Cell, Cells, Digits, Draft, Rules, Size, fpuzzles};

use super::NoPuzzle;
use super::digging::{Digging, Rival};
use crate::text::RuleList;

/// The sizes that a new cage aims at, the likelier ones more often.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 5];

/// How often cages are redrawn where the puzzle is ambiguous, before givens must settle it.
const MOST_REDRAWS: usize = 40;

fn digits_in(cells: Cells, grid: &Candidates) -> Digits {
    cells.iter().map(|cell| grid.digits_at(cell)).collect()
}

fn with_totals(cages: &[Cells], grid: &Candidates) -> impl Iterator<Item = (Cells, Option<i32>)> {
    cages.iter().sorted_by_key(|cage| cage.first()).map(|&cage| (cage, Some(digits_in(cage, grid).total())))
}

/// The rules of `draft` and `list`, with cages that cover the board and most often need no givens.
pub(super) fn rules(
    list: &RuleList,
    mut draft: Draft,
    grid: &Candidates,
    size: Size,
    rng: &mut Pcg64Mcg,
    token: &Token,
) -> Result<Arc<Rules>, NoPuzzle> {
    let mut cages = Vec::new();
    cover(size, &mut cages, grid, rng);
    let mut redraws = 0;
    loop {
        draft.set_cages(with_totals(&cages, grid));
        let rules = list.fixed_part().load(draft.clone().into_json())?.rules().clone();
        let rival = Digging::new(&rules, *grid, Cells::NONE, token, rng.random()).rival();
        let spot = match rival {
            Rival::Found(cells) if redraws < MOST_REDRAWS => cells.iter().collect_vec().choose(rng).copied(),
            Rival::Found(_) | Rival::None | Rival::Unknown => None,
        };
        let Some(spot) = spot else { return Ok(rules) };
        redraw(size, &mut cages, spot, grid, rng);
        redraws += 1;
    }
}

/// The rules of a killer, with the cages around one cell drawn anew.
pub(super) fn redrawn(puzzle: &Board, grid: &Candidates, rng: &mut Pcg64Mcg) -> Option<Arc<Rules>> {
    let size = puzzle.size();
    let mut cages = puzzle.rules().clues().map(|(_, clue)| clue.cells().iter().copied().collect()).collect();
    redraw(size, &mut cages, *size.cells().collect_vec().choose(rng)?, grid, rng);
    let mut draft = Draft::new(size);
    draft.set_cages(with_totals(&cages, grid));
    let mut object = fpuzzles::write(puzzle);
    object["killercage"] = draft.into_json()["killercage"].take();
    Some(fpuzzles::read(object).ok()?.rules().clone())
}

fn redraw(size: Size, cages: &mut Vec<Cells>, spot: Cell, grid: &Candidates, rng: &mut Pcg64Mcg) {
    let around: Cells = size.neighbours(spot).chain([spot]).collect();
    cages.retain(|cage| !cage.intersects(around));
    cover(size, cages, grid, rng);
}

/// Puts every cell that has no cage in one.
fn cover(size: Size, cages: &mut Vec<Cells>, grid: &Candidates, rng: &mut Pcg64Mcg) {
    let mut free = size.cells().collect::<Cells>() - cages.iter().copied().collect();
    let mut starts = free.iter().collect_vec();
    starts.shuffle(rng);
    let fits = |cage: Cells, cell: Cell| !digits_in(cage, grid).intersects(grid.digits_at(cell));
    for start in starts {
        if !free.contains(start) {
            continue;
        }
        let mut cage = Cells::only(start);
        for _ in 1..SIZES.choose(rng).map_or(0, |&wanted| wanted.min(size.side() - 1)) {
            let edge = cage
                .iter()
                .flat_map(|cell| size.neighbours(cell))
                .filter(|&cell| free.contains(cell) && fits(cage, cell));
            cage |= edge.collect_vec().choose(rng).into_iter().copied().collect();
        }
        free -= cage;
        // A cage of one cell is only a given in disguise.
        let hosts = cages
            .iter_mut()
            .filter(|host| size.neighbours(start).any(|cell| host.contains(cell)) && fits(**host, start));
        match hosts.min_by_key(|host| host.len()).filter(|_| cage.len() == 1) {
            Some(host) => host.insert(start),
            None => cages.push(cage),
        }
    }
}
