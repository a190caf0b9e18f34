//! Reads a script from a stream, up to the limit on its size, and writes it back in its encoding.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use sudocube_core::read::{LOST_LETTER, NOT_UTF8, TextFile};

use crate::source::Span;
use crate::{Diagnostic, Source, limits};

impl Source {
    /// Reads a script from a stream. It can use only bundled units.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, Diagnostic> {
        let mut source = Self::read_from(Ok(reader), Path::new(name))?;
        source.path = None;
        Ok(source)
    }

    pub(crate) fn read_from(reader: io::Result<impl Read>, path: &Path) -> Result<Self, Diagnostic> {
        let mut bytes = Vec::new();
        let most = limits::FILE_BYTES as u64 + 1;
        reader
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(|error| Diagnostic::placeless(format!("{}: {error}", path.display())))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(too_large(&path.display()));
        }
        let file = TextFile::new(&bytes)
            .map_err(|cause| Diagnostic::placeless(format!("{}: {cause}", path.display())))?;
        let mut source = Self::at(path, &file.text);
        source.encoding = file.encoding;
        source.damaged_line = file.damaged_line;
        Ok(source)
    }

    /// The file that holds `text` in the encoding that this came in. It fails if reading this lost some bytes.
    pub fn file_bytes(&self, text: &str) -> Result<Vec<u8>, Diagnostic> {
        let Some(line) = self.damaged_line else { return Ok(self.encoding.encode(text)) };
        let name = self.path().unwrap_or(Path::new(self.name())).display();
        Err(Diagnostic::placeless(format!(
            "{name}:{line}: the script is not rewritten, since it is {NOT_UTF8}"
        )))
    }

    /// Fails if `span` has bytes that could not be decoded. It is for what a player will read.
    pub(crate) fn check_letters(&self, span: Span) -> Result<(), Diagnostic> {
        let text = self.damaged_line.and_then(|_| self.text().get(span.start..span.end));
        let Some(offset) = text.and_then(|text| text.find(LOST_LETTER)) else { return Ok(()) };
        let start = span.start + offset;
        let letter = Span { start, end: start + LOST_LETTER.len_utf8() };
        Err(Diagnostic::error(self, letter, format!("this is {NOT_UTF8}")))
    }

    pub(crate) fn check_size(&self) -> Result<(), Diagnostic> {
        if self.text().len() > limits::FILE_BYTES { Err(too_large(&self.name())) } else { Ok(()) }
    }
}

fn too_large(name: &dyn Display) -> Diagnostic {
    Diagnostic::placeless(format!("{name}: a script may be 1 MiB at most"))
}
