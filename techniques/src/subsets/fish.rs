use sudocube_core::{
    Args, Block, Board, CONTINUE, Digit, Digits, Flow, House, Houses, Pattern, Sink, Slots, Technique,
};

use super::plane::Plane;

register! {
    Technique::new("Fish", find)
        .on_variants(crate::variant::subsets::fish::find)
        .family("Fish")
        .parameters(&[super::SIZE])
        .patterns(&[
            Pattern::new("XWing", 32).scanned(),
            Pattern::new("Swordfish", 38).scanned(),
            Pattern::new("Jellyfish", 52),
        ])
        .described(
            "When a digit's places in some rows lie in only as many columns, it goes from the rest of those \
             columns; likewise with rows and columns swapped. Each base line has two places or more. Scans \
             columns as the base first, then by last base line, then by digit.",
        )
        .examples(&[
            ":0000:x:26+4..+1.5.+1953+6+8+2+7+43..24+5+9+1+67.+2..+41.9.....2..76...37.2+5+8.+6.195.+2.2...+36..4...+26+7..:458::",
            ":0000:x:+2....+71+6.3.+6+1.8+97.+79+1.64....1..7..9.8+7.5.3+6.+1..2..+1..+7+1.7...4...6.7153..5...4.+7+16:278 279 413 443 449 462 519 529 819 974 975 994::",
            ":0000:x:.+467.+1.+52+5+2+7.+4..16+1.9+625.4.+4+72...5.1...+15..2..+5+147+2.8+92..+5+1+7.9...+4+28.17+5+715..4+2.+8:326 346 357 359 646 657 827 856 956 986::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    find_on(board, sink.changed_digits(), args.integer(0), sink)
}

pub(crate) fn find_on(board: &Board, digits: Digits, size: usize, sink: &mut Sink) -> Flow {
    for_each_fish(board, size, digits, |Fish { digit, base, cover }| {
        sink.eliminate(digit, cover.cells() - base.cells(), |why| {
            why.house_truths(digit, base);
            why.covers(cover.iter().map(|line| Block::House(line, digit)));
            write!(why, "in {base}, {digit} lies only in {cover}");
        })
    })
}

/// A digit whose places in the `base` lines all lie in as many `cover` lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fish {
    pub base: Houses,
    pub digit: Digit,
    pub cover: Houses,
}

/// Visits, in scan order, the fish that remove something.
pub(crate) fn for_each_fish(
    board: &Board,
    size: usize,
    digits: Digits,
    mut visit: impl FnMut(Fish) -> Flow,
) -> Flow {
    let [in_rows, in_columns] = board.open().digits_with_fish(size);
    let ways = [(House::COLUMNS, House::ROWS, in_columns), (House::ROWS, House::COLUMNS, in_rows)];
    for (bases, covers, with_fish) in ways {
        let mut found = Vec::new();
        for digit in digits & with_fish {
            Plane::of_digit(board, digit, bases).for_each_subset(size, |base, cover| {
                let pick = |lines: [House; 9], slots: Slots| slots.iter().map(|at| lines[at]).collect();
                let fish = Fish { digit, base: pick(bases, base), cover: pick(covers, cover) };
                if board.places(digit).intersects(fish.cover.cells() - fish.base.cells()) {
                    found.push(fish);
                }
                CONTINUE
            })?;
        }
        found.sort_unstable();
        found.into_iter().try_for_each(&mut visit)?;
    }
    CONTINUE
}
