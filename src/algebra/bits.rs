//! Runs of bits that start anywhere in a slice of words. Bit `i` is bit `i % 64` of word `i / 64`.

/// A word with its lowest `count` bits set, for `count` from 1 to 64.
#[inline(always)]
pub fn low(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The lowest set bit of `word` alone, or 0.
#[inline(always)]
pub fn lowest(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// Clears the bits past `len` in the last word.
#[inline(always)]
pub fn trim(words: &mut [u64], len: usize) {
    if let Some(last) = words.last_mut() {
        *last &= u64::MAX >> (len.wrapping_neg() % 64);
    }
}

/// The 64 bits from `at`, with 0 past the end.
#[inline(always)]
pub fn window(words: &[u64], at: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    ((word(at / 64) | word(at / 64 + 1) << 64) >> (at % 64)) as u64
}

/// Fills `out` with the bits from `at`, with 0 past the end.
#[inline(always)]
pub fn extract(out: &mut [u64], words: &[u64], at: usize) {
    let (rest, shift) = (words.get(at / 64..).unwrap_or(&[]), at % 64);
    let whole = out.len().min(rest.len().saturating_sub(1));
    for (index, word) in out[..whole].iter_mut().enumerate() {
        *word = rest[index] >> shift | rest[index + 1] << 1 << (63 - shift);
    }
    for (index, word) in out.iter_mut().enumerate().skip(whole) {
        *word = window(rest, index * 64 + shift);
    }
}

/// Adds `word` at bit `at`, which is within `out`. Bits past the end are lost.
#[inline(always)]
pub fn xor_word(out: &mut [u64], at: usize, word: u64) {
    out[at / 64] ^= word << (at % 64);
    if let Some(next) = out.get_mut(at / 64 + 1) {
        *next ^= word >> 1 >> (63 - at % 64);
    }
}

/// Adds `words`, which is not empty, at bit `at`, which is within `out`. Bits past the end are lost.
#[inline(always)]
pub fn xor_at(out: &mut [u64], at: usize, words: &[u64]) {
    let (out, shift, len) = (&mut out[at / 64..], at % 64, words.len());
    out[0] ^= words[0] << shift;
    for ((word, high), low) in out[1..].iter_mut().zip(&words[1..]).zip(words) {
        *word ^= high << shift | low >> 1 >> (63 - shift);
    }
    if let Some(word) = out.get_mut(len) {
        *word ^= words[len - 1] >> 1 >> (63 - shift);
    }
}

/// Transposes a 64×64 matrix by swapping ever smaller corner blocks.
#[inline(always)]
pub fn transpose(block: &mut [u64; 64]) {
    #[inline(always)]
    fn swap<const SIDE: usize>(block: &mut [u64; 64]) {
        let mask = u64::MAX / ((1 << SIDE) + 1);
        for rows in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = rows.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> SIDE ^ *lower) & mask;
                *upper ^= change << SIDE;
                *lower ^= change;
            }
        }
    }
    swap::<32>(block);
    swap::<16>(block);
    swap::<8>(block);
    swap::<4>(block);
    swap::<2>(block);
    swap::<1>(block);
}
