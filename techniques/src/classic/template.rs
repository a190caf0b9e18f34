//! Pattern overlay. A digit's layouts are never listed: the cells that they use are all that matters.

use itertools::Itertools;
use sudocube_core::{
    Args, Axis, Board, CONTINUE, Candidate, Candidates, Cells, Digit, Effect, Flow, House, Rating, Role,
    Sink, Technique, Why,
};

register! {
    Technique::new("Template", find)
        .family("Last resorts")
        .rated(78)
        .also_called(&["Pattern Overlay", "Pattern Overlay Method", "POM"])
        .described(
            "A layout puts a digit once in every row, column and box. The digit is placed in a cell that \
             all its possible layouts use, and goes from a cell that none uses. A layout is dropped if it \
             uses a cell that every layout of another digit needs, and so on in rounds until none drops; \
             steps of the later rounds are rated 8.5. Scans by round, then digit, with placements first.",
        )
        .examples(&[
            ":0000:x:+81.+7+2.4.9..79..8+1+2+9+2..81+7.6..8.6.+97.....+9.+3+8.+19.+8..624.+82+6.9+1+434.+921.+5+6+86.+1..8+2+9+7:322 342 541 551 756::",
        ])
}

const WITH_OTHER_DIGITS: Rating = Rating::from_tenths(85);

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    // Filled cells are no truths, so a proof could not show that two of them clash.
    if board.is_broken() {
        return CONTINUE;
    }
    let mut overlay = Overlay { board, live: board.live(), rounds: Vec::new() };
    let mut usable = overlay.live;
    let mut needed = Candidates::NONE;
    loop {
        let used = Candidates::from_fn(|digit| (usable[digit] - taken_from(digit, &needed)).in_layouts());
        let fresh = Candidates::from_fn(|digit| used[digit].alone_along(Axis::Row) & board.empty()) - needed;
        for digit in sink.digits() {
            let placements = fresh[digit].iter().map(|cell| Claim::Needs(Candidate::new(cell, digit)));
            for claim in placements.chain([Claim::Avoids(digit, usable[digit] - used[digit])]) {
                let is_first_round = overlay.rounds.is_empty();
                let effect =
                    if is_first_round { claim.effect() } else { claim.effect().rated(WITH_OTHER_DIGITS) };
                sink.offer(effect, |why| overlay.explain(why, claim))?;
            }
        }
        if fresh.is_empty() {
            return CONTINUE;
        }
        overlay.rounds.push(fresh);
        (usable, needed) = (used, needed | fresh);
    }
}

/// The cells that digits other than `digit` need.
fn taken_from(digit: Digit, needed: &Candidates) -> Cells {
    (*needed - Candidates::of_digit(digit, Cells::ALL)).cells()
}

/// What all layouts of a digit have in common.
#[derive(Clone, Copy)]
enum Claim {
    Needs(Candidate),
    Avoids(Digit, Cells),
}

impl Claim {
    fn digit(self) -> Digit {
        match self {
            Self::Needs(Candidate { digit, .. }) | Self::Avoids(digit, _) => digit,
        }
    }

    fn effect(self) -> Effect {
        match self {
            Self::Needs(candidate) => Effect::place(candidate),
            Self::Avoids(digit, cells) => Effect::eliminate(digit, cells),
        }
    }

    /// Whether it holds of the layouts within `cells`.
    fn holds_in(self, cells: Cells) -> bool {
        match self {
            Self::Needs(candidate) => cells.without(candidate.cell).in_layouts().is_empty(),
            Self::Avoids(_, avoided) => !cells.in_layouts().intersects(avoided),
        }
    }
}

/// The rounds so far.
struct Overlay<'a> {
    board: &'a Board,
    live: Candidates,
    /// For each round, the open candidates that it first showed to be needed.
    rounds: Vec<Candidates>,
}

impl Overlay<'_> {
    /// Explains a claim of the coming round by those of the earlier rounds that it rests on.
    fn explain(&self, why: &mut Why, claim: Claim) {
        let mut grounds = self.grounds(claim, self.rounds.len(), Candidates::NONE);
        for (round, &fresh) in self.rounds.iter().enumerate().rev() {
            for candidate in (grounds & fresh).iter() {
                grounds |= self.grounds(Claim::Needs(candidate), round, grounds);
            }
        }
        let digit = claim.digit();
        for digit in grounds.digits().with(digit) {
            let open_rows =
                House::ROWS.into_iter().filter(|row| !row.cells().intersects(self.board.placed()[digit]));
            why.house_truths(digit, open_rows);
        }
        if !why.is_read() {
            return;
        }
        let used = (self.live[digit] - taken_from(digit, &grounds)).in_layouts();
        why.role(Role::Pattern, Candidates::of_digit(digit, used & self.board.empty()));
        why.role(Role::Extra, grounds);
        for needed in self.rounds.iter().map(|&fresh| fresh & grounds).filter(|it| !it.is_empty()) {
            let uses = needed.digits().iter().map(|digit| format!("of {digit} uses {}", needed[digit]));
            write!(why, "every layout {}; then ", uses.format(", and "));
        }
        match claim {
            Claim::Needs(Candidate { cell, .. }) => write!(why, "every layout of {digit} uses {cell}"),
            Claim::Avoids(_, cells) => write!(why, "no layout of {digit} uses {cells}"),
        }
    }

    /// Needed candidates from before `round` that make `claim` hold, with none to spare. It keeps to those in
    /// `known` where it can, and otherwise to early rounds.
    fn grounds(&self, claim: Claim, round: usize, known: Candidates) -> Candidates {
        let digit = claim.digit();
        let earlier = &self.rounds[..round];
        let mut grounds: Candidates = earlier.iter().copied().collect();
        let unknown = earlier.iter().rev().flat_map(|&fresh| (fresh - known).iter());
        for candidate in unknown.chain((grounds & known).iter()) {
            let fewer = grounds - candidate.into();
            if claim.holds_in(self.live[digit] - taken_from(digit, &fewer)) {
                grounds = fewer;
            }
        }
        grounds
    }
}
