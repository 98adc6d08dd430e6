//! The mesh of a coarse chunk: a column for each cell.
//!
//! At its border the columns have walls all the way down, so no neighbor of any scale leaves a
//! crack. Water has a top and no sides, and all has the light that the open sky would give it.

use mapwright_voxel::{BRIGHTEST, BlockLooks, Look, Mesh, SIDE, Side, Surface};
use mapwright_world::{BlockId, CoarseCell};

/// Up to this scale a crown is held up by its trunk. Beyond it, it reaches the ground.
const WITH_TRUNKS: u32 = 4;
/// The sky light under a crown.
const SHADE: u8 = 13;

/// A stretch of a column, from the y of its underside to that of its top.
type Span = [i32; 2];

struct Builder<'a> {
    looks: &'a BlockLooks,
    cells: Vec<CoarseCell>,
    scale: u32,
    bottom: i32,
    mesh: Mesh,
}

pub(crate) fn mesh(looks: &BlockLooks, cells: &[CoarseCell], scale: u32, bottom: i32) -> Mesh {
    let shown = |(column, &cell): (usize, &CoarseCell)| {
        let is_lower = |next: usize| cells[next].water < cell.water;
        match looks.of(cell.surface.0).surface {
            _ if cell.water == cell.ground => cell,
            // A sheet of water that lies above the next cell gets a bed right under it.
            Surface::Fluid
                if Side::AROUND.iter().filter_map(|&it| next(column, it)).any(is_lower) =>
            {
                CoarseCell { ground: cell.water - 1, ..cell }
            }
            _ => cell,
        }
    };
    let cells = cells.iter().enumerate().map(shown).collect();
    let mut builder = Builder { looks, cells, scale, bottom, mesh: Mesh::default() };
    builder.add_tops();
    for column in 0..SIDE * SIDE {
        builder.add_walls(column);
        builder.add_canopy(column);
    }
    builder.mesh
}

/// The cell on one side of another, unless it lies in another chunk.
fn next(column: usize, side: Side) -> Option<usize> {
    let [x, _, z] = side.of([(column % SIDE) as i32, 0, (column / SIDE) as i32]);
    [x, z].iter().all(|it| (0..SIDE as i32).contains(it)).then(|| z as usize * SIDE + x as usize)
}

/// The parts of a span below and above another.
fn outside([low, high]: Span, other: Option<Span>) -> impl Iterator<Item = Span> {
    let [from, to] = other.filter(|it| it[0] < it[1]).unwrap_or([high; 2]);
    [[low, high.min(from)], [low.max(to), high]].into_iter().filter(|it| it[0] < it[1])
}

impl<'a> Builder<'a> {
    fn look(&self, block: BlockId) -> &'a Look {
        self.looks.of(block.0)
    }

    fn land(&self, column: usize) -> Span {
        [self.cells[column].floor, self.cells[column].ground + 1]
    }

    fn crown(&self, column: usize) -> Option<Span> {
        let CoarseCell { canopy, ground, .. } = self.cells[column];
        let low =
            |low: i32| if self.scale > WITH_TRUNKS { ground + 1 } else { low.max(ground + 1) };
        canopy.map(|it| [low(it.low), it.high + 1])
    }

    /// The sky light of the open block at a y of a column.
    fn sky(&self, column: usize, y: i32) -> u8 {
        let cell = &self.cells[column];
        let open = if self.crown(column).is_some_and(|it| y < it[0]) { SHADE } else { BRIGHTEST };
        let depth = if cell.water > cell.ground { (cell.water + 1 - y).max(0) } else { 0 };
        (i32::from(open) - depth).max(0) as u8
    }

    fn add(
        &mut self,
        block: BlockId,
        side: Side,
        cells: [usize; 2],
        [low, high]: [f32; 2],
        sky: u8,
    ) {
        let [first, last] = cells.map(|it| [it % SIDE, it / SIDE]);
        let along = |cells: usize| (cells as u32 * self.scale) as f32;
        let cuboid = [
            [along(first[0]), low, along(first[1])],
            [along(last[0] + 1), high, along(last[1] + 1)],
        ];
        self.mesh.add_side(self.look(block), side, &cuboid, sky);
    }

    /// The tops of the ground, the water and the crowns, joined along each row.
    fn add_tops(&mut self) {
        let tops = Vec::from_iter(self.cells.iter().enumerate().map(|(column, cell)| {
            let (over, fill) = (cell.ground + 1, self.look(cell.surface).fill);
            let height = cell.water as f32 + if fill > 0.0 { fill } else { 1.0 };
            let is_buried = self.crown(column).is_some_and(|it| it[0] == over);
            [
                (cell.ground >= self.bottom && !is_buried)
                    .then(|| (cell.top, over as f32, self.sky(column, over))),
                (cell.water > cell.ground).then_some((cell.surface, height, BRIGHTEST)),
                cell.canopy.map(|it| (it.block, (it.high + 1) as f32, BRIGHTEST)),
            ]
        }));
        for kind in 0..3 {
            let mut first = 0;
            for run in tops.chunks(SIDE).flat_map(|row| row.chunk_by(|a, b| a[kind] == b[kind])) {
                if let Some((block, y, sky)) = run[0][kind] {
                    self.add(block, Side::UP, [first, first + run.len() - 1], [y; 2], sky);
                }
                first += run.len();
            }
        }
    }

    fn add_walls(&mut self, column: usize) {
        let (cell, land) = (self.cells[column], self.land(column));
        // A slope of up to a block a block shows nothing but its top blocks.
        let soil = land[1] - self.scale as i32;
        for side in Side::AROUND {
            let next = next(column, side);
            for [low, high] in outside(land, next.map(|next| self.land(next))) {
                let sky = self.sky(next.unwrap_or(column), high - i32::from(next.is_some()));
                for (block, span) in
                    [(cell.top, [low.max(soil), high]), (cell.rock, [low, high.min(soil)])]
                {
                    if span[0] < span[1] {
                        self.add(block, side, [column; 2], span.map(|y| y as f32), sky);
                    }
                }
            }
        }
        if land[0] > self.bottom && land[0] < land[1] {
            self.add(cell.rock, Side::DOWN, [column; 2], [land[0] as f32; 2], SHADE);
        }
    }

    fn add_canopy(&mut self, column: usize) {
        let cell = self.cells[column];
        let Some((canopy, crown)) = cell.canopy.zip(self.crown(column)) else { return };
        for side in Side::AROUND {
            for span in outside(crown, next(column, side).and_then(|next| self.crown(next))) {
                self.add(canopy.block, side, [column; 2], span.map(|y| y as f32), BRIGHTEST);
            }
        }
        if crown[0] > cell.ground + 1 {
            self.add(canopy.block, Side::DOWN, [column; 2], [crown[0] as f32; 2], SHADE);
            let [x, z] = [column % SIDE, column / SIDE]
                .map(|it| (it as u32 * self.scale + self.scale / 2) as f32);
            let trunk = [[x, (cell.ground + 1) as f32, z], [x + 1.0, crown[0] as f32, z + 1.0]];
            for (wood, side) in
                canopy.trunk.into_iter().flat_map(|wood| Side::AROUND.map(|it| (wood, it)))
            {
                self.mesh.add_side(self.look(wood), side, &trunk, SHADE);
            }
        }
    }
}
