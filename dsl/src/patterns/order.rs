//! Chooses the order in which a search binds its variables, from how often each condition tends to hold.
//!
//! The shares below are rough, and of a 9×9 board on which singles are stuck. They decide only speed.

use itertools::Itertools;

use super::facts::Facts;
use super::form::Form;
use super::level::{Growth, Level, Listing, Narrowing, Part};
use super::sizes::{SIDE, Sizes};
use super::terms::{Condition, Count, Number, Set, Table, Truth, Truths, Type, Variable, Variables};
use super::{Program, symmetry};
use crate::syntax::Relation;

/// So many of the cheapest beginnings of an order are each tried with every next variable.
const BEAM: usize = 24;
/// What it costs to evaluate a set or a test, against binding a variable.
const EVALUATION: f64 = 3.0;
/// What it costs to work out what a match eliminates, for each truth.
const CONSEQUENCES: f64 = 5.0;
/// How many members a set is taken to have.
const MEMBERS: f64 = 3.0;

/// The search that meets each set of truths, and as few matches besides as it can.
pub(super) fn program(form: &Form) -> Program {
    compile(form, symmetry::ties)
}

/// The search that meets every match.
pub(super) fn exhaustive_program(form: &Form) -> Program {
    Program { deciding_levels: form.types.len(), only_digit: None, ..compile(form, |_, _| Vec::new()) }
}

fn compile(form: &Form, ties: fn(&Facts<'_>, &[Variable]) -> Vec<Condition>) -> Program {
    let mut facts = Facts::stated(form);
    let most = limit_sizes(&mut facts);
    facts.count_truths();
    let weigh = |condition| Weighed::new(condition, &facts);
    let mut weighed = facts.conditions.iter().map(weigh).collect_vec();
    let order = cheapest(&facts, &most, &weighed).variables;
    let ties = ties(&facts, &order);
    weighed.extend(ties.iter().map(weigh));

    let mut levels = Vec::new();
    let mut chosen = Order::default();
    for &variable in &order {
        let mut level = Level::new(variable, form.types[variable], facts.marks[variable]);
        let conditions = chosen.completed_by(variable, &weighed).map(|it| it.condition).collect_vec();
        conditions.iter().for_each(|condition| level.add(condition, form));
        level.growth = most[variable].map(|most| {
            Growth { most, listing: Listing::of(variable, &conditions, chosen.bound, form) }.into()
        });
        chosen = chosen.then(variable, &facts, &most, &weighed);
        levels.push(level);
    }
    let blocks = facts.truths.iter().copied().map(Truth::set).chain(form.set_truths.iter().map(Truths::set));
    let in_truths = blocks.fold(0, |all, set| all | set.variables());
    let truths = facts.truths.len() as f64 + MEMBERS * form.set_truths.len() as f64;
    Program {
        premises: weighed.iter().filter(|it| it.variables == 0).map(|it| it.condition.clone()).collect(),
        tables: weighed.iter().flat_map(|it| tables(it.condition)).sorted().dedup().collect(),
        deciding_levels: order.iter().rposition(|it| in_truths & 1 << it != 0).map_or(0, |level| level + 1),
        only_digit: only_digit(form),
        cost: chosen.cost + chosen.matches * CONSEQUENCES * truths,
        truths: facts.truths.iter().copied().collect(),
        set_truths: form.set_truths.clone(),
        levels,
    }
}

fn only_digit(form: &Form) -> Option<Variable> {
    let of_single_truths = form.truths.iter().map(|truth| match truth {
        Truth::Places { digit, .. } => Some(*digit),
        Truth::Cell(_) => None,
    });
    let of_set_truths = form.set_truths.iter().map(|truths| match truths {
        Truths::Places { digits: Set::Row(Table::Same, digit), .. } => Some(*digit),
        Truths::Places { .. } | Truths::Cells(_) => None,
    });
    of_single_truths.chain(of_set_truths).all_equal_value().ok().flatten()
}

fn tables(condition: &Condition) -> impl Iterator<Item = Table> {
    let own = if let Condition::InEachRow(_, table, _) = condition { Some(*table) } else { None };
    condition.rows().into_iter().map(|(table, _)| table).chain(own)
}

/// For each variable that is a set, the most members that it can have. The limits that follow for what is made of
/// sets become facts, so that a set stops growing before the variables that would show this are bound.
fn limit_sizes(facts: &mut Facts<'_>) -> Vec<Option<usize>> {
    let form = facts.form;
    if form.sets == 0 {
        return vec![None; form.types.len()];
    }
    let sizes = Sizes::of(facts);
    for set in
        sizes.narrowed().filter(|set| !matches!(set, Set::Members(_)) && set.variables() & form.sets != 0)
    {
        let most = sizes.range(set).most;
        if (1..SIDE / 2).contains(&most) {
            facts.add(Condition::Compare(
                Number::Size(set.clone()),
                Relation::AtMost,
                Number::Constant(most),
            ));
        }
    }
    let most = |variable| sizes.range(&Set::Members(variable)).most.max(1) as usize;
    (0..form.types.len()).map(|variable| form.is_set(variable).then(|| most(variable))).collect()
}

/// A condition, with what choosing an order needs to know of it.
struct Weighed<'a> {
    condition: &'a Condition,
    variables: Variables,
    /// The share of all cases in which it holds.
    share: f64,
    /// The variables that it gives values to by one look-up, and those for which it evaluates a set.
    looked_up: Variables,
    narrowed: Variables,
    /// For each set that it names, what it does to that.
    on_sets: Vec<(Variable, OnSet)>,
}

