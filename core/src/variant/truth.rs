//! What a step can rest on, and its name in a trace.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::variant::clue::{Equation, SameDigits, Sum};
use crate::variant::label::Label;
use crate::variant::{Block, Cell, Cells, Clue, ClueId, House, Rules};

/// Far more than any innie needs. It keeps a made-up trace from overflowing a total.
const MOST_TERMS: usize = 1000;
const HIGHEST_WEIGHT: i32 = 100_000;

/// Something that every solution satisfies.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Truth {
    /// One of its candidates is true: `r1c2`, `b3n5`.
    Block(Block),
    /// Its cells are filled so that it holds: `cage3`.
    Clue(ClueId),
    /// The cells that are left over are filled so that they add up: `sum(r1+r2-cage1-cage4)`.
    Sum(Ledger),
    /// Each digit has a place in it: `b3`.
    House(House),
    /// The cells that are left over on either side hold the same digits: `same(r1+r2-b1-b2)`.
    Same(Ledger),
}

/// What a step rests on.
pub type Truths = BTreeSet<Truth>;

/// Something with a known total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    /// A house, which adds up to all the digits.
    House(House),
    /// A clue that has an equation.
    Clue(ClueId),
}

/// Houses and cages added and taken away, as for an innie or outie. Most cells cancel, and the rest have a total.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ledger {
    /// What is added. A term may come twice.
    pub plus: Vec<Term>,
    /// What is taken away.
    pub minus: Vec<Term>,
}

impl Ledger {
    /// What it comes to. `None` if a clue in it states no sum, or it is absurdly large.
    pub fn equation(&self, rules: &Rules) -> Option<Equation> {
        if self.plus.len() + self.minus.len() > MOST_TERMS {
            return None;
        }
        let mut weights = [0_i32; Cell::COUNT];
        let mut total = 0;
        for (term, sign) in
            self.plus.iter().map(|term| (term, 1)).chain(self.minus.iter().map(|term| (term, -1)))
        {
            match *term {
                Term::House(house) => {
                    rules.cells_of(house).iter().for_each(|cell| weights[cell.index()] += sign);
                    total += sign * rules.size().digits().total();
                }
                Term::Clue(clue) => {
                    let equation = rules.clue(clue).equation()?;
                    equation.terms().iter().for_each(|(cell, weight)| weights[cell.index()] += sign * weight);
                    total += sign * equation.total();
                }
            }
        }
        let terms =
            rules.size().cells().map(|cell| (cell, weights[cell.index()])).filter(|&(_, weight)| weight != 0);
        weights.iter().all(|weight| weight.abs() <= HIGHEST_WEIGHT).then(|| Equation::new(terms, total))
    }

    /// The clue that its `equation` holds.
    pub fn clue(&self, rules: &Rules) -> Option<Clue> {
        Some(Sum::clue(Label::plain("sum"), self.equation(rules)?, rules.all_peers()))
    }

    /// The clue that the cells left of `plus` hold the same digits as those left of `minus`, which come after them.
    ///
    /// There is none unless both are houses alone, and as many.
    pub fn same_digits(&self, rules: &Rules) -> Option<Clue> {
        let has_only_houses = self.plus.iter().chain(&self.minus).all(|term| matches!(term, Term::House(_)));
        let equation =
            self.equation(rules).filter(|_| has_only_houses && self.plus.len() == self.minus.len())?;
        let side = |sign: i32| {
            let times = move |weight: i32| (sign * weight).max(0) as usize;
            equation.terms().iter().flat_map(move |&(cell, weight)| std::iter::repeat_n(cell, times(weight)))
        };
        Some(SameDigits::clue(side(1), side(-1)))
    }

    fn name(&self, rules: &Rules) -> String {
        let plus = self.plus.iter().map(|term| term.name(rules)).join("+");
        let minus = self.minus.iter().map(|term| format!("-{}", term.name(rules))).join("");
        plus + &minus
    }

