//! What the text around a puzzle means: variants, solutions, links and our own results.

use sudocube_formats::is_puzzle_like;

use crate::writers::{bordered, grid, solo, solution};
use crate::{A, B, check, entries, fill, outcome};

fn labels(text: &str) -> Vec<String> {
    entries(fill(text)).iter().map(|entry| entry.label().unwrap_or_default().to_owned()).collect()
}

/// `$A` without its first band, which leaves it many classic solutions.
fn loose() -> String {
    ".".repeat(27) + &A[27..]
}

#[test]
fn a_variant_is_refused_by_name() {
    let regions: String = (1..=9).map(|region| region.to_string().repeat(9)).collect();
    let regions = regions.replacen("12", "21", 1);
    for (text, name) in [
        ("Sudoku X\n$A", "Sudoku X"),
        ("$A X-Sudoku 12", "Sudoku X"),
        ("Killer $A", "killer"),
        ("Daily Jigsaw No. 4\nby Ann\n$A", "jigsaw"),
        ("# Anti-Knight Sudoku\n$A", "anti-knight"),
        (&format!("Windoku\n{}", bordered(&A)), "Windoku"),
        (&format!("{} Diagonal", loose()), "Sudoku X"),
        (&format!("$A {regions}"), "jigsaw"),
        ("https://www.sudokuwiki.org/SudokuX.aspx?bd=$0", "diagonal+"),
        ("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=$0", "jigmap"),
        ("https://www.sudokuwiki.org/killersudoku.aspx?bd=$FULL,$0$0", "cage"),
        ("https://example.org/play?variant=x&p=$0", "Sudoku X"),
        (&format!("3x3x:{}", solo(&A)), "diagonal+"),
        ("3x3k:zzzc,__a,3_4", "cages"),
        ("9j:zzzc,cgb_", "regions"),
        ("2x3:a2c4c3_2b5a4d6a5b6_2c5c1a", "6x6"),
        ("puzzle,type\n$A,killer", "killer"),
        (r#"{"puzzle": "$A", "variant": "x"}"#, "Sudoku X"),
        (r#"{"title": "Jigsaw Sudoku", "puzzles": ["$A"]}"#, "jigsaw"),
        ("- puzzle: $A\n  type: killer", "killer"),
        ("<opensudoku><name>Killer Sudoku</name><game data=\"$0\"/></opensudoku>", "killer"),
    ] {
        let found: Vec<String> = entries(fill(text)).iter().map(outcome).collect();
        assert!(found.len() == 1 && found[0].contains(name), "{text} gave {found:?}");
    }
    let list = format!("Sudoku X\n{0}\n{0}\nOthers\n{0}", loose());
    check(&list, &["2: the text with", "3: the puzzle has no single", &loose()]);
}

#[test]
fn an_innocent_label_is_no_variant() {
    for label in ["Grid X1", "Sudoku X-Wing", "Sudoku 9 x 9", "diagonal symmetry", "Sudoku X1"] {
        check(&format!("{} {label}", loose()), &[&loose()]);
    }
    for label in ["Killer Application", "The Killer", "Puzzle X", "diagonal", "Classic, not killer Sudoku"] {
        check(&format!("$A {label}\n\n{label}\n$B"), &["$A", "$B"]);
    }
}

#[test]
fn a_link_without_a_puzzle_is_reported() {
    for (link, cause) in [
        ("https://sudokupad.app/abcdefghij", "the link is a short one"),
        ("Try [this](https://f-puzzles.com/?id=yx3k) one", "the link is a short one"),
        ("https://tinyurl.com/abc", "the link is a short one"),
        ("https://www.websudoku.com/?level=4&set_id=12345", "the link is a short one"),
        (&format!("sudokupad.app/fpuzzles{}", "N4IgzglgXg".repeat(9)), "link: its puzzle is cut short"),
        ("3x3#12345", "the id holds only a random seed"),
    ] {
        check(&format!("Monday\n$A\n{link}\n$B"), &["$A", &format!("3: {cause}"), "$B"]);
    }
    check("https://www.sudokuwiki.org/X_Wing_Strategy\n$A", &["$A"]);
    check("$A https://sudokupad.app/abcdefghij", &["$A"]);
    check("https://example.org/", &["1: the link holds no puzzle"]);
    assert!(["https://example.org/", "sudokupad.app/abc", "3x3:a2b"].into_iter().all(is_puzzle_like));
}

#[test]
fn a_solution_that_is_called_so_is_no_puzzle() {
    let full = solution(&A);
    check(&format!("Puzzle: $A\nSolution: {full}\nPuzzle: $B"), &["$A", "$B"]);
    check(&format!("answer: {full}\npuzzle: $A"), &["$A"]);
    check(&format!("{}\n\nSolution:\n{}", bordered(&A), bordered(&full)), &["$A"]);
    check(&format!("Solution 1\n{full}\nSolution 2\n$FULL"), &[&full, "$FULL"]);
    check(&format!(r#"{{"y": "{full}", "x": "$A"}}"#), &["$A"]);
    assert_eq!(
        labels("- puzzle: $A\n  name: one\n- id: 2\n  name: two\n  level: 3\n  puzzle: $B"),
        ["one", "two"]
    );
}

#[test]
fn our_results_are_no_labels() {
    for result in [
        "  solved: rating 7.8, pearl 1.2, diamond 1.2, grade Hard",
        "  stuck with 40 cells empty: rating 2.6, pearl 1.2, diamond 1.2",
        "  ambiguous: several solutions: two of them differ in 4 cells, r12c45",
        "  limit: the time limit ran out",
        " solved 7.8/1.2/1.2 Hard",
        " stuck 2.6 solved 7.1",
        " 1",
        " 2+",
        " 0  1 stands twice in row 1, at r1c1 and r1c2",
        " XWing r12c4<>4",
        " HiddenSingle look at box 2",
        " none",
    ] {
        assert_eq!(labels(&format!("$A{result}\n  $B{result}")), ["", ""], "{result}");
    }
    assert_eq!(
        labels("$A  solved: rating 1.2, pearl 1.2, diamond 1.2  # solved: it # twice"),
        ["solved: it # twice"]
    );
    assert_eq!(labels("$A solved by Ann\n$A XWing\n$0 1\n$A 17"), ["solved by Ann", "XWing", "1", "17"]);
    assert_eq!(labels("$A 1\n$B 2\n$A 3"), ["", "2", "3"]);
}

#[test]
fn a_trace_is_its_puzzle() {
    let verdict = "solved: rating 1.2, pearl 1.2, diamond 1.2";
    let trace = |puzzle: &str| {
        format!("{puzzle}\n\nHiddenSingle  r1c4=1  why\n\n{}\n\n{verdict}\n\n", bordered(&solution(puzzle)))
    };
    let text = format!("# Monday\n{}{}", trace(&A), trace(&B));
    check(&text, &["$A", "$B"]);
    assert_eq!(labels(&text.repeat(50)), ["Monday", ""].repeat(50));
}

#[test]
fn what_is_left_of_a_puzzle_is_reported() {
    let cut = format!("12000006000140{}", "0".repeat(67));
    check(&format!("{cut}\n$A"), &["1: a spreadsheet took the puzzle for a number", "$A"]);
    check(&format!("{}.", &fill("$0")[1..]), &["1: 80 cells where 81 are needed: the last `.`"]);
    check(&format!("Monday\n$A\nTuesday {}", &B[..25]), &["$A", "3: 25 cells"]);
    let letters = grid(&B, "@@@@@@@@@", ".").replace(|it: char| it.is_ascii_digit(), "A");
    let latex = grid(&B, r"@ & @ & @ & @ & @ & @ & @ & @ & @ \\ \hline", "");
    let hashes = grid(&B, "@ @ @ @ @ @ @ @ @", "#");
    let forum = grid(&B, &"[td]@[/td]".repeat(9), "");
    for rows in [letters, latex, hashes, forum] {
        assert!(
            entries(format!("{}\n\n{rows}", bordered(&A))).iter().any(|it| it.board().is_err()),
            "{rows}"
        );
    }
    let first_row = format!("123456789{}", "0".repeat(72));
    check(&first_row, &[&first_row.replace('0', ".")]);
}

#[test]
fn banners_and_remarks_beside_rows_are_passed_over() {
    check(&format!("{}\n#1 $A", ";".repeat(100)), &["$A"]);
    for remark in ["[stuck]", "-> here", "← I am stuck", "; note"] {
        check(&format!("{} {remark}", grid(&A, "@ @ @ | @ @ @ | @ @ @", ".")), &["$A"]);
    }
}

#[test]
fn a_web_page_is_read_as_it_shows() {
    let rows = grid(&A, &format!("<TR>\n{}", "<td class=c><input value='@'>\n".repeat(9)), "");
    let page = format!(
        "<!DOCTYPE html>\n<html><script>\nif (a<b) {{}}\n</script><h1>Monday</h1><table>{rows}</table><pre>$B</pre></html>"
    );
    check(&page, &["$A", "$B"]);
    assert_eq!(labels(&page)[0], "Monday");
}
