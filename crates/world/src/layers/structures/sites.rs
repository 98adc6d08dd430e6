//! Where structures stand.

use mapwright_core::{CancelToken, Canceled, Rng, Run, Stream};

use super::Structures;
use super::layout::{Fitter, PlacedPiece};
use super::sets::{Structure, StructureSet};
use super::turn::Turn;
use crate::model::{Anchor, Bounds, Marker, Scatter, Search};

/// A structure on its anchor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub set: usize,
    pub structure: usize,
    /// The reference point: the middle of the first piece's floor.
    pub at: [i64; 3],
    /// All that it may fill.
    pub room: Bounds,
    pub first: PlacedPiece,
    pub stream: Stream,
}

/// Indices in a random order in which the heavier tend to come first. Those without weight never do.
pub(super) fn by_weight(mut weights: Vec<f64>, rng: &mut Rng) -> Vec<usize> {
    let mut order = Vec::new();
    while let Some(index) = rng.weighted(weights.iter().copied()) {
        weights[index] = 0.0;
        order.push(index);
    }
    order
}

/// The square of the distance over the ground.
fn apart(a: [i64; 3], b: [i64; 3]) -> i128 {
    i128::from(a[0] - b[0]).pow(2) + i128::from(a[2] - b[2]).pow(2)
}

fn square(distance: u32) -> i128 {
    i128::from(distance).pow(2)
}

impl Structures {
    /// The nearest reference point of a structure with this id that `accept` takes.
    pub fn nearest(
        &self,
        id: &str,
        search: &Search,
        accept: impl Fn([i64; 3]) -> bool,
        cancel: &CancelToken,
    ) -> Result<Option<[i64; 3]>, Canceled> {
        let (from, radius) = ([search.from[0], 0, search.from[1]], search.radius);
        let has_it = |set: &StructureSet| set.structures.iter().any(|structure| structure.id == id);
        let Some(set) = self.plan.sets.iter().position(has_it) else { return Ok(None) };
        let mut anchors = self.anchors(set, Bounds::at(from).widened(radius));
        let away = |anchor: &Anchor| apart([anchor.x, 0, anchor.z], from);
        anchors.retain(|anchor| away(anchor) <= square(radius));
        anchors.sort_by_key(away);
        for anchor in anchors {
            cancel.check()?;
            let site = self.site(set, anchor).filter(|it| self.structure_of(it).id == id);
            if let Some(site) = site.filter(|it| accept(it.at) && self.is_sound(it)) {
                return Ok(Some(site.at));
            }
        }
        Ok(None)
    }

    /// The markers of the structures whose reference points lie in an area.
    pub fn markers_within(&self, area: Bounds, run: &Run) -> Result<Vec<Marker>, Canceled> {
        let mut markers = Vec::new();
        for set in 0..self.plan.sets.len() {
            let anchors = self.anchors(set, area);
            let sites = run.workers().map(anchors.len(), |index| {
                run.cancel().check()?;
                Ok(self.site(set, anchors[index]).filter(|site| self.is_sound(site)))
            });
            for site in sites {
                markers.extend(site?.map(|site| self.marker_of(&site)));
            }
        }
        Ok(markers)
    }

    pub(super) fn marker_of(&self, site: &Site) -> Marker {
        let Structure { id, settings, .. } = self.structure_of(site);
        let marker =
            Marker::new("structure", site.at).with("name", &**id).with("set", &*settings.set);
        marker.with_data(&settings.data)
    }

    pub(super) fn structure_of(&self, site: &Site) -> &Structure {
        &self.plan.sets[site.set].structures[site.structure]
    }

    /// The sites of one set whose room meets a box.
    pub(super) fn sites_reaching(&self, set: usize, area: Bounds) -> impl Iterator<Item = Site> {
        self.sites_within(set, area.widened(self.plan.sets[set].reach))
            .filter(move |site| site.room.meets(&area))
    }

    fn sites_within(&self, set: usize, area: Bounds) -> impl Iterator<Item = Site> {
        self.anchors(set, area).into_iter().filter_map(move |anchor| self.site(set, anchor))
    }

