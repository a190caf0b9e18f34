//! The forcing techniques against their plain definitions, and their shortcuts against the full search.

use std::time::Duration;

use sudocube_core::engine::{self, Facts, Found, Request};
use sudocube_core::proof::Unsound;
use sudocube_core::registry::Call;
use sudocube_core::{Board, CONTINUE, Candidate, Candidates, Digit, Digits, Flow, Step, Token, Want, audit};

use crate::common;

/// Explainer needs a forcing net here.
const HARD: &str = ":0000:x:..71+9....+924.7.8.+1+1..4...+79+7+49.8..1..1.7.+9..4....+4+17+9.+4.+1.23..+7672+95+41..3...+1+7...:217";
/// It needs a forcing chain, and has few enough candidates for the deepest levels.
const SMALL: &str = ":0000:x:+6+42+51+9+83+7+89+5+4+3+762+11+37+28+6+4+59..+6+1+52.....174+35...53+6+9+8.....+89657....+98.+4....64+3.1...:259";

fn calls(name: &str) -> Vec<Call> {
    common::calls(name, sudocube_techniques::registry().unwrap())
}

fn steps(name: &str, board: &Board, want: Want) -> Vec<Step> {
    engine::steps(&calls(name), board, want)
}

/// The steps of a search in other circumstances than the usual.
fn steps_when(name: &str, board: &Board, search: &Request) -> (Flow, Vec<Step>) {
    let mut steps = Vec::new();
    let call = calls(name)[0];
    let flow = engine::find(&call, Some(call.finder()), board, search, &mut |found: &Found<'_>| {
        steps.push(found.to_step());
        CONTINUE
    });
    (flow.unwrap(), steps)
}

/// What the steps eliminate, and what they place.
fn decided(steps: &[Step]) -> [Candidates; 2] {
    let effects = || steps.iter().map(|step| step.effect);
    [effects().map(|it| *it.eliminated()).collect(), effects().filter_map(|it| it.placed()).collect()]
}

/// Positions on which no single and no chain is left.
fn positions_beyond_chains() -> impl Iterator<Item = Board> {
    let exhaust = |mut board: Board| {
        while let Some(step) = steps("ChainOrCycle", &board, Want::First).pop() {
            board.apply(&step.effect);
            board = board.after_singles();
        }
        board
    };
    audit::positions_beyond_singles(0).map(exhaust).filter(|board| !board.is_solved())
}

/// The candidates that are off, and on, once all links from an assumption are followed. In a net, a block turns
/// its last candidate on; in a chain, only a block of two does.
fn consequences(open: &Candidates, start: Candidate, is_on: bool, is_net: bool) -> [Candidates; 2] {
    let mut reached = [Candidates::NONE; 2];
    reached[usize::from(is_on)].insert(start);
    loop {
        let [mut off, mut on] = reached;
        off |= on.iter().map(Candidate::rivals).collect::<Candidates>() & *open;
        for block in off.iter().flat_map(Candidate::blocks) {
            let members = block.candidates() & *open;
            if is_net || members.len() == 2 {
                on |= members.iter().filter(|&it| (members - it.into()).is_subset(&off)).collect();
            }
        }
        if [off, on] == reached {
            return reached;
        }
        reached = [off, on];
    }
}

#[test]
fn chains_decide_every_candidate_that_leads_to_its_opposite() {
    for board in audit::positions_beyond_singles(0).take(6) {
        let open = board.open();
        let refutes =
            |start, is_on| consequences(open, start, is_on, false)[usize::from(!is_on)].contains(start);
        let expected = [true, false].map(|is_on| open.iter().filter(|&it| refutes(it, is_on)).collect());
        assert_eq!(decided(&steps("ChainOrCycle", &board, Want::Every)), expected, "{board:?}");
    }
}

#[test]
fn forcing_chains_decide_all_that_the_candidates_of_a_block_agree_on() {
    let mut found = 0;
    for board in positions_beyond_chains().take(4) {
        let (open, mut expected) = (board.open(), [Candidates::NONE; 2]);
        let mut reached = vec![expected; 729];
        open.iter().for_each(|it| reached[it.index()] = consequences(open, it, true, false));
        for members in sudocube_core::Block::all().map(|block| block.candidates() & *open) {
            if members.first().is_some_and(|first| board.digits(first.cell).len() >= 3) {
                for (state, expected) in expected.iter_mut().enumerate() {
                    *expected |= members.iter().fold(*open, |shared, it| shared & reached[it.index()][state]);
                }
            }
        }
        assert_eq!(decided(&steps("ForcingChain", &board, Want::Every)), expected, "{board:?}");
        found += expected[0].len();
    }
    assert!(found > 0);
}

