//! A block with one candidate left.

mod full_house;
mod hidden_single;
mod naked_single;
mod single;

const FAMILY: &str = "Singles";