    fn anchors(&self, set: usize, area: Bounds) -> Vec<Anchor> {
        let StructureSet { id, settings, .. } = &self.plan.sets[set];
        let stream = self.stream.named(id);
        if settings.at.is_empty() {
            return Scatter {
                spacing: settings.spacing,
                gap: settings.gap,
                chance: settings.chance,
                stream,
            }
            .within(area)
            .collect();
        }
        let fixed = settings.at.iter().map(|&[x, z]| Anchor {
            x: x.into(),
            z: z.into(),
            stream: stream.at(z).at(x),
        });
        fixed.filter(|anchor| area.meets(&Bounds::at([anchor.x, area.low[1], anchor.z]))).collect()
    }

    fn site(&self, set: usize, anchor: Anchor) -> Option<Site> {
        *self.sites.get((set, anchor.x, anchor.z), || {
            let structures = &self.plan.sets[set].structures;
            let order = by_weight(
                structures.iter().map(|each| each.settings.weight).collect(),
                &mut anchor.stream.rng(),
            );
            let site =
                order.into_iter().find_map(|structure| self.try_structure(set, structure, anchor));
            site.filter(|site| self.has_its_distances(site))
        })
    }

    fn try_structure(
        &self,
        set: usize,
        structure: usize,
        Anchor { x, z, stream }: Anchor,
    ) -> Option<Site> {
        let Structure { id, settings, when, start, .. } =
            &self.plan.sets[set].structures[structure];
        if !self.terrain().holds_on_ground(when, x, z) {
            return None;
        }
        let (stream, column) = (stream.named(id), self.terrain().top(x, z));
        let mut rng = stream.rng();
        let from = match settings.y_from.as_str() {
            "ground" => column.ground,
            "water" => column.water,
            "zero" => 0,
            name => self.terrain().tester.value(name, [x, column.ground.into(), z])?.floor() as i32,
        };
        let at = [x, i64::from(from) + i64::from(rng.range(settings.y[0]..=settings.y[1])), z];
        let Bounds { mut low, mut high } = Bounds::at(at).widened(settings.reach);
        low[1] = (at[1] - i64::from(settings.vertical_reach))
            .max((*self.terrain().heights().start()).into());
        high[1] = (at[1] + i64::from(settings.vertical_reach))
            .min((*self.terrain().heights().end()).into());

        let table = &self.plan.table;
        let choices = &table.pools[*start].pieces;
        let piece = choices[rng.weighted(choices.iter().map(|&(_, weight)| weight))?].0;
        let turn = Turn {
            mirrored: rng.chance(0.5) && settings.mirror,
            quarters: rng.below(4) as usize * usize::from(settings.rotate),
        };
        let [width, _, depth] = turn.size(table.pieces[piece].size).map(i64::from);
        let corner = [x - width / 2, at[1] - i64::from(table.pieces[piece].floor), z - depth / 2];
        let room = Bounds { low, high };
        let first = Fitter::new(self).fit(piece, turn, corner, room, settings.cover)?;
        Some(Site { set, structure, at, room, first, stream })
    }

    /// A site looks only at earlier sets, so the asking ends.
    fn has_its_distances(&self, site: &Site) -> bool {
        let set = &self.plan.sets[site.set];
        let in_ring = set.settings.around.as_ref().is_none_or(|ring| {
            let away = apart(site.at, [ring.point[0].into(), 0, ring.point[1].into()]);
            away >= square(ring.min) && ring.max.is_none_or(|max| away <= square(max))
        });
        let is_met = |&(other, distance, wanted): &(usize, u32, bool)| {
            let mut around = self.sites_within(other, Bounds::at(site.at).widened(distance));
            around.any(|other| apart(other.at, site.at) <= square(distance)) == wanted
        };
        in_ring
            && set.neighbours.iter().all(is_met)
            && (0..site.set).all(|other| self.sites_reaching(other, site.room).next().is_none())
    }
}
