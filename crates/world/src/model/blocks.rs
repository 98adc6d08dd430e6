//! The table of blocks. Each combination of a block's states has an id of its own.

use std::collections::BTreeMap;
use std::ops::Index;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_map::Entry;
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::appearance::BlockShape;
use super::directions::States;
use super::{BlockSet, Tags, check_id, check_key};

/// The most ids in a table.
const MOST_BLOCKS: usize = 1 << 16;

/// States that the map format knows. Where one is `true`, the legend says so.
const FLAGS: [&str; 2] = ["flowing", "waterlogged"];

/// A kind of block.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlockSettings {
    /// What the block is to the generator and its promises.
    #[serde(default)]
    pub class: Class,
    /// Its color in pictures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// The levels that light loses when it enters, from 0 to 15. By default 15 for a solid cube,
    /// 1 for a fluid and 0 for any other. A cube below 15 does not hide what is behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 15))]
    pub opacity: Option<u8>,
    /// The light that it gives, from 0 to 15.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 15))]
    pub emission: Option<u8>,
    /// How much it covers what is behind it in a mesh: by default 1, and 0.75 for a fluid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1))]
    pub alpha: Option<f64>,
    /// Its shape in meshes: by default a cube, and a cross for a plant. The state `facing` turns
    /// it, and `half=top` or `type=top` puts it upside down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<BlockShape>,
    /// A shape of your own, as it faces north. Each box is its least x, y and z and then its
    /// greatest, in sixteenths.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<[u8; 6]>,
    /// Each of its states with the values that it may have, the usual one first. A block in
    /// another state is written like `log[axis=x]`.
    #[serde(default)]
    pub states: BTreeMap<String, Vec<String>>,
    /// For a state that turns with a piece, its values clockwise from north: 2, or a multiple of 4.
    /// States such as `facing`, `axis`, `north` and `rotation` need no entry; `[]` holds one still.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub directions: BTreeMap<String, Vec<String>>,
    /// For a state, two values that a mirror swaps. `left` and `right` need no entry.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub handed: BTreeMap<String, Vec<String>>,
    /// Groups that it belongs to. A list of blocks takes a whole group as `#tag`; each class is
    /// such a group too.
    #[serde(default)]
    pub tags: Vec<String>,
    /// Anything of your own. It reaches maps and exports unchanged.
    #[serde(default)]
    pub data: Data,
}

/// What a block is to the generator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlockClass")]
pub enum Class {
    /// Empty space.
    Air,
    /// Holds fluid back and bears weight.
    #[default]
    Solid,
    /// Water, lava and the like.
    Fluid,
    /// Neither holds fluid back nor bears weight.
    Plant,
}

impl Class {
    /// The class of a block in a legend.
    pub fn of(entry: &Entry) -> Self {
        let is_it = |class: &Self| entry.text("class") == Some(class.name());
        [Self::Air, Self::Fluid, Self::Plant].into_iter().find(is_it).unwrap_or_default()
    }

    /// The class as recipes and legends spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Air => "air",
            Self::Solid => "solid",
            Self::Fluid => "fluid",
            Self::Plant => "plant",
        }
    }
}

/// A block in one state: an index of [`Blocks`]. Ids change with the recipe, so store names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u16);

/// A block in one state.
#[derive(Clone, Debug)]
pub struct Block {
    /// What it is to the generator.
    pub class: Class,
    /// Its line in a legend. The name has every state, as in `log[axis=y]`.
    pub entry: Entry,
}

/// Every block of a world, in the order of their ids in the recipe and then of their states.
#[derive(Clone, Debug)]
pub struct Blocks {
    all: Vec<Block>,
    /// Each kind's first id, and its states.
    kinds: BTreeMap<String, (usize, States)>,
    tags: Tags,
}

impl Index<BlockId> for Blocks {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.all[usize::from(id.0)]
    }
}

