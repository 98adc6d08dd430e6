//! Gateways: the stage that runs after the dimensions, and reads two of them.
//!
//! A gateway cuts both of its dimensions into *squares*, and pairs those of the same column and
//! row. In each, an *end* seeks a *berth*: a safe place among the finished chunks near the square's
//! anchor. Where both find one, both are built and name each other; otherwise neither is. A berth
//! follows from chunks without gateways, so either dimension may be asked first.

mod berth;
mod settings;

use std::sync::{Arc, OnceLock};

use mapwright_core::{Seeds, Stream, suggest};
use mapwright_map::Fields;
use serde_json::json;
pub use settings::GatewaySettings;
pub(crate) use settings::{End, validate};

use crate::stamp::{Anchor, Bounds, Scatter};
use crate::{AreaError, Cache, Chunk, Dimensions, FARTHEST, Marker, Search, World, chunk_of};
use berth::Berth;

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "gateways";

/// The berths that are kept, whatever the cache size: each is small, and cost several chunks.
const BERTHS_KEPT: usize = 256;
/// The cache size of a scout, which only ever needs the chunks around one anchor.
const SCOUT_CACHE_SIZE: usize = 64;
/// How many squares outward one search for a gateway goes.
const SEARCHED_SQUARES: u32 = 32;

/// The column and the row of a square.
type Square = [i64; 2];

/// What a world with a seed keeps for its gateways.
#[derive(Debug)]
pub(crate) struct Passages {
    dimensions: Arc<Dimensions>,
    /// Those of the whole recipe, not of this dimension.
    seeds: Seeds,
    /// By end and square.
    berths: Cache<(usize, Square), Option<Berth>>,
    /// For each dimension, a small world that finds the berths there.
    scouts: Vec<OnceLock<World>>,
}

impl Passages {
    pub fn new(dimensions: &Arc<Dimensions>, seeds: &Seeds) -> Self {
        Self {
            dimensions: Arc::clone(dimensions),
            seeds: seeds.clone(),
            berths: Cache::default(),
            scouts: dimensions.names().map(|_| OnceLock::new()).collect(),
        }
    }
}

/// Both ends of one gateway, as one of its dimensions sees them.
#[derive(Clone, Debug)]
pub struct Crossing {
    /// The block of a traveller's feet at this end.
    pub at: [i64; 3],
    /// The dimension of the other end.
    pub partner: String,
    /// The block of a traveller's feet there.
    pub partner_at: [i64; 3],
    /// The chunks that this end lies in, and those that the other does.
    pub chunks: [Vec<[i32; 2]>; 2],
}

/// The gateways of one dimension.
#[derive(Clone, Copy)]
struct Gates<'a> {
    world: &'a World,
    passages: &'a Passages,
}

impl World {
    /// Adds a chunk's part of every gateway.
    pub(crate) fn build_gateways(&self, chunk: &mut Chunk) {
        let position = chunk.position;
        for (end, [here, there]) in self.pairs_in(position) {
            here.blocks.within(position).for_each(|(at, y, block)| chunk.blocks.set(at, y, block));
            if chunk_of(here.feet[0], here.feet[2]).0 == position {
                chunk.markers.push(end.marker(&here, &there));
            }
        }
    }

    /// The gateways that have a block in a chunk.
    pub fn crossings_in(&self, chunk: [i32; 2]) -> Vec<Crossing> {
        self.pairs_in(chunk).iter().map(|(end, pair)| end.crossing(pair)).collect()
    }

    /// The nearest end of the gateway with this id, by the distance over the ground.
    pub fn nearest_gateway(
        &self,
        id: &str,
        from: [i64; 2],
        radius: u32,
    ) -> Result<Option<Crossing>, AreaError> {
        Search::new(from, radius)?;
        let ids = || self.plan.ends.iter().map(|end| end.id.as_str());
        let Some((gates, index)) = self.gates().zip(ids().position(|known| known == id)) else {
            let message = format!("the dimension `{}` has no gateway `{id}`", self.name());
            return Err(AreaError::new(message, suggest(id, ids())));
        };
        let within = radius.min(self.plan.ends[index].spacing * SEARCHED_SQUARES);
        match gates.nearest(index, from, within) {
            None if within < radius => Err(AreaError::new(
                format!("no `{id}` stands within {within} blocks, and one search goes no further"),
                "search again from elsewhere",
            )),
            found => Ok(found),
        }
    }

    fn gates(&self) -> Option<Gates<'_>> {
        self.passages.as_ref().map(|passages| Gates { world: self, passages })
    }

    fn pairs_in(&self, chunk: [i32; 2]) -> Vec<(&End, [Berth; 2])> {
        let Some(gates) = self.gates() else { return Vec::new() };
        let mut pairs = Vec::new();
        for (index, end) in self.plan.ends.iter().enumerate() {
            for (square, here) in gates.berths_meeting(index, Bounds::of_chunk(chunk)) {
                pairs.extend(gates.far_berth(index, square).map(|there| (end, [here, there])));
            }
        }
        pairs
    }
}

