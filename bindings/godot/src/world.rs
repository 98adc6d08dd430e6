//! Endless worlds, generated or saved, and their chunks.

use std::sync::Arc;

use binding::AnyWorld;
use binding::records::{self, ChunkMarker};
use godot::prelude::*;
use mapwright::{Area, Chunk, Entry, Error, Located};

use crate::convert::{self, Settings, no_settings};
use crate::failure::Outcome;
use crate::map::MapwrightMap;
use crate::mesh::Apart;
use crate::view::{MapwrightStream, MapwrightView};

/// How far the command line searches.
const RADIUS: u32 = 16_384;

/// An endless world, or one dimension of a save. Any number of threads may use one.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightWorld {
    inner: AnyWorld,
    legend: Vec<records::Entry>,
    #[var(no_set)]
    seed: GString,
    #[var(no_set)]
    dimension: GString,
    #[var(no_set)]
    weather: PackedStringArray,
    #[var(no_set)]
    bottom: i32,
    #[var(no_set)]
    top: i32,
    #[var(no_set)]
    wrap: Vector2i,
    /// What a chunk's blocks index. `biomes` and `terrains` work the same way.
    #[var(no_set)]
    blocks: Array<VarDictionary>,
    #[var(no_set)]
    biomes: Array<VarDictionary>,
    #[var(no_set)]
    terrains: Array<VarDictionary>,
}

impl MapwrightWorld {
    pub fn of(inner: AnyWorld) -> Outcome<Gd<Self>> {
        let info = inner.info()?;
        Ok(Gd::from_object(Self {
            seed: info.seed.as_str().into(),
            dimension: info.dimension.as_str().into(),
            weather: convert::strings(&info.weather),
            bottom: info.bottom,
            top: info.top,
            wrap: Vector2i::from_array(info.wrap.map(|period| period as i32)),
            blocks: convert::records(&info.blocks),
            biomes: convert::records(&info.biomes),
            terrains: convert::records(&info.terrains),
            legend: info.blocks,
            inner,
        }))
    }
}

#[godot_api]
impl MapwrightWorld {
    /// The chunk whose first column is at 16 times this x and z.
    #[func]
    fn get_chunk(&self, position: Vector2i) -> Outcome<Gd<MapwrightChunk>> {
        Ok(MapwrightChunk::of(self.inner.chunk(position.x, position.y)?))
    }

    /// The faces of a chunk that can be seen: `surfaces` by name, and the solid `faces`. A block
    /// that is named in `apart` gets a surface of its own, and the others that of their look.
    #[func]
    fn mesh_chunk(
        &self,
        position: Vector2i,
        #[opt(default = &PackedStringArray::new())] apart: PackedStringArray,
    ) -> Outcome<VarDictionary> {
        let view = self.get_view(position, 1, apart)?;
        Ok(
            vdict! { "surfaces" => &view.bind().get_surfaces(), "faces" => &view.bind().get_faces() },
        )
    }

    /// That chunk with its light and its mesh; or at a scale of 2 to 64, a coarse chunk.
    #[func]
    fn get_view(
        &self,
        position: Vector2i,
        #[opt(default = 1)] scale: u32,
        #[opt(default = &PackedStringArray::new())] apart: PackedStringArray,
    ) -> Outcome<Gd<MapwrightView>> {
        let view = self.inner.view(position.x, position.y, scale)?;
        Ok(MapwrightView::of(view, &Arc::new(Apart::new(&self.legend, &apart))))
    }

    /// A stream of its chunks. It makes none until it has viewers.
    /// The options are `radius`, `distance`, `megabytes`, `threads`, `meshes` and `collisions`.
    #[func]
    fn create_stream(
        &self,
        #[opt(default = no_settings())] options: Settings,
        #[opt(default = &PackedStringArray::new())] apart: PackedStringArray,
    ) -> Outcome<Gd<MapwrightStream>> {
        let (inner, apart) =
            (self.inner.stream(&options.json(&[])?)?, Apart::new(&self.legend, &apart));
        Ok(Gd::from_object(MapwrightStream { inner, apart: Arc::new(apart) }))
    }

    /// The index among a save's `blocks` of one that is named as a recipe names it.
    #[func]
    fn get_block_id(&self, name: String) -> Outcome<Variant> {
        Ok(self.inner.saved(|world| world.block_id(&name))?.to_variant())
    }

    /// Makes an edit, all of it or none, and does not wait for the disk.
    /// It needs a save's world. The edit may have `blocks` (ids), `block_data` and `chunk_data` by
    /// place, and the arrays `add_markers`, `remove_markers` and `drop_chunks`.
    #[func]
    fn apply(&self, edit: AnyDictionary) -> Outcome<()> {
        Ok(self.inner.apply(&convert::edit(&edit)?)?)
    }

    /// The map of an area. The options are those of `MapwrightRecipe.generate`.
    #[func]
    fn get_map(
        &self,
        #[opt(default = no_settings())] options: Settings,
    ) -> Outcome<Gd<MapwrightMap>> {
        Ok(MapwrightMap::of(self.inner.map(&binding::options(&options.json(&[])?)?)?))
    }

    /// A safe place for a player's feet, as `at`.
    #[func]
    fn get_spawn(&self) -> Outcome<VarDictionary> {
        found(self.inner.explore(|it| it.spawn()).map(Some))
    }

