//! The library, in process.

use crate::baseline;
use crate::harness::{Bench, Random, Times};
use std::hint::black_box;
use std::sync::Arc;
use unflip::{Answer, Board, Description, Presses, Rule, Solver, check};

pub fn run(bench: &Bench) {
    classic(bench);
    for (name, full, small) in [
        ("10,000×10,000", "10000x10000", "100x100"),
        ("10,000,000×3", "10000000x3", "1000x3"),
        ("3×10,000,000", "3x10000000", "3x1000"),
        ("1,000,000×3", "1000000x3", "100x3"),
        ("3×1,000,000", "3x1000000", "3x100"),
        ("100,000,000×1", "100000000x1", "1000x1"),
    ] {
        let name = format!("library: {name}");
        if bench.wants(&name) {
            let rule = Description {
                size: Some(bench.size(full, small).into()),
                ..Description::default()
            }
            .rule()
            .unwrap();
            bench.report(&name, &solve(bench, &rule), None);
        }
    }
    let name = "library: a dense wiring of 10,000 cells and moves";
    if bench.wants(name) {
        let (size, mut random) = (bench.size(10_000, 300), Random::new(6));
        let moves = (0..size).map(|_| {
            (0..size).filter(|_| random.below(2) == 0).map(|cell| (cell, 1)).collect::<Vec<_>>()
        });
        let times = solve(bench, &Rule::wired(2, size, moves).unwrap());
        let peer = baseline::m4ri(size as i32)
            .map(|mut solve| ("M4RI", Times::of((0..bench.size(5, 1)).map(|_| solve()))));
        bench.report(name, &times, peer);
    }
}

/// Times a new solver on a random solvable board, and replays the answer.
fn solve(bench: &Bench, rule: &Arc<Rule>) -> Times {
    let board = &unflip::generate(
        rule,
        unflip::Request { count: 1, par: None, seed: 7 },
        unflip::UNWATCHED,
    )
    .unwrap()[0];
    let (times, answer) = bench.time(|| Solver::new(rule.clone()).solve(board).unwrap());
    let Answer::Optimal(presses) = answer else { panic!("no proven answer") };
    assert_eq!(check::replay(rule, board, &presses).nonzero().next(), None);
    times
}

fn classic(bench: &Bench) {
    let name = "library: a prepared classic board";
    if !bench.wants(name) {
        return;
    }
    let (rule, mut random) = (Description::preset("classic").rule().unwrap(), Random::new(8));
    let words: Vec<u64> =
        (0..bench.size(100_000, 100)).map(|_| random.word() % (1 << 25)).collect();
    let boards: Vec<Board> =
        words.iter().map(|&word| rule.packed_board(vec![word]).unwrap()).collect();
    let solver = Solver::new(rule);
    let fewest = |board| solver.solve(black_box(board)).unwrap().presses().map(Presses::count);
    let (times, ours) = bench.time(|| boards.iter().map(fewest).collect::<Vec<_>>());
    let chase = |word: &u64| {
        baseline::every_first_row(
            &[0, 5, 10, 15, 20].map(|at| (black_box(word) >> at) as u32 % 32),
            5,
        )
    };
    let (theirs, expected) = bench.time(|| words.iter().map(chase).collect::<Vec<_>>());
    assert_eq!(ours, expected);
    bench.report(name, &times.per(words.len()), Some(("every first row", theirs.per(words.len()))));
}
