//! `book`.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::{Board, Shuffle, exact};

use crate::pdf::{Page, Pdf};
use crate::print_shop::printed;
use crate::{EASY, HARD, MEDIUM, folder, run, run_in};

pub fn book(toml: &str, more: &[&str]) -> Pdf {
    let folder = folder(&[("b.toml", toml)]);
    Pdf::of(folder.path(), &[&["book", "b.toml", "-o", "-"], more].concat(), "")
}

/// The pages of a chapter, or those of the solutions that start with it.
pub fn headed<'a>(pages: &'a [Page], heading: &[&str]) -> Vec<&'a Page> {
    let has_heading = |page: &&Page| page.texts().get(1..=heading.len()) == Some(heading);
    pages.iter().filter(has_heading).collect()
}

fn puzzles_of(pages: &[Page], chapter: &str) -> Vec<String> {
    headed(pages, &[chapter]).iter().flat_map(|page| page.boards(9, false)).collect()
}

const TWO_GRADES: &str = "title = 'T'\nseed = 1\nfirst_number = 41\n\
    [[chapter]]\ntitle = 'One'\ncount = 3\ngrade = 'Easy'\nshow_ratings = false\n\
    [[chapter]]\ntitle = 'Two'\ncount = 2\ngrade = 'Medium'\n";

#[test]
fn contents_lead_to_chapters_whose_puzzles_have_their_grade_and_their_solution() {
    let pages = book(TWO_GRADES, &[]).pages();
    assert_eq!((pages.len(), pages[0].texts(), pages[1].texts()), (8, vec!["T"], vec![]));
    let contents = pages[2].texts().join("|");
    assert!(contents.starts_with("3|Contents|Puzzles|Page|One|41–43|4|Two|44–45|6|Solutions|7|How to play"));
    assert_eq!(pages[3].texts(), ["4", "One", "41", "Easy", "42", "Easy"]);
    assert_eq!(pages[6].texts(), ["7", "Solutions", "One", "41", "42", "43", "Two", "44", "45"]);
    let puzzles = [puzzles_of(&pages, "One"), puzzles_of(&pages, "Two")].concat();
    assert_eq!(puzzles, pages[6].boards(9, false));
    let human = sudocube::strategy("human").unwrap();
    let grades = ["Easy", "Easy", "Easy", "Medium", "Medium"];
    for ((puzzle, solution), grade) in puzzles.iter().zip(pages[6].boards(9, true)).zip_eq(grades) {
        let report = human.rate(&puzzle.parse().unwrap());
        assert_eq!((report.grade.as_deref(), report.board.to_string()), (Some(grade), solution));
        assert!(grade == "Easy" || pages[5].texts().contains(&&*report.rating.to_string()));
    }
}

#[test]
fn on_request_each_part_opens_on_a_right_hand_page() {
    let pages = book(&format!("open_right = true\n{TWO_GRADES}"), &[]).pages();
    assert_eq!(pages[2].texts()[4..12], ["One", "41–43", "5", "Two", "44–45", "7", "Solutions", "9"]);
    assert_eq!([4, 6, 8].map(|index| pages[index].texts()[1]), ["One", "Two", "Solutions"]);
}

#[test]
fn new_puzzles_rise_in_effort_and_those_of_a_file_only_on_request() {
    let effort = sudocube::strategy("effort").unwrap();
    let tenths = |puzzle: &String| effort.rate(&puzzle.parse().unwrap()).rating.tenths();
    let pages = |keys: &str, chapter: &str, file: &str| {
        let toml = format!("title = 'T'\nseed = 1\n{keys}\n[[chapter]]\ntitle = 'C'\n{chapter}");
        printed(&[("b.toml", &toml), ("p.txt", file)]).0.pages()
    };
    let as_made = puzzles_of(&pages("sort = false", "count = 8", ""), "C");
    let rising = as_made.iter().cloned().sorted_by_key(tenths).collect_vec();
    assert_ne!(as_made, rising);
    let timed = pages("show_minutes = true\nshow_ratings = false", "count = 8", "");
    assert_eq!(puzzles_of(&timed, "C"), rising);
    let minutes = timed.iter().flat_map(Page::texts).filter(|text| text.ends_with(" min")).collect_vec();
    assert_eq!(minutes, rising.iter().map(|it| format!("{} min", (tenths(it) + 5) / 10)).collect_vec());
    assert_eq!(puzzles_of(&pages("", "file = 'p.txt'", &as_made.join("\n")), "C"), as_made);
    assert_eq!(puzzles_of(&pages("sort = true", "file = 'p.txt'", &as_made.join("\n")), "C"), rising);

    let small = pages("", "count = 12\nsize = 6", "");
    let small = headed(&small, &["C"]).iter().flat_map(|page| page.boards(6, false)).join("\n");
    let runs = run(&["rate", "-s", "human", "-f", "json", "--rules", "6x6"], small).records();
    let ratings = runs.iter().map(|run| run["rating"].as_f64().unwrap()).collect_vec();
    assert!(ratings.is_sorted() && ratings[0] < ratings[11], "{ratings:?}");
}

