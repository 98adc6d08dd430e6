//! Whole worlds for Minecraft and Luanti.

use std::path::Path;
use std::sync::Arc;

use mapwright_core::Digest;
pub use mapwright_export::{Beyond, Exported};
use mapwright_export::{Chunks, Error as Ended, Job, Land, anvil, luanti};
use mapwright_formats::Settings;
use mapwright_map::Legends;
use mapwright_recipe::Diagnostic;
use mapwright_stream::Source;

use crate::system::unwritable;
use crate::{Area, Error, ErrorKind, Explorer, Options, Recipe, Save, World};

/// How a world is written as the folder that another game opens.
///
/// ```no_run
/// use mapwright::{Area, Beyond, Options, Recipe, World, WorldExport};
///
/// let world = World::new(&Recipe::preset("overworld")?, 7)?;
/// let export = WorldExport::minecraft(Area::new(0, 0, 2048, 2048)).beyond(Beyond::Void);
/// world.export("My world", &export, &Options::new())?;
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WorldExport {
    write: fn(&Job) -> Result<Exported, Ended>,
    area: Area,
    beyond: Beyond,
    overwrites: bool,
    names: Option<Recipe>,
}

impl WorldExport {
    /// For Minecraft Java Edition 1.21.1 and later: the chunks that an area touches, in every dimension.
    pub fn minecraft(area: Area) -> Self {
        Self {
            write: anvil::write,
            area,
            beyond: Beyond::default(),
            overwrites: false,
            names: None,
        }
    }

    /// For Luanti: those chunks of one dimension.
    pub fn luanti(area: Area) -> Self {
        Self { write: luanti::write, ..Self::minecraft(area) }
    }

    /// What lies around the area. Without this, an ocean.
    #[must_use]
    pub fn beyond(self, beyond: Beyond) -> Self {
        Self { beyond, ..self }
    }

    /// Whether the folder may hold a world, whose chunks in the area are then replaced.
    #[must_use]
    pub fn overwrite(self, overwrites: bool) -> Self {
        Self { overwrites, ..self }
    }

    /// Takes the game's names from this recipe's `export` table, in place of the world's own.
    #[must_use]
    pub fn names(self, recipe: &Recipe) -> Self {
        Self { names: Some(recipe.clone()), ..self }
    }

    /// `first` is the dimension in which players begin, and `land` gives any by its name.
    fn run(
        &self,
        folder: &Path,
        first: Explorer,
        options: &Options,
        land: impl Fn(&str) -> Result<Land, Error>,
    ) -> Result<Exported, Error> {
        let world = first.world.clone();
        let (recipe, own) = (&world.recipe, world.dimension_name());
        let is_whole = options.dimension.is_none() && recipe.dimensions()[0] == own;
        let names = if is_whole { recipe.dimensions() } else { vec![own] };
        let settings = Settings::of_recipe(&self.names.as_ref().unwrap_or(recipe).0.json);
        let spawn = match first.canceled_by(&options.cancel).spawn() {
            Err(error) if error.kind() != ErrorKind::Unkept => return Err(error),
            found => found.ok().map(|spawn| spawn.at),
        };
        let job = Job {
            folder,
            lands: names.into_iter().map(land).collect::<Result<_, _>>()?,
            chunks: self.chunks()?,
            beyond: self.beyond,
            spawn,
            settings: &settings.map_err(Error::of_map)?,
            world: Digest::of(&(&*recipe.0.json, world.seed.to_string())),
            overwrites: self.overwrites,
            run: &world.run(options)?,
        };
        (self.write)(&job).map_err(|ended| match ended {
            Ended::Unsuited(error) => Error::of_map(error),
            Ended::Occupied(error) => {
                let refusal =
                    error.help.into_iter().fold(Diagnostic::new(error.message), Diagnostic::help);
                Error::new(ErrorKind::Output, refusal)
            }
            Ended::Disk(path, error) => unwritable(&path, &error),
            Ended::Source(fault) => crate::world::view::error(fault),
            Ended::Canceled(canceled) => Error::canceled(canceled),
        })
    }

    fn chunks(&self) -> Result<Chunks, Error> {
        let Area { x, z, width, depth } = self.area;
        if width == 0 || depth == 0 {
            return Err(Error::advice(
                "the area is empty",
                "give a width and a depth of 1 or more",
            ));
        }
        let along = |(first, length): (i32, u32)| {
            first >> 4..=((i64::from(first) + i64::from(length) - 1) >> 4) as i32
        };
        Ok(Chunks([(x, width), (z, depth)].map(along)))
    }
}

fn land(world: &World, source: Arc<dyn Source>, legends: &Arc<Legends>) -> Land {
    let (name, sea_level) =
        (world.dimension_name().to_owned(), Explorer::from(world).settings().0.sea_level);
    Land { name, source, legends: legends.clone(), sea_level }
}

impl World {
    /// Writes a part of it as a folder that another game opens. If it is canceled or cut short, the
    /// same call goes on where it ended.
    ///
    /// A dimension that the options name, or one that is not the main one, is written by itself.
    pub fn export(
        &self,
        folder: impl AsRef<Path>,
        export: &WorldExport,
        options: &Options,
    ) -> Result<Exported, Error> {
        let first =
            self.dimension(options.dimension.as_deref().unwrap_or(self.dimension_name()))?;
        export.run(folder.as_ref(), Explorer::from(&first), options, |name| {
            self.dimension(name).map(|world| land(&world, world.inner().clone(), world.legends()))
        })
    }
}

impl Save {
    /// As [`World::export`], with its edits. A save that is open for writing stores the chunks that it lacked.
    pub fn export(
        &self,
        folder: impl AsRef<Path>,
        export: &WorldExport,
        options: &Options,
    ) -> Result<Exported, Error> {
        let first =
            options.dimension.as_deref().map_or(Ok(self.world()), |name| self.dimension(name))?;
        export.run(folder.as_ref(), first.explorer(), options, |name| {
            self.dimension(name)
                .map(|world| land(world.generator(), world.source(), world.inner().legends()))
        })
    }
}
