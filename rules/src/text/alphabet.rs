/// The symbols of the digits, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `G`; or numbers.
    FromOne,
    /// `0` to `9`, then `A` to `F`.
    FromZero,
    /// `A` to `P`.
    Letters,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::Letters];

    /// Its name in a list of rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::FromOne => "1-G",
            Self::FromZero => "0-F",
            Self::Letters => "A-P",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|alphabet| alphabet.name().eq_ignore_ascii_case(name))
    }
}
