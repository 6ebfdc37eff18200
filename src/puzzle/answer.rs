use super::{Presses, Witness};

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// These presses reach the goal, and it is proven that no fewer do.
    Optimal(Presses),
    /// These presses reach the goal, but the search ended before it could rule out fewer.
    Unproven {
        /// The best solution found.
        presses: Presses,
        /// No solution has fewer presses than this.
        lower_bound: u64,
    },
    /// No presses reach the goal.
    Unsolvable(Witness),
}

impl Answer {
    /// The solution, proven fewest or not.
    pub fn presses(&self) -> Option<&Presses> {
        match self {
            Self::Optimal(presses) | Self::Unproven { presses, .. } => Some(presses),
            Self::Unsolvable(_) => None,
        }
    }
}
