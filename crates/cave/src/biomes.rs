//! Biomes: a weighted Voronoi diagram, seen through noise so that its borders wander.

use mapwright_core::{CancelToken, Cancelable, Canceled, Rng, Stream, math};
use mapwright_grid::{BiomeId, Point, Size, patches};

use crate::Plan;
use crate::recipe::Biome;

/// The cells of a block with this side choose among the sites of its four corners.
const BLOCK: usize = 4;
/// Borders wander at this many scales, from the spacing of the sites down.
const OCTAVES: u32 = 4;

/// The biome of every cell.
pub(crate) fn spread(
    plan: &Plan,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<Vec<BiomeId>, Canceled> {
    let (size, settings) = (plan.size, &plan.settings.regions);
    let sites = Sites::scatter(plan, rng.stream().named("sites"), cancel)?;
    let wavelength = 1.5 * f64::from(settings.spacing);
    let [east, south] = ["east", "south"]
        .map(|axis| patches::noise(size, rng.stream().named(axis), wavelength, OCTAVES, cancel));
    let (east, south) = (east?, south?);
    let warp = (settings.warp * f64::from(settings.spacing)) as f32;
    let warped = |x: usize, y: usize| {
        let index = y * size.width + x;
        [x as f32 + warp * east[index], y as f32 + warp * south[index]]
    };
    let corners =
        Size { width: size.width.div_ceil(BLOCK) + 1, height: size.height.div_ceil(BLOCK) + 1 };
    let at_corner = |(x, y): Point| {
        let (x, y) = (x as usize * BLOCK, y as usize * BLOCK);
        sites.nearest(warped(x.min(size.width - 1), y.min(size.height - 1)))
    };
    let at_corners = corners.points().map(at_corner).collect_or_cancel(cancel)?;
    let mut biomes = vec![at_corners[0].biome; size.count()];
    for (top, band) in (0..).step_by(BLOCK).zip(biomes.chunks_mut(BLOCK * size.width)) {
        cancel.check()?;
        for left in (0..size.width).step_by(BLOCK) {
            let corner = top / BLOCK * corners.width + left / BLOCK;
            let around =
                [0, 1, corners.width, corners.width + 1].map(|step| at_corners[corner + step]);
            let is_plain = around.iter().all(|site| site.biome == around[0].biome);
            for (y, row) in (top..).zip(band.chunks_mut(size.width)) {
                let cells = &mut row[left..(left + BLOCK).min(size.width)];
                if is_plain {
                    cells.fill(around[0].biome);
                } else {
                    let cells = (left..).zip(cells);
                    cells.for_each(|(x, biome)| *biome = nearest(around, warped(x, y)).biome);
                }
            }
        }
    }
    (0..settings.smoothing).try_fold(biomes, |biomes, _| smooth(&biomes, size, cancel))
}

/// Each cell takes the biome of five or more of the nine around it, if there is one.
fn smooth(biomes: &[BiomeId], size: Size, cancel: &CancelToken) -> Result<Vec<BiomeId>, Canceled> {
    let mut smoothed = biomes.to_vec();
    let (rows, inner) = (Vec::from_iter(biomes.chunks(size.width)), size.width - 2);
    let mut alike = vec![0u16; inner];
    for (rows, smoothed) in rows.windows(3).zip(smoothed.chunks_mut(size.width).skip(1)) {
        cancel.check()?;
        alike.fill(0);
        for others in rows.iter().flat_map(|row| row.windows(inner)) {
            let pairs = alike.iter_mut().zip(others).zip(&rows[1][1..]);
            pairs.for_each(|((alike, other), own)| *alike += u16::from(other == own));
        }
        for (x, _) in (1..).zip(&alike).filter(|&(_, &alike)| alike < 5) {
            let around = || rows.iter().flat_map(|row| &row[x - 1..=x + 1]);
            let has_most = |other: &&BiomeId| around().filter(|biome| biome == other).count() >= 5;
            smoothed[x] = *around().find(has_most).unwrap_or(&rows[1][x]);
        }
    }
    Ok(smoothed)
}

struct Site {
    at: [f32; 2],
    /// One over its biome's size.
    inverse_size: f32,
    biome: BiomeId,
}

/// One site in each square of a lattice.
struct Sites {
    lattice: Size,
    /// Squares a cell, across and down.
    scale: [f32; 2],
    sites: Vec<Site>,
    /// How many squares away a site can lie and still be the nearest.
    reach: i32,
}

impl Sites {
    fn scatter(plan: &Plan, stream: Stream, cancel: &CancelToken) -> Result<Self, Canceled> {
        let (spacing, biomes) =
            (plan.settings.regions.spacing as usize, Vec::from_iter(plan.settings.biomes.values()));
        let sides = [plan.size.width, plan.size.height];
        let [width, height] = sides.map(|side| side.div_ceil(spacing));
        let lattice = Size { width, height };
        let scale = [width as f32 / sides[0] as f32, height as f32 / sides[1] as f32];
        let named: Vec<_> = plan.settings.biomes.keys().map(|id| stream.named(id)).collect();
        let site = |(x, y): Point| {
            let mut rng = stream.at(x).at(y).rng();
            let at = [(x, scale[0]), (y, scale[1])]
                .map(|(square, scale)| (square as f32 + rng.unit() as f32) / scale);
            let biome = draw_biome(&biomes, &named, (x, y));
            Site { at, inverse_size: 1.0 / biomes[biome.index()].size as f32, biome }
        };
        let sizes = || biomes.iter().map(|biome| biome.size);
        let ratio = f64::from(sizes().max().unwrap_or(1)) / f64::from(sizes().min().unwrap_or(1));
        let reach = (2.0 * ratio).sqrt().ceil() as i32;
        let mut sites: Vec<_> = lattice.points().map(site).collect_or_cancel(cancel)?;
        house_pieces(&mut sites, plan, &mut stream.at(-1).rng());
        Ok(Self { lattice, scale, sites, reach })
    }

    fn nearest(&self, [x, y]: [f32; 2]) -> &Site {
        let span = |along: f32, count: usize| {
            let square = (along as i32).clamp(0, count as i32 - 1);
            (square - self.reach).max(0) as usize..((square + self.reach + 1) as usize).min(count)
        };
        let columns = span(x * self.scale[0], self.lattice.width);
        let rows = span(y * self.scale[1], self.lattice.height);
        let near = rows.flat_map(|row| &self.sites[row * self.lattice.width..][columns.clone()]);
        nearest(near, [x, y])
    }
}

/// Gives a site to each piece none of whose biomes was drawn.
fn house_pieces(sites: &mut [Site], plan: &Plan, rng: &mut Rng) {
    let mut needed = Vec::new();
    for piece in plan.pieces.iter().filter(|piece| !piece.settings.biomes.is_empty()) {
        let is_listed = plan.biomes.selection(&piece.settings.biomes);
        if let Some(home) = sites.iter().position(|site| is_listed[site.biome.index()]) {
            needed.push(home);
            continue;
        }
        let listed = (0..).zip(plan.settings.biomes.values()).filter(|(id, _)| is_listed[*id]);
        let free = (0..sites.len()).filter(|site| !needed.contains(site));
        let (listed, free) = (Vec::from_iter(listed), Vec::from_iter(free));
        if let (Some(&(id, biome)), Some(&home)) = (rng.pick(&listed), rng.pick(&free)) {
            let (biome, inverse_size) = (BiomeId(id as u16), 1.0 / biome.size as f32);
            sites[home] = Site { biome, inverse_size, ..sites[home] };
            needed.push(home);
        }
    }
}

/// The first of the sites that are nearest for their size.
#[inline]
fn nearest<'a>(sites: impl IntoIterator<Item = &'a Site>, [x, y]: [f32; 2]) -> &'a Site {
    let measured = sites.into_iter().map(|site| {
        let (east, south) = (site.at[0] - x, site.at[1] - y);
        // No distance is negative, so their bits are in their order.
        (((east * east + south * south) * site.inverse_size).to_bits(), site)
    });
    measured.min_by_key(|&(distance, _)| distance).expect("each square has a site").1
}

/// A weighted draw as a race in which each biome has its own stream, so that a new biome takes
/// some sites and leaves all others as they were.
fn draw_biome(biomes: &[&Biome], streams: &[Stream], (x, y): Point) -> BiomeId {
    let times = biomes.iter().zip(streams).map(|(biome, stream)| {
        -math::ln(1.0 - stream.at(x).at(y).unit()) / f64::from(101 - biome.rarity)
    });
    let first = (0..).zip(times).min_by(|one, other| one.1.total_cmp(&other.1));
    BiomeId(first.map_or(0, |(index, _)| index))
}
