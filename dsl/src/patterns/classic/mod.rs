//! Patterns on the 9×9 board.

mod acquit;
mod bits;
mod tables;

pub(crate) use tables::ClassicGrid;
