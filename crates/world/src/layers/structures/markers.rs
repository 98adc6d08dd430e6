//! What maps and chunks tell of a structure.

use mapwright_map::{Link as MapLink, Map};
use serde_json::{Value as Json, json};

use super::{Building, Structures};
use crate::layers::layouts::{Fitter, Layout, PlacedPiece, Site, Structure};
use crate::layers::pieces::Fit;
use crate::model::{Area, Bounds, Chunk, Class, Marker, chunk_of};

impl Structures {
    /// What is known of it without its blocks.
    pub(super) fn marker_of(&self, site: &Site) -> Marker {
        let Structure { id, settings, .. } = self.plan.structure_of(site);
        let marker =
            Marker::new("structure", site.at).with("name", &**id).with("set", &*settings.set);
        let (marker, turn) = (marker.with_data(&settings.data), site.first.turn);
        match settings.show_pieces {
            true => marker.with("rotation", turn.degrees()).with("mirrored", turn.mirrored),
            false => marker,
        }
    }

    pub(super) fn whole_marker_of(&self, building: &Building) -> Marker {
        let Layout { site, pieces } = &*building.layout;
        let marker = self.marker_of(site).with("tips", self.tips_of(building));
        if !self.plan.structure_of(site).settings.show_pieces {
            return marker;
        }
        let shown = |index: usize| {
            let PlacedPiece { piece, turn, bounds: Bounds { low, high }, .. } = pieces[index];
            let (name, rotation) = (&self.plan.table.pieces[piece].id, turn.degrees());
            json!({"name": name, "low": low, "high": high, "rotation": rotation, "mirrored": turn.mirrored})
        };
        let standing = (0..pieces.len()).filter(|&index| self.stands(building, index));
        marker.with("pieces", Json::from_iter(standing.map(shown)))
    }

    /// The offsets of the outermost solid block of the outermost piece: west, east, north and south.
    fn tips_of(&self, building: &Building) -> Vec<Vec<i64>> {
        let Layout { site, pieces } = &*building.layout;
        let tip = |(axis, sign): (usize, i64)| {
            let edge = |Bounds { low, high }| (sign * low[axis]).max(sign * high[axis]);
            let mut outward = Vec::from_iter(0..pieces.len());
            outward.sort_by_key(|&index| edge(pieces[index].bounds));
            let index = outward.into_iter().rfind(|&index| self.stands(building, index))?;
            let blocks = self.built(building, index).blocks.items();
            let solid = blocks.filter(|&(_, block)| self.terrain().class(block) == Class::Solid);
            let (at, _) = solid.max_by_key(|&(at, _)| (sign * at[axis], at[1]))?;
            Some((0..3).map(|axis| at[axis] - site.at[axis]).collect())
        };
        [(0, -1), (0, 1), (2, -1), (2, 1)].into_iter().filter_map(tip).collect()
    }

    pub(super) fn doors(&self, layout: &Layout, index: usize) -> Vec<Marker> {
        let (table, placed, mut fitter) =
            (&self.plan.table, &layout.pieces[index], Fitter::new(&self.layouts));
        let cells = table.pieces[placed.piece].cells.iter();
        let door = |&(at, _): &([i32; 3], usize)| {
            let door = Marker::new("door", fitter.locate(placed, at));
            let door = door.with("name", &*self.plan.structure_of(&layout.site).id);
            layout
                .root_of(index)
                .into_iter()
                .fold(door, |door, [x, y, z]| door.with("from", vec![x, y + 1, z]))
        };
        cells.filter(|&&(_, paint)| table.paints[paint].is_door).map(door).collect()
    }

    /// Whether a piece's creature is wanted, and has room and a footing in its chunk.
    pub(super) fn can_live(&self, creature: &Marker, chunk: &Chunk) -> bool {
        let ([x, y, z], height) = (creature.at, creature.fields["height"].as_i64().unwrap_or(1));
        let class = |up: i64| {
            chunk.blocks.get(chunk_of(x, z).1, (y + up) as i32).map(|it| self.terrain().class(it))
        };
        self.has_creatures
            && (0..height).all(|up| class(up).is_some_and(|class| class != Class::Solid))
            && (matches!(class(-1), Some(Class::Solid | Class::Fluid))
                || class(height) == Some(Class::Solid))
    }

    /// Gives a map with blocks a `street` link along each graded path, to each that it leads to.
    pub fn show_streets(&self, area: &Area, map: &mut Map) {
        let is_street = |it: &PlacedPiece| {
            it.ramp.is_some() && self.plan.table.pieces[it.piece].fit == Fit::Drape
        };
        let sites = self.layouts.sites_near(area.bounds().upright());
        for site in sites.filter(|site| self.plan.structure_of(site).settings.grading.is_some()) {
            let building = self.building(site);
            let pieces = &building.layout.pieces;
            for (index, placed) in pieces.iter().enumerate().filter(|(_, placed)| is_street(placed))
            {
                let Some(link) = placed.link.filter(|link| link.is_way) else { continue };
                let before = &pieces[link.parent];
                let entry = before.link.filter(|entry| entry.is_way && is_street(before));
                let ends = [entry.map_or(link.from, |entry| entry.to), link.to];
                if let [Some(from), Some(to)] = ends.map(|[x, _, z]| area.cell_of([x, z]))
                    && self.stands(&building, index)
                {
                    map.links.push(
                        MapLink::new("street", from, to)
                            .with("levels", vec![ends[0][1], ends[1][1]]),
                    );
                }
            }
        }
    }
}
