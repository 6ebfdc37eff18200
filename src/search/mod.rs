//! From one solution and the quiet patterns to the fewest presses.
//!
//! The quiet patterns fall into independent parts. Each part has an exact method, chosen by estimated
//! cost. While that cost is far above the effort spent so far, cheap methods go first with a growing
//! budget: they prove lightly scrambled boards, and leave a good answer should time run out.
//!
//! Costs and budgets are estimated nanoseconds, never measured ones, and of equally short solutions
//! the first in dictionary order is kept. So a proven answer does not depend on threads or timing.

mod best;
mod choose;
mod chunks;
mod columns;
mod gray;
mod improve;
mod information_sets;
mod lines;
mod lists;
mod parts;
mod split;
pub mod table;
mod transform;

use crate::algebra::{Echelon, Vector};
use crate::error::{Poll, Stopped};
use best::Best;
use choose::Method;
use parts::Part;
pub use parts::Parts;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The cost up to which an exact method runs at once.
const AT_ONCE: f64 = 4e6;
/// How many times a round's budget an exact method may cost, to be run in that round.
const PATIENCE: f64 = 32.0;

/// What is known of where the moves lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    None,
    /// A full rectangle of this width, with a stencil.
    Stencil {
        width: usize,
    },
    /// A plain grid of this width. Its answer must be the first of the shortest in dictionary order.
    Plain {
        width: usize,
    },
    /// A full rectangle of this width, with the `row-column` pattern and no `?`.
    Lines {
        width: usize,
    },
}

/// One part of one board: the solutions are `start` plus any combination of `quiet`.
struct Job<'a> {
    /// In reduced form, so that dictionary order on choices of rows is that on solutions.
    quiet: &'a Echelon,
    /// The first solution in dictionary order.
    start: &'a Vector,
    best: &'a Best,
    poll: Poll<'a>,
}

/// A search, which may be looked at from other threads while it runs.
pub struct Search<'a> {
    parts: &'a Parts,
    /// The presses that no quiet pattern changes, and their number.
    fixed: (Vector, u64),
    /// The start and the best so far of each part.
    states: Vec<(Vector, Best)>,
    /// The count and the bound of everything but the `current` part.
    others: [AtomicU64; 2],
    current: AtomicU64,
}

impl<'a> Search<'a> {
    pub fn new(parts: &'a Parts, mut solution: Vector) -> Self {
        let states: Vec<_> = (parts.iter())
            .map(|part| {
                let mut start = part.take(&mut solution);
                let best = Best::new(start.clone());
                part.quiet.reduce(&mut start);
                best.offer(&start, start.weight());
                (start, best)
            })
            .collect();
        let fixed = solution.weight();
        let count = fixed + states.iter().skip(1).map(|(_, best)| best.count()).sum::<u64>();
        Self {
            parts,
            fixed: (solution, fixed),
            states,
            others: [count.into(), fixed.into()],
            current: 0.into(),
        }
    }

    /// The best count so far and the proven bound, in constant time.
    pub fn standing(&self) -> (u64, u64) {
        let best = &self.states[self.current.load(Relaxed) as usize].1;
        (
            self.others[0].load(Relaxed) + best.count(),
            self.others[1].load(Relaxed) + best.lower_bound(),
        )
    }

    /// How much of the exact method in hand is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.states[self.current.load(Relaxed) as usize].1.fraction()
    }

    pub fn presses(&self) -> Vector {
        let mut presses = self.fixed.0.clone();
        self.parts
            .iter()
            .zip(&self.states)
            .for_each(|(part, (_, best))| part.put(best.presses(), &mut presses));
        presses
    }

    /// Searches until every part is proven, or until stopped.
    pub fn run(&self, poll: Poll) -> Result<(), Stopped> {
        let mut open: Vec<(usize, Option<Method>)> =
            (0..self.states.len()).map(|index| (index, None)).collect();
        let mut budget = AT_ONCE / PATIENCE;
        while !open.is_empty() {
            let mut still_open = Vec::new();
            for (index, method) in open {
                self.turn_to(index);
                let (part, (start, best)) = (&self.parts[index], &self.states[index]);
                let job = Job { quiet: &part.quiet, start, best, poll };
                let mut method = match method {
                    Some(method) => method,
                    None => Method::choose(part, &job)?,
                };
                if !round(part, &job, &mut method, budget)? {
                    still_open.push((index, Some(method)));
                }
            }
            (open, budget) = (still_open, budget * 4.0);
        }
        Ok(())
    }

    fn turn_to(&self, index: usize) {
        let ((count, bound), best) = (self.standing(), &self.states[index].1);
        self.others[0].store(count - best.count(), Relaxed);
        self.others[1].store(bound - best.lower_bound(), Relaxed);
        self.current.store(index as u64, Relaxed);
    }
}

/// Spends about `budget` on a part, and says whether it is now proven.
fn round(part: &Part, job: &Job, method: &mut Method, budget: f64) -> Result<bool, Stopped> {
    // To be sure of the first of the shortest, equally short solutions must be ruled out too.
    let margin = u64::from(matches!(part.geometry, Geometry::Plain { .. }));
    let proven = || job.best.count() == 0 || job.best.bound() >= job.best.count() + margin;
    if !proven() && method.cost() <= budget * PATIENCE {
        if method.run(part, job)? {
            job.best.raise(job.best.count() + margin);
        } else {
            *method = Method::None;
        }
    }
    if !proven() {
        information_sets::search(job, margin, budget / 2.0)?;
    }
    if !proven() {
        improve::search(part, job, budget)?;
    }
    Ok(proven())
}

#[cfg(test)]
mod tests;
