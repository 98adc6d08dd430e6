//! Finds spots in one chunk.

use std::cell::OnceCell;

use mapwright_core::Stream;

use super::{Habitat, Placement, Try};
use crate::layers::landscape::Landscape;
use crate::layers::terrain::Terrain;
use crate::model::{BlockId, Chunk, Class, Hollows, SIDE, Section, ZoneId, chunk_of};

/// Where one thing stands, hangs or lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub column: usize,
    /// The y of the first block past the soil; in rock, the soil's own.
    pub y: i32,
    /// 1 where things stand, and -1 where they hang.
    pub up: i32,
    /// The block that is there now.
    pub medium: BlockId,
    pub stream: Stream,
}

/// Seeks spots in one chunk.
pub(crate) struct SpotFinder<'a> {
    landscape: &'a Landscape,
    terrain: &'a Terrain,
    pub chunk: &'a Chunk,
    /// At least every biome in it, so that most places are ruled out at once.
    biomes: Vec<ZoneId>,
    hollows: OnceCell<Hollows>,
}

impl<'a> SpotFinder<'a> {
    pub fn new(landscape: &'a Landscape, chunk: &'a Chunk) -> Self {
        let mut biomes = Vec::new();
        let mut below: &[ZoneId] = &[];
        for kinds in chunk.biomes.sections().iter().map(Section::kinds) {
            for run in if std::ptr::eq(kinds, below) { &[] } else { kinds }.chunk_by(|a, b| a == b)
            {
                if !biomes.contains(&run[0]) {
                    biomes.push(run[0]);
                }
            }
            below = kinds;
        }
        Self { landscape, terrain: landscape.terrain(), chunk, biomes, hollows: OnceCell::new() }
    }

    /// Whether the chunk has a biome of a place.
    pub fn has_biome_of(&self, place: &Placement) -> bool {
        self.biomes.iter().any(|&biome| place.when.allows_biome(biome))
    }

    /// Adds every spot of a place in the chunk.
    pub fn add_spots(&self, place: &Placement, stream: Stream, spots: &mut Vec<Spot>) {
        if self.has_biome_of(place) && self.has_habitat_of(place) {
            let examine = |tried| self.examine_in_patch(place, tried, spots);
            let top = if place.on == Habitat::Rock { self.top_of_soil(place) } else { i32::MAX };
            place.tries_in_patches(stream, self.chunk.position, top, examine);
        }
    }

    /// No soil of a place lies above this y.
    fn top_of_soil(&self, place: &Placement) -> i32 {
        let blocks = &self.chunk.blocks;
        let has_soil = |it: &Section<BlockId>| it.kinds().iter().any(|&it| place.soil.contains(it));
        let sections = blocks.sections().iter().rposition(has_soil).map_or(0, |last| last + 1);
        blocks.heights().start() + (sections * SIDE) as i32 - 1
    }

    /// Whether any column may suit a place, as far as a quick look tells.
    fn has_habitat_of(&self, place: &Placement) -> bool {
        let is_flooded = || self.chunk.water.iter().zip(&self.chunk.ground).any(|(a, b)| a > b);
        self.chunk.results.all(&place.when.tests) != [0; 4]
            && (place.on != Habitat::Water || is_flooded())
    }

    /// Adds the spots of one of a place's tries, which lies in the chunk.
    pub fn examine(&self, place: &Placement, stream: Stream, tried: Try, spots: &mut Vec<Spot>) {
        if place.in_patch(&tried.anchor, stream) {
            self.examine_in_patch(place, tried, spots);
        }
    }

    #[inline]
    fn examine_in_patch(
        &self,
        place: &Placement,
        Try { anchor, layer }: Try,
        spots: &mut Vec<Spot>,
    ) {
        let column = chunk_of(anchor.x, anchor.z).1;
        if place.on == Habitat::Rock {
            let y = layer * place.spacing as i32 + anchor.stream.rng().below(place.spacing) as i32;
            spots.extend(self.spot(place, column, y, 0, anchor.stream));
        } else {
            self.in_column(place, column, anchor.stream, spots);
        }
    }

