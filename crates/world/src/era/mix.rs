//! The ground and the water of a column between two lands.
//!
//! Their surfaces are blended, and a sea that both have fills what then lies under it. Any other
//! water keeps its level. It is a dent in its own surface, which fades as that surface moves.

use mapwright_core::Stream;
use mapwright_core::math::{lerp, smoothstep};

use super::edges::Edges;
use crate::model::{Bounds, Frontier, SIDE, Sounding, Tile, Wrap, chunk_of, swell_around};
use crate::world::World;

/// Within this many blocks of stored land nothing moves, so that its trees keep their ground.
const APRON: f64 = SIDE as f64;
/// Water has dried up where its surface has sunk or risen by so many blocks.
const DRYING: [f64; 2] = [1.2, 3.0];
/// How the middle of the band wanders: for each size in shares of the band, how far.
const WANDERING: [(f64, f64); 2] = [(0.45, 0.9), (0.15, 0.3)];
/// The same for the line between the two lands' blocks, with sizes in blocks.
const FRAYING: [(u32, f64); 3] = [(40, 0.35), (11, 0.2), (3, 0.1)];

#[derive(Clone, Copy, Debug)]
pub(super) struct Mix {
    /// Whether the column has the blocks of the new land.
    pub is_new: bool,
    /// Its ground and water in the land whose blocks it has, and as they are to be.
    pub from: Sounding,
    pub to: Sounding,
}

impl Mix {
    pub fn lift(self) -> i32 {
        self.to.ground - self.from.ground
    }

    /// Whether it stays dry, or keeps the level of its water.
    pub fn keeps_its_cover(self) -> bool {
        let level = |it: Sounding| it.is_wet().then_some(it.water);
        level(self.from) == level(self.to)
    }
}

/// Mixes the columns of one tile.
pub(super) struct Mixer<'a> {
    frontier: &'a Frontier,
    rim: Vec<Bounds>,
    edges: Edges<'a>,
    /// The level of a sea that both lands have.
    sea: Option<i32>,
    bottom: i32,
    wrap: Wrap,
}

impl<'a> Mixer<'a> {
    pub fn new(frontier: &'a Frontier, tile: Tile, new: &World, old: Option<&World>) -> Self {
        let sea = |world: &World| world.terrain().plan.base.sea().map(|(level, _)| level);
        let (bounds, sea) =
            (tile.bounds(), sea(new).filter(|_| sea(old.unwrap_or(new)) == sea(new)));
        Self {
            frontier,
            rim: frontier.rim_near(bounds).map(Bounds::of_chunk).collect(),
            edges: Edges::near(frontier, bounds, sea),
            sea,
            wrap: new.wrap(),
            bottom: *new.heights().start(),
        }
    }

    /// Without an `old` land the stored edges stand in for one, and all blocks are the new land's.
    pub fn at(&self, column: [i64; 2], old: Option<Sounding>, new: Sounding) -> Mix {
        let way = self.way(column);
        let (has_blocks, old) =
            (old.is_some(), old.unwrap_or_else(|| self.edges.land(column, new)));
        let fray =
            FRAYING.iter().map(|&(size, most)| most * noise(self.wrap, "fray", column, size));
        let is_past = way + 4.0 * way * (1.0 - way) * fray.sum::<f64>() > 0.5;
        let (to, wish) = match old.ground.min(new.ground) < self.bottom {
            true => (if is_past || !has_blocks { new } else { old }, None),
            false => self.between(old, new, smoothstep(0.0, 1.0, way)),
        };
        let is_new = !has_blocks || wish.unwrap_or(is_past);
        Mix { is_new, from: if is_new { new } else { old }, to }
    }

    /// How far a column lies from stored land: 0 in the apron, and 1 at the end of the band.
    fn way(&self, column: [i64; 2]) -> f64 {
        if self.frontier.holds(chunk_of(column[0], column[1]).0) {
            return 0.0;
        }
        let Some(square) = self.rim.iter().map(|chunk| chunk.away(column)).min() else {
            return 1.0;
        };
        let distance = f64::from(self.frontier.distance);
        let apron = APRON.min(distance / 2.0);
        let way = (((square as f64).sqrt() - apron) / (distance - apron)).clamp(0.0, 1.0);
        let wander = |&(size, most): &(f64, f64)| {
            most * noise(self.wrap, "wander", column, (size * distance) as u32 + 1)
        };
        way + way * (1.0 - way) * WANDERING.iter().map(wander).sum::<f64>()
    }

    /// Also says whether it must have the new land's blocks, if its water decides that.
    fn between(&self, old: Sounding, new: Sounding, share: f64) -> (Sounding, Option<bool>) {
        if share == 0.0 || share == 1.0 || old == new {
            return (if share == 0.0 { old } else { new }, None);
        }
        let blended = lerp(surface(old, self.sea), surface(new, self.sea), share);
        let depth = |it: Sounding, weight: f64| {
            let moved = blended - surface(it, self.sea);
            let dried = (-moved / DRYING[0]).max(moved / DRYING[1]).min(1.0);
            let whole = surface(it, self.sea) - f64::from(it.ground);
            // Under rising land the bed comes up through the water, so that its shore is no wall.
            let risen = if whole > 0.0 { dried * moved.max(0.0) } else { 0.0 };
            whole * weight * (1.0 - dried) - risen
        };
        let depths = [depth(old, 1.0 - share), depth(new, share)];
        let (is_new, is_one_water) = (depths[1] > depths[0], old.water == new.water);
        let depth = if is_one_water { depths[0] + depths[1] } else { depths[usize::from(is_new)] };
        if depth >= 0.5 {
            let water = if is_new { new.water } else { old.water };
            return (Sounding { ground: water - depth.round() as i32, water }, Some(is_new));
        }
        let beds = [old, new]
            .into_iter()
            .zip(depths)
            .filter(|(it, _)| surface(*it, self.sea) > f64::from(it.ground));
        let ground =
            beds.map(|(it, depth)| f64::from(it.water) - depth).fold(blended, f64::min).round()
                as i32;
        let to = Sounding { ground, water: self.sea.map_or(ground, |sea| sea.max(ground)) };
        // A new coast has the one land's shore and the other's sea.
        let [was, is] = [old, new].map(|it| it.is_wet() && Some(it.water) == self.sea);
        (to, (was != is).then_some(is == to.is_wet()))
    }
}

/// The y of a column's water, unless that is the sea; or else of its ground.
pub(super) fn surface(column: Sounding, sea: Option<i32>) -> f64 {
    if Some(column.water) == sea { column.ground } else { column.water }.into()
}

/// From -1/2 to 1/2.
fn noise(wrap: Wrap, name: &str, column: [i64; 2], size: u32) -> f64 {
    swell_around(wrap, Stream::new(size.into()).named(name), column, size) - 0.5
}
