//! How a step starts: which of its premises it has needed, and what each of them says.

use itertools::{Either, Itertools};
use sudocube_core::Role;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::{Equation, View};
use sudocube_core::variant::drawing::Shape;
use sudocube_core::variant::rules::{CUSTOM_RULES, Label};
use sudocube_core::variant::{Block, Cell, Cells, ClueId, Digit, House, Ledger, Rules, Term, Truth};
use sudocube_core::variant_steps::Why;

use super::phrases::{a_digit, equation_clause};
use super::premises::Premises;
use super::relation::Relation;
use super::teller::{Teller, Topic};
use super::totals::remainder;

/// More dots than these are named together.
const MOST_STATED: usize = 2;
/// Of a sum with more cells than these, only the empty ones are named.
const MOST_CELLS: usize = 5;
/// More clues of a ledger than these are counted.
const MOST_NAMED: usize = 6;
/// Markers on more candidates than these would hide the cells.
const MOST_MARKED: usize = 16;

impl Premises<'_> {
    pub(super) fn name(&self, clue: usize) -> String {
        match self.clues[clue].truth {
            Truth::Clue(id) => {
                let name = self.rules().kind_name(id);
                let is_alike = |other: &&_| matches!(other, Truth::Clue(other) if self.rules().kind_name(*other) == name);
                let is_only_one = self.clues.iter().map(|it| &it.truth).filter(is_alike).count() == 1;
                if is_only_one { format!("the {name}") } else { self.rules().clue_name(id) }
            }
            Truth::Same(_) => "that match".into(),
            _ => "the sum".into(),
        }
    }

    /// The numbers of the clues that a course over these cells rests on.
    pub(super) fn clues_for(&self, used: Cells) -> Vec<usize> {
        let cells_of = |at: usize| self.clues[at].clue.cells().iter().copied().collect::<Cells>();
        let is_used = |&at: &usize| match &self.clues[at].bonds[..] {
            [_] if self.clues.len() > 1 => cells_of(at).is_subset(used),
            _ => cells_of(at).intersects(used),
        };
        let mut clues = (0..self.clues.len()).filter(is_used).collect_vec();
        for cell in used.iter() {
            if clues.iter().all(|&at| !cells_of(at).contains(cell)) {
                clues.extend((0..self.clues.len()).find(|&at| cells_of(at).contains(cell)));
            }
        }
        if clues.is_empty() { vec![0] } else { clues.into_iter().sorted().collect() }
    }

    /// Gives the truths, and the candidates to mark.
    pub(super) fn show(&self, clues: &[usize], why: &mut Why) {
        why.truths(clues.iter().map(|&at| self.clues[at].truth.clone()).chain(self.block.map(Truth::Block)));
        let (Truth::Sum(ledger) | Truth::Same(ledger)) = &self.clues[0].truth else { return };
        let open = self.board.open();
        if why.is_read() && open.within(self.cells).len() <= MOST_MARKED {
            for &(cell, weight) in ledger.equation(self.rules()).iter().flat_map(Equation::terms) {
                why.role(
                    if weight > 0 { Role::Pattern } else { Role::Extra },
                    open.within(Cells::only(cell)),
                );
            }
        }
    }

    pub(super) fn open(&self, clues: &[usize], teller: &mut Teller, why: &mut Why) {
        match self.block {
            Some(Block::Cell(cell)) => {
                let digits = self.board.digits(cell);
                teller.say(|| format!("{cell} is {}", digits.choices()));
            }
            Some(Block::House(house, digit)) => {
                let places = self.board.places(digit) & self.rules().cells_of(house);
                teller.say(|| format!("in {house}, {digit} can only go in {}", alternatives(places.iter())));
            }
            None => {}
        }
        for (_, members) in &clues.iter().copied().chunk_by(|&at| self.clues[at].group) {
            let members = members.collect_vec();
            if members.len() <= MOST_STATED {
                members.into_iter().for_each(|at| self.state(at, teller, why));
                continue;
            }
            let ids = members.iter().filter_map(|&at| self.id(at)).collect_vec();
            ids.iter().for_each(|&id| self.recall_rule(id, why));
            teller.say(|| format!("look at {}", together(self.rules(), &ids)));
        }
    }

    fn id(&self, clue: usize) -> Option<ClueId> {
        if let Truth::Clue(id) = self.clues[clue].truth { Some(id) } else { None }
    }

    /// Has the words start with the rule of a clue whose opening does not say it all.
    fn recall_rule(&self, id: ClueId, why: &mut Why) {
        let kind = self.rules().kind_of(self.rules().clue(id).label());
        let sentences = kind.into_iter().flat_map(|kind| self.rules().sentences_of(kind));
        sentences.for_each(|sentence| why.rule_sentence(sentence));
    }

    fn state(&self, at: usize, teller: &mut Teller, why: &mut Why) {
        let premise = &self.clues[at];
        let rest = premise.clue.equation().map(|whole| remainder(whole, |cell| self.board.value(cell)));
        let (clause, total) = match (&premise.truth, rest) {
            (Truth::Sum(ledger), Some(rest)) => (self.sum_clause(ledger, &rest), Some(rest)),
            (Truth::Same(ledger), _) => (self.same_clause(ledger, premise.clue.cells()), None),
            (&Truth::Clue(id), rest) => self.clue_clause(id, rest, why),
            _ => return,
        };
        teller.say(|| clause);
        teller.topic = if total.is_some() { Topic::Total(at) } else { Topic::Clue(at) };
        teller.totals.extend(total.map(|total| (at, total)));
    }

    /// With the `rest` of its equation, if the clause has stated that.
    fn clue_clause(&self, id: ClueId, rest: Option<Equation>, why: &mut Why) -> (String, Option<Equation>) {
        let rules = self.rules();
        let clue = rules.clue(id);
        let name = rules.clue_name(id);
        let bonds = rules.bonds_of(id);
        let relation =
            bonds.iter().map(|bond| Relation::of(bond, rules.size())).all_equal_value().ok().flatten();
        let is_line = bonds.iter().tuple_windows().all(|(one, next)| one.cells()[1] == next.cells()[0]);
        if rules.kind_of(clue.label()).is_some_and(|kind| kind.key() == CUSTOM_RULES) {
            // What it comes to may not look like the rule.
            self.recall_rule(id, why);
        }
        let untouched = |rest: Option<Equation>| rest.filter(|rest| rest.terms().len() == clue.cells().len());
        match (relation, bonds, clue.equation(), rest) {
            (Some(relation), [bond], _, rest) => (
                format!(
                    "by the {}, {}",
                    sign(rules, id).unwrap_or(rules.kind_name(id)),
                    relation.of_pair(bond.cells())
                ),
                untouched(rest),
            ),
            (Some(relation), ..) if is_line => (format!("along {name} {}", relation.of_line()), None),
            (_, [], Some(whole), rest) if is_total(whole) => {
                (format!("{name} adds up to {}", whole.total()), untouched(rest))
            }
            (_, [], Some(whole), Some(rest))
                if whole.terms().len() > MOST_CELLS && !rest.terms().is_empty() =>
            {
                let placed = if rest.terms().len() < whole.terms().len() {
                    "counting the placed digits, "
                } else {
                    ""
                };
                (format!("{placed}{name} says that {}", equation_clause(&rest)), Some(rest))
            }
            (_, [], Some(whole), rest) => (
                format!("{name} says that {}", equation_clause(&remainder(whole, |_| None))),
                untouched(rest),
            ),
            _ => {
                self.recall_rule(id, why);
                let live = self.board.live();
                let digits = clue.cells().iter().map(|&cell| live.digits_at(cell)).collect_vec();
                let demand = clue.condition().demand(&View { rules, cells: clue.cells(), digits: &digits });
                (
                    demand.map_or_else(
                        || format!("look at {name}{}", its_number(rules, id)),
                        |demand| format!("{name} {demand}"),
                    ),
                    None,
                )
            }
        }
    }

    /// `the total of row 1 (45) less the cages at r1c1 and r1c4 (12+7) comes to 26, so r1c8 and r1c9 add up to …`.
    fn sum_clause(&self, ledger: &Ledger, rest: &Equation) -> String {
        let rules = self.rules();
        let whole = ledger.equation(rules);
        let worth = |&(cell, weight): &(Cell, i32)| Some(weight * self.board.value(cell)?.value());
        let placed = whole.iter().flat_map(Equation::terms).filter_map(worth).collect_vec();
        let with_sign =
            |sign: i32| placed.iter().filter(|it| it.signum() == sign).map(|it| it.abs()).join("+");
        let counting = match (with_sign(1), with_sign(-1)) {
            _ if placed.is_empty() => String::new(),
            (added, taken) if added.is_empty() || taken.is_empty() => {
                format!(", counting the placed digits ({added}{taken}),")
            }
            (added, taken) => {
                format!(", counting the placed digits ({added} on one side, {taken} on the other),")
            }
        };
        let total = whole.as_ref().map_or(0, Equation::total);
        let is_upright = total >= 0 && !ledger.plus.is_empty() || ledger.minus.is_empty();
        let (added, taken) =
            if is_upright { (&ledger.plus, &ledger.minus) } else { (&ledger.minus, &ledger.plus) };
        let less =
            if taken.is_empty() { String::new() } else { format!(" less {}", list(summands(rules, taken))) };
        let total = if is_upright { total } else { -total };
        let result = if rest.terms().is_empty() {
            format!("{} is left over", rest.total())
        } else {
            equation_clause(rest)
        };
        format!("the total of {}{less} comes to {total}, so{counting} {result}", list(summands(rules, added)))
    }

    /// `rows 1 and 2 hold the same digits as regions 1 and 2, so r1c1 and a 5 on one side match r3c4 and r3c5 on the other`.
    fn same_clause(&self, ledger: &Ledger, cells: &[Cell]) -> String {
        let (first, second) = cells.split_at(cells.len() / 2);
        let placed =
            |cells: &[Cell]| cells.iter().filter_map(|&cell| self.board.value(cell)).sorted().collect_vec();
        let side = |own: &[Cell], other: &[Cell]| {
            let mut unmatched: Vec<Digit> = placed(own);
            for digit in placed(other) {
                unmatched.iter().position(|&it| it == digit).map(|at| unmatched.remove(at));
            }
            let empty = own.iter().filter(|&&cell| self.board.empty().contains(cell)).map(Cell::to_string);
            list(empty.chain(unmatched.into_iter().map(a_digit)))
        };
        let has_pairs = placed(first).iter().any(|digit| placed(second).contains(digit));
        format!(
            "there are the same digits in {} as in {}, so{} what is left on one side, {}, matches the other, {}",
            House::names(houses(&ledger.plus)),
            House::names(houses(&ledger.minus)),
            if has_pairs { ", apart from placed digits that both have," } else { "" },
            side(first, second),
            side(second, first),
        )
    }
}

