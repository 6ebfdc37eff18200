//! Disjoint information sets (Brouwer–Zimmermann): time grows with the answer, not the nullity.
//!
//! An information set is a set of moves whose presses determine the whole solution. Trying all
//! solutions with at most `t` presses in a set shows that any other has more than `t` there. Such
//! bounds add up over sets that share no move. The last set may have to borrow moves from earlier
//! ones, and its bound is lowered by all the presses that those could hold.

use super::Job;
use super::chunks::each_chunk;
use crate::algebra::{Echelon, Form, Vector};
use crate::error::Stopped;
use crate::random::Random;
use crate::simd::vectorised;

/// The most sets that are looked for.
const MOST_SETS: usize = 1 << 14;

struct Set {
    /// Fresh moves to choose from, and then the pivots of the quiet patterns.
    moves: Vec<u32>,
    /// The most presses that borrowed moves hold.
    borrowed: u64,
}

/// Raises the bound, and may find better solutions, until it is `margin` past the best count or the
/// budget is spent.
pub fn search(job: &Job, margin: u64, mut budget: f64) -> Result<(), Stopped> {
    let (rank, words) = (job.quiet.len() as f64, job.start.words().len() as f64);
    let add = 6.0 + 0.4 * words;
    let mut changing = job.start.scaled(0);
    for pattern in &job.quiet.rows {
        (job.poll)()?;
        changing.words_mut().iter_mut().zip(pattern.words()).for_each(|(any, word)| *any |= word);
    }
    let mut bound: u64 = job
        .start
        .nonzero()
        .filter(|&(index, _)| changing.get(index) == 0)
        .map(|(_, times)| u64::from(times))
        .sum();
    let mut fresh: Vec<u32> = changing.nonzero().map(|(index, _)| index as u32).collect();
    let mut random = Random::new(0);
    let mut sets: Vec<Set> = Vec::new();
    // Level 0 finds the sets. Each later level goes through them again.
    for level in 0.. {
        let solutions = (1..=level).fold(1.0, |count, taken| {
            let choices = if job.start.ring().is_binary() {
                rank + 1.0 - taken as f64
            } else {
                rank + taken as f64
            };
            count * choices.max(taken as f64) / taken as f64
        });
        let cost = rank * rank * (8.0 + rank / 500.0)
            + add * (rank + solutions + if level > 0 { rank * rank / 2.0 } else { 0.0 });
        for index in 0..if level == 0 { MOST_SETS } else { sets.len() } {
            job.best.raise(bound);
            if level == 0 && fresh.is_empty() {
                break;
            }
            let useful = level == 0 || sets[index].borrowed <= level;
            budget -= if useful { cost } else { level as f64 };
            if budget < 0.0 || bound >= job.best.count() + margin {
                return Ok(());
            } else if !useful {
                continue;
            }
            let form = match level {
                0 => {
                    let (set, form) = Set::draw(job, &mut fresh, &mut random)?;
                    sets.push(set);
                    form
                }
                _ => sets[index].form(job)?,
            };
            sets[index].enumerate(job, &form, level, cost)?;
            bound += u64::from(sets[index].borrowed <= level);
        }
    }
    Ok(())
}

impl Set {
    /// Takes moves from `fresh`, at random since neighbours tend to depend on each other.
    fn draw(
        job: &Job,
        fresh: &mut Vec<u32>,
        random: &mut Random,
    ) -> Result<(Self, Echelon), Stopped> {
        let (mut drawn, mut wanted) = (Vec::new(), job.quiet.len() + 12);
        loop {
            while drawn.len() < wanted && !fresh.is_empty() {
                drawn.push(fresh.swap_remove(random.below(fresh.len())));
            }
            let pivots = job.quiet.pivots.iter().map(|&pivot| pivot as u32);
            let mut set =
                Self { moves: drawn.iter().copied().chain(pivots).collect(), borrowed: 0 };
            let form = set.form(job)?;
            let own = form.pivots.partition_point(|&pivot| pivot < drawn.len());
            if own == form.len() || fresh.is_empty() || wanted > 16 * job.quiet.len() + 200 {
                set.borrowed =
                    (form.len() - own) as u64 * u64::from(job.start.ring().modulus() - 1);
                let unused = (0..drawn.len()).filter(|at| form.pivots.binary_search(at).is_err());
                fresh.extend(unused.map(|at| drawn[at]));
                return Ok((set, form));
            }
            wanted *= 2;
        }
    }

