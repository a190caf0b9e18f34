//! The moves that need no sum: from one cell to another, and along a line.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::rules::Bond;
use sudocube_core::variant::{Block, Candidate, Candidates, Cell, Cells, Digit, Digits, Size};

use super::course::{Course, Made};
use super::phrases::each_of;
use super::premises::{Premise, Premises};
use super::relation::rising;
use super::teller::Topic;

const SHORTEST_PATH: usize = 3;
const MOST_PATHS: usize = 8;
/// In more cells than these, nobody looks for a crowd.
const MOST_CROWDED: usize = 12;

/// The longest runs of cells along which the digits never fall.
pub(super) fn rising_paths(premises: &Premises<'_>) -> Vec<Vec<Cell>> {
    let bonds = premises.clues.iter().flat_map(|premise| &premise.bonds);
    let steps = bonds.filter_map(|bond| rising(bond, premises.board.size())).unique().collect_vec();
    let is_bottom = |cell: &Cell| steps.iter().all(|[_, higher]| higher != cell);
    let mut growing =
        steps.iter().map(|[lower, _]| *lower).filter(is_bottom).unique().map(|cell| vec![cell]).collect_vec();
    let mut paths = Vec::new();
    while let Some(path) = growing.pop().filter(|_| paths.len() < MOST_PATHS) {
        let onward =
            steps.iter().filter(|[lower, higher]| path.last() == Some(lower) && !path.contains(higher));
        let longer = onward.map(|[_, higher]| [&path[..], &[*higher]].concat()).collect_vec();
        if longer.is_empty() {
            paths.push(path);
        }
        growing.extend(longer);
    }
    paths.retain(|path| path.len() >= SHORTEST_PATH);
    paths
}

/// The digits that neither cell of a bond can ever hold.
fn lonely_digits(bond: &Bond, size: Size) -> Digits {
    let is_lonely = |&digit: &Digit| bond.partners(Digits::only(digit)).is_empty();
    size.digits().iter().filter(is_lonely).collect::<Digits>() - bond.partners(size.digits())
}

