//! The map of a save: the generator's, with the stored chunks that differ from it laid on top.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use mapwright_map::{Cell, Cells, Entry, Link, Map, Marker, Volume};
use mapwright_world::era::Era;
use mapwright_world::{Chunk, SIDE, chunk_of};

use crate::pregenerate::chunks_between;
use crate::{Error, SavedWorld};

impl SavedWorld<'_> {
    /// Lays edits and the chunks of earlier recipes on its generator's map. Says if there were any.
    pub fn overlay(&self, map: &mut Map) -> Result<bool, Error> {
        let mut overlay = Overlay::on(map, self);
        let [xs, zs] = [0, 1].map(|axis| chunks_between(overlay.origin[axis], overlay.last(axis)));
        let mut is_changed = self.lay_blended(&mut overlay, [&xs, &zs]);
        for (position, differs) in self.differing([xs, zs])? {
            let is_other = |chunk: &Chunk| {
                let made = self.dimension.generate(position);
                (&made.blocks, &made.markers) != (&chunk.blocks, &chunk.markers)
            };
            if let Some(chunk) = self.load(position)?.filter(|chunk| differs || is_other(chunk)) {
                overlay.lay(&chunk);
                is_changed = true;
            }
        }
        overlay.cut_links(&self.dimension.era);
        overlay.finish();
        Ok(is_changed)
    }

    /// Lays on it the band in which new land blends into older. Says if it has any.
    fn lay_blended(&self, overlay: &mut Overlay, [xs, zs]: [&RangeInclusive<i32>; 2]) -> bool {
        let (era, mut is_changed) = (&self.dimension.era, false);
        if overlay.map.volume.is_some() {
            let all = zs.clone().flat_map(|z| xs.clone().map(move |x| [x, z]));
            let band = all.filter(|&position| era.blends(position) && !era.inherits(position));
            return band.map(|position| overlay.lay(&era.chunk(position))).count() > 0;
        }
        let ([width, depth], origin, scale) = (overlay.size, overlay.origin, overlay.scale);
        for first in
            (0..depth).step_by(SIDE).flat_map(|z| (0..width).step_by(SIDE).map(move |x| [x, z]))
        {
            let corner = [0, 1].map(|axis| origin[axis] + i64::from(first[axis]) * scale);
            for (index, cell) in
                (0..).zip(era.blended_cells(corner, scale as u32).into_iter().flatten())
            {
                let [x, z] = [first[0] + index % SIDE as u32, first[1] + index / SIDE as u32];
                if x < width && z < depth {
                    let ids = [cell.surface.0, cell.biome.0, cell.terrain.0];
                    overlay.set((z * width + x) as usize, ids, [cell.ground, cell.water]);
                    is_changed = true;
                }
            }
        }
        is_changed
    }
}

