//! What a step or a puzzle looks like: a file a format. Renderers make text or bytes, and print nothing.
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

// The modules stand in layers. Each imports only from its own layer and those before it, and never in a circle.

// The parts of a record.
mod figure;
mod houses;
pub mod lemmas;
mod mistake;
mod names;
mod origin;
mod supposing;
mod suspects;
pub mod technique_guide;

// One step in words, in a picture and as text.
mod draw;
#[cfg(feature = "png")]
mod png;
mod pointer;
mod svg;
pub mod text;
pub mod words;

// A puzzle, a run or a hint.
mod diagram;
mod draft;
mod hint;
mod slide;
mod tested;

// Whole files and records.
pub mod csv;
mod format;
pub mod forum;
pub mod html;
pub mod json;
pub mod markdown;
#[cfg(feature = "pdf")]
pub mod pdf;
pub mod reference;
pub mod scorecard;

#[cfg(test)]
mod samples;

pub use diagram::{Diagram, solved};
pub use draft::{Draft, Suggestion};
pub use figure::Figure;
pub use format::{Format, Medium};
pub use hint::{Hint, Level};
pub use mistake::Mistake;
pub use names::player_name;
pub use origin::Origin;
pub use slide::{Listing, PlannedSlide, Plans, Slide};
pub use suspects::{NamedClue, Suspect, Suspects};
pub use tested::Tested;

/// `write!` to a string or a byte vector, which cannot fail.
#[macro_export]
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        #[allow(unused_imports)]
        use std::{fmt::Write as _, io::Write as _};
        let _ = write!($out, $($format)*);
    }};
}
