//! A few cells, of which one must take a digit that they share.

mod pivoted;
mod w_wing;
mod xy_wing;
mod xyz_wing;

pub(crate) const FAMILY: &str = "Wings";