#[derive(Clone, Copy)]
enum OnSet {
    /// It leaves this share of the members.
    Members(f64),
    /// It leads the growth to this share of the subsets.
    Subsets(f64),
    Test,
}

impl OnSet {
    fn new(condition: &Condition, part: Part, facts: &Facts<'_>) -> Self {
        match part {
            Part::Narrowing(Narrowing::Within(set)) => Self::Members(density(&set, facts)),
            Part::Narrowing(Narrowing::Outside(set)) => Self::Members(1.0 - density(&set, facts).min(0.9)),
            Part::Narrowing(Narrowing::InEachRow(table, _)) => Self::Members(density_of_rows(table)),
            Part::Need(..) if matches!(condition, Condition::In(..)) => Self::Subsets(0.5),
            Part::Need(..) => Self::Subsets(0.01),
            Part::Row(..) | Part::ExcludedRow(..) | Part::Test => Self::Test,
        }
    }
}

impl<'a> Weighed<'a> {
    fn new(condition: &'a Condition, facts: &Facts<'_>) -> Self {
        let variables = condition.variables();
        let share = share(condition, facts);
        let mut weighed =
            Self { condition, variables, share, looked_up: 0, narrowed: 0, on_sets: Vec::new() };
        for variable in (0..facts.form.types.len()).filter(|variable| variables & 1 << variable != 0) {
            match Part::of(condition, variable, facts.form) {
                part if facts.form.is_set(variable) => {
                    weighed.on_sets.push((variable, OnSet::new(condition, part, facts)));
                }
                Part::Row(..) | Part::ExcludedRow(..) => weighed.looked_up |= 1 << variable,
                Part::Narrowing(_) => weighed.narrowed |= 1 << variable,
                Part::Need(..) | Part::Test => {}
            }
        }
        weighed
    }
}

/// The beginning of an order.
#[derive(Clone)]
struct Order {
    variables: Vec<Variable>,
    bound: Variables,
    /// In how many ways these variables can be bound.
    matches: f64,
    cost: f64,
}

impl Default for Order {
    fn default() -> Self {
        Self { variables: Vec::new(), bound: 0, matches: 1.0, cost: 0.0 }
    }
}

impl Order {
    /// The conditions that lack only `variable`.
    fn completed_by<'w>(
        &self,
        variable: Variable,
        all: &'w [Weighed<'w>],
    ) -> impl Iterator<Item = &'w Weighed<'w>> + use<'w> {
        let bound = self.bound;
        all.iter().filter(move |it| it.variables & !bound == 1 << variable)
    }

    fn then(
        &self,
        variable: Variable,
        facts: &Facts<'_>,
        most: &[Option<usize>],
        weighed: &[Weighed<'_>],
    ) -> Self {
        let (matches, cost) = match most[variable] {
            None => self.with_single(variable, facts, weighed),
            Some(most) => self.with_set(variable, most, facts, weighed),
        };
        Self {
            variables: [&self.variables[..], &[variable]].concat(),
            bound: self.bound | 1 << variable,
            matches,
            cost,
        }
    }

    /// The matches and the cost, once a set of up to `most` members is bound too.
    fn with_set(
        &self,
        variable: Variable,
        most: usize,
        facts: &Facts<'_>,
        weighed: &[Weighed<'_>],
    ) -> (f64, f64) {
        let mut members = values(facts.form.types[variable]);
        let mut tried = self.matches;
        let mut passing = 1.0;
        let mut cost_of_a_try = 1.0;
        for it in self.completed_by(variable, weighed) {
            match it
                .on_sets
                .iter()
                .find(|(set, _)| *set == variable)
                .map_or(OnSet::Test, |(_, on_set)| *on_set)
            {
                OnSet::Members(share) => members *= share,
                OnSet::Subsets(share) => tried *= share,
                OnSet::Test => {
                    cost_of_a_try += passing * EVALUATION;
                    passing *= it.share;
                }
            }
        }
        tried *= subsets(members, most);
        (tried * passing, self.cost + self.matches * EVALUATION + tried * cost_of_a_try)
    }

    /// The same for a variable that is no set.
    fn with_single(&self, variable: Variable, facts: &Facts<'_>, weighed: &[Weighed<'_>]) -> (f64, f64) {
        let mut cost = self.cost + self.matches;
        let mut tried = self.matches
            * values(facts.form.types[variable])
            * facts.marks[variable].map_or(1.0, share_of_cells);
        let mut passing = 1.0;
        let mut cost_of_a_try = 1.0;
        let mut mirrors = 1.0;
        for it in self.completed_by(variable, weighed) {
            if matches!(it.condition, Condition::In(_, Set::Row(Table::From | Table::UpTo, _))) {
                mirrors += 1.0;
            } else if it.looked_up & 1 << variable != 0 {
                tried *= it.share;
            } else if it.narrowed & 1 << variable != 0 {
                tried *= it.share;
                cost += self.matches * EVALUATION;
            } else {
                cost_of_a_try += passing * EVALUATION;
                passing *= it.share;
            }
        }
        (tried / mirrors * passing, cost + tried / mirrors * cost_of_a_try)
    }
}

