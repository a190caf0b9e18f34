//! `draft`, and the suspects of a puzzle with no solution.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sudocube::puzzle::{self, Draft, NamedClue};
use sudocube::variant::{self, Candidates, Cell, Size};
use sudocube::{Puzzle, Token};

use crate::{EASY, HARD, folder, run, run_in};

/// A 4×4 row by row.
type Grid = [usize; 16];

/// Every 4×4 with the usual boxes.
static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let sees =
        |a: usize, b: usize| a / 4 == b / 4 || a % 4 == b % 4 || a / 8 == b / 8 && a % 4 / 2 == b % 4 / 2;
    let mut grids = vec![[0; 16]];
    for cell in 0..16 {
        let fits = |(grid, digit): &(Grid, usize)| {
            (0..cell).all(|other| !sees(cell, other) || grid[other] != *digit)
        };
        let filled = iproduct!(grids, 1..=4).filter(fits).map(|(mut grid, digit)| {
            grid[cell] = digit;
            grid
        });
        grids = filled.collect();
    }
    grids
});

/// A clue of a 4×4, with its meaning written out anew. Cells count from 0.
#[derive(Clone, Debug, PartialEq)]
enum Clue {
    Given(usize, usize),
    /// A cell's pencil marks lack this digit.
    Marks(usize, usize),
    Thermometer([usize; 2]),
    Cage(Vec<usize>, usize),
    WhiteDot([usize; 2]),
    BlackDot([usize; 2]),
    AllBlackDotsAreGiven,
}

fn edges() -> impl Iterator<Item = [usize; 2]> {
    let across = (0..16).filter(|cell| cell % 4 < 3).map(|cell| [cell, cell + 1]);
    across.chain((0..12).map(|cell| [cell, cell + 4]))
}

fn is_double(grid: &Grid, [one, other]: [usize; 2]) -> bool {
    grid[one] == 2 * grid[other] || grid[other] == 2 * grid[one]
}

fn cell_name(cell: usize) -> String {
    format!("r{}c{}", cell / 4 + 1, cell % 4 + 1)
}

impl Clue {
    /// The negative constraint spares the dots of the `whole` puzzle.
    fn holds(&self, grid: &Grid, whole: &[Self]) -> bool {
        match *self {
            Self::Given(cell, digit) => grid[cell] == digit,
            Self::Marks(cell, digit) => grid[cell] != digit,
            Self::Thermometer([bulb, tip]) => grid[bulb] < grid[tip],
            Self::Cage(ref cells, total) => {
                let mut digits = cells.iter().map(|&cell| grid[cell]);
                digits.clone().sum::<usize>() == total && digits.all_unique()
            }
            Self::WhiteDot([one, other]) => grid[one].abs_diff(grid[other]) == 1,
            Self::BlackDot(edge) => is_double(grid, edge),
            Self::AllBlackDotsAreGiven => edges().all(|edge| {
                !is_double(grid, edge)
                    || whole.contains(&Self::WhiteDot(edge))
                    || whole.contains(&Self::BlackDot(edge))
            }),
        }
    }

    fn name(&self) -> String {
        match *self {
            Self::Given(cell, digit) => format!("the given {digit} in {}", cell_name(cell)),
            Self::Marks(cell, _) => format!("the pencil marks in {}", cell_name(cell)),
            Self::Thermometer([bulb, _]) => format!("the thermometer at {}", cell_name(bulb)),
            Self::Cage(ref cells, _) => format!("the cage at {}", cell_name(cells[0])),
            Self::WhiteDot(edge) => format!("the white dot between {}", edge.map(cell_name).join(" and ")),
            Self::BlackDot(edge) => format!("the black dot between {}", edge.map(cell_name).join(" and ")),
            Self::AllBlackDotsAreGiven => "the negative constraint (black dot)".into(),
        }
    }

    fn add_to(&self, object: &mut Value) {
        let names = |cells: &[usize]| cells.iter().map(|&cell| cell_name(cell)).collect_vec();
        let (key, item) = match *self {
            Self::Given(cell, digit) => {
                object["grid"][cell / 4][cell % 4]["given"] = true.into();
                object["grid"][cell / 4][cell % 4]["value"] = digit.into();
                return;
            }
            Self::Marks(cell, digit) => {
                object["grid"][cell / 4][cell % 4]["givenPencilMarks"] =
                    (1..=4).filter(|&it| it != digit).collect();
                return;
            }
            Self::Thermometer(cells) => ("thermometer", json!({ "lines": [names(&cells)] })),
            Self::Cage(ref cells, total) => ("killercage", json!({ "cells": names(cells), "value": total })),
            Self::WhiteDot(cells) => ("difference", json!({ "cells": names(&cells) })),
            Self::BlackDot(cells) => ("ratio", json!({ "cells": names(&cells) })),
            Self::AllBlackDotsAreGiven => ("negative", json!("ratio")),
        };
        object[key] = object[key].as_array().into_iter().flatten().cloned().chain([item]).collect();
    }
}

