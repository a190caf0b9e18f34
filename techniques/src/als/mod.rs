//! Patterns made of almost locked sets.

#[allow(dead_code)]
pub(crate) mod set;
