//! Features as they are seen from far away: over one column of each cell, and without any chunk.
//!
//! The spots are the true ones, judged by the cell that they lie in. The shapes are a few examples.

use std::collections::BTreeMap;

use mapwright_core::Stream;

use super::brush::Brush;
use super::settings::Method;
use super::shapes::Shape;
use super::sketch::{Part, Sketch};
use super::{Features, Seeded};
use crate::layers::placement::{Habitat, Try};
use crate::model::{BlockId, Bounds, Canopy, CoarseCell, Strokes, Tile, TopView};

const EXAMPLES: i64 = 4;
/// A lower shape is not seen from afar.
const LOWEST: i32 = 3;

/// One example of a shape, from above.
#[derive(Debug)]
pub(super) struct Silhouette {
    radius: u32,
    /// By their offset from the spot. Heights count from its first open block.
    columns: BTreeMap<[i64; 2], Canopy>,
    trunk: Option<BlockId>,
}

impl Silhouette {
    fn new(shape: &Shape, brush: &Brush, example: i64) -> Self {
        let mut sketch = Sketch::new();
        sketch.begin(1, Stream::new(0).at(example).rng());
        shape.grow(&mut sketch, |most| most);
        let (mut columns, mut trunk) = (BTreeMap::new(), None);
        let items =
            sketch.parts([0; 3]).into_iter().take(Part::Trim as usize).flat_map(Strokes::items);
        for ([x, y, z], put) in items.filter(|(_, put)| brush.is_solid(put.block)) {
            let (y, block) = (y as i32, put.block);
            let own =
                columns.entry([x, z]).or_insert(Canopy { low: y, high: y, block, trunk: None });
            own.low = own.low.min(y);
            if y > own.high {
                (own.high, own.block) = (y, block);
            }
            trunk = trunk.or(([x, y.into(), z] == [0; 3]).then_some(block));
        }
        // The trunk is drawn by itself, so its column is like the others.
        let lowest =
            columns.iter().filter(|it| it.0[0].abs() + it.0[1].abs() == 1).map(|it| it.1.low).max();
        columns.entry([0, 0]).and_modify(|own| own.low = lowest.unwrap_or(0).min(own.high));
        if columns.values().all(|it| it.high < LOWEST) {
            columns.clear();
        }
        let radius = columns.keys().flatten().map(|it| it.unsigned_abs() as u32).max().unwrap_or(0);
        Self { radius, columns, trunk }
    }
}

impl Features {
    /// Gives the cells of a tile what grows over them.
    pub fn add_canopies(
        &self,
        tile: Tile,
        view: &TopView,
        slopes: &[f32],
        cells: &mut [CoarseCell],
    ) {
        let tester = &self.landscape.terrain().tester;
        for seeded in self.features(Method::Near).chain(self.features(Method::Wide)) {
            let (feature, place) = (seeded.feature, &seeded.feature.place);
            let suits = |column: usize| {
                let (cell, [x, z]) = (&cells[column], tile.coordinates(column));
                let is_wet = cell.water > cell.ground;
                let facts = view.columns[column].facts(x, z, slopes[column]);
                place.when.allows_biome(cell.biome)
                    && matches!(
                        (place.on, is_wet),
                        (Habitat::Land, false) | (Habitat::Ground, _) | (Habitat::Bed, true)
                    )
                    && place.soil.contains(cell.top)
                    && tester.holds(&place.when, &facts, &view.results, column)
            };
            if feature.stands() && feature.place.is_outdoors() {
                let suits = Vec::from_iter((0..cells.len()).map(suits));
                if suits.contains(&true) {
                    self.grow_over(seeded, tile, &suits, cells);
                }
            }
        }
    }

    fn grow_over(&self, seeded: Seeded, tile: Tile, suits: &[bool], cells: &mut [CoarseCell]) {
        let Seeded { feature, stream, .. } = seeded;
        let all = feature.grow.all().flat_map(|shape| self.silhouettes(shape));
        let radius = all.filter(|it| !it.columns.is_empty()).map(|it| it.radius).max();
        let Some(radius) = radius else { return };
        let of = |column: usize| Bounds::of_column(tile.coordinates(column));
        let areas = match tile.scale <= 2 * radius {
            true => vec![tile.bounds()],
            false => (0..cells.len()).filter(|&column| suits[column]).map(of).collect(),
        };
        let tries = areas.iter().flat_map(|area| feature.place.tries(stream, area.widened(radius)));
        for Try { anchor, .. } in tries {
            let home = tile.nearest([anchor.x, anchor.z]);
            if !(suits[home] && feature.place.in_patch(&anchor, stream)) {
                continue;
            }
            let (ground, mut rng) =
                (cells[home].ground, anchor.stream.at(cells[home].ground).rng());
            let examples = self.silhouettes(feature.grow.pick(&mut rng));
            let own = rng.pick(examples).expect("there are some");
            for column in tile.within(Bounds::of_column([anchor.x, anchor.z]).widened(own.radius)) {
                let ([x, z], cell) = (tile.coordinates(column), &mut cells[column]);
                let Some(over) = own.columns.get(&[x - anchor.x, z - anchor.z]) else { continue };
                let (low, high) = (ground + 1 + over.low, ground + 1 + over.high);
                let trunk =
                    own.trunk.filter(|_| column == home).or(cell.canopy.and_then(|it| it.trunk));
                let highest = cell.canopy.filter(|it| it.high > high).unwrap_or(Canopy {
                    low,
                    high,
                    ..*over
                });
                cell.canopy = Some(Canopy { trunk, ..highest }).filter(|it| it.high > cell.water);
            }
        }
    }

    fn silhouettes<'a>(&self, shape: &'a Shape) -> &'a [Silhouette] {
        let example = |example| Silhouette::new(shape, &self.plan.brush, example);
        shape.silhouettes.get_or_init(|| (0..EXAMPLES).map(example).collect())
    }
}