fn blank(side: usize) -> Value {
    json!({ "size": side, "grid": vec![vec![json!({}); side]; side] })
}

fn parsed(clues: &[Clue]) -> Puzzle {
    let mut object = blank(4);
    clues.iter().for_each(|clue| clue.add_to(&mut object));
    object.to_string().parse().unwrap()
}

fn solutions_within(clues: &[Clue], whole: &[Clue]) -> Vec<Grid> {
    GRIDS.iter().copied().filter(|grid| clues.iter().all(|clue| clue.holds(grid, whole))).collect()
}

fn solutions(clues: &[Clue]) -> Vec<Grid> {
    solutions_within(clues, clues)
}

fn without(clues: &[Clue], gone: &Clue) -> Vec<Clue> {
    clues.iter().filter(|&clue| clue != gone).cloned().collect()
}

/// Clues that one grid obeys, and now and then a few of another's.
fn invented(rng: &mut Pcg64Mcg) -> Vec<Clue> {
    let grid = *GRIDS.choose(rng).unwrap();
    let mut clues = Vec::new();
    if rng.random_ratio(1, 4) {
        clues.push(Clue::AllBlackDotsAreGiven);
        clues.extend(edges().filter(|&edge| is_double(&grid, edge)).map(Clue::BlackDot));
    }
    let strays = if rng.random_ratio(2, 5) { 2 } else { 0 };
    for turn in 0..rng.random_range(2..12) {
        let grid = if turn < strays { *GRIDS.choose(rng).unwrap() } else { grid };
        let [one, other] = *edges().collect_vec().choose(rng).unwrap();
        clues.push(match rng.random_range(0..5) {
            0 => Clue::Marks(one, grid[one] % 4 + 1),
            1 => Clue::Thermometer(if grid[one] < grid[other] { [one, other] } else { [other, one] }),
            2 => Clue::Cage(vec![one, other], grid[one] + grid[other]),
            3 if grid[one].abs_diff(grid[other]) == 1 => Clue::WhiteDot([one, other]),
            _ => Clue::Given(other, grid[other]),
        });
    }
    let identity = |clue: &Clue| if let Clue::Given(cell, _) = clue { cell.to_string() } else { clue.name() };
    clues.into_iter().unique_by(identity).collect()
}

fn names<'a>(clues: impl IntoIterator<Item = &'a NamedClue>) -> Vec<String> {
    clues.into_iter().map(|clue| clue.name.clone()).sorted().collect()
}

fn names_of_those(clues: &[Clue], is_wanted: impl Fn(&Clue) -> bool) -> Vec<String> {
    clues.iter().filter(|clue| is_wanted(clue)).map(Clue::name).sorted().collect()
}

fn position(cell: Cell) -> usize {
    Size::MIN.position(cell)
}

fn check_several(clues: &[Clue], draft: &Draft, wanted: &[Grid]) {
    let listed =
        |set: Candidates| set.iter().map(|it| (position(it.cell), it.digit.index() + 1)).collect_vec();
    let times = |&(cell, digit): &(usize, usize)| wanted.iter().filter(|grid| grid[cell] == digit).count();
    assert_eq!(listed(draft.possible), iproduct!(0..16, 1..=4).filter(|it| times(it) > 0).collect_vec());
    assert_eq!(listed(draft.unique_by), iproduct!(0..16, 1..=4).filter(|it| times(it) == 1).collect_vec());
    for suggestion in &draft.suggestions {
        let cells = suggestion.clue.cells.iter().copied().map(position).collect_vec();
        let added = match suggestion.key {
            "difference" => Clue::WhiteDot([cells[0], cells[1]]),
            "ratio" => Clue::BlackDot([cells[0], cells[1]]),
            _ => Clue::Cage(cells, suggestion.item["value"].as_str().unwrap().parse().unwrap()),
        };
        assert_eq!(solutions(&[clues, &[added]].concat()).len(), 1, "{suggestion:?} for {clues:?}");
    }
}

