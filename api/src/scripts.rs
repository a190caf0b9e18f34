//! From a name, a file or a text to a strategy.

use std::path::Path;
use std::sync::Arc;

use sudocube_core::registry::{DuplicateName, Registry};
use sudocube_dsl::{Compiler, Diagnostic, Loader, Source, Strategy};

/// Why there is no strategy to run.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The script cannot be read, or is wrong.
    #[error(transparent)]
    Script(#[from] Diagnostic),
    /// Two plugins register one name.
    #[error(transparent)]
    Plugin(#[from] DuplicateName),
}

/// The bundled techniques, and those of any plugin.
pub fn registry() -> Result<&'static Registry, Error> {
    Ok(sudocube_techniques::registry()?)
}

/// A compiler that knows all techniques, and reads files if that feature is on.
pub fn compiler() -> Result<Compiler, Error> {
    let compiler = Compiler::new(registry()?);
    #[cfg(feature = "files")]
    let compiler = compiler.with_loader(Arc::new(crate::files::Files));
    Ok(compiler)
}

/// The bundled strategy of this name, or else the script in this file.
pub fn strategy(name_or_path: impl AsRef<Path>) -> Result<Strategy, Error> {
    let compiler = compiler()?;
    Ok(compiler.compile(compiler.find(name_or_path.as_ref())?)?)
}

/// A bundled strategy as the default of a command, which leaves other sizes and rules to `human`.
///
/// With no strategy named, a puzzle has the same grade in every command. So `explainer` then gives `human`'s.
pub(crate) fn default_strategy(compiler: &Compiler, name: &str) -> Result<Strategy, Error> {
    let bundled = |name: &str| compiler.compile(compiler.find(name.as_ref())?);
    let mut strategy = bundled(name)?;
    if name == "explainer" {
        strategy = strategy.graded_by(bundled("grade")?, "Explainer");
    }
    Ok(compiler.as_default(strategy))
}

/// Like [`strategy`], with the script and its units from `loader` in place of the file system.
pub fn strategy_from(
    loader: impl Loader + 'static,
    name_or_path: impl AsRef<Path>,
) -> Result<Strategy, Error> {
    let compiler = compiler()?.with_loader(Arc::new(loader));
    Ok(compiler.compile(compiler.find(name_or_path.as_ref())?)?)
}

/// The strategy in `script`. Errors and steps name it as `file_name`.
pub fn compile(file_name: &str, script: &str) -> Result<Strategy, Error> {
    Ok(compiler()?.compile(Source::new(file_name, script))?)
}

/// The strategy that asks only these techniques, such as `["XWing", "FinnedFish(2..3)"]`, for one step.
pub fn techniques(calls: &[impl AsRef<str>]) -> Result<Strategy, Error> {
    Ok(compiler()?.techniques(calls)?)
}
