use itertools::Itertools;
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cells, Family, RuleKind};

register! {
    RuleKind::switch("disjointgroups", build)
        .known_as("disjoint-groups rule")
        .described("No digit takes the same place in two boxes.")
}

fn build(rules: &mut Builder<'_>) {
    if !rules.has_boxes() {
        rules.state("No digit takes the same place in two regions, whose cells count row by row.");
    }
    let size = rules.size();
    let firsts =
        size.cells().filter(|&cell| rules.region(cell).is_some()).unique_by(|&cell| rules.region(cell));
    let regions = firsts.map(|cell| rules.region_cells(cell)).collect_vec();
    for place in 0..size.side() {
        let group: Cells = regions.iter().map(|region| region[place]).collect();
        // Where some cells lie in no region, a group is too small to hold every digit.
        if group.len() == size.side() {
            rules.house(Family::Group, place + 1, group);
        } else {
            rules.differ(group);
        }
    }
}
