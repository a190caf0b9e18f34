//! Small patterns that end in "one of these cells has the digit": skyscrapers and their kin, and the wings.

use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{Cell, Cells, Digit, Digits};

use super::Sight;
use super::phrase::{self, choices};
use super::rivals::which_see;

/// The last sentence, if all that the step removes follows from one of `ends` being `digit`.
fn conclusion(sight: &Sight<'_>, digit: Digit, ends: Cells) -> Option<String> {
    let all =
        if ends.pair().is_some() { "both".into() } else { format!("all {}", phrase::number(ends.len())) };
    (ends.has_several() && sight.removes_digit(digit, sight.common_peers(ends)))
        .then(|| format!("So remove {digit} from {}.", which_see(sight, digit, ends, &all)))
}

/// One digit in two houses, whose near places cannot both be true: a skyscraper, a kite, an empty rectangle.
pub(super) fn two_houses(sight: &Sight<'_>) -> Option<String> {
    let &[(one, digit), (other, other_digit)] = &sight.houses[..] else { return None };
    let [first, second] = [one, other].map(|house| sight.places(house, digit));
    let ends = match &sight.step.links[..] {
        [start, _, end] => (start.from | end.to).cells() & (first | second),
        _ => (first | second) & sight.common_peers(sight.victims.cells()),
    };
    let [near_first, near_second] = [first - ends, second - ends];
    let holds = sight.cells.is_empty()
        && digit == other_digit
        && !near_first.is_empty()
        && !near_second.is_empty()
        && !near_first.intersects(near_second);
    let near = near_first | near_second;
    let link = sight.shared_house(near).filter(|_| holds)?;
    Some(format!(
        "{}, and in {other} only in {}. As {} share {link}, at most one of them is {digit}, so {} must be {digit}. {}",
        phrase::places(sight.board, one, digit),
        alternatives(second.iter()),
        list(near.iter()),
        alternatives(ends.iter()),
        conclusion(sight, digit, ends)?,
    ))
}

/// A cell whose every digit, but the one to remove, forces that one into a wing: XY-Wing and XYZ-Wing.
pub(super) fn pivoted(sight: &Sight<'_>) -> Option<String> {
    let (board, digit) = (sight.board, sight.victims.digits().single()?);
    if !sight.houses.is_empty() {
        return None;
    }
    let around = |pivot: Cell| {
        let [one, other] = sight.cells.without(pivot).pair()?;
        let [x, y] = [other_digit(sight, one, digit)?, other_digit(sight, other, digit)?];
        let is_wing = board.digits(pivot).without(digit) == Digits::from_iter([x, y])
            && x != y
            && sight.sees(pivot, one)
            && sight.sees(pivot, other);
        let ends = sight.cells & board.places(digit);
        let conclusion = conclusion(sight, digit, ends).filter(|_| is_wing)?;
        Some(format!(
            "Cell {}, and it shares {} with {one}, which can only be {}, and {} with {other}, which can only be {}. \
             If it is {x} then {one} is {digit}, and if it is {y} then {other} is {digit}, so {} must be {digit}. \
             {conclusion}",
            choices(board, pivot),
            sight.shared_house(Cells::from_iter([pivot, one]))?,
            alternatives(board.digits(one).iter()),
            sight.shared_house(Cells::from_iter([pivot, other]))?,
            alternatives(board.digits(other).iter()),
            alternatives(ends.iter()),
        ))
    };
    sight.cells.iter().find_map(around)
}

/// Two cells with the same two digits, and a house that takes one of those from either: a W-Wing.
pub(super) fn bridged(sight: &Sight<'_>) -> Option<String> {
    let (&[(house, link)], digit) = (&sight.houses[..], sight.victims.digits().single()?) else {
        return None;
    };
    let [one, other] = sight.cells.pair()?;
    let places = sight.places(house, link);
    let is_seen =
        |cell: Cell| [one, other].iter().any(|&wing| wing != cell && sight.rules.share_a_house(cell, wing));
    let holds = sight.cells.iter().all(|wing| other_digit(sight, wing, digit) == Some(link))
        && !places.is_empty()
        && places.iter().all(is_seen);
    let conclusion = conclusion(sight, digit, sight.cells).filter(|_| holds)?;
    Some(format!(
        "Cells {one} and {other} can only be {}. If both were {link}, they would rule out {}, the only places for \
         {link} in {house}, so {one} or {other} must be {digit}. {conclusion}",
        alternatives(sight.board.digits(one).iter()),
        list(places.iter()),
    ))
}

/// What a cell holds besides `digit`, if it has just those two.
fn other_digit(sight: &Sight<'_>, cell: Cell, digit: Digit) -> Option<Digit> {
    let digits = sight.board.digits(cell);
    digits.without(digit).single().filter(|_| digits.contains(digit))
}
