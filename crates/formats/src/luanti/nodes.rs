//! Which node each block becomes.

use std::collections::BTreeMap;

use mapwright_map::{Class, Color, Entry, MapError};

use crate::job::{Identifiers, too_large};
use crate::settings::{BlockName, Luanti, LuantiLight};

/// Luanti has ids for no more.
const MOST_NODES: usize = 0x7fff;

/// A kind of node. All but the name serve the mod, should the game lack it.
pub struct Node {
    pub name: String,
    /// Its name in the world's own mod, without the mod's.
    pub stand_in: String,
    /// The first block that became it, without states.
    pub block: String,
    pub class: Class,
    pub color: Color,
    pub passage: LuantiLight,
    pub glow: u8,
}

/// A node in place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PlacedNode {
    /// Its place among all the nodes.
    pub(super) node: u16,
    /// What the game makes of it, such as the way that it faces.
    pub param2: u8,
}

/// The nodes of a world.
pub struct Nodes {
    /// Air first.
    pub(super) all: Vec<Node>,
    /// For each entry of the legend.
    pub of_block: Vec<PlacedNode>,
}

impl Nodes {
    /// Those for the blocks of a legend that are `used`.
    pub fn new(legend: &[Entry], used: Vec<bool>, settings: &Luanti) -> Result<Self, MapError> {
        let (name, stand_in, block) = ("air".to_owned(), String::new(), String::new());
        let (class, color, passage) = (Class::Air, Color::BLACK, LuantiLight::Clear);
        let mut all = vec![Node { name, stand_in, block, class, color, passage, glow: 0 }];
        let mut of_block = vec![PlacedNode::default(); legend.len()];
        // By the game's name for a node, or else by the block's.
        let mut known = BTreeMap::from([((Some("air".to_owned()), ""), 0)]);
        let mut identifiers = Identifiers::default();
        let blocks = legend.iter().zip(&mut of_block).zip(used);
        let mut blocks = Vec::from_iter(blocks.filter_map(|(block, used)| used.then_some(block)));
        // A node takes after its first block, and a plant that becomes water must not describe it.
        blocks.sort_by_key(|(entry, _)| Class::of(entry) == Class::Plant);
        for (entry, placed) in blocks {
            let (class, block) = (Class::of(entry), BlockName::new(&entry.name).base);
            let stated = settings.nodes.rename(&entry.name)?;
            let stated = stated.or_else(|| (class == Class::Air).then(|| "air".to_owned()));
            let key = (stated.clone(), if stated.is_some() { "" } else { block });
            let node = *known.entry(key).or_insert_with(|| {
                let stand_in = identifiers.of(block).to_lowercase();
                let name = stated.unwrap_or_else(|| format!("mapwright:{stand_in}"));
                let passage = settings
                    .light
                    .find(&name)
                    .map_or(usual_passage(class), |(&passage, _)| passage);
                let glow = settings.glow.find(&name).map_or(0, |(&glow, _)| glow);
                let (block, color) = (block.to_owned(), entry.shown_color());
                all.push(Node { name, stand_in, block, class, color, passage, glow });
                all.len() - 1
            });
            if node >= MOST_NODES {
                return Err(too_large(
                    "the world has too many kinds of node".to_owned(),
                    MOST_NODES,
                ));
            }
            let param2 = settings.param2.find(&entry.name).map_or(0, |(&param2, _)| param2);
            *placed = PlacedNode { node: node as u16, param2 };
        }
        Ok(Self { all, of_block })
    }

    /// The levels that light loses on entering a node, and those that the node gives.
    pub fn light(&self, placed: PlacedNode) -> (u8, u8) {
        let node = &self.all[usize::from(placed.node)];
        let opacity = match node.passage {
            LuantiLight::Clear => 0,
            LuantiLight::Dim => 1,
            LuantiLight::Opaque => 15,
        };
        (opacity, node.glow)
    }

    /// The palette that `minetestmapper` looks for in a world's folder.
    pub fn colors(&self) -> String {
        let line = |Node { name, color: Color([red, green, blue]), .. }: &Node| {
            format!("{name} {red} {green} {blue}\n")
        };
        self.all.iter().filter(|node| node.class != Class::Air).map(line).collect()
    }
}

fn usual_passage(class: Class) -> LuantiLight {
    match class {
        Class::Air | Class::Plant => LuantiLight::Clear,
        Class::Fluid => LuantiLight::Dim,
        Class::Solid => LuantiLight::Opaque,
    }
}
