//! A player who knows only the map document, and tries every move on every cell.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mapwright::{Loader, generate};
use serde_json::Value;

use super::document;

/// A cell, and a bit for each key that was picked up and each gate that has spent one.
type State = (usize, u64, u64);

/// The fewest steps to the exit, and whether it can be reached from every state.
fn play(map: &Value, finds_secrets: bool) -> (usize, bool) {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let of = |list: &str, kind: &str| {
        Vec::from_iter(map[list].as_array().unwrap().iter().filter(|it| it["type"] == kind))
    };
    let [keys, gates, secrets, start, exit] =
        ["key", "gate", "secret_door", "start", "exit"].map(|it| of("markers", it));
    let [key_cells, gate_cells, secrets] = [&keys, &gates, &secrets]
        .map(|all| Vec::from_iter(all.iter().map(|it| number(&it["cell"]))));
    let passages = Vec::from_iter(
        of("links", "passage").iter().map(|it| [number(&it["from"]), number(&it["to"])]),
    );
    let walkable = Vec::from_iter(
        map["layers"]["walkable"]["cells"].as_array().unwrap().iter().map(|it| it == 1),
    );
    let (width, exit) = (number(&map["space"]["width"]), number(&exit[0]["cell"]));
    let enter = |cell: usize, picked: u64, opened: u64| {
        let Some(gate) =
            gate_cells.iter().position(|&it| it == cell).filter(|gate| opened >> gate & 1 == 0)
        else {
            return (walkable[cell] && (finds_secrets || !secrets.contains(&cell)))
                .then_some((cell, picked, opened));
        };
        let held =
            Vec::from_iter((0..keys.len()).filter(|&key| {
                picked >> key & 1 == 1 && keys[key]["name"] == gates[gate]["needs"]
            }));
        let used = (0..gates.len())
            .filter(|&it| opened >> it & 1 == 1 && gates[it]["needs"] == gates[gate]["needs"])
            .count();
        (held.len() > used)
            .then(|| (cell, picked, opened | u64::from(keys[held[0]]["spent"] == true) << gate))
    };
    let first: State = (number(&start[0]["cell"]), 0, 0);
    let (mut steps, mut pending) = (BTreeMap::from([(first, 0)]), VecDeque::from([first]));
    let mut before = BTreeMap::<State, Vec<State>>::new();
    while let Some(state @ (cell, picked, opened)) = pending.pop_front() {
        let onward = passages.iter().filter(|it| it[0] == cell).map(|it| it[1]);
        let moves = [cell - 1, cell + 1, cell - width, cell + width].into_iter().chain(onward);
        for next in moves.filter_map(|cell| enter(cell, picked, opened)) {
            let taken = key_cells
                .iter()
                .position(|&it| it == next.0)
                .map(|key| (next.0, picked | 1 << key, next.2));
            for next in taken.into_iter().chain([next]) {
                before.entry(next).or_default().push(state);
                let count = steps[&state] + 1;
                steps.entry(next).or_insert_with(|| {
                    pending.push_back(next);
                    count
                });
            }
        }
    }
    let mut pending = Vec::from_iter(steps.keys().copied().filter(|it| it.0 == exit));
    let (fewest, mut safe) = (pending.iter().map(|it| steps[it]).min().unwrap(), BTreeSet::new());
    while let Some(state) = pending.pop() {
        if safe.insert(state) {
            pending.extend(before.get(&state).into_iter().flatten());
        }
    }
    (fewest, safe.len() == steps.len())
}

#[test]
fn no_order_of_moves_traps_a_player_and_none_beats_the_solution() {
    for (preset, seed) in ["dungeon", "temple", "screens", "keep", "crypt"]
        .into_iter()
        .flat_map(|it| [(it, 1), (it, 2)])
    {
        let map = generate(&Loader::default().load(preset).unwrap(), seed).unwrap();
        let steps = map.report().metric("solution_steps").unwrap() as usize;
        assert_eq!(play(&document(&map), false), (steps, true), "{preset} {seed}");
        assert!(seed == 1 || play(&document(&map), true).1, "{preset} {seed}");
    }
}
