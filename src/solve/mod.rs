//! Ties the stages together: reduce a rule once, then solve and search for each board.

mod progress;
mod suspects;
mod word;

pub(crate) use progress::Watch;
pub use progress::{Hook, Progress, UNWATCHED};

use crate::algebra::Vector;
use crate::error::{Poll, Result, Stopped};
use crate::limits;
use crate::puzzle::{Answer, Board, Goal, Pattern, Presses, Puzzle, Rule, Wiring, Witness};
use crate::reduce::{Reduction, Repeats};
use crate::search::{Geometry, Parts, Search};
use std::sync::{Arc, OnceLock};
use word::Word;

/// Solves boards of one rule, keeping the work that they share. Threads may share it.
///
/// ```
/// use unflip::{Description, Solver};
///
/// let rule = Description::preset("classic").rule()?;
/// let solver = Solver::new(rule.clone());
/// for (state, fewest) in [(0, 0), (1, 15)] {
///     let answer = solver.solve(&rule.board(&[state; 25])?)?;
///     assert_eq!(answer.presses().map(|presses| presses.count()), Some(fewest));
/// }
/// # Ok::<(), unflip::Error>(())
/// ```
pub struct Solver {
    rule: Arc<Rule>,
    word: Option<Word>,
    reduction: OnceLock<Reduction>,
    quiet: OnceLock<Quiet>,
}

struct Quiet {
    /// `None` if there are no quiet patterns, or no room for even one.
    parts: Option<Parts>,
    /// Whether they all fit in memory.
    complete: bool,
}

/// Like `OnceLock::get_or_init`, for work that may fail.
fn kept<T, E>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl Puzzle {
    /// The fewest presses, however long the proof takes. See [`Solver::solve`].
    pub fn solve(&self) -> Result<Answer> {
        Solver::new(self.rule.clone()).solve(&self.board)
    }
}

impl Solver {
    /// Returns at once: the work on the rule is done with the first board.
    pub fn new(rule: Arc<Rule>) -> Self {
        Self { word: Word::new(&rule), rule, reduction: OnceLock::new(), quiet: OnceLock::new() }
    }

    /// The rule that this solves.
    pub fn rule(&self) -> &Arc<Rule> {
        &self.rule
    }

    /// The fewest presses, however long the proof takes: in general, time exponential in the nullity.
    ///
    /// The answer is unproven only if the quiet patterns do not fit in the search's memory. Fails if
    /// the board is of another size or number of states, or the rule is past a limit.
    #[inline]
    pub fn solve(&self, board: &Board) -> Result<Answer> {
        self.solve_with(board, UNWATCHED)
    }

    /// Like [`solve`](Self::solve), but calls `hook` every few milliseconds at most, from any thread.
    /// Once it breaks, returns the best so far, or [`Error::Stopped`](crate::Error) if there is none.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use unflip::{Answer, Description, Solver};
    ///
    /// let puzzle = Description { size: Some("159x159".into()), ..Description::parse("1")? }.puzzle()?;
    /// let good_enough = |progress: &unflip::Progress| match progress.count() {
    ///     Some(count) if count < 13_000 => ControlFlow::Break(()),
    ///     _ => ControlFlow::Continue(()),
    /// };
    /// let answer = Solver::new(puzzle.rule().clone()).solve_with(puzzle.board(), &good_enough)?;
    /// assert!(matches!(answer, Answer::Unproven { .. }));
    /// # Ok::<(), unflip::Error>(())
    /// ```
    #[inline]
    pub fn solve_with(&self, board: &Board, hook: Hook) -> Result<Answer> {
        self.rule.check_board(board)?;
        match &self.word {
            Some(word) => Ok(word.solve(board)),
            None => self.reduce_and_search(board, &Watch::new(hook)),
        }
    }

