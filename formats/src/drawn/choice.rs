//! Which kind of rule each drawing is taken for.
//!
//! Drawings of one shape and one colour mean the same, so they are taken or left together, as a group. If several kinds
//! fit a group, its shape decides, then the colours in the prose, and then those that the kinds usually have.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::drawing::Colour;
use sudocube_core::variant::{Board, Candidates, fpuzzles};

use super::colours::{self, ALIKE, NEAR};
use super::kinds::DrawnKind;
use super::naming::{Naming, Namings};
use super::picture::{Id, Picture};
use super::shapes::Find;
use crate::fields;

/// Each try of a group against the solution builds a board.
const MOST_TRIES: usize = 200;

/// How well a group's colour fits its kind. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The prose names a colour that is so far from it.
    Named(u32),
    /// The prose names none, and the kind's usual colour is so far from it.
    Usual(u32),
    /// The prose names none, and the kind has no drawing in its usual colour.
    Open,
    /// The kind has drawings in a better colour, or the prose names another.
    Poor,
    /// A global rule has no colour, and may depend on all the other rules.
    Global,
}

struct Group<'a> {
    naming: &'a Naming<'a>,
    finds: Vec<Find>,
    fit: Fit,
}

#[derive(Default)]
pub(super) struct Choice {
    /// The new rules, each kind with its items.
    pub(super) rules: Vec<(&'static DrawnKind, Vec<Value>)>,
    /// The drawings that they take the place of.
    pub(super) used: HashSet<Id>,
    /// The places of the sentences that state them, or that state a global rule which the puzzle has anyway.
    pub(super) sentences: HashSet<usize>,
    /// Whether two kinds fitted a drawing equally well.
    pub(super) has_tie: bool,
}

struct Chooser<'a> {
    choice: Choice,
    /// The puzzle's own rules.
    stated: Value,
    /// The same, with those that are chosen so far.
    object: Value,
    solution: Option<&'a Candidates>,
    /// For each drawing that is used, the rank of the group that has it.
    ranks: HashMap<Id, Rank>,
    tries: usize,
}

/// A group whose shape speaks for itself comes before all others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_plain: bool,
    fit: Fit,
}

impl Choice {
    /// With a `solution`, only rules that it obeys are chosen. Without one, only those that leave no doubt.
    pub(super) fn new(
        board: &Board,
        picture: &Picture,
        namings: &Namings,
        solution: Option<&Candidates>,
    ) -> Self {
        let namings = namings.all();
        let groups = namings.iter().flat_map(|naming| groups_of(naming, picture));
        let groups = groups.sorted_by_key(Group::rank).collect_vec();
        let object = fpuzzles::write_rules(board);
        let stated = object.clone();
        let mut chooser =
            Chooser { choice: Self::default(), stated, object, solution, ranks: HashMap::new(), tries: 0 };
        for group in groups.iter().filter(|group| group.fit != Fit::Poor) {
            chooser.offer(group, false);
        }
        if solution.is_some() {
            // The solution can vouch for a colour that the prose has wrong, and for a line that is of two kinds.
            for group in groups.iter().filter(|group| group.fit != Fit::Global) {
                if !chooser.choice.rules.iter().any(|(kind, _)| std::ptr::eq(*kind, group.naming.kind)) {
                    chooser.offer(group, group.fit != Fit::Poor);
                }
            }
        }
        chooser.choice
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub(super) fn add_to(&self, object: &mut Value) {
        self.rules.iter().for_each(|(kind, items)| add(object, kind.key, items));
    }
}

impl Group<'_> {
    fn rank(&self) -> Rank {
        Rank { is_plain: !self.finds.iter().all(|find| find.is_distinctive), fit: self.fit }
    }
}

