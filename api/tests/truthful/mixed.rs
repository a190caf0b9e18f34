//! Boards with many kinds of clue at once, laid at random over a full grid.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sudocube_core::variant::{Board, Candidates, Cell, Size, fpuzzles};

use crate::samples::generated;

const LINES: &[&str] = &[
    "thermometer",
    "whispers",
    "renban",
    "palindrome",
    "betweenline",
    "regionsumline",
    "zipperline",
    "entropicline",
];
const OTHERS: &[&str] = &[
    "killercage",
    "arrow",
    "difference",
    "ratio",
    "xv",
    "quadruple",
    "sandwichsum",
    "xsum",
    "skyscraper",
    "maximum",
];

/// Cells that each touch the last.
fn walk(size: Size, length: usize, rng: &mut Pcg64Mcg) -> Vec<Cell> {
    let mut cells = vec![*size.cells().collect_vec().choose(rng).unwrap()];
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let touches =
            |cell: &Cell| cell.row().abs_diff(last.row()) <= 1 && cell.column().abs_diff(last.column()) <= 1;
        let Some(&next) =
            size.cells().filter(|cell| touches(cell) && !cells.contains(cell)).collect_vec().choose(rng)
        else {
            break;
        };
        cells.push(next);
    }
    cells
}

/// An item that may or may not fit `grid`.
fn item(key: &str, size: Size, grid: &Candidates, rng: &mut Pcg64Mcg) -> Value {
    let names = |cells: &[Cell]| cells.iter().map(|cell| cell.to_string().to_uppercase()).collect_vec();
    let values = |cells: &[Cell]| cells.iter().map(|&cell| grid.digits_at(cell).total()).collect_vec();
    let line = walk(size, rng.random_range(3..=5), rng);
    let pair = [line[0], size.neighbours(line[0]).next().unwrap()];
    let outside = format!("R0C{}", line[0].column() + 1);
    match key {
        "killercage" => {
            json!({ "cells": names(&line[..3]), "value": values(&line[..3]).iter().sum::<i32>().to_string() })
        }
        "arrow" => json!({ "cells": names(&line[..1]), "lines": [names(&line[..3])] }),
        "difference" | "ratio" => json!({ "cells": names(&pair) }),
        "xv" => json!({ "cells": names(&pair), "value": if rng.random_bool(0.5) { "X" } else { "V" } }),
        "quadruple" => {
            let corner = Cell::at(line[0].row().max(1), line[0].column().max(1));
            let square = [(1, 1), (1, 0), (0, 1), (0, 0)]
                .map(|(up, left)| Cell::at(corner.row() - up, corner.column() - left));
            json!({ "cells": names(&square), "values": values(&square[1..]) })
        }
        "sandwichsum" | "xsum" => json!({ "cell": outside, "value": rng.random_range(1..15).to_string() }),
        "skyscraper" => json!({ "cell": outside, "value": rng.random_range(1..5).to_string() }),
        "maximum" => json!({ "cell": names(&line)[0] }),
        _ => json!({ "lines": [names(&line)] }),
    }
}

/// A 6×6 with no givens and about ten clues of four kinds, and one of its solutions. It may have others.
pub fn mixed(seed: u64) -> (Board, Candidates) {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let plain = generated("6x6", seed);
    let mut grid = Candidates::NONE;
    sudocube_core::variant::exact::visit(&plain, 1, &sudocube_core::Token::NEVER, |solution| {
        grid = *solution
    })
    .unwrap();
    let mut object = json!({ "size": 6, "grid": vec![vec![json!({}); 6]; 6] });
    let keys = [LINES, OTHERS].concat().into_iter().cycle().skip(seed as usize).step_by(5).take(4);
    for key in keys.cycle().take(12) {
        let fits = |item: &Value| {
            let alone = json!({ "size": 6, "grid": object["grid"], key: [item] });
            fpuzzles::read(alone).is_ok_and(|board| board.rules().are_obeyed_by(&grid))
        };
        let found = std::iter::repeat_with(|| item(key, plain.size(), &grid, rng)).take(25).find(fits);
        object.as_object_mut().unwrap().entry(key).or_insert(json!([])).as_array_mut().unwrap().extend(found);
    }
    (fpuzzles::read(object).unwrap(), grid)
}