fn check_broken(clues: &[Clue], draft: &Draft) {
    let clash = clues.iter().filter(|clue| names(&draft.clash).contains(&clue.name())).cloned().collect_vec();
    assert!(clash.len() == draft.clash.len() && solutions_within(&clash, clues).is_empty(), "{clues:?}");
    assert!(
        clash.iter().all(|clue| !solutions_within(&without(&clash, clue), clues).is_empty()),
        "{clues:?}"
    );

    let left = |clue: &Clue| solutions(&without(clues, clue)).len();
    let suspects = &draft.suspects;
    assert_eq!(names(suspects.iter().map(|it| &it.clue)), names_of_those(clues, |clue| left(clue) > 0));
    let likeliest = suspects.iter().take_while(|it| it.is_unique).map(|it| &it.clue);
    assert_eq!(names(likeliest), names_of_those(clues, |clue| left(clue) == 1));
    for (clue, suspect) in iproduct!(clues, suspects).filter(|(clue, it)| clue.name() == it.clue.name) {
        let Clue::Given(cell, _) = *clue else { continue };
        let rest = solutions(&without(clues, clue));
        let instead = (1..=4).filter(|&digit| rest.iter().filter(|grid| grid[cell] == digit).count() == 1);
        assert!(suspect.instead.iter().map(|digit| digit.index() + 1).eq(instead), "{clues:?}");
    }
}

#[test]
fn every_answer_is_that_of_brute_force() {
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    let mut seen = [0; 3];
    let mut suggested = 0;
    for turn in 0..150 {
        let clues = invented(rng);
        let wanted = solutions(&clues);
        // Under a low limit, the answers have to come from searches for witnesses.
        let limit = if turn % 2 == 0 { 2 } else { 1000 };
        let draft = puzzle::draft(&parsed(&clues), limit as u64, &Token::NEVER);
        assert_eq!(
            (draft.solutions as usize, draft.is_complete),
            (wanted.len().min(limit), wanted.len() < limit)
        );
        assert!(draft.incomplete.is_empty() && draft.undecided.is_empty());
        match wanted.len() {
            0 => check_broken(&clues, &draft),
            1 => {
                let can_go = |clue: &Clue| solutions(&without(&clues, clue)) == wanted;
                assert_eq!(names(&draft.redundant), names_of_those(&clues, can_go), "{clues:?}");
            }
            _ => check_several(&clues, &draft, &wanted),
        }
        seen[wanted.len().min(2)] += 1;
        suggested += draft.suggestions.len();
    }
    assert!(seen.iter().all(|&count| count >= 20) && suggested >= 20, "{seen:?}, {suggested}");
}

#[test]
fn witnesses_give_a_classic_puzzle_the_answers_of_a_full_count() {
    let open = HARD.replacen('2', ".", 1);
    let [short, full] = [2, 100_000].map(|limit| puzzle::draft(&open.parse().unwrap(), limit, &Token::NEVER));
    assert!(full.is_complete && full.solutions == sudocube::count(&open.parse().unwrap(), 100_000).solutions);
    assert_eq!((short.possible, short.unique_by), (full.possible, full.unique_by));
    assert!(full.unique_by.iter().any(|given| given.to_string() == "(2)r1c1"));
}

#[test]
fn a_clash_does_not_blame_a_negative_constraint_for_a_pair_that_has_its_dot() {
    let mut clues = vec![Clue::AllBlackDotsAreGiven, Clue::Given(0, 1), Clue::Given(1, 2)];
    clues.extend(edges().filter(|&edge| is_double(&GRIDS[0], edge)).map(Clue::BlackDot));
    clues.push(Clue::Cage(vec![14, 15], 2));
    assert_eq!(names(&puzzle::draft(&parsed(&clues), 2, &Token::NEVER).clash), ["the cage at r4c3"]);
}

#[test]
fn clues_have_the_names_that_a_player_would_use() {
    let mut object = blank(4);
    for (cell, digit) in GRIDS[0].into_iter().enumerate() {
        Clue::Given(cell, digit).add_to(&mut object);
    }
    object["thermometer"] = json!([{ "lines": [["R1C1", "R1C2"]] }, { "lines": [["R1C1", "R2C1"]] }]);
    object["sandwichsum"] = json!([{ "cell": "R1C0", "value": "5" }]);
    object["odd"] = json!([{ "cell": "R1C1" }, {}]);
    object["negative"] = json!(["foglight"]);
    let redundant = run(&["draft", "-f", "json"], object.to_string()).records()[0]["redundant"].take();
    let rules = redundant.as_array().unwrap().iter().filter(|it| !it["name"].to_string().contains("given"));
    assert_eq!(
        Value::from_iter(rules.cloned()),
        json!([
            { "name": "the odd cell at r1c1", "cells": [[1, 1]] },
            { "name": "the sandwich left of row 1", "cells": [[1, 1], [1, 2], [1, 3], [1, 4]] },
            { "name": "the thermometer from r1c1 to r1c2", "cells": [[1, 1], [1, 2]] },
            { "name": "the thermometer from r1c1 to r2c1", "cells": [[1, 1], [2, 1]] },
        ])
    );
    for (rules, cells, name) in [
        ("antiking", ".....1....1.....", "the anti-king rule"),
        ("x", "...1........1...", "the diagonal at r1c4"),
    ] {
        let ran = run(&["draft", "--rules", rules], cells);
        assert!(
            ran.out.contains(&format!("together:\n  {name}\n"))
                || ran.out.contains(&format!("solution:\n  {name}\n"))
        );
    }
}

