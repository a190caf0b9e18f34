//! What a fish is, what it removes, and how it reads.
//!
//! The n base houses hold n true places, all different unless one lies in two of them. If none is a fin, they
//! use up the n cover houses, one each.

use sudocube_core::{Axis, Block, Candidates, Cells, Digit, Houses, Role, Why};

/// Which houses a fish is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Rows against columns.
    Basic,
    /// Boxes too, on either side.
    Franken,
    /// Any other mixture.
    Mutant,
}

impl Shape {
    /// The houses that its base and its cover may be drawn from, for each way round.
    pub fn sides(self) -> &'static [(Houses, Houses)] {
        const ROWS: Houses = Houses::along(Axis::Row);
        const COLUMNS: Houses = Houses::along(Axis::Column);
        const NO_COLUMNS: Houses = Houses::besides(Axis::Column);
        const NO_ROWS: Houses = Houses::besides(Axis::Row);
        match self {
            Self::Basic => &[(ROWS, COLUMNS), (COLUMNS, ROWS)],
            Self::Franken => &[(NO_COLUMNS, NO_ROWS), (NO_ROWS, NO_COLUMNS)],
            Self::Mutant => &[(Houses::ALL, Houses::ALL)],
        }
    }

    /// The plainest shape that these houses have.
    pub fn of(base: Houses, cover: Houses) -> Self {
        let fits = |&(bases, covers): &(Houses, Houses)| base.is_subset(bases) && cover.is_subset(covers);
        let mut plainer = [Self::Basic, Self::Franken].into_iter();
        plainer.find(|shape| shape.sides().iter().any(fits)).unwrap_or(Self::Mutant)
    }
}

/// As many cover houses as base houses, on the places of one digit.
pub(crate) struct Fish {
    base: Houses,
    cover: Houses,
    /// The places in the base that are not fins.
    body: Cells,
    /// The places in one base house and no cover house.
    exo_fins: Cells,
    /// The places in several base houses.
    endo_fins: Cells,
    /// The places that it rules out.
    pub removed: Cells,
}

impl Fish {
    pub fn new(places: Cells, base: Houses, cover: Houses) -> Self {
        let (in_base, endo_fins) = once_and_twice(places, base);
        let (covered, covered_twice) = once_and_twice(places, cover);
        let exo_fins = in_base - covered - endo_fins;
        let fins = exo_fins | endo_fins;
        let removed = ((covered - in_base) | covered_twice) & fins.common_peers();
        Self { base, cover, body: in_base - fins, exo_fins, endo_fins, removed }
    }

    pub fn has_fins(&self) -> bool {
        !(self.exo_fins | self.endo_fins).is_empty()
    }

    /// Whether some base house has fewer than two places besides its fins.
    pub fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| !(self.body & house.cells()).has_several())
    }

    /// Whether each cover house holds a place of its body.
    pub fn uses_its_cover(&self) -> bool {
        self.cover.iter().all(|house| self.body.intersects(house.cells()))
    }

    pub fn explain(&self, why: &mut Why, digit: Digit) {
        let Self { base, cover, body, exo_fins, endo_fins, removed } = *self;
        why.house_truths(digit, base);
        why.covers(cover.iter().map(|house| Block::House(house, digit)));
        why.role(Role::Pattern, Candidates::of_digit(digit, body));
        why.role(Role::Extra, Candidates::of_digit(digit, exo_fins | endo_fins));
        write!(why, "in {base}, {digit} lies only in {cover}");
        for (fins, kind) in [(exo_fins, "fin"), (endo_fins, "endo fin")] {
            if !fins.is_empty() {
                write!(why, ", or in the {kind}{} {fins}", if fins.has_several() { "s" } else { "" });
            }
        }
        write!(why, " ({base:#}\\{cover:#})");
        if removed.intersects(body) {
            write!(why, "; {} would use up two cover houses", removed & body);
        }
    }
}

/// The places in at least one of `houses`, and those in at least two.
fn once_and_twice(places: Cells, houses: Houses) -> (Cells, Cells) {
    houses.iter().fold((Cells::NONE, Cells::NONE), |(once, twice), house| {
        let inside = places & house.cells();
        (once | inside, twice | (once & inside))
    })
}
