//! What is refused in a recipe's settings, before any plan is looked at.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{KeyPath, Problem, key};
use mapwright_grid::limits::{at_most, span_within};

use super::{Growth, KeyStyle, Place, Settings};
use crate::assemble::{OWN_MARKERS, TILES};

type Checked = Result<(), Problem>;

/// The search of the player's states doubles with each of these.
const MOST_SMALL_GATES: u32 = 8;
const MOST_GATES: u32 = 24;

impl Settings {
    pub(crate) fn validate(&self) -> Checked {
        for (name, side) in [("width", self.width), ("height", self.height)] {
            Problem::unless_within(key![name], side.unwrap_or(8), 8..=1024)?;
        }
        Problem::unless_within(key!["walker_width"], self.walker_width, 1..=4)?;
        span_within(key!["corridors", "length"], self.corridors.length, 0..=32)?;
        Problem::unless_within(key!["corridors", "longest"], self.corridors.longest, 0..=200)?;
        for (name, share) in [("bends", self.corridors.bends), ("doors", self.corridors.doors)] {
            Problem::unless_within(key!["corridors", name], share, 0.0..=1.0)?;
        }
        for (name, limit) in self.limits.stated() {
            span_within(key!["limits", name], limit, 0.0..=1e9)?;
        }
        self.validate_roles()?;
        at_most(key!["themes"], &self.themes, 64)?;
        for (id, theme) in &self.themes {
            span_within(key!["themes", id, "depth"], theme.depth, 0.0..=1.0)?;
            Problem::unless_within(key!["themes", id, "weight"], theme.weight, 0.001..=1e6)?;
        }
        self.validate_rooms()?;
        self.validate_furniture()?;
        if self.plan.is_none() { self.validate_growth() } else { Ok(()) }
    }

    /// The settings that can have no effect beside the others.
    pub fn idle(&self) -> Vec<Problem> {
        let unused =
            Problem::new(key!["growth"], "`growth` changes nothing beside a written `plan`")
                .help("add `remove = [\"growth\"]`, or delete one of the two");
        Vec::from_iter((self.plan.is_some() && self.growth != Growth::default()).then_some(unused))
    }

    fn validate_roles(&self) -> Checked {
        at_most(key!["roles"], &self.roles, 64)?;
        for (id, role) in &self.roles {
            Problem::unless_within(key!["roles", id, "count"], role.count, 0..=100)?;
            Problem::unless_within(key!["roles", id, "weight"], role.weight, 0.0..=1e6)?;
        }
        for (place, name, least) in [
            (Place::Start, "start", 1),
            (Place::BeforeExit, "before_exit", 0),
            (Place::Exit, "exit", 1),
        ] {
            let count = self.roles.values().filter(|role| role.place == place).count();
            if !(least..=1).contains(&count) {
                let message = format!("{count} roles have `place = \"{name}\"`");
                return Err(
                    Problem::new(key!["roles"], message).help("give that place to one role")
                );
            }
        }
        if !self.roles.values().any(|role| role.place == Place::Anywhere && role.weight > 0.0) {
            let problem = Problem::new(key!["roles"], "no role can lie anywhere");
            return Err(problem.help("add one without a `place`, such as `[roles.fight]`"));
        }
        Ok(())
    }

    fn validate_rooms(&self) -> Checked {
        at_most(key!["rooms"], &self.rooms, 1024)?;
        for (id, kind) in &self.rooms {
            let least = if kind.drawing.is_some() { 3 } else { self.walker_width.max(3) };
            span_within(key!["rooms", id, "width"], kind.width, least..=64)?;
            span_within(key!["rooms", id, "height"], kind.height, least..=64)?;
            kind.carving.iter().try_for_each(|it| it.validate(&key!["rooms", id, "carving"]))?;
            if kind.drawing.is_none() && kind.markers.len() + kind.painted.len() > 0 {
                let problem = Problem::new(
                    key!["rooms", id],
                    "only a drawn room has `markers` and `painted`",
                );
                return Err(problem.help("give it a `drawing` or a `file`"));
            }
            Problem::unless_within(key!["rooms", id, "weight"], kind.weight, 0.0..=1e6)?;
            all_known(&key!["rooms", id, "roles"], "role", &kind.roles, &self.roles)?;
        }
        Ok(())
    }

