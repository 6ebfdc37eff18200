//! Where the cells lie.

use crate::error::{Error, Result};
use crate::limits;
use std::fmt::{self, Display};

/// Rows of cells. A plain rectangle takes no memory, whatever its size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: usize,
    height: usize,
    irregular: Option<Box<Irregular>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Irregular {
    /// For each row, the cell at each column, or `HOLE`.
    rows: Vec<Vec<u32>>,
    /// The row and column of each cell.
    places: Vec<(u32, u32)>,
}

const HOLE: u32 = u32::MAX;

impl Shape {
    pub(crate) fn rectangle(width: u64, height: u64) -> Result<Self> {
        if width == 0 || height == 0 {
            return Err(Error::input("the board has no cells"));
        }
        limits::within(width.max(height), limits::SIDE, "cells a side", "use a smaller board")?;
        limits::within(width * height, limits::PLAIN_CELLS, "cells", "use a smaller board")?;
        Ok(Self { width: width as usize, height: height as usize, irregular: None })
    }

    /// Rows of the given lengths, with holes at the given rising positions in reading order.
    pub(crate) fn of_rows(lengths: &[usize], holes: &[usize]) -> Result<Self> {
        let width = lengths.iter().copied().max().unwrap_or(0);
        let slots: usize = lengths.iter().sum();
        let mut shape =
            Self::rectangle(width as u64 * u64::from(slots > holes.len()), lengths.len() as u64)?;
        if holes.is_empty() && slots == shape.cells() {
            return Ok(shape);
        }
        limits::within(slots as u64, limits::CELLS, "cells and holes", "use a smaller board")?;
        let (mut holes, mut slots, mut places) = (holes.iter().peekable(), 0.., Vec::new());
        let mut cell = |row: usize, column: usize| {
            if holes.next_if_eq(&&slots.next().unwrap_or_default()).is_some() {
                return HOLE;
            }
            places.push((row as u32, column as u32));
            places.len() as u32 - 1
        };
        let rows = (0..lengths.len())
            .map(|row| (0..lengths[row]).map(|column| cell(row, column)).collect());
        shape.irregular = Some(Box::new(Irregular { rows: rows.collect(), places }));
        Ok(shape)
    }

    /// The hexagon whose middle row, of `height`, has `width` cells.
    pub(crate) fn hexagon(width: u64, height: u64) -> Result<Self> {
        let cells = Self::rectangle(width, height)?.cells();
        limits::within(cells as u64, limits::CELLS, "cells", "use a smaller board")?;
        if height.is_multiple_of(2) || width <= height / 2 {
            return Err(Error::input(format!(
                "no hexagon is {width}x{height}: give its middle row's length and an odd number of rows, such as 7x7"
            )));
        }
        let lengths: Vec<_> =
            (0..height).map(|row| (width - row.abs_diff(height / 2)) as usize).collect();
        Self::of_rows(&lengths, &[])
    }

    /// The length of the longest row, holes included.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.irregular.as_ref().map_or(self.width * self.height, |shape| shape.places.len())
    }

    /// Whether all rows are of one length and have no holes.
    pub fn is_rectangle(&self) -> bool {
        self.irregular.is_none()
    }

    /// The cell at each column of a row, with `None` for a hole. A short row is drawn centred.
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = Option<usize>> + '_ {
        (0..self.row_len(row)).map(move |column| self.cell(row, column))
    }

    pub(crate) fn row_len(&self, row: usize) -> usize {
        self.irregular.as_ref().map_or(self.width, |shape| shape.rows[row].len())
    }

    /// The cell, if any, at a row and column within the shape's rows.
    #[inline]
    pub(crate) fn cell(&self, row: usize, column: usize) -> Option<usize> {
        match &self.irregular {
            None => Some(row * self.width + column),
            Some(shape) => {
                Some(shape.rows[row][column]).filter(|&cell| cell != HOLE).map(|cell| cell as usize)
            }
        }
    }

    /// The row and column of a cell, from 0.
    #[inline]
    pub fn place(&self, cell: usize) -> (usize, usize) {
        match &self.irregular {
            None => (cell / self.width, cell % self.width),
            Some(shape) => (shape.places[cell].0 as usize, shape.places[cell].1 as usize),
        }
    }

    /// Whether both have rows of the same lengths, whatever their holes.
    pub(crate) fn same_outline(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
            && (self.is_rectangle() && other.is_rectangle()
                || (0..self.height).all(|row| self.row_len(row) == other.row_len(row)))
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)?;
        if self.is_rectangle() { Ok(()) } else { write!(f, " with {} cells", self.cells()) }
    }
}
