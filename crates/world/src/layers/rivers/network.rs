//! The rivers of one seed, found basin by basin as columns are asked for.

use std::sync::{Arc, Mutex, PoisonError};

use mapwright_field::{Interval, Level, Overlay};

use super::basins::Basins;
use super::columns::ColumnBatch;
use super::courses::WIDEST_POOL;
use super::curve::MOST_SWING;
use super::deposits::DELTA_REACH;
use super::district::{
    self, Basin, District, DistrictWaters, ERODED_REACH, VALLEY_REACH, district_at,
};
use super::erosion::{DRIFT, Gully, Relief, erode};
use super::land::{Cell, Land, Place, distance, middle};
use super::positions::Positions;
use super::readings::Readings;
use crate::model::{Bounds, Cache};

/// However small a world's caches are, it keeps the basins around a few districts.
const LEAST_ROOM: usize = 64;
/// No node lies more spacings than this from the middle one of its cell, however they drift.
const CELL_RADIUS: f64 = 3.4;
/// No chunk lies farther out, and a place that a warp throws farther has no rivers.
const FARTHEST: f64 = 1e11;

#[derive(Debug)]
pub(super) struct Network {
    pub(super) land: Land,
    search: Mutex<Basins>,
    basins: Cache<Cell, Basin>,
    districts: Cache<District, Shapers>,
}

/// What shapes one district.
#[derive(Debug, Default)]
struct Shapers {
    basins: Vec<Arc<Basin>>,
    gullies: Box<[Gully]>,
}

impl Shapers {
    fn waters(&self, district: District) -> impl Iterator<Item = &DistrictWaters> {
        self.basins.iter().map(move |basin| &basin.waters[&district])
    }
}

impl Network {
    pub fn new(land: Land, cache_size: usize) -> Self {
        Self {
            land,
            search: Mutex::default(),
            basins: Cache::new((cache_size / 4).max(LEAST_ROOM)),
            districts: Cache::new((cache_size / 12).max(LEAST_ROOM)),
        }
    }

    pub fn reach(&self) -> f64 {
        match self.land.erosion {
            Some(_) => {
                self.eroded_reach(true).max(self.eroded_reach(false)) + DRIFT * self.land.spacing
            }
            // The spacing also covers the few blocks by which a mouth can outgrow the widest pool.
            None => VALLEY_REACH + WIDEST_POOL + MOST_SWING + self.land.spacing,
        }
    }

    /// How far from the middle of one of its cells an eroded basin may shape the land.
    fn eroded_reach(&self, is_sea: bool) -> f64 {
        let rivers = if is_sea { DELTA_REACH } else { ERODED_REACH + MOST_SWING };
        rivers.max(Relief::breadth(&self.land)) + CELL_RADIUS * self.land.spacing
    }

    /// Visits what each basin does to a district, always in the same order.
    pub(super) fn visit(&self, district: District, visit: impl FnMut(&DistrictWaters)) {
        self.shapers(district).waters(district).for_each(visit);
    }

    fn shapers(&self, district: District) -> Arc<Shapers> {
        self.districts.get(district, || self.find_shapers(district))
    }

    pub(super) fn may_wet(&self, Bounds { low, high }: Bounds) -> bool {
        let [first, last] = [low, high].map(|[x, _, z]| district_at([x as f64, z as f64]));
        let mut is_wet = false;
        for district in (first[1]..=last[1]).flat_map(|z| (first[0]..=last[0]).map(move |x| [x, z]))
        {
            self.visit(district, |it| is_wet |= !(it.channels.is_empty() && it.pools.is_empty()));
        }
        is_wet
    }

    fn find_shapers(&self, district: District) -> Shapers {
        let (land, reach) = (&self.land, self.reach());
        let corners = [-reach, district::SIDE + reach]
            .map(|by| district.map(|along| along as f64 * district::SIDE + by));
        if !land.is_open(corners) {
            return Shapers::default();
        }
        let corners = corners.map(|corner| land.cell_at(corner));
        let is_near = |cell: Cell, is_sea: bool| {
            let away = |place: Place| {
                let nearest = [0, 1].map(|axis| {
                    place[axis].clamp(
                        district[axis] as f64 * district::SIDE,
                        (district[axis] + 1) as f64 * district::SIDE,
                    )
                });
                distance(place, nearest)
            };
            land.erosion.is_none() || away(land.place(middle(cell))) < self.eroded_reach(is_sea)
        };
        let near = self
            .search
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .within(land, corners, is_near);
        let basins = near.iter().map(|cells| self.basins.get(cells[0], || Basin::new(land, cells)));
        let mut basins = Vec::from_iter(basins);
        let reliefs = basins.iter().filter_map(|basin| basin.relief.as_ref());
        let gullies = reliefs.flat_map(|relief| relief.gullies(land, district)).collect();
        basins.retain(|basin| basin.waters.contains_key(&district));
        Shapers { basins, gullies }
    }

    /// The readings of some places in one district.
    fn read(&self, at: District, places: &[Place], heights: &[f64]) -> Readings {
        let (shapers, mut readings) = (self.shapers(at), Readings::untouched(heights));
        erode(&self.land, at, &shapers.gullies, places, &mut readings);
        if !shapers.basins.is_empty() {
            let mut batch = ColumnBatch::new(Positions::new(at, places));
            shapers.waters(at).for_each(|waters| batch.apply(waters));
            batch.read(&self.land, &mut readings);
        }
        readings
    }
}

impl Overlay for Network {
    fn channels(&self, xs: &[f64], zs: &[f64], heights: &[f64]) -> Vec<f64> {
        let places = Vec::from_iter(xs.iter().zip(zs).map(|(&x, &z)| [x, z]));
        let district = |place: Place| {
            (place[0].abs() < FARTHEST && place[1].abs() < FARTHEST).then(|| district_at(place))
        };
        let [x, z] = [xs, zs].map(|along| Interval::around_many(Level::best(), along));
        if let Some(at) =
            district([x.low, z.low]).filter(|&at| Some(at) == district([x.high, z.high]))
        {
            return self.read(at, &places, heights).values;
        }
        let mut columns =
            Vec::from_iter((0..xs.len()).filter_map(|at| Some((district(places[at])?, at))));
        columns.sort_unstable();
        let mut readings = Readings::untouched(heights);
        for group in columns.chunk_by(|a, b| a.0 == b.0) {
            let columns = group.iter().map(|&(_, column)| column);
            let (places, heights): (Vec<_>, Vec<_>) =
                columns.clone().map(|at| (places[at], heights[at])).unzip();
            readings.take(&self.read(group[0].0, &places, &heights), columns);
        }
        readings.values
    }
}

/// The same land without rivers.
#[derive(Debug)]
pub(super) struct Dry;

impl Overlay for Dry {
    fn channels(&self, _: &[f64], _: &[f64], heights: &[f64]) -> Vec<f64> {
        Readings::untouched(heights).values
    }
}
