//! The recipe's gateways, read and checked.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::piece::GatewayPiece;
use crate::compile::{Condition, Context, When};
use crate::layers::pieces::PieceTable;
use crate::model::{Bounds, check_id};

/// An end looks at the ends of every earlier gateway around it.
const MOST_GATEWAYS: usize = 16;

/// Pairs of places in two dimensions that lead to each other. An end needs dry ground under its
/// piece and one block around it, which rises by no more than the piece's `max_rise` and has
/// nothing but plants on it. If either end finds no such place, neither is built.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Gateway")]
pub struct GatewaySettings {
    /// Its two ends, by dimension.
    pub ends: BTreeMap<String, EndSettings>,
    /// The share of the squares in which a pair is tried.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Anything of your own. It reaches the markers of both ends unchanged.
    pub data: Data,
}

impl Default for GatewaySettings {
    fn default() -> Self {
        Self { ends: BTreeMap::new(), chance: 1.0, data: Data::new() }
    }
}

/// Where a gateway stands in one dimension, and what it looks like there.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "GatewayEnd")]
pub struct EndSettings {
    /// One of this dimension's `pieces`. Travelers arrive on the middle of its lowest layer. That
    /// layer must be solid, with two open blocks above its middle. The piece is at most 32 blocks a
    /// side, and has no fluid, `integrity`, `replaces` or `loot`.
    pub piece: String,
    /// The side in blocks of the squares that each hold at most one. Each square is paired with
    /// the one of the same column and row at the other end, so a smaller spacing is a shortcut.
    #[schemars(range(min = 16, max = 1_048_576))]
    pub spacing: u32,
    /// How far from its square's anchor a safe place is sought, along x and along z.
    #[schemars(range(max = 64))]
    pub search: u32,
    /// What must hold at the ground of its middle.
    pub when: When,
}

impl Default for EndSettings {
    fn default() -> Self {
        Self { piece: String::new(), spacing: 512, search: 24, when: When::default() }
    }
}

/// One dimension's end of a gateway.
#[derive(Debug)]
pub(crate) struct End {
    pub id: String,
    /// The dimension of the other end.
    pub partner: String,
    pub chance: f64,
    pub data: Data,
    pub spacing: u32,
    pub search: u32,
    pub when: Condition,
    pub(super) piece: GatewayPiece,
}

/// Checks what no single dimension can.
pub(crate) fn validate(
    gateways: &BTreeMap<String, GatewaySettings>,
    dimensions: &[&str],
) -> Result<(), Problem> {
    if gateways.len() > MOST_GATEWAYS {
        let message = format!("there are more than {MOST_GATEWAYS} gateways");
        return Err(Problem::new(key!["gateways"], message).help("remove some"));
    }
    for (id, gateway) in gateways {
        let (key, names) = (key!["gateways", id], || dimensions.iter().copied());
        check_id(id, &key)?;
        Problem::unless_within(key.join("chance"), gateway.chance, 0.0..=1.0)?;
        if let Some(name) = gateway.ends.keys().find(|&name| names().all(|known| known != name)) {
            let mut problem =
                Problem::unknown(key.join("ends").join(name), "dimension", name, names());
            problem.help = problem.help.map(|help| format!("{help}\n{}", how_to_drop(id)));
            return Err(problem);
        }
        if gateway.ends.len() != 2 {
            let message = format!("a gateway has two ends, and this has {}", gateway.ends.len());
            let help = "give `ends` a table for each of two dimensions";
            return Err(Problem::new(key.join("ends"), message).help(help));
        }
    }
    Ok(())
}

fn how_to_drop(id: &str) -> String {
    format!("to do without this gateway, add `remove = ['{}']`", key!["gateways", id])
}

impl End {
    /// The ends that lie in one dimension, by id.
    pub fn all_in(
        dimension: &str,
        gateways: &BTreeMap<String, GatewaySettings>,
        table: &PieceTable,
        context: &mut Context,
    ) -> Result<Vec<Self>, Problem> {
        let mut ends = Vec::new();
        for (id, GatewaySettings { ends: both, chance, data }) in gateways {
            let partner = both.keys().find(|&name| name != dimension);
            let Some((own, partner)) = both.get(dimension).zip(partner) else { continue };
            let key = key!["gateways", id, "ends", dimension];
            let pieces = || table.pieces.iter().map(|piece| &piece.id);
            let Some(piece) = pieces().position(|id| *id == own.piece) else {
                let message = format!("the dimension `{dimension}` has no piece `{}`", own.piece);
                let nearest = mapwright_core::suggest(&own.piece, pieces());
                let help = format!("{nearest}\n{}", how_to_drop(id));
                return Err(Problem::new(key.join("piece"), message).help(help));
            };
            Problem::unless_within(key.join("search"), own.search, 0..=64)?;
            let end = Self {
                id: id.clone(),
                partner: partner.clone(),
                chance: *chance,
                data: data.clone(),
                spacing: own.spacing,
                search: own.search,
                when: context.condition(&own.when, &key.join("when"))?,
                piece: GatewayPiece::new(piece, table, context)?,
            };
            let least = (2 * end.reach() + 1).max(16);
            Problem::unless_within(key.join("spacing"), own.spacing, least..=1 << 20)?;
            ends.push(end);
        }
        Ok(ends)
    }

    /// How far from its anchor the piece, or the rim of columns around it, may lie.
    pub fn reach(&self) -> u32 {
        self.search + self.piece.reach() + 1
    }

    /// The columns and rows of the squares that a box overlaps, row by row.
    pub(super) fn squares(&self, area: Bounds) -> impl Iterator<Item = [i64; 2]> + use<> {
        let [first, last] = [area.low, area.high]
            .map(|[x, _, z]| [x, z].map(|along| along.div_euclid(self.spacing.into())));
        (first[1]..=last[1]).flat_map(move |z| (first[0]..=last[0]).map(move |x| [x, z]))
    }
}