impl Course<'_> {
    /// Says what a cell can be, unless that has just been said.
    pub(super) fn start_from(&mut self, cell: Cell) {
        let digits = self.digits(cell);
        self.used.insert(cell);
        self.teller.unsaid.remove(cell);
        if self.teller.topic != Topic::Cell(cell, digits) {
            self.teller.say(|| format!("{cell} is {}", digits.choices()));
            self.teller.topic = Topic::Cell(cell, digits);
        }
    }

    /// Leaves a cell only the digits that go with those just named, and says so in the shorter way.
    pub(super) fn end_at(&mut self, cell: Cell, left: Digits, means: impl FnOnce() -> String) -> Made {
        let lost = self.digits(cell) - left;
        self.keep(cell, left);
        self.used.insert(cell);
        self.teller.so(|| match left.len() {
            0 => format!("{}no candidate of {cell} goes with that", means()),
            count if count > 2 * lost.len() => format!("{}{cell} is not {}", means(), lost.choices()),
            _ => format!("{}{cell} is {}", means(), left.choices()),
        });
        if left.len() <= 2 * lost.len() {
            self.teller.unsaid.remove(cell);
        }
        self.teller.topic = Topic::Cell(cell, left);
        Made { cases: 1, is_broken: left.is_empty() }
    }

    pub(super) fn strike(&mut self, cell: Cell) -> Option<Made> {
        let digit = self.digits(cell).single()?;
        let rivals = self.premises.rules().rivals(Candidate::new(cell, digit));
        let lost = rivals.intersects(&self.live).then(|| *rivals & self.live)?;
        let is_said = self.teller.topic == Topic::Cell(cell, Digits::only(digit));
        self.start_from(cell);
        self.live -= lost;
        self.note_strike(&Candidate::new(cell, digit).into(), &lost);
        // Under an "if", only where that leads is of interest.
        if !self.teller.is_supposing() {
            self.teller.add(|| format!(", which rules out {}", each_of(&lost)));
        }
        Made::narrowed(usize::from(!is_said))
    }

    pub(super) fn tie(&mut self, from: Cell, to: Cell) -> Option<Made> {
        let rules = self.premises.rules();
        let digits = Some(self.digits(from)).filter(|digits| digits.has_several())?;
        let tie = rules.ties(from).iter().find(|tie| tie.cell == to)?;
        let barred = digits.iter().fold(self.digits(to), |barred, digit| barred & tie.barred_by(digit));
        let lost = Candidate::new(to, barred.first()?);
        self.start_from(from);
        let premises = self.premises;
        let by = || {
            let kind = digits.iter().find_map(|digit| rules.tie(Candidate::new(from, digit), lost));
            let is_of =
                |premise: &Premise<'_>, noun: &str| premise.is_tied && *premise.clue.label().noun == *noun;
            let is_plain =
                |noun| premises.cells.contains(to) && premises.clues.iter().all(|it| is_of(it, noun));
            kind.filter(|kind| !is_plain(kind.noun()))
                .map(|kind| format!("by the {} ", kind.name()))
                .unwrap_or_default()
        };
        let left = self.digits(to) - barred;
        if premises.cells.contains(to) {
            return Some(self.end_at(to, left, by));
        }
        // Only the victims of that cell are in play.
        self.keep(to, left);
        self.teller.so(|| format!("{}{to} is not {}", by(), barred.choices()));
        Made::narrowed(1)
    }

    pub(super) fn lonely(&mut self, clue: usize) -> Option<Made> {
        let premises = self.premises;
        let size = premises.board.size();
        let first = &premises.clues[clue];
        let lonely = Some(lonely_digits(first.bonds.first()?, size)).filter(|digits| !digits.is_empty())?;
        let is_alike = |other: &&Premise<'_>| other.clue.label().noun == first.clue.label().noun;
        let bonds = premises.clues.iter().filter(is_alike).flat_map(|premise| &premise.bonds);
        let mut lost = Digits::NONE;
        for bond in bonds.filter(|bond| lonely_digits(bond, size) == lonely) {
            for cell in bond.cells() {
                if self.digits(cell).intersects(lonely) {
                    lost |= self.digits(cell) & lonely;
                    self.keep(cell, size.digits() - lonely);
                    self.used |= Cells::from_iter(bond.cells());
                }
            }
        }
        if lost.is_empty() {
            return None;
        }
        let kind = premises
            .rules()
            .kind_of(first.clue.label())
            .filter(|_| !premises.clues.iter().all(|it| is_alike(&it)));
        let by = kind.map(|kind| format!("by the {}, ", kind.name())).unwrap_or_default();
        self.teller.say(|| format!("{by}no digit goes with {}", lost.choices()));
        Made::narrowed(1)
    }

    pub(super) fn rising(&mut self, path: &[Cell], is_upward: bool) -> Option<Made> {
        let rules = self.premises.rules();
        let cells = if is_upward { path.to_vec() } else { path.iter().rev().copied().collect() };
        let extreme = |digits: Digits| if is_upward { digits.first() } else { digits.last() };
        let mut limits = vec![extreme(self.digits(cells[0]))?];
        let mut changed = Vec::new();
        for (at, (&from, &to)) in cells.iter().tuple_windows().enumerate() {
            let beyond = limits[at].value()
                + i32::from(rules.peers(from).contains(to)) * if is_upward { 1 } else { -1 };
            let allowed =
                if is_upward { Digits::between(beyond, i32::MAX) } else { Digits::between(1, beyond) };
            if self.keep(to, allowed) {
                changed.push(at + 1);
            }
            let Some(limit) = extreme(self.digits(to)) else { break };
            limits.push(limit);
        }
        let start = changed.first()? - 1;
        let end = *changed.last()?;
        self.used |= cells[start..=end].iter().copied().collect();
        // A cell that has run empty has no limit to tell.
        let end = end.min(limits.len() - 1);
        let bound = if is_upward { "least" } else { "most" };
        self.teller.say(|| match &cells[start..=end] {
            [from, .., to] => {
                format!("from {from} to {to} the digits are at {bound} {}", list(&limits[start..=end]))
            }
            cells => format!("{} is at {bound} {}", cells[0], limits[start]),
        });
        Made::narrowed(1 + (end - start) / 6)
    }

    pub(super) fn places(&mut self) -> Option<Made> {
        let Some(Block::House(house, digit)) = self.premises.block else { return None };
        let places = self.live.places(digit) & self.premises.rules().cells_of(house);
        self.strike_common_rivals(&Candidates::of(Digits::only(digit), places)).then_some(())?;
        self.teller.say(|| format!("the {digit} of {house} is in {}", alternatives(places.iter())));
        if let Some(cell) = places.single() {
            self.teller.topic = Topic::Cell(cell, Digits::only(digit));
        }
        Made::narrowed(1)
    }

    pub(super) fn crowd(&mut self) -> Option<Made> {
        let rules = self.premises.rules();
        let open = self.premises.cells.iter().filter(|&cell| self.digits(cell).has_several()).collect_vec();
        if open.len() > MOST_CROWDED {
            return None;
        }
        for (&one, &other) in
            open.iter().tuple_combinations().filter(|(one, other)| rules.peers(**one).contains(**other))
        {
            let digits = self.digits(one) | self.digits(other);
            let mut crowd = Cells::from_iter([one, other]);
            for &cell in &open {
                if self.digits(cell).is_subset(digits) && crowd.is_subset(rules.peers(cell)) {
                    crowd.insert(cell);
                }
            }
            let is_broken = crowd.len() > digits.len();
            let mut has_effect = is_broken;
            if crowd.len() == digits.len() {
                for digit in digits.iter() {
                    has_effect |=
                        self.strike_common_rivals(&self.live.within(crowd).with_digits(Digits::only(digit)));
                }
            }
            if has_effect {
                self.used |= crowd;
                if let Some(digit) = digits.first() {
                    self.note_rules_among(Candidates::of(Digits::only(digit), crowd));
                }
                let verb = if is_broken { "have only" } else { "take" };
                self.teller
                    .say(|| format!("{} {verb} {} between them", list(crowd.iter()), list(digits.iter())));
                return Some(Made { cases: 2, is_broken });
            }
        }
        None
    }
}
