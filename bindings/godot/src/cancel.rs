//! Stopping a call before its end.

use godot::prelude::*;
use mapwright::CancelToken;

/// Tells the calls that it runs to stop. Any thread may cancel it.
#[derive(GodotClass)]
#[class(init)]
struct MapwrightCancelToken {
    inner: CancelToken,
}

#[godot_api]
impl MapwrightCancelToken {
    /// Calls `work` on this thread, and gives its result. The long calls in it heed this token.
    #[func]
    fn run(&self, work: Callable) -> Variant {
        let outer = binding::set_thread_token(Some(self.inner.clone()));
        let result = work.call(&[]);
        binding::set_thread_token(outer);
        result
    }

    #[func]
    fn cancel(&self) {
        self.inner.cancel();
    }

    #[func]
    fn is_canceled(&self) -> bool {
        self.inner.is_canceled()
    }
}
