//! The keys of starts, of markers and of the ways between them.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MapType, Settings, StateList};

const MOST_MARKERS: u32 = 10_000;
const FARTHEST: u32 = 1_000_000;
/// The most cells of a map whose passages are widened, or that has two ways or walls to hide behind.
const MOST_REBUILT: u64 = 1 << 20;

/// Where starts may stand.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Starts {
    /// The states under starts. Without it, those of `connect`. In a rule file: `StartOn: grass`.
    pub on: Option<StateList>,
    /// The steps of open ground that a start should have on all sides. A cramped place is taken
    /// only where it lies that much further from the other starts. Around a fixed start it is
    /// cleared. In a rule file: `StartRoom: 3`.
    #[schemars(range(max = 100))]
    pub room: u32,
    /// Fixed coordinates, such as `[4;h/2]`: of each player, or of each team. Symmetry adds the
    /// rest. In a rule file: `StartAt: [5;h/2]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub at: Vec<String>,
    /// How many teams the players form, all of one size. In a rule file: `Teams: 2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 64))]
    pub teams: Option<u32>,
    /// The most steps from a team's first start to each other one, where those are not fixed.
    /// Without it, 4. In a rule file: `TeamRadius: 4`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub team_radius: Option<u32>,
    /// States that block sight. With it, no start sees one of another team; such cells are added
    /// where one would. A line of sight joins the middles of two cells, and passes a cell that it
    /// only touches. In a rule file: `HiddenBy: wall`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_by: Option<StateList>,
}

impl Default for Starts {
    fn default() -> Self {
        Self { on: None, room: 2, at: Vec::new(), teams: None, team_radius: None, hidden_by: None }
    }
}

/// Markers of your own: one at a coordinate, or a number that are scattered.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RuleMarker")]
pub struct Marker {
    /// Its coordinate, such as `[w-2;h/2]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// How many to scatter, with all their images. On a map of two halves, an odd count needs the
    /// middle cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 10000))]
    pub count: Option<u32>,
    /// Whether they have the map's symmetry. Without it, scattered ones do and one with `at` does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetric: Option<bool>,
    /// The states under them. Without it, scattered ones stand on those of `connect`. At a coordinate they are laid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<StateList>,
    /// The fewest steps between two of them, through walls too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub spacing: Option<u32>,
    /// The fewest steps on foot from the nearest start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_distance: Option<u32>,
    /// The most such steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_distance: Option<u32>,
    /// The most steps by which the teams' walks to each of them may differ. With 0 they are equal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equal_within: Option<u32>,
    /// Whether each belongs to the nearest team, and all teams have as many.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub owned: bool,
    /// How pictures show them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Anything of your own.
    pub data: Data,
}

impl Marker {
    pub(crate) fn is_symmetric(&self) -> bool {
        self.symmetric.unwrap_or(self.at.is_none())
    }

    /// The first of its keys that speaks of the starts.
    pub(crate) fn measured_by(&self) -> Option<&'static str> {
        let keys = [
            self.min_distance.map(|_| "min_distance"),
            self.max_distance.map(|_| "max_distance"),
            self.equal_within.map(|_| "equal_within"),
            self.owned.then_some("owned"),
        ];
        keys.into_iter().flatten().next()
    }

    /// Whether it is one marker at a coordinate, of which nothing more is asked.
    pub(crate) fn is_plain(&self) -> bool {
        self.at.is_some()
            && !self.is_symmetric()
            && self.on.is_none()
            && self.measured_by().is_none()
    }

    fn validate(&self, key: &KeyPath, players: u32) -> Result<(), Problem> {
        if self.at.is_some() == self.count.is_some() {
            let problem = Problem::new(key.clone(), "a marker needs `at` or `count`, and not both");
            return Err(problem
                .help("give a coordinate such as `at = \"[3;h/2]\"`, or how many to scatter"));
        }
        Problem::unless_within(key.join("count"), self.count.unwrap_or(0), 0..=MOST_MARKERS)?;
        Problem::unless_within(key.join("spacing"), self.spacing.unwrap_or(1), 1..=1000)?;
        let least = self.min_distance.unwrap_or(0);
        Problem::unless_within(key.join("min_distance"), least, 0..=FARTHEST)?;
        let most = self.max_distance.unwrap_or(FARTHEST);
        Problem::unless_within(key.join("max_distance"), most, least..=FARTHEST)?;
        match self.measured_by().filter(|_| players == 0) {
            Some(name) => Err(without_players(key.join(name))),
            None => Ok(()),
        }
    }
}

/// A walk that must be open: from each marker of one type to each of another.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Way {
    /// One of `markers`, or `start`.
    pub from: String,
    /// Another, or the same.
    pub to: String,
    /// The states that it may lead over. Without it, those of `connect`.
    #[serde(default)]
    pub over: Option<StateList>,
    /// With 2, there are two separate ways.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 2))]
    pub count: Option<u32>,
    /// How wide an obstacle can be, away from their ends, and still not block both. Without it, 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 65))]
    pub apart: Option<u32>,
}

