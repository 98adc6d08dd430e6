//! A height and a color for each cell, as a surface.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Grid, Map, MapError, Shape, Space};

use super::merge::{Merger, Rectangle};
use super::vector::{Vector, unit};
use super::{Mesh, Surface, Vertex, of_blocks, prisms};
use crate::layer;

/// A layer with more different numbers than this is a landscape, and one with fewer a floor plan.
const MOST_STEPS: usize = 12;

/// A landscape's height, as a share of its width.
const STEEPNESS: f32 = 0.1;

/// Water this many blocks deep is half as bright as a shallow.
const DIMMING_DEPTH: f32 = 48.0;

/// The cells of a map in three dimensions.
pub struct Relief {
    /// For each cell, in cell widths.
    pub heights: Vec<f32>,
    /// For each cell.
    pub colors: Vec<Color>,
}

/// A world's blocks if the map has them, and else its surface, in blocks.
pub fn of_world(map: &Map, _: Option<f32>, cancel: &CancelToken) -> Result<Mesh, MapError> {
    if let Some(volume) = &map.volume {
        return of_blocks(map, volume, cancel);
    }
    let (grid, ground, water) = (map.grid()?, map.layer("ground")?, map.layer("water")?);
    let mut colors = layer::colors(map.layer("top")?, cancel)?;
    for (color, (bed, surface)) in
        colors.iter_mut().zip(ground.values().zip(water.values())).until_canceled(cancel)
    {
        *color = color.shade(DIMMING_DEPTH / (DIMMING_DEPTH + (surface - bed).max(0.0) as f32));
    }
    let heights = water.values().map(|y| y as f32 + 1.0).collect_or_cancel(cancel)?;
    Relief { heights, colors }.smooth(map, grid, grid.scale.unwrap_or(1).max(1) as f32, cancel)
}

/// A layer's numbers as heights, from 0 for the least to `height` for the greatest.
pub fn of_layer(
    map: &Map,
    name: &str,
    colors: Vec<Color>,
    height: Option<f32>,
    cancel: &CancelToken,
) -> Result<Mesh, MapError> {
    let layer = map.layer(name)?;
    let numbers = layer::distinct_numbers(layer.values(), cancel)?;
    let (least, most) = (numbers[0], numbers[numbers.len() - 1]);
    let is_landscape = numbers.len() > MOST_STEPS;
    let grid = map.grid().ok();
    let usual =
        grid.filter(|_| is_landscape).map(|grid| grid.width.max(grid.height) as f32 * STEEPNESS);
    let height = height.or(usual).unwrap_or(1.0);
    let share = |value: f64| {
        if most > least { (value / 2.0 - least / 2.0) / (most / 2.0 - least / 2.0) } else { 0.0 }
    };
    let heights =
        layer.values().map(|value| share(value) as f32 * height).collect_or_cancel(cancel)?;
    let relief = Relief { heights, colors };
    match grid {
        Some(grid) if is_landscape && grid.shape == Shape::Square => {
            relief.smooth(map, grid, 1.0, cancel)
        }
        _ => relief.stepped(map, cancel),
    }
}

impl Relief {
    /// Each cell as a column with a level top.
    pub fn stepped(&self, map: &Map, cancel: &CancelToken) -> Result<Mesh, MapError> {
        let grid = match &map.space {
            Space::Graph(graph) => return prisms::of_graph(map, graph, self, cancel),
            Space::Grid(grid) => grid,
        };
        let mut mesh = match grid.shape {
            Shape::Square => self.columns(grid, cancel)?,
            Shape::Hex | Shape::FlatHex => prisms::of_hexagons(grid, self, cancel)?,
        };
        mesh.markers = map.markers.iter().map(|marker| self.top(grid, marker.cell, 1.0)).collect();
        Ok(mesh)
    }

    /// The middle of a cell's top.
    pub(crate) fn top(&self, grid: &Grid, cell: Cell, side: f32) -> Vector {
        let [x, z] = grid.centre(cell).map(|along| along as f32 * side);
        [x, self.heights[cell.index()], z]
    }

