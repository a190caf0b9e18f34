//! What chains, forcing chains and nets share.

pub(crate) mod eureka;
