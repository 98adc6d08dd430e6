//! A hex map as a scenario. Freeciv's `HEX` topology lays its rows out as ours are.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use mapwright_map::{Cell, Grid, Map, MapError};

use super::EXTRAS_A_DIGIT;
use super::balance::balance;
use super::openings::Tiles;
use super::rules::Rules;
use crate::job::gzip;
use crate::settings::Freeciv;
use crate::{Job, Written};

/// What a Freeciv server accepts.
const SHORTEST_SIDE: u32 = 16;
const MOST_TILES: usize = 2_048_000;

/// The scenario; compressed, if its name ends in `.gz`.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (map, grid, settings) = (job.map, job.map.grid()?, &job.settings.freeciv);
    if grid.width.min(grid.height) < SHORTEST_SIDE
        || grid.count() > MOST_TILES
        || grid.height % 2 == 1
    {
        let message =
            format!("Freeciv cannot have a map of {} x {} hexagons", grid.width, grid.height);
        let help = format!(
            "it needs an even height, {SHORTEST_SIDE} or more a side, and at most {MOST_TILES} in all"
        );
        return Err(MapError::new(message).help(help));
    }
    let mut terrain = terrain(map, settings)?;
    let extras = extras(job, &mut terrain)?;
    let terrain = Vec::from_iter(terrain.iter().map(String::as_str));
    let symbols = symbols(&terrain)?;
    let text = Scenario { map, grid, settings, terrain, symbols, extras }.to_string();
    let is_packed = job.name.to_lowercase().ends_with(".gz");
    Ok(Written::alone(if is_packed {
        gzip(|file| file.write_all(text.as_bytes()))
    } else {
        text.into()
    }))
}

/// Freeciv's name for each cell's terrain.
fn terrain(map: &Map, settings: &Freeciv) -> Result<Vec<String>, MapError> {
    let tables = [
        ("feature", &settings.features),
        ("shape", &settings.shapes),
        ("terrain", &settings.terrains),
    ];
    let name = |layer, cell: Cell| {
        map.named(layer).map(|(legend, cells)| &legend[cells[cell.index()] as usize].name)
    };
    let of_cell = |cell| {
        for (layer, table) in tables {
            if let Some(theirs) = table.get(name(layer, cell)?) {
                return Ok(theirs.clone());
            }
        }
        Err(unnamed("terrain", name("terrain", cell)?))
    };
    map.space.cells().map(of_cell).collect()
}

fn unnamed(what: &str, name: &str) -> MapError {
    let error = MapError::new(format!("the {what} `{name}` has no name in Freeciv"));
    error.help(format!("give it one in `export.freeciv.{what}s`"))
}

/// The standard symbols, and free ones for the terrains of other rulesets.
fn symbols<'a>(terrain: &[&'a str]) -> Result<BTreeMap<&'a str, char>, MapError> {
    let (rules, mut free) = (Rules::standard(), ('A'..='Z').chain('0'..='9'));
    let symbol = |name: &'a str| {
        let symbol = rules.terrains.get(name).map(|terrain| terrain.symbol).or_else(|| free.next());
        Ok((
            name,
            symbol.ok_or_else(|| MapError::new("the scenario would have too many terrains"))?,
        ))
    };
    BTreeSet::from_iter(terrain.iter().copied()).into_iter().map(symbol).collect()
}

/// The cells that have each extra. Freeciv's rivers run through tiles, so ours take one bank.
fn extras(
    job: &Job,
    terrain: &mut Vec<String>,
) -> Result<BTreeMap<String, BTreeSet<Cell>>, MapError> {
    let (map, settings) = (job.map, &job.settings.freeciv);
    let banks = BTreeSet::from_iter(map.links_of("river").map(|link| link.from));
    let (legend, ours) = map.named("resource")?;
    let named = |&resource: &i32| {
        let name = &legend[resource as usize].name;
        match settings.resources.get(name) {
            None if resource != 0 && !settings.resources.is_empty() => {
                Err(unnamed("resource", name))
            }
            theirs => Ok(theirs.cloned()),
        }
    };
    let resources = ours.iter().map(named).collect::<Result<Vec<_>, _>>()?;
    let known = Rules::of(&settings.ruleset).and_then(|rules| {
        let terrains =
            terrain.iter().map(String::as_str).filter(|&name| !rules.terrains.contains_key(name));
        let extras = resources
            .iter()
            .flatten()
            .map(String::as_str)
            .filter(|&it| !rules.extras.contains_key(it));
        let unknown = terrains
            .chain(extras)
            .next()
            .map(|name| format!("the yields of `{name}` are not known"));
        unknown.map_or(Ok(rules), |message| Err(MapError::new(message)))
    });
    let given = Tiles { terrain: std::mem::take(terrain), resources, rivers: banks };
    let tiles = match known {
        Ok(rules) => balance(job, &rules, given)?,
        // The recipe is then the only one that knows the game.
        Err(_) if !settings.resources.is_empty() => given,
        Err(error) => {
            let help = "give the recipe that game's yields, and name its resources in `export.freeciv.resources`";
            return Err(error.help(help));
        }
    };
    *terrain = tiles.terrain;
    let mut extras = BTreeMap::from([(settings.river.clone(), tiles.rivers)]);
    for (cell, resource) in map.space.cells().zip(tiles.resources) {
        resource.into_iter().for_each(|name| _ = extras.entry(name).or_default().insert(cell));
    }
    Ok(extras)
}

