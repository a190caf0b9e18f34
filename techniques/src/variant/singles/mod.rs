//! A block with one candidate left.

pub(crate) mod full_house;
pub(crate) mod hidden_single;
pub(crate) mod naked_single;
