//! Runs climbs on all threads, and takes their finds in order until there are enough.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};

use super::Options;
use super::climb::{Climb, Climbs, Ending, Watch};
use super::order::{Find, Order};
use super::print::Printer;
use crate::batch::pool::{self, Part};
use crate::error::{Failure, Result, say};

/// Without `--max-time`, how long to go without a find. Not every filter that cannot hold is seen through.
const LONGEST_DROUGHT: Duration = Duration::from_secs(60);

/// The finds of some climbs in a row.
#[derive(Default)]
struct Haul {
    finds: Vec<Find>,
    /// Whether the last climb was cut short. Later finds are dropped, so that a seed's puzzles always keep their order.
    is_cut_short: bool,
}

impl Part for Haul {
    fn bytes(&self) -> usize {
        (self.finds.len() + 1) * 4 * size_of::<Find>()
    }
}

/// Why the search ends.
enum Stop {
    Enough,
    OutOfTime,
    Drought,
    Failed(Failure),
}

struct Tally<'a, 'p> {
    printer: &'a mut Printer<'p>,
    wanted: u64,
    /// Hashes of the puzzles so far. A collision only passes over a puzzle.
    seen: HashSet<u64>,
    last_find: Instant,
    ends_in_drought: bool,
    bar: ProgressBar,
}

/// Prints the puzzles as they are found, and returns whether there were enough.
pub(super) fn run(options: &Options, order: &Order, seed: u64, printer: &mut Printer<'_>) -> Result<bool> {
    let start = Instant::now();
    let deadline = options.max_time.and_then(|time| start.checked_add(time));
    let watch = &Watch { deadline, is_over: false.into(), tries: 0.into() };
    let mut tally = Tally {
        printer,
        wanted: options.count,
        seen: HashSet::new(),
        last_find: start,
        ends_in_drought: options.max_time.is_none(),
        bar: progress_bar(options),
    };
    let climb = |(): &mut (), climb: Climb, haul: &mut Haul| match climb.run(order, watch) {
        Ending::Found(find) if !haul.is_cut_short => haul.finds.push(*find),
        Ending::Found(_) | Ending::Missed => {}
        Ending::CutShort => haul.is_cut_short = true,
    };
    let take = |haul| {
        tally.bar.set_message(format!("{} tried", HumanCount(watch.tries.load(Ordering::Relaxed))));
        let taken =
            order.unsound.get().map_or_else(|| tally.take(haul), |it| Err(Stop::Failed(Failure::new(it))));
        taken.inspect_err(|_| watch.is_over.store(true, Ordering::Relaxed))
    };
    let stop =
        pool::map_in_order(&mut Climbs::new(seed), options.delivery.thread_count(), || (), climb, take);
    tally.bar.finish_and_clear();

    let (found, wanted) = (HumanCount(tally.found()), HumanCount(options.count));
    let (tries, seconds) = (HumanCount(watch.tries.load(Ordering::Relaxed)), start.elapsed().as_secs_f64());
    let advice = match stop {
        Err(Stop::Failed(failure)) => return Err(failure),
        Err(Stop::OutOfTime) => "--max-time is up",
        Err(Stop::Drought) => "a minute passed without a find; --max-time allows longer",
        Ok(()) | Err(Stop::Enough) => {
            if !options.delivery.quiet && options.count > 1 {
                say(format_args!(
                    "{found} puzzles in {seconds:.2} s, {}; {tries} tried",
                    rate(options.count, seconds)
                ));
            }
            return Ok(true);
        }
    };
    say(format_args!(
        "gave up with {found} of {wanted} puzzles after {seconds:.1} s and {tries} tries: {advice}"
    ));
    Ok(false)
}

impl Tally<'_, '_> {
    fn found(&self) -> u64 {
        self.seen.len() as u64
    }

    fn take(&mut self, haul: Haul) -> std::result::Result<(), Stop> {
        let hash = |find: &Find| BuildHasherDefault::<DefaultHasher>::new().hash_one(&find.puzzle);
        let missing = usize::try_from(self.wanted - self.found()).unwrap_or(usize::MAX);
        let finds: Vec<Find> =
            haul.finds.into_iter().filter(|find| self.seen.insert(hash(find))).take(missing).collect();
        if !finds.is_empty() {
            self.printer.print(finds, &self.bar).map_err(Stop::Failed)?;
            self.bar.set_position(self.found());
            self.last_find = Instant::now();
        }
        if self.found() == self.wanted {
            Err(Stop::Enough)
        } else if haul.is_cut_short {
            Err(Stop::OutOfTime)
        } else if self.ends_in_drought && self.last_find.elapsed() > LONGEST_DROUGHT {
            Err(Stop::Drought)
        } else {
            Ok(())
        }
    }
}

fn progress_bar(options: &Options) -> ProgressBar {
    if options.delivery.quiet || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let finds = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = out.write_str(&rate(state.pos(), state.elapsed().as_secs_f64()));
    };
    let style =
        ProgressStyle::with_template("{human_pos} of {human_len} found, {rate}; {msg}  {wide_bar} {elapsed}");
    let bar = ProgressBar::new(options.count)
        .with_style(style.expect("the template is valid").with_key("rate", finds));
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}

fn rate(finds: u64, seconds: f64) -> String {
    match finds as f64 / seconds {
        _ if finds == 0 => "none yet".into(),
        rate @ 1.0.. => format!("{} a second", HumanCount(rate.round() as u64)),
        rate => format!("one in {:.1} s", rate.recip()),
    }
}
