//! The levels of the search.

/// What a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Level {
    /// Single chains and cycles.
    Chains,
    /// Nets on one digit.
    Nishio,
    /// A chain from each candidate of a block.
    Branches,
    /// Nets of singles.
    Net,
    /// Nets that also use locks, pairs and X-Wings.
    Plus,
    /// Nets that also use the deductions of other levels; from 1 to 6.
    Nested(u8),
}

impl Level {
    /// The rating of its simplest deductions, in tenths.
    pub const fn base(self) -> u64 {
        match self {
            Self::Chains => 65,
            Self::Nishio => 75,
            Self::Branches => 80,
            Self::Net => 85,
            Self::Plus => 90,
            Self::Nested(1) => 95,
            Self::Nested(2) => 100,
            Self::Nested(_) => 105,
        }
    }

    /// The levels that it turns to, in order, when an assumption leads no further.
    pub fn inner(self) -> &'static [Self] {
        match self {
            Self::Nested(1) => &[Self::Chains],
            Self::Nested(2) => &[Self::Chains, Self::Branches],
            Self::Nested(3) => &[Self::Net],
            Self::Nested(4) => &[Self::Plus],
            Self::Nested(5) => &[Self::Nested(1)],
            Self::Nested(_) => &[Self::Nested(2)],
            _ => &[],
        }
    }

    pub fn uses_patterns(self) -> bool {
        matches!(self, Self::Plus | Self::Nested(_))
    }

    pub fn seeks_contradictions(self) -> bool {
        !matches!(self, Self::Chains | Self::Branches)
    }
}