    /// One sheet through the middles of the cells.
    fn smooth(
        &self,
        map: &Map,
        grid: &Grid,
        side: f32,
        cancel: &CancelToken,
    ) -> Result<Mesh, MapError> {
        if grid.width < 2 || grid.height < 2 {
            return self.stepped(map, cancel);
        }
        let mut mesh = Mesh::default();
        mesh.make_room(grid.count(), cancel)?;
        let sheet = &mut mesh.parts[Surface::Solid as usize];
        for cell in grid.cells().until_canceled(cancel) {
            let (x, z) = grid.position(cell);
            let height = |x, z| self.heights[grid.cell(x, z).unwrap_or(cell).index()];
            let slope = [
                height(x - 1, z) - height(x + 1, z),
                2.0 * side,
                height(x, z - 1) - height(x, z + 1),
            ];
            let (position, color) = (self.top(grid, cell, side), self.colors[cell.index()]);
            sheet.vertices.push(Vertex {
                position,
                normal: unit(slope).unwrap_or([0.0, 1.0, 0.0]),
                color,
            });
            if x > 0 && z > 0 {
                let (here, above) = (cell.0, cell.0 - grid.width);
                sheet.indices.extend([above - 1, here - 1, here, above - 1, here, above]);
            }
        }
        cancel.check()?;
        mesh.markers = map.markers.iter().map(|marker| self.top(grid, marker.cell, side)).collect();
        Ok(mesh)
    }

    /// Square columns, with equal tops joined and equal walls joined.
    fn columns(&self, grid: &Grid, cancel: &CancelToken) -> Result<Mesh, MapError> {
        let (mut mesh, mut tops) = (Mesh::default(), Merger::new());
        let (width, depth) = (grid.width, grid.height);
        let look = |x: u32, z: u32| {
            let index = (x < width && z < depth).then(|| (z * width + x) as usize)?;
            Some((self.heights[index], self.colors[index]))
        };
        let mut across_x = Merger::new();
        for z in 0..=depth {
            tops.row((0..width).map(|x| look(x, z)), |Rectangle { columns: x, rows: z, look }| {
                let corners =
                    [[x.start, z.start], [x.start, z.end], [x.end, z.end], [x.end, z.start]];
                mesh.face(
                    Surface::Solid,
                    &corners.map(|[x, z]| [x as f32, look.0, z as f32]),
                    look.1,
                );
            });
            // A wall's column makes it unlike its neighbors, which lie in other planes.
            let steps =
                (0..=width).map(|x| step(look(x, z), look(x.wrapping_sub(1), z)).zip(Some(x)));
            across_x.row(steps, |Rectangle { rows: z, look: (step, x), .. }| {
                wall(&mut mesh, [[x, z.start], [x, z.end]], step);
            });
            let mut across_z = Merger::new();
            let steps = (0..width).map(|x| step(look(x, z.wrapping_sub(1)), look(x, z)));
            across_z.row(steps, |_| {});
            across_z.row([], |Rectangle { columns: x, look, .. }| {
                wall(&mut mesh, [[x.start, z], [x.end, z]], look);
            });
            mesh.make_room(0, cancel)?;
        }
        Ok(mesh)
    }
}

/// The heights on the two sides of an edge, and the color of the higher.
type Step = ([f32; 2], Color);

fn step(one: Option<(f32, Color)>, other: Option<(f32, Color)>) -> Option<Step> {
    let heights = [one, other].map(|side| side.map_or(prisms::FLOOR, |(height, _)| height));
    let (_, color) = if heights[0] > heights[1] { one } else { other }?;
    (heights[0] != heights[1]).then_some((heights, color))
}

/// The order of the two heights turns the face toward the lower side.
fn wall(mesh: &mut Mesh, [start, end]: [[u32; 2]; 2], ([one, other], color): Step) {
    let corners = [(start, other), (end, other), (end, one), (start, one)];
    mesh.face(Surface::Solid, &corners.map(|([x, z], y)| [x as f32, y, z as f32]), color);
}
