use sudocube_core::{Args, Board, CONTINUE, Flow, Parameter, Pattern, Sink, Technique};

use super::deadly::Deduction;
use super::rectangle::{Rectangle, lines};

const PLAIN: u64 = 45;

register! {
    Technique::new("UniqueRectangle", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("type", 1, 6)])
        .patterns(&[
            Pattern::new("UniqueRectangle1", PLAIN),
            Pattern::new("UniqueRectangle2", PLAIN),
            Pattern::new("UniqueRectangle3", PLAIN + 1),
            Pattern::new("UniqueRectangle4", PLAIN),
            Pattern::new("UniqueRectangle5", PLAIN),
            Pattern::new("UniqueRectangle6", PLAIN + 1),
        ])
        .assumes_unique()
        .also_called(&["UR", "Uniqueness Test", "Deadly Pattern"])
        .described(
            "Four cells in two rows, two columns and two boxes cannot be left with the same two digits. The \
             corners with extra digits are the roof. Type 1: a roof of one cell loses the two digits. Type 2: \
             two roof cells in a line have one extra digit, which goes from cells that see both. Type 3: they \
             have several, and act as one cell of a naked subset, rated 0.1 more for each other cell. Type 4: \
             one of the two digits lies only in the roof in one of its houses, and the roof loses the other. \
             Type 5: as type 2, with a diagonal roof or one of three cells. Type 6: the roof is diagonal and \
             loses a digit that lies only in the rectangle in all four lines. Corners may have lost one of the \
             two digits if the givens alone have one solution. Scans by first bivalue corner.",
        )
        .examples(&[
            ":0000:x:..2+648..9+8+6.3+1...+441.+27........9+1..7..85......9...2.4.+9+8+315+64+7+2..6.+8....7...+2.8.6:252 317 318 352 356 537 538 539 986 996::",
            ":0000:x:56.+79.+8...+4+2.+58967+8+7+9+6...+5.+236...+78+5+4+5+827+619+3+9+1+75+8+3+2+4672.+8..+6...9.4+675+2+868.....+7.:116 119 173 176 179 193 373 393::",
            ":0000:x:.79+3+6+825....1..8......4.+6....2.+8...6....+23.1+88...1.9+2..37+89.462...436.+799..2...+8.:192 193 199 333 441 442 462 463 533 583 592 593 744 746 754 769::",
            ":0000:x:.79+3+6+825....1..8......4.+6....2.+8...6....+23.1+88...1.9+2..37+89.462...436.+799..2...+8.:192 193 199 333 441 442 462 463 533 583 592 593 744 746 754 769::",
            ":0000:x:+9+5+8.4.3.+6+4.7836..+56+3..+9+5+8.+4+3.5+4+12+68.8..+56+3+4..1..9+7+85+3+2+2..+3+59+7487.3+6+8.25.5+8..+2..6+3:138 182 193 714 758 952 959::",
            ":0000:x:8.4..5+9......+32+86..3..8...75.7...2.....3.4.+7.....1+7.+89......34+6...6..+7+9+8..9...152:129 136 174 494 642 655 774 842 874 942 955 974::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let r#type = args.integer(0);
    Rectangle::for_each(board, |rectangle| {
        let mut offer = |deduction, tenths| rectangle.offer(board, deduction, tenths, sink);
        let roof = rectangle.roof;
        let deadly = || rectangle.deadly(board);
        let is_side = roof.pair().is_some_and(|(one, other)| one.sees(other));
        match (r#type, roof.len(), is_side) {
            (1, 1, _) => offer(Deduction::OneCell, PLAIN),
            (2, 2, true) | (5, 2 | 3, false) if !deadly().extras.has_several() => {
                offer(Deduction::OneDigit, PLAIN)
            }
            (3, 2, true) => with_naked_subset(board, &rectangle, offer),
            (4, 2, true) => deadly().locked(board, rectangle.digits).map_or(CONTINUE, |it| offer(it, PLAIN)),
            (6, 2, false) => {
                let lines = lines(roof);
                let mut x_wings =
                    rectangle.both_ways().filter(|&(digit, _)| rectangle.confines(board, digit, lines));
                x_wings.try_for_each(|(digit, _)| {
                    offer(Deduction::Confined { lines, digit, struck: digit, victims: roof }, PLAIN + 1)
                })
            }
            _ => CONTINUE,
        }
    })
}

/// Type 3, the smallest subset first. A subset in both a box and a line clears both.
fn with_naked_subset(
    board: &Board,
    rectangle: &Rectangle,
    mut offer: impl FnMut(Deduction, u64) -> Flow,
) -> Flow {
    let deadly = rectangle.deadly(board);
    let spare = |house| board.empty().slots_in(house).len() - 2;
    for size in 2..=7 {
        for house in deadly.roof_houses().filter(|&house| size <= spare(house)) {
            deadly.for_each_naked(board, house, size, |cells, digits| {
                let houses = (cells | deadly.roof).common_houses();
                if houses.first() != Some(house) {
                    return CONTINUE;
                }
                offer(Deduction::Naked { houses, cells, digits }, PLAIN + size as u64 - 1)
            })?;
        }
    }
    CONTINUE
}
