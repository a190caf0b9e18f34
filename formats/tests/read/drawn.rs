//! Rules that are only drawn, and named in prose.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::Token;
use sudocube_core::variant::draft::cell_names;
use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::{Board, Candidates, Cell, Draft, RuleKind, Size, exact, fpuzzles};
use sudocube_formats::{Puzzle, write};

use crate::whole::solution_of;

/// A kind, prose for the example of that kind, and what is then said to be read.
const DRAWN_KINDS: [(&str, &str, &str); 24] = [
    (
        "thermometer",
        "Thermo: Digits along thermometers must strictly increase from bulb to tip.",
        "1 thermometer",
    ),
    ("slowthermometer", "On a slow thermometer digits increase or stay the same.", "1 slow thermometer"),
    ("arrow", "Digits on an arrow add up to its circle. They may repeat.", "1 arrow"),
    ("killercage", "Digits in a cage can't repeat, and total the number in its corner.", "2 cages"),
    ("renban", "RENBAN\n- A purple line holds a set of consecutive digits (e.g. 3-1-2).", "1 renban line"),
    ("whispers", "Neighbours on a green line differ by three or more.", "1 whisper line"),
    ("palindrome", "The gray line reads the same in both directions.", "1 palindrome"),
    ("regionsumline", "Box borders cut a blue line into segments with the same sum.", "1 region sum line"),
    ("nabner", "No two digits on a yellow line are equal or consecutive.", "1 nabner line"),
    ("zipperline", "Lavender lines are zipper lines.", "1 zipper line"),
    ("betweenline", "Digits on a line lie strictly between those in its circles.", "1 between line"),
    ("doublearrow", "Normal double arrow rules apply.", "1 double arrow"),
    ("difference", "Digits joined by a white dot differ by 1, or by the number in it.", "2 white dots"),
    ("xv", "Digits joined by an X sum to 10, and by a V to 5. Not all are given.", "1 X mark, 1 V mark"),
    ("quadruple", "The digits in a circle appear in the four cells around it.", "1 quadruple"),
    ("odd", "A grey circle holds an odd digit.", "1 odd cell"),
    ("even", "A grey square holds an even digit.", "1 even cell"),
    ("maximum", "A grey cell is greater than its neighbours.", "2 maximum cells"),
    ("minimum", "A grey cell is less than its neighbours.", "2 minimum cells"),
    ("extraregion", "The shaded region contains the digits 1-6.", "1 extra region"),
    ("littlekillersum", "A clue outside the grid is the sum along its diagonal.", "1 little killer"),
    ("sandwichsum", "A clue outside is the sum of the digits between the 1 and the 6.", "2 sandwich clues"),
    ("diagonal-", "No digit repeats on the marked diagonal.", "1 diagonal"),
    ("antiknight", "Cells a knight's move apart cannot hold the same digit.", "the anti-knight rule"),
];

/// A puzzle with these rules and one solution, none of whose givens can be spared.
pub fn minimal(blank: &Board) -> Board {
    let with = |givens: &Candidates| Board::new(blank.rules().clone(), givens);
    let mut givens = Candidates::NONE;
    exact::visit(blank, 1, &Token::NEVER, |solution| givens = *solution).unwrap();
    let solution = givens;
    for given in solution.iter() {
        givens.remove(given);
        if exact::count(&with(&givens), 2, &Token::NEVER).unwrap() > 1 {
            givens.insert(given);
        }
    }
    with(&givens)
}

fn six_by_six(keys: Value) -> Board {
    let mut object = Draft::new(Size::new(6).unwrap()).into_json();
    object.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    minimal(&fpuzzles::read(object).unwrap())
}

