//! The wordings for a step that brings only its truths.

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::variant::{Candidate, Digits};

use super::Sight;
use super::cases::{self, Case, Ending};
use super::follow::follow;
use super::phrase::{self, breaking_a_rule, clue_name, supposition};
use crate::houses::Houses;

/// With more candidates to remove than these, they are named only once.
const MOST_NAMED_TWICE: usize = 12;

/// The opposite of the step leads to a clash. Each elimination is shown by itself.
pub(super) fn by_forced_moves(sight: &Sight<'_>) -> Option<String> {
    let is_on = sight.step.effect.placed().is_none();
    let case = |start: Candidate| {
        let passage = follow(sight, start, is_on, None)?.passage(sight)?;
        Some(Case { supposed: supposition(start, is_on), passage, ending: Ending::Impossible })
    };
    let cases: Vec<Case> = sight.step.effect.decided().iter().map(case).collect::<Option<_>>()?;
    (!cases.is_empty()).then(|| cases::refuted(&cases, &sight.action()))
}

/// What the proof of any step says, for one that no run of forced moves can tell.
pub(super) fn summary(sight: &Sight<'_>) -> String {
    let supposed = match sight.step.effect.placed() {
        Some(placed) => supposition(placed, false),
        None if let Ok(victim) = sight.victims.iter().exactly_one() => supposition(victim, true),
        None if sight.victims.len() > MOST_NAMED_TWICE => {
            "any one of the candidates to be removed is true".into()
        }
        None => format!("there is {}", phrase::any_of(&sight.victims)),
    };
    let action = sight.action();
    if sight.step.assumes_unique {
        return format!(
            "A proper puzzle has just one solution, and this step relies on that. It finds that in the one \
             solution it cannot be that {supposed}. So {action}."
        );
    }
    format!(
        "Suppose {supposed}. Then there is no way to {} without {}, though it takes more \
         than a run of forced moves to see that every try fails. So {action}.",
        grounds(sight),
        breaking_a_rule(sight.rules),
    )
}

/// `fill r1c1 and r1c2 and place 5 in row 3`: what the truths ask for.
pub(super) fn grounds(sight: &Sight<'_>) -> String {
    let fill = (!sight.cells.is_empty()).then(|| format!("fill {}", list(sight.cells.iter())));
    let digits: Digits = sight.houses.iter().map(|it| it.1).collect();
    let houses_of = |digit| sight.houses.iter().filter(|it| it.1 == digit).map(|it| it.0).collect::<Houses>();
    let alike = digits.iter().chunk_by(|&digit| houses_of(digit));
    let place = alike.into_iter().map(|(houses, digits)| format!("place {} in {houses}", list(digits)));
    let clues = sight.clues.iter().map(|it| clue_name(sight.rules, it));
    let satisfy = (!sight.clues.is_empty()).then(|| format!("satisfy {}", list(clues)));
    fill.into_iter().chain(place).chain(satisfy).join(", and to ")
}
