use sudocube_core::{Args, Board, Flow, Sink, Technique};

use crate::classic::fish;
use crate::classic::fish::pattern::Shape;

register! {
    Technique::new("SashimiFish", find)
        .on_variants(|board, args, sink| super::search::find(board, args, true, sink))
        .family(fish::FAMILY)
        .parameters(&[fish::SIZE])
        .patterns(fish::sizes!("Sashimi", [35, 41, 55, 61, 65, 69]))
        .described(
            "A finned fish in which some base line has only one place besides its fins. Scans as FinnedFish \
             does.",
        )
        .examples(&[
            ":0000:x:.......8....49..2.7....19+6.5.3...7.6.7..3...+2......1+38.2..4.6..95.2..+8...67...21.:265 266 311 319 321 329 339 419 519 529 554 556 779 789 978::",
            ":0000:x:7..+9+4+52...+2+4.3791..9..+1+2.4.+1+3+95+7..+2.28+7.9.+5.14+5+6.2..+9.3.528..7..4+2+7+5318..+7..6.+35+2:446 476 619 629 639 654 849 864::",
            ":0000:x:.+4..5.9....+9..41..83.9..4..4.......+97.2.49.3..+962...+45..4.+96....6.+425.9.9..8....+4:111 143 144 145 146 171 183 193 371 379 389 578 598::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    fish::find(board, Shape::Basic, args.integer(0), |fish| fish.has_fins() && fish.is_sashimi(), sink)
}
