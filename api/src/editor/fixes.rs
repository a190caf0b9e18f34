//! Edits that mend problems.

use std::cell::LazyCell;
use std::ops;
use std::sync::OnceLock;

use sudocube_dsl::{Diagnostic, Severity, Source, SymbolKind};

use super::problems::problem;
use super::script::code;
use super::{Edit, QuickFix, Script};

struct Mend {
    title: String,
    bytes: ops::Range<usize>,
    text: String,
}

impl Script<'_> {
    /// The fixes of all its problems, the likeliest first for each.
    pub fn fixes(&self) -> Vec<QuickFix> {
        let exports = LazyCell::new(|| self.exports());
        let mut fixes: Vec<_> = self.spaced_names.iter().map(|name| name.fix(&self.positions)).collect();
        for diagnostic in self.own_diagnostics() {
            let import = self.unknown_name(diagnostic).and_then(|name| self.import(name, &exports));
            let mends = [import, self.correction(diagnostic), self.removal(diagnostic)];
            fixes.extend(mends.into_iter().flatten().map(|Mend { title, bytes, text }| QuickFix {
                problem: problem(diagnostic, &self.positions),
                title,
                edit: Edit { range: self.positions.range(bytes), text: self.with_own_line_ends(&text) },
            }));
        }
        fixes
    }

    fn with_own_line_ends(&self, text: &str) -> String {
        self.analysis.source().encode(text).trim_start_matches('\u{feff}').into()
    }

    /// The checker's own proposal.
    fn correction(&self, diagnostic: &Diagnostic) -> Option<Mend> {
        let fix = diagnostic.fix()?;
        let bytes = fix.start.offset..fix.end.offset;
        let title = match (&self.text()[bytes.clone()], fix.text.trim()) {
            ("", new) => format!("Insert '{new}'"),
            (old, "") => format!("Remove '{old}'"),
            (_, new) => format!("Change to '{new}'"),
        };
        Some(Mend { title, bytes, text: fix.text.clone() })
    }

    fn unknown_name(&self, diagnostic: &Diagnostic) -> Option<&str> {
        let bytes = diagnostic.start()?.offset..diagnostic.end()?.offset;
        diagnostic.message().starts_with("unknown name").then(|| &self.text()[bytes])
    }

    /// Each name that some unit has to give, with that unit.
    fn exports(&self) -> Vec<(String, String)> {
        // Checking the bundled units takes longer than checking most scripts, and would be done at each keystroke.
        static BUNDLED: OnceLock<Vec<(String, String)>> = OnceLock::new();
        let mut exports = self.exports_of(self.neighbouring_units());
        exports.extend_from_slice(BUNDLED.get_or_init(|| self.exports_of(self.bundled_units())));
        exports
    }

    fn exports_of(&self, units: impl Iterator<Item = (String, Source)>) -> Vec<(String, String)> {
        let mut exports = Vec::new();
        for (unit, source) in units {
            let analysis = self.workspace.analyse(source).analysis;
            let given = analysis.outline().filter(|symbol| {
                matches!(
                    symbol.kind,
                    SymbolKind::Constant | SymbolKind::Procedure | SymbolKind::Pattern | SymbolKind::Rule
                )
            });
            exports.extend(given.map(|symbol| (symbol.name.to_lowercase(), unit.clone())));
        }
        exports
    }

    fn import(&self, name: &str, exports: &[(String, String)]) -> Option<Mend> {
        let (_, unit) = exports.iter().find(|(known, _)| *known == name.to_lowercase())?;
        let code = code(self.text());
        let mut ends = code.iter().enumerate().filter(|(_, token)| token.text == ";");
        let (heading, semicolon) = ends.next()?;
        let (at, text) = if code.get(heading + 1)?.is_any(&["uses"]) {
            (ends.next()?.1.start, format!(", {unit}"))
        } else {
            // A comment on the heading's line stays there.
            let gap = &self.text()[semicolon.bytes().end..code[heading + 1].start];
            let line = gap.lines().next().unwrap_or_default();
            let is_closed = !line.contains(['{', '(']) || line.trim_end().ends_with(['}', ')']);
            let kept = if is_closed && gap.contains('\n') { line.len() } else { 0 };
            (semicolon.bytes().end + kept, format!("\nuses {unit};"))
        };
        Some(Mend { title: format!("Use the unit {unit}"), bytes: at..at, text })
    }

    /// Of a procedure or a pattern that nothing calls.
    fn removal(&self, diagnostic: &Diagnostic) -> Option<Mend> {
        let mention = self.analysis.mention_at(diagnostic.start()?.offset)?;
        let symbol = &mention.symbol;
        let is_idle = diagnostic.severity() == Severity::Warning
            && matches!(symbol.kind, SymbolKind::Procedure | SymbolKind::Pattern)
            && self.analysis.references(symbol).count() == 1;
        let extent = symbol.extent.as_ref().filter(|_| is_idle)?.bytes();
        let end = self.text().len() - self.text()[extent.end..].trim_start().len();
        Some(Mend {
            title: format!("Remove '{}'", symbol.name),
            bytes: extent.start..end,
            text: String::new(),
        })
    }
}