impl Blocks {
    pub(crate) fn new(settings: &BTreeMap<String, BlockSettings>) -> Result<Self, Problem> {
        let mut blocks = Self { all: Vec::new(), kinds: BTreeMap::new(), tags: Tags::default() };
        let classes = [Class::Air, Class::Solid, Class::Fluid, Class::Plant].map(Class::name);
        blocks.tags.add(&classes, 0..0, &key![])?;
        for (id, kind) in settings {
            let key = key!["blocks", id];
            check_id(id, &key)?;
            kind.validate_appearance(&key)?;
            let count = kind.count_states(&key.join("states"))?;
            if count > MOST_BLOCKS - blocks.all.len() {
                let message = format!("the blocks have more than {MOST_BLOCKS} states in all");
                return Err(Problem::new(key, message).help("give this block fewer states"));
            }
            let ids = blocks.all.len()..blocks.all.len() + count;
            blocks.tags.add(&[kind.class.name()], ids.clone(), &key)?;
            blocks.tags.add(&kind.tags, ids, &key.join("tags"))?;
            let states = States::new(&kind.states, &kind.directions, &kind.handed, &key)?;
            blocks.kinds.insert(id.clone(), (blocks.all.len(), states));
            blocks.all.extend((0..count).map(|combination| kind.in_state(id, combination)));
        }
        Ok(blocks)
    }

    /// The blocks in the order of their ids.
    pub fn all(&self) -> &[Block] {
        &self.all
    }

    /// The ids that the recipe gives them, without states.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &String> {
        self.kinds.keys()
    }

    /// The block that the setting at `key` names, as `log` or `log[axis=x]`.
    pub fn find(&self, name: &str, key: &KeyPath) -> Result<BlockId, Problem> {
        let bracketed = name.strip_suffix(']').and_then(|name| name.split_once('['));
        let (id, written) = bracketed.unwrap_or((name, ""));
        let unknown = || Problem::unknown(key.clone(), "block", id, self.kinds.keys());
        let (first, States { values: states, .. }) = self.kinds.get(id).ok_or_else(unknown)?;
        let mut chosen = BTreeMap::new();
        for pair in written.split_terminator(',') {
            let (state, value) = pair.split_once('=').unwrap_or((pair, ""));
            let (state, value) = (state.trim(), value.trim());
            let unknown = || Problem::unknown(key.clone(), "state", state, states.keys());
            let values = states.get(state).ok_or_else(unknown)?;
            let unknown = || Problem::unknown(key.clone(), state, value, values);
            chosen
                .insert(state, values.iter().position(|known| known == value).ok_or_else(unknown)?);
        }
        let combination = states.iter().fold(0, |so_far, (state, values)| {
            so_far * values.len() + chosen.get(state.as_str()).unwrap_or(&0)
        });
        Ok(BlockId((first + combination) as u16))
    }

    /// Like [`Blocks::find`], where `state=*` stands for each of a state's values.
    pub(crate) fn find_variants(&self, name: &str, key: &KeyPath) -> Result<Vec<BlockId>, Problem> {
        let Some((before, after)) = name.split_once("=*") else {
            return Ok(vec![self.find(name, key)?]);
        };
        let id = before.split('[').next().unwrap_or(before);
        let state = before.rsplit(['[', ',']).next().unwrap_or(before).trim();
        if after.contains(&format!("{state}=*")) {
            let problem = Problem::new(key.clone(), format!("the state `{state}` is given twice"));
            return Err(problem.help("remove one"));
        }
        let Some(values) = self.kinds.get(id).and_then(|(_, states)| states.values.get(state))
        else {
            // This names the block or the state that is unknown.
            return self.find(name, key).map(|block| vec![block]);
        };
        let each =
            values.iter().map(|value| self.find_variants(&format!("{before}={value}{after}"), key));
        Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// A block as it lies along x, y and z, by any state that has those three values.
    pub(crate) fn along_axes(&self, block: BlockId) -> [BlockId; 3] {
        let id = self[block].entry.name.split('[').next().unwrap_or_default();
        let ((first, states), mut stride) = (&self.kinds[id], 1);
        for values in states.values.values().rev() {
            let index = |axis| values.iter().position(|value| value == axis);
            if let [Some(x), Some(y), Some(z)] = ["x", "y", "z"].map(index) {
                let own = (usize::from(block.0) - first) / stride % values.len();
                let others = usize::from(block.0) - own * stride;
                return [x, y, z].map(|value| BlockId((others + value * stride) as u16));
            }
            stride *= values.len();
        }
        [block; 3]
    }

    /// A block as it is in a piece that is mirrored or not, and then turned. A state that lacks
    /// the value which it would need stays as it is.
    pub(crate) fn turned(&self, block: BlockId, mirrored: bool, quarters: usize) -> BlockId {
        let (id, pairs) = self.parts(block);
        let turn = |(state, value)| {
            self.kinds[id].1.turn(state, value, mirrored, quarters).unwrap_or((state, value))
        };
        let pairs = pairs.map(turn).map(|(state, value)| format!("{state}={value}"));
        let name = format!("{id}[{}]", Vec::from_iter(pairs).join(","));
        self.find(&name, &key![]).expect("the block has each of these values")
    }

    /// What is wrong with a block that has a direction, and cannot point every way.
    pub(crate) fn cannot_turn(&self, block: BlockId) -> Option<Problem> {
        let (id, mut pairs) = self.parts(block);
        let (state, value) = pairs.find(|&(state, value)| {
            (0..8).any(|way| self.kinds[id].1.turn(state, value, way > 3, way % 4).is_none())
        })?;
        let message = format!("`{id}[{state}={value}]` cannot turn with its piece");
        let help = format!(
            "give the block every direction, or hold it still with `directions.{state} = []`"
        );
        Some(Problem::new(key!["blocks", id, "states", state], message).help(help))
    }

    /// A block's id in the recipe, and its states with their values.
    fn parts(&self, block: BlockId) -> (&str, impl Iterator<Item = (&str, &str)>) {
        let name = self[block].entry.name.as_str();
        let (id, states) = name.trim_end_matches(']').split_once('[').unwrap_or((name, ""));
        (id, states.split(',').filter_map(|pair| pair.split_once('=')))
    }

    /// Like [`Blocks::find`], for a setting that takes one class only.
    pub fn find_of_class(
        &self,
        name: &str,
        class: Class,
        key: &KeyPath,
    ) -> Result<BlockId, Problem> {
        let (wanted, id) = (class.name(), self.find(name, key)?);
        if self[id].class == class {
            return Ok(id);
        }
        let message = format!("`{name}` has the class `{}`, not `{wanted}`", self[id].class.name());
        let help = format!("choose another block, or give this one `class = \"{wanted}\"`");
        Err(Problem::new(key.clone(), message).help(help))
    }

    /// The blocks that the list at `key` names: `log` in every state, `log[axis=x]` in that one,
    /// `#tag` for a tag or a class, and `!` before any of these to leave it out.
    pub fn set(&self, list: &[String], key: &KeyPath) -> Result<BlockSet, Problem> {
        let members = |name: &str, key: &KeyPath| {
            let first = usize::from(self.find(name, key)?.0);
            let states = self
                .kinds
                .get(name)
                .map(|(_, states)| states.values.values().map(Vec::len).product());
            Ok((first..first + states.unwrap_or(1)).collect())
        };
        self.tags.resolve(list, self.all.len(), key, members).map(BlockSet)
    }

    /// Each block's entry, in the order of their ids.
    pub fn legend(&self) -> Vec<Entry> {
        self.all.iter().map(|block| block.entry.clone()).collect()
    }
}

