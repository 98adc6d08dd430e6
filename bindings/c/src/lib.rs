//! Mapwright as a C library. The doc comments become `include/mapwright.h`.
//!
//! A handle crosses as `Option<Box<T>>` when it changes owner and as `Option<&T>` when it is lent,
//! so only text and arrays need `unsafe`. Every body that can fail or panic runs under one of the
//! guards of [`boundary`].

#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "the head of the header states the rules once")]

mod boundary;
mod cancel;
mod error;
mod export;
mod map;
mod play;
mod recipe;
mod save;
mod value;
mod view;
mod world;

use std::ffi::{c_char, CString};

/// The library's release, such as "0.1.0".
#[no_mangle]
pub extern "C" fn mw_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Frees a `char *` that this library returned.
#[no_mangle]
pub unsafe extern "C" fn mw_text_free(text: *mut c_char) {
    if !text.is_null() {
        drop(CString::from_raw(text));
    }
}
