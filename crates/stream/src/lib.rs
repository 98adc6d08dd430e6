//! Shows a world around its viewers.
//!
//! A [`Scenery`] makes the [`View`] of one chunk, whole or coarse, from a [`Source`]. A `plan` says
//! which views some viewers need, and a [`Stream`] has its threads make those and hands them over.

mod coarse;
mod id;
mod plan;
mod scenery;
mod source;
mod stream;

pub use id::{COARSEST, ChunkId};
pub use plan::Reach;
pub use scenery::{Contents, Scenery, View, Watcher};
pub use source::{Fault, Source, Unfinished};
pub use stream::{Stream, Update};

/// Every change under these locks is whole, so a thread that panicked has left nothing half done.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
