//! Patterns made of almost locked sets.

mod aligned_exclusion;
mod aligned_pairs;
mod aligned_triplets;
mod als_chain;
mod als_wing;
mod als_xy_wing;
mod als_xz;
mod death_blossom;
mod fillings;
mod path;
pub(crate) mod set;
mod shortlist;
mod sue_de_coq;
mod web;

const FAMILY: &str = "Almost locked sets";
