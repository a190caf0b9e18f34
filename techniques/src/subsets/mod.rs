//! Some blocks whose candidates all lie in as many other blocks.

mod fish;
mod hidden_subset;
mod naked_subset;
pub(crate) mod plane;
mod subset;

use sudocube_core::{Axis, Parameter};

const FAMILY: &str = "Subsets";
const SIZE: Parameter = Parameter::integer("size", 2, 4);
pub(crate) const HOUSES: Parameter = Parameter::axis(&[Axis::Box, Axis::Column, Axis::Row]);
