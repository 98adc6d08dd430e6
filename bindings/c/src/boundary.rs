//! Reading C's arguments, and returning to C without unwinding into it.

use std::ffi::{c_char, CStr, CString};
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

use binding::input_error;
use mapwright::{Error, Options};
use serde::Serialize;

use crate::error;
use crate::value::MwValue;

pub type Outcome<T> = Result<T, Error>;

/// Runs a call's body. If it fails or panics, the thread's error says why.
pub fn attempt<T>(body: impl FnOnce() -> Outcome<T>) -> Option<T> {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(outcome) => outcome.map_err(|failure| error::record(&failure)).ok(),
        Err(panic) => {
            error::record_panic(&*panic);
            None
        }
    }
}

pub fn give_handle<T>(body: impl FnOnce() -> Outcome<T>) -> Option<Box<T>> {
    attempt(body).map(Box::new)
}

pub fn give_success(body: impl FnOnce() -> Outcome<()>) -> bool {
    attempt(body).is_some()
}

pub fn give_count(body: impl FnOnce() -> Outcome<usize>) -> i64 {
    attempt(body).map_or(-1, |count| count as i64)
}

pub fn give_text(body: impl FnOnce() -> Outcome<String>) -> *mut c_char {
    let text = attempt(|| Ok(CString::new(body()?).expect("JSON and digests hold no NUL")));
    text.map_or(std::ptr::null_mut(), CString::into_raw)
}

pub fn give_value<T: Serialize>(body: impl FnOnce() -> Outcome<T>) -> Option<Box<MwValue>> {
    give_handle(|| Ok(MwValue::from(serde_json::json!(body()?))))
}

/// [`give_value`], for what the library gives as JSON text.
pub fn give_parsed(body: impl FnOnce() -> Outcome<String>) -> Option<Box<MwValue>> {
    give_value(|| Ok(body()?.parse::<serde_json::Value>().expect("the library writes JSON")))
}

/// Runs work that makes temporary files on a thread of its own. Naming them gives the thread a
/// Rust handle, which on C's main thread is never freed and shows in the game's leak checker.
pub fn aside<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // SAFETY: it is joined at once. A scope would itself give this thread a handle.
    let thread = unsafe { std::thread::Builder::new().spawn_unchecked(work) };
    thread.expect("a thread starts").join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// An argument that may not be NULL.
pub fn given<T>(argument: Option<T>, name: &str) -> Outcome<T> {
    let help = "if another call returned it, that call failed";
    argument.ok_or_else(|| input_error(format!("`{name}` is NULL"), help))
}

pub unsafe fn text<'a>(text: *const c_char, name: &str) -> Outcome<&'a str> {
    given(optional_text(text, name)?, name)
}

pub unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    let read = (!text.is_null()).then(|| CStr::from_ptr(text).to_str());
    read.transpose().map_err(|_| input_error(format!("`{name}` is not UTF-8"), "convert it first"))
}

pub unsafe fn json_object<'a>(options: *const c_char) -> Outcome<&'a str> {
    Ok(optional_text(options, "options")?.unwrap_or("{}"))
}

pub unsafe fn read_options(options: *const c_char) -> Outcome<Options> {
    binding::options(json_object(options)?)
}

pub unsafe fn array<'a, T>(items: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    given(items.as_ref(), name)?;
    Ok(std::slice::from_raw_parts(items, count))
}

/// The caller's room for an array. It is checked before any work is done.
pub struct Out<T> {
    start: *mut T,
    capacity: usize,
}

impl<T> Out<T> {
    pub unsafe fn new(start: *mut T, capacity: usize) -> Outcome<Self> {
        given((capacity == 0 || !start.is_null()).then_some(Self { start, capacity }), "out")
    }

    /// Writes the items that fit, and counts them all.
    pub fn fill(self, items: impl IntoIterator<Item = T>) -> usize {
        let mut count = 0;
        for item in items {
            if count < self.capacity {
                // SAFETY: `new` was promised room for `capacity` items.
                unsafe { self.start.add(count).write(item) };
            }
            count += 1;
        }
        count
    }
}

impl Out<i32> {
    pub fn fill_cells(self, cells: impl IntoIterator<Item = usize>) -> usize {
        self.fill(cells.into_iter().map(|cell| cell as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::{mw_error_kind, mw_error_text, MwError};

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(give_count(|| panic!("no {}", "way")), -1);
        assert_eq!(mw_error_kind(), MwError::Internal);
        assert!(unsafe { text(mw_error_text(), "error") }.unwrap().contains("no way"));
    }
}
