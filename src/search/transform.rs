//! The presses of every choice at once, by the Walsh–Hadamard transform. Two states.
//!
//! Plainly: put each mask's vote at that index of an array, and transform it. For speed:
//!
//! - Only a block of 2¹³ choices is held, so that it stays in the first-level cache. The higher bits
//!   of the choice are walked in Gray order, and only turn the signs of votes.
//! - A vote is added as 16 lanes that are already transformed, so no step mixes lanes.
//! - The other nine bits take three passes of three, the last of which only looks for high sums.
//! - Lanes have 16 bits whenever no sum can overflow them.

use super::best::lock;
use super::chunks::{Report, each_chunk};
use super::columns::Columns;
use crate::algebra::Ring;
use crate::error::{Poll, Stopped};
use crate::simd::vectorised;
use fearless_simd::{i16x16, i32x16, prelude::*};
use rustc_hash::FxHashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BLOCK_BITS: usize = 13;
const SLOTS: usize = 1 << (BLOCK_BITS - 4);
/// The bits of a choice above the block that one chunk of work walks through, at most.
const CHUNK_BITS: usize = 7;
/// Where a code keeps those bits of its mask. Below is an index into the table of lanes.
const CODE_SHIFT: usize = 25;

/// A choice and its number of presses.
pub type Hit = (u64, u64);

pub struct Transform {
    bits: usize,
    moves: i64,
    /// The vote of the mask 0, which is the same for every choice.
    constant: i64,
    /// The other votes without their signs, added up: no sum is further from 0.
    reach: i64,
    masks: Vec<u64>,
    votes: Vec<i32>,
}

impl Transform {
    /// `None` if choices or sums would not fit.
    pub fn new(columns: &Columns) -> Option<Self> {
        let varying = || columns.votes.iter().filter(|&&(mask, vote)| mask != 0 && vote != 0);
        (columns.bits < 64 && columns.moves < i32::MAX as u64).then(|| Self {
            bits: columns.bits,
            moves: columns.moves as i64,
            constant: columns
                .votes
                .iter()
                .filter(|(mask, _)| *mask == 0)
                .map(|(_, vote)| vote)
                .sum(),
            reach: varying().map(|(_, vote)| vote.abs()).sum(),
            masks: varying().map(|&(mask, _)| mask as u64).collect(),
            votes: varying().map(|&(_, vote)| vote as i32).collect(),
        })
    }

    pub fn bits(&self) -> usize {
        self.bits
    }

    /// The mean presses over all choices, rounded down.
    pub fn mean(&self) -> u64 {
        (self.moves - self.constant) as u64 / 2
    }

    /// Their standard deviation.
    pub fn deviation(&self) -> f64 {
        self.votes.iter().map(|&vote| f64::from(vote) * f64::from(vote)).sum::<f64>().sqrt() / 2.0
    }

    /// The cost of a scan of `bits` bits over `masks` masks.
    pub fn estimate(bits: usize, masks: usize) -> f64 {
        (1u64 << bits.saturating_sub(BLOCK_BITS)) as f64 * (700.0 + 0.7 * masks as f64)
            + 10.0 * masks as f64
    }

    pub fn cost(&self) -> f64 {
        Self::estimate(self.bits, self.masks.len())
    }

    /// The presses of one choice.
    pub fn presses(&self, choice: u64) -> u64 {
        let signed = |(mask, &vote): (&u64, &i32)| {
            if (mask & choice).count_ones() % 2 == 1 { -vote } else { vote }
        };
        self.presses_at(vectorised!(_ => self.masks.iter().zip(&self.votes).map(signed).sum()))
    }

    fn presses_at(&self, sum: i32) -> u64 {
        (self.moves - self.constant - i64::from(sum)) as u64 / 2
    }

    /// Shows `improved` ever better choices of at most `most` presses, ending with the lightest and,
    /// among those, the least.
    pub fn lightest(
        &self,
        most: u64,
        poll: Poll,
        report: Report,
        improved: &(dyn Fn(u64) + Sync),
    ) -> Result<(), Stopped> {
        let (most, best) = (AtomicU64::new(most), Mutex::new((u64::MAX, 0)));
        self.scan(&most, poll, report, &|hits| {
            let mut best = lock(&best);
            if let Some(hit) = hits
                .iter()
                .map(|&(choice, presses)| (presses, choice))
                .min()
                .filter(|hit| *hit < *best)
            {
                *best = hit;
                most.fetch_min(hit.0, Relaxed);
                improved(hit.1);
            }
        })
    }

