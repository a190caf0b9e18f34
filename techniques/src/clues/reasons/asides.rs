//! What a move takes for granted, and a reader would miss: a cell that has changed unsaid, or a further rule.

use itertools::{Itertools, iproduct};
use sudocube_core::notation::list;
use sudocube_core::variant::{Candidate, Candidates, Cells};

use super::course::{Course, Move};

impl Course<'_> {
    /// Notes that each of `holders` has just ruled out `lost`.
    pub(super) fn note_strike(&mut self, holders: &Candidates, lost: &Candidates) {
        if !self.teller.is_on {
            return;
        }
        for (holder, victim) in iproduct!(holders.iter(), lost.iter()) {
            let is_by_a_rule = self.note_rule(holder, victim);
            if (is_by_a_rule || !self.digits(victim.cell).has_several()) && holder.cell != victim.cell {
                self.teller.unsaid.insert(victim.cell);
            }
        }
    }

    /// Notes the rules by which some of these candidates are rivals of each other.
    pub(super) fn note_rules_among(&mut self, candidates: Candidates) {
        if self.teller.is_on {
            for (one, other) in candidates.iter().tuple_combinations() {
                self.note_rule(one, other);
            }
        }
    }

    /// Tells whether a rule other than a house makes rivals of the two. It is named unless it is that of a premise.
    fn note_rule(&mut self, one: Candidate, other: Candidate) -> bool {
        let rules = self.premises.rules();
        let Some(kind) = rules.rivals(one).contains(other).then(|| rules.tie(one, other)).flatten() else {
            return false;
        };
        let is_premise = self.premises.clues.iter().any(|premise| *premise.clue.label().noun == *kind.noun());
        if !is_premise {
            self.teller.further_rules.push(format!("the {}", kind.name()));
        }
        true
    }

    /// Under an "if", says what has become of the cells that `next` reads.
    pub(super) fn tell_unsaid(&mut self, next: &Move) {
        if !self.teller.is_on || !self.teller.is_supposing() {
            return;
        }
        let premises = self.premises;
        let read: Cells = match *next {
            Move::LastCell(clue)
            | Move::Combinations { clue, .. }
            | Move::Bounds { clue, .. }
            | Move::Parity(clue)
            | Move::Own { clue, .. }
            | Move::Partner { clue, .. } => premises.clues[clue].clue.cells().iter().copied().collect(),
            Move::List(group) => premises.groups[group],
            _ => Cells::NONE,
        };
        for cell in (read & self.teller.unsaid & premises.cells).iter() {
            self.start_from(cell);
        }
    }

    pub(super) fn tell_further_rules(&mut self) {
        if !self.teller.further_rules.is_empty() {
            let rules = std::mem::take(&mut self.teller.further_rules);
            self.teller.add(|| format!(" (with the help of {})", list(rules.iter().unique())));
        }
    }
}
