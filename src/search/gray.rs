//! Tries every solution, each one vector addition from the last. Any number of states.
//!
//! The multiples of the quiet patterns count like an odometer. Whichever wheel turns, with all the
//! wheels after it falling back to 0, the presses change by a fixed vector.

use super::Job;
use super::chunks::each_chunk;
use crate::algebra::{Echelon, Vector};
use crate::error::Stopped;
use crate::simd::vectorised;
use smallvec::SmallVec;

/// Words added between polls.
const CHUNK_WORDS: f64 = 262_144.0;

pub fn cost(quiet: &Echelon) -> f64 {
    quiet.combinations() * (6.0 + 0.4 * quiet.rows[0].words().len() as f64)
}

pub fn search(job: &Job) -> Result<(), Stopped> {
    let (rows, ring) = (&job.quiet.rows, job.start.ring());
    let orders: SmallVec<[u8; 16]> = job.quiet.orders().collect();
    // The last wheels turn within a chunk, and the others number the chunks.
    let (mut steps, mut fallback) = (Vec::new(), Vector::zeros(ring, job.start.len()));
    let mut words = (job.start.words().len() + 8) as f64;
    for (row, &order) in rows.iter().zip(&orders).rev() {
        words *= f64::from(order);
        if words > CHUNK_WORDS && !steps.is_empty() {
            break;
        }
        let mut step = fallback.clone();
        step.add_scaled(row, 1);
        steps.push((order, step));
        fallback.sub_scaled(row, order - 1);
    }
    let outer = &orders[..orders.len() - steps.len()];
    let chunks = outer.iter().fold(1u64, |chunks, &order| chunks.saturating_mul(order.into()));
    each_chunk(
        chunks,
        cost(job.quiet),
        job.poll,
        &|fraction| job.best.set_fraction(fraction),
        |mut chunk| {
            let mut presses = job.start.clone();
            for (row, &order) in rows.iter().zip(outer) {
                presses.add_scaled(row, (chunk % u64::from(order)) as u8);
                chunk /= u64::from(order);
            }
            let mut wheels = [0; 32];
            vectorised!(_ => loop {
                job.best.offer(&presses, ring.weight_inline(presses.words()));
                let turn = |(wheel, (order, _)): (&mut u8, &(u8, Vector))| {
                    *wheel = if *wheel + 1 == *order { 0 } else { *wheel + 1 };
                    *wheel != 0
                };
                let Some(wheel) = wheels.iter_mut().zip(&steps).position(turn) else { return Ok(()) };
                ring.add_scaled_inline(presses.words_mut(), steps[wheel].1.words(), 1);
            })
        },
    )
}
