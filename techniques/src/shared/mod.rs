//! What several families use.

pub(crate) mod bits;
pub(crate) mod changes;
pub(crate) mod complexity;
pub(crate) mod cover;
pub(crate) mod locks;
pub(crate) mod plane;
pub(crate) mod short_chain;

pub(crate) use sudocube_core::eureka;

/// The heading of the techniques that find nothing on a classic puzzle.
pub(crate) const VARIANT_FAMILY: &str = "Other sizes and rules";
