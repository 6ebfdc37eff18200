//! Exit codes, and the errors that end a run.

use std::io::{self, Write};
use unflip::Answer;

/// How a run went, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered,
    Unsolved,
    Unproven,
    Failed,
}

impl Status {
    pub fn of(answer: &Answer) -> Self {
        match answer {
            Answer::Optimal(_) => Self::Answered,
            Answer::Unsolvable(_) => Self::Unsolved,
            Answer::Unproven { .. } => Self::Unproven,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Unsolved => 1,
            Self::Failed => 2,
            Self::Unproven => 3,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("stopped before any answer was found; raise --time-limit, or lift it with `none`")]
    Stopped,
    #[error(transparent)]
    Puzzle(unflip::Error),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl From<unflip::Error> for Failure {
    fn from(error: unflip::Error) -> Self {
        if error == unflip::Error::Stopped { Self::Stopped } else { Self::Puzzle(error) }
    }
}

impl Failure {
    /// Places the failure in an input in which `lines` lines came before.
    pub fn after_lines(self, lines: u64) -> Self {
        match self {
            Self::Puzzle(error) => Self::Puzzle(error.after_lines(lines)),
            Self::Stopped => Self::Other(format!("line {}: {self}", lines + 1)),
            other => other,
        }
    }

    /// Tells the user, unless the reader of the output has simply gone.
    pub fn report(self) -> Status {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Answered;
        }
        note(&self);
        Status::Failed
    }
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
pub fn note(message: impl std::fmt::Display) {
    io::stderr().write_all(format!("unflip: {message}\n").as_bytes()).ok();
}
