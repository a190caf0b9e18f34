//! One time limit for a run and for drawing it.

use std::time::Duration;

use sudocube_core::{Stopwatch, Token};

/// A run that has used up the limit still gets this part of it, so that its first steps can be seen.
const GRACE: u32 = 10;

/// The time of one puzzle, from when its run starts.
pub(super) struct Allowance(Option<(Duration, Stopwatch)>);

impl Allowance {
    /// Without a limit it reads no clock.
    pub fn start(limit: Option<Duration>) -> Self {
        Self(limit.map(|limit| (limit, Stopwatch::start())))
    }

    /// Stops when what the run has left is over.
    pub fn for_drawing(&self) -> Token {
        self.within(&Token::NEVER)
    }

    /// The same, or sooner if `token` stops.
    pub fn within(&self, token: &Token) -> Token {
        token.within(self.0.map(|(limit, watch)| limit.saturating_sub(watch.elapsed()).max(limit / GRACE)))
    }
}
