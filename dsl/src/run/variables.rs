use std::ops::{Index, IndexMut};

use crate::number::Number;
use crate::plan::{Plan, Slot};

/// The numbers that a run keeps in its slots. A copy of the board starts with a copy of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variables {
    pub declared: Vec<Number>,
    temporary: Vec<Number>,
}

impl Variables {
    pub const NONE: &'static Self = &Self { declared: Vec::new(), temporary: Vec::new() };

    #[inline]
    pub fn new(plan: &Plan) -> Self {
        Self {
            declared: vec![Number::ZERO; plan.declared_slots],
            temporary: vec![Number::ZERO; plan.temporary_slots],
        }
    }

    /// Takes the values of those of the same plan, with no allocation.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        if !(self.declared.is_empty() && self.temporary.is_empty()) {
            self.declared.copy_from_slice(&other.declared);
            self.temporary.copy_from_slice(&other.temporary);
        }
    }
}

impl Index<Slot> for Variables {
    type Output = Number;

    fn index(&self, slot: Slot) -> &Number {
        match slot {
            Slot::Declared(index) => &self.declared[index],
            Slot::Temporary(index) => &self.temporary[index],
        }
    }
}

impl IndexMut<Slot> for Variables {
    fn index_mut(&mut self, slot: Slot) -> &mut Number {
        match slot {
            Slot::Declared(index) => &mut self.declared[index],
            Slot::Temporary(index) => &mut self.temporary[index],
        }
    }
}
