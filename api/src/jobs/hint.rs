//! `hint`.

use std::sync::Arc;

use sudocube_dsl::{MatchCounter, Playable, Runner, Strategy};
use sudocube_formats::Puzzle;
use sudocube_formats::write::object;
use sudocube_render::html::{self, Page};
use sudocube_render::json::{Fields, schema};
use sudocube_render::text::{Palette, line};
use sudocube_render::{Format, Hint, Level, Medium, Origin, Slide, csv, json, put};

use super::allowance::Allowance;
use super::{Item, Job, Purpose, RuleList, Status, Verdict};
use crate::HintOptions;
use crate::any_hint::{AnyHint, hint_on_puzzle};
use crate::draft::suspects_of_broken;
use crate::requests::{HintRequest, Need, RequestError, Script, level_word};

const COLUMNS: &[&str] = &["technique", "effect", "text", "message"];

/// Gives a hint for each position.
#[derive(Debug)]
pub struct Hints {
    /// What is asked for.
    pub request: HintRequest,
    /// Its first step is the hint.
    pub strategy: Arc<Strategy>,
    /// Of text.
    pub palette: Palette,
    /// The puzzle that the positions started from.
    givens: Option<Puzzle>,
    fields: Fields,
    /// Under `--why`, one for each pattern that is asked.
    counters: Vec<MatchCounter>,
}

/// Adds the suspects to a hint on a position with no solution. A player is not told the digits that would do instead.
fn add_suspects<B: Playable>(runner: &Runner<'_>, hint: &mut Hint<B>) {
    let Some(message) = hint.message.as_mut().filter(|message| message.starts_with("no solution")) else {
        return;
    };
    let mut suspects = suspects_of_broken(hint.position.general().into_owned(), &runner.deadline());
    suspects.list.iter_mut().for_each(|suspect| suspect.instead = Default::default());
    put!(message, "; {suspects}");
    hint.suspects = Some(suspects);
}

impl Hints {
    /// For positions that are read with these further `rules`.
    pub fn new(request: HintRequest, rules: Option<&RuleList>) -> Result<Self, RequestError> {
        if request.words && request.level != Level::Step {
            let instead = Need::value("level", level_word(request.level));
            return Err(RequestError::unmet(&["words"], [Need::value("level", "step")], Some(instead)));
        }
        let fields = request.selection.of(&schema::HINT)?;
        let strategy = match (&request.strategy, &request.techniques[..]) {
            (_, []) if request.why => {
                return Err(RequestError::unmet(&["why"], [Need::option("techniques")], None));
            }
            (script, []) => Script::or_default(script.as_ref(), "human").compiled()?,
            (Some(script), calls) => Arc::new(script.compiled_for_calls(calls)?),
            (None, calls) => Arc::new(crate::techniques(calls)?),
        };
        let strategy = request.constants.applied_to(strategy)?;
        let counter =
            |call: &String| strategy.match_counter(call).map_err(|cause| RequestError::value("why", cause));
        let counters =
            request.techniques.iter().filter(|_| request.why).map(counter).collect::<Result<_, _>>()?;
        Ok(Self {
            counters,
            strategy,
            palette: Palette::PLAIN,
            givens: request.givens.as_ref().map(|givens| givens.read("givens", rules)).transpose()?,
            fields: if request.words { fields.with_words() } else { fields },
            request,
        })
    }

    /// The picture of a position's hint.
    pub fn slide(&self, runner: &mut Runner<'_>, item: Item<'_>) -> Result<(Slide, Verdict), String> {
        let allowance = Allowance::start(self.request.limit.timeout);
        let (slide, verdict) = match self.hint(runner, item.puzzle)? {
            AnyHint::Classic(hint) => self.picture(item, &hint),
            AnyHint::General(hint) => self.picture(item, &hint),
        };
        Ok((slide.until(&allowance.for_drawing()), verdict))
    }

    fn picture<B: Playable>(&self, item: Item<'_>, hint: &Hint<B>) -> (Slide, Verdict) {
        (hint.picture(self.request.level).drawn_with(item.puzzle.drawings()), self.verdict(hint))
    }

    fn hint(&self, runner: &mut Runner<'_>, puzzle: &Puzzle) -> Result<AnyHint, String> {
        if let Some(digit) = self.request.digit.filter(|&digit| digit > puzzle.rules().size().side() as u64) {
            return Err(format!("a {} has no digit {digit}", puzzle.rules().size()));
        }
        if self.givens.as_ref().is_some_and(|givens| givens.rules().size() != puzzle.rules().size()) {
            return Err("the givens are of another size".into());
        }
        let HintRequest { all, to_digit, one_step, .. } = self.request;
        let options = HintOptions { all, to_digit, one_step, givens: None };
        let mut hint = hint_on_puzzle(runner, puzzle, self.givens.as_ref(), &options);
        match &mut hint {
            AnyHint::Classic(hint) => add_suspects(runner, hint),
            AnyHint::General(hint) => add_suspects(runner, hint),
        }
        match &mut hint {
            AnyHint::Classic(hint) => self.count_matches(runner, hint),
            AnyHint::General(hint) => self.count_matches(runner, hint),
        }
        Ok(hint)
    }

