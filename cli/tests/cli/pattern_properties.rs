//! Made-up patterns give only proved steps, and exactly those of a plain search by the definition.

mod sets;

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sudocube_core::{Block, Blocks, Board, Candidates, Cell, Digit, Effect, House, audit, proof};

use crate::sets::warnings;

/// The variables, list by list. A variable's value is an index.
const LISTS: [(&[&str], &str); 6] = [
    (&["x", "y"], "Digit"),
    (&["h", "k"], "Line"),
    (&["r"], "Row"),
    (&["m"], "House"),
    (&["a", "b"], "Cell"),
    (&["c"], "Cell"),
];
const NAMES: [&str; 9] = ["x", "y", "h", "k", "r", "m", "a", "b", "c"];
const VALUES: [usize; 9] = [9, 9, 18, 18, 9, 27, 81, 81, 81];
const DIGITS: &[usize] = &[0, 1];
const HOUSES: &[usize] = &[2, 3, 4, 5];
const CELLS: &[usize] = &[6, 7, 8];

/// A piece of a pattern: its text, its variables, and its plain meaning. A set has a bit for each index.
struct Piece<T, B = Board, V = usize> {
    text: String,
    variables: BTreeSet<usize>,
    value: Meaning<T, B, V>,
}

type Meaning<T, B, V> = Rc<dyn Fn(&B, &[V]) -> T>;

impl<T: 'static, B: 'static, V: 'static> Piece<T, B, V> {
    /// `form` has `$` for this piece.
    fn map<U>(&self, form: &str, change: impl Fn(&B, T) -> U + 'static) -> Piece<U, B, V> {
        let inner = self.value.clone();
        let value = Rc::new(move |board: &B, values: &[V]| change(board, inner(board, values)));
        Piece { text: form.replace('$', &self.text), variables: self.variables.clone(), value }
    }

    /// `form` has `#` for the other.
    fn with<U: 'static, W: 'static>(
        &self,
        form: &str,
        other: &Piece<U, B, V>,
        join: fn(T, U) -> W,
    ) -> Piece<W, B, V> {
        let text = form.replace('$', &self.text).replace('#', &other.text);
        let (left, right) = (self.value.clone(), other.value.clone());
        let value = Rc::new(move |board: &B, values: &[V]| join(left(board, values), right(board, values)));
        Piece { text, variables: &self.variables | &other.variables, value }
    }
}

fn bits(indices: impl Iterator<Item = usize>) -> u128 {
    indices.map(|index| 1 << index).sum()
}

fn members(board: &Board, block: Block) -> u128 {
    match block {
        Block::Cell(cell) => bits(board.digits(cell).iter().map(Digit::index)),
        Block::House(house, digit) => bits((board.places(digit) & house.cells()).iter().map(Cell::index)),
    }
}

struct Maker(TestRng);

impl Maker {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn variable(&mut self, among: &[usize]) -> Piece<usize> {
        let variable = among[self.below(among.len())];
        Piece {
            text: NAMES[variable].into(),
            variables: [variable].into(),
            value: Rc::new(move |_, values| values[variable]),
        }
    }

    fn block(&mut self, sort: &[usize]) -> Piece<Block> {
        if sort == DIGITS {
            return self.variable(CELLS).map("Digits($)", |_, cell| Block::Cell(Cell::ALL[cell]));
        }
        let digit = self.variable(&[0, 0, 0, 1]);
        digit.with("Places($, #)", &self.variable(HOUSES), |digit, house| {
            Block::House(House::ALL[house], Digit::ALL[digit])
        })
    }

