//! `-f svg` and `-f png` of plain puzzles.

use std::path::Path;

use itertools::Itertools;

use crate::{EASY, HARD, MEDIUM, folder, run, run_in};

/// The 81 characters that an SVG file shows with these kinds of stamp: `g` for givens, `e` for entries.
fn shown(svg: &str, kinds: &str) -> String {
    let mut cells = ['.'; 81];
    for stamp in svg.split_once("</defs>").unwrap().1.split("<use href=\"#").skip(1) {
        let [id, _, x, _, y] = stamp.split('"').next_array().unwrap();
        let [column, row] = [x, y].map(|at| at.parse::<usize>().unwrap() / 60);
        if id.starts_with(|kind| kinds.contains(kind)) {
            cells[9 * row + column] = id.chars().last().unwrap();
        }
    }
    cells.iter().collect()
}

fn names(folder: &Path) -> Vec<String> {
    folder.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

#[test]
fn a_picture_has_the_givens_or_the_solution_and_nothing_else() {
    let svg = run(&["convert", "-f", "svg"], format!("{EASY} # <Monday>\n")).out;
    assert_eq!(shown(&svg, "gem"), EASY);
    let body = svg.split_once("</defs>").unwrap().1;
    assert!(!body.contains("<g") && !svg.contains("@media") && svg.contains("<title>&lt;Monday&gt;</title>"));

    let solution = run(&["rate", "-f", "json", EASY], "").records()[0]["board"].as_str().unwrap().to_owned();
    let svg = run(&["convert", "-f", "svg", "--solution", EASY], "").out;
    assert_eq!([shown(&svg, "g"), shown(&svg, "ge")], [EASY, &solution]);
    assert_eq!(run(&["convert", "--solution", EASY], "").out.trim(), solution);
    assert!(!shown(&run(&["convert", "-f", "svg", "--to", "marks", EASY], "").out, "gm").contains('.'));
}

#[test]
fn several_get_a_file_each_under_their_number_in_the_input() {
    let folder = folder(&[]);
    let input = format!("{EASY}\n{}\n{MEDIUM}\n{EASY}\n", ".".repeat(81));
    let convert = |more: &[&str]| run_in(folder.path(), &[&["convert", "-f", "svg"], more].concat(), &*input);
    assert_eq!(convert(&["-o", "all/", "--unique"]).status, 0);
    let ran = convert(&["-o", "all", "--solution"]);
    assert!(ran.status == 2 && ran.err.contains(":2: the puzzle has several solutions"), "{ran:?}");
    assert_eq!(
        names(&folder.path().join("all")),
        ["001-solution.svg", "001.svg", "002.svg", "003-solution.svg", "003.svg", "004-solution.svg"]
    );
    assert_eq!(convert(&["-o", "p.svg"]).status, 0);
    assert_eq!(names(folder.path()), ["all", "p-001.svg", "p-002.svg", "p-003.svg", "p-004.svg"]);
    assert_eq!(shown(&std::fs::read_to_string(folder.path().join("p-003.svg")).unwrap(), "g"), MEDIUM);
    let ran = convert(&[]);
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("a file each"), "{ran:?}");
}

#[test]
fn generate_draws_the_puzzles_that_it_prints() {
    let folder = folder(&[]);
    let generate =
        |more: &[&str]| run_in(folder.path(), &[&["generate", "--seed", "3", "-n", "2"], more].concat(), "");
    generate(&["-f", "svg", "-o", "."]);
    generate(&["-f", "svg", "-o", ".", "--solution"]);
    let records = generate(&["-f", "json"]).records();
    for (file, field) in [("002.svg", "puzzle"), ("002-solution.svg", "solution")] {
        assert_eq!(
            shown(&std::fs::read_to_string(folder.path().join(file)).unwrap(), "ge"),
            records[1][field]
        );
    }
    assert_eq!([generate(&["-f", "svg"]).status, generate(&["--solution"]).status], [2, 2]);
}

#[test]
fn a_png_is_black_and_grey_on_white_and_spares_its_input() {
    let folder = folder(&[("p.txt", HARD)]);
    assert_eq!(run_in(folder.path(), &["convert", "-f", "png", "-o", "p.txt", "p.txt"], "").status, 2);
    assert_eq!(run_in(folder.path(), &["convert", "-f", "png", "-o", "p.png", "p.txt"], "").status, 0);
    let picture = tiny_skia::Pixmap::load_png(folder.path().join("p.png")).unwrap();
    assert_eq!([picture.width(), picture.height()], [1632; 2]);
    assert!(picture.pixels().iter().all(|it| it.alpha() == 255 && it.red() == it.blue()));
    let has_ink = |cell: u32| {
        (40..140).any(|x| picture.pixel(6 + cell % 9 * 180 + x, 96 + cell / 9 * 180).unwrap().red() == 0)
    };
    assert!((0..81).map(has_ink).eq(HARD.chars().map(|cell| cell != '.')));
}

#[test]
fn a_numbered_picture_never_replaces_a_file_that_was_not_named() {
    let folder = folder(&[("heart-002.svg", "mine")]);
    let generate =
        |name| run_in(folder.path(), &["generate", "--seed", "3", "-n", "2", "-f", "svg", "-o", name], "");
    let ran = generate("heart.svg");
    assert!(ran.status == 2 && ran.err.contains("heart-002.svg exists"), "{ran:?}");
    assert_eq!(names(folder.path()), ["heart-002.svg"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("heart-002.svg")).unwrap(), "mine");
    // The same pictures again replace nothing.
    assert_eq!([generate("star.svg").status, generate("star.svg").status], [0, 0]);
    assert_eq!(names(folder.path()), ["heart-002.svg", "star-001.svg", "star-002.svg"]);
}

#[test]
fn only_a_complete_run_replaces_the_pictures_of_a_folder() {
    let folder = folder(&[("001.svg", "older"), ("one.svg", "older"), ("p.txt", EASY)]);
    let is_older = |name| std::fs::read_to_string(folder.path().join(name)).unwrap() == "older";
    let run_line = |line: &str| run_in(folder.path(), &line.split(' ').collect_vec(), "");

    // A 4×4 has 288 full grids.
    let ran = run_line("generate --seed 1 -n 300 --rules 4x4 --givens 16 -f svg -o .");
    assert!(ran.status == 1 && is_older("001.svg"), "{ran:?}");
    let kept = ran.err.lines().find_map(|line| line.split_once("the results so far are in ")).unwrap().1;
    assert_eq!(names(&folder.path().join(kept)).len(), 288);

    for (target, file) in [(".", "001.svg"), ("one.svg", "one.svg")] {
        assert_eq!(run_line(&format!("convert -f svg -o {target} p.txt absent.txt")).status, 2);
        assert!(is_older(file));
        assert_eq!(run_line(&format!("convert -f svg -o {target} p.txt")).status, 0);
        assert!(!is_older(file));
    }
}
