//! From syntax trees to a plan, in two passes: `resolve` looks up names and checks types, once for each
//! procedure; `unroll` fills in parameters and loop variables, and checks what depends on their values.

mod declarations;
mod idle;
mod resolve;
mod scope;
mod terms;
mod tree;
mod unroll;
mod warnings;

pub(crate) use declarations::{Checker, unit_source};
pub(crate) use idle::{unreachable_grades, unused};
pub(crate) use resolve::{Place, Resolver};
pub(crate) use scope::{Scope, built_in_names};
pub(crate) use unroll::Unroller;
pub(crate) use warnings::never_firing;

type Checked<T> = Result<T, crate::Diagnostic>;
