//! Everything about a puzzle but its board.

use super::moves::sort_by_cell;
use super::{Board, Moves, Pattern, Presses, Puzzle, Shape};
use crate::algebra::{Ring, Vector};
use crate::error::{Error, Result};
use crate::limits;
use std::sync::{Arc, OnceLock};

/// The states, shape, moves and goal of a puzzle, and the symbols that it is written in.
///
/// Make one from a [`Description`](crate::Description), or with [`Rule::wired`].
#[derive(Clone, Debug)]
pub struct Rule {
    pub(crate) ring: Ring,
    pub(crate) shape: Shape,
    pub(crate) wiring: Wiring,
    pub(crate) goal: Goal,
    /// The symbol of each state; empty for digits.
    pub(crate) symbols: Vec<char>,
}

#[derive(Clone, Debug)]
pub enum Wiring {
    /// The moves are listed only when first needed, which for a plain grid is never.
    Pattern { pattern: Pattern, wrap: bool, moves: OnceLock<Moves> },
    /// `names` is empty, or has an entry for each move.
    Listed { moves: Moves, names: Vec<Option<String>> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every cell in this state.
    State(u8),
    /// Every cell in one state, whichever it is.
    Same,
    /// Each cell in its own state. Where `wanted` holds 0, any will do and `states` holds 0.
    Picture { states: Vector, wanted: Option<Vector> },
}

/// Checks a number of states.
pub fn ring(states: i64) -> Result<Ring> {
    match u8::try_from(states) {
        Ok(states @ 2..) => Ok(Ring::new(states)),
        _ => Err(Error::input(format!("states is {states}; give a number from 2 to 255"))),
    }
}

impl Rule {
    pub(crate) fn new(
        ring: Ring,
        shape: Shape,
        wiring: Wiring,
        goal: Goal,
        symbols: Vec<char>,
    ) -> Result<Self> {
        let rule = Self { ring, shape, wiring, goal, symbols };
        if !rule.is_plain_grid() || rule.wanted().is_some() {
            Self::check_listable(&rule.shape)?;
            let (shape, remedy) = (&rule.shape, "use a smaller board");
            match &rule.wiring {
                Wiring::Pattern { pattern: Pattern::RowColumn, .. } => {
                    let lines = (shape.width() + shape.height()) as u64;
                    limits::within(lines, limits::LINES, "rows and columns", remedy)?
                }
                Wiring::Pattern { pattern, .. } => {
                    let wires = rule.cells() as u64 * pattern.reach(shape) as u64;
                    limits::within(wires, limits::WIRES, "cells changed by all moves", remedy)?
                }
                Wiring::Listed { .. } => {}
            }
        }
        Ok(rule)
    }

    /// Refuses a shape too large for its moves to be listed.
    pub(crate) fn check_listable(shape: &Shape) -> Result<()> {
        let remedy = "only two states, the plus pattern and no holes, wrap or `?` go further";
        limits::within(shape.cells() as u64, limits::CELLS, "cells", remedy)
    }

    /// A row of `cells` cells with any wiring and the goal of all 0. Each move lists its cells,
    /// from 0, with their steps. Takes time linear in the steps, if each move's cells rise.
    ///
    /// ```
    /// let rule = unflip::Rule::wired(3, 2, [vec![(0, 1), (1, 1)], vec![(1, -1)]])?;
    /// assert_eq!(rule.moves(), 2);
    /// # Ok::<(), unflip::Error>(())
    /// ```
    pub fn wired<M>(
        states: u8,
        cells: usize,
        moves: impl IntoIterator<Item = M>,
    ) -> Result<Arc<Self>>
    where
        M: IntoIterator<Item = (usize, i64)>,
    {
        let (ring, shape) = (ring(states.into())?, Shape::rectangle(cells as u64, 1)?);
        let moves = Wiring::list(ring, cells, moves.into_iter().map(Ok))?;
        Self::new(
            ring,
            shape,
            Wiring::Listed { moves, names: Vec::new() },
            Goal::State(0),
            Vec::new(),
        )
        .map(Arc::new)
    }