struct Scenario<'a> {
    map: &'a Map,
    grid: &'a Grid,
    settings: &'a Freeciv,
    terrain: Vec<&'a str>,
    symbols: BTreeMap<&'a str, char>,
    extras: BTreeMap<String, BTreeSet<Cell>>,
}

impl Display for Scenario<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let seed = self
            .map
            .seed
            .replace(|letter: char| letter.is_control() || "\"\\".contains(letter), " ");
        writeln!(f, "[scenario]\ngame_version=3000000\nis_scenario=TRUE")?;
        writeln!(f, "name=\"Mapwright, seed {}\"", String::from_iter(seed.chars().take(40)))?;
        writeln!(
            f,
            "save_random=FALSE\nplayers=FALSE\nstartpos_nations=FALSE\nruleset_locked=TRUE"
        )?;
        self.names(f)?;
        writeln!(f, "\n[game]\nserver_state=\"S_S_INITIAL\"\nturn=0\nyear=-4000")?;
        writeln!(f, "phase_mode=\"Concurrent\"\nphase_mode_stored=\"Concurrent\"")?;
        writeln!(f, "save_players=FALSE\nsave_known=FALSE\n\n[random]\nsaved=FALSE")?;
        self.settings(f)?;
        self.tiles(f)
    }
}

impl Scenario<'_> {
    /// The lists by which the file names things. The server insists even on those that are unused.
    fn names(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "\n[savefile]\noptions=\" +version3\"\nversion=40\nreason=\"Scenario\"")?;
        writeln!(f, "rulesetdir=\"{}\"", self.settings.ruleset)?;
        for list in
            ["improvement", "technology", "activities", "specialists", "trait", "multipliers"]
        {
            writeln!(f, "{list}_size=0")?;
        }
        let extras = Vec::from_iter(self.extras.keys().map(String::as_str));
        let lists = [
            ("action", &["Establish Embassy"][..]),
            ("action_decision", &["nothing", "passive", "active"][..]),
            ("extras", &extras[..]),
        ];
        for (list, names) in lists {
            writeln!(f, "{list}_size={}\n{list}_vector=\"{}\"", names.len(), names.join("\",\""))?;
        }
        writeln!(f, "terrident={{\"name\",\"identifier\"")?;
        self.symbols
            .iter()
            .try_for_each(|(name, symbol)| writeln!(f, "\"{name}\",\"{symbol}\""))?;
        writeln!(f, "}}")
    }

    fn settings(&self, f: &mut Formatter) -> fmt::Result {
        let wraps =
            ["WRAPX|", "WRAPY|"].into_iter().zip(self.grid.wrap).filter(|&(_, wraps)| wraps);
        let players = self.map.markers_of("start").count().max(1);
        let settings = [
            ("generator", "\"SCENARIO\"".to_owned()),
            ("mapsize", "\"XYSIZE\"".to_owned()),
            ("topology", format!("\"{}HEX\"", String::from_iter(wraps.map(|(name, _)| name)))),
            ("xsize", self.grid.width.to_string()),
            ("ysize", self.grid.height.to_string()),
            ("aifill", players.to_string()),
            ("maxplayers", players.to_string()),
        ];
        writeln!(f, "\n[settings]\nset={{\"name\",\"value\"")?;
        settings.iter().try_for_each(|(name, value)| writeln!(f, "\"{name}\",{value}"))?;
        writeln!(f, "}}\nset_count={}\ngamestart_valid=FALSE", settings.len())
    }

    fn tiles(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "\n[map]\nhave_huts=TRUE\nhave_resources=TRUE")?;
        self.rows(f, "t", |cell| self.symbols[self.terrain[cell.index()]])?;
        writeln!(f, "startpos_count={}", self.map.markers_of("start").count())?;
        writeln!(f, "startpos={{\"x\",\"y\",\"exclude\",\"nations\"")?;
        let mut starts = self.map.markers_of("start").map(|start| self.grid.position(start.cell));
        starts.try_for_each(|(x, y)| writeln!(f, "{x},{y},FALSE,\"\""))?;
        writeln!(f, "}}")?;
        let extras = Vec::from_iter(self.extras.values());
        extras.chunks(EXTRAS_A_DIGIT).enumerate().try_for_each(|(index, extras)| {
            self.rows(f, &format!("e{index:02}_"), |cell| {
                let bits = extras
                    .iter()
                    .rev()
                    .fold(0, |bits, cells| bits << 1 | usize::from(cells.contains(&cell)));
                char::from(b"0123456789abcdef"[bits])
            })
        })
    }

    fn rows(&self, f: &mut Formatter, key: &str, symbol: impl Fn(Cell) -> char) -> fmt::Result {
        let Grid { width, height, .. } = *self.grid;
        (0..height).try_for_each(|y| {
            let row: String = (y * width..(y + 1) * width).map(Cell).map(&symbol).collect();
            writeln!(f, "{key}{y:04}=\"{row}\"")
        })
    }
}
