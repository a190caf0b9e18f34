//! What chains, forcing chains and nets share: links between candidates, ways to follow them, and notation.

pub(crate) mod bits;
pub(crate) mod complexity;
pub(crate) mod eureka;
pub(crate) mod links;
pub(crate) mod node;
pub(crate) mod reach;
pub(crate) mod run;
pub(crate) mod strong;
pub(crate) mod tree;
