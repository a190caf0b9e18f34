//! The searches over almost locked sets skip nearly everything. Here they are held to plain definitions.

use itertools::Itertools;
use sudocube_core::{
    Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Role, Step, Want, audit, engine,
};

use crate::common;

fn steps(name: &str, board: &Board, want: Want) -> Vec<Step> {
    engine::steps(&common::calls(name, sudocube_techniques::registry().unwrap()), board, want)
}

fn removed(name: &str, board: &Board) -> Candidates {
    steps(name, board, Want::Every).iter().map(|step| *step.effect.eliminated()).collect()
}

/// Positions that are small enough for a plain search.
fn positions(count: usize) -> impl Iterator<Item = Board> {
    audit::positions_beyond_singles(0).filter(|board| (25..38).contains(&board.empty().len())).take(count)
}

#[derive(Clone, Copy, PartialEq)]
struct Set {
    cells: Cells,
    digits: Digits,
    candidates: Candidates,
}

impl Set {
    fn all(board: &Board) -> Vec<Self> {
        let choices =
            House::ALL.into_iter().flat_map(|house| (house.cells() & board.empty()).subsets()).unique();
        let sets = choices.map(|cells| {
            let candidates = *board.open() & Candidates::in_cells(cells);
            Self { cells, digits: candidates.digits(), candidates }
        });
        sets.filter(|set| set.digits.len() == set.cells.len() + 1).collect()
    }

    fn seeing(&self, digit: Digit) -> Cells {
        if self.digits.contains(digit) { self.candidates[digit].common_peers() } else { Cells::NONE }
    }

    fn restricted(&self, other: &Self) -> Digits {
        let shared = (self.digits & other.digits).iter();
        shared.filter(|&digit| other.candidates[digit].is_subset(self.seeing(digit))).collect()
    }

    fn seeing_both(&self, other: &Self, but: Digits) -> Candidates {
        Candidates::from_fn(|z| self.seeing(z) & other.seeing(z)) - Candidates::of_digits(but, Cells::ALL)
    }
}

#[test]
fn xz_and_wings_remove_what_their_definitions_do() {
    for board in positions(12) {
        let (sets, mut by_xz, mut by_wing) = (Set::all(&board), Candidates::NONE, Candidates::NONE);
        for pivot in &sets {
            let links = sets
                .iter()
                .flat_map(|set| pivot.restricted(set).iter().map(move |it| (set, it)))
                .collect_vec();
            for &(a, x) in &links {
                by_xz |= pivot.seeing_both(a, Digits::only(x));
                for &(b, y) in links.iter().filter(|&&(_, y)| y > x) {
                    *(if a == b { &mut by_xz } else { &mut by_wing }) |=
                        a.seeing_both(b, Digits::only(x).with(y));
                }
            }
        }
        assert_eq!(removed("AlsXZ", &board), by_xz & *board.open(), "{board:?}");
        assert_eq!(removed("AlsXYWing", &board), by_wing & *board.open(), "{board:?}");
    }
}

#[test]
fn a_blossom_removes_what_locks_a_petal_for_each_digit_of_a_stem() {
    for board in positions(12) {
        let sets = Set::all(&board);
        let falls = |&Candidate { cell, digit: z }: &Candidate| {
            let locked = sets.iter().filter(|set| set.seeing(z).contains(cell)).collect_vec();
            let has_petal =
                |stem: Cell, x: Digit| x != z && locked.iter().any(|set| set.seeing(x).contains(stem));
            board.empty().iter().any(|stem| board.digits(stem).iter().all(|x| has_petal(stem, x)))
        };
        assert_eq!(removed("DeathBlossom", &board), board.open().iter().filter(falls).collect(), "{board:?}");
    }
}

/// The fewest sets in a chain that removes `victim`, breadth first.
fn shortest_chain(sets: &[Set], victim: Candidate) -> Option<usize> {
    let mut held = vec![Candidates::of_digit(victim.digit, victim.cell.peers())];
    let mut lost = vec![Digits::NONE; sets.len()];
    for length in 1.. {
        let struck = std::mem::take(&mut held);
        for (set, lost) in sets.iter().zip(&mut lost) {
            let is_struck = |&x: &Digit| struck.iter().any(|it| set.candidates[x].is_subset(it[x]));
            for x in (set.digits - *lost).iter().filter(is_struck) {
                lost.insert(x);
                held.extend(set.digits.without(x).iter().map(|y| Candidates::of_digit(y, set.seeing(y))));
            }
        }
        if held.iter().any(|it| it.contains(victim)) {
            return Some(length);
        } else if held.is_empty() {
            break;
        }
        held = held.into_iter().unique().collect();
    }
    None
}

