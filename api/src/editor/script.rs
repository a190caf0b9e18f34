//! One file as it stands, and the sorts of things in it.

use std::path::Path;

use serde::Serialize;
use sudocube_dsl::{Analysis, BUNDLED, Mention, Source, SymbolKind, Token, TokenKind, tokens};

use super::place::Positions;
use super::spaced_names::SpacedName;
use super::{File, Point, Workspace};

/// A file, checked with its units.
pub struct Script<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) analysis: Analysis,
    pub(super) positions: Positions,
    pub(super) spaced_names: Vec<SpacedName>,
}

/// What a word or a comment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "these are the language's own words")]
pub enum WordKind {
    /// A program or a unit.
    Module,
    Constant,
    Grade,
    Procedure,
    Pattern,
    Parameter,
    Variable,
    BuiltIn,
    Technique,
    Keyword,
    Number,
    /// In quotes.
    Text,
    Comment,
}

impl WordKind {
    pub(super) fn of(kind: SymbolKind) -> Self {
        match kind {
            SymbolKind::Program | SymbolKind::Unit => Self::Module,
            SymbolKind::Constant => Self::Constant,
            SymbolKind::Grade => Self::Grade,
            SymbolKind::Procedure | SymbolKind::Rule => Self::Procedure,
            SymbolKind::Pattern => Self::Pattern,
            SymbolKind::Parameter => Self::Parameter,
            SymbolKind::Variable => Self::Variable,
            SymbolKind::Technique => Self::Technique,
            _ => Self::BuiltIn,
        }
    }
}

impl<'a> Script<'a> {
    pub(super) fn new(workspace: &'a Workspace, analysis: Analysis) -> Self {
        let positions = Positions::new(analysis.source().text());
        let spaced_names = SpacedName::all_in(&analysis, workspace.registry);
        Self { workspace, analysis, positions, spaced_names }
    }

    pub(super) fn file(&self) -> File {
        File::of(self.analysis.source())
    }

    pub(super) fn text(&self) -> &str {
        self.analysis.source().text()
    }

    pub(super) fn mention_at(&self, point: Point) -> Option<&Mention> {
        self.analysis.mention_at(self.positions.offset(point))
    }

    /// What this very word stands for.
    pub(super) fn mention_of(&self, word: &Token<'_>) -> Option<&Mention> {
        self.analysis.mention_at(word.start).filter(|mention| mention.location.bytes().start == word.start)
    }

    /// The units beside it, each with the name to use it by.
    pub(super) fn neighbouring_units(&self) -> impl Iterator<Item = (String, Source)> {
        let is_unit =
            |source: &Source| code(source.text()).first().is_some_and(|first| first.is_any(&["unit"]));
        self.workspace.neighbours(&self.file()).into_iter().filter(is_unit).map(named)
    }

    /// The same for the bundled units.
    pub(super) fn bundled_units(&self) -> impl Iterator<Item = (String, Source)> {
        let units = BUNDLED.iter().filter(|script| script.is_unit());
        units.filter_map(|unit| self.workspace.compiler().find(Path::new(unit.name)).ok()).map(named)
    }
}

fn named(unit: Source) -> (String, Source) {
    let stem = &unit.name()[..unit.name().len() - ".pas".len()];
    // A file's name has no letter case to speak of, and its heading has.
    let heading = code(unit.text()).get(1).map(|name| name.text).filter(|it| it.eq_ignore_ascii_case(stem));
    (heading.unwrap_or(stem).to_owned(), unit)
}

/// The tokens of `text` but for its comments.
pub(super) fn code(text: &str) -> Vec<Token<'_>> {
    tokens(text).into_iter().filter(|token| token.kind != TokenKind::Comment).collect()
}
