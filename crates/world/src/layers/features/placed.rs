//! Features that may cross a chunk's border. Each is sketched whole from its own chunk's landscape.

use std::sync::Arc;

use super::settings::{Feature, Method};
use super::shapes::Body;
use super::sketch::{Part, Put, Sketch};
use super::{Features, Seeded};
use crate::layers::placement::{Spot, SpotFinder};
use crate::model::{Bounds, Chunk, Marker, Stroke, Strokes};

/// Few chunks have more shapes than this, or more strokes.
const USUAL_SHAPES: usize = 128;
const USUAL_STROKES: usize = 6000;

/// One shape on its spot.
#[derive(Debug)]
pub(super) struct PlacedShape {
    pub feature: usize,
    pub spot: Spot,
    pub bounds: Bounds,
    pub origin: [i64; 3],
    /// Where each part begins among its group's strokes, and where the last ends.
    ends: [u32; 4],
    pub marker: Option<Box<Marker>>,
}

/// The shapes of a chunk or of a try. Their strokes lie together, and are read in one sweep.
#[derive(Debug, Default)]
pub(super) struct PlacedShapes {
    shapes: Vec<PlacedShape>,
    strokes: Vec<Stroke<Put>>,
}

impl PlacedShapes {
    pub fn meeting(&self, area: Bounds) -> impl Iterator<Item = (&PlacedShape, &Self)> {
        self.shapes.iter().filter(move |it| it.bounds.meets(&area)).map(move |it| (it, self))
    }

    #[inline]
    pub fn part(&self, shape: &PlacedShape, part: Part) -> Strokes<'_, Put> {
        let [start, end] = [0, 1].map(|end| shape.ends[part as usize + end] as usize);
        Strokes { origin: shape.origin, all: &self.strokes[start..end] }
    }
}

impl Features {
    pub(super) fn draw_shapes(&self, chunk: &mut Chunk, takes: fn(&Feature) -> bool) {
        let (position, square) = (chunk.position, Bounds::of_chunk(chunk.position));
        let groups = self.shapes_near(square);
        let all = groups.iter().flat_map(|group| group.meeting(square));
        let mut shapes = Vec::with_capacity(USUAL_SHAPES);
        let (features, brush) = (&self.plan.all, &self.plan.brush);
        shapes.extend(all.filter(|(placed, _)| takes(&features[placed.feature])));
        // What replaces the landscape's blocks goes first, so that it never meets another's.
        shapes.sort_by_key(|(it, _)| (features[it.feature].replaces.is_none(), it.feature));
        for part in Part::ALL {
            for (placed, group) in &shapes {
                let (puts, blocks) = (group.part(placed, part).within(position), &mut chunk.blocks);
                match &features[placed.feature].replaces {
                    Some(set) => puts.for_each(|(at, y, put)| brush.swap(blocks, at, y, put, set)),
                    None => {
                        puts.for_each(|(at, y, put)| brush.fill(blocks, at, y, put, &placed.spot))
                    }
                }
            }
        }
        let markers = shapes.iter().filter_map(|(placed, _)| placed.marker.as_deref());
        let own = markers.filter(|marker| marker.lies_in(position));
        chunk.markers.extend(own.cloned());
    }

    /// At least every shape that touches a chunk, in an order that all chunks agree on.
    pub(super) fn shapes_near(&self, square: Bounds) -> Vec<Arc<PlacedShapes>> {
        let reach = self.widest(Method::Near);
        let chunks = reach.into_iter().flat_map(|reach| square.widened(reach).chunks());
        let near = chunks.map(|chunk| self.near.get(chunk, || self.place_near(chunk)));
        let wide = self.tries(Method::Wide, square).map(|tried @ (seeded, _)| {
            self.work_out(&self.wide, tried, |finder, spots| {
                let (mut sketch, mut group) = (Sketch::new(), PlacedShapes::default());
                spots.iter().for_each(|it| self.place(seeded, finder, it, &mut sketch, &mut group));
                self.without_undermined(group)
            })
        });
        near.chain(wide).collect()
    }

