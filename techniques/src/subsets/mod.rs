//! Some blocks whose candidates all lie in as many other blocks.

pub(crate) mod fish;
pub(crate) mod hidden_subset;
mod large_subset;
pub(crate) mod naked_subset;
mod subset;

use sudocube_core::{Axis, Parameter};

pub(crate) const FAMILY: &str = "Subsets";
pub(crate) const SIZE: Parameter = Parameter::integer("size", 2, 4);
pub(crate) const HOUSES: Parameter = Parameter::axis(&[Axis::Box, Axis::Column, Axis::Row]);
