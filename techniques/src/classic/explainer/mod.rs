//! Sudoku Explainer's chains and nets, which must follow its tie-breaks to give its ratings.
//!
//! The searches of `chains.rs` and `nets.rs` are compiled again for AVX2, and a function gets those instructions only
//! if it is inlined there. The large ones would not be, so they say `#[inline(always)]`.

mod forcing;
mod implication;
mod roomy;
