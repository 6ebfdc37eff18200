//! Elimination modulo 2, a word of columns at a time.
//!
//! The plain algorithm adds one pivot row to every row with a 1 in its column. Here up to 64 pivots
//! are found from one word of each row and cleared against each other. Any other row's word then
//! names the pivots that it needs, and each of its eight bytes picks a ready-made sum from a table
//! (the method of the Four Russians). Tables cover a strip of columns at a time, to stay in cache.

use super::echelon::{Form, PARALLEL_WORDS, extent};
use super::{Ring, Vector};
use crate::error::{Poll, Stopped};
use crate::simd::vectorised;
use rayon::prelude::*;
use std::ops::Range;

const STRIP: usize = 16;
/// The rows that repay the making of tables.
const MANY_ROWS: usize = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Strip([u64; STRIP]);

/// The pivot row for each bit of a word.
type Pivots<'a> = [Option<&'a Vector>; 64];

/// Brings the nonzero rows to the front, in echelon form, and returns their pivot columns.
pub fn eliminate(rows: &mut [Vector], form: Form, poll: Poll) -> Result<Vec<usize>, Stopped> {
    let mut columns = Vec::new();
    for word in 0..rows[0].words().len() {
        let (above, rest) = rows.split_at_mut(columns.len());
        if rest.is_empty() {
            break;
        }
        let found = choose_pivots(rest, word, poll)?;
        if found == 0 {
            continue;
        }
        let (chosen, below) = rest.split_at_mut(found);
        let mut pivots: Pivots = [None; 64];
        for row in &*chosen {
            let bit = row.words()[word].trailing_zeros() as usize;
            pivots[bit] = Some(row);
            columns.push(word * 64 + bit);
        }
        let span = word..chosen.iter().map(extent).max().unwrap_or(word);
        let mask =
            (0..64).filter(|&bit| pivots[bit].is_some()).fold(0, |mask, bit| mask | 1 << bit);
        let above = if form == Form::Reduced { above } else { &mut [] };
        let mut others: Vec<(u64, &mut [u64])> = (above.iter_mut().chain(below))
            .map(|row| (row.words()[word] & mask, row.words_mut()))
            .filter(|(needs, _)| *needs != 0)
            .collect();
        if others.len() >= 2 * MANY_ROWS && others.len() * span.len() > PARALLEL_WORDS / 8 {
            let share = others.len().div_ceil(rayon::current_num_threads()).max(MANY_ROWS);
            others.par_chunks_mut(share).try_for_each(|rows| clear(rows, &pivots, &span, poll))?;
        } else {
            clear(&mut others, &pivots, &span, poll)?;
        }
    }
    Ok(columns)
}

/// Moves to the front rows that span all the rows' words numbered `word`, and counts them.
/// They end up in order, each with a lowest bit that is set in no other.
fn choose_pivots(rows: &mut [Vector], word: usize, poll: Poll) -> Result<usize, Stopped> {
    let lowest = |row: &Vector| row.words()[word] & row.words()[word].wrapping_neg();
    let add = |sum: &mut Vector, row: &Vector| {
        Ring::BINARY.add_scaled(&mut sum.words_mut()[word..], &row.words()[word..], 1);
    };
    let mut found = 0;
    for index in 0..rows.len() {
        let own = rows[index].words()[word];
        if own == 0 {
            continue;
        }
        let needed = rows[..found].iter().filter(|pivot| own & lowest(pivot) != 0);
        if needed.fold(own, |left, pivot| left ^ pivot.words()[word]) == 0 {
            continue;
        }
        poll()?;
        rows.swap(found, index);
        let (pivots, [new, ..]) = rows.split_at_mut(found) else { unreachable!() };
        pivots.iter().filter(|pivot| own & lowest(pivot) != 0).for_each(|pivot| add(new, pivot));
        let spoilt = pivots.iter_mut().filter(|pivot| pivot.words()[word] & lowest(new) != 0);
        spoilt.for_each(|pivot| add(pivot, new));
        found += 1;
        if found == 64 {
            break;
        }
    }
    rows[..found].sort_unstable_by_key(lowest);
    Ok(found)
}

/// Adds to each row the pivots that it needs, over the words in `span`.
fn clear(
    rows: &mut [(u64, &mut [u64])],
    pivots: &Pivots,
    span: &Range<usize>,
    poll: Poll,
) -> Result<(), Stopped> {
    if rows.len() < MANY_ROWS {
        for (needs, row) in rows {
            poll()?;
            for pivot in Ring::BINARY.unpack(0, *needs).filter_map(|(bit, _)| pivots[bit]) {
                Ring::BINARY.add_scaled(&mut row[span.clone()], &pivot.words()[span.clone()], 1);
            }
        }
        return Ok(());
    }
    let mut tables = vec![[Strip([0; STRIP]); 256]; 8];
    for start in span.clone().step_by(STRIP) {
        poll()?;
        let strip = start..span.end.min(start + STRIP);
        vectorised!(_ => {
            fill(&mut tables, pivots, &strip);
            for (needs, row) in rows.iter_mut() {
                let mut sum = [0; STRIP];
                for (table, byte) in tables[..8].iter().zip(needs.to_le_bytes()) {
                    sum = xor(&sum, &table[usize::from(byte)].0);
                }
                match <&mut [u64; STRIP]>::try_from(&mut row[strip.clone()]) {
                    Ok(whole) => *whole = xor(whole, &sum),
                    Err(_) => row[strip.clone()].iter_mut().zip(sum).for_each(|(a, b)| *a ^= b),
                }
            }
        });
    }
    Ok(())
}

#[inline(always)]
fn fill(tables: &mut [[Strip; 256]], pivots: &Pivots, strip: &Range<usize>) {
    for (bit, pivot) in pivots.iter().enumerate() {
        let mut row = [0; STRIP];
        if let Some(pivot) = pivot {
            row[..strip.len()].copy_from_slice(&pivot.words()[strip.clone()]);
        }
        let (without, with) = tables[bit / 8].split_at_mut(1 << (bit % 8));
        for (with, without) in with.iter_mut().zip(without) {
            with.0 = xor(&without.0, &row);
        }
    }
}

#[inline(always)]
fn xor(a: &[u64; STRIP], b: &[u64; STRIP]) -> [u64; STRIP] {
    let mut sum = *a;
    sum.iter_mut().zip(b).for_each(|(a, b)| *a ^= b);
    sum
}
