//! Standard output, or a file that is replaced only by a complete one.

use std::fs::File;
use std::io::{self, IsTerminal, Seek, Write};
use std::path::Path;

use same_file::Handle;
use sudocube_render::text::{Palette, printable};

use super::destination::{self, Pending};
use super::interrupt;
use crate::error::{Failure, Result, say};
use crate::inputs::is_stdin;

pub(crate) struct Output {
    file: File,
    name: String,
    pending: Option<Pending>,
    is_terminal: bool,
    /// Whether it is standard output, on a terminal.
    is_console: bool,
    palette: Palette,
}

impl Output {
    /// Opens `path`, or standard output without one. Refuses to overwrite any of `inputs`.
    pub fn open<'a>(path: Option<&Path>, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let path = path.filter(|path| !is_stdin(path));
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let fail = |error| Failure::io(&name, &error);
        if is_an_input(path, inputs) {
            return Err(Failure::new(format_args!("{name} is also an input; write to another file")));
        }
        let (file, pending) = match path {
            None => (destination::duplicate(io::stdout()).map_err(fail)?, None),
            Some(path) => destination::open(path).map_err(fail)?,
        };
        *interrupt::hold() = pending.as_ref().map(|pending| pending.partial.to_path_buf());
        let is_coloured =
            path.is_none() && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let palette = if is_coloured { Palette::COLOURED } else { Palette::PLAIN };
        let is_terminal = file.is_terminal();
        Ok(Self { file, name, pending, is_terminal, is_console: is_terminal && path.is_none(), palette })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Fails if bytes that are not text would go to a terminal.
    pub fn expect_binary(&self) -> Result<()> {
        if self.is_terminal {
            return Err(Failure::new("this format is binary, and would garble the terminal; add -o FILE"));
        }
        Ok(())
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// Writes whole records, unbuffered. If the disk fills up midway, the part that was written is taken back.
    pub fn write(&mut self, records: &[u8]) -> Result<()> {
        let _writing = interrupt::hold();
        if self.is_console {
            // A Windows console takes UTF-16, and colours only once they are turned on. This stream sees to both.
            let mut console = anstream::AutoStream::always(io::stdout().lock());
            let written = console.write_all(records).and_then(|()| console.flush());
            return written.map_err(|error| Failure::io(&self.name, &error));
        }
        let mut rest = records;
        while !rest.is_empty() {
            match self.file.write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    let written = (records.len() - rest.len()) as u64;
                    if let (Ok(end), 1..) = (self.file.stream_position(), written) {
                        let _ = self.file.set_len(end.saturating_sub(written));
                    }
                    return Err(Failure::io(&self.name, &error));
                }
            }
        }
        Ok(())
    }

    /// Puts the file in place.
    pub fn finish(self) -> Result<()> {
        let Some(pending) = self.pending else { return Ok(()) };
        let mut writing = interrupt::hold();
        let persisted = self.file.sync_data().and_then(|()| pending.persist());
        *writing = None;
        persisted.map_err(|error| Failure::io(&self.name, &error))
    }

    /// Ends an output that lacks some of its input, and so must not replace an older file.
    pub fn abandon(mut self) -> Result<()> {
        let is_empty = self.file.metadata().is_ok_and(|file| file.len() == 0);
        let Some(Pending { partial, .. }) = self.pending.take_if(|it| is_empty || it.target.exists()) else {
            return self.finish();
        };
        if !is_empty {
            let kept = partial.keep().map_err(|it| Failure::io(&self.name, &it.error))?;
            let (name, kept) = (&self.name, kept.display());
            say(printable(&format!("{name} is left as it was; the results so far are in {kept}")));
        }
        Ok(())
    }
}

/// Writes one of many small files, whole or not at all.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let _writing = interrupt::hold();
    let written = destination::open(path).and_then(|(mut file, pending)| {
        file.write_all(bytes)?;
        pending.map_or(Ok(()), Pending::persist)
    });
    written.map_err(|error| Failure::io(path.display(), &error))
}

pub(super) fn is_an_input<'a>(output: Option<&Path>, inputs: impl IntoIterator<Item = &'a Path>) -> bool {
    // Only plain files are opened here: opening a pipe could block, or use it up.
    let of_path = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let output = output.map_or_else(|| Handle::stdout().ok(), of_path);
    let Some(output) = output.filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
    else {
        return false;
    };
    let mut inputs =
        inputs.into_iter().filter_map(|it| if is_stdin(it) { Handle::stdin().ok() } else { of_path(it) });
    inputs.any(|input| input == output)
}
