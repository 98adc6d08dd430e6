//! The map of an area of a world, as a game reads it.

use mapwright_world::FARTHEST;

use super::markers;
use crate::kinds::world::World;
use crate::map::typed::{
    damaged, require_kind, require_layers, require_links, require_markers, require_shape,
    typed_cells, typed_map,
};
use crate::{Block, Cell, Entry, Error, Link, Map, Shape, Volume};

/// A map of the kind `world`: an area of one dimension. It also has the methods of [`Map`].
///
/// ```
/// use mapwright::{Area, Options, Recipe, World, WorldMap};
///
/// let world = World::new(&Recipe::preset("overworld")?, 7)?;
/// let [x, _, z] = world.spawn()?.at;
/// let map = WorldMap::new(world.map(&Options::new().area(Area::around(x, z, 512)).scale(8))?)?;
/// let peak = map.cells().max_by_key(|cell| cell.ground()).unwrap();
/// println!("the highest ground is {} at {:?}", peak.top(), peak.at());
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct WorldMap {
    map: Map,
    dimension: String,
    origin: [i32; 2],
    scale: u32,
    /// For each run of the volume, the blocks up to its end.
    run_ends: Vec<u32>,
}

/// One cell of a [`WorldMap`]. It shows the north-west column of the blocks that it covers.
pub type WorldCell<'a> = Cell<'a, WorldMap>;

typed_map!(WorldMap, World, |world| &world.map);
typed_cells!(WorldMap, WorldCell, on a grid);

impl WorldMap {
    /// Reads a world's map, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<World>(&map)?;
        require_shape(&map, Shape::Square, "square")?;
        require_layers::<i32>(&map, &["ground", "water"])?;
        require_layers::<Entry>(&map, &["biome", "terrain", "top"])?;
        require_markers(&map, markers::require_readable)?;
        let (origin, scale) = placement(&map).ok_or_else(|| {
            damaged(format!("`space` needs a `scale` from 1, and an `origin` that keeps it within {FARTHEST} of 0"))
        })?;
        let dimension = map.0.fields.get("dimension").and_then(|table| table["name"].as_str());
        let dimension = dimension.ok_or_else(|| damaged("`dimension.name` is missing"))?.to_owned();
        let mut blocks = 0;
        let runs = map.0.volume.iter().flat_map(|volume| volume.pairs());
        let run_ends = Vec::from_iter(runs.map(|[_, count]| {
            blocks += count;
            blocks
        }));
        let map = Self { map, dimension, origin, scale, run_ends };
        require_links(&map, "river", |link| map.river(link))?;
        require_links(&map, "road", |link| map.road(link))?;
        Ok(map)
    }

    /// The name of the dimension that it shows.
    pub fn dimension(&self) -> &str {
        &self.dimension
    }

    /// The x and z of the first cell.
    pub fn origin(&self) -> [i32; 2] {
        self.origin
    }

    /// The blocks along one side of a cell.
    pub fn scale(&self) -> u32 {
        self.scale
    }

    /// The cell that covers the world's column at `x`, `z`.
    pub fn cell_over(&self, x: i32, z: i32) -> Option<WorldCell<'_>> {
        let along = |at: i32, first: i32| {
            i32::try_from((i64::from(at) - i64::from(first)).div_euclid(self.scale.into())).ok()
        };
        self.cell_at(along(x, self.origin[0])?, along(z, self.origin[1])?)
    }

    /// Its blocks, if [`Options::blocks`](crate::Options::blocks) asked for them.
    pub fn volume(&self) -> Option<Volume<'_>> {
        self.0.volume.as_ref().map(Volume)
    }

    /// The block at the world's x, y and z, if that lies in its [`volume`](Self::volume).
    pub fn block_at(&self, [x, y, z]: [i32; 3]) -> Option<Block<'_>> {
        let volume = self.0.volume.as_ref()?;
        let along = |axis: usize, at: i32| {
            let offset = i64::from(at).checked_sub(volume.origin[axis])?;
            u32::try_from(offset).ok().filter(|&offset| offset < volume.size[axis])
        };
        let place = (along(1, y)? * volume.size[2] + along(2, z)?) * volume.size[0] + along(0, x)?;
        let [block, _] = volume.pairs()[self.run_ends.partition_point(|&end| end <= place)];
        Some(Block::of(&volume.legend[block as usize]))
    }

    /// Each stretch of river from one cell to another.
    pub fn rivers(&self) -> impl Iterator<Item = RiverStep<'_>> {
        self.links_of("river").flat_map(|link| self.river(link))
    }

    /// Each stretch of road from one cell to another. A map has them up to a scale of 4.
    pub fn roads(&self) -> impl Iterator<Item = RoadStep<'_>> {
        self.links_of("road").flat_map(|link| self.road(link))
    }

    fn road(&self, Link { from, to, fields, .. }: Link) -> Result<RoadStep<'_>, Error> {
        Ok(RoadStep {
            from: Cell::new(self, from),
            to: Cell::new(self, to),
            levels: fields.get("levels")?,
            width: fields.get("width")?,
            is_bridge: fields.get("bridge")?,
        })
    }

    fn river(&self, Link { from, to, fields, .. }: Link) -> Result<RiverStep<'_>, Error> {
        Ok(RiverStep {
            from: Cell::new(self, from),
            to: Cell::new(self, to),
            levels: fields.get("levels")?,
            flow: fields.get("flow")?,
            width: fields.get("width")?,
        })
    }
}

