//! Scripts and units from the file system.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use sudocube_dsl::Loader;
use sudocube_formats::Reader;

/// The puzzles of `input`, which is the file at `path`. A `puzzle` there can use the units beside it.
pub fn file_reader<R: Read>(input: R, path: &Path) -> Reader<R> {
    Reader::new(input).of_file(path, Arc::new(Files))
}

/// The loader that reads the file system.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Files;

impl Loader for Files {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn file_names(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }
}
