//! A safe place for a player to start.

use std::collections::BTreeMap;

use mapwright_core::{Problem, Unkept, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Search;
use crate::area::Tile;
use crate::stamp::Bounds;
use crate::{Class, Condition, Context, Sight, When, World, chunk_of};

/// The ground all round a site is dry at each of these distances, so it is no rock in the sea.
const ELBOW_ROOM: [i64; 2] = [2, 8];
/// How far from its site a player may be put, to find open ground.
const CLEARING: i64 = 32;
/// The most sites that are tried. Each costs the chunks around it.
const MOST_SITES: usize = 16;
/// A player is this many blocks tall.
const HEADROOM: i32 = 2;

/// Where a player starts: on dry, solid and level ground, with room to stand.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnSettings {
    /// The x and z that it should be nearest to.
    pub near: [i64; 2],
    /// How far from there it may be, in blocks.
    #[schemars(range(max = 65536))]
    pub radius: u32,
    /// What else must hold at its ground.
    pub when: When,
}

impl Default for SpawnSettings {
    fn default() -> Self {
        Self { near: [0, 0], radius: 16_384, when: When::default() }
    }
}

#[derive(Debug)]
pub(crate) struct Spawn {
    search: Search,
    when: Condition,
}

impl Spawn {
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let settings = &context.recipe.spawn;
        Problem::unless_within(key!["spawn", "radius"], settings.radius, 0..=Search::MOST_RADIUS)?;
        // No land lies past a border, so the search need not pass its farthest corner.
        let to_corner = |Bounds { low, high }| {
            let along =
                |axis: usize, near: i64| near.abs_diff(low[axis]).max(near.abs_diff(high[axis]));
            along(0, settings.near[0]).saturating_add(along(2, settings.near[1]))
        };
        let farthest = context.recipe.border.as_ref().map(|border| to_corner(border.inside()));
        let radius = u64::from(settings.radius).min(farthest.unwrap_or(u64::MAX)) as u32;
        let search = Search::new(settings.near, radius)
            .map_err(|error| Problem::new(key!["spawn", "near"], error.message).help(error.help))?;
        Ok(Self { search, when: context.condition(&settings.when, &key!["spawn", "when"])? })
    }
}

impl World {
    /// The block in which a player's feet start. Under it is solid ground, which is level within
    /// a block and dry on all sides, and over it is nothing but air and plants, up to any roof.
    pub fn spawn(&self) -> Result<[i64; 3], Unkept> {
        let mut tried = Vec::new();
        while let Some(site) = self.nearest_site(&tried).filter(|_| tried.len() < MOST_SITES) {
            if let Some(feet) = self.clearing(site) {
                return Ok(feet);
            }
            tried.push(site);
        }
        Err(Unkept::new("safe_spawn", "no dry, level and open ground was found")
            .settings([key!["spawn"]])
            .help("raise `spawn.radius`, or ask for less in `spawn.when`"))
    }

    fn nearest_site(&self, tried: &[[i64; 3]]) -> Option<[i64; 3]> {
        let (Spawn { search, when }, base) = (&self.plan.spawn, &self.plan.base);
        // Where the ground reaches the roof, it is a wall.
        let grounds = base.bottom..base.roof.unwrap_or(i32::MAX);
        let is_land =
            |sight: &Sight| grounds.contains(&sight.ground) && sight.water == sight.ground;
        let probe = |tile: Tile| {
            let survey = self.survey(tile);
            let slopes = tile.slopes(&survey.columns);
            let suits = |&(column, sight): &(usize, &Sight)| {
                let [x, z] = tile.coordinates(column);
                let site = sight.site(x, z, slopes[column]);
                is_land(sight)
                    && !self.is_barren([x, z])
                    && when.allows(&site)
                    && self.passes(when, &survey.verdicts, column, site.at)
            };
            survey
                .columns
                .iter()
                .enumerate()
                .filter(suits)
                .map(|(at, sight)| (at, sight.ground))
                .collect()
        };
        let accept = |[x, _, z]: [i64; 3]| {
            let is_new = |old: &[i64; 3]| (old[0] - x).abs().max((old[2] - z).abs()) > 2 * CLEARING;
            let mut around =
                ELBOW_ROOM.into_iter().flat_map(ring).map(|[east, south]| [x + east, z + south]);
            tried.iter().all(is_new)
                && around.all(|[x, z]| !self.is_inside([x, z]) || is_land(&self.column(x, z)))
                && self.holds_on_ground(when, x, z)
        };
        search.nearest(probe, accept)
    }

    /// The safe place nearest to a site, among the finished chunks around it.
    fn clearing(&self, [x, _, z]: [i64; 3]) -> Option<[i64; 3]> {
        let offsets =
            (-CLEARING..=CLEARING).flat_map(|z| (-CLEARING..=CLEARING).map(move |x| [x, z]));
        let mut offsets = Vec::from_iter(offsets);
        offsets.sort_by_key(|[x, z]| x * x + z * z);
        let mut chunks = BTreeMap::new();
        let mut footing = |x: i64, z: i64| {
            let (at, column) = chunk_of(x, z);
            let chunk = chunks.entry(at).or_insert_with(|| self.chunk(at[0], at[1]));
            let class = |y| chunk.blocks.get(column, y).map(|block| self.blocks()[block].class);
            let (ground, top) = (chunk.ground[column], self.plan.base.lookout());
            let is_open = |y| matches!(class(y), Some(Class::Air | Class::Plant));
            let is_clear = |y| class(y) == Some(Class::Air);
            let is_safe = !self.is_barren([x, z])
                && class(ground) == Some(Class::Solid)
                && (ground + 1..=top).all(is_open);
            is_safe.then(|| (ground, (1..=HEADROOM).all(|up| is_clear(ground + up))))
        };
        offsets.into_iter().map(|[east, south]| (x + east, z + south)).find_map(|(x, z)| {
            let (ground, true) = footing(x, z)? else { return None };
            let is_level = |[east, south]: [i64; 2]| {
                footing(x + east, z + south).is_some_and(|(next, _)| next.abs_diff(ground) <= 1)
            };
            let is_safe =
                ring(1).all(is_level) && self.holds_on_ground(&self.plan.spawn.when, x, z);
            is_safe.then_some([x, i64::from(ground) + 1, z])
        })
    }
}

/// The offsets of the eight columns around one, at a distance along each axis.
fn ring(distance: i64) -> impl Iterator<Item = [i64; 2]> {
    let all = (0..9).map(move |index| [index % 3 - 1, index / 3 - 1].map(|way| way * distance));
    all.filter(|&offset| offset != [0, 0])
}