/// The puzzle in SudokuPad's own JSON, in which its rules are only drawn.
pub fn drawn(puzzle: &Board, prose: &str) -> Value {
    let size = puzzle.size();
    let place = |cell: Cell| json!([cell.row(), cell.column()]);
    let point = |point: &Point| json!([point.y, point.x]);
    let hex = |colour: Colour| format!("#{:06x}", colour.0);
    let cell = |cell| {
        puzzle
            .given_candidates()
            .digits_at(cell)
            .first()
            .map_or(json!({}), |it| json!({ "value": it.value() }))
    };
    let region = |number| {
        Value::from_iter(size.cells().filter(|&it| puzzle.rules().region(it) == Some(number)).map(place))
    };
    let mut source = json!({
        "cells": size.cells().map(cell).collect_vec().chunks(size.side()).collect_vec(),
        "regions": Value::from_iter((0..size.side()).map(region)),
        "metadata": { "title": "Monday", "author": "Ann", "rules": format!("Normal sudoku rules apply. \n{prose}") },
        "cages": [], "lines": [], "arrows": [], "overlays": [],
    });
    let figure = |centre: &Point, side: f32, is_round: bool, fill: Colour, outline: Option<Colour>| {
        let item = json!({
            "center": point(centre), "width": side, "height": side, "rounded": is_round,
            "backgroundColor": hex(fill), "borderColor": outline.map(hex),
        });
        ("overlays", item)
    };
    let line = |points: &[Point], colour, width: f32| {
        let points = Value::from_iter(points.iter().map(point));
        json!({ "wayPoints": points, "color": hex(colour), "thickness": 64.0 * width })
    };
    for (_, shape) in puzzle.rules().shapes() {
        let items = match shape {
            Shape::Shade { cells, colour } => {
                cells.iter().map(|it| figure(&Point::centre(it), 1.0, false, *colour, None)).collect()
            }
            Shape::Cage { cells, label } => {
                vec![("cages", json!({ "cells": Value::from_iter(cells.iter().map(place)), "value": label }))]
            }
            Shape::Line { points, colour, width } => vec![("lines", line(points, *colour, *width))],
            Shape::Arrow { points, colour } => vec![("arrows", line(points, *colour, 0.05))],
            Shape::Circle { centre, radius, fill, outline } => {
                vec![figure(centre, 2.0 * radius, true, *fill, *outline)]
            }
            Shape::Polygon { corners, fill, outline } => {
                vec![figure(&Point::mean(corners), 0.7, false, *fill, *outline)]
            }
            Shape::Text { centre, text, .. } => {
                vec![("overlays", json!({ "center": point(centre), "text": text }))]
            }
        };
        items.into_iter().for_each(|(key, item)| source[key].as_array_mut().unwrap().push(item));
    }
    source
}

fn with_solution(mut source: Value, puzzle: &Board) -> Value {
    source["metadata"]["solution"] = solution_of(puzzle).into();
    source
}

fn read(source: &Value) -> Puzzle {
    source.to_string().parse().unwrap_or_else(|cause| panic!("{source}\n{cause}"))
}

fn board(puzzle: &Puzzle) -> Board {
    puzzle.general_board().unwrap().into_owned()
}

fn keys(puzzle: &Puzzle) -> Vec<&'static str> {
    puzzle.rules().kinds().iter().map(|kind| kind.key()).collect()
}

fn example(key: &str) -> Board {
    minimal(&RuleKind::with_key(key).unwrap().example().unwrap())
}

#[test]
fn each_kind_is_read_from_its_drawing_and_written_back_once() {
    for (key, prose, said) in DRAWN_KINDS {
        let original = example(key);
        for source in [drawn(&original, prose), with_solution(drawn(&original, prose), &original)] {
            let puzzle = read(&source);
            let reading = puzzle.reading().unwrap_or_default();
            let is_said = reading.starts_with("read from") && reading.ends_with(said);
            assert!(is_said, "{key}: {reading}");
            assert_eq!((keys(&puzzle), puzzle.unread(), puzzle.title()), (vec![key], None, Some("Monday")));
            assert_eq!(solution_of(&board(&puzzle)), solution_of(&original), "{key}");
            assert_eq!(puzzle.rules().cosmetics(), [], "{key}");
            let again: Puzzle = write::sudokupad_link(&board(&puzzle)).parse().unwrap();
            assert_eq!(fpuzzles::write(&board(&again)), fpuzzles::write(&board(&puzzle)), "{key}");
        }
    }
}

#[test]
fn bundled_rules_are_read_from_their_drawings_and_bring_their_text() {
    let parity = "ParityLine([r1c1..r1c4]); ParityLine([r3c1..r5c3])";
    let rooms = "NumberedRoom(3, [r2c6..r2c1]); NumberedRoom(5, [r1c3..r6c3])";
    for (calls, prose, said) in [
        (parity, "Digits along a red line alternate between odd and even.", Some("2 parity lines")),
        (parity, "Adjacent digits on a red line contain one even and one odd digit.", Some("2 parity lines")),
        (parity, "The digits on a parity line are all odd or all even.", None),
        (rooms, "Normal numbered rooms rules apply.", Some("2 numbered rooms")),
        (
            rooms,
            "A clue outside the grid is the Nth digit, where N is the first digit.",
            Some("2 numbered rooms"),
        ),
        (rooms, "A clue outside the grid is the Nth digit, where N is the last digit.", None),
    ] {
        let set: Puzzle =
            format!("puzzle P; uses Lines, Shapes; begin Grid(6); {calls} end.").parse().unwrap();
        let original = minimal(&board(&set));
        let puzzle = read(&drawn(&original, prose));
        let Some(said) = said else {
            assert!(keys(&puzzle).is_empty(), "{prose}");
            continue;
        };
        assert_eq!(puzzle.reading().unwrap(), format!("read from its prose and drawings: {said}"));
        let again: Puzzle = write::sudokupad_link(&board(&puzzle)).parse().unwrap();
        assert_eq!(fpuzzles::write_rules(&board(&again)), fpuzzles::write_rules(&original), "{prose}");
    }
}

