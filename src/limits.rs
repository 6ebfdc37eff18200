//! Every limit, each set above what users bring. `docs/limits.md` lists them for users.

use crate::error::{Error, Result};
use std::fmt::Display;

/// Bytes of text in one puzzle.
pub const TEXT_BYTES: u64 = 1_000_000_000;
/// Cells of a plain grid: two states, the plus pattern, no holes, no wrap.
pub(crate) const PLAIN_CELLS: u64 = if usize::BITS < 64 { 1 << 30 } else { 1 << 34 };
/// Cells along one side of a plain grid.
pub(crate) const SIDE: u64 = 1 << 30;
/// Cells or moves of any other puzzle.
pub(crate) const CELLS: u64 = 1 << 24;
/// Cells changed, summed over all moves, in any other puzzle.
pub(crate) const WIRES: u64 = 1 << 27;
/// Rows and columns together, with the `row-column` pattern.
pub(crate) const LINES: u64 = 10_000;
/// Bytes of the dense system that elimination solves.
pub(crate) const SYSTEM_BYTES: u64 = 1 << 29;
/// Bytes of quiet patterns that a search holds. Past it the answer stays unproven.
pub(crate) const QUIET_BYTES: u64 = 1 << 28;
/// Entries in each of the parity split's four lists. Past it the answer stays unproven.
pub(crate) const LIST_ENTRIES: usize = 1 << 23;
/// Boards in a table of all boards.
pub(crate) const TABLE_BOARDS: u64 = 1 << 28;
/// Bars of a histogram.
pub(crate) const HISTOGRAM_BARS: u64 = 20_000;
/// Bytes of generated boards.
pub(crate) const GENERATED_BYTES: u64 = 1 << 29;
/// Cards in a row whose flips are shown.
pub(crate) const SHOWN_CARDS: u64 = 1 << 31;
/// Cards in a row whose cards are set apart.
pub(crate) const APART_CARDS: u64 = 1 << 27;
/// Cards in a row for breadth-first search.
pub(crate) const BFS_CARDS: u64 = 26;
/// Cells of a board for which mistyped cells are looked for.
pub(crate) const SUSPECT_CELLS: usize = 1 << 20;

/// Refuses `amount` of `what` past `limit`.
pub(crate) fn within(amount: u64, limit: u64, what: impl Display, remedy: &str) -> Result<()> {
    if amount <= limit {
        return Ok(());
    }
    Err(Error::Limit(format!("{amount} {what} is past the limit of {limit}; {remedy}")))
}
