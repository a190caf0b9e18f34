//! Sudoku Explainer's chains, from cycles to nested forcing nets.
//!
//! Each technique is a [`Level`] of one search, which a nested level also runs inside its own assumptions.

mod argument;
mod chain_or_cycle;
mod deduction;
mod explain;
mod forcing_chain;
mod forcing_net;
mod forcing_net_plus;
mod level;
mod nested_forcing_net;
mod nishio;
mod search;

use sudocube_core::{Board, Candidates, Digits, Flow, Sink, Want};

use self::level::Level;
use self::search::{Goal, Grid, Memory};

const FAMILY: &str = "Forcing chains";

/// Offers a level's deductions, simplest first: one for each candidate that it can remove or place.
fn offer(level: Level, board: &Board, sink: &mut Sink) -> Flow {
    let grid = Grid { open: *board.open(), placed: *board.placed(), empty: board.empty() };
    let goal = Goal {
        only_first: sink.want() == Want::First && sink.digits() == Digits::ALL,
        digits: sink.changed_digits(),
        solution: if level.seeks_contradictions() { sink.solution() } else { None },
        check_time: &|| sink.check_time(),
        memory: &sink.memory::<Memory>(),
    };
    let mut removed = Candidates::NONE;
    search::deductions(level, &grid, &goal)?.iter().try_for_each(|deduction| {
        let effect = deduction.effect();
        if effect.placed().is_none() && effect.eliminated().is_subset(&removed) {
            return Flow::Continue(());
        }
        removed |= *effect.eliminated();
        sink.offer(effect, |why| explain::explain(deduction, why))
    })
}
