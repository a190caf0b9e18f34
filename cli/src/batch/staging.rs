//! Files that take their places together at the end of a run. Until then they wait in a folder of their own.

use std::path::{Path, PathBuf};
use std::{fs, io};

use sudocube_render::text::printable;
use tempfile::TempDir;

use super::{interrupt, replace};
use crate::error::{Failure, Result, say};

#[derive(Default)]
pub(super) struct Staging {
    /// It is made beside the first file.
    folder: Option<TempDir>,
    /// Where the files go. All are in one folder.
    targets: Vec<PathBuf>,
}

impl Staging {
    pub fn add(&mut self, target: PathBuf, bytes: &[u8]) -> Result<()> {
        let mut partial = interrupt::hold();
        let fail = |error| Failure::io(target.display(), &error);
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(folder_beside(&target).map_err(fail)?),
        };
        *partial = Some(folder.path().into());
        fs::write(staged(folder.path(), &target), bytes).map_err(fail)?;
        self.targets.push(target);
        Ok(())
    }

    /// Moves the files to their places, unless that would put part of a run over older files.
    pub fn finish(self, is_complete: bool) -> Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        if !is_complete && let Some(older) = self.targets.iter().find(|target| is_taken(target)) {
            let (older, kept) = (older.display(), folder.keep());
            let kept = kept.display();
            say(printable(&format!(
                "{older} and the files beside it are left as they were; the results so far are in {kept}"
            )));
            return Ok(());
        }
        for target in &self.targets {
            let file = staged(folder.path(), target);
            let fail = |error| Failure::io(target.display(), &error);
            if is_taken(target) {
                // A rename would lose the older file's links, owner and permissions.
                replace(target, &fs::read(file).map_err(fail)?)?;
            } else {
                fs::rename(file, target).map_err(fail)?;
            }
        }
        *interrupt::hold() = None;
        Ok(())
    }
}

fn folder_beside(target: &Path) -> io::Result<TempDir> {
    let parent = target.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new().prefix("pictures.").suffix(".partial").tempdir_in(parent)
}

fn staged(folder: &Path, target: &Path) -> PathBuf {
    folder.join(target.file_name().unwrap_or_default())
}

/// A link that leads nowhere also takes the name.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