    /// Reads `terms` and the bracket that closes them.
    fn from_name(terms: &str, rules: &Rules) -> Option<Self> {
        let terms = terms.strip_suffix(')')?;
        let (plus, minus) = terms.split_once('-').unwrap_or((terms, ""));
        let read = |names: &str, sign: char| -> Option<Vec<Term>> {
            names
                .split_terminator(sign)
                .take(MOST_TERMS + 1)
                .map(|name| Term::from_name(name, rules))
                .collect()
        };
        Some(Self { plus: read(plus, '+')?, minus: read(minus, '-')? })
    }
}

impl Term {
    /// Its cells.
    pub fn cells(self, rules: &Rules) -> Cells {
        match self {
            Self::House(house) => rules.cells_of(house),
            Self::Clue(clue) => rules.cells_of_clue(clue),
        }
    }

    fn name(self, rules: &Rules) -> String {
        match self {
            Self::House(house) => format!("{house:#}"),
            Self::Clue(clue) => rules.clue(clue).label().to_string(),
        }
    }

    fn from_name(name: &str, rules: &Rules) -> Option<Self> {
        house_named(name, rules).map(Self::House).or_else(|| clue_named(name, rules).map(Self::Clue))
    }
}

impl Truth {
    /// Its name in a trace.
    pub fn name(&self, rules: &Rules) -> String {
        match self {
            Self::Block(block) => block.to_string(),
            Self::Clue(clue) => rules.clue(*clue).label().to_string(),
            Self::Sum(ledger) => format!("sum({})", ledger.name(rules)),
            Self::House(house) => format!("{house:#}"),
            Self::Same(ledger) => format!("same({})", ledger.name(rules)),
        }
    }

    /// The truth of this name, if these rules have it.
    pub fn from_name(name: &str, rules: &Rules) -> Option<Self> {
        if let Some(terms) = name.strip_prefix("sum(") {
            return Ledger::from_name(terms, rules).filter(|it| it.equation(rules).is_some()).map(Self::Sum);
        }
        if let Some(terms) = name.strip_prefix("same(") {
            return Ledger::from_name(terms, rules)
                .filter(|it| it.same_digits(rules).is_some())
                .map(Self::Same);
        }
        (block_named(name, rules).map(Self::Block))
            .or_else(|| house_named(name, rules).map(Self::House))
            .or_else(|| clue_named(name, rules).map(Self::Clue))
    }

    /// The cells that it speaks of, for a picture.
    pub fn cells(&self, rules: &Rules) -> Cells {
        match self {
            Self::Block(Block::Cell(cell)) => Cells::only(*cell),
            Self::Block(Block::House(house, _)) | Self::House(house) => rules.cells_of(*house),
            Self::Clue(clue) => rules.clue(*clue).cells().iter().copied().collect(),
            Self::Sum(ledger) | Self::Same(ledger) => {
                ledger.equation(rules).map_or(Cells::NONE, |equation| equation.cells())
            }
        }
    }
}

fn house_named(name: &str, rules: &Rules) -> Option<House> {
    let is_it = |house: &House| {
        name.strip_prefix(house.family().letter()).and_then(|number| number.parse().ok())
            == Some(house.number())
    };
    rules.houses().iter().copied().find(is_it)
}

fn clue_named(name: &str, rules: &Rules) -> Option<ClueId> {
    rules
        .all_clues()
        .find(|(_, clue)| name.starts_with(&*clue.label().noun) && clue.label().to_string() == name)
        .map(|(id, _)| id)
}

fn block_named(name: &str, rules: &Rules) -> Option<Block> {
    if let Some((house, digit)) = name.split_once('n') {
        return Some(Block::House(house_named(house, rules)?, rules.size().digit(digit.parse().ok()?)?));
    }
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    rules.size().cell(row.parse().ok()?, column.parse().ok()?).map(Block::Cell)
}

impl From<Block> for Truth {
    fn from(block: Block) -> Self {
        Self::Block(block)
    }
}

impl From<ClueId> for Truth {
    fn from(clue: ClueId) -> Self {
        Self::Clue(clue)
    }
}

impl From<Ledger> for Truth {
    fn from(ledger: Ledger) -> Self {
        Self::Sum(ledger)
    }
}
