//! Threads over a stream, with bounded memory and results in order.
//!
//! Each thread in turn reads a chunk, works on it and, if it is next in line, writes what is ready. Chunks
//! grow while they are quick. One that turns out slow is split, and its rest goes back for any thread to take.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Long enough that locking and writing cost next to nothing, short enough that no thread is left waiting.
const CHUNK_TIME: Duration = Duration::from_millis(4);
const LARGEST_CHUNK: usize = 2048;
/// How many bytes of results may wait behind a slow item before the other threads wait too.
const MOST_WAITING: usize = 48 << 20;

/// A stream of items.
pub(crate) trait Source: Iterator<Item: Send> + Send {
    /// Whether the next item can be had at once. If not, the items so far must not wait for it.
    fn is_ready(&self) -> bool;
}

/// The results of some items in a row.
pub(crate) trait Part: Default + Send {
    /// Roughly the memory that it holds.
    fn bytes(&self) -> usize;
}

struct Shared<'a, S: Source, P, T, E> {
    /// Absent while a thread reads.
    source: Option<&'a mut S>,
    is_exhausted: bool,
    items_read: u64,
    /// By the number of their first item.
    handed_back: BTreeMap<u64, VecDeque<S::Item>>,
    /// Likewise, each with its count of items.
    waiting: BTreeMap<u64, (u64, P)>,
    waiting_bytes: usize,
    /// Absent while a thread writes.
    take: Option<T>,
    items_taken: u64,
    is_stopped: bool,
    error: Option<E>,
}

struct Pool<'a, S: Source, P, T, E> {
    shared: Mutex<Shared<'a, S, P, T, E>>,
    changed: Condvar,
}

/// Has `work` add each item's result to a part, on any thread, and hands the parts to `take` in order.
pub(crate) fn map_in_order<S: Source, W, P: Part, E: Send>(
    source: &mut S,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, S::Item, &mut P) + Sync,
    take: impl FnMut(P) -> Result<(), E> + Send,
) -> Result<(), E> {
    let shared = Shared {
        source: Some(source),
        is_exhausted: false,
        items_read: 0,
        handed_back: BTreeMap::new(),
        waiting: BTreeMap::new(),
        waiting_bytes: 0,
        take: Some(take),
        items_taken: 0,
        is_stopped: false,
        error: None,
    };
    let pool = Pool { shared: Mutex::new(shared), changed: Condvar::new() };
    let serve = || pool.serve(&mut worker(), &work);
    std::thread::scope(|scope| {
        // If the system has no more threads to give, fewer do the work.
        let _ =
            (1..threads).try_for_each(|_| std::thread::Builder::new().spawn_scoped(scope, serve).map(drop));
        serve();
    });
    pool.lock().error.take().map_or(Ok(()), Err)
}

impl<'a, S: Source, P, T, E> Pool<'a, S, P, T, E> {
    fn lock(&self) -> MutexGuard<'_, Shared<'a, S, P, T, E>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Source, P: Part, T: FnMut(P) -> Result<(), E>, E> Pool<'_, S, P, T, E> {
    fn serve<W>(&self, worker: &mut W, work: &impl Fn(&mut W, S::Item, &mut P)) {
        let _stopper = StopOnPanic(self);
        let (mut items, mut size) = (VecDeque::new(), 1);
        while let Some(first) = self.next_chunk(&mut items, size) {
            let (start, mut part, mut count) = (Instant::now(), P::default(), 0_usize);
            while let Some(item) = items.pop_front() {
                work(worker, item, &mut part);
                count += 1;
                if start.elapsed() > CHUNK_TIME {
                    break;
                }
            }
            size = if start.elapsed() < CHUNK_TIME / 2 {
                LARGEST_CHUNK.min(2 * size)
            } else {
                count.div_ceil(2)
            };
            self.deliver(first, count as u64, part, &mut items);
        }
    }

