//! A route map as a written plan.

use mapwright_grid::import::{at, entries, not_opened, put_under, spot_of, unreadable};
use mapwright_map::{Cell, Map, MapError};
use mapwright_recipe::{Diagnostic, Node, Value, decode};
use serde_json::{Value as Json, json};

/// Replaces `plan.route` with rooms and ways, and adds a role for each type of node. What the
/// recipe says of a room or a role stays, and so do its own ways.
pub(super) fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    let file = at(tree, &["plan"]).and_then(|plan| plan.take("route"));
    let Some(file) = file.filter(|it| !matches!(it.value, Value::Null)) else { return Ok(()) };
    let (path, node) = (spot_of(&file)?, |json: &Json| Node::from_json(json, &file.place));
    let roles = entries(tree.get("roles").cloned());
    let ends = ["start", "exit"].map(|place| {
        let is_there =
            |role: &Node| role.get("place").is_some_and(|it| it.text().is_ok_and(|it| it == place));
        roles.iter().find(|(_, role)| is_there(role)).map(|(id, _)| id.as_str())
    });
    let map = path.read().map_err(not_opened).and_then(|bytes| Map::from_json(&decode(&bytes)?));
    let keys = map
        .and_then(|map| keys(&map, ends))
        .map_err(|cause| unreadable(&path, cause, &file.place))?;
    for (table, within) in [("roles", &["roles"][..]), ("rooms", &["plan", "rooms"])] {
        for (id, entry) in keys[table].as_object().into_iter().flatten() {
            put_under(tree, &[within, &[id]].concat(), node(entry));
        }
    }
    let plan = at(tree, &["plan"]).expect("it had a key");
    let mut ways = plan.take("ways").map(|it| it.one_or_many().to_vec()).unwrap_or_default();
    let joins = |way: &Node, path: &Json| {
        let [from, to] = ["from", "to"]
            .map(|key| way.get(key).and_then(|it| it.text().ok()).unwrap_or_default());
        [[from, to], [to, from]].iter().any(|[from, to]| path["from"] == *from && path["to"] == *to)
    };
    let paths = keys["ways"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|path| !ways.iter().any(|way| joins(way, path)));
    ways.extend(Vec::from_iter(paths.map(node)));
    plan.table_mut()
        .expect("it had a key")
        .insert("ways".to_owned(), Node::new(Value::List(ways), file.place.clone()));
    Ok(())
}

/// `ends` are the recipe's roles for the start and the exit, where it has them.
fn keys(map: &Map, ends: [Option<&str>; 2]) -> Result<Json, MapError> {
    if map.kind != "route" {
        return Err(MapError::new(format!("it is a map of the kind `{}`, not `route`", map.kind)));
    }
    let ((legend, types), rows, columns) =
        (map.named("type")?, map.whole("row")?, map.whole("column")?);
    let top = rows.iter().copied().max().unwrap_or(0);
    let name = |cell: Cell| format!("r{}c{}", rows[cell.index()], columns[cell.index()]);
    let mut keys = json!({"roles": {}, "rooms": {}});
    for cell in map.space.cells() {
        let (kind, row) = (&legend[types[cell.index()] as usize], rows[cell.index()]);
        let end = [0, top].iter().position(|&it| it == row);
        let is_shared = |cell: usize| legend[types[cell] as usize] == *kind && rows[cell] != row;
        // The role of an end is that of one room.
        let own = end
            .filter(|_| (0..types.len()).any(is_shared))
            .map_or(kind.name.as_str(), |end| ["entrance", "exit"][end]);
        let role = end.and_then(|end| ends[end]).unwrap_or(own);
        keys["roles"][role] = json!({"place": end.map_or("anywhere", |end| ["start", "exit"][end]), "color": kind.color});
        let mut data = json!({"node": cell.0, "type": kind.name});
        if let Some(encounter) = map
            .layers
            .get("encounter")
            .filter(|it| it.at(cell) != 0.0)
            .and_then(|it| it.entry(cell))
        {
            data["encounter"] = json!(encounter.name);
        }
        keys["rooms"][name(cell)] = json!({"role": role, "at": [columns[cell.index()], top.saturating_sub(row)], "data": data});
    }
    keys["ways"] = map
        .links_of("path")
        .map(|it| json!({"from": name(it.from), "to": name(it.to), "one_way": true}))
        .collect();
    Ok(keys)
}
