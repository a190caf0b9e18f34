//! The finders of singles, intersections, subsets and short chains for puzzles of other sizes and rules.

pub(crate) mod intersections;
pub(crate) mod shared;
pub(crate) mod short_chains;
pub(crate) mod singles;
pub(crate) mod subsets;