    fn set(&mut self, sort: &[usize]) -> Piece<u128> {
        match self.below(if sort == DIGITS { 7 } else { 12 }) {
            0 => self.variable(sort).map("[$]", |_, member| 1 << member),
            1 | 2 => {
                self.variable(&sort[..1]).with("[$, #]", &self.variable(&sort[1..]), |a, b| 1 << a | 1 << b)
            }
            3 => self.block(sort).map("$", members),
            4 => self.set(sort).with("($ - #)", &self.block(sort).map("$", members), |a, b| a & !b),
            5 => self.set(sort).with("($ * #)", &self.block(sort).map("$", members), |a, b| a & b),
            6 | 7 => self.set(sort).with("($ + #)", &self.set(sort), |a, b| a | b),
            8 => self.variable(DIGITS).map("Places($)", |board, digit| {
                bits(board.places(Digit::ALL[digit]).iter().map(Cell::index))
            }),
            9 => self
                .variable(CELLS)
                .map("Peers($)", |_, cell| bits(Cell::ALL[cell].peers().iter().map(Cell::index))),
            _ => self
                .variable(HOUSES)
                .map("$", |_, house| bits(House::ALL[house].cells().iter().map(Cell::index))),
        }
    }

    fn compared(&mut self, set: &Piece<u128>, sort: &[usize]) -> Piece<bool> {
        match self.below(6) {
            0 | 1 => set.with("$ = #", &self.set(sort), |a, b| a == b),
            2 => set.with("$ <> #", &self.set(sort), |a, b| a != b),
            3 => set.with("$ >= #", &self.set(sort), |a, b| b & !a == 0),
            _ => set.with("$ <= #", &self.set(sort), |a, b| a & !b == 0),
        }
    }

    fn condition(&mut self) -> Piece<bool> {
        let sort = [DIGITS, CELLS][self.below(2)];
        match self.below(10) {
            0 | 1 => self
                .variable(CELLS)
                .with("Sees($, #)", &self.variable(CELLS), |a, b| Cell::ALL[a].sees(Cell::ALL[b])),
            2 | 3 => {
                self.variable(sort).with("$ in #", &self.set(sort), |member, set| set >> member & 1 == 1)
            }
            4 => self.variable(HOUSES).with("$ = #", &self.variable(HOUSES), |a, b| a == b),
            5 => self.set(sort).map("2 * Size($) - 1 < 4", |_, set| set.count_ones() <= 2),
            6 | 7 => self.condition().map("not ($)", |_, holds| !holds),
            8 => self.condition().with("($ or #)", &self.condition(), |a, b| a || b),
            _ => {
                let set = self.set(sort);
                self.compared(&set, sort)
            }
        }
    }

    /// A truth, and a statement that holds it.
    fn truth(&mut self) -> (Piece<Block>, Piece<bool>) {
        let sort = [DIGITS, CELLS, CELLS][self.below(3)];
        let block = self.block(sort);
        let set = block.map("$", members);
        let statement = match self.below(5) {
            0 => set.map("truth $", |_, _| true),
            1 => set.with("truth $; Size(#) = 2", &set, |_, set| set.count_ones() == 2),
            2 => set.with("truth $; 3 >= Size(#)", &set, |_, set| set.count_ones() <= 3),
            _ => self.compared(&set, sort).map("truth $", |_, holds| holds),
        };
        (block, statement.with("$", &set, |holds, set| holds && set.count_ones() >= 2))
    }
}

/// Tries every value of each variable in turn.
struct Plain<'a> {
    board: &'a Board,
    statements: &'a [Piece<bool>],
    truths: &'a [Piece<Block>],
    variables: Vec<usize>,
    values: [usize; 9],
    matches: BTreeSet<Vec<Block>>,
    tries_left: usize,
}

