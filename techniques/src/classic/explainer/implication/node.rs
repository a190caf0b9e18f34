//! What an implication leads from and to.

use std::fmt::{self, Display, Formatter};

use sudocube_core::{Candidate, Effect};

/// A candidate that is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub candidate: Candidate,
    pub is_on: bool,
}

impl Node {
    /// What it does to a board once it is proved.
    pub fn effect(self) -> Effect {
        if self.is_on { Effect::place(self.candidate) } else { Effect::eliminate_all(self.candidate.into()) }
    }
}

/// `r4c2=7` or `r4c2<>7`.
impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.effect().fmt(f)
    }
}
