//! Finds an order in which to chase any sparse wiring.
//!
//! A cell that only one undecided move still changes decides that move, if its step has an inverse.
//! When no cell does, a move is set aside as an unknown. Cells that decide nothing are left over as
//! equations on those unknowns.

use super::Equations;
use crate::error::{Poll, Stopped};
use std::collections::VecDeque;

/// For each cell, the moves that change it and their steps.
pub struct Touches {
    starts: Vec<u32>,
    touches: Vec<(u32, u8)>,
}

impl Touches {
    fn new(equations: &Equations, poll: Poll) -> Result<Self, Stopped> {
        let moves = &equations.moves;
        let mut starts = vec![0; moves.cells() + 2];
        for batch in equations.used.chunks(1 << 12) {
            poll()?;
            batch.iter().for_each(|&index| {
                moves.steps(index as usize).for_each(|(cell, _)| starts[cell + 2] += 1)
            });
        }
        (2..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut touches = vec![(0, 0); starts[starts.len() - 1] as usize];
        for batch in equations.used.chunks(1 << 12) {
            poll()?;
            for &index in batch {
                moves.steps(index as usize).for_each(|(cell, step)| {
                    touches[starts[cell + 1] as usize] = (index, step);
                    starts[cell + 1] += 1;
                });
            }
        }
        Ok(Self { starts, touches })
    }

    #[inline(always)]
    pub fn of(&self, cell: u32) -> &[(u32, u8)] {
        &self.touches[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize]
    }
}

/// A cell that decides a move.
#[derive(Clone, Copy)]
pub struct Link {
    pub cell: u32,
    pub decided: u32,
    /// The inverse of the move's step on the cell, negated.
    pub factor: u8,
}

pub struct Order {
    pub touches: Touches,
    pub chain: Vec<Link>,
    /// The moves set aside.
    pub aside: Vec<u32>,
    /// The cells left over.
    pub rest: Vec<u32>,
}

impl Order {
    pub(super) fn new(equations: &Equations, poll: Poll) -> Result<Self, Stopped> {
        let (moves, touches) = (&equations.moves, Touches::new(equations, poll)?);
        let ring = moves.ring();
        let factors: Vec<_> = (0..ring.modulus())
            .map(|step| (ring.divisor(step) == 1).then(|| ring.neg(ring.normaliser(step))))
            .collect();
        let mut open: Vec<u32> =
            (0..moves.cells() as u32).map(|cell| touches.of(cell).len() as u32).collect();
        let with = |count: u32| {
            (0..).zip(&open).filter(move |(_, open)| **open == count).map(|(cell, _)| cell)
        };
        // Cells with one undecided move, and cells with two, for which one unknown buys a decision.
        let mut ready: [VecDeque<u32>; 2] = [with(1).collect(), with(2).collect()];
        let (mut decided, mut spent) = (vec![false; moves.len()], vec![false; moves.cells()]);
        let (mut chain, mut aside) = (Vec::new(), Vec::new());
        // A free move changes many cells, so those are set aside first.
        let mut free = equations.real as u32..moves.len() as u32;
        let mut in_order = equations.used.iter().copied();
        for count in 0..equations.used.len() {
            if count % (1 << 12) == 0 {
                poll()?;
            }
            let undecided = |cell: u32| {
                touches.of(cell).iter().copied().find(|&(index, _)| !decided[index as usize])
            };
            let link = std::iter::from_fn(|| ready[0].pop_front()).find_map(|cell| {
                let (decided, step) = undecided(cell)?;
                Some(Link { cell, decided, factor: factors[usize::from(step)]? })
            });
            let index = if let Some(link) = link {
                spent[link.cell as usize] = true;
                chain.push(link);
                link.decided
            } else {
                let is_open = |index: &u32| !decided[*index as usize];
                let mut pairs = std::iter::from_fn(|| ready[1].pop_front());
                let cheap = || {
                    let cell =
                        (count > 0).then(|| pairs.find(|&cell| open[cell as usize] == 2))??;
                    undecided(cell).map(|(index, _)| index)
                };
                aside.extend(free.find(is_open).or_else(cheap).or_else(|| in_order.find(is_open)));
                aside[aside.len() - 1]
            };
            decided[index as usize] = true;
            moves.steps(index as usize).for_each(|(cell, _)| {
                open[cell] -= 1;
                if let count @ (1 | 2) = open[cell] {
                    ready[count as usize - 1].push_back(cell as u32);
                }
            });
        }
        let rest = equations.wanted.iter().copied().filter(|&cell| !spent[cell as usize]).collect();
        Ok(Self { touches, chain, aside, rest })
    }
}
