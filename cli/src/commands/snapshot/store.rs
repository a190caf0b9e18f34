//! The folder of locked traces.
//!
//! A trace starts with its puzzle, and its file is named by the hash of that line. So the name does not depend on
//! where the puzzle stands, and a file shows by itself that it is one of ours: no other is ever touched.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::{Failure, Result};

/// Far more than any trace.
const LARGEST_FILE: u64 = 64 << 20;

/// What names the file of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    pub fn of(trace: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(trace.lines().next().unwrap_or_default().as_bytes());
        Self(hasher.finish())
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let key = Self(u64::from_str_radix(name.strip_suffix(".trace")?, 16).ok()?);
        (key.file_name() == name).then_some(key)
    }

    fn file_name(self) -> String {
        format!("{:016x}.trace", self.0)
    }
}

/// What stands under a key's name.
pub(super) enum Stored {
    Nothing,
    /// With `\n` for each line end, whatever a checkout made of them.
    Trace(String),
    Foreign,
}

pub(super) struct Store<'a>(pub &'a Path);

impl Store<'_> {
    pub fn path(&self, key: Key) -> PathBuf {
        self.0.join(key.file_name())
    }

    pub fn read(&self, key: Key) -> Result<Stored> {
        let (path, mut bytes) = (self.path(key), Vec::new());
        let fail = |error| Failure::io(path.display(), &error);
        match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Nothing),
            Ok(file) if !file.is_file() => return Ok(Stored::Foreign),
            other => other.map_err(fail)?,
        };
        File::open(&path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)).map_err(fail)?;
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Ok(if Key::of(&text) == key { Stored::Trace(text) } else { Stored::Foreign })
    }

    pub fn write(&self, key: Key, trace: &str) -> Result<()> {
        fs::create_dir_all(self.0).map_err(|error| Failure::io(self.0.display(), &error))?;
        crate::batch::replace(&self.path(key), trace.as_bytes())
    }

    pub fn remove(&self, key: Key) -> Result<()> {
        fs::remove_file(self.path(key)).map_err(|error| Failure::io(self.path(key).display(), &error))
    }

    /// The traces of puzzles other than those `seen`, in the order of their names.
    pub fn orphans(&self, seen: &HashSet<Key>) -> Result<Vec<Key>> {
        let fail = |error| Failure::io(self.0.display(), &error);
        let mut orphans = Vec::new();
        for file in
            self.0.exists().then(|| fs::read_dir(self.0)).transpose().map_err(fail)?.into_iter().flatten()
        {
            if let Some(key) = file.map_err(fail)?.file_name().to_str().and_then(Key::from_file_name)
                && !seen.contains(&key)
                && matches!(self.read(key)?, Stored::Trace(_))
            {
                orphans.push(key);
            }
        }
        orphans.sort_by_key(|key| key.0);
        Ok(orphans)
    }
}
