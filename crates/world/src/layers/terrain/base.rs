//! The base terrain: solid where the density is above 0, and sea or air elsewhere.
//!
//! The density is sampled only in the slabs that its bounds leave open.

use mapwright_core::{Problem, key};
use mapwright_field::{Columns, Field, Fields, SLAB};

use super::Strata;
use crate::compile::CommonSettings;
use crate::model::bits::{self, ColumnBits, WORDS};
use crate::model::{BlockId, Blocks, CELLS, COLUMNS, Class, SIDE, Section, Stack};

/// The layers that the search for the ground samples at a time.
const SEARCH_SLAB: i32 = 8;

/// The layers that it passes over at a time, until it comes near the ground.
const SKY_SLAB: i32 = 40;

/// Indices of a base section's palette.
const AIR: u8 = 0;
const SEA: u8 = 1;
const SOLID: u8 = 2;

#[derive(Debug)]
pub(crate) struct Base {
    pub density: Field,
    /// They take the place of the density, which is then a constant that nothing reads.
    strata: Option<Strata>,
    pub bottom: i32,
    pub top: i32,
    /// The terrain above this is a roof, and no ground.
    pub roof: Option<i32>,
    /// Below the world where there is no sea.
    sea_level: i32,
    palette: [BlockId; 3],
}

impl Base {
    pub fn new(
        common: &CommonSettings,
        blocks: &Blocks,
        fields: &Fields,
        strata: Option<Strata>,
    ) -> Result<Self, Problem> {
        let density = fields.get("density").filter(|_| common.parameters.contains_key("density"));
        let density = if strata.is_some() { fields.get("bottom") } else { density };
        let density = density.ok_or_else(|| {
            Problem::new(key!["parameters"], "a world needs the parameter `density`").help(
                "add one such as `density = \"70 - y\"`: a block is solid where it is above 0",
            )
        })?;
        let block = |role: &str, name: &str, class| match name {
            "" => Err(Problem::new(key!["base", role], format!("`base.{role}` names no block"))
                .help("define a block under `[blocks]` and give its id here")),
            _ => blocks.find_of_class(name, class, &key!["base", role]),
        };
        let solid = block("solid", &common.base.solid, Class::Solid)?;
        let air = block("air", &common.base.air, Class::Air)?;
        let (sea, sea_level) = match &common.base.sea {
            Some(name) => (block("sea", name, Class::Fluid)?, common.sea_level),
            None => (air, common.bottom - 1),
        };
        Ok(Self {
            density,
            strata,
            bottom: common.bottom,
            top: common.top,
            roof: common.roof,
            sea_level,
            palette: [air, sea, solid],
        })
    }

    /// The y from which columns are seen.
    pub fn view_height(&self) -> i32 {
        self.roof.unwrap_or(self.top)
    }

    /// A chunk's blocks, and each column's ground. `is_solid` is whether the density is above 0.
    pub fn fill(&self, columns: &mut Columns, is_solid: Field) -> (Stack<BlockId>, Vec<i32>) {
        if let Some(strata) = &self.strata {
            return (strata.stack(), vec![strata.ground; COLUMNS]);
        }
        let count = (self.bottom..=self.top).count();
        let mut layers = vec![[u64::MAX; WORDS]; count];
        layers.resize(count.next_multiple_of(SLAB), [0; WORDS]);
        columns.sift(is_solid, self.bottom, layers.as_flattened_mut());
        let blocks = Stack::build(self.bottom..=self.top, |low| {
            let first = (low - self.bottom) as usize;
            self.section(low, &layers[first..count.min(first + SIDE)])
        });
        let is_sky = |it: &Section<_>| it.as_uniform().is_some_and(|it| it != self.solid());
        let sky = blocks.sections().iter().rposition(|it| !is_sky(it)).map_or(0, |last| last + 1);
        let seen = (self.bottom..=self.view_height()).count().min(sky * SIDE);
        (blocks, self.highest(&layers[..seen]))
    }

    /// The y of each column's highest solid block in the lowest layers.
    fn highest(&self, layers: &[ColumnBits]) -> Vec<i32> {
        let (mut ground, mut unseen) = (vec![self.bottom - 1; COLUMNS], [u64::MAX; WORDS]);
        for (height, layer) in layers.iter().enumerate().rev() {
            for ((ground, unseen), solid) in ground.chunks_mut(64).zip(&mut unseen).zip(layer) {
                bits::places(solid & *unseen)
                    .for_each(|it| ground[it] = self.bottom + height as i32);
                *unseen &= !solid;
            }
            if unseen.iter().all(|&word| word == 0) {
                break;
            }
        }
        ground
    }

    /// The ground of each column of any tile, found from above.
    pub fn ground(&self, columns: &mut Columns) -> Vec<i32> {
        if let Some(strata) = &self.strata {
            return vec![strata.ground; columns.count()];
        }
        let none = self.bottom - 1;
        let mut ground = vec![none; columns.count()];
        let mut high = self.view_height();
        while high - SKY_SLAB >= self.bottom
            && self.settled(columns, high - SKY_SLAB + 1, high) == Some(false)
        {
            high -= SKY_SLAB;
        }
        while high >= self.bottom && ground.contains(&none) {
            // Slabs end on multiples of their size, as interpolation cells usually do.
            let low = (high - high.rem_euclid(SEARCH_SLAB)).max(self.bottom);
            if self.settled(columns, low, high) != Some(false) {
                let mut found = vec![none; ground.len()];
                for (y, layer) in (low..).zip(self.sample(columns, low, high).chunks(ground.len()))
                {
                    raise(&mut found, layer, y);
                }
                ground
                    .iter_mut()
                    .zip(found)
                    .for_each(|(ground, found)| *ground = found.max(*ground));
            }
            high = low - 1;
        }
        ground
    }

