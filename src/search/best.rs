//! The best solution so far and the proven bound, shared between threads.

use crate::algebra::Vector;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Best {
    presses: Mutex<Vector>,
    count: AtomicU64,
    bound: AtomicU64,
    fraction: AtomicU32,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Best {
    pub fn new(presses: Vector) -> Self {
        Self {
            count: presses.weight().into(),
            presses: presses.into(),
            bound: 0.into(),
            fraction: 0.into(),
        }
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.count.load(Relaxed)
    }

    /// No solution that has yet to be offered has fewer presses than this.
    pub fn bound(&self) -> u64 {
        self.bound.load(Relaxed)
    }

    /// No solution at all has fewer presses than this.
    pub fn lower_bound(&self) -> u64 {
        self.bound().min(self.count())
    }

    pub fn raise(&self, bound: u64) {
        self.bound.fetch_max(bound, Relaxed);
    }

    pub fn presses(&self) -> Vector {
        lock(&self.presses).clone()
    }

    /// Keeps a solution of `count` presses if it is shorter, or as short and first in dictionary order.
    #[inline(always)]
    pub fn offer(&self, presses: &Vector, count: u64) {
        if count <= self.count() {
            self.keep(presses, count);
        }
    }

    #[cold]
    fn keep(&self, presses: &Vector, count: u64) {
        let mut kept = lock(&self.presses);
        if count < self.count() || count == self.count() && presses.precedes(&kept) {
            kept.words_mut().copy_from_slice(presses.words());
            self.count.store(count, Relaxed);
        }
    }

    pub fn fraction(&self) -> f64 {
        f32::from_bits(self.fraction.load(Relaxed)).into()
    }

    pub fn set_fraction(&self, fraction: f64) {
        self.fraction.store((fraction.clamp(0.0, 1.0) as f32).to_bits(), Relaxed);
    }
}
