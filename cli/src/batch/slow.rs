//! A line on the terminal that says what a slow puzzle is doing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use sudocube_api::jobs::Watch;
use sudocube_render::Origin;

/// A puzzle that has taken this long is slow.
const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);

/// Watches the threads of a batch, until it is dropped.
pub(super) struct SlowLine(Arc<Mutex<Shown>>);

struct Shown {
    display: MultiProgress,
    /// Absent while no puzzle is slow.
    line: Option<ProgressBar>,
    workers: Vec<Arc<Worker>>,
}

/// One thread of a batch, as the line sees it.
pub(super) struct Worker {
    watch: Watch,
    /// The puzzle that it works on, and since when.
    puzzle: Mutex<Option<(Origin<'static>, Instant)>>,
}

impl SlowLine {
    pub fn start(display: MultiProgress) -> Self {
        let shown = Arc::new(Mutex::new(Shown { display, line: None, workers: Vec::new() }));
        let weak = Arc::downgrade(&shown);
        // If the system has no thread to give, the batch runs without the line.
        let _ = thread::Builder::new().spawn(move || keep_refreshing(&weak));
        Self(shown)
    }

    /// Watches the calling thread too.
    pub fn add_this_thread(&self) -> Arc<Worker> {
        let worker = Arc::new(Worker { watch: Watch::this_thread(), puzzle: Mutex::new(None) });
        lock(&self.0).workers.push(worker.clone());
        worker
    }
}

impl Drop for SlowLine {
    fn drop(&mut self) {
        let mut shown = lock(&self.0);
        shown.workers.clear();
        shown.refresh();
    }
}

fn keep_refreshing(shown: &Weak<Mutex<Shown>>) {
    while let Some(shown) = shown.upgrade() {
        lock(&shown).refresh();
        thread::sleep(REFRESH);
    }
}

impl Shown {
    /// Shows the puzzle that has taken longest, since the output waits for that one.
    fn refresh(&mut self) {
        match self.workers.iter().filter_map(|worker| worker.status()).max() {
            Some((_, status)) => {
                let style = || ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
                let new = || self.display.add(ProgressBar::no_length().with_style(style()));
                self.line.get_or_insert_with(new).set_message(status);
            }
            None => self.line.take().iter().for_each(ProgressBar::finish_and_clear),
        }
    }
}

impl Worker {
    /// Does the `work` on a puzzle.
    pub fn work_on<T>(&self, puzzle: Origin<'static>, work: impl FnOnce() -> T) -> T {
        *lock(&self.puzzle) = Some((puzzle, Instant::now()));
        let result = work();
        *lock(&self.puzzle) = None;
        result
    }

    /// If its puzzle is slow, how long that has taken and what to say of it.
    fn status(&self) -> Option<(Duration, String)> {
        let (puzzle, start) = (*lock(&self.puzzle))?;
        let time = Some(start.elapsed()).filter(|&time| time >= PATIENCE)?;
        let activity = self.watch.current().map_or("working".into(), |activity| activity.to_string());
        Some((time, format!("{puzzle}, {} s: {activity}", time.as_secs())))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use indicatif::ProgressDrawTarget;

    use super::*;

    #[test]
    fn the_line_names_the_slowest_puzzle_and_goes_with_it() {
        let slow_line = SlowLine::start(MultiProgress::with_draw_target(ProgressDrawTarget::hidden()));
        let text = || {
            let mut shown = lock(&slow_line.0);
            shown.refresh();
            shown.line.as_ref().map(ProgressBar::message)
        };
        let workers = [(3, 5), (4, 3600)].map(|(line, seconds)| {
            let worker = slow_line.add_this_thread();
            let start = Instant::now() + Duration::from_secs(seconds) - Duration::from_secs(10);
            *lock(&worker.puzzle) = Some((Origin { name: "hard.txt", line, ..Origin::CALLER }, start));
            worker
        });
        assert!(text().is_some_and(|text| text.starts_with("hard.txt:3, ") && text.ends_with(" s: working")));
        *lock(&workers[0].puzzle) = None;
        assert_eq!(text(), None);
    }
}
