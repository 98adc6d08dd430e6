//! Which structure stands at an anchor.

use mapwright_core::Stream;

use super::fitting::{Fitter, Seat};
use super::{Layouts, PlacedPiece, Rejection, Structure};
use crate::layers::pieces::{Turn, by_weight};
use crate::model::{Anchor, Bounds};

/// A structure on its anchor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub set: usize,
    pub structure: usize,
    /// The reference point: the middle of the first piece's floor.
    pub at: [i64; 3],
    /// All that it may fill.
    pub room: Bounds,
    pub first: PlacedPiece,
    pub stream: Stream,
}

impl Site {
    /// What tells it from any other.
    pub fn key(&self) -> (usize, i64, i64) {
        (self.set, self.at[0], self.at[2])
    }

    pub fn column(&self) -> [i64; 2] {
        [self.at[0], self.at[2]]
    }

    /// The square of the distance over the ground.
    fn away(&self, [x, z]: [i64; 2]) -> i128 {
        i128::from(self.at[0] - x).pow(2) + i128::from(self.at[2] - z).pow(2)
    }
}

fn square(distance: u32) -> i128 {
    i128::from(distance).pow(2)
}

impl Layouts {
    /// The sites of one set whose room meets a box.
    pub fn sites_reaching(&self, set: usize, area: Bounds) -> impl Iterator<Item = Site> {
        self.sites_within(set, area.widened(self.plan.sets[set].reach))
            .filter(move |site| site.room.meets(&area))
    }

    fn sites_within(&self, set: usize, area: Bounds) -> impl Iterator<Item = Site> {
        let sites =
            self.anchors(set, area).into_iter().filter_map(move |anchor| self.site(set, anchor));
        sites.filter(move |site| area.nearest(site.column()) == site.column())
    }

    pub fn site(&self, set: usize, anchor: Anchor) -> Option<Site> {
        *self.sites.get((set, anchor.x, anchor.z), || {
            let weights = self.plan.sets[set].structures.iter().map(|each| each.settings.weight);
            let order = by_weight(weights.collect(), &mut anchor.stream.rng());
            self.places(set, anchor).into_iter().find_map(|place| {
                let site = order.iter().find_map(|&own| self.try_structure([set, own], place).ok());
                site.filter(|site| self.keep_distances(site).is_ok())
            })
        })
    }

    /// The site of one structure at an anchor, or else why it has none and where that was found.
    pub fn verdict(
        &self,
        index @ [set, own]: [usize; 2],
        anchor: Anchor,
    ) -> Result<Site, (Rejection, [i64; 2])> {
        if let Some(site) = self.site(set, anchor).filter(|site| site.structure == own) {
            return Ok(site);
        }
        let judge = |place: Anchor| {
            let tried =
                self.try_structure(index, place).and_then(|site| self.keep_distances(&site));
            (tried.err().unwrap_or(Rejection::Rival), [place.x, place.z])
        };
        Err(self.places(set, anchor).into_iter().map(judge).max().expect("there is a place"))
    }

    fn try_structure(
        &self,
        [set, structure]: [usize; 2],
        Anchor { x, z, stream }: Anchor,
    ) -> Result<Site, Rejection> {
        let (own, terrain) = (&self.plan.sets[set].structures[structure], &self.terrain);
        let Structure { id, settings, when, start, .. } = own;
        if let Some(unmet) = terrain.unmet_on_ground(when, x, z) {
            return Err(Rejection::When(unmet));
        }
        let (stream, column) = (stream.named(id), terrain.top(x, z));
        let mut rng = stream.rng();
        let from = match settings.y_from.as_str() {
            "ground" => column.ground,
            "water" => column.water,
            "zero" => 0,
            name => {
                let value = terrain.tester.value(name, [x, column.ground.into(), z]);
                value.expect("the name was checked").floor() as i32
            }
        };
        let at = [x, i64::from(from) + i64::from(rng.range(settings.y[0]..=settings.y[1])), z];
        let Bounds { mut low, mut high } = Bounds::at(at).widened(settings.reach);
        low[1] =
            (at[1] - i64::from(settings.vertical_reach)).max((*terrain.heights().start()).into());
        high[1] =
            (at[1] + i64::from(settings.vertical_reach)).min((*terrain.heights().end()).into());
        let (table, room) = (&self.plan.table, Bounds { low, high });
        if !terrain.is_new_land(room) {
            return Err(Rejection::Stored);
        }
        let choices = &table.pools[*start].pieces;
        let choice = rng.weighted(own.weighed(choices).into_iter());
        let piece = choices[choice.expect("the pool has a piece to begin with")].0;
        let turn = Turn {
            mirrored: rng.chance(0.5) && settings.mirror,
            quarters: rng.below(4) as usize * usize::from(settings.rotate),
        };
        let [width, _, depth] = turn.size(table.pieces[piece].size).map(i64::from);
        let seat = Seat { corner: [x - width / 2, z - depth / 2], entry: at };
        let first = Fitter::new(self).fit(piece, turn, seat, room, settings);
        let first = first.map_err(|misfit| Rejection::Piece(misfit, piece))?;
        Ok(Site { set, structure, at, room, first, stream })
    }

    /// A site looks only at earlier sets, so the asking ends.
    fn keep_distances(&self, site: &Site) -> Result<(), Rejection> {
        let set = &self.plan.sets[site.set];
        let in_ring = set.settings.around.as_ref().is_none_or(|ring| {
            let [x, z] = self
                .terrain
                .plan
                .wrap
                .home([0, 1].map(|axis| site.column()[axis] - i64::from(ring.point[axis])));
            let away = i128::from(x).pow(2) + i128::from(z).pow(2);
            away >= square(ring.min) && ring.max.is_none_or(|max| away <= square(max))
        });
        let is_missed = |&(other, distance, wanted): &(usize, u32, bool)| {
            let mut around = self.sites_within(other, Bounds::at(site.at).widened(distance));
            around.any(|other| site.away(other.column()) <= square(distance)) != wanted
        };
        let is_in_the_way = |&other: &usize| self.sites_reaching(other, site.room).next().is_some();
        let rejection = (!in_ring)
            .then_some(Rejection::Ring)
            .or_else(|| set.neighbours.iter().position(is_missed).map(Rejection::Neighbour))
            .or_else(|| (0..site.set).find(is_in_the_way).map(Rejection::Overlap));
        rejection.map_or(Ok(()), Err)
    }
}
