//! HDU 2209: rows of cards in, the fewest flips out, as a stream.
//!
//! ```
//! use unflip::rows::{Method, Rows};
//!
//! let (mut rows, mut out) = (Rows::new(Method::Chase, false), Vec::new());
//! rows.feed(b"01\n011\n", &mut out)?;
//! rows.finish(&mut out)?;
//! assert_eq!(out, b"NO\n1\n");
//! # Ok::<(), unflip::rows::RowsError>(())
//! ```

mod bfs;
mod chase;
mod tidy;

use crate::{Error, limits};
use std::io::{self, Write};

/// Bytes of text handled at a time: with its bits and answers, a block stays in cache.
const BLOCK: usize = 1 << 14;

/// The two methods, which give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Try both choices for the first card; each card then forces the next flip. Any length.
    Chase,
    /// Breadth-first search over bit masks. Up to 26 cards.
    Bfs,
}

/// Why a stream of rows ended early.
#[derive(Debug, thiserror::Error)]
pub enum RowsError {
    /// A line is bad. Every answer before it has been written.
    #[error(transparent)]
    Text(#[from] Error),
    /// An answer could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Turns UTF-8 text, fed in pieces of any size, into one line of answer a row.
///
/// Time is linear and memory constant, except that a row is held when its flips are shown or its cards set
/// apart. Clones share the search's tables, so threads may each take a run of whole lines.
#[derive(Clone)]
pub struct Rows {
    tidy: tidy::Tidy,
    chase: chase::Chase,
    bfs: Option<bfs::Bfs>,
    clean: Vec<u8>,
}

impl Rows {
    /// With `flips`, each count is followed by the cards to flip. Of two shortest answers, that
    /// which leaves the first card alone is shown.
    pub fn new(method: Method, flips: bool) -> Self {
        let bfs = (method == Method::Bfs).then(|| bfs::Bfs::new(flips));
        let tidy = tidy::Tidy::new(bfs.is_some().then_some(limits::BFS_CARDS));
        Self { tidy, chase: chase::Chase::new(flips), bfs, clean: Vec::new() }
    }

    /// Answers every row that ends within `text`.
    pub fn feed(&mut self, mut text: &[u8], out: &mut impl Write) -> Result<(), RowsError> {
        while !text.is_empty() {
            let mut len = text.len().min(BLOCK);
            // A lone card may begin a line of cards set apart, which only `Tidy` can tell.
            if len > 1 && is_card(text[len - 1]) && !is_card(text[len - 2]) {
                len -= 1;
            }
            let (block, rest) = text.split_at(len);
            let direct = self.bfs.is_none() && self.tidy.may_skip(block);
            match if direct { self.chase.feed(block, out)? } else { None } {
                Some(line_ends) => self.tidy.skip(block, line_ends),
                None => {
                    let outcome = self.tidy.feed(block, &mut self.clean);
                    self.answer_clean(out)?;
                    outcome?;
                }
            }
            text = rest;
        }
        Ok(())
    }

    /// Answers a last row that has no line end. Lines are then counted from 1 again.
    pub fn finish(&mut self, out: &mut impl Write) -> Result<(), RowsError> {
        self.tidy.finish(&mut self.clean)?;
        self.answer_clean(out)
    }

    fn answer_clean(&mut self, out: &mut impl Write) -> Result<(), RowsError> {
        for block in self.clean.chunks(BLOCK) {
            match &mut self.bfs {
                Some(bfs) => bfs.feed(block, out)?,
                None => drop(self.chase.feed(block, out)?),
            }
        }
        self.clean.clear();
        Ok(())
    }
}

fn is_card(byte: u8) -> bool {
    byte | 1 == b'1'
}

#[cfg(test)]
mod tests;