#[test]
fn without_a_solution_prose_that_may_change_a_rule_keeps_it_from_being_taken() {
    for (key, prose) in [
        ("thermometer", ""),
        ("thermometer", "Digits on a thermometer increase from the tip to the bulb."),
        ("thermometer", "Digits on a thermometer increase by at least 2."),
        ("thermometer", "Digits on a thermometer increase. One of them is broken."),
        ("thermometer", "Digits on a thermometer increase. Jede Ziffer zählt doppelt."),
        ("arrow", "Digits on an arrow multiply to the total in its circle."),
        ("arrow", "The digit in the circle is the number of digits on the arrow."),
        ("arrow", "Digits on an arrow sum to one more than its circle."),
        ("killercage", "Digits in a cage sum to its total. Digits may repeat."),
        ("killercage", "Digits in a cage do not sum to its total."),
        ("difference", "Adjacent digits with a white dot are not consecutive."),
        ("difference", "Digits with a white dot differ by more than 1."),
        ("difference", "Digits with a white dot are consecutive. Some white dots are not consecutive."),
        ("renban", "Each purple line is a renban, or a palindrome."),
        ("antiking", "Even digits cannot touch diagonally."),
        ("xv", "An X sums to 5 and a V sums to 10."),
        ("whispers", "Neighbours on a green line differ by at most 3."),
        ("renban", "Blue lines hold consecutive digits."),
        ("odd", "A grey circle holds an even digit."),
        ("antiknight", "The anti-knight rule does not apply."),
        ("antiknight", "Odd digits a knight's move apart cannot be the same."),
    ] {
        // With the usual meaning there is just one solution, so only the prose stands in the way.
        let original = example(key);
        let puzzle = read(&drawn(&original, prose));
        assert!(keys(&puzzle).is_empty() && puzzle.unread().is_some(), "{prose}");
        assert!(puzzle.reading().unwrap().contains("not "), "{prose}");
        let again: Puzzle = write::sudokupad_link(&board(&puzzle)).parse().unwrap();
        assert_eq!(again.rules().cosmetics(), puzzle.rules().cosmetics(), "{prose}");
        assert!(keys(&again).is_empty(), "{prose}");
    }
}

#[test]
fn a_stored_solution_vouches_for_loose_prose_and_must_be_the_one_found() {
    let original = example("thermometer");
    let source =
        with_solution(drawn(&original, "Warm soup rises up the thermometer, and mice are red."), &original);
    assert_eq!(read(&source).reading(), Some("read from its prose and drawings: 1 thermometer"));

    let mut other = source.clone();
    let swapped = |it| match it {
        '1' => '6',
        '6' => '1',
        it => it,
    };
    other["metadata"]["solution"] = solution_of(&original).chars().map(swapped).collect::<String>().into();
    assert!(keys(&read(&other)).is_empty());

    let mut loose = source;
    loose["cells"] = json!(vec![vec![json!({}); 6]; 6]);
    let puzzle = read(&loose);
    assert_eq!(
        puzzle.reading(),
        Some("not taken as rules, since they leave several solutions: 1 thermometer")
    );
    assert!(keys(&puzzle).is_empty() && puzzle.rules().cosmetics().len() == 2);
}

#[test]
fn givens_that_are_proper_by_chance_give_no_answer() {
    let original = six_by_six(json!({}));
    let refusal = |source: Value| source.to_string().parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal(drawn(&original, "One given in each box is lying.")).contains("changes the usual rules"));
    let mut source = drawn(&original, "Rows wrap around.");
    source["metadata"]["solution"] = solution_of(&original).replace('1', "7").into();
    assert!(refusal(source).contains("comes with another"));
    assert_eq!(read(&drawn(&original, "")).reading(), None);
}

