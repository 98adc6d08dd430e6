//! The shapes that stand under the sky, apart from their ground, so that blending can move each whole.

use super::Features;
use super::brush::Brush;
use super::sketch::{Part, Put};
use crate::layers::placement::{Habitat, Spot};
use crate::model::{BlockId, Bounds, Chunk, Marker};

/// The part of one shape that lies in a chunk.
#[derive(Debug)]
pub(crate) struct Standing {
    /// The x and z of its spot.
    pub column: [i64; 2],
    /// The box of all of it.
    pub bounds: Bounds,
    /// Whether it stands under the sky, and not in a cave.
    pub is_outdoors: bool,
    floats: bool,
    spot: Spot,
    parts: [Vec<(usize, i32, Put)>; 3],
    marker: Option<Marker>,
}

impl Features {
    /// All but the standing shapes.
    pub fn decorate_ground(&self, chunk: &mut Chunk) {
        self.decorate_with(chunk, |feature| !feature.stands());
    }

    pub fn standing(&self, position: [i32; 2]) -> Vec<Standing> {
        let square = Bounds::of_chunk(position);
        let groups = self.shapes_near(square);
        let all = groups.iter().flat_map(|group| group.meeting(square));
        let mut shapes = Vec::from_iter(all.filter(|(it, _)| self.plan.all[it.feature].stands()));
        shapes.sort_by_key(|(placed, _)| placed.feature);
        Vec::from_iter(shapes.into_iter().map(|(placed, group)| Standing {
            column: [0, 2].map(|axis| placed.origin[axis]),
            bounds: placed.bounds,
            is_outdoors: self.plan.all[placed.feature].place.is_outdoors(),
            floats: self.plan.all[placed.feature].place.on == Habitat::Water,
            spot: placed.spot,
            parts: Part::ALL.map(|part| group.part(placed, part).within(position).collect()),
            marker: placed.marker.as_deref().filter(|it| it.lies_in(position)).cloned(),
        }))
    }
}

impl Standing {
    /// Follows a ground that has risen by so many blocks.
    pub fn lift(&mut self, by: i32) {
        let by = if self.floats { 0 } else { by };
        self.spot.y += by;
        self.bounds.high[1] += i64::from(by);
        self.parts.iter_mut().flatten().for_each(|(_, y, _)| *y += by);
        self.marker.iter_mut().for_each(|marker| marker.at[1] += i64::from(by));
    }

    pub fn translate(&mut self, translate: impl Fn(BlockId) -> BlockId) {
        self.spot.medium = translate(self.spot.medium);
        self.parts.iter_mut().flatten().for_each(|(.., put)| put.block = translate(put.block));
    }

    pub fn draw_all(shapes: Vec<Self>, brush: &Brush, chunk: &mut Chunk) {
        for part in 0..3 {
            for shape in &shapes {
                for &(column, y, put) in &shape.parts[part] {
                    brush.fill(&mut chunk.blocks, column, y, put, &shape.spot);
                }
            }
        }
        chunk.markers.extend(shapes.into_iter().filter_map(|shape| shape.marker));
    }
}
