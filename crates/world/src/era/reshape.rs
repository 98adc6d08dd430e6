//! A chunk of the columns of two generators, each moved to its blended ground.
//!
//! Only a column's skin moves, with what lies on it. Rock is added under that or taken away, so
//! caves and their fluids stay level.

use super::Era;
use super::mix::Mix;
use crate::layers::features::Filling;
use crate::model::{BlockId, CELLS, COLUMNS, Chunk, SIDE, Section, Stack, ZoneId, chunk_of};

pub(super) const SKIN: i32 = 6;

/// One column of a generator's chunk on its way to another ground.
struct Column<'a> {
    source: &'a Chunk,
    index: usize,
    mix: Mix,
    /// The blocks by which its ground rises.
    lift: i32,
    rock: BlockId,
    air: BlockId,
    fluid: Option<BlockId>,
}

impl Era {
    pub(super) fn composed(&self, position: [i32; 2], has_structures: bool) -> Chunk {
        let own = || self.ids.chunk(self.world.ground(position, has_structures));
        if !self.blends(position) {
            return own();
        }
        let (mixes, base) = (self.mixes(position), &self.world.terrain().plan.base);
        let new = mixes.iter().any(|mix| mix.is_new).then(own);
        let earlier = self.earlier.as_deref().filter(|_| mixes.iter().any(|mix| !mix.is_new));
        // Its seals would be left standing where the water that they hold dries up.
        let old = earlier.map(|earlier| earlier.composed(position, false));
        let columns = Vec::from_iter(mixes.iter().enumerate().map(|(index, &mix)| {
            let (source, era) = if mix.is_new { (&new, Some(self)) } else { (&old, earlier) };
            let (source, era) = source.as_ref().zip(era).expect("it was made for such a column");
            let ground = source.ground[index];
            let moved = (ground + mix.lift()).max(base.bottom).min(base.view_height());
            let mut water =
                (ground + 1..=source.water[index]).filter_map(|y| source.blocks.get(index, y));
            let fluid = water.find(|&it| self.brush.filling(it) == Filling::Still);
            Column {
                source,
                index,
                mix,
                lift: if ground < base.bottom { 0 } else { moved - ground },
                rock: era.rock(),
                air: era.ids.block(era.world.terrain().plan.base.air()),
                fluid: fluid.or(self.sea()),
            }
        }));
        let blocks = self.stack(&columns, |column, y| self.block(column, y));
        let biomes = self.stack(&columns, |it, y| {
            let y = (y - it.lift).clamp(base.bottom, base.top);
            it.source.biomes.get(it.index, y).unwrap_or(ZoneId(0))
        });
        let mut chunk = Chunk::of_stacks(position, blocks, biomes);
        chunk.terrains = columns.iter().map(|it| it.source.terrains[it.index]).collect();
        (chunk.ground, chunk.water) = columns.iter().map(Column::levels).unzip();
        for (source, is_new) in
            old.iter().map(|it| (it, false)).chain(new.iter().map(|it| (it, true)))
        {
            chunk.markers.extend(source.markers.iter().cloned().filter_map(|mut marker| {
                let it = &columns[chunk_of(marker.at[0], marker.at[2]).1];
                let is_on_skin = marker.at[1] > i64::from(it.source.ground[it.index] - SKIN);
                let is_cut = marker.at[1] > i64::from(it.levels().0 - SKIN) && !is_on_skin;
                let swims = it.mix.from.is_wet() && marker.kind == "creature";
                marker.at[1] += if is_on_skin && !swims { it.lift.into() } else { 0 };
                (it.mix.is_new == is_new && it.mix.keeps_its_cover() && !is_cut).then_some(marker)
            }));
        }
        chunk
    }

    fn stack<T: Copy + Eq>(&self, columns: &[Column], at: impl Fn(&Column, i32) -> T) -> Stack<T> {
        let top = *self.world.heights().end();
        Stack::build(self.world.heights(), |low| {
            let mut values = Vec::with_capacity(CELLS);
            for y in (low..).take(SIDE) {
                values.extend(columns.iter().map(|column| at(column, y.min(top))));
            }
            match values[COLUMNS..] == values[..CELLS - COLUMNS] {
                true => Section::upright(&values[..COLUMNS]),
                false => Section::of_values(&values),
            }
        })
    }

    fn block(&self, column: &Column, y: i32) -> BlockId {
        let &Column { source, index, mix, lift, rock, air, .. } = column;
        let (at, base) =
            (|y| source.blocks.get(index, y).unwrap_or(air), &self.world.terrain().plan.base);
        if mix.from == mix.to || y > base.view_height() || y == base.bottom {
            return at(y);
        }
        let (old, (ground, water)) = (source.ground[index], column.levels());
        let skin = (old - SKIN).max(base.bottom) + 1;
        let filled = column.fluid.filter(|_| y <= water).unwrap_or(air);
        match (y <= ground, mix.keeps_its_cover(), mix.to.is_wet()) {
            (true, _, is_wet) if y - lift >= skin => {
                Some(at(y - lift)).filter(|&it| !is_wet || self.brush.is_solid(it)).unwrap_or(rock)
            }
            (true, ..) if y < skin => at(y),
            (true, ..) => rock,
            (false, true, false) if y - lift <= base.view_height() => at(y - lift),
            (false, true, true) if y > old && self.brush.filling(at(y)) != Filling::WetPlant => {
                at(y)
            }
            (false, ..) => filled,
        }
    }
}

impl Column<'_> {
    /// Its ground and its water afterward.
    fn levels(&self) -> (i32, i32) {
        let ground = self.source.ground[self.index] + self.lift;
        let water =
            match (self.mix.from == self.mix.to, self.mix.from.is_wet(), self.mix.to.is_wet()) {
                (true, ..) | (_, false, false) => self.source.water[self.index] + self.lift,
                (_, _, true) if self.fluid.is_some() => self.mix.to.water.max(ground),
                _ => ground,
            };
        (ground, water)
    }
}
