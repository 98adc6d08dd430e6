//! Features that may cross a chunk's border. Each is sketched whole from its own chunk's landscape.

use std::sync::Arc;

use super::settings::{Feature, Method};
use super::shapes::Body;
use super::sketch::{Part, Put, Sketch};
use super::{Features, Seeded};
use crate::layers::placement::{Spot, SpotFinder};
use crate::model::{Bounds, Chunk, Marker, Stamp};

/// One shape on its spot.
#[derive(Debug)]
pub(super) struct PlacedShape {
    pub feature: usize,
    pub spot: Spot,
    pub bounds: Bounds,
    pub parts: [Stamp<Put>; 3],
    pub marker: Option<Box<Marker>>,
}

impl Features {
    pub(super) fn draw_shapes(&self, chunk: &mut Chunk, takes: fn(&Feature) -> bool) {
        let (position, square) = (chunk.position, Bounds::of_chunk(chunk.position));
        let groups = self.shapes_near(square);
        let all = groups.iter().flat_map(|group| group.iter());
        let mut shapes = Vec::from_iter(all.filter(|placed| placed.bounds.meets(&square)));
        let (features, brush) = (&self.plan.all, &self.plan.brush);
        shapes.retain(|placed| takes(&features[placed.feature]));
        // What replaces the landscape's blocks goes first, so that it never meets another's.
        shapes.sort_by_key(|placed| (features[placed.feature].replaces.is_none(), placed.feature));
        for part in Part::ALL {
            for placed in shapes.iter().filter(|placed| !placed.parts[part as usize].is_empty()) {
                let (puts, blocks) =
                    (placed.parts[part as usize].within(position), &mut chunk.blocks);
                match &features[placed.feature].replaces {
                    Some(set) => puts.for_each(|(at, y, put)| brush.swap(blocks, at, y, put, set)),
                    None => {
                        puts.for_each(|(at, y, put)| brush.fill(blocks, at, y, put, &placed.spot))
                    }
                }
            }
        }
        let markers = shapes.iter().filter_map(|placed| placed.marker.as_deref());
        let own = markers.filter(|marker| marker.lies_in(position));
        chunk.markers.extend(own.cloned());
    }

    /// At least every shape that touches a chunk, in an order that all chunks agree on.
    pub(super) fn shapes_near(&self, square: Bounds) -> Vec<Arc<Vec<PlacedShape>>> {
        let reach = self.widest(Method::Near);
        let chunks = reach.into_iter().flat_map(|reach| square.widened(reach).chunks());
        let near = chunks.map(|chunk| self.near.get(chunk, || self.place_near(chunk)));
        let wide = self.tries(Method::Wide, square).map(|tried @ (seeded, _)| {
            self.work_out(&self.wide, tried, |finder, spots| {
                self.without_undermined(
                    spots.iter().filter_map(|spot| self.sketch(seeded, finder, spot)).collect(),
                )
            })
        });
        near.chain(wide).collect()
    }

    fn place_near(&self, [x, z]: [i32; 2]) -> Vec<PlacedShape> {
        let landscape = self.landscape.chunk([x, z]);
        let (finder, mut shapes) = (SpotFinder::new(&self.landscape, &landscape), Vec::new());
        for seeded in self.features(Method::Near) {
            let spots = finder.spots(&seeded.feature.place, seeded.stream);
            shapes.extend(spots.iter().filter_map(|spot| self.sketch(seeded, &finder, spot)));
        }
        self.without_undermined(shapes)
    }

    /// Takes out, whole, each shape that a lake would undermine.
    fn without_undermined(&self, mut shapes: Vec<PlacedShape>) -> Vec<PlacedShape> {
        let stands = |placed: &PlacedShape| self.plan.all[placed.feature].replaces.is_none();
        let standing = shapes.iter().filter(|placed| stands(placed));
        if let Some(area) = standing.map(|placed| placed.bounds).reduce(Bounds::joined) {
            let taken_boxes = self.taken_boxes(area);
            let is_clear =
                |placed: &PlacedShape| !taken_boxes.iter().any(|kept| kept.meets(&placed.bounds));
            shapes.retain(|placed| !stands(placed) || is_clear(placed));
        }
        shapes.shrink_to_fit();
        shapes
    }

    fn sketch(&self, seeded: Seeded, finder: &SpotFinder, spot: &Spot) -> Option<PlacedShape> {
        let (feature, origin, mut rng) = (seeded.feature, finder.position(spot), spot.stream.rng());
        let shape = feature.grow.pick(&mut rng);
        let mut sketch = Sketch::new(origin, spot.up, rng);
        if !shape.grow(&mut sketch, |most| finder.room(spot, most)) {
            return None;
        }
        let bounds = sketch.parts.iter().map(Stamp::bounds).reduce(Bounds::joined)?;
        let allowed = Bounds::at(origin).widened(feature.reach);
        debug_assert!([0, 2].iter().all(|&axis| {
            allowed.low[axis] <= bounds.low[axis] && bounds.high[axis] <= allowed.high[axis]
        }));
        let is_cut = bounds.high[1] > i64::from(*self.landscape.terrain().heights().end())
            || !self.landscape.terrain().admits(bounds);
        if feature.replaces.is_none() && is_cut {
            return None;
        }
        let is_tree = matches!(shape.body, Body::Tree(_));
        let mut marker = (is_tree || feature.marker).then(|| feature.marker_at(shape, origin));
        if let Some(marker) = marker.as_mut().filter(|_| is_tree) {
            marker.fields.insert("tips".to_owned(), self.tips(&sketch).into());
        }
        sketch.parts.iter_mut().for_each(Stamp::shrink);
        let marker = marker.map(Box::new);
        Some(PlacedShape {
            feature: seeded.index,
            spot: *spot,
            bounds,
            parts: sketch.parts,
            marker,
        })
    }

    /// The offsets of a tree's outermost solid blocks: west, east, north, south and up.
    fn tips(&self, sketch: &Sketch) -> Vec<Vec<i64>> {
        const WAYS: [(usize, i64); 5] = [(0, -1), (0, 1), (2, -1), (2, 1), (1, 1)];
        let (origin, mut tips) = (sketch.parts[0].origin(), [[0; 3]; 5]);
        for (at, put) in sketch.parts[..Part::Trim as usize].iter().flat_map(Stamp::items) {
            if put.footing == 0 && self.plan.brush.is_solid(put.block) {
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
