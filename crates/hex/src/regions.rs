//! Voronoi sections, grouped into regions, and the three templates of each region.

use mapwright_core::{CancelToken, Canceled, Rng};
use mapwright_map::Cell;
use serde::Serialize;

use crate::board::PerCell;
use crate::fields::shares;
use crate::paths::nearest;
use crate::plan::Plan;
use crate::rules::{BiomeId, BiomeRule, RichnessId, TopologyId};

/// The temperature at the edge of a polar band.
const POLAR: f64 = 0.2;
/// How many rows the lines of equal temperature wander by.
const WANDER: f64 = 1.3;
/// The share of moisture that follows latitude: a wet equator, dry tropics, wet middle latitudes.
const RAIN_BELTS: f32 = 0.5;

#[derive(Serialize)]
pub struct Regions {
    pub section: PerCell<u32>,
    pub region: PerCell<u32>,
    /// The cells of each region. On a mirrored board a region includes its twin.
    #[serde(skip)]
    pub members: Vec<Vec<Cell>>,
}

pub fn divide(plan: &Plan, rng: &mut Rng, cancel: &CancelToken) -> Result<Regions, Canceled> {
    let (board, sizes) = (&plan.board, &plan.settings.regions);
    let voronoi = |sites: &[Cell]| {
        let labelled = sites.iter().zip(0u32..);
        nearest(board, labelled.flat_map(|(&site, id)| board.images(site).map(move |at| (at, id))))
    };
    let sites = board.scatter(sizes.section_spacing, rng);
    cancel.check()?;
    let hubs = board.scatter(sizes.spacing, rng);
    cancel.check()?;
    let (by_site, by_hub) = (voronoi(&sites), voronoi(&hubs));
    cancel.check()?;
    let section = board.per_cell(|cell| by_site[board.original(cell)].1);
    let region = board.per_cell(|cell| by_hub[sites[section[cell] as usize]].1);
    let mut members = vec![Vec::new(); hubs.len()];
    board.cells().for_each(|cell| members[region[cell] as usize].push(cell));
    Ok(Regions { section, region, members })
}

/// The templates of a region.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Templates {
    pub biome: BiomeId,
    pub topology: TopologyId,
    pub richness: RichnessId,
}

#[derive(Serialize)]
pub struct Climate {
    pub temperature: PerCell<f32>,
    pub templates: PerCell<Templates>,
}

/// Gives each region a biome for its climate, and a topology and a richness by weight.
pub fn choose_templates(
    plan: &Plan,
    regions: &Regions,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Climate, Canceled> {
    let (board, rules) = (&plan.board, &plan.rules);
    let [temperature, moisture] = weather(plan, rng, cancel)?;
    let mut biomes: Vec<Option<BiomeId>> = vec![None; regions.members.len()];
    let mut templates = board.per_cell(|_| Templates::default());
    for (region, cells) in regions.members.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        cancel.check()?;
        let mut rng = rng.stream().at(region as u32).rng();
        let topology = rng.weighted(rules.topologies.iter().map(|it| it.weight)).unwrap_or(0);
        let richness = rng.weighted(rules.richness.iter().map(|it| it.weight)).unwrap_or(0);
        let mut beside = vec![false; rules.biomes.len()];
        let others = cells.iter().flat_map(|&cell| board.around(cell));
        for biome in others.filter_map(|other| biomes[regions.region[other] as usize]) {
            beside[biome.index()] = true;
        }
        let climate = [&temperature, &moisture].map(|field| {
            cells.iter().map(|&cell| f64::from(field[cell])).sum::<f64>() / cells.len() as f64
        });
        let biome = choose_biome(&rules.biomes, climate, &beside, &mut rng);
        biomes[region] = Some(biome);
        let (topology, richness) = (TopologyId(topology as u8), RichnessId(richness as u8));
        cells.iter().for_each(|&cell| templates[cell] = Templates { biome, topology, richness });
    }
    Ok(Climate { temperature, templates })
}

/// One of the biomes nearest to a climate, among those that may touch the biomes `beside` it.
fn choose_biome(
    biomes: &[BiomeRule],
    climate: [f64; 2],
    beside: &[bool],
    rng: &mut Rng,
) -> BiomeId {
    let misfit = |biome: &BiomeRule| {
        let clashes = biome.shunned.iter().zip(beside).any(|(&shunned, &near)| shunned && near);
        if clashes || biome.weight == 0.0 {
            return f64::MAX;
        }
        let off = |(&[low, high], at): (&[f64; 2], f64)| (at - at.clamp(low, high)).abs();
        biome.climate.iter().zip(climate).map(off).sum()
    };
    let misfits: Vec<_> = biomes.iter().map(misfit).collect();
    let least = misfits.iter().copied().fold(f64::MAX, f64::min);
    let weights =
        biomes.iter().zip(&misfits).map(|(it, &off)| if off == least { it.weight } else { 0.0 });
    BiomeId(rng.weighted(weights).unwrap_or(0) as u8)
}

/// Temperature and moisture.
fn weather(plan: &Plan, rng: &Rng, cancel: &CancelToken) -> Result<[PerCell<f32>; 2], Canceled> {
    let (board, climate) = (&plan.board, &plan.settings.climate);
    let wander = plan.noise(rng.stream().named("temperature"), climate.scale * 0.6, 3);
    cancel.check()?;
    let half = f64::from(board.grid.height) / 2.0;
    // From 0 at a pole to 1 at the equator.
    let sun = board.per_cell(|cell| {
        let row = f64::from(board.grid.position(cell).1) + 0.5;
        let from_pole = half - (row - half).abs();
        let freedom = (0.6 + from_pole / 8.0).min(2.0);
        ((from_pole + WANDER * freedom * f64::from(wander[cell])) / half).clamp(0.0, 1.0)
    });
    let band = 2.0 * climate.polar_band;
    let temperature = sun.iter().map(|&sun| {
        let warmth = if sun < band {
            POLAR * sun / band
        } else {
            POLAR + (1.0 - POLAR) * (sun - band) / (1.0 - band)
        };
        (warmth + climate.temperature).clamp(0.0, 1.0) as f32
    });
    cancel.check()?;
    let clouds = plan.noise(rng.stream().named("moisture"), climate.scale, 2);
    let rain = board.per_cell(|cell| {
        let from_tropic = (sun[cell] as f32 - 0.72).abs() / 0.25;
        clouds[cell] + RAIN_BELTS * 2.0 * from_tropic.min(1.0)
    });
    let wetter = |share: &f32| (share + climate.moisture as f32).clamp(0.0, 1.0);
    Ok([temperature.collect(), shares(&rain).iter().map(wetter).collect()])
}
