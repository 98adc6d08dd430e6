//! Remembers recent results of a pure function. A cache only ever saves time.

use std::convert::Infallible;
use std::hash::{BuildHasherDefault, Hash};
use std::sync::Arc;

use quick_cache::{OptionsBuilder, UnitWeighter, sync};

/// A value is wanted by the next few rows of chunks and then never again, so little room is set
/// aside for those that were wanted often.
const SHARE_FOR_THE_FREQUENT: f64 = 0.1;

#[expect(clippy::disallowed_types, reason = "where a key is kept never shows in a map")]
type Hasher = BuildHasherDefault<std::hash::DefaultHasher>;

/// A bounded cache that threads share. A thread that wants a value under way waits for it.
#[derive(Debug)]
pub(crate) struct Cache<K, V>(sync::Cache<K, Arc<V>, UnitWeighter, Hasher>);

impl<K: Clone + Eq + Hash, V> Cache<K, V> {
    /// A cache that keeps at most `room` values.
    pub fn new(room: usize) -> Self {
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(room)
            .weight_capacity(room as u64)
            .hot_allocation(SHARE_FOR_THE_FREQUENT)
            .build()
            .expect("the capacity is set");
        Self(sync::Cache::with_options(
            options,
            UnitWeighter,
            Default::default(),
            Default::default(),
        ))
    }

    /// The value for a key, from `make` if need be. `make` may ask for other keys.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let Ok(value) = self.0.get_or_insert_with(&key, || Ok::<_, Infallible>(Arc::new(make())));
        value
    }

    /// The keys of what it holds, in any order.
    pub fn keys(&self) -> impl Iterator<Item = K> {
        self.0.iter().map(|(key, _)| key)
    }
}
