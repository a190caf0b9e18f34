//! Options that several commands share. `combinations` says which of them go together.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sudocube_api::jobs;
use sudocube_render::Medium;
use sudocube_render::json::{Fields, Schema};
use sudocube_render::pdf::{self, Booklet, Font, Fonts, Paper};

use crate::choices::one_of;
use crate::error::{Failure, Result, warn};

/// Where results go, and how many threads make them.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Delivery {
    /// Write to FILE, which is replaced only when the output is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Use this many threads [default: all cores]
    #[arg(short = 'j', long, value_name = "THREADS", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Show no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl Delivery {
    pub fn thread_count(&self) -> usize {
        self.threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

/// Where puzzles come from, and where results go.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Io {
    /// Files of puzzles in any format, puzzles themselves, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,

    /// Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
    /// antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P
    #[arg(long, value_name = "LIST")]
    pub rules: Option<jobs::RuleList>,

    #[command(flatten)]
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Timeout {
    /// Give up on a puzzle after this long
    #[arg(id = "timeout", long = "timeout", value_name = "SECONDS", value_parser = seconds)]
    pub limit: Option<Duration>,
}

/// The fields of JSON records.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Selection {
    /// Keep only these fields of -f json, with commas between them; a dot leads inside one, as in steps.text
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    fields: Vec<String>,
}

impl Selection {
    /// Those that are asked for.
    pub fn fields(&self, schema: Schema) -> Result<Fields> {
        Fields::new(&self.fields, schema).map_err(|error| Failure::new(format_args!("--fields: {error}")))
    }
}

/// Whether steps are told in sentences too.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Words {
    /// Explain each step in plain sentences
    #[arg(id = "words", long = "words")]
    pub are_wanted: bool,
}

impl Words {
    /// `fields`, with the words if they are wanted.
    pub fn add_to(self, fields: Fields) -> Fields {
        if self.are_wanted { fields.with_words() } else { fields }
    }
}

/// How a strategy runs, and which of its results are kept.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Running {
    /// Keep only the puzzles for which CONDITION holds after the run, such as 'Rating >= 8.3'
    #[arg(long = "where", value_name = "CONDITION")]
    pub condition: Option<String>,

    #[command(flatten)]
    pub timeout: Timeout,

    /// Pass each step through the proof checker, and name the technique of one that fails
    #[arg(long)]
    pub check_proofs: bool,
}

impl From<&Running> for jobs::run::Running {
    fn from(running: &Running) -> Self {
        Self {
            condition: running.condition.clone(),
            timeout: running.timeout.limit,
            checks_proofs: running.check_proofs,
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Show {
    /// Add NUMBER to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)' (repeatable)
    #[arg(long = "show", value_name = "NUMBER", allow_hyphen_values = true)]
    pub numbers: Vec<String>,
}

impl Show {
    /// `fields`, with the numbers if there are any.
    pub fn add_to(&self, fields: Fields) -> Fields {
        fields.with_if("shown", !self.numbers.is_empty())
    }
}

/// How a booklet looks.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Booklet (-f pdf)", about = None, long_about = None)]
pub(crate) struct Design {
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<usize>,

    /// The size of a page [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(vec![("a4".into(), Paper::A4), ("letter".into(), Paper::Letter)]))]
    paper: Option<Paper>,

    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,

    #[command(flatten)]
    pub fonts: FontFiles,
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct FontFiles {
    /// Set all text and digits in this TrueType or OpenType font [default: Noto Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Set givens, numbers and headings in this one [default: that of --font]
    #[arg(long, value_name = "FILE")]
    bold_font: Option<PathBuf>,
}

impl FontFiles {
    pub fn read(&self) -> Result<Fonts> {
        let read = |option: &str, path: &Option<PathBuf>| {
            let Some(path) = path else { return Ok(None) };
            let font = File::open(path).map_err(|error| error.to_string()).and_then(Font::read);
            font.map(Some)
                .map_err(|cause| Failure::new(format_args!("{option}: {}: {cause}", path.display())))
        };
        Ok(Fonts { regular: read("--font", &self.font)?, bold: read("--bold-font", &self.bold_font)? })
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.font.iter().chain(&self.bold_font).map(PathBuf::as_path)
    }
}

/// The bytes of a booklet that has any puzzles, once its warnings are given.
pub(crate) fn booklet_file(booklet: &Booklet) -> Option<Vec<u8>> {
    let printed = booklet.file()?;
    printed.warnings.iter().for_each(warn);
    Some(printed.bytes)
}

impl Design {
    /// An empty booklet if `format` is PDF.
    pub fn booklet(&self, format: Medium) -> Result<Option<Booklet>> {
        if format != Medium::Pdf {
            return Ok(None);
        }
        let usual = pdf::Design::default();
        Ok(Some(Booklet::new(pdf::Design {
            per_page: self.per_page.unwrap_or(usual.per_page),
            paper: self.paper.unwrap_or(usual.paper),
            title: self.title.clone().unwrap_or(usual.title),
            has_solutions: !self.no_solutions,
            fonts: self.fonts.read()?,
        })))
    }
}

fn per_page(text: &str) -> std::result::Result<usize, &'static str> {
    text.parse().ok().filter(|count| [1, 2, 4, 6].contains(count)).ok_or("expected 1, 2, 4 or 6")
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|it| !it.is_zero())
        .ok_or_else(|| "expected a number of seconds above 0, such as 2.5".into())
}
