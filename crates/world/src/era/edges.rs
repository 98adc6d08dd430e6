//! Stored land that no generator gives: that of a revision which has been corrected, or of a recipe
//! that was replaced without blending. Its outermost columns say how far it lies off.

use std::collections::BTreeSet;

use super::mix::surface;
use crate::model::{Bounds, COLUMNS, Chunk, Edge, Frontier, SIDE, Sounding, chunk_of};
use crate::world::World;

/// A chunk whose edges lie farther away than this counts as one point.
const NEAR: i64 = 3 * SIDE as i64;
/// Stored water that the generator lacks goes on for this many blocks.
const POOL: f64 = 8.0;

impl Frontier {
    /// The frontier of some stored chunks, unless their outside is what a world makes. `suspect`
    /// gives a chunk if it may not be.
    pub fn of_edges(
        world: &World,
        stored: &BTreeSet<[i32; 2]>,
        mut suspect: impl FnMut([i32; 2]) -> Option<Chunk>,
    ) -> Option<Self> {
        let mut frontier = Self::new(stored, world.plan().blend, world.wrap());
        let edges = |&position: &[i32; 2]| {
            let both = suspect(world.wrap().home_of_chunk(position))
                .map(|it| [it, world.chunk(position[0], position[1])]);
            let edge = |(column, at): (usize, [i64; 2])| {
                let of =
                    |it: &Chunk| Sounding { ground: it.ground[column], water: it.water[column] };
                let same = [Sounding { ground: 0, water: 0 }; 2];
                let [stored, made] = both.as_ref().map_or(same, |both| both.each_ref().map(of));
                Edge { at, stored, made }
            };
            let is_outside = |&(_, [x, z]): &(usize, [i64; 2])| {
                let beside = [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]];
                beside
                    .iter()
                    .any(|&[x, z]| !stored.contains(&world.wrap().home_of_chunk(chunk_of(x, z).0)))
            };
            (0..COLUMNS)
                .zip(Bounds::of_chunk(position).columns())
                .filter(is_outside)
                .map(edge)
                .collect()
        };
        frontier.edges = frontier.rim.iter().map(edges).collect();
        let differs = frontier.edges.iter().flatten().any(|edge| edge.stored != edge.made);
        Some(frontier).filter(|it| differs && it.distance > 0)
    }
}

/// The edges near one tile, by chunk, each with the mean of how far they lie off.
pub(super) struct Edges<'a> {
    chunks: Vec<(&'a [Edge], f64)>,
    reach: f64,
    sea: Option<i32>,
}

impl<'a> Edges<'a> {
    pub fn near(frontier: &'a Frontier, bounds: Bounds, sea: Option<i32>) -> Self {
        let home = |edges: &Vec<Edge>| edges.first().map(|it| chunk_of(it.at[0], it.at[1]).0);
        let chunks = frontier.rim_near(bounds).filter_map(|chunk| {
            let edges =
                &frontier.edges[frontier.edges.binary_search_by_key(&Some(chunk), home).ok()?];
            let sum: f64 = edges.iter().map(|edge| offset(edge, sea)).sum();
            Some((edges.as_slice(), sum / edges.len() as f64))
        });
        Self { chunks: chunks.collect(), reach: f64::from(frontier.distance) + SIDE as f64, sea }
    }

    /// What the stored land would be at a column, where the generator makes this.
    pub fn land(&self, column: [i64; 2], made: Sounding) -> Sounding {
        let away = |edge: &Edge| Bounds::of_column(edge.at).away(column);
        let (mut sum, mut weights, mut nearest) = (0.0, 0.0, None::<&Edge>);
        let mut add = |square: i64, offset: f64, count: usize| {
            let nearness =
                (1.0 / (square as f64 + 0.01) - 1.0 / (self.reach * self.reach)).max(0.0);
            let weight = nearness * nearness * count as f64;
            (sum, weights) = (sum + weight * offset, weights + weight);
        };
        for &(edges, mean) in &self.chunks {
            match away(&edges[edges.len() / 2]) {
                square if square > NEAR * NEAR => add(square, mean, edges.len()),
                _ => {
                    edges.iter().for_each(|edge| add(away(edge), offset(edge, self.sea), 1));
                    nearest = edges.iter().chain(nearest).min_by_key(|edge| away(edge));
                }
            }
        }
        let offset = if weights > 0.0 { sum / weights } else { 0.0 };
        let changed = nearest.filter(|edge| edge.stored != edge.made);
        if let Some(edge @ Edge { stored, .. }) =
            changed.filter(|it| Some(it.stored.water) != self.sea)
        {
            let depth =
                f64::from(stored.water - stored.ground) * (1.0 - (away(edge) as f64).sqrt() / POOL);
            if depth >= 0.5 {
                return Sounding {
                    ground: stored.water - depth.round() as i32,
                    water: stored.water,
                };
            }
        }
        if offset.abs() < 0.5 && changed.is_none() {
            return made;
        }
        let ground = (surface(made, self.sea) + offset).round() as i32;
        Sounding { ground, water: self.sea.map_or(ground, |sea| sea.max(ground)) }
    }
}

fn offset(edge: &Edge, sea: Option<i32>) -> f64 {
    surface(edge.stored, sea) - surface(edge.made, sea)
}
