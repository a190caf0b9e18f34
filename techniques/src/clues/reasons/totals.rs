//! The moves on a clue that is an equation.

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::{Equation, combinations, mutual_peers};
use sudocube_core::variant::{Block, Candidate, Candidates, Cell, Cells, Digit, Digits, SIDE};

use super::course::{Course, Made};
use super::extremes::{Filling, MOST_TIED, extreme, total};
use super::phrases::{a_digit, are, equation_clause, side, weighted};
use super::teller::Topic;

/// More combinations than these are not listed.
const MOST_COMBINATIONS: usize = 12;

/// What is left of an equation once the cells with one digit are counted, with some weight positive.
pub(super) fn remainder(equation: &Equation, settled: impl Fn(Cell) -> Option<Digit>) -> Equation {
    let worth = |&(cell, weight): &(Cell, i32)| Some(settled(cell)?.value() * weight);
    let total = equation.total() - equation.terms().iter().filter_map(worth).sum::<i32>();
    let open = equation.terms().iter().filter(|term| worth(term).is_none());
    let sign = if open.clone().all(|term| term.1 < 0) { -1 } else { 1 };
    Equation::new(open.map(|&(cell, weight)| (cell, sign * weight)), sign * total)
}

/// Cells of one weight that all see each other, filled so that they count least.
struct Part {
    cells: SmallVec<[Cell; SIDE]>,
    weight: i32,
    filling: Filling,
}

