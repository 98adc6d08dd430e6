//! The checker. It reads only the map and the settings, and shares no logic with the generator.

mod fairness;
mod homelands;
mod layout;
mod nature;
mod places;
mod teams;

use mapwright_core::{CancelToken, Failure, Unkept, key};
use mapwright_map::fairness::{MOST_STARTS, within};
use mapwright_map::{Cell, Entry, Grid, Map, MapError, Report};
use mapwright_recipe::ordered;

use crate::recipe::{Settings, Water};

/// Room for rounding in sums of shares and scores.
const ROUNDING: f64 = 1e-9;

/// Measures a map against the promises of its settings.
pub fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
    let checked = CheckedMap::new(map, settings, cancel)?;
    let mut report = Report::default();
    cancel.check()?;
    let shares = fairness::check(&checked, &mut report);
    cancel.check()?;
    let areas = homelands::check(&checked, &mut report)?;
    cancel.check()?;
    places::check(&checked, &mut report)?;
    cancel.check()?;
    layout::check(&checked, &mut report);
    cancel.check()?;
    nature::check(&checked, &mut report)?;
    cancel.check()?;
    count_resources(Named::of(map, "resource")?, settings, &mut report);
    report.tables.push(fairness::table(&checked, &shares, &areas));
    Ok(report)
}

fn count_resources(layer: Named, settings: &Settings, report: &mut Report) {
    let mut counts = vec![0u32; layer.legend.len()];
    layer.cells.iter().for_each(|&resource| counts[resource as usize] += 1);
    for (entry, count) in layer.legend.iter().zip(counts) {
        if settings.resources.contains_key(&entry.name) {
            report.metric(format!("resources.{}", entry.name), count.into());
        }
    }
}

/// Passes a new map that keeps every promise, and gives it its report.
pub(crate) fn confirm(
    mut map: Map,
    settings: &Settings,
    cancel: &CancelToken,
) -> Result<Map, Failure> {
    let report = check(&map, settings, cancel);
    cancel.check()?;
    let report = report.map_err(|error| Unkept::new("readable", error.message))?;
    map.report = report;
    let Some(broken) = map.report.broken().next() else { return Ok(map) };
    let keys = match broken.name.as_str() {
        "teams" => vec![key!["teams"], key!["team_layout"], key!["land"]],
        "start_biases" => vec![key!["starts", "biases"]],
        "continents" | "pangaea" | "archipelago" | "terra" | "inland_sea" | "sketch" => {
            vec![key!["land"], key!["players"], key!["width"], key!["height"]]
        }
        _ => vec![key!["promises"]],
    };
    Err(Unkept::new(&broken.name, &broken.detail)
        .settings(keys)
        .help("relax one of these settings")
        .into())
}

/// A layer with a legend.
#[derive(Clone, Copy)]
struct Named<'a> {
    legend: &'a [Entry],
    cells: &'a [i32],
}

impl<'a> Named<'a> {
    fn of(map: &'a Map, layer: &str) -> Result<Self, MapError> {
        map.named(layer).map(|(legend, cells)| Self { legend, cells })
    }

    fn index(self, cell: Cell) -> usize {
        self.cells[cell.index()] as usize
    }

    fn entry(self, cell: Cell) -> &'a Entry {
        &self.legend[self.index(cell)]
    }

    fn name(self, cell: Cell) -> &'a str {
        &self.entry(cell).name
    }

    /// A lookup by cell of something that is worked out once for each name.
    fn table<T: Copy, F: Fn(&str) -> T>(self, of: F) -> impl Fn(Cell) -> T + use<'a, T, F> {
        let table: Vec<_> = self.legend.iter().map(|entry| of(&entry.name)).collect();
        move |cell| table[self.index(cell)]
    }
}

/// The parts of a map that most checks read.
struct CheckedMap<'a> {
    map: &'a Map,
    grid: &'a Grid,
    settings: &'a Settings,
    cancel: &'a CancelToken,
    water: Vec<Water>,
    walkable: &'a [i32],
    homeland: &'a [i32],
    terrain: Named<'a>,
    shape: Named<'a>,
    feature: Named<'a>,
    resource: Named<'a>,
    biome: Named<'a>,
    /// Each yield's name and layer.
    yields: Vec<(&'a String, &'a [i32])>,
    is_bank: Vec<bool>,
    /// By player.
    starts: Vec<Cell>,
    start_regions: Vec<Vec<Cell>>,
}

