//! What cages, lines and dots allow: alone, with one more truth, in pairs, and added up.
//!
//! `kernel/` finds which candidates some clues rule out, and `reasons/` why, as a player would say it. Neither knows
//! a kind of rule. A step removes only what its reasons show.

mod cage_combination;
mod clue_and_block;
mod clue_filling;
mod equal_cells;
mod innies;
mod kernel;
mod leftovers;
mod neighbour;
mod reasons;
mod required_digit;
mod set_equivalence;
mod sums;
mod two_clues;
