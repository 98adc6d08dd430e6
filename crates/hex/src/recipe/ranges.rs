//! The ranges of the settings outside the ruleset, and the conflicts between them.

use mapwright_core::{Problem, key};

use super::{Layout, Settings};

/// Checks fields of one table against their ranges.
macro_rules! within {
    ($table:expr, $path:expr, $($field:ident in $range:expr),+ $(,)?) => {
        $(Problem::unless_within($path.join(stringify!($field)), $table.$field, $range)?;)+
    };
}

impl Settings {
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        within!(self, key![], width in 24..=512, height in 16..=512, players in 1..=64);
        Problem::unless_within(key!["attempts"], self.attempts.unwrap_or(1), 1..=1000)?;
        Problem::unless_within(key!["city_states"], self.city_states.unwrap_or(0), 0..=256)?;
        let wonders = self.natural_wonders.unwrap_or(0);
        Problem::unless_within(key!["natural_wonders"], wonders, 0..=128)?;
        within!(self.land, key!["land"], share in 0.1..=0.8, continents in 2..=12,
            new_world in 0.1..=0.6, island_spacing in 4..=40, islands in 0.0..=0.3,
            raggedness in 0.0..=3.0, shelf in 0.0..=1.0, lakes in 0.0..=0.1,
            largest_lake in 1..=100, lake_spacing in 0..=64, chain_spacing in 4.0..=100.0, sea_level in -0.3..=0.3,
            per_player in 0..=10000, continent_players in 0..=64, seas in 1..=12,
            grain in 0.02..=1.0, new_world_resources in 0.0..=4.0, new_world_wonders in 0.0..=1.0,
            relief in 0.0..=3.0, wear in -1.0..=1.0);
        within!(self.abundance, key!["abundance"], bonus in 0.0..=10.0, strategic in 0.0..=10.0);
        within!(self.climate, key!["climate"], polar_band in 0.0..=0.4, temperature in -1.0..=1.0,
            moisture in -1.0..=1.0, scale in 4.0..=200.0);
        within!(self.regions, key!["regions"], section_spacing in 1..=16,
            spacing in self.regions.section_spacing.max(2)..=64);
        within!(self.rivers, key!["rivers"], density in 0.0..=0.5, shortest in 1..=20);
        within!(self.starts, key!["starts"], work_radius in 1..=5, least_land in 0.0..=1.0,
            centre_pull in 0.0..=1.0, bias_tiles in 1..=91, moves in 1..=1000);
        within!(self.homelands, key!["homelands"], compactness in 0.0..=1.0, river_cost in 0..=50,
            core_radius in 1..=512, reach in 8..=1024, luxury_copies in 1..=16, aim in 0.0..=1.0);
        within!(self.caps, key!["caps"], resources in 0.0..=1.0, start_resources in 0..=91,
            lakes in 0.0..=1.0, rivers in 0.0..=1.0, changed in 0.0..=1.0);
        if self.flat_tops && self.wrap && self.width % 2 == 1 {
            return Err(Problem::new(
                key!["width"],
                "flat-topped hexagons wrap only at an even width",
            )
            .help(format!("use {}, or set `wrap = false`", self.width + 1)));
        }
        self.validate_promises()?;
        self.validate_teams()?;
        if self.mirrored { self.validate_mirror() } else { Ok(()) }
    }

    fn validate_promises(&self) -> Result<(), Problem> {
        let [fewest, most] = self.promises.luxuries;
        Problem::unless_within(key!["promises", "luxuries", 0], fewest, 0..=16)?;
        Problem::unless_within(key!["promises", "luxuries", 1], most, fewest..=16)?;
        within!(self.promises, key!["promises"], start_spread in 0.0..=64.0,
            territory_spread in 0.0..=64.0, rival_spread in 0.0..=64.0,
            near_land_spread in 0.0..=64.0, near_steps in 1..=64, widen_above in 1..=64,
            widening in 0.0..=1.0, start_distance in 2 * self.starts.work_radius + 1..=256,
            city_sites in 0..=16, city_spacing in 1..=16, city_steps in 1..=64,
            neutral_distance in 1..=64, start_luxuries in 0..=most, early_reach in 1..=64,
            mainland in 0.0..=1.0, largest_island in 0.0..=1.0, islands_per_player in 0..=16,
            opening_tiles in 1..=18, strategics in 0..=16, bonuses in 0..=64);
        let opening = self.promises.opening_spread.unwrap_or(0.0);
        Problem::unless_within(key!["promises", "opening_spread"], opening, 0.0..=64.0)
    }

    fn validate_teams(&self) -> Result<(), Problem> {
        let mut seen = Vec::new();
        for (team, members) in self.teams.iter().enumerate() {
            for (index, &player) in members.iter().enumerate() {
                let key = key!["teams", team, index];
                Problem::unless_within(key.clone(), player, 0..=self.players - 1)?;
                if seen.contains(&player) {
                    return Err(Problem::new(key, format!("player {player} is listed twice"))
                        .help("a player belongs to one team at most"));
                }
                seen.push(player);
            }
        }
        Ok(())
    }

    fn validate_mirror(&self) -> Result<(), Problem> {
        let counts = [
            if self.flat_tops { ("width", self.width) } else { ("height", self.height) },
            ("players", self.players),
            ("city_states", self.city_states.unwrap_or(0)),
            ("natural_wonders", self.natural_wonders.unwrap_or(0)),
        ];
        if let Some((name, odd)) = counts.into_iter().find(|(_, count)| count % 2 == 1) {
            let message = format!("a mirrored map needs an even `{name}`, and this is {odd}");
            return Err(Problem::new(key![name], message)
                .help(format!("use {}, or set `mirrored = false`", odd + 1)));
        }
        if !matches!(
            (self.land.own_layout(), self.land.seas),
            (Some(Layout::Pangaea), _) | (Some(Layout::InlandSea), 1)
        ) {
            return Err(Problem::new(key!["mirrored"], "this land cannot be mirrored")
                .help("use the layout `pangaea`, or `inland_sea` with one sea, without a mask"));
        }
        Ok(())
    }
}
