//! Shares numbered pieces of work among threads.

use crate::error::{Poll, Stopped};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The cost below which waking threads does not pay.
const PARALLEL_COST: f64 = 4e5;

/// Is told what fraction of a job is done.
pub type Report<'a> = &'a (dyn Fn(f64) + Sync);

/// Runs `work` on each number below `chunks`, polling between them. `cost` is that of them all.
pub fn each_chunk(
    chunks: u64,
    cost: f64,
    poll: Poll,
    report: Report,
    work: impl Fn(u64) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    use rayon::prelude::*;
    if chunks == 1 {
        return work(0);
    }
    let next = AtomicU64::new(0);
    let worker = || loop {
        let chunk = next.fetch_add(1, Relaxed);
        if chunk >= chunks {
            return Ok(());
        }
        report(chunk as f64 / chunks as f64);
        poll().and_then(|()| work(chunk)).inspect_err(|_| next.store(chunks, Relaxed))?;
    };
    if cost < PARALLEL_COST {
        return worker();
    }
    (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| worker())
}
