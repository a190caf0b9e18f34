use itertools::Itertools;
use sudocube_core::variant::SIDE;
use sudocube_core::variant::clue::{Condition, Reason, View, combinations};
use sudocube_core::variant::drawing::{Colour, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Digit, Digits, Refusal, RuleKind};

use super::shared::{Sets, Shown};

register! {
    RuleKind::items("xsum", &["cell", "value"], build)
        .known_as("X-sum")
        .described("A number in a circle outside the grid is the total of as many digits as the nearest one says.")
        .shown_by(r#"[{"cell": "R0C2", "value": "10"}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let clue = item.outside(None)?;
    let shown = Shown::by(item, rules)?;
    if let Some(value) = shown.number {
        rules.clue(&clue.cells, FirstFew { total: value });
    }
    if !shown.text.is_empty() {
        rules.draw(clue.text(shown.text));
        rules.draw(Shape::Circle {
            centre: clue.centre,
            radius: Shape::RING,
            fill: Colour::WHITE,
            outline: Some(Colour::GREY),
        });
    }
    Ok(())
}

#[derive(Debug)]
struct FirstFew {
    total: i32,
}

impl Condition for FirstFew {
    fn obeys(&self, digits: &[Digit]) -> bool {
        digits[..=digits[0].index()].iter().map(|digit| digit.value()).sum::<i32>() == self.total
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let mut supported = [Digits::NONE; SIDE];
        for first in cells[0].iter() {
            cells[0] = Digits::only(first);
            let (counted, rest) = cells.split_at(first.index() + 1);
            if let Some(held) = combinations::add_up(counted, self.total, &mut supported) {
                supported[counted.len()..]
                    .iter_mut()
                    .zip(rest)
                    .for_each(|(supported, &digits)| *supported |= digits - held);
            }
        }
        cells.copy_from_slice(&supported[..cells.len()]);
        (!cells.contains(&Digits::NONE)).then_some(Digits::NONE)
    }

    fn demand(&self, view: &View<'_>) -> Option<String> {
        Some(format!("is {}, counted from {}", self.total, view.cells[0]))
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let first_cell = view.cells[0];
        let sets_with = |first: Digit| {
            let others =
                view.digits[1..=first.index()].iter().map(|digits| digits.without(first)).collect_vec();
            (first, Sets::of(&others, self.total - first.value()))
        };
        let cases = view.digits[0].iter().map(sets_with).filter(|(_, sets)| !sets.0.is_empty()).collect_vec();
        if cases.is_empty() {
            return vec![Reason::broken(
                2,
                format!("no digit in {first_cell} lets the X-sum reach {}", self.total),
            )];
        }

        let mut counts = view.digits.to_vec();
        counts[0] = cases.iter().map(|(first, _)| *first).collect();
        let clause = format!(
            "only {} cells, with that digit first, can add up to {}",
            counts[0].choices(),
            self.total
        );
        let of_counts = Reason::keeping(&counts, 2, clause);

        let mut kept = vec![Digits::NONE; view.cells.len()];
        for (first, sets) in &cases {
            kept[0].insert(*first);
            for (at, (kept, &digits)) in kept.iter_mut().zip(view.digits).enumerate().skip(1) {
                *kept |=
                    if at <= first.index() { digits & sets.any() } else { digits - sets.held().with(*first) };
            }
        }
        let case = |(first, sets): &(Digit, Sets)| match first.value() {
            1 => "a 1 alone".into(),
            _ => format!("{first} followed by {}", sets.text()),
        };
        let clause = format!("the X-sum can only be {}", cases.iter().map(case).format(", or "));
        let listed = cases.iter().map(|(_, sets)| sets.0.len()).sum();
        vec![of_counts, Reason::keeping(&kept, listed, clause)]
    }
}