#[test]
fn colours_tell_lines_apart_and_pieces_are_joined() {
    let original = six_by_six(json!({
        "renban": [{ "lines": [["R3C3", "R2C2", "R1C1"]] }],
        "whispers": [{ "lines": [["R5C1", "R5C2", "R5C3"]] }],
    }));
    let mut source = drawn(
        &original,
        "Green lines are renban lines, and purple lines are whispers that differ by at least 3.",
    );
    let line = |colour, points| json!({ "color": colour, "thickness": 10, "wayPoints": points });
    source["lines"] = json!([
        line("#67f067", json!([[0.5, 0.5], [1.5, 1.5]])),
        line("#67f067", json!([[2.5, 2.5], [1.5, 1.5]])),
        line("#f067f0", json!([[4.5, 0.5], [4.5, 2.5]])),
    ]);
    let rules_of = |source: &Value| fpuzzles::write_rules(&board(&read(source)));
    assert_eq!(rules_of(&with_solution(source.clone(), &original)), fpuzzles::write_rules(&original));
    assert!(keys(&read(&source)).is_empty());
    source["lines"][1]["wayPoints"][1] = json!([0.5, 0.5]);
    source["lines"].as_array_mut().unwrap().remove(0);
    assert_eq!(rules_of(&source), fpuzzles::write_rules(&original));

    source["lines"].as_array_mut().unwrap().push(line("#ff0000", json!([[5.5, 4.5], [5.5, 5.5]])));
    assert!(keys(&read(&source)).is_empty());
    let reading = read(&with_solution(source, &original)).reading().unwrap().to_owned();
    assert!(reading.ends_with("1 renban line, 1 whisper line; not read: 1 red line"), "{reading}");
}

#[test]
fn pills_and_branches_keep_their_cells() {
    let original = six_by_six(json!({
        "arrow": [{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C3", "R3C3", "R4C3"]] }],
        "thermometer": [{ "lines": [["R6C6", "R5C6", "R4C6"], ["R6C6", "R5C6", "R5C5"]] }],
    }));
    let mut source =
        drawn(&original, "Arrows sum to the two-digit number in the pill. Normal thermo rules apply.");
    let branch = source["lines"].as_array_mut().unwrap().last_mut().unwrap();
    branch["wayPoints"] = json!([[4.5, 4.5], [4.5, 5.5]]);
    assert_eq!(fpuzzles::write_rules(&board(&read(&source))), fpuzzles::write_rules(&original));
}

#[test]
fn a_negative_rule_is_taken_only_where_the_prose_states_it() {
    let grid = solution_of(&six_by_six(json!({}))).into_bytes();
    let size = Size::new(6).unwrap();
    let is_consecutive =
        |[one, other]: &[Cell; 2]| grid[size.position(*one)].abs_diff(grid[size.position(*other)]) == 1;
    let pairs = size.pairs(&[(0, 1), (1, 0)]).filter(is_consecutive);
    let dots = Value::from_iter(pairs.map(|pair| json!({ "cells": cell_names(pair.into_iter().collect()) })));
    let original = six_by_six(json!({ "difference": dots, "nonconsecutive": true }));
    let keys_with =
        |more| keys(&read(&drawn(&original, &format!("Digits joined by a white dot are consecutive{more}"))));
    for stated in
        [". All dots are given.", " (all such pairs are marked).", ". A negative constraint applies."]
    {
        assert_eq!(keys_with(stated), ["difference", "nonconsecutive"], "{stated}");
    }
    for denied in
        [".", ". Not all dots are given.", ". Dots are not all given.", ". There is no negative constraint."]
    {
        assert!(!keys_with(denied).contains(&"nonconsecutive"), "{denied}");
    }
}

#[test]
fn f_puzzles_drawings_are_read_too_but_not_what_sudocube_wrote() {
    let original = example("renban");
    let mut object = fpuzzles::write_rules(&original);
    let lines = object.as_object_mut().unwrap().remove("renban").unwrap()[0]["lines"].clone();
    object["line"] = json!([{ "lines": lines, "outlineC": "#F067F0", "width": 0.4 }]);
    object["ruleset"] = "Pink lines are renban lines.".into();
    assert_eq!(keys(&read(&object)), ["renban"]);

    let mut written = fpuzzles::write(&example("antiknight"));
    written.as_object_mut().unwrap().remove("antiknight");
    assert!(keys(&read(&written)).is_empty());
}
