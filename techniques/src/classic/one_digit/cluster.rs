//! The kernel of colouring: places of one digit that conjugate pairs join.

use sudocube_core::{Candidate, Candidates, Cells, Digit, Houses, Role, Why};

use super::pair::Pair;

/// Places in two colours. All of one colour are true, and all of the other false.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub colour: Colour,
    pub opposite: Colour,
    /// The houses of the pairs that it was coloured along, one for each cell but the first.
    links: Houses,
}

/// Half of a cluster.
#[derive(Clone, Copy)]
pub(super) struct Colour {
    pub cells: Cells,
    /// The cells that see one of them.
    pub seen: Cells,
}

impl Cluster {
    /// The clusters among `places`, by first cell.
    pub fn all(places: Cells) -> impl Iterator<Item = Self> {
        let mut left: Cells = Pair::all(places, Houses::ALL).map(Pair::cells).collect();
        std::iter::from_fn(move || {
            let mut waiting = Cells::only(left.pop()?);
            let mut colours = [waiting, Cells::NONE];
            let mut links = Houses::NONE;
            while let Some(near) = waiting.pop() {
                let other_colour = usize::from(colours[0].contains(near));
                for house in near.houses() {
                    if let Some(Pair { far, .. }) = Pair::starting_at(near, places, house)
                        && left.contains(far)
                    {
                        left.remove(far);
                        waiting.insert(far);
                        colours[other_colour].insert(far);
                        links.insert(house);
                    }
                }
            }
            let [colour, opposite] = colours.map(|cells| Colour { cells, seen: cells.any_peers() });
            Some(Self { colour, opposite, links })
        })
    }

    /// Itself, and itself with the colours swapped.
    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { colour: self.opposite, opposite: self.colour, ..self }]
    }

    /// The cells of both colours.
    pub fn cells(&self) -> Cells {
        self.colour.cells | self.opposite.cells
    }

    /// Takes down its truths, draws it with these roles for its two colours, and names them.
    pub fn explain(&self, why: &mut Why, digit: Digit, roles: [Role; 2]) {
        why.house_truths(digit, self.links);
        why.role(roles[0], Candidates::of_digit(digit, self.colour.cells));
        why.role(roles[1], Candidates::of_digit(digit, self.opposite.cells));
        for pair in Pair::all(self.cells(), self.links) {
            why.strong_link(Candidate::new(pair.near, digit), Candidate::new(pair.far, digit));
        }
        write!(why, "{digit} fills either {} or {}", self.colour.cells, self.opposite.cells);
    }
}

impl Colour {
    /// Names and draws the first of its cells that sees one of `other`. There must be one.
    pub fn explain_clash(self, why: &mut Why, digit: Digit, other: Self) {
        let clash = self.cells.iter().find_map(|cell| Some((cell, (cell.peers() & other.cells).first()?)));
        if let Some((cell, seen)) = clash {
            why.weak_link(Candidate::new(cell, digit), Candidate::new(seen, digit));
            write!(why, "{cell} sees {seen}");
        }
    }
}
