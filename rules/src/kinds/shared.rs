//! What several kinds of rule have in common.

use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_core::variant::clue::{Equation, combinations};
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Cell, Digits, Refusal, SIDE};

/// The dots of both colours.
pub(super) fn dots<'a>(rules: &Builder<'a>) -> Result<Vec<Item<'a>>, Refusal> {
    Ok([rules.items("difference")?, rules.items("ratio")?].concat())
}

/// What a cage or an outside clue shows. Setters write `?` for a number that they withhold, and `<9` for rules of their own.
#[derive(Default)]
pub(super) struct Shown {
    pub(super) number: Option<i32>,
    pub(super) text: String,
}

impl Shown {
    pub(super) fn by(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<Self, Refusal> {
        let text = item.value_text();
        let is_text =
            item.get("value").is_some_and(|value| value.is_string()) && text.parse::<u64>().is_err();
        if !is_text {
            let number = item.value()?;
            return Ok(Self { number, text: number.iter().join("") });
        }
        if text.contains(|letter| letter != '?') {
            rules.leave_unread();
        }
        Ok(Self { number: None, text })
    }

    /// The same for a total of digits, where 0 stands for none.
    pub(super) fn total_of(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<Self, Refusal> {
        let shown = Self::by(item, rules)?;
        Ok(if shown.number == Some(0) { Self::default() } else { shown })
    }
}

/// The pairs of cells that share a side, and have none of `marks` between them.
pub(super) fn unmarked_neighbours(
    rules: &Builder<'_>,
    marks: &[Item<'_>],
) -> Result<Vec<[Cell; 2]>, Refusal> {
    let mut marked = Vec::new();
    for mark in marks {
        let [one, other] = mark.pair()?;
        marked.push([one.min(other), one.max(other)]);
    }
    Ok(rules.size().pairs(&[(0, 1), (1, 0)]).filter(|pair| !marked.contains(pair)).collect())
}

pub(super) fn draw_dot(rules: &mut Builder<'_>, pair: [Cell; 2], fill: Colour, number: Option<i32>) {
    let centre = Point::amid(&pair);
    let radius = if number.is_some() { 0.16 } else { 0.11 };
    rules.draw(Shape::Circle { centre, radius, fill, outline: Some(Colour::BLACK) });
    if let Some(number) = number {
        rules.draw(Shape::Text { centre, text: number.to_string(), height: 0.24 });
    }
}

/// All of `parts` have one total. Each is held against the shortest, which says most about it.
pub(super) fn equal_totals(rules: &mut Builder<'_>, parts: &[Vec<Cell>]) {
    let Some(shortest) = parts.iter().position_min_by_key(|part| part.len()) else { return };
    for at in (0..parts.len()).filter(|&at| at != shortest) {
        rules.sum(Equation::balance(&parts[at], &parts[shortest]));
    }
}

/// Any three cells in a row on `line` are of three classes, so that every third is of the same.
pub(super) fn cycle_classes(rules: &mut Builder<'_>, line: &[Cell], class: impl Fn(i32) -> i32) {
    for distance in 1..=3 {
        for (&cell, &later) in line.iter().zip(line.iter().skip(distance)) {
            rules.bond([cell, later], |one, other| (class(one) == class(other)) == (distance == 3));
        }
    }
}

/// The sets of digits with which cells that all differ can reach a total.
pub(super) struct Sets(pub(super) Vec<Digits>);

impl Sets {
    pub(super) fn of(cells: &[Digits], total: i32) -> Self {
        let fits = |&set: &Digits| combinations::arrange(cells, set, &mut [Digits::NONE; SIDE]);
        Self(combinations::with_total(cells.len(), total).iter().copied().filter(fits).collect())
    }

    /// The digits that some set has.
    pub(super) fn any(&self) -> Digits {
        self.0.iter().copied().collect()
    }

    /// The digits that every set has.
    pub(super) fn held(&self) -> Digits {
        self.0.iter().fold(self.any(), |common, &set| common & set)
    }

    /// `2+8 or 3+7`.
    pub(super) fn text(&self) -> String {
        alternatives(
            self.0.iter().map(|set| set.iter().collect_vec()).sorted().map(|set| set.iter().join("+")),
        )
    }
}
