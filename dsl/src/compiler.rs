use std::fmt::{self, Debug, Formatter};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use sudocube_core::notation::list;
use sudocube_core::registry::Registry;

use crate::check::{self, Checker, Declared, Findings, Module, Override, Place, Resolver, Scope, Unroller};
use crate::example::Example;
use crate::loader::NoFiles;
use crate::plan::{Plan, Scale};
use crate::syntax::{self, Action, IfBroken, Labels, Mode};
use crate::{
    Analysis, BUNDLED, Bundled, Diagnostic, Loader, Source, Strategy, suggestion, technique_suggestion,
};

/// Checks scripts against a registry of techniques, and makes strategies of them.
#[derive(Clone)]
pub struct Compiler {
    registry: &'static Registry,
    loader: Arc<dyn Loader>,
    pub(crate) keeps_calls: bool,
    /// What its strategies ask in place of running their programs.
    pub(crate) calls: Vec<String>,
}

impl Debug for Compiler {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compiler").finish_non_exhaustive()
    }
}

impl Compiler {
    /// A compiler that knows the techniques of `registry`, and no scripts but the bundled ones.
    pub fn new(registry: &'static Registry) -> Self {
        Self { registry, loader: Arc::new(NoFiles), keeps_calls: false, calls: Vec::new() }
    }

    /// Reads other scripts and units through `loader`.
    #[must_use]
    pub fn with_loader(self, loader: Arc<dyn Loader>) -> Self {
        Self { loader, ..self }
    }

    /// Makes strategies whose profiles include the calls of procedures, which are otherwise inlined.
    #[must_use]
    pub fn for_profiling(self) -> Self {
        Self { keeps_calls: true, ..self }
    }

    /// Makes strategies that take one step, as those of `techniques` do. The `calls` may use the names of the script,
    /// which may be a unit.
    #[must_use]
    pub fn asking(self, calls: &[impl AsRef<str>]) -> Self {
        Self { calls: calls.iter().map(|call| call.as_ref().into()).collect(), ..self }
    }

    /// The script with its indentation, spacing and letter case mended, and its line ends as they were.
    /// `None` if there is nothing to mend.
    pub fn format(&self, source: &Source) -> Result<Option<String>, Diagnostic> {
        let text = crate::format::script(source, self.registry, &*self.loader)?;
        Ok((text != source.text()).then(|| source.encode(&text)))
    }

    /// The bundled script of this name, or else the one in this file.
    pub fn find(&self, name_or_path: &Path) -> Result<Source, Diagnostic> {
        let name = name_or_path.to_string_lossy();
        if let Some(bundled) = Bundled::named(&name) {
            return Ok(Source::bundled(bundled));
        }
        let file = self.loader.open(name_or_path);
        let fault = file.as_ref().err().map(|error| error.kind());
        let is_missing = matches!(fault, Some(ErrorKind::NotFound | ErrorKind::InvalidFilename));
        if !is_missing || name.contains(['.', '/', '\\']) {
            return Source::read_from(file, name_or_path);
        }
        let names = || BUNDLED.iter().filter(|script| !script.is_unit()).map(|script| script.name);
        let known = list(names());
        let nearest = suggestion(&name, names());
        Err(Diagnostic::placeless(format!(
            "'{name}' is neither a file nor one of the strategies {known}{nearest}"
        )))
    }

    /// The script in this file, even if a bundled one has that name.
    pub fn read(&self, path: &Path) -> Result<Source, Diagnostic> {
        Source::read_from(self.loader.open(path), path)
    }

    /// Checks a program whole, with the units that it uses. The error is the first that `analyse` would list.
    pub fn compile(&self, source: Source) -> Result<Strategy, Diagnostic> {
        self.compile_with(source, Vec::new())
    }

    pub(crate) fn compile_with(
        &self,
        source: Source,
        overrides: Vec<Override>,
    ) -> Result<Strategy, Diagnostic> {
        let findings = Findings::default();
        let mut checker = Checker::new(self.registry, &*self.loader, &findings, IfBroken::Stop);
        checker.constants.overrides = overrides;
        let mut module = checker.script(Arc::new(source));
        let scale = checker.scale_of_calls(&module);
        let plan = self.plan(&checker, &mut module, &findings);
        let declared =
            Declared { scope: module.scope, procedures: checker.procedures, constants: checker.constants };
        let plan = findings.first_or(Ok(plan))?;
        let plan = match plan {
            _ if !self.calls.is_empty() => self.plan_of_calls(&self.calls, &declared, scale)?,
            Some(plan) => plan,
            None => {
                let name = module.symbol.declaration.as_ref().map(|name| name.span()).unwrap_or_default();
                let sort = if module.is_puzzle { "puzzle" } else { "unit" };
                let message = format!("this is a {sort}; a strategy is a program");
                return Err(Diagnostic::error(&module.source, name, message));
            }
        };
        Ok(Strategy {
            name: module.symbol.name.clone(),
            plan,
            sources: checker.sources,
            constants: declared.scope.constants(),
            declared: Arc::new(declared),
            keeps_calls: self.keeps_calls,
            registry: self.registry,
            calls: self.calls.clone(),
            stand_in: None,
            grader: None,
        })
    }

