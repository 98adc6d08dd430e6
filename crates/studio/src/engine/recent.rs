//! The last few results. One map is asked for by several calls: its document, pictures, downloads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::refusal::Refusal;

type Slot<V> = Arc<OnceLock<Result<Arc<V>, Refusal>>>;

pub(super) struct Recent<K, V> {
    capacity: usize,
    /// The most recently used first.
    entries: Mutex<VecDeque<(K, Slot<V>)>>,
}

impl<K: PartialEq, V> Recent<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, entries: Mutex::default() }
    }

    /// The value of a key. Calls that ask for it at the same time wait for one `make`.
    pub fn get(
        &self,
        key: K,
        make: impl FnOnce() -> Result<V, Refusal>,
    ) -> Result<Arc<V>, Refusal> {
        let slot = {
            let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
            let known = entries
                .iter()
                .position(|(other, _)| *other == key)
                .and_then(|at| entries.remove(at));
            let slot = known.map_or_else(Slot::default, |(_, slot)| slot);
            entries.push_front((key, slot.clone()));
            entries.truncate(self.capacity);
            slot
        };
        slot.get_or_init(|| make().map(Arc::new)).clone()
    }

    pub fn forget(&self, key: &K) {
        self.entries
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|(other, _)| other != key);
    }
}
