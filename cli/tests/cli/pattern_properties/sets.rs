//! The same for patterns over sets, on both boards. Every value is a set here, and a plain variable has one member.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sudocube::Strategy;
use sudocube_core::variant::{Block, Board, Candidates, Cell, Digit, Family, House, Truth, Truths};
use sudocube_core::{AnyBoard, Change, Token, audit, proof};
use sudocube_dsl::Playable;

use super::{Maker, assert_warnings_are_true, bits};
use crate::run;

type Piece<T> = super::Piece<T, Model, u128>;

/// In the order in which the plain search binds them. `S` and `T` are of one list.
const VARIABLES: [(&str, &str); 9] = [
    ("x", "Digit"),
    ("h", "House"),
    ("D", "set of Digit"),
    ("R", "set of Row"),
    ("K", "set of House"),
    ("S", "set of Cell"),
    ("C", "set of Column"),
    ("T", "set of Cell"),
    ("a", "Cell"),
];
const DIGIT: usize = 0;
const HOUSE: usize = 1;
const DIGITS: usize = 2;
const ROWS: usize = 3;
const HOUSES: usize = 4;
const CELLS: usize = 5;
const COLUMNS: usize = 6;
const MORE_CELLS: usize = 7;
const CELL: usize = 8;

/// A position as rows of bits.
struct Model {
    board: Board,
    cells: Vec<Cell>,
    houses: Vec<House>,
    digits_of_cell: Vec<u128>,
    peers_of_cell: Vec<u128>,
    places_of_digit: Vec<u128>,
    cells_of_house: Vec<u128>,
}

fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn union(rows: &[u128], keys: u128) -> u128 {
    members(keys).fold(0, |all, key| all | rows[key])
}

impl Model {
    fn new(board: Board) -> Self {
        let rules = board.rules().clone();
        let cells = rules.size().cells().collect_vec();
        let numbered =
            |set: sudocube_core::variant::Cells| bits(cells.iter().positions(|&it| set.contains(it)));
        Self {
            digits_of_cell: cells.iter().map(|&it| bits(board.digits(it).iter().map(Digit::index))).collect(),
            peers_of_cell: cells.iter().map(|&it| numbered(rules.peers(it))).collect(),
            places_of_digit: rules.size().digits().iter().map(|it| numbered(board.places(it))).collect(),
            cells_of_house: rules.houses().iter().map(|&it| numbered(rules.cells_of(it))).collect(),
            houses: rules.houses().to_vec(),
            cells,
            board,
        }
    }

    fn all(&self, variable: usize) -> u128 {
        let of = |family| bits(self.houses.iter().positions(|house| house.family() == family));
        match variable {
            DIGIT | DIGITS => bits(0..self.places_of_digit.len()),
            HOUSE | HOUSES => bits(0..self.houses.len()),
            ROWS => of(Family::Row),
            COLUMNS => of(Family::Column),
            _ => bits(0..self.cells.len()),
        }
    }

    fn is_truth(&self, block: Block) -> bool {
        (self.board.rules().candidates_of(block) & *self.board.open()).len() >= 2
    }

    /// The candidates that `blocks` rule out, and no smaller part of them does.
    fn eliminated(&self, blocks: &[Block]) -> Candidates {
        let proves = |left_out: Option<Block>, candidate: Candidates| {
            let mut truths = Truths::default();
            let kept = blocks.iter().filter(|&&block| Some(block) != left_out);
            kept.for_each(|&block| sudocube_core::Truths::add(&mut truths, Truth::Block(block)));
            proof::check_by_truths(&self.board, &Change::eliminate_all(candidate), &truths).is_ok()
        };
        let open = *self.board.open();
        let held: Candidates =
            blocks.iter().map(|&block| self.board.rules().candidates_of(block) & open).collect();
        let near: Candidates = held.iter().map(|it| self.board.rivals(it) & open).collect();
        let needs_all =
            |&it: &Candidates| proves(None, it) && blocks.iter().all(|&one| !proves(Some(one), it));
        near.iter().map(Candidates::only).filter(needs_all).collect()
    }
}

fn variable(variable: usize) -> Piece<u128> {
    let value = Rc::new(move |_: &Model, values: &[u128]| values[variable]);
    Piece { text: VARIABLES[variable].0.into(), variables: [variable].into(), value }
}

fn size(set: &Piece<u128>) -> Piece<u32> {
    set.map("Size($)", |_, set| set.count_ones())
}

