use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::{Condition, Reason, View};
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Digit, Digits, Refusal, RuleKind};

register! {
    RuleKind::items("quadruple", &["cells", "values"], build)
        .described("The digits in a small circle are among those of the cells around it.")
        .shown_by(r#"[{"cells": ["R2C3", "R2C4", "R3C3", "R3C4"], "values": [2, 2, 5]}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let cells = item.cells("cells")?;
    let digit = |value| {
        rules.size().digit(value).ok_or_else(|| item.refuse(format_args!("the board has no digit {value}")))
    };
    let digits: Vec<Digit> = item.numbers("values")?.into_iter().map(digit).try_collect()?;
    let centre = Point::amid(&cells);
    rules.draw(Shape::Circle { centre, radius: 0.27, fill: Colour::WHITE, outline: Some(Colour::BLACK) });
    let rows = digits.chunks(2).map(|row| row.iter().join(" ")).collect_vec();
    for (row, text) in rows.iter().enumerate() {
        let down = TEXT_HEIGHT * (row as f32 - (rows.len() - 1) as f32 / 2.0);
        rules.draw(Shape::Text { centre: centre.moved(0.0, down), text: text.clone(), height: TEXT_HEIGHT });
    }
    rules.clue(&cells, Includes(digits.into_iter().sorted().dedup_with_count().collect()));
    Ok(())
}

const TEXT_HEIGHT: f32 = 0.2;

/// How many times each digit is wanted.
#[derive(Debug)]
struct Includes(Vec<(usize, Digit)>);

impl Condition for Includes {
    fn obeys(&self, digits: &[Digit]) -> bool {
        self.0.iter().all(|(times, wanted)| digits.iter().filter(|&digit| digit == wanted).count() >= *times)
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let mut missing = Digits::NONE;
        let mut to_place = 0;
        for &(times, digit) in &self.0 {
            let places = cells.iter().filter(|digits| digits.contains(digit)).count();
            if places.checked_sub(times)? == 0 {
                cells
                    .iter_mut()
                    .filter(|digits| digits.contains(digit))
                    .for_each(|digits| *digits = Digits::only(digit));
            }
            let placed = cells.iter().filter(|&&digits| digits == Digits::only(digit)).count();
            if placed < times {
                missing.insert(digit);
                to_place += times - placed;
            }
        }
        let can_help = |digits: &Digits| digits.has_several() && digits.intersects(missing);
        if cells.iter().copied().filter(can_help).count().checked_sub(to_place)? == 0 {
            cells.iter_mut().filter(|digits| can_help(digits)).for_each(|digits| *digits &= missing);
        }
        Some(self.0.iter().map(|&(_, digit)| digit).collect())
    }

    fn demand(&self, _: &View<'_>) -> Option<String> {
        let digits = self.0.iter().flat_map(|&(times, digit)| std::iter::repeat_n(digit, times));
        Some(format!("needs {}", list(digits)))
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let mut reasons = Vec::new();
        let mut missing = Vec::new();
        for &(times, digit) in &self.0 {
            let only = Digits::only(digit);
            let places = view.places(digit);
            if places.len() < times {
                let clause = match places.first() {
                    None => format!("the quadruple has no place for its {digit}"),
                    Some(_) => format!("the quadruple's {digit}s have only {}", list(places.iter())),
                };
                return vec![Reason::broken(1, clause)];
            }
            let placed = view.digits.iter().filter(|&&digits| digits == only).count();
            missing.extend(std::iter::repeat_n(digit, times.saturating_sub(placed)));
            let is_forced = places.len() == times;
            let keep = |&digits: &Digits| if is_forced && digits.contains(digit) { only } else { digits };
            let names = if is_forced { list(places.iter()) } else { alternatives(places.iter()) };
            let clause = format!("its {digit}{} can only go in {names}", if times > 1 { "s" } else { "" });
            reasons.push(
                Reason::keeping(&view.digits.iter().map(keep).collect_vec(), 1, clause).needing(only, view),
            );
        }
        let wanted: Digits = missing.iter().copied().collect();
        let can_help = |digits: Digits| digits.has_several() && digits.intersects(wanted);
        let helpers =
            view.cells.iter().zip(view.digits).filter(|it| can_help(*it.1)).map(|it| it.0).collect_vec();
        let clause = format!("{} have only {} to go in", list(&missing), list(&helpers));
        if helpers.len() < missing.len() {
            return vec![Reason::broken(1, clause)];
        } else if helpers.len() == missing.len() && missing.len() > 1 {
            let keep = |&digits: &Digits| if can_help(digits) { digits & wanted } else { digits };
            reasons.insert(0, Reason::keeping(&view.digits.iter().map(keep).collect_vec(), 1, clause));
        }
        reasons
    }
}