impl BlockSettings {
    fn count_states(&self, key: &KeyPath) -> Result<usize, Problem> {
        let mut count = 1usize;
        for (state, values) in &self.states {
            let key = key.join(state);
            check_key(state, &key)?;
            if !(1..=256).contains(&values.len()) {
                let message = format!("the state `{state}` has {} values", values.len());
                return Err(Problem::new(key, message).help("list from 1 to 256"));
            }
            for (index, value) in values.iter().enumerate() {
                check_key(value, &key.join(index))?;
                if values[..index].contains(value) {
                    let problem =
                        Problem::new(key.join(index), format!("`{value}` is listed twice"));
                    return Err(problem.help("remove one"));
                }
            }
            count = count.saturating_mul(values.len());
        }
        Ok(count)
    }

    fn in_state(&self, id: &str, mut combination: usize) -> Block {
        let mut entry = Entry { color: self.color, ..Entry::new(id) };
        let mut pairs = Vec::new();
        for (state, values) in self.states.iter().rev() {
            let value = &values[combination % values.len()];
            combination /= values.len();
            pairs.insert(0, format!("{state}={value}"));
            if value == "true" && FLAGS.contains(&state.as_str()) {
                entry = entry.with(state, true);
            }
        }
        if !pairs.is_empty() {
            entry.name = format!("{id}[{}]", pairs.join(","));
        }
        let entry = self.with_appearance(entry.with("class", self.class.name()));
        Block { class: self.class, entry: entry.data(&self.data) }
    }
}
