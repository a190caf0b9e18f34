//! The explanation of a chain whose strong and weak links take turns.

use sudocube_core::{AnyBoard, Why};

use crate::shared::eureka::Eureka;

/// Writes and draws a chain whose links alternate, from a strong one.
pub(crate) fn explain_chain<B: AnyBoard>(
    why: &mut Why<B>,
    board: &B,
    terms: impl IntoIterator<Item = B::Candidates>,
) {
    if !why.is_read() {
        return;
    }
    let mut terms = terms.into_iter();
    let Some(mut chain) = terms.next().map(Eureka::new) else { return };
    for (at, term) in terms.enumerate() {
        if at % 2 == 0 { chain.strong(term) } else { chain.weak(term) }
    }
    chain.draw(why);
    write!(why, "{}", chain.text(board));
}