    /// The number of states of a cell.
    pub fn states(&self) -> u8 {
        self.ring.modulus()
    }

    /// Where the cells lie.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.shape.cells()
    }

    /// The symbol of each state. Empty if boards are written in digits.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// The state that each cell must reach, with `None` where any will do. The goal `same` has no
    /// such list.
    pub fn goal(&self) -> Option<Vec<Option<u8>>> {
        let is_wanted = |cell: usize| self.wanted().is_none_or(|wanted| wanted.get(cell) == 1);
        let wanted = |(cell, state): (usize, u8)| is_wanted(cell).then_some(state);
        (self.goal != Goal::Same)
            .then(|| self.goal_states().iter().enumerate().map(wanted).collect())
    }

    /// The number of moves.
    pub fn moves(&self) -> usize {
        match &self.wiring {
            Wiring::Pattern { .. } => self.cells(),
            Wiring::Listed { moves, .. } => moves.len(),
        }
    }

    /// The cells that move `index` changes, rising, with their steps. `index` is below [`moves`](Self::moves).
    pub fn steps(&self, index: usize) -> Vec<(usize, u8)> {
        let mut steps = Vec::new();
        match &self.wiring {
            Wiring::Pattern { pattern, wrap, .. } => {
                pattern.steps(&self.shape, *wrap, index, &mut steps)
            }
            Wiring::Listed { moves, .. } => steps.extend(moves.steps(index)),
        }
        steps
    }

    /// The name of move `index`, if it has one.
    pub fn name(&self, index: usize) -> Option<&str> {
        match &self.wiring {
            Wiring::Pattern { .. } => None,
            Wiring::Listed { names, .. } => names.get(index)?.as_deref(),
        }
    }

    /// Whether move `i` is made by pressing cell `i`. That holds for a pattern, and for nameless
    /// moves, one a cell, on several rows, if each changes its own cell or all changes are mutual.
    pub fn presses_cells(&self) -> bool {
        let Wiring::Listed { moves, names } = &self.wiring else { return true };
        let changes =
            |index: usize, cell: usize| moves.steps(index).any(|(other, _)| other == cell);
        let mutual = |index: usize| moves.steps(index).all(|(cell, _)| changes(cell, index));
        names.is_empty()
            && moves.len() == self.cells()
            && self.shape.height() > 1
            && ((0..moves.len()).all(|index| changes(index, index))
                || moves.len() <= 256 && (0..moves.len()).all(mutual))
    }

    /// The puzzle that starts from the given state of each cell, in reading order.
    pub fn puzzle(self: &Arc<Self>, states: &[u8]) -> Result<Puzzle> {
        Ok(Puzzle { rule: self.clone(), board: self.board(states)? })
    }

    /// A board from the state of each cell, in reading order.
    pub fn board(&self, states: &[u8]) -> Result<Board> {
        self.values(states, self.cells(), "states").map(Board)
    }

    /// A board of two states from bits in reading order, the first cell in the lowest bit.
    pub fn packed_board(&self, words: Vec<u64>) -> Result<Board> {
        if !self.ring.is_binary() || words.len() != self.cells().div_ceil(64) {
            return Err(Error::input(
                "a packed board needs two states, and one word for each 64 cells",
            ));
        }
        Ok(Board(Vector::from_words(self.cells(), words)))
    }

    /// Presses from how often each move is pressed.
    pub fn presses(&self, times: &[u8]) -> Result<Presses> {
        self.values(times, self.moves(), "presses").map(Presses)
    }

    fn values(&self, values: &[u8], len: usize, what: &str) -> Result<Vector> {
        if values.len() != len || values.iter().any(|&value| value >= self.states()) {
            return Err(Error::input(format!(
                "expected {len} {what}, each below {}",
                self.states()
            )));
        }
        Ok(Vector::from_values(self.ring, values))
    }

    #[inline]
    pub(crate) fn check_board(&self, board: &Board) -> Result<()> {
        match self.fits(&board.0, self.cells()) {
            true => Ok(()),
            false => {
                Err(Error::input("the board has another size or number of states than the rule"))
            }
        }
    }

