//! The puzzles of all of a command's inputs, as one stream.

mod workbook;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use sudocube_api::jobs::generate::is_pattern_like;
use sudocube_api::jobs::{Input, file_reader, is_puzzle_like, pascal, short_text};
use sudocube_api::requests::Given;
use sudocube_api::{Entry, Reader};
use sudocube_render::text::printable;

use crate::error::say;

/// A puzzle, and how far into the inputs it ends.
pub(crate) struct Queued {
    pub input: Input,
    pub bytes_read: u64,
}

type Stream = Box<dyn Read + Send>;

/// Yields each puzzle, or the error of an input that cannot be opened or read to its end.
pub(crate) struct Inputs {
    rest: VecDeque<PathBuf>,
    current: Option<(&'static str, Reader<Stream>)>,
    arguments_seen: usize,
    bytes_before: u64,
    readable_seen: u64,
    pub keeps_lines: bool,
    pub allows_empty: bool,
}

impl Inputs {
    pub fn new(inputs: &[PathBuf]) -> Self {
        let rest = if inputs.is_empty() { ["-".into()].into() } else { inputs.iter().cloned().collect() };
        Self {
            rest,
            current: None,
            arguments_seen: 0,
            bytes_before: 0,
            readable_seen: 0,
            keeps_lines: false,
            allows_empty: false,
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.rest.iter().map(PathBuf::as_path)
    }

    /// Whether the next puzzle can be had without waiting for input.
    #[inline]
    pub fn has_next_at_hand(&self) -> bool {
        self.current.as_ref().is_some_and(|(_, reader)| reader.is_ready())
    }

    /// How much there is to read, if all inputs are plain files.
    pub fn total_bytes(&self) -> Option<u64> {
        let size = |path: &Path| {
            let file = if is_stdin(path) { Path::new("/dev/stdin") } else { path };
            file.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
        };
        self.paths().map(size).sum()
    }

    /// Opens a file, or standard input for `-`, and gives the name to report it by.
    pub fn open(path: &Path) -> Result<(&'static str, Stream), String> {
        if is_stdin(path) {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                say(format_args!("Reading standard input; end it with {keys}."));
            }
            return Ok(("<stdin>", Box::new(io::stdin())));
        }
        // One name for each argument lives as long as the process, so that threads share no counter.
        let name = printable(&path.to_string_lossy()).into_owned().leak();
        match File::open(path) {
            Ok(file) => Ok((name, Box::new(file))),
            Err(error) => Err(format!("{name}: {error}")),
        }
    }

    fn reader(&self, stream: Stream, input: &Path) -> Reader<Stream> {
        let reader = if !is_stdin(input) && input.is_file() {
            file_reader(stream, input)
        } else {
            Reader::new(stream)
        };
        reader.keeping_lines(self.keeps_lines)
    }

    fn open_any(&mut self, input: &Path) -> Result<(&'static str, Stream), String> {
        self.arguments_seen += 1;
        match input.to_str() {
            Some(text) if !is_stdin(input) && !input.exists() && is_puzzle_like(text) => {
                let name = format!("<argument {}>", self.arguments_seen).leak();
                Ok((name, Box::new(io::Cursor::new(text.to_owned()))))
            }
            _ => {
                let (name, stream) = Self::open(input)?;
                Ok((name, workbook::as_text(stream).map_err(|cause| format!("{name}: {cause}"))?))
            }
        }
    }
}

/// The same stream, unless it holds nothing but blank space.
fn unless_blank(mut stream: Stream) -> io::Result<Option<Stream>> {
    const MOST_BLANKS: usize = 1 << 16;
    let mut head = Vec::new();
    let mut piece = [0; 1 << 10];
    while head.len() < MOST_BLANKS && head.trim_ascii().is_empty() {
        match stream.read(&mut piece) {
            Ok(0) => return Ok(None),
            Ok(count) => head.extend_from_slice(&piece[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(Some(Box::new(io::Cursor::new(head).chain(stream))))
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The value of an option that takes a file, or a puzzle itself.
pub(crate) fn puzzle_in(argument: &Path) -> Result<Given, String> {
    with_units(text_of(Inputs::new(&[]).open_any(argument)?)?, argument)
}

/// The value of an option that takes a file, or cells themselves.
pub(crate) fn drawing_in(argument: &Path) -> Result<Given, String> {
    if is_pattern_like(&argument.to_string_lossy()) && !is_stdin(argument) && !argument.exists() {
        return Ok(Given::Argument(argument.into()));
    }
    text_of(Inputs::open(argument)?)
}

/// A job gets only a text. So the puzzle of a script's file is written anew, with the rules of the units beside it.
fn with_units(given: Given, path: &Path) -> Result<Given, String> {
    let is_script = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pas"));
    let (Given::File { name, text }, true) = (&given, is_script) else { return Ok(given) };
    let rewritten = |entry: Entry| {
        let puzzle = entry.puzzle().map_err(|cause| format!("{name}:{}: {cause}", entry.line()))?;
        Ok(puzzle.authored().map(|(board, progress)| pascal(board, progress, None) + "\n"))
    };
    let texts = file_reader(text.as_bytes(), path)
        .flatten()
        .map(rewritten)
        .collect::<Result<Option<String>, String>>()?;
    Ok(Given::File { name: name.clone(), text: texts.unwrap_or_else(|| text.clone()) })
}

fn text_of((name, stream): (&str, Stream)) -> Result<Given, String> {
    let text = short_text(stream).map_err(|error| format!("{name}: {error}"))?;
    Ok(Given::File { name: name.into(), text })
}

impl Iterator for Inputs {
    type Item = Result<Queued, String>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some((name, reader)) = &mut self.current else {
                let input = self.rest.pop_front()?;
                match self.open_any(&input) {
                    Ok((name, stream)) if self.allows_empty => match unless_blank(stream) {
                        Ok(stream) => self.current = stream.map(|stream| (name, self.reader(stream, &input))),
                        Err(error) => return Some(Err(format!("{name}: {error}"))),
                    },
                    Ok((name, stream)) => self.current = Some((name, self.reader(stream, &input))),
                    Err(error) => return Some(Err(error)),
                }
                continue;
            };
            match reader.next() {
                Some(Ok(entry)) => {
                    self.readable_seen += u64::from(entry.is_numbered());
                    return Some(Ok(Queued {
                        input: Input { name, entry, ordinal: self.readable_seen },
                        bytes_read: self.bytes_before + reader.bytes_read(),
                    }));
                }
                Some(Err(error)) => return Some(Err(format!("{name}: {error}"))),
                None => self.bytes_before += reader.bytes_read(),
            }
            self.current = None;
        }
    }
}
