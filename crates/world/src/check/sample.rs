//! The promises about blocks, for a map that has none: they are tested on a few small areas of it.

use mapwright_core::{Failure, Problem, Run, key};
use mapwright_map::{Cell, Map, MapError, Report};

use super::sameness::{other_order, other_valley};
use crate::model::Area;
use crate::query;
use crate::recipe::Recipe;
use crate::world::World;

/// The blocks along each side of an area.
const SIDE: u32 = 48;

/// Adds to a map's report what the blocks show at its middle, a structure, a river and a road.
pub fn check_sample(
    map: &Map,
    world: &World,
    recipe: &Recipe,
    run: &Run,
    report: &mut Report,
) -> Result<(), Failure> {
    let wrong = |error: MapError| Problem::new(key![], error.message);
    let grid = map.grid().map_err(wrong)?;
    let (origin, scale) = (grid.origin.unwrap_or_default(), grid.scale.unwrap_or(1));
    let mut rng = run.seeds().stream("sample").rng();
    let structures = Vec::from_iter(map.markers_of("structure").map(|it| it.cell));
    let rivers = Vec::from_iter(map.links_of("river").map(|it| it.from));
    let middle = Cell(grid.height / 2 * grid.width + grid.width / 2);
    let roads = Vec::from_iter(map.links_of("road").map(|it| it.from));
    let picked = [&structures, &rivers, &roads].map(|cells| rng.pick(cells)).into_iter().flatten();
    let (cells, shown) =
        (Vec::from_iter([&middle].into_iter().chain(picked)), report.promises.len());
    for &cell in &cells {
        let (at, spans) = ([cell.0 % grid.width, cell.0 / grid.width], [grid.width, grid.height]);
        let spans = spans.map(|cells| (cells - 1).saturating_mul(scale).saturating_add(1));
        let size = spans.map(|span| span.min(SIDE));
        let corner = [0, 1].map(|axis| {
            let offset = at[axis].saturating_mul(scale).saturating_sub(SIDE / 2);
            origin[axis].saturating_add(offset.min(spans[axis] - size[axis]).into())
        });
        let area = Area::new(Some((corner, size)), None, true)?;
        let mut sample = query::map(world, &area, run)?;
        sample.recipe = map.recipe.clone();
        let mut found = super::measure(&sample, run.cancel()).map_err(wrong)?;
        let own = recipe.dimension(world.name()).0;
        super::stated::check_layout(&sample, own, &mut found, run.cancel()).map_err(wrong)?;
        // The first revision left the valleys out of its coarsest maps.
        if map.revision > 1 {
            found.promise_unless(
                "coarse_maps_match",
                other_valley(map, world, *cell).map_err(wrong)?,
            );
        }
        if Some(&cell) == cells.last() {
            found.promise_unless(
                "same_in_any_order",
                other_order(world, run.seeds(), area.bounds(), run.cancel()),
            );
        }
        for promise in found.promises {
            match report.promises.iter_mut().find(|known| known.name == promise.name) {
                Some(known) if known.held && !promise.held => *known = promise,
                Some(_) => {}
                None => report.promises.push(promise),
            }
        }
    }
    for promise in report.promises[shown..].iter_mut().filter(|promise| promise.held) {
        promise.detail = "in a sample of the blocks".to_owned();
    }
    Ok(run.cancel().check()?)
}
