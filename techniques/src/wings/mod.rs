//! Two bivalue cells, the wings, of which one must take the digit that they share.

mod pivoted;
mod w_wing;
mod xy_wing;
mod xyz_wing;

use sudocube_core::{Candidate, Cell, Digit, Role, Why};

const FAMILY: &str = "Wings";

/// Draws a wing: when `linked` is false in it, `shared` is true.
fn draw_wing(why: &mut Why, wing: Cell, linked: Digit, shared: Digit) {
    let (linked, shared) = (Candidate::new(wing, linked), Candidate::new(wing, shared));
    why.strong_link(linked, shared);
    why.role(Role::Pattern, linked);
    why.role(Role::Extra, shared);
}
