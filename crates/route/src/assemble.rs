//! The last stages, and the map.

use mapwright_core::{Rng, Stream};
use mapwright_map::{Cell, Color, Entry, Fields, Graph, Layer, Link, Map, Marker, Space};

use crate::Settings;
use crate::chain::{Chain, Node};
use crate::lattice::Lattice;
use crate::plan::{Act, Plan};
use crate::recipe::MOST_COLUMNS;
use crate::rooms::Rooms;
use crate::sets::TypeId;

/// The start and the final node stand off far enough that the outermost link of their fans has
/// this slope, and so passes clear of the next room.
const FAN_SLOPE: f64 = 0.6;
/// They are drawn larger than rooms, so they stand at least this many rows off.
const LEAST_FAN_HEIGHT: f64 = 1.3;

/// A seed for each node. It depends on the node's place alone, and no two places share one.
pub fn node_seeds(chain: &Chain, rng: &mut Rng) -> Vec<i32> {
    /// 31 bits fit every engine's integers.
    const MASK: u32 = u32::MAX >> 1;
    /// Odd, so that multiplying by it permutes the 31-bit numbers, as each other step does.
    const MULTIPLIER: u32 = 0x2c1b_3c6d;
    let keys = [(); 3].map(|()| rng.bits() as u32);
    let permute = |place: u32| {
        keys.iter().fold(place, |bits, key| {
            let bits = (bits ^ key).wrapping_mul(MULTIPLIER) & MASK;
            bits ^ bits >> 15
        })
    };
    chain
        .nodes
        .iter()
        .map(|node| permute(node.row * MOST_COLUMNS + u32::from(node.column)) as i32)
        .collect()
}

/// Where each node is drawn, in columns and rows from the top left.
pub fn positions(plan: &Plan, chain: &Chain, rng: &mut Rng) -> Vec<Vec<f64>> {
    let top = chain.nodes.last().map_or(0, |node| node.row);
    // An end stands over the middle of its act, and so far off.
    let [(start, start_gap), (end, gap)] = [0, plan.acts.len() - 1].map(|act| {
        let act = &plan.acts[act];
        let half = f64::from(act.width - 1) / 2.0;
        (f64::from(act.middle()) + half.fract(), (FAN_SLOPE * half).max(LEAST_FAN_HEIGHT) - 1.0)
    });
    let is_in_wide_fan = |node: &Node| {
        let act = &plan.acts[node.act];
        let (opens, closes) = (node.act > 0, node.act + 1 < plan.acts.len());
        (opens && node.row_in_act == 1 || closes && node.row_in_act == act.height)
            && act.rows[node.row_in_act as usize].span.count() > 3
    };
    let place = |node: &Node| {
        let (x, y) = (f64::from(node.column), f64::from(top - node.row));
        let [across, down] = in_disc(rng.stream().at(node.row).at(node.column))
            .map(|part| part * plan.settings.jitter);
        match node.row {
            0 => [start, y + start_gap],
            row if row == top => [end, y - gap],
            _ if node.row_in_act > plan.acts[node.act].height => [x, y],
            // A fan's links can be nearly level, and would cut a room that dipped toward them.
            row if row == 1 || row + 1 == top || is_in_wide_fan(node) => [x + across, y],
            _ => [x + across, y + down],
        }
    };
    let tidy =
        |[x, y]: [f64; 2]| [x, y + gap].map(|at| ((at + 0.5) * 1000.0).round() / 1000.0).to_vec();
    chain.nodes.iter().map(place).map(tidy).collect()
}

/// A point of the unit disc: one of the square around it, drawn in if it lies outside.
fn in_disc(stream: Stream) -> [f64; 2] {
    let [x, y] = [0, 1].map(|axis| stream.at(axis).unit() * 2.0 - 1.0);
    let length = (x * x + y * y).sqrt().max(1.0);
    [x / length, y / length]
}

pub fn type_legend(settings: &Settings) -> Vec<Entry> {
    let entries = settings.ordered_types().into_iter().map(|(id, kind)| {
        let mut entry = Entry { color: kind.color, ..Entry::new(id) }.data(&kind.data);
        let scores: Fields =
            kind.scores.iter().map(|(name, &score)| (name.clone(), score.into())).collect();
        let extras = [
            ("icon", kind.icon.map(|icon| serde_json::json!(icon))),
            ("image", kind.image.as_ref().map(|image| serde_json::json!(image))),
            ("symbol", kind.symbol.as_deref().map(Into::into)),
            ("scores", (!scores.is_empty()).then(|| scores.into())),
        ];
        entry
            .fields
            .extend(extras.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))));
        entry
    });
    entries.collect()
}

pub fn map(
    plan: &Plan,
    chain: &Chain,
    encounters: &[u16],
    seeds: Vec<i32>,
    positions: Vec<Vec<f64>>,
) -> Map {
    let mut map = Map::new(space(chain, positions));
    let nodes = || chain.nodes.iter();
    map.add_layer("type", Layer::named(plan.types.clone(), nodes().map(|node| node.kind.0)));
    map.add_layer("row", Layer::whole(nodes().map(|node| node.row as i32)));
    map.add_layer("column", Layer::whole(nodes().map(|node| node.column)));
    map.add_layer("seed", Layer::whole(seeds));
    if !plan.decks.is_empty() {
        map.add_layer(
            "encounter",
            Layer::named(plan.encounters.clone(), encounters.iter().copied()),
        );
    }
    if !plan.settings.acts.is_empty() {
        let legend =
            plan.acts.iter().map(|act| Entry::new(&act.id).data(&plan.settings.acts[&act.id].data));
        map.add_layer("act", Layer::named(legend.collect(), nodes().map(|node| node.act as i32)));
    }
    if chain.raised.iter().any(|raised| !raised.is_empty()) {
        let named =
            |&(kind, least): &(TypeId, u32)| (plan.types[kind.index()].name.clone(), least.into());
        let acts = chain.raised.iter().map(|raised| raised.iter().map(named).collect::<Fields>());
        map.fields.insert("raised_counts".to_owned(), acts.collect());
    }
    map.markers = vec![
        Marker::new("start", Cell(0)),
        Marker::new("final", Cell(chain.nodes.len() as u32 - 1)),
    ];
    map.links = chain.links.iter().map(|&(from, to)| Link::new("path", from, to)).collect();
    map
}

fn space(chain: &Chain, positions: Vec<Vec<f64>>) -> Space {
    let mut neighbours = vec![Vec::new(); chain.nodes.len()];
    for &(from, to) in &chain.links {
        neighbours[from.index()].push(to);
        neighbours[to.index()].push(from);
    }
    Space::Graph(Graph { positions, neighbours, fields: Fields::new() })
}

/// An act's paths, for people who step through generation.
pub fn paths_snapshot(act: &Act, lattice: &Lattice) -> Map {
    let types = vec![Some(TypeId(0)); lattice.size()];
    let rooms = Rooms { lattice: lattice.clone(), types, raised: Vec::new() };
    rooms_snapshot(act, &rooms, vec![Entry::new("node").color(Color::WHITE)])
}

/// An act's rooms, each at its very place.
pub fn rooms_snapshot(act: &Act, rooms: &Rooms, legend: Vec<Entry>) -> Map {
    let mut chain = Chain::default();
    chain.append(act, rooms);
    let place = |node: &Node| vec![node.column.into(), (act.height + 1 - node.row).into()];
    let types = Layer::named(legend, chain.nodes.iter().map(|node| node.kind.0));
    Map::snapshot(space(&chain, chain.nodes.iter().map(place).collect()), types)
}
