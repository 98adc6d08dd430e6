//! Creatures: markers that tell a game where its animals and monsters begin.
//!
//! They are placed last, in the finished chunk, so each has room. A group keeps to one chunk.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{Problem, Rng, Seeds, Stream, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::compile::{Choice, Context, Reader, Weights, When};
use crate::layers::Decorator;
use crate::layers::landscape::Landscape;
use crate::layers::placement::{Habitat, PlaceSettings, Placement, SPOT_REACH, Spot, SpotFinder};
use crate::model::{Chunk, Class, CreatureSettings, Marker, SIDE, check_id};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "creatures";
/// How far a group's members are from its first, along each axis.
const SPREAD: i32 = 3;
/// The columns that are tried for each member.
const TRIES: u32 = 4;
/// The most tries of one table in a chunk, on average.
const MOST_GROUPS: f64 = 16.0;

/// A table of the creatures of some place. A group lies within 3 blocks of its first member, and
/// within one chunk.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpawnTableSettings {
    /// The creatures, by weight. One is drawn for each group.
    pub creatures: Weights,
    /// Where it applies, tested at the block under the creature, or under its water.
    #[serde(default)]
    pub when: When,
    /// How groups are scattered. Over a `bed` or a `pool` they swim, at any depth.
    pub place: PlaceSettings,
}

#[derive(Debug)]
struct Creature {
    id: String,
    settings: CreatureSettings,
}

#[derive(Debug)]
struct SpawnTable {
    id: String,
    creatures: Choice<Arc<Creature>>,
    place: Placement,
}

/// A recipe's spawn tables.
#[derive(Debug)]
pub(crate) struct CreaturePlan(Vec<SpawnTable>);

impl CreaturePlan {
    pub fn new(
        creatures: &BTreeMap<String, CreatureSettings>,
        tables: &BTreeMap<String, SpawnTableSettings>,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        for (id, creature) in creatures {
            let reader = Reader { blocks: context.blocks, key: key!["creatures", id] };
            check_id(id, &reader.key)?;
            reader.span("group", creature.group, 1..=32)?;
            reader.number("height", creature.height, 1..=32)?;
        }
        let tables = tables.iter().map(|(id, own)| SpawnTable::new(id, own, creatures, context));
        tables.collect::<Result<_, _>>().map(Self)
    }

    /// The same, or none.
    pub fn only_if(mut self, enabled: bool) -> Self {
        self.0.retain(|_| enabled);
        self
    }
}

impl SpawnTable {
    fn new(
        id: &str,
        settings: &SpawnTableSettings,
        known: &BTreeMap<String, CreatureSettings>,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let key = key!["spawn_tables", id];
        check_id(id, &key)?;
        let creatures = settings.creatures.resolve(&key.join("creatures"), |id, key| {
            let unknown = || Problem::unknown(key.clone(), "creature", id, known.keys());
            let settings = known.get(id).ok_or_else(unknown)?.clone();
            Ok(vec![Arc::new(Creature { id: id.to_owned(), settings })])
        })?;
        let place = Placement::new(&settings.place, &settings.when, &key, context)?;
        if place.on == Habitat::Rock {
            let problem = Problem::new(key.join("place").join("on"), "no creature fits in rock");
            return Err(problem.help("for caves, use `floor`, `ceiling` or `pool`"));
        }
        let groups = place.density() * (SIDE * SIDE) as f64;
        if groups > MOST_GROUPS {
            let message = format!("this is {groups:.0} groups a chunk; the limit is {MOST_GROUPS}");
            let problem = Problem::new(key.join("place"), message);
            return Err(problem.help("raise `spacing` or lower `chance`"));
        }
        Ok(Self { id: id.to_owned(), creatures, place })
    }

    /// The spots of a group of this size, the first among them.
    fn gather(
        &self,
        finder: &SpotFinder,
        first: Spot,
        size: usize,
        height: i32,
        rng: &mut Rng,
    ) -> Vec<Spot> {
        let fits = |spot: &Spot| finder.room(spot, height) == height;
        if !fits(&first) {
            return Vec::new();
        }
        let (mut group, mut found) = (vec![first], Vec::new());
        for _ in 0..(size as u32 - 1) * TRIES {
            let [x, z] = [first.column % SIDE, first.column / SIDE].map(|along| {
                let along = along as i32;
                rng.range((along - SPREAD).max(0)..=(along + SPREAD).min(SIDE as i32 - 1)) as usize
            });
            found.clear();
            finder.in_column(&self.place, z * SIDE + x, first.stream, &mut found);
            let near = found.iter().find(|spot| (spot.y - first.y).abs() <= SPREAD && fits(spot));
            if group.len() < size && group.iter().all(|member| member.column != z * SIDE + x) {
                group.extend(near);
            }
        }
        group
    }
}

#[derive(Debug)]
pub(crate) struct Creatures {
    plan: Arc<CreaturePlan>,
    landscape: Arc<Landscape>,
    stream: Stream,
}

impl Decorator for Creatures {
    fn name(&self) -> &'static str {
        STAGE
    }

    fn reach(&self) -> u32 {
        SPOT_REACH
    }

    fn decorate(&self, chunk: &mut Chunk) {
        if self.plan.0.is_empty() {
            return;
        }
        let finder = SpotFinder::new(&self.landscape, chunk);
        let mut markers: Vec<Marker> = Vec::new();
        for table in &self.plan.0 {
            let mut spots = Vec::new();
            finder.add_spots(&table.place, self.stream.named(&table.id), &mut spots);
            for first in spots {
                let mut rng = first.stream.rng();
                let creature = table.creatures.pick(&mut rng);
                let CreatureSettings { group: [fewest, most], height, .. } = creature.settings;
                let (size, level) = (rng.range(fewest..=most) as usize, rng.unit());
                for spot in table.gather(&finder, first, size, height, &mut rng) {
                    let at = self.feet(&finder, &spot, height, level);
                    if markers.iter().all(|other| other.at != at) {
                        markers.push(creature.settings.marker(&creature.id, &table.id, at));
                    }
                }
            }
        }
        chunk.markers.extend(markers);
    }
}

impl Creatures {
    pub fn new(plan: &Arc<CreaturePlan>, landscape: &Arc<Landscape>, seeds: &Seeds) -> Self {
        Self {
            plan: Arc::clone(plan),
            landscape: Arc::clone(landscape),
            stream: seeds.stream(STAGE),
        }
    }

    /// A creature's lowest block. In water that is a share `level` of the way up.
    fn feet(&self, finder: &SpotFinder, spot: &Spot, height: i32, level: f64) -> [i64; 3] {
        let [x, y, z] = finder.position(spot);
        let swims = |y: &i32| {
            finder.chunk.blocks.get(spot.column, *y) == Some(spot.medium)
                && self.landscape.terrain().class(spot.medium) == Class::Fluid
        };
        let spare = ((spot.y..).take_while(swims).count() as i32 - height).max(0);
        let lift = if spot.up < 0 { 1 - height } else { (f64::from(spare + 1) * level) as i32 };
        [x, y + i64::from(lift), z]
    }
}
