//! What each family of techniques promises beyond soundness, as one test program.

mod almost_locked;
mod chains;
#[path = "../common/mod.rs"]
mod common;
mod direct;
mod forcing;
mod patterns;
mod rare_patterns;
mod sukaku;
mod uniqueness;
mod unit_tests;
mod whips;
