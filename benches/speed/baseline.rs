//! The plain ways to do the same work.

use std::collections::VecDeque;
use std::io::{BufRead, BufWriter, Write};

pub fn answer_rows(fewest: fn(&[u8]) -> Option<u64>) {
    let (mut input, mut out, mut line) =
        (std::io::stdin().lock(), BufWriter::new(std::io::stdout().lock()), Vec::new());
    while input.read_until(b'\n', &mut line).unwrap() > 0 {
        match fewest(line.trim_ascii()) {
            Some(flips) => writeln!(out, "{flips}").unwrap(),
            None => writeln!(out, "NO").unwrap(),
        }
        line.clear();
    }
}

/// Both choices for the first card, a card at a time and without a branch on it.
pub fn per_card(cards: &[u8]) -> Option<u64> {
    let chase = |first: u8| {
        let step = |(before, own, count): (u8, u8, u64), card: &u8| {
            (own, card & 1 ^ before ^ own, count + u64::from(own))
        };
        let (_, past, count) = cards.iter().fold((0, first, 0), step);
        (past == 0).then_some(count)
    };
    [0, 1].into_iter().filter_map(chase).min()
}

/// A fresh breadth-first search for each row.
pub fn per_row_search(cards: &[u8]) -> Option<u64> {
    let start = cards.iter().fold(0, |mask, card| mask << 1 | usize::from(card & 1));
    let (mut seen, mut queue) = (vec![false; 1 << cards.len()], VecDeque::from([(start, 0)]));
    while let Some((mask, flips)) = queue.pop_front() {
        if mask == 0 {
            return Some(flips);
        }
        for next in (0..cards.len()).map(|card| mask ^ 7 << card >> 1 & ((1 << cards.len()) - 1)) {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, flips + 1));
            }
        }
    }
    None
}

/// The fewest presses on a plus-pattern grid of up to 32 columns: the chase from every first row.
pub fn every_first_row(rows: &[u32], width: usize) -> Option<u64> {
    let chase = |first: u32| {
        let step = |(above, own, count): (u32, u32, u32), lights: &u32| {
            (
                own,
                (lights ^ above ^ own ^ own << 1 ^ own >> 1) & u32::MAX >> (32 - width),
                count + own.count_ones(),
            )
        };
        let (_, past, count) = rows.iter().fold((0, first, 0), step);
        (past == 0).then_some(count.into())
    };
    (0..1 << width).filter_map(chase).min()
}

/// Debian's M4RI, if it is installed: a closure that solves a random solvable system of this size.
pub fn m4ri(size: i32) -> Option<impl FnMut() -> std::time::Duration> {
    type Matrix = *mut std::ffi::c_void;
    // SAFETY: the library is M4RI, whose loading has no conditions.
    let library = unsafe { libloading::Library::new(libloading::library_filename("m4ri")) }.ok()?;
    // SAFETY: the signatures are those of m4ri/mzd.h and m4ri/solve.h, and each matrix is made by the
    // library, has the size that the call needs, and is freed once.
    Some(move || unsafe {
        let new = library.get::<unsafe extern "C" fn(i32, i32) -> Matrix>(b"mzd_init").unwrap();
        let randomise = library.get::<unsafe extern "C" fn(Matrix)>(b"mzd_randomize").unwrap();
        let multiply = library
            .get::<unsafe extern "C" fn(Matrix, Matrix, Matrix) -> Matrix>(b"mzd_mul_naive")
            .unwrap();
        let solve = library
            .get::<unsafe extern "C" fn(Matrix, Matrix, i32, i32) -> i32>(b"mzd_solve_left")
            .unwrap();
        let free = library.get::<unsafe extern "C" fn(Matrix)>(b"mzd_free").unwrap();
        let (a, x) = (new(size, size), new(size, 1));
        [a, x].into_iter().for_each(|matrix| randomise(matrix));
        let (b, start) = (multiply(std::ptr::null_mut(), a, x), std::time::Instant::now());
        assert_eq!(solve(a, b, 0, 1), 0);
        let elapsed = start.elapsed();
        [a, x, b].into_iter().for_each(|matrix| free(matrix));
        elapsed
    })
}
