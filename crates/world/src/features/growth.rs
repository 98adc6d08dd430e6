//! Features that may cross a chunk's border. Each is sketched whole from its own chunk's landscape.

use std::sync::Arc;

use super::Seeded;
use super::settings::Method;
use super::shapes::Body;
use super::sketch::{Part, Put, Sketch};
use crate::place::{Plot, Spot};
use crate::stamp::{Bounds, Stamp};
use crate::{Chunk, Marker, World, chunk_of};

/// One shape on its spot.
#[derive(Debug)]
pub(super) struct Growth {
    feature: usize,
    spot: Spot,
    bounds: Bounds,
    parts: [Stamp<Put>; 3],
    marker: Option<Marker>,
}

impl World {
    pub(super) fn draw_growths(&self, chunk: &mut Chunk) {
        let (position, square) = (chunk.position, Bounds::of_chunk(chunk.position));
        let lots = self.growths_near(square);
        let all = lots.iter().flat_map(|lot| lot.iter());
        let mut growths = Vec::from_iter(all.filter(|growth| growth.bounds.meets(&square)));
        let (features, brush) = (&self.plan.features.all, &self.plan.features.brush);
        // What replaces the landscape's blocks goes first, so that it never meets another's.
        growths.sort_by_key(|growth| (features[growth.feature].replaces.is_none(), growth.feature));
        for part in Part::ALL {
            for growth in &growths {
                let (puts, blocks) =
                    (growth.parts[part as usize].within(position), &mut chunk.blocks);
                match &features[growth.feature].replaces {
                    Some(set) => puts.for_each(|(at, y, put)| brush.swap(blocks, at, y, put, set)),
                    None => {
                        puts.for_each(|(at, y, put)| brush.fill(blocks, at, y, put, &growth.spot))
                    }
                }
            }
        }
        let markers = growths.iter().filter_map(|growth| growth.marker.as_ref());
        let own = markers.filter(|marker| chunk_of(marker.at[0], marker.at[2]).0 == position);
        chunk.markers.extend(own.cloned());
    }

    /// At least every growth that touches a chunk, in an order that all chunks agree on.
    fn growths_near(&self, square: Bounds) -> Vec<Arc<Vec<Growth>>> {
        let (nursery, room) = (&self.nursery, self.cache_size());
        let reach = self.features(Method::Near).map(|near| near.feature.reach).max();
        let chunks = reach.into_iter().flat_map(|reach| square.widened(reach).chunks());
        let near = chunks.map(|chunk| nursery.sown.get(room, chunk, || self.sow(chunk)));
        let wide = self.tries(Method::Wide, square).map(|tried @ (seeded, _)| {
            self.work_out(&nursery.wide, tried, |plot, spots| {
                self.weed(spots.iter().filter_map(|spot| self.sketch(seeded, plot, spot)).collect())
            })
        });
        near.chain(wide).collect()
    }

    fn sow(&self, [x, z]: [i32; 2]) -> Vec<Growth> {
        let landscape = self.landscape(x, z);
        let (plot, mut growths) = (Plot::new(self, &landscape), Vec::new());
        for seeded in self.features(Method::Near) {
            let spots = plot.spots(&seeded.feature.place, seeded.stream);
            growths.extend(spots.iter().filter_map(|spot| self.sketch(seeded, &plot, spot)));
        }
        self.weed(growths)
    }

    /// Takes out, whole, each growth that a lake would undermine.
    fn weed(&self, mut growths: Vec<Growth>) -> Vec<Growth> {
        let stands = |growth: &Growth| self.plan.features.all[growth.feature].replaces.is_none();
        let standing = growths.iter().filter(|growth| stands(growth));
        if let Some(area) = standing.map(|growth| growth.bounds).reduce(Bounds::joined) {
            let clearings = self.clearings(area);
            let is_clear =
                |growth: &Growth| !clearings.iter().any(|kept| kept.meets(&growth.bounds));
            growths.retain(|growth| !stands(growth) || is_clear(growth));
        }
        growths
    }

    fn sketch(&self, seeded: Seeded, plot: &Plot, spot: &Spot) -> Option<Growth> {
        let (feature, origin, mut rng) = (seeded.feature, plot.position(spot), spot.stream.rng());
        let shape = feature.grow.pick(&mut rng);
        let mut sketch = Sketch::new(origin, spot.up, rng);
        if !shape.grow(&mut sketch, |most| plot.room(spot, most)) {
            return None;
        }
        let bounds = sketch.parts.iter().map(Stamp::bounds).reduce(Bounds::joined)?;
        let allowed = Bounds::at(origin).widened(feature.reach);
        debug_assert!([0, 2].iter().all(|&axis| {
            allowed.low[axis] <= bounds.low[axis] && bounds.high[axis] <= allowed.high[axis]
        }));
        let is_cut = bounds.high[1] > i64::from(*self.heights().end()) || !self.admits(bounds);
        if feature.replaces.is_none() && is_cut {
            return None;
        }
        let is_tree = matches!(shape.body, Body::Tree(_));
        let mut marker = (is_tree || feature.marker).then(|| feature.marker_at(shape, origin));
        if let Some(marker) = marker.as_mut().filter(|_| is_tree) {
            marker.fields.insert("tips".to_owned(), self.tips(&sketch).into());
        }
        Some(Growth { feature: seeded.index, spot: *spot, bounds, parts: sketch.parts, marker })
    }

    /// The offsets of a tree's outermost solid blocks: west, east, north, south and up.
    fn tips(&self, sketch: &Sketch) -> Vec<Vec<i64>> {
        const WAYS: [(usize, i64); 5] = [(0, -1), (0, 1), (2, -1), (2, 1), (1, 1)];
        let (origin, mut tips) = (sketch.parts[0].origin(), [[0; 3]; 5]);
        for (at, put) in sketch.parts[..Part::Trim as usize].iter().flat_map(Stamp::items) {
            if put.footing == 0 && self.plan.features.brush.is_solid(put.block) {
                let offset = [0, 1, 2].map(|axis| at[axis] - origin[axis]);
                for (tip, (axis, sign)) in tips.iter_mut().zip(WAYS) {
                    if offset[axis] * sign > tip[axis] * sign {
                        *tip = offset;
                    }
                }
            }
        }
        tips.map(Vec::from).into()
    }
}
