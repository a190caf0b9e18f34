//! Singles, with the true cause of what their block has lost.

use std::collections::BTreeSet;

use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_core::variant::{Block, Candidate, Candidates, Family, House, Truth, Truths};

use super::Sight;
use super::moves::Move;
use super::phrase::{a_digit, any_of, capitalised, is_basic};
use super::rivals::Ties;
use super::trail::Trail;

pub(super) fn single(sight: &Sight<'_>) -> Option<String> {
    let placed @ Candidate { cell, digit } = sight.step.effect.placed()?;
    let truth = sight.blocks().exactly_one().ok()?;
    if sight.open(truth) != placed.into() {
        return None;
    }
    let action = sight.action();
    let others = sight.rules.candidates_of(truth).within(sight.board.empty()) - placed.into();
    let causes = Causes::of(sight, &others);
    Some(match truth {
        Block::House(house, _) if others.is_empty() => {
            format!(
                "The only empty cell of {house} is {cell}, and the only digit missing there is {digit}. So {action}."
            )
        }
        Block::House(house, _) => {
            let in_house =
                format!("already has {} in its {}", a_digit(digit), causes.houses(sight, Some(house)));
            format!(
                "In {house}, {digit} can only go in {cell}. Every other empty cell there {}. So {action}.",
                causes.told(in_house, "has it", "has had it"),
            )
        }
        Block::Cell(_) => {
            let in_house = format!("already stands in its {}", causes.houses(sight, None));
            format!(
                "Cell {cell} can only be {digit}. Every other digit {}. So {action}.",
                causes.told(in_house, "is", "has been"),
            )
        }
    })
}

/// Why some candidates are not open. Each counts under the plainest cause that it has.
#[derive(Default)]
struct Causes {
    /// The kinds of house in which a placed digit rules one out.
    families: BTreeSet<Family>,
    /// The other rules by which a placed digit does.
    ties: Ties,
    /// By parity, or by the puzzle's own pencil marks.
    from_the_start: bool,
    /// By no placed digit, so by a step or by the player.
    earlier: bool,
}

impl Causes {
    fn of(sight: &Sight<'_>, candidates: &Candidates) -> Self {
        let rules = sight.rules;
        let mut causes = Self::default();
        for lost in candidates.iter() {
            let placed = sight.board.placed().places(lost.digit);
            let houses =
                rules.houses_at(lost.cell).iter().filter(|&&it| rules.cells_of(it).intersects(placed));
            if let Some(family) = houses.map(|house| house.family()).min() {
                causes.families.insert(family);
            } else if let Some(rival) = (*rules.rivals(lost) & *sight.board.placed()).first() {
                causes.ties.add(sight, rival, lost);
            } else if rules.allowed().contains(lost) {
                causes.earlier = true;
            } else {
                causes.from_the_start = true;
            }
        }
        causes
    }

    /// `row or column`, and any further kind of house that is a cause. `own` is the house of a hidden single.
    fn houses(&self, sight: &Sight<'_>, own: Option<House>) -> String {
        let own = own.map(House::family);
        let families = sight.rules.houses().iter().map(|house| house.family()).sorted().dedup();
        let named = families.filter(|&it| self.families.contains(&it) || is_basic(it) && Some(it) != own);
        alternatives(named.map(|it| format!("{}{}", if Some(it) == own { "other " } else { "" }, it.noun())))
    }

    /// The causes that there are, as the alternatives of one sentence.
    fn told(&self, in_house: String, is: &str, has_been: &str) -> String {
        let parts = [
            (!self.families.is_empty()).then_some(in_house),
            (!self.ties.is_empty()).then(|| format!("{is} ruled out by {}", self.ties)),
            self.from_the_start.then(|| format!("{is} ruled out by what the puzzle marks in the cell")),
            self.earlier.then(|| format!("{has_been} ruled out earlier")),
        ];
        parts.into_iter().flatten().join(", or ")
    }
}

/// An intersection or a subset that leaves a digit one place.
pub(super) fn uncovered(sight: &Sight<'_>) -> Option<String> {
    let placed = sight.step.effect.placed()?;
    let block = sight.blocks().filter(|&block| sight.open(block).contains(placed)).exactly_one().ok()?;
    let pattern: Truths =
        sight.step.truths.iter().filter(|&it| *it != Truth::Block(block)).cloned().collect();
    let others = sight.open(block) - placed.into();
    let mut trail = Trail::new(sight);
    let forced = Move::of_pattern(sight, &pattern, trail.live()).filter(|_| !others.is_empty())?;
    Some(format!(
        "{}. That rules out {}, and so {}. So {}.",
        capitalised(trail.take(&forced)?),
        any_of(&others),
        trail.take(&Move::Confined(block, placed.into()))?,
        sight.action(),
    ))
}