#[test]
fn ratings_are_explained_at_the_front_or_by_chapter_if_they_differ() {
    let pages = book(TWO_GRADES, &[]).pages();
    assert!(pages[2].texts().join(" ").contains("its hardest step, on the scale of the program Sudocube"));
    let other = "[[chapter]]\ntitle = 'Three'\ncount = 1\nstrategy = 'explainer'";
    let pages = book(&format!("{TWO_GRADES}{other}"), &[]).pages();
    let opening = |title| headed(&pages, &[title])[0].texts().join(" ");
    assert!(!opening("Contents").contains("scale") && !opening("One").contains("scale"));
    assert!(opening("Two").contains("program Sudocube") && opening("Three").contains("Sudoku Explainer"));
}

/// A 4×4 with these further keys, whose first row is empty.
pub fn small(more: Value) -> String {
    let row = |digits: [u8; 4]| digits.map(|digit| json!({ "value": digit, "given": true }));
    let mut puzzle = json!({ "size": 4, "grid": [[{}, {}, {}, {}], row([3, 4, 1, 2]), row([2, 1, 4, 3]), row([4, 3, 2, 1])] });
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    format!("{puzzle}\n")
}

#[test]
fn prose_and_rules_of_its_own_stand_below_their_puzzle() {
    let cage = json!([{ "cells": ["R1C1", "R1C2"], "value": "3" }]);
    let long = format!("{}end.", "Ever so long. ".repeat(400));
    let file =
        small(json!({ "killercage": cage, "ruleset": "Mind the gap." })) + &small(json!({ "ruleset": long }));
    let (pdf, _) =
        printed(&[("b.toml", "title = 'T'\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'"), ("p.txt", &file)]);
    let text = pdf.pages().iter().flat_map(Page::texts).join(" ");
    assert!(text.contains("1 Easy Mind the gap. A dashed outline marks a cage."), "{text}");
    assert_eq!([text.matches("long.").count(), text.matches("marks a cage").count()], [400, 1]);
    assert!(pdf.measures().iter().all(|page| page.margins.iter().all(|&margin| margin >= 36.0)));
    let booklet = Pdf::of(Path::new("."), &["rate", "-f", "pdf"], &file).pages();
    assert!(booklet[0].texts().contains(&"Mind the gap."));
}

