//! The rules of a puzzle as data, and the kinds of rule that they are built from.

mod bond;
mod builder;
mod custom;
mod default_drawing;
mod grid;
mod item;
mod kind;
mod load;
mod reasons;
mod sentences;
mod tables;
mod tied_clues;

use std::fmt::{self, Display, Formatter};
use std::sync::OnceLock;

pub use super::label::{Label, Noun};
pub use bond::Bond;
pub use builder::Builder;
pub use custom::{CUSTOM_RULES, RuleCompiler, Wording};
pub use item::{Item, Outside};
#[doc(hidden)]
pub use item::{is_blank, is_empty_item, row_and_column, whole_number};
use itertools::Itertools;
pub use kind::{Contents, RuleKind};
pub use load::{load, load_part};
use serde_json::{Map, Value};
use tables::Tables;
pub use tables::Tie;
use tied_clues::{TiedClue, tied_clues};

use crate::variant::cosmetic::Cosmetic;
use crate::variant::drawing::Shape;
use crate::variant::notes::Notes;
pub use crate::variant::notes::Unread;
use crate::variant::{Block, Candidate, Candidates, Cell, Cells, Clue, ClueId, Digits, Family, House, Size};

/// Why a puzzle is not read: the place, and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Refusal {
    place: String,
    cause: String,
}

impl Refusal {
    /// `place` is such as `killercage 3`.
    pub fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }

    /// Where the fault lies.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A user's text, cut short and with its control characters escaped, for a message.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 40;
        let shown: String = self.0.chars().take(MOST_SHOWN).collect();
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "..." } else { "" })
    }
}

/// Everything about a puzzle but its givens. It never changes, and its boards share it.
#[derive(Debug)]
pub struct Rules {
    size: Size,
    /// The keys of the f-puzzles object that hold rules, as they came.
    source: Map<String, Value>,
    pub(crate) notes: Notes,
    /// Whether a cage or an outside clue shows something other than a number.
    has_unread_clue: bool,
    kinds: Vec<RuleKind>,
    /// The sentences that stand in for the descriptions of kinds, each with its kind's key.
    stated: Vec<(&'static str, String)>,
    /// By cell index, as is `peers`.
    regions: Vec<Option<u8>>,
    pub(crate) pencil_marks: Vec<(Cell, Digits)>,
    allowed: Candidates,
    houses: Vec<House>,
    house_cells: Vec<Cells>,
    peers: Vec<Cells>,
    bonds: Vec<Bond>,
    clues: Vec<Clue>,
    /// They are numbered after `clues`, and only techniques and proofs ask for them.
    tied_clues: OnceLock<Vec<TiedClue>>,
    /// Cells that differ, and are no house.
    unlike: Vec<(Label, Cells)>,
    shapes: Vec<(Label, Shape)>,
    /// Which of `kinds` drew each of `shapes`. Labels cannot tell, since two kinds may share a noun.
    shape_kinds: Vec<usize>,
    tables: Tables,
    /// It takes 2 MB at the largest size, so only proofs and scripts' patterns ask for it.
    rivals: OnceLock<Vec<Candidates>>,
}

impl Rules {
    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The candidates of a board with no givens: all, less what parity, pencil marks and the like rule out.
    pub fn allowed(&self) -> &Candidates {
        &self.allowed
    }

    /// The cells that have given pencil marks.
    pub fn marked_cells(&self) -> Cells {
        self.pencil_marks.iter().map(|&(cell, _)| cell).collect()
    }

    /// The rows, the columns, the regions, then any others. No two have the same cells.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cells of a house.
    #[inline]
    pub fn cells_of(&self, house: House) -> Cells {
        self.house_cells[house.index()]
    }

    /// The box or jigsaw piece of `cell`, from 0, for drawing walls. A Latin square has none.
    pub fn region(&self, cell: Cell) -> Option<usize> {
        // Regions come after the rows and columns, so they are found soonest from the end.
        let has_regions =
            self.houses.iter().rev().any(|house| matches!(house.family, Family::Box | Family::Region));
        self.regions[cell.index()].filter(|_| has_regions).map(usize::from)
    }

