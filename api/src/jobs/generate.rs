//! `generate`: its parts, for a shell that climbs on several threads, and its finds in each format.

use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::write::Form;
use sudocube_core::{AnyBoard, BoardRef, Token};
use sudocube_dsl::{Playable, Strategy, TracedStep};
use sudocube_formats::write::sudokupad_link_with_marks;
use sudocube_render::json::{Fields, schema};
use sudocube_render::text::{Palette, line, position, start, trace};
use sudocube_render::{Diagram, Figure, Format, Medium, csv, json, put};

use super::{Shown, diagram};
pub use crate::generate::{AnyFind, Climb, Climbs, Collector, Ending, PuzzleSearch, is_pattern_like};
use crate::generate::{Find, Layout, Order, RunCriteria, on_find};
use crate::requests::{GenerateRequest, Need, RequestError, Script, format_word};

const COLUMNS: [&str; 10] =
    ["puzzle", "source", "start", "solution", "givens", "rating", "pearl", "diamond", "grade", "technique"];

/// A position to practise on, and the step to be found there.
pub(super) struct Exercise<B: AnyBoard> {
    pub board: B,
    pub step: TracedStep<B>,
}

impl<B: Playable> Exercise<B> {
    /// Just before the key step.
    pub fn new(puzzle: &B, run_criteria: &RunCriteria) -> Option<Self> {
        let mut steps = run_criteria.strategy.runner().solve(puzzle).steps;
        let index = run_criteria.key_step(&steps)?;
        let mut board = puzzle.clone();
        steps[..index].iter().for_each(|traced| board.apply(&traced.step.effect));
        Some(Self { board, step: steps.swap_remove(index) })
    }

    /// The position on one line, with its marks and its rules.
    fn line(&self) -> String {
        match self.board.layout() {
            BoardRef::Classic(board) => position(Form::Hodoku, board),
            BoardRef::General(board) => sudokupad_link_with_marks(board),
        }
    }
}

pub(super) fn solution<B: Playable>(find: &Find<B>) -> B {
    sudocube_render::solved(&find.puzzle, &Token::NEVER).expect("it is proper")
}

/// The search that a request asks for, and its finds in that request's format.
#[derive(Debug)]
pub struct Generation {
    /// What is asked for.
    pub request: GenerateRequest,
    /// Where the finds come from.
    pub search: PuzzleSearch,
    /// That of its climbs. Where the request has none, the shell chooses one.
    pub seed: u64,
    /// Of text.
    pub palette: Palette,
    fields: Fields,
    shown: Shown,
}

fn order(request: &GenerateRequest) -> Result<Order, RequestError> {
    let scripts = request.strategy.iter().chain(&request.not_solved_by);
    let mut compiled: Vec<_> = scripts.map(Script::compiled).try_collect()?;
    request.constants.apply_to_each(&mut compiled)?;
    let mut compiled = compiled.into_iter().map(Arc::<Strategy>::unwrap_or_clone);
    let order = Order {
        symmetry: request.symmetry,
        givens: request.givens.clone(),
        pattern: request.pattern.as_ref().map(|drawing| drawing.0.clone()),
        strategy: request.strategy.as_ref().and_then(|_| compiled.next()),
        grade: request.grade.clone(),
        needs: request.needs.clone(),
        condition: request.r#where.clone(),
        not_solved_by: compiled.collect(),
        timeout: request.limit.timeout,
        is_rated: request.position || request.format == Medium::Pdf || !request.show.is_empty(),
    };
    if order.timeout.is_some() && !order.runs_a_strategy() {
        let with_a_run = ["strategy", "grade", "needs", "where", "not_solved_by", "position", "show"];
        return Err(RequestError::unmet(&["timeout"], with_a_run.map(Need::option), None));
    }
    Ok(order)
}