    /// Fills `items`, and returns the number of the first. `None` when all is done.
    fn next_chunk(&self, items: &mut VecDeque<S::Item>, size: usize) -> Option<u64> {
        let mut shared = self.lock();
        loop {
            if shared.is_stopped || shared.is_exhausted && shared.items_taken == shared.items_read {
                return None;
            }
            if let Some((first, mut rest)) = shared.handed_back.pop_first() {
                items.extend(rest.drain(..size.min(rest.len())));
                if !rest.is_empty() {
                    shared.handed_back.insert(first + items.len() as u64, rest);
                }
                return Some(first);
            }
            let may_read = !shared.is_exhausted && shared.waiting_bytes < MOST_WAITING;
            let Some(source) = shared.source.take_if(|_| may_read) else {
                shared = self.changed.wait(shared).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(shared);
            let mut is_exhausted = false;
            while !is_exhausted && (items.is_empty() || items.len() < size && source.is_ready()) {
                is_exhausted = source.next().map(|item| items.push_back(item)).is_none();
            }
            shared = self.lock();
            (shared.source, shared.is_exhausted) = (Some(source), is_exhausted);
            shared.items_read += items.len() as u64;
            self.changed.notify_all();
            if !items.is_empty() {
                return Some(shared.items_read - items.len() as u64);
            }
        }
    }

    fn deliver(&self, first: u64, count: u64, part: P, rest: &mut VecDeque<S::Item>) {
        let mut shared = self.lock();
        if !rest.is_empty() {
            shared.handed_back.insert(first + count, std::mem::take(rest));
        }
        shared.waiting_bytes += part.bytes();
        shared.waiting.insert(first, (count, part));
        if let Some(mut take) = shared.take.take() {
            while let (next, false) = (shared.items_taken, shared.is_stopped)
                && let Some((count, part)) = shared.waiting.remove(&next)
            {
                shared.waiting_bytes -= part.bytes();
                drop(shared);
                let taken = take(part);
                shared = self.lock();
                shared.items_taken += count;
                shared.is_stopped |= taken.is_err();
                shared.error = taken.err();
            }
            shared.take = Some(take);
        }
        self.changed.notify_all();
    }
}

/// Keeps the other threads from waiting for ever on one whose plugin has panicked.
struct StopOnPanic<'p, 'a, S: Source, P, T, E>(&'p Pool<'a, S, P, T, E>);

impl<S: Source, P, T, E> Drop for StopOnPanic<'_, '_, S, P, T, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().is_stopped = true;
            self.0.changed.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    impl Source for std::ops::Range<u32> {
        fn is_ready(&self) -> bool {
            true
        }
    }

    impl Part for Vec<u32> {
        fn bytes(&self) -> usize {
            4 * self.len()
        }
    }

    fn run(threads: usize, work: impl Fn(u32) + Sync) -> Vec<u32> {
        let mut all = Vec::new();
        let work = |(): &mut (), item, part: &mut Vec<u32>| {
            work(item);
            part.push(item);
        };
        let take = |part| {
            all.extend(part);
            Ok::<(), ()>(())
        };
        map_in_order(&mut (0..20_000), threads, || (), work, take).unwrap();
        all
    }

    #[test]
    fn order_is_kept_when_chunks_are_split() {
        for threads in [1, 2, 5] {
            let pause = |item| std::thread::sleep(CHUNK_TIME * u32::from(item % 3001 == 0));
            assert!(run(threads, pause).into_iter().eq(0..20_000));
        }
    }

    #[test]
    fn a_slow_item_does_not_idle_the_other_threads() {
        // The first item ends only once all the others have.
        let done = AtomicU32::new(0);
        let all = run(2, |item| {
            while item == 0 && done.load(Ordering::SeqCst) < 19_999 {
                std::thread::yield_now();
            }
            done.fetch_add(1, Ordering::SeqCst);
        });
        assert_eq!(all.len(), 20_000);
    }

    #[test]
    fn an_error_stops_the_stream() {
        let mut source = 0..u32::MAX;
        assert_eq!(map_in_order(&mut source, 2, || (), |(), _, _: &mut Vec<u32>| {}, |_| Err(7)), Err(7));
        assert!(source.start < u32::MAX);
    }
}