#[test]
fn every_fixed_word_is_listed_and_can_be_replaced() {
    let toml = "title = '@'\nseed = 1\nshow_minutes = true\n\
        [[chapter]]\ntitle = '@'\ncount = 1\ntechnique = 'NakedPair'\n\
        [[chapter]]\ntitle = '@'\ncount = 1\nsize = 6\nrules = 'antiknight'\n\
        [[chapter]]\ntitle = '@'\ncount = 1\nsize = 6\nrules = 'antiknight'\n";
    let folder = folder(&[("b.toml", toml)]);
    let table = run_in(folder.path(), &["book", "--list-words", "b.toml"], "").out;
    assert!(table.contains("\"The rules are on page {page}.\" = ") && !folder.path().join("b.pdf").exists());
    let translated = table.lines().filter_map(|line| line.split_once("\" = \"")).map(|(english, _)| {
        let placeholder = ["{page}", "{minutes}"].into_iter().find(|name| english.contains(name));
        format!("{english}\" = 'ж{}'\n", placeholder.unwrap_or_default())
    });
    let words = format!("[words]\n{}Medum = 'ж'", translated.format(""));
    let (pdf, warnings) = printed(&[("b.toml", &format!("{toml}{words}"))]);
    let text = pdf.pages().iter().flat_map(|page| &page.0).map(|shown| &shown.text).join(" ");
    assert!(text.contains('ж') && !text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
    assert_eq!(warnings.matches("no fixed text").count(), 1);
    assert!(warnings.contains("no fixed text \"Medum\"; did you mean 'Medium'"), "{warnings}");
}

#[test]
fn a_seed_gives_the_same_book_and_a_chapter_keeps_its_puzzles_when_others_change() {
    let one = book(TWO_GRADES, &["-j", "1"]);
    assert!(one.text == book(TWO_GRADES, &["-j", "3"]).text);
    let puzzles = puzzles_of(&one.pages(), "Two");
    assert_ne!(puzzles, puzzles_of(&book(TWO_GRADES, &["--seed", "2"]).pages(), "Two"));
    let alone =
        "title = 'U'\nseed = 1\ntrim = 'a4'\n[[chapter]]\ntitle = 'Renamed'\ncount = 2\ngrade = 'Medium'";
    assert_eq!(puzzles, puzzles_of(&book(alone, &[]).pages(), "Renamed"));
}

#[test]
fn chapters_with_one_seed_share_no_twins() {
    let chapter =
        |grade| format!("[[chapter]]\ntitle = '{grade}'\ncount = 10\ngrade = '{grade}'\nseed = 5\n");
    let grades = ["Easy", "Medium", "Hard"];
    let most_shared = |puzzles: Vec<String>| {
        let puzzles = puzzles.iter().map(|it| it.parse::<Board>().unwrap()).collect_vec();
        assert_eq!(puzzles.len(), 30);
        puzzles.iter().tuple_combinations().map(|(a, b)| (*a.placed() & *b.placed()).len()).max().unwrap()
    };
    let pages = book(&format!("title = 'T'\n{}", grades.map(chapter).concat()), &[]).pages();
    assert!(most_shared(grades.iter().flat_map(|grade| puzzles_of(&pages, grade)).collect()) <= 13);
}

#[test]
fn a_file_loses_only_equivalent_puzzles_with_a_warning_and_can_be_chosen_from() {
    let easy: Board = EASY.parse().unwrap();
    let solution = Board::from_givens(exact::solutions(&easy).unique().unwrap()).to_string();
    let fuller = format!("{}{}", &solution[..2], &EASY[2..]);
    let [shuffled, disguised] = [easy, fuller.parse().unwrap()].map(|it| Shuffle::from_seed(1).apply(&it));
    let stock = format!("{EASY} # Monday\n{shuffled}\n{fuller}\n{disguised}\n{MEDIUM}\n");
    let toml = "title = 'T'\nshow_labels = true\n[[chapter]]\ntitle = 'Chosen'\nfile = 'p.txt'\ngrade = 'Medium'\n\
                [[chapter]]\ntitle = 'Rest'\nfile = 'p.txt'";
    let folder = folder(&[("b.toml", toml), ("p.txt", &stock)]);
    let ran = run(&["book", folder.path().join("b.toml").to_str().unwrap()], "");
    assert!(ran.status == 0 && ran.err.contains("3 puzzles") && !ran.err.contains("seed "), "{ran:?}");
    for line in [2, 4, 5] {
        assert!(ran.err.contains(&format!(":{line} is left out, since it is equivalent")), "{}", ran.err);
    }
    let pages = Pdf::new(std::fs::read(folder.path().join("b.pdf")).unwrap()).pages();
    assert_eq!(puzzles_of(&pages, "Chosen"), [MEDIUM]);
    assert_eq!(puzzles_of(&pages, "Rest"), [EASY, &fuller]);
    assert!(headed(&pages, &["Rest"])[0].texts().contains(&"Monday"));
}

#[test]
fn variants_with_one_solution_and_the_same_givens_are_kept_if_their_clues_differ() {
    let cage =
        |cells: [&str; 2], total: &str| small(json!({ "killercage": [{ "cells": cells, "value": total }] }));
    let plain = small(json!({}));
    let different = [
        plain.clone(),
        cage(["R1C1", "R1C2"], "3"),
        cage(["R1C1", "R2C1"], "4"),
        cage(["R1C2", "R1C3"], "5"),
        small(json!({ "thermometer": [{ "lines": [["R1C1", "R1C2"]] }] })),
        small(json!({ "odd": [{ "cell": "R1C1" }] })),
    ];
    let mut mirrored: Value = serde_json::from_str(&cage(["R1C3", "R1C4"], "3")).unwrap();
    mirrored["grid"].as_array_mut().unwrap().iter_mut().for_each(|row| row.as_array_mut().unwrap().reverse());
    let renamed = plain.replace(":1", ":x").replace(":2", ":1").replace(":x", ":2");
    let file = format!("{}{mirrored}\n{renamed}", different.concat());
    let (_, warnings) =
        printed(&[("b.toml", "title = 'T'\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'"), ("p.txt", &file)]);
    let left_out =
        warnings.lines().filter_map(|line| line.strip_prefix("warning: b.toml:4: file: ")).collect_vec();
    let line = |own, other| format!("p.txt:{own} is left out, since it is equivalent to p.txt:{other}");
    assert_eq!(left_out, [line(7, 2), line(8, 1)]);
}

#[test]
fn a_teaching_chapter_explains_its_technique_and_its_answers_show_it() {
    let toml = "title = 'T'\nseed = 1\n[[chapter]]\ntitle = 'Pairs'\ncount = 2\ntechnique = 'NakedPair'";
    let pdf = book(toml, &[]);
    let (pages, human) = (pdf.pages(), sudocube::strategy("human").unwrap());
    let opening = pages[3].texts().join(" ");
    assert!(
        opening.contains("Find two cells of a row, column or box")
            && opening.contains("So remove")
            && !opening.contains("Scans")
    );
    assert!(pages[3].0.iter().any(|shown| shown.picture.is_some() && shown.size < 20.0), "no pencil marks");
    let answers = headed(&pages, &["Solutions", "Pairs"]).iter().flat_map(|page| page.texts()).join(" ");
    let mut puzzles = puzzles_of(&pages, "Pairs");
    let example = puzzles.remove(0);
    assert!(puzzles.len() == 2 && !puzzles.contains(&example));
    for puzzle in puzzles {
        let mut board: Board = puzzle.parse().unwrap();
        let report = human.solve(&board);
        let key = report.steps.iter().position(|it| it.step.technique == "NakedPair").unwrap();
        report.steps[..key].iter().for_each(|it| board.apply(&it.step.effect));
        assert_eq!(report.steps[key].step.rating, report.rating);
        assert!(answers.contains(&sudocube::words(&board, &report.steps[key].step)), "{answers}");
    }
    let has_colour = |pdf: Pdf| pdf.contents().any(|page| page.contains(" rg\n"));
    assert!(!has_colour(pdf) && has_colour(book(&format!("colour = true\n{toml}"), &[])));
}

#[test]
fn chapters_have_other_sizes_and_rules_and_state_them() {
    let killers = run(&["generate", "-n", "2", "--seed", "1", "--rules", "6x6,killer"], "").out;
    let toml = "title = 'T'\nseed = 1\n[[chapter]]\ntitle = 'Small'\ncount = 12\nsize = 4\n\
                [[chapter]]\ntitle = 'X'\ncount = 2\nsize = 6\nrules = ['x']\ngrade = 'Easy'\n\
                [[chapter]]\ntitle = 'Cages'\nfile = 'k.txt'";
    let folder = folder(&[("b.toml", toml), ("k.txt", &killers.repeat(2))]);
    let pages = Pdf::of(folder.path(), &["book", "b.toml", "-o", "-"], "").pages();
    for (chapter, side, rules, count) in [("Small", 4, "4x4", 12), ("X", 6, "6x6,x", 2)] {
        let puzzles =
            headed(&pages, &[chapter]).iter().flat_map(|page| page.boards(side, false)).collect_vec();
        let counted = run(&["count", "-f", "json", "--rules", rules], puzzles.join("\n")).records();
        assert_eq!(counted.iter().map(|it| &it["solutions"]).collect_vec(), vec![1; count]);
    }
    assert_eq!(headed(&pages, &["Solutions", "X"])[0].boards(6, true).len(), 4);
    let text = pages.iter().flat_map(Page::texts).join(" ");
    assert!(
        ["from 1 to 4 once", "on the diagonal", "in a cage differ"].iter().all(|rule| text.contains(rule))
    );
}

#[test]
fn the_largest_seed_is_taken() {
    let toml = format!("title = 'T'\nseed = {}\nchapter = [{{ title = 'C', count = 1 }}]", u64::MAX);
    assert_eq!(puzzles_of(&book(&toml, &[]).pages(), "C").len(), 1);
}

#[test]
fn the_inner_margin_changes_sides() {
    let pdf = book(&format!("trim = '5x8in'\nmargin = '30pt'\ninner_margin = '1in'\n{TWO_GRADES}"), &[]);
    assert!(pdf.text.contains("/TrimBox [0 0 360 576]"));
    assert_eq!(pdf.pages()[2..5].iter().map(|page| page.0[1].at[0]).collect_vec(), [73.0, 31.0, 73.0]);
}

#[test]
fn long_contents_and_text_run_on_to_further_pages() {
    let chapter = |number| format!("[[chapter]]\ntitle = 'C{number}'\ncount = 1\ngivens = 40\n");
    let toml = format!(
        "title = 'T'\nseed = 1\nsolutions = false\n{}text = '{}'",
        (1..=30).map(chapter).join(""),
        "word ".repeat(900)
    );
    let pages = book(&toml, &[]).pages();
    let contents = pages[3].texts();
    let number = contents[contents.iter().position(|&text| text == "C30").unwrap() + 2];
    let last = &pages[number.parse::<usize>().unwrap() - 1..];
    assert_eq!(last[0].texts()[..2], [number, "C30"]);
    assert_eq!(last.iter().flat_map(Page::texts).join(" ").matches("word").count(), 900);
}

#[test]
fn a_fault_names_its_line_and_key_before_any_puzzle_is_made() {
    let files = [
        ("p.txt", HARD),
        ("open.txt", &format!("{HARD}\n{}", ".".repeat(81))),
        ("many.txt", &format!("{}\n", ".".repeat(81)).repeat(10_000)),
        ("s.pas", "program S;\nbegin Nonsense end."),
    ];
    let folder = folder(&files);
    for (top, last, fault) in [
        ("trim = '6x9'", "count = 1", "2: trim: expected a4"),
        ("inner_margin = '5in'", "count = 1", "2: inner_margin: the margins leave"),
        (
            "trim = '3x4in'",
            "count = 1",
            "2: trim: the margins leave 1.75 by 3 in of the page, and it needs 2.5 by 3.89 in; trim = \"4x6in\"",
        ),
        (
            "trim = '7x9cm'",
            "count = 1",
            "2: trim: the margins leave 38 by 65 mm of the page, and it needs 64 by 99 mm; trim = \"102x153mm\"",
        ),
        (
            "type_size = '24pt'",
            "count = 1",
            "2: type_size: the margins leave 4.75 by 8 in of the page, and it needs 5 by 7.78 in; trim = \"6.25x9in\"",
        ),
        ("type_size = '6pt'", "count = 1", "2: type_size: expected a size from"),
        ("margin = 12", "count = 1", "2: margin: expected a length"),
        ("font = 'p.txt'", "count = 1", "2: font: p.txt: it is no TrueType"),
        ("grade = 'Easy'", "count = 1", "2: grade: it belongs under"),
        ("symmetry = 'round'", "count = 1", "2: symmetry: expected one of"),
        ("title = 'U'", "count = 1", "2: title: duplicate key"),
        ("", "", "7: count: a chapter needs"),
        ("", "cuont = 1", "9: cuont: there is no such key; did you mean 'count'"),
        ("zebra = 1", "count = 1", "2: zebra: there is no such key; there are title, subtitle"),
        ("colour = 'yes'", "count = 1", "2: colour: invalid type"),
        ("", "count = 1\ngivens = true", "10: givens: expected text in quotes"),
        ("", "count = many", "9: count: "),
        ("", "count = 0", "9: count: expected a whole number from 1"),
        ("", "count = 10000", "9: count: a book holds at most"),
        ("", "trim = 'a5'", "9: trim: it belongs above"),
        ("", "count = 1\ngrade = 'Evil'", "10: grade: Human has no grade"),
        ("", "count = 1\ntechnique = 'XWnig'", "10: technique: "),
        ("", "count = 1\nwhere = 'Rating >'", "10: where: "),
        ("", "count = 1\ntechnique = 'XWing'\ngrade = 'Easy'", "10: technique: no puzzle"),
        ("", "count = 1\nteach = true", "10: teach: it needs"),
        ("", "count = 1\ngivens = 3", "10: givens: "),
        ("", "count = 1\nper_page = 5", "10: per_page: expected one of"),
        ("", "count = 1\npattern = 'r1c1'", "10: pattern: one solution takes 17"),
        ("", "count = 1\nstrategy = 's.pas'", "10: strategy: s.pas:2: "),
        ("", "count = 1\nsize = 17", "10: size: expected a number from 4"),
        ("", "count = 1\nrules = 'thermo'", "10: rules: "),
        ("", "count = 1\nsize = 4\nrules = 'antiking'", "11: rules: no 4x4 grid"),
        (
            "",
            "file = 'many.txt'",
            "9: file: a book holds at most 10000 puzzles, and many.txt has more than the 9999",
        ),
        ("", "count = 1\n[words]\n'{minutes} min' = 'Minuten'", "11: words: the text needs {minutes}"),
        ("", "file = 'none.txt'", "9: file: none.txt: "),
        ("", "file = 'open.txt'", "9: file: open.txt:2: the puzzle has several"),
        ("", "file = 'p.txt'\ncount = 2", "10: count: p.txt has only 1"),
    ] {
        // The first chapter would take a minute to give up.
        let first = "[[chapter]]\ntitle = 'A'\ncount = 1\ngivens = 17";
        std::fs::write(
            folder.path().join("b.toml"),
            format!("title = 'T'\n{top}\n{first}\n[[chapter]]\ntitle = 'B'\n{last}"),
        )
        .unwrap();
        let ran = run_in(folder.path(), &["book", "b.toml", "--max-time", "1"], "");
        assert!(
            ran.status == 2 && ran.err.starts_with(&format!("error: b.toml:{fault}")),
            "{fault}: {ran:?}"
        );
    }
    assert!(!folder.path().join("b.pdf").exists());
}

#[test]
fn a_chapter_that_cannot_be_filled_is_named_and_spares_an_older_book() {
    let toml = "title = 'T'\nseed = 1\n[[chapter]]\ntitle = 'Never'\ncount = 1\ngivens = 17";
    let folder = folder(&[("b.toml", toml), ("b.pdf", "old")]);
    let ran = run_in(folder.path(), &["book", "b.toml", "--max-time", "0.2"], "");
    assert!(ran.status == 1 && ran.err.contains("b.toml:4: title: Never: gave up with 0 of 1"), "{ran:?}");
    assert_eq!(std::fs::read_to_string(folder.path().join("b.pdf")).unwrap(), "old");
}

#[test]
fn the_stored_book_still_has_its_puzzles() {
    let pages = Pdf::of(Path::new("tests/cli/stored"), &["book", "book.toml", "-o", "-"], "").pages();
    let mut puzzles = ["Easy", "Pairs", "A chequerboard", "From a file"].map(|it| puzzles_of(&pages, it));
    // The first is the worked example.
    puzzles[1].remove(0);
    let stored = include_str!("stored/book-puzzles.txt").lines();
    assert_eq!(puzzles.iter().flatten().sorted().collect_vec(), stored.sorted().collect_vec());
}

#[test]
fn the_stored_book_in_german_still_has_its_words() {
    let pdf = Pdf::of(Path::new("tests/cli/stored"), &["book", "book-in-german.toml", "-o", "-"], "");
    let pages = pdf.pages();
    let front = pages[2].texts().join(" ");
    assert!(
        front.starts_with("3 Inhalt Leicht 1–3 5 Aus einer Datei 4 7 Lösungen 9 So geht es Tragen"),
        "{front}"
    );
    assert!(front.contains("je einmal. Über jedem") && pdf.text.contains("/Outlines"), "{front}");
    assert!(pages[4].texts()[2].ends_with(" Min.") && pages[4].texts()[3..5] == ["1", "Leicht"]);
}
