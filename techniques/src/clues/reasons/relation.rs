//! What a bond says of its two cells, read from its table, so that a user's own rule is put into words too.

use itertools::iproduct;
use sudocube_core::variant::rules::Bond;
use sudocube_core::variant::{Cell, Digits, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Difference(i32),
    Gap(i32),
    Ratio(i32),
    Total(i32),
}

impl Relation {
    pub fn of(bond: &Bond, size: Size) -> Option<Self> {
        let pairs = iproduct!(size.digits().iter(), size.digits().iter());
        let is_allowed = |one, other| bond.partners(Digits::only(one)).contains(other);
        let (one, other) = pairs.clone().find(|&(one, other)| is_allowed(one, other))?;
        // The first pair has the lowest digit, and gives the number that each relation would have.
        let (one, other) = (one.value(), other.value());
        let guesses = [
            Self::Equal,
            Self::Less,
            Self::AtMost,
            Self::Greater,
            Self::AtLeast,
            Self::Difference(other - one),
            Self::Gap(other - one),
            Self::Ratio(other / one),
            Self::Total(one + other),
        ];
        let fits = |guess: &Self| {
            pairs
                .clone()
                .all(|(one, other)| guess.holds(one.value(), other.value()) == is_allowed(one, other))
        };
        guesses.into_iter().find(fits)
    }

    fn holds(self, one: i32, other: i32) -> bool {
        match self {
            Self::Equal => one == other,
            Self::Less => one < other,
            Self::AtMost => one <= other,
            Self::Greater => one > other,
            Self::AtLeast => one >= other,
            Self::Difference(difference) => (one - other).abs() == difference,
            Self::Gap(gap) => (one - other).abs() >= gap,
            Self::Ratio(ratio) => one == ratio * other || other == ratio * one,
            Self::Total(total) => one + other == total,
        }
    }

    /// `r1c1 and r1c2 differ by 1`.
    pub fn of_pair(self, [one, other]: [Cell; 2]) -> String {
        match self {
            Self::Less => format!("{one} is lower than {other}"),
            Self::AtMost => format!("{one} is no higher than {other}"),
            Self::Greater => format!("{one} is higher than {other}"),
            Self::AtLeast => format!("{one} is no lower than {other}"),
            _ => format!("{one} and {other} {}", self.verb()),
        }
    }

    /// `neighbours differ by at least 5`, or `the digits rise`.
    pub fn of_line(self) -> String {
        let is_ordered = matches!(self, Self::Less | Self::AtMost | Self::Greater | Self::AtLeast);
        format!("{} {}", if is_ordered { "the digits" } else { "neighbours" }, self.verb())
    }

    fn verb(self) -> String {
        match self {
            Self::Equal => "are equal".into(),
            Self::Less => "rise".into(),
            Self::AtMost => "never fall".into(),
            Self::Greater => "fall".into(),
            Self::AtLeast => "never rise".into(),
            Self::Difference(difference) => format!("differ by {difference}"),
            Self::Gap(gap) => format!("differ by at least {gap}"),
            Self::Ratio(ratio) => format!("are in the ratio 1 to {ratio}"),
            Self::Total(total) => format!("add up to {total}"),
        }
    }
}

/// Its cells with the lower first, if the other can never be lower.
pub(super) fn rising(bond: &Bond, size: Size) -> Option<[Cell; 2]> {
    let never_falls = |bond: &Bond| {
        size.digits()
            .iter()
            .all(|digit| bond.partners(Digits::only(digit)).first().is_none_or(|it| it >= digit))
    };
    match bond.both_ways().map(|bond| never_falls(&bond).then(|| bond.cells())) {
        [Some(cells), None] | [None, Some(cells)] => Some(cells),
        _ => None,
    }
}