    /// The f-puzzles object of a `puzzle` file, which holds the text of the rules that it uses. It is known to load.
    /// With it come the warnings of calls that hardly mean what they say.
    pub fn puzzle(&self, source: Source) -> Result<(serde_json::Value, Vec<Diagnostic>), Diagnostic> {
        let findings = Findings::default();
        let module =
            Checker::new(self.registry, &*self.loader, &findings, IfBroken::Stop).script(Arc::new(source));
        findings.first_or(Ok(module.puzzle))?.map(|puzzle| (puzzle.object, puzzle.warnings)).ok_or_else(
            || {
                let name = module.symbol.declaration.as_ref().map(|name| name.span()).unwrap_or_default();
                Diagnostic::error(&module.source, name, "this is a script, and a puzzle starts with 'puzzle'")
            },
        )
    }

    /// Checks a program or a unit, and returns its warnings or its first error.
    pub fn check(&self, source: Source) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut analysis = self.analyse(source);
        if analysis.has_errors() {
            Err(analysis.diagnostics.swap_remove(0))
        } else {
            Ok(analysis.diagnostics)
        }
    }

    /// All that is wrong with a program or a unit, and what its names stand for, however broken it is.
    pub fn analyse(&self, source: Source) -> Analysis {
        let findings = Findings::default();
        let mut checker = Checker::new(self.registry, &*self.loader, &findings, IfBroken::Repair);
        let mut module = checker.script(Arc::new(source));
        let plan = self.plan(&checker, &mut module, &findings);
        let names = findings.names.take();
        let mut diagnostics = findings.errors();
        if let Some(plan) = plan.filter(|_| !findings.has_errors()) {
            diagnostics.extend(check::unused(&names, &module));
            diagnostics.extend(checker.idle_variables(&names, &module.source));
            diagnostics.extend(check::never_firing(&plan, &module.source));
            diagnostics.extend(check::unreachable_grades(&plan, &module.source));
        }
        if let Some(puzzle) = module.puzzle.take() {
            diagnostics.extend(puzzle.warnings);
            diagnostics.extend(check::unused(&names, &module));
        }
        if !findings.has_errors() {
            diagnostics.extend(checker.rule_warnings(&module.source));
            diagnostics.extend(checker.pattern_warnings());
            diagnostics.sort_by_key(Diagnostic::position);
        }
        let examples = module.examples.into_iter();
        let examples =
            examples.map(|example| Example::new(example, &checker.sources, self.registry)).collect();
        Analysis { registry: self.registry, sources: checker.sources, diagnostics, names, examples }
    }

    /// A unit has no plan, and that of a repaired program would be guesswork.
    fn plan(&self, checker: &Checker<'_>, module: &mut Module, findings: &Findings) -> Option<Plan> {
        let body = module.body.take().filter(|_| !findings.has_damage())?;
        let mut unroller = Unroller::new(self.registry, &checker.procedures, findings, module.scale.clone());
        if let Some((number, span)) = &module.formula {
            unroller = findings.keep(unroller.with_formula(number, *span, &module.source))?;
        }
        findings.keep(unroller.keeping_calls(self.keeps_calls).plan(&[(module.source.clone(), body)]))
    }

    /// The strategy that takes one step: the first of the first of `calls` that has any.
    pub fn techniques(&self, calls: &[impl AsRef<str>]) -> Result<Strategy, Diagnostic> {
        Ok(Strategy {
            name: list(calls.iter().map(AsRef::as_ref)),
            plan: self.plan_of_calls(calls, &Declared::default(), Scale::default())?,
            sources: Vec::new(),
            constants: Scope::default(),
            declared: Arc::default(),
            keeps_calls: false,
            registry: self.registry,
            calls: calls.iter().map(|call| call.as_ref().into()).collect(),
            stand_in: None,
            grader: None,
        })
    }

    fn plan_of_calls(
        &self,
        calls: &[impl AsRef<str>],
        declared: &Declared,
        scale: Scale,
    ) -> Result<Plan, Diagnostic> {
        let registry = self.registry;
        let findings = Findings::default();
        let alternative = |call: &str| {
            let source = Arc::new(Source::new("technique", call));
            // A name as players write it, with a hyphen or a space, is no call.
            let target =
                syntax::technique(&source).map_err(|error| match technique_suggestion(call, registry) {
                    advice if advice.is_empty() || call.contains(['(', '[']) => error,
                    advice => Diagnostic::placeless(format!(
                        "there is no technique '{}'{advice}",
                        call.escape_debug()
                    )),
                })?;
            let action = Action { mode: Mode::First, target, ahead: None, labels: Labels::default() };
            let statement = Resolver::new(registry, &source, &declared.scope, &findings, Place::OutsideLoops)
                .with_trials_of(declared)
                .action(&action);
            findings.first_or(Ok((source, statement)))
        };
        let alternatives =
            calls.iter().map(|call| alternative(call.as_ref())).collect::<Result<Vec<_>, _>>()?;
        findings.first_or(Unroller::new(registry, &declared.procedures, &findings, scale).plan(&alternatives))
    }
}
