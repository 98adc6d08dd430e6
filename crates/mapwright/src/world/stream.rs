//! Showing a world around the players.

use std::fmt;
use std::sync::Arc;

use mapwright_map::Legends;
use mapwright_stream::{Contents, Reach, Scenery, Source, Update};

use super::view::{chunk_id, error};
use crate::{Chunk, ChunkId, ChunkView, Error, World};

const MOST_RADIUS: u32 = 64;
const MOST_DISTANCE: u32 = 16_384;
const MOST_THREADS: usize = 256;
const MOST_VIEWERS: usize = 1024;
const LEAST_MEGABYTES: u32 = 16;
/// One part in this many of the memory keeps chunks for their neighbors' light and meshes.
const KEEPING: usize = 4;
/// However little that is, the chunks around four whole ones are kept.
const LEAST_KEPT: usize = 16;

/// The settings of a [`Stream`].
#[derive(Clone, Copy, Debug)]
pub struct Streaming {
    radius: u32,
    distance: u32,
    megabytes: u32,
    threads: usize,
    meshes: bool,
    collisions: bool,
}

impl Default for Streaming {
    fn default() -> Self {
        Self {
            radius: 8,
            distance: 4096,
            megabytes: 1024,
            threads: 0,
            meshes: true,
            collisions: true,
        }
    }
}

impl Streaming {
    /// Whole chunks within 8 chunks and coarse ones to 4,096 blocks, with meshes and collision
    /// shapes, in 1,024 MB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chunks are whole within this many chunks of a viewer's, up to 64.
    #[must_use]
    pub fn radius(self, radius: u32) -> Self {
        Self { radius, ..self }
    }

    /// Coarse chunks reach this many blocks from a viewer, up to 16,384. With 0 there are none.
    #[must_use]
    pub fn distance(self, distance: u32) -> Self {
        Self { distance, ..self }
    }

    /// The most memory for all that is shown and for the chunks that it is made from, from 16 MB.
    /// Where more would be needed, the farthest chunks are left out.
    #[must_use]
    pub fn megabytes(self, megabytes: u32) -> Self {
        Self { megabytes, ..self }
    }

    /// Works on this many threads; 0 stands for all cores but one.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Without meshes a view has only its blocks or its cells, as a server needs them.
    #[must_use]
    pub fn meshes(self, meshes: bool) -> Self {
        Self { meshes, ..self }
    }

    /// Whether the meshes of whole chunks have collision shapes.
    #[must_use]
    pub fn collisions(self, collisions: bool) -> Self {
        Self { collisions, ..self }
    }

    fn validate(&self) -> Result<(), Error> {
        let limits = [
            ("radius", self.radius.into(), 0..=u64::from(MOST_RADIUS)),
            ("distance", self.distance.into(), 0..=MOST_DISTANCE.into()),
            ("megabytes", self.megabytes.into(), LEAST_MEGABYTES.into()..=u32::MAX.into()),
            ("threads", self.threads as u64, 0..=MOST_THREADS as u64),
        ];
        match limits.into_iter().find(|(_, value, range)| !range.contains(value)) {
            None => Ok(()),
            Some((name, value, range)) => Err(Error::advice(
                format!("a stream's `{name}` cannot be {value}"),
                format!("use a number from {} to {}", range.start(), range.end()),
            )),
        }
    }

    /// Without threads, the caller's own does the work.
    fn thread_count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        match self.threads {
            _ if cfg!(any(not(feature = "threads"), target_family = "wasm")) => 0,
            0 => (cores() - 1).max(1),
            threads => threads,
        }
    }
}

/// Makes the chunks that some viewers need, nearest first, on threads of its own.
///
/// ```
/// # use mapwright::{Recipe, Streaming, World};
/// let world = World::new(&Recipe::preset("overworld")?, 7)?;
/// let stream = world.stream(&Streaming::new().radius(2).distance(128))?;
/// // In each frame:
/// stream.set_viewers(&[[40, -8]])?;
/// while let Some(update) = stream.poll() {
///     update.hide.iter().for_each(|id| println!("free {id:?}"));
///     update.show.iter().for_each(|view| println!("upload a mesh at {:?}", view.id.origin()));
/// }
/// # Ok::<(), mapwright::Error>(())
/// ```
pub struct Stream {
    pub(crate) inner: mapwright_stream::Stream,
    legends: Arc<Legends>,
}

