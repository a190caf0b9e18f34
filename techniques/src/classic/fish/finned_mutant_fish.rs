use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::pattern::Shape;

register! {
    Technique::new("FinnedMutantFish", find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE])
        .patterns(super::sizes!("FinnedMutant", [52, 66, 72, 75, 77, 79]))
        .described(
            "A mutant fish but for its fins: places in the base that are not covered, or that lie in two \
             base houses (endo fins). Of what the fish would remove, that goes which sees every fin. \
             Sashimi forms are included. As with FinnedFish, a smaller fish padded with idle houses does \
             not count. Scans by digit, then by a candidate to remove.",
        )
        .examples(&[
            ":0000:x:.+8493..7+11..+428+5.+9....+7.+4.88......9+5+4...5..1.+7....3.423..51.9..6..+3....49..7...5.:232 233 246 256 282 283 287 532 533 656 697 865 883 887 897::",
            ":0000:x:..47.+98.+6238..+69+7.+7+6+9..+8..46....3....2598+4.+679..6.+2.5...2.+61........76....6295.4.:115 118 142 147 148 149 162 337 377 378 388 472 482 515 742 762 872 882 892::",
            ":0000:x:..+4.....+88.9.54.2+7...8.3..+4+9+43..7..+2..7+39..415...4.+73+949...6.837.....4.5...+4...+76:164 166 644 917 918::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    super::find(board, Shape::Mutant, args.integer(0), |fish| fish.has_fins(), sink)
}
