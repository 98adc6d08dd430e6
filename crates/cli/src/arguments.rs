//! The arguments that several commands share.

use std::ops::Range;
use std::str::FromStr;

use clap::Args;
use mapwright::{Area, DiskFiles, Loader, Options, Recipe, Save, Seed};

use crate::failure::Outcome;
use crate::{progress, saves, terminal};

/// Every seed's metrics are kept, to give exact percentiles.
const MOST_SEEDS: i128 = 10_000_000;

/// Changes to a recipe.
#[derive(Args)]
pub struct Overrides {
    /// Change a setting or an option: width=66, or noises."hills.fine".octaves=3
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

impl Overrides {
    /// Loads a preset, a file or a save's recipe, and shows its warnings.
    pub fn load(&self, name: &str) -> Outcome<Recipe> {
        self.load_with(&self.loader(), name)
    }

    /// The same, even where a required option is not set.
    pub fn load_to_show(&self, name: &str) -> Outcome<Recipe> {
        self.load_with(&self.loader().accept_defaults(), name)
    }

    /// The same, where a save may have the values of required options.
    pub fn load_for(&self, name: &str, save: &Save) -> Outcome<Recipe> {
        let recipe = self.load_to_show(name)?;
        let (saved, required) = (save.recipe().player_options(), recipe.player_options());
        let (known, unknown): (Vec<_>, Vec<_>) = (required.iter().filter(|it| it.is_required()))
            .partition(|option| saved.iter().any(|old| old.id() == option.id()));
        if !unknown.is_empty() && !Save::is_at(name) {
            // This fails unless something sets those that the save lacks.
            let known = known.iter().map(|it| format!("{}={}", it.key(), it.value()));
            known.fold(self.loader(), Loader::set).load(name)?;
        }
        Ok(recipe)
    }

    fn load_with(&self, loader: &Loader, name: &str) -> Outcome<Recipe> {
        if Save::is_at(name) {
            return self.over(&saves::to_read(name)?);
        }
        Ok(warned(progress::during("loading", || loader.load(name))?))
    }

    /// A save's recipe with these changes.
    pub fn over(&self, save: &Save) -> Outcome<Recipe> {
        Ok(warned(self.loader().load_text("the save's recipe", &save.recipe().to_json())?))
    }

    fn loader(&self) -> Loader {
        self.set.iter().fold(Loader::new(DiskFiles::new()), Loader::set)
    }
}

fn warned(recipe: Recipe) -> Recipe {
    recipe.warnings().iter().for_each(|warning| terminal::warning(warning));
    recipe
}

/// The seed that was given, or else the recipe's, or else one that is drawn and printed.
pub fn choose_seed(given: Option<String>, recipe: &Recipe) -> Outcome<Seed> {
    match given.map(Seed::from).or_else(|| recipe.seed()) {
        Some(seed) => Ok(seed),
        None => Ok(Seed::random().inspect(|seed| terminal::note(&format!("seed {seed}")))?),
    }
}

#[derive(Args)]
pub struct Threads {
    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
}

impl Threads {
    /// The library's options, with a progress bar that lasts as long as they do.
    pub fn options(&self, activity: &str) -> Options {
        progress::with_bar(activity, Options::new().threads(self.threads.unwrap_or(0)))
    }
}

#[derive(Args)]
pub struct Dimension {
    /// A dimension of the world, such as sky [default: overworld]
    #[arg(long = "dimension", id = "dimension", value_name = "NAME", help_heading = "Worlds")]
    pub name: Option<String>,
}

impl Dimension {
    /// The options, for this dimension.
    pub fn choose(&self, options: Options) -> Options {
        self.name.iter().fold(options, Options::dimension)
    }
}

/// How to generate, and which part of a world.
#[derive(Args)]
pub struct Generation {
    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    dimension: Dimension,

    /// The part of a world to map, in blocks
    #[arg(long, value_name = "X,Z,WIDTH,DEPTH", value_parser = area, allow_hyphen_values = true)]
    #[arg(help_heading = "Worlds")]
    area: Option<Area>,

    /// Blocks along the side of one cell
    #[arg(long, value_name = "N", help_heading = "Worlds")]
    scale: Option<u32>,

    /// Put every block of the area in the map
    #[arg(long, help_heading = "Worlds")]
    blocks: bool,

    /// Add a layer with this parameter at the ground; pictures show the first
    #[arg(long, value_name = "NAME", help_heading = "Worlds")]
    pub parameter: Vec<String>,
}

impl Generation {
    /// The library's options, with a progress bar that lasts as long as they do.
    pub fn options(&self, activity: &str) -> Options {
        let options = self.dimension.choose(self.threads.options(activity)).blocks(self.blocks);
        let options = self.area.into_iter().fold(options, Options::area);
        let options = self.parameter.iter().fold(options, Options::parameter);
        self.scale.into_iter().fold(options, Options::scale)
    }
}

/// Whole numbers between commas.
pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N], String> {
    let number = |part: &str| {
        part.trim().parse().map_err(|_| format!("`{part}` is not a whole number in range"))
    };
    let numbers: Vec<T> = text.split(',').map(number).collect::<Result<_, _>>()?;
    numbers.try_into().map_err(|found: Vec<T>| {
        format!("expected {N} numbers between commas, found {}", found.len())
    })
}

pub fn area(text: &str) -> Result<Area, String> {
    let [x, z, width, depth] = numbers::<i64, 4>(text)?;
    let side = |side| u32::try_from(side).ok().filter(|&side| side > 0);
    let sides = side(width)
        .zip(side(depth))
        .ok_or(format!("WIDTH and DEPTH must be from 1 to {}", u32::MAX))?;
    let [x, z] = mapwright::internal::coordinates([x, z]).map_err(|it| it.message().to_owned())?;
    Ok(Area::new(x, z, sides.0, sides.1))
}

pub fn seed_range(text: &str) -> Result<Range<i128>, String> {
    let seeds = i128::from(i64::MIN)..=i128::from(u64::MAX) + 1;
    let end = |end: &str| end.trim().parse().ok().filter(|end| seeds.contains(end));
    let ends = text.split_once("..").and_then(|(first, last)| end(first).zip(end(last)));
    let (first, last) = ends.ok_or("expected two whole numbers, as in 0..100")?;
    match last - first {
        ..=0 => Err(format!("the range is empty: it runs from {first} up to, and without, {last}")),
        1..=MOST_SEEDS => Ok(first..last),
        _ => Err(format!("the limit is {MOST_SEEDS} seeds at a time")),
    }
}