fn digits_in(cells: &Piece<u128>) -> Piece<u128> {
    cells.map("Digits($)", |model, cells| union(&model.digits_of_cell, cells))
}

fn cells_of(houses: &Piece<u128>) -> Piece<u128> {
    houses.map("$", |model, houses| union(&model.cells_of_house, houses))
}

fn places(digits: &Piece<u128>, houses: &Piece<u128>) -> Piece<u128> {
    let everywhere = digits.map("$", |model, digits| union(&model.places_of_digit, digits));
    everywhere.with("Places($, #)", &cells_of(houses), |places, cells| places & cells)
}

impl Maker {
    fn one_of(&mut self, variables: &[usize]) -> Piece<u128> {
        variable(variables[self.below(variables.len())])
    }

    fn combined(&mut self, one: &Piece<u128>, other: &Piece<u128>) -> Piece<u128> {
        match self.below(3) {
            0 => one.with("($ + #)", other, |a, b| a | b),
            1 => one.with("($ - #)", other, |a, b| a & !b),
            _ => one.with("($ * #)", other, |a, b| a & b),
        }
    }

    /// A set of cells or of digits, made of the variables in `pool`.
    fn set_of(&mut self, is_digits: bool, pool: &[usize]) -> Piece<u128> {
        if self.below(4) == 0 {
            let [one, other] = [(); 2].map(|()| self.set_of(is_digits, pool));
            return self.combined(&one, &other);
        }
        let chosen = pool[self.below(pool.len())];
        let own = match chosen {
            DIGIT | CELL => variable(chosen).map("[$]", |_, member| member),
            HOUSE | HOUSES | ROWS | COLUMNS => cells_of(&variable(chosen)),
            _ => variable(chosen),
        };
        match (matches!(chosen, DIGIT | DIGITS), is_digits) {
            (true, false) => own.map("Places($)", |model, digits| union(&model.places_of_digit, digits)),
            (false, true) => digits_in(&own),
            _ => own,
        }
    }

    fn sized(&mut self, set: &Piece<u128>, other: &Piece<u128>) -> Piece<bool> {
        let [one, other] = [set, other].map(size);
        match self.below(5) {
            0 => one.with("$ = #", &other, |a, b| a == b),
            1 => one.with("$ = # + 1", &other, |a, b| a == b + 1),
            2 => one.with("$ - # < 2", &other, |a, b| a < b + 2),
            3 => one.with("$ * # <> 4", &other, |a, b| a * b != 4),
            _ => one.map("$ <= 3", |_, size| size <= 3),
        }
    }

    fn condition_on(&mut self, pool: &[usize]) -> Piece<bool> {
        let is_digits = self.below(2) == 0;
        let [one, other] = [(); 2].map(|()| self.set_of(is_digits, pool));
        match self.below(11) {
            0 | 1 => one.with("$ <= #", &other, |a, b| a & !b == 0),
            2 => one.with("$ = #", &other, |a, b| a == b),
            3 => one.with("$ * # = []", &other, |a, b| a & b == 0),
            4 => variable(if is_digits { DIGIT } else { CELL }).with("$ in #", &one, |a, b| a & b != 0),
            5 if pool.contains(&HOUSES) => {
                variable(HOUSE).with("$ in #", &variable(HOUSES), |a, b| a & b != 0)
            }
            5 | 6 => {
                let [one, other] = [(); 2].map(|()| self.set_of(false, pool));
                let seen =
                    |model: &Model, cells| members(cells).fold(!0, |all, it| all & model.peers_of_cell[it]);
                one.with("Sees($, #)", &other.map("$", seen), |a, seen: u128| a & !seen == 0)
            }
            7 => self.sized(&one, &other),
            8 | 9 => self.condition_on(pool).map("not ($)", |_, holds| !holds),
            _ => self.condition_on(pool).with("($ or #)", &self.condition_on(pool), |a, b| a || b),
        }
    }

