use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::SIDE;
use sudocube_core::variant::clue::{Condition, Reason, View};
use sudocube_core::variant::drawing::{Colour, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Digit, Digits, Refusal, RuleKind};

use super::shared::Shown;

register! {
    RuleKind::items("skyscraper", &["cell", "value"], build)
        .known_as("skyscraper clue")
        .described("A number in a square outside the grid counts the digits that are higher than all before them, seen from there.")
        .shown_by(r#"[{"cell": "R0C2", "value": "3"}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let clue = item.outside(None)?;
    let shown = Shown::by(item, rules)?;
    if let Some(value) = shown.number {
        rules.clue(&clue.cells, Skyline { seen: value as usize });
    }
    if !shown.text.is_empty() {
        rules.draw(clue.text(shown.text));
        let corners = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)]
            .map(|(right, down)| clue.centre.moved(right, down));
        rules.draw(Shape::Polygon {
            corners: corners.to_vec(),
            fill: Colour::WHITE,
            outline: Some(Colour::GREY),
        });
    }
    Ok(())
}

#[derive(Debug)]
struct Skyline {
    seen: usize,
}

/// The digits above the lowest of `digits`.
fn above_any(digits: Digits) -> Digits {
    digits.first().map_or(Digits::NONE, |low| Digits::between(low.value() + 1, SIDE as i32))
}

/// The digits below the highest of `digits`.
fn below_any(digits: Digits) -> Digits {
    digits.last().map_or(Digits::NONE, |high| Digits::between(1, high.value() - 1))
}

impl Condition for Skyline {
    fn obeys(&self, digits: &[Digit]) -> bool {
        (0..digits.len()).filter(|&at| digits[..at].iter().all(|&nearer| nearer <= digits[at])).count()
            == self.seen
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let length = cells.len();
        if !(1..=length).contains(&self.seen) {
            return None;
        }
        // For each cell and each number of digits seen up to it, what the highest so far can be.
        let mut highest = [[Digits::NONE; SIDE + 1]; SIDE];
        highest[0][1] = cells[0];
        for (at, seen) in (1..length).cartesian_product(1..=self.seen) {
            // The highest of `at + 1` different digits is at least that.
            let enough = Digits::between(at as i32 + 1, SIDE as i32);
            let hidden = highest[at - 1][seen] & above_any(cells[at]);
            highest[at][seen] = (hidden | cells[at] & above_any(highest[at - 1][seen - 1])) & enough;
        }
        // Walking back from the end keeps only what leads there.
        let mut wanted = [Digits::NONE; SIDE + 1];
        wanted[self.seen] = highest[length - 1][self.seen];
        for at in (1..length).rev() {
            let mut earlier = [Digits::NONE; SIDE + 1];
            let mut supported = Digits::NONE;
            for seen in 1..=self.seen {
                let hiding = wanted[seen] & highest[at - 1][seen] & above_any(cells[at]);
                let rising = wanted[seen] & cells[at] & above_any(highest[at - 1][seen - 1]);
                supported |= rising | cells[at] & below_any(hiding);
                earlier[seen] |= hiding;
                earlier[seen - 1] |= highest[at - 1][seen - 1] & below_any(rising);
            }
            cells[at] = supported;
            wanted = earlier;
        }
        cells[0] = wanted[1];
        (!cells.contains(&Digits::NONE)).then_some(Digits::NONE)
    }

    fn demand(&self, view: &View<'_>) -> Option<String> {
        Some(format!("is {}, seen from {}", self.seen, view.cells[0]))
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let length = view.cells.len();
        let can_show = |seen: usize| Self { seen }.narrow(&mut view.digits.to_vec()).is_some();
        if !can_show(self.seen) {
            let clause = match &(1..=length).filter(|&seen| can_show(seen)).collect_vec()[..] {
                [] => "the line cannot be filled".into(),
                [least, ..] if *least > self.seen => format!("at least {least} are seen"),
                [.., most] if *most < self.seen => format!("at most {most} can be seen"),
                counts => format!("only {} can be seen", alternatives(counts)),
            };
            return vec![Reason::broken(2, clause)];
        }
        let top = Digit::from_index(length - 1);
        let mut kept = view.digits.to_vec();
        if self.seen == 1 {
            kept[0] &= Digits::only(top);
            return vec![Reason::keeping(&kept, 1, format!("only the {top} hides all the others"))];
        }
        // A cell and those before it show at most one each, and the rest must be higher than it.
        let limits = (length + 1 - self.seen..length).map(|limit| limit as i32).collect_vec();
        kept.iter_mut().zip(&limits).for_each(|(digits, &limit)| *digits &= Digits::between(1, limit));
        let cells = &view.cells[..limits.len()];
        let verb = if cells.len() == 1 { "is" } else { "are, in turn," };
        let clause =
            format!("to leave enough higher digits, {} {verb} at most {}", list(cells), list(&limits));
        vec![Reason::keeping(&kept, 1, clause)]
    }
}
