//! What the page may ask. `Requests` in `engine.ts` lists the same.

use crate::Result;
use crate::model::{self, Goal, Model};
use crate::outcome::Outcome;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use unflip::format::{PRESETS, Pack};
use unflip::{Description, check};

thread_local! {
    /// Keeps the work on a rule from one board to the next.
    static PACK: RefCell<Pack> =
        Pack::new(&Description::default()).expect("the defaults are sound").into();
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Presets(),
    Open((Description,)),
    /// The text, the states and symbols to read a board with, and the puzzle on the page.
    Paste(String, Description, Model),
    Validate((Model,)),
    Describe((Model,)),
    Export((Model,)),
    Wire((Model,)),
    Press(Model, usize),
    Solve((Model,)),
    /// The puzzle, the par and the seed.
    Generate(Model, u64, u64),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Names(Vec<&'static str>),
    Model(Model),
    Keys(Description),
    Text(String),
    Outcome(Outcome),
}

impl Request {
    pub fn answer(self) -> Result<Reply> {
        Ok(match self {
            Self::Presets() => Reply::Names(PRESETS.iter().map(|preset| preset.name).collect()),
            Self::Open((keys,)) => Reply::Model(Model::open(keys)?),
            Self::Paste(text, notation, model) => Reply::Model(paste(&text, notation, model)?),
            Self::Validate((model,)) => Reply::Model(Model::open(model.description())?),
            Self::Describe((model,)) => Reply::Keys(model.description()),
            Self::Export((model,)) => Reply::Text(model.description().to_toml()),
            Self::Wire((model,)) => {
                let moves = Some(model::moves(&model.description().puzzle()?)?);
                let wired = Model { moves, pattern: None, wrap: false, ..model };
                Reply::Model(Model::open(wired.description())?)
            }
            Self::Press(model, index) => {
                let puzzle = model.description().puzzle()?;
                let rule = puzzle.rule();
                let once: Vec<u8> =
                    (0..rule.moves()).map(|other| (other == index).into()).collect();
                let board = check::replay(rule, puzzle.board(), &rule.presses(&once)?);
                Reply::Model(Model { board: board.iter().collect(), ..model })
            }
            Self::Solve((model,)) => PACK.with_borrow_mut(|pack| {
                let (puzzle, solver) = pack.read(&serde_json::to_string(&model.description())?)?;
                Outcome::of(&puzzle, solver).map(Reply::Outcome)
            })?,
            Self::Generate(model, par, seed) => {
                let request = unflip::Request { count: 1, par: Some(par), seed };
                let boards =
                    unflip::generate(&model.description().rule()?, request, &crate::report)?;
                Reply::Model(Model { board: boards[0].iter().collect(), ..model })
            }
        })
    }
}

/// A file with a rule of its own replaces the puzzle. A bare board keeps the rule on the page.
fn paste(text: &str, notation: Description, old: Model) -> Result<Model> {
    let keys = Description::parse(text)?;
    if keys != (Description { board: keys.board.clone(), ..Default::default() }) {
        return Model::open(keys);
    }
    let pattern = old.pattern.clone();
    let new = Model::open(Description { pattern, wrap: Some(old.wrap), ..keys.over(notation) })?;
    let folds = new.rows.len() == 1 && new.board.len() == old.board.len();
    let model = if folds || new.rows == old.rows {
        Model { board: new.board, states: new.states, symbols: new.symbols, ..old }
    } else if old.moves.is_some() {
        let (given, wired) = (new.board.len(), old.board.len());
        return Err(format!(
            "this board of {given} cells does not fit the wiring's board of {wired}; choose its puzzle first"
        )
        .into());
    } else if matches!(old.goal, Goal::Picture(_)) {
        new
    } else {
        Model { goal: old.goal, ..new }
    };
    Model::open(model.description())
}