    /// Some truths, and statements about them.
    fn truths_over_sets(&mut self, cells: usize) -> (Piece<Vec<Block>>, Vec<Piece<bool>>) {
        if self.below(2) == 0 {
            let mut cells = variable(cells);
            if self.below(6) == 0 {
                cells = self.combined(&cells, &variable(CELL).map("[$]", |_, cell| cell));
            }
            let blocks =
                |model: &Model, cells| members(cells).map(|it| Block::Cell(model.cells[it])).collect();
            return (cells.map("Digits($)", blocks), vec![self.sized(&digits_in(&cells), &cells)]);
        }
        let [digits, houses] =
            [[DIGIT, ROWS], [DIGIT, HOUSES], [DIGITS, HOUSE], [DIGITS, ROWS]][self.below(4)].map(variable);
        let places = places(&digits, &houses);
        let statements =
            match self.below(3) {
                0 if houses.text == "R" => vec![
                    places.with("$ <= #", &cells_of(&variable(COLUMNS)), |a, b| a & !b == 0),
                    self.sized(&variable(COLUMNS), &houses),
                ],
                _ => {
                    let counted = self
                        .one_of(&[*digits.variables.first().unwrap(), *houses.variables.first().unwrap()]);
                    // The size of one house is that of its cells.
                    vec![self.sized(
                        &places,
                        if counted.text.starts_with(['x', 'h']) { &places } else { &counted },
                    )]
                }
            };
        let blocks = |model: &Model, (digits, houses)| {
            let pairs = members(digits).cartesian_product(members(houses));
            pairs.map(|(digit, house)| Block::House(model.houses[house], Digit::from_index(digit))).collect()
        };
        (digits.with("Places($, #)", &houses, |digits, houses| (digits, houses)).map("$", blocks), statements)
    }
}

#[derive(Clone, Copy)]
enum Bound {
    Size(usize),
    House,
}

/// A made-up pattern.
struct Made {
    script: String,
    variables: Vec<usize>,
    bounds: [Bound; VARIABLES.len()],
    statements: Vec<Piece<bool>>,
    truths: Vec<Piece<Vec<Block>>>,
}

