//! The work so far, for people who step through generation.

use mapwright_core::Run;
use mapwright_map::{Cell, Color, Entry, Layer, Map, Space};

use crate::board::PerCell;
use crate::homelands::Homelands;
use crate::plan::Plan;
use crate::regions::{Climate, Regions};
use crate::rivers::Rivers;
use crate::rules::{BARE, LEVEL, Tile};

const UNCLAIMED: Color = Color::hex(0x27303a);
const BANK: Color = Color::hex(0x4aa3e0);

/// Offers one picture after each stage that changes what can be seen.
pub struct Snapshots<'a>(pub &'a Plan, pub &'a Run<'a>);

impl Snapshots<'_> {
    /// A cell without a color gets one that follows from its name.
    fn show(&self, stage: &str, look: impl Fn(Cell) -> (String, Option<Color>)) {
        self.1.snapshot(stage, || {
            let mut legend: Vec<Entry> = Vec::new();
            let cells: Vec<_> = (self.0.board.cells().map(&look))
                .map(|(name, color)| {
                    legend.iter().position(|entry| entry.name == name).unwrap_or_else(|| {
                        legend.push(Entry { color, ..Entry::new(name) });
                        legend.len() - 1
                    }) as i32
                })
                .collect();
            Map::snapshot(Space::Grid(self.0.board.grid.clone()), Layer::named(legend, cells))
        });
    }

    pub fn regions(&self, regions: &Regions) {
        /// Regions take turns at this many colors.
        const COLORS: u32 = 64;
        self.show("regions", |cell| (format!("region {}", regions.region[cell] % COLORS), None));
    }

    pub fn climate(&self, climate: &Climate) {
        self.show("climate", |cell| {
            let name = &self.0.rules[climate.templates[cell].biome].name;
            (name.clone(), Some(self.0.settings.biomes[name].color))
        });
    }

    pub fn tiles(&self, stage: &str, tiles: &PerCell<Tile>) {
        self.show(stage, |cell| self.topmost(tiles[cell]));
    }

    pub fn rivers(&self, tiles: &PerCell<Tile>, rivers: &Rivers) {
        self.show("rivers", |cell| match rivers.is_bank(cell) {
            true => ("river bank".to_owned(), Some(BANK)),
            false => self.topmost(tiles[cell]),
        });
    }

    pub fn homelands(&self, homelands: &Homelands) {
        self.show("homelands", |cell| match homelands.owner[cell] {
            _ if homelands.starts.contains(&cell) => ("start".to_owned(), Some(Color::WHITE)),
            Some(player) => (format!("player {player}"), None),
            None => ("unclaimed".to_owned(), Some(UNCLAIMED)),
        });
    }

    fn topmost(&self, tile: Tile) -> (String, Option<Color>) {
        let (rules, settings) = (&self.0.rules, &self.0.settings);
        let (name, color) = if let Some(resource) = tile.resource {
            (&rules[resource].name, settings.resources[&rules[resource].name].color)
        } else if tile.feature != BARE {
            let rule = &rules[tile.feature];
            let table = if rule.wonder { &settings.wonders } else { &settings.features };
            (&rule.name, table[&rule.name].color)
        } else if tile.shape != LEVEL {
            (&rules[tile.shape].name, settings.shapes[&rules[tile.shape].name].color)
        } else {
            (&rules[tile.terrain].name, settings.terrains[&rules[tile.terrain].name].color)
        };
        (name.clone(), Some(color))
    }
}
