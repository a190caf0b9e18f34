//! One type for every puzzle, classic or not.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;
use sudocube_core::Board;
pub use sudocube_core::BoardRef;
use sudocube_core::variant::classic::{self, general};
use sudocube_core::variant::exact::is_plainly_proper;
use sudocube_core::variant::{Board as GeneralBoard, Candidates, Rules, fpuzzles};
use sudocube_dsl::unread_note;
use sudocube_rules::text::RuleList;

use crate::drawn::{Findings, keys_stated_in, prose_of};
use crate::error::{ReadError, fault};
use crate::position::{Played, Position};
use crate::progress::Progress;

/// A puzzle of any size and rules, with a player's entries and pencil marks kept apart from its givens.
#[derive(Clone, Debug)]
pub struct Puzzle {
    layout: Layout,
    title: Option<Box<str>>,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a classic puzzle must not allocate")]
enum Layout {
    /// The board that a solver starts from, and whatever else the puzzle has.
    Classic(Board, Option<Box<ClassicParts>>),
    General(Box<General>),
}

/// What a classic puzzle may have that its board cannot hold.
#[derive(Clone, Debug)]
struct ClassicParts {
    /// The givens, entries and marks as they were written.
    position: Position,
    /// The same puzzle with its author's notes, if it came with any.
    authored: Option<General>,
    /// Whether it came from a game, whose entries and marks are a player's and are on the solver's board too.
    is_save: bool,
}

#[derive(Clone, Debug)]
struct General {
    /// The rules and the givens.
    board: GeneralBoard,
    progress: Progress,
    /// Where a solver starts, if not from `board`: a classic save that has been given further rules.
    start: Option<GeneralBoard>,
    findings: Findings,
}

/// Evaluates `$work` with `$board` as the board of a [`Puzzle`], whichever layout that has.
#[doc(hidden)]
#[macro_export]
macro_rules! on_board {
    ($puzzle:expr, |$board:ident| $work:expr) => {
        match $puzzle.board() {
            $crate::BoardRef::Classic($board) => $work,
            $crate::BoardRef::General($board) => $work,
        }
    };
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(board: Board) -> Self {
        Self { layout: Layout::Classic(board, None), title: None }
    }
}

impl Puzzle {
    /// The puzzle with these four parts. A hint starts from the entries and marks, and a solver from the givens.
    ///
    /// It fails if a digit lies off the board, or if a cell has two digits.
    pub fn new(
        rules: Arc<Rules>,
        givens: Candidates,
        entries: Candidates,
        marks: Candidates,
    ) -> Result<Self, ReadError> {
        let size = rules.size();
        let on_board = Candidates::of(size.digits(), size.cells().collect());
        if let Some(stray) = ((givens | entries | marks) - on_board).first() {
            return Err(fault!("a {size} has no {} in {}", stray.digit, stray.cell));
        }
        let digits_in = |cell| givens.digits_at(cell).len() + entries.digits_at(cell).len();
        if let Some(cell) = size.cells().find(|&cell| digits_in(cell) > 1) {
            return Err(fault!("{cell} has more than one given or entry"));
        }
        Ok(Self::of_general(GeneralBoard::new(rules, &givens), Progress { entries, marks }))
    }

    /// It takes the classic layout if its rules allow that.
    pub(crate) fn of_general(board: GeneralBoard, progress: Progress) -> Self {
        let title = board.rules().title().map(String::from).unwrap_or_default();
        // Prose beside a proper puzzle most likely says that the usual rules apply.
        let is_all_read = || {
            board.rules().unread().note().is_none()
                || is_plainly_proper(&board)
                || unread_note(&board).is_none()
        };
        let classic = board.to_classic().filter(|_| is_all_read());
        let general = General { board, progress, start: None, findings: Findings::default() };
        let layout = match classic {
            Some(board) => {
                let position = classic_position(&board, &general.progress);
                Layout::Classic(
                    board,
                    Some(ClassicParts { position, authored: Some(general), is_save: false }.into()),
                )
            }
            None => Layout::General(general.into()),
        };
        Self { layout, title: None }.with_title(&title)
    }

