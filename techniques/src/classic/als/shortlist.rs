//! Almost locked sets remove the same candidate in hundreds of ways. This keeps the ways worth showing.

use sudocube_core::{Candidate, Candidates, Flow, Sink, Want};

/// For each candidate, the first of the smallest patterns that remove it.
pub(super) struct Shortlist<P> {
    entries: Vec<(u8, Candidates, P)>,
    /// By candidate, the cells of its smallest pattern so far.
    smallest: [u8; 729],
    /// If the sink wants the step that removes most, how many that is so far.
    most_removed: Option<usize>,
}

impl<P> Shortlist<P> {
    pub fn new(sink: &Sink) -> Self {
        let most_removed = (sink.want() == Want::Best).then_some(0);
        Self { entries: Vec::new(), smallest: [u8::MAX; 729], most_removed }
    }

    /// Considers a pattern of `size` cells that removes these open candidates.
    #[inline]
    pub fn add(&mut self, size: usize, victims: Candidates, pattern: P) {
        if victims.is_empty() {
            return;
        }
        let size = size.min(usize::from(u8::MAX - 1)) as u8;
        let mut is_kept = self.most_removed.is_some_and(|most| victims.len() >= most);
        self.most_removed = self.most_removed.map(|most| most.max(victims.len()));
        for victim in victims.iter_by_digit() {
            let smallest = &mut self.smallest[victim.index()];
            is_kept |= size < *smallest;
            *smallest = size.min(*smallest);
        }
        if is_kept {
            self.entries.push((size, victims, pattern));
        }
    }

    /// Visits the patterns that were kept, the smallest first.
    pub fn for_each(mut self, mut visit: impl FnMut(Candidates, &P) -> Flow) -> Flow {
        self.entries.sort_by_key(|&(size, ..)| size);
        let is_smallest = |size: u8, victim: Candidate| self.smallest[victim.index()] == size;
        let kept = |(size, victims, _): &&(u8, Candidates, P)| {
            self.most_removed.is_some() || victims.iter_by_digit().any(|victim| is_smallest(*size, victim))
        };
        self.entries.iter().filter(kept).try_for_each(|(_, victims, pattern)| visit(*victims, pattern))
    }
}