    fn place_near(&self, [x, z]: [i32; 2]) -> PlacedShapes {
        let landscape = self.landscape.chunk([x, z]);
        let (finder, mut sketch) = (SpotFinder::new(&self.landscape, &landscape), Sketch::new());
        let (shapes, strokes) =
            (Vec::with_capacity(USUAL_SHAPES), Vec::with_capacity(USUAL_STROKES));
        let (mut group, mut spots) = (PlacedShapes { shapes, strokes }, Vec::new());
        for seeded in self.features(Method::Near) {
            finder.add_spots(&seeded.feature.place, seeded.stream, &mut spots);
            spots
                .drain(..)
                .for_each(|it| self.place(seeded, &finder, &it, &mut sketch, &mut group));
        }
        self.without_undermined(group)
    }

    /// Takes out, whole, each shape that a lake would undermine.
    fn without_undermined(
        &self,
        PlacedShapes { mut shapes, mut strokes }: PlacedShapes,
    ) -> PlacedShapes {
        let stands = |placed: &PlacedShape| self.plan.all[placed.feature].replaces.is_none();
        let standing = shapes.iter().filter(|placed| stands(placed));
        if let Some(area) = standing.map(|placed| placed.bounds).reduce(Bounds::joined) {
            let taken_boxes = self.taken_boxes(area);
            let is_clear =
                |placed: &PlacedShape| !taken_boxes.iter().any(|kept| kept.meets(&placed.bounds));
            shapes.retain(|placed| !stands(placed) || is_clear(placed));
        }
        shapes.shrink_to_fit();
        strokes.shrink_to_fit();
        PlacedShapes { shapes, strokes }
    }

    /// Adds the shape on a spot to a group, if it fits.
    fn place(
        &self,
        seeded: Seeded,
        finder: &SpotFinder,
        spot: &Spot,
        sketch: &mut Sketch,
        group: &mut PlacedShapes,
    ) {
        let (feature, origin, mut rng) = (seeded.feature, finder.position(spot), spot.stream.rng());
        let shape = feature.grow.pick(&mut rng);
        sketch.begin(spot.up, rng);
        if !shape.grow(sketch, |most| finder.room(spot, most)) {
            return;
        }
        let parts = sketch.parts(origin);
        let bounds = parts.iter().fold(Bounds::at(origin), |all, part| all.joined(part.bounds()));
        let allowed = Bounds::at(origin).widened(feature.reach);
        debug_assert!([0, 2].iter().all(|&axis| {
            allowed.low[axis] <= bounds.low[axis] && bounds.high[axis] <= allowed.high[axis]
        }));
        let is_cut = bounds.high[1] > i64::from(*self.landscape.terrain().heights().end())
            || !self.landscape.terrain().admits(bounds);
        if feature.replaces.is_none() && is_cut {
            return;
        }
        let is_tree = matches!(shape.body, Body::Tree(_));
        let mut marker = (is_tree || feature.marker).then(|| feature.marker_at(shape, origin));
        if let Some(marker) = marker.as_mut().filter(|_| is_tree) {
            marker.fields.insert("tips".to_owned(), self.tips(sketch).into());
        }
        let mut ends = [group.strokes.len() as u32; 4];
        for (end, part) in ends[1..].iter_mut().zip(parts) {
            group.strokes.extend(part.all);
            *end = u32::try_from(group.strokes.len()).expect("a chunk's features are limited");
        }
        let (feature, marker) = (seeded.index, marker.map(Box::new));
        group.shapes.push(PlacedShape { feature, spot: *spot, bounds, origin, ends, marker });
    }

    /// The offsets of a tree's outermost solid blocks: west, east, north, south and up.
    fn tips(&self, sketch: &Sketch) -> Vec<Vec<i64>> {
        const WAYS: [(usize, i64); 5] = [(0, -1), (0, 1), (2, -1), (2, 1), (1, 1)];
        let (parts, mut tips) = (sketch.parts([0; 3]), [[0; 3]; 5]);
        for (offset, put) in parts[..Part::Trim as usize].iter().flat_map(|part| part.items()) {
            if put.footing == 0 && self.plan.brush.is_solid(put.block) {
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
