//! Chooses the moves that show some candidates to be false, with few cases.

use std::cmp::Reverse;

use itertools::Itertools;
use sudocube_core::variant::{Candidates, Cells};
use sudocube_core::variant_steps::Why;

use super::MOST_CASES;
use super::course::{Course, Made, Move};
use super::phrases::one_of;
use super::premises::Premises;
use super::teller::{Teller, Topic};

/// With more cases than these, an "if" is a trial, and no reason.
const LONGEST_REFUTATION: usize = 9;
/// A player knows as many by heart.
const FEW_COMBINATIONS: usize = 4;
/// What an "if" counts by itself.
const SUPPOSING: usize = 1;

#[derive(Clone)]
enum Part {
    Move(Move),
    /// If one of these is true, the moves lead to a contradiction.
    Refutation(Box<Candidates>, Vec<Move>),
    /// No filling has any of these, for a reason too long to tell.
    Untold(Box<Candidates>),
}

#[derive(Clone)]
struct Stage {
    part: Part,
    /// With those before it.
    cases: usize,
    removed: Candidates,
}

/// The parts of an explanation, each of which rests on those before it.
#[derive(Clone, Default)]
pub(crate) struct Plan(Vec<Stage>);

impl Plan {
    /// Shows as many of `victims` to be false as it can.
    pub fn new(premises: &Premises<'_>, victims: &Candidates) -> Self {
        Self::of(premises, victims, true)
    }

    /// The same with no "if", for when it is not known which of `suspects` are false.
    pub fn by_moves(premises: &Premises<'_>, suspects: &Candidates) -> Self {
        Self::of(premises, suspects, false)
    }

    /// Accounts for all of `victims`, which must be false.
    pub fn complete(premises: &Premises<'_>, victims: &Candidates) -> Self {
        let mut plan = Self::new(premises, victims);
        let untold = *victims - plan.removed();
        if !untold.is_empty() {
            plan.0.push(Stage { part: Part::Untold(untold.into()), cases: plan.cases(), removed: *victims });
        }
        plan
    }

    fn of(premises: &Premises<'_>, victims: &Candidates, may_suppose: bool) -> Self {
        let planner =
            Planner { start: Course::new(premises, victims), moves: premises.moves(), victims: *victims };
        let mut course = planner.start.clone();
        let mut parts = Vec::new();
        planner.add_moves(&mut course, &mut parts);
        let mut best = planner.without_needless(parts.clone());
        if !may_suppose || best.removed() == *victims && best.cases() <= 2 {
            return best;
        }
        let lists = (0..premises.groups.len()).map(|group| Part::Move(Move::List(group)));
        let mut rivals = lists.clone().map(|list| vec![list]).collect_vec();
        if best.removed() != *victims {
            rivals.extend(lists.filter(|_| !parts.is_empty()).map(|list| [&parts[..], &[list]].concat()));
            planner.add_refutations(&mut course, &mut parts);
            rivals.push(parts);
        }
        let merit = |plan: &Self| (plan.removed().len(), Reverse(plan.cases()));
        for rival in rivals.into_iter().map(|parts| planner.without_needless(parts)) {
            if merit(&rival) > merit(&best) {
                best = rival;
            }
        }
        best
    }

    pub fn cases(&self) -> usize {
        self.0.last().map_or(0, |stage| stage.cases)
    }

    pub fn removed(&self) -> Candidates {
        self.0.last().map_or(Candidates::NONE, |stage| stage.removed)
    }

    /// As much of it as has at most this many cases, if that removes anything.
    pub fn within(&self, most_cases: usize) -> Option<Self> {
        let removed = self.0.iter().rfind(|stage| stage.cases <= most_cases)?.removed;
        let last =
            self.0.iter().position(|stage| stage.removed == removed).filter(|_| !removed.is_empty())?;
        Some(Self(self.0[..=last].to_vec()))
    }

    /// Gives a step its truths and its text.
    pub fn tell(&self, premises: &Premises<'_>, why: &mut Why) {
        let start = Course::new(premises, &self.removed());
        let follow = |mut course: Course<'_>| {
            self.0.iter().for_each(|stage| _ = course.take(&stage.part));
            (course.used, course.teller.clauses)
        };
        let (used, _) = follow(start.clone());
        let clues = premises.clues_for(used);
        premises.show(&clues, why);
        if why.is_read() {
            let mut teller = Teller::writing();
            premises.open(&clues, &mut teller, why);
            follow(Course { teller, ..start }).1.iter().for_each(|clause| why.clause(clause));
        }
    }
}