    /// The quiet patterns on the set's moves, reduced. Its pivots are the information set.
    fn form(&self, job: &Job) -> Result<Echelon, Stopped> {
        let rows = job.quiet.rows.iter().map(|row| (job.poll)().map(|()| row.gather(&self.moves)));
        Echelon::new(rows.collect::<Result<_, _>>()?, Form::Reduced, job.poll)
    }

    /// The vector that differs from `whole` by a quiet pattern and is `part` on the set's moves.
    fn lift(&self, job: &Job, part: &Vector, mut whole: Vector) -> Result<Vector, Stopped> {
        let (quiet, ring) = (job.quiet, whole.ring());
        for (row, &pivot) in quiet.pivots.iter().enumerate() {
            (job.poll)()?;
            let change =
                ring.add(part.get(part.len() - quiet.len() + row), ring.neg(whole.get(pivot)));
            whole.add_scaled(&quiet.rows[row], change / quiet.lead(row));
        }
        Ok(whole)
    }

    /// Offers every solution with at most `level` presses in the set.
    fn enumerate(&self, job: &Job, form: &Echelon, level: u64, cost: f64) -> Result<(), Stopped> {
        let mut part = job.start.gather(&self.moves);
        form.reduce(&mut part);
        let start = self.lift(job, &part, job.start.clone())?;
        let mut walk = Walk { job, units: Vec::new(), others: Echelon::default() };
        if level > 0 {
            for (row, pattern) in form.rows.iter().enumerate() {
                let pattern = self.lift(job, pattern, job.start.scaled(0))?;
                if form.lead(row) == 1 {
                    walk.units.push(pattern);
                } else {
                    walk.others.rows.push(pattern);
                    walk.others.pivots.push(self.moves[form.pivots[row]] as usize);
                }
            }
        }
        walk.finish(&start, 0, level)?;
        each_chunk(walk.units.len() as u64, cost, job.poll, &|_| {}, |first| {
            walk.press(&start, first as usize, level)
        })
    }
}

/// Adds patterns to a solution while presses are left to spend at their pivots.
struct Walk<'a> {
    job: &'a Job<'a>,
    /// Patterns with 1 at their pivot, where all other patterns and the start have 0.
    units: Vec<Vector>,
    /// Patterns whose pivot has no inverse, each with 0 at the pivots before its own.
    others: Echelon,
}

impl Walk<'_> {
    /// Spends at least one press at unit `first`, and none at those before it.
    fn press(&self, presses: &Vector, first: usize, left: u64) -> Result<(), Stopped> {
        (self.job.poll)()?;
        let (ring, mut presses) = (presses.ring(), presses.clone());
        for left in (0..left).rev().take(usize::from(ring.modulus()) - 1) {
            presses.add_scaled(&self.units[first], 1);
            self.finish(&presses, 0, left)?;
            if left == 1 && self.others.len() == 0 {
                // Nearly all the time goes here, on the last press.
                let mut sum = presses.clone();
                vectorised!(_ => for pattern in &self.units[first + 1..] {
                    sum.words_mut().iter_mut().zip(presses.words()).for_each(|(sum, word)| *sum = *word);
                    ring.add_scaled_inline(sum.words_mut(), pattern.words(), 1);
                    self.job.best.offer(&sum, ring.weight_inline(sum.words()));
                });
            } else if left > 0 {
                (first + 1..self.units.len())
                    .try_for_each(|next| self.press(&presses, next, left))?;
            }
        }
        Ok(())
    }

    /// Settles the other patterns from `row` on.
    fn finish(&self, presses: &Vector, row: usize, left: u64) -> Result<(), Stopped> {
        if row == self.others.len() {
            self.job.best.offer(presses, presses.weight());
            return Ok(());
        }
        (self.job.poll)()?;
        let (pattern, lead, mut presses) =
            (&self.others.rows[row], self.others.lead(row), presses.clone());
        let value = presses.get(self.others.pivots[row]);
        presses.sub_scaled(pattern, value / lead);
        for value in (value % lead..presses.ring().modulus())
            .step_by(lead.into())
            .map(u64::from)
            .take_while(|&value| value <= left)
        {
            self.finish(&presses, row + 1, left - value)?;
            presses.add_scaled(pattern, 1);
        }
        Ok(())
    }
}
