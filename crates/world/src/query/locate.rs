//! Finds the nearest biome, structure or gateway.

use mapwright_core::{CancelToken, Failure, suggest};

use crate::layers::gateways::Crossing;
use crate::model::{Search, Tile, ZoneId, refusal};
use crate::recipe::Recipe;
use crate::world::World;

/// The blocks between the heights that are tried for a biome that changes with y.
const RISE: usize = 12;
/// How many squares outward one search for a gateway goes.
const SEARCHED_SQUARES: u32 = 32;

/// The nearest block of a biome, by the distance over the ground. In a column it prefers the
/// ground, and then the highest block. `recipe` is the world's own.
pub fn locate_biome(
    world: &World,
    recipe: &Recipe,
    name: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Failure> {
    let names = || world.biomes().legend().iter().map(|entry| entry.name.as_str());
    let Some(wanted) = names().position(|known| known == name) else {
        return Err(refusal(format!("unknown biome `{name}`"), suggest(name, names())).into());
    };
    let (wanted, rules) = (ZoneId(wanted as u16), recipe.biomes.get(name).map(|biome| &biome.when));
    let is_absent = match recipe.only_biome {
        Some(_) => world.terrain().top(0, 0).biome != wanted,
        None => rules.is_some_and(Vec::is_empty),
    };
    if is_absent {
        return Ok(None);
    }
    let fields = &world.terrain().tester.fields;
    let is_tall = |name: &String| fields.get(name).is_some_and(|field| !fields.is_flat(field));
    let in_depth =
        rules.into_iter().flatten().any(|rule| rule.is_empty() || rule.keys().any(is_tall));
    Ok(search.nearest(|tile| columns_with(world, wanted, in_depth, tile), |_| true, cancel)?)
}

fn columns_with(world: &World, wanted: ZoneId, in_depth: bool, tile: Tile) -> Vec<(usize, i32)> {
    let (tops, bottom) = (world.terrain().view(tile).columns, *world.heights().start());
    let on_ground = tops.iter().map(|at| (at.biome == wanted).then_some(at.ground.max(bottom)));
    let mut found = Vec::from_iter(on_ground);
    if in_depth {
        let mut columns = world.terrain().columns(tile);
        for y in world.heights().rev().step_by(RISE) {
            let biomes = world.biomes().at_heights(&mut columns, &vec![y.into(); found.len()]);
            for (found, biome) in found.iter_mut().zip(biomes) {
                *found = found.or((biome == wanted).then_some(y));
            }
        }
    }
    found.into_iter().enumerate().filter_map(|(column, y)| Some((column, y?))).collect()
}

/// The reference point of the nearest structure with this id.
pub fn locate_structure(
    world: &World,
    id: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Failure> {
    let ids = || world.structures.plan.ids();
    if ids().all(|known| known != id) {
        return Err(refusal(format!("unknown structure `{id}`"), suggest(id, ids())).into());
    }
    Ok(world.structures.nearest(id, search, cancel)?)
}

/// The nearest end of the gateway with this id.
pub fn locate_gateway(
    world: &World,
    id: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<Crossing>, Failure> {
    let ends = world.gateways.ends();
    let Some(index) = ends.iter().position(|end| end.id == id) else {
        let message = format!("the dimension `{}` has no gateway `{id}`", world.name());
        return Err(refusal(message, suggest(id, ends.iter().map(|end| &end.id))).into());
    };
    let radius = search.radius.min(ends[index].spacing * SEARCHED_SQUARES);
    let found = world.gateways.nearest(index, &Search { radius, ..*search }, cancel)?;
    if found.is_none() && radius < search.radius {
        let message =
            format!("no `{id}` stands within {radius} blocks, and one search goes no further");
        return Err(refusal(message, "search again from elsewhere").into());
    }
    Ok(found)
}
