//! One spawn on one map.

use std::collections::BTreeSet;

use mapwright_core::{CancelToken, Cancelable, Failure, Rng, Unkept, key};
use mapwright_map::{Cell, Marker};

use super::{Spawn, SpawnEntry, Walk};
use crate::{BiomeId, BiomeNames};

/// A line of the spawn's table.
struct Line<'a> {
    name: &'a str,
    entry: &'a SpawnEntry,
    /// For each biome, whether the line suits it.
    in_biome: Vec<bool>,
}

/// What was drawn for a lone marker, or for all of a pack.
struct Creature<'a> {
    line: Option<&'a Line<'a>>,
    level: Option<u32>,
}

pub(super) struct Scatter<'a> {
    id: &'a str,
    spawn: &'a Spawn,
    walk: &'a Walk,
    biomes: &'a [BiomeId],
    /// For each biome, whether the spawn lies in it.
    in_biome: Vec<bool>,
    table: Vec<Line<'a>>,
    longest: f64,
}

impl<'a> Scatter<'a> {
    pub fn new(
        id: &'a str,
        spawn: &'a Spawn,
        walk: &'a Walk,
        biomes: &'a [BiomeId],
        names: &BiomeNames,
    ) -> Self {
        let line = |(name, entry): (&'a String, &'a SpawnEntry)| Line {
            name,
            entry,
            in_biome: names.selection(&entry.biomes),
        };
        let (in_biome, table) =
            (names.selection(&spawn.biomes), spawn.table.iter().map(line).collect());
        let longest = walk.order.last().map_or(1, |cell| walk.steps[cell.index()].max(1)).into();
        Self { id, spawn, walk, biomes, in_biome, table, longest }
    }

    pub fn run(
        &self,
        taken: &mut [bool],
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Vec<Marker>, Failure> {
        let in_biome = |cell: &Cell| self.in_biome[self.biomes[cell.index()].index()];
        let mut cells =
            Vec::from_iter(self.walk.order.iter().copied().until_canceled(cancel).filter(in_biome));
        let wanted =
            (self.spawn.density * cells.len() as f64).round() as usize + self.spawn.count as usize;
        let (mut markers, mut packs, mut too_near) = (Vec::new(), 0u32, vec![false; taken.len()]);
        for () in std::iter::repeat(()).until_canceled(cancel) {
            if markers.len() >= wanted {
                break;
            }
            if cells.is_empty() {
                return Err(self.no_room(markers.len(), wanted).into());
            }
            let first = cells.swap_remove(rng.below(cells.len() as u32) as usize);
            let is_free =
                |cell: Cell| !taken[cell.index()] && !too_near[cell.index()] && self.suits(cell);
            let Some(creature) = is_free(first).then(|| self.draw(first, rng)).flatten() else {
                continue;
            };
            let pack = creature.line.and_then(|line| line.entry.pack).or(self.spawn.pack);
            let mut members = vec![first];
            if let Some([least, most]) = pack.map(|pack| pack.map(|size| size as usize)) {
                let size = least + rng.below((most - least + 1) as u32) as usize;
                let size = size.min(wanted - markers.len()).max(least);
                let is_at_home =
                    |cell| creature.line.is_none_or(|line| self.line_suits(line, cell));
                members.extend(self.beside(
                    first,
                    size - 1,
                    |it| is_free(it) && is_at_home(it),
                    rng,
                ));
                if members.len() < least {
                    continue;
                }
                packs += 1;
            }
            for cell in members {
                taken[cell.index()] = true;
                self.keep_away(cell, &mut too_near);
                markers.push(self.marker(cell, &creature, pack.map(|_| packs)));
            }
        }
        cancel.check()?;
        markers.sort_by_cached_key(|marker| marker.cell);
        Ok(markers)
    }

    fn is_at_depth(&self, cell: Cell, [least, most]: [f64; 2]) -> bool {
        (least..=most).contains(&(f64::from(self.walk.steps[cell.index()]) / self.longest))
    }

    fn suits(&self, cell: Cell) -> bool {
        let Spawn { min_distance, max_distance, depth, .. } = *self.spawn;
        (min_distance..=max_distance.unwrap_or(u32::MAX)).contains(&self.walk.steps[cell.index()])
            && self.in_biome[self.biomes[cell.index()].index()]
            && self.is_at_depth(cell, depth)
    }

    fn line_suits(&self, line: &Line, cell: Cell) -> bool {
        line.in_biome[self.biomes[cell.index()].index()] && self.is_at_depth(cell, line.entry.depth)
    }

    /// Nothing, if there is a table and none of its lines suits the cell.
    fn draw(&self, cell: Cell, rng: &mut Rng) -> Option<Creature<'_>> {
        let weight =
            |line: &Line| if self.line_suits(line, cell) { line.entry.weight } else { 0.0 };
        let line = match self.table.is_empty() {
            true => None,
            false => Some(&self.table[rng.weighted(self.table.iter().map(weight))?]),
        };
        let level = self.spawn.levels.map(|[lowest, highest]| {
            // By rank and not by depth, so that each level has a like part of the floor.
            let Walk { order, steps, .. } = self.walk;
            let nearer = order.partition_point(|other| steps[other.index()] < steps[cell.index()]);
            let rank = nearer as f64 / order.len() as f64;
            let along = rank + (rng.unit() - rank) * self.spawn.level_spread;
            (lowest + (along * f64::from(highest - lowest + 1)) as u32).min(highest)
        });
        Some(Creature { line, level })
    }

