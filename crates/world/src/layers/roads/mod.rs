//! Roads between neighboring structures of one set.
//!
//! Each of the `pairs` of neighbors has a *corridor*, which no other road enters. A coarse `search`
//! over a `lattice` of the ground finds a *route* through it. Only when a chunk near that route is
//! asked for does a fine search find the *road*, from a gate of one layout to a gate of the other.
//! `line` turns that into columns, and `profile` gives each a height. All of it reads top views
//! alone. The earthworks then fit the ground to the road, and `paving` adds its blocks.

mod gates;
mod lattice;
mod line;
mod pairs;
mod paving;
mod profile;
mod route;
mod search;

use std::sync::Arc;

use mapwright_core::{Canceled, Problem, Run, key};
use mapwright_map::{Link, Map};

use pairs::Pair;
pub(crate) use profile::Middle;
use route::Route;

use crate::compile::{Context, Mix, Reader};
use crate::layers::ReservedGround;
use crate::layers::layouts::{BridgeSettings, LEAST_KEPT, Layouts, RoadSettings, StructurePlan};
use crate::model::{Area, BlockId, Bounds, COARSEST_WITH_ROADS, Cache, Class};

/// The widest `spacing` of a set with roads.
const WIDEST_SPACING: u32 = 2048;
/// The blocks over which the ground beside a road meets the land.
const VERGE: u32 = 4;
/// No feature stands over a road within this many blocks.
const CLEARED: i64 = 40;
/// A map's link spans this many columns of a road.
const LINK: usize = 6;

/// A recipe's roads.
#[derive(Debug)]
pub(crate) struct RoadPlan {
    set: usize,
    settings: RoadSettings,
    paving: Mix,
    bridge: Option<Bridge>,
    /// The pairs among the anchors that the set lists.
    listed: Vec<[usize; 2]>,
}

#[derive(Debug)]
struct Bridge {
    deck: BlockId,
    rail: Option<BlockId>,
    pier: Option<BlockId>,
    longest: u32,
}

/// The roads of one seed, if the recipe has any.
#[derive(Debug)]
pub(crate) struct Roads(Option<Network>);

#[derive(Debug)]
struct Network {
    plan: Arc<RoadPlan>,
    layouts: Arc<Layouts>,
    /// By the columns of a pair's sites.
    routes: Cache<[[i64; 2]; 2], Option<Route>>,
}

impl RoadPlan {
    pub fn new(structures: &StructurePlan, context: &mut Context) -> Result<Option<Self>, Problem> {
        let sets = structures.sets.iter().enumerate();
        let mut sets =
            sets.filter_map(|(index, set)| Some((index, set, set.settings.roads.as_ref()?)));
        let Some((index, set, settings)) = sets.next() else { return Ok(None) };
        if let Some((_, other, _)) = sets.next() {
            let message = format!("only one set may have roads, and `{}` has them", set.id);
            let help = format!(
                "put these structures in that set, or add `remove = ['{}']`",
                key!["structure_sets", &set.id, "roads"]
            );
            return Err(
                Problem::new(key!["structure_sets", &other.id, "roads"], message).help(help)
            );
        }
        let reader =
            Reader { blocks: context.blocks, key: key!["structure_sets", &set.id, "roads"] };
        reader.number("chance", settings.chance, 0.0..=1.0)?;
        reader.number("steepest", settings.steepest, 0.05..=0.5)?;
        reader.number("deepest_cut", settings.deepest_cut, 1..=16)?;
        if ![1, 3, 5, 7].contains(&settings.width) {
            let problem =
                Problem::new(reader.key.join("width"), "a road is 1, 3, 5 or 7 blocks wide");
            return Err(problem.help("it has a middle, so choose one of those"));
        }
        let listed = pairs::shortest_tree(&set.settings.at);
        let idle = if set.structures.iter().all(|it| it.settings.grading.is_none()) {
            Some("no structure of the set has `grading`".to_owned())
        } else {
            let is_sparse = set.settings.at.is_empty() && set.settings.spacing > WIDEST_SPACING;
            is_sparse.then(|| format!("the `spacing` is over {WIDEST_SPACING}"))
        };
        let plan = Self {
            set: index,
            settings: settings.clone(),
            paving: reader.mix("blocks", &settings.blocks, &[Class::Solid])?,
            bridge: settings
                .bridge
                .as_ref()
                .map(|it| Bridge::new(it, &reader.inner("bridge")))
                .transpose()?,

            listed,
        };
        idle.iter()
            .for_each(|why| context.ignores(&key!["structure_sets", &set.id], &["roads"], why));
        Ok(idle.is_none().then_some(plan))
    }

