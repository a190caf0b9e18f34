//! `puzzle` files, the rules that they bring along, and the text of Interactive Sudoku Solver.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube::Puzzle;
use sudocube_core::variant::{RuleKind, fpuzzles};

use crate::{EASY, folder, run, run_in};

const UNIT: &str = "unit Mine;
const Gap = 2;
procedure Go; begin Single end;
rule WideStep(d: array of Digit) as Line(Teal);  { Neighbours differ by 2 or more, <b>always</b>. }
begin
  for i := 2 to Length(d) do require Abs(d[i] - d[i - 1]) >= Gap
end;
end.";

fn solutions(text: &str) -> Value {
    let ran = run(&["count", "--list", "--limit", "300", "-f", "json"], text);
    let [record] = &ran.records()[..] else { panic!("{text}: {ran:?}") };
    let list = record["list"].as_array().unwrap_or_else(|| panic!("{text}: {ran:?}"));
    list.iter().cloned().sorted_by_key(Value::to_string).collect()
}

fn small(calls: &str) -> String {
    format!("puzzle P; uses Lines, Shapes; begin Grid(4); {calls} end.")
}

#[test]
fn a_puzzle_takes_its_rules_from_beside_its_file_and_every_output_holds_them() {
    let puzzle = "{\n  A first try.\n}\npuzzle Steps;\nuses Mine;\nbegin Grid(4); WideStep([r1c1..r1c4]); Given(2, r1c1) end.\n{ The end. }";
    let folder = folder(&[("mine.pas", UNIT), ("steps.pas", puzzle)]);
    let output =
        |command: &str| run_in(folder.path(), &command.split(' ').chain(["steps.pas"]).collect_vec(), "").out;
    let wanted = solutions(&output("count -f json"));
    assert_eq!(wanted.as_array().unwrap().len(), 12);
    for command in
        ["solve", "rate -f csv", "convert --to sudokupad", "convert --to fpuzzles", "convert --to pascal"]
    {
        assert_eq!(solutions(&output(command)), wanted, "{command}");
    }
    assert_eq!(run(&["verify"], output("solve -f json")).status, 0);
    assert_eq!(run_in(folder.path(), &["check", "--strict", "steps.pas"], "").status, 0);
    assert!(
        output("convert --to fpuzzles").contains("Wide step (teal line): Neighbours differ by 2 or more")
    );
    assert!(output("solve --words").contains("the wide step"));
    assert!(!output("solve -f html").contains("<b>always"));
    assert!(run(&["count"], puzzle.split_once("}\n").unwrap().1).err.contains("there is no Mine.pas"));
}

#[test]
fn a_rule_becomes_what_a_built_in_kind_of_its_meaning_does() {
    let shape = |calls: &str| {
        let puzzle: Puzzle = format!("puzzle P; uses Lines, Shapes; begin {calls} end.").parse().unwrap();
        let rules = puzzle.rules();
        (rules.bonds().len(), rules.clues().map(|(_, clue)| clue.equation().cloned()).collect_vec())
    };
    assert_eq!(shape("DutchWhisper([r1c1..r5c5])"), shape("Whispers(4, [r1c1..r5c5])"));
    assert_eq!(shape("SumCage(20, [r1c5..r5c9])"), shape("LittleKillerSum(20, [r1c5..r5c9])"));
    assert_eq!(shape("TenLine([r1c1..r9c9])").1, [None]);
    let (bonds, equations) = shape("MagicSquare([r3c3..r3c5, r4c3..r4c5, r5c3..r5c5])");
    assert!(bonds == 0 && equations.len() == 8 && equations.iter().all(Option::is_some));
}

