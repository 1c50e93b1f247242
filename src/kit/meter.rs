//! How far a long job has come, for whoever is watching from another thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Default)]
pub struct Meter {
    done: AtomicU64,
    total: AtomicU64,
}

impl Meter {
    pub fn set(&self, done: usize, total: usize) {
        self.done.store(done as u64, Relaxed);
        self.total.store(total as u64, Relaxed);
    }

    pub fn read(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }
}
