//! What a sceptical player keeps in mind while reading a step. It shares no code with the writer.

use std::collections::{BTreeMap, BTreeSet};

use sudocube_core::variant::{
    Block, Board, Candidate, Candidates, Cells, Digits, Family, House, RuleKind, Truth, Truths,
};
use sudocube_core::variant_steps::{Effect, Step};
use sudocube_core::{AnyBoard, proof};

use crate::template::{self, cells, digits, matched};

/// The form of a claim, and whether it holds, given what stands for each placeholder.
pub type Claim = (&'static str, fn(&mut Reading<'_>, &[&str]) -> bool);

pub struct Reading<'a> {
    pub board: &'a Board,
    pub step: &'a Step,
    /// There is none under an assumption.
    pub solution: Option<&'a Candidates>,
    /// What is left under the current suppositions.
    pub now: Supposing,
    /// The whole argument, then each lemma or further split that is under way.
    pub arguments: Vec<Argument>,
    /// For each lemma that is proved, the candidates that it takes to be false, and those that it removes.
    pub lemmas: Vec<(Candidates, Candidates)>,
    /// The candidates of which it was last said that one is true.
    pub one_of: Candidates,
    /// The cells of the deadly pattern, less its digits.
    pub extras: Candidates,
    /// Those of a colouring whose colours are yet to be named.
    pub pairs: Vec<Candidates>,
    /// The cells of the last sum or list of fillings, and the total of that sum.
    pub sum: (Vec<sudocube_core::variant::Cell>, i32),
    /// The rules that the last claim needs, beyond rows, columns and boxes.
    pub owed: BTreeSet<&'static str>,
    pub log: Log,
}

/// What was said, to hold against the notation and the arrows.
#[derive(Default)]
pub struct Log {
    pub supposed: Vec<Candidates>,
    /// Each block that was narrowed or emptied, with what it had left.
    pub narrowed: Vec<(Block, Candidates)>,
    /// The candidates of sets, and those of inner steps that are told elsewhere.
    pub held: Candidates,
    /// All that was false in some case.
    pub ruled_out: Candidates,
    pub claims: usize,
    pub has_concluded: bool,
}

#[derive(Clone)]
pub struct Supposing {
    pub live: Candidates,
    /// The rule that has ruled each out, where that is no basic one.
    causes: BTreeMap<Candidate, Vec<&'static str>>,
}

pub struct Argument {
    pub base: Supposing,
    /// The candidates of which one was said to be true before its first case.
    pub offered: Candidates,
    pub cases: Vec<Case>,
    /// What each case was said to rule out.
    pub outcomes: Vec<Candidates>,
}

pub struct Case {
    pub start: Candidates,
    pub is_on: bool,
    pub is_refuted: bool,
    live: Candidates,
}

impl<'a> Reading<'a> {
    pub fn new(board: &'a Board, step: &'a Step, solution: Option<&'a Candidates>) -> Self {
        let mut reading = Self {
            board,
            step,
            solution,
            now: Supposing { live: board.live(), causes: BTreeMap::new() },
            arguments: Vec::new(),
            lemmas: Vec::new(),
            one_of: Candidates::NONE,
            extras: Candidates::NONE,
            pairs: Vec::new(),
            sum: (Vec::new(), 0),
            owed: BTreeSet::new(),
            log: Log::default(),
        };
        reading.begin_argument();
        reading
    }

