//! Finding the shapes of rules in a picture. Each function here can be the `find` of a row in `kinds`.

pub(super) mod areas;
pub(super) mod global;
pub(super) mod lines;
pub(super) mod marks;
pub(super) mod outside;

use serde_json::Value;
use sudocube_core::variant::drawing::Colour;

use super::picture::Id;

/// Drawings that have the shape of a rule.
#[derive(Clone)]
pub(super) struct Find {
    /// The items that they may stand for, under the kind's key. The likeliest reading comes first.
    pub(super) readings: Vec<Vec<Value>>,
    /// The drawings that are this rule, and can be no other.
    pub(super) drawings: Vec<Id>,
    /// Those that go with them and may serve other rules too, such as the circle of an arrow.
    pub(super) parts: Vec<Id>,
    /// None if the prose would not call them by a colour.
    pub(super) colour: Option<Colour>,
    /// Whether the first reading may be taken without a solution to check it against.
    pub(super) is_certain: bool,
    /// Whether the shape says more than a colour does, as a line with a bulb is hardly a palindrome.
    pub(super) is_distinctive: bool,
    /// The places of the sentences that state it, if not all those that name its kind do.
    pub(super) sentences: Option<Vec<usize>>,
}

impl Find {
    fn new(items: Vec<Value>, drawings: Vec<Id>, colour: Option<Colour>) -> Self {
        Self {
            readings: vec![items],
            drawings,
            parts: Vec::new(),
            colour,
            is_certain: true,
            is_distinctive: false,
            sentences: None,
        }
    }

    fn certain_if(self, is_certain: bool) -> Self {
        Self { is_certain: self.is_certain && is_certain, ..self }
    }

    /// With a less likely reading too.
    fn or(mut self, items: Vec<Value>) -> Self {
        self.readings.push(items);
        self
    }

    fn with_parts(self, parts: Vec<Id>) -> Self {
        Self { parts, ..self }
    }

    fn distinctive_if(self, is_distinctive: bool) -> Self {
        Self { is_distinctive, ..self }
    }
}

/// The number that a clue shows.
fn clue_number(text: &str) -> Option<i32> {
    text.parse::<u8>().ok().map(i32::from)
}