impl Made {
    fn new(maker: &mut Maker) -> Self {
        let mut truths = Vec::new();
        let mut statements = Vec::new();
        for cells in [CELLS, MORE_CELLS].into_iter().take(1 + maker.below(2)) {
            let (blocks, about) = maker.truths_over_sets(cells);
            statements
                .push(blocks.map("truth $", |model, blocks| blocks.iter().all(|&it| model.is_truth(it))));
            statements.extend(about);
            truths.push(blocks);
        }
        let named = |all: &[Piece<bool>]| {
            all.iter().flat_map(|it| it.variables.clone()).sorted().dedup().collect_vec()
        };
        let pool = named(&statements);
        statements.extend((0..maker.below(3)).map(|_| maker.condition_on(&pool)));

        let mut bounds = [Bound::Size(1); VARIABLES.len()];
        for set in named(&statements).into_iter().filter(|&it| VARIABLES[it].1.starts_with("set")) {
            if matches!(set, CELLS | MORE_CELLS) && maker.below(3) > 0 {
                bounds[set] = Bound::House;
                statements
                    .push(variable(set).with("$ <= #", &cells_of(&variable(HOUSE)), |a, b| a & !b == 0));
            } else {
                let most = if matches!(set, DIGITS | ROWS | COLUMNS) { 2 + maker.below(3) } else { 2 };
                bounds[set] = Bound::Size(most);
                statements.push(
                    size(&variable(set)).map(&format!("$ <= {most}"), move |_, it| it as usize <= most),
                );
            }
        }
        let variables = named(&statements);
        let lists =
            variables.iter().map(|&it| VARIABLES[it]).map(|(name, r#type)| (r#type, name)).into_group_map();
        let lists =
            lists.iter().sorted().map(|(r#type, names)| format!("{}: {type};", names.join(", "))).join(" ");
        let body = statements.iter().map(|it| &it.text).join("; ");
        let script = format!("program P; pattern Q; var {lists} begin {body} end; begin Q end.");
        Self { script, variables, bounds, statements, truths }
    }
}

/// Tries every value of each variable in turn.
struct Plain<'a> {
    model: &'a Model,
    made: &'a Made,
    values: [u128; VARIABLES.len()],
    matches: u64,
    truths: BTreeSet<Vec<Block>>,
    tries_left: usize,
}

impl Plain<'_> {
    /// `None` if that takes too long for a test.
    fn bind(&mut self, depth: usize) -> Option<()> {
        let Self { model, made, .. } = *self;
        let Some(&variable) = made.variables.get(depth) else {
            let blocks = made.truths.iter().flat_map(|truth| (truth.value)(model, &self.values));
            self.truths.insert(blocks.sorted().dedup().collect());
            self.matches += 1;
            return (self.truths.len() <= 100).then_some(());
        };
        let (all, most) = match made.bounds[variable] {
            Bound::Size(most) => (model.all(variable), most),
            Bound::House => (union(&model.cells_of_house, self.values[HOUSE]), model.places_of_digit.len()),
        };
        let due = made.statements.iter().filter(|it| it.variables.last() == Some(&variable)).collect_vec();
        for chosen in (1..=most).flat_map(|size| members(all).combinations(size)) {
            self.tries_left = self.tries_left.checked_sub(1)?;
            self.values[variable] = bits(chosen.into_iter());
            let differs = variable != MORE_CELLS || self.values[CELLS] != self.values[MORE_CELLS];
            if differs && due.iter().all(|statement| (statement.value)(model, &self.values)) {
                self.bind(depth + 1)?;
            }
        }
        Some(())
    }
}

/// Each step's truths and eliminations, which the proof checker has passed.
fn steps<B: Playable>(strategy: &Strategy, board: &B) -> Vec<(Vec<Block>, Candidates)> {
    let report = strategy.runner().check_proofs(true).all_hints(board);
    assert_ne!(report.outcome.name(), "unsound");
    let first = strategy.runner().hint(board).steps;
    assert_eq!(first.first().map(|it| &it.step.truths), report.steps.first().map(|it| &it.step.truths));
    let block = |truth: &Truth| if let Truth::Block(block) = truth { *block } else { panic!("{truth:?}") };
    let steps = report.steps.iter().map(|it| B::general_step(&it.step));
    let steps =
        steps.map(|step| (step.truths.iter().map(block).sorted().collect_vec(), *step.effect.eliminated()));
    steps.sorted_by(|one, other| one.0.cmp(&other.0)).collect()
}

#[test]
fn any_pattern_over_sets_gives_the_steps_of_its_definition() {
    let classic = audit::positions_beyond_singles(0).filter(|board| board.open().len() < 110).take(2);
    let mut boards =
        classic.map(|board| (Model::new(board.general().into_owned()), Some(board))).collect_vec();
    for rules in ["6x6", "6x6,x", "6x6,antiknight", "5x5,latin", "6x6,nonconsecutive", "6x6,disjoint"] {
        let made = run(&["generate", "--rules", rules, "--seed", "1", "-f", "line"], "");
        let puzzle = sudocube::variant::read(made.out.split_whitespace().next().unwrap(), rules).unwrap();
        let solution = *puzzle.solutions(&Token::NEVER).unwrap().unique().unwrap();
        let givens = *puzzle.placed() | solution.iter().step_by(9).collect();
        boards.push((Model::new(puzzle.with_givens(&givens)), None));
    }
    let mut maker = Maker(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let mut fruitful = [0, 0];
    for (round, (model, classic)) in boards.iter().cycle().take(audit::cases(70, 200)).enumerate() {
        let made = Made::new(&mut maker);
        let script = &made.script;
        let mut plain = Plain {
            model,
            made: &made,
            values: [0; 9],
            matches: 0,
            truths: BTreeSet::new(),
            tries_left: 15_000,
        };
        if plain.bind(0).is_none() {
            continue;
        }
        let wanted = plain.truths.iter().map(|truths| (truths.clone(), model.eliminated(truths)));
        let wanted = wanted.filter(|(_, eliminated)| !eliminated.is_empty()).collect_vec();
        let strategy = sudocube::compile("p.pas", script).unwrap();
        assert_eq!(steps(&strategy, &model.board), wanted, "{script}");
        if let Some(board) = classic {
            assert_eq!(steps(&strategy, board), wanted, "{script}");
        }
        let ties_digits = model.board.rules().kinds().iter().any(|kind| kind.key().contains("consecutive"));
        assert_warnings_are_true(script, plain.matches > 0, !wanted.is_empty() && !ties_digits);
        if round % 9 == 0 {
            let counts = &strategy.match_counter("Q").unwrap().count(&model.board, &Token::NEVER)[0];
            assert_eq!(counts.statements.last().unwrap().matches, plain.matches, "{script}");
            assert_eq!(counts.fates.steps, wanted.len() as u64, "{script}");
            assert_eq!(counts.fates.same_truths, plain.matches - plain.truths.len() as u64, "{script}");
        }
        fruitful[usize::from(classic.is_some())] += usize::from(!wanted.is_empty());
    }
    assert!(fruitful[0] >= audit::cases(5, 15) && fruitful[1] >= audit::cases(1, 3), "{fruitful:?}");
}