fn search(request: &GenerateRequest) -> Result<PuzzleSearch, RequestError> {
    let rules = request.rules.as_ref();
    let Some(layout) = &request.layout else { return Ok(PuzzleSearch::new(order(request)?, rules)?) };
    let puzzle = layout.read("layout", rules)?;
    let position = match puzzle.board() {
        BoardRef::General(board) => board.clone(),
        BoardRef::Classic(_) => {
            puzzle.general_board().map_err(|cause| RequestError::value("layout", cause))?.into_owned()
        }
    };
    let layout = Layout::new(&position)?;
    let order = order(request)?;
    if request.count > 1 && layout.is_the_only_puzzle(&order) {
        return Err(RequestError::value(
            "layout",
            "it has one solution already, so it makes only one puzzle",
        ));
    }
    Ok(PuzzleSearch::on_layout(order, &layout, layout.is_classic())?)
}

impl Generation {
    /// The search ends when `token` stops, or the request's time is up.
    pub fn new(request: GenerateRequest, token: &Token) -> Result<Self, RequestError> {
        if request.position && !request.show.is_empty() && request.format == Medium::Records(Format::Text) {
            let formats = ["line", "csv", "json"].map(|format| Need::value("format", format));
            let instead = Need::value("format", format_word(request.format));
            return Err(RequestError::unmet(&["show", "position"], formats, Some(instead)));
        }
        let fields = request.selection.of(&schema::GENERATE)?;
        let mut search = search(&request)?;
        search.token = token.within(request.max_time);
        search.runs_until_stopped = request.max_time.is_some();
        let shown = search.run_criteria().map(|run| Shown::new(&run.strategy, &request.show)).transpose()?;
        Ok(Self {
            search,
            seed: request.seed.unwrap_or_default(),
            palette: Palette::PLAIN,
            fields: fields.with_if("shown", !request.show.is_empty()).with_if("start", request.position),
            shown: shown.unwrap_or_default(),
            request,
        })
    }

