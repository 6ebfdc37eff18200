//! Passes over a packed grid: the chase itself, and turning the grid on its side.

use crate::algebra::{Ring, Tabled, Vector, bits};
use crate::simd::vectorised;

/// Whether a grid is so thin and long that tables for a word of it at a time pay for themselves.
fn is_thin(across: usize, along: usize) -> bool {
    across <= 8 && along >= 1 << 12
}

/// The left and right neighbours of the bits in the middle of three words, added.
#[inline(always)]
pub fn spread(around: &[u64]) -> u64 {
    (around[1] << 1 | around[0] >> 63) ^ (around[1] >> 1 | around[2] << 63)
}

/// Chases `height` rows of `board` (or of an empty one) to `goal`, from the first row of presses.
/// Returns the row that would have to follow the last. `presses`, if given, starts empty.
pub fn chase(
    first: Vector,
    height: usize,
    board: Option<&Vector>,
    goal: u8,
    mut presses: Option<&mut Vector>,
) -> Vector {
    let (width, words) = (first.len(), first.words().len());
    let (board, flip) = (board.map(Vector::words), u64::from(goal).wrapping_neg());
    if words == 1 {
        let presses = presses.map(Vector::words_mut);
        let last = vectorised!(_ => chase_narrow(first.words()[0], width, height, board.unwrap_or(&[]), flip, presses));
        return Vector::from_word(width, last);
    }
    // A spare word at each end spares the loop any special case.
    let (mut above, mut row, mut lights) = (vec![0; words + 2], vec![0; words + 2], vec![0; words]);
    row[1..=words].copy_from_slice(first.words());
    vectorised!(_ => for at in (0..height).map(|row| row * width) {
        if let Some(presses) = &mut presses {
            bits::xor_at(presses.words_mut(), at, &row[1..=words]);
        }
        if let Some(board) = board {
            bits::extract(&mut lights, board, at);
        }
        for ((below, around), lights) in above[1..=words].iter_mut().zip(row.windows(3)).zip(&lights) {
            *below ^= spread(around) ^ around[1] ^ lights ^ flip;
        }
        bits::trim(&mut above[..=words], width);
        std::mem::swap(&mut above, &mut row);
    });
    Vector::from_words(width, row[1..=words].to_vec())
}

/// The chase for rows of one word, which are read and written as many at a time as fit one.
#[inline(always)]
fn chase_narrow(
    first: u64,
    width: usize,
    height: usize,
    board: &[u64],
    flip: u64,
    mut presses: Option<&mut [u64]>,
) -> u64 {
    let (mask, batch) = (bits::low(width), 64 / width);
    // From the last two rows of presses to the presses of some rows, and the two rows after them.
    let by_rows = |lights: u64, (mut above, mut row): (u64, u64), rows: usize| {
        let mut pressed = 0;
        for shift in (0..rows).map(|row| row * width) {
            pressed |= row << shift;
            (above, row) = (row, (above ^ lights >> shift ^ row ^ (row << 1 ^ row >> 1)) & mask);
        }
        (pressed, (above, row))
    };
    // That is linear in the lights and in the two rows, which on a thin grid fit a byte each.
    let tables = is_thin(width, height).then(|| {
        let packed = |lights: u64, rows: u64| {
            let (pressed, (above, row)) = by_rows(lights, (rows & mask, rows >> 8 & mask), batch);
            u128::from(pressed) | u128::from(above | row << 8) << 64
        };
        (Tabled::<8>::new(|lights| packed(lights, 0)), Tabled::<2>::new(|rows| packed(0, rows)))
    });
    let mut rows = (0, first);
    for top in (0..height).step_by(batch) {
        let (lights, pressed);
        lights = bits::window(board, top * width) ^ flip;
        (pressed, rows) = match &tables {
            Some((of_lights, of_rows)) if top + batch <= height => {
                let packed = of_lights.apply(lights) ^ of_rows.apply(rows.0 | rows.1 << 8);
                (packed as u64, ((packed >> 64) as u64 & 255, (packed >> 72) as u64))
            }
            _ => by_rows(lights, rows, batch.min(height - top)),
        };
        if let Some(presses) = &mut presses {
            bits::xor_word(presses, top * width, pressed);
        }
    }
    rows.1
}

/// The grid of `height` rows of `width` cells, with rows and columns swapped.
pub fn transpose(grid: &Vector, width: usize, height: usize) -> Vector {
    if width == 1 || height == 1 {
        return grid.clone();
    }
    let mut turned = Vector::zeros(Ring::BINARY, grid.len());
    let (from, to) = (grid.words(), turned.words_mut());
    if is_thin(width.min(height), width.max(height)) {
        vectorised!(_ => transpose_thin(from, to, width, height));
        return turned;
    }
    vectorised!(_ => for top in (0..height).step_by(64) {
        for left in (0..width).step_by(64) {
            let (rows, columns) = (64.min(height - top), 64.min(width - left));
            let mut block = [0; 64];
            for (row, word) in block[..rows].iter_mut().enumerate() {
                *word = bits::window(from, (top + row) * width + left);
            }
            bits::transpose(&mut block);
            // Short columns lie side by side in the result, and are written together.
            let batch = if rows == height { 64 / rows } else { 1 };
            for (index, words) in block[..columns].chunks(batch).enumerate() {
                let joined = words.iter().enumerate().fold(0, |joined, (at, word)| joined | word << (at * rows));
                bits::xor_word(to, (left + index * batch) * height + top, joined);
            }
        }
    });
    turned
}

/// Turns as much of a thin grid at a time as fits a word.
#[inline(always)]
fn transpose_thin(from: &[u64], to: &mut [u64], width: usize, height: usize) {
    let (across, along) = (width.min(height), width.max(height));
    let batch = 64 / across;
    let (columns, rows) = if width == across { (across, batch) } else { (batch, across) };
    let turn = Tabled::<8>::new(|bit| {
        let at = bit.trailing_zeros() as usize;
        u128::from(at < batch * across) << (at % columns * rows + at / columns)
    });
    // One word of each long line makes `across` words of the grid on its end.
    let mask = bits::low(batch);
    for start in (0..along).step_by(batch * across) {
        let (mut lines, taken) = ([0; 8], (batch * across).min(along - start));
        let lines = &mut lines[..across];
        let parts = (0..taken).step_by(batch).map(|shift| (shift, (start + shift) * across));
        if width == across {
            for (shift, at) in parts {
                let mut word = turn.apply(bits::window(from, at)) as u64;
                for line in &mut *lines {
                    (*line, word) = (*line | (word & mask) << shift, word >> batch);
                }
            }
            (0..across).for_each(|line| bits::xor_word(to, line * along + start, lines[line]));
        } else {
            (0..across).for_each(|line| {
                lines[line] = bits::window(from, line * along + start) & bits::low(taken)
            });
            for (shift, at) in parts {
                let word =
                    lines.iter().rev().fold(0, |word, line| word << batch | line >> shift & mask);
                bits::xor_word(to, at, turn.apply(word) as u64);
            }
        }
    }
}