impl Course<'_> {
    fn remainder(&self, clue: usize) -> Option<Equation> {
        Some(remainder(self.premises.clues[clue].clue.equation()?, |cell| self.digits(cell).single()))
    }

    /// Says what the open cells of a clue add up to, unless that is known. With `is_subject`, unless it was the last thing said.
    fn state(&mut self, clue: usize, rest: &Equation, is_subject: bool) {
        self.used |= self.premises.clues[clue].clue.cells().iter().copied().collect();
        if !self.teller.is_on {
            return;
        }
        let is_known = self.teller.totals.iter().rfind(|it| it.0 == clue).is_some_and(|it| it.1 == *rest);
        if is_known && (!is_subject || self.teller.topic == Topic::Total(clue)) {
            return;
        }
        let is_alone = self.premises.clues.len() == 1;
        let by = if is_alone { String::new() } else { format!("{} says that ", self.premises.name(clue)) };
        match self.teller.topic {
            Topic::Clue(last) | Topic::Total(last) if last == clue => {
                self.teller.so(|| equation_clause(rest))
            }
            Topic::Cell(..) => self.teller.so(|| by + &equation_clause(rest)),
            _ => self.teller.say(|| by + &equation_clause(rest)),
        }
        self.teller.totals.push((clue, rest.clone()));
        self.teller.topic = Topic::Total(clue);
    }

    /// The same, for a move that is not made in this file.
    pub(super) fn state_total(&mut self, clue: usize) {
        if let Some(rest) = self.remainder(clue) {
            self.state(clue, &rest, false);
        }
    }

    pub(super) fn last_cell(&mut self, clue: usize) -> Option<Made> {
        let rest = self.remainder(clue)?;
        match *rest.terms() {
            [] if rest.total() == 0 => None,
            [] => {
                let premises = self.premises;
                self.used |= premises.clues[clue].clue.cells().iter().copied().collect();
                self.teller.but(|| format!("{} is out by {}", premises.name(clue), rest.total().abs()));
                Made::broken(2)
            }
            [(cell, weight)] => {
                let digit = Digit::new(rest.total() / weight).filter(|_| rest.total() % weight == 0);
                self.state(clue, &rest, true);
                let Some(digit) = digit.filter(|&digit| self.digits(cell).contains(digit)) else {
                    self.teller.add(|| ", which it cannot be".into());
                    return Made::broken(1);
                };
                self.keep(cell, Digits::only(digit));
                self.teller.topic = Topic::Cell(cell, Digits::only(digit));
                Made::narrowed(1)
            }
            _ => None,
        }
    }

    pub(super) fn combinations(&mut self, clue: usize, points: bool) -> Option<Made> {
        let rules = self.premises.rules();
        let rest = self.remainder(clue)?;
        let cells = rest.cells();
        let is_plain =
            |&(cell, weight): &(Cell, i32)| weight == 1 && cells.without(cell).is_subset(rules.peers(cell));
        if !cells.has_several() || !rest.terms().iter().all(is_plain) {
            return None;
        }
        let digits: SmallVec<[Digits; SIDE]> = cells.iter().map(|cell| self.digits(cell)).collect();
        let available: Digits = digits.iter().copied().collect();
        let sets = combinations::with_total(digits.len(), rest.total()).iter().copied();
        let sets = sets.filter(|set| set.is_subset(available)).collect_vec();
        let fits = |&set: &Digits| combinations::arrange(&digits, set, &mut [Digits::NONE; SIDE]);
        let fitting = sets.iter().copied().filter(fits).collect_vec();
        let limit = self.limit_on(cells).filter(|limit| !fitting.iter().all(|&set| limit.allows(set)));
        let left =
            fitting.iter().copied().filter(|&set| limit.is_none_or(|limit| limit.allows(set))).collect_vec();
        if left.len() > MOST_COMBINATIONS {
            return None;
        }
        let with = || limit.map(|limit| limit.phrase()).unwrap_or_default();
        let Some(held) = left.iter().copied().reduce(|common, set| common & set) else {
            self.state(clue, &rest, true);
            self.teller.add(|| format!(", which{} their candidates cannot make", with()));
            return Made::broken(1 + sets.len().min(MOST_COMBINATIONS) * digits.len() / 3);
        };

        let any: Digits = left.iter().copied().collect();
        let mut pointing = Digits::NONE;
        for digit in held.iter().filter(|_| points) {
            if self.strike_common_rivals(&self.live.within(cells).with_digits(Digits::only(digit))) {
                pointing.insert(digit);
            }
        }
        if if points { pointing.is_empty() } else { any == available } {
            return None;
        }
        cells.iter().for_each(|cell| _ = self.keep(cell, any));
        self.state(clue, &rest, true);
        let sums = left.iter().map(|set| set.iter().collect_vec()).sorted().map(|set| set.iter().join("+"));
        self.teller.add(|| format!(", which{} can only be {}", with(), alternatives(sums)));
        self.teller.topic = Topic::Other;
        if left.len() > 1
            || self.live.within(cells).with_digits(pointing).len() < cells.len() * pointing.len()
        {
            self.tell_needed(pointing.iter().map(|digit| (digit, self.live.places(digit) & cells)).collect());
        }
        Made::narrowed(left.len())
    }

    /// `so there is a 5 in r1c1 or r1c2`.
    pub(super) fn tell_needed(&mut self, needed: Vec<(Digit, Cells)>) {
        let in_places = |(places, digits): (Cells, Vec<Digit>)| {
            format!("{} in {}", list(digits.into_iter().map(a_digit)), alternatives(places.iter()))
        };
        if !needed.is_empty() {
            let by_places = needed.into_iter().map(|(digit, places)| (places, digit)).into_group_map();
            self.teller
                .so(|| format!("there is {}", by_places.into_iter().sorted().map(in_places).join(", and ")));
        }
    }

    /// What the block among the premises asks of the combinations of `cells`, if anything.
    fn limit_on(&self, cells: Cells) -> Option<Limit> {
        let rules = self.premises.rules();
        match self.premises.block? {
            Block::House(house, digit) => (self.live.places(digit) & rules.cells_of(house))
                .is_subset(cells)
                .then_some(Limit::With(digit)),
            Block::Cell(cell) => {
                cells.is_subset(rules.peers(cell)).then(|| Limit::Sparing(cell, self.digits(cell)))
            }
        }
    }

    /// The cells of a sum in parts, each filled so that with `sign` it counts least.
    fn parts(&self, rest: &Equation, sign: i32) -> Option<Vec<Part>> {
        let rules = self.premises.rules();
        let mut parts = Vec::new();
        for weight in rest.terms().iter().map(|term| term.1).sorted_unstable().dedup() {
            let mut left: Cells =
                rest.terms().iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            while !left.is_empty() {
                let part = mutual_peers(left, rules.all_peers());
                let cells: SmallVec<_> = part.iter().collect();
                let filling = extreme(rules, &self.live, &cells, sign * weight > 0)?;
                parts.push(Part { cells, weight: sign * weight, filling });
                left -= part;
            }
        }
        Some(parts)
    }

    /// With the side of this sign at its least, and the other at its most.
    pub(super) fn bounds(&mut self, clue: usize, sign: i32) -> Option<Made> {
        let rest = self.remainder(clue).filter(|rest| rest.terms().len() > 1)?;
        let parts = self.parts(&rest, sign)?;
        let slack =
            sign * rest.total() - parts.iter().map(|part| part.weight * total(&part.filling)).sum::<i32>();
        let limits = if slack < 0 { Vec::new() } else { self.limits(&parts, slack) };
        if slack >= 0 && limits.is_empty() {
            return None;
        }

        self.state(clue, &rest, false);
        for part in parts.iter().filter(|part| part.cells.len() <= MOST_TIED) {
            self.note_rules_among(self.live.within(part.cells.iter().copied().collect()));
        }
        let is_only_about =
            |side: &[(Cell, i32)]| matches!((side, &limits[..]), ([one], [limit]) if one.0 == limit.cell);
        let sides = [(sign, "least"), (-sign, "most")].map(|(sign, bound)| (side(&rest, sign), bound));
        let is_one_sided = sides.iter().any(|(side, _)| side.is_empty());
        let is_all = self.teller.topic == Topic::Total(clue) && rest.terms().iter().all(|term| term.1 == 1);
        let told = sides.iter().filter(|(side, _)| !side.is_empty() && !is_only_about(side));
        let extremes =
            || told.map(|(side, bound)| extreme_clause(side, bound, &parts, is_all)).join(", and ");
        let cases = parts.len().div_ceil(2) + rest.terms().len() / 5;
        if slack < 0 {
            self.teller.but(extremes);
            let verdict = match (is_one_sided, sign > 0) {
                (true, true) => "which is too much",
                (true, false) => "which is too little",
                (false, _) => "so it does not add up",
            };
            self.teller.add(|| format!(", {verdict}"));
            return Made::broken(cases);
        }
        self.teller.say(extremes);
        if rest.terms().len() > 3 {
            self.teller.add(|| {
                format!(
                    ", which leaves {} to spare",
                    if slack == 0 { "nothing".into() } else { slack.to_string() }
                )
            });
        }
        limits.iter().for_each(|limit| _ = self.keep(limit.cell, limit.digits()));
        let alike = limits.iter().map(|limit| ((limit.is_upper, limit.value), limit.cell)).into_group_map();
        let limit_clause = |((is_upper, value), cells): ((bool, i32), Vec<Cell>)| {
            are(
                cells.into_iter().collect(),
                &format!("at {} {value}", if is_upper { "most" } else { "least" }),
            )
        };
        let cases = cases + alike.len() / 2;
        self.teller.so(|| alike.into_iter().sorted_by_key(|it| it.1[0]).map(limit_clause).join(", and "));
        Made::narrowed(cases)
    }

    /// For each cell that cannot use all its digits with this much to spare, how far it can go.
    fn limits(&self, parts: &[Part], slack: i32) -> Vec<CellLimit> {
        let mut limits = Vec::new();
        for part in parts {
            let is_upper = part.weight > 0;
            let room = total(&part.filling) + slack / part.weight;
            for (&cell, own) in part.cells.iter().zip(&part.filling) {
                let bites =
                    |value: i32| !self.digits(cell).is_subset(CellLimit { cell, is_upper, value }.digits());
                // The others may do better without it, but no worse.
                if !bites(own.value() + slack / part.weight) {
                    continue;
                }
                let others: SmallVec<[Cell; SIDE]> =
                    part.cells.iter().copied().filter(|&it| it != cell).collect();
                let value =
                    extreme(self.premises.rules(), &self.live, &others, is_upper).map(|it| room - total(&it));
                limits.extend(value.filter(|&value| bites(value)).map(|value| CellLimit {
                    cell,
                    is_upper,
                    value,
                }));
            }
        }
        limits
    }

    pub(super) fn parity(&mut self, clue: usize) -> Option<Made> {
        const ODD: Digits = Digits::from_bits(0x5555);
        let rest = self.remainder(clue).filter(|rest| rest.terms().len() > 1)?;
        let counted_once: Cells =
            rest.terms().iter().filter(|term| term.1 % 2 != 0).map(|term| term.0).collect();
        let odd: Cells = counted_once.iter().filter(|&cell| self.digits(cell).is_subset(ODD)).collect();
        let even: Cells = counted_once.iter().filter(|&cell| !self.digits(cell).intersects(ODD)).collect();
        let free = Some(counted_once - odd - even).filter(|free| !free.has_several())?.first();
        let needs_odd = (rest.total() + odd.len() as i32) % 2 != 0;
        if free.is_none() && !needs_odd {
            return None;
        }

        self.state(clue, &rest, false);
        let doubled = rest.terms().iter().copied().filter(|term| term.1 % 2 == 0).collect_vec();
        let facts = || {
            let doubled = (!doubled.is_empty()).then(|| {
                format!("{} {} even", weighted(&doubled), if doubled.len() > 1 { "are" } else { "is" })
            });
            let settled = [(odd, "odd"), (even, "even")].into_iter().filter(|it| !it.0.is_empty());
            doubled.into_iter().chain(settled.map(|(cells, parity)| are(cells, parity))).join(", and ")
        };
        let Some(free) = free else {
            self.teller.but(facts);
            self.teller.add(|| ", so the parity is wrong".into());
            return Made::broken(2);
        };
        self.keep(free, if needs_odd { ODD } else { Digits::from_bits(!ODD.bits()) });
        self.teller.say(facts);
        self.teller.so(|| format!("{free} is {}", if needs_odd { "odd" } else { "even" }));
        Made::narrowed(2)
    }
}

