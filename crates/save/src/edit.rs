//! A game's edits: lists of changes that are made whole or not at all.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{key, suggest};
use mapwright_store::{Origin, Stored, encode};
use mapwright_world::{BlockId, Chunk, Class, Marker, SIDE, ZoneId, chunk_of};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::file::Replacement;
use crate::pregenerate::{check_reach, chunks_between};
use crate::{Error, SavedWorld, lock};

/// The types of the markers that hold a game's own data.
pub const BLOCK_DATA: &str = "block_data";
/// The one of a chunk lies at its first column, at the bottom of the world.
pub const CHUNK_DATA: &str = "chunk_data";

/// An edit's chunks are held, packed, until all of them can be stored at once.
const MOST_CHUNKS: usize = 1 << 14;
/// The most bytes of one chunk's markers, as JSON, and how deep their values may be nested.
const MOST_MARKED: usize = 8 << 20;
const DEEPEST: usize = 64;

/// One change to a saved world. Places are an x, a y and a z.
#[derive(Clone, Debug)]
pub enum Change {
    /// Puts a block at a place. One of another kind takes the place's data away.
    Block([i32; 3], u16),
    /// Gives a box, from its least corner to its greatest, a biome.
    Biome([[i32; 3]; 2], u16),
    /// Stores data with a block. Null takes it away.
    BlockData([i32; 3], Json),
    /// The same for the chunk at a position.
    ChunkData([i32; 2], Json),
    /// Adds a marker.
    AddMarker(Marker),
    /// Takes away the markers of a type at a place.
    RemoveMarkers(String, [i32; 3]),
    /// Has the chunk at a position made again.
    Drop([i32; 2]),
}

/// What has been changed in a chunk. Saves hold this as JSON, to tell what damage has cost.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Edits {
    pub blocks: u64,
    /// Changes to biomes, markers and data.
    pub others: u64,
    /// The least and the greatest x, y and z of them all.
    pub within: Option<[[i32; 3]; 2]>,
}

/// A chunk under way. It has none while it is as its recipe makes it.
struct Draft {
    chunk: Option<Chunk>,
    recipe: u32,
    edits: Edits,
}