impl Chooser<'_> {
    /// Takes those finds of `group` whose drawings are free, if it may. With `may_share`, a plain line may serve twice.
    fn offer(&mut self, group: &Group, may_share: bool) {
        let kind = group.naming.kind;
        let rank = group.rank();
        let holders =
            |find: &Find| find.drawings.iter().filter_map(|id| self.ranks.get(id).copied()).collect_vec();
        // Prose may well say that the green lines are of two kinds.
        let is_shared = |holder: Rank| {
            holder.is_plain
                && rank.is_plain
                && (may_share || holder == rank && matches!(rank.fit, Fit::Named(_)))
        };
        let (free, held): (Vec<&Find>, Vec<&Find>) =
            group.finds.iter().partition(|find| holders(find).into_iter().all(is_shared));
        let has_tie = held.iter().any(|find| holders(find).contains(&rank));
        self.choice.has_tie |= has_tie;
        let Some(items) = self.items_of(kind, &free) else { return };

        // A puzzle may also draw a rule that it states.
        let stated = fields::items(&self.stated, kind.key).iter().map(cells_named).collect_vec();
        let is_stated = |item: &Value| {
            let cells = cells_named(item);
            !cells.is_empty() && stated.iter().any(|stated| cells.is_subset(stated))
        };
        let chosen = fields::items(&self.object, kind.key);
        let is_chosen = |item: &Value| self.object[kind.key] == *item || chosen.contains(item);
        let items = items.into_iter().filter(|item| !is_stated(item) && !is_chosen(item)).collect_vec();
        add(&mut self.object, kind.key, &items);
        for id in free.iter().flat_map(|find| find.drawings.iter().chain(&find.parts)) {
            self.ranks.entry(*id).or_insert(rank);
            self.choice.used.insert(*id);
        }
        let places = free.iter().flat_map(|find| find.sentences.as_ref().unwrap_or(&group.naming.places));
        self.choice.sentences.extend(places);
        if !items.is_empty() {
            self.choice.rules.push((kind, items));
        }
    }

    /// The first reading of all the finds that the solution obeys. Without a solution, the first if they are certain.
    fn items_of(&mut self, kind: &DrawnKind, finds: &[&Find]) -> Option<Vec<Value>> {
        let readings = finds.iter().map(|find| find.readings.len()).max()?;
        let reading = |at: usize| {
            let own = finds.iter().filter_map(|find| find.readings.get(at).or(find.readings.first()));
            own.flatten().cloned().collect_vec()
        };
        let Some(solution) = self.solution else {
            return finds.iter().all(|find| find.is_certain).then(|| reading(0));
        };
        (0..readings).map(reading).find(|items| {
            self.tries += 1;
            self.tries <= MOST_TRIES && {
                let mut object = self.object.clone();
                add(&mut object, kind.key, items);
                fpuzzles::read(object).is_ok_and(|board| board.rules().are_obeyed_by(solution))
            }
        })
    }
}

/// An item that is `true` switches its key on.
fn add(object: &mut Value, key: &str, items: &[Value]) {
    for item in items {
        if *item == true { object[key] = true.into() } else { fields::push_rule(object, key, item.clone()) }
    }
}

fn cells_named(item: &Value) -> HashSet<&str> {
    match item {
        Value::String(name) if name.starts_with('R') => [name.as_str()].into(),
        Value::Array(items) => items.iter().flat_map(cells_named).collect(),
        Value::Object(fields) => fields.values().flat_map(cells_named).collect(),
        _ => HashSet::new(),
    }
}

fn groups_of<'a>(naming: &'a Naming<'a>, picture: &Picture) -> Vec<Group<'a>> {
    let kind = naming.kind;
    let mut by_colour: Vec<(Option<Colour>, Vec<Find>)> = Vec::new();
    for find in (kind.find)(picture, naming) {
        match by_colour.iter_mut().find(|(colour, _)| *colour == find.colour) {
            Some((_, finds)) => finds.push(find),
            None => by_colour.push((find.colour, vec![find])),
        }
    }
    let wanted = naming.colour.or(colours::named(kind.usual_colour));
    let distance =
        |colour: Option<Colour>| Some(colours::distance(colour?, wanted?)).filter(|&it| it <= NEAR);
    let best = by_colour.iter().filter_map(|&(colour, _)| distance(colour)).min();
    let fit = |colour: Option<Colour>| match (distance(colour), best) {
        _ if kind.is_global() => Fit::Global,
        (Some(own), Some(best)) if own <= best + ALIKE && naming.colour.is_some() => Fit::Named(own),
        (Some(own), Some(best)) if own <= best + ALIKE => Fit::Usual(own),
        (_, None) if naming.colour.is_none() || colour.is_none() => Fit::Open,
        _ => Fit::Poor,
    };
    by_colour
        .iter()
        .map(|(colour, finds)| Group { naming, finds: finds.clone(), fit: fit(*colour) })
        .collect()
}
