use sudocube_core::{Args, Board, Digit, Flow, House, Pattern, Sink, Technique};

use crate::subsets::{SIZE, fish};

register! {
    Technique::new("RoomyFish", find)
        .family("Fish")
        .parameters(&[SIZE])
        .patterns(&[
            Pattern::new("RoomyXWing", 32),
            Pattern::new("RoomySwordfish", 38),
            Pattern::new("RoomyJellyfish", 52),
        ])
        .described(
            "A `Fish` that takes at most half of the rows that lack its digit, as Sudoku Explainer asks.",
        )
        .examples(&[
            ":0000:x:26+4..+1.5.+1953+6+8+2+7+43..24+5+9+1+67.+2..+41.9.....2..76...37.2+5+8.+6.195.+2.2...+36..4...+26+7..:458::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    let has_room = |&digit: &Digit| board.placed()[digit].len() + 2 * size <= House::ROWS.len();
    fish::find_on(board, sink.changed_digits().iter().filter(has_room).collect(), size, sink)
}
