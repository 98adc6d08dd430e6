//! Seeds.

use std::fmt;
use std::hash::{Hash, Hasher};

/// Any text. A whole number stands for itself, so `7`, `"7"` and `"007"` are one seed. So
/// are texts that differ only in how their accents are encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(pub(crate) mapwright_core::Seed);

impl Seed {
    /// The seed that a map or a save recorded.
    pub(crate) fn stored(text: &str) -> Self {
        Self(mapwright_core::Seed::stored(text))
    }

    /// The seed as maps record it.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl From<&Seed> for Seed {
    fn from(seed: &Seed) -> Self {
        seed.clone()
    }
}

impl Hash for Seed {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.as_str().hash(hasher);
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

macro_rules! seed_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Seed {
            fn from(seed: $type) -> Self {
                Self(mapwright_core::Seed::new(&seed.to_string()))
            }
        }
    )*};
}

seed_from!(&str, String, &String, i32, i64, i128, u32, u64, usize);