impl SavedWorld<'_> {
    /// Makes changes in order. They are stored soon after, or with `waits` before it returns.
    pub fn edit(&self, changes: &[Change], waits: bool) -> Result<(), Error> {
        self.save.require_writable()?;
        let mut by_chunk: BTreeMap<[i32; 2], Vec<_>> = BTreeMap::new();
        for change in changes {
            let [low, high] = self.check(change)?;
            let [xs, zs] = [0, 2].map(|axis| chunks_between(low[axis].into(), high[axis].into()));
            let too_many = || {
                Error::advice(
                    format!("one edit may touch {MOST_CHUNKS} chunks"),
                    "make it in parts",
                )
            };
            for (count, position) in (1..).zip(xs.flat_map(|x| zs.clone().map(move |z| [x, z]))) {
                let [x, z] =
                    [0, 1].map(|axis| (self.home(position)[axis] - position[axis]) * SIDE as i32);
                let part = within(position, [low, high]).map(|at| [at[0] + x, at[1], at[2] + z]);
                by_chunk.entry(self.home(position)).or_default().push((change, part));
                if by_chunk.len().max(count) > MOST_CHUNKS {
                    return Err(too_many());
                }
            }
        }
        let (file, _alone) = (&self.save.file, lock(&self.save.file.editing));
        let edited = by_chunk.iter().map(|(&position, changes)| {
            Ok(((self.dimension.name.clone(), position), Arc::new(self.edited(position, changes)?)))
        });
        let edited = edited.collect::<Result<Vec<_>, Error>>()?;
        let stored = if waits { file.store(&edited) } else { file.store_soon(edited) };
        stored.map_err(|error| self.save.failure(&error))?;
        for watcher in self.watchers() {
            for [low, high] in
                by_chunk.values().filter_map(|all| all.iter().map(|it| it.1).reduce(joined))
            {
                watcher.changed([low[0], low[2]].map(i64::from), [high[0], high[2]].map(i64::from));
            }
        }
        Ok(())
    }

    /// The change that gives a box a biome. Both corners belong to the box.
    pub fn biome_change(&self, a: [i32; 3], b: [i32; 3], biome: &str) -> Result<Change, Error> {
        let names = &self.save.current.names.biomes;
        let help = || suggest(biome, names.names().map(|(name, _)| name));
        let id = names
            .find(biome)
            .ok_or_else(|| Error::advice(format!("unknown biome `{biome}`"), help()))?;
        Ok(Change::Biome(joined([a; 2], [b; 2]), id))
    }

    /// The box that a change touches, if it can be made.
    fn check(&self, change: &Change) -> Result<[[i32; 3]; 2], Error> {
        let heights = self.dimension.world.heights();
        let corner = |position: &[i32; 2], within: i32, y: i32| {
            let [x, z] =
                position.map(|along| along.saturating_mul(SIDE as i32).saturating_add(within));
            [x, y, z]
        };
        let (corners, data) = match change {
            &Change::Block(at, id) if self.save.current.names.blocks.current(id).is_some() => {
                ([at; 2], None)
            }
            Change::Block(_, id) => {
                let help =
                    format!("the save's {} blocks count from 0", self.legends().blocks.len());
                return Err(Error::advice(format!("no block has the id {id}"), help));
            }
            Change::Biome(corners, _) => (*corners, None),
            Change::BlockData(at, data) => ([*at; 2], Some(depth(data))),
            Change::ChunkData(position, data) => {
                ([corner(position, 0, *heights.start()); 2], Some(depth(data)))
            }
            Change::AddMarker(it) => {
                ([it.at.map(|along| along as i32); 2], it.fields.values().map(depth).max())
            }
            Change::RemoveMarkers(_, at) => ([*at; 2], None),
            Change::Drop(at) => (
                [corner(at, 0, *heights.start()), corner(at, SIDE as i32 - 1, *heights.end())],
                None,
            ),
        };
        if data.is_some_and(|depth| depth > DEEPEST) {
            return Err(Error::advice(
                "the data is nested too deeply",
                format!("keep to {DEEPEST} levels"),
            ));
        }
        Ok([self.inside(corners[0])?, self.inside(corners[1])?])
    }

    fn edited(
        &self,
        position: [i32; 2],
        changes: &[(&Change, [[i32; 3]; 2])],
    ) -> Result<Replacement, Error> {
        let dropped = changes.iter().rposition(|(change, _)| matches!(change, Change::Drop(_)));
        let mut draft =
            if dropped.is_some() { self.made_again(position)? } else { self.draft(position)? };
        let changes = &changes[dropped.map_or(0, |last| last + 1)..];
        for &(change, corners) in changes {
            self.change(
                draft.chunk.get_or_insert_with(|| self.dimension.generate(position)),
                change,
                corners,
            );
            let Edits { blocks, others, within } = &mut draft.edits;
            *if matches!(change, Change::Block(..)) { blocks } else { others } += 1;
            *within = Some(within.map_or(corners, |within| joined(within, corners)));
        }
        let markers = draft.chunk.iter().flat_map(|chunk| &chunk.markers);
        let adds =
            |it: &(&Change, _)| !matches!(it.0, Change::Block(..) | Change::RemoveMarkers(..));
        if changes.iter().any(adds)
            && markers.map(|it| json!([it.kind, it.at, it.fields]).to_string().len()).sum::<usize>()
                > MOST_MARKED
        {
            let message =
                format!("the chunk {}, {} would hold too much data", position[0], position[1]);
            return Err(Error::advice(message, format!("keep it to {MOST_MARKED} bytes of JSON")));
        }
        let origin = Origin { recipe: draft.recipe, edited: !changes.is_empty() };
        Ok(Replacement {
            chunk: draft.chunk.map(|chunk| Stored { origin, data: encode(&chunk) }),
            edits: origin.edited.then(|| json!(draft.edits).to_string()),
        })
    }

    fn draft(&self, position: [i32; 2]) -> Result<Draft, Error> {
        let key = (self.dimension.name.clone(), position);
        let waiting = lock(&self.save.file.waiting).chunks.get(&key).map(|it| it.edits.clone());
        let edits =
            waiting.map_or_else(|| self.save.with_store(|it| it.edits((&key.0, position))), Ok)?;
        let stored = self.stored(position)?;
        Ok(Draft {
            chunk: stored.as_ref().map(|stored| self.unpacked(stored, position)).transpose()?,
            recipe: stored.map_or(self.save.current.version, |stored| stored.origin.recipe),
            edits: edits.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default(),
        })
    }

    /// A chunk of an earlier recipe is made by that again, so that it fits its neighbors.
    fn made_again(&self, position @ [x, z]: [i32; 2]) -> Result<Draft, Error> {
        let (origin, version) =
            (self.origins(&[x..=x, z..=z])?.remove(&position), self.save.current.version);
        let recipe = origin.flatten().map_or(version, |origin| origin.recipe);
        let eras = (recipe < version).then(|| self.save.eras_at(recipe)).transpose()?;
        let chunk = eras.and_then(|eras| Some(eras.get(&self.dimension.name)?.chunk(position)));
        Ok(Draft {
            recipe: if chunk.is_some() { recipe } else { version },
            chunk,
            edits: Edits::default(),
        })
    }

    fn change(&self, chunk: &mut Chunk, change: &Change, [low, high]: [[i32; 3]; 2]) {
        let (at, column) = (low.map(i64::from), chunk_of(low[0].into(), low[2].into()).1);
        let mut remove = |kind: &str| chunk.markers.retain(|it| it.kind != kind || it.at != at);
        match change {
            &Change::Block(_, id) => {
                let block = BlockId(self.save.current.names.blocks.current(id).unwrap_or(id));
                let kind =
                    |it: BlockId| self.legends().blocks[usize::from(it.0)].name.split('[').next();
                if chunk.blocks.get(column, low[1]).map(kind) != Some(kind(block)) {
                    remove(BLOCK_DATA);
                }
                chunk.blocks.set(column, low[1], block);
                self.follow(chunk, column, low[1]);
            }
            &Change::Biome(_, id) => {
                for [x, z] in
                    (low[2]..=high[2]).flat_map(|z| (low[0]..=high[0]).map(move |x| [x, z]))
                {
                    let column = chunk_of(x.into(), z.into()).1;
                    let biomes = Arc::make_mut(&mut chunk.biomes);
                    (low[1]..=high[1]).for_each(|y| biomes.set(column, y, ZoneId(id)));
                }
            }
            Change::BlockData(_, data) | Change::ChunkData(_, data) => {
                let kind =
                    if matches!(change, Change::BlockData(..)) { BLOCK_DATA } else { CHUNK_DATA };
                remove(kind);
                let fields = [("data".to_owned(), data.clone())].into_iter().collect();
                chunk.markers.extend((!data.is_null()).then(|| Marker {
                    kind: kind.to_owned(),
                    at,
                    fields,
                }));
            }
            Change::AddMarker(marker) => {
                let mut home = marker.clone();
                home.shift([at[0] - marker.at[0], at[2] - marker.at[2]]);
                chunk.markers.push(home);
            }
            Change::RemoveMarkers(kind, _) => remove(kind),
            Change::Drop(_) => {}
        }
    }

    /// Moves a column's ground and water after the block at `y` has changed.
    fn follow(&self, chunk: &mut Chunk, column: usize, y: i32) {
        let (world, legend) = (&self.dimension.world, &self.legends().blocks);
        let (ground, water, bottom) =
            (chunk.ground[column], chunk.water[column], *world.heights().start());
        if !(ground..=world.view_height()).contains(&y) {
            return;
        }
        let block = |y| chunk.blocks.get(column, y).map(|block| &legend[usize::from(block.0)]);
        let is_solid = |y| block(y).is_some_and(|block| Class::of(block) == Class::Solid);
        let is_wet =
            |y| block(y).is_some_and(|it| Class::of(it) == Class::Fluid || it.flag("waterlogged"));
        let ground = match is_solid(y) {
            true => y,
            false => (bottom..=ground).rfind(|&y| is_solid(y)).unwrap_or(bottom - 1),
        };
        // Ice is the top of the water under it.
        let is_top = |at| is_wet(at) || (at == water && is_solid(at) && is_wet(at - 1));
        let water = (ground + 1..=water.max(y)).rfind(|&at| is_top(at)).unwrap_or(ground);
        (chunk.ground[column], chunk.water[column]) = (ground, water);
    }

    /// A block of this dimension's recipe, or by its full name any that the save knows.
    pub fn block_named(&self, name: &str) -> Result<BlockId, Error> {
        if let Some(id) = self.save.current.names.blocks.find(name) {
            return Ok(BlockId(id));
        }
        let own = self.dimension.world.blocks().find(name, &key![]);
        own.map(|block| self.dimension.era.ids.block(block)).map_err(Error::of_problem)
    }

    fn inside(&self, [x, y, z]: [i32; 3]) -> Result<[i32; 3], Error> {
        check_reach([x.into(), z.into()])?;
        let heights = self.dimension.world.heights();
        if !heights.contains(&y) {
            let help = format!("keep y from {} to {}", heights.start(), heights.end());
            return Err(Error::advice(format!("y = {y} lies outside the world"), help));
        }
        Ok([x, y, z])
    }
}

fn joined(a: [[i32; 3]; 2], b: [[i32; 3]; 2]) -> [[i32; 3]; 2] {
    [[0, 1, 2].map(|it| a[0][it].min(b[0][it])), [0, 1, 2].map(|it| a[1][it].max(b[1][it]))]
}

/// The part of a box that lies in a chunk.
fn within(position: [i32; 2], corners: [[i32; 3]; 2]) -> [[i32; 3]; 2] {
    let [left, top] = position.map(|along| along * SIDE as i32);
    corners.map(|[x, y, z]| {
        [x.clamp(left, left + SIDE as i32 - 1), y, z.clamp(top, top + SIDE as i32 - 1)]
    })
}

fn depth(value: &Json) -> usize {
    let inner = match value {
        Json::Array(items) => items.iter().map(depth).max(),
        Json::Object(table) => table.values().map(depth).max(),
        _ => None,
    };
    inner.map_or(0, |inner| inner + 1)
}