#[test]
fn nishio_removes_every_candidate_that_fails_on_its_own_digit() {
    let mut found = 0;
    for board in positions_beyond_chains().take(10) {
        let fails = |&start: &Candidate| {
            let places = Candidates::of_digit(start.digit, board.places(start.digit));
            let mut copy = board.clone();
            copy.place(start);
            loop {
                let axes = sudocube_core::Axis::ALL[1..].iter();
                let singles = axes.map(|&axis| copy.singles(axis)).collect::<Candidates>() & places;
                let Some(single) = singles.first() else { break };
                copy.place(single);
            }
            let live = copy.live()[start.digit];
            sudocube_core::House::ALL.iter().any(|house| !house.cells().intersects(live))
        };
        let expected: Candidates = board.open().iter().filter(fails).collect();
        assert_eq!(decided(&steps("Nishio", &board, Want::Every))[0], expected, "{board:?}");
        found += expected.len();
    }
    assert!(found > 0);
}

#[test]
fn a_net_removes_every_candidate_from_which_singles_fail() {
    let board: Board = HARD.parse().unwrap();
    let fails = |&start: &Candidate| {
        let [off, on] = consequences(board.open(), start, true, true);
        off.intersects(&on)
    };
    let failing: Candidates = board.open().iter().filter(fails).collect();
    assert!(!failing.is_empty());
    assert!(failing.is_subset(&decided(&steps("ForcingNet", &board, Want::Every))[0]));
}

/// A search for the first step is bounded by the best so far, and skips starts by the solution.
#[test]
fn the_first_step_heads_the_full_list_that_is_made_without_the_solution() {
    let check = |name: &str, board: &Board| {
        let facts = Facts::new(board, Token::NEVER);
        let search = Request { is_supposing: true, ..Request::new(&facts, Want::Every) };
        let (_, all) = steps_when(name, board, &search);
        assert_eq!(steps(name, board, Want::First).first(), all.first(), "{name} on {board:?}");
        assert!(all.is_sorted_by_key(|step| step.rating));
    };
    for board in audit::positions_beyond_singles(0).take(60) {
        ["ChainOrCycle", "Nishio", "ForcingChain"].into_iter().for_each(|name| check(name, &board));
    }
    for board in positions_beyond_chains().take(8) {
        ["ForcingChain", "ForcingNet", "ForcingNetPlus"].into_iter().for_each(|name| check(name, &board));
    }
    for name in ["NestedForcingNet1", "NestedForcingNet2", "NestedForcingNet3"] {
        check(name, &HARD.parse().unwrap());
    }
}

#[test]
fn steps_with_lemmas_are_proved_at_every_level() {
    let levels =
        (1..=6).map(|level| (format!("NestedForcingNet{level}"), if level <= 3 { HARD } else { SMALL }));
    for (name, position) in levels.chain([("ForcingNetPlus".into(), HARD)]) {
        let board = position.parse().unwrap();
        let steps = steps(&name, &board, Want::Every);
        steps.iter().for_each(|step| Unsound::check(&board, step).unwrap());
        assert!(steps.iter().any(|step| step.text.contains('[')), "{name} uses no lemma");
    }
}

#[test]
fn a_hint_on_one_digit_is_the_first_step_with_that_digit() {
    let board: Board = HARD.parse().unwrap();
    let (facts, all) = (Facts::new(&board, Token::NEVER), steps("ForcingNet", &board, Want::Every));
    for digit in Digit::ALL {
        let search = Request { digits: Digits::only(digit), ..Request::new(&facts, Want::First) };
        let has_digit = |step: &&Step| decided(&[(*step).clone()]).iter().any(|it| !it[digit].is_empty());
        assert_eq!(steps_when("ForcingNet", &board, &search).1.first(), all.iter().find(has_digit));
    }
}

#[test]
fn nested_nets_stop_when_the_time_is_up_and_need_one_solution() {
    let board: Board = HARD.parse().unwrap();
    let late = Facts::new(&board, Token::new().within(Some(Duration::ZERO)));
    let (flow, found) = steps_when("NestedForcingNet6", &board, &Request::new(&late, Want::First));
    assert!(flow.is_break() && found.is_empty());
    assert!(steps("NestedForcingNet", &Board::BLANK, Want::Every).is_empty());
}

#[test]
fn positions_without_one_solution_are_searched_soundly() {
    let mut broken: Board = HARD.parse().unwrap();
    let solution = *sudocube_core::exact::solutions(&broken).unique().unwrap();
    broken.eliminate(&(*broken.open() & solution).first().unwrap().into());
    for name in ["ChainOrCycle", "Nishio", "ForcingChain", "ForcingNet", "ForcingNetPlus"] {
        assert_eq!(audit::position(&calls(name), &Board::BLANK).unwrap(), 0);
        audit::position(&calls(name), &broken).unwrap();
    }
    assert!(!steps("ForcingNet", &broken, Want::First).is_empty());
}
