//! Each thread's last failure.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;

use binding::input_error;
use binding::records::{ErrorInfo, ErrorKind};
use mapwright::Error;

use crate::value::{mw_value_text, MwValue};

/// What sort of thing went wrong.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MwError {
    /// No call has failed on this thread.
    None = 0,
    /// A recipe, a map or an argument is wrong, or cannot be read.
    Input = 1,
    /// The recipe is well formed, but one of its promises cannot be kept.
    Unkept = 2,
    /// A file cannot be written.
    Output = 3,
    /// A fault in Mapwright itself.
    Internal = 4,
    /// The token that the thread heeds was canceled.
    Canceled = 5,
}

thread_local! {
    static LAST: RefCell<Option<(MwError, MwValue)>> = const { RefCell::new(None) };
}

pub fn record(error: &Error) {
    keep(error.into());
}

pub fn record_panic(panic: &(dyn Any + Send)) {
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or_else(|| panic.downcast_ref().copied()).unwrap_or("no cause is known");
    let help = "report it, with the recipe and the seed";
    let error = input_error(format!("a fault in Mapwright: {cause}"), help);
    keep(ErrorInfo { kind: ErrorKind::Internal, ..ErrorInfo::from(&error) });
}

fn keep(info: ErrorInfo) {
    let kind = match info.kind {
        ErrorKind::Input => MwError::Input,
        ErrorKind::Unkept => MwError::Unkept,
        ErrorKind::Output => MwError::Output,
        ErrorKind::Canceled => MwError::Canceled,
        ErrorKind::Internal => MwError::Internal,
    };
    // A thread that is ending has nowhere to keep it.
    let _ = LAST.try_with(|last| last.replace(Some((kind, serde_json::json!(info).into()))));
}

fn last<T>(read: impl FnOnce(&(MwError, MwValue)) -> T) -> Option<T> {
    LAST.try_with(|last| last.borrow().as_ref().map(read)).ok()?
}

/// The kind of this thread's last failure. A call that succeeds leaves it as it is.
#[no_mangle]
pub extern "C" fn mw_error_kind() -> MwError {
    last(|(kind, _)| *kind).unwrap_or(MwError::None)
}

/// That failure as the command line shows it, or "". It lives until the thread's next failure.
#[no_mangle]
pub extern "C" fn mw_error_text() -> *const c_char {
    last(|(_, info)| mw_value_text(info.get("text"))).unwrap_or([0].as_ptr())
}

/// That failure's `kind`, `text`, `message`, `help`, `promise` and `location` (`file`, `line`,
/// `column`), or NULL. It lives until the thread's next failure.
#[no_mangle]
pub extern "C" fn mw_error_info() -> *const MwValue {
    last(|(_, info)| std::ptr::from_ref(info)).unwrap_or(std::ptr::null())
}
