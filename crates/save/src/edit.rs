//! A game's changes to blocks and biomes.

use std::collections::BTreeMap;

use mapwright_core::{key, suggest};
use mapwright_store::Durability;
use mapwright_world::{BlockId, Chunk, Class, SIDE, ZoneId};

use crate::pregenerate::{check_reach, chunks_between};
use crate::{Error, SavedWorld, lock};

/// An edit's chunks are held, packed, until all of them can be stored at once.
const MOST_CHUNKS: usize = 1 << 14;

impl SavedWorld<'_> {
    /// Puts blocks at places, all of them or none.
    pub fn set_blocks<N: AsRef<str>>(
        &self,
        blocks: impl IntoIterator<Item = ([i32; 3], N)>,
    ) -> Result<(), Error> {
        let mut by_chunk: BTreeMap<[i32; 2], Vec<_>> = BTreeMap::new();
        for (at, name) in blocks {
            let [x, y, z] = self.inside(at)?;
            let [column, row] = [x, z].map(|along| along.rem_euclid(SIDE as i32) as usize);
            let position = [x, z].map(|along| along.div_euclid(SIDE as i32));
            by_chunk.entry(position).or_default().push((
                row * SIDE + column,
                y,
                self.block_named(name.as_ref())?,
            ));
        }
        self.edit(by_chunk.keys().copied(), |chunk| {
            for &(column, y, block) in &by_chunk[&chunk.position] {
                chunk.blocks.set(column, y, block);
                self.follow(chunk, column, y);
            }
        })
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

    /// Gives a box a biome.
    pub fn set_biome(
        &self,
        corner: [i32; 3],
        opposite: [i32; 3],
        biome: &str,
    ) -> Result<(), Error> {
        let names = &self.save.current.names.biomes;
        let biome = names.find(biome).map(ZoneId).ok_or_else(|| {
            Error::advice(
                format!("unknown biome `{biome}`"),
                suggest(biome, names.names().map(|(name, _)| name)),
            )
        })?;
        let (a, b) = (self.inside(corner)?, self.inside(opposite)?);
        let [xs, ys, zs] = [0, 1, 2].map(|axis| a[axis].min(b[axis])..=a[axis].max(b[axis]));
        let [across, down] =
            [&xs, &zs].map(|range| chunks_between((*range.start()).into(), (*range.end()).into()));
        self.edit(across.flat_map(|x| down.clone().map(move |z| [x, z])), |chunk| {
            let [left, top] = chunk.position.map(|along| along * SIDE as i32);
            let is_inside = |&column: &usize| {
                xs.contains(&(left + (column % SIDE) as i32))
                    && zs.contains(&(top + (column / SIDE) as i32))
            };
            for column in (0..SIDE * SIDE).filter(is_inside) {
                ys.clone().for_each(|y| chunk.biomes.set(column, y, biome));
            }
        })
    }

    fn edit(
        &self,
        positions: impl Iterator<Item = [i32; 2]>,
        change: impl Fn(&mut Chunk),
    ) -> Result<(), Error> {
        self.save.require_writable()?;
        let positions: Vec<_> = positions.take(MOST_CHUNKS + 1).collect();
        if positions.len() > MOST_CHUNKS {
            return Err(Error::advice(
                format!("one edit may touch {MOST_CHUNKS} chunks"),
                "make it in parts",
            ));
        }
        let _alone = lock(&self.save.editing);
        let edited = |position| {
            let mut chunk =
                self.load(position)?.unwrap_or_else(|| self.dimension.generate(position));
            change(&mut chunk);
            Ok((position, self.packed(&chunk, true)))
        };
        self.store(
            &positions.into_iter().map(edited).collect::<Result<Vec<_>, Error>>()?,
            Durability::PowerCut,
        )
    }

    /// A block of this dimension's recipe, or by its full name any that the save knows.
    fn block_named(&self, name: &str) -> Result<BlockId, Error> {
        if let Some(id) = self.save.current.names.blocks.find(name) {
            return Ok(BlockId(id));
        }
        let own = self.dimension.world.blocks().find(name, &key![]);
        own.map(|block| self.dimension.ids.block(block)).map_err(Error::of_problem)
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
