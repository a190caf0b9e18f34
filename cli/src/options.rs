//! The options that only the command has: files, threads and booklets. The others are in `requests`.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sudocube_api::requests::{Reading, format_word};
use sudocube_render::Medium;
use sudocube_render::pdf::{self, Booklet, Font, Fonts, Paper};

use crate::error::{Failure, Result, warn};
use crate::flags::Flags;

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

    #[command(flatten)]
    pub reading: Flags<Reading>,

    #[command(flatten)]
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

/// How a booklet looks.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Booklet (-f pdf)", about = None, long_about = None)]
pub(crate) struct Design {
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4, or fewer if type would be under 7 pt]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<usize>,

    /// The size of a page [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<PaperName>,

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
    fn first_given(&self) -> Option<&'static str> {
        let Self { per_page, paper, title, no_solutions, fonts: FontFiles { font, bold_font } } = self;
        let flags = [
            ("--per-page", per_page.is_some()),
            ("--paper", paper.is_some()),
            ("--title", title.is_some()),
            ("--no-solutions", *no_solutions),
            ("--font", font.is_some()),
            ("--bold-font", bold_font.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// An empty booklet if `format` is PDF.
    pub fn booklet(&self, format: Medium) -> Result<Option<Booklet>> {
        if format != Medium::Pdf {
            let refusal =
                |flag| Failure::new(format_args!("{flag} needs -f pdf, not -f {}", format_word(format)));
            return self.first_given().map_or(Ok(None), |flag| Err(refusal(flag)));
        }
        let usual = pdf::Design::default();
        Ok(Some(Booklet::new(pdf::Design {
            per_page: self.per_page,
            paper: match self.paper {
                Some(PaperName::A4) => Paper::A4,
                Some(PaperName::Letter) => Paper::Letter,
                None => usual.paper,
            },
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
