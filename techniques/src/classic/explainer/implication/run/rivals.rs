//! Each candidate's rivals, in the order in which it turns them off.

use std::ops::Range;

use crate::classic::explainer::implication::links::{Id, Links};

/// Room for the 28 rivals of a candidate and one that is written past them. A power of two, so that `%` can
/// stand in for a bounds check.
const ROOM: usize = 32;

/// A list is made when it is first asked for, since a search that keeps to a bound turns few candidates on.
pub(super) struct Rivals {
    /// Whether the rivals within a cell count.
    changes_digit: bool,
    /// All lists, end to end.
    lists: Vec<Id>,
    /// By candidate, where its list lies.
    spans: Vec<Option<Range<u16>>>,
}

impl Rivals {
    pub fn new(links: &Links, changes_digit: bool) -> Self {
        const TYPICAL_LIST: usize = 12;
        let lists = Vec::with_capacity(TYPICAL_LIST * links.len());
        Self { changes_digit, lists, spans: vec![None; links.len()] }
    }

    /// The rivals of `id` in its cell, box, row and column, each once.
    #[inline(always)]
    pub fn of(&mut self, links: &Links, id: Id) -> &[Id] {
        let span = self.spans[usize::from(id)].clone().unwrap_or_else(|| self.list(links, id));
        &self.lists[span.start.into()..span.end.into()]
    }

    #[inline(never)]
    fn list(&mut self, links: &Links, id: Id) -> Range<u16> {
        let blocks @ [_, r#box, row, column] = links.blocks(id);
        let mut list = [0; ROOM];
        let mut len = 0;
        for &block in &blocks[usize::from(!self.changes_digit)..] {
            let is_line = block == row || block == column;
            for &other in links.members(block) {
                let [_, other_box, ..] = links.blocks(other);
                let is_listed = is_line & (other_box == r#box);
                // Written in any case and kept only if new, since no branch predictor can tell.
                list[len % ROOM] = other;
                len += usize::from((other != id) & !is_listed);
            }
        }
        let start = self.lists.len() as u16;
        self.lists.extend_from_slice(&list[..len]);
        self.spans[usize::from(id)].insert(start..self.lists.len() as u16).clone()
    }
}