impl Gates<'_> {
    /// The anchor of a square, if it has one. All that its end builds lies within the square.
    fn anchor(self, index: usize, square: Square) -> Option<Anchor> {
        let end = &self.world.plan.ends[index];
        let (stream, reach) = (self.stream().named(&end.id), end.reach());
        let scatter =
            Scatter { spacing: end.spacing, gap: 2 * reach + 1, chance: end.chance, stream };
        let Anchor { x, z, stream } = scatter.in_cell(square)?;
        let [x, z] = [x, z].map(|along| along + i64::from(reach));
        (x.abs().max(z.abs()) + i64::from(reach) < FARTHEST).then_some(Anchor { x, z, stream })
    }

    fn stream(self) -> Stream {
        self.passages.seeds.stream(STAGE)
    }

    /// An end keeps clear of the berths of earlier ones, so the asking ends.
    fn berth(self, index: usize, square: Square) -> Option<Berth> {
        let anchor = self.anchor(index, square)?;
        let around =
            Bounds::at([anchor.x, 0, anchor.z]).widened(self.world.plan.ends[index].reach());
        if self.world.plan.border.as_ref().is_some_and(|border| border.shuts_out(around)) {
            return None;
        }
        let is_free = |room: Bounds| {
            (0..index).all(|earlier| self.berths_meeting(earlier, room).next().is_none())
        };
        let seek = || self.world.seek_berth(&self.world.plan.ends[index], anchor, is_free);
        Option::clone(&self.passages.berths.get(BERTHS_KEPT, (index, square), seek))
    }

    /// The berths of one end that meet a box, whether or not they have a partner.
    fn berths_meeting(self, index: usize, area: Bounds) -> impl Iterator<Item = (Square, Berth)> {
        let end = &self.world.plan.ends[index];
        let may_reach = move |&square: &Square| {
            let around = |Anchor { x, z, .. }| Bounds::at([x, area.low[1], z]).widened(end.reach());
            self.anchor(index, square).is_some_and(|anchor| around(anchor).meets(&area))
        };
        end.squares(area)
            .filter(may_reach)
            .filter_map(move |square| Some((square, self.berth(index, square)?)))
            .filter(move |(_, berth)| berth.bounds.meets(&area))
    }

    /// The berth of the same gateway and square in the other dimension.
    fn far_berth(self, index: usize, square: Square) -> Option<Berth> {
        let (end, Passages { dimensions, seeds, scouts, .. }) =
            (&self.world.plan.ends[index], self.passages);
        let partner = dimensions.find(&end.partner).ok()?;
        let scout = scouts[partner].get_or_init(|| {
            let world = dimensions.world(partner, seeds).with_level(self.world.level);
            world.with_cache_size(self.world.cache_size.min(SCOUT_CACHE_SIZE))
        });
        scout.gates()?.berth(scout.plan.ends.iter().position(|other| other.id == end.id)?, square)
    }

    fn nearest(self, index: usize, [x, z]: [i64; 2], radius: u32) -> Option<Crossing> {
        let end = &self.world.plan.ends[index];
        let away = |east: i64, south: i64| (east - x).pow(2) + (south - z).pow(2);
        let reach = i64::from(end.reach());
        let nearest_possible = |square| {
            let Anchor { x: east, z: south, .. } = self.anchor(index, square)?;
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
            let distance = |berth: &Berth| away(berth.feet[0], berth.feet[2]);
            if let Some(here) = self.berth(index, square).filter(|here| distance(here) < limit)
                && let Some(there) = self.far_berth(index, square)
            {
                (limit, best) = (distance(&here), Some(end.crossing(&[here, there])));
            }
        }
        best
    }
}

impl End {
    /// The squares that a box overlaps, row by row.
    fn squares(&self, area: Bounds) -> impl Iterator<Item = Square> + use<> {
        let [first, last] = [area.low, area.high]
            .map(|[x, _, z]| [x, z].map(|along| along.div_euclid(self.spacing.into())));
        (first[1]..=last[1]).flat_map(move |z| (first[0]..=last[0]).map(move |x| [x, z]))
    }

    fn marker(&self, here: &Berth, there: &Berth) -> Marker {
        let mut fields = Fields::new();
        fields.insert("name".to_owned(), json!(self.id));
        fields.insert("to".to_owned(), json!({"dimension": self.partner, "at": there.feet}));
        if !self.data.is_empty() {
            fields.insert("data".to_owned(), self.data.clone().into());
        }
        Marker { kind: "gateway".to_owned(), at: here.feet, fields }
    }

    fn crossing(&self, pair @ [here, there]: &[Berth; 2]) -> Crossing {
        let chunks = pair.each_ref().map(|berth| berth.bounds.chunks().collect());
        Crossing { at: here.feet, partner: self.partner.clone(), partner_at: there.feet, chunks }
    }
}
