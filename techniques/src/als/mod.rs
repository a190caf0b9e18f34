//! Patterns made of almost locked sets.

mod aligned_exclusion;
#[allow(dead_code)]
pub(crate) mod set;

const FAMILY: &str = "Almost locked sets";