impl Course<'_> {
    /// Gives its cases, unless it shows nothing. A contradiction leaves no candidate.
    fn take(&mut self, part: &Part) -> Option<usize> {
        if self.live.is_empty() {
            return None;
        }
        match part {
            Part::Move(next) => {
                let Made { cases, is_broken } = self.make(next)?;
                if is_broken {
                    self.live = Candidates::NONE;
                }
                Some(cases)
            }
            Part::Refutation(victims, moves) => {
                let before = self.clone();
                let Some(cases) = self.refute(victims, moves) else {
                    *self = before;
                    return None;
                };
                self.live = before.live - **victims;
                self.teller.totals = before.teller.totals;
                self.tell_further_rules();
                self.teller.stop_supposing();
                Some(cases)
            }
            Part::Untold(victims) => {
                self.used |= self.premises.groups.iter().copied().collect();
                self.teller.say(|| format!("there is no way to fill it in which {}", one_of(victims)));
                Some(0)
            }
        }
    }

    /// Supposes that one of `victims` is true, and tells whether that empties a block at once.
    fn suppose(&mut self, victims: &Candidates) -> bool {
        self.live &= self.premises.candidates();
        self.teller.suppose(|| one_of(victims));
        self.strike_common_rivals(victims);
        if let Some(cell) = victims.cells().single() {
            self.teller.topic = Topic::Cell(cell, victims.digits_at(cell));
        }
        self.meets_an_empty_block()
    }

    /// The cases that it takes, if `moves` lead from `victims` to a contradiction.
    fn refute(&mut self, victims: &Candidates, moves: &[Move]) -> Option<usize> {
        let mut is_broken = self.suppose(victims);
        let mut cases = SUPPOSING;
        for next in moves {
            if let Some(made) = (!is_broken).then(|| self.make(next)).flatten() {
                cases += made.cases;
                is_broken = made.is_broken;
            }
        }
        is_broken.then_some(cases)
    }
}

struct Planner<'a> {
    start: Course<'a>,
    moves: Vec<Move>,
    victims: Candidates,
}

/// A move, and where it leads.
struct Choice<'a, 'm> {
    next: &'m Move,
    made: Made,
    after: Course<'a>,
}

