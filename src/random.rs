//! Seeded random numbers that are the same on every platform.

use crate::algebra::{Ring, Vector};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number below `bound`, with a bias of at most `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn value(&mut self, ring: Ring) -> u8 {
        self.below(ring.modulus().into()) as u8
    }

    pub fn vector(&mut self, ring: Ring, len: usize) -> Vector {
        if ring.is_binary() {
            Vector::from_words(len, (0..len.div_ceil(64)).map(|_| self.0.next_u64()).collect())
        } else {
            Vector::from_fn(ring, len, |_| self.value(ring))
        }
    }
}
