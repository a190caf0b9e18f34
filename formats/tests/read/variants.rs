//! The formats of other sizes and rules.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::generate::Symmetry;
use sudocube_core::variant::fpuzzles;
use sudocube_core::variant::{Board, Cell, Family, RuleKind};
use sudocube_formats::{LONGEST_PUZZLE, read_general, write};
use sudocube_rules::generate::Generator;
use sudocube_rules::text::RuleList;

/// A board with no givens and these keys.
fn blank(side: usize, mut keys: Value) -> Board {
    keys["size"] = side.into();
    keys["grid"] = json!(vec![vec![json!({}); side]; side]);
    fpuzzles::read(keys).unwrap()
}

fn read(text: &str, rules: &str) -> Result<Board, String> {
    rules.parse().and_then(|list| read_general(text, &list)).map_err(|refusal| refusal.to_string())
}

fn refusal(text: &str, rules: &str) -> String {
    read(text, rules).unwrap_err()
}

#[test]
fn json_and_links_give_back_what_was_written() {
    let titled = blank(16, json!({ "title": "Ünïcode → 🧩", "ruleset": "aaaaaaaaaaaaaaaaaaaa" }));
    let jigsaw = Generator::new(&"7x7,jigsaw".parse().unwrap(), Symmetry::None).unwrap().puzzle(1).unwrap();
    for board in RuleKind::all().iter().map(|kind| kind.example().unwrap()).chain([titled, jigsaw]) {
        let (object, link) = (fpuzzles::write(&board), write::sudokupad_link(&board));
        let packed = link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
        let others = [
            format!("https://www.f-puzzles.com/?load={packed}"),
            format!("sudokupad.app/?puzzleid=fpuz{packed}&x=1"),
        ];
        for text in [object.to_string(), format!("{object:#}"), link.clone()].iter().chain(&others) {
            assert_eq!(fpuzzles::write(&read(text, "").unwrap()), object);
        }
        let rebuilt = fpuzzles::read(fpuzzles::write_rules(&board)).unwrap();
        assert_eq!((rebuilt.live(), rebuilt.rules().title()), (board.live(), None));
    }
}

#[test]
fn a_link_without_rules_or_without_end_is_refused() {
    assert!(refusal("https://sudokupad.app/abc123xyz", "").contains("only an id"));
    assert!(refusal("https://f-puzzles.com/?id=abc123", "").contains("only an id"));
    assert!(refusal("https://sudokupad.app/sclN4IgzglgXgpiBcBOANCALhNAbO8Q", "").contains("cut short"));
    assert!(refusal(&write::sudokupad_link(&blank(9, json!({})))[..60], "").contains("cut short"));
    // One character over and over would take the packer minutes.
    let numbers = (0..1500).flat_map(|number: u32| number.to_string().into_bytes()).cycle();
    let long: String = numbers.take(LONGEST_PUZZLE + 1).map(char::from).collect();
    let bomb = lz_str::compress_to_base64(long.as_str());
    assert!(refusal(&format!("https://f-puzzles.com/?load={bomb}"), "").contains("past the limit"));
}

#[test]
fn solo_ids_carry_boxes_regions_diagonals_and_cages() {
    let board = read("2x2x:1_2m4", "").unwrap();
    assert_eq!((board.to_string().as_str(), board.rules().houses().len()), ("12.............4", 14));
    let tall = read("3x2:zj", "").unwrap();
    assert_eq!(tall.rules().region(Cell::at(2, 1)), Some(0));

    // Every edge between rows is a wall, and so is the middle one of each row.
    let killer = read("2x2k:p,abbba____________,3a7m", "").unwrap();
    let totals =
        killer.rules().clues().map(|(_, clue)| (clue.cells().len(), clue.equation().unwrap().total()));
    assert_eq!(totals.collect_vec(), [(2, 3), (2, 7)]);
    assert_eq!(read("4j:p,l____________", "").unwrap().rules().region(Cell::at(0, 0)), None);

    assert!(refusal("3x3#12345", "").contains("only a seed"));
    assert!(refusal("2x2:1_2m", "").contains("they cover 15 cells"));
    assert!(refusal("2x2:5o", "").contains("r1c1 has 5"));
    assert!(refusal("99x99:a", "").contains("the size must be"));
}

