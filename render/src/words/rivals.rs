//! Rivals that share no row, column or box: by a diagonal, a knight's move, a cage, a dot or a line.

use std::fmt::{self, Display, Formatter};

use itertools::{Itertools, iproduct};
use sudocube_core::notation::list;
use sudocube_core::variant::{Block, Candidate, Candidates, Cells, Digit, Digits, House, RuleKind};

use super::Sight;
use super::phrase::{self, basic_houses, is_basic};
use crate::houses::Houses;

/// The rules, other than rows, columns and boxes, that an inference goes through.
#[derive(Default)]
pub(super) struct Ties {
    houses: Vec<House>,
    kinds: Vec<RuleKind>,
}

impl Ties {
    /// Adds the rule that makes rivals of the two, unless it is a basic one.
    pub fn add(&mut self, sight: &Sight<'_>, one: Candidate, other: Candidate) {
        let rules = sight.rules;
        let is_new = |kind: &&RuleKind| self.kinds.iter().all(|known| known.name() != kind.name());
        let kind = rules.tie(one, other).filter(is_new);
        self.kinds.extend(kind.cloned());
        if one.digit == other.digit && one.cell != other.cell {
            let shared =
                rules.houses_at(one.cell).iter().filter(|&&it| rules.cells_of(it).contains(other.cell));
            let plainest = shared.copied().min_by_key(|house| house.family());
            self.houses.extend(plainest.filter(|house| !is_basic(house.family())));
        }
    }

    pub fn add_all(&mut self, sight: &Sight<'_>, these: &Candidates, those: &Candidates) {
        if !sight.rules.kinds().is_empty() {
            iproduct!(these.iter(), those.iter()).for_each(|(one, other)| self.add(sight, one, other));
        }
    }

    fn between(sight: &Sight<'_>, these: &Candidates, those: &Candidates) -> Self {
        let mut ties = Self::default();
        ties.add_all(sight, these, those);
        ties
    }

    pub fn is_empty(&self) -> bool {
        self.houses.is_empty() && self.kinds.is_empty()
    }

    /// What follows a clause that rests on them, if there are any.
    pub fn aside(&self) -> String {
        if self.is_empty() { String::new() } else { format!(" (with the help of {self})") }
    }
}

impl Display for Ties {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let houses = (!self.houses.is_empty()).then(|| Houses::from_iter(self.houses.clone()).to_string());
        let kinds = self.kinds.iter().map(|kind| format!("the {}", kind.name()));
        f.write_str(&list(houses.into_iter().chain(kinds)))
    }
}

/// `r1c2, which shares a row, column or box with both`: the victims, which see all of `ends`, here called `all`.
pub(super) fn which_see(sight: &Sight<'_>, digit: Digit, ends: Cells, all: &str) -> String {
    let victims = sight.victims.cells();
    let ties = Ties::between(sight, &Candidates::of(Digits::only(digit), ends), &sight.victims);
    let names = list(victims.iter());
    if !ties.is_empty() {
        return format!("{names}, which must differ from {all}, given {ties}");
    }
    let share = if victims.has_several() { "each share" } else { "shares" };
    format!("{names}, which {share} a {} with {all}", basic_houses(sight.rules))
}

/// One cell, or one digit in a house, each of whose candidates is a rival of the victims.
pub(super) fn of_one_block(sight: &Sight<'_>) -> Option<String> {
    let block = sight.blocks().exactly_one().ok().filter(|_| sight.clues.is_empty())?;
    let open = sight.open(block);
    if sight.rules.is_classic() || !sight.removes_only(sight.common_rivals(&open)) {
        return None;
    }
    let ties = Ties::between(sight, &open, &sight.victims);
    let (choice, whichever) = match block {
        Block::Cell(cell) => (format!("Cell {}", phrase::choices(sight.board, cell)), "Whichever it is"),
        Block::House(house, digit) => (phrase::places(sight.board, house, digit), "Wherever it goes"),
    };
    let action = sight.action();
    Some(match &ties.kinds[..] {
        [kind] if ties.houses.is_empty() && !kind.description().is_empty() => {
            format!(
                "{choice}. {} {whichever}, the same is ruled out: {action}.",
                sight.rules.sentences_of(kind).join(" ")
            )
        }
        _ => format!("{choice}. {whichever}, the same is ruled out{}. So {action}.", ties.aside()),
    })
}
