//! What a thread is working on, for a shell that shows it while a puzzle takes long.
//!
//! Long work announces itself with [`begin`], which does nothing unless the thread is watched.

use std::cell::RefCell;
use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex, PoisonError};

thread_local! {
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

/// A piece of work that can take long. It displays as words that follow the name of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// A costly search for a step.
    Searching {
        /// The name that the step would bear.
        technique: &'static str,
        /// How many cells are not filled.
        empty_cells: usize,
        /// How many candidates are open.
        candidates: usize,
    },
    /// The exact solver's search.
    Counting,
    /// Dropping the steps of a trace that no later one needs.
    Pruning,
    /// Making the words or the pictures of steps.
    Explaining,
}

impl Display for Activity {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Searching { technique, empty_cells, candidates } => {
                write!(f, "trying {technique}, with {empty_cells} cells and {candidates} candidates left")
            }
            Self::Counting => f.write_str("searching for solutions"),
            Self::Pruning => f.write_str("pruning the trace"),
            Self::Explaining => f.write_str("writing out the steps"),
        }
    }
}

/// A view of one thread's activity. Its clones can be read from any thread.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Mutex<Option<Activity>>>);

impl Watch {
    /// Watches the calling thread from now on.
    pub fn this_thread() -> Self {
        let watch = Self::default();
        WATCH.set(Some(watch.clone()));
        watch
    }

    /// The innermost activity that has begun and not ended.
    pub fn current(&self) -> Option<Activity> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn replace(&self, activity: Option<Activity>) -> Option<Activity> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), activity)
    }
}

/// An activity that lasts until this is dropped. The one that it interrupted then goes on.
#[derive(Debug)]
#[must_use = "the activity ends when this is dropped"]
pub struct Ongoing {
    watch: Watch,
    interrupted: Option<Activity>,
}

impl Drop for Ongoing {
    fn drop(&mut self) {
        self.watch.replace(self.interrupted);
    }
}

/// Announces an activity of this thread. `describe` is called only if somebody watches.
pub fn begin(describe: impl FnOnce() -> Activity) -> Option<Ongoing> {
    let watch = WATCH.with_borrow(Option::clone)?;
    let interrupted = watch.replace(Some(describe()));
    Some(Ongoing { watch, interrupted })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_activity_goes_on() {
        assert!(begin(|| unreachable!("nobody watches yet")).is_none());
        let watch = Watch::this_thread();
        let outer = begin(|| Activity::Pruning);
        let inner = begin(|| Activity::Counting);
        assert_eq!(watch.current(), Some(Activity::Counting));
        drop(inner);
        assert_eq!(watch.current(), Some(Activity::Pruning));
        drop(outer);
        assert_eq!(watch.current(), None);
    }
}
