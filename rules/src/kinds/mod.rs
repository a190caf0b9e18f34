//! The bundled kinds of rule, a file each.

/// As `register_kind!`, for a kind that a plugin may hide.
macro_rules! register {
    ($kind:expr) => {
        sudocube_core::register_kind!($kind.bundled());
    };
}

mod antiking;
mod antiknight;
mod arrow;
mod between_line;
mod clone;
mod diagonal;
mod difference;
mod disjoint_groups;
mod double_arrow;
mod ends;
mod entropic_line;
mod even;
mod extra_region;
mod extreme;
mod indexer;
mod killer_cage;
mod little_killer;
mod lockout;
mod modular_line;
mod nabner;
mod negative;
mod nonconsecutive;
mod odd;
mod palindrome;
mod quadruple;
mod ratio;
mod region_sum_line;
mod renban;
mod sandwich;
mod shared;
mod skyscraper;
mod slow_thermometer;
mod thermometer;
mod whispers;
mod x_sum;
mod xv;
mod zipper_line;