    /// Counting has a time limit of its own, since a pattern that ran out of time is one to ask about.
    fn count_matches<B: Playable>(&self, runner: &Runner<'_>, hint: &mut Hint<B>) {
        let token = runner.deadline();
        hint.why = self.counters.iter().flat_map(|counter| counter.count(&hint.position, &token)).collect();
    }

    fn verdict<B: Playable>(&self, hint: &Hint<B>) -> Verdict {
        let verdict = match (hint.steps.is_empty(), hint.mistakes.is_empty()) {
            (false, _) => Verdict::new("with a hint", Status::Success),
            (true, true) => Verdict::new("with no hint", Status::Shortfall),
            (true, false) => Verdict::new("with a mistake", Status::Shortfall),
        };
        verdict.run_by(&self.strategy, hint.position.layout())
    }

    fn page(&self) -> Page<'_> {
        Page { strategy: &self.strategy }
    }

    fn write<B: Playable>(
        &self,
        item: Item<'_>,
        hint: &Hint<B>,
        allowance: &Allowance,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String> {
        let board = &hint.position;
        let Medium::Records(format) = self.request.format else {
            let drawings = item.puzzle.drawings();
            let slides = hint.slides(self.request.level).map(|slide| slide.drawn_with(drawings));
            let is_whole = self.page().section(
                item.origin(),
                hint.position.layout(),
                slides,
                &allowance.for_drawing(),
                out,
            );
            return Ok(self.verdict(hint).drawn(is_whole));
        };
        let no_step = hint.steps.is_empty().then(Default::default);
        let rows = hint.rows(self.request.level).chain(no_step);
        let message = hint.message.as_deref().unwrap_or_default();
        match format {
            Format::Text => {
                out.extend(hint.styled_text(self.request.level, self.request.words, self.palette).bytes())
            }
            Format::Json => {
                let results = json::hint(hint, self.request.level, &self.fields);
                // The field `puzzle` has all filled cells alike, so only this tells a save's entries from its givens.
                let save = item.puzzle.saved().map(|(givens, progress)| object(&givens, &progress));
                let rules = save.or_else(|| json::rules_record(board));
                json::record_with_rules(item.origin(), board, results, rules, out)
            }
            Format::Csv => rows.for_each(|[name, effect, text]| {
                csv::record(item.origin(), board, &[&name, &effect, &text, message], out);
            }),
            Format::Line => rows.for_each(|[name, effect, text]| {
                match (name.is_empty(), self.request.level) {
                    (true, _) => put!(out, "{board} none\n"),
                    (_, Level::Technique) => put!(out, "{board} {name}\n"),
                    (_, Level::Where) => put!(out, "{board} {name} {text}\n"),
                    (_, Level::Step) => put!(out, "{board} {name} {effect}\n"),
                }
                line::note_rules(board, out);
            }),
        }
        Ok(self.verdict(hint))
    }
}

impl Job for Hints {
    type Worker<'a> = Runner<'a>;

    const PURPOSE: Purpose = Purpose::Hinting;

    fn worker(&self) -> Runner<'_> {
        self.strategy
            .runner()
            .timeout(self.request.limit.timeout)
            .hint_bits(self.request.digit.map_or(u16::MAX, |digit| 1 << (digit - 1)))
    }

    fn fields(&self) -> &Fields {
        &self.fields
    }

    fn writes_lines(&self) -> bool {
        self.request.format == Medium::Records(Format::Line)
    }

    fn header(&self, out: &mut Vec<u8>) {
        match self.request.format {
            Medium::Records(Format::Csv) => csv::header(COLUMNS, out),
            Medium::Html => self.page().header(out),
            _ => {}
        }
    }

    fn footer(&self) -> &str {
        if self.request.format == Medium::Html { html::FOOTER } else { "" }
    }

    fn puzzle(&self, runner: &mut Runner<'_>, item: Item<'_>, out: &mut Vec<u8>) -> Result<Verdict, String> {
        let allowance = Allowance::start(self.request.limit.timeout);
        match self.hint(runner, item.puzzle)? {
            AnyHint::Classic(hint) => self.write(item, &hint, &allowance, out),
            AnyHint::General(hint) => self.write(item, &hint, &allowance, out),
        }
    }

    fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        match self.request.format {
            Medium::Records(format) => format.unreadable(origin, COLUMNS, message, out),
            Medium::Html => self.page().unreadable(origin, message, out),
            _ => {}
        }
    }
}