    /// The nearest block of a biome, or an empty dictionary.
    #[func]
    fn locate_biome(
        &self,
        name: String,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = RADIUS)] radius: u32,
    ) -> Outcome<VarDictionary> {
        found(self.inner.explore(|it| it.locate_biome(&name, near.to_array(), radius)))
    }

    /// The nearest structure of one kind, or an empty dictionary.
    #[func]
    fn locate_structure(
        &self,
        name: String,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = RADIUS)] radius: u32,
    ) -> Outcome<VarDictionary> {
        found(self.inner.explore(|it| it.locate_structure(&name, near.to_array(), radius)))
    }

    /// The nearest end of a gateway, or an empty dictionary.
    #[func]
    fn locate_gateway(
        &self,
        name: String,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = RADIUS)] radius: u32,
    ) -> Outcome<VarDictionary> {
        found(self.inner.explore(|it| it.locate_gateway(&name, near.to_array(), radius)))
    }

    /// What is generated at a place, and the rules that chose it.
    #[func]
    fn describe(&self, at: Vector3i) -> Outcome<VarDictionary> {
        Ok(convert::record(self.inner.explore(|it| it.describe(at.x, at.y, at.z))?))
    }

    /// Stores blocks' names by their `Vector3i`, all of them or none.
    #[func]
    fn set_blocks(&self, blocks: AnyDictionary) -> Outcome<()> {
        let edit = |(at, name): (Variant, Variant)| {
            let wrong =
                |_| binding::input_error(format!("{at} is no place"), "use Vector3i as keys");
            Ok((at.try_to::<Vector3i>().map_err(wrong)?.to_array(), name.to_string()))
        };
        let edits = blocks.iter_shared().map(edit).collect::<Result<Vec<_>, Error>>()?;
        Ok(self.inner.saved(|world| world.set_blocks(edits))?)
    }

    /// Gives a box of a save's world a biome. Both corners belong to the box.
    #[func]
    fn set_biome(&self, corner: Vector3i, opposite: Vector3i, biome: String) -> Outcome<()> {
        Ok(self
            .inner
            .saved(|world| world.set_biome(corner.to_array(), opposite.to_array(), &biome))?)
    }

    /// Stores every chunk that an area of blocks touches.
    #[func]
    fn pregenerate(&self, area: Rect2i, #[opt(default = 0)] threads: u32) -> Outcome<()> {
        let [width, depth] = area.size.to_array().map(|side| side.max(0).unsigned_abs());
        let area = Area::new(area.position.x, area.position.y, width, depth);
        let options = binding::usual_options().threads(threads as usize);
        self.inner.saved(|world| world.pregenerate(area, &options))?;
        Ok(())
    }
}

fn found(search: Result<Option<Located>, Error>) -> Outcome<VarDictionary> {
    Ok(search?.map(convert::record).unwrap_or_default())
}

/// 16 x 16 columns of a world. In its arrays x runs fastest, then z, then y from the bottom up.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightChunk {
    inner: Chunk,
    #[var(no_set)]
    position: Vector2i,
}

impl MapwrightChunk {
    pub fn of(inner: Chunk) -> Gd<Self> {
        Gd::from_object(Self { position: Vector2i::from_array(inner.position()), inner })
    }
}

#[godot_api]
impl MapwrightChunk {
    /// What an edit stored with it, or null.
    #[func]
    fn get_data(&self) -> Outcome<Variant> {
        Ok(convert::data(self.inner.data()?))
    }

    /// The same for the block at a place of the world.
    #[func]
    fn get_block_data(&self, at: Vector3i) -> Outcome<Variant> {
        Ok(convert::data(self.inner.block_data(at.to_array())?))
    }

    /// The block's name at an x and a z from 0 to 15 and the world's y; empty outside the chunk.
    #[func]
    fn get_block(&self, at: Vector3i) -> GString {
        name(self.inner.block(at.x, at.y, at.z).map(|block| *block))
    }

    #[func]
    fn get_biome(&self, at: Vector3i) -> GString {
        name(self.inner.biome(at.x, at.y, at.z))
    }

    /// Every block, as an index of the world's `blocks`.
    #[func]
    fn get_blocks(&self) -> PackedInt32Array {
        convert::widened(self.inner.block_indices())
    }

    #[func]
    fn get_biomes(&self) -> PackedInt32Array {
        convert::widened(self.inner.biome_indices())
    }

    #[func]
    fn get_terrains(&self) -> PackedInt32Array {
        convert::widened(self.inner.terrain_indices())
    }

    /// The y of each column's top terrain block.
    #[func]
    fn get_ground(&self) -> PackedInt32Array {
        self.inner.ground_heights().into()
    }

    /// The y of each column's top water block, or the ground's where it is dry.
    #[func]
    fn get_water(&self) -> PackedInt32Array {
        self.inner.water_heights().into()
    }

    /// Its structures, loot and creatures.
    #[func]
    fn get_markers(&self) -> Array<VarDictionary> {
        convert::records(ChunkMarker::all(&self.inner))
    }
}

fn name(entry: Option<Entry>) -> GString {
    entry.map_or("", |entry| entry.name).into()
}
