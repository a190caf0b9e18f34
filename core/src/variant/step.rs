//! Core's steps, on this board.

use std::collections::BTreeSet;

use crate::variant::{Board, Truth};

/// What a step does to the board.
pub type Effect = crate::Change<Board>;

/// A deduction with its name, its proof and its explanation.
pub type Step = crate::Step<Board>;

/// An inference from one candidate, or group of them, to another.
pub type Link = crate::Link<Board>;

/// A chain in Eureka notation.
pub type Eureka = crate::eureka::Eureka<Board>;

/// What a step rests on.
pub type Truths = BTreeSet<Truth>;

/// Receives a technique's steps.
pub type Sink<'a> = crate::Sink<'a, Board>;

/// Takes down why a step holds.
pub type Why = crate::Why<Board>;
