//! The techniques that need the classic 9×9 board.

mod als;
pub(crate) mod chains;
mod direct;
mod exocets;
mod explainer;
mod fireworks;
pub(crate) mod fish;
mod impossible;
pub(crate) mod one_digit;
mod rank_zero;
mod template;
mod uniqueness;
mod wxyz_wing;