/// How many sets of one to `most` can be made of so many `members`.
fn subsets(members: f64, most: usize) -> f64 {
    let by_size = (1..=most).scan(1.0, |ways: &mut f64, size| {
        *ways *= (members + 1.0 - size as f64).max(0.0) / size as f64;
        Some(*ways)
    });
    by_size.sum()
}

fn cheapest(facts: &Facts<'_>, most: &[Option<usize>], weighed: &[Weighed<'_>]) -> Order {
    let count = facts.form.types.len();
    let mut beam = vec![Order::default()];
    for _ in 0..count {
        let longer =
            beam.iter().cartesian_product(0..count).filter(|(order, next)| order.bound & 1 << next == 0);
        let longer = longer.map(|(order, next)| order.then(next, facts, most, weighed));
        let outlook = |order: &Order| order.cost + order.matches;
        let sorted = longer.sorted_by(|one, other| outlook(one).total_cmp(&outlook(other)));
        beam = sorted.unique_by(|order| order.bound).take(BEAM).collect();
    }
    beam.swap_remove(0)
}

fn values(r#type: Type) -> f64 {
    match r#type {
        Type::Cell => 81.0,
        Type::Digit | Type::Row | Type::Column | Type::Box => 9.0,
        Type::Line => 18.0,
        Type::House => 27.0,
    }
}

fn share_of_cells(count: Count) -> f64 {
    match count {
        Count::Two | Count::Three => 0.18,
        Count::TwoOrThree => 0.36,
        Count::Several => 0.55,
    }
}

fn share(condition: &Condition, facts: &Facts<'_>) -> f64 {
    let share = match condition {
        Condition::In(_, set) => density(set, facts),
        Condition::Subset(..) => 0.1,
        Condition::InEachRow(_, table, _) => density_of_rows(*table).powi(2),
        Condition::Equal(..) => 0.05,
        Condition::Compare(_, Relation::Equal, _) => 0.2,
        Condition::Compare(..) => 0.5,
        Condition::Not(denied) => 1.0 - share(denied, facts),
        Condition::All(all) => all.iter().map(|one| share(one, facts)).product(),
        Condition::Any(all) => all.iter().map(|one| share(one, facts)).sum(),
    };
    share.clamp(0.001, 0.999)
}

/// The share of all cells, digits or houses that `set` holds.
fn density(set: &Set, facts: &Facts<'_>) -> f64 {
    match set {
        Set::Row(Table::Same, key) => 1.0 / values(facts.form.types[*key]),
        Set::Row(table, _) => density_of_rows(*table),
        Set::Members(variable) => MEMBERS / values(facts.form.types[*variable]),
        Set::UnionOfRows(table, _) => 1.0 - (1.0 - density_of_rows(*table)).powf(MEMBERS),
        Set::Unsolved => share_of_cells(Count::Several),
        Set::Union(sets) => sets.iter().map(|set| density(set, facts)).sum::<f64>().min(1.0),
        Set::Intersection(sets) => sets.iter().map(|set| density(set, facts)).product(),
        Set::Difference(whole, part) => density(whole, facts) * (1.0 - density(part, facts)),
    }
}

fn density_of_rows(table: Table) -> f64 {
    match table {
        Table::From | Table::UpTo => 0.5,
        Table::Peers | Table::Digits | Table::Places => 0.24,
        Table::Same | Table::Houses | Table::Cells => 1.0 / 9.0,
        // A digit's places in a house are as many as a cell's digits, but more often just two.
        Table::HousesWith(count) | Table::DigitsWith(count) => 1.3 * share_of_cells(count),
    }
}
