//! From an entry to its puzzle. This is the costly part of reading, so a batch does it on its worker threads.

use sudocube_core::Board;
use sudocube_core::variant::exact::is_plainly_proper;
use sudocube_core::variant::{Board as GeneralBoard, Refusal};
use sudocube_rules::text::{RuleList, RuleName};

use crate::cells::any_size;
use crate::drawn::{self, Findings, StoredSolution};
use crate::entry::{Content, Entry, OtherSize, Packed};
use crate::error::{ReadError, fault};
use crate::limits::LONGEST_PUZZLE;
use crate::mention::Mention;
use crate::position::Position;
use crate::progress::Progress;
use crate::puzzle::{BoardRef, Puzzle};

impl Entry {
    /// The puzzle, of any size and rules, with the label as its title. Givens that clash are no error.
    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        self.puzzle_with("")
    }

    /// The same with further `rules`, which are a list as `--rules` takes.
    pub fn puzzle_with(&self, rules: &str) -> Result<Puzzle, ReadError> {
        let list = rules.parse().map_err(ReadError::new)?;
        Ok(self.unpack(Some(&list))?.with_title(self.label().unwrap_or_default()))
    }

    /// The position of a classic puzzle, or why there is none. Givens that clash are no error: they make a broken board.
    #[inline]
    pub fn board(&self) -> Result<Board, ReadError> {
        self.unpack(None)?.classic().cloned()
    }

    /// The puzzle without the label, which would take an allocation.
    #[doc(hidden)]
    #[inline]
    pub fn unpack(&self, rules: Option<&RuleList>) -> Result<Puzzle, ReadError> {
        match (&self.reading, &self.mention, rules) {
            (Ok(Content::Givens(cells)), None, None) => Ok(Board::from_givens(&cells.digits()).into()),
            (Ok(Content::Position(position)), ..) => {
                position.doubt().map_or_else(|| self.unpack_for_player(rules), Err)
            }
            _ => self.unpack_for_player(rules),
        }
    }

    /// Like `unpack`, but also takes a grid that has pencil marks in some cells and blanks in others.
    /// To a player, a blank has all its candidates.
    #[doc(hidden)]
    pub fn unpack_for_player(&self, rules: Option<&RuleList>) -> Result<Puzzle, ReadError> {
        let no_rules = RuleList::default();
        let list = rules.unwrap_or(&no_rules);
        let of_position = |position, notes| Puzzle::of_position(position, list, self.label(), notes);
        let puzzle = match self.reading.as_ref().map_err(ReadError::clone)? {
            Content::Givens(cells) => of_position(Position::of_givens(cells.digits()), None)?,
            Content::Position(position) => of_position(Position::clone(position), None)?,
            Content::OtherSize(other) => Puzzle::of_general(other.board(list)?, Progress::default()),
            Content::Built(puzzle) if *list == no_rules => Puzzle::clone(puzzle),
            Content::Built(_) => {
                return Err(fault!("a puzzle that is built from parts takes its rules as one of them"));
            }
            Content::Packed(packed) => match &packed.save {
                Some(save) => {
                    let mut notes = (packed.unpack)(&packed.text, list).map_err(ReadError::new)?;
                    let puzzle = Puzzle::of_position(save.clone(), list, self.label(), Some(&notes))?;
                    let stored = StoredSolution::of(&notes, puzzle.rules().size());
                    if stored.is_known()
                        && (stored.contradicts(&puzzle.givens()) || stored.breaks(puzzle.rules()))
                    {
                        let mut findings = Findings::default();
                        findings.leave_out_solution(&mut notes);
                        Puzzle::of_position(save.clone(), list, self.label(), Some(&notes))?
                            .with_findings(findings)
                    } else {
                        puzzle
                    }
                }
                // It says its own rules, whatever its title does.
                None => {
                    let Unpacked { board, progress, findings } = packed.read(list).map_err(ReadError::new)?;
                    return Ok(Puzzle::of_general(board, progress).with_findings(findings));
                }
            },
        };
        if let Some(mention) = &self.mention {
            self.check_mention(**mention, &puzzle, list)?;
        }
        Ok(puzzle)
    }

    /// Whether it is a proper puzzle of any size, with no rules but its own.
    pub(crate) fn has_one_solution(&self) -> bool {
        match &self.reading {
            Ok(Content::OtherSize(other)) => {
                other.board(&RuleList::default()).is_ok_and(|it| is_plainly_proper(&it))
            }
            _ => self.is_proper(),
        }
    }

    /// Refuses plain cells whose title names a rule that `list` lacks.
    fn check_mention(&self, mention: Mention, puzzle: &Puzzle, list: &RuleList) -> Result<(), ReadError> {
        let is_proper = || {
            self.is_proper() || matches!(puzzle.board(), BoardRef::General(board) if is_plainly_proper(board))
        };
        match RuleName::ALL.iter().find(|rule| rule.name() == mention.word()) {
            Some(&rule) if list.has(rule) => Ok(()),
            _ if !mention.is_explicit && is_proper() => Ok(()),
            None | Some(RuleName::Jigsaw | RuleName::Killer) => Err(mention.error()),
            Some(rule) => Err(fault!(
                "{0}; --rules {1} gives that rule to every puzzle, and `# {{rules: {1}}}` after its cells, all on one \
                 line, to this one alone",
                mention.error(),
                rule.name()
            )),
        }
    }
}

impl OtherSize {
    fn board(&self, list: &RuleList) -> Result<GeneralBoard, ReadError> {
        let board = any_size::read(&self.cells, list).and_then(|draft| list.load(draft.into_json()));
        match board {
            Ok(board) if !self.is_doubtful || list.size().is_some() || is_plainly_proper(&board) => Ok(board),
            Err(refusal) if !self.is_doubtful => Err(fault!("{}; {refusal}", self.description)),
            Ok(_) | Err(_) => Err(ReadError::new(&self.description)),
        }
    }
}

/// All that a packed text holds.
pub(crate) struct Unpacked {
    pub(crate) board: GeneralBoard,
    progress: Progress,
    findings: Findings,
}

impl Packed {
    pub(crate) fn read(&self, list: &RuleList) -> Result<Unpacked, Refusal> {
        if self.text.len() > LONGEST_PUZZLE {
            let cause = format!("it is longer than the limit of {LONGEST_PUZZLE} bytes");
            return Err(Refusal::new("puzzle", cause));
        }
        let object = (self.unpack)(&self.text, list)?;
        let progress = Progress::of_object(&object);
        let (board, findings) = match &self.puzzle_file {
            Some(warnings) => drawn::load_puzzle_file(object, list, warnings)?,
            None => drawn::load(object, list)?,
        };
        Ok(Unpacked { board, progress, findings })
    }
}
