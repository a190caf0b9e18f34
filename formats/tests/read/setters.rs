//! The formats of setters' programs, and killers in one word.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::{Board, Cell, Cells, Size, fpuzzles};
use sudocube_formats::{Puzzle, is_puzzle_like, read_general, write};

use crate::drawn::{drawn, minimal};
use crate::whole::{generated, solution_of};
use crate::{A, entries};

const SIZE: Size = Size::CLASSIC;

fn board(text: &str) -> Board {
    let puzzle: Puzzle = text.parse().unwrap_or_else(|cause| panic!("{text}\n{cause}"));
    let board = puzzle.general_board().unwrap().into_owned();
    assert!(is_puzzle_like(text), "{text}");
    assert_eq!(read_general(text, &Default::default()).unwrap().live(), board.live(), "{text}");
    board
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = text.parse::<Puzzle>().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// A killer whose cages are the pairs and the last cell of each row, in JSudoku's, SumoCue's and the short form.
fn killer_strings(solution: &str) -> [String; 3] {
    let digits = solution.bytes().map(|it| usize::from(it - b'0')).collect_vec();
    let head = |at: usize| at - at % 9 % 2;
    let total = |at: usize| (0..81).filter(|&it| head(it) == head(at)).map(|it| digits[it]).sum::<usize>();
    let each = |entry: &dyn Fn(usize) -> String| (0..81).map(entry).join("");
    let symbol = |at| char::from_digit(total(at) as u32, 36).unwrap().to_ascii_uppercase().to_string();
    [
        format!("3x3::k:{}", each(&|at| format!("{}:", 256 * total(at) + head(at)))),
        format!(
            "SumoCueV1{}",
            each(&|at| if head(at) == at { format!("={}", total(at)) } else { format!("+{}", head(at)) })
        ),
        each(&|at| if head(at) == at { symbol(at) } else { "<".into() }),
    ]
}

#[test]
fn killer_strings_have_their_cages() {
    let solution = crate::FULL;
    let grid = board(solution).given_candidates();
    let [jsudoku, sumocue, pointers] = killer_strings(solution);
    for (text, cages) in [(&jsudoku, 45), (&sumocue, 36), (&pointers, 45)] {
        let killer = board(text);
        assert_eq!(fpuzzles::write_rules(&killer)["killercage"].as_array().unwrap().len(), cages);
        assert!(killer.rules().are_obeyed_by(&grid) && killer.given_candidates().is_subset(&grid));
        assert_eq!(entries(format!("{text} Monday"))[0].label(), Some("Monday"));
        assert_refused(&text[..text.len() - 5], "where 81 are needed");
    }
    assert_eq!(board(&jsudoku.replace("::k", ":d:k")).rules().houses().len(), 29);
    assert_refused(&jsudoku.replacen("1280:", "1536:", 1), "has the totals 6 and 5");
    assert_refused(&sumocue.replacen("+0", "+80", 1), "r1c2 joins cage 80");
    assert_refused(&pointers.replacen('5', ">", 1), "from r1c1 run in a loop");
    assert_refused(&pointers.replacen('5', "^", 1), "r1c1 points off the board");
}

#[test]
fn sumocue_has_jigsaws() {
    let jigsaw = generated("jigsaw", 1);
    let cells = jigsaw.to_string().replace('.', "0");
    let entry = |(cell, digit)| format!("={digit}J{}", jigsaw.rules().region(cell).unwrap());
    let text = format!("SumoCueV1{}", SIZE.cells().zip(cells.chars()).map(entry).join(""));
    assert_eq!(fpuzzles::write_rules(&board(&text)), fpuzzles::write_rules(&jigsaw));
}

fn scf(cells: &str) -> String {
    format!("https://sudokupad.app/scf{}", cells.replace('.', "0").replace("10", "B").replace("200", "M"))
}

#[test]
fn scf_has_givens_and_options() {
    assert_eq!(board(&scf(&A)).to_string(), **A);
    let titled = board(&format!("{}*xwtA%20**%20B*aAnn", scf(&".".repeat(81))));
    let object = fpuzzles::write(&titled);
    assert_eq!((&object["title"], &object["author"]), (&json!("A * B"), &json!("Ann")));
    assert_eq!(titled.rules().houses().len(), 27 + 2 + 4);
    assert_refused(&scf(&A[..70]), "cut short after 70 cells");
    assert_refused(&format!("{}q", scf(&A)), "the option 'q'");
}

const SHORTENED: &str = "{id:'a',cs:50,ce:[[{v:1},,,],[,,,{v:2}],[,{v:3},,],[,,,]],\
    re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
    ca:[{v:'title: Ann\\'s, {t:f}'},{v:'rules: Mice like red.'},{ce:[[0,0],[0,1]],v:3}],\
    l:[{c:123456,th:10,wp:[[0.5,0.5],[0.5,2.5]]}],u:[{ct:[3.5,3.5],w:0.5,h:0.5,r:t,c2:#F,c1:0A0B0C}]}";

#[test]
fn sudokupad_json_is_read_plain_or_shortened_and_bare_or_in_a_link() {
    let packed = lz_str::compress_to_base64(SHORTENED);
    for text in [
        SHORTENED.into(),
        format!("scl{packed}"),
        format!("https://sudokupad.app/scl{packed}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc{}", packed.replace('+', "%2B")),
    ] {
        let read = board(&text);
        let object = fpuzzles::write(&read);
        assert_eq!(
            (read.to_string().as_str(), read.rules().title()),
            ("1......2.3......", Some("Ann's, {t:f}"))
        );
        assert_eq!(object["line"][0]["lines"], json!([["R1C1", "R1C2", "R1C3"]]));
        assert_eq!(
            (&object["line"][0]["outlineC"], &object["circle"][0]["outlineC"]),
            (&json!("#123456"), &json!("#0A0B0C"))
        );
        assert_eq!((&object["cage"][0]["value"], read.rules().cosmetics().len()), (&json!("3"), 3));
    }
    assert_refused(&SHORTENED.replace("{v:3}", "{v:7}"), "SudokuPad puzzle, r3c2");
    assert_refused(&SHORTENED.replace("[0,1]],v", "[0,9]],v"), "cage 3");
    assert_refused(&SHORTENED.replace("[1,0],[1,1]]", "[1,0]]"), "region 1: it has 3 cells");
    assert_refused("https://sudokupad.app/abc123xyz", "https://sudokupad.app/api/puzzle/abc123xyz");
}

#[test]
fn a_margin_around_the_board_holds_its_clues() {
    let mut blank = fpuzzles::write_rules(&board(&".".repeat(36)));
    blank["xsum"] = json!([{ "cell": "R0C2", "value": "12" }, { "cell": "R3C0", "value": "8" }]);
    let original = minimal(&fpuzzles::read(blank).unwrap());
    let mut source = drawn(&original, "Standard X-Sums rules apply.");
    let mut rows = vec![vec![json!({}); 7]; 7];
    for cell in original.size().cells() {
        rows[cell.row() + 1][cell.column() + 1] = source["cells"][cell.row()][cell.column()].clone();
    }
    rows[0][2] = json!({ "value": 12 });
    rows[3][0] = json!({ "value": 8 });
    let places =
        source["regions"].as_array_mut().unwrap().iter_mut().flat_map(|it| it.as_array_mut().unwrap());
    places.for_each(|it| *it = json!([it[0].as_u64().unwrap() + 1, it[1].as_u64().unwrap() + 1]));
    source["cells"] = json!(rows);
    source["overlays"] = json!([]);
    assert_eq!(fpuzzles::write_rules(&board(&source.to_string())), fpuzzles::write_rules(&original));
}

fn maker(cells: &str, constraints: &[Value]) -> Value {
    let cell = |it: char| it.to_digit(10).map_or(json!({}), |value| json!({ "given": true, "value": value }));
    let basics = [
        json!({ "type": 0 }),
        json!({ "type": 1, "regions": Value::from_iter(SIZE.cells().map(|it| SIZE.box_of(it))) }),
    ];
    json!({ "formatVersion": "1.5.0", "puzzle": {
        "name": "Monday", "author": "Ann", "cells": Value::from_iter(cells.chars().map(cell)),
        "constraints": Value::from_iter(basics.iter().chain(constraints).cloned()),
    } })
}

/// Each constraint, with the key and the value of f-puzzles JSON that it stands for.
fn maker_constraints() -> Vec<(Value, &'static str, Value)> {
    let line = json!([{ "lines": [["R1C1", "R2C2", "R2C3"]] }]);
    let along = |kind: u64, key| (json!({ "type": kind, "lines": [[0, 10, 11]] }), key, line.clone());
    let outside = |kind: u64, key| {
        (
            json!({ "type": kind, "clues": [{ "outerCell": 21, "value": 3 }, { "outerCell": 1 }] }),
            key,
            json!([{ "cell": "R1C10", "value": "3" }]),
        )
    };
    vec![
        (json!({ "type": 10 }), "diagonal-", json!(true)),
        (json!({ "type": 13 }), "antiknight", json!(true)),
        (json!({ "type": 101, "cells": [80] }), "odd", json!([{ "cell": "R9C9" }])),
        (
            json!({ "type": 200, "clues": [{ "edge": 19, "value": 1 }] }),
            "difference",
            json!([{ "cells": ["R2C1", "R2C2"] }]),
        ),
        (json!({ "type": 200, "clues": [], "negative": [1] }), "nonconsecutive", json!(true)),
        (
            json!({ "type": 201, "clues": [{ "edge": 9, "value": 3 }] }),
            "ratio",
            json!([{ "cells": ["R1C1", "R2C1"], "value": "3" }]),
        ),
        (json!({ "type": 202, "clues": [], "negative": [10, 5] }), "negative", json!(["xv"])),
        (
            json!({ "type": 300, "slow": true, "thermometers": [[0, 10, 11]] }),
            "slowthermometer",
            line.clone(),
        ),
        (
            json!({ "type": 301, "cages": [{ "cells": [0, 1], "value": 0 }] }),
            "killercage",
            json!([{ "cells": ["R1C1", "R1C2"] }]),
        ),
        (
            json!({ "type": 302, "groups": [[0, 13]] }),
            "clone",
            json!([{ "cells": ["R1C1"], "cloneCells": ["R2C5"] }]),
        ),
        (
            json!({ "type": 303, "clues": [{ "corner": 11, "digits": [1, 2] }] }),
            "quadruple",
            json!([{ "cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2] }]),
        ),
        along(400, "renban"),
        along(404, "regionsumline"),
        along(407, "lockout"),
        (
            json!({ "type": 406, "lines": [[0, 10, 11]], "groups": [584, 146, 292] }),
            "modularline",
            line.clone(),
        ),
        (
            json!({ "type": 406, "lines": [[0, 10, 11]], "groups": [14, 112, 896] }),
            "entropicline",
            line.clone(),
        ),
        (
            json!({ "type": 408, "bulbsWithArrows": [{ "bulbCells": [0, 1], "arrows": [[1, 2, 3]] }] }),
            "arrow",
            json!([{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3", "R1C4"]] }]),
        ),
        (
            json!({ "type": 500, "clues": [{ "outerCell": 4, "diagonal": 1, "value": 12 }] }),
            "littlekillersum",
            json!([{ "cell": "R0C4", "direction": "DL", "value": "12" }]),
        ),
        outside(501, "sandwichsum"),
        outside(503, "skyscraper"),
        (json!({ "type": 601, "cells": [4] }), "columnindexer", json!([{ "cells": ["R1C5"] }])),
    ]
}

#[test]
fn sudoku_maker_constraints_become_rules_or_are_refused_by_name() {
    let blank = ".".repeat(81);
    for (constraint, key, value) in maker_constraints() {
        let source = maker(&blank, &[constraint, json!({ "type": 12, "disabled": true })]);
        let read = board(&source.to_string());
        assert_eq!((&fpuzzles::write_rules(&read)[key], read.rules().kinds().len()), (&value, 1), "{key}");
    }
    for (constraint, cause) in [
        (json!({ "type": 405, "lines": [[0, 1]] }), "constraint 3 (type 405): a sequence line"),
        (json!({ "type": 1000, "definition": { "name": "Mice" } }), "JavaScript, \"Mice\""),
        (json!({ "type": 77 }), "no such type"),
        (json!({ "type": 100, "cells": [81] }), "\"81\" is no cell of a 9x9"),
        (json!({ "type": 200, "clues": [{ "edge": 0 }] }), "no edge"),
        (json!({ "type": 202, "clues": [], "negative": [5] }), "negative rule for 5"),
        (json!({ "type": 404, "lines": [[0, 1]], "singleRegionTotals": true }), "one total for each region"),
    ] {
        assert_refused(&maker(&blank, &[constraint]).to_string(), cause);
    }
    let mut custom = maker(&blank, &[]);
    custom["puzzle"]["type"] = "custom".into();
    assert_refused(&custom.to_string(), "a custom puzzle");
}

#[test]
fn sudoku_makers_parity_lines_and_numbered_rooms_become_bundled_rules() {
    let blank = ".".repeat(81);
    let rooms = |place: u32| json!({ "type": 504, "clues": [{ "outerCell": place, "value": 3 }, { "outerCell": 1 }] });
    let parity = json!({ "type": 406, "lines": [[0, 10, 11], [80, 79]], "groups": [682, 340] });
    let same = "puzzle P; uses Lines, Shapes; begin
        ParityLine([r1c1, r2c2, r2c3]); ParityLine([r9c9, r9c8]); NumberedRoom(3, [r1c9..r1c1]) end.";
    let rules = |text: &str| fpuzzles::write_rules(&board(text))["customrules"].take();
    assert!(rules(same).is_array());
    assert_eq!(rules(&maker(&blank, &[parity, rooms(21)]).to_string()), rules(same));
    assert_refused(&maker(&blank, &[rooms(0)]).to_string(), "beside a row or a column");
}

#[test]
fn a_sudoku_maker_link_has_only_its_givens_as_clues() {
    let solution = solution_of(&board(&A));
    let mut source = maker(&A, &[]);
    for (cell, digit) in source["puzzle"]["cells"].as_array_mut().unwrap().iter_mut().zip(solution.bytes()) {
        cell["value"] = (digit - b'0').into();
    }
    let packed = lz_str::compress_to_encoded_uri_component(source.to_string().as_str());
    let puzzle: Puzzle = format!("https://sudokumaker.app/?puzzle={packed}").parse().unwrap();
    assert_eq!((puzzle.classic().unwrap().to_string(), puzzle.title()), (A.clone(), Some("Monday")));
    assert!(puzzle.entries().is_empty());
}

#[test]
fn what_sudoku_maker_only_draws_is_read_by_its_prose() {
    let mut blank = fpuzzles::write_rules(&board(&".".repeat(81)));
    blank["renban"] = json!([{ "lines": [["R1C1", "R2C2", "R3C3", "R4C4"]] }]);
    let original = minimal(&fpuzzles::read(blank).unwrap());
    let points =
        Value::from_iter((2..=14).map(|at| json!({ "x": f64::from(at) / 4.0, "y": f64::from(at) / 4.0 })));
    for constraint in [
        json!({ "type": 2000, "lines": [points], "style": { "color": "#f067f0", "thickness": 0.15 } }),
        json!({ "type": 402, "lines": [[0, 10, 20, 30]], "solverIgnored": true, "style": { "color": "#f067f0" } }),
    ] {
        let mut source = maker(&original.to_string(), &[constraint]);
        assert!(board(&source.to_string()).rules().kinds().is_empty());
        source["puzzle"]["comment"] = "Pink lines are renbans.".into();
        assert_eq!(fpuzzles::write_rules(&board(&source.to_string())), fpuzzles::write_rules(&original));
    }
}

/// A generator of numbers whose results never change.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}

/// Replaces, repeats or drops some value deep inside.
fn damage_value(value: &mut Value, dice: &mut Dice) {
    let odd = json!([null, -1, 0, 0.5, 2.5, 7, 1e30, 65535, "", "é#", "X", true, [], {}, [[]], [0.5, 0.5]]);
    match value {
        Value::Array(items) if !items.is_empty() && dice.below(12) > 0 => {
            let at = dice.below(items.len());
            match dice.below(10) {
                0 => items.push(items[at].clone()),
                1 => _ = items.remove(at),
                _ => damage_value(&mut items[at], dice),
            }
        }
        Value::Object(fields) if !fields.is_empty() && dice.below(20) > 0 => {
            let at = dice.below(fields.len());
            damage_value(fields.values_mut().nth(at).unwrap(), dice);
        }
        _ => *value = odd[dice.below(16)].clone(),
    }
}

fn damage_text(text: &str, dice: &mut Dice) -> String {
    let mut symbols = text.chars().collect_vec();
    let at = dice.below(symbols.len());
    match dice.below(4) {
        0 => symbols.truncate(at),
        1 => _ = symbols.remove(at),
        _ => symbols[at] = "09:=+J<>^v*,[]{}'\"\\é".chars().nth(dice.below(20)).unwrap(),
    }
    symbols.into_iter().collect()
}

#[test]
fn no_damage_makes_a_reader_panic_and_what_is_read_reads_back() {
    let line = |cells: &[&str]| json!([{ "lines": [cells] }]);
    let mut object = fpuzzles::write_rules(&board(&".".repeat(36)));
    object["thermometer"] = line(&["R1C1", "R1C2", "R2C3"]);
    object["renban"] = line(&["R4C1", "R5C1"]);
    object["arrow"] = json!([{ "cells": ["R6C6"], "lines": [["R6C6", "R5C6", "R4C5"]] }]);
    object["littlekillersum"] = json!([{ "cell": "R0C4", "direction": "DR", "value": "7" }]);
    object["difference"] = json!([{ "cells": ["R3C3", "R3C4"] }]);
    let cage: Cells = [Cell::at(5, 0), Cell::at(5, 1)].into_iter().collect();
    object["killercage"] =
        json!([{ "cells": sudocube_core::variant::draft::cell_names(cage), "value": "7" }]);
    let original = minimal(&fpuzzles::read(object).unwrap());
    let prose = "Thermo rules. Arrow rules. Renban lines. Little killer. Kropki dots. Killer cages.";
    let mut sudokupad = drawn(&original, prose);
    assert_eq!(board(&sudokupad.to_string()).rules().kinds().len(), 6);
    sudokupad["metadata"]["solution"] = solution_of(&original).into();
    sudokupad["metadata"]["rules"] =
        format!("{prose} Zipper, lockout, region sum, clone, fortress cells, no repeats on diagonals.")
            .into();
    let constraints = maker_constraints().into_iter().map(|(constraint, ..)| constraint).collect_vec();
    let sources = [sudokupad, maker(&A, &constraints)];
    let texts = [killer_strings(crate::FULL).to_vec(), vec![scf(&A) + "*xtA", SHORTENED.into()]].concat();

    let mut dice = Dice(1);
    let mut read = 0;
    for round in 0..600 {
        let text = if round % 2 == 0 {
            let mut source = sources[usize::from(round % 6 == 0)].clone();
            (0..=dice.below(3)).for_each(|_| damage_value(&mut source, &mut dice));
            source.to_string()
        } else {
            damage_text(&texts[dice.below(texts.len())], &mut dice)
        };
        for entry in entries(&text) {
            let puzzle = match entry.puzzle() {
                Ok(puzzle) => puzzle,
                Err(cause) => {
                    assert!(!cause.to_string().contains(char::is_control), "{text}");
                    continue;
                }
            };
            let Some((board, progress)) = puzzle.authored() else { continue };
            let written = write::object(board, progress);
            let again = read_general(&written.to_string(), &Default::default()).unwrap();
            assert_eq!(fpuzzles::write(&again), fpuzzles::write(board), "{text}");
            read += 1;
        }
    }
    assert!((100..550).contains(&read), "{read} were read");
}
