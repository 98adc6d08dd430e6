//! Features one block wide. They go in last, wherever the larger ones have left them room.

use super::settings::{Feature, Method};
use super::shapes::Body;
use super::{Features, Seeded};
use crate::layers::placement::{Spot, SpotFinder};
use crate::model::{Bounds, Chunk};

impl Features {
    /// Their spots, found before any other feature stands in the chunk.
    pub(super) fn find_cover(&self, chunk: &Chunk) -> Vec<(&Feature, Spot)> {
        let (mut cover, mut spots, mut finder) = (Vec::new(), Vec::new(), None);
        for Seeded { feature, stream, .. } in self.features(Method::Cover) {
            let finder = finder.get_or_insert_with(|| SpotFinder::new(&self.landscape, chunk));
            finder.add_spots(&feature.place, stream, &mut spots);
            cover.extend(spots.drain(..).map(|spot| (feature, spot)));
        }
        cover
    }

    pub(super) fn plant_cover(&self, cover: &[(&Feature, Spot)], chunk: &mut Chunk) {
        if cover.is_empty() {
            return;
        }
        let reserved = self.ground.reserved(Bounds::of_chunk(chunk.position));
        cover.iter().for_each(|(feature, spot)| self.plant(feature, spot, &reserved, chunk));
    }

    fn plant(&self, feature: &Feature, spot: &Spot, reserved: &[Bounds], chunk: &mut Chunk) {
        let (brush, mut rng) = (&self.plan.brush, spot.stream.rng());
        let shape = feature.grow.pick(&mut rng);
        let Body::Column(column) = &shape.body else { return };
        let y = |step: i32| spot.y + step * spot.up;
        let block = |step| chunk.blocks.get(spot.column, y(step));
        let suits = |new| brush.may_fill(spot.medium, new, spot.medium);
        if !(block(-1).is_some_and(|soil| feature.place.soil.contains(soil))
            && column.blocks().all(suits))
        {
            return;
        }
        let [x, z] = chunk.coordinates(spot.column);
        let is_clear =
            |step| !reserved.iter().any(|taken| taken.meets(&Bounds::at([x, y(step).into(), z])));
        let room = (0..column.height[1])
            .take_while(|&step| block(step) == Some(spot.medium) && is_clear(step));
        let mut planted = false;
        for (step, block) in (0..).zip(column.grow(room.count() as i32, rng)) {
            chunk.blocks.set(spot.column, y(step), block);
            planted = true;
        }
        if planted && feature.marker {
            chunk.markers.push(feature.marker_at(shape, [x, spot.y.into(), z]));
        }
    }
}
