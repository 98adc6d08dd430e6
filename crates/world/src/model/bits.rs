//! Sets of 64 cells, as a word's bits and as bytes, which the compiler works a vector at a time.

use super::COLUMNS;

/// The words of one layer of a chunk.
pub(crate) const WORDS: usize = COLUMNS / 64;

/// Some of a chunk's columns.
pub(crate) type ColumnBits = [u64; WORDS];

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn places(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// A bit for each byte, all of which are 0 or 1.
#[inline(always)]
pub(crate) fn gather(bytes: &[u8; 64]) -> u64 {
    /// Moves the lowest bit of each byte to the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut word = 0;
    for (index, &eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
        word |= (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) << (index * 8);
    }
    word
}

/// Gives a value to each byte whose bit is set.
#[inline(always)]
pub(crate) fn fill(bytes: &mut [u8; 64], word: u64, value: u8) {
    let mut spread = [[0; 8]; 8];
    for (spread, eight) in spread.iter_mut().zip(word.to_le_bytes()) {
        *spread = ((u64::from(eight) * ONES) & 0x8040_2010_0804_0201).to_le_bytes();
    }
    for (byte, &bit) in bytes.iter_mut().zip(spread.as_flattened()) {
        *byte ^= (*byte ^ value) & u8::from(bit != 0).wrapping_neg();
    }
}

#[cfg(test)]
mod tests {
    use mapwright_core::Stream;

    use super::*;

    #[test]
    fn bits_become_bytes_and_bits_again() {
        for word in (0..200).map(|it| Stream::new(it).bits()).chain([0, u64::MAX]) {
            let mut bytes = [0; 64];
            fill(&mut bytes, word, 1);
            assert!(places(word).eq((0..64).filter(|&place| bytes[place] == 1)));
            assert_eq!(gather(&bytes), word);
        }
    }
}
