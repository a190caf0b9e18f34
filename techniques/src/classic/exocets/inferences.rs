//! What follows once the targets of an exocet are known to hold the two digits of its base.
//!
//! A digit that is in the base and in one target has its other places in the pattern nearly fixed. The other
//! two cross lines take it outside the band. And the other target's box takes it in the *mirror*: the two cells
//! that are off the base's line, off this target's line, and off the cross line.

use itertools::{Itertools, iproduct};
use sudocube_core::notation::{alternatives, list};
use sudocube_core::{Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Role, Why};

use super::exocet::Exocet;

/// One way to use an exocet.
#[derive(Clone, Copy)]
pub(super) enum Inference {
    /// The targets lose the digits that the base lacks.
    Targets,
    /// The base loses the digits that the targets lack.
    Base,
    /// A target loses the digits that the other two cross lines could not both take.
    CrossLines(Target),
    /// A target loses the digits that its mirror lacks.
    Unmirrored(Target),
    /// Only one cell of the mirror can repeat the target, so it loses all other digits.
    MirrorCell(Target, Cell),
    /// A house has a digit, not of the base, only in the mirror. That and the target's digit fill it.
    FullMirror(Target, House, Digit),
    /// What goes whichever digits the targets take.
    Cases,
}

/// A target, and where its digit recurs.
#[derive(Clone, Copy)]
pub(super) struct Target {
    cell: Cell,
    /// Its base digits.
    digits: Digits,
    mirror: Cells,
    /// The other target's box.
    mirror_box: House,
    other_cross_lines: Houses,
}

/// One way for a digit to lie in the base, a target, its mirror and the other two cross lines.
struct Layout {
    digit: Digit,
    cells: Cells,
    rivals: Candidates,
}

/// An exocet on its board.
pub(super) struct Reasoning<'a> {
    board: &'a Board,
    live: Candidates,
    exocet: &'a Exocet,
    targets: [Target; 2],
}

impl<'a> Reasoning<'a> {
    pub fn new(board: &'a Board, exocet: &'a Exocet) -> Self {
        let target = |cell: Cell, other: Cell| {
            let taken = exocet.line.cells() | cell.peers() | exocet.cross_line(other).cells();
            Target {
                cell,
                digits: board.digits(cell) & exocet.digits,
                mirror: other.r#box().cells() - taken,
                mirror_box: other.r#box(),
                other_cross_lines: exocet.cross_lines.without(exocet.cross_line(cell)),
            }
        };
        let [one, other] = exocet.targets;
        Self { board, live: board.live(), exocet, targets: [target(one, other), target(other, one)] }
    }

    /// The inferences that apply, the plainest first.
    pub fn inferences(&self) -> Vec<Inference> {
        let mut inferences = vec![Inference::Targets, Inference::Base];
        inferences.extend(self.targets.map(Inference::CrossLines));
        inferences.extend(self.targets.map(Inference::Unmirrored));
        for target in self.targets {
            let holders: Cells = target.digits.iter().map(|digit| self.live[digit] & target.mirror).collect();
            inferences.extend(holders.single().map(|cell| Inference::MirrorCell(target, cell)));
            let strangers = self.board.open().digits_in(target.mirror) - self.exocet.digits;
            for (digit, house) in iproduct!(strangers, target.mirror.common_houses()) {
                if (self.live[digit] & house.cells()).is_subset(target.mirror) {
                    inferences.push(Inference::FullMirror(target, house, digit));
                }
            }
        }
        inferences.push(Inference::Cases);
        inferences
    }

    /// The open candidates that `inference` removes.
    pub fn victims(&self, inference: Inference) -> Candidates {
        let from_target = |target: Target, goes: &dyn Fn(Digit) -> bool| {
            let digits = target.digits.iter().filter(|&digit| goes(digit));
            digits.map(|digit| Candidate::new(target.cell, digit)).collect()
        };
        let victims = match inference {
            Inference::Targets => self.exocet.strangers(),
            Inference::Base => Candidates::of_digits(
                !self.targets.iter().map(|it| it.digits).collect::<Digits>(),
                self.exocet.base,
            ),
            Inference::CrossLines(target) => {
                from_target(target, &|digit| self.outside_pairs(target, digit).next().is_none())
            }
            Inference::Unmirrored(target) => {
                from_target(target, &|digit| !self.live[digit].intersects(target.mirror))
            }
            Inference::MirrorCell(target, cell) => Candidates::of_digits(!target.digits, Cells::only(cell)),
            Inference::FullMirror(target, _, digit) => {
                Candidates::of_digits(!target.digits.with(digit), target.mirror)
            }
            Inference::Cases => {
                let mut victims = *self.board.open();
                self.for_each_case(|one, other| victims &= one.rivals | other.rivals);
                // With no case at all the board has no solution, which is not for this pattern to say.
                if victims == *self.board.open() { Candidates::NONE } else { victims }
            }
        };
        victims & *self.board.open()
    }

