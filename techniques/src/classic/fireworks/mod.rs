//! Fireworks: digits that a row and a column confine to three cells.

mod firework;
mod firework_pair;
mod firework_quad;
mod firework_triple;

const FAMILY: &str = "Fireworks";
