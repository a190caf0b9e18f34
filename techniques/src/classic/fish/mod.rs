//! Fish beyond the plain ones: with fins, with boxes, or with rows and columns mixed.

mod finned_franken_fish;
mod finned_mutant_fish;
mod franken_fish;
mod kraken_fish;
mod mutant_fish;
pub(crate) mod pattern;
mod search;

use sudocube_core::{Board, CONTINUE, Cell, Cells, Digit, Flow, Parameter, Sink, Want};

use crate::classic::one_digit::for_each_prospect;
use pattern::{Fish, Shape};

pub(crate) const FAMILY: &str = "Fish";
pub(crate) const SIZE: Parameter = Parameter::integer("size", 2, 7);

/// The six sizes of one kind of fish, each with its rating.
macro_rules! sizes {
    ($kind:literal, $ratings:expr) => {
        $crate::classic::fish::sizes!(
            $kind, $ratings, 0 "XWing" 1 "Swordfish" 2 "Jellyfish" 3 "Squirmbag" 4 "Whale" 5 "Leviathan"
        )
    };
    ($kind:literal, $ratings:expr, $($at:literal $size:literal)*) => {
        &[$(sudocube_core::Pattern::new(concat!($kind, $size), $ratings[$at])),*]
    };
}
pub(crate) use sizes;

/// Offers the fish of this shape and size that `fit`: by digit, then by a candidate that they remove.
pub(crate) fn find(
    board: &Board,
    shape: Shape,
    size: usize,
    fit: fn(&Fish) -> bool,
    sink: &mut Sink,
) -> Flow {
    let is_large = size > if shape == Shape::Basic { 4 } else { 3 };
    let one_is_enough = is_large && sink.want() != Want::Best;
    for_each_prospect(board, sink, |prospect, sink| {
        let mut catch = Catch { digit: prospect.digit, fit, one_is_enough, offered: Vec::new(), sink };
        for target in prospect.strays {
            search::for_each_fish(prospect.places, target, shape, size, &mut catch)?;
        }
        CONTINUE
    })
}

/// Passes a digit's fish on to the sink. Of those that remove the same cells, the first stands for all.
struct Catch<'a, 'b> {
    digit: Digit,
    fit: fn(&Fish) -> bool,
    /// Whether one fish for each target will do.
    one_is_enough: bool,
    /// What each fish so far removes.
    offered: Vec<Cells>,
    sink: &'a mut Sink<'b>,
}

impl Catch<'_, '_> {
    fn wants(&self, target: Cell) -> bool {
        !(self.one_is_enough && self.offered.iter().any(|removed| removed.contains(target)))
    }

    fn is_new(&self, fish: &Fish) -> bool {
        (self.fit)(fish) && !self.offered.contains(&fish.removed)
    }

    fn take(&mut self, fish: &Fish) -> Flow {
        self.offered.push(fish.removed);
        self.sink.eliminate(self.digit, fish.removed, |why| fish.explain(why, self.digit))
    }
}
