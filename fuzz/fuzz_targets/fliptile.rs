//! The input of POJ 3279.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(puzzle) = unflip::format::fliptile::read(text) {
        unflip_fuzz::exercise(&puzzle);
    }
});
