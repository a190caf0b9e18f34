use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::pattern::Shape;

register! {
    Technique::new("FrankenFish", find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE])
        .patterns(super::sizes!("Franken", [46, 56, 64, 68, 70, 72]))
        .described(
            "A digit's places in some rows and boxes, no place in two of them, lie in as many columns and \
             boxes; likewise with rows and columns swapped. At least one house is a box. The digit goes \
             from the rest of the cover, and from a place in the base that is covered twice. As with \
             FinnedFish, a smaller fish padded with idle houses does not count. Scans by digit, then by a \
             candidate to remove.",
        )
        .examples(&[
            ":0000:x:2.835......+74.+8.2..51.+26...+7.+52.+931+88.9..........8...7.+8+21.+573457...41.+2.....+2...:355 661 684 692 931::",
            ":0000:x:+3.86.+2.+4..6..432...2.51+83...42....5........+2..3.2.47..+2....5.+3..8743.5.2..+38+26.97:112 128 129 173 177 179 679 744 745 754 755 945 955 959 965 973 974::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    super::find(board, Shape::Franken, args.integer(0), |fish| !fish.has_fins(), sink)
}
