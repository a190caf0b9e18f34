use sudocube_core::{Args, Board, Flow, Sink, Technique};

use crate::classic::fish;
use crate::classic::fish::pattern::Shape;

register! {
    Technique::new("FinnedFish", find)
        .on_variants(|board, args, sink| super::search::find(board, args, false, sink))
        .family(fish::FAMILY)
        .parameters(&[fish::SIZE])
        .patterns(fish::sizes!("Finned", [34, 40, 54, 60, 64, 68]))
        .described(
            "A digit's places in some rows lie in as many columns, but for a few, the fins; likewise with \
             rows and columns swapped. Either a fin is true or the fish holds, so the digit goes from the \
             rest of the columns where it sees every fin. Each base line has two places or more besides its \
             fins. A smaller fish padded with idle houses does not count. Scans by digit, then by a \
             candidate to remove, then rows as the base before columns.",
        )
        .examples(&[
            ":0000:x:..+4..5.6.....14..55..97...498.+7..+5..4+5.2..67....+5..3.9..6...+45..2+5+4..8...4..57...:176 186 279 323 333 393 665 666 719::",
            ":0000:x:+2.4..76.3.+7......28....247.+72+36..8.....+73.+21.+4.19+28..7..7+2.9.+45+94+2...+7.....4+7.92.:172 552 553 568 596 652 653 888 959::",
            ":0000:x:+4.+58..6..2.9......+81..3495.6.+2..3.1.+35.1.2.6..4+1.+8.+2.31+2+346.78.5.............8.2.:459 544 545 715 716 719 742 749 755 764 766 794 859 945 949 964 966 982 985 986 989 994 995 999::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    fish::find(board, Shape::Basic, args.integer(0), |fish| fish.has_fins() && !fish.is_sashimi(), sink)
}
