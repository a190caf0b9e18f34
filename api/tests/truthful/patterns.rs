//! The claims that words make outright, of singles and of patterns.

use itertools::Itertools;
use sudocube_core::AnyBoard;
use sudocube_core::variant::{Block, Candidate, Candidates, Cells, Digits, Family, Truth, Truths};

use crate::reading::{Claim, Reading};
use crate::template::{cell_list, cells, digits, each, many_marks, marks, numbers};

pub const CLAIMS: &[Claim] = &[
    ("remove {N} from {C}, which must differ from {*}, given {*}.", |it, part| sees_all(it, part, part[3])),
    ("remove {N} from {C}, which {*} with {*}.", |it, part| {
        let fins = cells(part[3]);
        (fins.is_empty() || fins == it.one_of.cells()) && sees_all(it, part, "")
    }),
    ("remove {M}", |it, part| it.concludes(many_marks(part[0]))),
    ("place {N} in {C}", |it, part| it.concludes(marks(part[0], part[1]))),
    ("The only empty cell of {H} is {C}, and the only digit missing there is {N}", |it, part| {
        it.area(part[0]) & it.board.empty() == cells(part[1])
            && it.open(cells(part[1])).is_subset(digits(part[2]))
    }),
    ("In {H}, {N} can only go in {C}. Every other empty cell there {*}.", |it, part| {
        let lost = Candidates::of(digits(part[1]), (it.area(part[0]) & it.board.empty()) - cells(part[2]));
        let named = numbers(part[3]).iter().all(|number| number.to_string() == part[1]);
        it.places(part[0], part[1]) == cells(part[2]) && named && are_the_causes(it, lost, part[3])
    }),
    ("Cell {C} can only be {N}. Every other digit {*}.", |it, part| {
        it.has_just(part[0], part[1])
            && are_the_causes(it, it.all_in(cells(part[0])) - marks(part[1], part[0]), part[2])
    }),
    (
        "In {H}, {N} can only go in {C}, which are {*} in {H}. One of them must be {N}, so no other cell of {H} can",
        |it, part| {
            it.places(part[0], part[1]) == cells(part[2])
                && it.lie_in(cells(part[2]) | it.goal().cells(), part[4])
                && (part[1], part[4]) == (part[5], part[6])
        },
    ),
    (
        "In {H}, {N} can only go in {C}, and in {H} only in {C}. As {C} share {H}, at most one of them is {N}, so {C} must be {N}",
        |it, part| {
            it.places(part[0], part[1]) == cells(part[2])
                && it.places(part[3], part[1]) == cells(part[4])
                && it.lie_in(cells(part[5]), part[6])
                && part[7] == part[1]
                && cells(part[5]) | cells(part[8]) == cells(part[2]) | cells(part[4])
                && it.is_forced(marks(part[9], part[8]))
        },
    ),
    ("In {H}, the digits {D} can only go in {C}", |it, part| {
        it.places(part[0], part[1]) == cells(part[2]) && digits(part[1]).len() == cells(part[2]).len()
    }),
    ("In {H}, {N} can only go in {C}", |it, part| {
        it.offers(Candidates::of(digits(part[1]), it.area(part[0])), marks(part[1], part[2]))
    }),
    (
        "In {H}, {N} can only go in {H}, apart from {C}. So either {C} is {N}, or {H} supply the {N}s of {H} between",
        |it, part| {
            it.one_of = marks(part[5], part[4]);
            is_fish(it, part, cells(part[3]))
                && it.one_of == marks(part[1], part[3])
                && it.one_of.is_subset(it.board.open())
                && (part[6], part[7], it.area(part[8])) == (part[0], part[1], it.area(part[2]))
        },
    ),
    (
        "In {H}, {N} can only go in {H}. Each of {H} needs its own {N}, so they supply the {N}s of {H} between them, and no other cell there can be {N}",
        |it, part| {
            is_fish(it, part, Cells::NONE)
                && (part[3], it.area(part[6])) == (part[0], it.area(part[2]))
                && [part[4], part[5], part[7]] == [part[1]; 3]
        },
    ),
    ("{N} in {C} would use up two at once", |it, part| {
        let covers = it.step.covers.iter().map(|cover| it.board.candidates_of(cover)).collect_vec();
        marks(part[0], part[1])
            .iter()
            .all(|one| covers.iter().filter(|cover| cover.contains(one)).count() > 1)
    }),
    ("In {H}, {C} can only be {D}. These {*} no other cell of {H} can", |it, part| {
        it.lie_in(cells(part[1]), part[0])
            && it.has_just(part[1], part[2])
            && cells(part[1]).len() == digits(part[2]).len()
            && it.area(part[0]) == it.area(part[4])
    }),
    (
        "Cell {C} can only be {D}, and it shares {H} with {C}, which can only be {D}, and {H} with {C}, which can only be {D}. \
         If it is {N} then {C} is {N}, and if it is {N} then {C} is {N}, so {C} must be {N}",
        |it, part| {
            let is_wing = |told: &[&str], used: &[&str]| {
                it.lie_in(cells(part[0]) | cells(told[1]), told[0])
                    && it.has_just(told[1], told[2])
                    && told[1] == used[1]
                    && digits(told[2]) == digits(used[0]) | digits(used[2])
            };
            it.has_just(part[0], part[1])
                && is_wing(&part[2..], &part[8..])
                && is_wing(&part[5..], &part[11..])
                && it.is_forced(marks(part[15], part[14]))
        },
    ),
    (
        "Cells {C} can only be {D}. If both were {N}, they would rule out {C}, the only places for {N} in {H}, so {C} must be {N}",
        |it, part| {
            let seen: Candidates = marks(part[2], part[0]).iter().map(|wing| it.board.rivals(wing)).collect();
            it.has_just(part[0], part[1])
                && it.places(part[5], part[4]) == cells(part[3])
                && marks(part[4], part[3]).is_subset(&seen)
                && it.is_forced(marks(part[7], part[6]))
        },
    ),
    ("Cells {C} need {*} each only once: {*}.", |it, part| {
        let supplies = each("the {D} of {H}", part[2]);
        let all = supplies.iter().map(|supply| Candidates::of(digits(supply[0]), it.area(supply[1])));
        supplies.iter().map(|supply| digits(supply[0]).len()).sum::<usize>() == cells(part[0]).len()
            && it.board.open().within(cells(part[0])).is_subset(&all.collect())
    }),
    (
        "Cells {C} can only be {D}, and take two different ones. Whichever digit goes there must also go in {C}, or {H} could",
        |it, part| {
            let recur = |solution: &Candidates| {
                solution.digits_in(cells(part[0])) == solution.digits_in(cells(part[2]))
            };
            it.has_just(part[0], part[1]) && it.solution.is_none_or(recur)
        },
    ),
    ("Cell {C} can only be {D}", |it, part| it.offers(it.all_in(cells(part[0])), marks(part[1], part[0]))),
    ("Outside {H}, {H} have room for {D} only in {C}. The box {*} each must be in {C}", |it, part| {
        it.places(part[1], part[2]) - it.area(part[0]) == cells(part[3])
            && digits(part[2])
                .iter()
                .all(|digit| it.needs(&it.step.truths, marks(&digit.to_string(), part[5])))
    }),
    ("Without {M}, there is no way to {*} without ", |it, part| {
        let (grounds, means) = part[1].split_once(" with just ").unwrap_or((part[1], ""));
        let left = (*it.board.open() - many_marks(part[0])).digits_in(cells(grounds));
        it.is_forced(many_marks(part[0]))
            && it.needs(&truths_in(it, grounds), it.one_of)
            && (means.is_empty() || left == digits(means))
    }),
    ("Without {M}, {H} would have to put all their {N}s in {H}", |it, part| {
        (it.places(part[1], part[2]) - many_marks(part[0]).cells()).is_subset(it.area(part[3]))
            && it.houses(part[3]).len() < it.houses(part[1]).len()
            && it.is_forced(many_marks(part[0]))
    }),
    ("each pair: {*}.", are_pairs),
    ("Likewise: {*}.", are_pairs),
    ("Colour {*} has {M}. Colour {*} has {M}.", |it, part| {
        let [one, other] = [part[1], part[3]].map(many_marks);
        let pairs = std::mem::take(&mut it.pairs);
        it.log.held |= one | other;
        pairs.iter().all(|&pair| (pair & one).len() == 1 && (pair & other).len() == 1)
            && pairs.into_iter().collect::<Candidates>() == one | other
    }),
    // After a sentence that states the rule.
    ("it is, the same is ruled out:", |it, _| it.goal().is_subset(&it.rivals(&it.one_of))),
    ("it goes, the same is ruled out:", |it, _| it.goal().is_subset(&it.rivals(&it.one_of))),
    ("it is, the same is ruled out", rules_out_the_goal),
    ("it goes, the same is ruled out", rules_out_the_goal),
    ("As {M} and {M} cannot both be true", |it, part| {
        many_marks(part[1]).is_subset(&it.rivals(&many_marks(part[0])))
    }),
    ("would leave no digit for {C}", |it, part| {
        let struck: Candidates = it.log.held.iter().map(|coloured| it.board.rivals(coloured)).collect();
        it.board.open().within(cells(part[0])).is_subset(&struck)
    }),
    ("Try each way to fill {C}, in that order, that has {M}. ", |it, part| {
        it.sum.0 = cell_list(part[0]);
        many_marks(part[1]) == it.goal()
    }),
    ("With {*}, no digit is left for {C}", |it, part| {
        let open = it.board.open().within(cells(part[1]));
        fillings(it, part[0])
            .all(|filling| open.is_subset(&filling.iter().map(|one| it.board.rivals(one)).collect()))
    }),
    ("With {*}, a house has a digit twice", |it, part| {
        fillings(it, part[0])
            .all(|filling| filling.iter().any(|one| it.board.rivals(one).intersects(&filling)))
    }),
];

