//! Arguments that count: so many truths use up as many covers.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{Block, Candidates, Cell, Cells, Digit, Digits, Family, House, Truth};

use super::Sight;
use super::phrase::{a_digit, number};
use super::rivals::which_see;
use crate::houses::Houses;

/// One digit in some houses, whose places lie in as many others but for the fins.
pub(super) fn fish(sight: &Sight<'_>) -> Option<String> {
    let digit = sight.houses.iter().map(|it| it.1).all_equal_value().ok()?;
    let base: Houses = sight.houses.iter().map(|it| it.0).collect();
    let places = sight.board.places(digit) & base.cells(sight.rules);
    let cover = covers_of(sight, &base, places);
    let covered = cover.cells(sight.rules);
    let in_two = |houses: &Houses| -> Cells {
        let count =
            |cell: Cell| houses.iter().filter(|&house| sight.rules.cells_of(house).contains(cell)).count();
        places.iter().filter(|&cell| count(cell) > 1).collect()
    };
    let fins = (places - covered) | in_two(&base);
    // A place of the fish itself goes if it would leave too few covers for the other houses.
    let greedy = in_two(&cover) & sight.victims.cells();
    let reach = ((covered - places) | greedy) & sight.common_peers(fins);
    let holds = sight.cells.is_empty()
        && base.len() > 1
        && base.len() == cover.len()
        && sight.has_open_truths()
        && sight.removes_digit(digit, reach);
    if !holds {
        return None;
    }
    let confined = format!("In {base}, {digit} can only go in {}", alternatives(cover.iter()));
    let supplied = format!("supply the {digit}s of {cover} between them");
    let twice = match greedy.is_empty() {
        true => String::new(),
        false => format!(
            " Each of those is needed, and {} in {} would use up two at once.",
            a_digit(digit),
            alternatives(greedy.iter())
        ),
    };
    Some(if fins.is_empty() {
        format!(
            "{confined}. Each of {base} needs its own {digit}, so they {supplied}, and no other cell there can be \
             {digit}.{twice} So {}.",
            sight.action(),
        )
    } else {
        format!(
            "{confined}, apart from {}. So either {} is {digit}, or {base} {supplied}.{twice} Either way, remove {digit} from {} \
             and would {}.",
            list(fins.iter()),
            alternatives(fins.iter()),
            which_see(
                sight,
                digit,
                fins,
                &format!("{}{}", if fins.has_several() { "each of " } else { "" }, list(fins.iter()))
            ),
            if greedy.is_empty() {
                format!("repeat one of those {digit}s")
            } else {
                "spoil the count".into()
            },
        )
    })
}

/// The houses among the step's covers. Without any, the lines across that hold all `places` will do.
fn covers_of(sight: &Sight<'_>, base: &Houses, places: Cells) -> Houses {
    let named: Houses = sight.step.covers.iter().filter_map(in_house).map(|it| it.0).collect();
    let [rows, columns] = [Family::Row, Family::Column].map(|it| Houses::meeting(sight.rules, places, it));
    let fits = |cover: &Houses| cover.len() == base.len() && !cover.intersects(base);
    [named, rows, columns].into_iter().find(fits).unwrap_or_default()
}

pub(super) fn in_house(cover: &Truth) -> Option<(House, Digit)> {
    match *cover {
        Truth::Block(Block::House(house, digit)) => Some((house, digit)),
        _ => None,
    }
}

/// Cells whose candidates lie in as many covers, which they therefore use up: Sue de Coq, and larger locked sets.
pub(super) fn cells_in_covers(sight: &Sight<'_>) -> Option<String> {
    let (cells, covers) = (sight.cells, &sight.step.covers);
    let held = sight.board.open().within(cells);
    let mut covered = Candidates::NONE;
    let mut supplies: Vec<(House, Digits)> = Vec::new();
    for cover in covers {
        let (house, digit) = in_house(cover)?;
        covered |= sight.rules.candidates_of(Block::House(house, digit));
        match supplies.iter_mut().find(|it| it.0 == house) {
            Some((_, digits)) => digits.insert(digit),
            None => supplies.push((house, Digits::only(digit))),
        }
    }
    let holds = sight.houses.is_empty()
        && cells.len() == covers.len()
        && sight.has_open_truths()
        && held.is_subset(&covered)
        && sight.removes_only(covered - held);
    holds.then(|| {
        format!(
            "Cells {} need {count} digits, and have just {count} to draw on, each only once: {}. All of those are \
             therefore used in these cells, and nowhere else in their houses. So {}.",
            list(cells.iter()),
            supplies.iter().map(|(house, digits)| format!("the {} of {house}", list(digits.iter()))).join("; "),
            sight.action(),
            count = number(cells.len()),
        )
    })
}