/// What another truth asks of a combination.
#[derive(Clone, Copy)]
enum Limit {
    With(Digit),
    /// It must leave this cell one of these digits.
    Sparing(Cell, Digits),
}

impl Limit {
    fn allows(self, set: Digits) -> bool {
        match self {
            Self::With(digit) => set.contains(digit),
            Self::Sparing(_, digits) => !digits.is_subset(set),
        }
    }

    fn phrase(self) -> String {
        match self {
            Self::With(digit) => format!(", with that {digit},"),
            Self::Sparing(cell, _) => format!(", to leave a digit for {cell},"),
        }
    }
}

#[derive(Clone, Copy)]
struct CellLimit {
    cell: Cell,
    is_upper: bool,
    value: i32,
}

impl CellLimit {
    fn digits(self) -> Digits {
        if self.is_upper { Digits::between(1, self.value) } else { Digits::between(self.value, i32::MAX) }
    }
}

/// `r1c1 and r1c2 make at least 3 (1+2)`. If they are `all` the cells just named, they are not named again.
fn extreme_clause(side: &[(Cell, i32)], bound: &str, parts: &[Part], is_all: bool) -> String {
    let filled: Candidates = (parts.iter())
        .flat_map(|part| part.cells.iter().zip(&part.filling))
        .map(|(&cell, &digit)| Candidate::new(cell, digit))
        .collect();
    let value = |cell: Cell| filled.digits_at(cell).total();
    if let [(cell, _)] = *side {
        return format!("{cell} is at {bound} {}", value(cell));
    }
    let summand = |&(cell, weight): &(Cell, i32)| match weight.abs() {
        1 => value(cell).to_string(),
        times => format!("{times}×{}", value(cell)),
    };
    let total: i32 = side.iter().map(|&(cell, weight)| weight.abs() * value(cell)).sum();
    let subject = if is_all { "those cells".into() } else { weighted(side) };
    format!("{subject} make at {bound} {total} ({})", side.iter().map(summand).join("+"))
}
