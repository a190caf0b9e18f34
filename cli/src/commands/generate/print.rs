//! Finds in each format.

use std::cmp::Reverse;

use indicatif::ProgressBar;
use serde::Serialize;
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, exact};
use sudocube_dsl::TracedStep;

use super::Options;
use super::order::{Find, Judge, Order};
use crate::batch::Output;
use crate::error::Result;
use crate::render::pdf::{Booklet, Entry};
use crate::render::{Format, Medium, csv, json, line, position, put, trace};

const CSV_COLUMNS: [&str; 10] =
    ["puzzle", "source", "start", "solution", "givens", "rating", "pearl", "diamond", "grade", "technique"];

pub(super) struct Printer<'a> {
    format: Medium,
    booklet: Option<Booklet<'a>>,
    /// Who picks the position, with `--position`.
    coach: Option<&'a Judge>,
    seed: u64,
    printed: u64,
    output: Output,
}

/// A position to practise on, and the step to be found there.
struct Exercise {
    board: Board,
    step: TracedStep,
}

impl Exercise {
    /// Just before the hardest of the steps that the filter asks for, or of all; of several, the first.
    fn new(puzzle: &Board, judge: &Judge) -> Option<Self> {
        let (mut steps, wanted) = (judge.strategy.solve(puzzle).steps, judge.filter.wanted_names());
        let merit = |traced: &TracedStep| (wanted.contains(traced.step.technique), traced.step.rating);
        let index = (0..steps.len()).max_by_key(|&index| (merit(&steps[index]), Reverse(index)))?;
        let mut board = puzzle.clone();
        steps[..index].iter().for_each(|traced| board.apply(&traced.step.effect));
        Some(Self { board, step: steps.swap_remove(index) })
    }
}

#[derive(Serialize)]
struct Record<'a> {
    puzzle: String,
    source: String,
    /// A HoDoKu line. Every command reads this in place of `puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    solution: String,
    givens: usize,
    #[serde(flatten)]
    run: Option<json::Run<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<json::JsonStep<'a>>,
}

impl<'a> Printer<'a> {
    pub fn new(options: &'a Options, order: &'a Order, seed: u64, mut output: Output) -> Result<Self> {
        let booklet = options.design.booklet(options.format)?;
        if booklet.is_some() {
            Booklet::check_size(usize::try_from(options.count).unwrap_or(usize::MAX))?;
            output.expect_binary()?;
        } else if options.format == Medium::Records(Format::Csv) {
            let mut header = Vec::new();
            csv::row(CSV_COLUMNS, &mut header);
            output.write(&header)?;
        }
        let coach = order.judge.as_ref().filter(|_| options.position);
        Ok(Self { format: options.format, booklet, coach, seed, printed: 0, output })
    }

    pub fn print(&mut self, finds: Vec<Find>, bar: &ProgressBar) -> Result<()> {
        let mut out = Vec::new();
        for find in &finds {
            self.printed += 1;
            let exercise = self.coach.and_then(|judge| Exercise::new(&find.puzzle, judge));
            if let Some(booklet) = &mut self.booklet {
                let board = exercise.as_ref().map_or(&find.puzzle, |exercise| &exercise.board);
                let label = exercise.as_ref().map(|exercise| exercise.step.step.technique);
                booklet.add(Entry::new(board, find.report.as_deref(), label))?;
            } else if let Medium::Records(format) = self.format {
                self.render(format, find, exercise.as_ref(), &mut out);
            }
        }
        if self.output.is_terminal() {
            bar.suspend(|| self.output.write(&out))
        } else {
            self.output.write(&out)
        }
    }

    /// Too few puzzles do not replace an older file.
    pub fn finish(mut self, is_complete: bool) -> Result<()> {
        if let Some(file) = self.booklet.and_then(|booklet| booklet.file()) {
            self.output.write(&file)?;
        }
        if is_complete { self.output.finish() } else { self.output.abandon() }
    }

    fn render(&self, format: Format, find: &Find, exercise: Option<&Exercise>, out: &mut Vec<u8>) {
        let (puzzle, report) = (&find.puzzle, find.report.as_deref());
        match (format, exercise, report) {
            (Format::Json, ..) => json::line(&self.record(find, exercise), out),
            (Format::Csv, ..) => self.csv(find, exercise, out),
            (Format::Text, Some(exercise), _) => put!(out, "{}\n\n", position(Form::Marks, &exercise.board)),
            (Format::Line, Some(exercise), _) => put!(out, "{}\n", position(Form::Hodoku, &exercise.board)),
            (Format::Text, None, Some(report)) => {
                put!(out, "{puzzle}  {}\n", trace::result(report, self.output.palette()))
            }
            (Format::Line, None, Some(report)) => line::run(puzzle, report, out),
            (Format::Text | Format::Line, None, None) => {
                write::position(Form::Line, puzzle, out);
                out.push(b'\n');
            }
        }
    }

    fn record<'r>(&self, find: &'r Find, exercise: Option<&'r Exercise>) -> Record<'r> {
        let solution = exact::solutions(&find.puzzle).unique().map(Board::from_givens).expect("it is proper");
        Record {
            puzzle: position(Form::Line, &find.puzzle),
            source: format!("seed {}:{}", self.seed, self.printed),
            start: exercise.map(|exercise| position(Form::Hodoku, &exercise.board)),
            solution: position(Form::Line, &solution),
            givens: find.puzzle.givens().len(),
            run: find.report.as_deref().map(json::Run::new),
            steps: exercise
                .map(|exercise| json::steps(std::slice::from_ref(&exercise.step)))
                .unwrap_or_default(),
        }
    }

    fn csv(&self, find: &Find, exercise: Option<&Exercise>, out: &mut Vec<u8>) {
        let (Record { puzzle, source, start, solution, givens, .. }, report) =
            (self.record(find, exercise), &find.report);
        let [rating, pearl, diamond] = report
            .as_ref()
            .map(|it| [it.rating, it.pearl, it.diamond].map(|rating| rating.to_string()))
            .unwrap_or_default();
        let grade = report.as_ref().and_then(|report| report.grade.as_deref()).unwrap_or_default();
        let (start, givens) = (start.unwrap_or_default(), givens.to_string());
        let technique = exercise.map_or("", |exercise| exercise.step.step.technique);
        let fields: [&str; CSV_COLUMNS.len()] =
            [&puzzle, &source, &start, &solution, &givens, &rating, &pearl, &diamond, grade, technique];
        csv::row(fields, out);
    }
}
