//! Stopping a call before its end.

use mapwright::CancelToken;

use crate::boundary::*;

/// Tells calls to stop. One thread heeds it, and another cancels it.
pub struct MwCancelToken(CancelToken);

/// A token that is not canceled yet.
#[no_mangle]
pub extern "C" fn mw_cancel_token_new() -> Box<MwCancelToken> {
    Box::new(MwCancelToken(CancelToken::new()))
}

/// Makes this thread's later calls heed a token, or for NULL none. Once it is canceled, each long
/// call fails with MW_ERROR_CANCELED and leaves saves whole. Any number of threads may heed one.
#[no_mangle]
pub extern "C" fn mw_cancel_token_heed(token: Option<&MwCancelToken>) {
    binding::set_thread_token(token.map(|token| token.0.clone()));
}

/// Cancels a token for good, and returns at once. Any thread may call this.
#[no_mangle]
pub extern "C" fn mw_cancel_token_cancel(token: Option<&MwCancelToken>) -> bool {
    give_success(|| given(token, "token").map(|token| token.0.cancel()))
}

/// Frees a token. Threads that heed it go on doing so.
#[no_mangle]
pub extern "C" fn mw_cancel_token_free(token: Option<Box<MwCancelToken>>) {
    drop(token);
}