#[test]
fn every_kind_is_written_as_a_call_and_reads_back_whole() {
    let examples = RuleKind::all().iter().map(|kind| fpuzzles::write(&kind.example().unwrap()).to_string());
    let general = small(
        "Title('It''s small'); Author('A'); Prose('one', 'two'); Regions('AAAB', 'ABBB', 'CCDD', 'CCDD'); \
         PencilMarks([1..2], r4c4); Arrow([r1c1, r1c2], [r1c2, r2c2..r4c4, r4c3]); KillerCage('?', [r3c1]); \
         GreaterThan([r2c1, r2c2]); NumberedRoom(2, [r4c1..r1c1])",
    );
    let drawn = small(
        r##"Json('{"text": [{"cells": ["R1C1"], "value": "\u009b'' "}]}'); Json(r2c2, '{"c": "#ff0000", "value": 3}')"##,
    );
    for (text, needs_json) in
        examples.chain([general, EASY.into()]).zip(std::iter::repeat(false)).chain([(drawn, true)])
    {
        let written = run(&["convert", "--to", "pascal"], &*text).out;
        assert_eq!(written.contains("Json("), needs_json, "{written}");
        let [before, after] =
            [&text, &written].map(|it| it.parse::<Puzzle>().unwrap_or_else(|cause| panic!("{cause}: {it}")));
        let drawing = |puzzle: &Puzzle| {
            format!("{:?}", (puzzle.rules().shapes(), puzzle.rules().cosmetics(), puzzle.rules().sentences()))
        };
        let meaning = |puzzle: &Puzzle| {
            format!("{:?}", (puzzle.rules().bonds(), puzzle.rules().houses(), puzzle.rules().allowed()))
        };
        assert_eq!((drawing(&after), meaning(&after)), (drawing(&before), meaning(&before)), "{written}");
        assert_eq!(
            (after.givens(), after.entries(), after.title()),
            (before.givens(), before.entries(), before.title())
        );
        let compiler = sudocube_api::jobs::compiler().unwrap();
        assert_eq!(compiler.format(&sudocube_dsl::Source::new("written", &written)), Ok(None), "{written}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let rule = |body: &str| format!("rule R(d: array of Digit); var x: Integer; begin {body} end;");
    for (declaration, call, line, cause) in [
        (String::new(), "Thermometer([r1c1, r10c1])", 4, "r10c1 is off the 9x9 board"),
        (String::new(), "Thermometer([r1c1..r2c3])", 4, "along a row, a column or a diagonal"),
        (String::new(), "Thermometer([r1c1..r1c9, r2c9])", 4, "there are only 9 digits"),
        (String::new(), "Thermomter([r1c1])", 4, "did you mean 'Thermometer'"),
        (String::new(), "SandwichSum(5, [r1c1..r1c8])", 4, "a whole row or column"),
        (String::new(), "Given(1, r1c1); Given(2, r1c1)", 4, "already has another digit"),
        (String::new(), "Given(1, r1c1); Grid(6)", 4, "before any cell"),
        (String::new(), "KillerCage([r1c1], 5)", 4, "KillerCage(number, [cells])"),
        (rule("require d[1] > Size"), "R([r1c1])", 4, "'require d[1] > Size' never holds"),
        (
            rule("require (d[1] < d[2]) and (d[2] < d[3]) and (d[3] < d[1])"),
            "R([r1c1..r3c3])",
            4,
            "no filling of these 3",
        ),
        (rule("require d[4] = 1"), "R([r1c1..r3c3])", 4, "outside the list"),
        (
            rule("for i := 1 to 9 do x := 10 * x + d[i]; require x div 7 mod 11 = 0"),
            "R([r1c1..r9c9])",
            4,
            "50000 states",
        ),
        (rule("require d[1] + 1"), "R([r1c1])", 2, "expected a condition"),
        (rule("x := d[1] / 2"), "R([r1c1])", 2, "expected an integer"),
        (rule("while x < 2 do x := 1"), "R([r1c1])", 2, "the only loop of a rule is 'for'"),
        (rule("require Matches(d, '(1')"), "R([r1c1])", 2, "never closed"),
    ] {
        let ran = run(&["count"], format!("puzzle P;\n{declaration}\nbegin\n{call}\nend."));
        assert!(
            ran.status == 2 && ran.err.contains(&format!("<stdin>:{line}:")) && ran.err.contains(cause),
            "{call}: {ran:?}"
        );
    }
    let record = json!({
        "size": 4,
        "grid": vec![vec![0; 4]; 4],
        "customrules": [{ "rule": rule("\nSingle"), "clues": [{ "cells": ["R1C1"] }] }],
    });
    assert!(run(&["count"], record.to_string()).err.contains("customrules 1: line 2, column 8 of its rule"));
}

#[test]
fn the_solvers_text_means_the_same_as_its_calls() {
    let own = |body: &str, cells: &str| {
        format!("puzzle P; rule R(d: array of Digit); begin {body} end; begin Grid(4); R([{cells}]) end.")
    };
    for (items, same) in [
        (
            ".Cage~7~R1C1~R1C2\n\n# A given.\n.~R2C2_1~R3C3_2_3",
            small("KillerCage(7, [r1c1, r1c2]); Given(1, r2c2); PencilMarks([2, 3], r3c3)"),
        ),
        (
            ".NoBoxes.Jigsaw~0001011122332233.Diagonal~1",
            small("Regions('AAAB', 'ABBB', 'CCDD', 'CCDD'); RisingDiagonal"),
        ),
        (".LittleKiller~6~R2C4.XSum~C2~~5", small("LittleKillerSum(6, [r2c4, r1c3]); XSum(5, [r4c2..r1c2])")),
        (".GreaterThan~R1C1~R1C2~R2C1", small("GreaterThan([r1c1, r1c2]); GreaterThan([r1c1, r2c1])")),
        (".Sum~1_=_2_-1_-1~R1C1~R2C3~R3C2", own("require 2 * d[1] - d[2] - d[3] = 1", "r1c1, r2c3, r3c2")),
        (
            ".Pair~Oj~_rising~R1C1~R2C3~R3C2~~R4C4~R4C3",
            small("Thermometer([r1c1, r2c3, r3c2]); Thermometer([r4c4, r4c3])"),
        ),
        (
            ".PairX~32O~~R1C1~R2C3~R3C2",
            own("for i := 1 to 3 do require d[i] + d[i mod 3 + 1] <> 5", "r1c1, r2c3, r3c2"),
        ),
        (
            ".Regex~WzEyXSszPzQ~R1C1~R2C3~R3C2",
            own("require (d[1] < 3) and (d[2] < 4) and (d[3] = 4)", "r1c1, r2c3, r3c2"),
        ),
        (
            ".NFA~RNPsPw3jAA~_~R1C1~R2C3~R3C2",
            own("require (d[1] + d[2] + d[3]) mod 3 = 0", "r1c1, r2c3, r3c2"),
        ),
        (
            ".NFA~RRX2EfDPGA~_~R1C1~R2C3~-~R3C2",
            own("require ((d[1] + d[2]) mod 3 = 0) and (d[3] mod 3 = 1)", "r1c1, r2c3, r3c2"),
        ),
    ] {
        let text = format!(".Shape~4x4{items}");
        let wanted = solutions(&same);
        assert!(wanted != json!([]) && solutions(&text) == wanted, "{text}");
        assert_eq!(solutions(&run(&["convert", "--to", "pascal"], &*text).out), wanted, "{text}");
    }
    for (text, cause) in [
        (".Shape~4x6", "only squares"),
        (".Or.AntiKing.End.~R1C1_1", ".Or"),
        (".Thermo~R1C1~RaC1", "RaC1 is off"),
    ] {
        let ran = run(&["count"], format!(".~R2C2_1{text}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{text}: {ran:?}");
    }
}