    /// A 9×9 position with the rules of `list` too. `notes` is the f-puzzles object that it came in, if it did.
    pub(crate) fn of_position(
        position: Position,
        list: &RuleList,
        title: Option<&str>,
        notes: Option<&Value>,
    ) -> Result<Self, ReadError> {
        let board = position.board_despite_doubt();
        let with_rules = |board: &Board| list.apply(board, title, notes).map_err(ReadError::new);
        let start = if list.is_classic() { None } else { Some(with_rules(&board)?) };
        let Some(start) = start.filter(|start| !start.rules().is_classic()) else {
            let authored = notes.and_then(|_| with_rules(&board).ok()).map(General::without_progress);
            let is_save = !position.entries.is_empty() || notes.is_some() && position.has_marks();
            let parts = ClassicParts { position, authored, is_save };
            return Ok(Self { layout: Layout::Classic(board, Some(parts.into())), title: None });
        };
        let general = match position.has_only_givens() {
            true => General::without_progress(start),
            false => {
                let played = position.as_played();
                let progress = progress_of(&played);
                General {
                    board: with_rules(&played.board.givens_alone())?,
                    progress,
                    start: Some(start),
                    findings: Findings::default(),
                }
            }
        };
        Ok(Self { layout: Layout::General(general.into()), title: None })
    }

    pub(crate) fn with_findings(mut self, findings: Findings) -> Self {
        let general = match &mut self.layout {
            Layout::Classic(_, parts) => parts.as_mut().and_then(|parts| parts.authored.as_mut()),
            Layout::General(general) => Some(&mut **general),
        };
        if let Some(general) = general {
            general.findings = findings;
        }
        self
    }

    /// The same with this title, unless that is empty. Control characters become spaces.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        let title = title.trim();
        let title = title[..title.floor_char_boundary(crate::limits::LABEL)].replace(char::is_control, " ");
        if title.is_empty() { self } else { Self { title: Some(title.into()), ..self } }
    }

    /// Its title, id or label.
    #[inline]
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Its size and rules, with its author's notes and drawings.
    pub fn rules(&self) -> &Arc<Rules> {
        match self.general() {
            Some(general) => general.board.rules(),
            None => classic::rules(),
        }
    }

    /// The digits that it came with.
    pub fn givens(&self) -> Candidates {
        match &self.layout {
            Layout::General(general) => general.board.given_candidates(),
            Layout::Classic(board, parts) => general(played(board, parts).board.givens_alone().placed()),
        }
    }

    /// The digits that a player has filled in.
    pub fn entries(&self) -> Candidates {
        self.progress().entries
    }

    /// A player's pencil marks.
    pub fn marks(&self) -> Candidates {
        self.progress().marks
    }

    /// The rules in its author's words. Most puzzles have none, and then it is empty.
    #[doc(hidden)]
    pub fn prose(&self) -> String {
        let general = self.general().filter(|general| general.board.rules().unread().prose);
        general.map(|general| prose_of(&general.board)).unwrap_or_default()
    }

