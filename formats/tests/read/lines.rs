//! A puzzle to a line, alone or in a table.

use itertools::Itertools;
use sudocube_formats::{is_puzzle_like, read_board};

use crate::{A, FULL, board, check, entries, fill, rows};

#[test]
fn any_blank_will_do() {
    for blank in ["0", "_", "*", "-", "x", "X", "?", "·", "□", "０", "–"] {
        check(&A.replace('.', blank), &["$A"]);
    }
    check(&A.replace("...", "…"), &["$A"]);
}

#[test]
fn a_puzzle_is_found_among_other_text() {
    for line in [
        "  $A  ",
        "'$0",
        "=\"$0\"",
        "\"$A\",",
        "[code]$A[/code]",
        "<pre>$A</pre>",
        "- `$A`",
        "\u{a0}$A\u{200b}",
        "\x1b[1m$A\x1b[0m",
        "[12] $A",
        "Try this one: $A (took me 20 minutes)",
        "https://example.org/play/$0?level=2",
        "1234567890123456789012345678901234567890 $0 2.3",
        "$A,$FULL",
        "$FULL $A",
        "$A $A stuck",
    ] {
        check(line, &["$A"]);
    }
}

#[test]
fn cells_may_be_set_apart() {
    for (template, blank, between) in [
        ("@@@@@@@@@", ".", " "),
        ("@@@@@@@@@", "0", "/"),
        ("@@@@@@@@@", "0", ","),
        ("@@@ @@@ @@@", "0", " "),
        ("@ @ @ @ @ @ @ @ @", ".", " "),
        ("@,@,@,@,@,@,@,@,@", "", ","),
    ] {
        check(&rows(&A, template, blank).join(between), &["$A"]);
    }
    check(
        &format!("{} {}", &A[..8], A.as_bytes()[8..].chunks(10).map(String::from_utf8_lossy).join(" ")),
        &["1: "],
    );
}

