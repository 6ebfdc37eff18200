//! With two states, the number of presses as a function of the choice of quiet patterns.
//!
//! A choice has a bit for each pattern, the first pattern highest. A move is pressed when its bit in
//! the start, plus the parity of `mask & choice`, is odd, where the mask holds the patterns that
//! press it. Moves of one mask merge, which shrinks a periodic board to one period:
//!
//! ```text
//! presses(choice) = (moves − Σ vote·(−1)^parity(mask & choice)) / 2
//! ```

use super::Job;
use crate::algebra::{Ring, Vector, bits};
use crate::error::{Poll, Stopped};
use crate::simd::vectorised;
use rustc_hash::FxHashMap;

/// The cost of merging, per move.
pub const COST: f64 = 15.0;
pub const MOST_PATTERNS: usize = 128;

pub struct Columns {
    /// The bits of a choice.
    pub bits: usize,
    pub moves: u64,
    /// Each mask with its vote: the moves that the start leaves alone, less those that it presses.
    pub votes: Vec<(u128, i64)>,
}

impl Columns {
    /// Merges all moves, or those where `only` holds 1.
    pub fn new(
        start: &Vector,
        patterns: &[Vector],
        only: Option<&Vector>,
        poll: Poll,
    ) -> Result<Self, Stopped> {
        let mut votes =
            FxHashMap::with_capacity_and_hasher(start.len().min(1 << 12), Default::default());
        let mut moves = 0;
        for (index, &pressed) in start.words().iter().enumerate() {
            if index % 1024 == 1023 {
                poll()?;
            }
            let mut blocks = [[0; 64]; 2];
            for (word, pattern) in blocks.as_flattened_mut().iter_mut().zip(patterns.iter().rev()) {
                *word = pattern.words()[index];
            }
            vectorised!(_ => for block in &mut blocks[..patterns.len().div_ceil(64)] {
                bits::transpose(block);
            });
            let taken = only
                .map_or(bits::low((start.len() - index * 64).min(64)), |only| only.words()[index]);
            moves += u64::from(taken.count_ones());
            for (bit, _) in Ring::BINARY.unpack(0, taken) {
                let mask = u128::from(blocks[0][bit]) | u128::from(blocks[1][bit]) << 64;
                *votes.entry(mask).or_insert(0) += 1 - 2 * (pressed >> bit & 1) as i64;
            }
        }
        let mut votes: Vec<_> = votes.into_iter().collect();
        votes.sort_unstable_by_key(|&(mask, _)| mask.reverse_bits());
        Ok(Self { bits: patterns.len(), moves, votes })
    }

    /// The columns of several sets of moves together.
    pub fn join(sets: Vec<Self>) -> Self {
        let (bits, moves) = (sets[0].bits, sets.iter().map(|set| set.moves).sum());
        Self { bits, moves, votes: sets.into_iter().flat_map(|set| set.votes).collect() }
    }
}

/// `start` plus the chosen patterns.
pub fn combine(start: &Vector, patterns: &[Vector], choice: u128) -> Vector {
    let mut presses = start.clone();
    for (bit, pattern) in patterns.iter().rev().enumerate() {
        presses.add_scaled(pattern, (choice >> bit & 1) as u8);
    }
    presses
}

impl Job<'_> {
    pub(super) fn offer_choice(&self, choice: u128) {
        let presses = combine(self.start, &self.quiet.rows, choice);
        self.best.offer(&presses, presses.weight());
    }
}
