//! What the recipe asks of each player's start.

use mapwright_core::{Problem, key};
use mapwright_map::Cell;

use crate::board::Board;
use crate::recipe::{OTHERS, Settings};
use crate::rules::{BiomeId, FeatureId, Rules, ShapeId, TerrainId};

/// What a player's start must have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bias {
    Pin(Cell),
    Sea,
    River,
    Terrain(TerrainId),
    Shape(ShapeId),
    Feature(FeatureId),
    Biome(BiomeId),
}

/// By player. A pin goes before a bias.
pub fn biases(
    settings: &Settings,
    rules: &Rules,
    board: &Board,
) -> Result<Vec<Option<Bias>>, Problem> {
    let mut known = vec![("sea", Bias::Sea), ("river", Bias::River)];
    let terrains = rules.terrains.iter().zip(0..);
    known.extend(terrains.map(|(it, id)| (&*it.name, Bias::Terrain(TerrainId(id)))));
    known
        .extend(rules.shapes.iter().zip(0..).map(|(it, id)| (&*it.name, Bias::Shape(ShapeId(id)))));
    let features = rules.feature_ids().filter(|&id| !rules[id].wonder);
    known.extend(features.map(|id| (&*rules[id].name, Bias::Feature(id))));
    known
        .extend(rules.biomes.iter().zip(0..).map(|(it, id)| (&*it.name, Bias::Biome(BiomeId(id)))));
    let players = Vec::from_iter((0..settings.players).map(|player| player.to_string()));
    let find = |wish: &String| known.iter().find(|(name, _)| name == wish).map(|&(_, bias)| bias);
    for (player, wish) in &settings.starts.biases {
        let key = key!["starts", "biases", player];
        if player != OTHERS && !players.contains(player) {
            let last = settings.players - 1;
            return Err(Problem::new(key, format!("`{player}` is not a player"))
                .help(format!("use a number from 0 to {last}, or `{OTHERS}`")));
        }
        if find(wish).is_none() {
            return Err(Problem::unknown(key, "bias", wish, known.iter().map(|(name, _)| name)));
        }
    }
    let mut biases = Vec::from_iter((0..players.len()).map(|it| find(settings.starts.bias(it)?)));
    for (player, cell) in pins(settings, board)? {
        biases[player] = Some(Bias::Pin(cell));
    }
    Ok(biases)
}

fn pins(settings: &Settings, board: &Board) -> Result<Vec<(usize, Cell)>, Problem> {
    let (mut pins, starts) = (Vec::new(), &settings.starts);
    for (name, &[x, y]) in &starts.pins {
        let key = key!["starts", "pins", name];
        let wrong = |message: String, help: String| Problem::new(key.clone(), message).help(help);
        let player = (0..settings.players as usize).find(|it| it.to_string() == *name);
        let player = player.ok_or_else(|| {
            let help = format!("use a number from 0 to {}", settings.players - 1);
            wrong(format!("`{name}` is not a player"), help)
        })?;
        if settings.mirrored || starts.biases.contains_key(name) {
            let other = if settings.mirrored { "`mirrored`" } else { "a bias of its own" };
            return Err(wrong(format!("a pinned start cannot have {other}"), "remove one".into()));
        }
        // The whole start region lies on the map.
        let [across, down] =
            [if settings.wrap { 0 } else { starts.work_radius }, starts.work_radius];
        Problem::unless_within(key.join(0), x, across..=settings.width - 1 - across)?;
        Problem::unless_within(key.join(1), y, down..=settings.height - 1 - down)?;
        let (cell, least) = (Cell(y * settings.width + x), settings.promises.start_distance);
        if let Some(&(other, at)) = pins.iter().find(|&&(_, at)| board.distance(cell, at) < least) {
            let tiles = board.distance(cell, at);
            let message =
                format!("the pins of players {other} and {player} are {tiles} tiles apart");
            return Err(wrong(message, format!("`promises.start_distance` asks for {least}")));
        }
        pins.push((player, cell));
    }
    Ok(pins)
}
