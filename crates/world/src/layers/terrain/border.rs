//! A world with edges: a rectangle around the origin, and one kind of column everywhere else.
//!
//! The outside is a part of the bare terrain, so caves and their fluids are held at the rim as
//! they are anywhere. Rivers, features and structures keep to their own side of it.

use mapwright_core::{Problem, key};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Access, Columns, Field, Fields, Sources};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::compile::{CommonSettings, Context};
use crate::model::{BlockId, Blocks, Bounds, COLUMNS, Chunk, Class, SIDE, Section, Stack, Tile};

const LONGEST_SIDE: u32 = 1_000_000_000;

/// The edges of a world that does not go on forever. Fluid that would run over the rim is sealed
/// in, and rivers end about 100 blocks short of it. Expressions can read `border.distance`, which
/// is 0 on the rim and negative beyond it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BorderSettings {
    /// The blocks from west to east and from north to south, with the origin in the middle.
    pub size: [u32; 2],
    /// What lies beyond.
    #[serde(default)]
    pub outside: Outside,
    /// The solid block of a wall; by default the terrain's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<String>,
    /// The y of a wall's top; by default the world's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<i32>,
    /// The y of an ocean's floor: a number, or an expression that ignores y.
    #[serde(default = "usual_floor")]
    pub floor: Formula,
}

/// What lies beyond a border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BeyondBorder")]
pub enum Outside {
    /// Air alone.
    #[default]
    Void,
    /// The sea over a floor, with all that grows and lies there.
    Ocean,
    /// The sea, down to the bottom of the world.
    Water,
    /// One block, from the bottom up to `height`.
    Wall,
}

fn usual_floor() -> Formula {
    "sea_level - 30".into()
}

impl BorderSettings {
    pub(crate) fn note_idle(&self, context: &mut Context) {
        if self.outside != Outside::Wall {
            context.ignores(&key!["border"], &["block", "height"], "`outside` is not `wall`");
        }
        if self.outside != Outside::Ocean {
            context.ignores(&key!["border"], &["floor"], "`outside` is not `ocean`");
        }
    }

    /// The columns inside, at every height.
    pub(crate) fn inside(&self) -> Bounds {
        let [width, depth] = self.size.map(i64::from);
        let (west, north) = (-width / 2, -depth / 2);
        let [lowest, highest] = [i32::MIN, i32::MAX].map(i64::from);
        Bounds { low: [west, lowest, north], high: [west + width - 1, highest, north + depth - 1] }
    }
}

#[derive(Debug)]
pub(crate) struct Border {
    pub inside: Bounds,
    outside: Outside,
    pub floor: Field,
    /// The least and the greatest ground of a column outside.
    grounds: [i32; 2],
    /// The top of the water outside, or one below the world.
    water: i32,
    /// The solid, the fluid and the air outside.
    palette: [BlockId; 3],
    /// What takes the place of fluid that would run over the rim.
    seal: BlockId,
}

impl Border {
    /// Gives expressions `border.distance`: 0 on the rim, rising inward, negative outside.
    pub fn declare(settings: &BorderSettings, sources: &mut Sources) -> Result<(), Problem> {
        const NAME: &str = "border.distance";
        if sources.defines(NAME) {
            return Ok(());
        }
        let Bounds { low: [west, _, north], high: [east, _, south] } = settings.inside();
        let distance = format!("min(x - ({west}), {east} - x, z - ({north}), {south} - z)");
        sources.define(NAME, &Formula::Text(distance), key!["border"], Access::Derived)
    }

    pub fn new(
        settings: &BorderSettings,
        common: &CommonSettings,
        blocks: &Blocks,
        fields: &mut Fields,
    ) -> Result<Self, Problem> {
        let CommonSettings { bottom, top, sea_level, base, .. } = *common;
        let key = key!["border"];
        for (axis, &side) in settings.size.iter().enumerate() {
            Problem::unless_within(key.join("size").join(axis), side, 1..=LONGEST_SIDE)?;
        }
        let height = settings.height.unwrap_or(top);
        Problem::unless_within(key.join("height"), height, bottom..=top)?;
        let floor = fields.add(&settings.floor, &Type::Number, &key.join("floor"))?;
        if !fields.is_flat(floor) {
            return Err(Problem::new(key.join("floor"), "an ocean's floor cannot change with y")
                .help("use only x, z and parameters that ignore y, or `at_y`"));
        }
        let is_wet = matches!(settings.outside, Outside::Ocean | Outside::Water);
        if is_wet && (base.sea.is_none() || sea_level == bottom) {
            return Err(Problem::new(key.join("outside"), "this world has no sea to put outside")
                .help("give it `base.sea`, and a `sea_level` above its `bottom`"));
        }
        let (seal, air) = (blocks.find(&base.solid, &key)?, blocks.find(&base.air, &key)?);
        let sea = base.sea.as_ref().map_or(Ok(air), |name| blocks.find(name, &key))?;
        let wall = settings.block.as_ref().unwrap_or(&base.solid);
        let wall = blocks.find_of_class(wall, Class::Solid, &key.join("block"))?;
        let (grounds, solid) = match settings.outside {
            Outside::Void | Outside::Water => ([bottom - 1; 2], seal),
            Outside::Ocean => ([bottom, sea_level - 1], seal),
            Outside::Wall => ([height; 2], wall),
        };
        let (inside, outside) = (settings.inside(), settings.outside);
        let water = if is_wet { sea_level } else { bottom - 1 };
        Ok(Self { inside, outside, floor, grounds, water, palette: [solid, sea, air], seal })
    }

