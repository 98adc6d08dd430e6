//! The views of a source's chunks. A chunk is wanted by its eight neighbors too, so the last few
//! are kept.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use mapwright_map::Entry;
use mapwright_voxel::{BlockLooks, Current, Light, Mesh, Meshing, Neighborhood, Voxels, mesh};
use mapwright_world::{BlockId, Chunk, CoarseCell};

use crate::{ChunkId, Fault, Source, coarse, lock};

/// Is told of the chunks that have changed.
pub trait Watcher: Send + Sync {
    /// `low` and `high` are the least and the greatest x and z of what changed in a chunk.
    fn changed(&self, low: [i64; 2], high: [i64; 2]);
}

/// What is made for each chunk beside its blocks or its cells.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    /// Its light and its mesh.
    pub meshes: bool,
    /// Its collision shape.
    pub collisions: bool,
    /// What closes the gap to a coarse chunk.
    pub skirts: bool,
}

/// One chunk, whole or coarse, ready to be shown.
#[derive(Clone, Debug)]
pub struct View {
    /// Which it is.
    pub id: ChunkId,
    /// Its triangles.
    pub mesh: Mesh,
    /// The blocks of a whole one.
    pub chunk: Option<Chunk>,
    /// Their light.
    pub light: Option<Light>,
    /// The cells of a coarse one.
    pub cells: Vec<CoarseCell>,
}

struct Held {
    chunk: Chunk,
    voxels: Voxels,
}

type Slot = Arc<OnceLock<Result<Arc<Held>, Fault>>>;

/// Each slot with the time of its last use.
#[derive(Default)]
struct Recent {
    slots: BTreeMap<[i32; 2], (Slot, u64)>,
    time: u64,
}

/// Makes views. Any number of threads may share one.
pub struct Scenery {
    pub(crate) source: Arc<dyn Source>,
    looks: BlockLooks,
    is_air: Vec<bool>,
    room: usize,
    recent: Mutex<Recent>,
}

impl Scenery {
    /// `legend` is the source's blocks. It keeps up to `room` chunks.
    pub fn new(source: Arc<dyn Source>, legend: &[Entry], room: usize) -> Self {
        let looks = BlockLooks::new(legend);
        let is_air = |(id, entry): (u16, &Entry)| {
            entry.text("class") == Some("air") && looks.of(id).opacity + looks.of(id).emission == 0
        };
        let is_air = (0..=u16::MAX).zip(legend).map(is_air).collect();
        Self { source, looks, is_air, room, recent: Mutex::default() }
    }

    /// The most bytes that one of a world's chunks usually takes here.
    pub fn bytes_a_chunk(layers: usize) -> usize {
        layers * 640
    }

    /// The light of a whole chunk.
    pub fn light(&self, position: [i32; 2]) -> Result<Light, Fault> {
        Ok(Light::of(&self.neighborhood(&self.nine(position)?)))
    }

    /// The view of any chunk.
    pub fn view(&self, id: ChunkId, contents: Contents) -> Result<View, Fault> {
        let mut view =
            View { id, mesh: Mesh::default(), chunk: None, light: None, cells: Vec::new() };
        if id.scale > 1 {
            let first = id.corner().map(|along| along + i64::from(id.scale / 2));
            view.cells = self.source.cells(first, id.scale)?;
            if contents.meshes {
                let bottom = *self.source.world().heights().start();
                view.mesh = coarse::mesh(&self.looks, &view.cells, id.scale, bottom);
            }
        } else if contents.meshes {
            let nine = self.nine(id.position)?;
            let (around, Contents { collisions, skirts, .. }) =
                (self.neighborhood(&nine), contents);
            let light = view.light.insert(Light::of(&around));
            view.mesh = mesh(
                &around,
                Meshing { light: Some(light), collides: collisions, has_skirts: skirts },
            );
            view.chunk = Some(nine[4].chunk.clone());
        } else {
            view.chunk = Some(self.source.chunk(id.position)?);
        }
        Ok(view)
    }

    fn neighborhood<'a>(&'a self, nine: &'a [Arc<Held>]) -> Neighborhood<'a> {
        let (heights, chunks) =
            (self.source.world().heights(), std::array::from_fn(|it| &nine[it].voxels));
        Neighborhood {
            looks: &self.looks,
            chunks,
            bottom: *heights.start(),
            layers: heights.count(),
        }
    }

    fn nine(&self, [x, z]: [i32; 2]) -> Result<Vec<Arc<Held>>, Fault> {
        let positions: [_; 9] =
            std::array::from_fn(|it| [x + it as i32 % 3 - 1, z + it as i32 / 3 - 1]);
        let slots = positions.map(|position| self.slot(position));
        let held = |(slot, position): (&Slot, _)| {
            let held = slot.get_or_init(|| self.load(position).map(Arc::new)).clone();
            held.inspect_err(|_| drop(lock(&self.recent).slots.remove(&position)))
        };
        slots.iter().zip(positions).map(held).collect()
    }

    fn slot(&self, position: [i32; 2]) -> Slot {
        let Recent { slots, time } = &mut *lock(&self.recent);
        *time += 1;
        let (slot, used) = slots.entry(position).or_default();
        *used = *time;
        let slot = slot.clone();
        if slots.len() > self.room
            && let Some((&oldest, _)) = slots.iter().min_by_key(|(_, (_, used))| *used)
        {
            slots.remove(&oldest);
        }
        slot
    }

    fn load(&self, position: [i32; 2]) -> Result<Held, Fault> {
        let chunk = self.source.chunk(position)?;
        let is_air = |BlockId(block)| self.is_air[usize::from(block)];
        let top =
            chunk.blocks.sections().iter().rposition(|it| !it.as_uniform().is_some_and(is_air));
        let ids = chunk.blocks.ids(top.map_or(0, |top| top + 1), |block| block.0);
        let (mut voxels, bottom) =
            (Voxels::new(&self.looks, ids).lit(&self.looks), *chunk.blocks.heights().start());
        let currents = self.source.currents(position);
        if currents.iter().any(Option::is_some) {
            let current = |(level, direction)| Current { layer: level - bottom, direction };
            voxels.currents =
                currents.into_iter().map(|it| it.map(current).unwrap_or_default()).collect();
        }
        Ok(Held { chunk, voxels })
    }
}

/// A load that is under way fills a slot that is no longer kept, so none outlives its change.
impl Watcher for Scenery {
    fn changed(&self, low: [i64; 2], _: [i64; 2]) {
        let wrap = self.source.world().wrap();
        let changed = wrap.home_of_chunk(mapwright_world::chunk_of(low[0], low[1]).0);
        lock(&self.recent).slots.retain(|&position, _| wrap.home_of_chunk(position) != changed);
    }
}