impl<'a> Planner<'a> {
    /// A contradiction with the fewest cases. Failing that, what a player sees first, or the move that rules out most
    /// for each case.
    fn best_of<'m>(course: &Course<'a>, moves: &'m [Move]) -> Option<Choice<'a, 'm>> {
        const SCALE: usize = 60;
        let merit = |Choice { next, made, after }: &Choice<'_, '_>| {
            let goes_on = matches!((next, course.teller.topic), (Move::Tie { from, .. }, Topic::Cell(cell, _)) if *from == cell);
            let gain =
                if made.is_broken { 1 } else { course.live.len() - after.live.len() + usize::from(goes_on) };
            let is_obvious = !course.teller.is_supposing()
                && match next {
                    Move::Lonely(_) | Move::Rising { .. } => true,
                    Move::Combinations { .. } => made.cases <= FEW_COMBINATIONS,
                    _ => false,
                };
            (made.is_broken, made.cases == 0, is_obvious, SCALE * gain / made.cases.max(1))
        };
        let mut best = None;
        let mut trial = course.clone();
        for next in moves {
            let Some(made) = trial.make(next) else { continue };
            let choice = Choice { next, made, after: std::mem::replace(&mut trial, course.clone()) };
            let merit = merit(&choice);
            if best.as_ref().is_none_or(|(known, _)| merit > *known) {
                best = Some((merit, choice));
            }
        }
        best.map(|(_, choice)| choice)
    }

    fn add_moves(&self, course: &mut Course<'a>, parts: &mut Vec<Part>) {
        while course.live.intersects(&self.victims)
            && parts.len() < 2 * usize::from(MOST_CASES)
            && let Some(Choice { next, made, after }) = Self::best_of(course, &self.moves)
        {
            parts.push(Part::Move(next.clone()));
            *course = after;
            if made.is_broken {
                course.live = Candidates::NONE;
            }
        }
    }

    /// Refutes the victims that are left, the easiest first, and follows each up with moves.
    fn add_refutations(&self, course: &mut Course<'a>, parts: &mut Vec<Part>) {
        let found =
            self.alike(course).into_iter().flat_map(|victims| match self.refutation(course, &victims) {
                Some(whole) => vec![whole],
                None if victims.len() > 1 && victims.cells().is_subset(course.premises.cells) => {
                    victims.iter().filter_map(|victim| self.refutation(course, &victim.into())).collect()
                }
                None => Vec::new(),
            });
        for (_, victims, _) in
            found.sorted_by_key(|(cases, victims, _)| 60 * cases / victims.len()).collect_vec()
        {
            // Earlier parts may have done some of its work.
            let left = victims & course.live;
            if let Some((_, victims, moves)) =
                (!left.is_empty()).then(|| self.refutation(course, &left)).flatten()
            {
                let part = Part::Refutation(victims.into(), moves);
                course.take(&part);
                parts.push(part);
                self.add_moves(course, parts);
            }
        }
    }

    /// The victims that may be refuted together: those of one cell of the premises, and others that bear alike on them.
    fn alike(&self, course: &Course<'a>) -> Vec<Candidates> {
        let premises = course.premises;
        let left = self.victims & course.live;
        let inside = (left.cells() & premises.cells).iter().map(|cell| left.within(Cells::only(cell)));
        let in_play = course.live & premises.candidates();
        let mut outside: Vec<(Candidates, Candidates)> = Vec::new();
        for victim in left.within(left.cells() - premises.cells).iter() {
            let bearing = *premises.rules().rivals(victim) & in_play;
            match outside.iter_mut().find(|(known, _)| *known == bearing) {
                Some((_, victims)) => victims.insert(victim),
                None => outside.push((bearing, victim.into())),
            }
        }
        inside.chain(outside.into_iter().map(|(_, victims)| victims)).collect()
    }

    fn refutation(
        &self,
        course: &Course<'a>,
        victims: &Candidates,
    ) -> Option<(usize, Candidates, Vec<Move>)> {
        let lists = (0..course.premises.groups.len()).map(Move::List).collect_vec();
        let mut supposing = course.clone();
        let mut is_broken = supposing.suppose(victims);
        let mut moves = Vec::new();
        while !is_broken {
            let may_list = victims.len() == 1 || !victims.cells().is_subset(course.premises.cells);
            let choice = Self::best_of(&supposing, &self.moves)
                .or_else(|| Self::best_of(&supposing, &lists).filter(|_| may_list))?;
            moves.push(choice.next.clone());
            is_broken = choice.made.is_broken;
            supposing = choice.after;
        }
        // "If it is 4 or 6, then it has no digit left" only puzzles.
        if victims.len() > 1
            && victims
                .cells()
                .single()
                .is_some_and(|cell| course.premises.cells.contains(cell) && supposing.digits(cell).is_empty())
        {
            return None;
        }
        let mut cases = course.clone().refute(victims, &moves)?;
        for at in (0..moves.len().saturating_sub(1)).rev() {
            let fewer = [&moves[..at], &moves[at + 1..]].concat();
            if let Some(then) = course.clone().refute(victims, &fewer).filter(|&then| then <= cases) {
                cases = then;
                moves = fewer;
            }
        }
        (cases <= LONGEST_REFUTATION).then_some((cases, *victims, moves))
    }

    fn replay<'p>(&self, parts: impl IntoIterator<Item = &'p Part>) -> Plan {
        let mut course = self.start.clone();
        let mut cases = 0;
        let stage = |part: &Part| {
            cases += course.take(part)?;
            Some(Stage { part: part.clone(), cases, removed: self.victims - course.live })
        };
        Plan(parts.into_iter().filter_map(stage).collect())
    }

    fn without_needless(&self, parts: Vec<Part>) -> Plan {
        let mut plan = self.replay(&parts);
        for at in (0..plan.0.len()).rev() {
            if plan.0.len() > 1 {
                let fewer =
                    self.replay(plan.0.iter().enumerate().filter(|it| it.0 != at).map(|it| &it.1.part));
                if fewer.removed() == plan.removed() && fewer.cases() <= plan.cases() {
                    plan = fewer;
                }
            }
        }
        plan
    }
}
