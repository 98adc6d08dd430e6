//! The chunks that a save holds in place of those that its recipe would make.

use std::collections::BTreeSet;

use mapwright_map::{Entry, Legends};

use crate::model::{BlockId, Chunk, Class, Marker, Search, chunk_of};
use crate::world::World;

/// Stored chunks, which outweigh the recipe wherever they lie. The default is none.
#[derive(Default)]
pub struct Stored<'a> {
    /// Where they lie.
    pub positions: BTreeSet<[i32; 2]>,
    /// Tells of the further ones that it would make otherwise, to blend them.
    pub blended: Option<&'a dyn Fn([i32; 2]) -> bool>,
    /// What their ids stand for, and how one is read.
    pub source: Option<(&'a Legends, &'a Load<'a>)>,
}

type Load<'a> = dyn Fn([i32; 2]) -> Option<Chunk> + 'a;

/// A chunk, with the names for its ids.
pub(super) struct Named<'a> {
    pub chunk: Chunk,
    world: &'a World,
    /// None for a chunk that was generated.
    legends: Option<&'a Legends>,
}

impl<'a> Stored<'a> {
    pub(super) fn holds(&self, [x, _, z]: [i64; 3]) -> bool {
        self.positions.contains(&chunk_of(x, z).0)
    }

    /// The stored chunk at a position, if there is one.
    pub(super) fn load(&self, world: &'a World, position: [i32; 2]) -> Option<Named<'a>> {
        let is_blended = || self.blended.is_some_and(|is_blended| is_blended(position));
        let (legends, load) =
            self.source.filter(|_| self.positions.contains(&position) || is_blended())?;
        Some(Named { chunk: load(position)?, world, legends: Some(legends) })
    }

    /// That, or else the generated one.
    pub(super) fn chunk(&self, world: &'a World, position @ [x, z]: [i32; 2]) -> Named<'a> {
        let generated = || Named { chunk: world.chunk(x, z), world, legends: None };
        self.load(world, position).unwrap_or_else(generated)
    }

    /// The nearest stored marker of a kind and a name that is nearer than `other`.
    pub(super) fn marker(
        &self,
        world: &'a World,
        [kind, name]: [&str; 2],
        search: &Search,
        other: Option<[i64; 3]>,
    ) -> Option<Marker> {
        let mut near = Vec::from_iter(self.positions.iter().map(|&it| (search.to_chunk(it), it)));
        near.sort_unstable();
        let (mut limit, mut best) = (other.map_or(search.limit(), |at| search.away(at)), None);
        for (least, position) in near {
            if least >= limit {
                break;
            }
            let markers = self.load(world, position).into_iter().flat_map(|it| it.chunk.markers);
            for marker in markers
                .filter(|it| it.kind == kind && it.fields.get("name").is_some_and(|it| it == name))
            {
                if search.away(marker.at) < limit {
                    (limit, best) = (search.away(marker.at), Some(marker));
                }
            }
        }
        best
    }
}

impl Named<'_> {
    pub fn block(&self, column: usize, y: i32) -> Option<&Entry> {
        let id @ BlockId(index) = self.chunk.blocks.get(column, y)?;
        Some(
            self.legends.map_or_else(
                || &self.world.blocks()[id].entry,
                |it| &it.blocks[usize::from(index)],
            ),
        )
    }

    pub fn class(&self, column: usize, y: i32) -> Option<Class> {
        self.block(column, y).map(Class::of)
    }

    pub fn biomes(&self) -> &[Entry] {
        self.legends.map_or(self.world.biomes().legend(), |legends| &legends.biomes)
    }

    pub fn terrains(&self) -> &[Entry] {
        self.legends.map_or(self.world.terrains().legend(), |legends| &legends.terrains)
    }
}
