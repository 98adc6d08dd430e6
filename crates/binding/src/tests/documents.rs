//! The records that the library writes as JSON by itself, as it does for the command's `--json`.
//! The bindings pass that text on. The test below holds each type here to what is really written.

use std::collections::BTreeMap;

use mapwright::{Options, Query, Recipe};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value as Json, json};

/// Something that a recipe lets a player choose: one row of a form.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PlayerOption {
    /// Its name in recipes.
    id: String,
    /// The key that sets it, in a recipe and in an override.
    key: String,
    /// Its name for players.
    label: String,
    /// What it does. This may be empty.
    description: String,
    /// Whether it must be set. Its default is then only what a form shows first.
    required: bool,
    #[serde(flatten)]
    values: OptionValues,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum OptionValues {
    Boolean { default: bool, value: bool },
    Integer { default: Number, value: Number, min: Number, max: Number },
    Number { default: Number, value: Number, min: Number, max: Number },
    Choice { default: String, value: String, choices: Vec<OptionChoice> },
    Text { default: String, value: String },
}

/// One entry of a choice.
#[derive(Serialize, Deserialize, JsonSchema)]
struct OptionChoice {
    /// The option's value when it is chosen.
    id: String,
    /// Its name for players.
    label: String,
}

/// A map's metrics, and whether it keeps each promise.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// Whether every promise holds.
    passed: bool,
    /// In the order in which they were checked.
    promises: Vec<Promise>,
    /// Figures by name.
    metrics: BTreeMap<String, f64>,
    /// Figures that come in rows, such as one for each player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<ReportTable>,
}

/// One thing that must be true of a map.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Promise {
    /// Its name, such as `fair_starts`.
    name: String,
    /// Whether it is true of this map.
    held: bool,
    /// What was measured, or what is wrong and where.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    detail: String,
}

/// Rows of figures.
#[derive(Serialize, Deserialize, JsonSchema)]
struct ReportTable {
    /// Its name, such as `players`.
    name: String,
    /// The name of each column.
    columns: Vec<String>,
    /// Numbers or texts, one for each column.
    rows: Vec<Vec<Json>>,
}

/// A seed that was found.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Match {
    /// The seed.
    seed: String,
    /// Its map's figures.
    metrics: BTreeMap<String, f64>,
    /// The value that it was ranked by.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
}

/// How a recipe fared on many seeds.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Survey {
    /// Whether every seed's map keeps every promise.
    passed: bool,
    /// How many seeds were tried.
    tried: u64,
    /// The seeds that failed.
    failures: Vec<FailedSeed>,
    /// Each metric's spread, by name.
    metrics: BTreeMap<String, Distribution>,
}

/// A seed that gave no map that keeps its promises.
#[derive(Serialize, Deserialize, JsonSchema)]
struct FailedSeed {
    /// The seed.
    seed: String,
    /// Why it failed.
    reason: String,
}

/// The spread of one metric over many maps.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Distribution {
    min: f64,
    /// The 5th percentile.
    p5: f64,
    median: f64,
    mean: f64,
    /// The 95th percentile.
    p95: f64,
    max: f64,
}

/// Something that was found in a world.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Located {
    /// What it is.
    name: String,
    /// Its x, y and z.
    at: [i64; 3],
    /// The blocks over the ground from where the search began.
    distance: u64,
    /// The other end, if it is a gateway.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Destination>,
}

/// Where a gateway leads.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Destination {
    /// The dimension's name.
    dimension: String,
    /// The x, y and z of a traveler's feet there.
    at: [i64; 3],
}

/// One block of a world, and why it has its biome and terrain.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Description {
    /// Its x, y and z.
    at: [i64; 3],
    /// The block's name, unless it lies above or below the world.
    block: Option<String>,
    /// The y of its column's top terrain block.
    ground: i32,
    /// The y of the top water block above that, or the ground's where it is dry.
    water: i32,
    /// Its biome, unless it lies above or below the world.
    biome: Option<ChosenZone>,
    /// Its column's terrain.
    terrain: ChosenZone,
    /// Every parameter, by name.
    parameters: BTreeMap<String, ParameterValue>,
}

