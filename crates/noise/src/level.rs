//! The choice of vector instructions.

use std::fmt;

/// A set of instructions that this CPU has. Every level gives the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    name: &'static str,
    vectors: Option<fearless_simd::Level>,
}

impl Level {
    /// No vectors: one point at a time.
    pub const SCALAR: Self = Self { name: "scalar", vectors: None };

    /// The fastest level of this CPU.
    pub fn best() -> Self {
        Self::vector_levels().last().unwrap_or(Self::SCALAR)
    }

    /// Every level of this CPU, from [`Level::SCALAR`] to [`Level::best`].
    pub fn available() -> Vec<Self> {
        [Self::SCALAR].into_iter().chain(Self::vector_levels()).collect()
    }

    /// What to pass to `fearless_simd::dispatch!`, or `None` for [`Level::SCALAR`].
    pub fn vectors(self) -> Option<fearless_simd::Level> {
        self.vectors
    }

    /// Runs code in which the compiler may use this level's instructions. Only what is inlined
    /// gets them, so the closure and all that it calls should be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, code: impl FnOnce() -> T) -> T {
        match self.vectors {
            Some(vectors) => fearless_simd::dispatch!(vectors, _ => code()),
            None => code(),
        }
    }

    fn vector_levels() -> impl Iterator<Item = Self> {
        use fearless_simd::Level as Vectors;
        let found = Vectors::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("sse2", found.as_sse2().map(Vectors::Sse2)),
            ("sse4.2", found.as_sse4_2().map(Vectors::Sse4_2)),
            ("avx2", found.as_avx2().map(Vectors::Avx2)),
            ("avx512", found.as_avx512().map(Vectors::Avx512)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [(
            if cfg!(target_arch = "aarch64") { "neon" } else { "simd128" },
            (!found.is_fallback()).then_some(found),
        )];
        let levels = levels.into_iter().map(|(name, vectors)| Self { name, vectors });
        levels.filter(|level| level.vectors.is_some())
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Level {}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