    /// Shows `visit` every choice of at most `most` presses, which it may lower as the scan goes.
    pub fn scan(
        &self,
        most: &AtomicU64,
        poll: Poll,
        report: Report,
        visit: &(dyn Fn(&[Hit]) + Sync),
    ) -> Result<(), Stopped> {
        let outer = self.bits.saturating_sub(BLOCK_BITS);
        let too_long = (self.masks.len() >> 16).max(1).ilog2() as usize;
        let chunk_bits =
            outer.saturating_sub(2).max(outer.min(4)).min(CHUNK_BITS.saturating_sub(too_long));
        // Each distinct vote and lowest four bits gets two rows of lanes, one for either sign.
        let (mut rows, mut lanes) = (FxHashMap::default(), Vec::<[i32; 16]>::new());
        let mut code = |(&mask, &vote): (&u64, &i32)| {
            let row = *rows.entry((vote.abs(), mask & 15)).or_insert_with(|| {
                let row: [i32; 16] = std::array::from_fn(|lane| {
                    vote.abs() * (1 - 2 * parity(mask & lane as u64) as i32)
                });
                lanes.extend([row, row.map(|lane| -lane)]);
                lanes.len() as u32 - 2
            });
            row | u32::from(vote < 0) | ((mask >> BLOCK_BITS) as u32) << CODE_SHIFT
        };
        let mut codes: Vec<u32> = self.masks.iter().zip(&self.votes).map(&mut code).collect();
        codes.resize(codes.len().next_multiple_of(4), code((&0, &0)));
        // Four slots to a word: with one load for four stores, fewer loads wait for an address.
        let slot = |slots: u64, mask: &u64| (slots << 16) | ((mask >> 4) % SLOTS as u64);
        let slots: Vec<u64> =
            self.masks.chunks(4).map(|masks| masks.iter().rev().fold(0, slot)).collect();
        let narrow = self.reach <= i16::MAX.into();
        each_chunk(1 << (outer - chunk_bits), self.cost(), poll, report, |chunk| {
            let first = chunk << (BLOCK_BITS + chunk_bits);
            let walk = Walk {
                transform: self,
                lanes: &lanes,
                slots: &slots,
                first,
                blocks: 1 << chunk_bits,
                most,
                visit,
            };
            vectorised!(simd => {
                let mut codes = codes.clone();
                codes.iter_mut().zip(&self.masks).for_each(|(code, mask)| *code ^= parity(mask & first));
                if narrow { walk.run::<_, i16x16<_>>(simd, codes) } else { walk.run::<_, i32x16<_>>(simd, codes) }
            });
            Ok(())
        })
    }
}

#[inline(always)]
pub fn parity(bits: u64) -> u32 {
    bits.count_ones() & 1
}

/// A run of blocks.
struct Walk<'a> {
    transform: &'a Transform,
    lanes: &'a [[i32; 16]],
    slots: &'a [u64],
    first: u64,
    blocks: u64,
    most: &'a AtomicU64,
    visit: &'a (dyn Fn(&[Hit]) + Sync),
}

impl Walk<'_> {
    #[inline(always)]
    fn run<S: Simd, V>(&self, simd: S, mut codes: Vec<u32>)
    where
        V: SimdInt<S, Element: TryFrom<i32> + Into<i32>>,
    {
        let lane = |value: i32| V::Element::try_from(value).expect("lanes are wide enough");
        let mut lanes: Vec<V> =
            self.lanes.iter().map(|row| V::from_fn(simd, |index| lane(row[index]))).collect();
        let (zero, last_row) = (V::splat(simd, lane(0)), lanes.len().next_power_of_two() - 1);
        lanes.resize(last_row + 1, zero);
        let lanes = &lanes[..=last_row];
        let (mut block, mut hits) = ([zero; SLOTS], Vec::new());
        for step in 0..self.blocks {
            let turned = CODE_SHIFT as u32 + (step + 1).trailing_zeros().min(CHUNK_BITS as u32 - 1);
            for (codes, &slots) in codes.as_chunks::<4>().0.iter().zip(self.slots) {
                for (at, &code) in codes.iter().enumerate() {
                    block[(slots >> (16 * at)) as usize % SLOTS] += lanes[code as usize & last_row];
                }
            }
            codes.iter_mut().for_each(|code| *code ^= *code >> turned & 1);
            pass::<V, 64>(&mut block);
            pass::<V, 8>(&mut block);
            let Transform { moves, constant, bits, .. } = *self.transform;
            let least_sum = moves - constant - 2 * self.most.load(Relaxed).min(moves as u64) as i64;
            for (group, slots) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let sums = butterflies(std::mem::replace(slots, [zero; 8]));
                let highest = sums[0]
                    .max(sums[1])
                    .max(sums[2].max(sums[3]))
                    .max(sums[4].max(sums[5]).max(sums[6].max(sums[7])));
                if i64::from(highest.reduce_max().into()) < least_sum {
                    continue;
                }
                let base = self.first | (step ^ step >> 1) << BLOCK_BITS | (group as u64) << 7;
                let least = V::splat(simd, lane(least_sum.max(-self.transform.reach) as i32));
                for (slot, sums) in sums.iter().enumerate() {
                    for (at, _) in Ring::BINARY.unpack(0, sums.simd_ge(least).to_bitmask()) {
                        let choice = base | (slot << 4 | at) as u64;
                        hits.extend(
                            (choice >> bits == 0)
                                .then(|| (choice, self.transform.presses_at(sums[at].into()))),
                        );
                    }
                }
            }
            if !hits.is_empty() {
                (self.visit)(&hits);
                hits.clear();
            }
        }
    }
}

/// Transforms the three bits of the slot from that of `STRIDE` up.
#[inline(always)]
fn pass<V: Copy + std::ops::Add<Output = V> + std::ops::Sub<Output = V>, const STRIDE: usize>(
    block: &mut [V; SLOTS],
) {
    for span in block.chunks_exact_mut(8 * STRIDE) {
        for at in 0..STRIDE {
            let sums = butterflies(std::array::from_fn(
                #[inline(always)]
                |index| span[at + index * STRIDE],
            ));
            for (index, sum) in sums.into_iter().enumerate() {
                span[at + index * STRIDE] = sum;
            }
        }
    }
}

#[inline(always)]
fn butterflies<V: Copy + std::ops::Add<Output = V> + std::ops::Sub<Output = V>>(
    mut v: [V; 8],
) -> [V; 8] {
    for _ in 0..3 {
        v = [
            v[0] + v[1],
            v[2] + v[3],
            v[4] + v[5],
            v[6] + v[7],
            v[0] - v[1],
            v[2] - v[3],
            v[4] - v[5],
            v[6] - v[7],
        ];
    }
    v
}
