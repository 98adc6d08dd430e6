//! Whether the players can fit at all.

use mapwright_core::{Unkept, key};

use super::Plan;
use crate::recipe::{Class, Layout, Promises, Settings};

/// The longest side of a map.
const LONGEST: u32 = 512;
/// Under the usual limits, starts need this much more land than their cities, and more for each
/// player up to so many. With less, a fair map is a matter of luck.
const ELBOW_ROOM: f64 = 0.12;
const ELBOW_ROOM_A_PLAYER: f64 = 0.042;
const CROWD: u32 = 24;
/// The land around a start, in squares of a distance, that has some tiles so far from every start.
const FRONTIER: f64 = 2.7;
/// The columns that a crowded old world loses to the oceans on either side of it.
const OCEANS: f64 = 9.0;
/// Those that crowded continents lose to each one beyond the second.
const STRAITS: f64 = 1.6;

impl Plan {
    /// Refuses at once a map that is too small for its players.
    pub(crate) fn check_room(&self) -> Result<(), Unkept> {
        let settings @ &Settings { width, height, players, .. } = &self.settings;
        let (land, each) = (self.land_to_settle(settings), self.tiles_needed(players));
        if land >= each * f64::from(players) {
            return Ok(());
        }
        let reason = format!(
            "{width} x {height} has about {land} tiles of land to settle, and {players} players \
             need at least {each} each"
        );
        let fewer = (1..players).rfind(|&it| land >= self.tiles_needed(it) * f64::from(it));
        let ways = [
            fewer.map(|fit| format!("lower `players` to {fit} or fewer")),
            self.size_that_fits().map(|[width, height]| format!("use {width} x {height}")),
        ];
        let ways = Vec::from_iter(ways.into_iter().flatten());
        let amount = if self.mask.is_some() { "mask" } else { "share" };
        Err(Unkept::new("room_to_expand", reason)
            .settings([key!["players"], key!["width"], key!["height"], key!["land", amount]])
            .help(if ways.is_empty() {
                "give the map more land".to_owned()
            } else {
                ways.join(", or ")
            }))
    }

    /// With these settings, which differ from the plan's own in their size at most.
    fn land_to_settle(&self, settings: &Settings) -> f64 {
        let tiles = f64::from(settings.width * settings.height);
        let land = match self.mask {
            Some(_) => self.land_tiles() * (tiles / self.board.count() as f64),
            None => settings.land_share() * tiles,
        };
        let lost = match settings.land.own_layout().filter(|_| settings.is_directed()) {
            Some(Layout::Terra) => settings.land.islands + OCEANS / f64::from(settings.width),
            Some(Layout::Continents) => {
                let further = f64::from(settings.continents() - 2);
                settings.land.islands + (STRAITS * further / f64::from(settings.width)).min(0.5)
            }
            Some(_) if !settings.cross_shallows => settings.land.islands,
            _ => 0.0,
        };
        (land * settings.settled_share() * (1.0 - lost)).floor()
    }

    /// The least land for each player. A recipe that states `attempts` may try its luck.
    fn tiles_needed(&self, players: u32) -> f64 {
        let Settings { promises, starts, resources, attempts, .. } = &self.settings;
        // Points that are `d` apart take `d * d` cells each when packed as tightly as can be, and
        // on a coast a part of that is sea.
        let squared = |distance: u32| f64::from(distance * distance);
        let cities = f64::from(promises.city_sites + 1) * squared(promises.city_spacing);
        let packed = (0.7 * cities.max(squared(promises.start_distance)))
            .max(starts.least_land * self.start_tiles() as f64);
        if !self.settings.is_directed() || attempts.is_some() {
            return packed.ceil();
        }
        let strictness =
            (Promises::default().territory_spread / promises.territory_spread).min(1.0);
        let elbow_room = ELBOW_ROOM + ELBOW_ROOM_A_PLAYER * f64::from(players.min(CROWD));
        let luxuries =
            resources.values().filter(|it| it.class == Class::Luxury && promises.luxuries[0] > 0);
        let frontier = luxuries.map(|it| it.start_distance.unwrap_or(0)).min().unwrap_or(0);
        (packed * (1.0 + strictness * elbow_room)).max(FRONTIER * squared(frontier)).ceil()
    }

    /// The smallest size of even sides, in the same proportions, with room for the players.
    fn size_that_fits(&self) -> Option<[u32; 2]> {
        let Settings { width, height, players, .. } = self.settings;
        // Random balancing needs far more than the least.
        let needed =
            self.tiles_needed(players) * if self.settings.is_directed() { 1.0 } else { 2.5 };
        let mut larger = self.settings.clone();
        (width.next_multiple_of(2)..=LONGEST).step_by(2).find_map(|wider| {
            larger.width = wider;
            larger.height = (height * wider).div_ceil(width).next_multiple_of(2).min(LONGEST);
            (self.land_to_settle(&larger) >= needed * f64::from(players))
                .then_some([wider, larger.height])
        })
    }
}
