//! Polynomials over GF(2). Bit `i` is the coefficient of the `i`-th power.

use super::bits;
use crate::simd::vectorised;

/// The last word, if any, is not 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poly(Vec<u64>);

impl Poly {
    pub fn new(words: Vec<u64>) -> Self {
        let mut poly = Self(words);
        poly.normalise();
        poly
    }

    /// `tᵖᵒʷᵉʳ`.
    pub fn power(power: usize) -> Self {
        let mut poly = Self::default();
        poly.add_shifted(&Self(vec![1]), power);
        poly
    }

    #[inline(always)]
    fn normalise(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    /// The number of coefficients: the degree plus one, or 0 for the zero polynomial.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| self.0.len() * 64 - last.leading_zeros() as usize)
    }

    #[inline(always)]
    pub fn coefficient(&self, power: usize) -> bool {
        bits::window(&self.0, power) & 1 == 1
    }

    /// `self += other·tˢʰⁱᶠᵗ`.
    #[inline(always)]
    fn add_shifted(&mut self, other: &Self, shift: usize) {
        if other.len() > 0 {
            self.0.resize(self.0.len().max((other.len() + shift).div_ceil(64)), 0);
            bits::xor_at(&mut self.0, shift, &other.0);
            self.normalise();
        }
    }

    /// Leaves the remainder in `self` and passes on each power of the quotient.
    #[inline(always)]
    fn reduce(&mut self, divisor: &Self, mut power: impl FnMut(usize)) {
        while let Some(shift) = self.len().checked_sub(divisor.len()) {
            self.add_shifted(divisor, shift);
            power(shift);
        }
    }

    /// The quotient and remainder by a nonzero divisor.
    pub fn divide(mut self, divisor: &Self) -> (Self, Self) {
        let mut quotient = vec![0; self.0.len()];
        vectorised!(_ => self.reduce(divisor, |power| quotient[power / 64] |= 1 << (power % 64)));
        (Self::new(quotient), self)
    }

    /// The greatest common divisor `g`, and `u` with `u·self ≡ g` modulo `modulus`.
    pub fn gcd(self, modulus: Self) -> (Self, Self) {
        let (mut a, mut b) = ((modulus, Self::default()), (self, Self(vec![1])));
        vectorised!(_ => while b.0.len() > 0 {
            a.0.reduce(&b.0, #[inline(always)] |power| a.1.add_shifted(&b.1, power));
            std::mem::swap(&mut a, &mut b);
        });
        a
    }

    /// `Σ cᵢ·fᵢ` over the set bits `i` of `c`, where `f₀ = 1`, `f₁ = t` and `fₙ₊₁ = t·fₙ + fₙ₋₁`.
    ///
    /// For `m` a power of two, `fₘ₊ⱼ = tᵐ·fⱼ + fₘ₋₂₋ⱼ`. So the upper half of `c` is mirrored into the
    /// lower half, and each half is then converted in place: O(n log n) in all.
    pub fn from_fibonacci(mut c: Vec<u64>) -> Self {
        c.resize(c.len().next_power_of_two(), 0);
        let mut half = c.len() / 2;
        while half > 0 {
            for block in c.chunks_exact_mut(2 * half) {
                let (lower, upper) = block.split_at_mut(half);
                let mut carry = 0;
                for (low, high) in lower.iter_mut().rev().zip(upper) {
                    *low ^= (*high << 1 | carry).reverse_bits();
                    carry = *high >> 63;
                }
            }
            half /= 2;
        }
        for word in &mut c {
            for half in [32, 16, 8, 4, 2] {
                for at in (0..64).step_by(2 * half) {
                    let upper = *word >> (at + half) & bits::low(half - 1);
                    *word ^= upper.reverse_bits() >> (65 - half) << at;
                }
            }
        }
        Self::new(c)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{algebra::Ring, random::Random};

    #[test]
    fn fibonacci_sums_match_the_recurrence() {
        let mut random = Random::new(2);
        for len in [1, 2, 63, 64, 65, 128, 129, 700] {
            let c = random.vector(Ring::BINARY, len);
            let (mut before, mut f, mut sum) = (Poly::default(), Poly(vec![1]), Poly::default());
            for bit in c.iter() {
                if bit == 1 {
                    sum.add_shifted(&f, 0);
                }
                before.add_shifted(&f, 1);
                std::mem::swap(&mut before, &mut f);
            }
            assert_eq!(Poly::from_fibonacci(c.words().to_vec()), sum);
        }
    }
}
