use sudocube_core::Token;
use sudocube_core::generate::Symmetry;
use sudocube_core::variant::{Board, Candidates, Cell, Family, Size};
use sudocube_rules::generate::{Generator, NoPuzzle};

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
