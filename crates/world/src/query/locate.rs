//! Finds the nearest structure or gateway.

use mapwright_core::{CancelToken, Canceled, Failure, Problem, suggest};
use serde::Deserialize;

use super::{Stored, Trials};
use crate::layers::gateways::Crossing;
use crate::model::{Bounds, Search, refusal};
use crate::world::World;

/// How many squares outward one search for a gateway goes.
const SEARCHED_SQUARES: u32 = 32;

/// The other end of a gateway.
#[derive(Debug, Deserialize)]
pub struct FarEnd {
    /// Its dimension.
    pub dimension: String,
    /// The place of a traveler's feet there.
    pub at: [i64; 3],
}

/// The reference point of the nearest structure with this id.
pub fn locate_structure(
    world: &World,
    stored: &Stored,
    id: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Failure> {
    let made = world.structures.nearest(id, search, |at| !stored.holds(at), cancel)?;
    let found = stored.marker(world, ["structure", id], search, made).map(|it| it.at).or(made);
    if found.is_none() {
        find_structure(world, id)?;
    }
    Ok(found)
}

/// What the recipe makes of the structure with this id at the nearest anchors of its set.
pub fn explain_structure(
    world: &World,
    id: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Trials, Failure> {
    Ok(world.structures.trials(find_structure(world, id)?, search, cancel)?)
}

fn find_structure(world: &World, id: &str) -> Result<[usize; 2], Problem> {
    let plan = &world.structures.plan;
    plan.find(id)
        .ok_or_else(|| refusal(format!("unknown structure `{id}`"), suggest(id, plan.ids())))
}

/// The nearest end of the gateway with this id, and where it leads.
pub fn locate_gateway(
    world: &World,
    stored: &Stored,
    id: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<([i64; 3], FarEnd)>, Failure> {
    let ends = world.gateways.ends();
    let index = ends.iter().position(|end| end.id == id);
    let radius = index.map_or(0, |index| search.radius.min(ends[index].spacing * SEARCHED_SQUARES));
    // Ends are found at home, so each copy of the world that is near is searched from its own side.
    let ([x, z], reach) =
        (search.from, i64::from(radius).min(world.wrap().0.into_iter().max().unwrap_or(0).into()));
    let mut made: Option<Crossing> = None;
    for (index, by) in index.into_iter().flat_map(|it| {
        world.wrap().copies([x - reach, z - reach], [x + reach, z + reach]).map(move |by| (it, by))
    }) {
        let (own, back) =
            (Search { from: [x - by[0], z - by[1]], radius }, |[x, y, z]: [i64; 3]| {
                [x + by[0], y, z + by[1]]
            });
        let found = world.gateways.nearest(index, &own, |at| !stored.holds(back(at)), cancel)?;
        made = made
            .into_iter()
            .chain(found.map(|it| Crossing { at: back(it.at), ..it }))
            .min_by_key(|it| search.away(it.at));
    }
    let kept = stored.marker(world, ["gateway", id], search, made.as_ref().map(|it| it.at));
    let kept = kept.and_then(|it| Some((it.at, FarEnd::deserialize(it.fields.get("to")?).ok()?)));
    match kept.or(made.map(|it| (it.at, FarEnd { dimension: it.partner, at: it.partner_at }))) {
        None if index.is_none() => {
            let message = format!("the dimension `{}` has no gateway `{id}`", world.name());
            Err(refusal(message, suggest(id, ends.iter().map(|end| &end.id))).into())
        }
        None if radius < search.radius => {
            let message =
                format!("no `{id}` stands within {radius} blocks, and one search goes no further");
            Err(refusal(message, "search again from elsewhere").into())
        }
        found => Ok(found),
    }
}

/// The ends of the gateway with this id from one x and z to another, and where they lead.
pub fn gateways_within(
    world: &World,
    id: &str,
    [low, high]: [[i64; 2]; 2],
    cancel: &CancelToken,
) -> Result<Vec<([i64; 3], FarEnd)>, Canceled> {
    let mut found = Vec::new();
    let Some(index) = world.gateways.ends().iter().position(|end| end.id == id) else {
        return Ok(found);
    };
    for by in world.wrap().copies(low, high) {
        let [low, high] = [low, high].map(|[x, z]| Bounds::of_column([x - by[0], z - by[1]]));
        for Crossing { at: [x, y, z], partner, partner_at, .. } in
            world.gateways.within(index, low.joined(high), cancel)?
        {
            found.push(([x + by[0], y, z + by[1]], FarEnd { dimension: partner, at: partner_at }));
        }
    }
    Ok(found)
}
