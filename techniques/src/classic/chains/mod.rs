//! Alternating inference chains. Strong and weak links take turns, with a strong one at each end: if the first
//! term is false the last is true, so whatever is a rival of both goes.
//!
//! A technique lists the strong links that it allows in a [`graph::Graph`], and [`search`] does the rest.

mod als_aic;
pub(crate) mod branches;
mod chain;
pub(crate) mod graph;
mod medusa;
mod paths;
mod reach;
mod remote_pair;
pub(crate) mod search;
mod strong_links;
mod term;

use sudocube_core::Parameter;

pub(crate) const FAMILY: &str = "Chains and loops";
/// No chain rests on more truths than this.
const LONGEST: u8 = 40;
pub(crate) const LENGTH: Parameter = Parameter::limit("longest length", 2, LONGEST);
/// Whether a chain may cross itself, which proves no less and reads poorly.
pub(crate) const CROSSING: Parameter = Parameter::limit("crossing", 0, 1);
