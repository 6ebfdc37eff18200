//! Answers and progress, as the page reads them. `engine.ts` has the same types.

use crate::Result;
use serde::Serialize;
use unflip::{Answer, Presses, Progress, Puzzle, Solver, check};

#[derive(Serialize)]
pub struct Solution {
    presses: Vec<u8>,
    count: u64,
    /// Equal to the count just when that is proven to be the fewest.
    bound: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Solved(Solution),
    Unsolvable { witness: Vec<u8>, sums: (u8, u8), suspects: Vec<(usize, u8)> },
}

#[derive(Serialize)]
pub struct Standing {
    fraction: f64,
    best: Option<Solution>,
}

impl Solution {
    fn of(answer: &Answer, presses: &Presses) -> Self {
        let count = presses.count();
        let bound =
            if let Answer::Unproven { lower_bound, .. } = answer { *lower_bound } else { count };
        Self { presses: presses.iter().collect(), count, bound }
    }
}

impl Outcome {
    /// Solves, and has the checker replay the answer.
    pub fn of(puzzle: &Puzzle, solver: &Solver) -> Result<Self> {
        let answer = solver.solve_with(puzzle.board(), &crate::report)?;
        if !check::verify(puzzle, &answer) {
            return Err(
                "the answer failed its check, which is a bug; please report this link".into()
            );
        }
        Ok(match &answer {
            Answer::Optimal(presses) | Answer::Unproven { presses, .. } => {
                Self::Solved(Solution::of(&answer, presses))
            }
            Answer::Unsolvable(witness) => Self::Unsolvable {
                witness: witness.iter().collect(),
                sums: witness.sums(puzzle),
                suspects: solver.suspects(puzzle.board())?.unwrap_or_default(),
            },
        })
    }
}

impl Standing {
    pub fn of(work: &Progress) -> Self {
        let best = work.answer().and_then(|answer| Some(Solution::of(&answer, answer.presses()?)));
        Self { fraction: work.fraction(), best }
    }
}
