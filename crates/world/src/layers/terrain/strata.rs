//! Terrain that is the same in every column, written as `bedrock, 2*dirt, grass_block`.

use mapwright_core::{Problem, key};
use mapwright_field::Sources;

use crate::compile::CommonSettings;
use crate::model::{BlockId, Blocks, COLUMNS, Class, SIDE, Section, Stack};

/// The one column of a flat world.
#[derive(Debug)]
pub(crate) struct Strata {
    /// A block for every y, from the bottom of the world up.
    pub blocks: Vec<BlockId>,
    /// The y of the top solid block, or one below the world.
    pub ground: i32,
    /// The y of the top fluid block above that, or the ground's.
    pub water: i32,
    /// The block seen from above.
    pub top: BlockId,
    bottom: i32,
}

impl Strata {
    /// The recipe's `base.layers`, under its sea if it has one.
    pub fn new(common: &CommonSettings, table: &Blocks) -> Result<Option<Self>, Problem> {
        let CommonSettings { bottom, top, sea_level, base, .. } = *common;
        let Some(text) = &base.layers else { return Ok(None) };
        if common.roof.is_some() {
            return Err(Problem::new(key!["base", "layers"], "flat layers have no roof")
                .help("leave `roof` out"));
        }
        let heights = |top: i32| (top - bottom + 1) as usize;
        let mut blocks = read(text, table, heights(top))?;
        let block = |role: &str, name, class| table.find_of_class(name, class, &key!["base", role]);
        let air = block("air", &base.air, Class::Air)?;
        if let Some(sea) = &base.sea {
            while blocks.pop_if(|last| table[*last].class == Class::Air).is_some() {}
            blocks.resize(blocks.len().max(heights(sea_level)), block("sea", sea, Class::Fluid)?);
        }
        blocks.resize(heights(top), air);
        let highest = |is: fn(Class) -> bool| blocks.iter().rposition(|&it| is(table[it].class));
        let y = |layer: Option<usize>| layer.map_or(bottom - 1, |layer| bottom + layer as i32);
        let (solid, seen) = (highest(|it| it == Class::Solid), highest(|it| it != Class::Air));
        let top = seen.map_or(air, |layer| blocks[layer]);
        Ok(Some(Self { ground: y(solid), water: y(seen), top, bottom, blocks }))
    }

    /// Gives expressions `layers.ground`.
    pub fn declare(&self, sources: &mut Sources) {
        sources.constant("layers.ground", self.ground.into());
    }

    /// The blocks of a chunk.
    pub fn stack(&self) -> Stack<BlockId> {
        let mut sections = self.blocks.chunks(SIDE);
        Stack::build(self.bottom..=self.bottom + self.blocks.len() as i32 - 1, |_| {
            let layers = sections.next().expect("there is a block for every y");
            if layers.iter().all(|&block| block == layers[0]) {
                return Section::uniform(layers[0]);
            }
            let padded = layers.iter().cycle().take(SIDE);
            Section::of_values(&Vec::from_iter(padded.flat_map(|&block| [block; COLUMNS])))
        })
    }
}

fn read(text: &str, table: &Blocks, most: usize) -> Result<Vec<BlockId>, Problem> {
    let (key, mut blocks, mut in_states) = (key!["base", "layers"], Vec::new(), false);
    let parts = text.split(|letter| {
        in_states = letter == '[' || (in_states && letter != ']');
        letter == ',' && !in_states
    });
    for part in parts.map(str::trim) {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        let here = |problem: Problem| problem.span(start..start + part.len());
        let fault = |message: &str, help: &str| here(Problem::new(key.clone(), message).help(help));
        let (count, name) = part.split_once('*').unwrap_or(("1", part));
        let count = count.trim().parse::<usize>().ok().filter(|&it| it > 0 && !name.is_empty());
        let Some(count) = count else {
            let help = "list blocks from the bottom up, as in `bedrock, 2*dirt, grass_block`";
            return Err(fault(
                "a layer is a block, with a count from 1 up and `*` before it",
                help,
            ));
        };
        if count > most - blocks.len() {
            let message = format!("the layers are thicker than the world's {most} blocks");
            return Err(fault(&message, "make them thinner, or raise `top`"));
        }
        let block = table.find(name.trim(), &key).map_err(here)?;
        match (table[block].class, blocks.last().map(|&under| table[under].class)) {
            (Class::Plant, _) => return Err(fault("a plant is no layer", "grow it as a feature")),
            (Class::Fluid, Some(Class::Air)) => {
                return Err(fault("this fluid lies on air", "put a solid layer under it"));
            }
            _ => blocks.extend(std::iter::repeat_n(block, count)),
        }
    }
    Ok(blocks)
}
