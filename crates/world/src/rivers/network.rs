//! The rivers of one seed, found basin by basin as columns are asked for.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use mapwright_field::Overlay;

use super::basins::Basins;
use super::courses::WIDEST_POOL;
use super::curve::MOST_SWING;
use super::district::{self, Basin, District, VALLEY_REACH, Works, district_at};
use super::land::{Cell, Land};
use super::section::{Readings, Section, untouched};
use crate::Cache;

/// However small a world's caches are, it keeps the basins around a few districts.
const LEAST_ROOM: usize = 64;
/// No chunk lies farther out, and a place that a warp throws farther has no rivers.
const FARTHEST: f64 = 1e11;

#[derive(Debug)]
pub(crate) struct Network {
    pub(super) land: Land,
    search: Mutex<Basins>,
    basins: Cache<Cell, Basin>,
    /// The basins that shape each district.
    districts: Cache<District, Vec<Arc<Basin>>>,
    room: AtomicUsize,
}

impl Network {
    pub(super) fn new(land: Land) -> Self {
        let (search, basins, districts) = Default::default();
        Self { land, search, basins, districts, room: LEAST_ROOM.into() }
    }

    /// Takes its room in proportion to the landscapes that a world keeps.
    pub fn set_cache_size(&self, landscapes: usize) {
        self.room.store((landscapes / 2).max(LEAST_ROOM), Ordering::Relaxed);
    }

    /// Visits what each basin does to a district, always in the same order.
    pub(super) fn visit(&self, district: District, visit: impl FnMut(&Works)) {
        let room = self.room.load(Ordering::Relaxed);
        let basins = self.districts.get(room, district, || self.basins_of(district, room));
        basins.iter().map(|basin| &basin.0[&district]).for_each(visit);
    }

    fn basins_of(&self, district: District, room: usize) -> Vec<Arc<Basin>> {
        let land = &self.land;
        // The spacing also covers the few blocks by which a mouth can outgrow the widest pool.
        let reach = VALLEY_REACH + WIDEST_POOL + MOST_SWING + land.spacing;
        let corners = [-reach, district::SIDE + reach]
            .map(|by| district.map(|along| along as f64 * district::SIDE + by));
        if !land.is_open(corners) {
            return Vec::new();
        }
        let corners = corners.map(|corner| land.cell_at(corner));
        let near = self.search.lock().unwrap_or_else(PoisonError::into_inner).within(land, corners);
        let basins =
            near.iter().map(|cells| self.basins.get(room, cells[0], || Basin::new(land, cells)));
        basins.filter(|basin| basin.0.contains_key(&district)).collect()
    }
}

impl Overlay for Network {
    fn channels(&self, xs: &[f64], zs: &[f64], heights: &[f64]) -> Vec<f64> {
        let place = |column: usize| [xs[column], zs[column]];
        let in_world = |&column: &usize| place(column).iter().all(|along| along.abs() < FARTHEST);
        let columns = (0..xs.len()).filter(in_world);
        let mut columns =
            Vec::from_iter(columns.map(|column| (district_at(place(column)), column)));
        columns.sort_unstable();
        let mut readings = Vec::from_iter(heights.iter().copied().map(untouched));
        for group in columns.chunk_by(|a, b| a.0 == b.0) {
            let places = group.iter().map(|&(at, column)| district::within(at, place(column)));
            let mut section = Section::new(places);
            self.visit(group[0].0, |works| section.apply(works));
            for (index, &(_, column)) in group.iter().enumerate() {
                readings[column] = section.read(&self.land, index, heights[column]);
            }
        }
        by_channel(&readings)
    }
}

/// The same land without rivers.
#[derive(Debug)]
pub(super) struct Dry;

impl Overlay for Dry {
    fn channels(&self, _: &[f64], _: &[f64], heights: &[f64]) -> Vec<f64> {
        by_channel(&Vec::from_iter(heights.iter().copied().map(untouched)))
    }
}

fn by_channel(columns: &[Readings]) -> Vec<f64> {
    let count = Readings::default().len();
    let mut channels = Vec::with_capacity(columns.len() * count);
    (0..count).for_each(|channel| channels.extend(columns.iter().map(|column| column[channel])));
    channels
}
