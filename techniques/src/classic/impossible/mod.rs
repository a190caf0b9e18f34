//! Patterns that no solution can hold. The candidates that keep one from arising are its *guardians*, and one
//! of them at least is true.
//!
//! `ring` and `trivalue` find the patterns. `guarded`, `forcing` and `net` draw conclusions from the guardians of
//! any of them: at once, through a chain from each, or through a net.

mod bivalue_oddagon;
mod broken_wing;
pub(crate) mod forcing;
pub(crate) mod guarded;
mod net;
mod oddagon_chain;
mod ring;
mod tridagon;
mod tridagon_chain;
mod tridagon_net;
mod trivalue;

const FAMILY: &str = "Impossible patterns";
