//! The one drawing model. It knows no technique and no file format, and only the general board.
//!
//! A [`Scene`] says what a step means for each candidate and block. A [`Picture`] lays a scene out as
//! [`Shape`]s, which are all that SVG, HTML, PNG and PDF know of it.

mod arrow;
mod arrows;
mod assumption;
mod cage;
mod caption;
mod cosmetics;
pub(crate) mod font;
mod ink;
mod key;
#[cfg(feature = "pdf")]
mod line_pattern;
pub(crate) mod outline;
mod pad;
pub(crate) mod picture;
#[cfg(feature = "pdf")]
mod printed;
pub(crate) mod rules;
mod scene;
mod shades;
mod shape;
pub(crate) mod stamp;
#[cfg(test)]
mod tests;
mod turn;
pub(crate) mod units;

pub(crate) use caption::Caption;
pub(crate) use ink::{Hue, Ink, Theme};
pub(crate) use key::Key;
#[cfg(feature = "pdf")]
pub(crate) use line_pattern::LinePattern;
pub(crate) use pad::Pad;
pub(crate) use picture::Picture;
pub(crate) use scene::{Look, Scene, Tone};
pub(crate) use shape::{Path, Pen, Point, Segment, Shape, Text};
pub(crate) use stamp::Stamp;
