//! A file of any format that `solve` reads.
#![no_main]

use unflip::{Description, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if unflip_fuzz::is_huge(text) {
        return;
    }
    if let Ok(puzzle) = text.parse::<Puzzle>() {
        unflip_fuzz::exercise(&puzzle);
        let saved: Puzzle = Description::parse(text).unwrap().to_toml().parse().unwrap();
        assert!(saved.board().iter().eq(puzzle.board().iter()));
    }
});
