//! The parity split, for grids with two states: about 2^(d/2) steps for nullity d.
//!
//! Sort the moves into four classes by the parity of row and column. On plus-pattern grids each class
//! takes only about 2^(d/2) values, and any two classes all but determine the solution. So list the
//! lightest values of each class, and look for a solution by its two lightest classes.
//!
//! If their excesses are `a ≤ b`, the other two are at least `b`, so the solution's is at least its
//! *level* `a + 3b`. Pairs are tried by rising level, which is then a proven bound. A pair can match
//! the best so far only if one of the other classes is very light too, and a table look-up rejects
//! nearly all pairs without counting their presses.
//!
//! Nothing rests on the structure: the ranks are measured, and where two classes leave bits of the
//! choice open, every setting of them is tried.

use super::Job;
use super::chunks::each_chunk;
use super::columns::Columns;
use super::lists::{COMPLETE, List};
use super::transform::Transform;
use crate::algebra::Ring;
use crate::error::Stopped;
use crate::simd::vectorised;
use std::ops::BitXor;

/// Values of the heavier class in one piece of work.
const BATCH: usize = 1024;
/// The most bits of the choice that two classes may leave open.
const MOST_OPEN: usize = 8;

pub struct Split {
    /// The presses of each class, as a function of its value.
    classes: Vec<Transform>,
    /// Each quiet pattern's share of a solution.
    patterns: Vec<Point>,
    cost: f64,
}

/// A choice of quiet patterns, and the value that it gives each class.
#[derive(Clone, Copy, Default)]
struct Point {
    choice: u128,
    values: [u64; 4],
}

impl BitXor for Point {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self {
            choice: self.choice ^ other.choice,
            values: std::array::from_fn(|class| self.values[class] ^ other.values[class]),
        }
    }
}

/// The way from the values of a lighter and a heavier class back to whole solutions.
struct Pair {
    /// The two classes, then the other two.
    classes: [usize; 4],
    /// For each of the two, for each byte of its value, that byte's share of the solution.
    lifts: [Vec<[Point; 256]>; 2],
    /// Every solution in which both are 0.
    open: Vec<Point>,
}

/// Reduces `items` to a basis by their keys, in which each lowest bit is in one key alone. Returns it
/// and the items whose keys vanished.
fn eliminate(items: &[Point], key: impl Fn(&Point) -> u128) -> (Vec<Point>, Vec<Point>) {
    let (mut basis, mut vanished) = (Vec::<Point>::new(), Vec::new());
    let meets = |point: &Point, pivot: &Point| key(point) >> key(pivot).trailing_zeros() & 1 == 1;
    for &item in items {
        let item = basis
            .iter()
            .fold(item, |item, pivot| if meets(&item, pivot) { item ^ *pivot } else { item });
        if key(&item) == 0 {
            vanished.push(item);
        } else {
            basis
                .iter_mut()
                .filter(|pivot| meets(pivot, &item))
                .for_each(|pivot| *pivot = *pivot ^ item);
            basis.push(item);
        }
    }
    (basis, vanished)
}

fn pair_key(first: usize, second: usize) -> impl Fn(&Point) -> u128 + Copy {
    move |point| u128::from(point.values[first]) | u128::from(point.values[second]) << 64
}

fn span(points: &[Point]) -> Vec<Point> {
    let mut span = vec![Point::default()];
    points
        .iter()
        .for_each(|&point| (0..span.len()).for_each(|index| span.push(span[index] ^ point)));
    span
}

/// A basis for the masks, and each mask as a combination of it. `None` past 63 dimensions.
fn compress(columns: &Columns) -> Option<(Vec<u128>, Columns)> {
    let (mut basis, mut votes) = (Vec::<u128>::new(), Vec::new());
    for &(mut mask, vote) in &columns.votes {
        let mut combination = 0;
        for (bit, &pivot) in basis.iter().enumerate() {
            let meets = mask & pivot & pivot.wrapping_neg() != 0;
            mask ^= if meets { pivot } else { 0 };
            combination |= u128::from(meets) << bit;
        }
        if mask != 0 {
            combination |= 1 << basis.len();
            basis.push(mask);
            (basis.len() < 64).then_some(())?;
        }
        votes.push((combination, vote));
    }
    Some((basis.clone(), Columns { bits: basis.len(), moves: columns.moves, votes }))
}