impl Way {
    /// For two ways, how far from its middle an obstacle may reach.
    pub(crate) fn obstacle(&self) -> Option<u32> {
        (self.count == Some(2)).then(|| self.apart.unwrap_or(5) / 2)
    }
}

fn without_players(key: KeyPath) -> Problem {
    Problem::new(key, "this setting speaks of starts, and the map has none").help("set `players`")
}

impl Settings {
    pub(super) fn validate_arena(&self) -> Result<(), Problem> {
        self.validate_teams()?;
        Problem::unless_within(key!["passage_width"], self.passage_width.unwrap_or(1), 1..=6)?;
        self.markers
            .iter()
            .try_for_each(|(id, it)| it.validate(&key!["markers", id], self.players))?;
        for (index, way) in self.ways.iter().enumerate() {
            Problem::unless_within(key!["ways", index, "count"], way.count.unwrap_or(1), 1..=2)?;
            Problem::unless_within(key!["ways", index, "apart"], way.apart.unwrap_or(1), 1..=65)?;
            if way.apart.is_some() && way.count != Some(2) {
                return Err(Problem::new(
                    key!["ways", index, "apart"],
                    "one way is apart from nothing",
                )
                .help("add `count = 2`"));
            }
        }
        self.validate_digging()
    }

    fn validate_teams(&self) -> Result<(), Problem> {
        let Starts { at, teams, team_radius, hidden_by, .. } = &self.starts;
        Problem::unless_within(key!["starts", "teams"], teams.unwrap_or(1), 1..=64)?;
        Problem::unless_within(key!["starts", "team_radius"], team_radius.unwrap_or(1), 1..=100)?;
        let stated = [
            at.first().map(|_| "at"),
            teams.map(|_| "teams"),
            hidden_by.as_ref().map(|_| "hidden_by"),
        ];
        if let Some(name) = stated.into_iter().flatten().next().filter(|_| self.players == 0) {
            return Err(without_players(key!["starts", name]));
        }
        let teams = teams.unwrap_or(self.players.max(1));
        if !self.players.is_multiple_of(teams) {
            let message = format!("{} players cannot form {teams} teams of one size", self.players);
            return Err(
                Problem::new(key!["starts", "teams"], message).help("change `players` or `teams`")
            );
        }
        let owned = self.markers.iter().filter(|(_, it)| it.owned);
        match owned.filter_map(|(id, it)| Some((id, it.count?))).find(|it| it.1 % teams != 0) {
            Some((id, count)) => {
                let message = format!("{teams} teams cannot own equal parts of {count} markers");
                Err(Problem::new(key!["markers", id, "count"], message)
                    .help(format!("use a multiple of {teams}")))
            }
            None => Ok(()),
        }
    }

    /// Refuses a setting that changes the ground, on a map where it cannot.
    fn validate_digging(&self) -> Result<(), Problem> {
        let first = |keys: &mut dyn Iterator<Item = Option<KeyPath>>| keys.flatten().next();
        let width = self.passage_width.filter(|&width| width > 1).map(|_| key!["passage_width"]);
        let sight = self.starts.hidden_by.as_ref().map(|_| key!["starts", "hidden_by"]);
        let fixed = self.starts.at.first().map(|_| key!["starts", "at"]);
        let ways = first(
            &mut (0..self.ways.len())
                .map(|at| (!self.is_plain(&self.ways[at])).then(|| key!["ways", at])),
        );
        let laid =
            first(&mut self.markers.iter().map(|(id, it)| {
                it.at.as_ref().and(it.on.as_ref()).map(|_| key!["markers", id, "on"])
            }));
        let refuse = |keys: &[&Option<KeyPath>], applies: bool, fault: &str, help: &str| {
            let key = keys.iter().copied().flatten().next().filter(|_| applies);
            key.map_or(Ok(()), |key| {
                Err(Problem::new(key.clone(), format!("`{key}` {fault}")).help(help))
            })
        };
        let is_grid = matches!(self.map, MapType::Square | MapType::Hex);
        let leave = "leave one of them out";
        refuse(&[&width, &sight, &fixed], !is_grid, "is for squares and hexagons", "leave it out")?;
        refuse(&[&sight], self.wrap != [false; 2], "is not for a map that wraps", leave)?;
        let breaks = "changes cells, which would break the patterns of `collapse`";
        refuse(&[&width, &sight, &fixed, &ways, &laid], self.collapse.is_some(), breaks, leave)?;
        let limit = format!("is for maps of up to {MOST_REBUILT} cells");
        refuse(
            &[&width, &sight, &ways],
            self.squares() > MOST_REBUILT,
            &limit,
            "make the map smaller",
        )
    }

    /// Whether it is one way between two plain markers.
    pub(crate) fn is_plain(&self, way: &Way) -> bool {
        let is_plain = |id: &String| self.markers.get(id).is_some_and(Marker::is_plain);
        is_plain(&way.from) && is_plain(&way.to) && way.obstacle().is_none()
    }
}
