//! The open file, and the edits that are on their way into it.
//!
//! An edit is made in memory, where every read finds it. A thread then stores all that wait in one
//! transaction, so the file always holds the world as it was after some whole edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Condvar, Mutex, PoisonError, Weak};
use std::thread::JoinHandle;
use std::time::Duration;

use mapwright_store::{Access, Durability, Store, StoreError, Stored};
use mapwright_stream::Watcher;

use crate::lock;

/// Edits are gathered for this long. After a failure, they are tried again as often.
const GATHERING: Duration = Duration::from_millis(250);
/// An edit waits for the disk after all once so many bytes do.
const MOST_WAITING: usize = 256 << 20;

/// A chunk's dimension and position.
pub(crate) type Key = (String, [i32; 2]);

/// What takes the place of a stored chunk.
pub(crate) struct Replacement {
    pub chunk: Option<Stored>,
    pub edits: Option<String>,
}

#[derive(Default)]
pub(crate) struct Waiting {
    pub chunks: BTreeMap<Key, Arc<Replacement>>,
    bytes: usize,
    /// Why the last attempt to store them failed.
    failure: Option<StoreError>,
    scribe: Option<JoinHandle<()>>,
    is_closed: bool,
}

pub(crate) struct File {
    pub path: PathBuf,
    pub access: Access,
    /// That of the recipe which makes new chunks.
    pub version: AtomicU32,
    reader: Mutex<Option<Store>>,
    writer: Mutex<Option<Store>>,
    /// Held from reading a chunk until its edit can be seen, so that no edit undoes another.
    pub editing: Mutex<()>,
    pub waiting: Mutex<Waiting>,
    stirred: Condvar,
    /// Each with its dimension.
    pub watchers: Mutex<Vec<(String, Weak<dyn Watcher>)>>,
}

impl File {
    pub fn new(path: &Path, access: Access, store: Store) -> Result<Self, StoreError> {
        let (reader, writer) = match access {
            Access::Write => (Store::beside_writer(path)?, Some(store)),
            _ => (store, None),
        };
        let (version, editing, waiting, stirred, watchers) = Default::default();
        let (path, reader, writer) =
            (path.to_owned(), Mutex::new(Some(reader)), Mutex::new(writer));
        Ok(Self { path, access, version, reader, writer, editing, waiting, stirred, watchers })
    }

    /// Reads one state of the file, without the edits that wait.
    pub fn read<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        lock(&self.reader).as_mut().ok_or(StoreError::Closed)?.read(work)
    }

    /// Makes all of a change or none of it.
    pub fn write(
        &self,
        durability: Durability,
        change: impl FnOnce(&Store) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        lock(&self.writer).as_ref().ok_or(StoreError::Closed)?.atomically(durability, change)
    }

    /// Stores edits at once, after those that wait. If that fails, they are not made.
    pub fn store(&self, chunks: &[(Key, Arc<Replacement>)]) -> Result<(), StoreError> {
        self.flush()?;
        self.write(Durability::PowerCut, |store| put(store, chunks))
    }

    /// Makes edits, and has them stored soon. It takes none while the disk refuses the last.
    pub fn store_soon(
        self: &Arc<Self>,
        chunks: Vec<(Key, Arc<Replacement>)>,
    ) -> Result<(), StoreError> {
        if lock(&self.waiting).bytes > MOST_WAITING {
            self.flush()?;
        }
        let mut waiting = lock(&self.waiting);
        if let Some(failure) =
            waiting.failure.clone().or(waiting.is_closed.then_some(StoreError::Closed))
        {
            return Err(failure);
        }
        if waiting.scribe.is_none() {
            let file = self.clone();
            let scribe = std::thread::Builder::new().spawn(move || file.keep_storing());
            waiting.scribe =
                Some(scribe.map_err(|error| StoreError::Unwritable(error.to_string()))?);
        }
        for (key, chunk) in chunks {
            waiting.bytes += chunk.bytes();
            waiting.bytes -= waiting.chunks.insert(key, chunk).map_or(0, |old| old.bytes());
        }
        self.stirred.notify_all();
        Ok(())
    }

    fn keep_storing(&self) {
        loop {
            let waiting = self
                .stirred
                .wait_while(lock(&self.waiting), |it| it.chunks.is_empty() && !it.is_closed);
            let waiting = waiting.unwrap_or_else(PoisonError::into_inner);
            let gathered = self.stirred.wait_timeout_while(waiting, GATHERING, |it| !it.is_closed);
            if gathered.unwrap_or_else(PoisonError::into_inner).0.is_closed {
                return;
            }
            // The next edit, or a flush, tells of a failure.
            let _ = self.flush();
        }
    }

    /// Stores the edits that wait. If it cannot, they wait on.
    pub fn flush(&self) -> Result<(), StoreError> {
        let writer = lock(&self.writer);
        let chunks = Vec::from_iter(lock(&self.waiting).chunks.clone());
        if chunks.is_empty() {
            return Ok(());
        }
        let store = writer.as_ref().ok_or(StoreError::Closed)?;
        let stored = store.atomically(Durability::PowerCut, |store| put(store, &chunks));
        let mut waiting = lock(&self.waiting);
        waiting.failure = stored.clone().err();
        for (key, chunk) in chunks.iter().filter(|_| stored.is_ok()) {
            if waiting.chunks.get(key).is_some_and(|now| Arc::ptr_eq(now, chunk)) {
                waiting.chunks.remove(key);
                waiting.bytes -= chunk.bytes();
            }
        }
        stored
    }

    /// Writes a copy, without holding up the writer's own reads.
    pub fn back_up(&self, path: &Path) -> Result<(), StoreError> {
        match self.access {
            Access::Write => Store::beside_writer(&self.path)?.back_up(path),
            _ => lock(&self.reader).as_mut().ok_or(StoreError::Closed)?.back_up(path),
        }
    }

    /// Ends all reading, and hands over the reader's connection.
    pub fn take_reader(&self) -> Option<Store> {
        lock(&self.reader).take()
    }

    pub fn close(&self) -> Result<(), StoreError> {
        let mut waiting = lock(&self.waiting);
        waiting.is_closed = true;
        let scribe = waiting.scribe.take();
        drop(waiting);
        self.stirred.notify_all();
        scribe.into_iter().for_each(|scribe| drop(scribe.join()));
        let flushed = self.flush();
        drop(self.take_reader());
        flushed.and(lock(&self.writer).take().map_or(Ok(()), Store::close))
    }
}

impl Replacement {
    fn bytes(&self) -> usize {
        self.chunk.as_ref().map_or(0, |chunk| chunk.data.len())
    }
}

fn put(store: &Store, chunks: &[(Key, Arc<Replacement>)]) -> Result<(), StoreError> {
    chunks.iter().try_for_each(|((dimension, position), it)| {
        store.replace_chunk((dimension, *position), it.chunk.as_ref(), it.edits.as_deref())
    })
}
