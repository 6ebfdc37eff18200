//! Replays presses and witnesses. It reads only the puzzle, and shares nothing with the solver.
//!
//! ```
//! let puzzle: unflip::Puzzle = "011".parse()?;
//! assert!(unflip::check::solves(&puzzle, &puzzle.rule().presses(&[0, 0, 1])?));
//! assert!(!unflip::check::solves(&puzzle, &puzzle.rule().presses(&[0, 1, 0])?));
//! # Ok::<(), unflip::Error>(())
//! ```

use crate::algebra::{Vector, bits};
use crate::puzzle::{Answer, Board, Goal, Presses, Puzzle, Rule, Witness};
use crate::simd::vectorised;

/// Words of a large grid replayed at a time.
const BLOCK: usize = 1024;

/// Whether the answer's presses reach the goal, or its witness holds. That no fewer presses would do
/// is the search's claim, and is not checked here.
pub fn verify(puzzle: &Puzzle, answer: &Answer) -> bool {
    match answer {
        Answer::Optimal(presses) => solves(puzzle, presses),
        Answer::Unproven { presses, lower_bound } => {
            solves(puzzle, presses) && *lower_bound <= presses.count()
        }
        Answer::Unsolvable(witness) => refutes(puzzle, witness),
    }
}

/// The board that the presses leave.
///
/// # Panics
/// If the board or the presses belong to a rule of another size or number of states.
pub fn replay(rule: &Rule, board: &Board, presses: &Presses) -> Board {
    assert!(
        rule.fits(&board.0, rule.cells()) && rule.fits(&presses.0, rule.moves()),
        "made for another rule"
    );
    let mut end = board.0.clone();
    if is_large_grid(rule) {
        grid_changes(rule, &presses.0, |at, changes| {
            rule.ring.add_scaled(&mut end.words_mut()[at..], changes, 1);
            true
        });
    } else {
        let moves = rule.listed();
        presses.0.nonzero().for_each(|(index, times)| moves.press(index, times, &mut end));
    }
    Board(end)
}

/// Whether the presses reach the goal.
pub fn solves(puzzle: &Puzzle, presses: &Presses) -> bool {
    let Puzzle { rule, board } = puzzle;
    if !rule.fits(&presses.0, rule.moves()) {
        return false;
    }
    if let (true, Goal::State(state)) = (is_large_grid(rule), &rule.goal) {
        // Block by block, since a third board may not fit in memory.
        return grid_changes(rule, &presses.0, |at, changes| {
            rule.ring.add_scaled(changes, &board.0.words()[at..], 1);
            let cells = (changes.len() * 64).min(rule.cells() - at * 64);
            vectorised!(_ => rule.ring.weight_inline(changes)) == cells as u64 * u64::from(*state)
        });
    }
    let mut end = replay(rule, board, presses).0;
    rule.wanted().inspect(|wanted| end.keep(wanted));
    match &rule.goal {
        Goal::State(0) => end.is_zero(),
        Goal::Same => end == Vector::filled(rule.ring, end.len(), end.get(0)),
        _ => end == rule.goal_states(),
    }
}

/// Whether the witness proves that no presses reach the goal.
pub fn refutes(puzzle: &Puzzle, witness: &Witness) -> bool {
    let (Puzzle { rule, board }, weights) = (puzzle, &witness.0);
    if !rule.fits(weights, rule.cells()) {
        return false;
    }
    let ring = rule.ring;
    let unchanged = if is_large_grid(rule) {
        // The plus is symmetric: a move changes the sum just if pressing the weights changes its cell.
        grid_changes(rule, weights, |_, changes| changes.iter().all(|&word| word == 0))
    } else {
        let moves = rule.listed();
        (0..moves.len()).all(|index| moves.weighted_sum(index, weights) == 0)
    };
    let total = || ring.reduce(weights.weight() as i64);
    let goal_sum = match &rule.goal {
        Goal::State(0) => Some(0),
        Goal::State(state) => Some(ring.mul(total(), *state)),
        Goal::Same => (total() == 0).then_some(0),
        Goal::Picture { states, wanted } => {
            let all_wanted = wanted
                .iter()
                .all(|wanted| weights.nonzero().all(|(cell, _)| wanted.get(cell) == 1));
            all_wanted.then(|| weights.dot(states))
        }
    };
    unchanged && goal_sum.is_some_and(|sum| sum != weights.dot(&board.0))
}

fn is_large_grid(rule: &Rule) -> bool {
    rule.cells() > 64 && rule.is_plain_grid()
}

/// Shows `visit` which cells of a plain grid the presses flip, a block of words at a time with the
/// index of its first, while it returns true.
///
/// The presses are added at five offsets as if the rows ran on into each other. What then leaks
/// across each row's end is taken back.
fn grid_changes(
    rule: &Rule,
    presses: &Vector,
    mut visit: impl FnMut(usize, &mut [u64]) -> bool,
) -> bool {
    let (width, cells, words) = (rule.shape.width(), rule.cells(), presses.words());
    let (mut changes, mut shifted) = ([0; BLOCK], [0; BLOCK]);
    vectorised!(_ => {
        for (block, own) in words.chunks(BLOCK).enumerate() {
            let (changes, shifted) = (&mut changes[..own.len()], &mut shifted[..own.len()]);
            let (start, end) = (block * BLOCK * 64, cells.min((block + 1) * BLOCK * 64));
            changes.copy_from_slice(own);
            for offset in [1, width] {
                bits::extract(shifted, words, start + offset);
                rule.ring.add_scaled_inline(changes, shifted, 1);
                let skipped = offset.saturating_sub(start);
                if skipped < end - start {
                    bits::extract(shifted, words, start + skipped - offset);
                    bits::xor_at(changes, skipped, shifted);
                }
            }
            for edge in (start.next_multiple_of(width).max(width)..cells.min(end + 1)).step_by(width) {
                for (cell, neighbour) in [(edge, edge - 1), (edge - 1, edge)] {
                    if (start..end).contains(&cell) {
                        changes[(cell - start) / 64] ^= u64::from(presses.get(neighbour)) << (cell % 64);
                    }
                }
            }
            bits::trim(changes, end);
            if !visit(block * BLOCK, changes) {
                return false;
            }
        }
        true
    })
}
