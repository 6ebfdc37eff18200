//! A linear map over GF(2), as one table for each byte of its argument.

pub struct Tabled<const BYTES: usize>(Box<[[u128; 256]; BYTES]>);

impl<const BYTES: usize> Tabled<BYTES> {
    /// `map` is linear, and is called once for each bit.
    pub fn new(map: impl Fn(u64) -> u128) -> Self {
        let mut tables = Box::new([[0; 256]; BYTES]);
        for bit in 0..8 * BYTES {
            let (image, (known, new)) =
                (map(1 << bit), tables[bit / 8].split_at_mut(1 << (bit % 8)));
            new.iter_mut().zip(known).for_each(|(new, known)| *new = *known ^ image);
        }
        Self(tables)
    }

    #[inline(always)]
    pub fn apply(&self, word: u64) -> u128 {
        let images = self.0.iter().zip(word.to_le_bytes());
        images.fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}
