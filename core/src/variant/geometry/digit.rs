use super::{SIDE, set_operators};

const SYMBOLS: &[u8; SIDE] = b"123456789ABCDEFG";

/// One of 1 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit written as `value`, 1 to 16.
    #[inline]
    pub fn new(value: i32) -> Option<Self> {
        (1..=SIDE as i32).contains(&value).then(|| Self(value as u8 - 1))
    }

    /// The digit at `index`, 0 to 15.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < SIDE);
        Self(index as u8)
    }

    /// 0 to 15, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % SIDE
    }

    /// 1 to 16, for sums.
    #[inline]
    pub const fn value(self) -> i32 {
        self.0 as i32 + 1
    }

    /// Its one character, from `123456789ABCDEFG`.
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }
}

/// A set of digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u16);

set_operators!(Digits);

impl Digits {
    /// The set with no member.
    pub const NONE: Self = Self(0);

    /// The set with this one member.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.0)
    }

    /// The digits from `low` to `high`. Either may lie outside 1 to 16.
    #[inline]
    pub fn between(low: i32, high: i32) -> Self {
        let up_to = |value: i32| (1_u32 << value.clamp(0, SIDE as i32)) - 1;
        Self((up_to(high) & !up_to(low - 1)) as u16)
    }

    /// The set whose bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Bit `i` stands for the digit at index `i`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two members or more. Cheaper than `len`.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether `digit` is a member.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.intersects(Self::only(digit))
    }

    /// Whether the two share a member.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// This set less `digit`.
    #[inline]
    #[must_use]
    pub fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    /// Adds `digit`.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit(self.0.trailing_zeros() as u8))
    }

    /// The highest member.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit(index as u8))
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// What the members add up to.
    #[inline]
    pub fn total(self) -> i32 {
        self.iter().map(Digit::value).sum()
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u16, u16) -> u16) {
        self.0 = words(self.0, other.0);
    }
}

impl FromIterator<Digit> for Digits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().map(Self::only).collect()
    }
}

impl FromIterator<Digits> for Digits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digits>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |union, set| union | set)
    }
}
