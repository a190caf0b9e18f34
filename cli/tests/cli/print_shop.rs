//! Books and booklets against the limits of a print shop, as measured in the PDF.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::exact::Solutions;
use sudocube_core::variant::{RuleKind, fpuzzles};
use sudocube_core::{AnyBoard, Token};

use crate::book::small;
use crate::pdf::{Page, Pdf};
use crate::{EASY, folder, puzzles, run, run_in};

const INCH: f32 = 72.0;
const USUAL_MARGINS: Margins = Margins { inner: 0.75 * INCH, outer: 0.5 * INCH };

#[derive(Clone, Copy)]
struct Margins {
    inner: f32,
    outer: f32,
}

/// The book of a file `b.toml` among these, and its warnings.
pub fn printed(files: &[(&str, &str)]) -> (Pdf, String) {
    let folder = folder(files);
    let ran = run_in(folder.path(), &["book", "-q", "b.toml"], "");
    assert_eq!(ran.status, 0, "{ran:?}");
    (Pdf::new(std::fs::read(folder.path().join("b.pdf")).unwrap()), ran.err)
}

#[track_caller]
fn assert_within_limits(pdf: &Pdf, Margins { inner, outer }: Margins) {
    let pages = pdf.measures();
    for (page, number) in pages.iter().zip(1..) {
        let least = if number % 2 == 1 { [inner, outer, outer, outer] } else { [outer, inner, outer, outer] };
        assert!(page.margins.iter().zip(least).all(|(&own, least)| own >= least), "page {number}: {page:?}");
        assert!(page.smallest_type >= 7.0 && page.thinnest_line >= 0.75, "page {number}: {page:?}");
        assert!(page.lightest_grey <= 0.9 && !page.has_transparency, "page {number}: {page:?}");
    }
    // The measures are those of real ink, which comes close to the limits.
    assert!(pages.iter().any(|page| page.thinnest_line < 0.76));
    assert!(pages.iter().step_by(2).any(|page| page.margins[0] < inner + 2.0));
    for key in ["/Transparency", "/SMask", "/Outlines", "/Annots"] {
        assert!(!pdf.text.contains(key), "{key}");
    }
}

fn smallest_type(pdf: &Pdf) -> f32 {
    pdf.measures().iter().map(|page| page.smallest_type).fold(f32::INFINITY, f32::min)
}

pub fn text(pdf: &Pdf) -> String {
    pdf.pages().iter().flat_map(Page::texts).join(" ")
}

/// The value of `key` that a warning offers, as a line of a book's file.
fn offered(warnings: &str, key: &str) -> String {
    let (_, rest) = warnings.split_once(&format!("; {key} = ")).unwrap_or_else(|| panic!("{warnings}"));
    format!("{key} = {}", rest.split(' ').next().unwrap())
}

/// A puzzle for each kind of rule: its example, with all given but the first row and column.
fn every_kind_of_rule() -> Vec<Value> {
    let puzzle = |kind: &&RuleKind| {
        let example = kind.example().unwrap();
        let (Solutions::One(solution) | Solutions::Several(solution, _)) =
            example.solutions(&Token::NEVER)?
        else {
            return None;
        };
        let mut object = Value::Object(fpuzzles::with_notes(&example));
        for given in solution.iter().filter(|it| it.cell.row() > 0 && it.cell.column() > 0) {
            object["grid"][given.cell.row()][given.cell.column()] =
                json!({ "value": given.digit.value(), "given": true });
        }
        Some(object)
    };
    RuleKind::all().iter().map(|kind| puzzle(kind).unwrap_or_else(|| panic!("{}", kind.key()))).collect()
}

/// A puzzle with square boxes of this side, and all given but the first row and column. It may have a cage at the start of each row.
pub fn nearly_full(box_side: usize, has_cages: bool) -> String {
    let side = box_side * box_side;
    let digit = |row: usize, column: usize| (row % box_side * box_side + row / box_side + column) % side + 1;
    let cell = |row, column| {
        if row > 0 && column > 0 { json!({ "value": digit(row, column), "given": true }) } else { json!({}) }
    };
    let grid = (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect_vec()).collect_vec();
    let cages = (0..side).filter(|_| has_cages).map(|row| {
        let cells = [1, 2].map(|column| format!("R{}C{column}", row + 1));
        json!({ "cells": cells, "value": (digit(row, 0) + digit(row, 1)).to_string() })
    });
    json!({ "size": side, "grid": grid, "killercage": cages.collect_vec() }).to_string()
}

/// A classic puzzle with translucent colours, and text that is tiny or lies far outside.
fn decorated() -> Value {
    let cell = |symbol: char| {
        symbol
            .to_digit(10)
            .map_or(json!({ "c": "#ff0000" }), |digit| json!({ "value": digit, "given": true }))
    };
    let grid = EASY.chars().map(cell).collect_vec().chunks(9).map(<[_]>::to_vec).collect_vec();
    json!({
        "size": 9,
        "grid": grid,
        "line": [{ "lines": [["R1C1", "R5C5"]], "outlineC": "#00000080", "width": 0.6 }, { "lines": [["R9C1", "R5C5"]], "width": 0.01 }],
        "text": [{ "cells": ["R1C1"], "value": "a", "size": 0.1 }, { "cells": ["R0C9"], "value": "Far out" }],
    })
}

