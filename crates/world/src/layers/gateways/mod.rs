//! Gateways: the layer that comes after the dimensions, and reads two of them.
//!
//! A gateway cuts both of its dimensions into *squares*, and pairs those of the same column and
//! row. In each, an *end* seeks a safe place among the finished chunks near the square's anchor.
//! Where both find one, both are built and name each other; otherwise neither is. The place follows
//! from chunks without gateways, so either dimension may be asked first.

mod piece;
mod seek;
mod settings;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use mapwright_core::{CancelToken, Canceled};
pub(crate) use seek::EndFinder;
use seek::{PlacedEnd, Square};
use serde_json::json;
pub use settings::GatewaySettings;
pub(crate) use settings::{End, validate};

use crate::layers::Decorator;
use crate::model::{Anchor, BlockId, Bounds, Chunk, Marker, Search};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "gateways";

/// Both ends of one gateway, as one of its dimensions sees them.
#[derive(Clone, Debug)]
pub struct Crossing {
    /// The block of a traveler's feet at this end.
    pub at: [i64; 3],
    /// The dimension of the other end.
    pub partner: String,
    /// The block of a traveler's feet there.
    pub partner_at: [i64; 3],
    /// The chunks that this end lies in, and those that the other does.
    pub chunks: [Vec<[i32; 2]>; 2],
}

/// Makes the finder of the dimension with this name.
type MakeFinder = dyn Fn(&str) -> EndFinder + Send + Sync;

/// The gateways of one dimension.
pub(crate) struct Gateways {
    here: EndFinder,
    /// For each dimension that an end leads to, its finder, once it has been needed.
    partners: BTreeMap<String, OnceLock<EndFinder>>,
    make_finder: Box<MakeFinder>,
}

impl Decorator for Gateways {
    fn name(&self) -> &'static str {
        STAGE
    }

    /// An end near the chunk looks at all the ground around its anchor, and at earlier ends there.
    fn reach(&self) -> u32 {
        self.ends().iter().map(|end| 2 * end.reach()).sum()
    }

    fn decorate(&self, chunk: &mut Chunk) {
        self.decorate_with(chunk, |block| block);
    }
}

impl Gateways {
    pub fn new(
        here: EndFinder,
        make_finder: impl Fn(&str) -> EndFinder + Send + Sync + 'static,
    ) -> Self {
        let partners = here.ends.iter().map(|end| (end.partner.clone(), OnceLock::new())).collect();
        Self { here, partners, make_finder: Box::new(make_finder) }
    }

    /// Draws the ends in a chunk, with each block translated.
    pub fn decorate_with(&self, chunk: &mut Chunk, translate: impl Fn(BlockId) -> BlockId) {
        let position = chunk.position;
        for (end, [here, there]) in self.pairs_in(position) {
            here.blocks
                .within(position)
                .for_each(|(at, y, block)| chunk.blocks.set(at, y, translate(block)));
            let to = json!({"dimension": end.partner, "at": there.feet});
            let marker = Marker::new("gateway", here.feet).with("name", &*end.id).with("to", to);
            chunk.markers.extend(marker.lies_in(position).then(|| marker.with_data(&end.data)));
        }
    }

    /// This dimension's end of each gateway that has one here.
    pub fn ends(&self) -> &[End] {
        &self.here.ends
    }

    /// The gateways that have a block in a chunk.
    pub fn crossings_in(&self, chunk: [i32; 2]) -> Vec<Crossing> {
        self.pairs_in(chunk).iter().map(|(end, pair)| crossing(end, pair)).collect()
    }

    /// The nearest gateway of one of the [`ends`](Self::ends), by the distance over the ground.
    pub fn nearest(
        &self,
        index: usize,
        search: &Search,
        accept: impl Fn([i64; 3]) -> bool,
        cancel: &CancelToken,
    ) -> Result<Option<Crossing>, Canceled> {
        let (end, Search { from: [x, z], radius }) = (&self.ends()[index], *search);
        let away = |east: i64, south: i64| (east - x).pow(2) + (south - z).pow(2);
        let reach = i64::from(end.reach());
        let nearest_possible = |square| {
            let Anchor { x: east, z: south, .. } = self.here.anchor(index, square)?;
            let least =
                away(x.clamp(east - reach, east + reach), z.clamp(south - reach, south + reach));
            Some((least, square))
        };
        let squares = end.squares(Bounds::at([x, 0, z]).widened(radius));
        let mut squares = Vec::from_iter(squares.filter_map(nearest_possible));
        squares.sort_unstable();
        let (mut best, mut limit) = (None, i64::from(radius).pow(2) + 1);
        for (least, square) in squares {
            if least >= limit {
                break;
            }
            cancel.check()?;
            let distance = |placed: &PlacedEnd| away(placed.feet[0], placed.feet[2]);
            if let Some(here) = self
                .here
                .in_square(index, square)
                .filter(|it| distance(it) < limit && accept(it.feet))
                && let Some(there) = self.far_end(end, square)
            {
                (limit, best) = (distance(&here), Some(crossing(end, &[here, there])));
            }
        }
        Ok(best)
    }

    /// Every gateway of one of the [`ends`](Self::ends) that stands in an area.
    pub fn within(
        &self,
        index: usize,
        area: Bounds,
        cancel: &CancelToken,
    ) -> Result<Vec<Crossing>, Canceled> {
        let (end, mut found) = (&self.ends()[index], Vec::new());
        for square in end.squares(area) {
            cancel.check()?;
            if let Some(here) = self.here.in_square(index, square)
                && area.meets(&Bounds::at(here.feet))
            {
                found.extend(self.far_end(end, square).map(|there| crossing(end, &[here, there])));
            }
        }
        Ok(found)
    }

    fn pairs_in(&self, chunk: [i32; 2]) -> Vec<(&End, [PlacedEnd; 2])> {
        let mut pairs = Vec::new();
        for (index, end) in self.ends().iter().enumerate() {
            for (square, here) in self.here.meeting(index, Bounds::of_chunk(chunk)) {
                pairs.extend(self.far_end(end, square).map(|there| (end, [here, there])));
            }
        }
        pairs
    }

    /// The end of the same gateway and square in the other dimension.
    fn far_end(&self, end: &End, square: Square) -> Option<PlacedEnd> {
        let finder = self.partners[&end.partner].get_or_init(|| (self.make_finder)(&end.partner));
        finder.in_square(finder.ends.iter().position(|other| other.id == end.id)?, square)
    }
}

impl fmt::Debug for Gateways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gateways").field("here", &self.here).finish_non_exhaustive()
    }
}

fn crossing(end: &End, pair @ [here, there]: &[PlacedEnd; 2]) -> Crossing {
    let chunks = pair.each_ref().map(|placed| placed.bounds.chunks().collect());
    Crossing { at: here.feet, partner: end.partner.clone(), partner_at: there.feet, chunks }
}
