//! Locked sets that spread over several houses, which players call rank 0.

mod locked_set;
mod msls;
mod sk_loop;

const FAMILY: &str = "Locked sets in several houses";
