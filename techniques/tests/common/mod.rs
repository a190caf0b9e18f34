//! Calls for tests and for finding examples.

use sudocube_core::registry::{Call, Registry};

/// Every search that a name stands for.
pub fn calls(name: &str, registry: &Registry) -> Vec<Call> {
    let callee = registry.callee(name).unwrap_or_else(|| panic!("no technique is named {name}"));
    callee.calls(&[], registry).unwrap()
}
