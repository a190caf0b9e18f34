//! Whether a fit is to be trusted. With enough constants, any labels can be followed a little.

use std::fmt::{self, Display, Formatter};

/// Unrelated orders seldom correlate by more standard errors than these.
const STANDARD_ERRORS: f64 = 2.0;
/// This much is always enough, or a handful of puzzles could never be fitted.
const CLEAR_CORRELATION: f64 = 0.9;

/// Why the constants that a fit has found are not taken.
#[derive(Clone, Copy, Debug)]
pub(in crate::tune) enum Rejection {
    /// The best correlation is one that chance could give on so many puzzles.
    Chance { best: f64, puzzles: usize },
    /// The puzzles that were held out do not bear it out at all.
    NoneHeldOut { held_out: f64 },
    /// On those, the script was better as it was.
    WorseHeldOut { before: f64, after: f64 },
}

impl Rejection {
    /// Judges a fit that reached `best` on so many `puzzles`, given the figures on the others before and after.
    pub(super) fn of(best: f64, puzzles: usize, held_out: Option<[f64; 2]>) -> Option<Self> {
        let standard_error = 1.0 / (puzzles as f64 - 1.0).sqrt();
        match held_out {
            _ if best < CLEAR_CORRELATION.min(STANDARD_ERRORS * standard_error) => {
                Some(Self::Chance { best, puzzles })
            }
            Some([before, after]) if after < before && before > 0.0 => {
                Some(Self::WorseHeldOut { before, after })
            }
            Some([_, after]) if after <= 0.0 => Some(Self::NoneHeldOut { held_out: after }),
            _ => None,
        }
    }

    /// Whether the rating does not follow the labels at all, with the old constants or the new.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::WorseHeldOut { .. })
    }
}

impl Display for Rejection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let advice =
            "check that each label starts with its number, and that a harder puzzle has a higher one";
        match *self {
            Self::Chance { best, puzzles } => write!(
                f,
                "the rating does not follow the labels: the best rank correlation is {best:.3}, which on {puzzles} \
                 puzzles is no better than chance; {advice}"
            ),
            Self::NoneHeldOut { held_out } => write!(
                f,
                "the rating does not follow the labels: the best fit has a rank correlation of {held_out:.3} on the \
                 puzzles that were held out; {advice}"
            ),
            Self::WorseHeldOut { before, after } => write!(
                f,
                "the best fit is worse on the puzzles that were held out ({before:.3} → {after:.3}), so the constants \
                 stay as they were; use more puzzles or fewer constants"
            ),
        }
    }
}
