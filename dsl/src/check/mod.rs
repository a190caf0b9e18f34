//! From syntax trees to a plan, in two passes: `resolve` looks up names and checks types, once for each
//! procedure; `unroll` fills in parameters and loop variables, and checks what depends on their values.
//!
//! An error fails the action, comparison or constant that it is in. There it is reported to the `Findings`,
//! and checking goes on.

mod ahead;
mod called;
mod constants;
mod declarations;
pub(crate) mod examples;
mod findings;
mod grades;
mod idle;
mod look_up;
mod numbers;
mod operations;
mod patterns;
mod puzzle;
mod resolve;
mod rules;
mod scope;
mod terms;
mod tree;
mod units;
mod unroll;
mod variables;
mod warnings;

pub(crate) use ahead::Declared;
pub(crate) use called::Called;
pub(crate) use constants::Override;
pub use constants::RangedConstant;
pub(crate) use declarations::{Checker, Module};
pub(crate) use findings::Findings;
pub(crate) use idle::{unreachable_grades, unused};
pub(crate) use resolve::{Place, Resolver};
pub(crate) use rules::lone_rule;
pub(crate) use scope::{Scope, built_in_names};
pub(crate) use unroll::Unroller;
pub(crate) use warnings::never_firing;

type Checked<T> = Result<T, crate::Diagnostic>;
