//! Ctrl-C ends the command at once, except while it has files to finish or a save to close.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use mapwright::{Error, Options, OutputFile};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::progress;

struct Signals {
    may_end: Arc<AtomicBool>,
    /// The signal that was put off, or 0.
    waiting: Arc<AtomicUsize>,
    has_come: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let (may_end, waiting) = (Arc::new(AtomicBool::new(true)), Arc::new(AtomicUsize::new(0)));
    let has_come = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // Handlers run in this order, so a second signal is not put off. Where they cannot be
        // set, the first ends the command as it would any other.
        let _ = flag::register_conditional_default(signal, may_end.clone())
            .and_then(|_| flag::register_usize(signal, waiting.clone(), signal as usize))
            .and_then(|_| flag::register(signal, has_come.clone()))
            .and_then(|_| flag::register(signal, may_end.clone()));
    }
    Signals { may_end, waiting, has_come }
});

/// Finishes the work, and only then heeds a Ctrl-C that came meanwhile.
pub fn finishing<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.may_end.store(false, Ordering::SeqCst);
    let result = work();
    SIGNALS.may_end.store(true, Ordering::SeqCst);
    if let signal @ 1.. = SIGNALS.waiting.load(Ordering::SeqCst) {
        let _ = low_level::raise(signal as i32);
    }
    result
}

/// Options with which long work on a save ends early, so that Ctrl-C is heeded soon.
pub fn cancelable(options: Options) -> Options {
    options.cancel(&SIGNALS.has_come.clone().into())
}

/// Writes all the files or none, whenever Ctrl-C is pressed.
pub fn write_files(files: &[OutputFile]) -> Result<(), Error> {
    finishing(|| progress::during("writing", || mapwright::write_files(files)))
}
