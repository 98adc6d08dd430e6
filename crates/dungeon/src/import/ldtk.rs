//! Rooms from the levels of an LDtk project: their shapes from IntGrid layers, and their doors and
//! markers from entities.

use mapwright_core::suggest;
use mapwright_grid::import::not_opened;
use mapwright_grid::tiled::{items, text};
use mapwright_map::MapError;
use mapwright_recipe::{FilePath, decode};
use serde_json::{Value as Json, json};

use super::{Known, Sketch, symbol_of};

/// The name and the keys of one level, or else of each.
pub(super) fn read(
    file: &[u8],
    wanted: Option<&str>,
    known: &Known,
    path: &FilePath,
) -> Result<Vec<(String, Json)>, MapError> {
    let project = parse(file)?;
    let in_worlds = items(&project["worlds"]).iter().flat_map(|world| items(&world["levels"]));
    let all = Vec::from_iter(
        items(&project["levels"])
            .iter()
            .chain(in_worlds)
            .map(|level| (text(&level["identifier"]), level)),
    );
    let chosen = Vec::from_iter(all.iter().filter(|it| wanted.is_none_or(|name| name == it.0)));
    match wanted {
        _ if all.is_empty() => return Err(MapError::new("this is no LDtk project with a level")),
        Some(name) if chosen.is_empty() => {
            return Err(MapError::new(format!("it has no level `{name}`"))
                .help(suggest(name, all.iter().map(|it| it.0))));
        }
        _ => {}
    }
    let read = |&&(name, level): &&(&str, &Json)| {
        let apart = level["externalRelPath"]
            .as_str()
            .map(|other| parse(&path.beside(other).read().map_err(not_opened)?));
        let keys = apart
            .transpose()
            .and_then(|apart| room(apart.as_ref().unwrap_or(level), &project["defs"], known));
        let keys = keys.map_err(|error| MapError {
            message: format!("in the level `{name}`: {error}"),
            ..error
        })?;
        Ok((name.to_owned(), keys))
    };
    chosen.iter().map(read).collect()
}

fn parse(file: &[u8]) -> Result<Json, MapError> {
    serde_json::from_str(&decode(file)?)
        .map_err(|error| MapError::new(format!("bad JSON: {error}")))
}

fn number(value: &Json) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn room(level: &Json, definitions: &Json, known: &Known) -> Result<Json, MapError> {
    let layers = items(&level["layerInstances"]).iter().rev();
    let grids = Vec::from_iter(layers.clone().filter(|layer| layer["__type"] == "IntGrid"));
    let first = grids
        .first()
        .ok_or_else(|| MapError::new("it has no IntGrid layer").help("draw its walls in one"))?;
    let mut sketch =
        Sketch::new(number(&first["__cWid"]) as usize, number(&first["__cHei"]) as usize)?;
    let (mut is_empty, mut has_floor) = (vec![true; sketch.size.count()], false);
    for layer in &grids {
        let (name, cells) = (text(&layer["__identifier"]), items(&layer["intGridCsv"]));
        if cells.len() != is_empty.len() || layer["__cWid"] != first["__cWid"] {
            return Err(MapError::new(format!(
                "the layer `{name}` does not have the level's {} cells",
                is_empty.len()
            ))
            .help("give all IntGrid layers one grid size"));
        }
        let definition =
            items(&definitions["layers"]).iter().find(|it| it["uid"] == layer["layerDefUid"]);
        let values = definition.map_or(&[][..], |it| items(&it["intGridValues"]));
        for (index, cell) in cells.iter().enumerate().filter(|it| *it.1 != 0) {
            let value = values
                .iter()
                .find(|it| it["value"] == *cell)
                .map_or("", |it| text(&it["identifier"]));
            sketch.cells[index] = match (symbol_of(value), known.find(value)) {
                (Some(symbol), _) => symbol,
                (None, Some(id)) => {
                    sketch.mark(id, index, json!({}));
                    '.'
                }
                _ if value.is_empty() => symbol_of(name).unwrap_or('#'),
                _ => {
                    let error = MapError::new(format!(
                        "the value `{value}` of the layer `{name}` stands for nothing"
                    ));
                    return Err(error
                        .help("call it `wall`, `floor` or `door`, or add furniture with this id"));
                }
            };
            has_floor |= sketch.cells[index] == '.' && known.find(value).is_none();
            is_empty[index] = false;
        }
    }
    for entity in
        layers.flat_map(|layer| items(&layer["entityInstances"]).iter().map(move |it| (it, layer)))
    {
        add_entity(entity, number(&first["__gridSize"]).max(1.0), known, &mut sketch)?;
    }
    // Where no one has drawn floor, it is the empty cells within the walls.
    let is_free = |index: usize| is_empty[index] && sketch.cells[index] != '+';
    let outside = sketch.outside(is_free);
    let floor = Vec::from_iter(
        (0..outside.len()).filter(|&index| !has_floor && is_free(index) && !outside[index]),
    );
    floor.into_iter().for_each(|index| sketch.cells[index] = '.');
    let mut keys = sketch.keys();
    keys["data"] = fields(level);
    Ok(keys)
}

/// An entity makes doors of its cells, or else is a marker in the cell of its middle.
fn add_entity(
    (entity, layer): (&Json, &Json),
    side: f64,
    known: &Known,
    sketch: &mut Sketch,
) -> Result<(), MapError> {
    let kind = text(&entity["__identifier"]);
    let size = ["width", "height"].map(|key| number(&entity[key]));
    let shift = ["__pxTotalOffsetX", "__pxTotalOffsetY"].map(|key| number(&layer[key]));
    let cell = |share: f64| {
        let along = |axis: usize| {
            number(&entity["px"][axis])
                + shift[axis]
                + (share - number(&entity["__pivot"][axis])) * size[axis]
        };
        let at = ((along(0) / side).floor() as i32, (along(1) / side).floor() as i32);
        sketch
            .size
            .find(at)
            .map(|_| at)
            .ok_or_else(|| MapError::new(format!("a `{kind}` lies outside the level")))
    };
    if symbol_of(kind) == Some('+') {
        let (first, last) = (cell(0.01)?, cell(0.99)?);
        (first.1..=last.1)
            .flat_map(|y| (first.0..=last.0).map(move |x| (x, y)))
            .for_each(|at| sketch.cells[sketch.size.index(at)] = '+');
    } else {
        sketch.mark(
            known.find(kind).unwrap_or(kind),
            sketch.size.index(cell(0.5)?),
            fields(entity),
        );
    }
    Ok(())
}

fn fields(thing: &Json) -> Json {
    let all = items(&thing["fieldInstances"]).iter().filter(|field| !field["__value"].is_null());
    all.map(|field| (text(&field["__identifier"]), field["__value"].clone())).collect()
}