#[test]
fn sudokuwiki_links_carry_diagonals_regions_and_cages() {
    let site = "https://www.sudokuwiki.org";
    let givens = format!("7{}", "0".repeat(80));
    assert_eq!(read(&format!("{site}/SudokuX.aspx?bd={givens}"), "").unwrap().rules().houses().len(), 29);
    let map = format!("111111112122222222{}", (3..=9).map(|row| row.to_string().repeat(9)).join(""));
    let jigsaw = read(&format!("{site}/jigsaw.aspx?shape=33&bd={givens}&jigmap={map}"), "").unwrap();
    assert_eq!(jigsaw.rules().region(Cell::at(1, 0)), Some(0));
    assert!(refusal(&format!("{site}/jigsaw.aspx?shape=4&bd={givens}"), "").contains("own shapes"));

    let colours = (0..9).map(|row| (1 + row % 2).to_string().repeat(9)).join("");
    let totals = format!("45{}", "00".repeat(8)).repeat(9);
    assert_eq!(
        read(&format!("{site}/killersudoku.aspx?bd={colours},{totals}"), "").unwrap().rules().clues().len(),
        9
    );
    assert!(format!("{site}/sudoku.htm?bd={givens}").parse::<sudocube_core::Board>().is_ok());
}

#[test]
fn the_alphabet_of_plain_text_is_settled_or_refused() {
    let start = |symbols: &str, rules: &str| {
        read(&format!("{symbols:.<256}"), rules).map(|board| board.to_string()[..3].to_owned())
    };
    assert_eq!(start("0AF", "").unwrap(), "1BG");
    assert_eq!(start("1AG", "").unwrap(), "1AG");
    assert_eq!(start("ABP", "").unwrap(), "12G");
    assert!(start("1AF", "").unwrap_err().contains("add 1-G or 0-F to --rules"));
    assert_eq!(start("1AF", "0-F").unwrap(), "2BG");
    assert!(start("1AZ", "").unwrap_err().starts_with("plain text, r1c3"));
    assert!(read(&format!("16 1 10{}", " 0".repeat(253)), "").unwrap().to_string().starts_with("G1A."));
    assert!(read(&format!("AF{}", "*".repeat(34)), "").unwrap().to_string().starts_with("16."));
    assert!(refusal("1234", "").contains("it has 4 cells"));
}

#[test]
fn a_grid_is_read_within_its_borders_and_written_with_its_boxes() {
    let grid = ".-----.-----.\n| 1 . | . . |\n| . . | 2 . |\n:-----+-----:\n| . 3 | . . |\n| . . | . 4 |\n";
    let written = |rules| write::grid(&read(grid, rules).unwrap());
    assert_eq!(written(""), "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4");
    assert_eq!(written("latin"), "1 . . .\n. . 2 .\n. 3 . .\n. . . 4");
}

#[test]
fn a_list_adds_its_rules() {
    let empty = ".".repeat(81);
    let houses = |rules: &str, family| {
        read(&empty, rules).unwrap().rules().houses().iter().filter(|house| house.family() == family).count()
    };
    assert_eq!(houses("x,windoku", Family::Extra), 4);
    assert_eq!(houses("disjoint", Family::Group), 9);
    assert_eq!(houses("latin", Family::Box), 0);
    assert!(refusal(&empty, "6x6").contains("a 6x6 board has 36"));
    assert!(refusal(&empty, "killer").contains("for generating"));
    assert!(refusal(&empty, "antiqueen").contains("\"antiqueen\" is no rule"));
    assert_eq!("X, box3x2,a-p".parse::<RuleList>().unwrap().to_string(), "6x6,box3x2,A-P,x");
}
