//! Jigsaw regions.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::Token;
use sudocube_core::variant::{Candidates, Cell, Cells, Draft, Rules, Size};

use super::{NoPuzzle, grid};
use crate::text::{RuleList, RuleName};

/// Layouts to try before a grid is sought first instead.
const MOST_LAYOUTS: usize = 20;
const GUESSES_PER_LAYOUT: u64 = 1_000;

/// Grids to try then. A very regular one allows no trade.
const MOST_GRIDS: usize = 10;

/// Up to this side, most layouts have a grid that a short search finds.
const LARGEST_SEARCHED: usize = 9;

/// Trades to try, for each cell of the board.
const TRADES_PER_CELL: usize = 100;

/// Changes to try, where each must leave a grid.
const SMALL_CHANGES: usize = 200;

/// Irregular regions, and a grid that obeys them and the other rules of `list`, which are `fixed`.
pub(super) fn with_grid(
    list: &RuleList,
    fixed: &Rules,
    rng: &mut Pcg64Mcg,
    token: &Token,
) -> Result<(Candidates, Vec<Cells>), NoPuzzle> {
    let size = fixed.size();
    let rules_with = |regions: &[Cells]| {
        let mut draft = Draft::new(size);
        draft.set_regions(regions);
        list.fixed_part().load(draft.into_json()).map(|board| board.rules().clone())
    };
    let boxes = size.pieces(|one, other| size.box_of(one) == size.box_of(other));
    let rows = size.pieces(|one, other| one.row() == other.row());
    let trades = TRADES_PER_CELL * size.area();
    if list.has(RuleName::Disjoint) {
        // The groups move with the regions, and few layouts have a grid. So the boxes change a little at a time.
        let mut found: Option<(Candidates, Vec<Cells>)> = None;
        for _ in 0..SMALL_CHANGES {
            let last = found.as_ref().map_or(&boxes, |(_, regions)| regions);
            let regions = traded(size, last.clone(), size.side(), |_, _| true, rng);
            if regions == *last || regions == boxes {
                continue;
            }
            let rules = rules_with(&regions)?;
            match grid::search(&rules, &grid::start(&rules, rng), GUESSES_PER_LAYOUT, rng, token) {
                Ok(grid) => found = Some((grid, regions)),
                Err(NoPuzzle::Stopped) => return Err(NoPuzzle::Stopped),
                Err(_) => {}
            }
        }
        return found.ok_or(NoPuzzle::NoGridFound(size));
    }
    for _ in 0..if size.side() <= LARGEST_SEARCHED { MOST_LAYOUTS } else { 0 } {
        let regions = traded(size, boxes.clone(), trades, |_, _| true, rng);
        let rules = rules_with(&regions)?;
        if let Ok(grid) = grid::search(&rules, &grid::start(&rules, rng), GUESSES_PER_LAYOUT, rng, token) {
            return Ok((grid, regions));
        }
    }
    // Regions that trade only cells of one digit keep the grid that they had. If boxes have none, rows may.
    for _ in 0..MOST_GRIDS {
        let (grid, regions) = match grid::random(fixed, rng, token) {
            Ok(grid) => (grid, &boxes),
            Err(NoPuzzle::NoGrid(_)) => (grid::random(&*rules_with(&rows)?, rng, token)?, &rows),
            Err(gave_up) => return Err(gave_up),
        };
        let mixed = traded(
            size,
            regions.clone(),
            trades,
            |one, other| grid.digits_at(one) == grid.digits_at(other),
            rng,
        );
        if mixed.iter().any(|region| !regions.contains(region)) {
            return Ok((grid, mixed));
        }
    }
    Err(NoPuzzle::NoGridFound(size))
}

/// Lets neighbouring regions trade a cell for a cell, many times over, so long as each stays in one piece.
///
/// Where few trades are open they keep undoing each other, so the layout that strayed furthest is the one returned.
fn traded(
    size: Size,
    mut regions: Vec<Cells>,
    trades: usize,
    may_trade: impl Fn(Cell, Cell) -> bool,
    rng: &mut Pcg64Mcg,
) -> Vec<Cells> {
    let borders = size.pairs(&[(0, 1), (1, 0), (0, -1), (-1, 0)]).collect_vec();
    let is_whole = |region: Cells| {
        region.first().is_some_and(|first| size.reach(first, |_, next| region.contains(next)) == region)
    };
    let start = regions.clone();
    let strayed =
        |regions: &[Cells]| regions.iter().zip(&start).map(|(&now, &then)| (now - then).len()).sum::<usize>();
    let mut furthest = start.clone();
    for _ in 0..trades {
        let pair = borders[rng.random_range(0..borders.len() as u32) as usize];
        let [Some(giver), Some(taker)] =
            pair.map(|cell| regions.iter().position(|region| region.contains(cell)))
        else {
            continue;
        };
        if giver == taker {
            continue;
        }
        let given = pair[0];
        let touches_giver =
            |cell| size.neighbours(cell).any(|next| next != given && regions[giver].contains(next));
        let returnable =
            regions[taker].iter().filter(|&cell| may_trade(given, cell) && touches_giver(cell)).collect_vec();
        let Some(&returned) = returnable.choose(rng) else { continue };
        let swapped = |region: Cells, out, into| (region - Cells::only(out)) | Cells::only(into);
        let after = [swapped(regions[giver], given, returned), swapped(regions[taker], returned, given)];
        if after.into_iter().all(is_whole) {
            [regions[giver], regions[taker]] = after;
            if strayed(&regions) > strayed(&furthest) {
                furthest.clone_from(&regions);
            }
        }
    }
    furthest.sort_by_key(|region| region.first());
    furthest
}
