//! Block worlds.

use std::sync::Arc;

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::player_options::Settled;
use mapwright_recipe::{Node, Table, Value};
use mapwright_render::{Looks, Picture, View, mesh};
use mapwright_world::{Area, Dimensions, Recipe, Tuning, query};

use super::{Kind, Planned};
use crate::Options;

pub(crate) struct World;

impl Kind for World {
    const NAME: &'static str = "world";
    const REVISION: u32 = mapwright_world::REVISION;
    const STAGES: &'static [&'static str] = mapwright_world::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::world::VIEWS;
    const ENDLESS: bool = true;
    const LOOKS: Looks =
        Looks { heights: Some("ground"), mesh: Some(mesh::of_world), ..Looks::flat("top") };

    type Settings = Recipe;
    type Plan = Arc<Dimensions>;

    fn define_options(tree: &mut Node, options: &Settled) {
        let mut dimensions = tree.take("dimensions");
        let others = dimensions.iter_mut().filter_map(Node::table_mut).flat_map(Table::values_mut);
        others.chain([&mut *tree]).for_each(|own| define(own, options));
        if let Some((top, dimensions)) = tree.table_mut().zip(dimensions) {
            top.insert("dimensions".to_owned(), dimensions);
        }
    }

    fn plan(settings: &Recipe) -> Result<Self::Plan, Problem> {
        Dimensions::new(settings)
    }

    fn idle(settings: &Recipe, plan: &Self::Plan) -> Vec<Problem> {
        plan.idle(settings)
    }

    fn corrections(_: &Recipe, plan: &Self::Plan) -> Vec<&'static str> {
        plan.corrections()
    }

    fn check_sample(
        map: &Map,
        of: &Planned<Self>,
        run: &Run,
        report: &mut Report,
    ) -> Result<(), Failure> {
        if map.volume.is_some() {
            return Ok(());
        }
        let name = map.fields.get("dimension").and_then(|dimension| dimension["name"].as_str());
        let index = name.map_or(Ok(0), |name| of.plan.find(name))?;
        let world = mapwright_world::World::new(&of.plan, index, run.seeds(), Tuning::default());
        mapwright_world::check_sample(map, &world, &of.settings, run, report)
    }

    fn generate(plan: &Self::Plan, options: &Options, run: &mut Run) -> Result<Map, Failure> {
        let index = options.dimension.as_deref().map_or(Ok(0), |name| plan.find(name))?;
        map(&mapwright_world::World::new(plan, index, run.seeds(), Tuning::default()), options, run)
    }

    fn check(map: &Map, settings: &Recipe, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_world::check_against(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        mapwright_render::world::draw(map, view)
    }
}

/// Adds the options that a dimension mentions to its definitions.
fn define(dimension: &mut Node, options: &Settled) {
    let (used, place) = (options.mentioned_in(dimension), dimension.place.clone());
    let empty = || Node::new(Value::Table(Table::new()), place);
    let definitions = dimension.table_mut().map(|top| top.entry("definitions".to_owned()));
    if let Some(definitions) = definitions.and_then(|it| it.or_insert_with(empty).table_mut()) {
        definitions.extend(used);
    }
}

/// The part of a world that the options ask for.
pub(crate) fn map(
    world: &mapwright_world::World,
    options: &Options,
    run: &Run,
) -> Result<Map, Failure> {
    let rectangle = options.area.map(|area| (area.corner(), [area.width, area.depth]));
    let is_open = options.scale.is_none() && !options.blocks;
    let rectangle = rectangle.or_else(|| world.within_border().filter(|_| is_open).map(framed));
    let area = Area::new(rectangle, options.scale, options.blocks)?;
    let mut map = query::map(world, &area, run)?;
    for name in &options.parameters {
        query::add_parameter(world, name, &area, run, &mut map)?;
    }
    Ok(map)
}

/// A rectangle with an eighth more on each side.
fn framed((corner, size): ([i64; 2], [u32; 2])) -> ([i64; 2], [u32; 2]) {
    let margin = size[0].max(size[1]).div_ceil(8);
    (corner.map(|along| along - i64::from(margin)), size.map(|side| side + 2 * margin))
}
