use std::fmt::Display;

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: Box<str>,
}

impl ReadError {
    #[doc(hidden)]
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string().into() }
    }
}
