use sudocube_core::Token;
use sudocube_core::generate::{Symmetry, orbit_under};
use sudocube_core::variant::{Board, Candidates, Cell, Cells, Family, Size};
use sudocube_rules::generate::{Difficulty, Generator, NoPuzzle};

use crate::solutions;

pub fn generator(rules: &str) -> Generator {
    Generator::new(&rules.parse().unwrap(), Symmetry::None).unwrap()
}

fn is_proper(board: &Board) -> bool {
    solutions(board, 2).len() == 1
}

#[test]
fn puzzles_and_their_neighbours_have_one_solution() {
    let lists = [
        "4x4",
        "5x5",
        "6x6,x",
        "7x7,jigsaw",
        "8x8,antiking",
        "windoku",
        "disjoint",
        "jigsaw,disjoint",
        "antiknight",
        "6x6,nonconsecutive",
        "6x6,latin",
        "killer",
        "6x6,jigsaw,killer",
        "10x10,jigsaw",
    ];
    for generator in lists.map(generator) {
        let puzzle = generator.puzzle(1).unwrap();
        assert!(is_proper(&puzzle) && is_proper(&generator.neighbour(&puzzle, 2).unwrap()), "{puzzle:?}");
    }
}

#[test]
fn a_small_puzzle_is_minimal() {
    for puzzle in ["6x6,x", "11x11"].map(|rules| generator(rules).puzzle(3).unwrap()) {
        for given in puzzle.placed().iter() {
            assert!(!is_proper(&Board::new(
                puzzle.rules().clone(),
                &(*puzzle.placed() - Candidates::only(given))
            )));
        }
    }
}

#[test]
fn jigsaws_and_killers_get_regions_and_cages() {
    let puzzle = generator("6x6,jigsaw,killer").puzzle(4).unwrap();
    assert!(puzzle.rules().houses().iter().any(|house| house.family() == Family::Region));
    assert_eq!(puzzle.rules().clues().map(|(_, clue)| clue.cells().len()).sum::<usize>(), 36);
}

fn cages(puzzle: &Board) -> Vec<Cells> {
    puzzle.rules().clues().map(|(id, _)| puzzle.rules().cells_of_clue(id)).collect()
}

/// Checks that a killer has one solution, and cages in one piece that cover the board and keep `symmetry`.
fn check_killer(puzzle: &Board, symmetry: Symmetry) {
    assert!(is_proper(puzzle), "{puzzle:?}");
    let size = puzzle.size();
    let cages = cages(puzzle);
    assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), size.area());
    assert_eq!(cages.iter().copied().collect::<Cells>().len(), size.area());
    let images = |cell: Cell| orbit_under(symmetry, size.side(), (cell.row(), cell.column()));
    for &cage in &cages {
        assert_eq!(size.reach(cage.first().unwrap(), |_, next| cage.contains(next)), cage);
        for index in 0..images(Cell::at(0, 0)).count() {
            let places = cage.iter().map(|cell| images(cell).nth(index).unwrap());
            let image = places.map(|(row, column)| Cell::at(row, column)).collect();
            assert!(cages.contains(&image), "{symmetry:?}: {cage:?}");
        }
    }
}

#[test]
fn killers_and_their_neighbours_keep_each_symmetry_with_no_givens() {
    for &symmetry in Symmetry::ALL {
        for rules in ["4x4,killer", "6x6,killer", "7x7,jigsaw,killer", "killer"] {
            let generator = Generator::new(&rules.parse().unwrap(), symmetry).unwrap();
            let puzzle = generator.puzzle(1).unwrap();
            for killer in generator.neighbour(&puzzle, 2).iter().chain([&puzzle]) {
                check_killer(killer, symmetry);
                assert!(killer.givens().is_empty());
                let has_lone_cell = cages(killer).iter().any(|cage| cage.len() == 1);
                assert!(!has_lone_cell || rules != "killer", "{symmetry:?}");
            }
        }
    }
}

#[test]
fn killers_have_one_solution_under_other_rules() {
    for rules in ["x", "6x6,nonconsecutive", "antiknight", "windoku", "5x5", "12x12"] {
        let list = format!("{rules},killer").parse().unwrap();
        let generator = Generator::new(&list, Symmetry::Rotate180).unwrap();
        for seed in 0..3 {
            check_killer(&generator.puzzle(seed).unwrap(), Symmetry::Rotate180);
        }
    }
}

#[test]
fn harder_killers_have_fewer_cages() {
    let cage_count = |difficulty| {
        let generator = generator("killer").with_killer_difficulties(difficulty..=difficulty);
        let puzzles = (0..4).map(|seed| generator.puzzle(seed).unwrap());
        puzzles.inspect(|it| check_killer(it, Symmetry::None)).map(|it| cages(&it).len()).sum::<usize>()
    };
    let [easy, medium, hard, harder] = Difficulty::ALL.map(cage_count);
    assert!(easy > medium && medium > hard.max(harder), "{easy} {medium} {hard} {harder}");
}

#[test]
fn a_jigsaw_is_found_even_where_most_layouts_have_no_grid() {
    assert!(is_proper(&generator("jigsaw,nonconsecutive").aiming_at(40..=40).unwrap().puzzle(1).unwrap()));
}

#[test]
fn symmetry_and_a_number_of_givens_are_kept() {
    let generator = Generator::new(&"12x12".parse().unwrap(), Symmetry::Rotate180).unwrap();
    let givens = generator.aiming_at(90..=90).unwrap().puzzle(5).unwrap().givens();
    assert_eq!(givens.len(), 90);
    assert!(givens.iter().all(|cell| givens.contains(Cell::at(11 - cell.row(), 11 - cell.column()))));
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    assert_eq!(generator("6x6,x").puzzle(1).unwrap().to_string(), "...53.......1......6.....4.....5....");
}

#[test]
fn rules_without_a_grid_and_a_cancelled_token_say_so() {
    assert_eq!(generator("4x4,antiking").puzzle(1).unwrap_err(), NoPuzzle::NoGrid(Size::MIN));
    let token = Token::new();
    token.cancel();
    assert_eq!(generator("16x16").stopped_by(token).puzzle(1).unwrap_err(), NoPuzzle::Stopped);
}
