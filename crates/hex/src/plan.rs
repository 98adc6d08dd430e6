//! A recipe, checked and prepared once for any number of seeds.

use std::sync::OnceLock;

use mapwright_core::{Problem, Stream, Unkept, key};
use mapwright_map::Cell;

use crate::board::{Board, PerCell};
use crate::fields::NoisePoints;
use crate::recipe::{Class, OTHERS, Settings};
use crate::rules::{BiomeId, FeatureId, RichnessId, Rules, ShapeId, TerrainId};

/// What a player's start must have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bias {
    Sea,
    River,
    Terrain(TerrainId),
    Shape(ShapeId),
    Feature(FeatureId),
    Biome(BiomeId),
}

/// A recipe, ready to make maps.
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    fields: NoisePoints,
    /// The land of a painted map.
    pub(crate) mask: Option<PerCell<bool>>,
    /// By player.
    pub(crate) biases: Vec<Option<Bias>>,
    pub(crate) start_richness: Option<RichnessId>,
    /// The promise that a small map cannot keep, if any. No seed changes that, so it is asked once.
    pub(crate) rehearsal: OnceLock<Option<String>>,
}

impl Plan {
    /// Checks the settings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let rules = Rules::compile(settings)?;
        check_luxuries(settings)?;
        let board = Board::new(settings.width, settings.height, settings.wrap, settings.mirrored);
        let start_richness = settings.starts.richness.as_ref().map(|name| {
            let id = rules.richness.iter().position(|rule| rule.name == *name);
            let known = settings.richness.keys();
            id.map(|id| RichnessId(id as u8)).ok_or_else(|| {
                Problem::unknown(key!["starts", "richness"], "richness", name, known)
            })
        });
        Ok(Self {
            start_richness: start_richness.transpose()?,
            biases: biases(settings, &rules)?,
            mask: mask(settings, &board)?,
            fields: NoisePoints::new(&board),
            settings: settings.clone(),
            rehearsal: OnceLock::new(),
            rules,
            board,
        })
    }

    /// Noise with a mean of 0 and a standard deviation of 1, whose features are `size` tiles wide.
    pub(crate) fn noise(&self, stream: Stream, size: f64, octaves: u32) -> PerCell<f32> {
        self.fields.noise(&self.board, stream, size, octaves)
    }

    pub(crate) fn players(&self) -> usize {
        self.settings.players as usize
    }

    /// A promised spread, widened for the number of players.
    pub(crate) fn limit(&self, spread: f64) -> f64 {
        spread * self.settings.promises.widened(self.settings.players)
    }

    /// Whether a cell's row lies in a polar band.
    pub(crate) fn is_polar(&self, cell: Cell) -> bool {
        let (row, height) = (self.board.grid.position(cell).1 as u32, self.settings.height);
        f64::from(row.min(height - 1 - row)) < self.settings.climate.polar_band * f64::from(height)
    }

    /// The tiles of a start region.
    pub(crate) fn start_tiles(&self) -> usize {
        let radius = self.settings.starts.work_radius as usize;
        3 * radius * (radius + 1) + 1
    }

    /// About how many tiles are land.
    pub(crate) fn land_tiles(&self) -> f64 {
        match &self.mask {
            Some(mask) => mask.iter().filter(|&&land| land).count() as f64,
            None => self.settings.land.share * self.board.count() as f64,
        }
    }

    /// About how many tiles of land the players share.
    pub(crate) fn settled_tiles(&self) -> f64 {
        let land = &self.settings.land;
        let is_terra = self.mask.is_none() && land.layout == crate::recipe::Layout::Terra;
        self.land_tiles() * if is_terra { 1.0 - land.new_world } else { 1.0 }
    }

    /// Refuses at once a map that is plainly too small for its players.
    pub(crate) fn check_room(&self) -> Result<(), Unkept> {
        let Settings { width, height, players, promises, starts, .. } = &self.settings;
        // Points that are `d` apart take `d * d` cells each when packed as tightly as can be, and
        // on a coast a part of that is sea.
        let squared = |distance: u32| f64::from(distance * distance);
        let cities = f64::from(promises.city_sites + 1) * squared(promises.city_spacing);
        let each = (0.7 * cities.max(squared(promises.start_distance)))
            .max(starts.least_land * self.start_tiles() as f64)
            .ceil();
        let land = self.settled_tiles().floor();
        if land >= each * f64::from(*players) {
            return Ok(());
        }
        let reason = format!(
            "{width} x {height} has about {land} tiles of land to settle, and {players} players \
             need at least {each} each"
        );
        let growth = (2.5 * each * f64::from(*players) / land.max(1.0)).sqrt();
        let [wider, higher] =
            [width, height].map(|side| ((f64::from(*side) * growth / 2.0).ceil() * 2.0).min(512.0));
        let help = match (land / each) as u32 {
            0 => "give the map more land".to_owned(),
            fit => format!("lower `players` to {fit} or fewer, or use about {wider} x {higher}"),
        };
        let amount = if self.mask.is_some() { "mask" } else { "share" };
        Err(Unkept::new("room_to_expand", reason)
            .settings([key!["players"], key!["width"], key!["height"], key!["land", amount]])
            .help(help))
    }
}

fn check_luxuries(settings: &Settings) -> Result<(), Problem> {
    let luxuries = settings.resources.values().filter(|it| it.class == Class::Luxury);
    let defined = luxuries.filter(|it| it.weight > 0.0).count() as u32;
    let needed = settings.promises.luxuries[0].max(settings.promises.start_luxuries);
    if defined >= needed {
        return Ok(());
    }
    let message = format!("a homeland needs {needed} kinds of luxury, and there are {defined}");
    Err(Problem::new(key!["promises", "luxuries"], message)
        .help("add luxuries, or lower `promises.luxuries` and `promises.start_luxuries`"))
}

fn biases(settings: &Settings, rules: &Rules) -> Result<Vec<Option<Bias>>, Problem> {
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
    Ok((0..players.len()).map(|player| find(settings.starts.bias(player)?)).collect())
}

fn mask(settings: &Settings, board: &Board) -> Result<Option<PerCell<bool>>, Problem> {
    let Some(file) = &settings.land.mask else { return Ok(None) };
    let image = file.image().map_err(|why| Problem::new(key!["land", "mask"], why))?;
    let middle = |at: i32, cells: u32, pixels: u32| {
        ((2 * at as u64 + 1) * u64::from(pixels) / u64::from(2 * cells)) as u32
    };
    let mask = board.per_cell(|cell| {
        let (x, y) = board.grid.position(cell);
        let x = middle(x, settings.width, image.width());
        image.grey(x, middle(y, settings.height, image.height())) >= 0.5
    });
    if !mask.contains(&true) || !mask.contains(&false) {
        let lacking = if mask.contains(&true) { "sea" } else { "land" };
        return Err(Problem::new(key!["land", "mask"], format!("the mask has no {lacking}"))
            .help("paint land white, and sea black or transparent"));
    }
    Ok(Some(mask))
}
