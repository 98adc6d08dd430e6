//! Holds FastNoise2 to AVX2. Its C interface takes a highest level, but its Rust one passes none.

use std::ffi::c_void;

/// FastNoise2's number for AVX2.
pub const FASTNOISE2_LEVEL: u32 = 1 << 8;

unsafe extern "C" {
    safe fn __real_fnNewFromMetadata(id: i32, level: u32) -> *mut c_void;
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_fnNewFromMetadata(id: i32, _: u32) -> *mut c_void {
    __real_fnNewFromMetadata(id, FASTNOISE2_LEVEL)
}
