//! Ctrl-C ends the command at once, except while it has files to finish or a save to close.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use mapwright::{Error, Options, OutputFile};

use crate::progress;

#[derive(Clone)]
struct Signals {
    may_end: Arc<AtomicBool>,
    /// The signal that was put off, or 0.
    waiting: Arc<AtomicUsize>,
    has_come: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        may_end: Arc::new(true.into()),
        waiting: Arc::default(),
        has_come: Arc::default(),
    };
    // Where no handler can be set, the first signal ends the command as it would any other.
    let _ = system::listen(signals.clone());
    signals
});

#[cfg(not(windows))]
mod system {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::{flag, low_level};

    use super::Signals;

    pub fn listen(Signals { may_end, waiting, has_come }: Signals) -> std::io::Result<()> {
        for signal in [SIGINT, SIGTERM] {
            // Handlers run in this order, so a second signal is not put off.
            flag::register_conditional_default(signal, may_end.clone())?;
            flag::register_usize(signal, waiting.clone(), signal as usize)?;
            flag::register(signal, has_come.clone())?;
            flag::register(signal, may_end.clone())?;
        }
        Ok(())
    }

    pub fn end(signal: usize) {
        let _ = low_level::raise(signal as i32);
    }
}

/// The console's own events, which include Ctrl-Break.
#[cfg(windows)]
mod system {
    use super::{Ordering, Signals};

    const STATUS_CONTROL_C_EXIT: usize = 0xC000_013A;

    pub fn listen(Signals { may_end, waiting, has_come }: Signals) -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(move || {
            waiting.store(STATUS_CONTROL_C_EXIT, Ordering::SeqCst);
            has_come.store(true, Ordering::SeqCst);
            if may_end.swap(true, Ordering::SeqCst) {
                end(STATUS_CONTROL_C_EXIT);
            }
        })
    }

    pub fn end(status: usize) {
        std::process::exit(status as i32);
    }
}

/// Finishes the work, and only then heeds a Ctrl-C that came meanwhile.
pub fn finishing<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.may_end.store(false, Ordering::SeqCst);
    let result = work();
    SIGNALS.may_end.store(true, Ordering::SeqCst);
    if let signal @ 1.. = SIGNALS.waiting.load(Ordering::SeqCst) {
        system::end(signal);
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
