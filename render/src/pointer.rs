//! Where a hint tells a player to look.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::variant::{Block, Board, Candidates, Cells, Digits, Family, Rules, Truth};
use sudocube_core::variant_steps::Step;
use sudocube_dsl::Playable;

use crate::draw::{Scene, Tone};
use crate::houses::Houses;
use crate::words::clue_name;

/// Houses or a clue to search, and the digits to search them for if those are told.
pub(crate) struct Pointer {
    digits: Digits,
    houses: Houses,
    /// Its name and its cells.
    clue: Option<(String, Cells)>,
}

impl Display for Pointer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (&self.clue, self.digits.is_empty()) {
            (Some((name, _)), _) => write!(f, "look at {name}"),
            (None, true) => write!(f, "look at {}", self.houses),
            (None, false) => write!(f, "look at {} in {}", list(self.digits.iter()), self.houses),
        }
    }
}

impl Pointer {
    /// Points at the pattern without saying what it does.
    pub fn at<B: Playable>(board: &B, step: &sudocube_core::Step<B>) -> Self {
        let (board, step) = (board.general(), B::general_step(step));
        Self::at_clue(&board, &step).unwrap_or_else(|| Self::at_houses(&board, &step))
    }

    pub fn show(&self, scene: &mut Scene) {
        scene.shade_houses(Tone::Truth, &self.houses);
        self.clue.iter().for_each(|(_, cells)| scene.shade_area(Tone::Truth, *cells));
        scene.point_at(Candidates::of(self.digits, self.houses.cells(scene.board.rules())));
    }

    /// The cells that it says to look at.
    pub fn cells(&self, rules: &Rules) -> Cells {
        self.clue.as_ref().map_or_else(|| self.houses.cells(rules), |(_, cells)| *cells)
    }

    /// The clues or the sum that a step rests on, if it says why in their terms.
    fn at_clue(board: &Board, step: &Step) -> Option<Self> {
        const MOST_NAMED: usize = 2;
        let rules = board.rules();
        let clues = step.truths.iter().filter(|truth| !matches!(truth, Truth::Block(_))).collect_vec();
        if clues.is_empty() || !step.inner.is_empty() {
            return None;
        }
        let cells_of = |truth: &&Truth| match truth {
            Truth::Sum(ledger) | Truth::Same(ledger) => {
                ledger.plus.iter().map(|term| term.cells(rules)).collect()
            }
            _ => truth.cells(rules),
        };
        let mut names = clues.iter().take(MOST_NAMED).map(|truth| clue_name(rules, truth)).collect_vec();
        names.extend((clues.len() > MOST_NAMED).then(|| "what they lead to".into()));
        let clue = Some((list(names), clues.iter().map(cells_of).collect()));
        Some(Self { digits: Digits::NONE, houses: Houses::default(), clue })
    }

    fn at_houses(board: &Board, step: &Step) -> Self {
        let in_house = |truth: &Truth| match *truth {
            Truth::Block(Block::House(house, digit)) => Some((house, digit)),
            _ => None,
        };
        let houses: Houses = step.truths.iter().filter_map(in_house).map(|it| it.0).collect();
        let digits: Digits = step.truths.iter().filter_map(in_house).map(|it| it.1).collect();
        let is_plain = step.inner.is_empty() && !step.assumes_unique && step.truths.len() <= 7;
        let has_only_houses = step.truths.iter().all(|truth| in_house(truth).is_some());
        let (digits, houses) = match (has_only_houses, digits.single()) {
            (true, _) if is_plain && houses.len() == 1 => (Digits::NONE, houses),
            (true, Some(_)) if is_plain => (digits, houses),
            _ => {
                let pattern = match step.effect.placed() {
                    _ if is_plain => sudocube_core::AnyBoard::grounds(board, &step.truths) & *board.open(),
                    Some(placed) => placed.into(),
                    None => *step.effect.eliminated(),
                };
                (if is_plain { digits } else { Digits::NONE }, narrowest(board, pattern.cells()))
            }
        };
        Self { digits, houses, clue: None }
    }
}

/// A house that holds all of `cells`, a region if one does. Else their regions, or in a Latin square their rows.
fn narrowest(board: &Board, cells: Cells) -> Houses {
    let rules = board.rules();
    let common = Houses::around(rules, cells);
    let usual = common.iter().rfind(|house| house.family() <= Family::Region);
    let spread = || {
        let mut choices = [Family::Box, Family::Region, Family::Row]
            .map(|it| Houses::meeting(rules, cells, it))
            .into_iter();
        choices.find(|houses| cells.is_subset(houses.cells(rules))).unwrap_or_default()
    };
    usual.or(common.iter().next()).map_or_else(spread, Houses::only)
}
