//! New puzzles.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::{Board, Candidate, Candidates, exact};

/// The minimal puzzle that `seed` picks.
///
/// Tests and snapshots that must not change with the generator keep their puzzles as text.
pub fn puzzle(seed: u64) -> Board {
    let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let mut order: Vec<Candidate> = Candidates::ALL.iter().collect();
    order.shuffle(rng);
    let mut givens = Candidates::NONE;
    for &candidate in &order {
        match exact::count(&Board::from_givens(&(givens | candidate.into())), 2) {
            0 => {}
            count => {
                givens.insert(candidate);
                if count == 1 {
                    break;
                }
            }
        }
    }
    for candidate in order.into_iter().filter(|&it| givens.contains(it)).collect::<Vec<_>>() {
        if exact::count(&Board::from_givens(&(givens - candidate.into())), 2) == 1 {
            givens.remove(candidate);
        }
    }
    Board::from_givens(&givens)
}
