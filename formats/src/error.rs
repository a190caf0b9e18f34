//! Making the messages of errors.

pub(crate) use sudocube_core::read::ReadError;

/// A `ReadError`, from the arguments of `format!`.
macro_rules! fault {
    ($($message:tt)*) => {
        sudocube_core::read::ReadError::new(format_args!($($message)*))
    };
}
pub(crate) use fault;

/// Enough bytes to know a text by.
const EXCERPT: usize = 30;

/// The start of a user's text, fit to stand in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let (start, rest) = text.split_at(text.floor_char_boundary(EXCERPT));
    format!("`{}{}`", start.replace(char::is_control, " "), if rest.is_empty() { "" } else { "…" })
}
