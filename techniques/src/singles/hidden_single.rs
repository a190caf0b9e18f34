use sudocube_core::{Args, Axis, Board, Flow, Parameter, Rating, Sink, Technique};

const IN_BOX: u64 = 12;
const IN_LINE: u64 = 15;

register! {
    Technique::new("HiddenSingle", find)
        .on_variants(crate::variant::singles::hidden_single::find)
        .family(super::FAMILY)
        .parameters(&[Parameter::axis(&[Axis::Box, Axis::Column, Axis::Row])])
        .rated(IN_BOX)
        .scanned()
        .singles_along(axis_and_rating)
        .also_called(&["Unique Candidate", "Cross-Hatching"])
        .described(
            "A digit with one place left in a house goes there. Rated 1.2 in a box and 1.5 in a line. Scans by \
             house, then digit.",
        )
        .examples(&[
            "26.....5..953.....3..24....7.....1.9.....2..76...37.2.....195...2....6..4....6...",
        ])
}

fn axis_and_rating(args: Args) -> (Axis, Rating) {
    let axis = args.axis(0);
    (axis, Rating::from_tenths(if axis == Axis::Box { IN_BOX } else { IN_LINE }))
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    super::find_along(board, axis_and_rating(args), sink)
}
