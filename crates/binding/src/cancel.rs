//! The token of the calling thread. Options cross from other languages as JSON, which cannot hold a
//! token, so every job that a thread starts takes the thread's.

use std::cell::RefCell;

use mapwright::{CancelToken, Options};

thread_local! {
    static TOKEN: RefCell<Option<CancelToken>> = const { RefCell::new(None) };
}

/// Makes this thread's later jobs heed a token, or none. Returns the one that they heeded before.
pub fn set_thread_token(token: Option<CancelToken>) -> Option<CancelToken> {
    // A thread that is ending has nowhere to keep it.
    TOKEN.try_with(|held| held.replace(token)).ok().flatten()
}

pub(crate) fn thread_token() -> CancelToken {
    TOKEN.try_with(|held| held.borrow().clone()).ok().flatten().unwrap_or_default()
}

/// Options that hold nothing but this thread's token.
pub fn usual_options() -> Options {
    Options::new().cancel(&thread_token())
}
