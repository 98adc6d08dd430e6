//! *Bare* chunks: solid, water and air, before any processor has run.

use std::sync::{Arc, Mutex, PoisonError};

use mapwright_field::Columns;

use super::Terrain;
use crate::model::{Blocks, COLUMNS, Chunk, Class, SIDE, SLOPE_REACH, Section, Tile, slope};

/// Steps to the four columns beside one, as east and south.
pub(crate) const SIDES: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// A bare chunk. It has no slopes yet, since those need its neighbors.
#[derive(Clone, Debug)]
pub(crate) struct Bare {
    pub chunk: Chunk,
    /// For each column, the y from which up no cave is carved. It is empty where caves go anywhere.
    pub uncarved: Vec<i32>,
    /// The flat values that the processors would otherwise work out again. They are half of its
    /// memory, so the first to need them takes them.
    handed_on: Arc<Mutex<Option<Vec<f64>>>>,
}

/// A bare chunk and the four beside it.
pub(crate) struct Surroundings {
    middle: Arc<Bare>,
    /// In the order of [`SIDES`].
    beside: [Arc<Bare>; 4],
    /// Below this y all five chunks are solid, so that most of a cave needs no second look.
    solid_below: i32,
}

impl Terrain {
    pub(crate) fn bare(&self, x: i32, z: i32) -> Arc<Bare> {
        self.chunks.get([x, z], || self.make_bare(x, z))
    }

    fn make_bare(&self, x: i32, z: i32) -> Bare {
        let tile = Tile::of_chunk(x, z);
        let mut columns = self.columns(tile);
        let terrains = self.plan.terrains.of_columns(&mut columns);
        let biomes = self.plan.biomes.of_blocks(&mut columns, self.heights());
        let (mut blocks, mut ground) = self.plan.base.fill(&mut columns, self.plan.is_solid);
        self.rivers.iter().for_each(|rivers| rivers.plan.pour(&mut columns, &mut blocks, &ground));
        let tops = self.add_waters(tile, &mut columns, &mut ground);
        let mut chunk = Chunk {
            terrains,
            ground,
            water: tops.into_iter().map(|(water, _)| water).collect(),
            results: self.tester.results(&mut columns),
            ..Chunk::of_stacks([x, z], blocks, biomes)
        };
        self.plan.border.iter().for_each(|border| border.enclose(&mut chunk, &self.plan.blocks));
        let handed_on = Arc::new(Mutex::new(Some(self.values_to_hand_on(&mut columns))));
        Bare { chunk, uncarved: Vec::new(), handed_on }
    }

    fn values_to_hand_on(&self, columns: &mut Columns) -> Vec<f64> {
        let mut values = Vec::with_capacity(self.handed_on.len() * COLUMNS);
        self.handed_on.iter().for_each(|&field| values.extend(columns.sample(field, &[0.0])));
        values
    }
}

impl Surroundings {
    pub fn new(terrain: &Terrain, [x, z]: [i32; 2], bare: impl Fn([i32; 2]) -> Arc<Bare>) -> Self {
        let bare = |[east, south]: [i32; 2]| bare([x.wrapping_add(east), z.wrapping_add(south)]);
        let (middle, beside) = (bare([0, 0]), SIDES.map(bare));
        let first_open = |bare: &Arc<Bare>| {
            let solid = |block| terrain.class(block) == Class::Solid;
            let sections = bare.chunk.blocks.sections().iter();
            let whole = sections.take_while(|section| section.as_uniform().is_some_and(solid));
            terrain.heights().start() + (whole.count() * SIDE) as i32
        };
        let solid_below = beside.iter().map(first_open).fold(first_open(&middle), i32::min);
        Self { middle, beside, solid_below }
    }

    /// Whether [`Self::may_carve`] or a fluid may keep a cave from any block of a section.
    pub fn may_resist_carving(&self, blocks: &Blocks, section: usize) -> bool {
        let is_wet = |bare: &Bare, section: usize| {
            let kinds = bare.chunk.blocks.sections().get(section).map_or(&[][..], Section::kinds);
            kinds.iter().any(|&block| blocks[block].class == Class::Fluid)
        };
        !self.middle.uncarved.is_empty()
            || is_wet(&self.middle, section + 1)
            || self.beside.iter().chain([&self.middle]).any(|bare| is_wet(bare, section))
    }

    /// Whether a cave may take a block of the middle chunk.
    #[inline]
    pub fn may_carve(&self, column: usize, y: i32) -> bool {
        self.middle.uncarved.get(column).is_none_or(|&from| y < from)
    }

    /// A copy of the middle chunk, with its slopes. The step at a border is no slope.
    pub fn middle(&self, terrain: &Terrain) -> Chunk {
        let chunk = &self.middle.chunk;
        let slope = |column: usize| {
            let [x, z] = chunk.coordinates(column);
            slope(
                #[inline(always)]
                |east, south| {
                    let is_level =
                        terrain.is_inside([x + east, z + south]) != terrain.is_inside([x, z]);
                    let step = if is_level { [0, 0] } else { [east as i32, south as i32] };
                    let (chunk, column) = self.step(column, step);
                    chunk.ground[column]
                },
            )
        };
        Chunk { slopes: (0..COLUMNS).map(slope).collect(), ..chunk.clone() }
    }

    /// The middle chunk's values of the fields that the processors are given.
    pub fn handed_on(&self, terrain: &Terrain, tile: Tile) -> Vec<f64> {
        let kept = self.middle.handed_on.lock().unwrap_or_else(PoisonError::into_inner).take();
        kept.unwrap_or_else(|| terrain.values_to_hand_on(&mut terrain.columns(tile)))
    }

    /// Whether a block has one of this class at a side, or at `y + step` in its own column.
    #[inline]
    pub fn touches(&self, blocks: &Blocks, class: Class, column: usize, y: i32, step: i32) -> bool {
        if y + 1 < self.solid_below {
            return false;
        }
        let is = |(chunk, column): (&Chunk, usize), y| {
            chunk.blocks.get(column, y).is_some_and(|block| blocks[block].class == class)
        };
        is((&self.middle.chunk, column), y + step)
            || SIDES.into_iter().any(|side| is(self.step(column, side), y))
    }

    /// The chunk and the column that lie along one axis from a column of the middle chunk.
    #[inline(always)]
    fn step(&self, column: usize, [east, south]: [i32; 2]) -> (&Chunk, usize) {
        const WIDTH: i32 = SIDE as i32;
        const { assert!(SLOPE_REACH <= SIDE as i64) };
        let (x, z) = (column as i32 % WIDTH + east, column as i32 / WIDTH + south);
        let bare = match (x, z) {
            (..0, _) => &self.beside[0],
            (WIDTH.., _) => &self.beside[1],
            (_, ..0) => &self.beside[2],
            (_, WIDTH..) => &self.beside[3],
            _ => &self.middle,
        };
        (&bare.chunk, (z.rem_euclid(WIDTH) * WIDTH + x.rem_euclid(WIDTH)) as usize)
    }
}
