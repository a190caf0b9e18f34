//! Sudocube's techniques: a folder a family, a file a technique, and shared kernels beside them.
//!
//! Each file registers itself, so this crate has one function.

/// Registers a bundled technique. A run trusts its steps, since `tests/soundness.rs` audits every one of these.
macro_rules! register {
    ($technique:expr) => {
        sudocube_core::register! { sudocube_core::registry::bundled($technique) }
    };
}

mod chains;
mod classic;
mod clues;
mod finned_fish;
mod geometry;
mod intersections;
mod shared;
mod singles;
mod subsets;
mod turbots;
pub mod whips;
mod wings;

use sudocube_core::registry::{DuplicateName, Registry};

/// These techniques and those of any plugin.
///
/// The linker drops a crate that no code refers to, with its registrations, so callers must come this way.
#[inline(never)]
pub fn registry() -> Result<&'static Registry, DuplicateName> {
    Registry::linked()
}
