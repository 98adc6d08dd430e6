//! The promises that a recipe makes of its own world: its limits, biome, border and layers.

use mapwright_core::{CancelToken, Problem, key};
use mapwright_map::{Entry, Grid, Map, MapError, Report, Volume};

use super::blocks::place;
use crate::compile::only;
use crate::layers::terrain::{BorderSettings, Outside, Strata};
use crate::model::{Blocks, Bounds};
use crate::promises::Limit;
use crate::recipe::Recipe;

/// A map's columns.
struct MapColumns<'a> {
    grid: &'a Grid,
    ground: &'a [i32],
    water: &'a [i32],
    volume: Option<&'a Volume>,
    cancel: &'a CancelToken,
}

fn wrong(problem: Problem) -> MapError {
    MapError::new(format!("the map's recipe is wrong: {problem}"))
}

pub(super) fn check_limits(
    map: &Map,
    recipe: &Recipe,
    report: &mut Report,
) -> Result<(), MapError> {
    let grid = map.grid()?;
    recipe.limits().map_err(wrong)?.iter().try_for_each(|limit| judge(limit, grid, report))
}

/// Its biome, its border and its layers.
pub(super) fn check_layout(
    map: &Map,
    recipe: &Recipe,
    report: &mut Report,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let columns = MapColumns { grid, ground, water, volume: map.volume.as_ref(), cancel };
    if let Some(candidates) = only::candidates(&recipe.common()).map_err(wrong)? {
        let (legend, cells) = map.named("biome")?;
        report.promise_unless("one_biome", stray_biome(legend, cells, &candidates));
    }
    if recipe.border.is_some() || recipe.base.layers.is_some() {
        let blocks = Blocks::new(&recipe.blocks).map_err(wrong)?;
        if let Some(border) = &recipe.border {
            let fault = columns.past_border(border, recipe, &blocks).map_err(wrong)?;
            report.promise_unless("border_is_kept", fault);
        }
        if let Some(layers) = Strata::new(&recipe.common(), &blocks).map_err(wrong)? {
            report.promise_unless("layers_are_kept", columns.off_layers(&layers, recipe, &blocks));
        }
    }
    Ok(())
}

/// Reports a limit, unless the map is too small or too coarse for it.
fn judge(limit: &Limit, grid: &Grid, report: &mut Report) -> Result<(), MapError> {
    let scale = f64::from(grid.scale.unwrap_or(1));
    let side = f64::from(grid.width.min(grid.height)) * scale;
    if limit.min_side.is_some_and(|it| side < it) || limit.max_scale.is_some_and(|it| scale > it) {
        return Ok(());
    }
    let parts = limit.metrics.iter().map(|name| report.metrics.get(name));
    let figure = parts.sum::<Option<f64>>().ok_or_else(|| unmeasured(limit))?;
    // Shares of all the zones may add up to a hair over or under 1.
    let figure = (figure * 1e12).round() / 1e12 + 0.0;
    let held = limit.min.is_none_or(|it| figure >= it) && limit.max.is_none_or(|it| figure <= it);
    let ends = [("at least", limit.min), ("at most", limit.max)].into_iter();
    let ends = Vec::from_iter(ends.filter_map(|(word, end)| Some(format!("{word} {}", end?))));
    let shown = if held { (figure * 1e3).round() / 1e3 } else { figure };
    let detail = format!("{} is {shown}, and must be {}", limit.subject, ends.join(" and "));
    report.promise(limit.id, held, detail);
    Ok(())
}

fn unmeasured(Limit { id, subject, metrics, .. }: &Limit) -> MapError {
    let help = match metrics.first().map_or("", String::as_str) {
        "trees" | "creatures" => {
            "make the map with `--blocks`, or give the promise `max_scale = 1`"
        }
        "road_length" => {
            "make the map at a scale of 4 or less, or give the promise `max_scale = 4`"
        }
        "biome_likeness" | "mean_slope" => "make a larger map, or give the promise a `min_side`",
        _ => "make a map of at most 8192 x 8192 blocks, or give the promise a `max_scale`",
    };
    MapError::new(format!("the promise `{id}` limits {subject}, which this map does not have"))
        .help(help)
}

fn stray_biome(legend: &[Entry], cells: &[i32], candidates: &[&str]) -> Option<String> {
    let name = |biome: i32| legend[biome as usize].name.as_str();
    let first = *cells.first()?;
    match cells.iter().find(|&&biome| biome != first) {
        Some(&other) => Some(format!("the map has both `{}` and `{}`", name(first), name(other))),
        None => (!candidates.contains(&name(first)))
            .then(|| format!("`{}` is not the biome that was chosen", name(first))),
    }
}

