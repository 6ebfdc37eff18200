//! Rows of cards, which must be answered the same in pieces of any size, and as `solve` would.
#![no_main]

use unflip::rows::{Method, Rows};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (piece, text) = input;
    let answer = |piece: usize| {
        let (mut rows, mut out) = (Rows::new(Method::Chase, true), Vec::new());
        let fed = text.chunks(piece).try_for_each(|piece| rows.feed(piece, &mut out));
        let fault = fed.and_then(|()| rows.finish(&mut out)).err().map(|error| error.to_string());
        (String::from_utf8(out).unwrap(), fault)
    };
    let ((whole, fault), (pieces, again)) = (answer(usize::MAX), answer(usize::from(piece) + 1));
    // Rows before a fault on its own line may already have been answered.
    assert!(fault == again && (whole == pieces || fault.is_some() && pieces.starts_with(&whole)));
    if text.iter().all(|byte| b"01\r\n".contains(byte)) {
        let rows: Vec<_> = str::from_utf8(text).unwrap().split_whitespace().collect();
        assert_eq!(rows.len(), whole.lines().count());
        for (row, line) in rows.into_iter().zip(whole.lines()) {
            let answer = row.parse::<unflip::Puzzle>().unwrap().solve().unwrap();
            let flips = |presses: &unflip::Presses| {
                let cards: String = presses.iter().map(|flip| flip.to_string()).collect();
                format!("{} {cards}", presses.count())
            };
            assert_eq!(line, answer.presses().map_or("NO".into(), flips));
        }
    }
});
