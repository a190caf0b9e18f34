//! A short search for one filling that obeys all parts of a clue. It knows nothing of the houses.

use itertools::Itertools;
use sudocube_core::variant::clue::Condition;
use sudocube_core::variant::{Digit, Digits};

use super::counts::Counts;
use super::{Part, Usage};

/// The search takes the clue for sound after so many steps.
const MOST_STEPS: usize = 100_000;

/// False only if there is no such filling. It adds its steps to `work`.
pub(super) fn may_be_obeyed(parts: &[Part], usage: &Usage, work: &mut usize) -> bool {
    // A graph has no dead ends.
    if let [Part::Graph(..)] = parts {
        return true;
    }
    let cell_count = usage.cells.iter().max().map_or(0, |last| last + 1);
    let mut search = Search { parts, steps: 0 };
    let may_be = search.may_fill(vec![usage.size.digits(); cell_count]);
    *work += search.steps;
    may_be
}

struct Search<'a> {
    parts: &'a [Part],
    steps: usize,
}

impl Search<'_> {
    fn may_fill(&mut self, mut cells: Vec<Digits>) -> bool {
        loop {
            let before = cells.clone();
            for part in self.parts {
                self.steps += cells.len() + part.state_count();
                if self.steps > MOST_STEPS {
                    return true;
                } else if narrow(part, &mut cells).is_none() || cells.contains(&Digits::NONE) {
                    return false;
                }
            }
            if cells == before {
                break;
            }
        }
        let Some(open) = cells.iter().position(|digits| digits.has_several()) else { return true };
        cells[open].iter().any(|digit| {
            let mut guess = cells.clone();
            guess[open] = Digits::only(digit);
            self.may_fill(guess)
        })
    }
}

/// No cell comes in empty.
fn narrow(part: &Part, cells: &mut [Digits]) -> Option<()> {
    match part {
        Part::Allow(cell, digits) => cells[*cell] &= *digits,
        Part::Bond([first, second], partners) => {
            let has_partner = |digit: &Digit| partners[digit.index()].intersects(cells[*second]);
            cells[*first] = cells[*first].iter().filter(has_partner).collect();
            cells[*second] &= cells[*first].iter().map(|digit| partners[digit.index()]).collect::<Digits>();
        }
        Part::Sum(terms, total) => {
            let mut least = 0;
            let mut most = 0;
            for &(cell, weight) in terms {
                let ends = [cells[cell].first()?, cells[cell].last()?].map(|digit| weight * digit.value());
                least += ends[0].min(ends[1]);
                most += ends[0].max(ends[1]);
            }
            return (least..=most).contains(total).then_some(());
        }
        Part::Counts(own, allowed) => narrow_by(&Counts::without_houses(**allowed), own, cells)?,
        Part::Graph(own, graph) => narrow_by(graph, own, cells)?,
    }
    Some(())
}

fn narrow_by(condition: &dyn Condition, own: &[usize], cells: &mut [Digits]) -> Option<()> {
    let mut narrowed = own.iter().map(|&cell| cells[cell]).collect_vec();
    condition.narrow(&mut narrowed)?;
    own.iter().zip(narrowed).for_each(|(&cell, digits)| cells[cell] = digits);
    Some(())
}
