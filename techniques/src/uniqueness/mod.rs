//! Patterns that would give the puzzle a second solution, and so cannot arise.

mod avoidable_rectangle;
mod bug;
mod deadly;
mod hidden_rectangle;
mod rectangle;
mod rules;
mod unique_loop;
mod unique_rectangle;

const FAMILY: &str = "Uniqueness";
