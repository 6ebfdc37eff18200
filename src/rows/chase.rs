//! The chase, on clean text: nothing but `0`, `1` and line ends.
//!
//! Card `i` ends face up when `x[i−1] + x[i] + x[i+1] = b[i]`, so each card forces the next flip.
//! That recurrence is run once over *all* the bytes, line ends included, 64 at a time. Within a row
//! the resulting stream `s` obeys every card, and is wrong only in that it may flip the cards just
//! outside the row. Adding a rotation of `110110…`, which changes no card, mends the left side in two
//! ways: the two choices for the first card. Each is a solution if it leaves the right side alone.
//!
//! ```text
//! byte index in the block         p   p+1  …  e−1          a row fills bytes p..e
//! bit of `stream`            p   p+1  p+2  …   e   e+1
//! flip of card              −1    0    1   …  n−1   n      cards −1 and n do not exist
//! ```

use super::{BLOCK, RowsError};
use crate::{format::digits, limits, simd::vectorised};
use fearless_simd::{prelude::*, u8x64};
use std::io::Write;

/// `100100…`, lowest bit first.
const THIRDS: u64 = 0x9249_2492_4924_9249;
/// What to add to the stream so that its next two bits, the index, become 0.
const MEND: [u64; 4] = [0, !(THIRDS << 1), !THIRDS, !(THIRDS << 2)];
/// What to add to a solution to flip the first card as well, from card −1.
const OTHER: u64 = MEND[2];
/// The bits that one unaligned load is sure to hold. A multiple of 3, so `MEND` repeats with it.
const WINDOW: usize = 57;
/// Added to the count of a choice that flips the card past the row.
const FAILS: u32 = 64;
/// The answer to a short row, by its count: up to three bytes of text, then their number.
const ANSWERS: [[u8; 4]; 128] = {
    let mut answers = [[b'N', b'O', b'\n', 3]; 128];
    let mut count = 0;
    while count < FAILS as u8 {
        let (tens, units) = (b'0' + count / 10, b'0' + count % 10);
        answers[count as usize] =
            if count < 10 { [units, b'\n', 0, 2] } else { [tens, units, b'\n', 3] };
        count += 1;
    }
    answers
};

#[derive(Clone)]
pub struct Chase {
    flips: bool,
    /// The stream of the current block, as little-endian bytes, from two bits before it.
    stream: Box<[u8; BLOCK / 8 + 16]>,
    /// Where rows start and end in the current block, in turn.
    edges: Box<[u16; BLOCK + 16]>,
    /// The stream's last two bits.
    carry: u64,
    /// The row that the last block left unfinished.
    open: Option<Tally>,
    /// With `flips`, the first choice for the long row in hand, a window a word.
    held: Vec<u64>,
    answers: Vec<u8>,
}

/// The counts of both choices over a row so far.
#[derive(Clone, Copy)]
struct Tally {
    cards: u64,
    counts: [u64; 2],
    /// What each choice adds to the stream, from the next card on.
    mends: [u64; 2],
}