    fn validate_furniture(&self) -> Checked {
        at_most(key!["furniture"], &self.furniture, 200)?;
        let mut symbols = BTreeSet::from(['#', '.', '+', ' ']);
        for (id, it) in &self.furniture {
            let at = key!["furniture", id];
            if OWN_MARKERS.contains(&id.as_str()) || TILES.iter().any(|(name, ..)| name == id) {
                let message = format!("every dungeon has its own `{id}`");
                return Err(Problem::new(at, message).help("choose another id"));
            }
            Problem::unless_within(at.join("chance"), it.chance, 0.0..=1.0)?;
            for (index, count) in it.count.into_iter().enumerate() {
                Problem::unless_within(at.join("count").join(index), count, 0..=100)?;
            }
            all_known(&at.join("roles"), "role", &it.roles, &self.roles)?;
            all_known(&at.join("rooms"), "kind of room", &it.rooms, &self.rooms)?;
            all_known(&at.join("themes"), "theme", &it.themes, &self.themes)?;
            if let Some(symbol) = it.symbol.filter(|&symbol| !symbols.insert(symbol)) {
                let message = format!("`{symbol}` already stands for something else");
                return Err(Problem::new(at.join("symbol"), message).help("choose another"));
            }
        }
        Ok(())
    }

    fn validate_growth(&self) -> Checked {
        let it = &self.growth;
        Problem::unless_within(key!["growth", "main_path"], it.main_path, 0.0..=1.0)?;
        for (name, value, range) in [
            ("rooms", it.rooms, 2..=500),
            ("branch_length", it.branch_length, 1..=100),
            ("floors", it.floors, 1..=16),
            ("loops", it.loops, 0..=200),
            ("secret_loops", it.secret_loops, 0..=16),
            ("shortcuts", it.shortcuts, 0..=6),
            ("drops", it.drops, 0..=16),
        ] {
            Problem::unless_within(key!["growth", name], value, range)?;
        }
        let (mut all, mut small) = (0, 0);
        for (id, key) in &self.keys {
            if (1..=it.shortcuts).any(|number| *id == format!("shortcut_{number}")) {
                return Err(Problem::new(
                    key!["keys", id],
                    format!("the switch of a shortcut is called `{id}`"),
                )
                .help("choose another id"));
            }
            Problem::unless_within(key!["keys", id, "gates"], key.gates, 0..=16)?;
            Problem::unless_within(key!["keys", id, "side_gates"], key.side_gates, 0..=16)?;
            all += key.gates + key.side_gates;
            small += if key.style == KeyStyle::Small { key.gates + key.side_gates } else { 0 };
        }
        for (count, most, what) in
            [(all, MOST_GATES, "gates"), (small, MOST_SMALL_GATES, "gates for small keys")]
        {
            if count > most {
                let message = format!("there are {count} {what}; the limit is {most}");
                return Err(
                    Problem::new(key!["keys"], message).help("lower some `gates` or `side_gates`")
                );
            }
        }
        let (side, ends) = (
            self.keys.values().map(|it| it.side_gates).sum::<u32>(),
            self.count_at(Place::DeadEnd),
        );
        if side > ends {
            let message = format!("there are {side} side gates for {ends} dead ends");
            return Err(Problem::new(key!["keys"], message)
                .help("raise the `count` of a role with `place = \"dead_end\"`"));
        }
        if it.shortcuts > 0 && all == side {
            let problem = Problem::new(
                key!["growth", "shortcuts"],
                "a shortcut leads back past a gate, and the main path has none",
            );
            return Err(problem.help("add a key, or set it to 0"));
        }
        let least = self.shortest_main_path() + ends + self.count_at(Place::Hidden);
        if it.rooms < least {
            let message = format!(
                "the roles, gates and floors need {least} rooms, and there are {}",
                it.rooms
            );
            return Err(Problem::new(key!["growth", "rooms"], message)
                .help("raise it, or have fewer of those"));
        }
        Ok(())
    }

    pub(crate) fn count_at(&self, place: Place) -> u32 {
        self.roles.values().filter(|role| role.place == place).map(|role| role.count).sum()
    }

    /// Each gate and each flight of stairs has a way of its own, and the last way has neither.
    pub(crate) fn shortest_main_path(&self) -> u32 {
        let has_boss = self.roles.values().any(|role| role.place == Place::BeforeExit);
        let gates: u32 = self.keys.values().map(|key| key.gates).sum();
        (gates + self.growth.floors + 1).max(2 + u32::from(has_boss))
    }
}

fn all_known<T>(
    key: &KeyPath,
    what: &str,
    names: &[String],
    known: &BTreeMap<String, T>,
) -> Checked {
    match names.iter().position(|name| !known.contains_key(name)) {
        Some(index) => Err(Problem::unknown(key.join(index), what, &names[index], known.keys())),
        None => Ok(()),
    }
}