impl MapColumns<'_> {
    fn past_border(
        &self,
        border: &BorderSettings,
        recipe: &Recipe,
        blocks: &Blocks,
    ) -> Result<Option<String>, Problem> {
        let Recipe { bottom, top, sea_level, ref base, .. } = *recipe;
        let (height, outside) = (border.height.unwrap_or(top), self.beyond(Some(border)));
        let (grounds, level, filler) = match border.outside {
            Outside::Void => (bottom - 1..bottom, bottom - 1, None),
            Outside::Ocean => (bottom..sea_level, sea_level, None),
            Outside::Water => (bottom - 1..bottom, sea_level, base.sea.as_ref()),
            Outside::Wall => (height..height + 1, height, border.block.as_ref()),
        };
        let name = |id: &str| blocks.find(id, &key!["border"]).map(|it| &*blocks[it].entry.name);
        let (filler, air) = (name(filler.unwrap_or(&base.solid))?, name(&base.air)?);
        let is_wrong = |&cell: &usize| {
            outside[cell] && (!grounds.contains(&self.ground[cell]) || self.water[cell] != level)
        };
        let column = (0..outside.len()).find(is_wrong).map(|cell| self.name(cell));
        let wanted = |cell: usize, y: i64| {
            let block = if y <= level.into() { filler } else { air };
            (outside[cell] && border.outside != Outside::Ocean).then_some(block)
        };
        let fault = column.or_else(|| self.wrong_block(wanted));
        Ok(fault.map(|place| format!("{place} is not what lies beyond the border")))
    }

    /// Processors, features and structures may change blocks and dig, but only grading raises the ground.
    fn off_layers(&self, layers: &Strata, recipe: &Recipe, blocks: &Blocks) -> Option<String> {
        let enabled = recipe.enabled.unwrap_or_default();
        let is_bare = (!enabled.processors || recipe.processors.is_empty())
            && (!enabled.features || recipe.features.is_empty())
            && (!enabled.structures || recipe.structures.is_empty());
        let is_graded = enabled.structures
            && recipe
                .structures
                .values()
                .any(|it| it.grading.is_some() && (it.y[1] > 0 || it.y_from != "ground"));
        let is_exact = is_bare || self.volume.is_none();
        let outside = self.beyond(recipe.border.as_ref());
        // A border may have sealed the rim's fluid.
        let is_judged = |cell: usize| {
            !outside[cell] && (recipe.border.is_none() || self.ground[cell] != layers.water)
        };
        let is_wrong = |&cell: &usize| match is_exact {
            true => (self.ground[cell], self.water[cell]) != (layers.ground, layers.water),
            false => self.ground[cell] > layers.ground && !is_graded,
        };
        let column = (0..outside.len()).filter(|&cell| is_judged(cell)).find(is_wrong);
        let wanted = |cell: usize, y: i64| {
            let block = layers.blocks.get(usize::try_from(y - i64::from(recipe.bottom)).ok()?)?;
            let is_sealed = layers.water > layers.ground && !is_judged(cell);
            (is_bare && !outside[cell] && !is_sealed).then(|| &*blocks[*block].entry.name)
        };
        let fault = column.map(|cell| self.name(cell)).or_else(|| self.wrong_block(wanted));
        fault.map(|place| format!("{place} differs from the layers"))
    }

    /// For each cell, whether it lies outside a border.
    fn beyond(&self, border: Option<&BorderSettings>) -> Vec<bool> {
        let is_outside = |[x, z]: [i64; 2]| {
            border.is_some_and(|border| !border.inside().meets(&Bounds::at([x, 0, z])))
        };
        (0..self.ground.len()).map(|cell| is_outside(position(self.grid, cell))).collect()
    }

    /// The first block that is not the one wanted at its cell and y, where one is.
    fn wrong_block<'a>(&self, wanted: impl Fn(usize, i64) -> Option<&'a str>) -> Option<String> {
        let volume = self.volume?;
        let levels = volume.levels(|block| block).take_while(|_| !self.cancel.is_canceled());
        levels.enumerate().find_map(|(layer, blocks)| {
            let y = volume.origin[1].saturating_add(layer as i64);
            let cell = blocks.iter().enumerate().position(|(cell, &block)| {
                wanted(cell, y).is_some_and(|name| name != volume.legend[block as usize].name)
            })?;
            Some(format!("the block at {}", place(volume, layer * blocks.len() + cell)))
        })
    }

    fn name(&self, cell: usize) -> String {
        let [x, z] = position(self.grid, cell);
        format!("the column at x {x}, z {z}")
    }
}

/// The x and z of a cell.
pub(super) fn position(grid: &Grid, cell: usize) -> [i64; 2] {
    let (origin, width) = (grid.origin.unwrap_or_default(), grid.width as usize);
    let along = |axis: usize, cells: usize| {
        origin[axis].saturating_add(cells as i64 * i64::from(grid.scale.unwrap_or(1)))
    };
    [along(0, cell % width), along(1, cell / width)]
}
