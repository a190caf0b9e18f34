use arrayvec::ArrayVec;
use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_core::variant::SIDE;
use sudocube_core::variant::clue::{Condition, Reason, View, combinations};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Digit, Digits, Refusal, RuleKind};

use super::shared::{Sets, Shown};

register! {
    RuleKind::items("sandwichsum", &["cell", "value"], build)
        .called("sandwich")
        .described("A number outside the grid is the total of the digits between the lowest and the highest in its row or column.")
        .shown_by(r#"[{"cell": "R0C2", "value": "7"}, {"cell": "R3C0", "value": "0"}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let clue = item.outside(None)?;
    let shown = Shown::by(item, rules)?;
    if let Some(value) = shown.number {
        rules.clue(&clue.cells, Sandwich { total: value });
    }
    if !shown.text.is_empty() {
        rules.draw(clue.text(shown.text));
    }
    Ok(())
}

#[derive(Debug)]
struct Sandwich {
    total: i32,
}

/// The lowest and the highest digit of a line with this many cells.
fn crusts(length: usize) -> [Digit; 2] {
    [Digit::from_index(0), Digit::from_index(length - 1)]
}

/// Two places for the lowest and the highest digit, and what can lie between them.
struct Placing {
    left: usize,
    right: usize,
    sets: Sets,
}

impl Sandwich {
    /// How many cells can lie between the two, on an empty line.
    fn gaps(&self, length: usize) -> Vec<usize> {
        let inner = Digits::between(2, length as i32 - 1);
        let is_reached = |&count: &usize| {
            combinations::with_total(count, self.total).iter().any(|set| set.is_subset(inner))
        };
        (0..length - 1).filter(is_reached).collect()
    }

    /// Each of the two needs the other at such a distance.
    fn by_distance(&self, view: &View<'_>) -> Reason {
        let [low, high] = crusts(view.cells.len());
        let gaps = self.gaps(view.cells.len());
        let mut kept = view.digits.to_vec();
        for (at, digits) in kept.iter_mut().enumerate() {
            let partners = gaps.iter().flat_map(|gap| [at.checked_sub(gap + 1), Some(at + gap + 1)]);
            let there: Digits = partners.filter_map(|at| view.digits.get(at?).copied()).collect();
            for (crust, other) in [(low, high), (high, low)] {
                if !there.contains(other) {
                    digits.remove(crust);
                }
            }
        }
        let clause = match gaps[..] {
            [] => format!("no digits between the {low} and the {high} add up to {}", self.total),
            [0] => format!("the {low} and the {high} must stand side by side"),
            [1] => format!("the {low} and the {high} need just 1 cell between them"),
            _ => format!("the {low} and the {high} need {} cells between them", alternatives(&gaps)),
        };
        Reason::keeping(&kept, 2, clause)
    }

    fn placings(&self, digits: &[Digits]) -> Vec<Placing> {
        let [low, high] = crusts(digits.len());
        let others = digits.iter().map(|digits| digits.without(low).without(high)).collect_vec();
        let fit = |one: usize, other: usize| digits[one].contains(low) && digits[other].contains(high);
        let is_free = |left: usize, right: usize| {
            (0..digits.len()).all(|at| at == left || at == right || !others[at].is_empty())
        };
        (0..digits.len())
            .tuple_combinations()
            .filter(|&(left, right)| (fit(left, right) || fit(right, left)) && is_free(left, right))
            .map(|(left, right)| Placing {
                left,
                right,
                sets: Sets::of(&others[left + 1..right], self.total),
            })
            .filter(|placing| !placing.sets.0.is_empty())
            .collect()
    }

    /// Where the two can stand; and if `lists_sets`, what then lies between them.
    fn by_placings(&self, view: &View<'_>, placings: &[Placing], lists_sets: bool) -> Reason {
        let [low, high] = crusts(view.cells.len());
        let crusts = Digits::from_iter([low, high]);
        let mut kept = vec![Digits::NONE; view.cells.len()];
        for Placing { left, right, sets } in placings {
            for (at, (kept, &digits)) in kept.iter_mut().zip(view.digits).enumerate() {
                *kept |= match at {
                    _ if at == *left || at == *right => digits & crusts,
                    _ if !lists_sets => digits - crusts,
                    _ if (*left..*right).contains(&at) => digits & sets.any(),
                    _ => digits - crusts - sets.held(),
                };
            }
        }
        let placing = |Placing { left, right, sets }: &Placing| {
            let around =
                if lists_sets && self.total > 0 { format!(" around {}", sets.text()) } else { String::new() };
            format!("{} and {}{around}", view.cells[*left], view.cells[*right])
        };
        let clause = format!(
            "the {low} and the {high} can only be in {}",
            placings.iter().map(placing).format(", or in ")
        );
        let cases = placings.iter().map(|it| if lists_sets { 1 + it.sets.0.len() } else { 1 }).sum();
        Reason::keeping(&kept, cases, clause)
    }
}

impl Condition for Sandwich {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let [Some(one), Some(other)] =
            crusts(digits.len()).map(|crust| digits.iter().position(|&digit| digit == crust))
        else {
            return false;
        };
        digits[one.min(other) + 1..one.max(other)].iter().map(|digit| digit.value()).sum::<i32>()
            == self.total
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let [low, high] = crusts(cells.len());
        let crusts = Digits::from_iter([low, high]);
        let fillings: ArrayVec<Digits, SIDE> = cells.iter().map(|&digits| digits - crusts).collect();
        let mut supported = [Digits::NONE; SIDE];
        for (left, right) in (0..cells.len()).filter(|&at| cells[at].intersects(crusts)).tuple_combinations()
        {
            let orders = [(low, high), (high, low)]
                .into_iter()
                .filter(|&(first, last)| cells[left].contains(first) && cells[right].contains(last));
            let outside = (0..left).chain(right + 1..cells.len());
            if orders.clone().next().is_none() || outside.clone().any(|at| fillings[at].is_empty()) {
                continue;
            }
            let inside = left + 1..right;
            let Some(held) =
                combinations::add_up(&fillings[inside.clone()], self.total, &mut supported[inside])
            else {
                continue;
            };
            outside.for_each(|at| supported[at] |= fillings[at] - held);
            for (first, last) in orders {
                supported[left].insert(first);
                supported[right].insert(last);
            }
        }
        cells.copy_from_slice(&supported[..cells.len()]);
        (!cells.contains(&Digits::NONE)).then_some(Digits::NONE)
    }

    fn demand(&self, view: &View<'_>) -> Option<String> {
        let [low, high] = crusts(view.cells.len());
        Some(format!("has a total of {} between the {low} and the {high}", self.total))
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let [low, high] = crusts(view.cells.len());
        let placings = self.placings(view.digits);
        if placings.is_empty() {
            let clause = format!("no places for the {low} and the {high} have {} between them", self.total);
            return vec![Reason::broken(3, clause)];
        }
        // One placing is told once, with what lies between.
        let bare = (placings.len() > 1).then(|| self.by_placings(view, &placings, false));
        [self.by_distance(view)]
            .into_iter()
            .chain(bare)
            .chain([self.by_placings(view, &placings, true)])
            .collect()
    }
}
