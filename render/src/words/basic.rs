//! Intersections and subsets.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{Candidates, Cells, Digits, House};

use super::Sight;
use super::phrase::{self, counted};
use crate::houses::Houses;

pub(super) fn intersection(sight: &Sight<'_>) -> Option<String> {
    let (&[(house, digit)], true) = (&sight.houses[..], sight.cells.is_empty()) else { return None };
    let places = sight.places(house, digit);
    let cover = sight.shared_house(places | sight.victims.cells())?;
    let holds = places.has_several() && sight.removes_digit(digit, sight.rules.cells_of(cover) - places);
    holds.then(|| {
        format!(
            "{}, which are {} in {cover}. One of them must be {digit}, so no other cell of {cover} can be. So {}.",
            phrase::places(sight.board, house, digit),
            if places.pair().is_some() { "both" } else { "all" },
            sight.action(),
        )
    })
}

pub(super) fn naked_subset(sight: &Sight<'_>) -> Option<String> {
    let cells = sight.cells;
    let digits = sight.board.open().digits_in(cells);
    let is_cleared = |&house: &House| sight.rules.cells_of(house).intersects(sight.victims.cells());
    let clears_all = |&house: &House| sight.victims.cells().is_subset(sight.rules.cells_of(house));
    let common = sight.common_houses(cells);
    let houses = match common.iter().find(clears_all) {
        Some(house) => Houses::only(house),
        None => common.iter().filter(is_cleared).collect(),
    };
    let holds = sight.houses.is_empty()
        && cells.has_several()
        && digits.len() == cells.len()
        && sight.has_open_truths()
        && sight.removes_only(Candidates::of(digits, houses.cells(sight.rules) - cells));
    holds.then(|| {
        format!(
            "In {houses}, {} can only be {}. These {} use up those {} between them, so no other cell of {} can \
             have one. So {}.",
            list(cells.iter()),
            alternatives(digits.iter()),
            counted(cells.len(), "cell"),
            counted(digits.len(), "digit"),
            alternatives(houses.iter()),
            sight.action(),
        )
    })
}

pub(super) fn hidden_subset(sight: &Sight<'_>) -> Option<String> {
    let house = sight.houses.iter().map(|it| it.0).all_equal_value().ok()?;
    let digits: Digits = sight.houses.iter().map(|it| it.1).collect();
    let cells: Cells = digits.iter().map(|digit| sight.places(house, digit)).collect();
    let holds = sight.cells.is_empty()
        && digits.has_several()
        && digits.len() == cells.len()
        && sight.has_open_truths()
        && sight.removes_only(sight.all_but(digits, cells));
    holds.then(|| {
        format!(
            "In {house}, the digits {} can only go in {}. These {} fill those {} between them, which leaves no room there \
             for any other digit. So {}.",
            list(digits.iter()),
            alternatives(cells.iter()),
            counted(digits.len(), "digit"),
            counted(cells.len(), "cell"),
            sight.action(),
        )
    })
}