/// The origin and the scale, if they put every cell inside the world.
fn placement(map: &Map) -> Option<([i32; 2], u32)> {
    let grid = map.0.grid().ok()?;
    let (origin, scale) = (grid.origin?, grid.scale.filter(|&scale| scale > 0)?);
    let fits = |first: i64, cells: u32| {
        (-FARTHEST..=FARTHEST - i64::from(cells - 1) * i64::from(scale)).contains(&first)
    };
    (fits(origin[0], grid.width) && fits(origin[1], grid.height))
        .then(|| (origin.map(super::coordinate), scale))
}

impl<'a> WorldCell<'a> {
    /// The world's x, y and z of its column's top terrain block.
    pub fn at(self) -> [i32; 3] {
        let (cell, WorldMap { origin, scale, .. }) = (self.coordinates(), self.map);
        let [x, z] = [0, 1].map(|axis| {
            super::coordinate(i64::from(origin[axis]) + i64::from(cell[axis]) * i64::from(*scale))
        });
        [x, self.ground(), z]
    }

    /// The y of that block, or one below the world where there is none.
    pub fn ground(self) -> i32 {
        self.get("ground")
    }

    /// The y of the top water block above the ground, or the ground's where it is dry.
    pub fn water(self) -> i32 {
        self.get("water")
    }

    /// Whether no water lies on the ground.
    pub fn is_dry(self) -> bool {
        self.water() <= self.ground()
    }

    /// The biome at the ground.
    pub fn biome(self) -> Entry<'a> {
        self.get("biome")
    }

    /// The landform.
    pub fn terrain(self) -> Entry<'a> {
        self.get("terrain")
    }

    /// The block that is seen from above.
    pub fn top(self) -> Block<'a> {
        Block::of(self.map.0.layers["top"].entry(self.id()).expect("it was checked"))
    }
}

/// A stretch of a world's river.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiverStep<'a> {
    /// Its upper end.
    pub from: WorldCell<'a>,
    /// Its lower end.
    pub to: WorldCell<'a>,
    /// The y of the water at those two.
    pub levels: [i32; 2],
    /// The columns that drain through it, weighted by rain.
    pub flow: u64,
    /// Its width in blocks.
    pub width: u32,
}

/// A stretch of a world's road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoadStep<'a> {
    /// One end.
    pub from: WorldCell<'a>,
    /// The other.
    pub to: WorldCell<'a>,
    /// The y of the block that one walks on, at those two.
    pub levels: [i32; 2],
    /// Its width in blocks.
    pub width: u32,
    /// Whether any of it is a bridge.
    pub is_bridge: bool,
}
