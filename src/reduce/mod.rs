//! From a board to one solution and the quiet patterns, or to a witness.
//!
//! Presses commute, so a puzzle is a linear system modulo the number of states. A `?` cell is an
//! equation left out. The goal `same` is one more move, which changes every cell and costs nothing.
//! With such goals, "quiet" here means changing nothing that the goal cares about.

mod chase;
mod dense;
mod grid;
mod peel;
mod sparse;
mod system;
mod totals;
mod transpose;

use crate::algebra::Vector;
use crate::error::{Poll, Result, Stopped};
use crate::puzzle::{Board, Goal, Moves, Rule};
use dense::Dense;
use grid::Grid;
use sparse::Sparse;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// Whether moves that do nothing, or repeat an earlier move, take part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    /// For counting solutions.
    Keep,
    /// For finding the shortest, which never needs them.
    Drop,
}

/// The work on a rule that serves all its boards.
pub enum Reduction {
    Grid(Grid),
    Sparse(Sparse),
    Dense(Dense),
}

/// The linear system of a rule.
struct Equations<'a> {
    /// The rule's moves on the wanted cells, then any free moves.
    moves: Cow<'a, Moves>,
    /// The moves that take part.
    used: Vec<u32>,
    /// The cells that the goal speaks of, and any tallies.
    wanted: Vec<u32>,
    /// How many of `moves` are the rule's own, and how many of their cells.
    real: usize,
    cells: usize,
}

impl<'a> Equations<'a> {
    fn new(rule: &Rule, mut moves: Cow<'a, Moves>, repeats: Repeats) -> Self {
        let (real, cells) = (rule.moves(), rule.cells());
        let is_wanted =
            |cell: usize| cell >= cells || rule.wanted().is_none_or(|wanted| wanted.get(cell) == 1);
        if rule.wanted().is_some() {
            let mut kept = Moves::new(rule.ring, moves.cells(), real);
            (0..moves.len()).for_each(|index| {
                kept.push(moves.steps(index).filter(|&(cell, _)| is_wanted(cell)))
            });
            moves = Cow::Owned(kept);
        }
        let mut used: Vec<u32> = (0..real as u32).collect();
        if repeats == Repeats::Drop {
            // Equal moves start at the same cell, so only those that share a start need comparing.
            let start = |index: u32| moves.steps(index as usize).next().map(|(cell, _)| cell);
            let mut starts = vec![0u8; moves.cells()];
            used.iter()
                .filter_map(|&index| start(index))
                .for_each(|cell| starts[cell] = starts[cell].saturating_add(1));
            let mut seen = BTreeSet::new();
            used.retain(|&index| {
                start(index).is_some_and(|cell| {
                    starts[cell] == 1 || seen.insert(moves.words(index as usize))
                })
            });
        }
        if rule.goal == Goal::Same {
            moves.to_mut().push_vector(&Vector::filled(rule.ring, cells, 1));
        }
        used.extend(real as u32..moves.len() as u32);
        let wanted = (0..moves.cells() as u32).filter(|&cell| is_wanted(cell as usize)).collect();
        Self { moves, used, wanted, real, cells }
    }

    /// Whether chasing would leave much less than the whole system to eliminate.
    fn is_sparse(&self) -> bool {
        let (most, mut wires) = (self.used.len() as u64 * self.moves.cells() as u64, 0);
        self.used.len() > 64
            && self.used.iter().all(|&index| {
                wires += self.moves.reach(index as usize) as u64;
                wires * 32 < most
            })
    }
}

impl Reduction {
    pub fn new(rule: &Rule, repeats: Repeats, poll: Poll) -> Result<Self> {
        if rule.is_plain_grid() && rule.wanted().is_none() {
            return Ok(Self::Grid(Grid::new(rule)));
        }
        let by_totals = rule.is_large_row_column();
        let moves =
            if by_totals { Cow::Owned(totals::moves(rule)) } else { Cow::Borrowed(rule.listed()) };
        let equations = Equations::new(rule, moves, repeats);
        poll()?;
        Ok(if by_totals || equations.is_sparse() {
            Self::Sparse(Sparse::new(&equations, poll)?)
        } else {
            Self::Dense(Dense::new(equations, poll)?)
        })
    }

    /// Presses that solve the board, or a witness.
    pub fn solve(&self, rule: &Rule, board: &Board) -> Result<Vector, Vector> {
        match (self, &rule.goal) {
            (Self::Grid(grid), Goal::State(state)) => grid.solve(&board.0, *state),
            (Self::Grid(grid), _) => grid.solve(&rule.shortfall(board), 0),
            (Self::Sparse(sparse), _) => sparse.solve(&rule.shortfall(board)),
            (Self::Dense(dense), _) => dense.solve(&rule.shortfall(board)),
        }
    }

    /// The order of each quiet pattern in a list that generates them all. Their product is the
    /// number of solutions of a solvable board.
    pub fn orders(&self) -> Vec<u8> {
        match self {
            Self::Grid(grid) => vec![2; grid.generators()],
            Self::Sparse(sparse) => sparse.core.kernel.orders().collect(),
            Self::Dense(dense) => dense.core.kernel.orders().collect(),
        }
    }

    /// The fewest quiet patterns that generate them all.
    pub fn nullity(&self, poll: Poll) -> Result<usize, Stopped> {
        match self {
            Self::Grid(grid) => Ok(grid.generators()),
            Self::Sparse(Sparse { core, .. }) | Self::Dense(Dense { core, .. }) => {
                core.nullity(poll)
            }
        }
    }

    /// The first `count` of the quiet patterns that [`orders`](Self::orders) speaks of.
    pub fn quiet(&self, count: usize, poll: Poll) -> Result<Vec<Vector>, Stopped> {
        match self {
            Self::Grid(grid) => {
                (0..count).map(|index| poll().map(|()| grid.quiet(index))).collect()
            }
            Self::Sparse(sparse) => sparse.quiet(count, poll),
            Self::Dense(dense) => {
                Ok(dense.core.kernel.rows[..count].iter().map(|row| dense.presses(row)).collect())
            }
        }
    }

    /// How many invariants together tell every unsolvable board from the solvable ones.
    /// An invariant is a weight for each cell whose weighted sum no move changes.
    pub fn invariants(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.nullity(),
            Self::Sparse(Sparse { core, .. }) | Self::Dense(Dense { core, .. }) => {
                core.invariants()
            }
        }
    }

    /// The combination of those invariants with the given coefficients.
    pub fn invariant(&self, coefficients: &Vector) -> Vector {
        match self {
            Self::Grid(grid) => grid.invariant(coefficients),
            Self::Sparse(sparse) => sparse.weights(&sparse.core.invariant(coefficients)),
            Self::Dense(dense) => dense.weights(&dense.core.invariant(coefficients)),
        }
    }
}

/// A vector of `len` values, with `values` at `positions`. Positions past the end are dropped.
fn scatter(values: &Vector, positions: &[u32], len: usize) -> Vector {
    if positions.len() >= len && positions[len - 1] as usize == len - 1 {
        return values.slice(0, len);
    }
    let mut spread = Vector::zeros(values.ring(), len);
    let placed = values.nonzero().map(|(index, value)| (positions[index] as usize, value));
    placed.filter(|&(at, _)| at < len).for_each(|(at, value)| spread.set(at, value));
    spread
}

#[cfg(test)]
mod tests;
