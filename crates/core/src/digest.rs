//! Fingerprints that are the same on every machine and in every release.

use std::{fmt, io};

use serde::Serialize;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

/// A 128-bit XXH3 hash, written as 32 hexadecimal digits. It detects accidents, not forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(u128);

impl Digest {
    /// The digest of some bytes.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(xxh3_128(bytes))
    }

    /// The digest that has these 16 bytes.
    pub fn from_le_bytes(bytes: [u8; 16]) -> Self {
        Self(u128::from_le_bytes(bytes))
    }

    /// The 16 bytes, for files.
    pub fn to_le_bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    /// The digest of a value's JSON form.
    ///
    /// # Panics
    /// If the value has no JSON form, such as a map keyed by tuples.
    pub fn of(value: &impl Serialize) -> Self {
        let mut digester = Digester::new();
        serde_json::to_writer(&mut digester, value).expect("digested types have a JSON form");
        digester.finish()
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Builds a [`Digest`] from explicit little-endian bytes.
#[derive(Clone, Default)]
pub struct Digester(Xxh3Default);

impl Digester {
    /// A digester that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds bytes as they are.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// Adds a whole number.
    pub fn integer(&mut self, value: i64) {
        self.bytes(&value.to_le_bytes());
    }

    /// Adds a number. The two zeros count as one.
    pub fn number(&mut self, value: f64) {
        self.bytes(&(value + 0.0).to_le_bytes());
    }

    /// Adds text behind its length, so that `"ab", "c"` differs from `"a", "bc"`.
    pub fn text(&mut self, text: &str) {
        self.integer(text.len() as i64);
        self.bytes(text.as_bytes());
    }

    /// The digest of all that was added.
    pub fn finish(&self) -> Digest {
        Digest(self.0.digest128())
    }
}

impl io::Write for Digester {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_xxh3_128() {
        let published = "99aa06d3014798d86001c324468d497f";
        assert_eq!(Digest::of_bytes(b"").to_string(), published);
    }

    #[test]
    fn texts_keep_their_borders() {
        let of = |texts: [&str; 2]| {
            let mut digester = Digester::new();
            texts.iter().for_each(|text| digester.text(text));
            digester.finish()
        };
        assert_ne!(of(["ab", "c"]), of(["a", "bc"]));
    }
}
