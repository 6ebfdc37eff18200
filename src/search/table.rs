//! The fewest presses for every solvable board, in one table. Any number of states.
//!
//! A board is numbered by its first solution in dictionary order, whose presses are the digits. Most
//! moves, the *free* ones, are digits that go through all k values. Pressing only digits gives each
//! board a first count. Then each move at a pivot of the quiet patterns gets a sweep or a few, which
//! lets every board use it. That takes nullity × boards steps, where a breadth-first search would
//! take moves × boards.

use crate::algebra::{Echelon, Ring, Vector};
use crate::error::{Poll, Stopped};
use crate::limits;

/// The most boards whose numbers differ only in the low digits.
const BLOCK: usize = 1 << 12;

pub struct Table {
    quiet: Echelon,
    ring: Ring,
    moves: usize,
    /// The move and radix of each digit, lowest first. Free moves come first.
    digits: Vec<(usize, u8)>,
    counts: Vec<u16>,
}

fn digits(quiet: &Echelon, ring: Ring, moves: usize) -> impl Iterator<Item = (usize, u8)> {
    let free = (0..moves).filter(|index| quiet.pivots.binary_search(index).is_err());
    let bound = (0..quiet.len()).map(|row| (quiet.pivots[row], quiet.lead(row)));
    free.map(move |index| (index, ring.modulus())).chain(bound.filter(|&(_, radix)| radix > 1))
}

impl Table {
    pub(super) fn cost(quiet: &Echelon, start: &Vector) -> f64 {
        let (mut boards, mut block) = (1, 1);
        for (_, radix) in digits(quiet, start.ring(), start.len()) {
            boards *= u64::from(radix);
            if boards > limits::TABLE_BOARDS {
                return f64::INFINITY;
            }
            block = if radix == start.ring().modulus() && boards <= BLOCK as u64 {
                boards
            } else {
                block
            };
        }
        let sweeps = quiet.len() as f64 * f64::from((start.ring().modulus() - 1).ilog2() + 1);
        sweeps * (boards + (boards / block) * (300 + 2 * start.len() as u64)) as f64
    }

    /// `quiet` is in reduced form, and leaves at most `TABLE_BOARDS` boards.
    pub fn new(quiet: &Echelon, ring: Ring, moves: usize, poll: Poll) -> Result<Self, Stopped> {
        let digits: Vec<_> = digits(quiet, ring, moves).collect();
        let mut counts =
            Vec::with_capacity(digits.iter().map(|&(_, radix)| usize::from(radix)).product());
        counts.push(0);
        for &(_, radix) in &digits {
            let lower = counts.len();
            for (digit, from) in (1..radix)
                .flat_map(|digit| (0..lower).step_by(1 << 16).map(move |from| (digit, from)))
            {
                poll()?;
                let start = counts.len();
                counts.extend_from_within(from..lower.min(from + (1 << 16)));
                counts[start..].iter_mut().for_each(|count| *count += u16::from(digit));
            }
        }
        let mut table = Self { quiet: quiet.clone(), ring, moves, digits, counts };
        for &pivot in &quiet.pivots {
            // Any number of presses is a sum of different powers of two.
            for times in (0..=(ring.modulus() - 1).ilog2()).map(|power| 1 << power) {
                table.sweep(pivot, times, poll)?;
            }
        }
        Ok(table)
    }

    /// The fewest presses for each board, by its number.
    pub fn counts(&self) -> &[u16] {
        &self.counts
    }

    /// A solution of the board with this number.
    pub fn solution(&self, mut number: usize) -> Vector {
        let mut presses = Vector::zeros(self.ring, self.moves);
        for &(index, radix) in &self.digits {
            presses.set(index, (number % usize::from(radix)) as u8);
            number /= usize::from(radix);
        }
        presses
    }

    /// The number of the board that `presses` solve, which it takes to their first equivalent.
    fn number(&self, presses: &mut Vector) -> usize {
        self.quiet.reduce(presses);
        self.digits.iter().rev().fold(0, |number, &(index, radix)| {
            number * usize::from(radix) + usize::from(presses.get(index))
        })
    }

    /// Lets every board be reached from another by pressing a move `times` times.
    fn sweep(&mut self, index: usize, times: u8, poll: Poll) -> Result<(), Stopped> {
        let (ring, k) = (self.ring, usize::from(self.ring.modulus()));
        let free = self.digits.iter().take_while(|&&(_, radix)| radix == ring.modulus()).count();
        let low = free.min(BLOCK.ilog(k) as usize);
        let block = k.pow(low as u32);
        let mut press = Vector::unit(ring, self.moves, index).scaled(times);
        self.quiet.reduce(&mut press);
        // The press takes a block to a block, adding the same amount to each low digit without carry.
        let (mut shift, mut moved, mut from) = (usize::MAX, Vec::new(), vec![0; block]);
        for start in (0..self.counts.len()).step_by(block) {
            poll()?;
            let mut presses = self.solution(start);
            presses.add_scaled(&press, 1);
            let end = self.number(&mut presses);
            if std::mem::replace(&mut shift, end % block) != shift {
                moved = self.digits[..low].iter().fold(vec![0u16], |lower, &(index, _)| {
                    let digits = (0..ring.modulus()).map(|digit| {
                        u16::from(ring.add(digit, presses.get(index))) * lower.len() as u16
                    });
                    digits.flat_map(|high| lower.iter().map(move |low| high + low)).collect()
                });
            }
            from.copy_from_slice(&self.counts[start..start + block]);
            let to = &mut self.counts[end - shift..][..block];
            for (&count, &at) in from.iter().zip(&moved) {
                to[usize::from(at)] = to[usize::from(at)].min(count + u16::from(times));
            }
        }
        Ok(())
    }

    /// A shortest solution of the board that `start` solves: each press takes one off the count.
    pub(super) fn shortest(&self, start: &Vector) -> Vector {
        let (mut left, mut presses) = (start.clone(), Vector::zeros(self.ring, self.moves));
        let mut count = self.counts[self.number(&mut left)];
        for index in (0..self.moves).rev() {
            while count > 0 {
                let mut next = left.clone();
                next.set(index, self.ring.add(next.get(index), self.ring.neg(1)));
                if self.counts[self.number(&mut next)] >= count {
                    break;
                }
                (left, count) = (next, count - 1);
                presses.set(index, presses.get(index) + 1);
            }
        }
        presses
    }
}
