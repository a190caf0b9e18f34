//! Patterns whose candidates all see something outside their own house.

pub(crate) mod claiming;
pub(crate) mod common_rival;
pub(crate) mod pointing;

use sudocube_core::variant::{Board, Digits, House, Sink};
use sudocube_core::{CONTINUE, Flow};

use super::shared::{changed_digits, eliminate, in_house};

/// When a digit's places in one of `bases`, two or more, all lie in another house, it goes from the rest of that.
#[inline]
fn eliminate_locked(board: &Board, bases: &[House], sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    for digit in changed_digits(board, sink).iter() {
        let places = board.places(digit);
        for &base in bases {
            let inside = places & rules.cells_of(base);
            let Some(first) = inside.has_several().then(|| inside.first()).flatten() else { continue };
            for &cover in rules.houses_at(first) {
                let covered = places & rules.cells_of(cover);
                if inside.is_subset(covered) && inside != covered {
                    eliminate(board, Digits::only(digit), covered - inside, sink, |why| {
                        why.truth(in_house(base, digit));
                        why.covers([in_house(cover, digit)]);
                        write!(why, "in {base}, {digit} lies only in {cover}");
                    })?;
                }
            }
        }
    }
    CONTINUE
}