    fn reduce_and_search(&self, board: &Board, watch: &Watch) -> Result<Answer> {
        let reduction = self.reduction(&|| watch.poll(Progress::NONE))?;
        let solution = match reduction.solve(&self.rule, board) {
            Ok(solution) => solution,
            Err(weights) => return Ok(Answer::Unsolvable(Witness(weights))),
        };
        let floor = OnceLock::new();
        let floor = || *floor.get_or_init(|| self.floor(board));
        let count = OnceLock::new();
        let first = || (*count.get_or_init(|| solution.weight()), floor());
        let poll = || watch.poll(Progress::new(&first, &|| 0.0, &|| solution.clone()));
        let (parts, complete) = match kept(&self.quiet, || self.find_quiet(reduction, &poll)) {
            Ok(Quiet { parts: None, complete: true }) => {
                return Ok(Answer::Optimal(Presses(solution)));
            }
            Ok(Quiet { parts: Some(parts), complete }) => (parts, *complete),
            Ok(Quiet { parts: None, .. }) | Err(Stopped) => return Ok(unproven(solution, floor())),
        };
        let search = Search::new(parts, solution);
        // Over some of the quiet patterns, the search's bound says nothing of the rest.
        let standing = || {
            let (count, bound) = search.standing();
            (count, if complete { bound.max(floor()) } else { floor() })
        };
        let outcome = search.run(&|| {
            watch.poll(Progress::new(&standing, &|| search.fraction(), &|| search.presses()))
        });
        Ok(match outcome {
            Ok(()) if complete || standing().0 == floor() => {
                Answer::Optimal(Presses(search.presses()))
            }
            _ => unproven(search.presses(), standing().1),
        })
    }

    fn reduction(&self, poll: Poll) -> Result<&Reduction> {
        kept(&self.reduction, || Reduction::new(&self.rule, Repeats::Drop, poll))
    }

    fn find_quiet(&self, reduction: &Reduction, poll: Poll) -> Result<Quiet, Stopped> {
        let (rule, all) = (&self.rule, reduction.orders().len());
        let count =
            all.min((limits::QUIET_BYTES / (8 * rule.ring.words(rule.moves()) as u64)) as usize);
        let width = rule.shape.width();
        let geometry = match &rule.wiring {
            _ if !rule.shape.is_rectangle() => Geometry::None,
            _ if rule.is_plain_grid() && rule.wanted().is_none() => Geometry::Plain { width },
            Wiring::Pattern { pattern: Pattern::Stencil(_), .. } => Geometry::Stencil { width },
            Wiring::Pattern { pattern: Pattern::RowColumn, .. } if rule.wanted().is_none() => {
                Geometry::Lines { width }
            }
            _ => Geometry::None,
        };
        let parts = (count > 0)
            .then(|| Parts::new(reduction.quiet(count, poll)?, geometry, poll))
            .transpose()?;
        Ok(Quiet { parts, complete: count == all })
    }

    /// A bound that needs no search: a press mends no more cells than it reaches.
    fn floor(&self, board: &Board) -> u64 {
        let rule = &self.rule;
        let reach = match &rule.wiring {
            Wiring::Pattern { pattern, .. } => pattern.reach(&rule.shape),
            Wiring::Listed { moves, .. } => {
                (0..moves.len()).map(|index| moves.reach(index)).max().unwrap_or(0)
            }
        };
        let wrong = match rule.goal {
            Goal::Same => 0,
            Goal::State(state) if rule.ring.is_binary() => {
                board.0.weight().abs_diff(u64::from(state) * rule.cells() as u64)
            }
            _ => rule.shortfall(board).nonzero().count() as u64,
        };
        wrong.div_ceil(reach.max(1) as u64)
    }
}

/// The answer of a search that ended early. Even a bound that meets the count leaves it open which
/// of the shortest solutions a full search would return, so it is reported one lower.
fn unproven(presses: Vector, bound: u64) -> Answer {
    match presses.weight().checked_sub(1) {
        Some(most) => Answer::Unproven { presses: Presses(presses), lower_bound: bound.min(most) },
        None => Answer::Optimal(Presses(presses)),
    }
}

#[cfg(test)]
mod tests;
