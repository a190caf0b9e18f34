//! From a stream of bytes to lines.

mod lines;
mod source;

pub(crate) use lines::{Lines, Next};
pub use source::{TextStream, short_text};