/// The claims of uniqueness steps.
pub const DEADLY: &[Claim] = &[
    ("If {C}, none of them a given, held only {D}, the two", has_two_in_each_block),
    ("If {C} held only {D}, the two", has_two_in_each_block),
    ("If {C} held only {D}, then {H} could swap", |it, part| {
        let body = marks(part[1], part[0]);
        it.extras = it.board.open().within(body.cells()) - body;
        let rules = it.board.rules();
        let sides =
            it.houses(part[2]).into_iter().map(|line| rules.cells_of(line) & body.cells()).collect_vec();
        let keeps_its_digits = |area: Cells| {
            let slots = |side: Cells| side.iter().positions(|cell| area.contains(cell)).collect_vec();
            slots(sides[0]) == slots(sides[1]) || sides.contains(&(area & body.cells()))
        };
        sides.iter().all(|side| side.len() == body.digits().len())
            && rules.houses().iter().all(|&house| keeps_its_digits(rules.cells_of(house)))
    }),
    ("Without {M}, cells {C} would have two", |it, part| {
        let body = it.board.open().within(cells(part[1])) - many_marks(part[0]);
        body.cells() == cells(part[1]) && is_deadly(it, body)
    }),
    ("Without {M}, every empty cell would have two", |it, part| {
        is_deadly(it, *it.board.open() - many_marks(part[0]))
    }),
    ("exactly one, so {*}.", |it, part| {
        it.one_of = each("{C} must be {D}", part[0]).iter().map(|way| marks(way[1], way[0])).collect();
        let uses_up = |set: &Vec<&str>| {
            it.open(cells(set[0])) | it.extras.digits() == digits(set[1])
                && it.lie_in(cells(set[0]) | it.extras.cells(), set[2])
        };
        it.one_of == it.extras
            && each("together with {C} that uses up {D} in {H}", part[0]).iter().all(uses_up)
    }),
];

