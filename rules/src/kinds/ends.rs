//! The condition of between lines and lockout lines.

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::variant::clue::{Condition, Reason, View};
use sudocube_core::variant::{Cell, Cells, Digit, Digits};

/// A line whose lower and higher end say which digits its other cells may hold, or that the ends do not fit.
pub(super) struct Ends<F>(pub(super) F);

impl<F: Fn(i32, i32) -> Option<Digits>> Ends<F> {
    fn inner_digits(&self, one: Digit, other: Digit) -> Option<Digits> {
        self.0(one.min(other).value(), one.max(other).value())
    }
}

impl<F> std::fmt::Debug for Ends<F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Ends")
    }
}

impl<F: Fn(i32, i32) -> Option<Digits> + Send + Sync> Condition for Ends<F> {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let [first, inner @ .., last] = digits else { return true };
        self.inner_digits(*first, *last)
            .is_some_and(|allowed| inner.iter().all(|&digit| allowed.contains(digit)))
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let [first, inner @ .., last] = cells else { return Some(Digits::NONE) };
        let pairs = first.iter().cartesian_product(last.iter());
        (*first, *last) = (Digits::NONE, Digits::NONE);
        let mut supported = Digits::NONE;
        for (one, other) in pairs {
            let fits = |allowed: &Digits| inner.iter().all(|digits| digits.intersects(*allowed));
            if let Some(allowed) = self.inner_digits(one, other).filter(fits) {
                first.insert(one);
                last.insert(other);
                supported |= allowed;
            }
        }
        inner.iter_mut().for_each(|digits| *digits &= supported);
        (!first.is_empty()).then_some(Digits::NONE)
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let ([first, inner @ .., last], [first_cell, inner_cells @ .., last_cell]) =
            (view.digits, view.cells)
        else {
            return Vec::new();
        };
        let differing = differing_cells(view, inner_cells);
        let leaves_room = |allowed: Digits| {
            let left = inner_cells
                .iter()
                .zip(inner)
                .filter(|it| differing.contains(*it.0))
                .map(|it| *it.1 & allowed);
            inner.iter().all(|digits| digits.intersects(allowed))
                && left.collect::<Digits>().len() >= differing.len()
        };
        let pairs = first.iter().cartesian_product(last.iter());
        let pairs = pairs.filter_map(|(one, other)| Some((one, other, self.inner_digits(one, other)?)));
        let pairs = pairs.filter(|&(.., allowed)| leaves_room(allowed)).collect_vec();
        let room = match differing.len() {
            0 | 1 => "room for the line".into(),
            _ => format!("room for the line, where {} all differ", list(differing.iter())),
        };
        if pairs.is_empty() {
            return vec![Reason::broken(
                2,
                format!("no digits in {first_cell} and {last_cell} leave {room}"),
            )];
        }

        let ends: [Digits; 2] =
            [pairs.iter().map(|it| it.0).collect(), pairs.iter().map(|it| it.1).collect()];
        let mut kept = view.digits.to_vec();
        kept[0] = ends[0];
        kept[view.cells.len() - 1] = ends[1];
        let changed = [(first_cell, *first, ends[0]), (last_cell, *last, ends[1])]
            .into_iter()
            .filter(|it| it.1 != it.2);
        let changed = changed.map(|(cell, _, left)| format!("{cell} must be {}", left.choices()));
        let of_ends = Reason::keeping(&kept, 2, format!("to leave {room}, {}", changed.format(" and ")));

        let any_pairs = first.iter().cartesian_product(last.iter());
        let allowed: Digits = any_pairs.filter_map(|(one, other)| self.inner_digits(one, other)).collect();
        let mut kept = view.digits.to_vec();
        kept[1..=inner.len()].iter_mut().for_each(|digits| *digits &= allowed);
        let clause = format!(
            "with {} in {first_cell} and {} in {last_cell}, the line can only hold {}",
            first.choices(),
            last.choices(),
            allowed.choices()
        );
        vec![of_ends, Reason::keeping(&kept, 1, clause)]
    }
}

/// As many of `cells` as see each other, chosen greedily from each start.
fn differing_cells(view: &View<'_>, cells: &[Cell]) -> Cells {
    let from = |start: usize| {
        cells[start..].iter().fold(Cells::NONE, |chosen, &cell| {
            match chosen.is_subset(view.rules.peers(cell)) {
                true => chosen | Cells::only(cell),
                false => chosen,
            }
        })
    };
    (0..cells.len()).rev().map(from).max_by_key(|chosen| chosen.len()).unwrap_or_default()
}
