//! Damage one of several puzzles, in any format: the others come out the same, and that one is right or named.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudocube_core::{Board, audit, generate};

use crate::entries;
use crate::writers::LAYOUTS;

static PUZZLES: LazyLock<Vec<String>> =
    LazyLock::new(|| (100..140).map(|seed| generate::puzzle(seed).to_string()).collect());

/// What happens to text. None of it turns one cell into another, which no reader could notice.
#[derive(Clone, Copy, Debug)]
enum Damage {
    LoseCell,
    DoubleCell,
    Smudge,
    LoseLine,
    DoubleLine,
    LoseBlanks,
    CutShort,
}

const DAMAGES: [Damage; 7] = [
    Damage::LoseCell,
    Damage::DoubleCell,
    Damage::Smudge,
    Damage::LoseLine,
    Damage::DoubleLine,
    Damage::LoseBlanks,
    Damage::CutShort,
];

/// `text` with the damage, unless that would leave no trace or make another sound text.
fn damaged(layout: &str, text: &str, damage: Damage, place: Index) -> Option<String> {
    // The cells are the characters in which the texts of two puzzles can differ.
    let start =
        ["?bd=", "?s=", "3x3:", ":x:", "&#10;", "#1,"].iter().find_map(|it| Some(text.find(it)? + it.len()));
    let is_cell =
        |&(at, symbol): &(usize, u8)| at >= start.unwrap_or(0) && symbol.is_ascii_digit() && symbol != b'0';
    let cells: Vec<usize> = text.bytes().enumerate().filter(is_cell).map(|(at, _)| at).collect();
    let at = *cells.get(place.index(cells.len().max(1)))?;
    let mut lines: Vec<&str> = text.lines().collect();
    let line = text[..at].matches('\n').count();
    // Where an empty field is a blank, and in `-1`, a lost digit leaves another cell.
    let has_fields = [
        "sheets",
        "run of sheets",
        "HTML",
        "81 columns",
        "commas link",
        "minus one",
        "NumPy",
        "YAML cells",
        "YAML rows",
    ]
    .contains(&layout);
    match damage {
        Damage::LoseCell if !has_fields => Some(format!("{}{}", &text[..at], &text[at + 1..])),
        Damage::DoubleCell => Some(format!("{}{}", &text[..=at], &text[at..])),
        Damage::Smudge => Some(format!("{}§{}", &text[..at], &text[at + 1..])),
        Damage::LoseLine if lines.len() >= 9 => Some(lines.remove(line)).map(|_| lines.join("\n")),
        Damage::DoubleLine if lines.len() >= 9 => {
            lines.insert(line, lines[line]);
            Some(lines.join("\n"))
        }
        Damage::LoseBlanks if layout.contains("grids") => Some(text.replace(['.', '0'], "")),
        Damage::CutShort if at > text.len() / 2 && !layout.contains("OpenSudoku") => {
            Some(text[..at].to_owned())
        }
        Damage::LoseCell | Damage::LoseLine | Damage::DoubleLine | Damage::LoseBlanks | Damage::CutShort => {
            None
        }
    }
}

/// The positions in a file, with `None` for each error.
fn read(file: &str) -> Vec<Option<Board>> {
    entries(file).iter().map(|entry| entry.board().ok()).collect()
}

#[test]
fn every_layout_is_read() {
    for layout in LAYOUTS {
        for puzzles in PUZZLES.chunks(4) {
            let file = layout.file(&puzzles.iter().map(|it| (layout.puzzle)(it)).collect::<Vec<_>>());
            let found: Vec<_> = read(&file).iter().map(|it| it.as_ref().map(Board::live)).collect();
            let expected: Vec<_> = puzzles.iter().map(|it| Some(crate::board(it).live())).collect();
            assert!(
                found == expected,
                "{}:\n{file}\n{:#?}",
                layout.name,
                entries(&file).iter().map(crate::outcome).collect::<Vec<_>>()
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: audit::cases(300, 1500), max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_puzzle_is_right_or_named_and_spoils_no_other(
        layout in 0..LAYOUTS.len(),
        first in 0..36usize,
        victim in 0..4usize,
        damage in select(&DAMAGES[..]),
        place: Index,
    ) {
        let layout = &LAYOUTS[layout];
        let mut texts: Vec<String> = PUZZLES[first..first + 4].iter().map(|it| (layout.puzzle)(it)).collect();
        let sound = read(&layout.file(&texts));
        let Some(text) = damaged(layout.name, &texts[victim], damage, place) else { return Ok(()) };
        texts[victim] = text;
        let file = layout.file(&texts);
        let found = read(&file);

        let later = &sound[victim + 1..];
        let of_victim = found.strip_prefix(&sound[..victim]).and_then(|rest| rest.strip_suffix(later));
        let is_right_or_named = |it: &[Option<Board>]| {
            let boards: Vec<_> = it.iter().filter(|board| board.is_some()).collect();
            !it.is_empty() && (boards.is_empty() || boards == [&sound[victim]])
        };
        let outcomes: Vec<String> = entries(&file).iter().map(crate::outcome).collect();
        prop_assert!(of_victim.is_some_and(is_right_or_named), "{}, {damage:?}:\n{file}\n{outcomes:#?}", layout.name);
    }
}
