use sudocube_core::BoardRef;
use sudocube_dsl::{Outcome, Playable, Report, Strategy};
use sudocube_formats::Puzzle;
use sudocube_formats::write::line_loss;

/// How well something went, as an exit status. A batch ends with the worst of its puzzles'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All went well.
    #[default]
    Success = 0,
    /// A puzzle was not solved, there is no hint, or a check failed.
    Shortfall = 1,
    /// Something could not be read.
    BadInput = 2,
}

impl Status {
    /// Success, or else a shortfall.
    pub fn success_if(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Shortfall }
    }
}

/// How one puzzle went.
#[derive(Debug)]
pub struct Verdict {
    /// What the summary counts it as.
    pub word: &'static str,
    /// Its part in the exit status.
    pub status: Status,
    /// Whether a filter kept it out of the output.
    pub is_left_out: bool,
    /// What the user must be told, whatever the output shows.
    pub warnings: Vec<String>,
    /// What the user must be told once for the whole batch.
    pub notices: Vec<String>,
}

impl Verdict {
    /// That of a puzzle that cannot be read.
    pub const UNREADABLE: Self = Self::new("invalid", Status::BadInput);

    /// The same, with the cause. A puzzle that the job does not take has it too.
    pub fn refused(message: String) -> Self {
        Self { warnings: vec![message], ..Self::UNREADABLE }
    }

    /// One with no warnings.
    #[inline]
    pub const fn new(word: &'static str, status: Status) -> Self {
        Self { word, status, is_left_out: false, warnings: Vec::new(), notices: Vec::new() }
    }

    /// That of a run.
    #[inline]
    pub fn of<B: Playable>(strategy: &Strategy, Report { outcome, board, .. }: &Report<B>) -> Self {
        Self::new(outcome.name(), Status::success_if(outcome.is_solved()))
            .warning_of(outcome)
            .run_by(strategy, board.layout())
    }

    /// Also says what `strategy` cannot do on such a board.
    #[inline]
    pub(super) fn run_by(mut self, strategy: &Strategy, board: BoardRef<'_>) -> Self {
        if !board.is_classic() {
            self.notices.extend(strategy.notice(board));
        }
        self
    }

    /// Also says if the line of such a board does not read back.
    #[inline]
    pub(super) fn on_line(mut self, board: BoardRef<'_>) -> Self {
        if let (BoardRef::General(board), false) = (board, self.is_left_out) {
            self.notices.extend(line_loss(board).map(String::from));
        }
        self
    }

    /// Also says what was read from the puzzle's prose and drawings, and what was wrong with it.
    #[inline]
    #[must_use]
    pub fn with_reading(mut self, puzzle: &Puzzle) -> Self {
        self.warnings.extend(puzzle.warnings());
        self
    }

    /// Also names the step of a run that was unsound.
    #[inline]
    pub(super) fn warning_of<B: Playable>(mut self, outcome: &Outcome<B>) -> Self {
        if let Outcome::Unsound(unsound) = outcome {
            self.warnings.push(unsound.to_string());
        }
        self
    }

    /// That of a puzzle whose page may have been cut short by the time limit.
    pub(super) fn drawn(self, is_whole: bool) -> Self {
        if is_whole {
            self
        } else {
            Self { word: Outcome::<sudocube_core::Board>::Limit.name(), status: Status::Shortfall, ..self }
        }
    }

    pub(super) fn left_out(self) -> Self {
        Self { is_left_out: true, ..self }
    }
}
