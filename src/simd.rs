//! Run-time choice of vector instructions.

use fearless_simd::Level;

/// Compiles `$body` once for each vector level and runs the best that this processor has.
///
/// Whatever the body calls must be `#[inline(always)]` to gain from the level.
macro_rules! vectorised {
    ($simd:pat => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
}
pub(crate) use vectorised;

#[inline]
pub fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = forced::level() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
pub use forced::on_each_level;

#[cfg(test)]
mod forced {
    use super::Level;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::{LazyLock, Mutex};

    static FORCED: AtomicUsize = AtomicUsize::new(usize::MAX);
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let best = Level::new();
        let mut levels = vec![Level::fallback(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_avx2().and(best.as_sse4_2()).map(Level::Sse4_2));
            levels.extend(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
        }
        levels
    });

    pub fn level() -> Option<Level> {
        LEVELS.get(FORCED.load(Relaxed)).copied()
    }

    /// Runs `test` with all threads held to each level that this processor has.
    pub fn on_each_level(mut test: impl FnMut()) {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        for index in 0..LEVELS.len() {
            FORCED.store(index, Relaxed);
            test();
        }
        FORCED.store(usize::MAX, Relaxed);
    }
}
