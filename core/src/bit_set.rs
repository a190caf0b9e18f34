//! The operations on sets of bits, for both boards.
//!
//! Every layout takes its operators from `set_operators!`. A set that fits one machine word takes all its methods from
//! `bit_set!`. Code for either board knows a set of cells or of digits as a [`BitSet`].

use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells or of digits, which is small enough to pass by value.
#[doc(hidden)]
pub trait BitSet:
    Copy + Ord + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self> + FromIterator<Self::Item>
{
    type Item: Copy;

    const NONE: Self;

    fn only(item: Self::Item) -> Self;
    /// The number of the bit that stands for `item`.
    fn bit_of(item: Self::Item) -> usize;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn has_several(self) -> bool;
    fn contains(self, item: Self::Item) -> bool;
    fn first(self) -> Option<Self::Item>;
    /// Takes the lowest member out.
    fn pop(&mut self) -> Option<Self::Item>;
    fn iter(self) -> impl Iterator<Item = Self::Item>;

    #[inline]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn without(self, item: Self::Item) -> Self {
        self - Self::only(item)
    }

    /// The member, if there is exactly one.
    #[inline]
    fn single(self) -> Option<Self::Item> {
        if self.has_several() { None } else { self.first() }
    }

    /// The members, if there are exactly two.
    #[inline]
    fn pair(mut self) -> Option<(Self::Item, Self::Item)> {
        Some((self.pop()?, self.single()?))
    }
}

/// `&`, `|`, `^` and `-` (difference) with their assigning forms, from `$set::combine`, which works in place.
///
/// The parameters of a generic set stand before it, in square brackets.
#[doc(hidden)]
#[macro_export]
macro_rules! set_operators {
    ([$($generics:tt)*] $set:ty) => {
        $crate::set_operators!([$($generics)*] $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::set_operators!([$($generics)*] $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::set_operators!([$($generics)*] $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::set_operators!([$($generics)*] $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ([$($generics:tt)*] $set:ty, $op:ident $method:ident, $assign:ident $assign_method:ident, $words:expr) => {
        impl<$($generics)*> std::ops::$op for $set {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.combine(&other, $words);
                self
            }
        }

        impl<$($generics)*> std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.combine(&other, $words);
            }
        }
    };
    ($set:ident) => {
        $crate::set_operators!([] $set);
    };
}

/// The methods of a set `$set($word)` of `$item`s, given each item's bit and each bit's item.
macro_rules! bit_set {
    ($set:ident($word:ty) of $item:ty, all: $all:expr, bit: $bit:expr, item: $from_bit:expr) => {
        impl $set {
            /// The set with no member.
            pub const NONE: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self($all);

            /// The set with this one member.
            #[inline]
            pub fn only(item: $item) -> Self {
                Self($bit(item))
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

            /// Whether `item` is a member.
            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.intersects(Self::only(item))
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

            /// This set and `item`.
            #[inline]
            #[must_use]
            pub fn with(self, item: $item) -> Self {
                self | Self::only(item)
            }

            /// This set less `item`.
            #[inline]
            #[must_use]
            pub fn without(self, item: $item) -> Self {
                self - Self::only(item)
            }

            /// Adds `item`.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes `item` out.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_bit(self.0.trailing_zeros() as usize))
            }

            /// Takes the lowest member out.
            #[inline]
            pub fn pop(&mut self) -> Option<$item> {
                let first = self.first();
                self.0 &= self.0.wrapping_sub(1);
                first
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.has_several() { None } else { self.first() }
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(mut self) -> Option<($item, $item)> {
                Some((self.pop()?, self.single()?))
            }

            /// The members that come after `item`.
            #[inline]
            #[must_use]
            pub fn after(self, item: $item) -> Self {
                let bit = Self::only(item).0;
                Self(self.0 & !(bit | (bit - 1)))
            }

            /// The members, ascending.
            #[inline]
            pub fn iter(self) -> $crate::bit_set::Members<Self> {
                $crate::bit_set::Members(self)
            }

            /// Each subset, the empty one included: by highest member, then next highest.
            #[inline]
            pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
                let next =
                    move |last: &Self| (*last != self).then(|| Self(last.0.wrapping_sub(self.0) & self.0));
                std::iter::successors(Some(Self::NONE), next)
            }

            #[inline]
            fn combine(&mut self, other: &Self, words: impl Fn($word, $word) -> $word) {
                self.0 = words(self.0, other.0);
            }
        }

        $crate::set_operators!($set);

        impl $crate::BitSet for $set {
            type Item = $item;

            const NONE: Self = Self::NONE;

            #[inline]
            fn only(item: $item) -> Self {
                Self::only(item)
            }

            #[inline]
            fn bit_of(item: $item) -> usize {
                Self::only(item).0.trailing_zeros() as usize
            }

            #[inline]
            fn len(self) -> usize {
                Self::len(self)
            }

            #[inline]
            fn is_empty(self) -> bool {
                Self::is_empty(self)
            }

            #[inline]
            fn has_several(self) -> bool {
                Self::has_several(self)
            }

            #[inline]
            fn contains(self, item: $item) -> bool {
                Self::contains(self, item)
            }

            #[inline]
            fn first(self) -> Option<$item> {
                Self::first(self)
            }

            #[inline]
            fn pop(&mut self) -> Option<$item> {
                Self::pop(self)
            }

            #[inline]
            fn iter(self) -> impl Iterator<Item = $item> {
                Self::iter(self)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl Iterator for $crate::bit_set::Members<$set> {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.pop()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $crate::bit_set::Members<Self>;
            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, Self::with)
            }
        }

        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, |union, set| union | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}

pub(crate) use bit_set;

/// The members of a set, ascending.
#[derive(Clone, Debug)]
pub struct Members<S>(pub(crate) S);
