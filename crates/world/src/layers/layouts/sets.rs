//! Sets and their structures, read and checked.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{KeyPath, Problem, key};
use mapwright_field::Field;
use mapwright_recipe::ordered;

use super::StructureTables;
use super::settings::{SetSettings, StructureSettings};
use crate::compile::{Condition, Context, flat};
use crate::layers::pieces::{Fit, Piece, PieceTable, Weighted, check_weight, index_of, weights};
use crate::model::{BlockId, check_id};

/// A site looks at the sites of every earlier set around it.
const MOST_SETS: usize = 64;
const MOST_FIXED_ANCHORS: usize = 1024;
/// A distance to another set may span this many of that set's squares.
const MOST_SQUARES: u32 = 16;

#[derive(Debug)]
pub(crate) struct StructureSet {
    pub id: String,
    pub settings: SetSettings,
    pub structures: Vec<Structure>,
    /// The greatest of its structures'.
    pub reach: u32,
    pub prefer: Option<Field>,
    /// An earlier set, a distance, and whether one of its structures must be within that or none.
    pub neighbours: Vec<(usize, u32, bool)>,
}

#[derive(Debug)]
pub(crate) struct Structure {
    pub id: String,
    pub settings: StructureSettings,
    pub when: Condition,
    pub start: usize,
    /// Whether any of its pieces has a door.
    pub has_doors: bool,
    pub swap: BTreeMap<BlockId, BlockId>,
    /// Its own weights, by piece.
    weights: BTreeMap<usize, f64>,
}

pub(super) fn compile(
    tables: &StructureTables,
    table: &PieceTable,
    context: &mut Context,
) -> Result<Vec<StructureSet>, Problem> {
    let mut sets = Vec::new();
    if tables.structure_sets.len() > MOST_SETS {
        return Err(Problem::new(
            key!["structure_sets"],
            format!("there are more than {MOST_SETS} sets"),
        )
        .help("let structures share a set"));
    }
    for (id, settings) in tables.structures {
        index_of(tables.structure_sets, "set", &settings.set, &key!["structures", id, "set"])?;
    }
    for (id, settings) in ordered(tables.structure_sets, |set| set.order) {
        let members = tables.structures.iter().filter(|(_, structure)| structure.set == *id);
        let structures = members
            .map(|(id, settings)| Structure::new(id, settings, tables, table, context))
            .collect::<Result<_, _>>()?;
        if !settings.at.is_empty() {
            context.ignores(
                &key!["structure_sets", id],
                &["gap", "chance", "prefer"],
                "`at` lists the anchors",
            );
        }
        let prefer = settings.prefer.as_ref().filter(|_| settings.at.is_empty());
        let prefer =
            prefer.map(|it| flat(context.fields, it, key!["structure_sets", id, "prefer"]));
        sets.push(StructureSet::new(id, settings, structures, prefer.transpose()?, &sets)?);
    }
    Ok(sets)
}

impl StructureSet {
    fn new(
        id: &str,
        settings: &SetSettings,
        structures: Vec<Structure>,
        prefer: Option<Field>,
        earlier: &[Self],
    ) -> Result<Self, Problem> {
        let key = key!["structure_sets", id];
        let reach = structures.iter().map(|structure| structure.settings.reach).max().unwrap_or(0);
        Problem::unless_within(key.join("chance"), settings.chance, 0.0..=1.0)?;
        Problem::unless_within(key.join("spacing"), settings.spacing, 16..=1 << 20)?;
        if settings.at.is_empty() && !(2 * reach + 1..=settings.spacing).contains(&settings.gap) {
            let message = format!(
                "structures that reach {reach} blocks need a `gap` from {} up to the `spacing`",
                2 * reach + 1
            );
            return Err(Problem::new(key.join("gap"), message)
                .help("widen the gap and the spacing, or shorten the reach"));
        }
        check_fixed_anchors(&settings.at, reach, &key.join("at"))?;
        let mut neighbours = Vec::new();
        for (name, table, wanted) in
            [("away_from", &settings.away_from, false), ("near", &settings.near, true)]
        {
            for (other, &distance) in table {
                let key = key.join(name).join(other);
                let unknown = || {
                    Problem::unknown(
                        key.clone(),
                        "set of a lower order",
                        other,
                        earlier.iter().map(|set| &set.id),
                    )
                };
                let index = earlier.iter().position(|set| set.id == *other).ok_or_else(unknown)?;
                Problem::unless_within(
                    key,
                    distance,
                    0..=earlier[index].settings.spacing * MOST_SQUARES,
                )?;
                neighbours.push((index, distance, wanted));
            }
        }
        Ok(Self {
            id: id.to_owned(),
            settings: settings.clone(),
            structures,
            reach,
            prefer,
            neighbours,
        })
    }
}

fn check_fixed_anchors(anchors: &[[i32; 2]], reach: u32, key: &KeyPath) -> Result<(), Problem> {
    if anchors.len() > MOST_FIXED_ANCHORS {
        return Err(Problem::new(
            key.clone(),
            format!("a set may list {MOST_FIXED_ANCHORS} anchors"),
        )
        .help("use more sets"));
    }
    let is_close =
        |a: [i32; 2], b: [i32; 2]| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) <= 2 * reach;
    match (0..anchors.len())
        .find(|&index| anchors[..index].iter().any(|&other| is_close(other, anchors[index])))
    {
        Some(index) => {
            let help = format!("keep them more than {} blocks apart, twice the reach", 2 * reach);
            Err(Problem::new(key.join(index), "this anchor is too near an earlier one").help(help))
        }
        None => Ok(()),
    }
}

