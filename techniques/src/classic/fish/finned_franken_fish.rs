use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::pattern::Shape;

register! {
    Technique::new("FinnedFrankenFish", find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE])
        .patterns(super::sizes!("FinnedFranken", [48, 60, 68, 71, 73, 75]))
        .described(
            "A Franken fish but for its fins: places in the base that are not covered, or that lie in two \
             base houses (endo fins). Of what the fish would remove, that goes which sees every fin. \
             Sashimi forms are included. As with FinnedFish, a smaller fish padded with idle houses does \
             not count. Scans by digit, then by a candidate to remove.",
        )
        .examples(&[
            ":0000:x:..+4+7.561..26+1.4....5+13.69+4.+2..+4+3+1.9.19+5+67+8+324.+43+9+5+21..4+1+2+8+6+3..+9+5.9+21+7+43....5+492.+1:669 692 747 749 761 791 798::",
            ":0000:x:+2.4..76.3.+7......28....247.+72+36..8.....+73.+21.+4.19+28..7..7+2.9.+45+94+2...+7.....4+7.92.:172 521 552 553 568 596 652 653 888 959::",
            ":0000:x:..+4.....+88.9.54.2+7...8.3..+4+9+43..7..+2..7+39..415...4.+73+949...6.837.....4.5...+4...+76:164 166 917 918::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    super::find(board, Shape::Franken, args.integer(0), |fish| fish.has_fins(), sink)
}
