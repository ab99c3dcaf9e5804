//! The threads that a solver may add to those of its callers.

use std::{
    num::NonZero,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

/// A number of threads, which all the searches and builds of a solver share.
#[derive(Debug)]
pub struct Threads {
    count: usize,
    spare: AtomicUsize,
}

impl Threads {
    /// Threads beyond the cores would only wait their turn, and keep a slice from ending in time.
    pub fn new(count: NonZero<usize>) -> Self {
        let cores = || thread::available_parallelism().unwrap_or(count);
        let count = if count.get() > 1 { count.min(cores()) } else { count };
        Self { count: count.get(), spare: AtomicUsize::new(count.get() - 1) }
    }

    /// How many there are. A wasm has only its caller's.
    pub fn count(&self) -> usize {
        if cfg!(target_arch = "wasm32") { 1 } else { self.count }
    }

    /// Runs `work` on this thread and on each that is spare, and waits for all of them.
    pub fn broadcast(&self, work: &(dyn Fn() + Sync)) {
        let helpers = self.spare.swap(0, Relaxed);
        #[cfg(target_arch = "wasm32")]
        work();
        #[cfg(not(target_arch = "wasm32"))]
        thread::scope(|scope| {
            for _ in 0..helpers {
                // The share of a thread that cannot be started is left to the others.
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        self.spare.fetch_add(helpers, Relaxed);
    }
}

/// Locks a mutex. What these guard stays valid even if a holder has panicked.
#[inline]
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
