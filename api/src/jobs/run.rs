//! `solve` and `rate`.

use std::sync::Arc;

use sudocube_core::activity::{self, Activity};
use sudocube_dsl::{Diagnostic, Filter, Outcome, Playable, Report, Runner, Strategy};
use sudocube_render::html::{self, Page};
use sudocube_render::json::{Fields, schema};
use sudocube_render::text::{Detail, Palette, line, printable, trace, worded};
use sudocube_render::{Figure, Format, Medium, Origin, Slide, Suspects, csv, json, put};

use super::allowance::Allowance;
use super::{Item, Job, Shown, Verdict, on_board};
use crate::draft::{position_of, suspects_of_broken};
use crate::prune::prune_report;
use crate::requests::{Need, RateRequest, RequestError, Running, Script, SolveRequest};
use crate::traces::labelled_post;

impl Running {
    pub(super) fn filter(&self, strategy: &Strategy) -> Result<Option<Filter>, Diagnostic> {
        self.r#where.as_ref().map(|condition| strategy.filter(condition)).transpose()
    }

    pub(super) fn runner<'a>(&self, strategy: &'a Strategy) -> Runner<'a> {
        let runner = strategy.runner().timeout(self.limit.timeout);
        if self.check_proofs { runner.check_proofs(true) } else { runner }
    }

    /// A run whose trace nobody will read, unless it is the proof checker.
    #[inline]
    pub(super) fn rate<B: Playable>(&self, runner: &mut Runner<'_>, board: &B) -> Report<B> {
        if self.check_proofs { runner.solve(board) } else { runner.rate(board) }
    }
}

/// Runs a strategy on each puzzle.
#[derive(Debug)]
pub struct Runs {
    /// That of `rate` asks for nothing that only a trace could show.
    pub request: SolveRequest,
    /// It is compiled from the request.
    pub strategy: Arc<Strategy>,
    /// Of text.
    pub palette: Palette,
    filter: Option<Filter>,
    fields: Fields,
    shown: Shown,
    /// Whether a record is that of `solve`, with the trace in any format that has room for it.
    has_traces: bool,
    needs_steps: bool,
}

impl Runs {
    /// Those of `solve`.
    pub fn solve(request: SolveRequest) -> Result<Self, RequestError> {
        let fields = request.selection.of(&schema::SOLVE)?;
        let fields = if request.words { fields.with_words() } else { fields };
        if request.prune && !fields.has("steps") && !fields.has("counts") {
            let needed = ["steps", "counts", "all"].map(|field| Need::value("fields", field));
            let needed = needed.into_iter().chain([Need::option("words")]);
            let instead = Need::value("fields", request.selection.fields.join(","));
            return Err(RequestError::unmet(&["prune", "fields"], needed, Some(instead)));
        }
        let needs_steps = match request.format {
            Medium::Records(Format::Text) | Medium::Forum | Medium::Html => true,
            Medium::Records(Format::Json) => fields.has("steps") || request.prune,
            Medium::Records(Format::Csv) => request.prune,
            _ => false,
        };
        Ok(Self { has_traces: true, needs_steps, ..Self::new(request, fields, "human")? })
    }

    /// Those of `rate`, which has the steps only on a page.
    pub fn rate(request: RateRequest) -> Result<Self, RequestError> {
        let RateRequest { strategy, constants, format, selection, show, running } = request;
        let fields = selection.of(&schema::RATE)?;
        let request = SolveRequest {
            strategy,
            constants,
            format,
            selection,
            show,
            running,
            brief: false,
            prune: false,
            words: false,
        };
        Self::new(request, fields, "explainer")
    }

    fn new(request: SolveRequest, fields: Fields, default: &'static str) -> Result<Self, RequestError> {
        let strategy = Script::or_default(request.strategy.as_ref(), default).compiled()?;
        let strategy = request.constants.applied_to(strategy)?;
        Ok(Self {
            filter: request.running.filter(&strategy)?,
            fields: fields.with_if("shown", !request.show.is_empty()),
            shown: Shown::new(&strategy, &request.show)?,
            palette: Palette::PLAIN,
            has_traces: false,
            needs_steps: request.format == Medium::Html,
            strategy,
            request,
        })
    }

    /// What a booklet needs of a puzzle, unless the filter leaves it out.
    #[cfg(feature = "pdf")]
    pub fn booklet_entry(
        &self,
        runner: &mut Runner<'_>,
        item: Item<'_>,
    ) -> (Option<sudocube_render::pdf::Entry>, Verdict) {
        on_board!(item.puzzle, |board| {
            let allowance = Allowance::start(self.request.running.limit.timeout);
            let report = self.request.running.rate(runner, board);
            let verdict = self.verdict(item, &report);
            let label = item.label();
            let entry = || {
                let drawings = item.puzzle.drawings();
                let token = allowance.for_drawing();
                let mut entry =
                    sudocube_render::pdf::Entry::until(board, Some(&report), label, drawings, &token);
                entry.rates_hardest_step = self.strategy.rates_by_hardest_step();
                entry.with_notes_of(item.puzzle)
            };
            ((!verdict.is_left_out).then(entry), verdict)
        })
    }

    fn verdict<B: Playable>(&self, item: Item<'_>, report: &Report<B>) -> Verdict {
        let verdict = Verdict::of(&self.strategy, report);
        if self.filter.as_ref().is_none_or(|filter| filter.holds_with_label(report, item.label())) {
            verdict
        } else {
            verdict.left_out()
        }
    }

