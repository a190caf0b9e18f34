use sudocube_core::notation::list;
use sudocube_core::{Args, Axis, BitSet, CONTINUE, Flow, Pattern, Sink, Technique, Why};

use crate::geometry::{Geometry, eliminate};
use crate::shared::plane::for_each_subset;

register! {
    Technique::new("Fish", find)
        .on_variants(find)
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

fn find<B: Geometry>(board: &B, args: Args, sink: &mut Sink<B>) -> Flow {
    find_on(board, board.changed_digits(sink), args.integer(0), sink)
}

pub(crate) fn find_on<B: Geometry>(board: &B, digits: B::Digits, size: usize, sink: &mut Sink<B>) -> Flow {
    let [in_rows, in_columns] = board.digits_with_fish(size);
    for (axis, with_fish) in [(Axis::Column, in_columns), (Axis::Row, in_rows)] {
        let mut found = Vec::new();
        for digit in (digits & with_fish).iter() {
            for_each_subset::<B>(board.plane_of_digit(digit, axis).as_ref(), size, |base, cover| {
                let fish = Fish { board, digit, axis, base, cover };
                if board.places(digit).intersects(fish.targets()) {
                    found.push(fish);
                }
                CONTINUE
            })?;
        }
        if B::SCANS_FISH_BY_BASE {
            found.sort_unstable_by_key(|fish| (fish.base, fish.digit));
        }
        for fish in found {
            eliminate(board, fish.digit, fish.targets(), sink, |why| fish.explain(why))?;
        }
    }
    CONTINUE
}

/// A digit's places in some lines along `axis`, and as many lines across. Both are named as in a plane.
pub(crate) struct Fish<'a, B: Geometry> {
    pub board: &'a B,
    pub digit: B::Digit,
    pub axis: Axis,
    pub base: B::Digits,
    pub cover: B::Digits,
}

impl<B: Geometry> Fish<'_, B> {
    fn across(&self) -> Axis {
        if self.axis == Axis::Row { Axis::Column } else { Axis::Row }
    }

    fn houses(&self, axis: Axis, lines: B::Digits) -> impl Iterator<Item = B::House> {
        lines.iter().map(move |line| self.board.line(axis, B::Digits::bit_of(line)))
    }

    fn cells(&self, houses: impl Iterator<Item = B::House>) -> B::Cells {
        houses.fold(B::Cells::NONE, |cells, house| cells | self.board.cells_of(house))
    }

    pub fn base_houses(&self) -> impl Iterator<Item = B::House> {
        self.houses(self.axis, self.base)
    }

    fn cover_houses(&self) -> impl Iterator<Item = B::House> {
        self.houses(self.across(), self.cover)
    }

    pub fn base_cells(&self) -> B::Cells {
        self.cells(self.base_houses())
    }

    pub fn cover_cells(&self) -> B::Cells {
        self.cells(self.cover_houses())
    }

    fn targets(&self) -> B::Cells {
        self.cover_cells() - self.base_cells()
    }

    pub fn explain(&self, why: &mut Why<B>) {
        let digit = self.digit;
        why.truths(self.base_houses().map(|house| B::house_block(house, digit)));
        why.covers(self.cover_houses().map(|house| B::house_block(house, digit)));
        if !why.is_read() {
            return;
        }
        let text = |axis, lines: B::Digits| {
            format!("{} {}", if axis == Axis::Row { "rows" } else { "columns" }, list(lines.iter()))
        };
        let base = text(self.axis, self.base);
        let cover = text(self.across(), self.cover);
        write!(why, "in {base}, {digit} lies only in {cover}");
    }
}