    fn half_width(&self) -> f64 {
        f64::from(self.settings.width) / 2.0
    }

    /// How many columns from its middle a road may change the ground.
    fn spread(&self) -> u32 {
        self.settings.width.div_ceil(2) + VERGE
    }
}

impl Bridge {
    fn new(settings: &BridgeSettings, reader: &Reader) -> Result<Self, Problem> {
        reader.number("longest", settings.longest, 1..=256)?;
        let solid = |name: &str, block: &String| {
            reader.blocks.find_of_class(block, Class::Solid, &reader.key.join(name))
        };
        Ok(Self {
            deck: solid("deck", &settings.deck)?,
            rail: settings.rail.as_ref().map(|block| solid("rail", block)).transpose()?,
            pier: settings.pier.as_ref().map(|block| solid("pier", block)).transpose()?,
            longest: settings.longest,
        })
    }
}

impl Roads {
    pub fn new(plan: Option<&Arc<RoadPlan>>, layouts: &Arc<Layouts>, cache_size: usize) -> Self {
        Self(plan.map(|plan| Network {
            plan: Arc::clone(plan),
            layouts: Arc::clone(layouts),
            routes: Cache::new((cache_size / 4).max(LEAST_KEPT)),
        }))
    }

    pub fn half_width(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |network| network.plan.half_width())
    }

    /// How many columns from its middle a road may change the ground.
    pub fn spread(&self) -> u32 {
        self.0.as_ref().map_or(0, |network| network.plan.spread())
    }

    /// The columns of a box that lie in the middle of a road, in an order that all boxes agree on.
    pub fn middles(&self, area: Bounds) -> Vec<Middle> {
        let (Some(network), mut middles) = (&self.0, Vec::new()) else { return Vec::new() };
        for pair in network.pairs(area) {
            network.with_road(&pair, area, |road| {
                middles.extend(road.iter().filter(|middle| area.nearest(middle.at) == middle.at));
            });
        }
        middles
    }

    /// Gives a map a `road` link for each stretch that lies in its area.
    pub fn show(&self, area: &Area, map: &mut Map, run: &Run) -> Result<(), Canceled> {
        let Some(network) = self.0.as_ref().filter(|_| area.scale <= COARSEST_WITH_ROADS) else {
            return Ok(());
        };
        let pairs = network.pairs(area.bounds());
        let link = |stretch: &[Middle]| {
            let [from, to] = [stretch[0], stretch[stretch.len() - 1]];
            let cells = [area.cell_of(from.at)?, area.cell_of(to.at)?];
            let link = Link::new("road", cells[0], cells[1]).with("levels", vec![from.y, to.y]);
            let link = link
                .with("width", network.plan.settings.width)
                .with("bridge", stretch.iter().any(|it| it.is_bridge));
            (cells[0] != cells[1]).then_some(link)
        };
        let roads = run.workers().map(pairs.len(), |index| {
            let mut links = run.cancel().check().map(|()| Vec::new())?;
            network.with_road(&pairs[index], area.bounds(), |road| {
                let stretch = |first: usize| &road[first..road.len().min(first + LINK + 1)];
                links.extend((0..road.len()).step_by(LINK).map(stretch).filter_map(link));
            });
            Ok(links)
        });
        roads.into_iter().try_for_each(|links| links.map(|links| map.links.extend(links)))
    }
}

impl Network {
    /// Shows a pair's road, if it has one that may pass through a box.
    fn with_road(&self, pair: &Pair, area: Bounds, visit: impl FnOnce(&[Middle])) {
        let route =
            self.routes.get(pair.sites.map(|site| site.column()), || Route::new(self, pair));
        if let Some(route) = route.as_ref().as_ref().filter(|route| route.may_cross(area)) {
            visit(route.road(self));
        }
    }
}

impl ReservedGround for Roads {
    fn reserved(&self, area: Bounds) -> Vec<Bounds> {
        let reach = self.half_width() as u32;
        let taken = |Middle { at: [x, z], y, ground, is_bridge, .. }: Middle| {
            let (low, high) =
                ([x, i64::from(ground.min(y)) - 2, z], [x, i64::from(y) + CLEARED, z]);
            Bounds { low, high }.widened(reach + u32::from(is_bridge))
        };
        let boxes = self.middles(area.widened(reach + 1)).into_iter().map(taken);
        boxes.filter(|taken| taken.meets(&area)).collect()
    }
}
