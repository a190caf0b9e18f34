//! A pattern with guardians, and what they prove without a chain.

use sudocube_core::{Board, CONTINUE, Candidate, Candidates, Effect, Flow, Role, Sink, Why};

/// A pattern that would be impossible without its guardians.
pub(crate) trait Guarded {
    /// The open candidates of which one at least is true.
    fn guardians(&self) -> Candidates;

    /// Gives the truths and the picture of the pattern, and says why it is impossible.
    fn explain_pattern(&self, board: &Board, why: &mut Why);

    /// Also draws the guardians, and says that one is true.
    fn explain(&self, board: &Board, why: &mut Why) {
        let guardians = self.guardians();
        self.explain_pattern(board, why);
        why.role(Role::Extra, guardians);
        let which = if guardians.len() == 1 { "the guardian" } else { "one of the guardians" };
        write!(why, ", so {which} {guardians} is true");
    }
}

/// The candidates that are false whichever of `candidates` is true.
pub(super) fn common_rivals(candidates: &Candidates) -> Candidates {
    candidates.iter_by_digit().map(Candidate::rivals).fold(Candidates::ALL, |common, rivals| common & rivals)
}

/// Places a lone guardian, or removes the rivals of them all. Of patterns that do the same, the first stands
/// for all.
pub(super) fn offer_each(board: &Board, patterns: &[impl Guarded], sink: &mut Sink) -> Flow {
    let mut offered = Vec::new();
    for pattern in patterns {
        let guardians = pattern.guardians();
        let Some(first) = guardians.first() else { continue };
        let effect = match guardians.len() {
            1 => Effect::place(first),
            _ => Effect::eliminate_all(common_rivals(&guardians) & *board.open()),
        };
        if !offered.contains(&effect) {
            offered.push(effect);
            sink.offer(effect, |why| pattern.explain(board, why))?;
        }
    }
    CONTINUE
}
