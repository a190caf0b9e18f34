//! Alternating inference chains. Strong and weak links take turns, with a strong one at each end: if the first
//! term is false the last is true, so whatever is a rival of both goes.
//!
//! A technique lists the strong links that it allows in a [`graph::Graph`], and [`search`] does the rest.

mod aic;
mod als_aic;
pub(crate) mod branches;
mod chain;
mod graph;
mod grouped_aic;
mod medusa;
mod paths;
mod reach;
mod remote_pair;
mod search;
mod strong_links;
mod term;
mod x_chain;
mod xy_chain;

use sudocube_core::Parameter;

const FAMILY: &str = "Chains and loops";
/// No chain rests on more truths than this.
const LONGEST: u8 = 40;
const LENGTH: Parameter = Parameter::limit("longest length", 2, LONGEST);
/// Whether a chain may cross itself, which proves no less and reads poorly.
const CROSSING: Parameter = Parameter::limit("crossing", 0, 1);
