//! A trace for a page that asks for each slide as it shows it, so that no trace is too long.

use std::cell::RefCell;

use sudocube_core::Token;
use sudocube_dsl::{Outcome, Playable};
use sudocube_formats::{Puzzle, on_board};
use sudocube_render::html::{self, Page};
use sudocube_render::{Origin, PlannedSlide};

use super::{Failure, FailureKind};
use crate::draft::{position_of, suspects_of_broken};
use crate::jobs::run::Runs;
use crate::jobs::{Argument, Job, Purpose};
use crate::requests::request;

request! {
    /// Which slide of the last outline is asked for.
    pub struct SlideRequest {
        /// Its step. The start is 0, and the end follows the last step
        #[option(default = Some("0"), range = 0..=u32::MAX as u64)]
        pub step: u64,
        /// How many slides after that of the step it comes, if it is under an assumption
        #[option(default = Some("0"), range = 0..=u32::MAX as u64)]
        pub inner: u64,
    }
}

/// Draws a slide of the run that it owns.
type Drawer = Box<dyn Fn(&SlideRequest) -> Option<String>>;

thread_local! {
    static LAST_RUN: RefCell<Option<Drawer>> = const { RefCell::new(None) };
}

/// The page of `solve -f html`, with only its first slide drawn and the others listed. The run is kept for [`slide`].
pub(super) fn outline(runs: &Runs, text: &[u8], token: &Token) -> Result<String, Failure> {
    LAST_RUN.set(None);
    let puzzle = Argument::only(text).unpack(None, Purpose::Solving);
    let puzzle = puzzle.map_err(|cause| Failure::new(FailureKind::Puzzle, cause))?;
    let (page, drawer) = on_board!(puzzle, |board| run(runs, &puzzle, board, token));
    LAST_RUN.set(Some(drawer));
    Ok(page)
}

fn run<B: Playable + 'static>(runs: &Runs, puzzle: &Puzzle, board: &B, token: &Token) -> (String, Drawer) {
    let mut runner = runs.worker().token(token);
    let report = runner.solve(board);
    let suspects = matches!(report.outcome, Outcome::Contradiction)
        .then(|| suspects_of_broken(position_of(puzzle), &runner.deadline()));
    let drawings = puzzle.drawings().cloned();

    let page = Page { strategy: &runs.strategy };
    let mut out = Vec::new();
    page.header(&mut out);
    {
        let mut plans = PlannedSlide::of_run(board, &report).flatten();
        let start = plans.next().expect("a run has a start").make();
        let start = start.drawn_with(drawings.as_ref()).with_suspects(suspects.as_ref());
        page.outline(Origin::CALLER, board.layout(), &start, plans.map(|plan| plan.listing), &mut out);
    }
    out.extend(html::FOOTER.bytes());

    let board = board.clone();
    let timeout = runs.request.running.limit.timeout;
    let drawer = move |request: &SlideRequest| {
        let mut group = PlannedSlide::of_run(&board, &report).nth(request.step as usize)?;
        let slide = group.nth(request.inner as usize)?.make().drawn_with(drawings.as_ref());
        Some(html::lone_slide(&slide.until(&Token::NEVER.within(timeout))))
    };
    (String::from_utf8(out).expect("renderers write UTF-8"), Box::new(drawer))
}

/// A slide that the last [`outline`] has only listed.
pub(super) fn slide(request: &SlideRequest) -> Result<String, Failure> {
    LAST_RUN
        .with_borrow(|drawer| drawer.as_ref()?(request))
        .ok_or_else(|| Failure::new(FailureKind::Value, "the last outline has no such slide"))
}