impl Structure {
    fn new(
        id: &str,
        settings: &StructureSettings,
        tables: &StructureTables,
        table: &PieceTable,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let key = key!["structures", id];
        check_id(id, &key)?;
        check_weight(settings.weight, key.join("weight"))?;
        Problem::unless_within(key.join("integrity"), settings.integrity, 0.0..=1.0)?;
        Problem::unless_within(key.join("depth"), settings.depth, 0..=32)?;
        Problem::unless_within(key.join("pieces"), settings.pieces, 1..=512)?;
        Problem::unless_within(key.join("reach"), settings.reach, 0..=128)?;
        Problem::unless_within(key.join("vertical_reach"), settings.vertical_reach, 0..=128)?;
        Problem::unless_within(key.join("y").join(0), settings.y[0], -4096..=4096)?;
        Problem::unless_within(key.join("y").join(1), settings.y[1], settings.y[0]..=4096)?;
        let (common, from) = (context.common, &settings.y_from);
        let references = || {
            ["ground", "water", "zero"].into_iter().chain(
                common.parameters.keys().chain(common.definitions.keys()).map(String::as_str),
            )
        };
        if !references().any(|name| name == from) {
            return Err(Problem::unknown(key.join("y_from"), "height", from, references()));
        }
        let start = index_of(tables.parts.pools, "pool", &settings.start, &key.join("start"))?;
        Problem::unless_within(key.join("grading"), settings.grading.unwrap_or(0), 0..=16)?;
        let piece = |id: &str, key: &KeyPath| index_of(tables.parts.pieces, "piece", id, key);
        let weights = BTreeMap::from_iter(weights(&settings.weights, &key.join("weights"), piece)?);
        let pieces = check_reach(settings, start, table, &weights, &key)?;
        if pieces.iter().all(|&piece| settings.grading_of(&table.pieces[piece]).is_none()) {
            context.ignores(
                &key,
                &["grading"],
                "none of its pieces has the `fit` `ground` or `drape`, and is dry",
            );
        }
        let find =
            |name: &String, from: &String| context.blocks.find(name, &key.join("swap").join(from));
        let swap: BTreeMap<_, _> = settings
            .swap
            .iter()
            .map(|(from, to)| Ok((find(from, from)?, find(to, from)?)))
            .collect::<Result<_, Problem>>()?;
        if settings.depth == 0 {
            context.ignores(&key, &["pieces"], "the `depth` is 0");
        }
        if settings.rotate || settings.mirror || settings.depth > 0 {
            let mut is_used = vec![false; table.paints.len()];
            let cells = pieces.iter().flat_map(|&piece| &table.pieces[piece].cells);
            cells.for_each(|&(_, paint)| is_used[paint] = true);
            let paints = table.paints.iter().zip(is_used).filter(|&(_, is_used)| is_used);
            let blocks = paints.flat_map(|(paint, _)| &paint.blocks);
            let blocks = blocks.map(|(block, _)| *swap.get(block).unwrap_or(block));
            context.idle.extend(blocks.filter_map(|block| context.blocks.cannot_turn(block)));
        }
        Ok(Self {
            id: id.to_owned(),
            settings: settings.clone(),
            when: context.condition(&settings.when, &key.join("when"))?,
            start,
            has_doors: pieces.iter().any(|&piece| table.pieces[piece].has_door),
            swap,
            weights,
        })
    }

    /// The pieces of a pool, with the weights that they have in this structure.
    pub fn weighed(&self, choices: &Weighted<usize>) -> Vec<f64> {
        choices.iter().map(|(piece, weight)| *self.weights.get(piece).unwrap_or(weight)).collect()
    }
}

impl StructureSettings {
    /// How far from a piece the ground is fitted to it, if it is.
    pub(crate) fn grading_of(&self, piece: &Piece) -> Option<u32> {
        self.grading.filter(|_| piece.fit != Fit::Joint && !piece.wet)
    }
}

/// A first piece is centered on the anchor, and must fit there. Any other must fit somewhere.
/// Returns the pieces that the structure may have.
fn check_reach(
    settings: &StructureSettings,
    start: usize,
    table: &PieceTable,
    weights: &BTreeMap<usize, f64>,
    key: &KeyPath,
) -> Result<Vec<usize>, Problem> {
    if !table.pools[start]
        .pieces
        .iter()
        .any(|(piece, weight)| *weights.get(piece).unwrap_or(weight) > 0.0)
    {
        return Err(Problem::new(key.join("start"), "this pool has no piece to begin with")
            .help("give it one under `pieces`"));
    }
    let members = |pool: usize| {
        let listed = table.pools[pool].pieces.iter().chain(&table.pools[pool].ends);
        listed.map(|&(piece, _)| piece).filter(|piece| weights.get(piece) != Some(&0.0))
    };
    let (mut open, mut seen) = (vec![start], BTreeSet::from([start]));
    while let Some(pool) = open.pop() {
        for piece in members(pool) {
            let piece = &table.pieces[piece];
            let [width, height, depth] = piece.size;
            let tall =
                if pool == start { piece.floor.max(height - 1 - piece.floor) } else { height / 2 };
            let needs = [
                (
                    "reach",
                    settings.reach,
                    width.max(depth) / 2 + settings.grading_of(piece).unwrap_or(0) as i32,
                ),
                ("vertical_reach", settings.vertical_reach, tall),
            ];
            if let Some((name, has, needed)) =
                needs.into_iter().find(|&(_, has, needed)| needed as u32 > has)
            {
                let message = format!("the piece `{}` outgrows the `{name}` of {has}", piece.id);
                return Err(
                    Problem::new(key.join(name), message).help(format!("make it {needed} or more"))
                );
            }
            open.extend(
                piece
                    .joints
                    .iter()
                    .filter_map(|joint| joint.pool)
                    .filter(|&pool| seen.insert(pool)),
            );
        }
    }
    Ok(seen.into_iter().flat_map(members).collect())
}
