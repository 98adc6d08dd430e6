//! Remembers recent results of a pure function. A cache only ever saves time.

use std::collections::{BTreeMap, btree_map};
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Slot<V> = Arc<OnceLock<Arc<V>>>;

/// A bounded cache that threads share. A thread that wants a value under way waits for it.
pub struct Cache<K, V>(Mutex<Generations<K, V>>);

/// When the young generation fills half of the room, the old one begins to die: one value for
/// each that is added, so that memory stays level and no call pays for freeing many.
struct Generations<K, V> {
    young: BTreeMap<K, Slot<V>>,
    old: BTreeMap<K, Slot<V>>,
    dying: btree_map::IntoValues<K, Slot<V>>,
}

impl<K: Ord, V> Cache<K, V> {
    /// The value for a key, from `make` if need be. At most `room` values are kept; take that
    /// from [`World::cache_size`](crate::World::cache_size). `make` may use other caches.
    pub fn get(&self, room: usize, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if room < 2 {
            return Arc::new(make());
        }
        let (slot, dropped) = self.slot(room, key);
        drop(dropped);
        Arc::clone(slot.get_or_init(|| Arc::new(make())))
    }

    /// Also returns what was evicted, so that it is freed outside the lock.
    fn slot(&self, room: usize, key: K) -> (Slot<V>, Option<Slot<V>>) {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Generations { young, old, dying } = &mut *held;
        if let Some(slot) = young.get(&key) {
            return (Arc::clone(slot), None);
        }
        let slot = old.remove(&key).unwrap_or_default();
        if young.len() >= room / 2 {
            *dying = std::mem::replace(old, std::mem::take(young)).into_values();
        }
        young.insert(key, Arc::clone(&slot));
        (slot, dying.next())
    }
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        let (young, old, dying) = Default::default();
        Self(Mutex::new(Generations { young, old, dying }))
    }
}

impl<K, V> fmt::Debug for Cache<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cache_keeps_what_is_in_use_and_stays_within_its_room() {
        let (cache, mut made) = (Cache::default(), 0);
        for key in 1..100 {
            assert_eq!(*cache.get(8, key, || key * 2), key * 2);
            cache.get(8, 0, || {
                made += 1;
                0
            });
            let held = cache.0.lock().unwrap();
            assert!(held.young.len() + held.old.len() + held.dying.len() <= 8);
        }
        assert_eq!(made, 1);
    }
}
