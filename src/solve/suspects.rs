//! The cells of an unsolvable board that may have been mistyped.

use super::Solver;
use crate::algebra::Vector;
use crate::error::{NEVER, Result};
use crate::limits;
use crate::puzzle::Board;
use crate::random::Random;

/// With more invariants than this, as many random combinations stand in for them. A wrong change
/// passes each with a chance of at most a half.
const MOST_INVARIANTS: usize = 64;

impl Solver {
    /// Each cell whose change alone would make an unsolvable board solvable, with the least state
    /// that would do. Empty for a solvable board, and `None` past 1,048,576 cells.
    ///
    /// ```
    /// let puzzle: unflip::Puzzle = "01".parse()?;
    /// let solver = unflip::Solver::new(puzzle.rule().clone());
    /// assert_eq!(solver.suspects(puzzle.board())?, Some(vec![(0, 1), (1, 0)]));
    /// # Ok::<(), unflip::Error>(())
    /// ```
    pub fn suspects(&self, board: &Board) -> Result<Option<Vec<(usize, u8)>>> {
        let (rule, ring) = (&self.rule, self.rule.ring);
        rule.check_board(board)?;
        if rule.cells() > limits::SUSPECT_CELLS {
            return Ok(None);
        }
        let (reduction, shortfall) = (self.reduction(NEVER)?, rule.shortfall(board));
        let (all, mut random) = (reduction.invariants(), Random::new(0));
        let invariant = |index: usize| {
            let mix = if all > MOST_INVARIANTS {
                random.vector(ring, all)
            } else {
                Vector::unit(ring, all, index)
            };
            let weights = reduction.invariant(&mix);
            (weights.dot(&shortfall), weights)
        };
        let invariants: Vec<_> = (0..all.min(MOST_INVARIANTS)).map(invariant).collect();
        let Some((_, broken)) = invariants.iter().find(|(gap, _)| *gap != 0) else {
            return Ok(Some(Vec::new()));
        };
        let mend = |(cell, _): (usize, u8)| {
            let closes = |change: u8| {
                invariants.iter().all(|(gap, weights)| ring.mul(weights.get(cell), change) == *gap)
            };
            let state = (0..ring.modulus())
                .find(|&state| closes(ring.add(state, ring.neg(board.0.get(cell)))))?;
            Some((cell, state))
        };
        Ok(Some(broken.nonzero().filter_map(mend).collect()))
    }
}
