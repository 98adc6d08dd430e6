//! Stopping a job before its end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Tells a job to stop. Clones share one flag, so any thread may cancel what another runs.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

/// A job was stopped by its [`CancelToken`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the job was canceled")]
pub struct Canceled;

impl CancelToken {
    /// A token that is not canceled yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every job that has this token, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been canceled.
    pub fn is_canceled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Fails once it has been canceled. Long loops call this every few milliseconds.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Canceled> {
        if self.is_canceled() { Err(Canceled) } else { Ok(()) }
    }
}

/// A token that is canceled when the flag is set, as a signal handler can.
impl From<Arc<AtomicBool>> for CancelToken {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}