#[test]
fn each_candidate_gets_a_chain_of_the_fewest_sets() {
    for board in positions(3) {
        let (sets, chains) = (Set::all(&board), steps("AlsChain", &board, Want::Every));
        for victim in board.open().iter() {
            let first = chains.iter().find(|step| step.effect.eliminated().contains(victim));
            let length = first.map(|step| step.text.matches('=').count());
            assert_eq!(length, shortest_chain(&sets, victim), "{victim} on {board:?}");
        }
    }
}

#[test]
fn the_best_xz_is_among_those_offered() {
    for board in positions(12) {
        let sets = Set::all(&board);
        let pairs = sets.iter().cartesian_product(&sets);
        let removed = pairs.filter_map(|(a, b)| {
            let restricted = a.restricted(b);
            let mut victims =
                a.seeing_both(b, if restricted.has_several() { Digits::NONE } else { restricted });
            if restricted.has_several() {
                victims |= a.seeing_both(a, restricted) | b.seeing_both(b, restricted);
            }
            Some((victims & *board.open()).len()).filter(|&count| count > 0 && !restricted.is_empty())
        });
        let offered = steps("AlsXZ", &board, Want::Best);
        assert_eq!(offered.iter().map(|step| step.effect.eliminated().len()).max(), removed.max());
    }
}

/// What each base loses, in Explainer's scan order.
fn aligned_by_scan(board: &Board, size: usize) -> Vec<Candidates> {
    let excluders: Cells = (2..=size).map(|count| board.cells_with(count)).collect();
    let pairs = board
        .empty()
        .iter()
        .flat_map(|b| (board.empty() - Cells::ALL.after(b)).without(b).iter().map(move |a| (a, b)));
    let bases = pairs.flat_map(|(a, b)| {
        let (pair, by_a) = (Cells::only(a).with(b), excluders & a.peers());
        let thirds = (by_a - pair).iter().chain((excluders & b.peers()) - by_a - pair);
        if size == 2 { vec![pair] } else { thirds.map(|third| pair.with(third)).collect() }
    });
    let loses = |base: Cells| {
        let (common, open) = (excluders & base.common_peers(), *board.open() & Candidates::in_cells(base));
        let choices =
            base.iter().map(|cell| board.digits(cell).iter().map(move |it| Candidate::new(cell, it)));
        let possible = choices.multi_cartesian_product().map(Candidates::from_iter).filter(|filling| {
            filling.iter().all(|it| !it.rivals().intersects(filling))
                && common.iter().all(|cell| !board.digits(cell).is_subset(filling.digits()))
        });
        open - possible.collect()
    };
    let bases = bases.unique().filter(|base| (excluders & base.common_peers()).has_several());
    bases.map(loses).filter(|victims| !victims.is_empty()).collect()
}

#[test]
fn aligned_exclusions_come_as_a_full_scan_meets_them() {
    for (board, (name, size)) in
        positions(10).cartesian_product([("AlignedPairExclusion", 2), ("AlignedTripletExclusion", 3)])
    {
        let found =
            steps(name, &board, Want::Every).iter().map(|step| *step.effect.eliminated()).collect_vec();
        assert_eq!(found, aligned_by_scan(&board, size), "{board:?}");
    }
}

#[test]
fn boards_without_a_solution_get_proved_steps_with_a_picture() {
    let registry = sudocube_techniques::registry().unwrap();
    for (at, mut board) in positions(6).enumerate() {
        let solution = *sudocube_core::exact::solutions(&board).unique().unwrap();
        board.place((*board.open() - solution).iter().nth(at).unwrap());
        for name in ["AlsXZ", "AlsXYWing", "AlsChain", "DeathBlossom", "SueDeCoq", "AlignedExclusion"] {
            audit::position(&common::calls(name, registry), &board).unwrap();
            for step in steps(name, &board, Want::First) {
                assert!(step.roles.iter().all(|(_, candidates)| candidates.is_subset(board.open())));
                assert!(step.roles.iter().any(|(role, _)| matches!(role, Role::Pattern | Role::Extra)));
            }
        }
    }
}