/// The texts that are drawn with a clue.
fn texts(rules: &Rules, id: ClueId) -> impl Iterator<Item = &str> {
    let item = Label { part: 0, ..rules.clue(id).label() };
    rules.shapes().iter().filter(move |(label, _)| *label == item).filter_map(|(_, shape)| match shape {
        Shape::Text { text, .. } | Shape::Cage { label: text, .. } => Some(text.as_str()),
        _ => None,
    })
}

/// The letter that stands for a dot, such as `X`.
fn sign(rules: &Rules, id: ClueId) -> Option<&str> {
    texts(rules, id).find(|text| matches!(text.as_bytes(), [b'A'..=b'Z']))
}

/// `, whose number is 5`, if one is drawn with a clue.
fn its_number(rules: &Rules, id: ClueId) -> String {
    let number = texts(rules, id).find_map(|text| text.parse::<i32>().ok());
    number.map(|number| format!(", whose number is {number}")).unwrap_or_default()
}

fn is_total(equation: &Equation) -> bool {
    equation.terms().iter().all(|term| term.1 == 1)
}

fn houses(terms: &[Term]) -> Vec<House> {
    terms.iter().filter_map(|term| if let Term::House(house) = *term { Some(house) } else { None }).collect()
}

/// `the palindrome at r1c1`, or `the white dots and black dots on r1c1, r1c2 and r1c3`.
fn together(rules: &Rules, ids: &[ClueId]) -> String {
    let items = ids.iter().map(|&id| rules.clue(id).label()).map(|label| (label.noun, label.number));
    let cells: Cells = ids.iter().map(|&id| rules.cells_of_clue(id)).collect();
    let kinds = ids.iter().map(|&id| rules.kind_name(id)).counts();
    let kind =
        |name: &str| if kinds[name] > 1 && !items.clone().all_equal() { plural(name) } else { name.into() };
    let names = ids.iter().map(|&id| rules.kind_name(id)).unique().map(kind);
    format!("the {} on {}", list(names), list(cells.iter()))
}

