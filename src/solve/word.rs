//! Small puzzles of two states, where a board is one word and so are the presses.
//!
//! The same elimination and search as everywhere else, with no allocation and hardly a branch, for
//! packs of millions. The answer is the first of the shortest in dictionary order.

use crate::algebra::{Vector, bits};
use crate::puzzle::{Answer, Board, Goal, Presses, Rule, Witness};
use smallvec::SmallVec;
use std::hint::select_unpredictable;

/// Past this nullity the general search is quicker.
const MOST_QUIET: usize = 12;

/// Some presses and the cells that they flip.
#[derive(Clone, Copy, Default)]
struct Row {
    cells: u64,
    presses: u64,
}

pub struct Word {
    cells: usize,
    moves: usize,
    goal: u64,
    wanted: u64,
    /// Each row with its pivot: a cell that no other row flips.
    rows: SmallVec<[(u64, Row); 16]>,
    quiet: SmallVec<[u64; MOST_QUIET]>,
}

impl Row {
    #[inline(always)]
    fn add_if(&mut self, wanted: bool, other: Self) {
        let other = select_unpredictable(wanted, other, Self::default());
        (self.cells, self.presses) = (self.cells ^ other.cells, self.presses ^ other.presses);
    }
}

impl Word {
    /// `None` if the rule is not small enough.
    pub fn new(rule: &Rule) -> Option<Self> {
        let (cells, moves) = (rule.cells(), rule.moves());
        (rule.ring.is_binary() && cells <= 64 && moves <= 64).then_some(())?;
        let wanted = rule.wanted().map_or(bits::low(cells), |wanted| wanted.words()[0]);
        let mut word = Self {
            cells,
            moves,
            goal: rule.goal_states().words()[0],
            wanted,
            rows: SmallVec::new(),
            quiet: SmallVec::new(),
        };
        let listed = rule.listed();
        let flips =
            |index: usize| listed.words(index).first().map_or(0, |&(_, cells)| cells & wanted);
        let free = (rule.goal == Goal::Same).then_some(Row { cells: wanted, presses: 0 });
        for given in
            (0..moves).map(|index| Row { cells: flips(index), presses: 1 << index }).chain(free)
        {
            let row = word.reduce(given);
            let pivot = row.cells & row.cells.wrapping_neg();
            if pivot == 0 {
                word.quiet.push(row.presses);
            } else {
                word.rows
                    .iter_mut()
                    .for_each(|(_, other)| other.add_if(other.cells & pivot != 0, row));
                word.rows.push((pivot, row));
            }
        }
        (word.quiet.len() <= MOST_QUIET).then_some(word)
    }

    /// Adds rows to clear every pivot.
    #[inline(always)]
    fn reduce(&self, given: Row) -> Row {
        let mut rest = given;
        self.rows.iter().for_each(|&(pivot, row)| rest.add_if(given.cells & pivot != 0, row));
        rest
    }

    #[inline]
    pub fn solve(&self, board: &Board) -> Answer {
        crate::simd::vectorised!(_ => {
            let Row { cells, mut presses } = self.reduce(Row { cells: (board.0.words()[0] ^ self.goal) & self.wanted, presses: 0 });
            if cells != 0 {
                // A cell left over, with the pivot of each row that flips it, is flipped evenly by all.
                let cell = cells & cells.wrapping_neg();
                let weights = self.rows.iter().fold(cell, |weights, (pivot, row)| weights | pivot * u64::from(row.cells & cell != 0));
                return Answer::Unsolvable(Witness(Vector::from_word(self.cells, weights)));
            }
            let (mut best, mut fewest) = (presses, presses.count_ones());
            for step in 1..1u32 << self.quiet.len() {
                presses ^= self.quiet[step.trailing_zeros() as usize];
                let differ = presses ^ best;
                let earlier = best & differ & differ.wrapping_neg() != 0;
                let better = presses.count_ones() < fewest + u32::from(earlier);
                (best, fewest) = select_unpredictable(better, (presses, presses.count_ones()), (best, fewest));
            }
            Answer::Optimal(Presses(Vector::from_word(self.moves, best)))
        })
    }
}
