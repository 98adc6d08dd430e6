//! Searches outward from a column, in steps that grow with the distance.

use mapwright_core::{CancelToken, Canceled, Problem};

use super::{Bounds, FARTHEST, SIDE, Tile, refusal};

/// The blocks between the columns that are tried, and the distance up to which that holds.
const STEPS: [(u32, u32); 5] =
    [(1, 96), (4, 512), (16, 2048), (32, 8192), (64, Search::MOST_RADIUS)];

type Found = Result<Option<[i64; 3]>, Canceled>;
/// Finds the nearest place in a tile whose squared distance is under a limit.
type NearestIn<'a> = dyn Fn(Tile, i64) -> Found + 'a;

/// A circle of columns to look in.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub(crate) from: [i64; 2],
    pub(crate) radius: u32,
}

impl Search {
    /// At its steps, a circle of this radius holds three million columns.
    pub const MOST_RADIUS: u32 = 65_536;

    /// The columns within `radius` blocks of an x and a z.
    pub fn new(from: [i64; 2], radius: u32) -> Result<Self, Problem> {
        if radius > Self::MOST_RADIUS {
            let help =
                format!("use at most {}, and search again from elsewhere", Self::MOST_RADIUS);
            return Err(refusal(format!("the radius {radius} is too large"), help));
        }
        within_world(from).map(|()| Self { from, radius })
    }

    /// The nearest place that `probe` finds. For some columns of a tile it gives their index and a
    /// y, and `accept` has the last word on each, nearest first.
    pub(crate) fn nearest(
        &self,
        probe: impl Fn(Tile) -> Vec<(usize, i32)>,
        accept: impl Fn([i64; 3]) -> bool,
        cancel: &CancelToken,
    ) -> Result<Option<[i64; 3]>, Canceled> {
        let nearest_in = |tile: Tile, limit: i64| {
            cancel.check()?;
            let place = |(column, y): (usize, i32)| {
                let [x, z] = tile.coordinates(column);
                [x, y.into(), z]
            };
            let places = probe(tile).into_iter().map(place);
            let mut places = Vec::from_iter(places.filter(|&at| self.away(at) < limit));
            places.sort_unstable_by_key(|&at| (self.away(at), at));
            let found = places.into_iter().find(|&at| cancel.is_canceled() || accept(at));
            cancel.check().map(|()| found)
        };
        let mut searched = 0;
        for (step, reach) in STEPS {
            let ring = Self { radius: reach.min(self.radius), ..*self };
            if let Some(found) = ring.sweep(searched, step, &nearest_in)? {
                return self.refine(found, step, &nearest_in).map(Some);
            }
            searched = reach;
            if searched >= self.radius {
                break;
            }
        }
        Ok(None)
    }

    /// Tries every `step`th column, tile by tile, but for those tiles that lie within `searched`.
    fn sweep(&self, searched: u32, step: u32, nearest_in: &NearestIn) -> Found {
        let side = i64::from(step) * SIDE as i64;
        let across = i64::from(self.radius) / side + 1;
        let corners =
            (-across..across).flat_map(|z| (-across..across).map(move |x| [x * side, z * side]));
        let farthest =
            |corner: &[i64; 2]| square(corner.map(|along| along.abs().max(along + side)));
        let corners = corners.filter(|corner| farthest(corner) > i64::from(searched).pow(2));
        let mut tiles =
            Vec::from_iter(corners.map(|at| (square(at.map(|at| 0.clamp(at, at + side))), at)));
        tiles.sort_unstable();
        let (mut best, mut limit) = (None, self.limit());
        for (least, corner) in tiles {
            if least >= limit {
                break;
            }
            let origin = [0, 1].map(|axis| self.from[axis] + corner[axis]);
            if let Some(found) = nearest_in(Tile::square(origin, step), limit)? {
                (best, limit) = (Some(found), self.away(found));
            }
        }
        Ok(best)
    }

    /// Looks for a nearer column between a find and those next to it that were tried.
    fn refine(
        &self,
        mut found: [i64; 3],
        mut step: u32,
        nearest_in: &NearestIn,
    ) -> Result<[i64; 3], Canceled> {
        while step > 1 {
            step /= 2;
            let origin =
                [found[0], found[2]].map(|along| along - i64::from(step) * SIDE as i64 / 2);
            found = nearest_in(Tile::square(origin, step), self.away(found))?.unwrap_or(found);
        }
        Ok(found)
    }

    /// The square of the distance over the ground.
    pub(crate) fn away(&self, [x, _, z]: [i64; 3]) -> i64 {
        square([x - self.from[0], z - self.from[1]])
    }

    /// The same to the nearest column of a box.
    pub(crate) fn to_box(self, bounds: Bounds) -> i64 {
        bounds.away(self.from)
    }

    pub(crate) fn to_chunk(self, chunk: [i32; 2]) -> i64 {
        self.to_box(Bounds::of_chunk(chunk))
    }

    /// The least such square that is too far.
    pub(crate) fn limit(&self) -> i64 {
        i64::from(self.radius).pow(2) + 1
    }
}

fn square([x, z]: [i64; 2]) -> i64 {
    x * x + z * z
}

pub(crate) fn within_world(column: [i64; 2]) -> Result<(), Problem> {
    if column.iter().all(|along| (-FARTHEST..=FARTHEST).contains(along)) {
        return Ok(());
    }
    let help = format!("keep x and z within {FARTHEST} of 0");
    Err(refusal("the place lies past the edge of the world", help))
}
