//! The moves that any clue allows: its condition's own reasons, its last two cells, and a list of its fillings.

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::{Reason, View};
use sudocube_core::variant::{Candidate, Candidates, Cell, Cells, Digit, Digits, Truth};

use super::causes::by_causes;
use super::course::{Course, Made};
use super::phrases::emptied;
use super::teller::Topic;
use crate::clues::kernel::search::{Marks, Search};

/// More fillings than these are not listed.
const MOST_FILLINGS: usize = 10;

impl Course<'_> {
    pub(super) fn own_reason(&mut self, clue: usize, points: bool) -> Option<Made> {
        let premises = self.premises;
        let premise = &premises.clues[clue];
        let cells = premise.clue.cells();
        let digits: Marks = cells.iter().map(|&cell| self.digits(cell)).collect();
        let view = View { rules: premises.rules(), cells, digits: &digits };
        let own = premise.clue.condition().reasons(&view);
        let is_silent = own.is_empty() && matches!(premise.truth, Truth::Clue(_));
        let reasons = if is_silent { by_causes(premise.clue, &view) } else { own };
        let (reason, pointing) = reasons.into_iter().find_map(|reason| {
            let pointing = self.follow(&reason, cells, points)?;
            Some((reason, pointing))
        })?;

        self.used |= cells.iter().copied().collect();
        let Reason { clause, cases, is_broken, .. } = reason;
        let is_named = premises.clues.len() == 1 || self.teller.topic == Topic::Clue(clue);
        let clause = || if is_named { clause } else { format!("for {}: {clause}", premises.name(clue)) };
        if is_broken {
            self.teller.but(clause)
        } else {
            self.teller.say(clause)
        }
        // A reason that leaves every cell as it is has named the places itself.
        if *reason.kept != *digits || reason.needed.len() > 1 {
            self.tell_needed(pointing);
        }
        Some(Made { cases, is_broken })
    }

    /// Rules out what a reason does, if anything, and gives the needed digits that have ruled out others.
    fn follow(&mut self, reason: &Reason, cells: &[Cell], points: bool) -> Option<Vec<(Digit, Cells)>> {
        let mut pointing = if points { reason.needed.clone() } else { Vec::new() };
        pointing.retain(|&(digit, places)| {
            self.strike_common_rivals(&Candidates::of(Digits::only(digit), places))
        });
        if points && pointing.is_empty() {
            return None;
        }
        let narrowed =
            cells.iter().zip(&reason.kept).filter(|&(&cell, &digits)| self.keep(cell, digits)).count();
        (points || narrowed > 0 || reason.is_broken).then_some(pointing)
    }

    pub(super) fn partner(&mut self, clue: usize, is_from_first: bool) -> Option<Made> {
        let premises = self.premises;
        let cells = premises.clues[clue].clue.cells();
        let open: Cells = cells.iter().copied().filter(|&cell| self.digits(cell).has_several()).collect();
        let [from, to] = open
            .pair()
            .map(|[first, second]| if is_from_first { [first, second] } else { [second, first] })?;
        let go_together = |one: Digit, other: Digit| {
            let digit_of = |&cell: &Cell| match cell {
                _ if cell == from => Some(one),
                _ if cell == to => Some(other),
                _ => self.digits(cell).first(),
            };
            let filling: SmallVec<[Digit; 16]> = cells.iter().filter_map(digit_of).collect();
            premises.clues[clue].clue.obeys(&filling)
                && !premises.rules().rivals(Candidate::new(from, one)).contains(Candidate::new(to, other))
        };
        let has_partner = |&other: &Digit| self.digits(from).iter().any(|one| go_together(one, other));
        let left: Digits = self.digits(to).iter().filter(has_partner).collect();
        if left == self.digits(to) {
            return None;
        }
        self.used |= cells.iter().copied().collect();
        self.state_total(clue);
        self.start_from(from);
        self.note_rules_among(self.live.within(open));
        let is_plain = premises.clues.len() == 1 && premises.clues[clue].clue.equation().is_some();
        let made = self.end_at(to, left, || {
            if is_plain { String::new() } else { format!("by {} ", premises.name(clue)) }
        });
        Some(Made { cases: 1 + self.digits(from).len() / 4, ..made })
    }

    pub(super) fn list(&mut self, group: usize) -> Option<Made> {
        let premises = self.premises;
        let members = || premises.clues.iter().positions(|premise| premise.group == group);
        let conditions = members().map(|at| &premises.clues[at]).filter(|it| !it.is_tied).map(|it| it.clue);
        let search = Search::new(premises.rules(), premises.groups[group], conditions);
        let fillings = search.all(search.marks(&self.live), MOST_FILLINGS).ok()?;
        let open: Cells =
            premises.groups[group].iter().filter(|&cell| self.digits(cell).has_several()).collect();
        if fillings.is_empty() {
            self.used |= premises.groups[group];
            self.teller.but(|| match open.is_empty() {
                true => format!("{} does not hold", list(members().map(|at| premises.name(at)))),
                false => format!("no digits in {} then fit", list(open.iter())),
            });
            // The reader has to try them.
            return Made::broken(1 << open.len().min(usize::BITS as usize / 2));
        }

        let of_block = premises.block.map(|block| premises.rules().candidates_of(block) & self.live);
        let empties_block =
            |filling: &&Marks| of_block.is_some_and(|left| left.is_subset(&search.rivals(filling)));
        let (failing, left): (Vec<_>, Vec<_>) = fillings.iter().partition(empties_block);
        let ruled_out = left.iter().fold(self.live, |ruled_out, filling| ruled_out & search.rivals(filling));
        if ruled_out.is_empty() || open.is_empty() {
            return None;
        }
        self.used |= premises.groups[group];
        self.note_rules_among(self.live.within(open));
        let names = |fillings: &mut dyn Iterator<Item = &Marks>| {
            let digits = |filling| {
                search
                    .candidates(filling)
                    .filter(|it| open.contains(it.cell))
                    .map(|it| it.digit)
                    .collect_vec()
            };
            alternatives(
                fillings
                    .map(|filling: &Marks| digits(filling))
                    .sorted()
                    .map(|digits| digits.iter().join("-")),
            )
        };
        self.teller.say(|| {
            let order = if open.has_several() { ", in that order," } else { "" };
            format!("{}{order} can only be {}", list(open.iter()), names(&mut fillings.iter()))
        });
        if let Some(block) = premises.block.filter(|_| !failing.is_empty()) {
            self.teller.but(|| format!("with {} {}", names(&mut failing.iter().copied()), emptied(block)));
        }
        // The more cells, the harder it is to see that no filling is missing.
        let cases = 1 + fillings.len() * open.len().div_ceil(2) + open.len().saturating_sub(2).pow(2);
        if left.is_empty() {
            return Made::broken(cases);
        }
        self.live -= ruled_out;
        Made::narrowed(cases)
    }
}
