use crate::Diagnostic;

/// Why a script cannot be tuned.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// The script is wrong.
    #[error(transparent)]
    Script(#[from] Diagnostic),
    /// The goal is no number of this script.
    #[error(
        "in '{}' at column {}: {} (a goal is time, size, or a number such as 'Steps - Count(Single)')",
        .text.escape_debug(),
        .cause.start().map_or(1, |start| start.column),
        .cause.message()
    )]
    Goal {
        /// As it was given.
        text: String,
        /// What is wrong with it.
        cause: Diagnostic,
    },
    /// The script of this name has nothing that the search could change.
    #[error(
        "{0}: there is nothing to tune: its own text has no 'first' with two alternatives, and no constant with a range that is free to move"
    )]
    NothingToTune(String),
    /// The script of this name has no constant that could be fitted.
    #[error(
        "{0}: it has no constant with a range that is free to move; declare one as in 'const Weight = 1.0 in 0.0..5.0;'"
    )]
    NoRangedConstant(String),
    /// No puzzle was added.
    #[error("there is no puzzle to tune on")]
    NoPuzzles,
    /// The script of this name solves none of the puzzles, so that an empty one would do as well.
    #[error("{0} solves none of the puzzles, so there is nothing to keep solved")]
    NoneSolved(String),
    /// Every puzzle has been left out.
    #[error(
        "no puzzle can be used: each has several solutions or none, ran out of time, or gives the goal no value"
    )]
    NoneUsable,
    /// A puzzle to fit to has this label, or none.
    #[error("{}", why_no_number(.0.as_deref()))]
    NoNumber(Option<String>),
    /// The labels put the puzzles in no order.
    #[error(
        "the labels to fit to all have the number {0}, so they give no order; the first number of a label counts"
    )]
    EqualLabels(f64),
}

fn why_no_number(label: Option<&str>) -> String {
    match label {
        Some(label) => format!("the label '{}' has no number to fit to", label.escape_debug()),
        None => "the puzzle has no label with a number to fit to".into(),
    }
}
