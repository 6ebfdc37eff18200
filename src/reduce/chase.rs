//! Passes over a packed grid: the chase itself, and turning the grid on its side.

use crate::algebra::{Ring, Vector, bits};
use crate::simd::vectorised;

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
    mut row: u64,
    width: usize,
    height: usize,
    board: &[u64],
    flip: u64,
    mut presses: Option<&mut [u64]>,
) -> u64 {
    let (mask, batch, mut above) = (bits::low(width), 64 / width, 0);
    for top in (0..height).step_by(batch) {
        let (lights, mut pressed) = (bits::window(board, top * width) ^ flip, 0);
        for shift in (0..batch.min(height - top)).map(|row| row * width) {
            pressed |= row << shift;
            (above, row) = (row, (above ^ lights >> shift ^ row ^ (row << 1 ^ row >> 1)) & mask);
        }
        if let Some(presses) = &mut presses {
            bits::xor_word(presses, top * width, pressed);
        }
    }
    row
}

/// The grid of `height` rows of `width` cells, with rows and columns swapped.
pub fn transpose(grid: &Vector, width: usize, height: usize) -> Vector {
    if width == 1 || height == 1 {
        return grid.clone();
    }
    let mut turned = Vector::zeros(Ring::BINARY, grid.len());
    let (from, to) = (grid.words(), turned.words_mut());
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