impl Split {
    /// `None` if the four classes lack the structure.
    pub fn new(columns: &[Columns]) -> Option<Self> {
        let bits = columns[0].bits;
        let mut patterns: Vec<_> =
            (0..bits).map(|bit| Point { choice: 1 << bit, values: [0; 4] }).collect();
        let mut classes = Vec::new();
        for (class, columns) in columns.iter().enumerate() {
            let (basis, columns) = compress(columns)?;
            for (pattern, point) in patterns.iter_mut().enumerate() {
                point.values[class] = basis
                    .iter()
                    .rev()
                    .fold(0, |value, mask| value << 1 | (mask >> pattern & 1) as u64);
            }
            classes.push(Transform::new(&columns)?);
        }
        let mut cost = 3e5 + classes.iter().map(Transform::cost).sum::<f64>();
        for (first, second) in
            (0..4).flat_map(|first| (0..first).map(move |second| (first, second)))
        {
            let open = eliminate(&patterns, pair_key(first, second)).1.len();
            (open <= MOST_OPEN).then_some(())?;
            let doublings =
                (classes[first].bits() + classes[second].bits() + open).saturating_sub(bits / 2);
            cost += 0.2 * (1u128 << doublings.min(127)) as f64;
        }
        Some(Self { classes, patterns, cost })
    }

    pub fn cost(&self) -> f64 {
        self.cost
    }

    fn pair(&self, lighter: usize, heavier: usize) -> Pair {
        let key = pair_key(lighter, heavier);
        let (basis, open) = eliminate(&self.patterns, key);
        let mut by_bit = [Point::default(); 128];
        basis.iter().for_each(|point| by_bit[key(point).trailing_zeros() as usize] = *point);
        let lift = |class: usize, at: usize| -> Vec<[Point; 256]> {
            let bytes = by_bit[at..].chunks(8).take(self.classes[class].bits().div_ceil(8));
            bytes.filter_map(|bits| span(bits).try_into().ok()).collect()
        };
        let mut others = (0..4).filter(|&class| class != lighter && class != heavier);
        let classes = [lighter, heavier, others.next().unwrap_or(0), others.next().unwrap_or(0)];
        Pair { classes, lifts: [lift(lighter, 0), lift(heavier, 64)], open: span(&open) }
    }

    /// Offers the first of the shortest solutions, unless lists of `most_room` values are too short
    /// to prove it, when it returns false.
    pub fn search(&self, job: &Job, most_room: usize) -> Result<bool, Stopped> {
        let pairs: Vec<_> =
            (0..16).filter(|at| at / 4 != at % 4).map(|at| self.pair(at / 4, at % 4)).collect();
        let mean: i64 = self.classes.iter().map(|class| class.mean() as i64).sum();
        let listing = self.classes.iter().map(Transform::cost).sum::<f64>() / self.cost;
        let stride = 1 + (self.classes[0].deviation() / 6.0) as i64;
        let (mut growth, mut level) = (0, i64::MIN / 8);
        loop {
            let room = |class: &Transform| {
                (1usize << (class.bits() * 3 / 5 + 1 + growth).min(30)).min(most_room)
            };
            let list = |(index, class): (usize, &Transform)| {
                let report = |fraction: f64| {
                    job.best.set_fraction((index as f64 + fraction) / 4.0 * listing)
                };
                List::new(class, room(class), job.poll, &report)
            };
            let lists = self.classes.iter().enumerate().map(list).collect::<Result<Vec<_>, _>>()?;
            let least = lists.iter().map(List::least).min().unwrap_or(0);
            // A pair with a value missing from the lists has at least this level.
            let ceiling = least + 3 * lists.iter().map(|list| list.cap).min().unwrap_or(COMPLETE);
            job.best.raise((mean + lists.iter().map(List::least).sum::<i64>()).max(0) as u64);
            level = level.max(4 * least);
            // Every solution of a level below `level` has been seen.
            while level < ceiling && level + mean <= job.best.count() as i64 {
                let next = (level + stride).min(ceiling).min(job.best.count() as i64 - mean + 1);
                Round { split: self, job, lists: &lists, mean }.run(&pairs, level..next)?;
                level = next;
                job.best.raise((level + mean).max(0) as u64);
                // The work grows by a like factor with each level.
                let left =
                    (job.best.count() as i64 - mean - level) as f64 / self.classes[0].deviation();
                job.best.set_fraction(listing + (1.0 - listing) * (-2.0 * left).exp());
            }
            if level + mean > job.best.count() as i64 {
                return Ok(true);
            }
            if self
                .classes
                .iter()
                .zip(&lists)
                .all(|(class, list)| list.cap == COMPLETE || room(class) == most_room)
            {
                return Ok(false);
            }
            growth += 3;
        }
    }
}

