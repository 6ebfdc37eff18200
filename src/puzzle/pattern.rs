//! Moves that follow from the board's geometry: one for each cell.

use super::moves::sort_by_cell;
use super::{Moves, Shape};
use crate::algebra::Ring;

/// What pressing a cell changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The row offset, column offset and step of each cell changed, in reading order.
    Stencil(Vec<(isize, isize, u8)>),
    /// The cell's whole row and column.
    RowColumn,
    /// The cell and its six neighbours, in centred rows.
    Hex,
}

const PLUS: [(isize, isize, u8); 5] = [(-1, 0, 1), (0, -1, 1), (0, 0, 1), (0, 1, 1), (1, 0, 1)];
/// Offsets in rows and in half columns.
const HEX: [(isize, isize); 7] = [(-1, -1), (-1, 1), (0, -2), (0, 0), (0, 2), (1, -1), (1, 1)];

impl Pattern {
    pub fn plus() -> Self {
        Self::Stencil(PLUS.to_vec())
    }

    pub fn is_plus(&self) -> bool {
        matches!(self, Self::Stencil(stencil) if *stencil == PLUS)
    }

    /// The most cells that one press can change.
    pub fn reach(&self, shape: &Shape) -> usize {
        match self {
            Self::Stencil(stencil) => stencil.len(),
            Self::RowColumn => shape.width() + shape.height() - 1,
            Self::Hex => HEX.len(),
        }
    }

    /// The cells that pressing `cell` changes, rising, with their steps. Where a wrapped stencil
    /// reaches a cell twice, the later step counts.
    pub fn steps(&self, shape: &Shape, wrap: bool, cell: usize, steps: &mut Vec<(usize, u8)>) {
        let (row, column) = shape.place(cell);
        let (width, height) = (shape.width(), shape.height());
        let shift = |from: usize, by: isize, len: usize| match from
            .checked_add_signed(by)
            .filter(|&to| to < len)
        {
            None if wrap => Some((from as isize + by).rem_euclid(len as isize) as usize),
            to => to,
        };
        steps.clear();
        match self {
            Self::Stencil(stencil) => {
                steps.extend(stencil.iter().filter_map(|&(down, right, step)| {
                    Some((
                        shape.cell(shift(row, down, height)?, shift(column, right, width)?)?,
                        step,
                    ))
                }))
            }
            Self::RowColumn => {
                let down = |rows: std::ops::Range<usize>| rows.map(|row| shape.cell(row, column));
                let cells = down(0..row).chain(shape.row(row)).chain(down(row + 1..height));
                steps.extend(cells.flatten().map(|cell| (cell, 1)));
            }
            Self::Hex => steps.extend(HEX.iter().filter_map(|&(down, right)| {
                let to = shift(row, down, height)?;
                let len = shape.row_len(to);
                let halves = (2 * column + len) as isize - shape.row_len(row) as isize + right;
                Some((shape.cell(to, shift(0, halves.div_euclid(2), len)?)?, 1))
            })),
        }
        if wrap && !steps.is_sorted_by(|a, b| a.0 < b.0) {
            steps.reverse();
            sort_by_cell(steps);
            steps.dedup_by_key(|&mut (cell, _)| cell);
        }
    }

    pub fn moves(&self, ring: Ring, shape: &Shape, wrap: bool) -> Moves {
        let (mut moves, mut steps) = (Moves::new(ring, shape.cells(), shape.cells()), Vec::new());
        for cell in 0..shape.cells() {
            self.steps(shape, wrap, cell, &mut steps);
            moves.push(steps.iter().copied());
        }
        moves
    }
}
