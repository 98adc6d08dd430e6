//! What a legend says of the light and the shape of each block.

use mapwright_map::{Class, Entry};

use crate::shapes::Form;
use crate::{BRIGHTEST, Surface};

/// The alpha of a fluid that states none.
const FLUID_ALPHA: f64 = 0.75;
/// The share of its block that a full fluid fills, where it lies open.
const FULL: f32 = 0.875;
/// The state `level` counts down from a full block in so many steps.
const LEVELS: u8 = 8;

/// The bit of each trait of a block, and the index of its mask in a layer.
pub(crate) const HIDES: usize = 0;
pub(crate) const CUBE: usize = 1;
pub(crate) const WET: usize = 2;
pub(crate) const SHAPED: usize = 3;
pub(crate) const TRAITS: usize = 4;
/// The same for the traits that light heeds, whose bits follow those. Light loses more than one level
/// in a dense block, but some passes if that is hazy. The sun loses none unless a block dims it.
pub(crate) const DENSE: usize = 0;
pub(crate) const HAZY: usize = 1;
pub(crate) const DIMS: usize = 2;
pub(crate) const GLOWS: usize = 3;

/// How one block looks.
#[derive(Clone, Debug)]
pub struct Look {
    /// Its id.
    pub block: u16,
    /// What its faces are drawn with.
    pub surface: Surface,
    /// Red, green, blue and alpha.
    pub color: [u8; 4],
    /// The levels that light loses when it enters.
    pub opacity: u8,
    /// The light that it gives.
    pub emission: u8,
    /// The share of the block that a fluid in it fills.
    pub fill: f32,
    pub(crate) form: Form,
    pub(crate) is_solid: bool,
    pub(crate) is_flowing: bool,
}

/// How each block of a legend looks.
#[derive(Clone, Debug)]
pub struct BlockLooks {
    all: Vec<Look>,
    pub(crate) traits: Vec<u8>,
    /// The same with 16 bits between them, so that a row's masks are found at once.
    pub(crate) lanes: Vec<u64>,
    pub(crate) light_lanes: Vec<u64>,
    /// What lies above and below the world.
    pub(crate) air: u16,
}

impl BlockLooks {
    /// A legend may be one that was edited, so a field that makes no sense counts as absent.
    pub fn new(legend: &[Entry]) -> Self {
        let outside = Entry::new("").with("class", "air");
        let entries = legend.iter().chain([&outside]);
        let all = Vec::from_iter((0..=u16::MAX).zip(entries).map(|(id, it)| Look::new(id, it)));
        let traits = Vec::from_iter(all.iter().map(Look::traits));
        let air = traits.iter().position(|&traits| traits == 0).unwrap_or(0) as u16;
        let spread =
            |traits: u8| (0..TRAITS).map(|bit| u64::from(traits >> bit & 1) << (16 * bit)).sum();
        let lanes = traits.iter().copied().map(spread).collect();
        let light_lanes = traits.iter().map(|traits| spread(traits >> TRAITS)).collect();
        Self { all, traits, lanes, light_lanes, air }
    }

    /// The look of a block.
    #[inline]
    pub fn of(&self, block: u16) -> &Look {
        &self.all[usize::from(block)]
    }

    #[inline]
    pub(crate) fn has(&self, block: u16, bit: usize) -> bool {
        self.traits[usize::from(block)] >> bit & 1 == 1
    }

    /// The first fluid that gives no light.
    pub(crate) fn usual_fluid(&self) -> Option<&Look> {
        self.all.iter().find(|look| look.surface == Surface::Fluid && look.emission == 0)
    }
}

impl Look {
    fn new(block: u16, entry: &Entry) -> Self {
        let (class, form) = (Class::of(entry), Form::of(entry));
        let is_wet = class == Class::Fluid || entry.flag("waterlogged");
        let level = |key| entry.number(key).map(|level| (level as u8).min(BRIGHTEST));
        let usual_alpha = if class == Class::Fluid { FLUID_ALPHA } else { 1.0 };
        let alpha = (entry.number("alpha").unwrap_or(usual_alpha) * 255.0).round() as u8;
        let is_wall = form == Form::Cube && alpha == u8::MAX;
        let opacity = level("opacity").unwrap_or(if is_wall { BRIGHTEST } else { is_wet.into() });
        let surface = match (class, &form) {
            (Class::Fluid, _) => Surface::Fluid,
            (_, Form::Cross) => Surface::Plant,
            _ if alpha < u8::MAX => Surface::Clear,
            (_, Form::Cube) if opacity < BRIGHTEST => Surface::Cutout,
            _ => Surface::Solid,
        };
        let lowered = state(entry, "level").and_then(|level| level.parse().ok());
        let lowered: u8 = lowered.filter(|&level| level < LEVELS).unwrap_or(0);
        let [red, green, blue] = entry.shown_color().0;
        Self {
            block,
            surface,
            color: [red, green, blue, alpha],
            opacity,
            emission: level("emission").unwrap_or(0),
            fill: if is_wet { FULL * f32::from(LEVELS - lowered) / f32::from(LEVELS) } else { 0.0 },
            form,
            is_solid: class == Class::Solid,
            is_flowing: entry.flag("flowing"),
        }
    }

    fn traits(&self) -> u8 {
        let is_cube = self.form == Form::Cube;
        u8::from(is_cube && self.surface == Surface::Solid) << HIDES
            | u8::from(is_cube) << CUBE
            | u8::from(self.fill > 0.0) << WET
            | u8::from(!is_cube && self.form != Form::Nothing) << SHAPED
            | u8::from(self.opacity > 1) << (TRAITS + DENSE)
            | u8::from((2..BRIGHTEST).contains(&self.opacity)) << (TRAITS + HAZY)
            | u8::from(self.opacity > 0) << (TRAITS + DIMS)
            | u8::from(self.emission > 0) << (TRAITS + GLOWS)
    }
}

/// The value of one of a block's states.
pub(crate) fn state<'a>(entry: &'a Entry, key: &str) -> Option<&'a str> {
    let states = entry.name.split_once('[')?.1.strip_suffix(']')?;
    states.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
