//! What all uniqueness techniques argue from, and how they say so.
//!
//! A deadly pattern is a set of candidates that has two in each block it touches. If they alone filled its
//! cells, the other half of them would make a second solution. So some extra candidate of its cells is true.

use sudocube_core::notation::{alternatives, list};
use sudocube_core::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, Effect, Flow, House, Houses, Rating,
    Role, Sink, Why,
};

/// A deadly pattern, and the candidates that stand in its way.
#[derive(Clone, Copy)]
pub(super) struct Deadly {
    pub body: Body,
    /// The cells with an extra candidate.
    pub roof: Cells,
    /// The digits of the extra candidates.
    pub extras: Digits,
}

/// The candidates of a deadly pattern. They need not be open.
#[derive(Clone, Copy)]
pub(super) enum Body {
    /// Two digits in each of these cells, or as many as an extended rectangle has pairs.
    Loop { digits: Digits, cells: Cells },
    /// Two digits in a rectangle that the player has partly filled.
    Filled { digits: Digits, cells: Cells },
    /// Two digits in each of some cells, not the same two in all.
    Pairs { candidates: Candidates },
    /// Every open candidate but these.
    Grave { extras: Candidates },
}

/// One way to use a deadly pattern.
#[derive(Clone, Copy)]
pub(super) enum Deduction {
    /// The one roof cell takes an extra.
    OneCell,
    /// The one extra digit lies in the roof.
    OneDigit,
    /// The roof acts as one cell of a naked subset with `cells`, which clears `houses`.
    Naked { houses: Houses, cells: Cells, digits: Digits },
    /// The roof takes at most one of `digits`, so the others fill `cells`.
    Hidden { house: House, cells: Cells, digits: Digits },
    /// `digit` fills one of two roof cells, so the other takes an extra.
    Locked { house: House, digit: Digit },
    /// In `lines`, `digit` lies only in the rectangle, so each of `victims` of `struck` would complete it.
    Confined { lines: Houses, digit: Digit, struck: Digit, victims: Cells },
}

impl Deadly {
    /// The pattern of two digits in these empty cells.
    #[inline]
    pub fn of_loop(board: &Board, digits: Digits, cells: Cells, roof: Cells) -> Self {
        Self { body: Body::Loop { digits, cells }, roof, extras: board.open().digits_in(roof) - digits }
    }

    /// Its candidates.
    pub fn candidates(&self, board: &Board) -> Candidates {
        match self.body {
            Body::Loop { digits, cells } | Body::Filled { digits, cells } => {
                Candidates::of_digits(digits, cells)
            }
            Body::Pairs { candidates } => candidates,
            Body::Grave { extras } => *board.open() - extras,
        }
    }

    /// The extra candidates, of which one at least is true.
    pub fn extra_candidates(&self, board: &Board) -> Candidates {
        (*board.open() & Candidates::in_cells(self.roof)) - self.candidates(board)
    }

    /// The open candidates that `deduction` removes.
    #[inline]
    pub fn victims(&self, board: &Board, deduction: Deduction) -> Candidates {
        let in_roof = |digits| self.candidates(board) & Candidates::of_digits(digits, self.roof);
        let victims = match deduction {
            Deduction::OneCell => in_roof(Digits::ALL),
            Deduction::OneDigit => Candidates::of_digits(self.extras, self.roof.common_peers()),
            Deduction::Naked { houses, cells, digits } => {
                Candidates::of_digits(digits, houses.cells() - cells - self.roof)
            }
            Deduction::Hidden { cells, digits, .. } => Candidates::of_digits(!digits, cells),
            Deduction::Locked { digit, .. } => in_roof(!Digits::only(digit)),
            Deduction::Confined { struck, victims, .. } => Candidates::of_digit(struck, victims),
        };
        victims & *board.open()
    }

    /// Offers `deduction` with this rating.
    pub fn offer(&self, board: &Board, deduction: Deduction, rating: Rating, sink: &mut Sink) -> Flow {
        let effect = Effect::eliminate_all(self.victims(board, deduction)).rated(rating);
        sink.offer(effect, |why| self.explain(board, deduction, why))
    }

    /// Gives the truths, picture and text of `deduction`.
    pub fn explain(&self, board: &Board, deduction: Deduction, why: &mut Why) {
        let Self { roof, extras, .. } = *self;
        let body = self.candidates(board);
        why.cell_truths(body.cells());
        why.role(Role::Pattern, body & board.live());
        why.role(Role::Extra, self.extra_candidates(board));
        match self.body {
            Body::Loop { .. } | Body::Pairs { .. } => write!(why, "{body} alone would allow two solutions"),
            Body::Filled { cells, .. } => {
                write!(
                    why,
                    "{} are not givens and {body} alone would allow two solutions",
                    cells - board.empty()
                );
            }
            Body::Grave { extras } => {
                write!(
                    why,
                    "without {extras} each candidate left would be one of two in its cell and its houses"
                );
            }
        }
        let in_houses = |houses: Houses, digits: Digits| {
            houses.iter().flat_map(move |house| digits.iter().map(move |digit| Block::House(house, digit)))
        };
        let open = |digits, cells| Candidates::of_digits(digits, cells) & *board.open();
        match deduction {
            Deduction::OneCell => write!(why, ", so {roof} is {}", alternatives(extras)),
            Deduction::OneDigit => {
                why.covers(in_houses(roof.common_houses(), extras));
                if let Some((one, other)) = roof.pair() {
                    let extra_in = |cell: Cell| open(extras, Cells::only(cell));
                    why.strong_link(extra_in(one), extra_in(other));
                }
                write!(why, ", so {} is {extras}", alternatives(roof));
            }
            Deduction::Naked { houses, cells, digits } => {
                why.cell_truths(cells);
                why.covers(in_houses(houses, digits));
                why.role(Role::Extra, open(digits, cells));
                write!(why, ", so one of {roof} is {}, and with {cells} ", alternatives(extras));
                write!(why, "that uses up {} in {houses}", list(digits));
            }
            Deduction::Hidden { house, cells, digits } => {
                why.truths(in_houses(Houses::only(house), digits));
                why.covers(cells.iter().map(Block::Cell));
                why.role(Role::Extra, open(digits, cells));
                write!(
                    why,
                    ", so {roof} take at most one of {}, and in {house} the rest must fill {cells}",
                    list(digits)
                );
            }
            Deduction::Locked { house, digit } => {
                explain_confined(board, Houses::only(house), digit, why);
                write!(
                    why,
                    "; in {house}, {digit} lies only in {roof}, so the other of the two is {}",
                    alternatives(extras)
                );
            }
            Deduction::Confined { lines, digit, struck, victims } => {
                explain_confined(board, lines, digit, why);
                write!(why, "; in {lines}, {digit} lies only in those cells, so {struck} in ");
                write!(why, "{} would force the pattern", alternatives(victims));
            }
        }
    }
}

/// In each of `houses`, `digit` has no place outside the pattern.
fn explain_confined(board: &Board, houses: Houses, digit: Digit, why: &mut Why) {
    why.house_truths(digit, houses);
    for (one, other) in houses.iter().filter_map(|house| (board.places(digit) & house.cells()).pair()) {
        why.strong_link(Candidate::new(one, digit), Candidate::new(other, digit));
    }
}