struct Overlay<'a> {
    map: &'a mut Map,
    origin: [i64; 2],
    size: [u32; 2],
    scale: i64,
    /// The y from which columns are seen.
    view_height: i32,
    /// For each of the save's ids, its index in the map's legend, once it has one.
    legends: [(&'a [Entry], Vec<Option<i32>>); 3],
    /// The volume's blocks one by one, from the first chunk that is laid on.
    blocks: Option<Vec<u16>>,
}

/// The layers with legends, in the order of [`Overlay::legends`]. The volume shares the first's.
const NAMED: [&str; 3] = ["top", "biome", "terrain"];

impl<'a> Overlay<'a> {
    fn on(map: &'a mut Map, world: &SavedWorld<'a>) -> Self {
        let grid = map.grid().expect("a world's map is a grid");
        let (origin, size, scale) =
            (grid.origin.unwrap_or_default(), [grid.width, grid.height], grid.scale.unwrap_or(1));
        let saved = &world.dimension.legends;
        let legends = [&saved.blocks, &saved.biomes, &saved.terrains]
            .map(|entries| (&entries[..], vec![None; entries.len()]));
        let view_height = world.dimension.world.view_height();
        Self { map, origin, size, scale: scale.into(), view_height, legends, blocks: None }
    }

    /// The x or z of the last cell.
    fn last(&self, axis: usize) -> i64 {
        self.origin[axis] + i64::from(self.size[axis] - 1) * self.scale
    }

    /// The cell that covers a column.
    fn cell_at(&self, x: i64, z: i64) -> Option<usize> {
        let index = |axis: usize, along: i64| {
            let index = (along - self.origin[axis]).div_euclid(self.scale);
            (0..self.size[axis].into()).contains(&index).then_some(index as usize)
        };
        Some(index(1, z)? * self.size[0] as usize + index(0, x)?)
    }

    fn lay(&mut self, chunk: &Chunk) {
        let [left, top] = chunk.position.map(|along| i64::from(along) * SIDE as i64);
        for column in 0..SIDE * SIDE {
            let (x, z) = (left + (column % SIDE) as i64, top + (column / SIDE) as i64);
            let is_shown =
                (x - self.origin[0]) % self.scale == 0 && (z - self.origin[1]) % self.scale == 0;
            if let Some(cell) = self.cell_at(x, z).filter(|_| is_shown) {
                self.lay_column(chunk, column, cell);
            }
        }
        let is_in_chunk = |marker: &Marker| {
            let along = |axis: usize| {
                marker.fields.get("at")?.get(axis)?.as_i64().map(|at| at.div_euclid(SIDE as i64))
            };
            [along(0), along(2)] == chunk.position.map(|along| Some(along.into()))
        };
        self.map.markers.retain(|marker| !is_in_chunk(marker));
        for marker in &chunk.markers {
            let Some(cell) = self.cell_at(marker.at[0], marker.at[2]) else { continue };
            let placed = Marker {
                kind: marker.kind.clone(),
                cell: Cell(cell as u32),
                fields: marker.fields.clone(),
            };
            self.map.markers.push(placed.with("at", marker.at.to_vec()));
        }
    }

    fn lay_column(&mut self, chunk: &Chunk, column: usize, cell: usize) {
        let heights = chunk.blocks.heights();
        let blocks = Vec::from_iter(
            heights.clone().filter_map(|y| chunk.blocks.get(column, y)).map(|block| block.0),
        );
        let is_seen =
            |&&block: &&u16| self.legends[0].0[usize::from(block)].text("class") != Some("air");
        let in_view = &blocks[..=self.view_height.abs_diff(*heights.start()) as usize];
        let top = *in_view.iter().rfind(is_seen).unwrap_or(&blocks[0]);
        let biome =
            chunk.biomes.get(column, chunk.ground[column].clamp(*heights.start(), *heights.end()));
        let ids = [top, biome.map_or(0, |biome| biome.0), chunk.terrains[column].0];
        self.set(cell, ids, [chunk.ground[column], chunk.water[column]]);
        let Some(volume) = &self.map.volume else { return };
        let mut all = self.blocks.take().unwrap_or_else(|| volume.expand(|block| block as u16));
        for (place, block) in all[cell..].iter_mut().step_by(self.map.space.count()).zip(blocks) {
            *place = self.index(0, block) as u16;
        }
        self.blocks = Some(all);
    }

    /// Gives a cell its top block, biome and terrain, in the save's ids, and its heights.
    fn set(&mut self, cell: usize, ids: [u16; 3], [ground, water]: [i32; 2]) {
        let named = [0, 1, 2].map(|kind| (NAMED[kind], self.index(kind, ids[kind])));
        for (name, value) in named.into_iter().chain([("ground", ground), ("water", water)]) {
            if let Some(Cells::Whole(cells)) =
                self.map.layers.get_mut(name).map(|layer| &mut layer.cells)
            {
                cells[cell] = value;
            }
        }
    }

    /// The index in the map's legend of one of the save's ids. One that it lacks is added.
    fn index(&mut self, kind: usize, id: u16) -> i32 {
        let (entries, known) = &mut self.legends[kind];
        *known[usize::from(id)].get_or_insert_with(|| {
            let layer =
                self.map.layers.get_mut(NAMED[kind]).expect("every world's map has this layer");
            let (legend, entry) = (layer.legend.get_or_insert_default(), &entries[usize::from(id)]);
            let found = legend.iter().position(|other| other.name == entry.name);
            found.unwrap_or_else(|| {
                legend.push(entry.clone());
                legend.len() - 1
            }) as i32
        })
    }

    /// The generator's rivers and roads end where the land is no longer its own.
    fn cut_links(&mut self, era: &Era) {
        let (origin, width, scale) = (self.origin, self.size[0], self.scale);
        let chunk = |Cell(cell): Cell| {
            chunk_of(
                origin[0] + i64::from(cell % width) * scale,
                origin[1] + i64::from(cell / width) * scale,
            )
            .0
        };
        let (mut known, count) = (BTreeMap::new(), self.map.links.len());
        let mut keeps_land = |at| *known.entry(at).or_insert_with(|| era.keeps_land(at));
        self.map.links.retain(|link| {
            let [a, b] = [link.from, link.to].map(chunk);
            let mut corners = [a, b, [a[0], b[1]], [b[0], a[1]]].into_iter();
            corners.all(|at| if link.kind == "river" { keeps_land(at) } else { !era.blends(at) })
        });
        self.map.markers.retain(|it| it.kind != "river_end" || keeps_land(chunk(it.cell)));
        if self.map.links.len() < count {
            let (links, ends) = (self.map.links_of("river"), self.map.markers_of("river_end"));
            let mut onward =
                BTreeSet::from_iter(links.clone().map(|it| it.from).chain(ends.map(|it| it.cell)));
            let end = |link: &Link| {
                Marker::new("river_end", link.to)
                    .with("into", "older_land")
                    .with("flow", link.fields["flow"].clone())
            };
            let ends = Vec::from_iter(links.filter(|link| onward.insert(link.to)).map(end));
            self.map.markers.extend(ends);
        }
    }

    fn finish(self) {
        let (Some(blocks), Some(old)) = (self.blocks, &mut self.map.volume) else { return };
        let legend = self.map.layers[NAMED[0]].legend.clone().unwrap_or_default();
        *old = Volume::new(old.origin, old.size, legend);
        blocks.chunk_by(|a, b| a == b).for_each(|run| old.push(run[0].into(), run.len() as u32));
    }
}