    /// Gives the truths, picture and text of `inference`, which removes `victims`.
    pub fn explain(&self, inference: Inference, victims: &Candidates, why: &mut Why) {
        let Self { board, exocet, .. } = *self;
        exocet.draw(board, why);
        write!(why, "{}: ", exocet.name());
        exocet.explain_covers(board, exocet.digits, why);
        write!(why, ", so the two digits of the base recur in the targets");
        let struck = alternatives(victims.digits());
        match inference {
            Inference::Targets => {}
            Inference::Base => write!(why, ", and neither target has {struck}"),
            Inference::CrossLines(Target { cell, other_cross_lines, .. }) => {
                write!(why, "; with {struck} in {cell}, {other_cross_lines} could not both take it");
            }
            Inference::Unmirrored(target) => {
                self.explain_mirror(target, victims.digits(), why);
                write!(why, ", which has no {struck}");
            }
            Inference::MirrorCell(target, cell) => {
                self.explain_mirror(target, target.digits, why);
                write!(why, ", where only {cell} can take it");
            }
            Inference::FullMirror(target, house, digit) => {
                self.explain_mirror(target, target.digits, why);
                why.house_truths(digit, [house]);
                write!(why, ", whose other cell takes the {digit} of {house}");
            }
            Inference::Cases => self.explain_cases(victims, why),
        }
    }

    fn explain_mirror(&self, target: Target, digits: Digits, why: &mut Why) {
        self.draw_mirror(target, digits, why);
        write!(
            why,
            "; {} must take the digit of {} in its mirror {}",
            target.mirror_box, target.cell, target.mirror
        );
    }

    fn draw_mirror(&self, target: Target, digits: Digits, why: &mut Why) {
        digits.iter().for_each(|digit| why.house_truths(digit, [target.mirror_box]));
        why.role(Role::Pattern, Candidates::of_digits(target.digits, target.mirror) & *self.board.open());
    }

    fn explain_cases(&self, victims: &Candidates, why: &mut Why) {
        self.targets.into_iter().for_each(|target| self.draw_mirror(target, target.digits, why));
        let mut cases = Vec::new();
        self.for_each_case(|one, other| cases.push((one.digit, other.digit)));
        let cases = cases.into_iter().sorted().dedup().map(|(one, other)| format!("{one}-{other}"));
        let mirrors = list(self.targets.map(|target| target.mirror));
        write!(
            why,
            ", and again in the mirrors {mirrors} and the other cross lines; that leaves the targets "
        );
        write!(why, "{}, and no way to lay those out leaves room for {victims}", alternatives(cases));
    }

    /// The ways for the other two cross lines to take `digit`, if `target` has it.
    fn outside_pairs(&self, target: Target, digit: Digit) -> impl Iterator<Item = Cells> + Clone {
        let places = self.live[digit] & self.exocet.outside & target.other_cross_lines.cells();
        let pairs =
            places.iter().tuple_combinations().filter(|&(one, other): &(Cell, Cell)| !one.sees(other));
        pairs.map(|(one, other)| Cells::from_iter([one, other]))
    }

    fn layouts(&self, target: Target) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for digit in target.digits {
            let in_base = self.live[digit] & self.exocet.base;
            let in_mirror = self.live[digit] & target.mirror;
            for (outside, base, mirror) in iproduct!(self.outside_pairs(target, digit), in_base, in_mirror) {
                let cells = outside.with(base).with(mirror).with(target.cell);
                let mut rivals = Candidates::in_cells(cells);
                rivals[digit] = cells.any_peers();
                layouts.push(Layout { digit, cells, rivals });
            }
        }
        layouts
    }

    /// Visits each two layouts, one for each target, that fit together.
    fn for_each_case(&self, mut visit: impl FnMut(&Layout, &Layout)) {
        let [first, second] = self.targets.map(|target| self.layouts(target));
        for (one, other) in iproduct!(&first, &second) {
            if one.digit != other.digit && !one.cells.intersects(other.cells) {
                visit(one, other);
            }
        }
    }
}