    /// The y of the top water block over this ground, or the ground's where it is dry.
    pub fn water_above(&self, ground: i32) -> i32 {
        ground.max(self.strata.as_ref().map_or(self.sea_level, |strata| strata.water))
    }

    /// The y of the sea's top and its fluid, if there is a sea.
    pub fn sea(&self) -> Option<(i32, BlockId)> {
        match &self.strata {
            Some(strata) => (strata.water > strata.ground).then_some((strata.water, strata.top)),
            None => Some((self.sea_level, self.palette[usize::from(SEA)]))
                .filter(|_| self.sea_level >= self.bottom),
        }
    }

    /// The block at a y of the ground, before any processor has run.
    pub fn solid_at(&self, y: i32) -> BlockId {
        let layer = self.strata.as_ref().and_then(|it| it.blocks.get((y - self.bottom) as usize));
        layer.copied().unwrap_or(self.solid())
    }

    /// The y of the lowest block of the land under each ground. It is the bottom of the world,
    /// unless that is open.
    pub fn floors(&self, columns: &mut Columns, grounds: &[i32]) -> Vec<i32> {
        let mut floors = vec![self.bottom; grounds.len()];
        if self.strata.is_some() {
            return floors;
        }
        let lowest = self.sample(columns, self.bottom, self.bottom).iter().zip(grounds);
        let mut is_open = Vec::from_iter(lowest.map(|(&it, &y)| it <= 0.0 && y >= self.bottom));
        let mut y = grounds.iter().copied().max().unwrap_or(self.bottom);
        while y >= self.bottom && is_open.contains(&true) {
            for (column, &density) in self.sample(columns, y, y).iter().enumerate() {
                if is_open[column] && y < grounds[column] && density <= 0.0 {
                    (floors[column], is_open[column]) = (y + 1, false);
                }
            }
            y -= 1;
        }
        floors
    }

    /// The block that fills what is empty.
    pub fn air(&self) -> BlockId {
        self.palette[usize::from(AIR)]
    }

    /// The block that the terrain is first made of.
    pub fn solid(&self) -> BlockId {
        self.palette[usize::from(SOLID)]
    }

    /// Whether flat layers take the place of the density.
    pub fn is_layered(&self) -> bool {
        self.strata.is_some()
    }

    /// The block seen from above in a column with this ground.
    pub fn top_block(&self, ground: i32) -> BlockId {
        if let Some(strata) = &self.strata {
            return strata.top;
        }
        let covered = ground < self.sea_level;
        let index = if covered {
            SEA
        } else if ground < self.bottom {
            AIR
        } else {
            SOLID
        };
        self.palette[usize::from(index)]
    }

    /// The section from a y up, in which these columns of each layer are solid.
    fn section(&self, low: i32, layers: &[ColumnBits]) -> Section<BlockId> {
        let uniform = |index: u8| Section::uniform(self.palette[usize::from(index)]);
        let words = layers.as_flattened().iter();
        match words.fold((0, u64::MAX), |(any, all), word| (any | word, all & word)) {
            (_, u64::MAX) => return uniform(SOLID),
            (0, _) if self.open(low) == self.open(low + layers.len() as i32 - 1) => {
                return uniform(self.open(low));
            }
            _ => {}
        }
        let mut indices = vec![AIR; CELLS];
        for ((y, layer), cells) in (low..).zip(layers).zip(indices.chunks_exact_mut(COLUMNS)) {
            cells.fill(self.open(y));
            for (cells, &solid) in cells.as_chunks_mut().0.iter_mut().zip(layer) {
                bits::fill(cells, solid, SOLID);
            }
        }
        Section::indexed(&self.palette, indices.into())
    }

    /// What fills a block that is not solid.
    fn open(&self, y: i32) -> u8 {
        if y <= self.sea_level { SEA } else { AIR }
    }

    /// Whether all of a slab is solid or none of it, if its bounds can tell.
    fn settled(&self, columns: &mut Columns, low: i32, high: i32) -> Option<bool> {
        let bounds = columns.bounds(self.density, low.into(), high.into());
        (bounds.low > 0.0 || bounds.high <= 0.0).then_some(bounds.low > 0.0)
    }

    fn sample<'a>(&self, columns: &'a mut Columns, low: i32, high: i32) -> &'a [f64] {
        columns.sample(self.density, &Vec::from_iter((low..=high).map(f64::from)))
    }
}

/// Lifts the ground to `y` where this layer is solid.
#[inline(always)]
fn raise(ground: &mut [i32], densities: &[f64], y: i32) {
    for (ground, &density) in ground.iter_mut().zip(densities) {
        *ground = if density > 0.0 { y } else { *ground };
    }
}
