//! Errors and warnings, each in the file that it is about.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use sudocube_dsl::{Diagnostic, Severity, Source, SymbolKind};

use super::place::Positions;
use super::{Edit, File, Place, Range, Script, Workspace};

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// The text at fault.
    pub range: Range,
    /// Whether it keeps the script from running.
    pub is_error: bool,
    /// What is wrong.
    pub message: String,
    /// For the name of a unit, the fault in that unit.
    #[serde(skip)]
    pub cause: Option<Place>,
}

/// An edit that is likely to mend a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QuickFix {
    /// What it mends.
    pub problem: Problem,
    /// What it does.
    pub title: String,
    /// In the file of the problem.
    pub edit: Edit,
}

/// What checking one script has found.
pub(super) struct Checked {
    /// It, and its units.
    pub files: Vec<File>,
    problems: Vec<(File, Problem)>,
}

impl Workspace {
    /// The problems of each open file, and of the units that they use. Some faults of a unit show only in a program
    /// that gives it arguments.
    pub fn problems(&mut self) -> BTreeMap<File, Vec<Problem>> {
        let mut all: BTreeMap<_, _> = self.open_files().map(|file| (file.clone(), Vec::new())).collect();
        for file in all.keys() {
            if !self.checked.contains_key(file)
                && let Some(checked) = self.script(file).map(|script| script.checked())
            {
                self.checked.insert(file.clone(), Arc::new(checked));
            }
        }
        for (file, problem) in self.checked.values().flat_map(|checked| &checked.problems) {
            let known = all.entry(file.clone()).or_default();
            if !known.contains(problem) {
                known.push(problem.clone());
            }
        }
        all
    }
}

impl Script<'_> {
    /// Its own problems. If a unit has errors, the first is one of them, at the name after `uses`.
    pub fn problems(&self) -> Vec<Problem> {
        let spaced = self.spaced_names.iter().map(|name| name.problem(&self.positions));
        let own = self.own_diagnostics().map(|diagnostic| problem(diagnostic, &self.positions));
        let firsts =
            self.unit_problems().filter(|(_, problem)| problem.is_error).unique_by(|it| it.0.clone());
        let inherited = firsts.map(|(file, Problem { range, message, .. })| Problem {
            range: self.use_of(&file),
            is_error: true,
            message: format!("{}:{}: {message}", file.name(), range.start.line + 1),
            cause: Some(Place { file, range }),
        });
        spaced.chain(own).chain(inherited).collect()
    }

    /// With those that have no place, and without those that a spaced name has caused.
    pub(super) fn own_diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let all = self.analysis.diagnostics().iter();
        all.filter(|diagnostic| diagnostic.start().is_none() || diagnostic.is_about(self.analysis.source()))
            .filter(|diagnostic| !self.spaced_names.iter().any(|name| name.has_caused(diagnostic)))
    }

    fn unit_problems(&self) -> impl Iterator<Item = (File, Problem)> {
        let of_unit = |unit: &Source| {
            let positions = Positions::new(unit.text());
            let found = self.analysis.diagnostics().iter().filter(|diagnostic| diagnostic.is_about(unit));
            found.map(|diagnostic| (File::of(unit), problem(diagnostic, &positions))).collect_vec()
        };
        self.analysis.sources().skip(1).flat_map(of_unit)
    }

    /// Where it names that unit, or else any: it may come in through another.
    fn use_of(&self, unit: &File) -> Range {
        let uses =
            self.analysis.mentions().filter(|it| it.symbol.kind == SymbolKind::Unit && !it.is_declaration());
        let nearest = uses.min_by_key(|mention| {
            mention.symbol.declaration.as_ref().is_none_or(|name| File::of(name.source()) != *unit)
        });
        nearest.map_or(Range::default(), |mention| self.positions.range(mention.location.bytes()))
    }

    fn checked(&self) -> Checked {
        let own = self.problems().into_iter().map(|problem| (self.file(), problem));
        let mendable = self.unit_problems().filter(|(file, _)| !matches!(file, File::Bundled(_)));
        Checked {
            files: self.analysis.sources().map(File::of).collect(),
            problems: own.chain(mendable).collect(),
        }
    }
}

pub(super) fn problem(diagnostic: &Diagnostic, positions: &Positions) -> Problem {
    let bytes =
        diagnostic.start().zip(diagnostic.end()).map_or(0..0, |(start, end)| start.offset..end.offset);
    Problem {
        range: positions.range(bytes),
        is_error: diagnostic.severity() == Severity::Error,
        message: diagnostic.message().into(),
        cause: None,
    }
}