    /// The keys of the kinds of rule that its prose spells out.
    #[doc(hidden)]
    pub fn keys_stated_in_prose(&self) -> Vec<&'static str> {
        keys_stated_in(&self.prose(), self.rules().size())
    }

    /// A sentence on what was drawn or said that may be a rule and was not read, if anything was.
    pub fn unread(&self) -> Option<&'static str> {
        let general =
            self.general().filter(|it| !it.findings.account.as_ref().is_some_and(|it| it.is_complete))?;
        unread_note(&general.board)
    }

    /// Which rules were read from its prose and drawings, such as `4 thermometers, 2 cages`, and what was not read.
    #[inline]
    pub fn reading(&self) -> Option<&str> {
        Some(&self.general()?.findings.account.as_ref()?.text)
    }

    /// All that its user must be told about how it was read.
    #[doc(hidden)]
    #[inline]
    pub fn warnings(&self) -> Vec<String> {
        self.general().map(|general| general.findings.in_words()).unwrap_or_default()
    }

    /// Whether its prose was not understood, and so may give even its rows and columns another meaning.
    #[doc(hidden)]
    pub fn has_unknown_rules(&self) -> bool {
        self.general().is_some_and(|general| general.findings.has_unknown_rules)
    }

    /// The board that a solver starts from.
    #[doc(hidden)]
    #[inline]
    pub fn board(&self) -> BoardRef<'_> {
        match &self.layout {
            Layout::Classic(board, _) => BoardRef::Classic(board),
            Layout::General(general) => BoardRef::General(general.start.as_ref().unwrap_or(&general.board)),
        }
    }

    /// Its classic board, or why it has none.
    #[inline]
    pub fn classic(&self) -> Result<&Board, ReadError> {
        match self.board() {
            BoardRef::Classic(board) => Ok(board),
            BoardRef::General(_) => Err(self.not_classic()),
        }
    }

    /// The error of a call that takes only classic puzzles.
    #[doc(hidden)]
    pub fn not_classic(&self) -> ReadError {
        fault!("{}, and this takes only classic ones", self.description())
    }

    /// A sentence that says what kind of puzzle it is, for one that is not classic.
    #[doc(hidden)]
    pub fn description(&self) -> String {
        let rules = self.rules();
        let extras = rules.extras();
        match self.unread() {
            Some(note) if rules.is_classic() => format!("the puzzle has no single classic solution: {note}"),
            _ if extras.is_empty() => format!("the puzzle is a {}", rules.size()),
            _ => format!("the puzzle is a {} with {}", rules.size(), extras.join(", ")),
        }
    }

    /// Its entries and marks together.
    #[doc(hidden)]
    pub fn progress(&self) -> Progress {
        match &self.layout {
            Layout::General(general) => general.progress.clone(),
            Layout::Classic(board, parts) => progress_of(&played(board, parts)),
        }
    }

    /// A classic puzzle as its player means it.
    #[doc(hidden)]
    pub fn classic_played(&self) -> Option<Played> {
        match &self.layout {
            Layout::Classic(board, parts) => Some(played(board, parts)),
            Layout::General(_) => None,
        }
    }

    /// The rules and givens that its author wrote, with the progress that came with them.
    /// A classic puzzle has these only if it came as f-puzzles JSON, in a link, or in parts.
    #[doc(hidden)]
    pub fn authored(&self) -> Option<(&GeneralBoard, &Progress)> {
        self.general().map(|general| (&general.board, &general.progress))
    }

    /// Whether it is a classic game whose entries and marks count for a solver too.
    #[doc(hidden)]
    #[inline]
    pub fn is_save(&self) -> bool {
        matches!(&self.layout, Layout::Classic(_, Some(parts)) if parts.is_save)
    }

    /// The givens of a classic save with its author's notes, and apart from them its entries and marks.
    #[doc(hidden)]
    pub fn saved(&self) -> Option<(GeneralBoard, Progress)> {
        let Layout::Classic(_, Some(parts)) = &self.layout else { return None };
        let played = parts.is_save.then(|| parts.position.as_played())?;
        let notes =
            parts.authored.as_ref().map(|authored| Value::Object(fpuzzles::with_notes(&authored.board)));
        let givens = RuleList::default().apply(&played.board.givens_alone(), None, notes.as_ref()).ok()?;
        Some((givens, progress_of(&played)))
    }

    /// It on the general board. The filled cells of a classic save become givens, and its marks given ones.
    #[doc(hidden)]
    pub fn general_board(&self) -> Result<Cow<'_, GeneralBoard>, ReadError> {
        match self.general() {
            Some(general) => Ok(Cow::Borrowed(&general.board)),
            None => {
                RuleList::default().apply(self.classic()?, None, None).map(Cow::Owned).map_err(ReadError::new)
            }
        }
    }

    /// The rules to draw a classic puzzle with, if it came with colours or drawings. Any other board has its own.
    #[doc(hidden)]
    pub fn drawings(&self) -> Option<&Arc<Rules>> {
        let Layout::Classic(_, Some(parts)) = &self.layout else { return None };
        Some(parts.authored.as_ref()?.board.rules()).filter(|rules| !rules.cosmetics().is_empty())
    }

    #[inline]
    fn general(&self) -> Option<&General> {
        match &self.layout {
            Layout::Classic(_, parts) => parts.as_ref()?.authored.as_ref(),
            Layout::General(general) => Some(general),
        }
    }
}

impl General {
    fn without_progress(board: GeneralBoard) -> Self {
        Self { board, progress: Progress::default(), start: None, findings: Findings::default() }
    }
}

fn played(board: &Board, parts: &Option<Box<ClassicParts>>) -> Played {
    parts.as_ref().map_or_else(|| Played::of_board(board), |parts| parts.position.as_played())
}

fn progress_of(played: &Played) -> Progress {
    let board = &played.board;
    let open_marks = *board.open() & sudocube_core::Candidates::in_cells(played.marked);
    Progress {
        entries: general(&(*board.placed() - *board.givens_alone().placed())),
        marks: general(&(open_marks | played.stale_marks)),
    }
}

/// The givens of `puzzle` and its given pencil marks, with a player's `progress` on top.
fn classic_position(puzzle: &Board, progress: &Progress) -> Position {
    let entries = classic::classic(&progress.entries);
    let marks = classic::classic(&progress.marks);
    let has_given_marks = puzzle.has_marks();
    let mut position = Position::of_givens(*puzzle.placed());
    for cell in puzzle.empty().iter() {
        position.enter(cell, entries.digits_at(cell).first());
        if !marks.digits_at(cell).is_empty() {
            position.mark(cell, marks.digits_at(cell));
        } else if has_given_marks {
            position.mark(cell, puzzle.digits(cell));
        }
    }
    position
}
