//! The blocks of roads and of their bridges.

use super::{Bridge, Middle, Network, Roads};
use crate::layers::Decorator;
use crate::model::{BlockId, Bounds, COLUMNS, Chunk, Class};

/// The share of the outermost columns that are paved.
const EDGE: f64 = 0.75;

impl Decorator for Roads {
    fn name(&self) -> &'static str {
        "roads"
    }

    fn reach(&self) -> u32 {
        0
    }

    fn decorate(&self, chunk: &mut Chunk) {
        let Some(network) = &self.0 else { return };
        let square = Bounds::of_chunk(chunk.position);
        let middles = self.middles(square.widened(self.half_width() as u32 + 1));
        if middles.is_empty() {
            return;
        }
        let layouts = network
            .layouts
            .sites_reaching(network.plan.set, square)
            .map(|site| network.layouts.of(site));
        let pieces = Vec::from_iter(
            layouts.flat_map(|layout| layout.pieces.clone()).filter(|it| it.ramp.is_some()),
        );
        for column in 0..COLUMNS {
            let at = Bounds::of_column(chunk.coordinates(column));
            let nearest = middles.iter().min_by_key(|middle| at.away(middle.at));
            if let Some(nearest) =
                nearest.filter(|_| !pieces.iter().any(|piece| piece.bounds.meets(&at)))
            {
                network.pave(
                    chunk,
                    column,
                    nearest,
                    (at.away(nearest.at) as f64).sqrt() - self.half_width(),
                );
            }
        }
    }
}

impl Network {
    /// `beyond` is how far a column lies outside the road's edge.
    fn pave(&self, chunk: &mut Chunk, column: usize, nearest: &Middle, beyond: f64) {
        let (ground, [x, z]) = (chunk.ground[column], chunk.coordinates(column));
        if beyond <= 0.0 && ground == nearest.y && chunk.water[column] == ground {
            let mut rng = self.layouts.stream.named("paving").at(x).at(z).rng();
            if beyond < -0.2 || rng.chance(EDGE) {
                chunk.blocks.set(column, ground, *self.plan.paving.pick(&mut rng));
            }
            return;
        }
        let is_decked = ground < nearest.y && beyond <= f64::from(u8::from(nearest.is_bridge));
        let Some(&Bridge { deck, rail, pier, .. }) =
            self.plan.bridge.as_ref().filter(|_| is_decked)
        else {
            return;
        };
        let mut fill = |y: i32, block: BlockId| {
            let is_open = chunk
                .blocks
                .get(column, y)
                .is_some_and(|old| self.layouts.terrain.class(old) != Class::Solid);
            is_open.then(|| chunk.blocks.set(column, y, block))
        };
        (nearest.underside..=nearest.y).for_each(|y| _ = fill(y, deck));
        rail.filter(|_| beyond > 0.0).and_then(|rail| fill(nearest.y + 1, rail));
        if let Some(pier) = pier.filter(|_| nearest.has_pier) {
            (ground + 1..nearest.underside).for_each(|y| _ = fill(y, pier));
        }
    }
}
