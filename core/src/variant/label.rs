use std::fmt::{self, Debug, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use arrayvec::ArrayString;

/// The name of a clue, dot or line: its kind's noun, and its number in the puzzle's list of that kind.
///
/// It displays as `cage3`. The second clue of one item is `arrow1.2`, and a rule over the whole grid has no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    /// Such as `cage`.
    pub noun: Noun,
    /// From 1; 0 for none.
    pub number: u16,
    /// How many clues of the same item come before it.
    pub part: u16,
}

impl Label {
    pub(crate) const fn plain(noun: &'static str) -> Self {
        Self { noun: Noun::of_program(noun), number: 0, part: 0 }
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.noun)?;
        if self.number > 0 {
            write!(f, "{}", self.number)?;
        }
        if self.part > 0 {
            write!(f, ".{}", self.part + 1)?;
        }
        Ok(())
    }
}

/// The word that a label starts with. One that comes from a puzzle is held in place, so that labels own no memory.
#[derive(Clone, Copy)]
pub struct Noun(Letters);

#[derive(Clone, Copy)]
enum Letters {
    OfProgram(&'static str),
    OfPuzzle(ArrayString<{ Noun::LONGEST }>),
}

impl Noun {
    /// The most bytes in a noun that comes from a puzzle.
    pub const LONGEST: usize = 24;

    /// `None` if `word` is too long.
    pub fn new(word: &str) -> Option<Self> {
        ArrayString::from(word).ok().map(|word| Self(Letters::OfPuzzle(word)))
    }

    pub(crate) const fn of_program(word: &'static str) -> Self {
        Self(Letters::OfProgram(word))
    }
}

impl Deref for Noun {
    type Target = str;

    fn deref(&self) -> &str {
        match &self.0 {
            Letters::OfProgram(word) => word,
            Letters::OfPuzzle(word) => word,
        }
    }
}

impl PartialEq for Noun {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Noun {}

impl PartialEq<&str> for Noun {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl Hash for Noun {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl Display for Noun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Debug for Noun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&**self, f)
    }
}