#[test]
fn the_example_book_keeps_the_limits_and_wastes_no_page() {
    let folder = folder(&[]);
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/book/book.toml");
    let ran = run_in(folder.path(), &["book", "-q", "-o", "b.pdf", example], "");
    assert!(ran.status == 0 && ran.err.is_empty(), "{ran:?}");
    let pdf = Pdf::new(std::fs::read(folder.path().join("b.pdf")).unwrap());
    assert_within_limits(&pdf, USUAL_MARGINS);
    assert!(!pdf.text.contains("/Creator"));

    let pages = pdf.pages();
    let has_board = |page: &Page| page.0.iter().any(|shown| shown.picture.is_some());
    // The last page may be there only to make their number even.
    assert!(pages.len() >= 24 && pages[3..pages.len() - 1].iter().all(has_board));
    let text = text(&pdf);
    for once in [
        "column and box holds each number from 1 to 9",
        "in a cage differ",
        "decimal number",
        "The time above",
    ] {
        assert_eq!(text.matches(once).count(), 1, "{once}");
    }
}

#[test]
fn every_kind_of_rule_and_the_largest_board_keep_the_limits() {
    let toml = "title = 'Jigsaws of Ångström'\ncolour = true\n\
        [[chapter]]\ntitle = 'Jumble'\nfile = 'kinds.txt'\n\
        [[chapter]]\ntitle = 'Large'\nfile = 'large.txt'\n\
        [[chapter]]\ntitle = 'Drawn'\nfile = 'drawn.txt'";
    let kinds = every_kind_of_rule();
    let large = [false, true].map(|has_cages| nearly_full(4, has_cages));
    let (pdf, warnings) = printed(&[
        ("b.toml", toml),
        ("kinds.txt", &kinds.iter().join("\n")),
        ("large.txt", &large.join("\n")),
        ("drawn.txt", &decorated().to_string()),
    ]);
    assert!(!warnings.contains("type of") && !warnings.contains("left out"), "{warnings}");
    assert_within_limits(&pdf, USUAL_MARGINS);
    let text = text(&pdf);
    // The examples of these have only some forms of their rule, and so get other words.
    let reworded = ["killercage", "ratio", "nonconsecutive"];
    for kind in RuleKind::all().iter().filter(|kind| !reworded.contains(&kind.key())) {
        let rules = kind.example().unwrap().rules().sentences();
        assert!(rules.iter().all(|rule| text.contains(rule)), "{}", kind.key());
    }
}

#[test]
fn in_black_ink_no_rule_names_a_colour_and_each_kind_of_line_has_its_own_look() {
    let toml =
        "title = 'T'\nsolutions = false\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'\nstrategy = 'basics'";
    let (pdf, warnings) = printed(&[("b.toml", toml), ("p.txt", &every_kind_of_rule().iter().join("\n"))]);
    assert!(!warnings.contains("colour"), "{warnings}");
    assert_within_limits(&pdf, USUAL_MARGINS);
    let text = text(&pdf);
    for look in ["double", "zigzag", "thick dashed", "triple", "ladder", "framed", "stitched", "wavy"] {
        assert_eq!(text.matches(&format!("{look} line")).count(), 1, "{look}: {text}");
    }
    let pages = pdf.pages();
    for letter in ["G", "R", "B"] {
        let drawn =
            pages.iter().flat_map(|page| &page.0).filter(|it| it.picture.is_some() && it.text == letter);
        assert!(drawn.count() == 2 && text.contains(&format!("a cell marked {letter} names")), "{letter}");
    }
}

#[test]
fn all_type_is_as_large_as_type_size_asks() {
    let toml = "title = 'T'\nsubtitle = 'S'\nimprint = 'I'\nseed = 1\ntrim = 'letter'\ntype_size = '16pt'\n\
        [[chapter]]\ntitle = 'Pairs'\ntext = 'Words.'\ncount = 1\ntechnique = 'NakedPair'\n\
        [[chapter]]\ntitle = 'Cages'\nfile = 'p.txt'\n";
    let puzzles = nearly_full(3, true) + "\n" + &small(json!({ "ruleset": "Mind the gap." }));
    let (pdf, warnings) = printed(&[("b.toml", toml), ("p.txt", &puzzles)]);
    assert!(smallest_type(&pdf) >= 16.0 && !warnings.contains(" pt"), "{warnings}");
    assert_within_limits(&pdf, USUAL_MARGINS);
    let (_, warnings) = printed(&[("b.toml", &format!("{toml}per_page = 4")), ("p.txt", &puzzles)]);
    assert!(warnings.contains("type_size asks for 16 pt; per_page = 1 gives that"), "{warnings}");
}

