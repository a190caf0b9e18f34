//! Stands between a plugin and the run, so that no step of a stranger's is used without a proof.

use crate::audit::Unsound;
use crate::engine::{self, Found, Search, Taker};
use crate::registry::Call;
use crate::{Board, Flow, proof};

/// Hands on the steps of `call` that are proved. The first that is not ends the run, and is left in its facts.
#[cold]
pub(crate) fn find(call: &Call, board: &Board, search: &Search<'_>, taker: &mut Taker<'_>) -> Flow {
    // A hasty run can go on past a break, where nothing that a technique takes for granted holds.
    if board.is_broken() {
        return Flow::Break(());
    }
    engine::find_unguarded(call, board, search, &mut |found: &Found<'_>| {
        let verdict = if found.assumes_unique {
            proof::check_by_solution(board, found.effect, search.facts.solutions(board))
        } else {
            proof::check_by_truths(board, found.effect, &found.truths())
        };
        let Err(flaw) = verdict else { return taker(found) };
        search.facts.reject(Unsound { board: board.clone(), step: found.to_step(), flaw });
        Flow::Break(())
    })
}
