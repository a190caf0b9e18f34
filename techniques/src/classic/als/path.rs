//! Almost locked sets in a row, each joined to the next by a restricted common.

use sudocube_core::{Block, Board, Candidates, Cells, Digit, Digits, Role, Why};

use super::set::Als;
use crate::shared::eureka::Eureka;

/// If the first set lacks a digit, it holds its link; then the second lacks that and holds the next link, and
/// so on to the last, which is locked. So a digit of both ends lies in one of them.
pub(super) struct Path<'a> {
    /// Each set but the last, with the digit that joins it to the next. There is at least one.
    pub links: Vec<(&'a Als, Digit)>,
    pub last: &'a Als,
}

impl Path<'_> {
    fn sets(&self) -> impl Iterator<Item = &Als> {
        self.links.iter().map(|&(set, _)| set).chain([self.last])
    }

    /// The cells of all sets, a shared one counted each time.
    pub fn size(&self) -> usize {
        self.sets().map(Als::size).sum()
    }

    /// The candidates that see all places of their digit in both ends.
    pub fn victims(&self) -> Candidates {
        let (first, leaving) = self.links[0];
        let (_, arriving) = self.links[self.links.len() - 1];
        (first.rivals & self.last.rivals)
            - Candidates::of_digits(Digits::only(leaving).with(arriving), Cells::ALL)
    }

    /// Gives its truths and picture, and returns it in Eureka.
    pub fn draw(&self, board: &Board, why: &mut Why) -> Eureka {
        let ends = self.victims().digits();
        let mut chain = Eureka::new(self.links[0].0.candidates(board, ends));
        for (&(set, digit), next) in self.links.iter().zip(self.sets().skip(1)) {
            let [from, to] = [set, next].map(|set| set.candidates(board, Digits::only(digit)));
            chain.strong_within(set.cells, from);
            chain.weak(to);
            why.covers(cover(digit, (from | to).cells()));
        }
        chain.strong_within(self.last.cells, self.last.candidates(board, ends));
        self.sets().for_each(|set| set.draw(board, why));
        chain.draw(why);
        why.eureka(|| chain.in_full(board));
        chain
    }
}

/// The digit in a house that holds all these places of a restricted common.
pub(super) fn cover(digit: Digit, places: Cells) -> Option<Block> {
    places.common_houses().first().map(|house| Block::House(house, digit))
}

impl Als {
    /// Adds its cells as truths, and its candidates to the picture.
    pub(super) fn draw(&self, board: &Board, why: &mut Why) {
        why.cell_truths(self.cells);
        why.role(Role::Pattern, self.candidates(board, self.digits));
    }
}