/// A biome or a terrain, and the rule that chose it.
#[derive(Serialize, Deserialize, JsonSchema)]
struct ChosenZone {
    /// Its id.
    name: String,
    /// The rule's key, such as `biomes.desert.when[1]`, unless the recipe has no rules.
    rule: Option<String>,
    /// The file and the line of the rule, as `FILE:LINE`.
    written_at: Option<String>,
    /// For each parameter that the rule tests, the category that passed.
    because: BTreeMap<String, String>,
}

/// A parameter at one block.
#[derive(Serialize, Deserialize, JsonSchema)]
struct ParameterValue {
    /// Its value.
    value: f64,
    /// Every category that holds the value.
    categories: Vec<String>,
}

/// What a save holds.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    /// Its world's seed.
    seed: String,
    /// 1 until the first upgrade.
    recipe_version: u32,
    /// The names of its dimensions, the main one first.
    dimensions: Vec<String>,
    /// The stored chunks of all dimensions.
    chunks: u64,
    /// How many of them a game has changed.
    edited: u64,
    /// The same counts, by dimension and recipe version.
    stored: Vec<StoredChunks>,
    /// What opening it brought to light, such as a side file of another save.
    warnings: Vec<String>,
}

/// The chunks that one recipe made in one dimension.
#[derive(Serialize, Deserialize, JsonSchema)]
struct StoredChunks {
    dimension: String,
    recipe_version: u32,
    chunks: u64,
    edited: u64,
}

/// What reading a whole save found.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Verification {
    /// Whether nothing is wrong.
    passed: bool,
    /// How many chunks were read.
    chunks: u64,
    /// How many of them were generated again.
    compared: u64,
    /// It is equal for equal saves.
    digest: String,
    /// What is wrong.
    faults: Vec<ChunkFault>,
}

/// Something that is wrong with a stored chunk.
#[derive(Serialize, Deserialize, JsonSchema)]
struct ChunkFault {
    dimension: String,
    /// Its x and z, in chunks.
    chunk: [i32; 2],
    /// What is wrong, such as `is damaged`.
    fault: String,
}

/// What another recipe changes in a save.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// The keys whose values change.
    settings: Vec<String>,
    /// The same, with their values.
    changes: Vec<SettingChange>,
    /// The player's choices that stand in place of the new recipe's.
    kept: Vec<KeptSetting>,
    /// The names that the new recipe brings.
    added: Vec<String>,
    /// The names that it lacks.
    dropped: Vec<String>,
    /// Each renamed block's old and new name.
    renamed: Vec<[String; 2]>,
    /// The stored chunks, which stay.
    chunks_kept: u64,
    /// How many of them a game has changed.
    chunks_edited: u64,
    /// The chunks that the old recipe must still make, for structures and gateways that are begun.
    chunks_to_finish: u64,
    /// The most blocks over which new land blends into stored land.
    blend: u32,
}

/// What a repair did.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Repair {
    /// The file in which the damaged save is kept. A sound save has none.
    kept: Option<String>,
    /// The chunks that were made again.
    chunks: Vec<RepairedChunk>,
}

/// A damaged chunk that was made again.
#[derive(Serialize, Deserialize, JsonSchema)]
struct RepairedChunk {
    dimension: String,
    /// Its x and z, in chunks.
    chunk: [i32; 2],
    /// Whether it had edits, which are lost; unless the damage hides that.
    edited: Option<bool>,
    /// How many changes of blocks are recorded among those.
    blocks: u64,
    /// The same for biomes, markers and data.
    others: u64,
    /// The least x, y and z of the recorded ones.
    low: Option<[i64; 3]>,
    /// The greatest.
    high: Option<[i64; 3]>,
}