fn rules_out_the_goal(it: &mut Reading<'_>, _: &[&str]) -> bool {
    it.strike(it.one_of);
    it.lacks(it.goal())
}

fn are_pairs(it: &mut Reading<'_>, part: &[&str]) -> bool {
    let in_cell = |pair: Vec<&str>| (it.all_in(cells(pair[0])), marks(pair[1], pair[0]));
    let in_house =
        |pair: Vec<&str>| (Candidates::of(digits(pair[0]), it.area(pair[1])), marks(pair[0], pair[2]));
    let in_cells = each("{C} must be {D}", part[0]).into_iter().map(in_cell);
    let pairs = in_cells
        .chain(each("the {N} of {H} must go in {C}", part[0]).into_iter().map(in_house))
        .collect_vec();
    it.pairs.extend(pairs.iter().map(|&(_, pair)| pair));
    pairs.iter().all(|&(block, pair)| block & it.board.live() == pair)
}

fn has_two_in_each_block(it: &mut Reading<'_>, part: &[&str]) -> bool {
    !cells(part[0]).intersects(it.board.givens()) && is_deadly(it, marks(part[1], part[0]))
}

fn is_deadly(it: &mut Reading<'_>, body: Candidates) -> bool {
    it.extras = it.board.open().within(body.cells()) - body;
    let rules = it.board.rules();
    rules.blocks().all(|block| matches!((rules.candidates_of(block) & body).len(), 0 | 2))
}

