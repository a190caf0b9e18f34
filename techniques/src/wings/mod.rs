//! Two bivalue cells, the wings, of which one must take the digit that they share.

mod pivoted;
mod w_wing;
mod xy_wing;
mod xyz_wing;

const FAMILY: &str = "Wings";