fn how_often(times: usize) -> String {
    match times {
        1 => String::new(),
        2 => "twice ".into(),
        _ => format!("{times} times "),
    }
}

fn plural(name: &str) -> String {
    // As in "X or V".
    if name.ends_with(|letter: char| letter.is_uppercase()) {
        format!("{name} signs")
    } else {
        format!("{name}s")
    }
}

/// `rows 1 and 2 (90)`, then for each kind of clue `the cages at r1c1 and r1c4 (12+7)`.
fn summands(rules: &Rules, terms: &[Term]) -> Vec<String> {
    let (houses, clues): (Vec<_>, Vec<_>) = terms.iter().partition_map(|term| match *term {
        Term::House(house) => Either::Left(house),
        Term::Clue(id) => Either::Right(id),
    });
    let by_times = houses.into_iter().sorted().dedup_with_count().into_group_map();
    let houses = by_times.into_iter().sorted().map(|(times, houses)| {
        let total = (times * houses.len()) as i32 * rules.size().digits().total();
        format!("{}{} ({total})", how_often(times), House::names(houses))
    });
    let of_kind = |name: &str| {
        let first_cell = |id: &ClueId| rules.clue(*id).first_cell();
        let ids = clues
            .iter()
            .copied()
            .filter(|&id| rules.kind_name(id) == name)
            .sorted_by_key(|id| (first_cell(id), *id))
            .collect_vec();
        let totals: Option<Vec<i32>> = ids
            .iter()
            .map(|&id| rules.clue(id).equation().filter(|it| is_total(it)).map(Equation::total))
            .collect();
        let totals = totals.map(|totals| format!(" ({})", totals.iter().join("+"))).unwrap_or_default();
        match ids[..] {
            [id] => format!("{}{totals}", rules.clue_name(id)),
            _ if ids.len() > MOST_NAMED && !totals.is_empty() => {
                format!("{} {}{totals}", ids.len(), plural(name))
            }
            // Where two start in one cell, each needs its whole name.
            _ if ids.iter().any(|&id| !rules.twins_of(id).is_empty()) || !ids.iter().all_unique() => {
                let named =
                    ids.iter().dedup_with_count().map(|(times, &id)| how_often(times) + &rules.clue_name(id));
                format!("{}{totals}", list(named))
            }
            _ => format!("the {} at {}{totals}", plural(name), list(ids.iter().filter_map(first_cell))),
        }
    };
    houses.chain(clues.iter().map(|&id| rules.kind_name(id)).unique().map(of_kind)).collect()
}
