//! The moves, and the candidates that they are made on.

use itertools::Itertools;
use sudocube_core::variant::{Block, Candidates, Cell, Cells, Digits};

use super::phrases::emptied;
use super::premises::Premises;
use super::teller::Teller;
use super::ties::rising_paths;

/// One observation. A number is that of a clue among the premises, unless it says otherwise.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Move {
    /// A cell has one digit left, so its rivals go.
    Strike(Cell),
    /// Some digits go with none at all, on this dot or line and those like it.
    Lonely(usize),
    /// From the first of these cells, each is at least what the one before it allows. Or from the last, at most.
    Rising {
        path: Vec<Cell>,
        is_upward: bool,
    },
    /// A sum has one open cell, or none.
    LastCell(usize),
    /// The combinations of cells that all differ. If `points`, the digits that all of them have rule out others.
    Combinations {
        clue: usize,
        points: bool,
    },
    /// The least that one side of a sum can make, against the most of the other.
    Bounds {
        clue: usize,
        sign: i32,
    },
    Parity(usize),
    /// The first of the reasons that the clue's condition gives that rules anything out.
    Own {
        clue: usize,
        points: bool,
    },
    /// The digits of one cell leave only some to another that is tied to it.
    Tie {
        from: Cell,
        to: Cell,
    },
    /// The same for the last two open cells of a clue.
    Partner {
        clue: usize,
        is_from_first: bool,
    },
    /// The places that are left to the digit of the block.
    Places,
    /// Cells that see each other have only as many digits, or fewer.
    Crowd,
    /// Each filling of the group with this number.
    List(usize),
}

/// What a move has done.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub cases: usize,
    pub is_broken: bool,
}

impl Made {
    pub fn narrowed(cases: usize) -> Option<Self> {
        Some(Self { cases, is_broken: false })
    }

    pub fn broken(cases: usize) -> Option<Self> {
        Some(Self { cases, is_broken: true })
    }
}

#[derive(Clone)]
pub(super) struct Course<'a> {
    pub premises: &'a Premises<'a>,
    /// The candidates of the premises and the victims that are not ruled out yet.
    pub live: Candidates,
    /// The cells that the moves have spoken of.
    pub used: Cells,
    pub teller: Teller,
}

impl Premises<'_> {
    /// All the moves that might be made, but for lists, the plainest first.
    pub(super) fn moves(&self) -> Vec<Move> {
        let mut moves = self.cells.iter().map(Move::Strike).collect_vec();
        for (clue, premise) in self.clues.iter().enumerate() {
            if premise.is_tied {
                moves.push(Move::Lonely(clue));
            }
            if premise.clue.equation().is_some() {
                moves.push(Move::LastCell(clue));
                moves.extend([false, true].map(|points| Move::Combinations { clue, points }));
            }
            if !premise.is_tied {
                match premise.clue.equation() {
                    Some(_) => moves.extend([
                        Move::Bounds { clue, sign: 1 },
                        Move::Bounds { clue, sign: -1 },
                        Move::Parity(clue),
                    ]),
                    None => moves.extend([false, true].map(|points| Move::Own { clue, points })),
                }
                moves.extend([true, false].map(|is_from_first| Move::Partner { clue, is_from_first }));
            }
        }
        for path in rising_paths(self) {
            moves.extend([true, false].map(|is_upward| Move::Rising { path: path.clone(), is_upward }));
        }
        for from in self.cells.iter() {
            let tied = self.rules().ties(from).iter().filter(|tie| self.board.empty().contains(tie.cell));
            moves.extend(tied.map(|tie| Move::Tie { from, to: tie.cell }));
        }
        moves.extend(matches!(self.block, Some(Block::House(..))).then_some(Move::Places));
        moves.push(Move::Crowd);
        moves
    }
}

impl<'a> Course<'a> {
    pub fn new(premises: &'a Premises<'a>, victims: &Candidates) -> Self {
        Self {
            premises,
            live: premises.candidates() | *victims,
            used: Cells::NONE,
            teller: Teller::default(),
        }
    }

    /// Makes a move, unless it would rule nothing out. One that is not made leaves the course as it was.
    pub fn make(&mut self, next: &Move) -> Option<Made> {
        self.tell_unsaid(next);
        let made = match *next {
            Move::Strike(cell) => self.strike(cell),
            Move::Lonely(clue) => self.lonely(clue),
            Move::Rising { ref path, is_upward } => self.rising(path, is_upward),
            Move::LastCell(clue) => self.last_cell(clue),
            Move::Combinations { clue, points } => self.combinations(clue, points),
            Move::Bounds { clue, sign } => self.bounds(clue, sign),
            Move::Parity(clue) => self.parity(clue),
            Move::Own { clue, points } => self.own_reason(clue, points),
            Move::Tie { from, to } => self.tie(from, to),
            Move::Partner { clue, is_from_first } => self.partner(clue, is_from_first),
            Move::Places => self.places(),
            Move::Crowd => self.crowd(),
            Move::List(group) => self.list(group),
        }?;
        let is_broken = made.is_broken || self.meets_an_empty_block();
        self.tell_further_rules();
        Some(Made { is_broken, ..made })
    }

    /// Says so if one of the truths has no candidate left.
    pub fn meets_an_empty_block(&mut self) -> bool {
        let cell = self.premises.cells.iter().find(|&cell| self.digits(cell).is_empty());
        let is_empty = |block: &Block| match *block {
            Block::House(house, digit) => {
                !self.live.places(digit).intersects(self.premises.rules().cells_of(house))
            }
            Block::Cell(_) => false,
        };
        let Some(block) = cell.map(Block::Cell).or(self.premises.block.filter(is_empty)) else {
            return false;
        };
        self.used |= cell.into_iter().collect();
        self.teller.so(|| emptied(block));
        true
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> Digits {
        self.live.digits_at(cell)
    }

    /// Leaves a cell only these digits, and tells whether it had others.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> bool {
        let before = self.digits(cell);
        self.live.set_digits(cell, before & digits);
        !before.is_subset(digits)
    }

    /// Rules out what each of `holders` does, and tells whether that is anything.
    pub fn strike_common_rivals(&mut self, holders: &Candidates) -> bool {
        let rules = self.premises.rules();
        let rivals = holders.iter().fold(self.live, |rivals, holder| rivals & *rules.rivals(holder));
        let has_effect = !holders.is_empty() && !rivals.is_empty();
        if has_effect {
            self.live -= rivals;
            self.note_strike(holders, &rivals);
        }
        has_effect
    }
}