#[test]
fn labels_are_the_users_own_text() {
    for (text, label) in [
        ("$A", None),
        ("$A 2.6/1.5/1.5", Some("2.6/1.5/1.5")),
        ("$A # hard ", Some("hard")),
        ("17: $A\t第１問", Some("17 第１問")),
        ("$A,$FULL", None),
        ("$A [url=x]y[/url] <b>z</b>", Some("[url=x]y[/url] <b>z</b>")),
        ("[code]$A[/code] Monday", Some("Monday")),
        ("Monday\n$A", Some("Monday")),
        ("$A =1+2\x07", Some("=1+2")),
        ("name,puzzle\n\"a, \"\"b\"\"\",$A", Some("a, \"b\"")),
        ("puzzle,label\n$A,'=1+2", Some("=1+2")),
        (r#"{"puzzle": "$A", "title": "caf\u00e9"}"#, Some("café")),
    ] {
        assert_eq!(entries(fill(text))[0].label(), label, "{text}");
    }
}

#[test]
fn several_puzzles_on_a_line_are_all_read() {
    check("$A $B", &["$A", "$B"]);
    check("$A $B $A $A", &["$A", "$B", "$A", "$A"]);
    check("$B,$S", &["$B", "1: 80 cells"]);
}

#[test]
fn a_damaged_line_is_named_and_the_rest_is_read() {
    let stray = format!("é {}k{}", &A[..40], &A[41..]);
    for (line, cause) in [
        ("$S", "80 cells where 81 are needed"),
        ("$A.", "82 cells"),
        ("$S,$FULL", "80 cells"),
        (&stray, "'k' in column 43 is neither"),
        ("5.3007E+80", "`5.3007E+80` is a puzzle that a spreadsheet has rounded"),
        (&"10".repeat(39), "78 cells where 81 are needed (a spreadsheet may have dropped leading zeros)"),
        (&A[..20], "20 cells"),
        ("1.3..4.22.4..3.1", "the puzzle is a 4x4"),
        (&"A.3.".repeat(64), "256 cells make a 16x16 puzzle"),
        (&A.repeat(9)[1..], "728 characters"),
        (&FULL.repeat(9), "2 in column 1 stands where the pencil marks of r1c1 have 1"),
        (":0000:x:$A:12::", "the deleted candidate `12`"),
        (&format!("https://example.org/sudoku?p={}", "0a1b".repeat(40)), "the link packs"),
        (&"AB..C..D.".repeat(9), "'A' in column 1"),
        (&"A..D".repeat(9), "the puzzle is a 6x6"),
        (&". 15 . 3 ".repeat(64), "the puzzle is a 16x16"),
        ("nonsense", "`nonsense` is no puzzle"),
        ("12345", "`12345` is no puzzle"),
    ] {
        check(&format!("$A\n{line}\n$B"), &["$A", &format!("2: {cause}"), "$B"]);
    }
}

#[test]
fn titles_and_what_solvers_print_are_passed_over() {
    check("$A\nThe solution is unique.\n$B", &["$A", "$B"]);
    assert_eq!(entries(fill("$A\nDifficulty: Easy\n$B"))[1].label(), None);
    check("2\n$A\n$B", &["$A", "$B"]);
    check("Easy\n$A\nHard\n$B\nThanks!", &["$A", "$B"]);
    check("$A\nGivens: 24\nUnique\n$B", &["$A", "$B"]);
    check("$A\n   Hidden Single r1c2=3\n$B", &["$A", "$B"]);
    check(&format!("# $A\n// $A\n{}\n$B\n\nAny hints?", "-".repeat(81)), &["$B"]);
}

#[test]
fn a_header_picks_the_column() {
    check("puzzle,solution,cells\n1,$FULL,$A\n2,$FULL,$B", &["$A", "$B"]);
    check("board,puzzle\n$B,$A", &["$A"]);
    check("sep=;\nid;Solutions;Quizzes\n1;$FULL;$0\n;;\nid;Solutions;Quizzes\n2;$FULL;$B", &["$A", "$B"]);
    check("puzzle,note\n$A,\"two\nlines\"\n$B,", &["$A", "$B"]);
    check(&format!("id,grid\n1,\"{}\"", rows(&A, "@@@@@@@@@", ".").join("\n")), &["$A"]);
    check("puzzle,solution\n,$FULL\n$A,$FULL", &["2: the column `puzzle` holds nothing", "$A"]);
    check("puzzle,note\n$A,\"open\n$B,\"x\"", &["2: a quote runs on"]);
    check("puzzle,note\n$A,\"open", &["2: a quote opens here"]);
}

#[test]
fn a_library_line_keeps_entries_and_deletions() {
    let line = format!(":0000:x:+{}{}:512 623::", &FULL[..1], ".".repeat(80));
    assert_eq!(format!("{:?}", board(&line)), line);
    assert_eq!(board(&format!("case 7 {line}")), board(&line));
}

#[test]
fn clashing_givens_make_a_broken_board() {
    let line = format!("11{}", ".".repeat(79));
    assert!(board(&line).is_broken());
    assert_eq!(board(&line).to_string(), line);
}

#[test]
fn one_wants_exactly_one() {
    let cause = |text| read_board(&fill(text)).unwrap_err().to_string();
    assert_eq!(cause("$A\n$B"), "several puzzles where one is needed");
    assert_eq!(cause("$A\n$S"), "line 2: 80 cells where 81 are needed");
    assert_eq!(cause("$S"), "80 cells where 81 are needed");
}

#[test]
fn a_mistyped_puzzle_is_told_from_a_file_name() {
    assert!(
        ["$A", "$S", "$Sk", ":0000:x:$A:::", "1..2....3", "1234\n3412"]
            .iter()
            .all(|it| is_puzzle_like(&fill(it)))
    );
    assert!(!["puzzles.txt", "../../17.txt", "2024-03-05.sdk", "17", ".."].into_iter().any(is_puzzle_like));
}
