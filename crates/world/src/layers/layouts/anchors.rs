//! The anchors of a set, and the places that are tried for each.

use super::{Layouts, StructureSet};
use crate::model::{Anchor, Bounds, Scatter, Tile};

/// An anchor moves by at most its set's spacing over this. Each chunk needs the rivers of all the
/// land that a nearby anchor compares, so more would slow the first chunk in a new place.
const LEASH: u32 = 5;
/// It compares this many places along each axis.
const COMPARED: u32 = 8;
/// The best of them are then tried, up to this many.
const MOST_TRIED: usize = 5;

impl Layouts {
    /// The anchors whose sites may lie in a box.
    pub fn anchors(&self, set: usize, area: Bounds) -> Vec<Anchor> {
        let mut anchors = match self.scatter(set) {
            Some(scatter) => Vec::from_iter(scatter.in_cells_of(area)),
            None => {
                let [low, high] = [area.low, area.high].map(|[x, _, z]| [x, z]);
                let wrap = self.terrain.plan.wrap;
                let copy = |by: [i64; 2]| {
                    self.listed(set).map(move |anchor| {
                        let [x, z] = wrap.home([anchor.x, anchor.z]);
                        Anchor { x: x + by[0], z: z + by[1], ..anchor }
                    })
                };
                wrap.copies(low, high).flat_map(copy).collect()
            }
        };
        anchors.retain(|anchor| self.range(set, anchor).meets(&area.upright()));
        anchors
    }

    /// How a set's anchors are scattered, unless it lists them.
    pub fn scatter(&self, set: usize) -> Option<Scatter> {
        let StructureSet { id, settings, .. } = &self.plan.sets[set];
        let (spacing, gap, chance) = (settings.spacing, settings.gap, settings.chance);
        settings.at.is_empty().then(|| Scatter {
            spacing,
            gap,
            chance,
            stream: self.stream.named(id),
            cells: self.terrain.plan.wrap.per(spacing),
        })
    }

    /// The anchors that a set lists.
    pub fn listed(&self, set: usize) -> impl Iterator<Item = Anchor> {
        let StructureSet { id, settings, .. } = &self.plan.sets[set];
        let stream = self.stream.named(id);
        settings.at.iter().map(move |&[x, z]| Anchor {
            x: x.into(),
            z: z.into(),
            stream: stream.at(z).at(x),
        })
    }

    /// The columns in which an anchor's site may lie.
    pub fn range(&self, set: usize, anchor: &Anchor) -> Bounds {
        let StructureSet { settings, prefer, .. } = &self.plan.sets[set];
        if prefer.is_none() {
            return Bounds::of_column([anchor.x, anchor.z]);
        }
        let first =
            [anchor.x, anchor.z].map(|along| along - along.rem_euclid(settings.spacing.into()));
        let last = first.map(|along| along + i64::from(settings.spacing - settings.gap));
        let square = Bounds::of_column(first).joined(Bounds::of_column(last));
        let near = Bounds::of_column([anchor.x, anchor.z]).widened(settings.spacing / LEASH);
        let [first, last] =
            [near.low, near.high].map(|[x, _, z]| Bounds::of_column(square.nearest([x, z])));
        first.joined(last)
    }

    /// The places that are tried for an anchor, the best first. There is at least one.
    pub(super) fn places(&self, set: usize, anchor: Anchor) -> Vec<Anchor> {
        let (StructureSet { structures, prefer, .. }, terrain) =
            (&self.plan.sets[set], &self.terrain);
        let Some((field, program)) = prefer.zip(self.preferences[set].as_ref()) else {
            return vec![anchor];
        };
        let Bounds { low, high } = self.range(set, &anchor);
        let play = (high[0] - low[0]).min(high[2] - low[2]) as u32 + 1;
        let (count, step) = (COMPARED.min(play), (play / COMPARED).max(1));
        // The anchor is one of the places, and as near to their middle as the range allows.
        let first = [(anchor.x, 0), (anchor.z, 2)].map(|(at, axis)| {
            let [before, after] =
                [at - low[axis], high[axis] - at].map(|room| room / i64::from(step));
            at - i64::from(step)
                * before.min(i64::from(count / 2).max(i64::from(count) - 1 - after))
        });
        let tile = Tile::square(first, step).cut_to(count);
        let view = terrain.view(tile);
        let slopes = tile.slopes(|column| view.columns[column].ground);
        let suits = |&column: &usize| {
            let [x, z] = tile.coordinates(column);
            let facts = view.columns[column].facts(x, z, slopes[column]);
            terrain.is_inside([x, z])
                && structures
                    .iter()
                    .any(|it| terrain.tester.holds(&it.when, &facts, &view.results, column))
        };
        let mut columns = Vec::from_iter((0..view.columns.len()).filter(suits));
        if columns.is_empty() {
            return vec![anchor];
        }
        let mut fields = tile.columns(program, terrain.tester.level);
        // The sign of a value that is no number differs between machines.
        let values =
            Vec::from_iter(fields.sample(field, &[0.0]).iter().map(|it| it.max(f64::MIN) + 0.0));
        anchor.stream.named("places").rng().shuffle(&mut columns);
        columns.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        let moved = |column| tile.coordinates(column);
        columns
            .into_iter()
            .take(MOST_TRIED)
            .map(moved)
            .map(|[x, z]| Anchor { x, z, ..anchor })
            .collect()
    }
}
