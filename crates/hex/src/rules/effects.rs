//! What the parts of a tile add up to.

use super::{MOST_YIELDS, Rules, Tile, Yields, add};
use crate::recipe::Water;

/// What one part of a tile does to the whole.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub yields: Yields,
    pub replaces: bool,
    pub score: f64,
    pub walkable: bool,
    pub settle: bool,
}

impl Effect {
    pub(super) const NOTHING: Self = Self {
        yields: [0; MOST_YIELDS],
        replaces: false,
        score: 0.0,
        walkable: true,
        settle: true,
    };
}

/// A place for each value of an id, so that a lookup needs no check.
type ById<T> = [T; 256];

/// The effects of all parts, gathered from the rules, since most of a map's work looks them up.
pub struct Effects {
    waters: ById<Water>,
    /// Those of terrains, shapes, features and resources. Water is not walkable.
    parts: [ById<Effect>; 4],
}

impl Effects {
    pub(super) fn none() -> Box<Self> {
        Box::new(Self { waters: [Water::Land; _], parts: [[Effect::NOTHING; _]; 4] })
    }
}

impl Rules {
    pub(super) fn with_effects(mut self) -> Self {
        let Effects { waters, parts: [terrains, shapes, features, resources] } = &mut *self.effects;
        for (id, rule) in self.terrains.iter().enumerate() {
            let walkable = rule.effect.walkable && rule.water == Water::Land;
            (waters[id], terrains[id]) = (rule.water, Effect { walkable, ..rule.effect });
        }
        self.shapes.iter().zip(shapes).for_each(|(rule, it)| *it = rule.effect);
        self.features.iter().zip(features).for_each(|(rule, it)| *it = rule.effect);
        self.resources.iter().zip(resources).for_each(|(rule, it)| *it = rule.effect);
        self
    }

    #[inline]
    fn effects(&self, tile: Tile) -> [&Effect; 4] {
        let [terrains, shapes, features, resources] = &self.effects.parts;
        // No table is long enough to use the last place.
        let resource = tile.resource.map_or(u8::MAX, |id| id.0);
        [
            &terrains[tile.terrain.index()],
            &shapes[tile.shape.index()],
            &features[tile.feature.index()],
            &resources[usize::from(resource)],
        ]
    }

    #[inline]
    pub fn water(&self, tile: Tile) -> Water {
        self.effects.waters[tile.terrain.index()]
    }

    #[inline]
    pub fn is_land(&self, tile: Tile) -> bool {
        self.water(tile) == Water::Land
    }

    #[inline]
    pub fn is_walkable(&self, tile: Tile) -> bool {
        let [terrain, shape, feature, _] = self.effects(tile);
        terrain.walkable & shape.walkable & feature.walkable
    }

    #[inline]
    pub fn can_settle(&self, tile: Tile) -> bool {
        let [terrain, shape, feature, _] = self.effects(tile);
        self.is_walkable(tile) & terrain.settle & shape.settle & feature.settle
    }

    #[inline(always)]
    pub fn yields(&self, tile: Tile, on_river: bool) -> Yields {
        let [terrain, shape, feature, resource] = self.effects(tile);
        let only_if = |counts: bool, yields: Yields| yields.map(|it| it & -i32::from(counts));
        let ground = add(only_if(!shape.replaces, terrain.yields), shape.yields);
        let land = add(only_if(!feature.replaces, ground), feature.yields);
        let river = only_if(on_river & self.is_walkable(tile), self.river_yields);
        add(add(land, resource.yields), river).map(|amount| amount.max(0))
    }

    #[inline]
    pub fn score(&self, tile: Tile, yields: &Yields) -> f64 {
        let weighed = self.yields.iter().zip(yields).map(|(rule, &n)| rule.score * f64::from(n));
        let [terrain, shape, feature, resource] = self.effects(tile).map(|effect| effect.score);
        weighed.sum::<f64>() + terrain + shape + feature + resource
    }
}