impl<'a> CheckedMap<'a> {
    fn new(
        map: &'a Map,
        settings: &'a Settings,
        cancel: &'a CancelToken,
    ) -> Result<Self, MapError> {
        let grid = map.grid()?;
        if !grid.shape.is_hex() {
            return Err(MapError::new("the map's cells are not hexagons"));
        }
        let water = Named::of(map, "water")?.table(|name| match name {
            "land" => Some(Water::Land),
            "lake" => Some(Water::Lake),
            "coast" => Some(Water::Coast),
            "ocean" => Some(Water::Ocean),
            _ => None,
        });
        let water = grid.cells().map(water).collect::<Option<_>>().ok_or_else(|| {
            MapError::new("the layer `water` may hold only `land`, `lake`, `coast` and `ocean`")
        })?;
        let mut is_bank = vec![false; grid.count()];
        map.links_of("river")
            .flat_map(|it| [it.from, it.to])
            .for_each(|it| is_bank[it.index()] = true);
        let starts = starts(map, settings)?;
        let region = |&start: &Cell| {
            let cells = within(&map.space, start, settings.starts.work_radius, |_| true);
            cells.into_iter().map(|(cell, _)| cell).collect()
        };
        let yields = ordered(&settings.yields, |it| it.order).into_iter();
        Ok(Self {
            map,
            grid,
            settings,
            cancel,
            water,
            walkable: map.whole("walkable")?,
            homeland: map.whole("homeland")?,
            terrain: Named::of(map, "terrain")?,
            shape: Named::of(map, "shape")?,
            feature: Named::of(map, "feature")?,
            resource: Named::of(map, "resource")?,
            biome: Named::of(map, "biome")?,
            yields: yields
                .map(|(name, _)| Ok((name, map.whole(name)?)))
                .collect::<Result<_, MapError>>()?,
            is_bank,
            start_regions: starts.iter().map(region).collect(),
            starts,
        })
    }

    fn is_land(&self, cell: Cell) -> bool {
        self.water[cell.index()] == Water::Land
    }

    fn is_walkable(&self, cell: Cell) -> bool {
        self.walkable[cell.index()] != 0
    }

    fn is_passable(&self, cell: Cell) -> bool {
        self.is_walkable(cell)
            || self.settings.cross_shallows && self.water[cell.index()] == Water::Coast
    }

    /// The player whose homeland a cell is in.
    fn owner(&self, cell: Cell) -> Option<usize> {
        usize::try_from(self.homeland[cell.index()])
            .ok()
            .filter(|&player| player < self.starts.len())
    }

    /// All of a cell's yields together.
    fn value(&self, cell: Cell) -> f64 {
        self.yields.iter().map(|(_, layer)| f64::from(layer[cell.index()])).sum()
    }

    /// The sum of the greatest values in a start's first two rings, of as many tiles as a young
    /// city works.
    fn opening(&self, player: usize, value: impl Fn(Cell) -> f64) -> f64 {
        let rings = within(&self.map.space, self.starts[player], 2, |_| true);
        let mut values = Vec::from_iter(rings[1..].iter().map(|&(cell, _)| value(cell)));
        values.sort_by(|one, other| other.total_cmp(one));
        values
            .iter()
            .take(self.settings.promises.opening_tiles as usize)
            .map(|it| it.max(0.0))
            .sum()
    }

    /// A tile's score.
    fn score(&self, cell: Cell) -> f64 {
        let (settings, feature) = (self.settings, self.feature.name(cell));
        let extras = [
            settings.terrains.get(self.terrain.name(cell)).map(|it| it.score),
            settings.shapes.get(self.shape.name(cell)).map(|it| it.score),
            settings.features.get(feature).or(settings.wonders.get(feature)).map(|it| it.score),
            settings.resources.get(self.resource.name(cell)).map(|it| it.score),
        ];
        let weighed = |&(name, layer): &(&String, &[i32])| {
            settings.yields[name].score * f64::from(layer[cell.index()])
        };
        self.yields.iter().map(weighed).chain(extras.into_iter().flatten()).sum()
    }

    /// Tiles between two cells, as a bird flies.
    fn distance(&self, from: Cell, to: Cell) -> u32 {
        // In half tiles, a step to another row also covers one across.
        let (shape, size) = (self.grid.shape, [self.grid.width, self.grid.height]);
        let [[x, y], [u, v]] = [from, to].map(|it| shape.transposed(self.grid.position(it).into()));
        let (gaps, [width, height]) =
            ([(2 * x + y % 2).abs_diff(2 * u + v % 2), y.abs_diff(v)], shape.transposed(size));
        let (laps, wrap) = ([2 * width, height], shape.transposed(self.grid.wrap));
        let [across, down] =
            [0, 1].map(|it| if wrap[it] { gaps[it].min(laps[it] - gaps[it]) } else { gaps[it] });
        down + across.saturating_sub(down) / 2
    }

    /// A cell as messages name it.
    fn place(&self, cell: Cell) -> String {
        let (x, y) = self.grid.position(cell);
        format!("{x},{y}")
    }

    /// The fault of the first player who has one.
    fn first_fault(&self, fault: impl Fn(usize) -> Option<String>) -> Option<String> {
        (0..self.starts.len())
            .find_map(|player| Some(format!("player {player} {}", fault(player)?)))
    }
}

fn starts(map: &Map, settings: &Settings) -> Result<Vec<Cell>, MapError> {
    let markers = map.markers_of("start");
    let (count, players) = (markers.clone().count(), settings.players as usize);
    if count != players || count > MOST_STARTS {
        return Err(MapError::new(format!("the map has {count} starts for {players} players")));
    }
    let start = |player: usize| {
        let marker = markers.clone().find(|it| it.number("player") == Some(player as f64));
        marker
            .map(|it| it.cell)
            .ok_or_else(|| MapError::new(format!("player {player} has no start")))
    };
    (0..players).map(start).collect()
}
