//! Steps that rest on there being one solution: a deadly pattern, and what stands in its way.

use itertools::Itertools;
use sudocube_core::Role;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{Block, Candidate, Candidates, Cells, Digit, Digits, Family};

use super::Sight;
use super::follow::follow;
use super::phrase::{self, any_of};
use super::refutation;
use super::rivals::which_see;
use crate::houses::Houses;

pub(super) fn two_solutions(sight: &Sight<'_>) -> Option<String> {
    if !sight.step.assumes_unique {
        return None;
    }
    let told = body(sight).and_then(|body| {
        let extras = sight.board.open().within(body.cells()) - body;
        let consequence = (in_one_cell(sight, &extras).or_else(|| seen_by_all(sight, &extras)))
            .or_else(|| locked_with_others(sight, &extras))
            .or_else(|| forced(sight, &extras))?;
        Some(format!("{} {consequence}", threat(sight, &body, &extras)))
    });
    // No other wording may have it, since its truths alone do not prove it.
    Some(told.unwrap_or_else(|| refutation::summary(sight)))
}

/// The step's pattern, if that is deadly: it has no given, and two candidates in each block that it touches or
/// two lines that can swap.
fn body(sight: &Sight<'_>) -> Option<Candidates> {
    let drawn = sight.role(Role::Pattern);
    // A corner may have lost one of the two digits.
    let completed = Candidates::of(drawn.digits(), drawn.cells());
    let body = if drawn.digits().len() == 2 { completed } else { drawn };
    let swaps_whole = swapping_lines(sight, &completed).is_some();
    let body = if swaps_whole { completed } else { body };
    let filled = sight.board.placed().within(body.cells());
    let has_two = |block: Block| (sight.rules.candidates_of(block) & body).len() == 2;
    let is_deadly = !body.is_empty()
        && !body.cells().intersects(sight.board.givens())
        && filled.is_subset(&body)
        && (swaps_whole || body.iter().flat_map(|it| sight.rules.blocks_of(it)).all(has_two));
    is_deadly.then_some(body)
}

/// Two lines that have all the digits of `body` between them alike, and could trade their cells of it.
fn swapping_lines(sight: &Sight<'_>, body: &Candidates) -> Option<Houses> {
    let cells = body.cells();
    let [rows, columns, boxes] =
        [Family::Row, Family::Column, Family::Box].map(|it| Houses::meeting(sight.rules, cells, it));
    let (lines, across) = if rows.len() == 2 { (rows, columns) } else { (columns, rows) };
    let lie_in_boxes = |houses: &Houses| {
        houses.iter().all(|it| sight.common_houses(sight.rules.cells_of(it) & cells).intersects(&boxes))
    };
    let swaps = lines.len() == 2
        && cells.len() == lines.len() * across.len()
        && body.digits().len() == across.len()
        && (lie_in_boxes(&lines) || lie_in_boxes(&across));
    swaps.then_some(lines)
}

fn threat(sight: &Sight<'_>, body: &Candidates, extras: &Candidates) -> String {
    let cells = list(body.cells().iter());
    let Some((one, other)) = body.digits().iter().collect_tuple::<(Digit, Digit)>() else {
        return match swapping_lines(sight, body) {
            Some(lines) => format!(
                "If {cells} held only {}, then {lines} could swap those cells, and the puzzle would have two solutions.",
                list(body.digits().iter()),
            ),
            None if body.cells() == sight.board.empty() => format!(
                "Without {}, every empty cell would have two candidates, each with two places in its row, column and \
                 box, and such a grid never has just one solution.",
                any_of(extras),
            ),
            None => format!(
                "Without {}, cells {cells} would have two candidates each, and could all switch to the other one at \
                 once, which makes two solutions.",
                any_of(extras),
            ),
        };
    };
    let not_given = if body.cells().is_subset(sight.board.empty()) { "" } else { ", none of them a given," };
    format!(
        "If {}{not_given} held only {one} and {other}, the two digits could swap places, and the puzzle would have \
         two solutions.",
        list(body.cells().iter()),
    )
}

/// `This puzzle has exactly one, so r1c2 or r1c3 must be 5`.
fn escape(extras: &Candidates) -> String {
    let part = |cell| format!("{cell} must be {}", alternatives(extras.digits_at(cell).iter()));
    let ways = match *extras == Candidates::of(extras.digits(), extras.cells()) {
        true => format!(
            "{} must be {}",
            alternatives(extras.cells().iter()),
            alternatives(extras.digits().iter())
        ),
        false => extras.cells().iter().map(part).join(", or "),
    };
    format!("This puzzle has exactly one, so {ways}")
}

fn in_one_cell(sight: &Sight<'_>, extras: &Candidates) -> Option<String> {
    extras.cells().single()?;
    let decides = match sight.step.effect.placed() {
        Some(placed) => *extras == placed.into(),
        None => sight.removes_only(sight.common_rivals(extras)),
    };
    decides.then(|| format!("{}. So {}.", escape(extras), sight.action()))
}

fn seen_by_all(sight: &Sight<'_>, extras: &Candidates) -> Option<String> {
    let digit = extras.digits().single()?;
    sight.removes_digit(digit, sight.common_peers(extras.cells())).then(|| {
        let victims = which_see(sight, digit, extras.cells(), "each of them");
        format!("{}. So remove {digit} from {victims}.", escape(extras))
    })
}

/// The cells with extras act as one cell of a naked subset.
fn locked_with_others(sight: &Sight<'_>, extras: &Candidates) -> Option<String> {
    let roof = extras.cells();
    let helpers = sight.role(Role::Extra).cells() - roof;
    let digits: Digits = extras.digits() | sight.board.open().digits_in(helpers);
    let all: Cells = roof | helpers;
    let holds = !helpers.is_empty()
        && helpers.is_subset(sight.board.empty())
        && digits.len() == helpers.len() + 1
        && sight.removes_only(Candidates::of(digits, sight.common_houses(all).cells(sight.rules) - all));
    holds.then(|| {
        format!(
            "{}, and together with {} that uses up {} in {}. So {}.",
            escape(extras),
            list(helpers.iter()),
            list(digits.iter()),
            sight.common_houses(all),
            sight.action(),
        )
    })
}

/// Each victim would take all the extras away, and so force the pattern.
fn forced(sight: &Sight<'_>, extras: &Candidates) -> Option<String> {
    let told = |victim: Candidate| {
        let course = follow(sight, victim, true, Some(*extras))?;
        let passage = course.passage(sight)?;
        let supposed = phrase::supposition(victim, true);
        let end =
            if course.ends_in_a_clash() { "is impossible" } else { "brings about just what must not happen" };
        Some(match passage.inline() {
            _ if passage.is_empty() => format!("If {supposed}, that {end}."),
            Some(told) => format!("If {supposed}, then {told}, which {end}."),
            None => format!("Suppose {supposed}.{} That {end}.", passage.sentences()),
        })
    };
    let cases: Vec<String> = sight.victims.iter().map(told).collect::<Option<_>>()?;
    (!cases.is_empty()).then(|| format!("{} So {}.", cases.join(" "), sight.action()))
}