/// The first three parts are the base, the digit and the cover.
fn is_fish(it: &Reading<'_>, part: &[&str], fins: Cells) -> bool {
    (it.places(part[0], part[1]) - fins).is_subset(it.area(part[2]))
        && it.houses(part[0]).len() == it.houses(part[2]).len()
}

/// Whether the victims are rivals of all that may be true, by basic houses or else by the rules that are `named`.
fn sees_all(it: &mut Reading<'_>, part: &[&str], named: &str) -> bool {
    let victims = marks(part[0], part[1]);
    let pairs = victims.iter().cartesian_product(it.one_of.iter());
    let are_named =
        pairs.filter_map(|(one, other)| it.further_rule(one, other)).all(|rule| named.contains(rule));
    are_named && victims.is_subset(&it.rivals(&it.one_of)) && it.concludes(victims)
}

/// Whether one of the causes that `text` offers holds for each of `lost`, and each of those causes for some.
fn are_the_causes(it: &Reading<'_>, lost: Candidates, text: &str) -> bool {
    let (board, rules) = (it.board, it.board.rules());
    // The single's own house has no such digit yet, so a house of its kind that has one is another.
    let is_own = |family| {
        it.step
            .truths
            .iter()
            .any(|truth| matches!(truth, Truth::Block(Block::House(house, _)) if house.family() == family))
    };
    let explains = |cause: &str, candidate: Candidate| {
        let placed = board.rivals(candidate) & *board.placed();
        let has_digit = |family: Family| {
            let name = format!("{}{}", if is_own(family) { "other " } else { " " }, family.noun());
            let mut houses = rules.houses_at(candidate.cell).iter().filter(|house| house.family() == family);
            cause.contains(&name)
                && houses.any(|&house| rules.cells_of(house).intersects(placed.places(candidate.digit)))
        };
        match cause {
            _ if cause.starts_with("already") => {
                rules.houses().iter().map(|house| house.family()).dedup().any(has_digit)
            }
            _ if cause.ends_with("earlier") => placed.is_empty() && rules.allowed().contains(candidate),
            _ if cause.ends_with("marks in the cell") => !rules.allowed().contains(candidate),
            _ => placed
                .iter()
                .filter_map(|rival| it.further_rule(rival, candidate))
                .any(|rule| cause.contains(rule)),
        }
    };
    let causes = text.split(", or ").collect_vec();
    lost.iter().all(|candidate| causes.iter().any(|cause| explains(cause, candidate)))
        && causes.iter().all(|cause| lost.iter().any(|candidate| explains(cause, candidate)))
}

/// Reads `fill r1c1 and r1c2, and to place 5 in row 3`.
fn truths_in(it: &Reading<'_>, text: &str) -> Truths {
    let to_fill = each("fill {C}", text).into_iter().flat_map(|part| cell_list(part[0])).map(Block::Cell);
    let to_place = each("place {D} in {H}", text).into_iter();
    let to_place =
        to_place.flat_map(|part| it.houses(part[1]).into_iter().cartesian_product(digits(part[0]).iter()));
    to_fill.chain(to_place.map(|(house, digit)| Block::House(house, digit))).map(Truth::Block).collect()
}

/// Reads `2 and 1, or with 2 and 6`, for the cells that were named last.
fn fillings<'a>(it: &'a Reading<'_>, text: &'a str) -> impl Iterator<Item = Candidates> {
    text.split(", or with ").map(|filling| {
        let in_order = numbers(filling).into_iter().map(|number| digits(&number.to_string()));
        in_order
            .zip_eq(&it.sum.0)
            .map(|(digit, &cell): (Digits, _)| Candidates::of(digit, Cells::only(cell)))
            .collect()
    })
}