impl Pair {
    #[inline(always)]
    fn lift(&self, side: usize, value: u64) -> Point {
        let shares = self.lifts[side].iter().zip(value.to_le_bytes());
        shares.fold(Point::default(), |point, (shares, byte)| point ^ shares[usize::from(byte)])
    }
}

struct Round<'a> {
    split: &'a Split,
    job: &'a Job<'a>,
    lists: &'a [List],
    mean: i64,
}

/// Every value of one list against every value of another, with the sum of their excesses.
struct Block<'a> {
    pair: &'a Pair,
    lighter: &'a [u64],
    heavier: &'a [u64],
    excess: i64,
}

impl Round<'_> {
    /// Tries every pair whose level is in `levels`.
    fn run(&self, pairs: &[Pair], levels: std::ops::Range<i64>) -> Result<(), Stopped> {
        let mut blocks = Vec::new();
        for pair in pairs {
            let [first, second, third, fourth] = pair.classes;
            let (lighter, heavier) = (&self.lists[first], &self.lists[second]);
            // Of two classes of equal excess, the lower number counts as lighter.
            let ties = i64::from(third < second) + i64::from(fourth < second);
            for (b, heavy) in &heavier.groups {
                let wanted = levels.start - 3 * b - ties
                    ..(levels.end - 3 * b - ties).min(b + i64::from(first < second));
                let groups =
                    &lighter.groups[lighter.groups.partition_point(|(a, _)| *a < wanted.start)..];
                for (a, light) in groups.iter().take_while(|(a, _)| *a < wanted.end) {
                    for lighter in light.chunks(BATCH) {
                        let batches = heavy.chunks(BATCH);
                        blocks.extend(batches.map(|heavier| Block {
                            pair,
                            lighter,
                            heavier,
                            excess: a + b,
                        }));
                    }
                }
            }
        }
        let cost = blocks
            .iter()
            .map(|block| (block.lighter.len() + 4) as f64 * block.heavier.len() as f64)
            .sum();
        each_chunk(blocks.len() as u64, cost, self.job.poll, &|_| {}, |at| {
            self.join(&blocks[at as usize])
        })
    }

    fn join(&self, block: &Block) -> Result<(), Stopped> {
        let (pair, [_, _, third, fourth]) = (block.pair, block.pair.classes);
        let (third_list, fourth_list) = (&self.lists[third], &self.lists[fourth]);
        vectorised!(_ => {
            let others = |point: Point| (point.values[third], point.values[fourth]);
            let heavier: Vec<_> = block.heavier.iter().map(|&value| others(pair.lift(1, value))).collect();
            let opened = |&value: &u64| pair.open.iter().map(move |&open| pair.lift(0, value) ^ open);
            for lighter in block.lighter.iter().flat_map(opened) {
                // The lighter of the other two classes has at most half the excess that is left.
                let left = self.job.best.count() as i64 - self.mean - block.excess;
                let depths = (third_list.depth(left >> 1), fourth_list.depth(left >> 1));
                let base = others(lighter);
                for (batch, values) in heavier.chunks(64).enumerate() {
                    let near = |passed: u64, &(c, d): &(u64, u64)| {
                        let passes = third_list.may_reach(c ^ base.0, depths.0)
                            | fourth_list.may_reach(d ^ base.1, depths.1);
                        2 * passed + u64::from(passes)
                    };
                    for (index, _) in Ring::BINARY.unpack(batch, values.iter().rev().fold(0, near)) {
                        let (c, d) = heavier[index];
                        if third_list.likely_reaches(c ^ base.0, depths.0)
                            || fourth_list.likely_reaches(d ^ base.1, depths.1)
                        {
                            self.weigh(lighter ^ pair.lift(1, block.heavier[index]), pair, left)?;
                        }
                    }
                }
            }
            Ok(())
        })
    }

    /// Offers a solution if its last two classes have no more than `left` excess.
    #[inline(never)]
    fn weigh(&self, point: Point, pair: &Pair, left: i64) -> Result<(), Stopped> {
        (self.job.poll)()?;
        let classes = &self.split.classes;
        let excess = |class: usize| {
            classes[class].presses(point.values[class]) as i64 - classes[class].mean() as i64
        };
        let [_, _, third, fourth] = pair.classes;
        let left = left - excess(third);
        if self.lists[fourth].likely_reaches(point.values[fourth], self.lists[fourth].depth(left))
            && excess(fourth) <= left
        {
            self.job.offer_choice(point.choice);
        }
        Ok(())
    }
}