    /// What comes before the first record.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.request.format == Medium::Records(Format::Csv) {
            csv::row(self.shown.after(&COLUMNS), out);
        }
    }

    /// The record of the find with this `number`, counted from 1.
    pub fn record(&self, find: &AnyFind, number: u64, out: &mut Vec<u8>) {
        let format = self.request.format.records();
        self.fields.select(out, |out| on_find!(find, |find| self.write(format, find, number, out)));
    }

    fn write<B: Playable>(&self, format: Format, find: &Find<B>, number: u64, out: &mut Vec<u8>) {
        let puzzle = &find.puzzle;
        let exercise = self.exercise(find);
        match (format, exercise.as_ref(), find.report.as_deref()) {
            (Format::Json, exercise, _) => {
                let mut fields = self.json(find, number, exercise);
                fields.run = fields.run.map(|run| run.showing(&self.figures(find)));
                json::line(&fields, out);
            }
            (Format::Csv, exercise, _) => self.csv(find, number, exercise, out),
            (Format::Text, Some(it), _) if puzzle.layout().is_classic() => {
                put!(out, "{}\n\n", position(Form::Marks, &it.board))
            }
            (Format::Text | Format::Line, Some(exercise), _) => put!(out, "{}\n", exercise.line()),
            (Format::Text, None, Some(report)) => {
                put!(out, "{}  {}\n", start::line(puzzle), trace::result(report, self.palette))
            }
            (Format::Line, None, Some(report)) => {
                let first = out.len();
                line::run(puzzle, report, out);
                if self.search.draws_rules {
                    out.splice(first..first + puzzle.side().pow(2), start::line(puzzle).bytes());
                }
            }
            (_, None, None)
                if !puzzle.layout().is_classic() && (format == Format::Text || self.search.draws_rules) =>
            {
                put!(out, "{}\n", start::line(puzzle))
            }
            (Format::Text | Format::Line, None, None) => {
                puzzle.layout().write(Form::Line, out);
                out.push(b'\n');
            }
        }
        match (format, &exercise) {
            (Format::Line, _) => Figure::end_line(&self.figures(find), out),
            (Format::Text, None) => Figure::end_line_with_names(&self.figures(find), out),
            _ => {}
        }
        if format == Format::Line && exercise.is_none() && !self.search.draws_rules {
            line::note_rules(puzzle, out);
        }
    }

    /// What to tell the user if the record of a find is a line that does not read back.
    pub fn loss(&self, find: &AnyFind) -> Option<&'static str> {
        let has_only_cells = self.request.format == Medium::Records(Format::Line)
            && !self.request.position
            && !self.search.draws_rules;
        on_find!(find, |find| match find.puzzle.layout() {
            BoardRef::General(board) if has_only_cells => sudocube_formats::write::line_loss(board),
            _ => None,
        })
    }

    /// The SVG or PNG file of a find, or of its solution.
    pub fn picture(&self, find: &AnyFind) -> Vec<u8> {
        let drawn = on_find!(find, |find| match self.exercise(find) {
            _ if self.request.solution => Diagram::new(&solution(find), false),
            Some(exercise) => Diagram::new(&exercise.board, true),
            None => Diagram::new(&find.puzzle, false),
        });
        diagram::file(&drawn, self.request.format, None)
    }

    /// What a booklet needs of a find.
    #[cfg(feature = "pdf")]
    pub fn booklet_entry(&self, find: &AnyFind) -> sudocube_render::pdf::Entry {
        on_find!(find, |find| {
            let exercise = self.exercise(find);
            let board = exercise.as_ref().map_or(&find.puzzle, |exercise| &exercise.board);
            let label = exercise.as_ref().map(|exercise| exercise.step.step.technique);
            let mut entry = sudocube_render::pdf::Entry::new(board, find.report.as_deref(), label);
            entry.rates_hardest_step =
                self.search.run_criteria().is_some_and(|run| run.strategy.rates_by_hardest_step());
            entry
        })
    }

    fn figures<B: Playable>(&self, find: &Find<B>) -> Vec<Figure<'_>> {
        find.report.as_deref().map(|report| self.shown.of(report, None)).unwrap_or_default()
    }

    fn exercise<B: Playable>(&self, find: &Find<B>) -> Option<Exercise<B>> {
        Exercise::new(&find.puzzle, self.search.run_criteria().filter(|_| self.request.position)?)
    }

    fn json<'r, B: Playable>(
        &self,
        find: &'r Find<B>,
        number: u64,
        exercise: Option<&'r Exercise<B>>,
    ) -> json::Generated<'r> {
        json::Generated {
            puzzle: position(Form::Line, &find.puzzle),
            source: format!("seed {}:{number}", self.seed),
            start: exercise.map(Exercise::line),
            solution: position(Form::Line, &solution(find)),
            givens: find.puzzle.given_count(),
            run: find.report.as_deref().map(json::Run::new),
            steps: exercise
                .iter()
                .map(|exercise| json::Step::traced(&exercise.board, &exercise.step))
                .collect(),
            rules: json::rules_record(&find.puzzle),
        }
    }

    fn csv<B: Playable>(
        &self,
        find: &Find<B>,
        number: u64,
        exercise: Option<&Exercise<B>>,
        out: &mut Vec<u8>,
    ) {
        let json::Generated { puzzle, source, start, solution, givens, .. } =
            self.json(find, number, exercise);
        let report = find.report.as_deref();
        let [rating, pearl, diamond] = report
            .map(|it| [it.rating, it.pearl, it.diamond].map(|rating| rating.to_string()))
            .unwrap_or_default();
        let fields: [&str; COLUMNS.len()] = [
            &puzzle,
            &source,
            &start.or_else(|| start::in_table(&find.puzzle)).unwrap_or_default(),
            &solution,
            &givens.to_string(),
            &rating,
            &pearl,
            &diamond,
            report.and_then(|report| report.grade.as_deref()).unwrap_or_default(),
            exercise.map_or("", |exercise| exercise.step.step.technique),
        ];
        let figures: Vec<String> = self.figures(find).iter().map(Figure::field).collect();
        csv::row(fields.into_iter().chain(figures.iter().map(String::as_str)), out);
    }
}
