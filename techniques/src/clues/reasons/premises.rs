use smallvec::SmallVec;
use sudocube_core::variant::rules::Bond;
use sudocube_core::variant::{Block, Board, Candidates, Cells, Clue, Rules, Truth};

use crate::clues::kernel::groups::Group;

/// A clue of the puzzle, or what a ledger comes to.
pub(super) struct Premise<'a> {
    pub truth: Truth,
    pub clue: &'a Clue,
    /// Those of a dot or a line that are in play.
    pub bonds: Vec<Bond>,
    pub is_tied: bool,
    /// The number of its group.
    pub group: usize,
}

/// What a step may reason from.
pub(crate) struct Premises<'a> {
    pub board: &'a Board,
    pub(super) clues: Vec<Premise<'a>>,
    /// The cells of each group of clues, filled or not.
    pub(super) groups: SmallVec<[Cells; 2]>,
    pub(super) block: Option<Block>,
    /// The empty cells among the truths.
    pub(super) cells: Cells,
}

impl<'a> Premises<'a> {
    fn none(board: &'a Board) -> Self {
        Self { board, clues: Vec::new(), groups: SmallVec::new(), block: None, cells: Cells::NONE }
    }

    pub fn of_group(board: &'a Board, group: &Group) -> Self {
        Self::none(board).and_group(group)
    }

    /// `clue` must be what `truth` says.
    pub fn of_ledger(board: &'a Board, truth: Truth, clue: &'a Clue) -> Self {
        let mut premises = Self::none(board);
        premises.clues.push(Premise { truth, clue, bonds: Vec::new(), is_tied: false, group: 0 });
        premises.with_cells(clue.cells().iter().copied().collect())
    }

    pub fn and_group(mut self, group: &Group) -> Self {
        let rules = self.rules();
        for &id in &group.clues {
            let is_in_play = |bond: &Bond| bond.cells().iter().all(|&cell| group.cells.contains(cell));
            self.clues.push(Premise {
                truth: id.into(),
                clue: rules.clue(id),
                bonds: rules.bonds_of(id).iter().copied().filter(is_in_play).collect(),
                is_tied: !rules.bonds_of(id).is_empty(),
                group: self.groups.len(),
            });
        }
        self.with_cells(group.cells)
    }

    fn with_cells(mut self, cells: Cells) -> Self {
        self.groups.push(cells);
        self.cells |= cells & self.board.empty();
        self
    }

    pub fn and_block(mut self, block: Block) -> Self {
        if let Block::Cell(cell) = block {
            self.cells.insert(cell);
        }
        Self { block: Some(block), ..self }
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.board.rules()
    }

    pub(super) fn truths(&self) -> impl Iterator<Item = Truth> {
        self.clues.iter().map(|premise| premise.truth.clone()).chain(self.block.map(Truth::Block))
    }

    /// The live candidates of all its truths.
    pub(super) fn candidates(&self) -> Candidates {
        let of_block = self.block.map_or(Candidates::NONE, |block| self.rules().candidates_of(block));
        let live = self.board.live();
        live.within(self.groups.iter().copied().collect()) | (live & of_block)
    }
}
