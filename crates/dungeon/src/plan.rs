//! The settings, checked and prepared once for any number of seeds.

use mapwright_core::{KeyPath, Problem, Rng, key};
use mapwright_grid::Size;

use crate::Walker;
use crate::layout::Graph;
use crate::recipe::{Furniture, Key, Place, Role, Settings, Theme};
use crate::rooms::Kind;

/// How many times the area of its rooms a floor without a stated size has, for a grown plan and
/// for a written one. What stays empty is cut off.
const SPARE: [f64; 2] = [2.0, 6.0];

/// A dungeon's recipe, ready for any seed. Roles, keys, kinds and furniture go by their index here.
#[derive(Debug)]
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) roles: Vec<(String, Role)>,
    pub(crate) keys: Vec<(String, Key)>,
    pub(crate) furniture: Vec<(String, Furniture)>,
    pub(crate) themes: Vec<(String, Theme)>,
    pub(crate) walker: Walker,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) graph: Option<Graph>,
    pub(crate) room_count: usize,
    pub(crate) floors: usize,
    /// The most cells of one floor.
    pub(crate) size: Size,
}

impl Plan {
    /// Checks the settings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let furniture = Vec::from_iter(settings.furniture.clone());
        let walker = Walker(settings.walker_width as i32);
        let kinds = settings.rooms.iter().map(|(id, kind)| Kind::new(id, kind, walker, &furniture));
        let mut plan = Self {
            settings: settings.clone(),
            roles: settings.roles.clone().into_iter().collect(),
            keys: settings.keys.clone().into_iter().collect(),
            kinds: kinds.collect::<Result<_, _>>()?,
            themes: settings.themes.clone().into_iter().collect(),
            walker,
            furniture,
            graph: None,
            room_count: settings.growth.rooms as usize,
            floors: settings.growth.floors as usize,
            size: Size { width: 0, height: 0 },
        };
        if let Some(role) =
            (0..plan.roles.len()).find(|&role| plan.kinds_for(role).next().is_none())
        {
            let message = format!("no kind of room serves the role `{}`", plan.roles[role].0);
            return Err(Problem::new(key!["rooms"], message)
                .help("name it in the `roles` of one, or add one without `roles`"));
        }
        if let Some(written) = &settings.plan {
            let graph = Graph::new(written, &plan)?;
            plan.room_count = graph.rooms.len();
            plan.floors = graph.rooms.iter().map(|room| room.floor + 1).max().unwrap_or(1);
            plan.graph = Some(graph);
        }
        plan.size = plan.floor_size()?;
        Ok(plan)
    }

    /// The kinds that name a role, or else those that name none.
    pub(crate) fn kinds_for(&self, role: usize) -> impl Iterator<Item = usize> + Clone {
        let usable = (0..self.kinds.len()).filter(|&kind| self.kinds[kind].settings.weight > 0.0);
        let names =
            move |&kind: &usize| self.kinds[kind].settings.roles.contains(&self.roles[role].0);
        let is_named = usable.clone().any(|kind| names(&kind));
        usable.filter(move |kind| {
            if is_named { names(kind) } else { self.kinds[*kind].settings.roles.is_empty() }
        })
    }

    pub(crate) fn roles_at(&self, place: Place) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&role| self.roles[role].1.place == place)
    }

    pub(crate) fn any_role(&self, rng: &mut Rng) -> usize {
        let weight =
            |(_, it): &(String, Role)| if it.place == Place::Anywhere { it.weight } else { 0.0 };
        rng.weighted(self.roles.iter().map(weight)).expect("some role can lie anywhere")
    }

    /// A kind for a role that can have so many doors, if there is one.
    pub(crate) fn any_kind(&self, role: usize, doors: usize, rng: &mut Rng) -> Option<usize> {
        let mut kinds = self.kinds_for(role).filter(|&kind| self.most_doors(kind) >= doors);
        let chosen = rng.weighted(kinds.clone().map(|kind| self.kinds[kind].settings.weight))?;
        kinds.nth(chosen)
    }

    pub(crate) fn most_doors(&self, kind: usize) -> usize {
        self.kinds[kind].most_doors(self.settings.corridors.centered)
    }

    /// The settings to blame for rooms that do not fit.
    pub(crate) fn space_keys(&self) -> Vec<KeyPath> {
        let stated = [("width", self.settings.width), ("height", self.settings.height)];
        let stated =
            stated.into_iter().filter(|(_, side)| side.is_some()).map(|(name, _)| key![name]);
        stated.chain([key!["corridors"], key!["rooms"]]).collect()
    }

    fn floor_size(&self) -> Result<Size, Problem> {
        let [short, long] = self.settings.corridors.length;
        let gap = 0.5 + f64::from(self.settings.walker_width) + f64::from(short + long) / 2.0;
        let area = |kind: &Kind| {
            let [least, most] = kind.sides();
            (0..2).map(|axis| f64::from(least[axis] + most[axis]) / 2.0 + gap).product::<f64>()
        };
        let usual = self.roles_at(Place::Anywhere).flat_map(|role| self.kinds_for(role));
        let (sum, weights) =
            usual.map(|kind| &self.kinds[kind]).fold((0.0, 0.0), |(sum, weights), kind| {
                (sum + area(kind) * kind.settings.weight, weights + kind.settings.weight)
            });
        let rooms =
            self.room_count as f64 / if self.graph.is_some() { 1.0 } else { self.floors as f64 };
        let all = (rooms + 4.0) * sum / weights * SPARE[usize::from(self.graph.is_some())];
        let largest = self.kinds.iter().flat_map(|kind| kind.sides()[1]).max().unwrap_or(0);
        let roomy = |side: f64| side.max(2.0 * (f64::from(largest) + gap)).min(2048.0) as u32;
        let aspect = if self.floors > 1 { 1.0 } else { 1.4 };
        let Settings { width, height, .. } = self.settings;
        let lattice = self.graph.as_ref().and_then(|graph| graph.lattice(largest, self));
        let [width, height] =
            [0, 1].map(|axis| [width, height][axis].or(lattice.map(|it| it[axis].min(2048))));
        let width = width.unwrap_or_else(|| {
            roomy(height.map_or((all * aspect).sqrt(), |it| all / f64::from(it)))
        });
        let height = height.unwrap_or_else(|| roomy(all / f64::from(width)));
        for kind in self.kinds.iter().filter(|kind| kind.settings.weight > 0.0) {
            let [across, down] = kind.sides()[0].map(|side| side + 2);
            let fits = |[across, down]: [u32; 2]| across <= width && down <= height;
            if !(fits([across, down]) || kind.settings.rotate && fits([down, across])) {
                let message = format!(
                    "with its walls `{}` needs {across} x {down} cells, and a floor has {width} x {height}",
                    kind.id
                );
                return Err(Problem::new(key!["rooms", &kind.id], message)
                    .help("raise `width` and `height`, or leave them out"));
            }
        }
        let least = self.kinds.iter().map(Kind::least_cells).min().unwrap_or(0) * self.room_count;
        let cells = (width * height) as usize * self.floors;
        if least > cells {
            let message = format!(
                "{} rooms need at least {least} cells, and the map has {cells}",
                self.room_count
            );
            return Err(Problem::new(self.space_keys().remove(0), message)
                .help("raise `width` and `height`, or leave them out"));
        }
        Ok(Size { width: width as usize, height: height as usize })
    }
}
