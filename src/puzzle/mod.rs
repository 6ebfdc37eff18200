//! Boards, rules and answers. Each is validated when it is made.

mod answer;
mod moves;
mod pattern;
mod rule;
mod shape;

pub use answer::Answer;
pub use moves::Moves;
pub use pattern::Pattern;
pub use rule::{Goal, Rule, Wiring, ring};
pub use shape::Shape;

use crate::algebra::Vector;
use std::sync::Arc;

/// A rule and the board to start from.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) rule: Arc<Rule>,
    pub(crate) board: Board,
}

impl Puzzle {
    /// Everything but the board.
    pub fn rule(&self) -> &Arc<Rule> {
        &self.rule
    }

    /// The board to start from.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

macro_rules! values {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) Vector);

        impl $name {
            /// Every value, in order.
            pub fn iter(&self) -> impl ExactSizeIterator<Item = u8> + '_ {
                self.0.iter()
            }

            /// The index, from 0, and the value of each value other than 0.
            pub fn nonzero(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
                self.0.nonzero()
            }

            /// The values, packed from the lowest bit of the first word: a bit each with two
            /// states, and otherwise a byte each.
            pub fn packed(&self) -> &[u64] {
                self.0.words()
            }
        }
    };
}

values! {
    /// The state of each cell, in reading order.
    Board
}
values! {
    /// How often each move is pressed, less than the number of states.
    Presses
}
values! {
    /// A weight for each cell that proves a board unsolvable: no move changes the weighted sum of
    /// the cells modulo the number of states, yet board and goal have different sums.
    Witness
}

impl Presses {
    /// The total number of presses.
    pub fn count(&self) -> u64 {
        self.0.weight()
    }
}

impl Witness {
    /// The weighted sums, modulo the number of states, of the board and of the goal of the puzzle
    /// that this refutes.
    pub fn sums(&self, puzzle: &Puzzle) -> (u8, u8) {
        (self.0.dot(&puzzle.board.0), self.0.dot(&puzzle.rule.goal_states()))
    }
}