    /// Whether `values` are `len` values of this rule's states.
    pub(crate) fn fits(&self, values: &Vector, len: usize) -> bool {
        values.ring() == self.ring && values.len() == len
    }

    /// Whether this is a full rectangle with two states and the plus pattern, unwrapped.
    pub(crate) fn is_plain_grid(&self) -> bool {
        matches!(&self.wiring, Wiring::Pattern { pattern, wrap: false, .. } if pattern.is_plus())
            && self.ring.is_binary()
            && self.shape.is_rectangle()
    }

    /// Whether this has the `row-column` pattern on so many lines that its moves are never listed.
    pub(crate) fn is_large_row_column(&self) -> bool {
        matches!(&self.wiring, Wiring::Pattern { pattern: Pattern::RowColumn, .. })
            && self.cells() > 64
            && self.shape.width().min(self.shape.height()) > 1
    }

    /// 1 for each cell that the goal speaks of, if it leaves any out.
    pub(crate) fn wanted(&self) -> Option<&Vector> {
        match &self.goal {
            Goal::Picture { wanted, .. } => wanted.as_ref(),
            _ => None,
        }
    }

    /// The goal's states, taking 0 wherever there is a choice.
    pub(crate) fn goal_states(&self) -> Vector {
        match &self.goal {
            Goal::State(state) => Vector::filled(self.ring, self.cells(), *state),
            Goal::Same => Vector::zeros(self.ring, self.cells()),
            Goal::Picture { states, .. } => states.clone(),
        }
    }

    /// What the presses must add to each cell of `board`: 0 where any state will do.
    pub(crate) fn shortfall(&self, board: &Board) -> Vector {
        let mut shortfall = self.goal_states();
        shortfall.sub_scaled(&board.0, 1);
        self.wanted().inspect(|wanted| shortfall.keep(wanted));
        shortfall
    }

    #[inline]
    pub(crate) fn listed(&self) -> &Moves {
        match &self.wiring {
            Wiring::Pattern { pattern, wrap, moves } => {
                moves.get_or_init(|| pattern.moves(self.ring, &self.shape, *wrap))
            }
            Wiring::Listed { moves, .. } => moves,
        }
    }
}

impl Wiring {
    pub fn pattern(pattern: Pattern, wrap: bool) -> Self {
        Self::Pattern { pattern, wrap, moves: OnceLock::new() }
    }

    /// Checks and packs moves, each a list of cells, from 0, with their steps.
    pub fn list<M>(ring: Ring, cells: usize, list: impl Iterator<Item = Result<M>>) -> Result<Moves>
    where
        M: IntoIterator<Item = (usize, i64)>,
    {
        let (mut moves, mut steps, mut wires) = (Moves::new(ring, cells, 0), Vec::new(), 0);
        for (number, given) in (1..).zip(list) {
            steps.clear();
            steps.extend(given?.into_iter().map(|(cell, step)| (cell, ring.reduce(step))));
            sort_by_cell(&mut steps);
            wires += steps.len() as u64;
            limits::within(number, limits::CELLS, "moves", "list fewer")?;
            limits::within(wires, limits::WIRES, "cells changed by all moves", "list fewer")?;
            let fault = match (steps.last(), steps.windows(2).find(|pair| pair[0].0 == pair[1].0)) {
                (Some(&(cell, _)), _) if cell >= cells => {
                    format!(
                        "cell {}, but the cells are numbered 1 to {cells}",
                        cell.saturating_add(1)
                    )
                }
                (_, Some(pair)) => {
                    format!("cell {0} twice; for a step of two, write `{0}:2`", pair[0].0 + 1)
                }
                _ => {
                    moves.push(steps.iter().copied());
                    continue;
                }
            };
            return Err(Error::input(format!("move {number} names {fault}")));
        }
        if moves.len() == 0 {
            return Err(Error::input("the list of moves is empty; add a move, or use a pattern"));
        }
        Ok(moves)
    }
}