#[test]
fn the_marks_of_a_classic_position_are_clues_too() {
    let mut board: sudocube::Board = EASY.parse().unwrap();
    let solution = sudocube::strategy("human").unwrap().rate(&board).board;
    board.eliminate(&(*solution.placed() - *board.placed()).first().unwrap().into());
    let suspects = puzzle::suspects(&board.into(), &Token::NEVER).unwrap();
    assert!(suspects.list.iter().any(|it| it.is_unique && it.clue.name == "the pencil marks in r1c1"));
    assert!(puzzle::suspects(&EASY.parse().unwrap(), &Token::NEVER).is_none());
}

#[test]
fn solve_and_hint_name_a_mistyped_given_and_their_output_reads_back() {
    let slip = HARD.replacen('2', "8", 1);
    let record = run(&["solve", "-f", "json"], &*slip).records().remove(0);
    let suspects = record["suspects"].as_array().unwrap();
    let blamed = suspects.iter().find(|it| it["name"] == "the given 8 in r1c1").unwrap();
    assert!(blamed["cells"] == json!([[1, 1]]) && blamed["instead"].as_array().unwrap().contains(&2.into()));
    assert_eq!(run(&["verify"], record.to_string()).status, 0);
    assert!(run(&["rate", "-f", "json"], &*slip).records()[0]["suspects"].is_null());
    let hinted = run(&["hint", "-f", "json"], &*slip).records().remove(0);
    assert!(hinted["suspects"].as_array().unwrap().iter().all(|it| it["instead"] == json!([])));

    let likeliest = suspects[0]["name"].as_str().unwrap();
    for command in ["solve", "solve -f html", "hint", "draft", "draft -f svg"] {
        assert!(run(&command.split(' ').collect_vec(), &*slip).out.contains(likeliest), "{command}");
    }
    for command in ["solve", "solve -f json", "draft -f json"] {
        let printed = run(&command.split(' ').collect_vec(), format!("{slip}\n{EASY}\n")).out;
        assert_eq!(run(&["convert"], printed).out, format!("{slip}\n{EASY}\n"), "{command}");
    }
}

#[test]
fn work_that_is_cut_short_says_so_and_claims_nothing_false() {
    static LOOKS_LEFT: std::sync::atomic::AtomicI64 = std::sync::atomic::AtomicI64::new(0);
    let order = std::sync::atomic::Ordering::Relaxed;
    for cells in [HARD.replacen('2', ".", 1), HARD.replacen('2', "8", 1), HARD.into()] {
        let puzzle: Puzzle = cells.parse().unwrap();
        let whole = puzzle::draft(&puzzle, 2, &Token::NEVER);
        for looks in [0, 3, 12, 60] {
            LOOKS_LEFT.store(looks, order);
            let token = Token::asking(|| LOOKS_LEFT.fetch_sub(1, std::sync::atomic::Ordering::Relaxed) <= 0);
            let part = puzzle::draft(&puzzle, 2, &token);
            assert_eq!(part.incomplete.is_empty(), LOOKS_LEFT.load(order) >= 0, "{cells} after {looks}");
            assert!(part.possible.is_subset(&whole.possible) && part.unique_by.is_subset(&whole.unique_by));
            assert!(whole.possible.is_subset(&(part.possible | part.undecided)));
            assert!(part.suspects.iter().all(|it| whole.suspects.iter().any(|other| other.clue == it.clue)));
            if !part.clash.is_empty() {
                let givens = puzzle.givens().within(part.clash.iter().map(|it| it.cells[0]).collect());
                let clash = variant::Board::new(puzzle.rules().clone(), &givens);
                assert_eq!(variant::count(&clash, 1, &Token::NEVER).solutions, 0);
            }
        }
    }
    let ran = run(&["draft", "--timeout", "0.000000001"], HARD);
    assert!(ran.status == 1 && ran.out.contains("The count was cut short"), "{ran:?}");
}

#[test]
fn each_draft_gets_a_picture() {
    let folder = folder(&[("drafts.txt", "1.....2..3......\n1..1..2..3.....4\n1.4...2..3.....4\n")]);
    assert_eq!(run_in(folder.path(), &["draft", "-f", "svg", "-o", "out/", "drafts.txt"], "").status, 0);
    for (file, words) in [("001", "yellow mark"), ("002", "the given 1 in r1c4"), ("003", "can go")] {
        let picture = std::fs::read_to_string(folder.path().join(format!("out/{file}.svg"))).unwrap();
        assert!(picture.contains(words), "{file}");
    }
}
