//! The bundled kinds of rule, and the makers of puzzles that have them.
//!
//! Each file in `kinds/` registers itself. The linker drops a crate that no code refers to, and its kinds with it.

pub mod generate;
mod kinds;
pub mod text;
