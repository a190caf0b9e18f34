//! What some truths rule out.
//!
//! A filling picks one candidate in each truth, no two of them rivals. A candidate is ruled out if every filling
//! holds a rival of it. So instead of supposing each candidate in turn, as the proof checker does, we go through
//! the fillings once, and each acquits all that it leaves alive. Two or three usually acquit the whole board.
//! Many truths have too many fillings for that, and are left to `fillings`.

use super::fillings::Fillings;
use super::grid::{Grid, Late, Members, Watch};
use super::terms::Truth;

/// So few truths never have too many fillings to go through.
pub(super) const FEW_TRUTHS: usize = 4;
/// Nor have more, if there are no more ways than these to pick a candidate in each.
const FEW_WAYS: usize = 256;

pub(super) enum Consequence<C> {
    /// The truths rule out no open candidate.
    Nothing,
    /// All that they rule out, some smaller part of them does.
    FewerSuffice,
    /// They rule these out, and no smaller part of them does.
    Eliminates(C),
}

pub(super) fn of<G: Grid>(
    grid: &G,
    truths: &[Truth],
    watch: &mut Watch<'_>,
) -> Result<Consequence<G::Candidates>, Late> {
    let ways = || truths.iter().map(|&it| grid.choices(it, grid.open()).len()).fold(1, usize::saturating_mul);
    if truths.len() <= FEW_TRUTHS || ways() <= FEW_WAYS {
        judge(grid, truths, |truths, suspects| grid.acquit(truths, suspects, watch))
    } else {
        let mut fillings = Fillings::new(grid);
        judge(grid, truths, |truths, suspects| fillings.acquit(truths, suspects, watch))
    }
}

/// Fewer truths rule out no more, so it is enough to leave out one at a time.
fn judge<G: Grid>(
    grid: &G,
    truths: &[Truth],
    mut acquit: impl FnMut(&[Truth], &mut G::Candidates) -> Result<(), Late>,
) -> Result<Consequence<G::Candidates>, Late> {
    let mut ruled_out = *grid.open();
    acquit(truths, &mut ruled_out)?;
    if grid.is_empty(&ruled_out) {
        return Ok(Consequence::Nothing);
    }
    let mut others = truths[1..].to_vec();
    for left_out in 0..truths.len() {
        others[..left_out].copy_from_slice(&truths[..left_out]);
        let mut by_the_others = ruled_out;
        acquit(&others, &mut by_the_others)?;
        ruled_out = ruled_out - by_the_others;
        if grid.is_empty(&ruled_out) {
            return Ok(Consequence::FewerSuffice);
        }
    }
    Ok(Consequence::Eliminates(ruled_out))
}
