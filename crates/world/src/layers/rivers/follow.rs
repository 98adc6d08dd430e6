//! Rivers in a density that is not built on them.
//!
//! A density usually lays its own valleys, by reading `rivers.ground`. Where it does not, or lifts
//! the land off that height, the rivers take the density's surface as their land, and cut it.

use mapwright_core::{Problem, key};
use mapwright_field::{Field, Fields, Level};

use super::readings::{Reading, Readings};
use crate::compile::CommonSettings;
use crate::model::Bounds;

/// A density may put a valley's floor this many blocks off its river's.
const LEEWAY: f64 = 4.0;
/// A floor that is off in one of the places that are tried may be a cave's.
const MOST_MISSES: usize = 1;
/// The places lie on a spiral that widens by this from each to the next.
const PLACES: usize = 128;
const WIDENING: [f64; 2] = [-0.79, 0.72];
/// The heights at which the surface is first sought, before the gap between two is halved.
const LEVELS: u32 = 12;

/// If the density ignores its rivers, gives it valleys, and returns the land that they are cut in.
pub(crate) fn follow_density(
    fields: &mut Fields,
    inside: Option<Bounds>,
    common: &CommonSettings,
) -> Result<Option<Field>, Problem> {
    let density = fields.get("density").filter(|_| common.base.layers.is_none());
    let Some(density) = density.filter(|&it| !lays_valleys(it, fields, inside, common)) else {
        return Ok(None);
    };
    let mut far_from_water =
        Vec::from_iter(Readings::untouched(&[0.0]).values.into_iter().map(Some));
    far_from_water[Reading::Ground as usize] = None;
    let dry = fields.without_overlay(density, &far_from_water);
    let land = surface_of(dry, fields, common)?;
    fields.rebase(land);
    let (ground, y) =
        (fields.channel(Reading::Ground as usize, land), fields.get("y").expect("it is built in"));
    let cut = "if ground < land then min(dry, ground - y) \
        else if ground > land then max(dry, ground - y) else dry";
    let parts = [("ground", ground), ("land", land), ("dry", dry), ("y", y)];
    let density = fields.combine(cut, &parts, &key!["parameters", "density"])?;
    fields.rename("density", density);
    Ok(Some(land))
}

/// Whether its surface is the rivers' ground, on the floor of any valley.
fn lays_valleys(
    density: Field,
    fields: &mut Fields,
    inside: Option<Bounds>,
    common: &CommonSettings,
) -> bool {
    if !fields.channels_in(density).contains(&(Reading::Ground as usize)) {
        return false;
    }
    let floor = f64::from((common.sea_level + 24).min(common.sea_level.midpoint(common.top)));
    let turn = |&[x, z]: &[f64; 2]| {
        Some([x * WIDENING[0] - z * WIDENING[1], x * WIDENING[1] + z * WIDENING[0]])
    };
    let mut places = Vec::from_iter(std::iter::successors(Some([8.0, 0.0]), turn).take(PLACES));
    places.retain(|&[x, z]| {
        inside.is_none_or(|inside| inside.meets(&Bounds::at([x as i64, 0, z as i64])))
    });
    // Those of some places that are solid, or else open, at `y` over a floor that has moved `by`.
    let mut those = |places: &[[f64; 2]], by: f64, y: f64, solid: bool| {
        if places.is_empty() {
            return Vec::new();
        }
        let mut values =
            Vec::from_iter(Readings::untouched(&[floor + by]).values.into_iter().map(Some));
        (values[Reading::Valley as usize], values[Reading::Distance as usize]) =
            (Some(1.0), Some(0.0));
        let field = fields.without_overlay(density, &values);
        let points = Vec::from_iter(places.iter().map(|&[x, z]| [x, floor + y, z]));
        let values = fields.program([field]).points(Level::best(), field, &points);
        let found = places.iter().zip(values).filter(|&(_, value)| (value > 0.0) == solid);
        Vec::from_iter(found.map(|(&place, _)| place))
    };
    // What stays as it is when the floor moves is a cave or an overhang, and not the ground.
    let mut misses = |y: f64, by: f64, wrong: bool| {
        let off = those(&places, 0.0, y, wrong);
        those(&off, by, y, !wrong).len()
    };
    misses(LEEWAY, -64.0, true) + misses(-LEEWAY, 64.0, false) <= MOST_MISSES
}

/// The height at which a density last turns from solid to open.
fn surface_of(dry: Field, fields: &mut Fields, common: &CommonSettings) -> Result<Field, Problem> {
    let (key, bottom) = (key!["parameters", "density"], f64::from(common.bottom));
    let mut then =
        |text: String, low: Field| fields.combine(&text, &[("dry", dry), ("low", low)], &key);
    let mut step = f64::from(common.top - common.bottom) / f64::from(LEVELS);
    let mut low = then(format!("{bottom:?}"), dry)?;
    for y in (1..=LEVELS).map(|level| bottom + step * f64::from(level)) {
        low = then(format!("if at_y(dry, {y:?}) > 0 then {y:?} else low"), low)?;
    }
    while step > 1.0 {
        step /= 2.0;
        low = then(format!("if at_y(dry, low + {step:?}) > 0 then low + {step:?} else low"), low)?;
    }
    let share = format!("at_y(dry, low) / (at_y(dry, low) - at_y(dry, low + {step:?}))");
    then(format!("low + {step:?} * clamp({share}, 0, 1)"), low)
}