#[test]
fn lessons_keep_the_limits_and_lose_their_pencil_marks_only_where_those_cannot() {
    let toml = "title = 'T'\nseed = 1\n\
        [[chapter]]\ntitle = 'Chains'\ncount = 1\ntechnique = 'Skyscraper'\n\
        [[chapter]]\ntitle = 'Cages'\nfile = 'p.txt'\ntechnique = 'FullHouse'\ngrade = 'Easy'\n";
    let (pdf, warnings) = printed(&[("b.toml", toml), ("p.txt", &nearly_full(3, true))]);
    assert!(!warnings.contains("pencil marks"), "{warnings}");
    assert_within_limits(&pdf, USUAL_MARGINS);

    let large = nearly_full(4, false);
    let chapter =
        "title = 'T'\n[[chapter]]\ntitle = 'Large'\nfile = 'p.txt'\ntechnique = 'FullHouse'\ngrade = 'Easy'";
    let (pdf, warnings) = printed(&[("b.toml", chapter), ("p.txt", &large)]);
    assert_within_limits(&pdf, USUAL_MARGINS);
    let larger = format!("{}\n{chapter}", offered(&warnings, "trim"));
    let (pdf, warnings) = printed(&[("b.toml", &larger), ("p.txt", &large)]);
    assert!(!warnings.contains("pencil marks") && smallest_type(&pdf) >= 7.0, "{warnings}");
}

#[test]
fn small_type_gets_a_warning_with_a_value_that_mends_it() {
    let killer = nearly_full(3, true);
    let large = nearly_full(4, true);
    for (line, key, puzzles) in [
        ("per_page = 9", "per_page", &killer),
        ("solutions_per_page = 12", "solutions_per_page", &large),
        ("trim = '4x6in'", "trim", &large),
    ] {
        let book = |line: &str| {
            let toml = format!("title = 'T'\n{line}\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'");
            printed(&[("b.toml", &toml), ("p.txt", puzzles)])
        };
        let (pdf, warnings) = book(line);
        let measured = format!("have type of {:.1} pt", (smallest_type(&pdf) * 10.0).floor() / 10.0);
        assert!(
            warnings.contains(&format!("b.toml:2: {key}: ")) && warnings.contains(&measured),
            "{warnings}"
        );
        let (pdf, warnings) = book(&offered(&warnings, key));
        assert!(smallest_type(&pdf) >= 7.0 && !warnings.contains("type of"), "{warnings}");
    }
}

#[test]
fn the_inner_margin_grows_with_the_pages_unless_it_is_set() {
    let puzzles = puzzles(150);
    let book = |keys: &str| {
        let toml = format!(
            "title = 'T'\nsolutions = false\nper_page = 1\n{keys}\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'\nstrategy = 'basics'"
        );
        printed(&[("b.toml", &toml), ("p.txt", &puzzles)])
    };
    // A quarter of an inch more would be 0.45 in.
    let (pdf, warnings) = book("margin = '0.2in'");
    assert_within_limits(&pdf, Margins { inner: 0.5 * INCH, outer: 0.2 * INCH });
    assert_eq!(warnings, "warning: b.toml:4: margin: a print shop needs at least margin = \"0.25in\"\n");
    let (_, warnings) = book("inner_margin = '0.4in'");
    assert!(
        warnings
            .contains("4: inner_margin: for 154 pages, a print shop needs at least inner_margin = \"0.5in\"")
    );
}

#[test]
fn a_thin_book_an_odd_size_and_prose_with_a_colour_get_warnings() {
    let puzzle = small(json!({ "ruleset": "Mind the purple cells." }));
    let toml = "title = 'T'\ntrim = '9x9in'\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'";
    let (_, warnings) = printed(&[("b.toml", toml), ("p.txt", &puzzle)]);
    for warning in
        ["has 6 pages, and a print shop binds at least 24", "2: trim: a print shop takes", "name the colour"]
    {
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn bookmarks_links_and_metadata_come_on_request() {
    let (pdf, _) = printed(&[(
        "b.toml",
        "title = 'T'\nbookmarks = true\nseed = 1\n[[chapter]]\ntitle = 'C'\ncount = 1",
    )]);
    assert!(["/Outlines", "/Annots", "/Creator"].iter().all(|key| pdf.text.contains(key)));
}

#[test]
fn a_booklet_keeps_the_same_limits_unless_it_is_told_to_crowd_its_pages() {
    let large = nearly_full(4, true);
    let batch = format!("{large}\n{}\n{EASY}\n", decorated());
    let pdf = Pdf::of(Path::new("."), &["rate", "-f", "pdf"], &batch);
    assert_within_limits(&pdf, Margins { inner: 46.0, outer: 46.0 });
    assert!(!pdf.text.contains("/Creator") && !pdf.text.contains("/Title"));
    let ran = run(&["rate", "-f", "pdf", "--per-page", "6"], batch);
    assert!(ran.status == 0 && ran.err.contains("; --per-page 2 keeps it to 7 pt"), "{}", ran.err);
}