impl Chase {
    pub fn new(flips: bool) -> Self {
        Self {
            flips,
            stream: Box::new([0; _]),
            edges: Box::new([0; _]),
            carry: 0,
            open: None,
            held: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Answers the rows that end in a block of 1 to `BLOCK` bytes and counts its line ends.
    /// If the block is not clean, does nothing and returns `None`.
    pub fn feed(&mut self, block: &[u8], out: &mut impl Write) -> Result<Option<u64>, RowsError> {
        vectorised!(simd => {
            let Some((edges, line_ends)) = self.scan(simd, block) else { return Ok(None) };
            self.answer(edges, block.len(), out)?;
            self.carry = self.window(block.len()) & 3;
            Ok(Some(line_ends))
        })
    }

    /// Fills `stream` and `edges`, and counts the edges and the line ends.
    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S, block: &[u8]) -> Option<(usize, u64)> {
        let (whole, rest) = block.as_chunks::<64>();
        let mut padded = [block[block.len() - 1] | 1; 64];
        padded[..rest.len()].copy_from_slice(rest);
        let (mut carry, mut card_before, mut cr_before) =
            (self.carry, self.open.is_some().into(), 0);
        let (mut edges, mut line_ends) = (0, 0);
        for index in 0..block.len().div_ceil(64) {
            let bytes = u8x64::load_array_ref(simd, whole.get(index).unwrap_or(&padded));
            let ones = bytes.simd_eq(b'1').to_bitmask();
            let cards = (bytes | 1).simd_eq(b'1').to_bitmask();
            if cards != u64::MAX || card_before == 0 {
                let real = if index < whole.len() { u64::MAX } else { (1 << rest.len()) - 1 };
                let mut found = (cards ^ (cards << 1 | card_before)) & real;
                let lf = bytes.simd_eq(b'\n').to_bitmask() & real;
                let mut ends = lf;
                if !(cards | lf) & real | cr_before != 0 {
                    let cr = bytes.simd_eq(b'\r').to_bitmask() & real;
                    if !(cards | lf | cr) & real != 0 {
                        return None;
                    }
                    (ends, cr_before) = (cr | lf & !(cr << 1 | cr_before), cr >> 63);
                }
                line_ends += u64::from(ends.count_ones());
                card_before = cards >> 63;
                // Eight at a time, wanted or not, spares a branch on each.
                let (mut at, total) = (edges, edges + found.count_ones() as usize);
                while at < total {
                    for edge in &mut self.edges[at..at + 8] {
                        *edge = (index * 64) as u16 + found.trailing_zeros() as u16;
                        found &= found.wrapping_sub(1);
                    }
                    at += 8;
                }
                edges = total;
            }
            // Dividing by 1 + t + t² is multiplying by 1 + t and dividing by 1 + t³.
            let mut s = ones ^ ones << 1;
            for shift in [3, 6, 12, 24, 48] {
                s ^= s << shift;
            }
            let mend = MEND[carry as usize & 3];
            self.stream[index * 8..][..8].copy_from_slice(&(s << 2 ^ mend).to_le_bytes());
            carry = s >> 62 ^ mend >> 1 & 3;
        }
        self.stream[block.len().div_ceil(64) * 8] = carry as u8;
        Some((edges, line_ends))
    }

    /// At least `WINDOW` bits of the stream, from bit `at`.
    #[inline(always)]
    fn window(&self, at: usize) -> u64 {
        let bytes = &self.stream[(at / 8).min(BLOCK / 8 + 8)..][..8];
        u64::from_le_bytes(bytes.try_into().expect("eight bytes")) >> (at % 8)
    }

    #[inline(always)]
    fn answer(&mut self, edges: usize, len: usize, out: &mut impl Write) -> Result<(), RowsError> {
        let mut answers = std::mem::take(&mut self.answers);
        // A row and its line end take at least two bytes, and the answer at most twice that.
        answers.resize(answers.len().max(2 * len + 128), 0);
        let (mut next, mut used) = (0, 0);
        if let Some(mut tally) = self.open.take() {
            let end = if edges == 0 { len } else { self.edges[0].into() };
            self.extend(&mut tally, 0, end)?;
            if edges == 0 {
                self.open = Some(tally);
            } else {
                self.close(tally, end, out)?;
                next = 1;
            }
        }
        while next < edges {
            let rows = self.edges[next..edges].as_chunks().0;
            next += 2 * match self.flips {
                true => self.answer_short::<true>(rows, &mut answers, &mut used),
                false => self.answer_short::<false>(rows, &mut answers, &mut used),
            };
            if next < edges {
                let start = self.edges[next].into();
                let end = if next + 1 < edges { self.edges[next + 1].into() } else { len };
                let mend = MEND[self.window(start) as usize & 3];
                let mut tally = Tally { cards: 0, counts: [0; 2], mends: [mend, mend ^ OTHER] };
                tally.advance(1);
                self.extend(&mut tally, start, end)?;
                next += 2;
                if next > edges {
                    self.open = Some(tally);
                } else {
                    let mut room = &mut answers[used..];
                    let before = room.len();
                    self.close(tally, end, &mut room)?;
                    used += before - room.len();
                }
            }
        }
        out.write_all(&answers[..used])?;
        self.answers = answers;
        Ok(())
    }

    /// Answers rows while each fits one window, and says how many did.
    #[inline(always)]
    fn answer_short<const FLIPS: bool>(
        &self,
        rows: &[[u16; 2]],
        out: &mut [u8],
        used: &mut usize,
    ) -> usize {
        let mut at = *used;
        for (index, &[start, end]) in rows.iter().enumerate() {
            let cards = usize::from(end - start);
            if cards + 2 > WINDOW {
                *used = at;
                return index;
            }
            let window = self.window(start.into());
            // Shifted so that the top bit is the flip past the row.
            let first = (window ^ MEND[window as usize & 3]) << (62 - cards);
            let second = first ^ OTHER << (62 - cards);
            let count = |flips: u64| flips.count_ones() | (flips >> 57) as u32 & FAILS;
            let least = count(first).min(count(second));
            let answer = ANSWERS[least as usize % 128];
            out[at..at + 4].copy_from_slice(&answer);
            at += usize::from(answer[3]);
            if FLIPS && least < FAILS {
                let flips = if count(first) == least { first } else { second };
                out[at - 1] = b' ';
                out[at..at + 64].copy_from_slice(&digits::spell(flips >> (63 - cards)));
                out[at + cards] = b'\n';
                at += cards + 1;
            }
        }
        *used = at;
        rows.len()
    }

    /// Counts the cards in bytes `start..end`.
    #[inline(always)]
    fn extend(&mut self, tally: &mut Tally, start: usize, end: usize) -> Result<(), RowsError> {
        if self.flips {
            let cards = tally.cards + (end - start) as u64;
            limits::within(cards, limits::SHOWN_CARDS, "cards in a row", "leave out --flips")?;
            self.held.resize(cards.div_ceil(64) as usize + 1, 0);
        }
        for at in (start..end).step_by(WINDOW) {
            let (window, cards) = (self.window(at + 1), WINDOW.min(end - at));
            let flips = tally.mends.map(|mend| (window ^ mend) & ((1 << cards) - 1));
            tally.counts[0] += u64::from(flips[0].count_ones());
            tally.counts[1] += u64::from(flips[1].count_ones());
            if self.flips {
                let (word, bit) = ((tally.cards / 64) as usize, (tally.cards % 64) as usize);
                crate::algebra::bits::xor_word(&mut self.held[word..], bit, flips[0]);
            }
            tally.cards += cards as u64;
        }
        tally.advance((end - start) % 3);
        Ok(())
    }

    /// Answers a row that ends before byte `end`.
    #[inline(always)]
    fn close(&mut self, tally: Tally, end: usize, out: &mut impl Write) -> std::io::Result<()> {
        let past = self.window(end + 1);
        let solutions = (0..2).filter(|&choice| (past ^ tally.mends[choice]) & 1 == 0);
        let Some(choice) = solutions.min_by_key(|&choice| tally.counts[choice]) else {
            self.held.clear();
            return out.write_all(b"NO\n");
        };
        out.write_all(itoa::Buffer::new().format(tally.counts[choice]).as_bytes())?;
        if self.flips {
            out.write_all(b" ")?;
            let others = [MEND[3], MEND[1], MEND[2]].into_iter().cycle();
            for (at, (flips, other)) in
                (0..tally.cards).step_by(64).zip(self.held.drain(..).zip(others))
            {
                let text = digits::spell(flips ^ other * choice as u64);
                out.write_all(&text[..(tally.cards - at).min(64) as usize])?;
            }
        }
        out.write_all(b"\n")
    }
}

impl Tally {
    #[inline(always)]
    fn advance(&mut self, cards: usize) {
        self.mends = self.mends.map(|mend| MEND[(mend >> cards) as usize & 3]);
    }
}
