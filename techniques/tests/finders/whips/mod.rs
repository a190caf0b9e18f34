//! Whips and braids against their plain definitions, on the classic board and on others.

mod latin;
mod plain;

use std::collections::BTreeSet;
use std::time::Duration;

use latin::Latin;
use plain::KINDS;
use rand::{RngExt, SeedableRng};
use sudocube_core::engine::{self, Facts, Found, Request};
use sudocube_core::registry::{Argument, Call};
use sudocube_core::space::{Cube, Set};
use sudocube_core::{Board, CONTINUE, Candidates, Digit, Digits, Flow, Step, Token, Want, audit};
use sudocube_techniques::whips::kernel::{Kernel, Query, WhipKind};

fn call(kind: WhipKind, longest: usize) -> Call {
    let registry = sudocube_techniques::registry().unwrap();
    registry.callee(&format!("{kind:?}")).unwrap().calls(&[Argument::integer(longest)], registry).unwrap()[0]
}

fn example(kind: WhipKind) -> Board {
    call(kind, 1).technique().example_positions()[0].parse().unwrap()
}

fn steps(call: Call, board: &Board, request: &Request) -> (Flow, Vec<Step>) {
    let mut steps = Vec::new();
    let flow = engine::find(&call, Some(call.finder()), board, request, &mut |found: &Found<'_>| {
        steps.push(found.to_step());
        CONTINUE
    });
    (flow.unwrap(), steps)
}

#[test]
fn each_chain_is_a_shortest_one_by_the_definition() {
    for kind in KINDS {
        // One kernel for all, so that tables made for other positions are tested too.
        let mut kernel = Kernel::default();
        let mut lengths = BTreeSet::new();
        let others =
            audit::positions_beyond_singles(0).zip(1..4).map(|(it, seed)| audit::variation(&it, seed));
        for (at, board) in [example(kind), example(WhipKind::GBraid)].into_iter().chain(others).enumerate() {
            let open = *board.open();
            let targets = open.iter().skip(at).step_by(4).collect();
            let query = Query { kind, longest: 4, open, targets, check_time: &|| CONTINUE };
            lengths.extend(plain::compare(&mut kernel, &Cube, &query));
        }
        assert!(lengths.is_superset(&[3, 4].into()), "{kind:?} has only {lengths:?}");
    }
}

/// The lengths of the chains on a random position in which a block has about `per_block` candidates.
fn lengths_on<const W: usize>(
    space: &Latin<W>,
    kind: WhipKind,
    per_block: f64,
    longest: usize,
    seed: u64,
) -> Vec<usize> {
    let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let open: latin::Numbers<W> =
        space.candidates().filter(|_| rng.random_bool(per_block / space.size as f64)).collect();
    let targets = open.iter().step_by(space.size.pow(3).div_ceil(64)).collect();
    plain::compare(
        &mut Kernel::default(),
        space,
        &Query { kind, longest, open, targets, check_time: &|| CONTINUE },
    )
}

#[test]
fn the_kernel_serves_a_small_board_with_other_rivals() {
    for kind in KINDS {
        let on_position = |seed| lengths_on(&Latin::<1> { size: 4 }, kind, 2.8, 4, seed);
        let lengths: BTreeSet<_> = (0..6).flat_map(on_position).collect();
        assert!(lengths.is_superset(&[1, 2, 3].into()), "{kind:?} has only {lengths:?}");
    }
}

#[test]
fn the_kernel_serves_boards_of_up_to_4096_candidates() {
    for kind in [WhipKind::ZChain, WhipKind::Whip, WhipKind::Braid] {
        assert!(!lengths_on(&Latin::<16> { size: 10 }, kind, 2.8, 3, 0).is_empty());
        assert!(!lengths_on(&Latin::<64> { size: 16 }, kind, 2.8, 3, 0).is_empty());
    }
}

#[test]
fn short_chains_are_proved_on_many_positions() {
    for (board, seed) in audit::positions_beyond_singles(0).zip(0..20) {
        audit::position(&KINDS.map(|kind| call(kind, 5)), &audit::variation(&board, seed)).unwrap();
    }
}

#[test]
fn each_example_needs_its_kind() {
    let shortest = |kind, board: &Board| {
        engine::steps(&[call(kind, 8)], board, Want::First).first().map_or(u64::MAX, |it| it.rating.tenths())
    };
    for (kind, narrower) in [
        (WhipKind::ZChain, &[WhipKind::BivalueChain][..]),
        (WhipKind::TWhip, &[WhipKind::ZChain]),
        (WhipKind::Whip, &[WhipKind::ZChain, WhipKind::TWhip]),
        (WhipKind::GWhip, &[WhipKind::Braid]),
        (WhipKind::Braid, &[WhipKind::Whip]),
        (WhipKind::GBraid, &[WhipKind::Braid]),
    ] {
        let board = example(kind);
        assert!(narrower.iter().all(|&other| shortest(kind, &board) < shortest(other, &board)), "{kind:?}");
    }
}

#[test]
fn every_way_of_asking_agrees_with_the_full_list() {
    for kind in KINDS {
        let board = example(kind);
        let call = call(kind, 6);
        let facts = Facts::new(&board, Token::NEVER);
        let every = Request::new(&facts, Want::Every);
        let all = steps(call, &board, &every).1;
        assert!(all.iter().all(|step| step.rating.tenths() == 10 * step.text.matches('{').count() as u64));
        assert_eq!(engine::steps(&[call], &board, Want::First), all[..1]);
        assert_eq!(steps(call, &board, &Request::new(&facts, Want::Best)), (CONTINUE, all[..1].to_vec()));
        assert_eq!(steps(call, &board, &Request { is_supposing: true, ..every }).1, all);
        for digits in Digit::ALL.map(Digits::only) {
            let of_digit = all.iter().filter(|step| step.effect.eliminated().digits() == digits);
            assert!(steps(call, &board, &Request { digits, ..every }).1.iter().eq(of_digit));
        }
    }
}

#[test]
fn a_blank_grid_has_no_chain_and_a_late_search_stops() {
    for kind in KINDS {
        assert_eq!(engine::steps(&[call(kind, 81)], &Board::BLANK, Want::Every), []);
        let board = example(WhipKind::GBraid);
        let facts = Facts::new(&board, Token::NEVER.within(Some(Duration::ZERO)));
        let (flow, steps) = steps(call(kind, 81), &board, &Request::new(&facts, Want::Every));
        assert!(flow.is_break() && steps.is_empty());
    }
}

#[test]
fn a_picture_marks_every_candidate_of_the_truths() {
    for kind in KINDS {
        let board = example(kind);
        for step in engine::steps(&[call(kind, 6)], &board, Want::Every) {
            let marked: Candidates = step.roles.iter().map(|(_, candidates)| *candidates).collect();
            assert_eq!(marked, step.truths.candidates() & *board.open(), "{}", step.text);
            assert_eq!(step.links[0].from, *step.effect.eliminated());
        }
    }
}
