//! Remembers recent results of a pure function. A cache only ever saves time.

use std::convert::Infallible;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use mapwright_core::Stream;
use quick_cache::{OptionsBuilder, UnitWeighter, sync};

/// A value is wanted by the next few rows of chunks and then never again, so little room is set
/// aside for those that were wanted often.
const SHARE_FOR_THE_FREQUENT: f64 = 0.1;

/// A cache begins with room for at least so many values, if it may keep them.
const LEAST_ROOM: usize = 24;
/// The room that it takes for each value which it has had to make again.
const GROWTH: u64 = 2;
/// How many keys it remembers to tell that.
const MADE: usize = 1024;

type Hashing = BuildHasherDefault<KeyHasher>;

/// Keys are a few coordinates, which need no hash that withstands an attacker.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks(8) {
            let word = word.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = Stream::new(self.0 ^ word).bits();
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A bounded cache that threads share. A thread that wants a value under way waits for it.
///
/// It begins with a part of its room, and takes more only when it has to make a value again which
/// all of its room would have kept. So its memory follows the width of the work.
#[derive(Debug)]
pub(crate) struct Cache<K, V> {
    values: sync::Cache<K, Arc<V>, UnitWeighter, Hashing>,
    room: u64,
    /// How many values have been made; and by hash, the latest key and the count at its time.
    made: Mutex<(u64, Vec<[u64; 2]>)>,
}

impl<K: Clone + Eq + Hash, V> Cache<K, V> {
    /// A cache that keeps at most `room` values.
    pub fn new(room: usize) -> Self {
        let first_room = (room / 6).max(room.min(LEAST_ROOM));
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(first_room)
            .weight_capacity(first_room as u64)
            .hot_allocation(SHARE_FOR_THE_FREQUENT)
            .build()
            .expect("the capacity is set");
        let values = sync::Cache::with_options(
            options,
            UnitWeighter,
            Hashing::default(),
            Default::default(),
        );
        Self { values, room: room as u64, made: Mutex::default() }
    }

    /// The value for a key, from `make` if need be. `make` may ask for other keys.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let Ok(value) = self.values.get_or_insert_with(&key, || {
            self.note_making(Hashing::default().hash_one(&key));
            Ok::<_, Infallible>(Arc::new(make()))
        });
        value
    }

    fn note_making(&self, hash: u64) {
        let (count, latest) = &mut *self.made.lock().unwrap_or_else(PoisonError::into_inner);
        latest.resize(MADE, [0; 2]);
        let [last, before] = std::mem::replace(&mut latest[hash as usize % MADE], [hash, *count]);
        let age = *count - before;
        if last == hash && age < self.room {
            self.values.set_capacity((self.values.capacity() + GROWTH).min(self.room));
        }
        *count += 1;
    }

    /// The keys of what it holds, in any order.
    pub fn keys(&self) -> impl Iterator<Item = K> {
        self.values.iter().map(|(key, _)| key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many values are made in a sweep over rows, where each place wants the two rows before.
    fn made_in_sweep(cache: &Cache<[i32; 2], ()>, width: i32) -> i32 {
        let mut made = 0;
        for (x, z) in (0..100).flat_map(|z| (0..width).map(move |x| (x, z))) {
            (z - 2..=z).for_each(|z| drop(cache.get([x, z], || made += 1)));
        }
        made
    }

    #[test]
    fn it_takes_more_room_only_for_work_that_needs_it() {
        let [narrow, wide] = [(); 2].map(|()| Cache::new(800));
        assert_eq!(made_in_sweep(&narrow, 30), 30 * 102);
        assert!(narrow.keys().count() <= 200);
        assert!(made_in_sweep(&wide, 150) < 150 * 110);
        assert!((300..=800).contains(&wide.keys().count()));
    }
}
