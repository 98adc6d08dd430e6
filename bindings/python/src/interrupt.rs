//! Long work that Ctrl-C can stop.

use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use mapwright::{CancelToken, Error};
use pyo3::prelude::*;

use crate::Failure;

const BETWEEN_CHECKS: Duration = Duration::from_millis(20);

/// That of a main thread, so that the same recipes fit it.
const STACK_BYTES: usize = 8 << 20;

/// Works while other Python threads run. If a signal's handler raises meanwhile, as Ctrl-C's does,
/// the work is canceled, and the exception is raised once it has ended.
///
/// Python runs handlers only on its main thread, so the calling thread waits and another works.
/// Options must be read inside `work`, where they get that thread's token.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> PyResult<T> {
    let token = CancelToken::new();
    let (working, ended) = mpsc::channel::<()>();
    let ended = Mutex::new(ended);
    let goes_on = || {
        let ended = ended.lock().unwrap_or_else(PoisonError::into_inner);
        ended.recv_timeout(BETWEEN_CHECKS) == Err(mpsc::RecvTimeoutError::Timeout)
    };
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            let _working = working;
            binding::set_thread_token(Some(token.clone()));
            work()
        })?;
        let mut signals = Ok(());
        while py.detach(goes_on) {
            if signals.is_ok() {
                signals = py.check_signals().inspect_err(|_| token.cancel());
            }
        }
        let outcome = worker.join().unwrap_or_else(|panic| resume_unwind(panic));
        signals?;
        Ok(outcome.map_err(Failure)?)
    })
}
