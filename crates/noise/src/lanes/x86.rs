//! Instructions of x86 that portable vectors have no name for.

#[cfg(target_arch = "x86")]
use std::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;

use fearless_simd::{Avx2, Avx512, SimdInto, f32x16, u32x8, u32x16};

fearless_simd::kernel!(
    /// Looks sixteen floats up in one instruction.
    #[inline(always)]
    pub fn permute(avx512: Avx512, table: f32x16<Avx512>, index: u32x16<Avx512>) -> f32x16<Avx512> {
        arch::_mm512_permutexvar_ps(index.into(), table.into()).simd_into(avx512)
    }
);

fearless_simd::kernel!(
    /// The even words of two vectors, and the odd ones, each with its two middle pairs swapped.
    #[inline(always)]
    pub fn unzip_within_halves(avx2: Avx2, a: u32x8<Avx2>, b: u32x8<Avx2>) -> [u32x8<Avx2>; 2] {
        let (a, b) = (arch::_mm256_castsi256_ps(a.into()), arch::_mm256_castsi256_ps(b.into()));
        let even = arch::_mm256_castps_si256(arch::_mm256_shuffle_ps::<0b10_00_10_00>(a, b));
        let odd = arch::_mm256_castps_si256(arch::_mm256_shuffle_ps::<0b11_01_11_01>(a, b));
        [even.simd_into(avx2), odd.simd_into(avx2)]
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    pub fn swap_middle_pairs(avx2: Avx2, words: u32x8<Avx2>) -> u32x8<Avx2> {
        arch::_mm256_permute4x64_epi64::<0b11_01_10_00>(words.into()).simd_into(avx2)
    }
);