    /// Adds the spots that a column has in the open, whether or not the place would try it.
    pub fn in_column(&self, place: &Placement, column: usize, own: Stream, spots: &mut Vec<Spot>) {
        let (ground, water) = (self.chunk.ground[column], self.chunk.water[column]);
        let mut offer = |soil, up| spots.extend(self.spot(place, column, soil, up, own));
        match place.on {
            Habitat::Land | Habitat::Bed | Habitat::Ground => offer(ground, 1),
            Habitat::Water if water > ground => offer(water, 1),
            Habitat::Water | Habitat::Rock => {}
            Habitat::Floor | Habitat::Pool => {
                self.hollows(column).for_each(|[floor, _]| offer(floor, 1));
            }
            Habitat::Ceiling => {
                self.hollows(column).for_each(|[_, ceiling]| offer(ceiling, -1));
            }
        }
    }

    /// The spot next to the soil at `y`, if it meets every need of the place.
    #[inline]
    fn spot(&self, place: &Placement, column: usize, y: i32, up: i32, own: Stream) -> Option<Spot> {
        let blocks = &self.chunk.blocks;
        let (soil, medium) = (blocks.get(column, y)?, blocks.get(column, y + up)?);
        let class = |block| self.terrain.class(block);
        let wet = || class(medium) == Class::Fluid && place.fluid.contains(medium);
        let dry = || matches!(class(medium), Class::Air | Class::Plant);
        let fits = match place.on {
            Habitat::Land | Habitat::Water | Habitat::Floor | Habitat::Ceiling => dry(),
            Habitat::Bed | Habitat::Pool => wet(),
            Habitat::Ground => dry() || wet(),
            Habitat::Rock => true,
        };
        let stream = own.at(y);
        let found = fits
            && place.soil.contains(soil)
            && stream.unit() < place.richness(y)
            && self.terrain.tester.holds_in(&place.when, self.chunk, column, y)
            && self.has_neighbour(place, column, y);
        found.then_some(Spot { column, y: y + up, up: if up < 0 { -1 } else { 1 }, medium, stream })
    }

    fn has_neighbour(&self, place: &Placement, column: usize, y: i32) -> bool {
        let Some(wanted) = &place.beside else { return true };
        let [x, z] = self.chunk.coordinates(column);
        [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().any(|[east, south]| {
            let (chunk, column) = chunk_of(x + east, z + south);
            let block = match chunk == self.chunk.position {
                true => self.chunk.blocks.get(column, y),
                false => self.landscape.chunk(chunk).blocks.get(column, y),
            };
            block.is_some_and(|block| wanted.contains(block))
        })
    }

    fn hollows(&self, column: usize) -> impl Iterator<Item = [i32; 2]> {
        let base = &self.terrain.plan.base;
        let top = if base.roof.is_some() { base.top } else { self.chunk.ground[column] };
        self.hollows
            .get_or_init(|| {
                Hollows::new(self.terrain.blocks(), self.chunk, self.terrain.tester.level)
            })
            .under(column, top)
    }

    #[inline]
    fn is_solid(&self, column: usize, y: i32) -> bool {
        let block = self.chunk.blocks.get(column, y);
        block.is_none_or(|block| self.terrain.class(block) == Class::Solid)
    }

    /// How many blocks from a spot on are not solid, counting no further than `most`.
    pub fn room(&self, spot: &Spot, most: i32) -> i32 {
        let open = |step: &i32| !self.is_solid(spot.column, spot.y + step * spot.up);
        (0..most).take_while(open).count() as i32
    }

    /// The world's x, y and z of a spot.
    pub fn position(&self, spot: &Spot) -> [i64; 3] {
        let [x, z] = self.chunk.coordinates(spot.column);
        [x, spot.y.into(), z]
    }
}
