//! JSON and XML.

use crate::{A, B, check, entries, fill, rows};

fn array(puzzle: &str, blank: &str, between: &str) -> String {
    format!("[{}]", rows(puzzle, "[@,@,@,@,@,@,@,@,@]", blank).join(between))
}

#[test]
fn json_holds_puzzles_in_many_shapes() {
    let grid = array(&A, "0", ",");
    for document in [
        grid.clone(),
        array(&A, "null", ",\n"),
        array(&A, "\"\"", ",").replace(',', ",\n"),
        format!("[{}]", rows(&A, "@,@,@,@,@,@,@,@,@", "0").join(",")),
        format!("[{}]", rows(&A, "\"@@@@@@@@@\"", ".").join(",\n")),
        r#"["$A"]"#.into(),
        r#"{"board": "$B", "puzzle": "$A", "steps": [[1, 2, 3]]}"#.into(),
        r#"{"puzzle": 12, "grid": "$0", "solution": "$FULL"}"#.into(),
        r#"{"data": {"date": "2024-03-05T10:00:00", "monday": "$A", "tags": ["a", "b"]}}"#.into(),
        format!(r#"{{"grids": [{{"value": {grid}, "solution": {}}}]}}"#, array(crate::FULL, "", ",")),
    ] {
        check(&document, &["$A"]);
    }
    check(&format!("[{grid},\n{}]", array(&B, "0", ",")), &["$A", "$B"]);
    check("{\"puzzle\":\"$A\"}\n{\"puzzle\":\"$B\"}\n$A", &["$A", "$B", "$A"]);
}

#[test]
fn json_entries_know_their_lines() {
    let found = entries(fill("\n{\"puzzles\": [\n\"$A\",\n\n{\"grid\":\n\"$B\"}]}"));
    assert_eq!(found.iter().map(|entry| entry.line()).collect::<Vec<_>>(), [3, 6]);
}

#[test]
fn damaged_json_is_named() {
    let grid = |change: fn(&mut Vec<String>)| {
        let mut rows = rows(&A, "[@,@,@,@,@,@,@,@,@]", "0");
        change(&mut rows);
        format!("[\n{}]", rows.join(",\n"))
    };
    check(&grid(|rows| rows.truncate(8)), &["1: the JSON array that starts on line 1 has 8 rows"]);
    check(&grid(|rows| rows.push(rows[0].clone())), &["1: the JSON array that starts on line 1 has 10 rows"]);
    check(&grid(|rows| rows[0] = "[1,2]".into()), &["2: row 1 has 2 cells"]);
    check(&grid(|rows| rows[2] = "[0,0,0,0,-1,0,0,0,0]".into()), &["4: item 5, `-1`, is neither"]);
    check("[\"$A\",\n\"oops\",\n\"$S\"]", &["$A", "2: the JSON has `\"oops\"` where", "3: 80 cells"]);
    check("{\n\"puzzle\": \"$A\"\n\"solution\": \"$FULL\"}", &["3: the JSON is malformed in column 1"]);
    check("[\n1,\n2,\n]", &["4: the JSON is malformed in column 1"]);
    check("[\n\"$A\",\n\"$B", &["3: the JSON that starts on line 1 is cut off"]);
    check("{\"puzzle\":\"$A\",\n{\"puzzle\":\"$B\"}", &["1: the JSON record is cut off", "$B"]);
    check("{\"puzzle\":null,\"counts\":{}}\n{\"a\":1}", &["1: the JSON", "2: the JSON holds no puzzle"]);
}

#[test]
fn xml_holds_puzzles_in_attributes_and_text() {
    check(
        "<opensudoku><name>2 games</name><game data=\"$0\"/>\n<game data='$B'></game></opensudoku>",
        &["$A", "$B"],
    );
    check("<?xml version=\"1.0\"?><a><!-- $B --><values>$A</values><solution>$FULL</solution></a>", &["$A"]);
}

#[test]
fn damaged_xml_is_named() {
    check(
        "<opensudoku>\n<game data=\"$A\"/>\n<game data=\"12",
        &["$A", "3: the XML is cut off inside `<game"],
    );
    check(
        "<opensudoku>\n<game data=\"$S\"/>\n<game/>",
        &["2: 80 cells", "3: the game's data", "3: the XML is cut off"],
    );
    check("<opensudoku>\n</game>", &["2: the XML is malformed"]);
    check("<opensudoku/>", &["1: the XML holds no puzzle"]);
    check("<!DOCTYPE html>\n<html></html>", &["1: the input is a web page"]);
}

#[test]
fn oversized_values_are_refused() {
    check(&format!("[{}0]", "0,".repeat(999)), &["1: 1000 cells"]);
    check(&format!(r#"{{"puzzle": "{}"}}"#, "1\\n".repeat(600_000)), &["1: the line is longer"]);
}

#[test]
fn deep_documents_are_refused() {
    check(
        &format!("{}\n$A", "[".repeat(100_000)),
        &["1: the JSON is nested deeper than the limit of 32", "$A"],
    );
    check(&"[\n".repeat(100), &["33: the JSON is nested deeper"]);
    check(&format!("<opensudoku>{}", "<a>".repeat(100)), &["1: the XML is nested deeper"]);
}
