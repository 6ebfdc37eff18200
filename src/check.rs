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
    } else if rule.is_large_row_column() {
        end.add_scaled(&line_changes(rule, &presses.0), 1);
    } else {
        rule.listed().press_all(&presses.0, &mut end);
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
    } else if rule.is_large_row_column() {
        // So is a row with its column.
        line_changes(rule, weights).is_zero()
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

/// What `row-column` presses add to each cell: those in its row and in its column, its own once.
fn line_changes(rule: &Rule, presses: &Vector) -> Vector {
    let (ring, shape) = (rule.ring, &rule.shape);
    let (mut rows, mut columns) = (vec![0; shape.height()], vec![0; shape.width()]);
    for (cell, times) in presses.nonzero() {
        let (row, column) = shape.place(cell);
        (rows[row], columns[column]) =
            (ring.add(rows[row], times), ring.add(columns[column], times));
    }
    Vector::from_fn(ring, rule.cells(), |cell| {
        let (row, column) = shape.place(cell);
        ring.add(ring.add(rows[row], columns[column]), ring.neg(presses.get(cell)))
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Description, naive, random::Random, simd::on_each_level};

    #[test]
    fn a_large_grid_replays_as_it_does_a_cell_at_a_time() {
        on_each_level(|| {
            let mut random = Random::new(23);
            for size in ["9x9", "64x3", "1x70", "70x1", "3x30001", "256x513", "70001x2", "300x300"]
            {
                let rule = naive::described(&format!("size = '{size}'; goal = 1")).rule;
                let mut presses = Presses(random.vector(rule.ring, rule.cells()));
                let board = Board(Vector::from_values(
                    rule.ring,
                    &naive::replay(&rule, rule.goal_states().iter(), presses.iter()),
                ));
                assert_eq!(replay(&rule, &board, &presses).0, rule.goal_states(), "{size}");
                let puzzle = Puzzle { rule, board };
                assert!(solves(&puzzle, &presses));
                presses.0.add_scaled(
                    &Vector::unit(puzzle.rule.ring, presses.0.len(), presses.0.len() - 1),
                    1,
                );
                assert!(!solves(&puzzle, &presses));
            }
        });
    }

    #[test]
    fn wrong_presses_are_rejected() {
        let mut random = Random::new(24);
        for states in [2, 3, 4, 6].repeat(30) {
            let puzzle = naive::random_puzzle(&mut random, states, 2, 2, None);
            let right = naive::solutions(&puzzle);
            for presses in naive::lists(states, puzzle.rule.moves()) {
                assert_eq!(
                    solves(&puzzle, &puzzle.rule.presses(&presses).unwrap()),
                    right.contains(&presses)
                );
            }
            assert!(!solves(&puzzle, &Presses(Vector::zeros(puzzle.rule.ring, 9))));
        }
    }

    #[test]
    fn no_weights_refute_a_solvable_board_and_some_refute_any_other() {
        let mut random = Random::new(25);
        for states in [2, 3, 4, 6].repeat(60) {
            let puzzle = naive::random_puzzle(&mut random, states, 3, 1, Some(2));
            let witness =
                |weights: Vec<u8>| Witness(Vector::from_values(puzzle.rule.ring, &weights));
            let refuted = naive::lists(states, puzzle.rule.cells())
                .any(|weights| refutes(&puzzle, &witness(weights)));
            assert_eq!(refuted, naive::solutions(&puzzle).is_empty(), "{puzzle:?}");
        }
    }

    #[test]
    fn a_damaged_witness_or_bound_is_rejected() {
        let puzzle = Description::parse(&format!("size = '9x9'\nboard = '1{}'", "0".repeat(80)))
            .unwrap()
            .puzzle()
            .unwrap();
        let Ok(Answer::Unsolvable(mut witness)) = puzzle.solve() else {
            panic!("a lit corner of 9×9 has no solution")
        };
        assert!(refutes(&puzzle, &witness));
        witness.0.set(40, 1 - witness.0.get(40));
        assert!(!refutes(&puzzle, &witness));
        let puzzle: Puzzle = "011".parse().unwrap();
        assert!(!verify(
            &puzzle,
            &Answer::Unproven { presses: puzzle.rule.presses(&[0, 0, 1]).unwrap(), lower_bound: 2 }
        ));
    }
}