    /// Up to `count` free cells within the pack's radius, drawn from the nearest.
    fn beside(
        &self,
        first: Cell,
        count: usize,
        is_free: impl Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        let (mut seen, mut ring, mut free) = (BTreeSet::from([first]), vec![first], Vec::new());
        for _ in 0..self.spawn.pack_radius() {
            if free.len() >= 3 * count {
                break;
            }
            let sides = ring.iter().flat_map(|cell| self.walk.size.sides(cell.index()));
            let floor = sides.filter(|&side| self.walk.steps[side] > 0).map(|it| Cell(it as u32));
            ring = floor.filter(|&cell| seen.insert(cell)).collect();
            free.extend(ring.iter().filter(|&&cell| is_free(cell)));
        }
        rng.shuffle(&mut free);
        free.truncate(count);
        free
    }

    fn keep_away(&self, cell: Cell, too_near: &mut [bool]) {
        let Some(spacing) = self.spawn.spacing.map(|spacing| spacing as i32) else { return };
        let (size, (x, y)) = (self.walk.size, self.walk.size.point(cell.index()));
        for row in (y + 1 - spacing).max(0)..(y + spacing).min(size.height as i32) {
            let half = (spacing.pow(2) - 1 - (row - y).pow(2)).isqrt();
            let [first, last] = [x - half, x + half]
                .map(|it| size.index((it.clamp(0, size.width as i32 - 1), row)));
            too_near[first..=last].fill(true);
        }
    }

    fn marker(&self, cell: Cell, creature: &Creature, pack: Option<u32>) -> Marker {
        let mut marker = Marker::new(self.id, cell).with("steps", self.walk.steps[cell.index()]);
        let mut data = self.spawn.data.clone();
        if let Some(line) = creature.line {
            marker = marker.with("name", line.name);
            data.extend(line.entry.data.clone());
        }
        for (field, value) in [("level", creature.level), ("pack", pack)] {
            marker = value.into_iter().fold(marker, |marker, value| marker.with(field, value));
        }
        marker.data(&data)
    }

    fn no_room(&self, placed: usize, wanted: usize) -> Unkept {
        let (id, spawn) = (self.id, self.spawn);
        let reason = format!(
            "`{id}` needs {wanted} cells, but only {placed} free ones suit its biomes, distances and table"
        );
        let keys = ["density", "count", "biomes", "min_distance", "max_distance", "depth"];
        let apart = [spawn.spacing.map(|_| "spacing"), spawn.pack.map(|_| "pack")];
        let help = match spawn.spacing {
            Some(_) => "ask for fewer, lower `spacing`, or allow more biomes or distances",
            None => "ask for fewer, or allow more biomes or distances",
        };
        let keys = keys.into_iter().chain(apart.into_iter().flatten());
        Unkept::new("spawns", reason).settings(keys.map(|name| key!["spawns", id, name])).help(help)
    }
}
