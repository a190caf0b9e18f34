//! Splits files into JSON objects: one a line, or each over several lines as pretty-printers leave them.
//!
//! It goes by lines, so that a record that is cut off does not take the next one with it, and so that all parsing is
//! left to the worker threads.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use sudocube_api::jobs::{Decoded, check_is_text, decode};
use sudocube_render::Origin;

use crate::batch::pool;
use crate::inputs::Inputs;

/// Far above any real trace.
const LARGEST_MIB: u64 = 256;
/// Room for many traces, so that the workers get them in large chunks.
const BUFFER_BYTES: usize = 1 << 18;

pub(super) struct Document {
    pub origin: Origin<'static>,
    pub json: Vec<u8>,
    pub bytes_read: u64,
}

struct Open {
    reader: BufReader<Decoded<Box<dyn Read + Send>>>,
    last_line: Origin<'static>,
    is_blank: bool,
}

pub(super) struct Documents {
    rest: VecDeque<PathBuf>,
    open: Option<Open>,
    bytes_read: u64,
}

impl Documents {
    pub fn new<'a>(paths: impl Iterator<Item = &'a Path>) -> Self {
        Self { rest: paths.map(Path::to_path_buf).collect(), open: None, bytes_read: 0 }
    }

    /// The next object of a file, or `None` at its end.
    fn read(&mut self, open: &mut Open) -> Result<Option<Document>, String> {
        let (mut json, mut origin, mut is_spread) = (Vec::new(), open.last_line, false);
        loop {
            let (start, room) = (json.len(), (LARGEST_MIB << 20) - json.len() as u64);
            let length = (&mut open.reader).take(room).read_until(b'\n', &mut json);
            let length = length.map_err(|error| format!("{}: {error}", origin.name))?;
            self.bytes_read += length as u64;
            open.last_line.line += 1;
            if start == 0 {
                origin = open.last_line;
                json.drain(..if json.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 });
                is_spread = json.trim_ascii() == b"{";
            }
            if open.last_line.line == 1 {
                let head = [&json, open.reader.buffer()].concat();
                check_is_text(&head).map_err(|cause| format!("{}: {cause}", origin.name))?;
            }
            if length as u64 == room {
                return Err(format!("{origin}: a trace may be {LARGEST_MIB} MiB at most"));
            } else if start == 0 && json.trim_ascii().is_empty() {
                json.clear();
                if length == 0 {
                    return if open.is_blank {
                        Err(format!("{}: there is no trace in it", origin.name))
                    } else {
                        Ok(None)
                    };
                }
            } else if !is_spread || length == 0 || json[start..].starts_with(b"}") {
                open.is_blank = false;
                return Ok(Some(Document { origin, json, bytes_read: self.bytes_read }));
            }
        }
    }
}

impl Iterator for Documents {
    type Item = Result<Document, String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut open = match self.open.take() {
                Some(open) => open,
                None => match Inputs::open(&self.rest.pop_front()?) {
                    Ok((name, stream)) => {
                        let reader = BufReader::with_capacity(BUFFER_BYTES, decode(stream));
                        Open { reader, last_line: Origin { name, line: 0, ..Origin::CALLER }, is_blank: true }
                    }
                    Err(error) => return Some(Err(error)),
                },
            };
            if let Some(document) = self.read(&mut open).transpose() {
                self.open = document.is_ok().then_some(open);
                return Some(document);
            }
        }
    }
}

impl pool::Source for Documents {
    fn is_ready(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.reader.buffer().contains(&b'\n'))
    }
}
