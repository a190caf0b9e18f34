use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::pattern::Shape;

register! {
    Technique::new("MutantFish", find)
        .family(super::FAMILY)
        .parameters(&[super::SIZE])
        .patterns(super::sizes!("Mutant", [50, 62, 70, 73, 75, 77]))
        .described(
            "A digit's places in some houses, no place in two of them, lie in as many other houses, with \
             rows or columns mixed as no Franken fish has them. The digit goes from the rest of the cover, \
             and from a place in the base that is covered twice. None has size 2. As with FinnedFish, a \
             smaller fish padded with idle houses does not count. Scans by digit, then by a candidate to \
             remove.",
        )
        .examples(&[
            ":0000:x:..97....66...3.15.........7.5..92..879..58.1.......6+9+5...2.1+5..+162.....4.85.4...+1:311 331 343 344 361 371 378 396 397 398 411 431 443 444 461 634 694 775 778 786 815 835 884 934 996 997::",
            ":0000:x:+14..2569.8.....25.........13+64..7..+2.1..+3+2.6.....16.7.+4+7136+98+2+52.....9...5.+2.4...:188 424 434 954 964::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    super::find(board, Shape::Mutant, args.integer(0), |fish| !fish.has_fins(), sink)
}
