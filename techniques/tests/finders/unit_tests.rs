//! The source files that have unit tests. Compiling just these again takes a second, and the whole crate a minute.
#![allow(dead_code, unused_imports, reason = "the rest of the crate, which uses them, is not here")]

#[path = "../../src/classic/als/set.rs"]
mod als_set;
#[path = "../../src/shared/bits.rs"]
mod bits;
#[path = "../../src/shared/complexity.rs"]
mod complexity;
#[path = "../../src/shared/cover.rs"]
mod cover;
#[path = "../../src/classic/explainer/implication/links.rs"]
mod links;