impl Plain<'_> {
    /// `None` if that takes too long for a test.
    fn bind(&mut self, depth: usize) -> Option<()> {
        let Some(&variable) = self.variables.get(depth) else {
            let truths = self.truths.iter().map(|truth| (truth.value)(self.board, &self.values));
            self.matches.insert(truths.sorted().dedup().collect());
            return (self.matches.len() <= 200).then_some(());
        };
        let partner = [(1, 0), (3, 2), (7, 6)]
            .into_iter()
            .find(|&(second, first)| second == variable && self.variables.contains(&first));
        let due = self.statements.iter().filter(|it| it.variables.last() == Some(&variable)).collect_vec();
        self.tries_left = self.tries_left.checked_sub(VALUES[variable])?;
        for value in 0..VALUES[variable] {
            self.values[variable] = value;
            let differs = partner.is_none_or(|(_, first)| self.values[first] != value);
            if differs && due.iter().all(|statement| (statement.value)(self.board, &self.values)) {
                self.bind(depth + 1)?;
            }
        }
        Some(())
    }

    fn steps(&self) -> Vec<(Blocks, Candidates)> {
        let proves = |truths: Blocks, candidate: Candidates| {
            proof::check_by_truths(self.board, &Effect::eliminate_all(candidate), &truths).is_ok()
        };
        let step = |truths: &Vec<Block>| {
            let all: Blocks = truths.iter().copied().collect();
            let near: Candidates =
                (all.candidates() & *self.board.open()).iter().map(|it| it.rivals()).collect();
            let needs_all = |&it: &Candidates| {
                proves(all, it) && truths.iter().all(|&one| !proves(all - Blocks::from_iter([one]), it))
            };
            (
                all,
                (near & *self.board.open())
                    .iter()
                    .map(Candidates::only)
                    .filter(needs_all)
                    .collect::<Candidates>(),
            )
        };
        self.matches.iter().map(step).filter(|(_, eliminated)| !eliminated.is_empty()).collect()
    }
}

/// No warning may deny what a board has shown.
fn assert_warnings_are_true(script: &str, has_match: bool, has_step: bool) {
    for (_, message) in warnings(script) {
        let is_false =
            has_match && message.contains("never match") || has_step && message.contains("never eliminate");
        assert!(!is_false, "{script}: {message}");
    }
}

#[test]
fn any_pattern_gives_the_steps_of_its_definition() {
    let boards =
        audit::positions_beyond_singles(0).filter(|board| board.open().len() < 110).take(4).collect_vec();
    let mut maker = Maker(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let mut fruitful = 0;
    for board in boards.iter().cycle().take(audit::cases(100, 400)) {
        let (truths, mut statements): (Vec<_>, Vec<_>) = (0..=maker.below(3)).map(|_| maker.truth()).unzip();
        statements.extend((0..maker.below(3)).map(|_| maker.condition()));
        let variables = statements.iter().flat_map(|it| it.variables.clone()).sorted().dedup().collect_vec();
        let is_named = |name: &&&str| variables.iter().any(|&variable| NAMES[variable] == **name);
        let lists = LISTS.iter().map(|(names, r#type)| (names.iter().filter(is_named).join(", "), r#type));
        let lists = lists
            .filter(|(names, _)| !names.is_empty())
            .map(|(names, r#type)| format!("{names}: {type};"))
            .join(" ");
        let body = statements.iter().map(|it| &it.text).join("; ");
        let script = format!("program P; pattern Q; var {lists} begin {body} end; begin Q end.");

        let (statements, truths) = (&statements, &truths);
        let mut plain = Plain {
            board,
            statements,
            truths,
            variables,
            values: [0; 9],
            matches: BTreeSet::new(),
            tries_left: 40_000,
        };
        if plain.bind(0).is_none() {
            continue;
        }
        let strategy = sudocube::compile("p.pas", &script).unwrap();
        let found = strategy.runner().check_proofs(true).all_hints(board).steps;
        let found = found.iter().map(|it| (it.step.truths, *it.step.effect.eliminated())).collect_vec();
        assert_eq!(found, plain.steps(), "{script}");
        assert_eq!(strategy.hint(board).map(|it| it.step.truths), found.first().map(|it| it.0), "{script}");
        assert_warnings_are_true(&script, !plain.matches.is_empty(), !found.is_empty());
        fruitful += usize::from(!found.is_empty());
    }
    assert!(fruitful >= audit::cases(8, 40), "{fruitful}");
}
