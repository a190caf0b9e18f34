//! What chains, forcing chains and nets share: links between candidates, ways to follow them, and notation.
//!
//! Rivals are weakly linked: if one is true, the other is false. The two candidates of a block that has no
//! others are partners, and strongly linked: if one is false, the other is true.

pub(crate) mod links;
pub(crate) mod node;
pub(crate) mod paths;
pub(crate) mod reach;
pub(crate) mod run;
pub(crate) mod skeleton;
