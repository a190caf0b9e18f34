//! Core's steps, on this board.

use std::collections::BTreeSet;

use crate::{Board, Truth};

/// What a step does to the board.
pub type Effect = sudocube_core::Change<Board>;

/// A deduction with its name, its proof and its explanation.
pub type Step = sudocube_core::Step<Board>;

/// An inference from one candidate, or group of them, to another.
pub type Link = sudocube_core::Link<Board>;

/// A chain in Eureka notation.
pub type Eureka = sudocube_core::eureka::Eureka<Board>;

/// What a step rests on.
pub type Truths = BTreeSet<Truth>;

/// Receives a technique's steps.
pub type Sink<'a> = sudocube_core::Sink<'a, Board>;

/// Takes down why a step holds.
pub type Why = sudocube_core::Why<Board>;
