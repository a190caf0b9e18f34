//! Fireworks: digits that a row and a column both need, and that the box where they cross can take only once.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{Candidates, Cell, Cells, Digit, Digits, Family, House};

use super::Sight;
use super::phrase::counted;

struct Firework {
    row: House,
    column: House,
    r#box: House,
    centre: Cell,
    digits: Digits,
    /// The places of those digits in the two lines, outside the box.
    tips: Cells,
}

impl Firework {
    fn new(sight: &Sight<'_>, [row, column]: [House; 2], digits: Digits) -> Option<Self> {
        let rules = sight.rules;
        let centre = (rules.cells_of(row) & rules.cells_of(column)).single()?;
        let r#box = *rules.houses_at(centre).iter().find(|house| house.family() == Family::Box)?;
        let outside = (rules.cells_of(row) | rules.cells_of(column)) - rules.cells_of(r#box);
        let tips = sight.board.open().with_digits(digits).cells() & outside;
        (!tips.is_empty()).then_some(Self { row, column, r#box, centre, digits, tips })
    }

    /// Each of its digits is in one of these.
    fn cells(&self) -> Cells {
        self.tips | Cells::only(self.centre)
    }

    /// A digit that is in just one of its cells has a line that takes it within the box.
    fn rest_of_box(&self, sight: &Sight<'_>) -> Candidates {
        let [row, column, r#box] = [self.row, self.column, self.r#box].map(|it| sight.rules.cells_of(it));
        Candidates::of(self.digits, r#box - row - column)
    }

    fn told(&self) -> String {
        let Self { row, column, r#box, .. } = self;
        format!(
            "Outside {box}, {row} and {column} have room for {} only in {}. The box takes a digit just once, so each \
             must be in {}.",
            list(self.digits.iter()),
            list(self.tips.iter()),
            alternatives(self.cells().iter()),
        )
    }
}

/// Fireworks that have as many digits as cells.
pub(super) fn filling_their_cells(sight: &Sight<'_>) -> Option<String> {
    if !sight.cells.is_empty() || !sight.has_open_truths() {
        return None;
    }
    let digits: Digits = sight.houses.iter().map(|it| it.1).collect();
    let lines = |digit: Digit| {
        let houses = sight.houses.iter().filter(|it| it.1 == digit).map(|it| it.0);
        Some((houses.collect_array::<2>()?, digit))
    };
    let by_lines = digits.iter().map(lines).collect::<Option<Vec<_>>>()?.into_iter().into_group_map();
    let firework =
        |(lines, digits): (_, Vec<Digit>)| Firework::new(sight, lines, digits.into_iter().collect());
    let fireworks: Vec<Firework> = by_lines.into_iter().sorted().map(firework).collect::<Option<_>>()?;
    let cells: Cells = fireworks.iter().map(Firework::cells).collect();
    let held: Candidates = fireworks.iter().map(|it| Candidates::of(it.digits, it.cells())).collect();
    let in_boxes: Candidates = fireworks.iter().map(|it| it.rest_of_box(sight)).collect();
    let holds = cells.len() == digits.len()
        && sight.removes_only((sight.all_but(Digits::NONE, cells) - held) | in_boxes);
    let more = match in_boxes.intersects(&sight.victims) {
        true => ", so within its box each digit lies in one of the two lines",
        false => "",
    };
    holds.then(|| {
        format!(
            "{} These {} fill those {} between them{more}. So {}.",
            fireworks.iter().map(Firework::told).join(" "),
            counted(digits.len(), "digit"),
            counted(cells.len(), "cell"),
            sight.action(),
        )
    })
}
