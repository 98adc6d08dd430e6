//! Shows on a terminal that long work is under way, and how far it is where that is known.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use mapwright::Options;

/// Work that ends sooner than this shows nothing.
const QUIET_START: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Work in fewer pieces than this is a generator's stages, which are too unlike for an estimate.
const LEAST_FOR_ESTIMATE: u64 = 16;

/// A line on standard error, for as long as this lives.
struct Line {
    bar: ProgressBar,
    /// The thread that draws it, which ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Line {
    fn new(activity: &str) -> Self {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        let bar = bar.with_message(activity.to_owned());
        let (alive, ended) = mpsc::channel();
        let shown = bar.clone();
        let paint = move || {
            let mut wait = QUIET_START;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                shown.set_style(style(shown.length()));
                if wait == QUIET_START {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.tick();
                wait = TICK;
            }
        };
        let painter = io::stderr().is_terminal().then(|| thread::Builder::new().spawn(paint).ok());
        Self { bar, painter: painter.flatten().map(|thread| (alive, thread)) }
    }

    /// Threads may report out of order, so the bar never goes back within one total.
    fn advance(&self, done: u64, total: u64) {
        self.bar.update(|state| {
            let reached = if state.len() == Some(total) { state.pos() } else { 0 };
            state.set_len(total);
            state.set_pos(done.max(reached));
        });
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.painter.take() {
            drop(alive);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}

fn style(total: Option<u64>) -> ProgressStyle {
    let template = match total {
        None => "{spinner} {msg}  {elapsed}",
        Some(..LEAST_FOR_ESTIMATE) => "{spinner} {msg} {wide_bar} {percent:>3}%  {elapsed}",
        Some(_) => "{spinner} {msg} {wide_bar} {percent:>3}%  {eta} left",
    };
    ProgressStyle::with_template(template).expect("the template is valid")
}

/// Options that draw a bar until they are dropped.
pub fn with_bar(activity: &str, options: Options) -> Options {
    let line = Line::new(activity);
    options.on_progress(move |done, total| line.advance(done, total))
}

/// Shows a spinner during work that cannot say how far it is.
pub fn during<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    let _line = Line::new(activity);
    work()
}
