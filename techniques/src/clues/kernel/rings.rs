//! Phistomefel's ring and its like: columns that hold the same digits as some rows and boxes.

use itertools::{Itertools, iproduct};
use sudocube_core::Axis;
use sudocube_core::variant::{Cells, Family, House, Rules, Size};

pub(crate) struct Ring {
    pub columns: Vec<House>,
    /// As many rows and boxes.
    pub others: Vec<House>,
    /// The cells that only the columns have, which are four blocks.
    pub blocks: Cells,
    /// Those that only the others have.
    pub ring: Cells,
}

/// There are none without boxes, and too many to try on a board larger than 9×9.
pub(crate) fn rings(rules: &Rules) -> Vec<Ring> {
    let cells_of = |houses: &[House]| houses.iter().map(|&house| rules.cells_of(house)).collect::<Cells>();
    let boxes = rules.houses().iter().copied().filter(|house| house.family() == Family::Box).collect_vec();
    if boxes.is_empty() || rules.size() > Size::CLASSIC {
        return Vec::new();
    }
    let chute = |line: House| {
        boxes
            .iter()
            .map(|&it| rules.cells_of(it))
            .filter(|cells| cells.intersects(rules.cells_of(line)))
            .collect::<Cells>()
    };
    // Two lines that cross no box together, with the cells of the boxes that either crosses.
    let pairs = |axis: Axis| {
        let lines = rules.houses_along(axis).iter().map(|&line| (line, chute(line)));
        let pairs = lines.tuple_combinations().filter(|(one, other)| one.1 != other.1);
        pairs.map(|(one, other)| ([one.0, other.0], one.1 | other.1)).collect_vec()
    };
    let ring = |((left_out, stacks), (rows, bands)): (([House; 2], Cells), ([House; 2], Cells))| {
        let is_within = |house: &House, cells: Cells| rules.cells_of(*house).is_subset(cells);
        let columns = rules.houses_along(Axis::Column).iter().copied();
        let columns =
            columns.filter(|column| is_within(column, stacks) && !left_out.contains(column)).collect_vec();
        let others = rows
            .into_iter()
            .chain(boxes.iter().copied().filter(|it| is_within(it, stacks - bands)))
            .collect_vec();
        let blocks = cells_of(&columns) - cells_of(&others);
        let ring = cells_of(&others) - cells_of(&columns);
        (columns.len() == others.len()).then_some(Ring { columns, others, blocks, ring })
    };
    iproduct!(pairs(Axis::Column), pairs(Axis::Row)).filter_map(ring).collect()
}
