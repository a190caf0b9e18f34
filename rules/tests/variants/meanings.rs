//! Rules at their edges: on other sizes, on other regions, and where an item states nothing.

use serde_json::{Value, json};
use sudocube_core::variant::fpuzzles;
use sudocube_core::variant::{Board, Candidate, Cell, Digit, Family};
use sudocube_rules::text::RuleList;

use crate::{blank, cells, line, solutions};

const JIGSAW: &str = "0001 2011 2231 2333";

/// A 4×4 with no givens. In `regions`, a dash is a cell with none.
fn with_regions(regions: &str, mut keys: Value) -> Board {
    let cell = |symbol: char| json!({ "region": symbol.to_digit(10) });
    keys["size"] = 4.into();
    keys["grid"] = regions.split(' ').map(|row| row.chars().map(cell).collect::<Value>()).collect();
    fpuzzles::read(keys).unwrap()
}

/// Each solution, as its digits in reading order.
fn grids(board: &Board) -> Vec<Vec<u8>> {
    let digits = |grid| board.size().line_text(&grid).bytes().map(|figure| figure - b'0').collect();
    let mut grids: Vec<_> = solutions(board, 1000).into_iter().map(digits).collect();
    grids.sort();
    grids
}

/// Checks that `keys` keep just those solutions which `holds` takes, and that this tells some apart.
fn keeps(regions: &str, keys: Value, holds: impl Fn(&[u8]) -> bool) {
    let all = grids(&with_regions(regions, json!({})));
    let wanted: Vec<_> = all.iter().filter(|grid| holds(grid)).cloned().collect();
    assert!(!wanted.is_empty() && wanted.len() < all.len(), "{keys}");
    assert_eq!(grids(&with_regions(regions, keys)), wanted);
}

#[test]
fn disjoint_groups_follow_the_regions() {
    let board = with_regions(JIGSAW, json!({ "disjointgroups": true }));
    let first = board.rules().houses().iter().find(|house| house.family() == Family::Group).unwrap();
    let firsts = [(0, 0), (0, 3), (1, 0), (2, 2)].map(|(row, column)| Cell::at(row, column));
    assert_eq!(board.rules().cells_of(*first), firsts.into_iter().collect());

    let differ = |grid: &[u8]| [0, 1, 4, 5].iter().all(|&at| grid[at] != grid[at + 10]);
    keeps("00-- 00-- --11 --11", json!({ "disjointgroups": true }), differ);

    assert!("box3x2,disjoint".parse::<RuleList>().is_ok());
    assert!("latin,disjoint".parse::<RuleList>().unwrap_err().to_string().contains("latin has none"));
}

#[test]
fn a_box_indexer_follows_its_region() {
    let indexer = json!({ "boxindexer": [{ "cells": cells("12") }] });
    keeps(JIGSAW, indexer.clone(), |grid| grid[[0, 1, 2, 5][usize::from(grid[1]) - 1]] == 2);
    assert_eq!(grids(&with_regions("---- ---- ---- ----", indexer)).len(), 576);
}

#[test]
fn a_region_sum_line_skips_cells_with_no_region() {
    let keys = json!({ "regionsumline": line("21 22 23 33") });
    keeps("00-- 00-- --11 --11", keys, |grid| grid[4] + grid[5] == grid[10]);
}

#[test]
fn entropic_classes_have_as_many_low_digits_as_high() {
    let sizes =
        [(4, [1, 2, 1]), (5, [2, 1, 2]), (7, [2, 3, 2]), (8, [3, 2, 3]), (9, [3, 3, 3]), (16, [5, 6, 5])];
    for (side, lengths) in sizes {
        let board = blank(side, json!({ "entropicline": line("11 12") }));
        let at = |column, index| Candidate::new(Cell::at(0, column), Digit::from_index(index));
        let indexes: Vec<usize> = (0..side).collect();
        let classes = indexes.chunk_by(|&one, &next| board.rules().rivals(at(0, one)).contains(at(1, next)));
        assert_eq!(classes.map(<[usize]>::len).collect::<Vec<_>>(), lengths, "{side}");
    }
}

#[test]
fn what_states_nothing_is_no_rule() {
    let cage = |value: Value| json!({ "killercage": [{ "cells": cells("11 12"), "value": value }] });
    for keys in [
        cage("0".into()),
        cage(0.into()),
        cage("?".into()),
        cage(" ".into()),
        json!({ "killercage": [{ "cells": [], "value": "5" }], "odd": [{}, { "cell": "" }] }),
        json!({ "littlekillersum": [{ "cell": "R0C2", "direction": "DR", "value": "0" }] }),
        json!({ "sandwichsum": [{ "cell": "R0C2", "value": "?" }], "xsum": [{ "cell": "R0C3", "value": "??" }] }),
        json!({ "skyscraper": [{ "cell": "R0C2", "value": "?" }], "xv": [{ "cells": cells("11 12") }] }),
        json!({ "arrow": [{ "cells": cells("11"), "lines": [cells("11"), []] }, { "cells": cells("22") }] }),
        json!({ "doublearrow": line("11 12"), "lockout": line("33"), "betweenline": line("41 42") }),
        json!({ "highlightConflicts": false, "fogofwar": ["R1C1"], "foglight": ["R1C1"], "negative": ["foglight"] }),
        json!({ "metadata": { "msgcorrect": "Yes" }, "cage": [{ "cells": ["R1C1"], "value": "FOW" }] }),
        json!({ "sumdot": [], "antiqueen": false, "renban": false }),
    ] {
        let board = blank(4, keys.clone());
        assert_eq!((grids(&board).len(), board.rules().unread().note()), (288, None), "{keys}");
    }
    assert!(blank(9, json!({ "negative": ["foglight"] })).rules().is_classic());
    // This states something that we cannot read.
    assert!(blank(4, cage("<9".into())).rules().unread().drawings);
}

#[test]
fn a_mark_without_its_letter_does_not_lift_the_negative_rule() {
    let board = blank(6, json!({ "negative": ["xv"], "xv": [{ "cells": cells("11 12") }] }));
    assert_eq!(board.rules().bonds().len(), 60);
}

#[test]
fn cells_read_as_other_programs_write_them() {
    let mut object = fpuzzles::write_rules(&blank(4, json!({})));
    object["grid"][0] =
        json!([{ "value": 0, "given": true }, { "given": true }, { "parity": "Odd" }, { "x": null }]);
    assert_eq!(grids(&fpuzzles::read(object.clone()).unwrap()).len(), 144);
    object["grid"] = json!(vec![vec![json!({ "region": -1 }); 4]; 4]);
    assert_eq!(grids(&fpuzzles::read(object).unwrap()).len(), 576);
}
