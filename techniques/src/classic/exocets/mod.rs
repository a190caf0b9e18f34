//! Exocets: the two digits of a pair of base cells must recur in two target cells of the same band.

mod double_exocet;
mod exocet;
mod inferences;
mod junior_exocet;

const FAMILY: &str = "Exocets";