    /// Every block: the cells, then each digit of each house.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + Clone {
        let of_house = |&house| self.size.digits().iter().map(move |digit| Block::House(house, digit));
        self.size.cells().map(Block::Cell).chain(self.houses.iter().flat_map(of_house))
    }

    /// The blocks that `candidate` lies in, its cell first.
    pub fn blocks_of(&self, candidate: Candidate) -> impl Iterator<Item = Block> + Clone {
        let houses =
            self.houses_at(candidate.cell).iter().map(move |&house| Block::House(house, candidate.digit));
        std::iter::once(Block::Cell(candidate.cell)).chain(houses)
    }

    /// The candidates of a block, live or not.
    pub fn candidates_of(&self, block: Block) -> Candidates {
        match block {
            Block::Cell(cell) => Candidates::of(self.size.digits(), Cells::only(cell)),
            Block::House(house, digit) => Candidates::of(Digits::only(digit), self.cells_of(house)),
        }
    }

    /// The cells that never hold the same digit as `cell`, for whatever reason.
    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.index()]
    }

    #[doc(hidden)]
    pub fn all_peers(&self) -> &[Cells] {
        &self.peers
    }

    /// The pairs of cells whose digits are tied more closely than by differing.
    pub fn bonds(&self) -> &[Bond] {
        &self.bonds
    }

    /// The candidates that cannot be true together with `candidate`: by its cell, its peers or a bond.
    #[inline]
    pub fn rivals(&self, candidate: Candidate) -> &Candidates {
        &self.rivals.get_or_init(|| self.all_rivals())[self.slot(candidate)]
    }

    #[inline]
    fn slot(&self, candidate: Candidate) -> usize {
        self.size.position(candidate.cell) * self.size.side() + candidate.digit.index()
    }

    fn all_rivals(&self) -> Vec<Candidates> {
        let candidates = itertools::iproduct!(self.size.cells(), self.size.digits().iter());
        candidates.map(|(cell, digit)| self.rivals_of(Candidate::new(cell, digit))).collect()
    }

    /// Every clue that says more than its bonds.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = (ClueId, &Clue)> + Clone {
        self.clues.iter().enumerate().map(|(index, clue)| (ClueId(index as u32), clue))
    }

    /// Those, and then each dot and line that is all bonds.
    pub fn all_clues(&self) -> impl Iterator<Item = (ClueId, &Clue)> + Clone {
        let clues = self.clues.iter().chain(self.tied_clues().iter().map(|tied| &tied.clue));
        clues.enumerate().map(|(index, clue)| (ClueId(index as u32), clue))
    }

    fn tied_clues(&self) -> &[TiedClue] {
        self.tied_clues.get_or_init(|| tied_clues(self))
    }

    /// One of `all_clues`.
    #[inline]
    pub fn clue(&self, id: ClueId) -> &Clue {
        self.clues.get(id.index()).unwrap_or_else(|| &self.tied_clues()[id.index() - self.clues.len()].clue)
    }

    /// The bonds that a dot or a line consists of. Any other clue has none.
    pub fn bonds_of(&self, id: ClueId) -> &[Bond] {
        id.index().checked_sub(self.clues.len()).map_or(&[], |index| &self.tied_clues()[index].bonds)
    }

    /// Whether `grid` has one digit in every cell and obeys every rule. It is plain, not quick.
    pub fn are_obeyed_by(&self, grid: &Candidates) -> bool {
        self.size.cells().all(|cell| grid.digits_at(cell).len() == 1)
            && grid.is_subset(&self.allowed)
            && !self.has_rivals_among(grid)
            && self.clues.iter().all(|clue| clue.is_obeyed_by(grid))
    }

    /// Whether two of `digits`, in different cells, rule each other out. It needs no table, which costs more than a count.
    #[doc(hidden)]
    pub fn has_rivals_among(&self, digits: &Candidates) -> bool {
        self.size.digits().iter().any(|digit| {
            let places = digits.places(digit);
            places.iter().any(|cell| {
                self.peers(cell).intersects(places)
                    || self
                        .ties(cell)
                        .iter()
                        .any(|tie| tie.barred_by(digit).intersects(digits.digits_at(tie.cell)))
            })
        })
    }

    /// The kinds of rule that it uses, by key, and then its own. Some, such as `antiknight`, draw nothing and need a caption.
    pub fn kinds(&self) -> &[RuleKind] {
        &self.kinds
    }

    /// What to draw, in order, each with the item that it shows.
    pub fn shapes(&self) -> &[(Label, Shape)] {
        &self.shapes
    }

    pub(crate) fn shapes_by_kind(&self) -> impl Iterator<Item = (&RuleKind, &Shape)> {
        self.shape_kinds
            .iter()
            .map(|&index| &self.kinds[index])
            .zip(self.shapes.iter().map(|(_, shape)| shape))
    }

    /// What the puzzle has under the key of one of its kinds.
    pub(crate) fn source_of(&self, kind: &RuleKind) -> &Value {
        &self.source[kind.key()]
    }

    /// The colours and drawings that came with the puzzle, in the order of painting.
    pub fn cosmetics(&self) -> &[Cosmetic] {
        &self.notes.cosmetics
    }

    /// The puzzle's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.notes.keys.get("title")?.as_str()
    }

    /// Whether it came with more than a title: an author, prose, a solution, colours or drawings.
    pub fn has_notes(&self) -> bool {
        self.notes.keys.keys().any(|key| key != "title") || !self.notes.cells.is_empty()
    }

    /// What its f-puzzles object has under a key that states no rule.
    #[doc(hidden)]
    pub fn note(&self, key: &str) -> Option<&serde_json::Value> {
        self.notes.keys.get(key)
    }

    /// What the puzzle has that may carry a rule, and was not read.
    pub fn unread(&self) -> Unread {
        Unread { drawings: self.notes.unread.drawings || self.has_unread_clue, ..self.notes.unread }
    }

    /// Whether these are the classic rules and no more, pencil marks aside.
    pub fn is_classic(&self) -> bool {
        let is_box = |cell: Cell| self.peers(cell) == grid::classic_peers(cell);
        self.size == Size::CLASSIC && self.kinds.is_empty() && self.size.cells().all(is_box)
    }

    /// Whether its regions are the boxes that its size usually has.
    pub fn has_usual_boxes(&self) -> bool {
        let mut region_of_box = vec![None; self.size.side()];
        self.size.cells().all(|cell| {
            let Some(region) = self.regions[cell.index()] else { return false };
            *region_of_box[self.size.box_of(cell)].get_or_insert(region) == region
        })
    }

    /// The names of the rules that its cells alone would not show.
    pub fn extras(&self) -> Vec<&'static str> {
        let has = |family| self.houses.iter().any(|house| house.family() == family);
        let regions = match (has(Family::Region), has(Family::Box)) {
            (true, _) => "jigsaw regions",
            (false, true) => "boxes of its own",
            (false, false) => "no boxes",
        };
        let regions = (!self.has_usual_boxes()).then_some(regions);
        let marks = (!self.pencil_marks.is_empty()).then_some("given pencil marks");
        regions.into_iter().chain(self.kinds.iter().map(RuleKind::key).dedup()).chain(marks).collect()
    }

    /// The f-puzzles object of the puzzle that has these rules and `givens`, with no notes.
    pub(crate) fn to_json(&self, givens: &Candidates) -> Map<String, Value> {
        let mut object = self.source.clone();
        object.insert("size".into(), self.size.side().into());
        object.insert("grid".into(), grid::write(self, givens));
        object
    }
}
