//! Random rules, compiled, against a plain interpretation of their text on every filling.
//!
//! Each part of a rule is made twice over: as its text, and as a closure that does what the text says.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudocube::{Puzzle, Token};
use sudocube_core::variant::{Candidate, Candidates, Cell, Digit, Digits, Rules, exact};

const SIZE: i64 = 4;
const VARIABLES: [&str; 5] = ["n", "x", "y", "i", "j"];
/// Where the variables of loops start among them.
const FIRST_COUNTER: usize = 3;

struct Run {
    digits: Vec<i64>,
    variables: [i64; VARIABLES.len()],
}

/// Gives `None` once the rule is broken.
type Action<T> = Box<dyn Fn(&mut Run) -> Option<T>>;

struct Code<T> {
    text: String,
    run: Action<T>,
}

fn code<T>(text: String, run: impl Fn(&mut Run) -> Option<T> + 'static) -> Code<T> {
    Code { text, run: Box::new(run) }
}

struct Author {
    rng: Pcg64Mcg,
    open_loops: usize,
}

impl Author {
    fn below(&mut self, end: usize) -> usize {
        self.rng.random_range(0..end)
    }

    fn constant(&mut self) -> Code<i64> {
        let value = self.below(4) as i64 + 1;
        code(value.to_string(), move |_| Some(value))
    }

    fn variable(index: usize) -> Code<i64> {
        code(VARIABLES[index].into(), move |run| Some(run.variables[index]))
    }

    fn digit(&mut self) -> Code<i64> {
        let place = match self.below(8) {
            0 => self.number(1),
            1..=4 if self.open_loops > 0 => Self::variable(FIRST_COUNTER + self.below(self.open_loops)),
            _ => self.constant(),
        };
        code(format!("d[{}]", place.text), move |run| {
            let index = usize::try_from((place.run)(run)? - 1).ok()?;
            run.digits.get(index).copied()
        })
    }

