//! A puzzle as lists that the page can draw and edit. `Puzzle` in `puzzle.ts` is the same type.

use crate::Result;
use serde::{Deserialize, Serialize};
use unflip::{Description, Puzzle};

const MOST_CELLS: usize = 250_000;
/// The most moves, and cells, of a wiring. Each is a button on the page.
const MOST_WIRED: usize = 2_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Model {
    /// The cell at each column of each row, or `None` for a hole.
    pub rows: Vec<Vec<Option<usize>>>,
    pub board: Vec<u8>,
    pub states: i64,
    /// `None` just when there are `moves`.
    pub pattern: Option<String>,
    pub wrap: bool,
    pub moves: Option<Vec<Move>>,
    pub goal: Goal,
    pub symbols: Vec<char>,
    pub presses_cells: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Move {
    name: String,
    steps: Vec<(usize, u8)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    Same,
    #[serde(untagged)]
    State(u8),
    #[serde(untagged)]
    Picture(Vec<Option<u8>>),
}

fn within(amount: usize, limit: usize, what: &str) -> Result<()> {
    let remedy = "the unflip program goes further";
    match amount <= limit {
        true => Ok(()),
        false => {
            Err(format!("{amount} {what} is past the page's limit of {limit}; {remedy}").into())
        }
    }
}

/// The moves of a puzzle, whether it lists them or has a pattern.
pub fn moves(puzzle: &Puzzle) -> Result<Vec<Move>> {
    let rule = puzzle.rule();
    within(rule.moves().max(rule.cells()), MOST_WIRED, "moves or cells in a wiring")?;
    let of = |index: usize| Move {
        name: rule.name(index).unwrap_or_default().into(),
        steps: rule.steps(index),
    };
    Ok((0..rule.moves()).map(of).collect())
}

impl Model {
    /// With no board, every cell starts at 0.
    pub fn open(keys: Description) -> Result<Self> {
        let has_shape = keys.size.is_some() || keys.preset.is_some();
        let blank = Description { board: has_shape.then(|| "0".into()), ..Default::default() };
        let keys = keys.over(blank);
        if keys.size.is_some() {
            // Before a board of one cell fills it.
            within(keys.rule()?.cells(), MOST_CELLS, "cells")?;
        }
        let (puzzle, keys) = (keys.puzzle()?, keys.expanded()?);
        let (rule, shape) = (puzzle.rule(), puzzle.rule().shape());
        within(shape.width() * shape.height(), MOST_CELLS, "cells")?;
        let pattern = keys.pattern.map_or("plus".into(), |text| text.trim().to_lowercase());
        Ok(Self {
            rows: (0..shape.height()).map(|row| shape.row(row).collect()).collect(),
            board: puzzle.board().iter().collect(),
            states: rule.states().into(),
            pattern: keys.moves.is_none().then_some(pattern),
            wrap: keys.wrap == Some(true),
            moves: keys.moves.map(|_| moves(&puzzle)).transpose()?,
            goal: match rule.goal() {
                None => Goal::Same,
                Some(cells) => match cells[0] {
                    Some(state) if cells.iter().all(|&cell| cell == cells[0]) => Goal::State(state),
                    _ => Goal::Picture(cells),
                },
            },
            symbols: rule.symbols().into(),
            presses_cells: rule.presses_cells(),
        })
    }

    /// The keys that describe this, without those that have their default.
    pub fn description(&self) -> Description {
        let write_move = |Move { name, steps }: &Move| {
            let item = |&(cell, step): &(usize, u8)| match step {
                1 => format!("{}", cell + 1),
                _ => format!("{}:{step}", cell + 1),
            };
            let cells = steps.iter().map(item).collect::<Vec<_>>().join(" ");
            if name.is_empty() && !steps.is_empty() { cells } else { format!("{name}={cells}") }
        };
        Description {
            states: (self.states != 2).then_some(self.states),
            pattern: self.pattern.clone().filter(|pattern| pattern != "plus"),
            wrap: self.wrap.then_some(true),
            moves: self.moves.as_ref().map(|moves| moves.iter().map(write_move).collect()),
            goal: match &self.goal {
                Goal::State(0) => None,
                Goal::State(state) => Some(self.symbol(*state)),
                Goal::Same => Some("same".into()),
                Goal::Picture(cells) => Some(self.text(|cell| cells[cell])),
            },
            symbols: (!self.symbols.is_empty()).then(|| self.symbols.iter().collect()),
            board: Some(self.text(|cell| Some(self.board[cell]))),
            ..Default::default()
        }
    }

    fn symbol(&self, state: u8) -> String {
        self.symbols.get(usize::from(state)).map_or_else(|| state.to_string(), char::to_string)
    }

    fn text(&self, state: impl Fn(usize) -> Option<u8>) -> String {
        let mark = |cell: &Option<usize>| match cell.map(&state) {
            None => "_".into(),
            Some(None) => "?".into(),
            Some(Some(state)) => self.symbol(state),
        };
        let apart = if self.states > 10 { "," } else { "" };
        let row = |row: &Vec<_>| row.iter().map(mark).collect::<Vec<String>>().join(apart);
        self.rows.iter().map(row).collect::<Vec<_>>().join("/")
    }
}