/// A key whose value changes. Null stands for a key that is absent.
#[derive(Serialize, Deserialize, JsonSchema)]
struct SettingChange {
    key: String,
    old: Json,
    new: Json,
}

/// A value of the save's that stands in place of the new recipe's.
#[derive(Serialize, Deserialize, JsonSchema)]
struct KeptSetting {
    key: String,
    value: Json,
    /// The new recipe's value.
    passed_over: Json,
}

/// Reads a document, which must hold all that the type has and nothing more.
#[track_caller]
fn read<T: Serialize + DeserializeOwned>(document: &str) -> T {
    let record: T = serde_json::from_str(document).unwrap();
    assert_eq!(json!(record), document.parse::<Json>().unwrap());
    record
}

#[test]
fn the_documents_of_recipes_and_maps_are_as_declared() {
    let text = "extends = 'trail'
        [player_options]
        a = { type = 'boolean', default = true }
        b = { type = 'integer', min = 1, max = 3, default = 2 }
        c = { type = 'number', min = 0.5, max = 3, default = 2 }
        d = { type = 'choice', choices = { near = {}, far = {} }, default = 'far' }
        e = { type = 'text', default = 'home' }";
    let (recipe, options) = (Recipe::parse(text).unwrap(), Options::new());
    let rows = recipe.player_options().iter().map(|row| read::<PlayerOption>(&row.to_json()));
    assert_eq!(Vec::from_iter(rows).len(), 5);
    assert!(!read::<Report>(&super::duel().report().to_json()).tables.is_empty());

    let found = mapwright::search(&recipe, 0..2, &Query::new().best("nodes"), &options).unwrap();
    assert!(read::<Vec<Match>>(&found.to_json())[0].score.is_some());
    let survey =
        |recipe| read::<Survey>(&mapwright::check_seeds(recipe, 0..2, &options).unwrap().to_json());
    assert!(!survey(&recipe).metrics.is_empty());
    assert!(!survey(&super::fixture("unkept", &[])).failures.is_empty());
}

#[test]
fn the_documents_of_worlds_are_as_declared() {
    let world = mapwright::World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let gateway = world.locate_gateway("cloud_gate", [0, 0], 16_384).unwrap().unwrap();
    assert!(read::<Located>(&gateway.to_json()).to.is_some());
    assert!(read::<Description>(&world.describe(0, 0, 0).unwrap().to_json()).biome.is_some());
}

#[test]
fn the_documents_of_saves_are_as_declared() {
    let (save, _folder) = super::new_save(&["height=9"]);
    save.world().chunk(0, 0).unwrap();
    assert_eq!(read::<Summary>(&save.summary().unwrap().to_json()).stored.len(), 1);
    assert!(read::<Verification>(&save.verify(&Options::new()).unwrap().to_json()).passed);

    let next = super::fixture("moor", &["blocks.turf={}"]);
    let upgrade: Upgrade = read(&save.plan_upgrade(&next, &[("peat", "turf")]).unwrap().to_json());
    assert!(!upgrade.changes.is_empty() && !upgrade.kept.is_empty() && upgrade.renamed.len() == 1);
}

#[test]
fn the_document_of_a_repair_is_as_declared() {
    let (save, folder) = super::new_save(&[]);
    let world = crate::SharedSave::new(save).world(None).unwrap();
    world
        .apply(r#"{"blocks": [[[1, 2, 3], 0]], "chunk_data": [[[0, 0], "a needle in the hay"]]}"#)
        .unwrap();
    drop(world);
    let path = folder.path().join("moor.save");
    let mut bytes = std::fs::read(&path).unwrap();
    let at = bytes.windows(6).position(|it| it == b"needle").unwrap();
    bytes[at] = 0;
    std::fs::write(&path, bytes).unwrap();
    let repair: Repair = read(&mapwright::Save::repair(&path, &Options::new()).unwrap().to_json());
    assert_eq!((repair.chunks[0].blocks, repair.chunks[0].high), (1, Some([1, 2, 3])));
}