    /// Whether a column lies outside, where nothing but the bare terrain may be.
    pub fn is_barren(&self, column: [i64; 2]) -> bool {
        self.outside != Outside::Ocean && self.distance(column) < 0
    }

    /// Whether it admits no part of a box.
    pub fn shuts_out(&self, bounds: Bounds) -> bool {
        self.outside != Outside::Ocean && !self.inside.meets(&bounds)
    }

    /// Whether something may fill a box: it lies wholly inside, or wholly in the ocean.
    pub fn admits(&self, bounds: Bounds) -> bool {
        let Bounds { low: [west, _, north], high: [east, _, south] } = bounds;
        self.distance([west, north]).min(self.distance([east, south])) >= 0
            || (self.outside == Outside::Ocean && !self.inside.meets(&bounds))
    }

    /// The ground, the water and the top block of a tile's columns, as the border leaves them.
    pub fn enclose_tops(
        &self,
        tile: Tile,
        columns: &mut Columns,
        grounds: &mut [i32],
        tops: &mut [(i32, BlockId)],
    ) {
        let floors = columns.sample(self.floor, &[0.0]);
        for (column, (ground, top)) in grounds.iter_mut().zip(tops).enumerate() {
            let distance = self.distance(tile.coordinates(column));
            if distance < 0 {
                *ground = (floors[column] as i32).clamp(self.grounds[0], self.grounds[1]);
                let water = self.water.max(*ground);
                let is_void = self.outside == Outside::Void;
                *top = (water, if is_void { self.palette[2] } else { self.block(*ground, water) });
            } else if distance == 0 && self.spills(top.0) && top.0 > *ground {
                (*ground, top.1) = (top.0, self.seal);
            }
        }
    }

    /// Gives a chunk's blocks the outside and the sealed rim. `enclose_tops` has set its ground and water.
    pub fn enclose(&self, chunk: &mut Chunk, blocks: &Blocks) {
        let places = Vec::from_iter((0..COLUMNS).map(|column| chunk.coordinates(column)));
        for column in (0..COLUMNS).filter(|&column| self.distance(places[column]) == 0) {
            for y in chunk.blocks.heights().filter(|_| self.spills(chunk.water[column])) {
                if chunk.blocks.get(column, y).is_some_and(|it| blocks[it].class == Class::Fluid) {
                    chunk.blocks.set(column, y, self.seal);
                }
            }
        }
        let outside = (0..COLUMNS).filter(|&column| self.distance(places[column]) < 0);
        self.fill(&mut chunk.blocks, &Vec::from_iter(outside), &chunk.ground);
    }

    /// Undoes whatever a stage has done to the barren columns of a chunk.
    pub fn sweep(&self, chunk: &mut Chunk) {
        let barren = (0..COLUMNS).filter(|&column| self.is_barren(chunk.coordinates(column)));
        let barren = Vec::from_iter(barren);
        for &column in &barren {
            chunk.ground[column] = self.grounds[0];
            chunk.water[column] = self.water.max(self.grounds[0]);
        }
        self.fill(&mut chunk.blocks, &barren, &chunk.ground);
        chunk.markers.retain(|marker| !self.is_barren([marker.at[0], marker.at[2]]));
    }

    #[inline]
    pub fn distance(&self, [x, z]: [i64; 2]) -> i64 {
        let Bounds { low, high } = self.inside;
        (x - low[0]).min(high[0] - x).min(z - low[2]).min(high[2] - z)
    }

    /// Whether fluid at this y on the rim would have air beside it.
    fn spills(&self, y: i32) -> bool {
        y > self.water.max(self.grounds[0])
    }

    fn block(&self, ground: i32, y: i32) -> BlockId {
        self.palette[usize::from(y > ground) + usize::from(y > ground.max(self.water))]
    }

    fn fill(&self, blocks: &mut Stack<BlockId>, columns: &[usize], grounds: &[i32]) {
        let Some(&first) = columns.first() else { return };
        for (index, low) in blocks.heights().step_by(SIDE).enumerate() {
            let (section, usual) = (blocks.section_mut(index), self.block(grounds[first], low));
            let is_plain = |&column: &usize| {
                [low, low + SIDE as i32 - 1].map(|y| self.block(grounds[column], y)) == [usual; 2]
            };
            if columns.len() == COLUMNS && columns.iter().all(is_plain) {
                *section = Section::uniform(usual);
                continue;
            }
            for (layer, y) in (low..).take(SIDE).enumerate() {
                for &column in columns {
                    section.set(layer * COLUMNS + column, self.block(grounds[column], y));
                }
            }
        }
    }
}
