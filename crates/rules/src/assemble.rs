//! From a board and its states to a map.

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Cell, Color, Entry, Layer, Map, Marker};
use serde_json::json;

use crate::board::Board;
use crate::{Plan, Settings};

pub fn assemble(
    plan: &Plan,
    board: &Board,
    mut states: Vec<f64>,
    starts: &[Cell],
    unvisited: usize,
    cancel: &CancelToken,
) -> Result<Map, Canceled> {
    let mut map = Map::new(board.space());
    let warnings = warnings(plan, board, &states, unvisited);
    if !warnings.is_empty() {
        map.fields.insert("warnings".to_owned(), json!(warnings));
    }
    cancel.check()?;
    if let Some(inside) = board.inside() {
        let filler = filler(plan, &states);
        cancel.check()?;
        states.iter_mut().filter(|state| state.is_nan()).for_each(|state| *state = filler);
        map.add_layer("inside", Layer::whole(inside.iter().copied()));
    }
    cancel.check()?;
    let mut layer = Layer::numbers(states);
    if !plan.settings.states.is_empty() {
        layer.fields.insert("states".to_owned(), json!(named_states(plan)));
    }
    map.add_layer("state", layer);
    let start = |(&cell, player): (&Cell, u32)| {
        let team = plan.settings.starts.teams.map(|teams| player * teams / plan.settings.players);
        let start = Marker::new("start", cell).with("player", player);
        team.into_iter().fold(start, |start, team| start.with("team", team))
    };
    map.markers = starts.iter().zip(0..).map(start).collect();
    Ok(map)
}

/// The states so far, with their names and colors unless there are too many for a legend.
pub fn snapshot(settings: &Settings, board: &Board, states: &[f64]) -> Map {
    const MOST_ENTRIES: usize = 64;
    let mut distinct = Vec::from_iter(board.cells().map(|cell| states[cell.index()]));
    distinct.sort_by(f64::total_cmp);
    distinct.dedup();
    if distinct.len() > MOST_ENTRIES {
        let cells = states.iter().map(|&state| if state.is_nan() { distinct[0] } else { state });
        return Map::snapshot(board.space(), Layer::numbers(cells.collect()));
    }
    let entry = |(rank, &value): (usize, &f64)| {
        let named = settings.states.iter().find(|(_, state)| state.value == value);
        let grey = Color::BLACK.mix(Color::WHITE, (rank + 1) as f32 / distinct.len() as f32);
        Entry::new(crate::symbols::spoken(value, settings))
            .color(named.and_then(|(_, state)| state.color).unwrap_or(grey))
    };
    let outside = board.inside().map(|_| Entry::new("outside").color(Color::BLACK));
    let legend = distinct.iter().enumerate().map(entry).chain(outside).collect();
    let index = |state: &f64| distinct.iter().take_while(|&other| other != state).count() as i32;
    Map::snapshot(board.space(), Layer::named(legend, states.iter().map(index)))
}

/// The named states, from low to high.
fn named_states(plan: &Plan) -> Vec<Entry> {
    let mut states = Vec::from_iter(&plan.settings.states);
    states.sort_by(|(_, a), (_, b)| a.value.total_cmp(&b.value));
    let entry = |(name, state): (&String, &crate::recipe::State)| {
        let entry = Entry { color: state.color, ..Entry::new(name) }.with("value", state.value);
        let lists = [("tags", &state.tags), ("tiles", &state.tiles)]
            .into_iter()
            .filter(|it| !it.1.is_empty());
        let entry = lists.fold(entry, |entry, (key, list)| entry.with(key, list.clone()));
        state
            .symbol
            .iter()
            .fold(entry, |entry, it| entry.with("symbol", it.to_string()))
            .data(&state.data)
    };
    states.into_iter().map(entry).collect()
}

/// The state of the cells outside the map: a legal one, and if it can be, one that is not
/// connected. A game that ignores the layer `inside` then finds a wall there.
fn filler(plan: &Plan, states: &[f64]) -> f64 {
    let present = states.iter().copied().filter(|state| !state.is_nan());
    let is_wall =
        |&state: &f64| plan.promises.connected.as_ref().is_none_or(|set| !set.holds(state));
    let highest = present.clone().fold(f64::MIN, f64::max);
    let far = crate::recipe::LARGEST_STATE;
    let others = [highest + 1.0, highest - 1.0, far, -far].map(|state| plan.legal.nearest(state));
    let wall = present.filter(is_wall).reduce(f64::max);
    wall.or_else(|| others.into_iter().find(is_wall)).unwrap_or(highest)
}

fn warnings(plan: &Plan, board: &Board, states: &[f64], unvisited: usize) -> Vec<String> {
    let mut warnings = Vec::new();
    if unvisited > 0 {
        warnings.push(format!(
            "the walk never came to {unvisited} of {} cells, which took the first state",
            board.cells().count()
        ));
    }
    let mut present = board.cells().map(|cell| states[cell.index()]);
    if let Some(first) =
        present.clone().next().filter(|&first| present.clone().all(|other| other == first))
    {
        warnings.push(format!("every cell has the state {first}"));
    }
    if plan.promises.connected.as_ref().is_some_and(|set| !present.any(|state| set.holds(state))) {
        warnings.push("no cell has a state that is to be connected".to_owned());
    }
    warnings
}