/// A change to what is shown. Made within one frame, it leaves no hole and no overlap.
#[derive(Debug)]
#[non_exhaustive]
pub struct StreamUpdate {
    /// The chunks to take away.
    pub hide: Vec<ChunkId>,
    /// The chunks to show, each in place of any with its id.
    pub show: Vec<ChunkView>,
    /// Those that a save could not give. They are left out until they change, or are refreshed.
    pub failed: Vec<(ChunkId, Error)>,
}

impl World {
    /// A stream of its chunks. It makes none until it has viewers.
    pub fn stream(&self, streaming: &Streaming) -> Result<Stream, Error> {
        Stream::new(self.inner.clone(), &self.legends, streaming)
    }
}

impl Stream {
    pub(crate) fn new(
        source: Arc<dyn Source>,
        legends: &Arc<Legends>,
        streaming: &Streaming,
    ) -> Result<Self, Error> {
        streaming.validate()?;
        let &Streaming { radius, distance, megabytes, meshes, collisions, .. } = streaming;
        let bytes = (megabytes as usize).saturating_mul(1 << 20);
        let kept = bytes / KEEPING / Scenery::bytes_a_chunk(source.world().heights().count());
        let scenery = Scenery::new(source, &legends.blocks, kept.max(LEAST_KEPT));
        let contents = Contents { meshes, collisions, skirts: distance > 0 };
        let reach = Reach {
            radius,
            distance: distance.div_ceil(Chunk::SIDE as u32),
            bytes: bytes - bytes / KEEPING,
        };
        let inner =
            mapwright_stream::Stream::new(scenery, contents, reach, streaming.thread_count());
        let refused =
            |error| Error::advice(format!("a thread cannot be started: {error}"), "ask for fewer");
        Ok(Self { inner: inner.map_err(refused)?, legends: legends.clone() })
    }

    /// Says where the viewers are, each as an x and a z in blocks. Work that they no longer need
    /// is dropped.
    pub fn set_viewers(&self, viewers: &[[i32; 2]]) -> Result<(), Error> {
        if viewers.len() > MOST_VIEWERS {
            return Err(Error::advice(
                format!("there are {} viewers", viewers.len()),
                format!("keep to {MOST_VIEWERS}"),
            ));
        }
        let chunks =
            viewers.iter().map(|&[x, z]| Ok(chunk_id(Chunk::position_of(x, z), 1)?.position));
        chunks.collect::<Result<_, Error>>().map(|chunks| self.inner.look_from(chunks))
    }

    /// The next update, if one is ready. It does not wait. Without the feature `threads` it makes one.
    pub fn poll(&self) -> Option<StreamUpdate> {
        self.inner.poll().map(|update| self.typed(update))
    }

    /// Waits for the next update. It gives `None` once all is shown.
    pub fn wait(&self) -> Option<StreamUpdate> {
        self.inner.wait().map(|update| self.typed(update))
    }

    /// Whether all that the viewers need has been handed over.
    pub fn is_settled(&self) -> bool {
        self.inner.is_settled()
    }

    /// The bytes of all that is shown, or waits to be.
    pub fn bytes(&self) -> usize {
        self.inner.bytes()
    }

    /// Reads the column at an x and a z again, and shows what it lights. That follows each edit
    /// by itself, unless another program made it.
    pub fn refresh(&self, x: i32, z: i32) {
        let column = [x, z].map(i64::from);
        self.inner.watcher().changed(column, column);
    }

    fn typed(&self, Update { hide, show, failed }: Update) -> StreamUpdate {
        StreamUpdate {
            hide,
            show: show.into_iter().map(|view| ChunkView::new(view, &self.legends)).collect(),
            failed: failed.into_iter().map(|(id, fault)| (id, error(fault))).collect(),
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").field("bytes", &self.bytes()).finish_non_exhaustive()
    }
}