    fn number(&mut self, depth: usize) -> Code<i64> {
        type Operator = (&'static str, fn(i64, i64) -> i64);
        const OPERATORS: [Operator; 10] = [
            ("(A + B)", |a, b| a + b),
            ("(A + B)", |a, b| a + b),
            ("(A + 2 * B)", |a, b| a + 2 * b),
            ("(-A + B)", |a, b| b - a),
            ("(A * B mod 7)", |a, b| a * b % 7),
            ("(A div B)", |a, b| a.checked_div(b).unwrap_or(0)),
            ("(A mod B)", |a, b| a.checked_rem(b).unwrap_or(0)),
            ("Min(A, B)", i64::min),
            ("Max(A, B)", i64::max),
            ("Abs(A - B)", |a, b| (a - b).abs()),
        ];
        match self.below(if depth == 0 { 7 } else { 14 }) {
            0 => self.constant(),
            1 | 2 => Self::variable(self.below(FIRST_COUNTER + self.open_loops)),
            3..=6 => self.digit(),
            7 => code("Length(d)".into(), |run| Some(run.digits.len() as i64)),
            _ => {
                let (form, apply) = OPERATORS[self.below(OPERATORS.len())];
                let left = self.number(depth - 1);
                let right = self.number(depth - 1);
                let text = form.replace("A ", "\0 ").replace("A,", "\0,").replace('B', &right.text);
                code(text.replace('\0', &left.text), move |run| {
                    Some(apply((left.run)(run)?, (right.run)(run)?))
                })
            }
        }
    }

    fn condition(&mut self, depth: usize) -> Code<bool> {
        type Relation = (&'static str, fn(&i64, &i64) -> bool);
        const RELATIONS: [Relation; 7] = [
            ("=", i64::eq),
            ("=", i64::eq),
            ("<>", i64::ne),
            ("<", i64::lt),
            ("<=", i64::le),
            (">", i64::gt),
            (">=", i64::ge),
        ];
        let choice = self.below(if depth == 0 { 7 } else { 10 });
        if choice >= 7 {
            let one = self.condition(depth - 1);
            let other = self.condition(depth - 1);
            let word = ["and", "or", "and not"][choice - 7];
            return code(format!("({} {word} {})", one.text, other.text), move |run| {
                match (word, (one.run)(run)?) {
                    ("or", true) => Some(true),
                    ("and" | "and not", false) => Some(false),
                    _ => Some((other.run)(run)? != (word == "and not")),
                }
            });
        }
        let left = self.number(depth + 1);
        let right = self.number(depth);
        match choice {
            0 => code(format!("Odd({})", left.text), move |run| Some((left.run)(run)? % 2 != 0)),
            1 => code(format!("{} in [1, {}..4]", left.text, right.text), move |run| {
                let member = (left.run)(run)?;
                Some(((right.run)(run)?..=4).contains(&member) || member == 1)
            }),
            _ => {
                let (sign, holds) = RELATIONS[self.below(RELATIONS.len())];
                code(format!("{} {sign} {}", left.text, right.text), move |run| {
                    Some(holds(&(left.run)(run)?, &(right.run)(run)?))
                })
            }
        }
    }

    fn require(&mut self) -> Code<()> {
        let depth = self.below(2);
        let condition = self.condition(depth);
        code(format!("require {}", condition.text), move |run| (condition.run)(run)?.then_some(()))
    }

    fn statement(&mut self, depth: usize) -> Code<()> {
        match self.below(if depth == 0 { 4 } else { 10 }) {
            0 => self.require(),
            choice @ 1..=3 => {
                let variable = 1 + self.below(2);
                let value = self.number(usize::from(choice == 1));
                let name = VARIABLES[variable];
                let kept = i64::from(choice > 1);
                code(format!("{name} := {kept} * {name} + {}", value.text), move |run| {
                    run.variables[variable] = kept * run.variables[variable] + (value.run)(run)?;
                    Some(())
                })
            }
            4..=6 if FIRST_COUNTER + self.open_loops < VARIABLES.len() => self.for_loop(depth),
            _ => {
                let condition = self.condition(0);
                let then = self.block(depth - 1);
                let otherwise = if self.below(2) == 0 {
                    self.block(depth - 1)
                } else {
                    code(String::new(), |_| Some(()))
                };
                code(
                    format!("if {} then {} else {}", condition.text, then.text, otherwise.text),
                    move |run| {
                        if (condition.run)(run)? { (then.run)(run) } else { (otherwise.run)(run) }
                    },
                )
            }
        }
    }

    fn for_loop(&mut self, depth: usize) -> Code<()> {
        let low = if self.below(4) == 0 { self.digit() } else { code("1".into(), |_| Some(1)) };
        let high = if self.below(4) == 0 { self.digit() } else { code("Size".into(), |_| Some(SIZE)) };
        let counter = FIRST_COUNTER + self.open_loops;
        self.open_loops += 1;
        let body = self.block(depth - 1);
        self.open_loops -= 1;
        let is_down = self.below(3) == 0;
        let bounds = if is_down {
            format!("{} downto {}", high.text, low.text)
        } else {
            format!("{} to {}", low.text, high.text)
        };
        code(format!("for {} := {bounds} do {}", VARIABLES[counter], body.text), move |run| {
            let rounds = (low.run)(run)?..=(high.run)(run)?;
            let rounds = if is_down { rounds.rev().collect_vec() } else { rounds.collect() };
            rounds.into_iter().try_for_each(|round| {
                run.variables[counter] = round;
                (body.run)(run)
            })
        })
    }

    fn block(&mut self, depth: usize) -> Code<()> {
        Self::sequence((0..=self.below(2)).map(|_| self.statement(depth)).collect())
    }

    fn sequence(statements: Vec<Code<()>>) -> Code<()> {
        let text = format!("begin {} end", statements.iter().map(|it| &it.text).join("; "));
        code(text, move |run| statements.iter().try_for_each(|statement| (statement.run)(run)))
    }
}

/// Whether the digits on the diagonal, whose cells share no house, obey all that the rule was compiled to.
fn obeys(rules: &Rules, filling: &[Digit]) -> bool {
    let candidates =
        filling.iter().enumerate().map(|(at, &digit)| Candidate::new(Cell::at(at, at), digit)).collect_vec();
    let digits_of = |cells: &[Cell]| cells.iter().map(|cell| filling[cell.row()]).collect_vec();
    candidates.iter().all(|&it| rules.allowed().contains(it))
        && candidates.iter().tuple_combinations().all(|(&one, &other)| !rules.rivals(one).contains(other))
        && rules.clues().all(|(_, clue)| clue.obeys(&digits_of(clue.cells())))
}

fn fillings(cells: &[Digits]) -> impl Iterator<Item = Vec<Digit>> {
    cells.iter().map(|digits| digits.iter().collect_vec()).multi_cartesian_product()
}

/// Holds the rule with this body, on the diagonal's cells `places`, to `holds`. Returns it, unless no filling obeys it.
fn check(body: &str, number: i64, places: &[usize], holds: impl Fn(Vec<i64>) -> bool) -> Option<Puzzle> {
    let cells = places.iter().map(|place| format!("r{0}c{0}", place + 1)).join(", ");
    let text = format!(
        "puzzle P; rule R(n: Integer; d: array of Digit); var x, y: Integer; {body}; \
         begin Grid({SIZE}); NoBoxes; R({number}, [{cells}]) end."
    );
    let puzzle = text.parse::<Puzzle>();
    let refusal = puzzle.as_ref().err().map(ToString::to_string);
    assert!(refusal.iter().all(|cause| cause.contains("no filling")), "{refusal:?}: {text}");
    for filling in fillings(&[Digits::between(1, SIZE as i32); SIZE as usize]) {
        let wanted = holds(places.iter().map(|&place| filling[place].value().into()).collect());
        assert_eq!(
            puzzle.as_ref().is_ok_and(|it| obeys(it.rules(), &filling)),
            wanted,
            "{filling:?}: {text}"
        );
    }
    puzzle.ok()
}

/// A graph keeps just the digits that some filling has, and knows just those that all have.
fn check_narrowing(rules: &Rules, rng: &mut Pcg64Mcg) {
    for (_, clue) in rules.clues().filter(|(_, clue)| clue.equation().is_none()) {
        let mut cells =
            clue.cells().iter().map(|_| Digits::from_bits(rng.random_range(1..1 << SIZE))).collect_vec();
        let obeying = fillings(&cells).filter(|filling| clue.obeys(filling)).collect_vec();
        let held = obeying
            .iter()
            .map(|filling| filling.iter().copied().collect::<Digits>())
            .reduce(|one, other| one & other);
        assert_eq!(clue.narrow_digits(&mut cells), held);
        let supported = |at: usize| obeying.iter().map(|filling| filling[at]).collect::<Digits>();
        assert!(held.is_none() || cells.iter().enumerate().all(|(at, &digits)| digits == supported(at)));
    }
}

#[test]
fn a_compiled_rule_holds_for_just_the_fillings_that_its_text_allows() {
    let rounds = std::env::var("RULE_ROUNDS").map_or(250, |rounds| rounds.parse().unwrap());
    let mut sorts = Vec::new();
    for seed in 0..rounds {
        let mut author = Author { rng: Pcg64Mcg::seed_from_u64(seed), open_loops: 0 };
        let body = Author::sequence(vec![author.block(2), author.require()]);
        let number = author.below(6) as i64;
        let places =
            if author.below(4) == 0 { (0..5).map(|_| author.below(4)).collect() } else { vec![2, 0, 3, 1] };
        let holds = |digits| (body.run)(&mut Run { digits, variables: [number, 0, 0, 0, 0] }).is_some();
        let Some(puzzle) = check(&body.text, number, &places, holds) else { continue };
        check_narrowing(puzzle.rules(), &mut author.rng);
        sorts.extend(puzzle.rules().bonds().first().map(|_| "bond"));
        sorts.extend(
            puzzle.rules().clues().map(|(_, clue)| if clue.equation().is_some() { "sum" } else { "graph" }),
        );
    }
    assert_eq!(sorts.iter().unique().count(), 3, "{:?}", sorts.iter().counts());
}

#[test]
fn counts_of_digits_in_many_cells_leave_just_the_grids_that_have_them() {
    let grids_of = |puzzle: &Puzzle| {
        let mut grids = Vec::new();
        let board = puzzle.general_board().unwrap();
        exact::visit(&board, 1000, &Token::NEVER, |grid| grids.push(*grid)).unwrap();
        grids
    };
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    let mut found = 0;
    for boxes in ["", "NoBoxes;"] {
        let all = grids_of(&format!("puzzle P; begin Grid(4); {boxes} end.").parse().unwrap());
        for _ in 0..20 {
            let cells =
                (0..16).map(|at| Cell::at(at / 4, at % 4)).sorted_by_cached_key(|_| rng.random::<u32>());
            let cells = cells.take(rng.random_range(10..13)).collect_vec();
            let allowed = [(); 4].map(|()| [rng.random_range(0..5_usize), 3]);
            let requirement = |(counts, digit): (&[usize; 2], usize)| {
                format!(
                    "x := 0; for i := 1 to Length(d) do if d[i] = {digit} then x := x + 1; require x in {counts:?}"
                )
            };
            let body = allowed.iter().zip(1..).map(requirement).join("; ");
            let text = format!(
                "puzzle P; rule R(d: array of Digit); var x: Integer; begin {body} end; begin Grid(4); {boxes} R([{}]) end.",
                cells.iter().join(", ")
            );
            let obeys = |grid: &&Candidates| {
                let count = |index| {
                    cells.iter().filter(|&&it| grid.digits_at(it).contains(Digit::from_index(index))).count()
                };
                allowed.iter().enumerate().all(|(index, counts)| counts.contains(&count(index)))
            };
            let wanted = all.iter().filter(obeys).count();
            assert_eq!(text.parse().map_or(0, |puzzle| grids_of(&puzzle).len()), wanted, "{text}");
            found += wanted;
        }
    }
    assert!(found > 0);
}

#[test]
fn patterns_automata_and_fractions_mean_what_they_say() {
    type Meaning = fn(&[i64]) -> bool;
    let cases: [(&str, Meaning); 8] = [
        ("Matches(d, '[12]+ 3? 4*')", |d| {
            d[0] < 3 && d.is_sorted_by_key(|&it| it.max(2)) && d.iter().filter(|&&it| it == 3).count() < 2
        }),
        ("Matches(d, '.*(12|[^1-3]{2}).*')", |d| d.windows(2).any(|pair| pair == [1, 2] || pair == [4, 4])),
        ("not Matches(d, '(1|2{1,2}){3,}.')", |d| d[..d.len() - 1].iter().any(|&it| it > 2)),
        ("Matches(d, '(1*2)*(3|4|)')", |d| {
            let body = d.strip_suffix(&[3]).or(d.strip_suffix(&[4])).unwrap_or(d);
            body.iter().all(|&it| it < 3) && body.ends_with(&[2])
        }),
        ("Accepts(d, 'start even', 'accept odd', 'even: 13>odd 24>even', 'odd: 13>even 24>odd')", |d| {
            d.iter().sum::<i64>() % 2 == 1
        }),
        ("Accepts(d, 'start 0', 'accept 2', '0: 1234>0 4>1', '1: 1234>2')", |d| d[d.len() - 2] == 4),
        ("(d[1] + d[2] + d[3]) / 3 > d[4] - 0.5", |d| 2 * (d[0] + d[1] + d[2]) > 6 * d[3] - 3),
        ("(1000 * d[1] + 100 * d[2] + 10 * d[3] + d[4]) mod 7 = 3", |d| {
            d[..4].iter().fold(0, |all, it| 10 * all + it) % 7 == 3
        }),
    ];
    for ((condition, holds), places) in
        cases.into_iter().cartesian_product([&[0, 1, 2, 3][..], &[1, 0, 2, 1, 3]])
    {
        assert!(
            check(&format!("begin require {condition} end"), 0, places, |digits| holds(&digits)).is_some()
        );
    }
}