    /// Checks each claim of `text` in turn, and gives the words with figures that stand in none.
    pub fn read<'t>(&mut self, text: &'t str, claims: &[&[Claim]]) -> Result<Vec<&'t str>, String> {
        let (mut rest, mut unknown) = (text, Vec::new());
        while !rest.is_empty() {
            let mut claims = claims.iter().copied().flatten();
            let Some(((length, parts), holds)) = claims.find_map(|it| Some((matched(it.0, rest)?, it.1)))
            else {
                let (word, later) = rest.split_once(' ').unwrap_or((rest, ""));
                unknown.extend(word.contains(|it: char| it.is_ascii_digit()).then_some(word));
                rest = later;
                continue;
            };
            let (claim, later) = rest.split_at(length);
            self.owed.clear();
            if !holds(self, &parts) {
                return Err(format!("untrue: {claim}"));
            }
            let (length, aside) = matched(" (with the help of {*})", later).unwrap_or((0, vec![""]));
            if let Some(rule) = self.owed.iter().find(|rule| !aside[0].contains(**rule)) {
                return Err(format!("\"{claim}\" does not name the {rule}"));
            }
            self.log.claims += 1;
            self.log.ruled_out |= *self.board.open() - self.now.live;
            rest = &later[length..];
        }
        Ok(unknown)
    }

    pub fn houses(&self, text: &str) -> Vec<House> {
        template::houses(self.board.rules(), text)
    }

    /// The cells of some houses.
    pub fn area(&self, text: &str) -> Cells {
        self.houses(text).into_iter().map(|house| self.board.rules().cells_of(house)).collect()
    }

    /// Whether each of these houses holds all of `cells`.
    pub fn lie_in(&self, cells: Cells, some_houses: &str) -> bool {
        let houses = self.houses(some_houses);
        !houses.is_empty() && houses.iter().all(|&house| cells.is_subset(self.board.rules().cells_of(house)))
    }

    pub fn all_in(&self, cells: Cells) -> Candidates {
        Candidates::of(self.board.size().digits(), cells)
    }

    pub fn open(&self, cells: Cells) -> Digits {
        self.board.open().digits_in(cells)
    }

    pub fn has_just(&self, some_cells: &str, some_digits: &str) -> bool {
        cells(some_cells).is_subset(self.board.empty()) && self.open(cells(some_cells)) == digits(some_digits)
    }

    pub fn places(&self, some_houses: &str, some_digits: &str) -> Cells {
        (Candidates::of(digits(some_digits), self.area(some_houses)) & self.board.live()).cells()
    }

    /// The candidates that are false whichever of `group` is true.
    pub fn rivals(&self, group: &Candidates) -> Candidates {
        group.iter().map(|it| self.board.rivals(it)).reduce(|all, it| all & it).unwrap_or(Candidates::NONE)
    }

    /// The rule that makes rivals of two candidates, unless a cell, a row, a column or a box does.
    pub fn further_rule(&self, one: Candidate, other: Candidate) -> Option<&'static str> {
        let rules = self.board.rules();
        let shared = rules.houses_at(one.cell).iter().filter(|&&it| rules.cells_of(it).contains(other.cell));
        match shared.map(|house| house.family()).min().filter(|_| one.digit == other.digit) {
            _ if one.cell == other.cell => None,
            Some(Family::Row | Family::Column | Family::Box | Family::Region) => None,
            Some(family) => Some(family.noun()),
            None => {
                let kind = rules.tie(one, other).and_then(|kind| RuleKind::with_key(kind.key()));
                Some(kind.map_or("rule that has no name", RuleKind::name))
            }
        }
    }

    /// Whether `truths` cannot be filled without one of these.
    pub fn needs(&self, truths: &Truths, one_of: Candidates) -> bool {
        let without = self.now.live - one_of;
        one_of
            .first()
            .is_some_and(|first| proof::follows(self.board, &without, &Effect::place(first), truths).is_ok())
    }

    /// Notes that one of these is true, and says whether the step's truths prove that.
    pub fn is_forced(&mut self, one_of: Candidates) -> bool {
        self.one_of = one_of;
        one_of.is_subset(self.board.open()) && self.needs(&self.step.truths, one_of)
    }

    /// Each clue and sum among the step's truths, by itself.
    pub fn clues(&self) -> impl Iterator<Item = Truths> + use<'a> {
        self.step.truths.iter().filter(|it| !matches!(it, Truth::Block(_))).map(|it| [it.clone()].into())
    }

    pub fn is_supposing(&self) -> bool {
        self.arguments.len() > 1 || !self.arguments[0].cases.is_empty()
    }

    /// Whether all of these are false by now.
    pub fn lacks(&mut self, candidates: Candidates) -> bool {
        let causes = self.now.causes.iter().filter(|it| candidates.contains(*it.0));
        self.owed.extend(causes.flat_map(|it| it.1));
        !self.now.live.intersects(&candidates)
    }

    /// One of `holders` is true.
    pub fn strike(&mut self, holders: Candidates) {
        let struck = self.rivals(&holders) & self.now.live;
        self.now.live -= struck;
        for lost in struck.iter().filter(|_| !self.board.rules().kinds().is_empty()) {
            let rules = holders.iter().filter_map(|holder| self.further_rule(holder, lost)).collect();
            self.now.causes.insert(lost, rules);
        }
    }

    /// Whether `block` has nothing else left. With nothing left at all, the case is refuted.
    pub fn narrows(&mut self, block: Block, left: Candidates) -> bool {
        let all = self.board.rules().candidates_of(block);
        let holds = self.lacks(all - left) && left.is_subset(&(all & self.board.live()));
        self.log.narrowed.push((block, left));
        self.one_of = left;
        self.strike(left);
        holds && (!left.is_empty() || self.refutes())
    }

    /// Whether a block has just these candidates, or under a supposition no others.
    pub fn offers(&mut self, all: Candidates, left: Candidates) -> bool {
        self.one_of = left;
        let live = all & self.now.live;
        left.is_subset(self.board.open())
            && if self.is_supposing() { live.is_subset(&left) } else { live == left }
    }

    pub fn begin_argument(&mut self) -> bool {
        self.arguments.push(Argument {
            base: self.now.clone(),
            offered: Candidates::NONE,
            cases: Vec::new(),
            outcomes: Vec::new(),
        });
        true
    }

    fn close_case(&mut self) -> &mut Argument {
        let argument = self.arguments.last_mut().unwrap();
        match argument.cases.last_mut() {
            Some(case) => case.live = self.now.live,
            None => argument.offered = self.one_of,
        }
        argument
    }

    pub fn supposes(&mut self, start: Candidates, is_on: bool) -> bool {
        let argument = self.close_case();
        argument.cases.push(Case { start, is_on, is_refuted: false, live: Candidates::NONE });
        self.now = argument.base.clone();
        if is_on {
            self.strike(start)
        } else {
            self.now.live -= start
        }
        self.log.supposed.push(start);
        start.is_subset(self.board.open())
    }

    pub fn case(&mut self) -> Option<&mut Case> {
        self.arguments.last_mut()?.cases.last_mut()
    }

    pub fn refutes(&mut self) -> bool {
        self.case().map(|case| case.is_refuted = true).is_some()
    }

    /// Ends the innermost argument, and says whether its cases rule out all of `goal`.
    pub fn proves(&mut self, goal: Candidates) -> bool {
        self.close_case();
        let Argument { base, offered, cases, outcomes } = self.arguments.pop().unwrap();
        let supposed_true: Candidates = cases.iter().filter(|it| it.is_on).map(|it| it.start).collect();
        let is_whole = !offered.is_empty() && offered.is_subset(&supposed_true)
            || matches!(&cases[..], [one, other] if one.start == other.start && one.is_on != other.is_on);
        let denied = |case: &Case| if case.is_on { case.start } else { self.rivals(&case.start) };
        let by_refutations: Candidates = cases.iter().filter(|it| it.is_refuted).map(denied).collect();
        let by_cases = is_whole && cases.iter().all(|it| it.is_refuted || !it.live.intersects(&goal));
        self.now = base;
        outcomes.iter().all(|outcome| *outcome == goal)
            && (by_cases || (goal & self.now.live).is_subset(&by_refutations))
    }

    /// What the step rules out.
    pub fn goal(&self) -> Candidates {
        let others = |placed: Candidate| self.all_in(Cells::only(placed.cell)) - placed.into();
        self.step.effect.placed().map_or(*self.step.effect.eliminated(), others) & *self.board.open()
    }

    /// Whether this is what the step does, and its cases, if it has any, have shown it.
    pub fn concludes(&mut self, decided: Candidates) -> bool {
        self.log.has_concluded = true;
        let is_shown = !self.is_supposing() || self.proves(self.goal()) && self.arguments.is_empty();
        self.begin_argument();
        is_shown && decided == self.step.effect.decided()
    }
}
