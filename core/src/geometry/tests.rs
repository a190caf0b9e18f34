use itertools::iproduct;

use super::*;

#[test]
fn cells_iterate_row_by_row() {
    assert!(Cells::ALL.iter().eq(Cell::ALL));
}

#[test]
fn a_cell_has_twenty_peers_that_see_it_back() {
    for cell in Cell::ALL {
        assert_eq!(cell.peers().len(), 20);
        assert_eq!(cell.peers().common_peers(), Cells::only(cell));
        assert!(cell.houses().iter().all(|house| house.cells().contains(cell)));
    }
}

#[test]
fn slots_and_cells_are_inverse() {
    for (house, bits) in iproduct!(House::ALL, 0..512) {
        let slots = Slots::from_bits(bits);
        assert_eq!((house.cells_at(slots) | !house.cells()).slots_in(house), slots);
    }
}

#[test]
fn rivals_are_the_rest_of_four_blocks() {
    for candidate in Candidates::ALL.iter() {
        let blocks: Blocks = candidate.blocks().into_iter().collect();
        assert_eq!(blocks.candidates() - candidate.into(), candidate.rivals());
        assert_eq!(Candidates::ALL.iter().filter(|&other| candidate.is_rival_of(other)).count(), 28);
    }
}

#[test]
fn a_block_has_nine_candidates_and_a_name_that_reads_back() {
    assert!(Block::all().collect::<Blocks>().iter().eq(Block::all()));
    for block in Block::all() {
        assert_eq!(block.candidates().len(), 9);
        assert_eq!(Block::from_name(&block.to_string()), Some(block));
    }
}

#[test]
fn a_crossing_shares_three_cells() {
    let shared: std::collections::HashSet<Cells> = Crossing::all().iter().map(|at| at.shared).collect();
    assert_eq!(shared.len(), 54);
    assert!(shared.iter().all(|cells| cells.len() == 3));
}