    /// Whether the record of a puzzle with no solution says what may be at fault. That of `rate` stays quick.
    fn names_suspects(&self) -> bool {
        match self.request.format {
            Medium::Records(Format::Text) | Medium::Html => self.has_traces,
            Medium::Records(Format::Json) => self.has_traces && self.fields.has("suspects"),
            _ => false,
        }
    }

    fn page(&self) -> Page<'_> {
        Page { strategy: &self.strategy }
    }

    fn text<B: Playable>(
        &self,
        item: Item<'_>,
        board: &B,
        report: &Report<B>,
        suspects: Option<&Suspects>,
        figures: &[Figure<'_>],
        out: &mut Vec<u8>,
    ) {
        let faint = self.palette.faint;
        let label = item.label().map(printable);
        if self.has_traces {
            label.iter().for_each(|label| put!(out, "{faint}# {label}{faint:#}\n"));
            let write = if self.request.words { worded::run } else { trace::run };
            let detail = if self.request.brief { Detail::Brief } else { Detail::Full };
            put!(out, "{}", write(board, report, detail, self.palette));
            if let Some(suspects) = suspects {
                // On the line of the result, which is where a trace ends when it is read back.
                out.pop();
                put!(out, "; {}\n", printable(&suspects.to_string()));
            }
            Figure::end_line_with_names(figures, out);
        } else {
            line::whole_puzzle(board, out);
            put!(out, "  {}\n", trace::result(report, self.palette));
            Figure::end_line_with_names(figures, out);
            out.pop();
            label.iter().for_each(|label| put!(out, "  {faint}# {label}{faint:#}"));
        }
        out.push(b'\n');
    }

    fn run<B: Playable>(
        &self,
        runner: &mut Runner<'_>,
        item: Item<'_>,
        board: &B,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String> {
        let allowance = Allowance::start(self.request.running.limit.timeout);
        let mut report =
            if self.needs_steps { runner.solve(board) } else { self.request.running.rate(runner, board) };
        let verdict = self.verdict(item, &report);
        if verdict.is_left_out {
            return Ok(verdict);
        }
        let _explaining = if self.needs_steps { activity::begin(|| Activity::Explaining) } else { None };
        if self.request.format == Medium::Forum {
            put!(out, "{}\n", labelled_post(board, item.label(), report));
            return Ok(verdict);
        }
        let figures = self.shown.of(&report, item.label());
        if self.request.prune {
            let _pruning = activity::begin(|| Activity::Pruning);
            prune_report(board, &mut report);
        }
        let suspects = (matches!(report.outcome, Outcome::Contradiction) && self.names_suspects())
            .then(|| suspects_of_broken(position_of(item.puzzle), &allowance.within(&runner.deadline())));
        let Medium::Records(format) = self.request.format else {
            let drawings = item.puzzle.drawings();
            let mut unshown = suspects.as_ref();
            let slides = Slide::of_run(board, &report);
            let slides = slides.map(|slide| slide.drawn_with(drawings).with_suspects(unshown.take()));
            let is_whole =
                self.page().section(item.origin(), board.layout(), slides, &allowance.for_drawing(), out);
            return Ok(verdict.drawn(is_whole));
        };
        match format {
            Format::Text => self.text(item, board, &report, suspects.as_ref(), &figures, out),
            Format::Line => {
                line::run(board, &report, out);
                Figure::end_line(&figures, out);
                line::note_rules(board, out);
            }
            Format::Csv => csv::run(item.origin(), board, &report, &figures, out),
            Format::Json => {
                let run = match self.has_traces {
                    true => json::Run::traced(board, &report, &self.fields),
                    false => json::Run::new(&report),
                };
                let results = run.showing(&figures);
                match suspects.as_ref().map(json::Suspected::new) {
                    Some(suspected) => {
                        json::record(item.origin(), board, json::WithSuspects { results, suspected }, out)
                    }
                    None => json::record(item.origin(), board, results, out),
                }
            }
        }
        Ok(verdict)
    }
}

impl Job for Runs {
    type Worker<'a> = Runner<'a>;

    fn fields(&self) -> &Fields {
        &self.fields
    }

    fn worker(&self) -> Runner<'_> {
        self.request.running.runner(&self.strategy)
    }

    fn writes_lines(&self) -> bool {
        self.request.format == Medium::Records(Format::Line)
    }

    fn header(&self, out: &mut Vec<u8>) {
        match self.request.format {
            Medium::Records(Format::Csv) => csv::header(&self.shown.after(csv::RUN_COLUMNS), out),
            Medium::Html => self.page().header(out),
            _ => {}
        }
    }

    fn footer(&self) -> &str {
        if self.request.format == Medium::Html { html::FOOTER } else { "" }
    }

    fn puzzle(&self, runner: &mut Runner<'_>, item: Item<'_>, out: &mut Vec<u8>) -> Result<Verdict, String> {
        on_board!(item.puzzle, |board| self.run(runner, item, board, out))
    }

    fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        match self.request.format {
            _ if self.filter.is_some() => {}
            Medium::Records(format) => {
                format.unreadable(origin, &self.shown.after(csv::RUN_COLUMNS), message, out)
            }
            Medium::Html => self.page().unreadable(origin, message, out),
            _ => {}
        }
    }
}
